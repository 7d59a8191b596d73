#include "check/baseline/baseline.h"

#include "check/baseline/changes.h"
#include "check/fabric/audit.h"

#define CABLING "link-down|miscabling|node-unresponsive|routing|credit-loop|sm-config|congestion"
#define MANAGERS "sm-missing|sm-conflict|sm-config"

// clang-format off
static const struct rule {
	const char *check; /* its name for --skip */
	const char *same;  /* the causes under which other checks report this fault or its results */
	enum { SUPPORTS, REPLACES } treatment; /* of those findings, which may be only a guess at what was there */
	struct ibdr_fault_kind kind;
} rules[IBDR_CHANGE_KINDS] = {
	[IBDR_CHANGE_SWITCH_LOST] = { "links", CABLING, REPLACES,
		{ "link-down", IBDR_ERROR, IBDR_CONFIRMED, "switches have gone from the fabric",
		  .fix = "Check the switch's power and, if it had only one cable, that cable." } },
	[IBDR_CHANGE_HOST_LOST] = { "links", CABLING, REPLACES,
		{ "link-down", IBDR_WARNING, IBDR_CONFIRMED, "adapters have gone from the fabric",
		  .why = "The host is off, its driver is not loaded, or its cable is out.",
		  .fix = "Check that the host is up, and then its cable." } },
	[IBDR_CHANGE_NODE_SILENT] = { "nodes", CABLING, REPLACES,
		{ "node-unresponsive", IBDR_ERROR, IBDR_CONFIRMED, "devices have link, and no longer answer" } },
	[IBDR_CHANGE_LINK_DOWN] = { "links", CABLING, REPLACES,
		{ "link-down", IBDR_WARNING, IBDR_CONFIRMED, "links have gone down" } },
	[IBDR_CHANGE_RECABLED] = { "links", CABLING, REPLACES,
		{ "miscabling", IBDR_WARNING, IBDR_CONFIRMED, "sets of cables have been moved or swapped",
		  .fix = "Put the cables back as they were or, if the change is meant, save a new baseline." } },
	[IBDR_CHANGE_NODE_REPLACED] = { "nodes", "", SUPPORTS,
		{ "miscabling", IBDR_INFO, IBDR_CONFIRMED, "nodes have been replaced" } },
	[IBDR_CHANGE_NODE_ADDED] = { "nodes", "", SUPPORTS,
		{ "miscabling", IBDR_INFO, IBDR_CONFIRMED, "nodes are new" } },
	[IBDR_CHANGE_LINK_ADDED] = { "links", "miscabling", SUPPORTS,
		{ "miscabling", IBDR_INFO, IBDR_CONFIRMED, "links are new" } },
	[IBDR_CHANGE_LINK_WAITING] = { "links", MANAGERS "|node-unresponsive|duplicate-address", SUPPORTS,
		{ "sm-missing", IBDR_ERROR, IBDR_LIKELY, "links are up, but no longer Active",
		  .always_fold = true } },
	[IBDR_CHANGE_LINK_SLOWER] = { "rates", "link-degraded|link-errors", SUPPORTS,
		{ "link-degraded", IBDR_WARNING, IBDR_CONFIRMED, "links are slower than before" } },
	[IBDR_CHANGE_LINK_FASTER] = { "rates", "", SUPPORTS,
		{ "link-degraded", IBDR_INFO, IBDR_CONFIRMED, "links are faster than before" } },
	[IBDR_CHANGE_ERRORS] = { "counters", "link-errors|link-degraded", SUPPORTS,
		{ "link-errors", IBDR_WARNING, IBDR_LIKELY, "links have had new errors" } },
	[IBDR_CHANGE_SWITCH_ERRORS] = { "counters", "link-errors", SUPPORTS,
		{ "link-errors", IBDR_WARNING, IBDR_LIKELY, "switches have had new errors on most of their links",
		  .why = "So many cables do not fail together. The switch or its hosts have restarted, or the switch is at fault.",
		  .fix = "If no restart explains it, check the switch's own log, its power and its temperature." } },
	[IBDR_CHANGE_DISCARDS] = { "counters", "congestion|link-errors|link-degraded", SUPPORTS,
		{ "congestion", IBDR_WARNING, IBDR_POSSIBLE, "links have been congested",
		  .always_fold = true } },
	[IBDR_CHANGE_PKEY_VIOLATIONS] = { "counters", "pkey", SUPPORTS,
		{ "pkey", IBDR_WARNING, IBDR_LIKELY, "links have refused packets for their partition key" } },
	[IBDR_CHANGE_NO_MASTER] = { "sm", MANAGERS, SUPPORTS,
		{ "sm-missing", IBDR_ERROR, IBDR_CONFIRMED } },
	[IBDR_CHANGE_NEW_MASTER] = { "sm", MANAGERS, SUPPORTS,
		{ "sm-conflict", IBDR_WARNING, IBDR_CONFIRMED,
		  .why = "A handover makes every host register again, and the new master's routes and partitions now apply.",
		  .fix = "If this was not planned, find out why the old master stopped, and check the new one's settings." } },
	[IBDR_CHANGE_STANDBY_LOST] = { "sm", MANAGERS, SUPPORTS,
		{ "sm-missing", IBDR_WARNING, IBDR_CONFIRMED, "standby subnet managers have stopped",
		  .fix = "Start it again, so that the fabric does not depend on one subnet manager." } },
	[IBDR_CHANGE_STANDBY_ADDED] = { "sm", "sm-conflict", SUPPORTS,
		{ "sm-conflict", IBDR_INFO, IBDR_CONFIRMED, "subnet managers are new" } },
	[IBDR_CHANGE_PKEY_LOST] = { "pkeys", "pkey", SUPPORTS,
		{ "pkey", IBDR_WARNING, IBDR_CONFIRMED, "ports have lost a P_Key",
		  .always_fold = true } },
	[IBDR_CHANGE_MTU_LOWER] = { "mtu", "mtu-mismatch", SUPPORTS,
		{ "mtu-mismatch", IBDR_WARNING, IBDR_CONFIRMED, "links have a lower MTU than before",
		  .always_fold = true } },
	[IBDR_CHANGE_LID] = { "addresses", "duplicate-address", SUPPORTS,
		{ "sm-config", IBDR_INFO, IBDR_CONFIRMED, "ports have a new LID",
		  .always_fold = true } },
	[IBDR_CHANGE_FIRMWARE] = { "firmware", "firmware-fault", SUPPORTS,
		{ "firmware-fault", IBDR_INFO, IBDR_CONFIRMED, "nodes have other firmware than before",
		  .always_fold = true } },
	[IBDR_CHANGE_RENAMED] = { "nodes", "", SUPPORTS,
		{ "miscabling", IBDR_INFO, IBDR_CONFIRMED, "nodes have a new name",
		  .always_fold = true } },
};
// clang-format on

