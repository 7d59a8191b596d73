#include "base/list.h"
#include "diagnose/diagnose.h"

static int compare_findings(const void *first, const void *second)
{
	const struct ibdr_finding *a = *(void *const *)first, *b = *(void *const *)second;
	int order = IBDR_COMPARE(b->severity, a->severity);

	if (!order)
		order = IBDR_COMPARE(b->confidence, a->confidence);
	return order ? order : IBDR_COMPARE(b->impact, a->impact);
}

/* Rivals stay behind the finding whose symptom they share. */
static void sort_findings(GPtrArray *findings)
{
	g_autoptr(GPtrArray) leaders = g_ptr_array_new();
	g_autoptr(GHashTable) followers = g_hash_table_new(NULL, NULL);
	guint count = 0;

	for (guint i = 0; i < findings->len; i++) {
		struct ibdr_finding *finding = findings->pdata[i];

		if (i && finding->rival)
			g_hash_table_insert(followers, findings->pdata[i - 1], finding);
		else
			g_ptr_array_add(leaders, finding);
	}
	g_ptr_array_sort(leaders, compare_findings);
	IBDR_EACH(struct ibdr_finding, leader, leaders)
		for (void *finding = leader; finding; finding = g_hash_table_lookup(followers, finding))
			findings->pdata[count++] = finding;
}

void ibdr_report_rank(struct ibdr_report *report, const struct ibdr_knowledge *knowledge)
{
	sort_findings(report->findings);
	IBDR_EACH(struct ibdr_finding, finding, report->findings) {
		const struct ibdr_cause *cause = ibdr_knowledge_cause(knowledge, finding->cause);

		if (!cause || finding->severity == IBDR_INFO)
			continue;
		if (!finding->next->len && cause->confirm[0])
			ibdr_finding_next(finding, "%s", cause->confirm[0]);
		if (!finding->fix)
			finding->fix = g_strdup(cause->fix);
	}
}
