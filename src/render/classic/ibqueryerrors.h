#pragma once
#include "render/classic/nodes.h"

struct ibdr_errors_style {
	bool traffic_only; /* every port's traffic, and no errors */
	bool traffic;      /* of the ports that have errors */
	bool details, links;
	guint64 thresholds[IBDR_COUNTER_COUNT];
	GArray *thresholded, *suppressed; /* enum ibdr_counter, in the order given */
};

struct ibdr_errors_summary {
	guint nodes, bad_nodes, ports, bad_ports;
	guint failures, answers;
};

struct ibdr_errors_view {
	const GPtrArray *nodes;
	const struct ibdr_port *only; /* optional: no other port of its adapter counts */
	const struct ibdr_errors_style *style;
	bool scanned; /* so a port without counters has failed; a dump may just leave it out */
};

struct ibdr_errors_summary ibdr_errors_summarise(const struct ibdr_errors_view *view);
void ibdr_errors_print(FILE *out, const struct ibdr_errors_view *view);
json_t *ibdr_errors_json(const struct ibdr_errors_view *view);
