#include <string.h>

#include "base/list.h"
#include "collect/host/store.h"

struct entry {
	mode_t mode;
	GBytes *content;
	GPtrArray *names;
};

struct memory_store {
	struct ibdr_store store;
	GHashTable *entries; /* by path */
};

static struct entry *find(const struct ibdr_store *store, const char *path)
{
	return g_hash_table_lookup(((const struct memory_store *)store)->entries, path);
}

static void entry_free(void *data)
{
	struct entry *entry = data;

	g_bytes_unref(entry->content);
	g_ptr_array_unref(entry->names);
	g_free(entry);
}

static struct entry *create(struct ibdr_store *store, const char *path)
{
	struct entry *entry = g_new(struct entry, 1);

	*entry = (struct entry){ S_IFDIR | 0755, g_bytes_new_static("", 0), g_ptr_array_new_with_free_func(g_free) };
	g_hash_table_insert(((struct memory_store *)store)->entries, g_strdup(path), entry);
	return entry;
}

void ibdr_store_add(struct ibdr_store *memory, const char *path, mode_t mode, GBytes *content)
{
	g_auto(GStrv) parts = g_strsplit(path, "/", -1);
	g_autoptr(GString) walked = g_string_new(NULL);
	struct entry *entry = find(memory, "");

	for (char **part = parts; *part; part++) {
		struct entry *parent = entry;

		if (!**part || strcmp(*part, ".") == 0)
			continue;
		if (strcmp(*part, "..") == 0)
			return;
		entry = find(memory, g_string_append(g_string_append_c(walked, '/'), *part)->str);
		if (!entry) {
			entry = create(memory, walked->str);
			g_ptr_array_add(parent->names, g_strdup(*part));
		}
	}
	if (walked->len)
		entry->mode = mode;
	if (content) {
		g_bytes_unref(entry->content);
		entry->content = g_bytes_ref(content);
	}
}

static bool memory_stat(struct ibdr_store *store, const char *path, struct stat *status)
{
	const struct entry *entry = find(store, path);

	if (entry)
		*status = (struct stat){ .st_mode = entry->mode, .st_size = (off_t)g_bytes_get_size(entry->content) };
	return entry != NULL;
}

static char *memory_target(struct ibdr_store *store, const char *path)
{
	const struct entry *entry = find(store, path);

	if (!entry || !S_ISLNK(entry->mode) || !g_bytes_get_size(entry->content))
		return NULL;
	return g_strndup(g_bytes_get_data(entry->content, NULL), g_bytes_get_size(entry->content));
}

static GBytes *memory_read(struct ibdr_store *store, const char *path, size_t offset, size_t most)
{
	const struct entry *entry = find(store, path);
	size_t size = entry ? g_bytes_get_size(entry->content) : 0;

	offset = MIN(offset, size);
	return entry ? g_bytes_new_from_bytes(entry->content, offset, MIN(most, size - offset)) : NULL;
}

static GPtrArray *memory_list(struct ibdr_store *store, const char *path)
{
	const struct entry *entry = find(store, path);

	if (!entry || !S_ISDIR(entry->mode))
		return NULL;

	GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

	IBDR_EACH(const char, name, entry->names)
		g_ptr_array_add(names, g_strdup(name));
	return names;
}

static void memory_free(struct ibdr_store *store)
{
	g_hash_table_unref(((struct memory_store *)store)->entries);
	g_free(store);
}

struct ibdr_store *ibdr_store_new_memory(void)
{
	struct memory_store *self = g_new(struct memory_store, 1);

	self->store = (struct ibdr_store){ memory_stat, memory_target, memory_read, memory_list, memory_free };
	self->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free);
	create(&self->store, "");
	return &self->store;
}
