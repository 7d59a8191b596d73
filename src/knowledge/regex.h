#pragma once
#include <glib.h>
#include <stdbool.h>

/* A PCRE2 expression on bytes that ignores letter case, with room for one match. */
typedef struct ibdr_regex ibdr_regex;

ibdr_regex *ibdr_regex_new(const char *expression, GError **err);
void ibdr_regex_free(ibdr_regex *regex);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_regex, ibdr_regex_free)

/* The start and end offsets of the match and of each group, valid until the next search; or NULL. */
const size_t *ibdr_regex_search(ibdr_regex *regex, const char *text, size_t length, size_t from);
#define IBDR_GROUP_UNSET (~(size_t)0)

/* The name of a group, or NULL; groups count from 1. */
const char *ibdr_regex_group_name(const ibdr_regex *regex, guint group);
guint ibdr_regex_group_count(const ibdr_regex *regex);
