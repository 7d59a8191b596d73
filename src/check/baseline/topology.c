/* Nodes and cables that have gone, moved or come. */
#include "check/baseline/comparison.h"

#define MOST_DETAILS 100

static bool is_there(const struct ibdr_view *view, const struct ibdr_port *port)
{
	return view->twins[port->node->index] != NULL;
}

/* Whether the other view shows what has become of a port's link. */
static bool is_accounted_for(const struct ibdr_view *view, const struct ibdr_port *port)
{
	const struct ibdr_port *twin = ibdr_view_twin(view, port);
	const struct ibdr_node *node = view->twins[port->node->index];

	if (twin && (twin->peer || twin->state == IBDR_STATE_DOWN))
		return true;
	return node && !view->other->audit.fabric->partial && !node->incomplete &&
	       (!twin || ibdr_route_cross(twin) == IBDR_ROUTE_DEAD_PORT);
}

static void concern(struct ibdr_change *change, const struct ibdr_view *before, const struct ibdr_port *port)
{
	const struct ibdr_port *twin = ibdr_view_twin(before, port);

	g_ptr_array_add(change->before, (void *)port);
	if (twin)
		g_ptr_array_add(change->after, (void *)twin);
}

/* Connected nodes that only one view has. */
typedef struct {
	GPtrArray *nodes;  /* port 0 of each */
	GPtrArray *border; /* the ports of other nodes that lead to them */
	guint switches;
} island;

static void clear_island(island *found)
{
	g_ptr_array_unref(found->nodes);
	g_ptr_array_unref(found->border);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(island, clear_island)

static island explore(const struct ibdr_view *view, const struct ibdr_node *start, bool *seen)
{
	island found = { g_ptr_array_new(), g_ptr_array_new(), 0 };

	seen[start->index] = true;
	g_ptr_array_add(found.nodes, start->ports->pdata[0]);
	for (guint i = 0; i < found.nodes->len; i++) {
		const struct ibdr_node *node = ((struct ibdr_port *)found.nodes->pdata[i])->node;

		found.switches += node->kind == IBDR_SWITCH;
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (!port->peer || seen[port->peer->node->index])
				continue;
			if (is_there(view, port->peer)) {
				g_ptr_array_add(found.border, port->peer);
				continue;
			}
			seen[port->peer->node->index] = true;
			g_ptr_array_add(found.nodes, port->peer->node->ports->pdata[0]);
		}
	}
	return found;
}

static void tell_cut_off(struct ibdr_change *change, const struct ibdr_audit *audit, const island *lost)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_port, whole, lost->nodes) {
		const struct ibdr_port *port = whole->node->ports->pdata[whole->node->ports->len - 1];

		g_ptr_array_add(change->before, (void *)whole);
		if (ibdr_port_is_host(port))
			g_ptr_array_add(hosts, (void *)port);
	}
	if (lost->switches && hosts->len)
		ibdr_change_detail(change, "%u adapter%s cut off with it: %s", hosts->len,
				   hosts->len == 1 ? " is" : "s are", ibdr_audit_names(audit, hosts));
}

static struct ibdr_change *add_loss(struct ibdr_comparison *comparison, const island *lost, const GPtrArray *edge,
				    bool silent)
{
	const struct ibdr_audit *audit = &comparison->before.audit;
	const struct ibdr_port *first = lost->border->pdata[0];
	const char *who = edge->len == 1 ? ibdr_audit_node(audit, first->peer->node) : ibdr_audit_names(audit, edge);
	const char *has = edge->len == 1 ? "has" : "have";

	if (silent)
		return ibdr_change_add(comparison, IBDR_CHANGE_NODE_SILENT, "%s %s link, and no longer answer%s", who,
				       has, edge->len == 1 ? "s" : "");
	return ibdr_change_add(comparison, lost->switches ? IBDR_CHANGE_SWITCH_LOST : IBDR_CHANGE_HOST_LOST,
			       "%s %s gone from the fabric", who, has);
}

