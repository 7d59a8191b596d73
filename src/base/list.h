#pragma once
#include <glib.h>
#include <stdbool.h>

/* Loops over a GPtrArray, which may be NULL: IBDR_EACH(const struct ibdr_node, node, fabric->nodes) { ... } */
#define IBDR_EACH(type, item, array)                                                                                   \
	for (type * item, *item##_of = ibdr_list_opaque(array), **item##_at = (type **)ibdr_list_start(item##_of);     \
	     ibdr_list_holds(item##_of, (const void *)item##_at) && (item = *item##_at, 1); item##_at++)

/* The loop evaluates its array once, and can declare only pointers to its own type to keep it in. */
static inline void *ibdr_list_opaque(const GPtrArray *array)
{
	return (void *)array;
}

static inline void **ibdr_list_start(const void *opaque)
{
	return opaque ? ((const GPtrArray *)opaque)->pdata : NULL;
}

static inline bool ibdr_list_holds(const void *opaque, void *const *at)
{
	const GPtrArray *array = opaque;

	return array && at && at < array->pdata + array->len;
}

/* Gives -1, 0 or 1, for sort functions. */
#define IBDR_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Filters a list in place and in order: call it for each item to keep, then cut the list to *kept. */
static inline void ibdr_list_keep(GPtrArray *list, guint index, guint *kept)
{
	void *item = list->pdata[index];

	list->pdata[index] = list->pdata[*kept];
	list->pdata[(*kept)++] = item;
}
