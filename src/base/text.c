#include "base/text.h"

#include <string.h>

char *ibdr_text_printable(const char *text)
{
	const char *plain = text;

	while (*plain >= ' ' && *plain <= '~')
		plain++;
	if (!*plain)
		return g_strdup(text);

	g_autofree char *valid = g_utf8_make_valid(text, -1);
	GString *out = g_string_new(NULL);

	for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);

		if (c == '\t' || c == '\n' || c == '\r')
			c = ' ';
		g_string_append_unichar(out, g_unichar_isprint(c) ? c : 0xfffd);
	}
	return g_string_free(out, FALSE);
}

int ibdr_text_compare_natural(const char *a, const char *b)
{
	return strverscmp(a ? a : "", b ? b : "");
}

static int compare_items(const void *a, const void *b)
{
	return ibdr_text_compare_natural(*(char *const *)a, *(char *const *)b);
}

void ibdr_texts_sort(GPtrArray *texts)
{
	g_ptr_array_sort(texts, compare_items);
}

guint64 ibdr_text_to_number(const char *text)
{
	return text ? g_ascii_strtoull(text, NULL, 10) : 0;
}

guint64 ibdr_text_to_guid(const char *text)
{
	/* Tools leave out leading zeros, of which a maker's prefix has at most five. */
	enum { DIGITS = 16, FEWEST_DIGITS = 11, GROUP = 4 };
	guint64 guid = 0;
	int digits = 0;

	if (!text)
		return 0;

	bool prefixed = ibdr_text_starts_with(text, "0x"), grouped = false;

	for (text += prefixed ? strlen("0x") : 0;; text++) {
		if (g_ascii_isxdigit(*text)) {
			guid = guid << 4 | (guint64)g_ascii_xdigit_value(*text);
			digits++;
		} else if (*text == ':' && digits && digits % GROUP == 0 && digits < DIGITS) {
			grouped = true;
		} else {
			break;
		}
	}
	if (digits > DIGITS || g_ascii_isalnum(*text))
		return 0;
	return prefixed || digits >= (grouped ? DIGITS : FEWEST_DIGITS) ? guid : 0;
}

bool ibdr_text_is_one_of(const char *word, const char *choices)
{
	if (!word)
		return false;
	for (size_t length = strlen(word);; choices++) {
		const char *end = strchrnul(choices, '|');

		if ((size_t)(end - choices) == length && g_ascii_strncasecmp(word, choices, length) == 0)
			return true;
		if (!*end)
			return false;
		choices = end;
	}
}

void ibdr_text_set(char **text, const char *value)
{
	char *copy = g_strdup(value);

	g_free(*text);
	*text = copy;
}

const char *ibdr_text_as_word(const char *text, const char *placeholder)
{
	bool plain =
		text && *text && *text != '-' && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-:/@")];

	return plain ? text : placeholder;
}
