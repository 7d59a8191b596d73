#include "check/counters.h"
#include "check/fabric/beyond.h"

#define LEAST_LOST 3
#define LEAST_LOST_SHARE 5 /* one in so many */

static const struct ibdr_fault_kind silent = {
	"node-unresponsive",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "devices have link, and do not answer",
	.why = "Its firmware or host has hung, it is starting, or it is locked with a management key. Nothing behind "
	       "it could be checked.",
};

/* Once the subnet manager has swept, nothing says which silent ports lead to one device. */
static const struct ibdr_fault_kind silent_forgotten = {
	"node-unresponsive",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "links are up, and what they lead to does not answer",
	.why = "A device has hung, is starting, or is locked with a management key. Ports that are silent together "
	       "usually lead to one switch, or to one host.",
	.terse = true,
	.always_fold = true,
};

static const struct ibdr_fault_kind half_silent = {
	"node-unresponsive",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "devices leave some management queries unanswered",
	.why = "Its management agent has partly hung or is overloaded, or its cable drops packets.",
};

static const struct ibdr_fault_kind lossy = {
	"link-errors",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "links lose packets",
	.why = "Queries through it were lost at random and answered when repeated, while nodes before it lost none.",
};

static const struct ibdr_fault_kind blocked = {
	"link-errors",
	IBDR_ERROR,
	IBDR_LIKELY,
	.many = "links are up, and pass no queries",
	.why = "A cable that loses nearly every packet makes the device behind it look dead.",
};

static bool is_silent(const struct ibdr_port *port)
{
	return port->peer_silent && !port->peer;
}

static bool blames_delivery(const struct ibdr_finding *finding)
{
	return finding && ibdr_text_is_one_of(finding->cause, "link-errors|node-unresponsive|duplicate-address");
}

/* The scan's way to a node: the port by which it entered, and whether packets were already being lost before it. */
struct approach {
	const struct ibdr_port *entry;
	bool doubtful; /* a packet was lost, or a cable has errors */
	bool lossy;    /* many were lost */
};

static bool loses_packets(const struct ibdr_node *node)
{
	return node->lost >= LEAST_LOST && (guint64)node->lost * LEAST_LOST_SHARE >= node->asked;
}

static struct approach approach_to(const struct ibdr_audit *audit, const struct ibdr_node *node)
{
	struct approach approach = { audit->local };

	for (guint i = 0; node->path && i < node->path->len && approach.entry; i++) {
		if (!node->path->data[i])
			continue;

		const struct ibdr_port *exit = ibdr_node_find_port(approach.entry->node, node->path->data[i]);

		approach.doubtful |= approach.entry->node->lost > 0 ||
				     (i && blames_delivery(ibdr_audit_claimant(audit, approach.entry)));
		approach.lossy |= loses_packets(approach.entry->node);
		approach.entry = exit ? exit->peer : NULL;
	}
	return approach;
}

/* Silence accuses a node only if some way to it was good, and no other fault explains it. */
static bool is_accused(struct ibdr_audit *audit, const GPtrArray *group)
{
	IBDR_EACH(const struct ibdr_beyond, beyond, group) {
		const struct ibdr_port *port = beyond->port;

		if (ibdr_audit_claimant(audit, port))
			return false;
		if (!loses_packets(port->node) && !approach_to(audit, port->node).lossy)
			return true;
	}
	ibdr_gaps_add(audit->report->unchecked, "nodes",
		      "some did not answer, but packets are lost on the way to them");
	audit->unsettled = true;
	return false;
}

