#include "check/fabric/beyond.h"
#include "check/fabric/siblings.h"

static const struct ibdr_fault_kind looped = {
	"miscabling",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "cables each join a switch to itself",
	.why = "It carries no traffic. Unless it is there for a test, one end belongs in another device.",
	.fix = "Move one end to the port that the plan gives it, or remove the cable.",
	.always_fold = true,
};

static const struct ibdr_fault_kind misplaced = {
	"miscabling",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "cables join switches that their siblings do not join",
	.why = "An irregular tree is routed unevenly, and the ftree engine may reject it.",
	.always_fold = true,
};

static const struct ibdr_fault_kind cut = {
	"link-down",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "links are down while routes still use them",
	.why = "The subnet manager has not routed around it, so packets sent that way are discarded.",
	.fix = "Make the subnet manager sweep (send it SIGHUP) to restore traffic. Then reseat or replace the cable.",
};

static const struct ibdr_fault_kind vanished = {
	"link-down",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "devices have lost their links",
	.why = "It had link when the subnet manager last swept. It is off or restarting, or its cable is out.",
};

static const struct ibdr_fault_kind switch_vanished = {
	"link-down",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "switches have lost all their links",
	.why = "It had link when the subnet manager last swept. So many cables do not fail together: it is off or "
	       "restarting.",
	.fix = "Make the subnet manager sweep (send it SIGHUP) to route around it. Then check the switch's power, and "
	       "read its own log.",
};

static const struct ibdr_fault_kind switched_off = {
	"link-down",
	IBDR_INFO,
	IBDR_LIKELY,
	.many = "devices are off or unplugged, and the subnet manager keeps their routes",
	.why = "The subnet manager has swept since. With its routing cache on, it keeps the routes for a host's "
	       "return.",
	.terse = true,
	.always_fold = true,
};

static const struct ibdr_fault_kind missing = {
	"link-down",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "pairs of switches have fewer working cables than their siblings",
	.why = "Traffic goes round, so the links that are left carry more and jobs across them run slower.",
	.fix = "Reseat or replace the cable, and check that neither port is disabled.",
};

static const struct ibdr_fault_kind not_training = {
	"link-down",
	IBDR_WARNING,
	IBDR_POSSIBLE,
	.many = "ports see a partner, and have no link",
	.why = "A port passes through this state in seconds. One that stays in it has a bad cable, or shares no speed "
	       "with the far end.",
	.always_fold = true,
};

static const struct ibdr_fault_kind unplugged = {
	"link-down",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.why = "Nothing beyond this port could be checked.",
};

static bool is_empty(const struct ibdr_port *port)
{
	return port->node->kind == IBDR_SWITCH && port->number && ibdr_route_cross(port) == IBDR_ROUTE_DEAD_PORT;
}

static bool is_known_down(const struct ibdr_port *port)
{
	return is_empty(port) && port->state == IBDR_STATE_DOWN;
}

static void saw_down(struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_beyond *beyond)
{
	const struct ibdr_port *port = beyond->port;
	guint routed = beyond->live + beyond->lost;

	ibdr_finding_at_port(finding, port);
	ibdr_audit_claim(audit, finding, port);
	ibdr_audit_saw(audit, finding, port, "%s %s%s", ibdr_audit_port(audit, port),
		       port->phys ? ibdr_audit_text(audit, "is Down and %s", ibdr_phys_name(port->phys))
				  : "has no link",
		       routed ? ibdr_audit_text(audit, ", and its switch routes %u LID%s to it", routed,
						ibdr_text_plural(routed))
			      : "");
	if (!finding->next->len)
		ibdr_finding_next(finding,
				  "smpquery portinfo %s | grep LinkState  # Disabled means that it was turned off",
				  ibdr_audit_address(audit, port));
	audit->unsettled |= routed && finding->severity > IBDR_INFO;
}

