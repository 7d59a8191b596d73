#include "knowledge/knowledge.h"

#include "base/list.h"

struct ibdr_knowledge *ibdr_knowledge_new(void)
{
	struct ibdr_knowledge *knowledge = g_new(struct ibdr_knowledge, 1);

	*knowledge = (struct ibdr_knowledge){
		.causes = g_ptr_array_new(),
		.signatures = g_ptr_array_new(),
		.meanings = g_ptr_array_new(),
		.clues = g_ptr_array_new(),
		.checks = g_ptr_array_new(),
		.causes_by_id = g_hash_table_new(g_str_hash, g_str_equal),
		.calls = g_hash_table_new(g_str_hash, g_str_equal),
		.memory = g_ptr_array_new_with_free_func(g_free),
	};
	return knowledge;
}

void ibdr_knowledge_free(struct ibdr_knowledge *knowledge)
{
	g_ptr_array_unref(knowledge->causes);
	g_ptr_array_unref(knowledge->signatures);
	g_ptr_array_unref(knowledge->meanings);
	g_ptr_array_unref(knowledge->clues);
	g_ptr_array_unref(knowledge->checks);
	g_hash_table_unref(knowledge->causes_by_id);
	g_hash_table_unref(knowledge->calls);
	g_ptr_array_unref(knowledge->memory);
	g_clear_pointer(&knowledge->used, g_hash_table_unref);
	g_free(knowledge);
}

const struct ibdr_cause *ibdr_knowledge_cause(const struct ibdr_knowledge *knowledge, const char *id)
{
	return g_hash_table_lookup(knowledge->causes_by_id, id);
}

const char *ibdr_knowledge_call(const struct ibdr_knowledge *knowledge, const char *name, size_t length)
{
	char lower[64] = "";

	for (size_t i = 0; i < length && length < sizeof(lower); i++)
		lower[i] = g_ascii_tolower(name[i]);
	return g_hash_table_lookup(knowledge->calls, lower);
}

GStrv ibdr_knowledge_list_used(const struct ibdr_knowledge *knowledge)
{
	const GPtrArray *lists[] = { knowledge->signatures, knowledge->meanings, knowledge->clues, knowledge->checks };
	GPtrArray *places = g_ptr_array_new();

	for (size_t i = 0; i < G_N_ELEMENTS(lists) && knowledge->used; i++)
		IBDR_EACH(const struct ibdr_rule, rule, lists[i])
			if (g_hash_table_contains(knowledge->used, rule))
				g_ptr_array_add(places, g_strdup_printf("%s:%u", rule->file, rule->line));
	g_ptr_array_add(places, NULL);
	return (GStrv)g_ptr_array_free(places, FALSE);
}
