#include "model/sweep.h"

#include <string.h>

#include "base/list.h"

#define FAR G_MAXUINT8

struct hop {
	struct ibdr_sweep_switch *next; /* NULL unless a working link leads to a switch */
	guint16 load;
	guint8 entry; /* the port there */
};

struct outcome {
	enum ibdr_route_end end;
	struct ibdr_break *broken;
};

struct ibdr_sweep_switch {
	const guint8 *lft;
	guint lft_length, ports;
	struct hop *hops;        /* by port */
	struct ibdr_flow *turns; /* by entry and exit; NULL if there are none */
	/* For the destination in hand: */
	guint16 lid;
	bool pending;
	guint8 exit;
	struct outcome outcome;

	guint hosts;
	guint16 host_lid;
	const struct ibdr_node *node;
	guint8 *distances; /* to each switch; worked out only to place a loop */
};

struct walker {
	struct ibdr_sweep *sweep;
	GHashTable *breaks;               /* a set, by exit and end */
	struct ibdr_sweep_switch **trail; /* the switches of the walk in hand */
	struct ibdr_sweep_switch *home;   /* the destination's switch */
	struct ibdr_flow flow;
};

static struct ibdr_sweep_switch *switch_at(const struct ibdr_sweep *sweep, const struct ibdr_port *port)
{
	int index = port ? sweep->switch_of[port->node->index] : -1;

	return index < 0 ? NULL : &sweep->switches[index];
}

static void add_links(struct ibdr_sweep *sweep, struct ibdr_sweep_switch *sw)
{
	IBDR_EACH(struct ibdr_port, port, sw->node->ports) {
		struct ibdr_port *peer = port->peer;

		if (!port->number || !peer || ibdr_port_is_waiting(port))
			continue;
		sw->hops[port->number] = (struct hop){ .next = switch_at(sweep, peer), .entry = peer->number };
		if (ibdr_port_is_host(peer) && ibdr_lid_is_unicast(peer->lid)) {
			sw->hosts++;
			sw->host_lid = peer->lid;
			g_ptr_array_add(sweep->hosts, peer);
		}
	}
}

static void add_switches(struct ibdr_sweep *sweep, const struct ibdr_fabric *fabric)
{
	sweep->switch_of = g_new(int, fabric->nodes->len + 1);
	sweep->switches = g_new0(struct ibdr_sweep_switch, ibdr_fabric_measure(fabric).switches + 1);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		sweep->switch_of[node->index] = node->kind == IBDR_SWITCH ? (int)sweep->switch_count : -1;
		if (node->kind == IBDR_SWITCH)
			sweep->switches[sweep->switch_count++] = (struct ibdr_sweep_switch){
				.node = node,
				.lft = node->lft ? node->lft->data : NULL,
				.lft_length = node->lft ? node->lft->len : 0,
				.ports = node->ports->len,
				.hops = g_new0(struct hop, node->ports->len),
			};
	}
	for (guint i = 0; i < sweep->switch_count; i++)
		add_links(sweep, &sweep->switches[i]);
}

static guint hash_break(const void *key)
{
	const struct ibdr_break *broken = key;

	return g_direct_hash(broken->exit) + broken->end;
}

static gboolean same_break(const void *first, const void *second)
{
	const struct ibdr_break *a = first, *b = second;

	return a->exit == b->exit && a->end == b->end;
}

static struct outcome fail(struct walker *walker, enum ibdr_route_end end, const struct ibdr_port *exit)
{
	struct ibdr_break key = { .end = end, .exit = exit, .from = walker->flow.from };
	struct ibdr_break *broken = g_hash_table_lookup(walker->breaks, &key);

	if (!broken) {
		broken = g_new(struct ibdr_break, 1);
		*broken = key;
		g_hash_table_add(walker->breaks, broken);
		g_ptr_array_add(walker->sweep->breaks, broken);
	}
	if (broken->latest != walker->flow.to && broken->lids++ < IBDR_BREAK_EXAMPLES)
		broken->to[broken->lids - 1] = walker->flow.to;
	broken->latest = walker->flow.to;
	return (struct outcome){ end, broken };
}

