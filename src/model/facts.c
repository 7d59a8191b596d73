#include "model/facts.h"

#include <string.h>

#include "base/intern.h"
#include "base/text.h"

static const struct ibdr_field ibdr_origin_fields[] = {
	IBDR_FIELD(ibdr_origin, source),
	IBDR_FIELD(ibdr_origin, line),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_origin);

struct ibdr_facts {
	struct ibdr_fact *items;
	guint count, room;
};

ibdr_facts *ibdr_facts_new(void)
{
	return g_new0(ibdr_facts, 1);
}

void ibdr_facts_free(ibdr_facts *facts)
{
	for (guint i = 0; i < facts->count; i++)
		g_free(facts->items[i].value);
	g_free(facts->items);
	g_free(facts);
}

/* Sets *index to where the key is, or belongs. */
static struct ibdr_fact *search(const ibdr_facts *facts, const char *key, guint *index)
{
	guint low = 0, high = facts->count;

	while (low < high) {
		*index = (low + high) / 2;

		int order = strcmp(facts->items[*index].key, key);

		if (order == 0)
			return &facts->items[*index];
		if (order < 0)
			low = *index + 1;
		else
			high = *index;
	}
	*index = low;
	return NULL;
}

void ibdr_facts_take(ibdr_facts *facts, const char *key, char *value, struct ibdr_origin origin)
{
	guint index = facts->count;
	/* A snapshot gives them in order. */
	bool goes_last = !index || strcmp(facts->items[index - 1].key, key) < 0;
	struct ibdr_fact *fact = goes_last ? NULL : search(facts, key, &index);

	if (fact)
		g_free(fact->value);
	if (fact && !value)
		memmove(fact, fact + 1, (--facts->count - index) * sizeof(*fact));
	if (!value)
		return;
	if (!fact) {
		if (facts->count == facts->room) {
			facts->room = MAX(4, facts->room + MAX(facts->room / 4, MIN(facts->room, 32)));
			facts->items = g_renew(struct ibdr_fact, facts->items, facts->room);
		}
		fact = &facts->items[index];
		memmove(fact + 1, fact, (facts->count++ - index) * sizeof(*fact));
	}
	*fact = (struct ibdr_fact){ key, value, origin };
}

void ibdr_facts_set(ibdr_facts *facts, const char *key, const char *value, struct ibdr_origin origin)
{
	ibdr_facts_take(facts, ibdr_intern(key), g_strdup(value), origin);
}

const struct ibdr_fact *ibdr_facts_find(const ibdr_facts *facts, const char *key)
{
	guint index;

	return search(facts, key, &index);
}

const char *ibdr_facts_get(const ibdr_facts *facts, const char *key)
{
	const struct ibdr_fact *fact = ibdr_facts_find(facts, key);

	return fact ? fact->value : NULL;
}

guint ibdr_facts_count(const ibdr_facts *facts)
{
	return facts->count;
}

const struct ibdr_fact *ibdr_facts_at(const ibdr_facts *facts, guint index)
{
	return &facts->items[index];
}

guint64 ibdr_facts_number(const ibdr_facts *facts, const char *key)
{
	return ibdr_text_to_number(ibdr_facts_get(facts, key));
}
