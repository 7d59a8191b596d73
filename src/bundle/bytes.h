#pragma once
#include "bundle/aliases.h"

/* Addresses as their bytes, in network order, whatever the spelling was. */

#define IBDR_IPV4_SIZE 4
#define IBDR_GUID_SIZE 8
#define IBDR_IPOIB_SIZE 20

guint64 ibdr_bytes_get(const guint8 *bytes, size_t size);
void ibdr_bytes_put(guint8 *bytes, size_t size, guint64 value);

/* Replaces, in place, a MAC address, a GUID, a GID or an IPoIB address, by its size. Other bytes become zeros. */
void ibdr_bytes_replace(ibdr_aliases *aliases, guint8 *bytes, size_t size);

/* Whether the value shows that they are one of those: it was met before, or starts as only such an address does. */
bool ibdr_bytes_are_address(const ibdr_aliases *aliases, const guint8 *bytes, size_t size);
bool ibdr_number_is_address(const ibdr_aliases *aliases, guint64 value, size_t size);
