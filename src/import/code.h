#pragma once
#include <stdbool.h>

/* Whether a line is a program's source or manual, or a search, which holds messages that may never have been printed.
 * `in_script` starts as false in each file. */
bool ibdr_line_is_code(const char *line, bool *in_script);
