#include "knowledge/matcher.h"

#include <string.h>

#include "base/array.h"
#include "base/bytes.h"
#include "base/list.h"
#include "knowledge/choice.h"
#include "knowledge/stranger.h"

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
	GPtrArray *loose; /* the patterns that have no anchor */
	GStringChunk *anchors;
	guint64 passage;
	const char *text;      /* of that passage */
	GPtrArray *candidates; /* patterns */
	bool saw_opener, saw_rdma_word;
	struct ibdr_choice choice;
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
		.loose = g_ptr_array_new(),
		.anchors = g_string_chunk_new(4096),
		.candidates = g_ptr_array_new(),
		.choice = ibdr_choice_make(),
	};
	IBDR_EACH(const struct ibdr_rule, signature, knowledge->signatures)
		for (const char *const *text = signature->match; *text; text++) {
			struct pattern pattern = { signature, *text,
						   ibdr_pattern_outline(*text, signature->loose ? NULL : add_anchor,
									matcher) };

			g_array_append_val(matcher->patterns, pattern);
		}
	IBDR_EACH_ELEMENT(struct pattern, pattern, matcher->patterns)
		if (pattern->signature->loose)
			g_ptr_array_add(matcher->loose, pattern);
	ibdr_stranger_list_words(matcher->stranger, add_rdma_word, matcher);
	return matcher;
}

