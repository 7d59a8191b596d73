#pragma once
#include <glib.h>
#include <stdbool.h>

/* Sets *err and returns false, so that a failing function can `return ibdr_fail(...)`. */
bool ibdr_fail(GError **err, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, with ": " and the text of `code` appended; (*err)->code is that errno. */
bool ibdr_fail_errno(GError **err, int code, const char *format, ...) G_GNUC_PRINTF(3, 4);
