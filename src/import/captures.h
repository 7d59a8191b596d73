/* Gathers the captures of one archive in memory as it streams by. */
#pragma once
#include <archive.h>

#include "import/capture.h"

typedef struct ibdr_captures ibdr_captures;

ibdr_captures *ibdr_captures_new(const struct ibdr_capture_sink *sink, const char *source);

/* True if the entry is a capture's, and so needs no more attention. `member` reads its data. */
bool ibdr_captures_take(ibdr_captures *captures, struct archive_entry *entry, const struct ibdr_content *member);

/* Reads what was gathered, and frees it. Unless the archive was read `whole`, what a tree lacks says nothing. */
void ibdr_captures_finish(ibdr_captures *captures, bool whole);
