/* The command that a line answers. "Invalid argument" means nothing without it. */
#pragma once
#include "import/prefix.h"
#include "knowledge/match.h"

struct ibdr_typed {
	char *command;      /* without sudo */
	const char *prompt; /* "root", "user" or NULL */
};

/* Whether a line is an administrator's command that was pasted without its prompt. */
bool ibdr_line_is_typed(const struct ibdr_prefix *line);

void ibdr_typed_set(struct ibdr_typed *typed, const struct ibdr_prefix *line);
void ibdr_typed_clear(struct ibdr_typed *typed);

/* Returns `match` or, if it has the field `answers`, `copy` with the fields `typed` and `prompt` added. */
const struct ibdr_match *ibdr_typed_attach(const struct ibdr_typed *typed, const struct ibdr_match *match,
					   struct ibdr_match *copy);
