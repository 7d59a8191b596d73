#include "check/fabric/audit.h"
#include "model/cycle.h"

#define LEAST_UNEVEN_LOAD 8
#define UNEVEN 2 /* times the fair share */

static const struct ibdr_fault_kind wrong_entry = {
	"routing",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "places in the forwarding tables cut hosts off from each other",
	.why = "Packets between those hosts are lost although every link on the way is up.",
};

static const struct ibdr_fault_kind between_roots = {
	"routing",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "switches above the leaves have hosts that cannot reach each other",
	.why = "Both hosts hang on switches above the leaves. A route between them would go down and up again, which "
	       "up/down and fat-tree routing forbid. Their routes to the hosts on the leaves are whole.",
	.fix = "If these hosts must reach each other, as a pair of subnet managers must, move them to leaf switches. "
	       "OpenSM's connect_roots adds such routes, at the risk of a credit loop.",
	.always_fold = true,
};

static const struct ibdr_fault_kind uneven = {
	"routing",           IBDR_INFO,
	IBDR_CONFIRMED,      .many = "switches spread their routes unevenly over their uplinks",
	.always_fold = true,
};

static const struct ibdr_fault_kind credit_loop = {
	"credit-loop",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.why = "Each of these links can fill while it waits for room on the next. Under load they then all stop, until "
	       "timers discard packets.",
};

static const char *host_at(const struct ibdr_audit *audit, guint lid)
{
	const struct ibdr_port *owner = ibdr_audit_owner(audit, lid);

	return owner ? ibdr_audit_node(audit, owner->node) : ibdr_audit_text(audit, "LID %u", lid);
}

static const char *destinations(const struct ibdr_audit *audit, const struct ibdr_break *broken)
{
	if (broken->lids == 1)
		return ibdr_audit_text(audit, "%s (LID %u)", host_at(audit, broken->to[0]), broken->to[0]);
	return ibdr_audit_text(audit, "%u LIDs", broken->lids);
}

static const char *describe_break(const struct ibdr_audit *audit, const struct ibdr_break *broken)
{
	const struct ibdr_port *exit = broken->exit;
	const char *name = ibdr_audit_node(audit, exit->node), *to = destinations(audit, broken), *fate;

	if (broken->end == IBDR_ROUTE_NO_ENTRY)
		return ibdr_audit_text(audit, "%s has no route to %s", name, to);
	if (!exit->number)
		return ibdr_audit_text(audit, "%s keeps for itself the packets for %s", name, to);
	if (broken->end == IBDR_ROUTE_LOOP)
		fate = "from where they come back";
	else if (broken->end == IBDR_ROUTE_MISDELIVERED)
		fate = ibdr_audit_text(audit, "to %s", ibdr_audit_node(audit, exit->peer->node));
	else
		fate = broken->end == IBDR_ROUTE_DEAD_PORT ? "which has no link" : "which is not Active";
	return ibdr_audit_text(audit, "%s sends packets for %s out of port %u, %s", name, to, exit->number, fate);
}

static void saw_pairs(const struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_break *broken)
{
	ibdr_audit_saw(audit, finding, NULL,
		       "%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
		       " host-to-host routes fail at %s, such as %s to %s",
		       broken->pairs, audit->sweep->pairs, ibdr_audit_port(audit, broken->exit),
		       host_at(audit, broken->from), host_at(audit, broken->to[0]));
	finding->impact += (double)broken->pairs / audit->sweep->hosts->len;
}

/* The finding that already explains why these routes fail. */
static struct ibdr_finding *explanation(const struct ibdr_audit *audit, const struct ibdr_break *broken)
{
	if (broken->end == IBDR_ROUTE_DEAD_PORT || broken->end == IBDR_ROUTE_INACTIVE)
		return ibdr_audit_claimant(audit, broken->exit);

	const struct ibdr_port *suspects[] = { broken->exit, broken->exit->node->ports->pdata[0],
					       broken->lids == 1 ? ibdr_audit_owner(audit, broken->to[0]) : NULL };

	for (guint i = 0; i < G_N_ELEMENTS(suspects); i++) {
		struct ibdr_finding *finding = suspects[i] ? ibdr_audit_claimant(audit, suspects[i]) : NULL;

		if (finding && ibdr_text_equal(finding->cause, "duplicate-address"))
			return finding;
	}
	return NULL;
}

/* It has a few hosts, and every switch that it is joined to has more. */
static bool is_above_leaves(const struct ibdr_node *node)
{
	guint own = ibdr_node_count_hosts(node), below = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (ibdr_port_joins_switches(port)) {
			if (ibdr_node_count_hosts(port->peer->node) <= own)
				return false;
			below++;
		}
	return own && below > own;
}

