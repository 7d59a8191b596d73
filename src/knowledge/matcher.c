#include "knowledge/matcher.h"

#include <string.h>

#include "base/bytes.h"
#include "base/list.h"
#include "knowledge/stranger.h"

#define MOST_MATCHES 1024
/* A longer line is taken for several that were joined. */
#define LONGEST_MESSAGE 500
/* After so many lines that give the same fixed facts, such as a job's progress, more tell nothing new. */
#define ROUTINE_LINES 10000
#define OPENER_ID G_MAXUINT32
#define RDMA_WORD_ID (G_MAXUINT32 - 1)

struct pattern {
	const struct ibdr_rule *signature;
	const char *text;
	struct ibdr_outline outline;
	guint64 passage;            /* the last that held its anchor */
	size_t first_hit, last_hit; /* of the anchor there */
	guint routine_lines;
	bool compiled;
	ibdr_regex *regex;
	guint group_count;
	struct ibdr_placeholder *groups;
};

struct ibdr_matcher {
	const struct ibdr_knowledge *knowledge;
	ibdr_prefilter *filter;
	ibdr_stranger *stranger;
	GArray *patterns;
	GStringChunk *anchors;
	guint64 passage;
	const char *text;      /* of that passage */
	GPtrArray *candidates; /* patterns */
	bool saw_opener, saw_rdma_word;
	GPtrArray *pool; /* matches, of which the first `found` are in use */
	guint found;
	GPtrArray *chosen;
};

static void add_rdma_word(void *matcher, const char *word)
{
	ibdr_prefilter_add(((ibdr_matcher *)matcher)->filter, word, strlen(word), RDMA_WORD_ID);
}

/* For the pattern that is added next. */
static void add_anchor(void *data, const char *anchor, size_t length, bool temporary)
{
	ibdr_matcher *matcher = data;

	ibdr_prefilter_add(matcher->filter, temporary ? g_string_chunk_insert(matcher->anchors, anchor) : anchor,
			   length, matcher->patterns->len);
}

ibdr_matcher *ibdr_matcher_new(const struct ibdr_knowledge *knowledge)
{
	ibdr_matcher *matcher = g_new(ibdr_matcher, 1);

	*matcher = (ibdr_matcher){
		.knowledge = knowledge,
		.filter = ibdr_prefilter_new(),
		.stranger = ibdr_stranger_new(knowledge),
		.patterns = g_array_sized_new(FALSE, FALSE, sizeof(struct pattern), 2 * knowledge->signatures->len),
		.anchors = g_string_chunk_new(4096),
		.candidates = g_ptr_array_new(),
		.pool = g_ptr_array_new_with_free_func(g_free),
		.chosen = g_ptr_array_new(),
	};
	IBDR_EACH(const struct ibdr_rule, signature, knowledge->signatures)
		for (const char *const *text = signature->match; *text; text++) {
			struct pattern pattern = { signature, *text, ibdr_pattern_outline(*text, add_anchor, matcher) };

			g_array_append_val(matcher->patterns, pattern);
		}
	ibdr_stranger_list_words(matcher->stranger, add_rdma_word, matcher);
	return matcher;
}

void ibdr_matcher_free(ibdr_matcher *matcher)
{
	for (guint i = 0; i < matcher->patterns->len; i++) {
		ibdr_regex_free(g_array_index(matcher->patterns, struct pattern, i).regex);
		g_free(g_array_index(matcher->patterns, struct pattern, i).groups);
	}
	g_array_unref(matcher->patterns);
	g_string_chunk_free(matcher->anchors);
	ibdr_prefilter_free(matcher->filter);
	ibdr_stranger_free(matcher->stranger);
	g_ptr_array_unref(matcher->candidates);
	g_ptr_array_unref(matcher->pool);
	g_ptr_array_unref(matcher->chosen);
	g_free(matcher);
}

void ibdr_matcher_add_opener(ibdr_matcher *matcher, const char *opener)
{
	ibdr_prefilter_add(matcher->filter, opener, strlen(opener), OPENER_ID);
}

/* It may also find the word in the 16 bytes after the end. */
static bool holds_word(const char *text, const char *end, struct ibdr_word word)
{
	if (!word.length)
		return true;

	guint8 first = word.text[0] | 0x20, last = word.text[word.length - 1] | 0x20;

	for (const char *at = text; at + word.length <= end; at += sizeof(ibdr_bytes)) {
		ibdr_bytes ends =
			((ibdr_bytes_at(at) | 0x20) == first) & ((ibdr_bytes_at(at + word.length - 1) | 0x20) == last);

		for (size_t i = 0; ibdr_bytes_any(ends) && i < sizeof(ends); i++)
			if (ends[i] && !g_ascii_strncasecmp(at + i, word.text, word.length))
				return true;
	}
	return false;
}

