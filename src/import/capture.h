#pragma once
#include <archive.h>

#include "import/content.h"

/*
 * Sosreports and captured system trees, as folders or within an archive. Their system files go to the host collector,
 * and of their thousands of other files only the logs and the output that bears on RDMA are read as text.
 */
struct ibdr_capture_sink {
	struct ibdr_evidence *evidence;
	void (*read_text)(void *data, const struct ibdr_content *content);
	void *data;
};

bool ibdr_capture_is_folder(const char *folder);

/* Judges the tree as process `pid` saw it, if that is not 0. */
bool ibdr_capture_read_folder(const struct ibdr_capture_sink *sink, const char *folder, int pid, GError **err);

/* Whether an entry at the top of a capture is its own. People save their jobs' logs beside those. */
bool ibdr_capture_owns(const char *name);

/* Gathers the captures of one archive in memory as it streams by. */
typedef struct ibdr_captures ibdr_captures;

ibdr_captures *ibdr_captures_new(const struct ibdr_capture_sink *sink, const char *source);

/* True if the entry is a capture's, and so needs no more attention. `member` reads its data. */
bool ibdr_captures_take(ibdr_captures *captures, struct archive_entry *entry, const struct ibdr_content *member);

/* Reads what was gathered, and frees it. Unless the archive was read `whole`, what a tree lacks says nothing. */
void ibdr_captures_finish(ibdr_captures *captures, bool whole);
