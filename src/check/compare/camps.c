#include "check/compare/camps.h"

#include "base/list.h"

struct ibdr_camps {
	GPtrArray *all;
	GHashTable *by_value; /* owns the values */
	const struct ibdr_host *last;
};

static void camp_free(void *data)
{
	struct ibdr_camp *camp = data;

	g_ptr_array_unref(camp->hosts);
	g_ptr_array_unref(camp->values);
	g_free(camp);
}

ibdr_camps *ibdr_camps_new(void)
{
	ibdr_camps *camps = g_new0(ibdr_camps, 1);

	camps->all = g_ptr_array_new_with_free_func(camp_free);
	camps->by_value = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return camps;
}

void ibdr_camps_free(ibdr_camps *camps)
{
	g_ptr_array_unref(camps->all);
	g_hash_table_unref(camps->by_value);
	g_free(camps);
}

static struct ibdr_camp *add_camp(ibdr_camps *camps, struct ibdr_origin origin)
{
	struct ibdr_camp *camp = g_new(struct ibdr_camp, 1);

	*camp = (struct ibdr_camp){ g_ptr_array_new(), g_ptr_array_new(), origin };
	g_ptr_array_add(camps->all, camp);
	return camp;
}

static struct ibdr_camp *join(struct ibdr_camp *a, struct ibdr_camp *b)
{
	while (b->joined)
		b = b->joined;
	if (!a || a == b)
		return b;

	struct ibdr_camp *larger = a->hosts->len > b->hosts->len ? a : b, *smaller = larger == a ? b : a;

	IBDR_EACH(struct ibdr_host, host, smaller->hosts)
		g_ptr_array_add(larger->hosts, host);
	IBDR_EACH(char, value, smaller->values)
		g_ptr_array_add(larger->values, value);
	g_ptr_array_set_size(smaller->hosts, 0);
	smaller->joined = larger;
	return larger;
}

void ibdr_camps_place(ibdr_camps *camps, const struct ibdr_host *host, const GPtrArray *values,
		      struct ibdr_origin origin)
{
	struct ibdr_camp *own = NULL;

	if (camps->last == host)
		return;
	camps->last = host;
	IBDR_EACH(const char, value, values) {
		struct ibdr_camp *other = g_hash_table_lookup(camps->by_value, value);

		if (!other) {
			char *kept = g_strdup(value);

			other = own ? own : add_camp(camps, origin);
			g_ptr_array_add(other->values, kept);
			g_hash_table_insert(camps->by_value, kept, other);
		}
		own = join(own, other);
	}
	if (own)
		g_ptr_array_add(own->hosts, (void *)host);
}

static int compare_size(const void *a, const void *b)
{
	return IBDR_COMPARE((*(struct ibdr_camp *const *)b)->hosts->len, (*(struct ibdr_camp *const *)a)->hosts->len);
}

const GPtrArray *ibdr_camps_finish(ibdr_camps *camps)
{
	GPtrArray *all = camps->all;

	g_ptr_array_sort(all, compare_size);
	while (all->len && ((struct ibdr_camp *)all->pdata[all->len - 1])->joined)
		g_ptr_array_remove_index(all, all->len - 1);
	return all;
}
