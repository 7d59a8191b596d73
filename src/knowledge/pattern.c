#include "knowledge/pattern.h"

#include <string.h>

#include "base/error.h"

#define NUMBER "(?:0x[0-9a-f]++|\\d++)"
#define HEX "(?:0x)?[0-9a-f]++"
#define IPV6 "[0-9a-f]{0,4}:[0-9a-f]{0,4}:[0-9a-f:]*(?:\\d{1,3}(?:\\.\\d{1,3}){3}|[0-9a-f:])(?![\\w.]\\w)"
#define HOST "[a-z0-9](?:[\\w.-]*[a-z0-9])?"
#define ANY_WORD "[^ ]*[^ .,;:)\\]>'\"`]"
/* Bounded, so that in a paste whose lines were joined a match stays within one message. */
#define ANY_TEXT ".{0,400}?"
/* A literal run this long is rare enough in logs. */
#define GOOD_ANCHOR 16

static const struct ibdr_placeholder placeholders[] = {
	{ "call", "[a-z_]\\w*", IBDR_AS_CALL },
	{ "errno", "-?\\d++(?![\\w]|\\.\\d)|Unknown error -?\\d+|-?", IBDR_AS_TERM, &ibdr_errnos },
	{ "status", NUMBER "|", IBDR_AS_TERM, &ibdr_statuses },
	{ "syndrome", HEX, IBDR_AS_HEX_TERM, &ibdr_syndromes, "status" },
	{ "cm", NUMBER "|", IBDR_AS_TERM, &ibdr_cm_events },
	{ "async", NUMBER "|", IBDR_AS_TERM, &ibdr_async_events },
	{ "state", "\\d++|", IBDR_AS_TERM, &ibdr_qp_states },
	{ "vendor", NUMBER, IBDR_AS_VENDOR },
	{ "vendor_hex", HEX, IBDR_AS_HEX_VENDOR, NULL, "vendor" },
	{ "reject", "-?" NUMBER, IBDR_AS_NUMBER },
	{ "device", "[a-z](?:[\\w.-]*\\w)?" },
	{ "port", NUMBER, IBDR_AS_NUMBER },
	{ "ipoib", "\\bib(?:[dops]?\\d|[-_]?bond)\\w*(?:\\.\\w+)?", .field = "netdev" },
	{ "rdma_module",
	  "\\b(?:mlx[45_]\\w+|i[bw]_\\w+|\\w*rdma\\w*|nvmet?-rdma|nvmet|nvme.fabrics|hns_roce\\w*|i40iw|bnxt_re|qedr|"
	  "hfi1|"
	  "siw|efa|ko2iblnd|beegfs)",
	  .field = "module" },
	{ "host", HOST },
	{ "peer", IPV6 "|" HOST },
	{ "peer_name", HOST },
	{ "peer_lid", NUMBER, IBDR_AS_NUMBER },
	{ "peer_gid", "[0-9a-f]*:[0-9a-f:.]*[0-9a-f:]|" HEX },
	{ "gid", "[0-9a-f]*:[0-9a-f:.]*[0-9a-f:]|" HEX },
	{ "gid_index", "-?" NUMBER, IBDR_AS_NUMBER },
	{ "lid", NUMBER, IBDR_AS_NUMBER },
	{ "guid", "(?:0x)?[0-9a-f]+(?::[0-9a-f]{4})*" },
	{ "rank", "\\d++" },
	{ "size", NUMBER, IBDR_AS_NUMBER },
	{ "version", "\\d+(?:\\.\\d+)*" },
	{ "text", ".{0,400}" },
	{ "int", "-?\\d+", .field = "_" },
	{ "hex", "(?:0x)?[0-9a-f]+", .field = "_" },
	{ "word", "[^ ]+", .field = "_" },
};

const struct ibdr_placeholder *ibdr_placeholder_find(const char *name)
{
	for (size_t i = 0; i < G_N_ELEMENTS(placeholders); i++)
		if (!strcmp(name, placeholders[i].name))
			return &placeholders[i];
	return NULL;
}

/* The first `wanted` that no inner braces hold, or the end. */
static const char *find_outside_braces(const char *at, const char *end, char wanted)
{
	for (int depth = 0; at < end && (depth || *at != wanted); at++) {
		if (*at == '\\' && at + 1 < end)
			at++;
		else
			depth += (*at == '{') - (*at == '}');
	}
	return at;
}

static size_t literal_run(const char *at, const char *end)
{
	return MIN(strcspn(at, "{\\"), (size_t)(end - at));
}

