#pragma once
#include <glib.h>

#include "model/record.h"

/* Where something was seen: a file and its line, or a live source such as "sysfs" with line 0. */
struct ibdr_origin {
	const char *source; /* interned or static */
	guint64 line;
};
IBDR_DECLARE_RECORD(ibdr_origin)

#define IBDR_NOWHERE ((struct ibdr_origin){ 0 })

struct ibdr_fact {
	const char *key; /* from ibdr_intern() */
	char *value;
	struct ibdr_origin origin;
};

/* Named text values, sorted by key. docs/knowledge.md lists the keys of a host's facts. */
typedef struct ibdr_facts ibdr_facts;

ibdr_facts *ibdr_facts_new(void);
void ibdr_facts_free(ibdr_facts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_facts, ibdr_facts_free)

/* A later value replaces an earlier one; a NULL value removes it. */
void ibdr_facts_set(ibdr_facts *facts, const char *key, const char *value, struct ibdr_origin origin);

/* As ibdr_facts_set(), for such a key and a value that the facts now own. */
void ibdr_facts_take(ibdr_facts *facts, const char *key, char *value, struct ibdr_origin origin);

/* These give NULL for an unknown key. A fact lasts until the next change. */
const struct ibdr_fact *ibdr_facts_find(const ibdr_facts *facts, const char *key);
const char *ibdr_facts_get(const ibdr_facts *facts, const char *key);

guint ibdr_facts_count(const ibdr_facts *facts);
const struct ibdr_fact *ibdr_facts_at(const ibdr_facts *facts, guint index) __attribute__((returns_nonnull));

/* 0 for an unknown key too. */
guint64 ibdr_facts_number(const ibdr_facts *facts, const char *key);
