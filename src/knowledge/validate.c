/* The checks of rules that cost too much to run on the built-in ones at every start. */
#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "knowledge/knowledge.h"
#include "knowledge/pattern.h"

static bool validate_rule(const struct ibdr_rule *rule, GError **err)
{
	for (const char *const *pattern = rule->match; *pattern; pattern++) {
		g_autoptr(ibdr_regex) regex = ibdr_pattern_compile(*pattern, err);

		if (!regex)
			return false;
		if (!rule->loose && ibdr_pattern_outline(*pattern, NULL, NULL).anchor_length < IBDR_SHORTEST_ANCHOR)
			return ibdr_fail(err, "a pattern needs %d literal characters in a row", IBDR_SHORTEST_ANCHOR);
	}
	for (const struct ibdr_condition *condition = rule->when; condition->name; condition++) {
		if (condition->test != IBDR_LIKE && condition->test != IBDR_UNLIKE)
			continue;

		g_autoptr(ibdr_regex) regex = ibdr_regex_new(condition->value, err);

		if (!regex)
			return false;
	}
	if (rule->severity && !ibdr_text_is_one_of(rule->severity, "error|warning|info"))
		return ibdr_fail(err, "severity is error, warning or info");
	if (rule->confidence && !ibdr_text_is_one_of(rule->confidence, "confirmed|likely|possible"))
		return ibdr_fail(err, "confidence is confirmed, likely or possible");
	return true;
}

bool ibdr_knowledge_validate(const struct ibdr_knowledge *knowledge, bool built_in_too, GError **err)
{
	const GPtrArray *lists[] = { knowledge->signatures, knowledge->meanings, knowledge->clues, knowledge->checks };

	for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
		IBDR_EACH(const struct ibdr_rule, rule, lists[i])
			if ((rule->site || built_in_too) && !validate_rule(rule, err)) {
				g_prefix_error(err, "%s:%u: ", rule->file, rule->line);
				return false;
			}
	return true;
}
