/* Hosts that are no longer on the switch port to which the tables deliver. */
#include "check/fabric/audit.h"
#include "model/route.h"

static const struct ibdr_fault_kind moved = {
	"miscabling",
	IBDR_ERROR,
	IBDR_LIKELY,
	.many = "hosts have been moved to other switch ports",
	.why = "Traffic goes to the old port until the subnet manager sweeps.",
	.fix = "Put the cable back or, if the move was meant, make the subnet manager sweep (send it SIGHUP).",
	.always_fold = true,
};

/* Where the tables deliver a LID, whether or not the last link works; NULL if they do not agree on an end. */
static const struct ibdr_port *routed_home(const struct ibdr_port *host)
{
	struct ibdr_route route;

	ibdr_route_trace(&route, host->peer, host->lid);

	const struct ibdr_port *exit =
		route.hops && route.end != IBDR_ROUTE_NO_ENTRY ? route.exits[route.hops - 1] : NULL;

	if (!exit || ibdr_port_joins_switches(exit) || route.end == IBDR_ROUTE_UNKNOWN)
		return NULL;
	if (exit->peer)
		return exit;

	/* An empty port that other LIDs use was a link between switches. */
	for (guint lid = 1; lid < exit->node->lft->len; lid++)
		if (exit->node->lft->data[lid] == exit->number && !ibdr_port_owns_lid(host, lid))
			return NULL;
	return exit;
}

void ibdr_check_moved_hosts(struct ibdr_audit *audit)
{
	IBDR_EACH(const struct ibdr_port, host, audit->ports) {
		if (!host->peer || host->peer->node->kind != IBDR_SWITCH || !ibdr_port_is_waiting(host) ||
		    !ibdr_port_has_lid(host) || ibdr_audit_claimant(audit, host))
			continue;

		const struct ibdr_port *home = routed_home(host);

		/* If the port there has the LID too, ours is merely left over. */
		if (!home || home == host->peer || (home->peer && ibdr_port_owns_lid(home->peer, host->lid)))
			continue;

		struct ibdr_finding *finding = ibdr_audit_add(
			audit, &moved, "%s has been moved from %s to %s", ibdr_audit_node(audit, host->node),
			ibdr_audit_port(audit, home), ibdr_audit_port(audit, host->peer));

		ibdr_finding_at_cable(finding, host);
		ibdr_audit_saw(audit, finding, host,
			       "Its link is not yet Active, and the routes to its LID, %u, end at the old port",
			       host->lid);
		ibdr_finding_next(finding, "ibtracert %u %u  # ends at the old port",
				  ibdr_port_endpoint(host->peer)->lid, host->lid);
		ibdr_audit_claim(audit, finding, host);
		if (!home->peer)
			ibdr_audit_claim(audit, finding, home);
		audit->unsettled = true;
	}
}
