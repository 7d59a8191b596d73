#include "import/notes.h"

#include <stdalign.h>
#include <string.h>

#define ROOM (2 * 1024 * 1024UL)
/* A line with more messages than fit in the rest is left to the reader. */
#define ENOUGH (ROOM * 3 / 4)

struct ibdr_notes {
	const char *line;
	size_t used;
	bool overflowed;
	alignas(struct ibdr_note) char room[ROOM + 2 * sizeof(struct ibdr_note)];
};

ibdr_notes *ibdr_notes_new(void)
{
	return g_new(ibdr_notes, 1);
}

static struct ibdr_note *add_note(ibdr_notes *notes, enum ibdr_note_kind kind, guint64 lines_before, size_t size)
{
	struct ibdr_note *note = (void *)(notes->room + notes->used);

	note->kind = kind;
	note->line = notes->line;
	note->lines_before = (guint32)lines_before;
	note->size = (guint32)((size + alignof(struct ibdr_note) - 1) & -alignof(struct ibdr_note));
	notes->used += note->size;
	return note;
}

static void note_sighting(void *data, const struct ibdr_match *match, const struct ibdr_sighting *sighting)
{
	ibdr_notes *notes = data;
	size_t host_size = sighting->host ? strlen(sighting->host) + 1 : 0;
	size_t size = offsetof(struct ibdr_note, match) + ibdr_match_size(match) + sighting->length + host_size;

	notes->overflowed |= notes->used + size > ROOM;
	if (notes->overflowed)
		return;

	struct ibdr_note *note = add_note(notes, IBDR_NOTE_SIGHTING, sighting->origin.line, size);
	char *text = mempcpy(&note->match, match, ibdr_match_size(match));

	note->sighting = *sighting;
	note->sighting.text = memcpy(text, sighting->text, sighting->length);
	if (sighting->host)
		note->sighting.host = memcpy(text + sighting->length, sighting->host, host_size);
}

static void note_line(ibdr_notes *notes, ibdr_spotter *spotter, size_t length, guint64 lines_before)
{
	struct ibdr_clean_line line = ibdr_spotter_clean(spotter, notes->line, length);
	size_t used = notes->used;

	notes->overflowed = false;
	ibdr_spotter_add(spotter, &line, lines_before, false, false);
	if (ibdr_spotter_match(spotter, note_sighting, notes) || notes->overflowed) {
		notes->used = used;
		add_note(notes, IBDR_NOTE_TO_READ, lines_before, offsetof(struct ibdr_note, sighting));
	}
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

const struct ibdr_note *ibdr_notes_take(ibdr_notes *notes, ibdr_spotter *spotter, const char *at, const char *end)
{
	guint64 lines = 0;

	for (notes->used = 0;;) {
		notes->line = notes->used < ENOUGH ? ibdr_spotter_skip(spotter, at, end) : at;
		lines += count_lines(at, notes->line);
		if (notes->line == end || notes->used >= ENOUGH)
			break;

		size_t most = MIN((size_t)(end - notes->line), IBDR_LONGEST_LINE);
		const char *stop = memchr(notes->line, '\n', most);

		note_line(notes, spotter, stop ? (size_t)(stop - notes->line) : most, lines);
		lines += stop != NULL;
		at = stop ? stop + 1 : notes->line + most;
	}
	add_note(notes, IBDR_NOTE_END, lines, offsetof(struct ibdr_note, sighting));
	return (const void *)notes->room;
}