static void report_silent(struct ibdr_audit *audit, const GPtrArray *group)
{
	const struct ibdr_beyond *first = group->pdata[0];
	const struct ibdr_port *named = ibdr_beyond_named(group);
	guint lost = ibdr_beyond_lost(audit, group);
	const char *who = named ? named->last_peer_name
				: ibdr_audit_text(audit, "The %s behind %s", group->len > 1 ? "switch" : "device",
						  ibdr_audit_port(audit, first->port));
	struct ibdr_finding *finding = ibdr_audit_add(audit, named || lost ? &silent : &silent_forgotten,
						      "%s has link, and does not answer", who);

	if (named)
		ibdr_finding_at(finding, named->last_peer_name, named->last_peer_guid, NULL, IBDR_NO_PORT);
	if (lost > 1)
		ibdr_audit_saw(audit, finding, NULL, "%u LIDs that are routed that way were not found", lost);
	IBDR_EACH(const struct ibdr_beyond, beyond, group) {
		if (!named)
			ibdr_finding_at_port(finding, beyond->port);
		ibdr_audit_saw(audit, finding, beyond->port, "%s is LinkUp, and queries through it time out",
			       ibdr_audit_port(audit, beyond->port));
		ibdr_audit_claim(audit, finding, beyond->port);
	}
	finding->impact = MAX(lost, group->len);
	if (group->len > 1)
		finding->ruled_out = g_strdup_printf("a cable: it is silent on all %u links.", group->len);
	if (first->port->node->path || first->port == audit->local)
		ibdr_finding_next(finding, "smpquery -D nodeinfo %s,%u", ibdr_audit_path(audit, first->port->node),
				  first->port->number);
	else /* a dump, in which a device that shares another's GUID looks the same */
		finding->confidence = IBDR_LIKELY;
	if (!named && first->lost)
		ibdr_finding_next(finding, "saquery NR %u  # the name that the subnet manager knew", first->lost_lid);
	audit->unsettled = true;
}

static bool counts_corruption(enum ibdr_counter counter)
{
	return ibdr_counter_trouble(counter) == IBDR_TROUBLE_CABLE && counter != IBDR_LINK_DOWNED;
}

static bool has_rising_errors(const struct ibdr_port *port)
{
	struct ibdr_readings readings = ibdr_port_readings(port);

	for (enum ibdr_counter counter = 0; port->counters && counter < IBDR_COUNTER_COUNT; counter++)
		if (counts_corruption(counter) && ibdr_counter_weigh(&readings, counter) >= IBDR_WEIGHT_RISING)
			return true;
	return false;
}

/* The one silent port that can be the far end, on a switch that the scan reached by its other links. */
static const struct ibdr_port *silent_far_end(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const struct ibdr_node *node =
		port->last_peer_guid ? ibdr_fabric_find_node(audit->fabric, port->last_peer_guid) : NULL;
	const struct ibdr_port *found = NULL;

	if (!node || node == port->node || node->kind != IBDR_SWITCH)
		return NULL;
	IBDR_EACH(const struct ibdr_port, far, node->ports) {
		if (!is_silent(far) || (far->last_peer_guid && far->last_peer_guid != port->node->guid))
			continue;
		if (found)
			return NULL;
		found = far;
	}
	return found;
}

static void blame_cable(struct ibdr_audit *audit, const struct ibdr_port *port, const struct ibdr_port *far)
{
	if (ibdr_audit_claimant(audit, port) || (far && ibdr_audit_claimant(audit, far)))
		return;

	const char *link = ibdr_audit_link_to(audit, port, far ? ibdr_audit_port(audit, far) : NULL);
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &blocked, "The link %s is up, and passes no queries", link);

	ibdr_finding_at_port(finding, port);
	ibdr_audit_claim(audit, finding, port);
	ibdr_audit_saw(audit, finding, port, "%s is LinkUp, and queries through it time out",
		       ibdr_audit_port(audit, port));
	if (far) {
		ibdr_finding_at_port(finding, far);
		ibdr_audit_claim(audit, finding, far);
		ibdr_audit_saw(audit, finding, far, "%s answers through its other links",
			       ibdr_audit_node(audit, far->node));
	}
	audit->unsettled = true;
}

static void check_silent_cables(struct ibdr_audit *audit, const GPtrArray *list, const GPtrArray *groups)
{
	IBDR_EACH(const struct ibdr_beyond, beyond, list) {
		const struct ibdr_port *far = silent_far_end(audit, beyond->port);

		if (far)
			blame_cable(audit, beyond->port, far);
	}
	IBDR_EACH(const GPtrArray, group, groups) {
		const struct ibdr_beyond *only = group->len == 1 ? group->pdata[0] : NULL;

		if (only && has_rising_errors(only->port))
			blame_cable(audit, only->port, NULL);
	}
}

void ibdr_check_silent_nodes(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) list = ibdr_beyond_list(audit, is_silent);
	g_autoptr(GPtrArray) groups = ibdr_beyond_group(audit, list);

	check_silent_cables(audit, list, groups);
	IBDR_EACH(const GPtrArray, group, groups)
		if (is_accused(audit, group))
			report_silent(audit, group);
}

static bool has_counted_errors(const struct ibdr_port *port)
{
	for (enum ibdr_counter counter = 0; port->counters && counter < IBDR_COUNTER_COUNT; counter++)
		if (counts_corruption(counter) && port->counters->value[counter])
			return true;
	return false;
}

