/* What a thread found in a block of a log, kept until it is that block's turn. */
#pragma once
#include "import/spotter.h"

typedef struct ibdr_notes ibdr_notes;

enum ibdr_note_kind {
	IBDR_NOTE_SIGHTING,
	IBDR_NOTE_TO_READ, /* the reader must look at the line itself, as when it opens a dump */
	IBDR_NOTE_END,     /* of the notes, which may come before that of the block */
};

/* Only the part that its kind uses is stored. */
struct ibdr_note {
	enum ibdr_note_kind kind;
	guint32 size, lines_before;
	const char *line;
	struct ibdr_sighting sighting;
	struct ibdr_match match;
};

/* Release it with g_free(). */
ibdr_notes *ibdr_notes_new(void);

/* Replaces the notes by those on these whole lines, and gives the first. */
const struct ibdr_note *ibdr_notes_take(ibdr_notes *notes, ibdr_spotter *spotter, const char *text, const char *end);

static inline const struct ibdr_note *ibdr_note_next(const struct ibdr_note *note)
{
	return (const void *)((const char *)note + note->size);
}
