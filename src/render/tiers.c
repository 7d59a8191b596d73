/* Infers the levels of a fabric from its cables alone. */
#include "render/tiers.h"

#include "base/list.h"

#define LEAF 1
/* A spine may carry a management host or two. It is told from a leaf by a neighbour with this many times more. */
#define LEAF_MAJORITY 4
/* No tree narrows by this much from one tier to all those above it. */
#define MOST_NARROWING 32

static const struct ibdr_node *switch_behind(const struct ibdr_port *port)
{
	return port->peer && port->peer->node->kind == IBDR_SWITCH ? port->peer->node : NULL;
}

static guint *count_hosts(const struct ibdr_fabric *fabric)
{
	guint *hosts = g_new0(guint, fabric->nodes->len + 1);

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (node->kind == IBDR_SWITCH)
			hosts[node->index] = ibdr_node_count_hosts(node);
	return hosts;
}

static bool is_leaf(const struct ibdr_node *node, const guint *hosts)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (switch_behind(port) && hosts[port->peer->node->index] >= LEAF_MAJORITY * hosts[node->index])
			return false;
	return hosts[node->index] > 0;
}

/* Gives each switch that has no tier yet the one above the nearest in the queue. */
static void climb(GQueue *queue, guint *tiers)
{
	for (const struct ibdr_node *node; (node = g_queue_pop_head(queue));) {
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (switch_behind(port) && !tiers[port->peer->node->index]) {
				tiers[port->peer->node->index] = tiers[node->index] + 1;
				g_queue_push_tail(queue, port->peer->node);
			}
		}
	}
}

static bool are_linked(const struct ibdr_node *a, const struct ibdr_node *b)
{
	IBDR_EACH(const struct ibdr_port, port, a->ports)
		if (switch_behind(port) == b)
			return true;
	return false;
}

static bool has_all_neighbours_of(const struct ibdr_node *twin, const struct ibdr_node *node)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (switch_behind(port) && !are_linked(twin, port->peer->node))
			return false;
	return true;
}

/* A leaf without hosts seems to stand above its spines. It gives itself away by being cabled as another leaf is. */
static bool is_empty_leaf(const struct ibdr_node *node, const guint *tiers)
{
	const struct ibdr_node *spine = NULL;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		spine = spine ? spine : switch_behind(port);
	if (!spine)
		return false;
	IBDR_EACH(const struct ibdr_port, port, spine->ports)
		if (switch_behind(port) && tiers[port->peer->node->index] == LEAF &&
		    has_all_neighbours_of(port->peer->node, node))
			return true;
	return false;
}

/* A branch without hosts seems to stand above the core that it hangs from. */
static void hang_empty_branches(const struct ibdr_fabric *fabric, guint *tiers)
{
	guint *sizes = g_new0(guint, fabric->nodes->len + 2);
	guint above = 0, top = 0;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		sizes[tiers[node->index]]++;
	for (guint tier = fabric->nodes->len; tier > LEAF; above += sizes[tier--])
		if (above && sizes[tier] >= MOST_NARROWING * above)
			top = tier;
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (top && tiers[node->index] > top)
			tiers[node->index] = top - MIN(tiers[node->index] - top, top - LEAF);
	g_free(sizes);
}

guint *ibdr_tiers_assign(const struct ibdr_fabric *fabric)
{
	guint *hosts = count_hosts(fabric);
	guint *tiers = g_new0(guint, fabric->nodes->len + 1);
	GQueue queue = G_QUEUE_INIT;

	IBDR_EACH(struct ibdr_node, node, fabric->nodes) {
		if (is_leaf(node, hosts)) {
			tiers[node->index] = LEAF;
			g_queue_push_tail(&queue, node);
		}
	}
	g_free(hosts);
	climb(&queue, tiers);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (node->kind == IBDR_SWITCH &&
		    (!tiers[node->index] || (tiers[node->index] == LEAF + 2 && is_empty_leaf(node, tiers))))
			tiers[node->index] = LEAF;
	hang_empty_branches(fabric, tiers);
	return tiers;
}