struct skipping {
	const ibdr_matcher *matcher;
	const char *text, *end;
};

static bool gives_only_fixed_facts(const struct ibdr_rule *signature)
{
	if (signature->role != IBDR_ROLE_FACT)
		return false;
	for (const struct ibdr_setting *fact = signature->facts; fact->key; fact++)
		if (strchr(fact->key, '{') || strchr(fact->value, '{'))
			return false;
	return true;
}

static bool is_worth_study(void *data, guint id, const char *at)
{
	const struct skipping *skipping = data;

	if (id >= RDMA_WORD_ID)
		return true;

	struct pattern *pattern = &g_array_index(skipping->matcher->patterns, struct pattern, id);

	if (pattern->routine_lines >= ROUTINE_LINES)
		return false;

	size_t before = MIN((size_t)(at - skipping->text), LONGEST_MESSAGE);
	const char *start = memrchr(at - before, '\n', before);
	const char *end = memchr(at, '\n', MIN((size_t)(skipping->end - at), LONGEST_MESSAGE));

	start = start ? start : before < LONGEST_MESSAGE ? skipping->text : NULL;
	return !start || !end || holds_word(start, end, pattern->outline.witness);
}

const char *ibdr_matcher_skip(const ibdr_matcher *matcher, const char *text, const char *end)
{
	return ibdr_prefilter_search(matcher->filter, text, end, is_worth_study,
				     &(struct skipping){ matcher, text, end });
}

void ibdr_matcher_tune(ibdr_matcher *matcher, const char *text, size_t length)
{
	ibdr_prefilter_tune(matcher->filter, text, length);
}

bool ibdr_matcher_saw_opener(const ibdr_matcher *matcher)
{
	return matcher->saw_opener;
}

/* Patterns that do not compile are refused earlier: a site's when loaded, and built-in ones by the tests. */
static void compile(struct pattern *pattern)
{
	pattern->compiled = true;
	pattern->regex = ibdr_pattern_compile(pattern->text, NULL);
	pattern->group_count = pattern->regex ? ibdr_regex_group_count(pattern->regex) : 0;
	pattern->groups = g_new0(struct ibdr_placeholder, pattern->group_count);
	for (guint i = 0; i < pattern->group_count; i++) {
		const char *name = ibdr_regex_group_name(pattern->regex, i + 1);
		const struct ibdr_placeholder *type = ibdr_placeholder_find(name);

		pattern->groups[i] = type ? *type : (struct ibdr_placeholder){ .name = name };
	}
}

static bool note_anchor(void *data, guint id, const char *at)
{
	ibdr_matcher *matcher = data;

	if (id >= RDMA_WORD_ID) {
		*(id == OPENER_ID ? &matcher->saw_opener : &matcher->saw_rdma_word) = true;
		return false;
	}

	struct pattern *pattern = &g_array_index(matcher->patterns, struct pattern, id);

	pattern->last_hit = (size_t)(at - matcher->text);
	if (pattern->passage != matcher->passage) {
		g_ptr_array_add(matcher->candidates, pattern);
		pattern->first_hit = pattern->last_hit;
	}
	pattern->passage = matcher->passage;
	return false;
}

/* Room for one more match, which counts once `found` is raised; NULL at the limit. */
static struct ibdr_match *spare_match(ibdr_matcher *matcher)
{
	if (matcher->found == MOST_MATCHES)
		return NULL;
	if (matcher->found == matcher->pool->len)
		g_ptr_array_add(matcher->pool, g_new(struct ibdr_match, 1));
	return matcher->pool->pdata[matcher->found];
}

static const struct ibdr_span *line_at(const struct ibdr_passage *passage, size_t offset)
{
	const struct ibdr_span *line = passage->lines;

	while (line < passage->lines + passage->count - 1 && offset >= line[1].start)
		line++;
	return line;
}

