#include "check/fabric/audit.h"

#define LEAST_PORTS_FOR_A_MAJORITY 3

static const struct ibdr_fault_kind never_started = {
	"sm-missing",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.why = "Links come up by themselves, but carry no data until a subnet manager gives out LIDs and routes.",
};

static const struct ibdr_fault_kind unseen = {
	"sm-missing",
	IBDR_ERROR,
	IBDR_LIKELY,
	.why = "No port in this part of the fabric has a LID, so nothing shows that a subnet manager runs.",
};

static const struct ibdr_fault_kind gone = {
	"sm-missing",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.why = "Traffic still follows the old routes, but new connections and IPoIB lookups fail, and no link that "
	       "comes up is configured.",
};

static const struct ibdr_fault_kind lost_standby = {
	"sm-missing",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "ports claim to run a subnet manager, and do not answer",
	.why = "If the master fails, this one cannot take over.",
	.fix = "Restart the subnet manager there, or stop the program that holds the port's issm device open.",
};

static const struct ibdr_fault_kind several_masters = {
	"sm-conflict",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.why = "Each master undoes the other's LIDs, routes and multicast groups. They do not yield if their SM keys "
	       "differ, or if one is set to ignore the others.",
};

static const struct ibdr_fault_kind wrong_manager = {
	"sm-conflict",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "ports look for the subnet manager at the wrong LID",
	.why = "Path queries and multicast joins go to that LID, and are lost. Another subnet manager or a tool has "
	       "set it.",
	.fix = "Make the master sweep (send it SIGHUP). If the wrong LID returns, find and stop what sets it.",
	.always_fold = true,
};

static const struct ibdr_fault_kind left_waiting = {
	"sm-config",
	IBDR_ERROR,
	IBDR_LIKELY,
	.why = "The cable is good, but the link carries no data until the subnet manager makes it Active. That takes "
	       "seconds, unless it is not sweeping, is refused by the port, or does not support it.",
	.fix = "Make the subnet manager sweep (send it SIGHUP). If that does not help, its log says why it leaves the "
	       "port alone.",
};

/* What the ports say of the subnet manager. */
struct census {
	guint working, waiting; /* cables */
	guint voters, votes;    /* ports that name an SM, and those that name `sm_lid` */
	guint16 sm_lid;
	bool hidden; /* a part of the fabric was not seen */
};

static bool names_manager(const struct ibdr_port *port)
{
	return port->sm_lid && ibdr_port_has_lid(port) &&
	       (!port->number || (port->state == IBDR_STATE_ACTIVE && !ibdr_port_is_waiting(port)));
}

/* Some dumps show no states. There, two switches with no LID have not met a subnet manager. */
static bool is_unconfigured(const struct ibdr_port *cable)
{
	return ibdr_port_is_waiting(cable) || (!cable->state && ibdr_port_endpoint(cable)->lid == IBDR_NO_LID &&
					       ibdr_port_endpoint(cable->peer)->lid == IBDR_NO_LID);
}

static struct census take_census(const struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) votes = g_hash_table_new(NULL, NULL);
	struct census census = { .hidden = audit->fabric->partial };

	IBDR_EACH(const struct ibdr_port, cable, audit->cables)
		*(is_unconfigured(cable) ? &census.waiting : &census.working) += 1;
	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		census.hidden |= port->peer_silent || port->node->incomplete;
		if (!names_manager(port))
			continue;
		census.voters++;

		guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, GUINT_TO_POINTER(port->sm_lid))) + 1;

		g_hash_table_insert(votes, GUINT_TO_POINTER(port->sm_lid), GUINT_TO_POINTER(count));
		if (count > census.votes) {
			census.votes = count;
			census.sm_lid = port->sm_lid;
		}
	}
	return census;
}

static const struct ibdr_port *port_of(const struct ibdr_audit *audit, const struct ibdr_sm *sm)
{
	const struct ibdr_port *port = ibdr_fabric_find_port(audit->fabric, sm->guid);

	return port ? port : ibdr_audit_owner(audit, sm->lid);
}

static const char *name_of(const struct ibdr_audit *audit, const struct ibdr_sm *sm)
{
	const struct ibdr_port *port = port_of(audit, sm);

	return port ? ibdr_audit_node(audit, port->node) : ibdr_audit_text(audit, "LID %u", sm->lid);
}

