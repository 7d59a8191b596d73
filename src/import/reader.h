#pragma once
#include "knowledge/knowledge.h"
#include "model/evidence.h"

/* Reads text, one file after another, and hands its lines to the importers and the signatures. */
typedef struct ibdr_reader ibdr_reader;

/* A longer line is read in pieces of this size. */
#define IBDR_LONGEST_LINE (64 * 1024UL)

ibdr_reader *ibdr_reader_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence);
void ibdr_reader_free(ibdr_reader *reader);

/* `host` is the host of lines that name none, and `command` what printed the file; both may be NULL. */
void ibdr_reader_begin(ibdr_reader *reader, const char *source, const char *host, const char *command);

/* These take whole lines, with IBDR_PREFILTER_PADDING readable bytes after them. */

/* Looks at every line, and rejoins wrapped ones: for a paste, or the start of a file. */
void ibdr_reader_study(ibdr_reader *reader, const char *text, size_t length);

/* Makes marking quicker on text like this sample. */
void ibdr_reader_tune(ibdr_reader *reader, const char *text, size_t length);

/* Marks the lines that hold an anchor, and the end, in an array of struct ibdr_mark. Any thread may call it. */
struct ibdr_mark {
	guint32 offset, lines_before;
};
void ibdr_reader_mark(const ibdr_reader *reader, const char *text, size_t length, GArray *marks);

/* Looks only at the marked lines, and at those of the dump or the command output that one opens. */
void ibdr_reader_skim(ibdr_reader *reader, const char *text, const GArray *marks);

/* A dump or a command's output is read line by line, and needs no marks. This returns where it ends. */
bool ibdr_reader_is_following(const ibdr_reader *reader);
const char *ibdr_reader_follow(ibdr_reader *reader, const char *at, const char *end);

void ibdr_reader_end(ibdr_reader *reader);