/* The empty port of a switch where a missing cable belongs; NULL if that cannot be told. */
static const struct ibdr_beyond *find_socket(const struct ibdr_audit *audit, const GPtrArray *empty,
					     const struct ibdr_node *far, guint8 usual)
{
	const struct ibdr_beyond *best = NULL;
	guint best_score = 0, free = 0;

	IBDR_EACH(const struct ibdr_beyond, beyond, empty) {
		const struct ibdr_port *port = beyond->port, *far_end = far->ports->pdata[0];

		if (ibdr_audit_claimant(audit, port) || (port->last_peer_guid && port->last_peer_guid != far->guid))
			continue;

		bool remembered =
			port->last_peer_guid || (far_end->lid && ibdr_route_exit(port->node, far_end->lid) == port);
		guint score = 4U * remembered + 2U * (beyond->live > 0) + (port->number == usual);

		if (!score && beyond->lost)
			continue;
		if (!free++ || score > best_score) {
			best = beyond;
			best_score = score;
		}
	}
	return best_score || free == 1 ? best : NULL;
}

static bool has_silent_port(const struct ibdr_node *node)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->number && !port->peer && !is_empty(port))
			return true;
	return false;
}

static void saw_siblings(const struct ibdr_audit *audit, struct ibdr_finding *finding,
			 const struct ibdr_departure *departure)
{
	ibdr_audit_saw(audit, finding, departure->node->ports->pdata[0],
		       "This pair has %u link%s, and %u like pairs have %u", departure->has,
		       ibdr_text_plural(departure->has), departure->witnesses, departure->usual);
}

static void report_missing(struct ibdr_audit *audit, GHashTable *empty, const struct ibdr_departure *departure)
{
	const struct ibdr_node *nodes[] = { departure->node, departure->neighbour };
	const guint8 usual[] = { departure->usual_port, departure->usual_neighbour_port };
	const struct ibdr_beyond *ends[2];
	const char *names[2];
	guint count = departure->usual - departure->has;
	bool routed = false;

	for (guint i = 0; i < 2; i++) {
		const GPtrArray *ports = g_hash_table_lookup(empty, nodes[i]);

		if (!ports)
			return;
		ends[i] = find_socket(audit, ports, nodes[!i], usual[i]);
		names[i] = ends[i] && count == 1 ? ibdr_audit_port(audit, ends[i]->port)
						 : ibdr_audit_node(audit, nodes[i]);
		routed |= ends[i] && ends[i]->live;
	}
	if (!routed && has_silent_port(nodes[0]) && has_silent_port(nodes[1]))
		return;

	struct ibdr_finding *finding =
		ibdr_audit_add(audit, routed ? &cut : &missing, "%s from %s to %s %s down",
			       count == 1 ? "The link" : ibdr_audit_text(audit, "%u links", count), names[0], names[1],
			       count == 1 ? "is" : "are");

	saw_siblings(audit, finding, departure);
	for (guint i = 0; i < 2; i++) {
		if (!ends[i])
			ibdr_finding_at_node(finding, nodes[i]);
		for (guint n = 0; ends[i] && n < count; n++) {
			saw_down(audit, finding, ends[i]);
			ends[i] = find_socket(audit, g_hash_table_lookup(empty, nodes[i]), nodes[!i], 0);
		}
	}
	finding->impact = count;
	if (!finding->next->len)
		ibdr_finding_next(finding, "iblinkinfo -G " IBDR_GUID_FORMAT "  # which ports are down",
				  nodes[0]->guid);
}

static bool shares_switch(const struct ibdr_departure *a, const struct ibdr_departure *b)
{
	return a->node == b->node || a->node == b->neighbour || a->neighbour == b->node || a->neighbour == b->neighbour;
}