/* A cable counts what it corrupts. Where a node stays silent on one subject, the node is at fault. */
static bool may_be_cable(const struct ibdr_node *node, const struct ibdr_port *entry)
{
	if (!entry->peer)
		return false;
	if (has_counted_errors(entry) || has_counted_errors(entry->peer))
		return true;
	if (entry->counters && entry->peer->counters)
		return false;
	return !node->incomplete && node->description && (node->kind != IBDR_SWITCH || node->switch_info);
}

/* The scan tries other links after a loss, so the losses may be those of another than its first way in. */
static struct ibdr_finding *known_cause(const struct ibdr_audit *audit, const struct ibdr_port *entry)
{
	struct ibdr_finding *finding = ibdr_audit_claimant(audit, entry);

	if (blames_delivery(finding))
		return finding;
	IBDR_EACH(const struct ibdr_port, port, entry->node->ports) {
		finding = ibdr_audit_claimant(audit, port);
		if (finding && ibdr_text_equal(finding->cause, "link-errors"))
			return finding;
	}
	return NULL;
}

static void check_losses(struct ibdr_audit *audit, const struct ibdr_node *node)
{
	struct approach approach = approach_to(audit, node);

	if (!approach.entry || approach.doubtful)
		return;

	struct ibdr_finding *finding = known_cause(audit, approach.entry);

	if (finding) {
		finding->confidence = IBDR_CONFIRMED;
	} else if (may_be_cable(node, approach.entry)) {
		finding = ibdr_audit_add(audit, &lossy, "The link %s loses packets",
					 ibdr_audit_link(audit, approach.entry));
		ibdr_finding_at_cable(finding, approach.entry);
	} else {
		finding = ibdr_audit_add(audit, &half_silent, "%s answers only some queries",
					 ibdr_audit_node(audit, node));
		ibdr_finding_at_node(finding, node);
	}
	ibdr_audit_saw(audit, finding, NULL, "%u of %u packets sent to %s were lost", node->lost, node->asked,
		       ibdr_audit_node(audit, node));
	ibdr_audit_claim(audit, finding, approach.entry);
	ibdr_audit_claim(audit, finding, node->ports->pdata[0]);
}

static bool is_clear(const struct ibdr_audit *audit, const struct ibdr_port *from, const struct ibdr_port *to)
{
	struct ibdr_route route;

	ibdr_route_trace(&route, from, to->lid);
	for (guint i = 0; i < route.hops; i++)
		if (blames_delivery(ibdr_audit_claimant(audit, route.exits[i])))
			return false;
	return route.end == IBDR_ROUTE_DELIVERED && route.last == to->node;
}

/* Counters are asked for by LID, so their silence accuses a node only if the routes there and back are good. */
static bool should_answer(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const struct ibdr_port *end = ibdr_port_endpoint(port);

	return audit->local && ibdr_port_has_lid(end) && !ibdr_audit_claimant(audit, port->node->ports->pdata[0]) &&
	       is_clear(audit, audit->local, end) && is_clear(audit, end, audit->local);
}

static void check_counter_agents(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) mute = g_ptr_array_new();
	guint answering = 0;

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		const struct ibdr_port *unanswered = NULL;
		bool answered = false;

		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			answered |= port->counters != NULL;
			unanswered = port->counters_silent ? port : unanswered;
		}
		answering += answered;
		if (unanswered && !answered && !ibdr_node_is_aggregator(node))
			g_ptr_array_add(mute, (void *)unanswered);
	}
	/* If many are silent, a key or a partition keeps us out. */
	if (mute->len * LEAST_LOST_SHARE > answering)
		return;
	IBDR_EACH(const struct ibdr_port, port, mute) {
		if (!should_answer(audit, port))
			continue;

		struct ibdr_finding *finding = ibdr_audit_add(
			audit, &half_silent, "%s does not answer for its counters", ibdr_audit_node(audit, port->node));

		ibdr_finding_at_node(finding, port->node);
		ibdr_audit_saw(audit, finding, port, "The routes to it and back are good, and %u other nodes answered",
			       answering);
		ibdr_finding_next(finding, "perfquery %u %u", ibdr_port_endpoint(port)->lid, port->number);
	}
}

void ibdr_check_failing_nodes(struct ibdr_audit *audit)
{
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		if (!ibdr_node_is_aggregator(node) &&
		    (loses_packets(node) || (node->incomplete && node->lost >= LEAST_LOST)))
			check_losses(audit, node);
	check_counter_agents(audit);
}
