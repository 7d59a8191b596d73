#include "import/tools/pattern.h"

#include <string.h>

static ibdr_regex *compile(const char *source)
{
	g_autofree char *numbered = g_strconcat("(?-n)", source, NULL);
	g_autoptr(GError) error = NULL;
	ibdr_regex *regex = ibdr_regex_new(numbered, &error);

	if (!regex)
		g_error("%s: %s", source, error->message);
	return regex;
}

bool ibdr_pattern_find(struct ibdr_pattern *pattern, const char *text, size_t offset, struct ibdr_groups *groups)
{
	if (!pattern->regex)
		pattern->regex = compile(pattern->source);

	const size_t *spans = ibdr_regex_search(pattern->regex, text, strlen(text), offset);
	size_t starts[IBDR_MOST_GROUPS];

	if (!spans)
		return false;
	groups->store = groups->store ? g_string_truncate(groups->store, 0) : g_string_new(NULL);
	for (size_t i = 0; i < IBDR_MOST_GROUPS; i++) {
		starts[i] = groups->store->len;
		if (i <= ibdr_regex_group_count(pattern->regex) && spans[2 * i] != IBDR_GROUP_UNSET)
			g_string_append_len(groups->store, text + spans[2 * i],
					    (gssize)(spans[2 * i + 1] - spans[2 * i]));
		g_string_append_c(groups->store, '\0');
	}
	for (size_t i = 0; i < IBDR_MOST_GROUPS; i++)
		groups->at[i] = groups->store->str + starts[i];
	groups->start = spans[0];
	groups->end = spans[1];
	return true;
}

void ibdr_groups_clear(struct ibdr_groups *groups)
{
	if (groups->store)
		g_string_free(groups->store, TRUE);
	*groups = (struct ibdr_groups){ 0 };
}
