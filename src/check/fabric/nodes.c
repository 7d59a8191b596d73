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

static bool is_silent(const struct ibdr_port *port)
{
	return port->peer_silent && !port->peer;
}

static const char *path_through(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const GByteArray *path = port->node->path;
	g_autoptr(GString) text = g_string_new("0");

	for (guint i = 0; path && i < path->len; i++)
		if (path->data[i])
			g_string_append_printf(text, ",%u", path->data[i]);
	return ibdr_audit_text(audit, "%s,%u", text->str, port->number);
}

static void report_silent(struct ibdr_audit *audit, const GPtrArray *group)
{
	const struct ibdr_beyond *first = group->pdata[0];
	const struct ibdr_port *named = ibdr_beyond_named(group);
	guint lost = ibdr_beyond_lost(audit, group);
	const char *who = named ? named->last_peer_name
				: ibdr_audit_text(audit, "The %s behind %s", group->len > 1 ? "switch" : "device",
						  ibdr_audit_port(audit, first->port));
	struct ibdr_finding *finding = ibdr_audit_add(audit, &silent, "%s has link, and does not answer", who);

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
		ibdr_finding_next(finding, "smpquery -D nodeinfo %s", path_through(audit, first->port));
	if (!named && first->lost)
		ibdr_finding_next(finding, "saquery NR %u  # the name that the subnet manager knew", first->lost_lid);
	audit->unsettled = true;
}

void ibdr_check_silent_nodes(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) list = ibdr_beyond_list(audit, is_silent);
	g_autoptr(GPtrArray) groups = ibdr_beyond_group(audit, list);

	IBDR_EACH(const GPtrArray, group, groups)
		report_silent(audit, group);
}

static bool blames_delivery(const struct ibdr_finding *finding)
{
	return finding && ibdr_text_is_one_of(finding->cause, "link-errors|node-unresponsive|duplicate-address");
}

/* The scan's way to a node: the port by which it entered, and whether packets were already being lost before it. */
struct approach {
	const struct ibdr_port *entry;
	bool lossy_before;
};

static struct approach approach_to(const struct ibdr_audit *audit, const struct ibdr_node *node)
{
	struct approach approach = { audit->local };

	for (guint i = 0; node->path && i < node->path->len && approach.entry; i++) {
		if (!node->path->data[i])
			continue;

		const struct ibdr_port *exit = ibdr_node_find_port(approach.entry->node, node->path->data[i]);

		approach.lossy_before |= approach.entry->node->lost > 0;
		approach.entry = exit ? exit->peer : NULL;
	}
	return approach;
}

static void check_losses(struct ibdr_audit *audit, const struct ibdr_node *node)
{
	struct approach approach = approach_to(audit, node);

	if (!approach.entry || approach.lossy_before)
		return;

	struct ibdr_finding *finding = ibdr_audit_claimant(audit, approach.entry);

	if (blames_delivery(finding)) {
		finding->confidence = IBDR_CONFIRMED;
	} else if (node->incomplete || !node->description) {
		finding = ibdr_audit_add(audit, &half_silent, "%s answers only some queries",
					 ibdr_audit_node(audit, node));
		ibdr_finding_at_node(finding, node);
	} else {
		finding = ibdr_audit_add(audit, &lossy, "The link %s loses packets",
					 ibdr_audit_link(audit, approach.entry));
		ibdr_finding_at_cable(finding, approach.entry);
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
		if (node->lost >= LEAST_LOST && !ibdr_node_is_aggregator(node) &&
		    (node->incomplete || (guint64)node->lost * LEAST_LOST_SHARE >= node->asked))
			check_losses(audit, node);
	check_counter_agents(audit);
}
