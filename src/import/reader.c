#include "import/reader.h"

#include <string.h>

#include "base/intern.h"
#include "import/code.h"
#include "import/importer.h"
#include "import/paste.h"
#include "import/typed.h"

/* Importers go on seeing lines for this long after an opener, and after the last line that one of them took. */
#define AFTER_OPENER 8U
#define PATIENCE 200
/* A shorter text was most likely picked out by a person, for its errors. */
#define LONGEST_EXCERPT (8 * 1024UL)

struct importer_use {
	const struct ibdr_importer *importer;
	void *state;
};

struct ibdr_reader {
	const struct ibdr_knowledge *knowledge;
	struct ibdr_evidence *evidence;
	ibdr_recorder *recorder;
	GArray *importers;
	struct ibdr_scout own, scouts[IBDR_MOST_SCOUTS];

	/* The file */
	struct ibdr_origin origin;
	const char *host;
	char *command;
	struct ibdr_typed typed;
	gint64 first_time;
	bool is_excerpt;
	struct ibdr_code code;
	guint patience;
	const struct importer_use *taker; /* of the last line, if any */
};

static void add_importers(ibdr_reader *reader, const struct ibdr_importer *const *importers)
{
	for (; *importers; importers++) {
		struct importer_use use = { *importers, g_malloc0((*importers)->state_size + 1) };

		g_array_append_val(reader->importers, use);
	}
}

static struct ibdr_scout make_scout(const struct ibdr_knowledge *knowledge)
{
	return (struct ibdr_scout){ ibdr_spotter_new(knowledge), ibdr_notes_new() };
}

static void release_scout(struct ibdr_scout *scout)
{
	g_clear_pointer(&scout->spotter, ibdr_spotter_free);
	g_free(scout->notes);
}

ibdr_reader *ibdr_reader_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence)
{
	ibdr_reader *reader = g_new0(ibdr_reader, 1);

	reader->knowledge = knowledge;
	reader->evidence = evidence;
	reader->recorder = ibdr_recorder_new(evidence);
	reader->importers = g_array_new(FALSE, FALSE, sizeof(struct importer_use));
	reader->own = make_scout(knowledge);
	add_importers(reader, ibdr_dump_importers);
	add_importers(reader, ibdr_tool_importers);
	return reader;
}

void ibdr_reader_free(ibdr_reader *reader)
{
	for (guint i = 0; i < reader->importers->len; i++)
		g_free(g_array_index(reader->importers, struct importer_use, i).state);
	g_array_unref(reader->importers);
	release_scout(&reader->own);
	for (guint i = 0; i < IBDR_MOST_SCOUTS; i++)
		release_scout(&reader->scouts[i]);
	ibdr_recorder_free(reader->recorder);
	g_free(reader);
}

struct ibdr_scout ibdr_reader_scout(ibdr_reader *reader, guint number)
{
	if (!reader->scouts[number].spotter)
		reader->scouts[number] = make_scout(reader->knowledge);
	return reader->scouts[number];
}

void ibdr_reader_begin(ibdr_reader *reader, const char *source, const char *host, const char *command)
{
	reader->origin = (struct ibdr_origin){ ibdr_intern(source), 1 };
	reader->host = ibdr_intern(host);
	reader->command = g_strdup(command);
	reader->first_time = 0;
	reader->code = (struct ibdr_code){ 0 };
	reader->is_excerpt = false;
	reader->patience = 0;
}

static void note_time(ibdr_reader *reader, gint64 time)
{
	if (!reader->first_time)
		reader->first_time = time;
}

static void record(void *data, const struct ibdr_match *match, const struct ibdr_sighting *spotted)
{
	ibdr_reader *reader = data;
	struct ibdr_sighting sighting = *spotted;
	struct ibdr_match answer;

	match = ibdr_typed_attach(&reader->typed, match, &answer);
	note_time(reader, sighting.time);
	sighting.origin.source = reader->origin.source;
	if (!sighting.host)
		sighting.host = reader->host;
	if (sighting.time && sighting.time >= reader->first_time)
		sighting.age = sighting.time - reader->first_time + 1;
	ibdr_knowledge_note_use(reader->knowledge, match->signature);
	ibdr_recorder_add(reader->recorder, match, &sighting);
}

/* Returns whether the lines held an opener. */
static bool match_waiting(ibdr_reader *reader)
{
	return ibdr_spotter_match(reader->own.spotter, record, reader);
}

static const char *host_of(ibdr_reader *reader, const struct ibdr_prefix *prefix)
{
	char name[IBDR_LONGEST_HOST + 1];

	return prefix->host ? ibdr_recorder_intern(reader->recorder, ibdr_prefix_copy_host(prefix, name))
			    : reader->host;
}

