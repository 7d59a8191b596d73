#include "collect/cluster/schedule.h"

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "model/hardware.h"
#include "model/route.h"

/* Without routes, slow pairs are spread over about this many rounds. */
#define QUIET_ROUNDS 8
#define MOST_HOPS_BACK 8

static guint hash_pair(const void *data)
{
	const struct ibdr_mesh_pair *pair = data;

	return g_direct_hash(MIN(pair->caller, pair->listener)) * 31 + g_direct_hash(MAX(pair->caller, pair->listener));
}

static gboolean same_pair(const void *first, const void *second)
{
	const struct ibdr_mesh_pair *a = first, *b = second;

	return (a->caller == b->caller && a->listener == b->listener) ||
	       (a->caller == b->listener && a->listener == b->caller);
}

static GPtrArray *new_rounds(void)
{
	return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

static GPtrArray *round_at(GPtrArray *rounds, guint index)
{
	while (rounds->len <= index)
		g_ptr_array_add(rounds, g_ptr_array_new());
	return rounds->pdata[index];
}

static struct ibdr_mesh_pair *plan(struct ibdr_schedule *schedule, GPtrArray *round,
				   const struct ibdr_mesh_port *caller, const struct ibdr_mesh_port *listener)
{
	struct ibdr_mesh_pair *pair = g_new(struct ibdr_mesh_pair, 1);

	*pair = (struct ibdr_mesh_pair){ caller, listener };
	g_ptr_array_add(schedule->pairs, pair);
	g_hash_table_add(schedule->planned, pair);
	g_ptr_array_add(round, pair);
	return pair;
}

/* Adds the links of both directions to a set: a probe's data takes one, and its acknowledgements the other. */
static void add_links(const struct ibdr_mesh_pair *pair, GHashTable *links)
{
	const struct ibdr_port *ends[] = { pair->caller->routed, pair->listener->routed };
	struct ibdr_route route;

	for (int i = 0; i < 2 && ends[0] && ends[1]; i++) {
		ibdr_route_trace(&route, ends[i], ends[!i]->lid);
		for (guint hop = 0; hop < route.hops; hop++)
			g_hash_table_add(links, (void *)ibdr_port_link_leader(route.exits[hop]));
	}
}

bool ibdr_schedule_knows_routes(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (node->lft)
			return true;
	return false;
}

/* Gives a table from the GUIDs of hosts' ports to those ports. */
static GHashTable *index_fabrics(struct ibdr_schedule *schedule, const GPtrArray *fabrics)
{
	GHashTable *by_guid = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(const struct ibdr_fabric, fabric, fabrics) {
		const GPtrArray *nodes = ibdr_schedule_knows_routes(fabric) ? fabric->nodes : NULL;

		IBDR_EACH(const struct ibdr_node, node, nodes)
			IBDR_EACH(struct ibdr_port, port, node->ports) {
				if (port->guid && port->lid && ibdr_port_is_host(port))
					g_hash_table_insert(by_guid, &port->guid, port);
				else if (node->kind == IBDR_SWITCH && ibdr_port_leads_link(port) &&
					 port->peer->node->kind == IBDR_SWITCH)
					g_ptr_array_add(schedule->links, port);
			}
	}
	return by_guid;
}

static void add_port(struct ibdr_schedule *schedule, struct ibdr_mesh_port port, GHashTable *by_guid)
{
	const struct ibdr_gid *gid = port.port->gids->len ? port.port->gids->pdata[0] : NULL;
	g_autofree char *network = port.port->layer == IBDR_LAYER_INFINIBAND
					   ? g_strdup_printf("%.19s %u", gid ? gid->address : "", port.port->sm_lid)
					   : g_strdup_printf("%d", port.device->transport);
	struct ibdr_mesh_port *kept = g_new(struct ibdr_mesh_port, 1);

	*kept = port;
	kept->network = ibdr_intern(network);
	kept->routed = g_hash_table_lookup(by_guid, &port.port->guid);
	g_ptr_array_add(schedule->ports, kept);
	if (kept->routed)
		g_hash_table_insert(schedule->by_routed, (void *)kept->routed, kept);
}

void ibdr_schedule_start(struct ibdr_schedule *schedule, const GPtrArray *members, const GPtrArray *fabrics,
			 const char *only_device, int only_port)
{
	*schedule = (struct ibdr_schedule){ g_ptr_array_new_with_free_func(g_free),
					    g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(),
					    g_hash_table_new(hash_pair, same_pair), g_hash_table_new(NULL, NULL) };

	g_autoptr(GHashTable) by_guid = index_fabrics(schedule, fabrics);

	IBDR_EACH(const struct ibdr_member, member, members) {
		/* Beside InfiniBand, an Ethernet port is seldom meant for RDMA. */
		bool skips_ethernet = !only_device && ibdr_host_has_infiniband(member->host);

		IBDR_EACH(const struct ibdr_device, device, member->host->devices)
			IBDR_EACH(const struct ibdr_host_port, port, device->ports)
				if (port->state == IBDR_STATE_ACTIVE && (!only_port || port->number == only_port) &&
				    (only_device ? ibdr_text_equal(only_device, device->name)
						 : !ibdr_host_port_is_internal(member->host, device, port)) &&
				    (!skips_ethernet || port->layer == IBDR_LAYER_INFINIBAND))
					add_port(schedule, (struct ibdr_mesh_port){ member, device, port }, by_guid);
	}
}

void ibdr_schedule_clear(struct ibdr_schedule *schedule)
{
	g_ptr_array_unref(schedule->ports);
	g_ptr_array_unref(schedule->pairs);
	g_ptr_array_unref(schedule->links);
	g_hash_table_unref(schedule->planned);
	g_hash_table_unref(schedule->by_routed);
}

static bool can_merge(const GPtrArray *a, const GPtrArray *b)
{
	g_autoptr(GHashTable) members = g_hash_table_new(NULL, NULL);

	if (((struct ibdr_mesh_port *)a->pdata[0])->network != ((struct ibdr_mesh_port *)b->pdata[0])->network)
		return false;
	IBDR_EACH(const struct ibdr_mesh_port, port, a)
		g_hash_table_add(members, (void *)port->member);
	IBDR_EACH(const struct ibdr_mesh_port, port, b)
		if (g_hash_table_contains(members, port->member))
			return false;
	return true;
}

/*
 * Separate rails often have the same prefix and SM LID, so ports meet those of their own name. Names that never occur
 * on one host together, as on two kinds of node, make one rail.
 */
static GPtrArray *sort_into_rails(const GPtrArray *ports)
{
	g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	GPtrArray *rails = new_rounds();

	IBDR_EACH(struct ibdr_mesh_port, port, ports) {
		g_autofree char *name =
			g_strdup_printf("%s %s %u", port->network, port->device->name, port->port->number);
		GPtrArray *rail = g_hash_table_lookup(by_name, name);

		if (!rail)
			g_hash_table_insert(by_name, g_steal_pointer(&name), rail = round_at(rails, rails->len));
		g_ptr_array_add(rail, port);
	}
	for (guint i = 0; i < rails->len; i++)
		for (guint j = i + 1; j < rails->len; j++)
			if (can_merge(rails->pdata[i], rails->pdata[j])) {
				const GPtrArray *other = rails->pdata[j];

				IBDR_EACH(struct ibdr_mesh_port, port, other)
					g_ptr_array_add(rails->pdata[i], port);
				g_ptr_array_remove_index(rails, j--);
			}
	return rails;
}

/* The circle method: one place stays, the others turn. With an odd number, whoever draws the empty place rests. */
static void plan_tournament(struct ibdr_schedule *schedule, const GPtrArray *rail, guint partners, GPtrArray *rounds)
{
	guint turning = rail->len - !(rail->len % 2);

	for (guint turn = 0; rail->len > 1 && turn < MIN(MAX(partners, 1 + rail->len % 2), turning); turn++) {
		if (turning < rail->len)
			plan(schedule, round_at(rounds, turn), rail->pdata[turn], rail->pdata[turning]);
		for (guint step = 1; step <= turning / 2; step++)
			plan(schedule, round_at(rounds, turn), rail->pdata[(turn + step) % turning],
			     rail->pdata[(turn + turning - step) % turning]);
	}
}

struct search {
	struct ibdr_schedule *schedule;
	GHashTable *busy; /* ports that are taken in this round */
	guint start;      /* moves on, so that the pairs spread over the ports */
	bool crowded;     /* the last search passed over a port only because it was busy */
};

static bool is_free(struct search *search, const struct ibdr_mesh_port *port)
{
	bool busy = g_hash_table_contains(search->busy, port);

	search->crowded |= busy;
	return !busy;
}

/* Walks against the routes to `to`, from a switch back to a port whose packets pass through it. */
static const struct ibdr_mesh_port *find_source(struct search *search, const struct ibdr_node *node,
						const struct ibdr_mesh_port *to, int hops)
{
	for (guint i = 0; hops < MOST_HOPS_BACK && i < node->ports->len; i++) {
		const struct ibdr_port *back = ibdr_node_find_port(node, (i + search->start) % node->ports->len)->peer;
		const struct ibdr_mesh_port *from = NULL;

		if (back && back->node->kind != IBDR_SWITCH) {
			from = g_hash_table_lookup(search->schedule->by_routed, back);
			if (from &&
			    (from->member == to->member ||
			     g_hash_table_contains(search->schedule->planned, &(struct ibdr_mesh_pair){ from, to }) ||
			     !is_free(search, from)))
				from = NULL;
		} else if (back && ibdr_route_exit(back->node, to->routed->lid) == back) {
			from = find_source(search, back->node, to, hops + 1);
		}
		if (from)
			return from;
	}
	return NULL;
}

static struct ibdr_mesh_pair *plan_across(struct search *search, const struct ibdr_port *link, GPtrArray *round)
{
	const GPtrArray *ports = search->schedule->ports;
	const struct ibdr_port *ends[] = { link, link->peer };

	search->crowded = false;
	for (guint i = 0; i < ports->len * 2; i++) {
		const struct ibdr_mesh_port *to = ports->pdata[(i / 2 + search->start) % ports->len], *from;
		const struct ibdr_port *exit = ends[i % 2];

		if (!to->routed || ibdr_route_exit(exit->node, to->routed->lid) != exit || !is_free(search, to) ||
		    !(from = find_source(search, exit->node, to, 0)))
			continue;
		search->start += i / 2 + 1;
		g_hash_table_add(search->busy, (void *)from);
		g_hash_table_add(search->busy, (void *)to);
		return plan(search->schedule, round, from, to);
	}
	return NULL;
}

/* `crossed`, if given, holds the links that need no pair of their own, and grows. */
static void plan_links(struct ibdr_schedule *schedule, const GPtrArray *links, GHashTable *crossed, GPtrArray *rounds)
{
	g_autoptr(GPtrArray) left = g_ptr_array_ref((GPtrArray *)links);
	g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
	struct search search = { schedule, busy, schedule->pairs->len };

	while (left->len) {
		g_autoptr(GPtrArray) round = g_ptr_array_new();
		g_autoptr(GPtrArray) now = g_steal_pointer(&left);

		left = g_ptr_array_new();
		g_hash_table_remove_all(busy);
		IBDR_EACH(struct ibdr_port, link, now) {
			if (crossed && g_hash_table_contains(crossed, link))
				continue;

			const struct ibdr_mesh_pair *pair = plan_across(&search, link, round);

			if (pair && crossed)
				add_links(pair, crossed);
			if (!pair && search.crowded)
				g_ptr_array_add(left, link);
		}
		if (round->len)
			g_ptr_array_add(rounds, g_steal_pointer(&round));
	}
}

GPtrArray *ibdr_schedule_first(struct ibdr_schedule *schedule, guint partners)
{
	g_autoptr(GPtrArray) rails = sort_into_rails(schedule->ports);
	g_autoptr(GHashTable) crossed = g_hash_table_new(NULL, NULL);
	GPtrArray *rounds = new_rounds();

	IBDR_EACH(const GPtrArray, rail, rails)
		plan_tournament(schedule, rail, partners, rounds);
	IBDR_EACH(const struct ibdr_mesh_pair, pair, schedule->pairs)
		add_links(pair, crossed);
	plan_links(schedule, schedule->links, crossed, rounds);
	return rounds;
}

GPtrArray *ibdr_schedule_narrow(struct ibdr_schedule *schedule)
{
	g_autoptr(GHashTable) suspected = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) cleared = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) links = g_ptr_array_new();
	GPtrArray *rounds = new_rounds();

	IBDR_EACH(const struct ibdr_mesh_pair, pair, schedule->pairs)
		if (pair->result != IBDR_PAIR_UNTRIED)
			add_links(pair, pair->result == IBDR_PAIR_LOST || pair->slow ? suspected : cleared);
	IBDR_EACH(struct ibdr_port, link, schedule->links)
		if (g_hash_table_contains(suspected, link) && !g_hash_table_contains(cleared, link))
			g_ptr_array_add(links, link);
	plan_links(schedule, links, NULL, rounds);
	return rounds;
}