/* The last step: the table does not lead on to another switch. */
static struct outcome finish(struct walker *walker, const struct ibdr_node *node)
{
	const struct ibdr_port *exit = ibdr_route_exit(node, walker->flow.to);
	enum ibdr_route_end end = node->lft ? IBDR_ROUTE_NO_ENTRY : IBDR_ROUTE_UNKNOWN;

	if (exit)
		end = exit->number ? ibdr_route_cross(exit) : IBDR_ROUTE_DELIVERED;
	if (exit && end == IBDR_ROUTE_DELIVERED)
		end = ibdr_route_arrive(exit->number ? exit->peer : exit, walker->flow.to);
	if (end == IBDR_ROUTE_DELIVERED || end == IBDR_ROUTE_UNKNOWN)
		return (struct outcome){ end, NULL };
	return fail(walker, end, exit ? exit : node->ports->pdata[0]);
}

static const guint8 *distances_from(const struct ibdr_sweep *sweep, struct ibdr_sweep_switch *home)
{
	if (home->distances)
		return home->distances;

	g_autoptr(GPtrArray) queue = g_ptr_array_new();
	guint8 *distances = home->distances = memset(g_malloc(sweep->switch_count), FAR, sweep->switch_count);

	distances[home - sweep->switches] = 0;
	g_ptr_array_add(queue, home);
	for (guint i = 0; i < queue->len; i++) {
		const struct ibdr_sweep_switch *sw = queue->pdata[i];
		guint8 distance = MIN(distances[sw - sweep->switches] + 1, FAR - 1);

		for (guint port = 1; port < sw->ports; port++) {
			struct ibdr_sweep_switch *next = sw->hops[port].next;

			if (next && distances[next - sweep->switches] == FAR) {
				distances[next - sweep->switches] = distance;
				g_ptr_array_add(queue, next);
			}
		}
	}
	return distances;
}

/* The wrong entry of a loop is at the switch nearest to the destination, which sends the packet away again. */
static struct outcome place_loop(struct walker *walker, struct ibdr_sweep_switch *first)
{
	const struct ibdr_sweep_switch *all = walker->sweep->switches, *nearest = first;
	const guint8 *distances = distances_from(walker->sweep, walker->home);

	for (const struct ibdr_sweep_switch *sw = first->hops[first->exit].next; sw != first;
	     sw = sw->hops[sw->exit].next)
		if (distances[sw - all] < distances[nearest - all])
			nearest = sw;
	return fail(walker, IBDR_ROUTE_LOOP, nearest->node->ports->pdata[nearest->exit]);
}

static void record_hop(struct ibdr_sweep_switch *sw, struct ibdr_flow flow)
{
	struct hop *hop = &sw->hops[sw->exit];
	struct ibdr_sweep_switch *next = hop->next;

	if (!next)
		return;
	hop->load++;
	if (!next->hops[next->exit].next)
		return;
	if (!next->turns)
		next->turns = g_new0(struct ibdr_flow, (gsize)next->ports * next->ports);
	next->turns[hop->entry * next->ports + next->exit] = flow;
}

/* Walks until it meets a switch whose outcome for this destination is known, so that each is visited once. */
static struct outcome walk(struct walker *walker, struct ibdr_sweep_switch *sw)
{
	guint16 lid = walker->flow.to;
	struct outcome outcome;
	guint length = 0;

