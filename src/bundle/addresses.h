#pragma once
#include "bundle/aliases.h"

/* Finds IP and MAC addresses, GUIDs and GIDs in text, however they are spelled. */
typedef struct ibdr_addresses ibdr_addresses;

ibdr_addresses *ibdr_addresses_new(ibdr_aliases *aliases);
void ibdr_addresses_free(ibdr_addresses *addresses);

/*
 * Finds the first address at or after `from`. Sets its bounds and its replacement, in the same spelling.
 * With `versions`, dotted numbers are addresses only within a network that is known, and short numbers are none.
 */
bool ibdr_addresses_find(ibdr_addresses *addresses, const char *text, size_t from, bool versions, size_t bounds[2],
			 GString *replacement);
