#include "bundle/mender.h"

#include <string.h>

#include "knowledge/regex.h"

#define LONGEST_ADDRESS 64

#define X "[0-9a-f]"
/* %3A, %253A, \u003a and systemd's \x2d; \. and [.]; \n, and \040 and rsyslog's #012. A run of \xNN is no text. */
#define ESCAPE                                                                                                         \
	"(?:%(?:25)*|\\\\+u00)(?<code>" X X ")|(?<!\\\\x" X X ")\\\\x(?<code>2d|2e|3a|20)(?=" X ")|"                   \
	"\\\\+(?<sign>[.:])|\\[(?<sign>[.:])\\]|(?:\\\\+[nrt]|[\\\\#]0(?:11|12|15|40))(?=" X ")"
/* Only shapes that two neighbouring numbers hardly make by chance. */
#define WHOLE_ADDRESS                                                                                                  \
	"(?<![0-9a-z.])(?:[1-9]\\d\\d?(?:\\.(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\d{1,3}(?::\\d{1,3}){15}|"            \
	"(?:" X X "[:-]){5}(?:(?:" X X "[:-]){2}(?:(?:" X X "[:-]){8}(?:(?:" X X "[:-]){4})?)?)?" X X "|"              \
	"(?:" X "{4}:){3}(?:(?:" X "{4}:){4})?" X "{4}|(?:" X "{4}\\.){2}" X "{4}|0x" X "{16}|"                        \
	"fe80:(?::" X "{1,4}){4})(?![0-9a-z]|\\.\\d)"

struct ibdr_mender {
	ibdr_regex *escape, *address;
};

ibdr_mender *ibdr_mender_new(void)
{
	ibdr_mender *mender = g_new(ibdr_mender, 1);

	*mender = (ibdr_mender){ ibdr_regex_new(ESCAPE, NULL), ibdr_regex_new(WHOLE_ADDRESS, NULL) };
	return mender;
}

void ibdr_mender_free(ibdr_mender *mender)
{
	ibdr_regex_free(mender->escape);
	ibdr_regex_free(mender->address);
	g_free(mender);
}

/* What an escape stands for; a space for all that is not printable. */
static char meaning(const ibdr_mender *mender, const char *text, const size_t *found)
{
	for (guint group = 1; group <= ibdr_regex_group_count(mender->escape); group++) {
		const size_t *bounds = found + 2UL * group;

		if (bounds[0] == IBDR_GROUP_UNSET)
			continue;

		const char *at = text + bounds[0];
		int code = bounds[1] - bounds[0] == 1 ? *at
						      : g_ascii_xdigit_value(at[0]) * 16 + g_ascii_xdigit_value(at[1]);

		return (char)(g_ascii_isgraph(code) ? code : ' ');
	}
	return ' ';
}

static GString *unescape(const ibdr_mender *mender, const char *text)
{
	GString *out = g_string_new(NULL);
	size_t length = strlen(text), from = 0;

	for (const size_t *found; (found = ibdr_regex_search(mender->escape, text, length, from)); from = found[1]) {
		char plain = meaning(mender, text, found);
		/* No encoder escapes a letter or a digit, so this is no escape. */
		bool is_escape = !g_ascii_isalnum(plain);

		g_string_append_len(out, text + from, (gssize)(found[is_escape ? 0 : 1] - from));
		if (is_escape)
			g_string_append_c(out, plain);
	}
	return g_string_append(out, text + from);
}

static bool is_address_character(char c)
{
	return g_ascii_isalnum(c) || c == '.' || c == ':' || c == '-';
}

static const size_t *find_address(const ibdr_mender *mender, const char *text, size_t length)
{
	return ibdr_regex_search(mender->address, text, length, 0);
}

/* A wrapped line is read with a space for its break. Whether this space cuts an address in two. */
static bool is_break(const ibdr_mender *mender, const char *text, const char *space)
{
	char joined[2 * LONGEST_ADDRESS];
	size_t left = 0, right = 0;

	while (left < LONGEST_ADDRESS && space - left > text && is_address_character(*(space - left - 1)))
		left++;
	while (right < LONGEST_ADDRESS && is_address_character(space[1 + right]))
		right++;
	memcpy(mempcpy(joined, space - left, left), space + 1, right);

	const size_t *found = find_address(mender, joined, left + right);

	if (!found || found[0] >= left || found[1] <= left)
		return false;
	if ((found = find_address(mender, space + 1, right)) && !found[0])
		return false;
	return !g_ascii_isalnum(space[1]) || !(found = find_address(mender, joined, left)) || found[1] < left;
}

char *ibdr_mender_mend(ibdr_mender *mender, const char *text)
{
	GString *out = unescape(mender, text);

	for (gssize at = 0; out->str[at]; at++)
		if (out->str[at] == ' ' && is_break(mender, out->str, out->str + at))
			g_string_erase(out, at, 1);
	return g_string_free(out, FALSE);
}