/* Of parallel cables, one that is not yet Active has just been moved. */
static void point_at_extra(struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_departure *extra)
{
	g_autoptr(GPtrArray) settled = g_ptr_array_new();

	IBDR_EACH(struct ibdr_port, port, extra->node->ports) {
		if (!port->peer || port->peer->node != extra->neighbour)
			continue;
		if (!ibdr_port_is_waiting(port) || ibdr_audit_claimant(audit, port)) {
			g_ptr_array_add(settled, port);
			continue;
		}
		ibdr_finding_at_cable(finding, port);
		ibdr_audit_saw(audit, finding, port, "The link %s is not yet Active", ibdr_audit_link(audit, port));
		ibdr_audit_claim(audit, finding, port);
		finding->severity = IBDR_ERROR;
		audit->unsettled = true;
	}
	if (!finding->where->len)
		IBDR_EACH(const struct ibdr_port, port, settled)
			ibdr_finding_at_cable(finding, port);
}

/* A cable too many is misplaced if one of its switches lacks another, or if it joins two leaves. */
static void report_extra(struct ibdr_audit *audit, const struct ibdr_departure *extra, GPtrArray *shortfalls)
{
	const struct ibdr_departure *lacking = NULL;

	for (guint i = 0; i < shortfalls->len && !lacking; i++)
		if (shares_switch(extra, shortfalls->pdata[i]))
			lacking = g_ptr_array_remove_index(shortfalls, i);
	if (!lacking &&
	    (extra->usual || !ibdr_node_count_hosts(extra->node) || !ibdr_node_count_hosts(extra->neighbour)))
		return;

	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &misplaced, "A cable from %s to %s is out of place",
			       ibdr_audit_node(audit, extra->node), ibdr_audit_node(audit, extra->neighbour));

	saw_siblings(audit, finding, extra);
	if (lacking)
		ibdr_audit_saw(audit, finding, NULL, "%s and %s lack one", ibdr_audit_node(audit, lacking->node),
			       ibdr_audit_node(audit, lacking->neighbour));
	else
		finding->confidence = IBDR_POSSIBLE;
	point_at_extra(audit, finding, extra);
	ibdr_finding_next(finding, "iblinkinfo -G " IBDR_GUID_FORMAT "  # compare with the cabling plan",
			  extra->node->guid);
}

static void check_siblings(struct ibdr_audit *audit, const GPtrArray *empty_ports)
{
	g_autoptr(GArray) departures = ibdr_siblings_compare(audit->fabric);
	g_autoptr(GPtrArray) shortfalls = g_ptr_array_new();
	g_autoptr(GPtrArray) extras = g_ptr_array_new();
	g_autoptr(GHashTable) empty = ibdr_grouping_new(NULL, NULL);

	IBDR_EACH_ELEMENT(struct ibdr_departure, departure, departures)
		g_ptr_array_add(departure->has < departure->usual ? shortfalls : extras, departure);
	IBDR_EACH(const struct ibdr_beyond, beyond, empty_ports)
		ibdr_grouping_add(empty, beyond->port->node, beyond);
	IBDR_EACH(const struct ibdr_departure, extra, extras)
		report_extra(audit, extra, shortfalls);
	IBDR_EACH(const struct ibdr_departure, shortfall, shortfalls)
		report_missing(audit, empty, shortfall);
}

static void report_vanished(struct ibdr_audit *audit, const GPtrArray *group)
{
	const struct ibdr_beyond *first = group->pdata[0];
	const struct ibdr_port *named = ibdr_beyond_named(group);
	const char *who = named ? named->last_peer_name
				: ibdr_audit_text(audit, "The %s that was on %s", group->len > 1 ? "switch" : "device",
						  ibdr_audit_port(audit, first->port));
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, group->len > 2 ? &switch_vanished : &vanished, "%s has lost %s", who,
			       group->len > 1 ? ibdr_audit_text(audit, "all %u links", group->len) : "its link");

	if (named)
		ibdr_finding_at(finding, named->last_peer_name, named->last_peer_guid, NULL, IBDR_NO_PORT);
	IBDR_EACH(const struct ibdr_beyond, beyond, group)
		saw_down(audit, finding, beyond);
	finding->impact = ibdr_beyond_lost(audit, group);
	if (!named)
		ibdr_finding_next(finding, "saquery NR %u  # the name that the subnet manager knew", first->lost_lid);
}

