#pragma once
#include <glib.h>
#include <stdbool.h>
#include <sys/stat.h>

/*
 * A host's files: the live root, a captured folder, or an archive's entries held in memory. Links are resolved here,
 * one step at a time and as if the tree were "/", so none leads out of it. Only regular files are ever opened.
 */
typedef struct ibdr_root ibdr_root;

ibdr_root *ibdr_root_open(const char *folder, GError **err);
void ibdr_root_free(ibdr_root *root);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_root, ibdr_root_free)

/* An empty tree in memory. A link's content is its target; `content` may be NULL. Parent folders appear as needed. */
ibdr_root *ibdr_root_new(void);
void ibdr_root_add(ibdr_root *root, const char *path, mode_t mode, GBytes *content);

/* Some of its entries were lost. */
void ibdr_root_mark_partial(ibdr_root *root);
bool ibdr_root_is_partial(const ibdr_root *root);

/* Each takes a folder and a path within it, and gives NULL or false for whatever is absent or unreadable. */

/* The text, without white space at its ends. */
char *ibdr_root_read(ibdr_root *root, const char *folder, const char *name);

/* Up to `most` bytes from `offset`. A negative offset counts from the end. */
GBytes *ibdr_root_read_part(ibdr_root *root, const char *folder, const char *name, gint64 offset, size_t most);

/* A number at the start of the text: decimal, or hex with 0x. */
bool ibdr_root_read_number(ibdr_root *root, const char *folder, const char *name, guint64 *number);

/* The names, in natural order. */
GPtrArray *ibdr_root_list(ibdr_root *root, const char *folder, const char *name);

/* The path with every link resolved. */
char *ibdr_root_resolve(ibdr_root *root, const char *folder, const char *name);

/* The last part of a link's target, which need not exist. */
char *ibdr_root_link_name(ibdr_root *root, const char *folder, const char *name);

/* `status` may be NULL. */
bool ibdr_root_stat(ibdr_root *root, const char *folder, const char *name, struct stat *status);