struct merger {
	struct ibdr_audit audit;
	struct ibdr_origin origin;
	GHashTable *at_node; /* a GUID to the findings that name it */
	GPtrArray *unplaced;
	GHashTable *recabled; /* the GUIDs of nodes whose links have changed */
	GHashTable *replaced; /* findings */
};

static void index_findings(struct merger *merger)
{
	IBDR_EACH(struct ibdr_finding, finding, merger->audit.report->findings) {
		if (!finding->where->len || ibdr_text_equal(finding->cause, "sm-missing"))
			g_ptr_array_add(merger->unplaced, finding);
		IBDR_EACH(struct ibdr_place, place, finding->where) {
			const GPtrArray *known = g_hash_table_lookup(merger->at_node, &place->guid);

			if (!known || known->pdata[known->len - 1] != finding)
				ibdr_grouping_add(merger->at_node, &place->guid, finding);
		}
	}
}

static void collect_at(const struct merger *merger, const GPtrArray *ports, const char *causes, GPtrArray *found)
{
	IBDR_EACH(const struct ibdr_port, port, ports) {
		const GPtrArray *findings = g_hash_table_lookup(merger->at_node, &port->node->guid);

		IBDR_EACH(struct ibdr_finding, finding, findings)
			if (ibdr_text_is_one_of(finding->cause, causes) && !g_ptr_array_find(found, finding, NULL) &&
			    (ibdr_finding_names(finding, port) ||
			     ibdr_finding_names(finding, port->node->ports->pdata[0])))
				g_ptr_array_add(found, finding);
	}
}

