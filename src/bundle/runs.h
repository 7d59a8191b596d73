#pragma once
#include "bundle/aliases.h"

/* Addresses printed as a run of numbers: bytes or words, decimal or hex, with the same separator between them all. */

/* Matches wherever one may start. */
#define IBDR_RUN_START "(?<!\\d)(?:0x)?[0-9a-f]{1,10}(?=(?:[:._-]|, ?| )(?:[0-9a-f]|[a-z_]+[=:] ?0x))"

/*
 * These append the replacement for what starts at text[at], in the same spelling, and return the length that it stands
 * for: 0 if none. The first takes only a run that is an address to its end; the second, also one that goes on.
 * With `versions`, four small numbers are an address only within a network that is known.
 */
size_t ibdr_run_replace_whole(ibdr_aliases *aliases, const char *text, size_t at, GString *out);
size_t ibdr_run_replace_start(ibdr_aliases *aliases, const char *text, size_t at, bool versions, GString *out);
