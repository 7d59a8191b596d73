#include "import/paste.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "import/language.h"

/* Only known tags are tags: logs hold <mlx5_0>, <c0n258> and <BROADCAST,UP>. */
#define LINE_TAGS "br|div|p|tr|li|pre|blockquote|h1|h2|h3|h4|hr|ul|ol|table|body"
#define OTHER_TAGS                                                                                                     \
	"a|b|i|u|em|strong|span|font|code|tt|td|th|tbody|thead|html|head|meta|img|wbr|o:p|details|summary|small"

#define WIDE_COLON "："

/* Each of these reads one piece at `at`, appends what it stands for and returns its length; or returns 0. */
typedef size_t decoder(const char *at, GString *out);

static size_t decode_tag(const char *at, GString *out)
{
	const char *name = at + 1 + (at[1] == '/');
	size_t name_length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ":");
	char word[16] = "";

	if (name_length >= sizeof(word) || !name[name_length] || !strchr(" />\r\n", name[name_length]))
		return 0;
	memcpy(word, name, name_length);

	bool ends_line = ibdr_text_is_one_of(word, LINE_TAGS);
	const char *close = name + strcspn(name, "<>");

	if (*close != '>' || !(ends_line || ibdr_text_is_one_of(word, OTHER_TAGS)))
		return 0;
	if (ends_line && out->len && !strchr("\n\v", out->str[out->len - 1]) && !strchr("\r\n", close[1]))
		g_string_append_c(out, IBDR_SOFT_LINE_END);
	else if (ibdr_text_is_one_of(word, "td|th"))
		g_string_append_c(out, ' ');
	for (const char *inner = name; inner < close; inner++)
		if (*inner == '\n')
			g_string_append_c(out, '\n');
	return (size_t)(close + 1 - at);
}

static size_t decode_entity(const char *at, GString *out)
{
	static const char *const entities[][2] = {
		{ "&lt;", "<" },       { "&gt;", ">" },     { "&amp;", "&" },   { "&quot;", "\"" },
		{ "&apos;", "'" },     { "&nbsp;", " " },   { "&lsquo;", "'" }, { "&rsquo;", "'" },
		{ "&ldquo;", "\"" },   { "&rdquo;", "\"" }, { "&ndash;", "-" }, { "&mdash;", "--" },
		{ "&hellip;", "..." },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(entities); i++)
		if (ibdr_text_starts_with(at, entities[i][0])) {
			g_string_append(out, entities[i][1]);
			return strlen(entities[i][0]);
		}
	if (at[1] != '#')
		return 0;

	bool hex = g_ascii_tolower(at[2]) == 'x';
	char *end;
	unsigned long c = strtoul(at + 2 + hex, &end, hex ? 16 : 10);

	if (*end != ';' || !c || c > 0x10ffff)
		return 0;
	g_string_append_unichar(out, c == '\n' ? IBDR_SOFT_LINE_END : (gunichar)c);
	return (size_t)(end + 1 - at);
}

static size_t decode_html(const char *at, GString *out)
{
	return *at == '<' ? decode_tag(at, out) : decode_entity(at, out);
}

static size_t decode_quoted_printable(const char *at, GString *out)
{
	if (at[1] == '\n')
		return 2;
	if (!g_ascii_isxdigit(at[1]) || !g_ascii_isxdigit(at[2]) || g_ascii_islower(at[1]) || g_ascii_islower(at[2]))
		return 0;
	g_string_append_c(out, (char)(g_ascii_xdigit_value(at[1]) << 4 | g_ascii_xdigit_value(at[2])));
	return 3;
}

static size_t decode_line_end(const char *at, GString *out)
{
	size_t returns = strspn(at, "\r");

	g_string_append_c(out, '\n');
	return returns + (at[returns] == '\n');
}

/* French has a space before a colon, often a no-break one. */
static size_t without_last_space(const char *text, size_t length)
{
	while (length && text[length - 1] == ' ')
		length--;
	return length > 1 && !memcmp(text + length - 2, "\xc2\xa0", 2) ? length - 2 : length;
}

/* A translated error text stands between colons, or ends its line. */
static size_t decode_translation(const char *at, GString *out)
{
	size_t colon = *at == ':' ? 1 : g_str_has_prefix(at, WIDE_COLON) ? strlen(WIDE_COLON) : 0;
	const char *start = at + colon + (at[colon] == ' '), *end = start;
	char phrase[IBDR_LONGEST_PHRASE + 1];

	while (colon && end - start < IBDR_LONGEST_PHRASE && !strchr(":.\n\v", *end) &&
	       (*end != *WIDE_COLON || !g_str_has_prefix(end, WIDE_COLON)))
		end++;
	*(char *)mempcpy(phrase, start, without_last_space(start, (size_t)(end - start))) = '\0';

	const char *english = ibdr_phrase_in_english(phrase);

	if (!english)
		return 0;
	g_string_truncate(out, without_last_space(out->str, out->len));
	g_string_append_printf(out, ": %s", english);
	return (size_t)(end - at);
}

static void decode(GString *paste, const char *marks, decoder *decode_piece)
{
	if (!strpbrk(paste->str, marks))
		return;

	g_autoptr(GString) out = g_string_sized_new(paste->len);

	for (const char *at = paste->str; *at;) {
		size_t plain = strcspn(at, marks);

		g_string_append_len(out, at, (gssize)plain);
		at += plain;

		size_t used = *at ? decode_piece(at, out) : 0;

		if (*at && !used)
			g_string_append_c(out, *at++);
		at += used;
	}
	g_string_assign(paste, out->str);
}

