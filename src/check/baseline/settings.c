/* What has changed in the links, ports and nodes that are still there. */
#include "check/baseline/comparison.h"
#include "check/counters.h"
#include "model/pkey.h"

static struct ibdr_change *add_on_link(struct ibdr_comparison *comparison, enum ibdr_change_kind kind,
				       const struct ibdr_port *port, const char *predicate)
{
	struct ibdr_change *change = ibdr_change_add(comparison, kind, "The link %s %s",
						     ibdr_audit_link(&comparison->after.audit, port), predicate);

	ibdr_change_now_at(change, port, true);
	return change;
}

/* A dump may give a link's rate at one end only. */
static const struct ibdr_port *rated_end(const struct ibdr_port *port)
{
	return port->lanes && port->speed ? port : port->peer;
}

static void compare_rates(struct ibdr_comparison *comparison, const struct ibdr_port *was, const struct ibdr_port *now)
{
	const struct ibdr_port *old = rated_end(was), *new = rated_end(now);
	double old_rate = ibdr_speed_nominal(old->speed) * old->lanes;
	double new_rate = ibdr_speed_nominal(new->speed) * new->lanes;

	if (old_rate > 0 && new_rate > 0 && old_rate != new_rate)
		add_on_link(comparison, new_rate < old_rate ? IBDR_CHANGE_LINK_SLOWER : IBDR_CHANGE_LINK_FASTER, now,
			    ibdr_audit_text(&comparison->after.audit, "runs at %ux %s; it ran at %ux %s", new->lanes,
					    ibdr_speed_name(new->speed), old->lanes, ibdr_speed_name(old->speed)));
}

/* Over days a few errors are normal, so growth is judged as a total would be. */
static bool has_grown(const struct ibdr_readings *readings, enum ibdr_counter counter)
{
	struct ibdr_counters growth = { 0 };

	if (ibdr_counter_weigh(readings, counter) < IBDR_WEIGHT_RISING)
		return false;
	ibdr_counters_set(&growth, counter, ibdr_readings_growth(readings, counter));
	return counter == IBDR_XMIT_WAIT ||
	       ibdr_counter_weigh(&(struct ibdr_readings){ .now = &growth }, counter) >=
		       (counter == IBDR_XMIT_DISCARDS ? IBDR_WEIGHT_MANY : IBDR_WEIGHT_SOME);
}

static bool compare_counters(struct ibdr_comparison *comparison, const struct ibdr_port *now, enum ibdr_trouble trouble)
{
	static const struct {
		enum ibdr_change_kind kind;
		const char *predicate;
	} troubles[] = {
		[IBDR_TROUBLE_CABLE] = { IBDR_CHANGE_ERRORS, "has had new errors" },
		[IBDR_TROUBLE_CONGESTION] = { IBDR_CHANGE_DISCARDS, "has been congested" },
		[IBDR_TROUBLE_PARTITION] = { IBDR_CHANGE_PKEY_VIOLATIONS,
					     "has refused packets for their partition key" },
	};
	const struct ibdr_port *const ends[] = { now, now->peer };
	struct ibdr_change *change = NULL;

	for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
		const struct ibdr_port *was = ibdr_view_twin(&comparison->after, ends[i]);
		struct ibdr_readings readings =
			ibdr_readings_of(ends[i]->counters, was->counters, now->speed, now->lanes);

		if (!readings.now || !readings.earlier ||
		    (readings.now->time && readings.now->time < readings.earlier->time) ||
		    ibdr_view_is_replaced(&comparison->after, ends[i]->node))
			continue;
		for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
			if (ibdr_counter_trouble(counter) != trouble || !has_grown(&readings, counter))
				continue;
			if (!change)
				change = add_on_link(comparison, troubles[trouble].kind, now,
						     troubles[trouble].predicate);
			ibdr_change_detail(change, "%s: %s rose by %" G_GUINT64_FORMAT ", to %" G_GUINT64_FORMAT,
					   ibdr_audit_port(&comparison->after.audit, ends[i]),
					   ibdr_counter_kinds[counter].name, ibdr_readings_growth(&readings, counter),
					   readings.now->value[counter]);
		}
	}
	return change != NULL;
}

static void compare_link(struct ibdr_comparison *comparison, const struct ibdr_port *was, const struct ibdr_port *now)
{
	if (ibdr_port_is_waiting(now) && !ibdr_port_is_waiting(was))
		add_on_link(comparison, IBDR_CHANGE_LINK_WAITING, now, "is up, but no longer Active");
	else if (now->mtu && now->mtu < was->mtu && !ibdr_port_is_waiting(now))
		add_on_link(
			comparison, IBDR_CHANGE_MTU_LOWER, now,
			ibdr_audit_text(&comparison->after.audit, "has an MTU of %u; it had %u", now->mtu, was->mtu));
	compare_rates(comparison, was, now);
	/* A bad cable discards too. */
	if (!compare_counters(comparison, now, IBDR_TROUBLE_CABLE))
		compare_counters(comparison, now, IBDR_TROUBLE_CONGESTION);
	compare_counters(comparison, now, IBDR_TROUBLE_PARTITION);
}

