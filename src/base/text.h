#pragma once
#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define IBDR_GUID_FORMAT "0x%016" G_GINT64_MODIFIER "x"

/* A copy that is valid UTF-8 and cannot steer a terminal: control and direction characters become U+FFFD. */
char *ibdr_text_printable(const char *text);

/* Orders as people do: node9 before node10, and version 1.9 before 1.10. */
int ibdr_text_compare_natural(const char *a, const char *b);
void ibdr_texts_sort(GPtrArray *texts);

/* The decimal number that `text` starts with; 0 if there is none, or no text. */
guint64 ibdr_text_to_number(const char *text);

/*
 * The GUID that `text` starts with: 0x0002c90300000010, 0002c90300000010 or 0002:c903:0000:0010. Anything else gives 0:
 * an address, a host such as c401-101, a GUID with parts blanked out, or NULL.
 */
guint64 ibdr_text_to_guid(const char *text);

/* Whether `word` is one of the bar-separated `choices`, whatever the letter case. */
bool ibdr_text_is_one_of(const char *word, const char *choices);

/* Whatever the letter case. */
static inline bool ibdr_text_starts_with(const char *text, const char *start)
{
	return g_ascii_strncasecmp(text, start, strlen(start)) == 0;
}

static inline bool ibdr_text_equal(const char *a, const char *b)
{
	return g_strcmp0(a, b) == 0;
}

static inline const char *ibdr_text_plural(guint64 count)
{
	return count == 1 ? "" : "s";
}

/* Replaces an owned string with a copy of `value`. */
void ibdr_text_set(char **text, const char *value);

/* For a command that the user may paste: `text` if a shell reads nothing into it, else (or for NULL) `placeholder`. */
const char *ibdr_text_as_word(const char *text, const char *placeholder);
