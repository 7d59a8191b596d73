#pragma once
#include <glib.h>

/* Loops over the elements of a GArray, whose data is NULL while it is empty. `item` points to each. */
#define IBDR_EACH_ELEMENT(type, item, array)                                                                           \
	for (type *item = (void *)(array)->data; item && item < (type *)(void *)(array)->data + (array)->len; item++)
