/* Counts the host-to-host routes through each finding's parts, in one pass over the forwarding tables. */
#include "base/list.h"
#include "base/text.h"
#include "model/route.h"
#include "render/html/data.h"

/* A set of findings is a mask. */
#define MOST_FINDINGS 64
#define EXAMPLES 5
#define CAUSES_ON_ROUTES                                                                                               \
	"link-down|link-errors|link-degraded|miscabling|node-unresponsive|routing|credit-loop|congestion|mtu-mismatch"

struct tally {
	guint finding;
	guint64 pairs;
	struct example {
		guint32 lot; /* the highest of the routes that fell to this slot, which spreads the examples */
		const struct ibdr_port *from, *to;
	} examples[EXAMPLES];
};

struct census {
	guint64 **masks;     /* by node index, then port number; port 0 stands for the node */
	guint64 only_broken; /* the findings that hurt only the routes that do not arrive */
	struct tally tallies[MOST_FINDINGS];
	guint count;
};

static guint64 mask_at(const struct census *census, const struct ibdr_port *port)
{
	const guint64 *masks = port ? census->masks[port->node->index] : NULL;

	return masks ? masks[0] | masks[port->number] : 0;
}

static guint64 mask_of_link(const struct census *census, const struct ibdr_port *port)
{
	return mask_at(census, port) | mask_at(census, port->peer);
}

static void add_mark(struct census *census, const struct ibdr_mark *mark, const struct ibdr_finding *finding)
{
	if (finding->severity == IBDR_INFO || !ibdr_text_is_one_of(finding->cause, CAUSES_ON_ROUTES))
		return;
	if (!census->count || census->tallies[census->count - 1].finding != mark->finding) {
		if (census->count == MOST_FINDINGS)
			return;
		census->tallies[census->count++].finding = mark->finding;
	}

	guint64 bit = G_GUINT64_CONSTANT(1) << (census->count - 1), **masks = &census->masks[mark->node->index];

	if (!*masks)
		*masks = g_new0(guint64, mark->node->ports->len + 1);
	(*masks)[MAX(mark->port, 0)] |= bit;
	if (ibdr_text_equal(finding->cause, "routing") && finding->severity == IBDR_ERROR)
		census->only_broken |= bit;
}

/* `senders` are hosts on one switch whose own cables have the same findings, so that one trace serves them all. */
static void count_routes(struct census *census, const GPtrArray *senders, guint64 own, const struct ibdr_port *to)
{
	const struct ibdr_port *from = senders->pdata[to->lid % senders->len];
	guint weight = senders->len - (to->peer->node == from->peer->node && mask_of_link(census, to) == own);
	struct ibdr_route route;
	guint64 mask = own;

	if (!weight)
		return;
	if (from == to)
		from = senders->pdata[(to->lid + 1U) % senders->len];
	ibdr_route_trace(&route, from, to->lid);
	for (guint i = 0; i < route.hops; i++)
		mask |= mask_of_link(census, route.exits[i]);
	if (route.end == IBDR_ROUTE_DELIVERED || route.end == IBDR_ROUTE_UNKNOWN)
		mask &= ~census->only_broken;
	for (; mask; mask &= mask - 1) {
		struct tally *tally = &census->tallies[__builtin_ctzll(mask)];
		guint32 lot = ((guint32)from->lid << 16 | to->lid) * 2654435761U;
		struct example *example = &tally->examples[(lot >> 8) % EXAMPLES];

		tally->pairs += weight;
		if (lot >= example->lot)
			*example = (struct example){ lot, from, to };
	}
}

static bool is_endpoint(const struct ibdr_port *port)
{
	return port && ibdr_port_is_host(port) && port->peer && port->peer->node->kind == IBDR_SWITCH &&
	       ibdr_lid_is_unicast(port->lid);
}

static void count_from_switch(struct census *census, const struct ibdr_node *node, const GPtrArray *hosts)
{
	bool counted[G_MAXUINT8 + 1] = { false };

	IBDR_EACH(const struct ibdr_port, first, node->ports) {
		if (counted[first->number] || !is_endpoint(first->peer))
			continue;

		g_autoptr(GPtrArray) senders = g_ptr_array_new();
		guint64 own = mask_of_link(census, first);

		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (is_endpoint(port->peer) && mask_of_link(census, port) == own) {
				g_ptr_array_add(senders, port->peer);
				counted[port->number] = true;
			}
		}
		IBDR_EACH(const struct ibdr_port, to, hosts)
			count_routes(census, senders, own, to);
	}
}

static json_t *example_data(const struct example *example)
{
	json_t *exits = json_array();
	struct ibdr_route route;

	ibdr_route_trace(&route, example->from, example->to->lid);
	for (guint i = 0; i < route.hops; i++)
		json_array_append_new(exits,
				      json_pack("[ii]", (int)route.exits[i]->node->index, route.exits[i]->number));
	return json_pack("{si so ss}", "to", (int)example->to->node->index, "exits", exits, "end",
			 route.end == IBDR_ROUTE_DELIVERED ? "" : ibdr_route_end_name(route.end));
}

static json_t *census_data(const struct census *census, guint64 hosts)
{
	json_t *by_finding = json_object();

	for (const struct tally *tally = census->tallies; tally < census->tallies + census->count; tally++) {
		g_autofree char *key = g_strdup_printf("%u", tally->finding);
		json_t *examples = json_array();

		for (guint i = 0; i < EXAMPLES; i++)
			if (tally->examples[i].from)
				json_array_append_new(examples, example_data(&tally->examples[i]));
		json_object_set_new(by_finding, key,
				    json_pack("{sI sI so}", "pairs", (json_int_t)tally->pairs, "of",
					      (json_int_t)(hosts * (hosts - 1)), "examples", examples));
	}
	return by_finding;
}

json_t *ibdr_page_routes(const struct ibdr_fabric *fabric, const struct ibdr_report *report, const GArray *marks)
{
	g_autoptr(GPtrArray) masks = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	bool has_tables = false;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		has_tables |= node->lft != NULL;
		IBDR_EACH(struct ibdr_port, port, node->ports)
			if (is_endpoint(port))
				g_ptr_array_add(hosts, port);
	}
	if (!has_tables)
		return NULL;
	g_ptr_array_set_size(masks, (gint)fabric->nodes->len);

	struct census census = { .masks = (guint64 **)masks->pdata };

	for (guint i = 0; i < marks->len; i++) {
		const struct ibdr_mark *mark = &g_array_index(marks, struct ibdr_mark, i);

		add_mark(&census, mark, report->findings->pdata[mark->finding]);
	}
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (census.count && node->kind == IBDR_SWITCH)
			count_from_switch(&census, node, hosts);
	return census_data(&census, hosts->len);
}