/* Finds every match in passage->text[start..end); with `across`, only those that run over a line's end. */
static void find_all(ibdr_matcher *matcher, struct pattern *pattern, const struct ibdr_passage *passage, size_t start,
		     size_t end, bool across)
{
	const char *text = passage->text + start;
	const size_t *at;

	for (size_t from = 0; from + pattern->outline.anchor_length <= end - start + 1 &&
			      (at = ibdr_regex_search(pattern->regex, text, end - start, from));
	     from = MAX(at[1], from + 1)) {
		struct ibdr_match *match = spare_match(matcher);

		if (!match || (across && start + at[1] <= line_at(passage, start + at[0] + 1)->end + 1))
			continue;
		ibdr_match_start(match, pattern->signature, start + at[0], start + at[1]);
		for (size_t i = 1; i <= pattern->group_count; i++)
			if (at[2 * i] != IBDR_GROUP_UNSET)
				ibdr_match_add_typed(match, &pattern->groups[i - 1], matcher->knowledge,
						     text + at[2 * i], at[2 * i + 1] - at[2 * i]);
		for (const struct ibdr_setting *field = pattern->signature->fields; field->key; field++)
			ibdr_match_add(match, field->key, field->value, strlen(field->value));
		match->literal_length = pattern->outline.literal_length;
		/* Among patterns of one rank: a site's rule; then more fields; then a match within one line. */
		match->score = pattern->signature->site * 64U + match->count * 2 + !across;
		matcher->found++;
		if (pattern->routine_lines < ROUTINE_LINES && gives_only_fixed_facts(pattern->signature))
			pattern->routine_lines++;
	}
}

static void try_pattern(ibdr_matcher *matcher, struct pattern *pattern, const struct ibdr_passage *passage)
{
	const struct ibdr_span *last = passage->lines + passage->count - 1;
	bool at_start = pattern->outline.at_start;

	if (!holds_word(passage->text, passage->text + last->end, pattern->outline.witness))
		return;
	if (!pattern->compiled)
		compile(pattern);
	if (!pattern->regex)
		return;
	for (const struct ibdr_span *line = passage->lines; line <= last; line++) {
		guint before = matcher->found;

		if (at_start && line->message != line->start)
			find_all(matcher, pattern, passage, line->message, line->end, false);
		if (matcher->found == before)
			find_all(matcher, pattern, passage, line->start, line->end, false);
	}
	if (passage->count > 1)
		find_all(matcher, pattern, passage, at_start ? passage->lines->message : 0, last->end, true);
}

static bool overlap(const struct ibdr_match *a, size_t start, size_t end)
{
	return a->start < end && start < a->end;
}

static bool is_general(const struct ibdr_match *match)
{
	return !match->signature || match->signature->fallback;
}

/* Facts are gathered even from the text of another match. */
static bool may_overlap(const struct ibdr_rule *signature)
{
	return signature && signature->role == IBDR_ROLE_FACT && signature->facts->key;
}

/* Whether `match` must give way to one already chosen. */
static bool is_beaten(const ibdr_matcher *matcher, const struct ibdr_match *match, const struct ibdr_passage *passage)
{
	const struct ibdr_span *line = line_at(passage, match->start);
	bool one_message = line->end - line->start <= LONGEST_MESSAGE;

	if (may_overlap(match->signature))
		return false;
	IBDR_EACH(const struct ibdr_match, other, matcher->chosen) {
		enum ibdr_role role = ibdr_match_role(other);
		bool explains = role != IBDR_ROLE_ECHO && role != IBDR_ROLE_FACT && role != IBDR_ROLE_DETAIL;

		if (overlap(other, match->start, match->end) && (is_general(match) || !may_overlap(other->signature)))
			return true;
		if (is_general(match) && explains && one_message && overlap(other, line->start, line->end))
			return true;
	}
	return false;
}

/* More literal text wins, and a program's own pattern wins over any general one. */
static guint rank_of(const struct pattern *pattern)
{
	return pattern->outline.literal_length + (pattern->signature->fallback ? 0 : G_MAXUINT16);
}

static bool outranks(const void *a, const void *b)
{
	return rank_of(a) > rank_of(b);
}

static bool is_better(const void *a, const void *b)
{
	return ((const struct ibdr_match *)a)->score > ((const struct ibdr_match *)b)->score;
}

static bool is_earlier(const void *a, const void *b)
{
	return ((const struct ibdr_match *)a)->start < ((const struct ibdr_match *)b)->start;
}

/* By insertion: there are seldom more than a few. */
static void sort(void **items, guint count, bool (*before)(const void *, const void *))
{
	for (guint i = 1; i < count; i++) {
		void *item = items[i];
		guint place = i;

		for (; place > 0 && before(item, items[place - 1]); place--)
			items[place] = items[place - 1];
		items[place] = item;
	}
}

/* Whether every match of the pattern would overlap one already chosen. */
static bool is_hopeless(const ibdr_matcher *matcher, const struct pattern *pattern)
{
	IBDR_EACH(const struct ibdr_match, chosen, matcher->chosen)
		if (chosen->start <= pattern->first_hit && pattern->last_hit < chosen->end &&
		    !may_overlap(chosen->signature))
			return !may_overlap(pattern->signature);
	return false;
}

