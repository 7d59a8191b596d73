#include "collect/host/root.h"

#include <string.h>

#include "base/text.h"
#include "collect/host/store.h"

#define MOST_LINKS 40
#define MOST_TEXT (16 << 20)

struct ibdr_root {
	struct ibdr_store *store;
	GHashTable *folders; /* paths that are known to be folders */
	bool partial;
};

static ibdr_root *wrap(struct ibdr_store *store)
{
	ibdr_root *root = g_new0(ibdr_root, 1);

	root->store = store;
	root->folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return root;
}

ibdr_root *ibdr_root_open(const char *folder, GError **err)
{
	struct ibdr_store *store = ibdr_store_open_folder(folder, err);

	return store ? wrap(store) : NULL;
}

ibdr_root *ibdr_root_new(void)
{
	return wrap(ibdr_store_new_memory());
}

void ibdr_root_add(ibdr_root *root, const char *path, mode_t mode, GBytes *content)
{
	g_hash_table_remove_all(root->folders);
	ibdr_store_add(root->store, path, mode, content);
}

void ibdr_root_mark_partial(ibdr_root *root)
{
	root->partial = true;
}

bool ibdr_root_is_partial(const ibdr_root *root)
{
	return root->partial;
}

void ibdr_root_free(ibdr_root *root)
{
	root->store->free(root->store);
	g_hash_table_unref(root->folders);
	g_free(root);
}

static void go_up(GString *path)
{
	const char *slash = strrchr(path->str, '/');

	g_string_truncate(path, slash ? (gsize)(slash - path->str) : 0);
}

/* Extends `path` by `rest`. On success *status is that of the end, though a folder's may hold only its type. */
static bool walk(ibdr_root *root, GString *path, const char *rest, struct stat *status, int *links)
{
	for (const char *end; *rest; rest = *end ? end + 1 : end) {
		end = strchrnul(rest, '/');
		if (!S_ISDIR(status->st_mode))
			return false;
		if (end == rest || (end == rest + 1 && *rest == '.'))
			continue;
		if (end == rest + 2 && g_str_has_prefix(rest, "..")) {
			go_up(path);
			continue;
		}
		g_string_append_len(g_string_append_c(path, '/'), rest, end - rest);
		if (g_hash_table_contains(root->folders, path->str))
			continue;
		if (!root->store->stat(root->store, path->str, status))
			return false;
		if (S_ISDIR(status->st_mode))
			g_hash_table_add(root->folders, g_strdup(path->str));
		if (!S_ISLNK(status->st_mode))
			continue;

		g_autofree char *target = root->store->target(root->store, path->str);

		if (!target || ++*links > MOST_LINKS)
			return false;
		go_up(*target == '/' ? g_string_truncate(path, 0) : path);
		status->st_mode = S_IFDIR;
		if (!walk(root, path, target, status, links))
			return false;
	}
	return true;
}

static char *locate(ibdr_root *root, const char *folder, const char *name, struct stat *status)
{
	GString *path = g_string_sized_new(128);
	int links = 0;

	*status = (struct stat){ .st_mode = S_IFDIR };
	return g_string_free(path,
			     !walk(root, path, folder, status, &links) || !walk(root, path, name, status, &links));
}

char *ibdr_root_resolve(ibdr_root *root, const char *folder, const char *name)
{
	struct stat status;

	return locate(root, folder, name, &status);
}

bool ibdr_root_stat(ibdr_root *root, const char *folder, const char *name, struct stat *status)
{
	struct stat unused;
	g_autofree char *path = locate(root, folder, name, status ? status : &unused);

	return path != NULL;
}

GBytes *ibdr_root_read_part(ibdr_root *root, const char *folder, const char *name, gint64 offset, size_t most)
{
	struct stat status;
	g_autofree char *path = locate(root, folder, name, &status);

	if (!path || !S_ISREG(status.st_mode))
		return NULL;
	return root->store->read(root->store, path, (size_t)(offset < 0 ? MAX(0, status.st_size + offset) : offset),
				 most);
}

char *ibdr_root_read(ibdr_root *root, const char *folder, const char *name)
{
	g_autoptr(GBytes) bytes = ibdr_root_read_part(root, folder, name, 0, MOST_TEXT);

	if (!bytes)
		return NULL;

	gsize size = g_bytes_get_size(bytes);

	return g_strstrip(g_strndup(size ? g_bytes_get_data(bytes, NULL) : "", size));
}

bool ibdr_root_read_number(ibdr_root *root, const char *folder, const char *name, guint64 *number)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);

	if (!text || !g_ascii_isdigit(*text))
		return false;
	*number = g_ascii_strtoull(text, NULL, g_str_has_prefix(text, "0x") ? 16 : 10);
	return true;
}

GPtrArray *ibdr_root_list(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *path = ibdr_root_resolve(root, folder, name);
	GPtrArray *names = path ? root->store->list(root->store, path) : NULL;

	if (names)
		ibdr_texts_sort(names);
	return names;
}

char *ibdr_root_link_name(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *parent = ibdr_root_resolve(root, folder, "");
	g_autofree char *path = parent ? g_strconcat(parent, "/", name, NULL) : NULL;
	g_autofree char *target = path ? root->store->target(root->store, path) : NULL;

	return target ? g_path_get_basename(target) : NULL;
}
