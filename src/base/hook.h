#pragma once
#include <glib.h>
#include <stdbool.h>

/*
 * Runs the user's own `command` with the shell. `input` reaches it only on standard input, and its output goes to our
 * standard error. If it has not ended within `limit` microseconds, it is killed with its children.
 */
bool ibdr_hook_run(const char *command, const char *input, gint64 limit, GError **err);