/* Tries the candidates, the best first, so that those which can no longer win cost nothing. */
static void choose_matches(ibdr_matcher *matcher, const struct ibdr_passage *passage)
{
	void **candidates = matcher->candidates->pdata;
	guint count = matcher->candidates->len, judged = 0;

	sort(candidates, count, outranks);
	for (guint i = 0; i < count; i++) {
		if (!is_hopeless(matcher, candidates[i]))
			try_pattern(matcher, candidates[i], passage);
		if (judged == matcher->found || (i + 1 < count && !outranks(candidates[i], candidates[i + 1])))
			continue;
		sort(matcher->pool->pdata + judged, matcher->found - judged, is_better);
		for (; judged < matcher->found; judged++)
			if (!is_beaten(matcher, matcher->pool->pdata[judged], passage))
				g_ptr_array_add(matcher->chosen, matcher->pool->pdata[judged]);
	}
}

static bool is_line_taken(const ibdr_matcher *matcher, const struct ibdr_span *line, bool by_any_role)
{
	IBDR_EACH(const struct ibdr_match, match, matcher->chosen) {
		enum ibdr_role role = ibdr_match_role(match);

		if (overlap(match, line->start, line->end) &&
		    (by_any_role || (role != IBDR_ROLE_ECHO && role != IBDR_ROLE_FACT)))
			return true;
	}
	return false;
}

static void choose_stranger(ibdr_matcher *matcher, struct ibdr_match *match)
{
	g_ptr_array_add(matcher->chosen, match);
	matcher->found++;
}

static void find_strangers(ibdr_matcher *matcher, const struct ibdr_passage *passage, const struct ibdr_span *line)
{
	struct ibdr_match *match;

	if (line->end - line->start <= LONGEST_MESSAGE && is_line_taken(matcher, line, false))
		return;
	if (!ibdr_stranger_tells_failure(matcher->stranger, passage->text, line->message, line->end))
		return;
	for (size_t from = line->message;
	     (match = spare_match(matcher)) &&
	     ibdr_stranger_find_call(matcher->stranger, passage->text, from, line->end, match);) {
		from = match->end;
		if (!is_beaten(matcher, match, passage))
			choose_stranger(matcher, match);
	}
	if (match && !is_line_taken(matcher, line, true) &&
	    ibdr_stranger_is_error(matcher->stranger, passage->text, line->start, line->end, match))
		choose_stranger(matcher, match);
}

static void find_faint_error(ibdr_matcher *matcher, const struct ibdr_passage *passage, const struct ibdr_span *line)
{
	struct ibdr_match *match = is_line_taken(matcher, line, true) ? NULL : spare_match(matcher);

	if (match && ibdr_stranger_is_faint_error(matcher->stranger, passage->text, line->start, line->end, match))
		choose_stranger(matcher, match);
}

struct ibdr_match *const *ibdr_matcher_run(ibdr_matcher *matcher, const struct ibdr_passage *passage)
{
	size_t length = passage->lines[passage->count - 1].end;
	GPtrArray *chosen = matcher->chosen;

	matcher->passage++;
	matcher->text = passage->text;
	matcher->found = matcher->candidates->len = chosen->len = 0;
	matcher->saw_opener = matcher->saw_rdma_word = false;
	ibdr_prefilter_search(matcher->filter, passage->text, passage->text + length, note_anchor, matcher);
	choose_matches(matcher, passage);
	for (guint i = 0; i < passage->count && matcher->saw_rdma_word; i++)
		find_strangers(matcher, passage, &passage->lines[i]);
	for (guint i = 0; i < passage->count && passage->picked; i++)
		find_faint_error(matcher, passage, &passage->lines[i]);
	sort(chosen->pdata, chosen->len, is_earlier);
	for (guint i = 0; i < chosen->len; i++) {
		struct ibdr_match *match = chosen->pdata[i];
		const struct ibdr_match *next = i + 1 < chosen->len ? chosen->pdata[i + 1] : NULL;
		const struct ibdr_span *line = line_at(passage, match->start);
		bool next_is_message = next && next->start >= match->end && ibdr_match_role(next) != IBDR_ROLE_FACT;

		ibdr_stranger_complete(matcher->stranger, passage->text, i ? match->start : line->message,
				       next_is_message ? next->start : length, match);
	}
	g_ptr_array_add(chosen, NULL);
	return (struct ibdr_match *const *)chosen->pdata;
}

struct ibdr_match *const *ibdr_matcher_run_text(ibdr_matcher *matcher, const char *text)
{
	size_t length = strlen(text);
	g_autofree char *padded = memcpy(g_malloc0(length + IBDR_PREFILTER_PADDING), text, length);

	return ibdr_matcher_run(matcher, &(struct ibdr_passage){ padded, 1, { { 0, 0, length } } });
}
