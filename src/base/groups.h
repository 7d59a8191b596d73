/* Tables from a key to a GPtrArray of items, which stay the caller's. */
#pragma once
#include <glib.h>

/* The keys stay the caller's too. Adding gives the item's group. */
GHashTable *ibdr_groups_new(GHashFunc hash, GEqualFunc equal);
GPtrArray *ibdr_groups_add(GHashTable *groups, const void *key, const void *item);

/* The keys are texts, and are copied. A group that is asked for is made, empty, if need be. */
GHashTable *ibdr_groups_new_named(void);
GPtrArray *ibdr_groups_named(GHashTable *groups, const char *name);
