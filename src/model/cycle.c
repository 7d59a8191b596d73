#include "model/cycle.h"

#include "base/list.h"

#define LANES 16
#define MANAGEMENT_LANE 15
#define MOST_HOSTS_FOR_ALL_PATHS 48

/* A graph whose vertices are a link's direction and a lane. Both are numbered from 1, so that 0 ends a list. */
struct vertex {
	const struct ibdr_port *exit;
	guint32 first_edge, cursor, parent;
	struct ibdr_flow flow; /* from the parent */
	guint8 vl;
	enum { UNSEEN, OPEN, CLOSED, REACHED } mark;
};

struct edge {
	guint32 to, next;
	struct ibdr_flow flow;
};

typedef struct graph {
	GArray *vertices, *edges;
	guint32 *port_base; /* by node index: where its ports start in `ids` */
	guint32 *ids;       /* by port and lane */
	guint lanes;
} graph;

static void graph_init(struct graph *g, const struct ibdr_fabric *fabric, guint lanes)
{
	guint32 ports = 0;

	g->vertices = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(struct vertex)), 1);
	g->edges = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(struct edge)), 1);
	g->port_base = g_new(guint32, fabric->nodes->len + 1);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		g->port_base[node->index] = ports;
		ports += node->ports->len;
	}
	g->ids = g_new0(guint32, (gsize)ports * lanes + 1);
	g->lanes = lanes;
}

static void graph_clear(struct graph *g)
{
	g_array_unref(g->vertices);
	g_array_unref(g->edges);
	g_free(g->port_base);
	g_free(g->ids);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(graph, graph_clear)

static struct vertex *vertex_at(const struct graph *g, guint32 id)
{
	return &g_array_index(g->vertices, struct vertex, id);
}

static guint32 vertex_for(struct graph *g, const struct ibdr_port *exit, guint8 vl)
{
	guint32 *id = &g->ids[(gsize)(g->port_base[exit->node->index] + exit->number) * g->lanes + vl];

	if (!*id) {
		*id = g->vertices->len;
		g_array_append_vals(g->vertices, &(struct vertex){ .exit = exit, .vl = vl }, 1);
	}
	return *id;
}

static void add_edge(struct graph *g, guint32 from, guint32 to, struct ibdr_flow flow)
{
	struct vertex *vertex = vertex_at(g, from);
	struct edge edge = { to, vertex->first_edge, flow };

	vertex->first_edge = vertex->cursor = g->edges->len;
	g_array_append_val(g->edges, edge);
}

/* Depth first, without recursion. Gives a vertex on a cycle, or 0. */
static guint32 search_from(const struct graph *g, guint32 id)
{
	while (id) {
		struct vertex *vertex = vertex_at(g, id);

		vertex->mark = vertex->cursor ? OPEN : CLOSED;
		if (!vertex->cursor) {
			id = vertex->parent;
			continue;
		}

		const struct edge *edge = &g_array_index(g->edges, struct edge, vertex->cursor);
		struct vertex *next = vertex_at(g, edge->to);

		vertex->cursor = edge->next;
		if (next->mark == OPEN)
			return edge->to;
		if (next->mark == UNSEEN) {
			next->parent = id;
			id = edge->to;
		}
	}
	return 0;
}

/* Breadth first, so that following parents from `start` gives the shortest cycle through it. */
static void shorten(const struct graph *g, guint32 start)
{
	g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint32));

	g_array_append_val(queue, start);
	for (guint i = 0; i < queue->len && vertex_at(g, start)->mark != REACHED; i++) {
		guint32 id = g_array_index(queue, guint32, i);

		for (guint32 at = vertex_at(g, id)->first_edge; at;) {
			const struct edge *edge = &g_array_index(g->edges, struct edge, at);
			struct vertex *next = vertex_at(g, edge->to);

			at = edge->next;
			if (next->mark == REACHED)
				continue;
			next->mark = REACHED;
			next->parent = id;
			next->flow = edge->flow;
			g_array_append_val(queue, edge->to);
		}
	}
}

