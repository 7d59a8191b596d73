#pragma once
#include <stdio.h>

#include "model/report.h"

/* Lays text out for reading. Whatever it is given is printed as text, never as control codes. */
struct ibdr_terminal {
	FILE *out;
	int width;
	bool colour;
};

enum ibdr_style { IBDR_PLAIN, IBDR_BOLD, IBDR_DIM, IBDR_RED, IBDR_YELLOW, IBDR_GREEN };

struct ibdr_paragraph {
	int indent; /* of the label */
	const char *label;
	enum ibdr_style label_style, style;
	int column;      /* where the text starts, on every line */
	const char *tag; /* optional, at the right margin */
	bool unbroken;   /* a command or a log line, which must stay one line to be copied */
};

struct ibdr_terminal ibdr_terminal_open(FILE *out);
void ibdr_terminal_print(const struct ibdr_terminal *terminal, struct ibdr_paragraph form, const char *text);
void ibdr_terminal_table(const struct ibdr_terminal *terminal, const struct ibdr_table *table);
