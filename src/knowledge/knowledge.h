#pragma once
#include <glib.h>
#include <stdbool.h>

/* The rules of docs/knowledge.md, as loaded. */

enum ibdr_role {
	IBDR_ROLE_UNSET,
	IBDR_ROLE_FAULT,
	IBDR_ROLE_ERROR,
	IBDR_ROLE_WARNING,
	IBDR_ROLE_ECHO,
	IBDR_ROLE_GUESS,
	IBDR_ROLE_HARMLESS,
	IBDR_ROLE_FACT,
	IBDR_ROLE_DETAIL,
};

/* The lists below are plain arrays that end with a zeroed element, and are never NULL. */

struct ibdr_cause {
	const char *id, *group, *title, *about, *fix;
	const char *const *symptoms, *const *confirm;
	const char *const *gives; /* the causes whose symptoms follow from this one */
	guint index;
};

struct ibdr_share {
	const struct ibdr_cause *cause;
	double value;
};

struct ibdr_setting {
	const char *key, *value;
};

enum ibdr_operator {
	IBDR_KNOWN,
	IBDR_NOT_KNOWN,
	IBDR_IS,
	IBDR_IS_NOT,
	IBDR_LIKE,
	IBDR_UNLIKE,
	IBDR_BELOW,
	IBDR_UP_TO,
	IBDR_ABOVE,
	IBDR_FROM
};

struct ibdr_condition {
	const char *name, *value;
	enum ibdr_operator test;
};

/* A signature, meaning, clue or check: they differ in which parts they use. */
struct ibdr_rule {
	const char *file, *program;
	guint line;
	bool site; /* from --knowledge */
	enum ibdr_role role;
	const char *const *match;
	const struct ibdr_setting *fields, *facts;
	const struct ibdr_condition *when;
	const struct ibdr_share *causes, *weigh, *add;
	const char *says, *why, *ruled_out, *fix;
	const char *const *next;
	const char *severity, *confidence;
	bool confirms, fallback, loose;
};

/* The id of the first cause that it lists. NULL if there is none, or no rule. */
static inline const char *ibdr_rule_leading_cause(const struct ibdr_rule *rule)
{
	return rule && rule->causes->cause ? rule->causes->cause->id : NULL;
}

struct ibdr_knowledge {
	GPtrArray *causes;                                 /* struct ibdr_cause */
	GPtrArray *signatures, *meanings, *clues, *checks; /* struct ibdr_rule */
	GHashTable *causes_by_id;
	GHashTable *calls; /* a function's name, in lower case, to its canonical call */
	GHashTable *used;  /* optional: the set of rules that have taken part */
	GPtrArray *memory;
	char *room; /* the unused end of the last block of memory */
	size_t room_size;
};
typedef struct ibdr_knowledge ibdr_knowledge;

/* With no rules. */
struct ibdr_knowledge *ibdr_knowledge_new(void);

/* The built-in rules, and those in `site_dirs`, which may be NULL. */
struct ibdr_knowledge *ibdr_knowledge_load(char *const *site_dirs, GError **err);
void ibdr_knowledge_free(struct ibdr_knowledge *knowledge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_knowledge, ibdr_knowledge_free)

/* NULL for an unknown id. */
const struct ibdr_cause *ibdr_knowledge_cause(const struct ibdr_knowledge *knowledge, const char *id);

static inline bool ibdr_cause_gives(const struct ibdr_cause *cause, const char *other)
{
	return cause && g_strv_contains(cause->gives, other);
}

/* The canonical call for a function's name, or NULL. */
const char *ibdr_knowledge_call(const struct ibdr_knowledge *knowledge, const char *name, size_t length);

/* `rule` may be NULL. */
static inline void ibdr_knowledge_note_use(const struct ibdr_knowledge *knowledge, const struct ibdr_rule *rule)
{
	if (knowledge->used && rule)
		g_hash_table_add(knowledge->used, (void *)rule);
}

/* "FILE:LINE" of each rule in `used`. */
GStrv ibdr_knowledge_list_used(const struct ibdr_knowledge *knowledge);

/* Compiles the expressions of a site's rules, to report any mistake with its place. */
bool ibdr_knowledge_validate(const struct ibdr_knowledge *knowledge, bool built_in_too, GError **err);
