/* Moves the drafts of an audit into the report, folding like ones. */
#include "check/fabric/audit.h"

#define MOST_APART 3
#define MOST_FOLDED_EVIDENCE 200

static int worst_first(const void *first, const void *second)
{
	const struct ibdr_finding *a = *(void *const *)first, *b = *(void *const *)second;

	return a->severity != b->severity ? IBDR_COMPARE(b->severity, a->severity) : IBDR_COMPARE(b->impact, a->impact);
}

static void copy_places(struct ibdr_finding *to, const struct ibdr_finding *from)
{
	IBDR_EACH(const struct ibdr_place, place, from->where)
		ibdr_finding_at(to, place->node, place->guid, place->device, place->port);
}

/* Copies a finding, or the worst of several, without its title and evidence. */
static struct ibdr_finding *publish(struct ibdr_report *report, const struct ibdr_finding *model, const char *title)
{
	struct ibdr_finding *finding =
		ibdr_report_add(report, model->cause, model->severity, model->confidence, "%s", title);

	finding->why = g_strdup(model->why);
	finding->fix = g_strdup(model->fix);
	IBDR_EACH(const char, command, model->next)
		ibdr_finding_next(finding, "%s", command);
	return finding;
}

static void publish_one(struct ibdr_report *report, const struct ibdr_finding *draft)
{
	struct ibdr_finding *finding = publish(report, draft, draft->title);

	finding->impact = draft->impact;
	finding->ruled_out = g_strdup(draft->ruled_out);
	copy_places(finding, draft);
	IBDR_EACH(const struct ibdr_proof, proof, draft->evidence)
		ibdr_finding_saw(finding, proof->origin, "%s", proof->text);
}

static void publish_folded(struct ibdr_audit *audit, const struct ibdr_fault_kind *kind, GPtrArray *drafts)
{
	g_ptr_array_sort(drafts, worst_first);

	struct ibdr_finding *finding =
		publish(audit->report, drafts->pdata[0], ibdr_audit_text(audit, "%u %s", drafts->len, kind->many));

	IBDR_EACH(const struct ibdr_finding, draft, drafts) {
		const struct ibdr_proof *proof = draft->evidence->len ? draft->evidence->pdata[0] : NULL;

		finding->impact += draft->impact;
		copy_places(finding, draft);
		if (finding->evidence->len >= MOST_FOLDED_EVIDENCE)
			continue;
		if (!proof)
			ibdr_finding_saw(finding, IBDR_NOWHERE, "%s", draft->title);
		else if (kind->terse)
			ibdr_finding_saw(finding, proof->origin, "%s", proof->text);
		else
			ibdr_finding_saw(finding, proof->origin, "%s. %s", draft->title, proof->text);
	}
}

static void report_lacking(struct ibdr_audit *audit)
{
	if (!audit->lacking->len || !audit->fabric->nodes->len)
		return;
	g_ptr_array_add(audit->lacking, NULL);

	g_autofree char *what = g_strjoinv(", ", (char **)audit->lacking->pdata);

	ibdr_gaps_add(audit->report->unchecked, what, "%s",
		      ibdr_text_equal(audit->fabric->source, "scan")
			      ? "the scan could not read this"
			      : "not in the input; run `ibdoctor fabric` on a host of this fabric");
}

void ibdr_audit_finish(struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) by_kind = ibdr_grouping_new(NULL, NULL);

	for (guint i = 0; i < audit->kinds->len; i++)
		ibdr_grouping_add(by_kind, audit->kinds->pdata[i], audit->draft->findings->pdata[i]);
	IBDR_EACH(const struct ibdr_fault_kind, kind, audit->kinds) {
		GPtrArray *drafts = g_hash_table_lookup(by_kind, kind);

		if (!drafts)
			continue;
		if (kind->many && drafts->len > (kind->always_fold ? 1 : MOST_APART))
			publish_folded(audit, kind, drafts);
		else
			IBDR_EACH(const struct ibdr_finding, draft, drafts)
				publish_one(audit->report, draft);
		g_hash_table_remove(by_kind, kind);
	}
	report_lacking(audit);
}