static bool lies_between_roots(const struct ibdr_audit *audit, const struct ibdr_break *broken)
{
	const struct ibdr_node *node = broken->exit->node;

	if (broken->end != IBDR_ROUTE_NO_ENTRY || broken->pairs > (guint64)ibdr_node_count_hosts(node) * broken->lids ||
	    !is_above_leaves(node))
		return false;
	for (guint i = 0; i < MIN(broken->lids, IBDR_BREAK_EXAMPLES); i++) {
		const struct ibdr_port *host = ibdr_audit_owner(audit, broken->to[i]);

		if (!host || !host->peer || host->peer->node == node || !is_above_leaves(host->peer->node))
			return false;
	}
	return true;
}

static void report_break(struct ibdr_audit *audit, const struct ibdr_break *broken)
{
	struct ibdr_finding *finding = explanation(audit, broken);

	/* Without the far side of a port, an excerpt cannot say that nothing is there. */
	if (audit->fabric->partial && broken->end == IBDR_ROUTE_DEAD_PORT && broken->exit->state != IBDR_STATE_DOWN)
		return;
	if (finding) {
		saw_pairs(audit, finding, broken);
		return;
	}

	bool by_design = lies_between_roots(audit, broken);

	finding = ibdr_audit_add(audit, by_design ? &between_roots : &wrong_entry, "%s", describe_break(audit, broken));
	ibdr_finding_at_node(finding, broken->exit->node);
	saw_pairs(audit, finding, broken);
	if (broken->lids > 1) {
		g_autoptr(GPtrArray) hosts = g_ptr_array_new();

		for (guint i = 0; i < MIN(broken->lids, IBDR_BREAK_EXAMPLES); i++)
			g_ptr_array_add(hosts, audit->by_lid[broken->to[i]]);
		ibdr_audit_saw(audit, finding, NULL, "The LIDs are those of %s%s", ibdr_audit_names(audit, hosts),
			       broken->lids > hosts->len ? " and others" : "");
	}
	ibdr_finding_next(finding, "ibtracert %u %u", broken->from, broken->to[0]);
	if (broken->exit->number)
		ibdr_audit_claim(audit, finding, broken->exit);
	audit->unsettled |= !by_design;
}

/* Compares the links from a switch with hosts to switches with none. */
static void check_balance(struct ibdr_audit *audit, const struct ibdr_node *node, const bool *is_leaf)
{
	const struct ibdr_port *busiest = NULL;
	guint uplinks = 0, total = 0, most = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!ibdr_port_joins_switches(port) || is_leaf[port->peer->node->index])
			continue;

		guint load = ibdr_sweep_load(audit->sweep, port);

		uplinks++;
		total += load;
		if (load > most) {
			most = load;
			busiest = port;
		}
	}
	if (!busiest || most < LEAST_UNEVEN_LOAD || most * uplinks < total * UNEVEN)
		return;

	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &uneven, "%s spreads its routes unevenly", ibdr_audit_node(audit, node));

	ibdr_finding_at_node(finding, node);
	ibdr_audit_saw(audit, finding, busiest, "Port %u, one of %u uplinks, carries %u of %u destinations",
		       busiest->number, uplinks, most, total);
	finding->impact = (double)most * uplinks / total;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
static void check_balances(struct ibdr_audit *audit)
{
	g_autofree bool *is_leaf = g_new0(bool, audit->fabric->nodes->len + 1);

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		is_leaf[node->index] = node->kind == IBDR_SWITCH && ibdr_node_count_hosts(node);
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		if (is_leaf[node->index] && !node->adaptive_routing)
			check_balance(audit, node, is_leaf);
}
// NOLINTEND(clang-analyzer-unix.Malloc)

/* Only ibdiagnet's database says whether it is on. */
static void mention_adaptive_routing(const struct ibdr_audit *audit)
{
	guint adaptive = 0, able = 0;

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		adaptive += node->adaptive_routing;
		able += ibdr_node_can_adapt(node);
	}
	if (adaptive)
		ibdr_gaps_add(audit->report->unchecked, "adaptive routes",
			      "%u switch%s may choose other ports than the one in the table, which is the one that was "
			      "checked",
			      adaptive, adaptive == 1 ? "" : "es");
	else if (able > 1)
		ibdr_report_note(
			audit->report,
			"Routes were checked by the tables. If adaptive routing is on, packets take others too.");
}

static bool has_tables(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (node->lft)
			return true;
	return false;
}