/* {a|b}, and not {NAME:REGEX} whose expression has a bar. */
static bool is_choice(const char *at, const char *end)
{
	size_t name_length = strspn(at, G_CSET_a_2_z G_CSET_DIGITS "_");
	bool named = name_length && at[name_length] == ':' && !g_ascii_isdigit(*at);

	return find_outside_braces(at, end, '|') < end && (!named || strchr(" |", at[name_length + 1]));
}

/* The closing brace if alternatives start at `open`; else NULL. */
static const char *end_of_choice(const char *open, const char *end)
{
	const char *close = *open == '{' ? find_outside_braces(open + 1, end, '}') : end;

	return close < end && is_choice(open + 1, close) ? close : NULL;
}

/* The literal text that the braces at `open` are sure to match. */
static size_t shortest_alternative(const char *open, const char *end)
{
	const char *close = end_of_choice(open, end);
	size_t shortest = close ? G_MAXSIZE : 0;

	for (const char *at = open + 1, *bar; close && at <= close; at = bar + 1) {
		bar = find_outside_braces(at, close, '|');
		shortest = MIN(shortest, literal_run(at, bar));
	}
	return shortest;
}

/* Gives each alternative of the braces at `open`, with the literal text around it. Returns the shortest's length. */
static size_t join_alternatives(const char *start, const char *open, const char *end, ibdr_anchor_taker *take,
				void *data)
{
	const char *close = end_of_choice(open, end);
	size_t shortest = close ? G_MAXSIZE : 0;

	for (const char *at = open + 1, *bar; close && at <= close; at = bar + 1) {
		bar = find_outside_braces(at, close, '|');

		size_t inside = literal_run(at, bar), after = at + inside == bar ? literal_run(close + 1, end) : 0;
		g_autofree char *anchor = take ? g_strdup_printf("%.*s%.*s%.*s", (int)(open - start), start,
								 (int)inside, at, (int)after, close + 1)
					       : NULL;

		shortest = MIN(shortest, (size_t)(open - start) + inside + after);
		if (take)
			take(data, anchor, strlen(anchor), true);
	}
	return shortest;
}

/* The longest run of letters outside braces and outside the literal text that starts at `anchor`. */
static struct ibdr_word find_witness(const char *pattern, const char *end, const char *anchor)
{
	struct ibdr_word best = { pattern, 0 };

	for (const char *at = pattern; at < end;) {
		size_t length = at == anchor ? literal_run(at, end) : 0;

		while (at != anchor && g_ascii_isalpha(at[length]))
			length++;
		if (at != anchor && length > best.length)
			best = (struct ibdr_word){ at, length };
		if (length)
			at += length;
		else
			at = *at == '{' ? find_outside_braces(at + 1, end, '}') + 1 : at + 1 + (*at == '\\' && at[1]);
	}
	return best;
}

struct ibdr_outline ibdr_pattern_outline(const char *pattern, ibdr_anchor_taker *take, void *data)
{
	struct ibdr_outline outline = { .at_start = strstr(pattern, "{^}") != NULL };
	const char *end = pattern + strlen(pattern), *longest = pattern, *before_choice = pattern;
	size_t choice_length = 0;

	for (const char *at = pattern; at < end;) {
		size_t length = literal_run(at, end);
		size_t joined = length < GOOD_ANCHOR ? join_alternatives(at, at + length, end, NULL, NULL) : 0;

		outline.literal_length += (guint)(length + shortest_alternative(at + length, end));
		if (length > outline.anchor_length) {
			longest = at;
			outline.anchor_length = (guint)length;
		}
		if (joined > choice_length) {
			before_choice = at;
			choice_length = joined;
		}
		at += length;
		at = *at == '{' ? find_outside_braces(at + 1, end, '}') + 1 : at + MIN(2, end - at);
	}

	bool by_choice = outline.anchor_length < GOOD_ANCHOR && choice_length > outline.anchor_length;

	if (by_choice)
		outline.anchor_length = (guint)join_alternatives(
			before_choice, before_choice + literal_run(before_choice, end), end, take, data);
	else if (take)
		take(data, longest, outline.anchor_length, false);
	outline.witness = find_witness(pattern, end, by_choice ? before_choice : longest);
	return outline;
}

struct translation {
	GString *regex;
	bool after_literal; /* else a placeholder must not start in the middle of a word */
	bool after_braces;  /* which may have matched nothing, or a space */
};

static const char *translate(struct translation *state, const char *at, const char *end);

