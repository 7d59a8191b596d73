/* How the classic commands name, order and describe the nodes and ports of a fabric. */
#pragma once
#include <stdio.h>

#include "model/fabric.h"

#define IBDR_SHORT_GUID_FORMAT "0x%" G_GINT64_MODIFIER "x"
#define IBDR_BARE_GUID_FORMAT "%016" G_GINT64_MODIFIER "x"
#define IBDR_ALL_KINDS G_MAXUINT

/* The stock tools have many words for each kind of node. */
struct ibdr_kind_words {
	const char *topology, *list, *code, *heading, *route, *trace, *json;
	char letter;
};
const struct ibdr_kind_words *ibdr_kind_words(const struct ibdr_node *node);

/* The alias, else the description with a space for each byte that is not printable ASCII. The caller frees it. */
char *ibdr_node_label(const struct ibdr_node *node);

/* The nodes of the given kinds (IBDR_BIT() of each): switches, adapters, then routers, each by name. */
GPtrArray *ibdr_nodes_sorted(const struct ibdr_fabric *fabric, guint kinds);

/* The last of the LMC range of the port, or of its switch. */
guint ibdr_port_last_lid(const struct ibdr_port *port);

/* A switch's cabled ports, and those of an adapter's that were reached. */
bool ibdr_port_is_listed(const struct ibdr_port *port);

/* No higher multicast LID is forwarded by this switch. */
guint ibdr_node_last_mlid(const struct ibdr_node *node);

/* Without the ports. */
json_t *ibdr_node_json(const struct ibdr_node *node);
/* With its state, rate and peer. */
json_t *ibdr_port_json(const struct ibdr_port *port);

/* Nodes, each with those of its listed ports that `is_shown`, which may be NULL, accepts. */
json_t *ibdr_nodes_json(const GPtrArray *nodes, bool (*is_shown)(const struct ibdr_port *port, const void *data),
			const void *data);

/* For an ibdr_file_writer. */
struct ibdr_fabric_view {
	const struct ibdr_fabric *fabric;
	const struct ibdr_port *origin; /* the port from which it was seen */
};