/* Any large cluster has hosts that are off. The SM knows of these, so its tables are not out of date. */
static bool is_switched_off(const GPtrArray *group)
{
	const struct ibdr_beyond *first = group->pdata[0];

	return group->len == 1 && first->port->node->swept && !first->port->last_peer_guid;
}

static void note_switched_off(struct ibdr_audit *audit, const struct ibdr_beyond *beyond)
{
	saw_down(audit,
		 ibdr_audit_add(audit, &switched_off, "The device that was on %s is off or unplugged",
				ibdr_audit_port(audit, beyond->port)),
		 beyond);
}

static bool may_have_joined(const struct ibdr_port *a, const struct ibdr_port *b, bool only_two)
{
	if (a->node == b->node)
		return false;
	if (a->last_peer_guid && b->last_peer_guid)
		return a->last_peer_guid == b->node->guid && b->last_peer_guid == a->node->guid;
	return only_two || ibdr_route_exit(a->node, ibdr_port_endpoint(b)->lid) == a ||
	       ibdr_route_exit(b->node, ibdr_port_endpoint(a)->lid) == b;
}

static void report_cut(struct ibdr_audit *audit, const struct ibdr_beyond *end, const GPtrArray *in_use)
{
	const struct ibdr_beyond *other = NULL;

	IBDR_EACH(const struct ibdr_beyond, candidate, in_use)
		if (!other && !ibdr_audit_claimant(audit, candidate->port) &&
		    may_have_joined(end->port, candidate->port, in_use->len == 2))
			other = candidate;
	/* One entry that names an empty port is a wrong entry, and the route check says so. */
	if (!other && end->live + end->lost == 1 && !end->port->last_peer_guid)
		return;

	/* An adapter that is still seen through its other port. */
	const struct ibdr_node *far = other ? NULL : ibdr_fabric_find_node(audit->fabric, end->port->last_peer_guid);
	const char *to = other ? ibdr_audit_port(audit, other->port) : far ? ibdr_audit_node(audit, far) : NULL;
	const char *link = ibdr_audit_link_to(audit, end->port, to);
	struct ibdr_finding *finding = ibdr_audit_add(audit, &cut, "The link %s is down", link);

	saw_down(audit, finding, end);
	if (other)
		saw_down(audit, finding, other);
	if (far)
		ibdr_finding_at_node(finding, far);
}

static bool leads_to_nothing_seen(const struct ibdr_audit *audit, const GPtrArray *group)
{
	const struct ibdr_beyond *first = group->pdata[0];

	if (first->port->last_peer_guid)
		return !ibdr_fabric_find_node(audit->fabric, first->port->last_peer_guid);
	return first->lost && (!first->live || group->len > 2);
}

/* The tables remember the links that there were at the last sweep. */
static void check_routed_ports(struct ibdr_audit *audit, const GPtrArray *empty_ports)
{
	g_autoptr(GPtrArray) routed = g_ptr_array_new();
	g_autoptr(GPtrArray) in_use = g_ptr_array_new();

	IBDR_EACH(struct ibdr_beyond, beyond, empty_ports)
		if ((beyond->live || beyond->lost) && !ibdr_audit_claimant(audit, beyond->port))
			g_ptr_array_add(routed, beyond);

	g_autoptr(GPtrArray) groups = ibdr_beyond_group(audit, routed);

	IBDR_EACH(const GPtrArray, group, groups) {
		if (leads_to_nothing_seen(audit, group) && is_switched_off(group))
			note_switched_off(audit, group->pdata[0]);
		else if (leads_to_nothing_seen(audit, group))
			report_vanished(audit, group);
		else
			IBDR_EACH(struct ibdr_beyond, beyond, group)
				g_ptr_array_add(in_use, beyond);
	}
	IBDR_EACH(const struct ibdr_beyond, beyond, in_use)
		if (!ibdr_audit_claimant(audit, beyond->port))
			report_cut(audit, beyond, in_use);
}

