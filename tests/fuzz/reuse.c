/* Loading the built-in rules costs far more than reading a small input, so the linker makes all inputs share them. */
#include "knowledge/matcher.h"
#include "targets.h"

WRAPPED(ibdr_knowledge_load);
WRAPPED(ibdr_knowledge_free);
WRAPPED(ibdr_matcher_new);
WRAPPED(ibdr_matcher_free);
WRAPPED(ibdr_matcher_add_opener);

static struct ibdr_knowledge *built_in;
static ibdr_matcher *shared;
static GHashTable *openers;
static _Thread_local bool shares; /* a matcher serves one thread */

struct ibdr_knowledge *__wrap_ibdr_knowledge_load(char *const *site_dirs, GError **err)
{
	if (!built_in) {
		built_in = __real_ibdr_knowledge_load(NULL, NULL);
		shared = __real_ibdr_matcher_new(built_in);
		shares = true;
		openers = g_hash_table_new(NULL, NULL);
	}
	return site_dirs ? __real_ibdr_knowledge_load(site_dirs, err) : built_in;
}

void __wrap_ibdr_knowledge_free(struct ibdr_knowledge *knowledge)
{
	if (knowledge != built_in)
		__real_ibdr_knowledge_free(knowledge);
}

ibdr_matcher *__wrap_ibdr_matcher_new(const struct ibdr_knowledge *knowledge)
{
	return shares && knowledge == built_in ? shared : __real_ibdr_matcher_new(knowledge);
}

void __wrap_ibdr_matcher_free(ibdr_matcher *matcher)
{
	if (matcher != shared)
		__real_ibdr_matcher_free(matcher);
}

void __wrap_ibdr_matcher_add_opener(ibdr_matcher *matcher, const char *opener)
{
	if (matcher != shared || g_hash_table_add(openers, (void *)opener))
		__real_ibdr_matcher_add_opener(matcher, opener);
}
