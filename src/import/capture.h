#pragma once
#include "collect/host/root.h"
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

/* These judge the tree as process `pid` saw it, if that is not 0. */
bool ibdr_capture_read_tree(const struct ibdr_capture_sink *sink, ibdr_root *root, const char *source, int pid,
			    GError **err);
bool ibdr_capture_read_folder(const struct ibdr_capture_sink *sink, const char *folder, int pid, GError **err);

/* Whether an entry at the top of a capture is its own. People save their jobs' logs beside those. */
bool ibdr_capture_owns(const char *name);

/* Of a path within a tree: it makes the tree a capture; the host collector reads it; it is read as text. */
bool ibdr_capture_is_shown_by(const char *path);
bool ibdr_capture_is_system_file(const char *path);
bool ibdr_capture_is_text(const char *path);

/* Reads one file, of a tree that proved to be no capture. */
void ibdr_capture_read_file(const struct ibdr_capture_sink *sink, ibdr_root *root, const char *source,
			    const char *path);
