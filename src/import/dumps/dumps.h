#pragma once
#include "model/evidence.h"

/*
 * Makes subnets of what the dumps said, whatever their order, and adds them to any scan or snapshot of the same subnet.
 * Call it once all input is read.
 */
void ibdr_dumps_join(struct ibdr_evidence *evidence);

/* A node name map of infiniband-diags, with lines of GUID "name"; NULL on failure. A NULL map names nothing. */
GHashTable *ibdr_node_name_map_read(const char *path, GError **err);
void ibdr_node_name_map_apply(GHashTable *names, const struct ibdr_fabric *fabric);