/* A dump may be of a range of LIDs. Only SwitchInfo says where the switch's own table ends. */
static bool is_past_dumped_table(const struct ibdr_break *broken)
{
	const struct ibdr_node *node = broken->exit->node;

	return broken->end == IBDR_ROUTE_NO_ENTRY && !node->switch_info && broken->to[0] >= node->lft->len;
}

void ibdr_check_routes(struct ibdr_audit *audit)
{
	const struct ibdr_sweep *sweep = audit->sweep;
	guint64 past_tables = 0;

	if (!sweep->pairs) {
		if (sweep->hosts->len > 1)
			ibdr_audit_lacks(audit, "routes");
		else if (!audit->cables->len && has_tables(audit->fabric))
			ibdr_gaps_add(audit->report->unchecked, "routes",
				      "forwarding tables do not show the cables; add the output of `ibnetdiscover`");
		return;
	}
	IBDR_EACH(const struct ibdr_break, broken, sweep->breaks)
		if (is_past_dumped_table(broken))
			past_tables += broken->pairs;
		else
			report_break(audit, broken);
	if (!audit->unsettled && !sweep->unknown_pairs && !past_tables)
		check_balances(audit);
	if (past_tables)
		ibdr_gaps_add(
			audit->report->unchecked, "routes",
			"%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
			" lead to LIDs past the end of the saved tables; save `dump_fts` again, with no range of LIDs",
			past_tables, sweep->pairs);
	if (sweep->unknown_pairs)
		ibdr_gaps_add(audit->report->unchecked, "routes",
			      "%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " cross a switch whose table is not known",
			      sweep->unknown_pairs, sweep->pairs);
	mention_adaptive_routing(audit);
}

static void report_cycle(struct ibdr_audit *audit, const GArray *cycle, bool certain)
{
	g_autoptr(GString) ring = g_string_new(NULL);
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &credit_loop, "The routes form a cycle of %u links, which can deadlock%s",
			       cycle->len, certain ? "" : " unless they use different virtual lanes");

	IBDR_EACH_ELEMENT(const struct ibdr_wait, wait, cycle)
		g_string_append_printf(ring, "%s%s", ring->len ? " -> " : "", ibdr_audit_port(audit, wait->exit));
	ibdr_audit_saw(audit, finding, NULL, "%s, and round again", ring->str);
	IBDR_EACH_ELEMENT(const struct ibdr_wait, wait, cycle) {
		ibdr_finding_at_port(finding, wait->exit);
		ibdr_audit_saw(audit, finding, NULL, "%s to %s turns into %s%s", host_at(audit, wait->flow.from),
			       host_at(audit, wait->flow.to), ibdr_audit_port(audit, wait->exit),
			       certain ? ibdr_audit_text(audit, " on VL %u", wait->vl) : "");
		ibdr_audit_claim(audit, finding, wait->exit);
	}
	finding->impact = audit->sweep->hosts->len;
	if (!certain) {
		finding->severity = IBDR_WARNING;
		finding->confidence = IBDR_POSSIBLE;
	}
	ibdr_finding_next(finding, "grep 'tables configured' /var/log/opensm.log | tail -1  # the engine in use: lash, "
				   "dfsssp, nue and torus-2QoS use lanes, and minhop is a fallback");
}

static bool has_one_lane(const GArray *cycle)
{
	IBDR_EACH_ELEMENT(const struct ibdr_wait, wait, cycle)
		if (wait->exit->vls != 1)
			return false;
	return true;
}

static bool knows_path(const struct ibdr_fabric *fabric, struct ibdr_flow flow)
{
	IBDR_EACH(const struct ibdr_path, path, fabric->paths)
		if (path->from == flow.from && path->to == flow.to)
			return true;
	return false;
}

void ibdr_check_credit_loops(struct ibdr_audit *audit)
{
	const struct ibdr_fabric *fabric = audit->fabric;
	g_autoptr(GArray) cycle = ibdr_cycle_on_one_lane(fabric, audit->sweep);

	if (!cycle->len)
		return;

	g_autoptr(GArray) proven = ibdr_cycle_on_known_lanes(fabric);
	guint64 hosts = audit->sweep->hosts->len;
	bool cleared = true;

	IBDR_EACH_ELEMENT(const struct ibdr_wait, wait, cycle)
		cleared &= knows_path(fabric, wait->flow);
	if (proven->len)
		report_cycle(audit, proven, true);
	else if (!cleared)
		report_cycle(audit, cycle, has_one_lane(cycle));
	else if (fabric->paths->len < hosts * (hosts - 1))
		ibdr_gaps_add(audit->report->unchecked, "credit loops",
			      "the routing engine uses virtual lanes to break cycles; the one cycle that was followed "
			      "is broken");
}
