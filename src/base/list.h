#pragma once
#include <glib.h>

/* Loops over a GPtrArray, which may be NULL: IBDR_EACH(const struct ibdr_node, node, fabric->nodes) { ... } */
#define IBDR_EACH(type, item, array)                                                                                   \
	for (type * item, **item##_at = (array) ? (type **)(array)->pdata : NULL;                                      \
	     item##_at && item##_at < (type **)(array)->pdata + (array)->len && (item = *item##_at, 1); item##_at++)

/* Gives -1, 0 or 1, for sort functions. */
#define IBDR_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Filters a list in place and in order: call it for each item to keep, then cut the list to *kept. */
static inline void ibdr_list_keep(GPtrArray *list, guint index, guint *kept)
{
	void *item = list->pdata[index];

	list->pdata[index] = list->pdata[*kept];
	list->pdata[(*kept)++] = item;
}
