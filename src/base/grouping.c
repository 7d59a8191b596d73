#include "base/grouping.h"

GHashTable *ibdr_grouping_new(GHashFunc hash, GEqualFunc equal)
{
	return g_hash_table_new_full(hash, equal, NULL, (GDestroyNotify)g_ptr_array_unref);
}

GPtrArray *ibdr_grouping_add(GHashTable *groups, const void *key, const void *item)
{
	GPtrArray *group = g_hash_table_lookup(groups, key);

	if (!group) {
		group = g_ptr_array_new();
		g_hash_table_insert(groups, (void *)key, group);
	}
	g_ptr_array_add(group, (void *)item);
	return group;
}

GHashTable *ibdr_grouping_new_named(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

GPtrArray *ibdr_grouping_named(GHashTable *groups, const char *name)
{
	GPtrArray *group = g_hash_table_lookup(groups, name);

	if (!group) {
		group = g_ptr_array_new();
		g_hash_table_insert(groups, g_strdup(name), group);
	}
	return group;
}
