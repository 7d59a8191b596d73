#include "bundle/needed.h"

#include "bundle/names.h"

/* Not a site's own: their wording may name its hosts. */
static GPtrArray *built_in_signatures(ibdr_matcher *matcher, const char *text)
{
	GPtrArray *signatures = g_ptr_array_new();

	for (struct ibdr_match *const *match = ibdr_matcher_run_text(matcher, text); *match; match++)
		if ((*match)->signature && !(*match)->signature->site)
			g_ptr_array_add(signatures, (void *)(*match)->signature);
	return signatures;
}

static bool matches_all(ibdr_matcher *matcher, const char *text, const GPtrArray *wanted)
{
	g_autoptr(GPtrArray) found = built_in_signatures(matcher, text);

	for (guint i = 0; i < wanted->len; i++)
		if (!g_ptr_array_find(found, wanted->pdata[i], NULL))
			return false;
	return true;
}

static bool can_be_any_name(ibdr_matcher *matcher, const char *text, const char *word, const char *end,
			    const GPtrArray *wanted)
{
	static const char *const stand_ins[] = { "qzx", "qzx1", "fade1", "1" };

	for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++) {
		g_autofree char *changed = g_strdup_printf("%.*s%s%s", (int)(word - text), text, stand_ins[i], end);

		if (matches_all(matcher, changed, wanted))
			return true;
	}
	return false;
}

GHashTable *ibdr_needed_words(ibdr_matcher *matcher, const char *text, const char *redacted)
{
	g_autoptr(GPtrArray) wanted = built_in_signatures(matcher, text);

	if (matches_all(matcher, redacted, wanted))
		return NULL;

	GHashTable *needed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	for (const char *word = ibdr_next_word(text), *end; *word; word = ibdr_next_word(end)) {
		end = ibdr_word_end(word);
		if (!can_be_any_name(matcher, text, word, end, wanted))
			g_hash_table_add(needed, g_strndup(word, (gsize)(end - word)));
	}
	return needed;
}