static GArray *find_cycle(const struct graph *g)
{
	GArray *cycle = g_array_new(FALSE, FALSE, sizeof(struct ibdr_wait));
	guint32 start = 0;

	for (guint32 id = 1; id < g->vertices->len && !start; id++)
		if (vertex_at(g, id)->mark == UNSEEN)
			start = search_from(g, id);
	if (!start)
		return cycle;
	shorten(g, start);
	for (guint32 id = start; !cycle->len || id != start; id = vertex_at(g, id)->parent) {
		const struct vertex *vertex = vertex_at(g, id);

		g_array_prepend_vals(cycle, &(struct ibdr_wait){ vertex->exit, vertex->flow, vertex->vl }, 1);
	}
	return cycle;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
GArray *ibdr_cycle_on_one_lane(const struct ibdr_fabric *fabric, const struct ibdr_sweep *sweep)
{
	g_auto(graph) g = { 0 };

	graph_init(&g, fabric, 1);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, entry, node->ports) {
			const struct ibdr_flow *turns = entry->peer ? ibdr_sweep_turns(sweep, entry) : NULL;

			for (guint exit = 1; turns && exit < node->ports->len; exit++)
				if (turns[exit].to) {
					guint32 from = vertex_for(&g, entry->peer, 0);

					add_edge(&g, from, vertex_for(&g, node->ports->pdata[exit], 0), turns[exit]);
				}
		}
	return find_cycle(&g);
}
// NOLINTEND(clang-analyzer-unix.Malloc)

/* Without a map, each service level is taken to have its own lane, as subnet managers set them by default. */
static guint8 lane_of(const struct ibdr_port *entry, const struct ibdr_port *exit, guint8 sl)
{
	const GByteArray *map = exit->sl_to_vl;
	guint at = map && map->len > LANES ? entry->number * LANES + sl : sl;

	if (map && at < map->len)
		return map->data[at] % LANES;
	return (exit->vls ? sl % exit->vls : sl) % LANES;
}

static void add_path(struct graph *g, const struct ibdr_port *from, const struct ibdr_path *path)
{
	struct ibdr_route route;
	guint32 held = 0;

	ibdr_route_trace(&route, from, path->to);
	for (guint i = 1; route.end == IBDR_ROUTE_DELIVERED && i < route.hops; i++) {
		guint8 vl = lane_of(route.exits[i - 1]->peer, route.exits[i], path->sl);

		if (vl == MANAGEMENT_LANE) /* the packet is dropped */
			return;

		guint32 wanted = vertex_for(g, route.exits[i], vl);

		if (held)
			add_edge(g, held, wanted, (struct ibdr_flow){ path->from, path->to });
		held = wanted;
	}
}

GArray *ibdr_cycle_on_known_lanes(const struct ibdr_fabric *fabric)
{
	g_autofree struct ibdr_port **by_lid = ibdr_fabric_index_lids(fabric);
	g_auto(graph) g = { 0 };

	graph_init(&g, fabric, LANES);
	IBDR_EACH(const struct ibdr_path, path, fabric->paths)
		if (path->from <= IBDR_LAST_UNICAST_LID && by_lid[path->from])
			add_path(&g, by_lid[path->from], path);
	return find_cycle(&g);
}

GArray *ibdr_cycle_wanted_paths(const struct ibdr_fabric *fabric)
{
	g_autoptr(ibdr_sweep) sweep = ibdr_sweep_new(fabric);
	g_autoptr(GArray) cycle = ibdr_cycle_on_one_lane(fabric, sweep);
	GArray *flows = g_array_new(FALSE, FALSE, sizeof(struct ibdr_flow));

	for (guint i = 0; i < cycle->len; i++)
		g_array_append_val(flows, g_array_index(cycle, struct ibdr_wait, i).flow);
	if (!cycle->len || sweep->hosts->len > MOST_HOSTS_FOR_ALL_PATHS)
		return flows;
	IBDR_EACH(const struct ibdr_port, from, sweep->hosts)
		IBDR_EACH(const struct ibdr_port, to, sweep->hosts)
			if (from != to)
				g_array_append_vals(flows, &(struct ibdr_flow){ from->lid, to->lid }, 1);
	return flows;
}
