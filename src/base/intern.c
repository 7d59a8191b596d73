#include "base/intern.h"

#include <glib.h>
#include <stdbool.h>

static const char *look_up(const char *text, bool add)
{
	static GMutex lock;
	static GHashTable *names;
	static GStringChunk *memory;

	g_mutex_lock(&lock);
	if (!names) {
		names = g_hash_table_new(g_str_hash, g_str_equal);
		memory = g_string_chunk_new(4096);
	}

	char *name = g_hash_table_lookup(names, text);

	if (!name && add) {
		name = g_string_chunk_insert(memory, text);
		g_hash_table_add(names, name);
	}
	g_mutex_unlock(&lock);
	return name;
}

const char *ibdr_intern(const char *text)
{
	return text ? look_up(text, true) : NULL;
}

const char *ibdr_intern_find(const char *text)
{
	return text ? look_up(text, false) : NULL;
}
