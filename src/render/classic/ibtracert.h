#pragma once
#include "model/route.h"
#include "render/classic/nodes.h"

struct ibdr_trace {
	const struct ibdr_port *from; /* an end port */
	struct ibdr_route route;
	bool multicast;
};

/* A route that does not arrive is printed as far as it leads. */
void ibdr_trace_print(FILE *out, const struct ibdr_trace *trace, bool plain);
json_t *ibdr_trace_json(const struct ibdr_trace *trace);
