/* Tables from a key to a GPtrArray of items, which stay the caller's. */
#pragma once
#include <glib.h>

/* The keys stay the caller's too. Adding gives the item's group. */
GHashTable *ibdr_grouping_new(GHashFunc hash, GEqualFunc equal);
GPtrArray *ibdr_grouping_add(GHashTable *groups, const void *key, const void *item);

/* The keys are texts, and are copied. A group that is asked for is made, empty, if need be. */
GHashTable *ibdr_grouping_new_named(void);
GPtrArray *ibdr_grouping_named(GHashTable *groups, const char *name);
