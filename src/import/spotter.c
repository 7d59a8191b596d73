#include "import/spotter.h"

#include <string.h>

#include "base/bytes.h"
#include "import/importer.h"
#include "import/paste.h"
#include "knowledge/matcher.h"

#define SHORTEST_LEAD 3
/* This much of a message's own wording is a quotation, whatever sentence stands around it. */
#define VERBATIM 30
/* Of a line longer than this, an event keeps only the part around its match. */
#define WHOLE_LINE 600
#define CONTEXT_BEFORE 24
#define CONTEXT_AFTER 160

struct ibdr_spotter {
	ibdr_matcher *matcher;
	struct ibdr_clock clock;

	/* The lines that wait */
	struct ibdr_passage passage;
	guint64 numbers[IBDR_MOST_WRAPS];
	size_t last_width;
	char host[IBDR_LONGEST_HOST + 1];
	gint64 time;
	guint rank;
	bool is_prose;
	char text[IBDR_LONGEST_LINE + 2UL * IBDR_MOST_WRAP * IBDR_MOST_WRAPS];

	char line[IBDR_LONGEST_LINE + 1];
};

static void add_openers(ibdr_matcher *matcher, const struct ibdr_importer *const *importers)
{
	for (; *importers; importers++)
		for (const char *const *opener = (*importers)->openers; opener && *opener; opener++)
			ibdr_matcher_add_opener(matcher, *opener);
}

ibdr_spotter *ibdr_spotter_new(const struct ibdr_knowledge *knowledge)
{
	ibdr_spotter *spotter = g_new0(ibdr_spotter, 1);

	spotter->matcher = ibdr_matcher_new(knowledge);
	spotter->clock = ibdr_clock_now();
	spotter->passage.text = spotter->text;
	add_openers(spotter->matcher, ibdr_dump_importers);
	add_openers(spotter->matcher, ibdr_tool_importers);
	return spotter;
}

void ibdr_spotter_free(ibdr_spotter *spotter)
{
	ibdr_matcher_free(spotter->matcher);
	g_free(spotter);
}

void ibdr_spotter_tune(ibdr_spotter *spotter, const char *text, size_t length)
{
	ibdr_matcher_tune(spotter->matcher, text, length);
}

const char *ibdr_spotter_skip(const ibdr_spotter *spotter, const char *text, const char *end)
{
	const char *hit = ibdr_matcher_skip(spotter->matcher, text, end);
	const char *before = hit ? memrchr(text, '\n', (size_t)(hit + 1 - text)) : NULL;

	return !hit ? end : before ? before + 1 : text;
}

struct ibdr_clean_line ibdr_spotter_clean(ibdr_spotter *spotter, const char *text, size_t length)
{
	size_t width = ibdr_paste_clean_line(text, length, spotter->line);
	struct ibdr_prefix prefix = ibdr_prefix_parse(spotter->line, &spotter->clock);

	return (struct ibdr_clean_line){ prefix, width, (size_t)(spotter->line + width - prefix.message) };
}

/* One program's messages start alike, and the rest of a wrapped line does not. */
static bool starts_alike(const ibdr_spotter *spotter, const char *message)
{
	size_t word = strcspn(message, " \t" G_CSET_DIGITS);

	return word >= SHORTEST_LEAD && !strncmp(spotter->text + spotter->passage.lines->message, message, word);
}

static bool may_be_wrapped(const ibdr_spotter *spotter, const struct ibdr_clean_line *line)
{
	const char *message = line->prefix.message;

	return spotter->passage.count && spotter->passage.count < IBDR_MOST_WRAPS && line->message_length &&
	       message == line->prefix.unquoted && MAX(line->width, spotter->last_width) <= IBDR_MOST_WRAP &&
	       spotter->last_width + 1 + strcspn(message, " \t") > IBDR_LEAST_WRAP && !starts_alike(spotter, message);
}

bool ibdr_spotter_continues(const ibdr_spotter *spotter, const struct ibdr_clean_line *line, bool *is_prose)
{
	if (!may_be_wrapped(spotter, line))
		return false;
	if (!spotter->is_prose)
		return !*is_prose || g_ascii_islower(*line->prefix.message);

	/* After a colon or a full stop comes the output that the sentence speaks of. */
	*is_prose |= !strchr(":.?!", spotter->text[spotter->passage.lines[spotter->passage.count - 1].end - 1]);
	return *is_prose;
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

void ibdr_spotter_add(ibdr_spotter *spotter, const struct ibdr_clean_line *line, guint64 number, bool is_prose,
		      bool picked)
{
	const struct ibdr_prefix *prefix = &line->prefix;
	struct ibdr_passage *passage = &spotter->passage;
	char *text = spotter->text, *to = text;

	if (passage->count) {
		to += passage->lines[passage->count - 1].end;
		/* A terminal wraps in the middle of a word, at its last column. */
		if (spotter->last_width != 80 && spotter->last_width != 132)
			*to++ = ' ';
	} else {
		ibdr_prefix_copy_host(prefix, spotter->host);
		spotter->time = prefix->time;
		spotter->rank = prefix->rank;
		spotter->is_prose = is_prose;
		passage->picked = picked;
	}

	char *message = squeeze(to, prefix->unquoted, prefix->message);
	char *end = squeeze(message, prefix->message, prefix->message + line->message_length);

	*end = '\0';
	spotter->numbers[passage->count] = number;
	passage->lines[passage->count++] =
		(struct ibdr_passage_line){ (size_t)(to - text), (size_t)(message - text), (size_t)(end - text) };
	spotter->last_width = line->width;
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

/* Of the first of `matches`. */
static struct ibdr_sighting sighting_of(const ibdr_spotter *spotter, const struct ibdr_match *previous,
					struct ibdr_match *const *matches)
{
	const struct ibdr_match *match = *matches;
	const struct ibdr_passage *passage = &spotter->passage;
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

	return (struct ibdr_sighting){
		.text = passage->text + start,
		.length = end - start,
		.host = *spotter->host ? spotter->host : NULL,
		.origin.line = spotter->numbers[first],
		.time = spotter->time,
		.rank = spotter->rank,
		.quoted = spotter->is_prose && !verbatim,
	};
}

bool ibdr_spotter_match(ibdr_spotter *spotter, ibdr_sighting_taker *take, void *data)
{
	if (!spotter->passage.count)
		return false;

	struct ibdr_match *const *matches = ibdr_matcher_run(spotter->matcher, &spotter->passage);

	for (guint i = 0; matches[i]; i++) {
		struct ibdr_sighting sighting = sighting_of(spotter, i ? matches[i - 1] : NULL, matches + i);

		take(data, matches[i], &sighting);
	}
	spotter->passage.count = 0;
	return ibdr_matcher_saw_opener(spotter->matcher);
}
