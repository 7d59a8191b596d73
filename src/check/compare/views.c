/* A host's files and a scan both see that host's link. One fault there is told by the view that knows more. */
#include "base/list.h"
#include "base/text.h"
#include "check/compare/compare.h"

#define LINK_CAUSES "link-degraded|link-errors|link-down"
#define MANAGER_CAUSES "sm-missing|sm-config"

static const char *family_of(const struct ibdr_finding *finding)
{
	if (finding->rival || finding->severity == IBDR_INFO)
		return NULL;
	if (ibdr_text_is_one_of(finding->cause, MANAGER_CAUSES))
		return MANAGER_CAUSES;
	return ibdr_text_is_one_of(finding->cause, LINK_CAUSES) ? finding->cause : NULL;
}

/* A host's findings name a device and its port's GUID; a scan's name the node's GUID. NULL for the other view. */
static char *key_of(const struct ibdr_evidence *evidence, const struct ibdr_finding *finding,
		    const struct ibdr_place *place, bool of_host)
{
	const struct ibdr_host *host = place->device ? ibdr_evidence_find_host(evidence, place->node) : NULL;
	const struct ibdr_device *device = host ? ibdr_host_find_device(host, place->device) : NULL;
	guint64 guid = of_host ? (device ? device->guid : 0) : (place->device ? 0 : place->guid);

	return guid ? g_strdup_printf("%s " IBDR_GUID_FORMAT " %d", family_of(finding), guid, place->port) : NULL;
}

/* Takes out the places that the other view has told of, and returns whether nothing is left to tell. */
static bool give_way(const struct ibdr_evidence *evidence, struct ibdr_finding *finding, bool of_host, GHashTable *told)
{
	struct ibdr_finding *teller = NULL;

	for (guint i = finding->where->len; i-- > 0;) {
		g_autofree char *key = key_of(evidence, finding, finding->where->pdata[i], of_host);
		struct ibdr_finding *other = key ? g_hash_table_lookup(told, key) : NULL;

		if (other && of_host)
			g_ptr_array_remove_index(finding->where, i);
		if (other)
			other->severity = MAX(other->severity, finding->severity);
		teller = other ? other : teller;
	}
	/* A scan's finding with more places than one cable has is about more than this host. */
	return teller && finding->where->len <= (of_host ? 0 : 2);
}

static void prefer(const struct ibdr_evidence *evidence, GPtrArray *findings, const char *causes, bool host_knows_more)
{
	g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	bool dropping = false;
	guint kept = 0;

	IBDR_EACH(struct ibdr_finding, finding, findings) {
		const GPtrArray *places =
			family_of(finding) && ibdr_text_is_one_of(finding->cause, causes) ? finding->where : NULL;

		IBDR_EACH(const struct ibdr_place, place, places) {
			char *key = key_of(evidence, finding, place, host_knows_more);

			if (key)
				g_hash_table_insert(told, key, finding);
		}
	}
	for (guint i = 0; i < findings->len; i++) {
		struct ibdr_finding *finding = findings->pdata[i];

		if (!finding->rival)
			dropping = family_of(finding) && give_way(evidence, finding, !host_knows_more, told);
		if (!dropping)
			ibdr_list_keep(findings, i, &kept);
	}
	g_ptr_array_set_size(findings, (int)kept);
}

void ibdr_compare_views(const struct ibdr_evidence *evidence, struct ibdr_report *report)
{
	bool whole = false;

	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		whole |= !fabric->partial;
	prefer(evidence, report->findings, LINK_CAUSES, false);
	/* From a port that waits, a scan of its own link cannot see whether there is a subnet manager. */
	prefer(evidence, report->findings, MANAGER_CAUSES, !whole);
}
