#include "base/list.h"
#include "base/text.h"
#include "diagnose/diagnose.h"
#include "diagnose/world.h"

static bool is_reassurance(const struct ibdr_finding *finding)
{
	return finding->severity == IBDR_INFO && ibdr_text_equal(finding->cause, "not-rdma");
}

static int compare_findings(const void *first, const void *second)
{
	const struct ibdr_finding *a = *(void *const *)first, *b = *(void *const *)second;
	int order = IBDR_COMPARE(b->severity, a->severity);

	if (!order)
		order = IBDR_COMPARE(is_reassurance(a), is_reassurance(b));
	if (!order)
		order = IBDR_COMPARE(b->confidence, a->confidence);
	return order ? order : IBDR_COMPARE(b->impact, a->impact);
}

static bool may_share_a_node(const struct ibdr_finding *a, const struct ibdr_finding *b)
{
	const struct ibdr_place *first = a->where->len ? a->where->pdata[0] : NULL;
	const struct ibdr_place *second = b->where->len ? b->where->pdata[0] : NULL;

	return !first || !second ||
	       (ibdr_may_be_same_host(first->node, second->node) &&
		(!first->device || !second->device || ibdr_text_equal(first->device, second->device)));
}

/* However sure the first finding is, an error that gives it is the one to act on. */
static void put_root_first(GPtrArray *leaders, const struct ibdr_knowledge *knowledge)
{
	for (guint i = 1; i < leaders->len; i++) {
		struct ibdr_finding *first = leaders->pdata[0], *other = leaders->pdata[i];

		if (other->severity == IBDR_ERROR && may_share_a_node(first, other) &&
		    ibdr_cause_gives(ibdr_knowledge_cause(knowledge, other->cause), first->cause))
			g_ptr_array_insert(leaders, 0, g_ptr_array_remove_index(leaders, i));
	}
}

/* Rivals stay behind the finding whose symptom they share. */
static void sort_findings(GPtrArray *findings, const struct ibdr_knowledge *knowledge)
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
	put_root_first(leaders, knowledge);
	IBDR_EACH(struct ibdr_finding, leader, leaders)
		for (void *finding = leader; finding; finding = g_hash_table_lookup(followers, finding))
			findings->pdata[count++] = finding;
}

void ibdr_report_rank(struct ibdr_report *report, const struct ibdr_knowledge *knowledge)
{
	sort_findings(report->findings, knowledge);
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
