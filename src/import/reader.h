#pragma once
#include "import/notes.h"

/* Reads text, one file after another, and hands its lines to the importers and the signatures. */
typedef struct ibdr_reader ibdr_reader;

ibdr_reader *ibdr_reader_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence);
void ibdr_reader_free(ibdr_reader *reader);

/* `host` is the host of lines that name none, and `command` what printed the file; both may be NULL. */
void ibdr_reader_begin(ibdr_reader *reader, const char *source, const char *host, const char *command);

/* These take whole lines, with IBDR_PREFILTER_PADDING readable bytes after them. */

/* Looks at every line, and rejoins wrapped ones: for a paste, or the start of a file. */
void ibdr_reader_study(ibdr_reader *reader, const char *text, size_t length);

/*
 * Looks only at the lines that hold an anchor, and at those of the dump or the command output that one opens.
 * `note` is the first that was taken on the text beforehand, or NULL.
 */
void ibdr_reader_skim(ibdr_reader *reader, const char *text, size_t length, const struct ibdr_note *note);

/* Within a dump or a command's output, which is read line by line, notes would go unused. */
bool ibdr_reader_is_following(const ibdr_reader *reader);

void ibdr_reader_end(ibdr_reader *reader);

/* What one thread needs to take notes. It is kept from file to file, with the patterns that it has compiled. */
#define IBDR_MOST_SCOUTS 8
struct ibdr_scout {
	ibdr_spotter *spotter;
	ibdr_notes *notes;
};

/* Threads may call it at once, each with a number of its own. */
struct ibdr_scout ibdr_reader_scout(ibdr_reader *reader, guint number);
