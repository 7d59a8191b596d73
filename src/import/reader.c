#include "import/reader.h"

#include <string.h>

#include "base/bytes.h"
#include "base/intern.h"
#include "import/importer.h"
#include "import/paste.h"
#include "import/prefix.h"
#include "import/recorder.h"
#include "knowledge/matcher.h"

/* Importers go on seeing lines for this long after an opener, and after the last line that one of them took. */
#define AFTER_OPENER 8U
#define PATIENCE 200
/* Mail and terminals wrap lines at a width in this range. */
#define LEAST_WRAP 60
#define MOST_WRAP 135
#define SHORTEST_LEAD 3
/* This much of a message's own wording is a quotation, whatever sentence stands around it. */
#define VERBATIM 30
/* Of a line longer than this, an event keeps only the part around its match. */
#define WHOLE_LINE 600
#define CONTEXT_BEFORE 24
#define CONTEXT_AFTER 160

struct importer_use {
	const struct ibdr_importer *importer;
	void *state;
};

struct ibdr_reader {
	struct ibdr_evidence *evidence;
	ibdr_matcher *matcher;
	ibdr_recorder *recorder;
	struct ibdr_clock clock;
	GArray *importers;

	/* The file */
	struct ibdr_origin origin;
	const char *host;
	char *command;
	gint64 first_time;
	guint patience;
	const struct importer_use *taker; /* of the last line, if any */

	/* The lines that wait to be matched together */
	struct ibdr_passage passage;
	guint64 numbers[IBDR_MOST_WRAPS];
	size_t last_width;
	char passage_host[128];
	gint64 passage_time;
	guint passage_rank;
	bool passage_is_prose;
	char passage_text[IBDR_LONGEST_LINE + 2UL * MOST_WRAP * IBDR_MOST_WRAPS];

	char line[IBDR_LONGEST_LINE + 1];
};

static void add_importers(ibdr_reader *reader, const struct ibdr_importer *const *importers)
{
	for (; *importers; importers++) {
		struct importer_use use = { *importers, g_malloc0((*importers)->state_size + 1) };

		g_array_append_val(reader->importers, use);
		for (const char *const *opener = (*importers)->openers; opener && *opener; opener++)
			ibdr_matcher_add_opener(reader->matcher, *opener);
	}
}

ibdr_reader *ibdr_reader_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence)
{
	ibdr_reader *reader = g_new0(ibdr_reader, 1);

	reader->evidence = evidence;
	reader->matcher = ibdr_matcher_new(knowledge);
	reader->recorder = ibdr_recorder_new(evidence);
	reader->clock = ibdr_clock_now();
	reader->importers = g_array_new(FALSE, FALSE, sizeof(struct importer_use));
	reader->passage.text = reader->passage_text;
	add_importers(reader, ibdr_dump_importers);
	add_importers(reader, ibdr_tool_importers);
	return reader;
}

void ibdr_reader_free(ibdr_reader *reader)
{
	for (guint i = 0; i < reader->importers->len; i++)
		g_free(g_array_index(reader->importers, struct importer_use, i).state);
	g_array_unref(reader->importers);
	ibdr_matcher_free(reader->matcher);
	ibdr_recorder_free(reader->recorder);
	g_free(reader);
}

void ibdr_reader_begin(ibdr_reader *reader, const char *source, const char *host, const char *command)
{
	reader->origin = (struct ibdr_origin){ ibdr_intern(source), 1 };
	reader->host = ibdr_intern(host);
	reader->command = g_strdup(command);
	reader->first_time = 0;
	reader->patience = 0;
}

/* Narrows a line that holds several messages to whole words around one match, short of its neighbours. */
static void excerpt(const char *text, const struct ibdr_match *previous, struct ibdr_match *const *matches,
		    size_t *start, size_t *end)
{
	const struct ibdr_match *match = matches[0], *next = matches[1];
	size_t from = MAX(*start + CONTEXT_BEFORE, match->start) - CONTEXT_BEFORE;
	size_t to = MIN(*end, match->end + CONTEXT_AFTER);

	if (previous && previous->end <= match->start)
		from = MAX(from, previous->end);
	if (next && next->start >= match->end)
		to = MIN(to, next->start);
	while (from > *start && from < match->start && text[from - 1] != ' ')
		from++;
	while (to < *end && to > match->end && text[to] != ' ')
		to--;
	*start = from;
	*end = to;
}

