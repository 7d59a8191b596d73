#pragma once
#include "collect/cluster/cluster.h"

/*
 * Probes pairs of the members' ports, round by round. Each pair that worked, was slow or lost its packets becomes a
 * trial; a probe that ended otherwise is kept whole. Gives a line on what was done.
 */
char *ibdr_mesh_run(struct ibdr_evidence *evidence, const GPtrArray *members, guint partners,
		    const struct ibdr_cluster_request *request);

/* The nodes' views of their own links show that there is an InfiniBand fabric, but not its routes. */
bool ibdr_mesh_lacks_routes(const struct ibdr_evidence *evidence);