void ibdr_paste_repair(GString *paste)
{
	for (char *at = paste->str; (at = memchr(at, '\0', paste->len - (size_t)(at - paste->str)));)
		*at = ' ';
	decode(paste, "\r", decode_line_end);
	if (strstr(paste->str, "ncoding: quoted-printable"))
		decode(paste, "=", decode_quoted_printable);
	decode(paste, "<&", decode_html);
	decode(paste, ":\xef", decode_translation);
}

/* The length of a terminal escape sequence, also as syslog and pagers spell it; or 0. */
static size_t escape_length(const char *at, const char *end)
{
	static const char *const starts[] = { "\033[",  "#033[",    "^[[",           "\\033[",
					      "\\x1b[", "\\u001b[", "\xef\xbf\xbd[", "\xe2\x90\x9b[" };

	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
		size_t length = strlen(starts[i]);

		if ((size_t)(end - at) <= length || memcmp(at, starts[i], length) != 0)
			continue;
		while (at + length < end && (g_ascii_isdigit(at[length]) || at[length] == ';' || at[length] == '?'))
			length++;
		return at + length < end && g_ascii_isalpha(at[length]) ? length + 1 : 0;
	}
	return 0;
}

/* The ASCII for a typographic character, or NULL. */
static const char *plain_form(gunichar c)
{
	if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000)
		return " ";
	if (c == 0xfeff || c == 0xad || (c >= 0x200b && c <= 0x200f))
		return "";
	if (c >= 0x2018 && c <= 0x201f)
		return c <= 0x201b ? "'" : "\"";
	if ((c >= 0x2010 && c <= 0x2013) || c == 0x2212)
		return "-";
	return c == 0x2014 ? "--" : c == 0x2026 ? "..." : NULL;
}

static guint8 has_odd_bytes(const char *text, size_t length)
{
	guint8 odd = 0;

	for (size_t i = 0; i < length; i++)
		odd |= (((guint8)(text[i] - ' ') > '~' - ' ') & (text[i] != '\t')) | (text[i] == '^') |
		       (text[i] == '\\') | (text[i] == '#');
	return odd;
}

/* In blocks of a fixed length, which the compiler turns into vector code. The last overlaps the one before. */
static bool is_ordinary(const char *line, size_t length)
{
	const size_t block = 16;

	if (length < block)
		return !has_odd_bytes(line, length);

	guint8 odd = has_odd_bytes(line + length - block, block);

	for (size_t i = 0; i + block < length; i += block)
		odd |= has_odd_bytes(line + i, block);
	return !odd;
}

static size_t clean_characters(const char *line, const char *end, char *out)
{
	char *to = out;

	for (const char *at = line; at < end;) {
		bool special = *at & 0x80 || *at == '\033' || *at == '^' || *at == '\\' || *at == '#';
		size_t escape = special ? escape_length(at, end) : 0;
		gunichar c = *at & 0x80 ? g_utf8_get_char_validated(at, end - at) : 0;
		const char *plain = c ? plain_form(c) : NULL;

		if (escape) {
			at += escape;
		} else if (plain) {
			to = stpcpy(to, plain);
			at = g_utf8_next_char(at);
		} else {
			*to++ = (char)(g_ascii_iscntrl(*at) && *at != '\t' ? ' ' : *at);
			at++;
		}
	}
	return (size_t)(to - out);
}

size_t ibdr_paste_clean_line(const char *line, size_t length, char *out)
{
	size_t start = 0;

	if (is_ordinary(line, length))
		memcpy(out, line, length);
	else
		length = clean_characters(line, line + length, out);
	while (length && g_ascii_isspace(out[length - 1]))
		length--;
	while (start < length && g_ascii_isspace(out[start]))
		start++;
	if (start)
		memmove(out, out + start, length - start);
	out[length - start] = '\0';
	return length - start;
}

bool ibdr_paste_is_prose(const char *line, size_t length)
{
	static const char personal[] =
		"i|i'm|i've|i'd|i'll|we|we're|we've|my|our|me|anyone|anybody|someone|colleague|"
		"thanks|thank|hi|hello|regards|cheers|guess|suspect|wonder|think|thought|yesterday|ago";
	guint words = 0, plain_words = 0;
	bool is_personal = false;

	if (!g_ascii_isalpha(*line))
		return false;
	if (ibdr_text_starts_with(line, "Subject: ") || ibdr_text_starts_with(line, "Re: ") ||
	    ibdr_text_starts_with(line, "Title: "))
		return true;
	for (const char *at = line; at < line + length && words < 60; words++) {
		size_t size = strcspn(at, " \t"), letters = 0;
		char word[12] = "";

		while (letters < size && (g_ascii_isalpha(at[letters]) || at[letters] == '\''))
			letters++;

		bool plain = letters && (letters == size || (letters + 1 == size && strchr(",.?!", at[letters])));

		/* Programs start with their name and a colon, or with a file and line. */
		if (!words && !plain)
			return false;
		if (plain && letters < sizeof(word))
			is_personal |= ibdr_text_is_one_of(memcpy(word, at, letters), personal);
		plain_words += plain;
		at += size + strspn(at + size, " \t");
	}
	return plain_words >= 3 && plain_words * 2 >= words && (is_personal || line[length - 1] == '?');
}
