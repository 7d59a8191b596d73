#include "import/tools/pattern.h"

#include <pcre2.h>

static pcre2_code *compile(struct ibdr_pattern *pattern)
{
	if (g_once_init_enter(&pattern->code)) {
		int error;
		PCRE2_SIZE offset;
		pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern->source, PCRE2_ZERO_TERMINATED, PCRE2_CASELESS,
						 &error, &offset, NULL);

		if (!code)
			g_error("bad pattern %s at %zu", pattern->source, offset);
		g_once_init_leave(&pattern->code, code);
	}
	return pattern->code;
}

bool ibdr_pattern_find(struct ibdr_pattern *pattern, const char *text, size_t offset, struct ibdr_groups *groups)
{
	if (!groups->data) {
		groups->data = pcre2_match_data_create(IBDR_MOST_GROUPS, NULL);
		groups->store = g_string_new(NULL);
	}

	int count =
		pcre2_match(compile(pattern), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, offset, 0, groups->data, NULL);

	if (count <= 0)
		return false;

	const PCRE2_SIZE *spans = pcre2_get_ovector_pointer(groups->data);
	size_t starts[IBDR_MOST_GROUPS];

	g_string_truncate(groups->store, 0);
	for (size_t i = 0; i < IBDR_MOST_GROUPS; i++) {
		starts[i] = groups->store->len;
		if (i < (size_t)count && spans[2 * i] != PCRE2_UNSET)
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
	if (groups->data) {
		pcre2_match_data_free(groups->data);
		g_string_free(groups->store, TRUE);
	}
	*groups = (struct ibdr_groups){ 0 };
}
