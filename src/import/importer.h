#pragma once
#include "model/evidence.h"

/* A line of input without its line end, colour codes, mail quoting, and pdsh, syslog and similar prefixes. */
struct ibdr_line {
	const char *text; /* may be empty; indentation is gone, and tabs and runs of spaces remain */
	size_t length;
	struct ibdr_origin origin;
	const char *host; /* interned: from the line's prefix or the last shell prompt; else NULL */
	const char
		*command; /* what was typed at the last shell prompt, or what a sosreport's file name says; or NULL */
	bool is_command;  /* this line is that prompt, and `text` is the command */
	char prompt_sign; /* the last character of that prompt */
	bool is_prose;    /* it reads like a person's sentence */
};

/*
 * Reads one kind of command output or dump into the evidence. It is offered every line of a paste, among lines of
 * other kinds, so it must turn most of them down quickly. Deep in a large file it is offered lines only from one of
 * its openers until no importer has taken a line for a while.
 */
struct ibdr_importer {
	const char *const
		*openers;  /* ends with NULL; each has 5 or more characters, better 11; letter case is ignored */
	size_t state_size; /* zeroed at the start of each file */

	/* True if the line was this importer's: nothing else then sees it. */
	bool (*line)(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence);

	/* Optional. At the end of each file; releases what the state holds. */
	void (*end)(void *state, struct ibdr_evidence *evidence);

	/*
	 * Optional, for tables of millions of rows. Deep in a large file, it gets the text after a line that it took,
	 * as it is in the file. It takes as many whole lines as are plainly rows, counts them, and returns their end.
	 */
	const char *(*rows)(void *state, const char *at, const char *end, guint64 *count);
};

/* Each ends with NULL. */
extern const struct ibdr_importer *const ibdr_tool_importers[];
extern const struct ibdr_importer *const ibdr_dump_importers[];
