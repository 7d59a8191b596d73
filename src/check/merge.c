#include "check/merge.h"

#include "base/list.h"

void ibdr_findings_merge(GPtrArray *findings)
{
	g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct ibdr_finding *earlier = NULL;
	guint kept = 0;

	for (guint i = 0; i < findings->len; i++) {
		struct ibdr_finding *finding = findings->pdata[i];

		if (!finding->rival) {
			char *key = g_strdup_printf("%s %d %d %s", finding->cause, finding->severity,
						    finding->confidence, finding->title);

			earlier = g_hash_table_lookup(known, key);
			g_hash_table_insert(known, key, earlier ? earlier : finding);
		}
		if (earlier && !finding->rival) {
			IBDR_EACH(const struct ibdr_place, place, finding->where)
				ibdr_finding_at(earlier, place->node, place->guid, place->device, place->port);
			earlier->impact += finding->impact;
		}
		if (!earlier)
			ibdr_list_keep(findings, i, &kept);
	}
	g_ptr_array_set_size(findings, (int)kept);
}