static void put_literal(struct translation *state, char c)
{
	if (c == ' ' && state->after_braces)
		g_string_append(state->regex, "(?: |(?<= )|^|$)");
	else if (g_ascii_isalnum(c) || c == ' ' || c & 0x80)
		g_string_append_c(state->regex, c);
	else
		g_string_append_printf(state->regex, "\\%c", c);
	state->after_literal = true;
	state->after_braces = false;
}

static void put_placeholder(struct translation *state, const char *name, const char *own_expression)
{
	const struct ibdr_placeholder *type = ibdr_placeholder_find(name);
	bool kept = strcmp(type && type->field ? type->field : name, "_") != 0;

	if (!state->after_literal && !own_expression && strcmp(name, "text") != 0)
		g_string_append(state->regex, "(?:(?<!\\w)|(?!\\w))");
	g_string_append_printf(state->regex, kept ? "(?<%s>" : "(?:", name);
	g_string_append(state->regex, own_expression ? own_expression : type ? type->expression : ANY_WORD);
	if (!own_expression && type && type->conversion == IBDR_AS_TERM)
		ibdr_vocabulary_append_regex(type->vocabulary, state->regex);
	g_string_append_c(state->regex, ')');
	state->after_literal = false;
	state->after_braces = own_expression != NULL;
}

static const char *put_alternatives(struct translation *state, const char *at, const char *end)
{
	struct translation before = *state;
	const char *problem = NULL;
	bool after_literal = true;

	g_string_append(state->regex, "(?:");
	for (const char *bar; at <= end && !problem; at = bar + 1) {
		bar = find_outside_braces(at, end, '|');
		*state = before;
		/* An empty alternative is tried last, wherever it stands, so that optional parts are kept. */
		if (bar == at) {
			g_string_append(state->regex, "(?!)");
		} else {
			problem = translate(state, at, bar);
			after_literal &= state->after_literal;
		}
		g_string_append_c(state->regex, bar < end ? '|' : ')');
	}
	state->after_literal = after_literal;
	state->after_braces = true;
	return problem;
}

static bool has_empty_alternative(const char *at, const char *end)
{
	for (const char *bar; at <= end; at = bar + 1)
		if ((bar = find_outside_braces(at, end, '|')) == at)
			return true;
	return false;
}

static const char *put_braces(struct translation *state, const char *at, const char *end)
{
	g_autofree char *inside = g_strndup(at, (gsize)(end - at));
	size_t name_length = strspn(inside, G_CSET_a_2_z G_CSET_DIGITS "_");
	bool choice = is_choice(at, end);

	if (!strcmp(inside, "*") || !strcmp(inside, "^") || !strcmp(inside, "$")) {
		g_string_append(state->regex, *inside == '*' ? ANY_TEXT : inside);
		state->after_literal = false;
		state->after_braces = true;
	} else if (name_length && !inside[name_length] && !g_ascii_isdigit(*inside)) {
		put_placeholder(state, inside, NULL);
	} else if (name_length && inside[name_length] == ':' && !g_ascii_isdigit(*inside) && !choice) {
		inside[name_length] = '\0';
		put_placeholder(state, inside, inside + name_length + 1);
	} else if (choice) {
		const char *problem = put_alternatives(state, at, end);

		if (has_empty_alternative(at, end))
			g_string_append_c(state->regex, '?');
		return problem;
	} else {
		return "braces must hold a name, alternatives, *, ^ or $";
	}
	return NULL;
}

/* Returns what is wrong, or NULL. */
static const char *translate(struct translation *state, const char *at, const char *end)
{
	const char *problem = NULL;

	for (; at < end && !problem; at++) {
		if (*at == '{') {
			const char *close = find_outside_braces(at + 1, end, '}');

			problem = close < end ? put_braces(state, at + 1, close) : "a brace is not closed";
			at = close;
		} else if (*at == '\\' && at + 1 < end && strchr("{}|\\", at[1])) {
			put_literal(state, *++at);
		} else if (!g_ascii_isspace(*at)) {
			put_literal(state, *at);
		} else if (at + 1 == end || !g_ascii_isspace(at[1])) {
			put_literal(state, ' ');
		}
	}
	return problem;
}

ibdr_regex *ibdr_pattern_compile(const char *pattern, GError **err)
{
	g_autoptr(GString) regex = g_string_new(NULL);
	struct translation state = { regex, .after_braces = true };
	const char *problem = translate(&state, pattern, pattern + strlen(pattern));

	if (problem) {
		ibdr_fail(err, "%s", problem);
		return NULL;
	}
	return ibdr_regex_new(regex->str, err);
}