static void point_at(const struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_sm *sm)
{
	static const char *const states[] = { "claims to run a subnet manager, and does not answer SMInfo",
					      "is not active", "is still discovering", "is on standby", "is master" };
	const struct ibdr_port *port = port_of(audit, sm);
	const char *priority = sm->state ? ibdr_audit_text(audit, ", with priority %u", sm->priority) : "";

	if (port)
		ibdr_finding_at_port(finding, port);
	else
		ibdr_finding_at(finding, NULL, sm->guid, NULL, IBDR_NO_PORT);
	ibdr_audit_saw(audit, finding, port, "%s (LID %u) %s%s", name_of(audit, sm), sm->lid, states[sm->state],
		       priority);
}

/* Links in Init are what a missing master looks like. */
static void absorb_waiting(struct ibdr_audit *audit, struct ibdr_finding *finding, const struct census *census)
{
	finding->impact = audit->ports->len;
	if (census->waiting)
		ibdr_audit_saw(audit, finding, NULL, "%u of %u links are up, and wait to be configured",
			       census->waiting, census->waiting + census->working);
	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (port->number && ibdr_port_is_waiting(port))
			ibdr_audit_claim(audit, finding, port);
}

static void report_never_started(struct ibdr_audit *audit, const struct census *census)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &never_started, "No subnet manager is running this fabric");

	if (audit->fabric->sms_known)
		ibdr_audit_saw(audit, finding, NULL, "No port claims to run a subnet manager");
	else
		finding->confidence = IBDR_LIKELY;
	absorb_waiting(audit, finding, census);
}

static void report_stopped(struct ibdr_audit *audit, const struct census *census, const struct ibdr_port *last)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &gone, "The subnet manager %s has stopped, and no other has taken over",
			       last ? ibdr_audit_text(audit, "on %s", ibdr_audit_node(audit, last->node))
				    : ibdr_audit_text(audit, "at LID %u", census->sm_lid));

	if (last)
		ibdr_finding_at_port(finding, last);
	ibdr_audit_saw(audit, finding, last, "%u port%s still look%s for it at LID %u, where %s", census->votes,
		       ibdr_text_plural(census->votes), census->votes == 1 ? "s" : "", census->sm_lid,
		       last ? "no subnet manager runs" : "no port is");
	IBDR_EACH(const struct ibdr_sm, sm, audit->fabric->sms)
		point_at(audit, finding, sm);
	absorb_waiting(audit, finding, census);
}

static void report_not_master(struct ibdr_audit *audit, const struct census *census, const struct ibdr_sm *sm)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &gone, "The subnet manager on %s %s", name_of(audit, sm),
			       sm->state == IBDR_SM_SILENT ? "has hung" : "has not become master");

	finding->confidence = IBDR_LIKELY;
	point_at(audit, finding, sm);
	absorb_waiting(audit, finding, census);
}

static void check_without_master(struct ibdr_audit *audit, const struct census *census)
{
	const struct ibdr_port *last = ibdr_audit_owner(audit, census->sm_lid);
	const struct ibdr_sm *expected = NULL;

	IBDR_EACH(const struct ibdr_sm, sm, audit->fabric->sms)
		if (!census->sm_lid || sm->lid == census->sm_lid)
			expected = sm;

	/* Silence proves nothing of a manager that we may simply have failed to reach. */
	bool reached = last && !last->node->incomplete && (expected || last->cap_mask);

	if (census->hidden && !reached && (census->sm_lid || audit->fabric->partial))
		ibdr_gaps_add(audit->report->unchecked, "subnet manager",
			      "it may be in the part of the fabric that was not seen");
	else if (expected)
		report_not_master(audit, census, expected);
	else if (census->sm_lid)
		report_stopped(audit, census, last);
	else
		report_never_started(audit, census);
}

static void report_masters(struct ibdr_audit *audit, const GPtrArray *masters)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &several_masters, "%u subnet managers are master at once: on %s%s%s%s",
			       masters->len, name_of(audit, masters->pdata[0]), masters->len > 2 ? ", " : " and ",
			       name_of(audit, masters->pdata[1]), masters->len > 2 ? " and others" : "");

	IBDR_EACH(const struct ibdr_sm, sm, masters)
		point_at(audit, finding, sm);
	finding->impact = audit->ports->len;
	audit->unsettled = true;
}

static void check_agreement(struct ibdr_audit *audit, guint sm_lid, const char *master)
{
	const struct ibdr_port *home = ibdr_audit_owner(audit, sm_lid);

	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		if (!names_manager(port) || port->sm_lid == sm_lid || (home && ibdr_port_owns_lid(home, port->sm_lid)))
			continue;

		struct ibdr_finding *finding =
			ibdr_audit_add(audit, &wrong_manager, "%s looks for the subnet manager at LID %u",
				       ibdr_audit_port(audit, port), port->sm_lid);

		ibdr_finding_at_port(finding, port);
		ibdr_audit_saw(audit, finding, port, "%s LID %u", master, sm_lid);
		ibdr_finding_next(finding, "smpquery portinfo %s | grep SMLid", ibdr_audit_address(audit, port));
	}
}