static void report_loss(struct ibdr_comparison *comparison, const island *lost)
{
	const struct ibdr_view *before = &comparison->before;
	g_autoptr(GPtrArray) edge = g_ptr_array_new();
	guint silent = 0, down = 0;

	IBDR_EACH(const struct ibdr_port, port, lost->border) {
		const struct ibdr_port *twin = ibdr_view_twin(before, port);
		void *whole = port->peer->node->ports->pdata[0];

		silent += twin && twin->peer_silent;
		down += is_accounted_for(before, port);
		if (!g_ptr_array_find(edge, whole, NULL))
			g_ptr_array_add(edge, whole);
	}
	/* An aggregation node is turned on and off with SHARP. */
	if (!(silent + down) ||
	    (lost->nodes->len == 1 && ibdr_node_is_aggregator(((struct ibdr_port *)edge->pdata[0])->node)))
		return;

	struct ibdr_change *change = add_loss(comparison, lost, edge, silent > down);
	const struct ibdr_port *first = lost->border->pdata[0];

	if (lost->border->len == 1) {
		ibdr_change_at(change, first->peer);
		ibdr_change_at(change, first);
		ibdr_change_detail(change, "It was on %s", ibdr_audit_port(&before->audit, first));
	} else {
		IBDR_EACH(const struct ibdr_port, whole, edge)
			ibdr_change_at(change, whole);
		ibdr_change_detail(change, "All %u links to it are lost, such as the one %s", lost->border->len,
				   ibdr_audit_link(&before->audit, first));
	}
	tell_cut_off(change, &before->audit, lost);
	IBDR_EACH(const struct ibdr_port, port, lost->border) {
		concern(change, before, port);
		concern(change, before, port->peer);
	}
}