	for (;; sw = sw->hops[sw->exit].next) {
		if (sw->lid == lid) {
			outcome = sw->pending ? place_loop(walker, sw) : sw->outcome;
			break;
		}

		guint8 exit = lid < sw->lft_length ? sw->lft[lid] : IBDR_NO_ROUTE;

		sw->lid = lid;
		sw->pending = true;
		sw->exit = exit < sw->ports && exit != IBDR_NO_ROUTE ? exit : 0;
		walker->trail[length++] = sw;
		if (!sw->hops[sw->exit].next) {
			outcome = finish(walker, sw->node);
			break;
		}
	}
	while (length) {
		sw = walker->trail[--length];
		sw->pending = false;
		sw->outcome = outcome;
		if (outcome.end == IBDR_ROUTE_DELIVERED)
			record_hop(sw, walker->flow);
	}
	return outcome;
}

static void reach(struct walker *walker, const GPtrArray *sources)
{
	IBDR_EACH(struct ibdr_sweep_switch, source, sources) {
		guint senders = source->hosts - (source == walker->home);

		if (!senders)
			continue;
		walker->flow.from = source->host_lid;

		struct outcome outcome = walk(walker, source);

		walker->sweep->pairs += senders;
		if (outcome.broken)
			outcome.broken->pairs += senders;
		else if (outcome.end == IBDR_ROUTE_UNKNOWN)
			walker->sweep->unknown_pairs += senders;
	}
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
struct ibdr_sweep *ibdr_sweep_new(const struct ibdr_fabric *fabric)
{
	struct ibdr_sweep *sweep = g_new0(struct ibdr_sweep, 1);

	sweep->breaks = g_ptr_array_new_with_free_func(g_free);
	sweep->hosts = g_ptr_array_new();
	add_switches(sweep, fabric);

	g_autoptr(GHashTable) breaks = g_hash_table_new(hash_break, same_break);
	g_autoptr(GPtrArray) sources = g_ptr_array_new();
	g_autofree struct ibdr_sweep_switch **trail = g_new(struct ibdr_sweep_switch *, sweep->switch_count + 1);
	struct walker walker = { sweep, breaks, trail };
	bool any_table = false;

	for (guint i = 0; i < sweep->switch_count; i++) {
		any_table |= sweep->switches[i].node->lft != NULL;
		if (sweep->switches[i].hosts)
			g_ptr_array_add(sources, &sweep->switches[i]);
	}
	if (!any_table)
		return sweep;

	g_autofree struct ibdr_sweep_switch **homes = g_new0(struct ibdr_sweep_switch *, IBDR_LAST_UNICAST_LID + 1);

	IBDR_EACH(const struct ibdr_port, host, sweep->hosts)
		for (guint lid = host->lid; lid <= IBDR_LAST_UNICAST_LID && ibdr_port_owns_lid(host, lid); lid++)
			homes[lid] = switch_at(sweep, host->peer);
	/* In the order of LIDs, so that the part of each table in use stays in the cache. */
	for (guint16 lid = 1; lid <= IBDR_LAST_UNICAST_LID; lid++) {
		walker.home = homes[lid];
		walker.flow.to = lid;
		if (walker.home)
			reach(&walker, sources);
	}
	return sweep;
}
// NOLINTEND(clang-analyzer-unix.Malloc)

void ibdr_sweep_free(struct ibdr_sweep *sweep)
{
	for (guint i = 0; i < sweep->switch_count; i++) {
		g_free(sweep->switches[i].hops);
		g_free(sweep->switches[i].turns);
		g_free(sweep->switches[i].distances);
	}
	g_ptr_array_unref(sweep->breaks);
	g_ptr_array_unref(sweep->hosts);
	g_free(sweep->switches);
	g_free(sweep->switch_of);
	g_free(sweep);
}

guint ibdr_sweep_load(const struct ibdr_sweep *sweep, const struct ibdr_port *exit)
{
	const struct ibdr_sweep_switch *sw = switch_at(sweep, exit);

	return sw ? sw->hops[exit->number].load : 0;
}

const struct ibdr_flow *ibdr_sweep_turns(const struct ibdr_sweep *sweep, const struct ibdr_port *entry)
{
	const struct ibdr_sweep_switch *sw = switch_at(sweep, entry);

	return sw && sw->turns ? sw->turns + (gsize)entry->number * sw->ports : NULL;
}