/* The findings that tell of the same fault. */
static GPtrArray *find_related(const struct merger *merger, const struct ibdr_change *change)
{
	const struct rule *rule = &rules[change->kind];
	GPtrArray *related = g_ptr_array_new();

	collect_at(merger, change->parts, rule->same, related);
	collect_at(merger, change->before, rule->same, related);
	collect_at(merger, change->after, rule->same, related);
	IBDR_EACH(struct ibdr_finding, finding, merger->unplaced)
		if (!related->len && ibdr_text_equal(finding->cause, rule->kind.cause))
			g_ptr_array_add(related, finding);
	return related;
}

static bool is_all_recabled(const struct merger *merger, const struct ibdr_finding *finding)
{
	IBDR_EACH(const struct ibdr_place, place, finding->where)
		if (!g_hash_table_contains(merger->recabled, &place->guid))
			return false;
	return finding->where->len > 0;
}

static void replace(struct merger *merger, struct ibdr_finding *finding, struct ibdr_finding *guess, guint parts)
{
	finding->severity = MAX(finding->severity, guess->severity);
	finding->impact = MAX(finding->impact, guess->impact);
	/* One that covers several faults has evidence of the others too. */
	if (!g_hash_table_add(merger->replaced, guess) || guess->where->len > MAX(parts, 2))
		return;
	IBDR_EACH(const struct ibdr_proof, proof, guess->evidence)
		ibdr_finding_saw(finding, proof->origin, "%s", proof->text);
	if (!finding->next->len && ibdr_text_equal(finding->cause, guess->cause))
		IBDR_EACH(const char, command, guess->next)
			ibdr_finding_next(finding, "%s", command);
}

static void support(const struct merger *merger, struct ibdr_finding *finding, const struct ibdr_change *change)
{
	const struct ibdr_fault_kind *kind = &rules[change->kind].kind;

	ibdr_finding_saw(finding, merger->origin, "Since the baseline: %s", change->text);
	IBDR_EACH(const char, detail, change->details)
		ibdr_finding_saw(finding, merger->origin, "%s", detail);
	if (kind->severity > finding->severity)
		finding->severity = kind->severity;
	if (kind->severity != IBDR_INFO && ibdr_text_equal(kind->cause, finding->cause))
		finding->confidence = MAX(finding->confidence, kind->confidence);
}

static void suggest_command(const struct merger *merger, struct ibdr_finding *finding, const struct ibdr_change *change)
{
	const struct ibdr_port *port = NULL;

	IBDR_EACH(const struct ibdr_port, concerned, change->after)
		if (concerned->number &&
		    (!port || (port->node->kind != IBDR_SWITCH && concerned->node->kind == IBDR_SWITCH)))
			port = concerned;
	if (!port || finding->next->len || finding->severity == IBDR_INFO)
		return;
	if (ibdr_text_equal(rules[change->kind].check, "counters"))
		ibdr_finding_next(finding, "perfquery %s  # are they still rising?",
				  ibdr_audit_address(&merger->audit, port));
	else if (ibdr_text_is_one_of(finding->cause, "link-down|link-degraded|mtu-mismatch"))
		ibdr_finding_next(finding, "smpquery portinfo %s", ibdr_audit_address(&merger->audit, port));
}

static struct ibdr_finding *add_finding(struct merger *merger, const struct ibdr_change *change)
{
	struct ibdr_finding *finding = ibdr_audit_add(&merger->audit, &rules[change->kind].kind, "%s", change->text);

