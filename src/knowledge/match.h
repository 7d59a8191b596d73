#pragma once
#include "knowledge/knowledge.h"
#include "knowledge/pattern.h"

#define IBDR_MOST_WRAPS 12

/* A line, or several that may be one wrapped line. It has single spaces, and padding after it for the prefilter. */
struct ibdr_passage {
	const char *text;
	guint count;
	struct ibdr_passage_line {
		size_t start, message, end; /* the message starts after the line's prefixes */
	} lines[IBDR_MOST_WRAPS];
	bool picked; /* someone picked it out, so even a faint likeness to an RDMA error counts */
};

static inline const struct ibdr_passage_line *ibdr_passage_line_at(const struct ibdr_passage *passage, size_t offset)
{
	const struct ibdr_passage_line *line = passage->lines;

	while (line < passage->lines + passage->count - 1 && offset >= line[1].start)
		line++;
	return line;
}

#define IBDR_MOST_FIELDS 20

/* A message that was recognised, with its fields. It holds no pointer into itself, so it can be copied. */
struct ibdr_match {
	const struct ibdr_rule *signature; /* NULL if no signature knows the message */
	size_t start, end;                 /* in the text that was searched */
	guint literal_length, score;
	guint count, used;
	struct {
		const char *name;
		guint16 value; /* an offset in `values` */
	} fields[IBDR_MOST_FIELDS];
	char values[1024];
};

void ibdr_match_start(struct ibdr_match *match, const struct ibdr_rule *signature, size_t start, size_t end);

/* NULL if the field is not there. */
const char *ibdr_match_get(const struct ibdr_match *match, const char *name);

/* `name` is not copied. A field that is already there, or for which there is no room, is left out. */
void ibdr_match_add(struct ibdr_match *match, const char *name, const char *value, size_t length);

/* The same for text that a placeholder matched, which is first brought into its one spelling. */
void ibdr_match_add_typed(struct ibdr_match *match, const struct ibdr_placeholder *type,
			  const struct ibdr_knowledge *knowledge, const char *text, size_t length);

/* A copy needs only this many of its bytes. */
static inline size_t ibdr_match_size(const struct ibdr_match *match)
{
	return offsetof(struct ibdr_match, values) + match->used;
}

static inline enum ibdr_role ibdr_match_role(const struct ibdr_match *match)
{
	return match->signature ? match->signature->role : IBDR_ROLE_UNSET;
}

/* It comes from no program's own signature. */
static inline bool ibdr_match_is_general(const struct ibdr_match *match)
{
	return !match->signature || match->signature->fallback;
}
