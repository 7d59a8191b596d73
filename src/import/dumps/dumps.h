#pragma once
#include "model/evidence.h"

/*
 * Makes subnets of what the dumps said, whatever their order, and adds them to any scan or snapshot of the same subnet.
 * Call it once all input is read.
 */
void ibdr_dumps_join(struct ibdr_evidence *evidence);

/* Gives the nodes of every fabric the names in a node name map of infiniband-diags: lines of GUID "name". */
bool ibdr_node_name_map_apply(struct ibdr_evidence *evidence, const char *path, GError **err);
