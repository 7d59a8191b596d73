#pragma once
#include "knowledge/regex.h"
#include "model/vocabulary.h"

/* The pattern language of docs/knowledge.md. */

#define IBDR_SHORTEST_ANCHOR 5

enum ibdr_conversion {
	IBDR_AS_IS,
	IBDR_AS_CALL,
	IBDR_AS_TERM,
	IBDR_AS_HEX_TERM,
	IBDR_AS_NUMBER,
	IBDR_AS_VENDOR,
	IBDR_AS_HEX_VENDOR
};

/* What a {name} matches, and the field that it becomes. */
struct ibdr_placeholder {
	const char *name, *expression;
	enum ibdr_conversion conversion;
	const struct ibdr_vocabulary *vocabulary;
	const char *field; /* if not its name */
};

/* NULL for a name with no type of its own. */
const struct ibdr_placeholder *ibdr_placeholder_find(const char *name);

struct ibdr_outline {
	const char *anchor; /* the longest literal run that every match holds, within the pattern */
	guint anchor_length;
	guint literal_length; /* of all such runs: how specific the pattern is */
	bool at_start;        /* it uses {^} */
};

/* Quick, as it runs for every pattern at start-up. */
struct ibdr_outline ibdr_pattern_outline(const char *pattern);

/* Each kept placeholder is a group of its name. The text to search must have single spaces. */
ibdr_regex *ibdr_pattern_compile(const char *pattern, GError **err);
