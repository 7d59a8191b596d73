#include "render/classic/ibtracert.h"

#include "base/text.h"

static void print_range(FILE *out, const struct ibdr_port *port)
{
	g_autofree char *label = ibdr_node_label(port->node);

	fprintf(out, " lid %u-%u \"%s\"\n", ibdr_port_lid(port), ibdr_port_last_lid(port), label);
}

static void print_end(FILE *out, const char *word, const struct ibdr_port *port, bool multicast, bool plain)
{
	const struct ibdr_node *node = port->node;
	const char *kind = ibdr_kind_words(node)->trace;
	guint number = ibdr_port_endpoint(port)->number;

	if (plain && !multicast) {
		fprintf(out, "%s {" IBDR_GUID_FORMAT "}[%u]\n", word, node->guid, number);
		return;
	}
	if (multicast)
		fprintf(out, "%s %s " IBDR_SHORT_GUID_FORMAT " port %u", word, kind, node->guid, port->number);
	else
		fprintf(out, "%s %s {" IBDR_GUID_FORMAT "} portnum %u", word, kind, node->guid, number);
	print_range(out, port);
}

static void print_hop(FILE *out, const struct ibdr_port *exit, bool multicast, bool plain)
{
	const struct ibdr_port *entry = exit->peer;
	const char *kind = ibdr_kind_words(entry->node)->trace;
	guint64 guid = multicast ? entry->node->guid : ibdr_port_endpoint(entry)->guid;
	g_autofree char *label = ibdr_node_label(entry->node);

	fprintf(out, "[%u] -> ", exit->number);
	if (multicast && plain) {
		fprintf(out, "%s {" IBDR_GUID_FORMAT "}[%u]\n", kind, guid, entry->number);
	} else if (multicast) {
		fprintf(out, "%s " IBDR_SHORT_GUID_FORMAT "[%u] lid %u \"%s\"\n", kind, guid, entry->number,
			ibdr_port_lid(entry), label);
	} else if (plain) {
		fprintf(out, "{" IBDR_GUID_FORMAT "}[%u]\n", guid, entry->number);
	} else {
		fprintf(out, "%s port {" IBDR_GUID_FORMAT "}[%u]", kind, guid, entry->number);
		print_range(out, entry);
	}
}

void ibdr_trace_print(FILE *out, const struct ibdr_trace *trace, bool plain)
{
	const struct ibdr_route *route = &trace->route;
	const struct ibdr_port *reached = trace->from;

	print_end(out, "From", trace->from, trace->multicast, plain);
	for (guint hop = 0; hop < route->hops && route->exits[hop]->peer; hop++) {
		print_hop(out, route->exits[hop], trace->multicast, plain);
		reached = route->exits[hop]->peer;
	}
	if (route->end == IBDR_ROUTE_DELIVERED)
		print_end(out, "To", reached, trace->multicast, plain);
}

json_t *ibdr_trace_json(const struct ibdr_trace *trace)
{
	json_t *hops = json_array();

	for (guint hop = 0; hop < trace->route.hops; hop++) {
		const struct ibdr_port *exit = trace->route.exits[hop];

		json_array_append_new(
			hops, json_pack("{soso}", "node", ibdr_node_json(exit->node), "exit", ibdr_port_json(exit)));
	}
	return json_pack("{sosisbso}", "from", ibdr_node_json(trace->from->node), "from_lid",
			 ibdr_port_lid(trace->from), "delivered", trace->route.end == IBDR_ROUTE_DELIVERED, "hops",
			 hops);
}
