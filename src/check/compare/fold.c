/* What many nodes say alike is said once, with the set of those nodes. */
#include <string.h>

#include "base/grouping.h"
#include "base/nodeset.h"
#include "check/compare/cluster.h"
#include "check/merge.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"
#define NAME_MARK "\1"

/* The name of a surveyed host that `length` characters of a text spell, or NULL. */
static const char *host_named(const struct ibdr_cluster *cluster, const char *text, size_t length)
{
	g_autofree char *word = g_strndup(text, length);
	const struct ibdr_host *host = length ? ibdr_evidence_find_host(cluster->evidence, word) : NULL;

	return host ? host->name : NULL;
}

/* Where a text first names a host. Plain words do not count, since a host may be called "node" or "a". */
static const char *find_name(const struct ibdr_cluster *cluster, const char *text, const char **name)
{
	for (size_t length; *text; text += MAX(length, 1)) {
		length = strspn(text, NAME_CHARACTERS);
		*name = strcspn(text, G_CSET_DIGITS "-") < length ? host_named(cluster, text, length) : NULL;
		if (*name)
			return text;
	}
	return NULL;
}

static void drop_repeated_places(GPtrArray *places)
{
	g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	guint kept = 0;

	for (guint i = 0; i < places->len; i++)
		if (g_hash_table_add(known, ibdr_place_describe(places->pdata[i])))
			ibdr_list_keep(places, i, &kept);
	g_ptr_array_set_size(places, (int)kept);
}

static void prepend(char **text, const char *names)
{
	g_autofree char *old = *text;

	*text = g_strconcat(names, ": ", old, NULL);
}

static void name_nodes(const struct ibdr_cluster *cluster, struct ibdr_finding *finding)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	const char *name;
	bool several = false;

	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		name = place->node ? host_named(cluster, place->node, strcspn(place->node, " ")) : NULL;
		if (!name)
			return;
		g_ptr_array_add(names, (char *)name);
		several |= name != names->pdata[0];
	}
	if (!names->len)
		return;

	g_autofree char *set = ibdr_nodeset_fold(names, IBDR_MOST_NAME_RUNS);

	if (strstr(finding->title, set) || find_name(cluster, finding->title, &name))
		return;
	prepend(&finding->title, set);
	/* A host's own files are quoted from the first host only. */
	IBDR_EACH(struct ibdr_proof, proof, several ? finding->evidence : NULL)
		if (ibdr_text_equal(proof->origin.source, "host") && !find_name(cluster, proof->text, &name))
			prepend(&proof->text, names->pdata[0]);
}

static GPtrArray *names_under(GHashTable *table, const char *what, const char *why, bool *is_new)
{
	g_autofree char *key = g_strconcat(what, "\n", why, NULL);

	*is_new = !g_hash_table_contains(table, key);
	return ibdr_grouping_named(table, key);
}

static void name_gap(struct ibdr_gap *gap, const GPtrArray *names, const GPtrArray *owners)
{
	g_autofree char *set = ibdr_nodeset_fold(names->len ? names : owners, IBDR_MOST_NAME_RUNS);

	if (names->len) {
		g_auto(GStrv) parts = g_strsplit(gap->why, NAME_MARK, 2);

		g_free(gap->why);
		gap->why = g_strjoinv(set, parts);
	} else if (owners->len) {
		g_autofree char *what = gap->what;

		gap->what = g_strconcat(what, " on ", set, NULL);
	}
}

static void fold_gaps(const struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) owners = ibdr_grouping_new_named();
	g_autoptr(GHashTable) named = ibdr_grouping_new_named();
	g_autoptr(GPtrArray) gaps = cluster->report->unchecked;
	const char *name;
	bool is_new;

	cluster->report->unchecked = g_ptr_array_new_with_free_func(ibdr_gap_free);
	IBDR_EACH(const struct ibdr_gap, gap, cluster->evidence->gaps)
		if (gap->host)
			g_ptr_array_add(names_under(owners, gap->what, gap->why, &is_new), (char *)gap->host);
	IBDR_EACH(const struct ibdr_gap, gap, gaps) {
		bool owned = names_under(owners, gap->what, gap->why, &is_new)->len > 0;
		const char *at = owned ? NULL : find_name(cluster, gap->why, &name);
		g_autofree char *why =
			at ? g_strdup_printf("%.*s" NAME_MARK "%s", (int)(at - gap->why), gap->why, at + strlen(name))
			   : g_strdup(gap->why);
		GPtrArray *names = names_under(named, gap->what, why, &is_new);

		if (at)
			g_ptr_array_add(names, (char *)name);
		if (is_new)
			*IBDR_ADD(cluster->report->unchecked, ibdr_gap) =
				(struct ibdr_gap){ .what = g_strdup(gap->what), .why = g_steal_pointer(&why) };
	}
	IBDR_EACH(struct ibdr_gap, gap, cluster->report->unchecked)
		name_gap(gap, names_under(named, gap->what, gap->why, &is_new),
			 names_under(owners, gap->what, gap->why, &is_new));
}

static void fold_notes(struct ibdr_report *report)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GPtrArray) notes = report->notes;

	report->notes = g_ptr_array_new_with_free_func(g_free);
	IBDR_EACH(char, note, notes)
		g_hash_table_insert(counts, note,
				    GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, note)) + 1));
	IBDR_EACH(const char, note, notes) {
		guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, note));

		if (count > 1)
			ibdr_report_note(report, "On %u nodes: %s", count, note);
		else if (count)
			ibdr_report_note(report, "%s", note);
		g_hash_table_remove(counts, note);
	}
}

/* The nodes' views of their own links overlap, and add up to no fabric. */
static void measure_whole_fabrics(const struct ibdr_cluster *cluster)
{
	struct ibdr_fabric_size *total = &cluster->report->fabric;

	IBDR_EACH(const struct ibdr_fabric, fabric, cluster->evidence->fabrics) {
		struct ibdr_fabric_size size =
			fabric->partial ? ibdr_fabric_measure(fabric) : (struct ibdr_fabric_size){ 0 };

		total->switches -= MIN(total->switches, size.switches);
		total->adapters -= MIN(total->adapters, size.adapters);
		total->routers -= MIN(total->routers, size.routers);
		total->links -= MIN(total->links, size.links);
	}
}

void ibdr_cluster_fold(struct ibdr_cluster *cluster)
{
	ibdr_findings_merge(cluster->report->findings);
	IBDR_EACH(struct ibdr_finding, finding, cluster->report->findings) {
		drop_repeated_places(finding->where);
		if (!finding->rival)
			name_nodes(cluster, finding);
	}
	fold_gaps(cluster);
	fold_notes(cluster->report);
	measure_whole_fabrics(cluster);
}
