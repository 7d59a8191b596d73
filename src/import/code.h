#pragma once
#include <stdbool.h>

/* What the lines above have begun. It starts as zeros in each file. */
struct ibdr_code {
	bool in_script, in_patch;
	long hunk_left; /* old and new lines together */
};

/* Whether a line is a program's source or manual, or a search, which holds messages that may never have been printed.
 * `line` has lost its indentation. */
bool ibdr_line_is_code(struct ibdr_code *code, const char *line, bool indented);
