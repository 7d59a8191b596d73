/* --diff of ibnetdiscover and iblinkinfo: the lines that differ between two fabrics, node by node. */
#pragma once
#include "render/classic/nodes.h"

enum ibdr_diff_key {
	IBDR_DIFF_PORT = 1 << 0,
	IBDR_DIFF_STATE = 1 << 1,
	IBDR_DIFF_LID = 1 << 2,
	IBDR_DIFF_DESCRIPTION = 1 << 3,
};

struct ibdr_node_change {
	const struct ibdr_node *before, *after; /* one is NULL if the node came or went */
	bool heading_differs;
	GArray *ports; /* the numbers, as guint8, of those that differ */
};

/* struct ibdr_node_change, for the nodes of the given kinds. `keys` is a mask of enum ibdr_diff_key. */
GArray *ibdr_node_changes(const struct ibdr_fabric *before, const struct ibdr_fabric *after, guint kinds, guint keys);

/* Of a node that was there and still is; NULL if it is not listed. */
const struct ibdr_port *ibdr_node_change_port(const struct ibdr_node *node, guint8 number);

json_t *ibdr_node_changes_json(const GArray *changes);
