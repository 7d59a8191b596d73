#include "check/compare/properties.h"

#include <string.h>

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "check/memlock.h"

struct column {
	struct ibdr_property property; /* first, so that a column can be handed out as one */
	GHashTable *by_value;
	const struct ibdr_host *last; /* that gave a value */
};

struct tally {
	GHashTable *by_key; /* to struct column; NULL for a key that is not compared */
	GPtrArray *columns;
	const struct ibdr_host *host;
};

static void variant_free(void *data)
{
	struct ibdr_variant *variant = data;

	g_free(variant->value);
	g_ptr_array_unref(variant->hosts);
	g_free(variant);
}

static void column_free(void *data)
{
	struct column *column = data;

	g_free(column->property.subject);
	g_free(column->property.label);
	g_ptr_array_unref(column->property.variants);
	g_hash_table_unref(column->by_value);
	g_free(column);
}

static struct column *find_column(struct tally *tally, const char *key)
{
	struct column *column = NULL;
	char *subject;

	if (g_hash_table_lookup_extended(tally->by_key, key, NULL, (void **)&column))
		return column;

	const struct ibdr_property_kind *kind = ibdr_property_kind_find(key, &subject);

	if (kind) {
		column = g_new0(struct column, 1);
		column->property = (struct ibdr_property){ kind, subject, ibdr_property_fill(kind->label, subject),
							   g_ptr_array_new_with_free_func(variant_free) };
		column->by_value = g_hash_table_new(g_str_hash, g_str_equal);
		g_ptr_array_add(tally->columns, column);
	}
	g_hash_table_insert(tally->by_key, g_strdup(key), column);
	return column;
}

static void count_value(struct column *column, const struct ibdr_host *host, const char *value,
			struct ibdr_origin origin)
{
	struct ibdr_variant *variant = g_hash_table_lookup(column->by_value, value);

	if (!variant) {
		variant = g_new(struct ibdr_variant, 1);
		*variant = (struct ibdr_variant){ g_strdup(value), origin, g_ptr_array_new() };
		g_hash_table_insert(column->by_value, variant->value, variant);
		g_ptr_array_add(column->property.variants, variant);
	}
	g_ptr_array_add(variant->hosts, (void *)host);
	column->property.known++;
	column->last = host;
}

static void read_value(const char *key, const char *value, struct ibdr_origin origin, void *data)
{
	struct tally *tally = data;
	struct column *column = find_column(tally, key);

	if (column && column->last != tally->host)
		count_value(column, tally->host, *value ? value : "empty", origin);
}

static bool has_fact(const struct ibdr_host *host, const char *pattern)
{
	size_t length = strcspn(pattern, "*");

	for (guint i = 0; pattern[length] && i < ibdr_facts_count(host->facts); i++)
		if (strncmp(ibdr_facts_at(host->facts, i)->key, pattern, length) == 0)
			return true;
	return ibdr_facts_get(host->facts, pattern) != NULL;
}

/* A host without devices has no providers to list, and a capture without a process no environment. */
static bool would_show(const struct ibdr_host *host, const struct ibdr_property_kind *kind)
{
	if (g_str_has_prefix(kind->key, "provider.") && !host->devices->len)
		return false;
	if (g_str_has_prefix(kind->key, "env."))
		return host->surveyed && (has_fact(host, "uid") || has_fact(host, "env.*"));
	return kind->listed ? has_fact(host, kind->listed) : host->surveyed;
}

static void count_absences(struct column *column, const GPtrArray *hosts)
{
	const struct ibdr_property_kind *kind = column->property.kind;

	if (!kind->absent || column->property.known == hosts->len)
		return;

	g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_variant, variant, column->property.variants)
		IBDR_EACH(struct ibdr_host, host, variant->hosts)
			g_hash_table_add(present, host);
	IBDR_EACH(const struct ibdr_host, host, hosts)
		if (!g_hash_table_contains(present, host) && would_show(host, kind))
			count_value(column, host, kind->absent, IBDR_NOWHERE);
}

static int compare_variants(const void *first, const void *second)
{
	const struct ibdr_variant *a = *(void *const *)first, *b = *(void *const *)second;

	return a->hosts->len == b->hosts->len ? strcmp(a->value, b->value) : IBDR_COMPARE(b->hosts->len, a->hosts->len);
}

static int compare_properties(const void *first, const void *second)
{
	const struct ibdr_property *a = *(void *const *)first, *b = *(void *const *)second;
	int order = IBDR_COMPARE(b->kind->weight, a->kind->weight);

	return order ? order : ibdr_text_compare_natural(a->label, b->label);
}

static void add_unit(struct ibdr_variant *variant)
{
	guint64 kib;

	if (!g_ascii_string_to_unsigned(variant->value, 10, 0, G_MAXUINT64, &kib, NULL))
		return;

	g_free(variant->value);
	variant->value = ibdr_memlock_text(kib);
}

/* By default the limit is an eighth of the memory, which no two hosts count quite alike. */
static const char *rounded(const struct ibdr_fact *fact)
{

	return strstr(fact->key, ".memlock") && g_ascii_strtoull(fact->value, NULL, 10) >= IBDR_AMPLE_MEMLOCK_KIB
		       ? IBDR_AMPLE_LIMIT
		       : fact->value;
}

GPtrArray *ibdr_properties_that_differ(const GPtrArray *hosts, const struct ibdr_host *model, guint *alike)
{
	g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct tally tally = { by_key, g_ptr_array_new_with_free_func(column_free) };

	IBDR_EACH(const struct ibdr_host, host, hosts) {
		tally.host = host;
		for (guint i = 0; i < ibdr_facts_count(host->facts); i++) {
			const struct ibdr_fact *fact = ibdr_facts_at(host->facts, i);

			read_value(fact->key, rounded(fact), fact->origin, &tally);
		}
		ibdr_host_traits(host, model, read_value, &tally);
	}
	for (guint i = tally.columns->len; i-- > 0;) {
		struct column *column = tally.columns->pdata[i];
		struct ibdr_property *property = &column->property;

		count_absences(column, hosts);
		g_hash_table_remove_all(column->by_value);
		g_ptr_array_sort(property->variants, compare_variants);
		IBDR_EACH(struct ibdr_variant, variant, property->kind->in_kib ? property->variants : NULL)
			add_unit(variant);
		if (property->variants->len > 1)
			continue;
		if (alike)
			*alike += property->known > 1;
		g_ptr_array_remove_index_fast(tally.columns, i);
	}
	g_ptr_array_sort(tally.columns, compare_properties);
	return tally.columns;
}

const char *ibdr_property_cause(const struct ibdr_property *property)
{
	g_autofree char *cause = g_strndup(property->kind->causes, strcspn(property->kind->causes, "|"));

	return ibdr_intern(cause);
}

struct ibdr_finding *ibdr_property_warn(const struct ibdr_property *property, struct ibdr_report *report,
					const char *title)
{
	struct ibdr_finding *finding =
		ibdr_report_add(report, ibdr_property_cause(property), IBDR_WARNING, IBDR_POSSIBLE, "%s", title);

	finding->impact = property->kind->weight;
	if (property->kind->show)
		g_ptr_array_add(finding->next,
				ibdr_property_fill(property->kind->show, ibdr_text_as_word(property->subject, "NAME")));
	return finding;
}
