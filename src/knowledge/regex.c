#include "knowledge/regex.h"

#include <pcre2.h>

#include "base/error.h"

/* Compiling to machine code costs more than a paste's few searches. */
#define SEARCHES_BEFORE_JIT 200
/* Bounds the time that a line built to make a pattern backtrack can take. */
#define MATCH_LIMIT "(*LIMIT_MATCH=200000)"

struct ibdr_regex {
	pcre2_code *code;
	pcre2_match_data *match;
	guint searches;
	bool native;
};

ibdr_regex *ibdr_regex_new(const char *expression, GError **err)
{
	g_autofree char *limited = g_strconcat(MATCH_LIMIT, expression, NULL);
	PCRE2_SIZE offset;
	int problem;
	pcre2_code *code =
		pcre2_compile((PCRE2_SPTR)limited, PCRE2_ZERO_TERMINATED,
			      PCRE2_CASELESS | PCRE2_DUPNAMES | PCRE2_NO_AUTO_CAPTURE, &problem, &offset, NULL);

	if (!code) {
		PCRE2_UCHAR message[200];

		pcre2_get_error_message(problem, message, sizeof(message));
		ibdr_fail(err, "bad regular expression: %s", (const char *)message);
		return NULL;
	}

	ibdr_regex *regex = g_new0(ibdr_regex, 1);

	regex->code = code;
	regex->match = pcre2_match_data_create_from_pattern(code, NULL);
	return regex;
}

void ibdr_regex_free(ibdr_regex *regex)
{
	if (!regex)
		return;
	pcre2_match_data_free(regex->match);
	pcre2_code_free(regex->code);
	g_free(regex);
}

const size_t *ibdr_regex_search(ibdr_regex *regex, const char *text, size_t length, size_t from)
{
	if (!regex->native && ++regex->searches == SEARCHES_BEFORE_JIT)
		regex->native = pcre2_jit_compile(regex->code, PCRE2_JIT_COMPLETE) == 0;

	/* Machine code checks none of its arguments. */
	if (from > length)
		return NULL;

	int found = (regex->native ? pcre2_jit_match : pcre2_match)(regex->code, (PCRE2_SPTR)text, length, from, 0,
								    regex->match, NULL);

	if (found <= 0)
		return NULL;

	size_t *offsets = pcre2_get_ovector_pointer(regex->match);

	for (size_t group = (size_t)found; group < pcre2_get_ovector_count(regex->match); group++)
		offsets[2 * group] = IBDR_GROUP_UNSET;
	return offsets;
}

const char *ibdr_regex_group_name(const ibdr_regex *regex, guint group)
{
	guint32 count, entry_size;
	PCRE2_SPTR entry;

	pcre2_pattern_info(regex->code, PCRE2_INFO_NAMECOUNT, &count);
	pcre2_pattern_info(regex->code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
	pcre2_pattern_info(regex->code, PCRE2_INFO_NAMETABLE, &entry);
	for (; count; count--, entry += entry_size)
		if ((guint)(entry[0] << 8 | entry[1]) == group)
			return (const char *)entry + 2;
	return NULL;
}

guint ibdr_regex_group_count(const ibdr_regex *regex)
{
	return pcre2_get_ovector_count(regex->match) - 1;
}