	finding->impact = MAX(change->before->len, change->after->len);
	IBDR_EACH(const struct ibdr_port, port, change->parts)
		if (port->number)
			ibdr_finding_at_port(finding, port);
		else
			ibdr_finding_at_node(finding, port->node);
	IBDR_EACH(const char, detail, change->details)
		ibdr_finding_saw(finding, merger->origin, "%s", detail);
	if (!change->details->len && finding->severity != IBDR_INFO)
		ibdr_finding_saw(finding, merger->origin, "This differs from the baseline");
	return finding;
}

static void report_change(struct merger *merger, const struct ibdr_change *change)
{
	g_autoptr(GPtrArray) related = find_related(merger, change);

	IBDR_EACH(struct ibdr_finding, other, related)
		if (rules[change->kind].treatment == SUPPORTS ||
		    (!is_all_recabled(merger, other) &&
		     ibdr_text_equal(other->cause, rules[change->kind].kind.cause))) {
			support(merger, other, change);
			return;
		}

	struct ibdr_finding *finding = add_finding(merger, change);

	IBDR_EACH(struct ibdr_finding, guess, related)
		if (is_all_recabled(merger, guess))
			replace(merger, finding, guess, change->after->len);
	suggest_command(merger, finding, change);
}

static void note_recabled(struct merger *merger, const GPtrArray *ports)
{
	IBDR_EACH(const struct ibdr_port, port, ports)
		g_hash_table_add(merger->recabled, &port->node->guid);
}

static void check_fabric(const struct ibdr_fabric *before, const struct ibdr_fabric *after,
			 const struct ibdr_check_options *options, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) changes = ibdr_changes_find(before, after);
	g_autoptr(GHashTable) at_node = ibdr_grouping_new(g_int64_hash, g_int64_equal);
	g_autoptr(GHashTable) recabled = g_hash_table_new(g_int64_hash, g_int64_equal);
	g_autoptr(GHashTable) replaced = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) unplaced = g_ptr_array_new();
	struct merger merger = { .origin = { "baseline", 0 }, at_node, unplaced, recabled, replaced };

	ibdr_audit_start(&merger.audit, after, options, report);
	index_findings(&merger);
	IBDR_EACH(const struct ibdr_change, change, changes)
		if (rules[change->kind].treatment == REPLACES) {
			note_recabled(&merger, change->before);
			note_recabled(&merger, change->after);
		}
	IBDR_EACH(const struct ibdr_change, change, changes)
		if (!ibdr_check_skipped(options, rules[change->kind].check))
			report_change(&merger, change);
	for (guint i = report->findings->len; i-- > 0;)
		if (g_hash_table_contains(replaced, report->findings->pdata[i]))
			g_ptr_array_remove_index(report->findings, i);
	ibdr_audit_finish(&merger.audit);
	ibdr_audit_clear(&merger.audit);
	report->checked = true;
	if (!changes->len)
		ibdr_report_note(report, "The fabric is as in the baseline, as far as both show");
	if (before->partial || after->partial)
		ibdr_gaps_add(report->unchecked, "lost and new nodes", "%s shows only a part of the fabric",
			      before->partial ? "the baseline" : "the later input");
}

void ibdr_check_baseline(const struct ibdr_evidence *baseline, const struct ibdr_evidence *evidence,
			 const struct ibdr_check_options *options, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) compared = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_fabric, after, evidence->fabrics) {
		const struct ibdr_fabric *before = ibdr_fabric_counterpart(baseline->fabrics, after);

		if (before) {
			check_fabric(before, after, options, report);
			g_ptr_array_add(compared, (void *)before);
		}
	}
	IBDR_EACH(const struct ibdr_fabric, before, baseline->fabrics)
		if (!g_ptr_array_find(compared, before, NULL))
			ibdr_gaps_add(report->unchecked, "the baseline", "%s",
				      evidence->fabrics->len
					      ? "one of its fabrics has no node in common with those seen now"
					      : "there is no fabric to compare with it; give a snapshot or a dump too");
}