static void report_arrival(struct ibdr_comparison *comparison, const island *added)
{
	const struct ibdr_audit *audit = &comparison->after.audit;
	const struct ibdr_port *first = added->border->pdata[0];

	if (!is_accounted_for(&comparison->after, first))
		return;

	struct ibdr_change *change =
		ibdr_change_add(comparison, IBDR_CHANGE_NODE_ADDED, "%s is new, on %s",
				ibdr_audit_node(audit, first->peer->node), ibdr_audit_port(audit, first));

	ibdr_change_now_at(change, first->peer->node->ports->pdata[0], false);
	if (added->nodes->len > 1)
		ibdr_change_detail(change, "%u new nodes are joined to it", added->nodes->len - 1);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
static void each_island(struct ibdr_comparison *comparison, const struct ibdr_view *view,
			void (*report)(struct ibdr_comparison *comparison, const island *found))
{
	g_autofree bool *seen = g_new0(bool, view->audit.fabric->nodes->len);

	IBDR_EACH(const struct ibdr_node, node, view->audit.fabric->nodes) {
		if (view->twins[node->index] || seen[node->index])
			continue;

		g_auto(island) found = explore(view, node, seen);

		if (found.border->len)
			report(comparison, &found);
	}
}
// NOLINTEND(clang-analyzer-unix.Malloc)

/* A link between nodes that both views have, and that the other view is known to lack. */
static bool is_missing(const struct ibdr_view *view, const struct ibdr_port *port)
{
	return port && port->peer && is_there(view, port) && is_there(view, port->peer) &&
	       !ibdr_view_shares_link(view, port) &&
	       (is_accounted_for(view, port) || is_accounted_for(view, port->peer));
}

static bool take(GHashTable *taken, GPtrArray *links, const struct ibdr_port *port)
{
	if (!g_hash_table_add(taken, (void *)port))
		return false;
	g_hash_table_add(taken, port->peer);
	g_ptr_array_add(links, (void *)port);
	return true;
}

/* Old and new links alternate along a chain of ports, or round a ring when cables were swapped. */
static void follow_chain(const struct ibdr_comparison *comparison, const struct ibdr_port *was, GHashTable *taken,
			 GPtrArray *old, GPtrArray *new)
{
	for (;;) {
		const struct ibdr_port *now = ibdr_view_twin(&comparison->before, was);

		if (!now || !now->peer || !take(taken, new, now))
			return;
		was = ibdr_view_twin(&comparison->after, now->peer);
		if (!is_missing(&comparison->before, was) || !take(taken, old, was))
			return;
		was = was->peer;
	}
}

/* A cable that was moved at both ends still joins the same two nodes. */
static void find_parallel(const struct ibdr_comparison *comparison, const struct ibdr_port *was, GHashTable *taken,
			  GPtrArray *new)
{
	const struct ibdr_node *far = comparison->before.twins[was->peer->node->index];

	IBDR_EACH(const struct ibdr_port, port, comparison->before.twins[was->node->index]->ports)
		if (is_missing(&comparison->after, port) && port->peer->node == far &&
		    !is_missing(&comparison->before, ibdr_view_twin(&comparison->after, port)) &&
		    !is_missing(&comparison->before, ibdr_view_twin(&comparison->after, port->peer)) &&
		    take(taken, new, port))
			return;
}

/* Either pair of ends may have been swapped. Two on one switch are the likelier. */
static struct ibdr_change *add_swap(struct ibdr_comparison *comparison, const struct ibdr_port *first)
{
	const struct ibdr_audit *audit = &comparison->after.audit;
	const struct ibdr_port *was = ibdr_view_twin(&comparison->after, first);
	const struct ibdr_port *a = first->peer, *b = ibdr_view_twin(&comparison->before, was->peer);

	if (a->node != b->node && (first->node == b->peer->node || a->node->kind != IBDR_SWITCH)) {
		a = first;
		b = b->peer;
	}
	return ibdr_change_add(comparison, IBDR_CHANGE_RECABLED, "The cables in %s and %s are swapped",
			       ibdr_audit_port(audit, a), ibdr_audit_port(audit, b));
}

static struct ibdr_change *add_recabling(struct ibdr_comparison *comparison, const GPtrArray *old, const GPtrArray *new)
{
	const struct ibdr_port *was = old->pdata[0], *far = ibdr_view_twin(&comparison->before, was->peer);
	const struct ibdr_port *near = ibdr_view_twin(&comparison->before, was);
	const char *link = ibdr_audit_link(&comparison->before.audit, was);

	if (!new->len)
		return ibdr_change_add(comparison, IBDR_CHANGE_LINK_DOWN, "The link %s is down", link);

	const struct ibdr_port *now = new->pdata[0], *last = new->pdata[new->len - 1];

	if (old->len == 1 && new->len == 1)
		return ibdr_change_add(comparison, IBDR_CHANGE_RECABLED, "The cable %s has been moved: it now runs %s",
				       link, ibdr_audit_link(&comparison->after.audit, now));

	bool is_ring = now == near && last->peer == far;

	if (old->len == 2 && new->len == 2 && is_ring && ibdr_view_twin(&comparison->after, now) == was)
		return add_swap(comparison, now);
	return ibdr_change_add(comparison, IBDR_CHANGE_RECABLED, "%u cables are in other ports than before",
			       MAX(old->len, new->len));
}

static void report_missing_link(struct ibdr_comparison *comparison, const struct ibdr_port *was, GHashTable *taken)
{
	g_autoptr(GPtrArray) old = g_ptr_array_new();
	g_autoptr(GPtrArray) new = g_ptr_array_new();

	if (!take(taken, old, was))
		return;
	follow_chain(comparison, was, taken, old, new);
	follow_chain(comparison, was->peer, taken, old, new);
	if (!new->len)
		find_parallel(comparison, was, taken, new);

	struct ibdr_change *change = add_recabling(comparison, old, new);

	IBDR_EACH(const struct ibdr_port, port, old) {
		concern(change, &comparison->before, port);
		concern(change, &comparison->before, port->peer);
		if (change->details->len < MOST_DETAILS)
			ibdr_change_detail(change, "Before: a link %s",
					   ibdr_audit_link(&comparison->before.audit, port));
	}
	IBDR_EACH(const struct ibdr_port, port, new) {
		ibdr_change_now_at(change, port, true);
		if (change->details->len < 2 * MOST_DETAILS)
			ibdr_change_detail(change, "Now: a link %s", ibdr_audit_link(&comparison->after.audit, port));
	}
	if (!new->len) {
		ibdr_change_at(change, was);
		ibdr_change_at(change, was->peer);
	}
}

static void compare_cables(struct ibdr_comparison *comparison)
{
	g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_port, port, comparison->before.audit.cables)
		if (is_missing(&comparison->before, port))
			report_missing_link(comparison, port, taken);
	IBDR_EACH(const struct ibdr_port, port, comparison->after.audit.cables)
		if (is_missing(&comparison->after, port) && !g_hash_table_contains(taken, port))
			ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_LINK_ADDED, "The link %s is new",
							   ibdr_audit_link(&comparison->after.audit, port)),
					   port, true);
}

void ibdr_compare_topology(struct ibdr_comparison *comparison)
{
	each_island(comparison, &comparison->before, report_loss);
	compare_cables(comparison);
	each_island(comparison, &comparison->after, report_arrival);
}
