#pragma once
#include "render/classic/changes.h"

struct ibdr_topology_style {
	bool full;    /* each port's raw speed, width and VLs */
	bool grouped; /* by chassis */
	bool costs;   /* the longest route and the count of packets */
	guint64 packets;
};

/* The topology file. `origin` is the port from which the fabric was seen. */
void ibdr_topology_print(FILE *out, const struct ibdr_fabric *fabric, const struct ibdr_port *origin,
			 const struct ibdr_topology_style *style);
void ibdr_topology_print_changes(FILE *out, const GArray *changes, const struct ibdr_topology_style *style);

/* -s: the directed route to each node. */
void ibdr_topology_print_paths(FILE *out, const struct ibdr_fabric *fabric);
/* -p */
void ibdr_topology_print_ports(FILE *out, const GPtrArray *nodes);
/* -l */
void ibdr_topology_print_list(FILE *out, const GPtrArray *nodes);
/* ibhosts and ibswitches */
void ibdr_topology_print_headings(FILE *out, const GPtrArray *nodes);
