#pragma once
#include "render/classic/nodes.h"

/* Part of one switch's unicast or multicast forwarding table. */
struct ibdr_table_view {
	const struct ibdr_fabric *fabric;
	const struct ibdr_node *node;
	const char *address; /* as the heading gives it */
	guint first, last;   /* see ibdr_table_view_bound() */
	bool multicast;
	bool all;   /* empty entries too */
	bool plain; /* without naming destinations, or as masks */
};

/* Narrows the range that was asked for, in which 0 means no bound, to what the switch holds. */
void ibdr_table_view_bound(struct ibdr_table_view *view);

/* The unicast LIDs, as guint16, that have a port. */
GArray *ibdr_table_view_lids(const struct ibdr_table_view *view);

void ibdr_table_view_print(FILE *out, const struct ibdr_table_view *view);
json_t *ibdr_table_view_json(const struct ibdr_table_view *view);
