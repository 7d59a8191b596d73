#pragma once
#include <glib.h>
#include <stdbool.h>

/* Ends a line that has no line number of its own, as <br> does. */
#define IBDR_SOFT_LINE_END '\v'

/* Undoes what mail, editors and locales do to a paste: HTML, quoted-printable, lone returns, translated errors. */
void ibdr_paste_repair(GString *paste);

/*
 * Copies a line without colour codes, control characters and white space at its ends, and with typographic quotes,
 * dashes and spaces as the ASCII that they were. `out` needs room for `length` + 1 bytes. Returns the new length.
 */
size_t ibdr_paste_clean_line(const char *line, size_t length, char *out);

/* Whether a line reads like someone's sentence, not like a program's message. */
bool ibdr_paste_is_prose(const char *line, size_t length);
