#pragma once
#include <stdbool.h>

/* Whether a line is a program's source, which holds messages that may never have been printed. */
bool ibdr_line_is_code(const char *line);
