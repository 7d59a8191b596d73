/* The command that a line answers. "Invalid argument" means nothing without it. */
#pragma once
#include "import/prefix.h"
#include "knowledge/match.h"
#include "model/evidence.h"

struct ibdr_typed {
	char *command;      /* without sudo */
	const char *prompt; /* "root", "user" or NULL */
	bool refused;
	GHashTable *refusals; /* the commands that were refused */
};

/* Whether a line is an administrator's command that was pasted without its prompt. */
bool ibdr_line_is_typed(const struct ibdr_prefix *line);

/* Whether the command was refused before, and this time is not. Ask when the next one is typed. */
bool ibdr_typed_has_recovered(struct ibdr_typed *typed);
/* Marks its earlier refusals as over. */
void ibdr_typed_withdraw(const struct ibdr_typed *typed, struct ibdr_evidence *evidence);

void ibdr_typed_set(struct ibdr_typed *typed, const struct ibdr_prefix *line);
void ibdr_typed_clear(struct ibdr_typed *typed);

/* Returns `match` or, if it has the field `answers`, `copy` with the fields `typed` and `prompt` added. */
const struct ibdr_match *ibdr_typed_attach(struct ibdr_typed *typed, const struct ibdr_match *match,
					   struct ibdr_match *copy);