static void check_training(struct ibdr_audit *audit, const GPtrArray *empty_ports)
{
	IBDR_EACH(const struct ibdr_beyond, beyond, empty_ports) {
		const struct ibdr_port *port = beyond->port;

		if ((port->phys == IBDR_PHYS_TRAINING || port->phys == IBDR_PHYS_RECOVERY) &&
		    !ibdr_audit_claimant(audit, port))
			saw_down(audit,
				 ibdr_audit_add(audit, &not_training, "%s sees a partner, and has no link",
						ibdr_audit_port(audit, port)),
				 beyond);
	}
}

static void check_loops(struct ibdr_audit *audit)
{
	IBDR_EACH(const struct ibdr_port, port, audit->cables) {
		if (!ibdr_port_joins_switches(port) || port->peer->node != port->node ||
		    ibdr_audit_claimant(audit, port))
			continue;

		struct ibdr_finding *finding = ibdr_audit_add(audit, &looped, "A cable joins %s to itself",
							      ibdr_audit_node(audit, port->node));

		ibdr_finding_at_cable(finding, port);
		ibdr_audit_claim(audit, finding, port);
		ibdr_audit_saw(audit, finding, port, "Port %u leads to port %u", port->number, port->peer->number);
		ibdr_finding_next(finding, "iblinkinfo -G " IBDR_GUID_FORMAT, port->node->guid);
	}
}

static void check_own_link(struct ibdr_audit *audit)
{
	const struct ibdr_port *port = audit->local;

	if (!port || !port->number || port->state > IBDR_STATE_DOWN || port->peer_silent || audit->cables->len)
		return;

	struct ibdr_finding *finding = ibdr_audit_add(
		audit, &unplugged, "%s, from which the scan was made, has no link", ibdr_audit_port(audit, port));

	ibdr_finding_at_port(finding, port);
	if (port->state) {
		ibdr_audit_saw(audit, finding, port, "It is Down and %s", ibdr_phys_name(port->phys));
	} else {
		finding->confidence = IBDR_LIKELY;
		ibdr_audit_saw(audit, finding, port, "Discovery found nothing but this adapter");
		ibdr_finding_next(finding, "ibstat  # if another port is LinkUp, choose it with -C and -P");
	}
	ibdr_finding_next(finding, "ibdoctor fabric  # on another host: shows whether its switch is there");
}

/* Ports without a link are normal among others. An excerpt of nothing else is a question about them. */
static void check_lone_ports(struct ibdr_audit *audit)
{
	static const struct ibdr_fault_kind unlinked = {
		"link-down",
		IBDR_WARNING,
		IBDR_POSSIBLE,
		.many = "ports have no link",
		.why = "That is normal only if no cable is meant to be there.",
	};

	if (audit->cables->len || audit->fabric->nodes->len > 1)
		return;
	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (port->state > IBDR_STATE_DOWN || (port->number && ibdr_audit_claimant(audit, port)))
			return;
	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		if (!port->number || port->state != IBDR_STATE_DOWN)
			continue;

		struct ibdr_finding *finding =
			ibdr_audit_add(audit, &unlinked, "%s has no link", ibdr_audit_port(audit, port));

		ibdr_finding_at_port(finding, port);
		ibdr_audit_saw(audit, finding, port, "%s is Down", ibdr_audit_port(audit, port));
	}
}

void ibdr_check_cabling(struct ibdr_audit *audit)
{
	/* In an excerpt, a port with no link may only have been left out. */
	g_autoptr(GPtrArray) empty_ports = ibdr_beyond_list(audit, audit->fabric->partial ? is_known_down : is_empty);

	check_loops(audit);
	if (!audit->fabric->partial) {
		check_own_link(audit);
		check_siblings(audit, empty_ports);
	}
	check_routed_ports(audit, empty_ports);
	check_training(audit, empty_ports);
	if (audit->fabric->partial)
		check_lone_ports(audit);
}