/* Records the first of `matches`. */
static void record(ibdr_reader *reader, const struct ibdr_match *previous, struct ibdr_match *const *matches)
{
	const struct ibdr_match *match = *matches;
	const struct ibdr_passage *passage = &reader->passage;
	guint first = 0, last = passage->count - 1;

	while (first < last && match->start >= passage->lines[first].end)
		first++;
	while (last > first && match->end <= passage->lines[last].start)
		last--;

	size_t start = passage->lines[first].message, end = passage->lines[last].end;

	if (match->signature && match->start < start)
		start = passage->lines[first].start;
	if (end - start > WHOLE_LINE)
		excerpt(passage->text, previous, matches, &start, &end);

	bool verbatim = match->signature && !match->signature->fallback && match->literal_length >= VERBATIM;
	gint64 time = reader->passage_time;
	struct ibdr_sighting sighting = {
		.text = passage->text + start,
		.length = end - start,
		.host = *reader->passage_host ? reader->passage_host : reader->host,
		.origin = { reader->origin.source, reader->numbers[first] },
		.time = time,
		.rank = reader->passage_rank,
		.age = time >= reader->first_time && time ? time - reader->first_time + 1 : 0,
		.quoted = reader->passage_is_prose && !verbatim,
	};

	ibdr_recorder_add(reader->recorder, match, &sighting);
}

/* Returns whether the passage held an opener. */
static bool match_passage(ibdr_reader *reader)
{
	if (!reader->passage.count)
		return false;

	struct ibdr_match *const *matches = ibdr_matcher_run(reader->matcher, &reader->passage);

	for (guint i = 0; matches[i]; i++)
		record(reader, i ? matches[i - 1] : NULL, matches + i);
	reader->passage.count = 0;
	return ibdr_matcher_saw_opener(reader->matcher);
}

/* A short text is not worth the test. */
static bool has_single_spaces(const char *text, size_t length)
{
	ibdr_bytes odd = { length <= sizeof(ibdr_bytes) };

	for (size_t i = 0; length > sizeof(ibdr_bytes) && i < length; i += sizeof(ibdr_bytes)) {
		const char *at = text + MIN(i, length - sizeof(ibdr_bytes) - 1);
		ibdr_bytes bytes = ibdr_bytes_at(at), next = ibdr_bytes_at(at + 1);

		odd |= (bytes == '\t') | (next == '\t') | ((bytes == ' ') & (next == ' '));
	}
	return !ibdr_bytes_any(odd);
}

/* Copies with single spaces, and returns the end. */
static char *squeeze(char *to, const char *from, const char *end)
{
	size_t length = (size_t)(end - from);

	if (has_single_spaces(from, length))
		return mempcpy(to, from, length);
	for (bool blank = false; from < end; from++) {
		bool was_blank = blank;

		blank = *from == ' ' || *from == '\t';
		if (!blank || !was_blank)
			*to++ = (char)(blank ? ' ' : *from);
	}
	return to;
}

/* One program's messages start alike, and the rest of a wrapped line does not. */
static bool starts_alike(const ibdr_reader *reader, const char *message)
{
	const struct ibdr_span *first = reader->passage.lines;
	size_t word = strcspn(message, " \t" G_CSET_DIGITS);

	return word >= SHORTEST_LEAD && !strncmp(reader->passage_text + first->message, message, word);
}

/* Whether a line may be the rest of the one before it. */
static bool continues_passage(const ibdr_reader *reader, const struct ibdr_prefix *prefix, size_t width)
{
	return reader->passage.count && reader->passage.count < IBDR_MOST_WRAPS &&
	       prefix->message == prefix->unquoted && width <= MOST_WRAP && reader->last_width <= MOST_WRAP &&
	       reader->last_width + 1 + strcspn(prefix->message, " \t") > LEAST_WRAP &&
	       !starts_alike(reader, prefix->message);
}

