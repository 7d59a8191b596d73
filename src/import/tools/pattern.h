#pragma once
#include "knowledge/regex.h"

#define IBDR_MOST_GROUPS 10

/*
 * A PCRE2 expression that ignores letter case and numbers its groups, for one thread at a time. It is compiled when
 * first used, so a short paste pays for few.
 */
struct ibdr_pattern {
	const char *source;
	ibdr_regex *regex;
};

/* The latest match. A group that took no part is "". */
struct ibdr_groups {
	const char *at[IBDR_MOST_GROUPS];
	size_t start, end; /* of the whole match */
	GString *store;
};

/* Looks from `offset` on. `text` must not be one of `groups`. */
bool ibdr_pattern_find(struct ibdr_pattern *pattern, const char *text, size_t offset, struct ibdr_groups *groups);
void ibdr_groups_clear(struct ibdr_groups *groups);

#define IBDR_FIND(groups, text, offset, expression)                                                                    \
	__extension__({                                                                                                \
		static struct ibdr_pattern once = { expression };                                                      \
		ibdr_pattern_find(&once, (text), (offset), (groups));                                                  \
	})
