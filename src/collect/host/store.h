#pragma once
#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/* Where a root's files are kept. Paths start with a slash and hold no link, "." or ".."; the top is "". */
struct ibdr_store {
	bool (*stat)(struct ibdr_store *store, const char *path, struct stat *status);
	char *(*target)(struct ibdr_store *store, const char *path);
	GBytes *(*read)(struct ibdr_store *store, const char *path, size_t offset, size_t most);
	GPtrArray *(*list)(struct ibdr_store *store, const char *path);
	void (*free)(struct ibdr_store *store);
};

struct ibdr_store *ibdr_store_open_folder(const char *folder, GError **err);
struct ibdr_store *ibdr_store_new_memory(void);
void ibdr_store_add(struct ibdr_store *memory, const char *path, mode_t mode, GBytes *content);