static void check_with_master(struct ibdr_audit *audit, const struct ibdr_sm *master)
{
	const struct ibdr_port *home = port_of(audit, master);
	const struct ibdr_finding *claimant = home ? ibdr_audit_claimant(audit, home) : NULL;

	if (master->lid && master->lid != IBDR_NO_LID &&
	    !(claimant && ibdr_text_equal(claimant->cause, "duplicate-address")))
		check_agreement(audit, master->lid,
				ibdr_audit_text(audit, "The master, on %s, has", name_of(audit, master)));
	IBDR_EACH(const struct ibdr_sm, sm, audit->fabric->sms)
		if (sm->state == IBDR_SM_SILENT)
			point_at(audit,
				 ibdr_audit_add(audit, &lost_standby,
						"The second subnet manager, on %s, does not answer",
						name_of(audit, sm)),
				 sm);
}

void ibdr_check_managers(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) masters = g_ptr_array_new();
	struct census census = take_census(audit);

	IBDR_EACH(struct ibdr_sm, sm, audit->fabric->sms)
		if (sm->state == IBDR_SM_MASTER)
			g_ptr_array_add(masters, sm);
	if (masters->len > 1) {
		report_masters(audit, masters);
	} else if (masters->len) {
		check_with_master(audit, masters->pdata[0]);
	} else if (audit->fabric->sms_known && audit->cables->len) {
		check_without_master(audit, &census);
	} else if (census.waiting && !census.working && !audit->fabric->partial) {
		report_never_started(audit, &census);
	} else {
		ibdr_audit_lacks(audit, "subnet manager");
		if (census.voters >= LEAST_PORTS_FOR_A_MAJORITY && census.votes * 2 > census.voters)
			check_agreement(audit, census.sm_lid, "Most ports have");
	}
}

static const char *waiting_state(const struct ibdr_port *port)
{
	return port->state == IBDR_STATE_UNKNOWN ? "has link and no LID"
	       : port->state == IBDR_STATE_ARMED ? "is LinkUp and Armed"
						 : "is LinkUp and in Init";
}

static bool shows_a_manager(const struct ibdr_audit *audit)
{
	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (ibdr_port_has_lid(port))
			return true;
	return audit->fabric->sms_known;
}

void ibdr_check_waiting_links(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) ends = g_ptr_array_new();

	IBDR_EACH(struct ibdr_port, port, audit->ports) {
		if (!port->number || !ibdr_port_is_waiting(port) || ibdr_audit_claimant(audit, port))
			continue;
		if (!port->peer)
			g_ptr_array_add(ends, port);
		else if (ibdr_port_leads_link(port) && !ibdr_node_is_aggregator(port->node) &&
			 !ibdr_node_is_aggregator(port->peer->node))
			g_ptr_array_add(ends, ibdr_port_is_host(port->peer) ? port->peer : port);
	}
	if (!ends->len)
		return;

	const char *what = ends->len == 1
				   ? ibdr_audit_text(audit, "the link %s", ibdr_audit_link(audit, ends->pdata[0]))
				   : ibdr_audit_text(audit, "%u links", ends->len);
	struct ibdr_finding *finding =
		shows_a_manager(audit)
			? ibdr_audit_add(audit, &left_waiting, "The subnet manager has not configured %s", what)
			: ibdr_audit_add(audit, &unseen, "No subnet manager has configured %s", what);

	if (ends->len > 1)
		ibdr_audit_saw(audit, finding, NULL, "They lead to %s", ibdr_audit_names(audit, ends));
	IBDR_EACH(const struct ibdr_port, port, ends) {
		if (ibdr_port_is_host(port) && ends->len > 1)
			ibdr_finding_at_port(finding, port);
		else
			ibdr_finding_at_cable(finding, port);
		ibdr_audit_saw(audit, finding, port, "%s %s", ibdr_audit_port(audit, port), waiting_state(port));
		ibdr_audit_claim(audit, finding, port);
	}
	finding->impact = ends->len;
	ibdr_finding_next(finding, "sminfo  # run it twice: the activity count should rise");
	ibdr_finding_next(finding, "grep ERR /var/log/opensm.log | tail  # on the master SM's host");
	audit->unsettled = true;
}
