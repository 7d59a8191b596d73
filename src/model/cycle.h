#pragma once
#include "model/sweep.h"

/*
 * A packet holds a buffer on one link while it waits for one on the next. Routes can deadlock if these waits form a
 * cycle within the virtual lanes that they use.
 */
struct ibdr_wait {
	const struct ibdr_port *exit; /* the link waited for */
	struct ibdr_flow flow;        /* a route that comes to it from the link before */
	guint8 vl;
};

/* A cycle of struct ibdr_wait, were all traffic on one lane; empty if there is none. */
GArray *ibdr_cycle_on_one_lane(const struct ibdr_fabric *fabric, const struct ibdr_sweep *sweep);

/* The same among the paths whose service levels are known, on the lanes that the SL-to-VL maps give them. */
GArray *ibdr_cycle_on_known_lanes(const struct ibdr_fabric *fabric);

/* The struct ibdr_flow whose service levels a scan should ask for. Empty for most fabrics, which have no cycle. */
GArray *ibdr_cycle_wanted_paths(const struct ibdr_fabric *fabric);