void ibdr_matcher_free(ibdr_matcher *matcher)
{
	IBDR_EACH_ELEMENT(struct pattern, pattern, matcher->patterns) {
		ibdr_regex_free(pattern->regex);
		g_free(pattern->groups);
	}
	g_ptr_array_unref(matcher->loose);
	g_array_unref(matcher->patterns);
	g_string_chunk_free(matcher->anchors);
	ibdr_prefilter_free(matcher->filter);
	ibdr_stranger_free(matcher->stranger);
	g_ptr_array_unref(matcher->candidates);
	ibdr_choice_release(&matcher->choice);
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

	size_t before = MIN((size_t)(at - skipping->text), IBDR_LONGEST_MESSAGE);
	const char *start = memrchr(at - before, '\n', before);
	const char *end = memchr(at, '\n', MIN((size_t)(skipping->end - at), IBDR_LONGEST_MESSAGE));

	start = start ? start : before < IBDR_LONGEST_MESSAGE ? skipping->text : NULL;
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

static bool is_ready(struct pattern *pattern)
{
	if (!pattern->compiled)
		compile(pattern);
	return pattern->regex;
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

/* Finds every match in passage->text[start..end); with `across`, only those that run over a line's end. */
static void find_all(ibdr_matcher *matcher, struct pattern *pattern, const struct ibdr_passage *passage, size_t start,
		     size_t end, bool across)
{
	const char *text = passage->text + start;
	const size_t *at;

	for (size_t from = 0; from + pattern->outline.anchor_length <= end - start + 1 &&
			      (at = ibdr_regex_search(pattern->regex, text, end - start, from));
	     from = MAX(at[1], from + 1)) {
		struct ibdr_match *match = ibdr_choice_spare(&matcher->choice);

		if (!match || (across && start + at[1] <= ibdr_passage_line_at(passage, start + at[0] + 1)->end + 1))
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
		matcher->choice.found++;
		if (pattern->routine_lines < ROUTINE_LINES && gives_only_fixed_facts(pattern->signature))
			pattern->routine_lines++;
	}
}

static void try_pattern(ibdr_matcher *matcher, struct pattern *pattern, const struct ibdr_passage *passage)
{
	const struct ibdr_passage_line *last = passage->lines + passage->count - 1;
	bool at_start = pattern->outline.at_start;

	if (!holds_word(passage->text, passage->text + last->end, pattern->outline.witness) || !is_ready(pattern))
		return;
	for (const struct ibdr_passage_line *line = passage->lines; line <= last; line++) {
		guint before = matcher->choice.found;

		if (at_start && line->message != line->start)
			find_all(matcher, pattern, passage, line->message, line->end, false);
		if (matcher->choice.found == before)
			find_all(matcher, pattern, passage, line->start, line->end, false);
	}
	if (passage->count > 1)
		find_all(matcher, pattern, passage, at_start ? passage->lines->message : 0, last->end, true);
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

/* Tries the candidates, the best first, so that those which can no longer win cost nothing. */
static void try_candidates(ibdr_matcher *matcher, const struct ibdr_passage *passage)
{
	struct pattern **candidates = (struct pattern **)matcher->candidates->pdata;
	guint count = matcher->candidates->len;

	ibdr_sort_few(matcher->candidates->pdata, count, outranks);
	for (guint i = 0; i < count; i++) {
		struct pattern *pattern = candidates[i];

		if (!ibdr_choice_shuts_out(&matcher->choice, pattern->signature, pattern->first_hit, pattern->last_hit))
			try_pattern(matcher, pattern, passage);
		if (i + 1 == count || outranks(pattern, candidates[i + 1]))
			ibdr_choice_judge(&matcher->choice);
	}
}

/* The match in the spare room counts, unless it must give way. */
static void offer_spare(struct ibdr_choice *choice)
{
	choice->found++;
	ibdr_choice_judge(choice);
}

static void find_calls(ibdr_matcher *matcher, const struct ibdr_passage *passage, const struct ibdr_passage_line *line)
{
	struct ibdr_match *match;

	for (size_t from = line->message;
	     (match = ibdr_choice_spare(&matcher->choice)) &&
	     ibdr_stranger_find_call(matcher->stranger, passage->text, from, line->end, match);
	     from = match->end)
		offer_spare(&matcher->choice);
}

static void find_phrase(ibdr_matcher *matcher, const struct ibdr_passage *passage, const struct ibdr_passage_line *line)
{
	IBDR_EACH(struct pattern, pattern, matcher->loose) {
		if (is_ready(pattern))
			find_all(matcher, pattern, passage, line->message, line->end, false);
		if (matcher->choice.found > matcher->choice.judged)
			break;
	}
	ibdr_choice_judge(&matcher->choice);
}

static bool is_unexplained(ibdr_matcher *matcher, const struct ibdr_passage *passage,
			   const struct ibdr_passage_line *line, bool failed, struct ibdr_match *match)
{
	ibdr_stranger *stranger = matcher->stranger;
	size_t end = ibdr_choice_unknown_end(&matcher->choice, line);

	/* A mere ERROR before a known message is that message's own heading. */
	if (end < line->end && !(failed && ibdr_stranger_states_failure(stranger, passage->text, line->start, end)))
		return false;
	return (failed && ibdr_stranger_is_error(stranger, passage->text, line->start, end, match)) ||
	       (passage->picked && end == line->end &&
		ibdr_stranger_is_faint_error(stranger, passage->text, line->start, end, match));
}

/* Reads a line that no signature explains: for a verb's name, then for a phrase, then as a mere error. */
static void read_stranger(ibdr_matcher *matcher, const struct ibdr_passage *passage,
			  const struct ibdr_passage_line *line)
{
	struct ibdr_choice *choice = &matcher->choice;

	if (line->end - line->start <= IBDR_LONGEST_MESSAGE && ibdr_choice_explains(choice, line))
		return;

	bool failed = ibdr_stranger_tells_failure(matcher->stranger, passage->text, line->message, line->end);

	if (failed)
		find_calls(matcher, passage, line);
	if (failed && ibdr_choice_unknown_end(choice, line) == line->end &&
	    !ibdr_stranger_is_routine(matcher->stranger, passage->text, line->start, line->end))
		find_phrase(matcher, passage, line);

	struct ibdr_match *match = ibdr_choice_spare(choice);

	if (match && is_unexplained(matcher, passage, line, failed, match))
		offer_spare(choice);
}

struct ibdr_match *const *ibdr_matcher_run(ibdr_matcher *matcher, const struct ibdr_passage *passage)
{
	size_t length = passage->lines[passage->count - 1].end;

	matcher->passage++;
	matcher->text = passage->text;
	matcher->candidates->len = 0;
	matcher->saw_opener = matcher->saw_rdma_word = false;
	ibdr_choice_start(&matcher->choice, passage);
	ibdr_prefilter_search(matcher->filter, passage->text, passage->text + length, note_anchor, matcher);
	try_candidates(matcher, passage);
	for (guint i = 0; i < passage->count && (matcher->saw_rdma_word || passage->picked); i++)
		read_stranger(matcher, passage, &passage->lines[i]);

	struct ibdr_match *const *matches = ibdr_choice_finish(&matcher->choice);

	for (guint i = 0; matches[i]; i++) {
		struct ibdr_match *match = matches[i];
		const struct ibdr_match *next = matches[i + 1];
		const struct ibdr_passage_line *line = ibdr_passage_line_at(passage, match->start);
		bool next_is_message = next && next->start >= match->end && ibdr_match_role(next) != IBDR_ROLE_FACT;

		ibdr_stranger_complete(matcher->stranger, passage->text, i ? match->start : line->message,
				       next_is_message ? next->start : length, match);
		if (match->signature && match->signature->loose)
			ibdr_stranger_judge_phrase(matcher->stranger, passage->text, line->start, line->end, match);
	}
	return matches;
}

struct ibdr_match *const *ibdr_matcher_run_text(ibdr_matcher *matcher, const char *text)
{
	size_t length = strlen(text);
	g_autofree char *padded = memcpy(g_malloc0(length + IBDR_PREFILTER_PADDING), text, length);

	return ibdr_matcher_run(matcher, &(struct ibdr_passage){ padded, 1, { { 0, 0, length } }, true });
}