static void add_to_passage(ibdr_reader *reader, const struct ibdr_prefix *prefix, size_t width, bool is_prose)
{
	struct ibdr_passage *passage = &reader->passage;
	char *text = reader->passage_text, *to = text;

	if (passage->count) {
		to += passage->lines[passage->count - 1].end;
		/* A terminal wraps in the middle of a word, at its last column. */
		if (reader->last_width != 80 && reader->last_width != 132)
			*to++ = ' ';
	} else {
		*(char *)mempcpy(reader->passage_host, prefix->host ? prefix->host : "", prefix->host_length) = '\0';
		reader->passage_time = prefix->time;
		reader->passage_rank = prefix->rank;
		reader->passage_is_prose = is_prose;
	}

	char *message = squeeze(to, prefix->unquoted, prefix->message);
	char *end = squeeze(message, prefix->message, reader->line + width);

	*end = '\0';
	reader->numbers[passage->count] = reader->origin.line;
	passage->lines[passage->count++] =
		(struct ibdr_span){ (size_t)(to - text), (size_t)(message - text), (size_t)(end - text) };
	reader->last_width = width;
}

static const char *host_of(ibdr_reader *reader, const struct ibdr_prefix *prefix)
{
	char name[sizeof(reader->passage_host)];

	if (!prefix->host)
		return reader->host;
	*(char *)mempcpy(name, prefix->host, prefix->host_length) = '\0';
	return ibdr_recorder_intern(reader->recorder, name);
}

static bool offer(ibdr_reader *reader, const struct ibdr_prefix *prefix, size_t width, bool is_prose)
{
	struct importer_use *uses = (void *)reader->importers->data;
	struct ibdr_line line = {
		.text = prefix->message,
		.length = (size_t)(reader->line + width - prefix->message),
		.origin = reader->origin,
		.host = host_of(reader, prefix),
		.command = reader->command,
		.is_command = prefix->is_prompt,
		.prompt_sign = prefix->prompt_sign,
		.is_prose = is_prose,
	};

	for (guint i = 0; i < reader->importers->len; i++)
		if (uses[i].importer->line(uses[i].state, &line, reader->evidence)) {
			reader->patience = PATIENCE;
			reader->taker = &uses[i];
			return true;
		}
	return false;
}

static struct ibdr_prefix prepare_line(ibdr_reader *reader, const char *text, size_t length, size_t *width)
{
	*width = ibdr_paste_clean_line(text, length, reader->line);

	struct ibdr_prefix prefix = ibdr_prefix_parse(reader->line, &reader->clock);

	if (!reader->first_time)
		reader->first_time = prefix.time;
	return prefix;
}

static void study_line(ibdr_reader *reader, const char *text, size_t length)
{
	size_t width;
	struct ibdr_prefix prefix = prepare_line(reader, text, length, &width);
	size_t message_length = (size_t)(reader->line + width - prefix.message);
	bool is_prose = prefix.message == prefix.unquoted && ibdr_paste_is_prose(prefix.message, message_length);
	bool continues = message_length && continues_passage(reader, &prefix, width) &&
			 (!is_prose || reader->passage_is_prose || g_ascii_islower(*prefix.message));

	/* A sentence goes on in lower case; after a colon or a full stop comes the output that it speaks of. */
	if (continues && reader->passage_is_prose) {
		char last = reader->passage_text[reader->passage.lines[reader->passage.count - 1].end - 1];

		continues = is_prose || !strchr(":.?!", last);
		is_prose = continues;
	}
	if (!continues && match_passage(reader))
		reader->patience = MAX(reader->patience, AFTER_OPENER);
	if (prefix.is_prompt) {
		reader->host = host_of(reader, &prefix);
		g_free(reader->command);
		reader->command = g_strdup(prefix.message);
	}
	reader->patience -= reader->patience > 0;
	if (offer(reader, &prefix, width, is_prose) || !message_length) {
		match_passage(reader);
		return;
	}

	/* What someone searched for is no more evidence than what they wrote. */
	bool is_search = prefix.is_prompt && strstr(prefix.message, "grep ") && message_length < MOST_WRAP;

	add_to_passage(reader, &prefix, width, is_prose || is_search);
	if (prefix.is_prompt)
		match_passage(reader);
}

static void skim_line(ibdr_reader *reader, const char *text, size_t length)
{
	size_t width;
	struct ibdr_prefix prefix = prepare_line(reader, text, length, &width);

	add_to_passage(reader, &prefix, width, false);
	if (match_passage(reader)) {
		offer(reader, &prefix, width, false);
		reader->patience = MAX(reader->patience, AFTER_OPENER);
	}
}