static bool take_all(GHashTable *taken, GHashTable *wanted)
{
	g_autoptr(GList) parts = g_hash_table_get_keys(wanted);

	for (const GList *part = parts; part; part = part->next)
		if (g_hash_table_contains(taken, part->data))
			return false;
	for (const GList *part = parts; part; part = part->next)
		g_hash_table_add(taken, part->data);
	return true;
}

GPtrArray *ibdr_schedule_quiet(const GPtrArray *pairs)
{
	g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
	GPtrArray *rounds = new_rounds();
	guint blind = 0;

	IBDR_EACH(struct ibdr_mesh_pair, pair, pairs) {
		g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
		guint index = pair->caller->routed && pair->listener->routed ? 0 : blind++ % QUIET_ROUNDS;

		add_links(pair, parts);
		g_hash_table_add(parts, (void *)pair->caller->member);
		g_hash_table_add(parts, (void *)pair->listener->member);
		for (;; index++) {
			while (taken->len <= index)
				g_ptr_array_add(taken, g_hash_table_new(NULL, NULL));
			if (take_all(taken->pdata[index], parts))
				break;
		}
		g_ptr_array_add(round_at(rounds, index), pair);
	}
	return rounds;
}

guint ibdr_schedule_count_crossed(const struct ibdr_schedule *schedule)
{
	g_autoptr(GHashTable) crossed = g_hash_table_new(NULL, NULL);
	guint count = 0;

	IBDR_EACH(const struct ibdr_mesh_pair, pair, schedule->pairs)
		if (pair->result != IBDR_PAIR_UNTRIED)
			add_links(pair, crossed);
	IBDR_EACH(const struct ibdr_port, link, schedule->links)
		count += g_hash_table_contains(crossed, link);
	return count;
}