static bool offer(ibdr_reader *reader, const struct ibdr_clean_line *clean, bool is_prose)
{
	struct importer_use *uses = (void *)reader->importers->data;
	struct ibdr_line line = {
		.text = clean->prefix.message,
		.length = clean->message_length,
		.origin = reader->origin,
		.host = host_of(reader, &clean->prefix),
		.command = reader->command,
		.is_command = clean->prefix.is_prompt,
		.prompt_sign = clean->prefix.prompt_sign,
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

static void study_line(ibdr_reader *reader, const char *text, size_t length)
{
	const struct ibdr_clean_line line = ibdr_spotter_clean(reader->own.spotter, text, length);
	const struct ibdr_prefix *prefix = &line.prefix;
	bool is_prose =
		prefix->message == prefix->unquoted && ibdr_paste_is_prose(prefix->message, line.message_length);

	note_time(reader, prefix->time);
	if (!ibdr_spotter_continues(reader->own.spotter, &line, &is_prose) && match_waiting(reader))
		reader->patience = MAX(reader->patience, AFTER_OPENER);
	if (prefix->is_prompt || (reader->is_excerpt && ibdr_line_is_typed(prefix))) {
		if (match_waiting(reader))
			reader->patience = MAX(reader->patience, AFTER_OPENER);
		if (prefix->is_prompt && ibdr_typed_has_recovered(&reader->typed)) {
			ibdr_recorder_flush(reader->recorder);
			ibdr_typed_withdraw(&reader->typed, reader->evidence);
		}
		ibdr_typed_set(&reader->typed, prefix);
	}
	if (prefix->is_prompt) {
		reader->host = host_of(reader, prefix);
		g_free(reader->command);
		reader->command = g_strdup(prefix->message);
	}
	reader->patience -= reader->patience > 0;
	if (offer(reader, &line, is_prose) ||
	    ibdr_line_is_code(&reader->code, prefix->unquoted, length && g_ascii_isspace(*text)) ||
	    !line.message_length) {
		match_waiting(reader);
		return;
	}

	/* What someone searched for is no more evidence than what they wrote. */
	bool is_search = prefix->is_prompt && strstr(prefix->message, "grep ") && line.message_length < IBDR_MOST_WRAP;

	ibdr_spotter_add(reader->own.spotter, &line, reader->origin.line, is_prose || is_search,
			 reader->is_excerpt && !prefix->is_prompt);
	if (prefix->is_prompt)
		match_waiting(reader);
}

static void skim_line(ibdr_reader *reader, const char *text, size_t length)
{
	const struct ibdr_clean_line line = ibdr_spotter_clean(reader->own.spotter, text, length);

	ibdr_spotter_add(reader->own.spotter, &line, reader->origin.line, false, false);
	if (match_waiting(reader)) {
		offer(reader, &line, false);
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
	reader->is_excerpt = length <= LONGEST_EXCERPT && !reader->host;
	for (const char *at = text; at < text + length;)
		at = take_line(reader, at, text + length, true, study_line);
}

bool ibdr_reader_is_following(const ibdr_reader *reader)
{
	return reader->patience > 0;
}

/* Reads on to the end of a dump or a command's output, and returns that. */
static const char *follow(ibdr_reader *reader, const char *at, const char *end)
{
	while (reader->patience && at < end) {
		reader->taker = NULL;
		at = take_line(reader, at, end, false, study_line);
		if (reader->taker && reader->taker->importer->rows)
			at = reader->taker->importer->rows(reader->taker->state, at, end, &reader->origin.line);
	}
	if (!reader->patience)
		match_waiting(reader);
	return at;
}

/* Acts on the notes from `at` on, which count their lines from `first_line`. Returns how far the text is then read. */
static const char *use_notes(ibdr_reader *reader, const struct ibdr_note *note, guint64 first_line, const char *at,
			     const char *end)
{
	for (;; note = ibdr_note_next(note)) {
		bool passed = note->line < at;

		if (!passed)
			reader->origin.line = first_line + note->lines_before;
		if (note->kind == IBDR_NOTE_END)
			return passed ? at : note->line;
		if (!passed && note->kind == IBDR_NOTE_TO_READ) {
			at = follow(reader, take_line(reader, note->line, end, false, skim_line), end);
		} else if (!passed) {
			struct ibdr_sighting sighting = note->sighting;

			sighting.origin.line = reader->origin.line;
			record(reader, &note->match, &sighting);
		}
	}
}

void ibdr_reader_skim(ibdr_reader *reader, const char *text, size_t length, const struct ibdr_note *note)
{
	guint64 first_line = reader->origin.line;
	const char *end = text + length, *at = follow(reader, text, end);

	if (note)
		at = use_notes(reader, note, first_line, at, end);
	while (at < end) {
		note = ibdr_notes_take(reader->own.notes, reader->own.spotter, at, end);
		at = use_notes(reader, note, reader->origin.line, at, end);
	}
}

void ibdr_reader_end(ibdr_reader *reader)
{
	match_waiting(reader);
	ibdr_recorder_flush(reader->recorder);
	for (guint i = 0; i < reader->importers->len; i++) {
		struct importer_use *use = &g_array_index(reader->importers, struct importer_use, i);

		if (use->importer->end)
			use->importer->end(use->state, reader->evidence);
		memset(use->state, 0, use->importer->state_size);
	}
	g_clear_pointer(&reader->command, g_free);
	ibdr_typed_clear(&reader->typed);
}