/* Takes the line at `at`, and returns the start of the next. */
static const char *take_line(ibdr_reader *reader, const char *at, const char *end, bool soft_ends,
			     void (*take)(ibdr_reader *, const char *, size_t))
{
	size_t most = MIN((size_t)(end - at), IBDR_LONGEST_LINE);
	const char *stop = memchr(at, '\n', most);
	const char *soft = soft_ends ? memchr(at, IBDR_SOFT_LINE_END, stop ? (size_t)(stop - at) : most) : NULL;

	if (soft)
		stop = soft;
	take(reader, at, stop ? (size_t)(stop - at) : most);
	reader->origin.line += stop && !soft;
	return stop ? stop + 1 : at + most;
}

void ibdr_reader_study(ibdr_reader *reader, const char *text, size_t length)
{
	for (const char *at = text; at < text + length;)
		at = take_line(reader, at, text + length, true, study_line);
}

static guint64 count_lines(const char *at, const char *end)
{
	guint64 lines = 0;

	/* Byte-wide sums over a fixed length are what the compiler turns into vector code. */
	for (; end - at >= 128; at += 128) {
		guint8 in_block = 0;

		for (int i = 0; i < 128; i++)
			in_block += at[i] == '\n';
		lines += in_block;
	}
	for (; at < end; at++)
		lines += *at == '\n';
	return lines;
}

void ibdr_reader_tune(ibdr_reader *reader, const char *text, size_t length)
{
	ibdr_matcher_tune(reader->matcher, text, length);
}

void ibdr_reader_mark(const ibdr_reader *reader, const char *text, size_t length, GArray *marks)
{
	struct ibdr_mark mark = { 0 };

	g_array_set_size(marks, 0);
	for (const char *at = text, *end = text + length;;) {
		const char *hit = ibdr_matcher_skip(reader->matcher, at, end);
		const char *before = hit ? memrchr(at, '\n', (size_t)(hit + 1 - at)) : NULL;
		const char *start = !hit ? end : before ? before + 1 : at;

		mark.offset = (guint32)(start - text);
		mark.lines_before += (guint32)count_lines(at, start);
		g_array_append_val(marks, mark);
		if (start == end)
			return;

		size_t most = MIN((size_t)(end - start), IBDR_LONGEST_LINE);
		const char *stop = memchr(start, '\n', most);

		mark.lines_before += stop != NULL;
		at = stop ? stop + 1 : start + most;
	}
}

bool ibdr_reader_is_following(const ibdr_reader *reader)
{
	return reader->patience > 0;
}

const char *ibdr_reader_follow(ibdr_reader *reader, const char *at, const char *end)
{
	while (reader->patience && at < end) {
		reader->taker = NULL;
		at = take_line(reader, at, end, false, study_line);
		if (reader->taker && reader->taker->importer->rows)
			at = reader->taker->importer->rows(reader->taker->state, at, end, &reader->origin.line);
	}
	return at;
}

void ibdr_reader_skim(ibdr_reader *reader, const char *text, const GArray *marks)
{
	const struct ibdr_mark *mark = (const void *)marks->data, *last = mark + marks->len - 1;
	guint64 first_line = reader->origin.line;

	for (const char *at = text, *end = text + last->offset; at < end;) {
		if (reader->patience) {
			at = ibdr_reader_follow(reader, at, end);
			continue;
		}
		match_passage(reader);
		while (text + mark->offset < at)
			mark++;
		reader->origin.line = first_line + mark->lines_before;
		at = mark < last ? take_line(reader, text + mark->offset, end, false, skim_line) : end;
	}
}

void ibdr_reader_end(ibdr_reader *reader)
{
	match_passage(reader);
	ibdr_recorder_flush(reader->recorder);
	for (guint i = 0; i < reader->importers->len; i++) {
		struct importer_use *use = &g_array_index(reader->importers, struct importer_use, i);

		if (use->importer->end)
			use->importer->end(use->state, reader->evidence);
		memset(use->state, 0, use->importer->state_size);
	}
	g_clear_pointer(&reader->command, g_free);
}
