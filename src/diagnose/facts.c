#include "diagnose/facts.h"

#include "base/intern.h"
#include "base/list.h"
#include "diagnose/wording.h"

static guint index_of(const char *name, const char *(*name_of)(guint), guint last, guint otherwise)
{
	for (guint i = 0; name && i <= last; i++)
		if (!g_ascii_strcasecmp(name, name_of(i)))
			return i;
	return otherwise;
}

static void run_check(const struct ibdr_rule *check, const struct ibdr_evidence *evidence, ibdr_world *world,
		      const struct ibdr_knowledge *knowledge, struct ibdr_report *report)
{
	struct ibdr_finding *finding = NULL;

	IBDR_EACH(const struct ibdr_host, host, evidence->hosts) {
		const struct ibdr_scope scope = { .world = world, .host = host };

		if (!ibdr_scope_holds(&scope, check->when))
			continue;
		if (!finding) {
			finding = ibdr_report_add(
				report, ibdr_intern(check->causes->cause->id),
				index_of(check->severity, ibdr_severity_name, IBDR_ERROR, IBDR_WARNING),
				index_of(check->confidence, ibdr_confidence_name, IBDR_CONFIRMED, IBDR_POSSIBLE), "%s",
				check->causes->cause->title);
			ibdr_word_from_rule(finding, check, &scope);
			ibdr_word_facts(finding, check->when, &scope);
			ibdr_knowledge_note_use(knowledge, check);
		}
		ibdr_finding_at(finding, host->name, 0, NULL, IBDR_NO_PORT);
	}
}

void ibdr_check_facts(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge, ibdr_world *world,
		      struct ibdr_report *report)
{
	IBDR_EACH(const struct ibdr_rule, check, knowledge->checks)
		run_check(check, evidence, world, knowledge, report);
}
