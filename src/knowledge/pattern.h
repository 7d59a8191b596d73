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
	guint anchor_length;  /* of its shortest anchor */
	guint literal_length; /* of the text that every match holds: how specific the pattern is */
	struct ibdr_word {
		const char *text;
		size_t length;
	} witness;     /* a word away from the anchor that every match holds; may be empty */
	bool at_start; /* it uses {^} */
};

/* Every match holds one of the pattern's anchors. One that is not `temporary` lies within the pattern. */
typedef void ibdr_anchor_taker(void *data, const char *anchor, size_t length, bool temporary);

/* Quick, as it runs for every pattern at start-up. `take` may be NULL. */
struct ibdr_outline ibdr_pattern_outline(const char *pattern, ibdr_anchor_taker *take, void *data);

/* Each kept placeholder is a group of its name. The text to search must have single spaces. */
ibdr_regex *ibdr_pattern_compile(const char *pattern, GError **err);