static void compare_pkeys(struct ibdr_comparison *comparison, const struct ibdr_port *was, const struct ibdr_port *now)
{
	g_autoptr(GString) lost = g_string_new(NULL);

	for (guint i = 0; now->pkeys && i < ibdr_port_pkey_count(was); i++) {
		guint pkey = ibdr_port_pkey_at(was, i);

		if (pkey & IBDR_PKEY_PARTITION && !ibdr_port_has_pkey(now, pkey) &&
		    !ibdr_port_has_pkey(now, pkey | IBDR_PKEY_FULL))
			g_string_append_printf(lost, " 0x%04x", pkey);
	}
	if (lost->len)
		ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_PKEY_LOST, "%s no longer has P_Key%s",
						   ibdr_audit_port(&comparison->after.audit, now), lost->str),
				   now, false);
}

static void compare_port(struct ibdr_comparison *comparison, const struct ibdr_port *was, const struct ibdr_port *now)
{
	if (ibdr_port_is_host(now) && now->peer && !ibdr_port_is_waiting(now))
		compare_pkeys(comparison, was, now);
	if (ibdr_port_has_lid(was) && ibdr_port_has_lid(now) && was->lid != now->lid &&
	    !ibdr_view_is_replaced(&comparison->after, now->node))
		ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_LID, "%s has LID %u; it had %u",
						   ibdr_audit_port(&comparison->after.audit, now), now->lid, was->lid),
				   now, false);
}

static bool differ(const char *was, const char *now)
{
	return was && now && !ibdr_text_equal(was, now);
}

static void compare_node(struct ibdr_comparison *comparison, const struct ibdr_node *was, const struct ibdr_node *now)
{
	const char *name = ibdr_audit_node(&comparison->after.audit, now);
	const struct ibdr_port *whole = now->ports->pdata[0];

	if (ibdr_view_is_replaced(&comparison->after, now)) {
		ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_NODE_REPLACED,
						   "%s has been replaced: its GUID is " IBDR_GUID_FORMAT
						   ", and was " IBDR_GUID_FORMAT,
						   ibdr_audit_node(&comparison->before.audit, was), now->guid,
						   was->guid),
				   whole, false);
		return;
	}
	if (differ(was->firmware, now->firmware))
		ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_FIRMWARE, "%s has firmware %s; it had %s",
						   name, now->firmware, was->firmware),
				   whole, false);
	if (differ(was->description, now->description))
		ibdr_change_now_at(ibdr_change_add(comparison, IBDR_CHANGE_RENAMED, "\"%s\" is now called \"%s\"",
						   was->description, now->description),
				   whole, false);
}

static void add_on_switch(struct ibdr_comparison *comparison, const struct ibdr_node *node, const GPtrArray *on_links)
{
	struct ibdr_change *change =
		ibdr_change_add(comparison, IBDR_CHANGE_SWITCH_ERRORS, "%s has had new errors on %u links",
				ibdr_audit_node(&comparison->after.audit, node), on_links->len);

	ibdr_change_at(change, node->ports->pdata[0]);
	IBDR_EACH(const struct ibdr_change, part, on_links) {
		IBDR_EACH(const char, detail, part->details)
			ibdr_change_detail(change, "%s", detail);
		IBDR_EACH(struct ibdr_port, port, part->after)
			if (port->node == node)
				g_ptr_array_add(change->after, port);
	}
}

/* New errors on most links of one switch, and on few others, are one change. */
static void fold_errors(struct ibdr_comparison *comparison)
{
	const struct ibdr_audit *audit = &comparison->after.audit;
	g_autoptr(GHashTable) by_node = ibdr_grouping_new(NULL, NULL);
	const struct ibdr_node *worst = NULL;
	const GPtrArray *most = NULL;
	guint total = 0;

	IBDR_EACH(struct ibdr_change, change, comparison->changes) {
		if (change->kind != IBDR_CHANGE_ERRORS)
			continue;
		total++;
		IBDR_EACH(const struct ibdr_port, port, change->after) {
			const GPtrArray *group = ibdr_grouping_add(by_node, port->node, change);

			if (port->node->kind == IBDR_SWITCH && (!most || group->len >= most->len)) {
				worst = port->node;
				most = group;
			}
		}
	}
	if (!most || most->len * 2 < total || !ibdr_audit_is_most_links(audit, worst, most->len))
		return;
	add_on_switch(comparison, worst, most);
	IBDR_EACH(struct ibdr_change, change, most)
		g_ptr_array_remove(comparison->changes, change);
}

void ibdr_compare_settings(struct ibdr_comparison *comparison)
{
	const struct ibdr_view *after = &comparison->after;

	IBDR_EACH(const struct ibdr_port, port, after->audit.cables)
		if (ibdr_view_shares_link(after, port))
			compare_link(comparison, ibdr_view_twin(after, port), port);
	fold_errors(comparison);
	IBDR_EACH(const struct ibdr_port, port, after->audit.ports) {
		const struct ibdr_port *was = ibdr_view_twin(after, port);

		if (was)
			compare_port(comparison, was, port);
	}
	IBDR_EACH(const struct ibdr_node, node, after->audit.fabric->nodes)
		if (after->twins[node->index])
			compare_node(comparison, after->twins[node->index], node);
}
