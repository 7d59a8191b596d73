/* Subnet managers that have stopped, started or taken over. */
#include "check/baseline/comparison.h"

static bool is_running(const struct ibdr_sm *sm)
{
	return sm->state >= IBDR_SM_DISCOVERING;
}

static const struct ibdr_port *port_of(const struct ibdr_view *view, const struct ibdr_sm *sm)
{
	const struct ibdr_port *port = g_hash_table_lookup(view->by_port_guid, &sm->guid);

	return port ? port : ibdr_audit_owner(&view->audit, sm->lid);
}

static const struct ibdr_sm *running_on(const struct ibdr_view *view, const struct ibdr_port *port)
{
	IBDR_EACH(const struct ibdr_sm, sm, view->audit.fabric->sms)
		if (port && is_running(sm) && port_of(view, sm) == port)
			return sm;
	return NULL;
}

static const struct ibdr_port *find_master(const struct ibdr_view *view)
{
	IBDR_EACH(const struct ibdr_sm, sm, view->audit.fabric->sms)
		if (sm->state == IBDR_SM_MASTER)
			return port_of(view, sm);
	return NULL;
}

static const char *name_of(const struct ibdr_view *view, const struct ibdr_port *port)
{
	return ibdr_audit_node(&view->audit, port->node);
}

static void compare_masters(struct ibdr_comparison *comparison, const struct ibdr_port *was,
			    const struct ibdr_port *now)
{
	const struct ibdr_view *before = &comparison->before, *after = &comparison->after;
	const struct ibdr_port *same = ibdr_view_twin(before, was);
	const struct ibdr_sm *still = running_on(after, same);

	if ((still && still->state == IBDR_SM_MASTER) ||
	    (!now && (!after->audit.fabric->sms_known || after->audit.fabric->partial)))
		return;
	if (!now) {
		ibdr_change_at(ibdr_change_add(comparison, IBDR_CHANGE_NO_MASTER,
					       "The subnet manager on %s is no longer master, and no other is",
					       name_of(before, was)),
			       was);
		return;
	}

	struct ibdr_change *change =
		ibdr_change_add(comparison, IBDR_CHANGE_NEW_MASTER, "The master subnet manager is now on %s, not on %s",
				name_of(after, now), name_of(before, was));

	ibdr_change_now_at(change, now, false);
	if (!still)
		ibdr_change_at(change, was);
	ibdr_change_detail(change, "%s %s", name_of(before, was),
			   still  ? "now stands by"
			   : same ? "no longer runs one"
				  : "is no longer in the fabric");
	if (before->audit.fabric->sms_known && !running_on(before, ibdr_view_twin(after, now)))
		ibdr_change_detail(change, "%s ran none before", name_of(after, now));
}

static void compare_standbys(struct ibdr_comparison *comparison, const struct ibdr_view *view,
			     enum ibdr_change_kind kind, const char *what)
{
	if (!view->other->audit.fabric->sms_known)
		return;
	IBDR_EACH(const struct ibdr_sm, sm, view->audit.fabric->sms) {
		const struct ibdr_port *port = port_of(view, sm), *twin = port ? ibdr_view_twin(view, port) : NULL;

		if (twin && is_running(sm) && port != find_master(view) && !running_on(view->other, twin))
			ibdr_change_at(ibdr_change_add(comparison, kind, "%s %s", name_of(view, port), what), port);
	}
}

void ibdr_compare_managers(struct ibdr_comparison *comparison)
{
	const struct ibdr_port *was = find_master(&comparison->before);

	if (was)
		compare_masters(comparison, was, find_master(&comparison->after));
	compare_standbys(comparison, &comparison->before, IBDR_CHANGE_STANDBY_LOST,
			 "no longer runs a standby subnet manager");
	compare_standbys(comparison, &comparison->after, IBDR_CHANGE_STANDBY_ADDED, "now runs a subnet manager too");
}
