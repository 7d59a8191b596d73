#include "model/snapshot.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"

bool ibdr_snapshot_write(FILE *out, const void *evidence, GError **err)
{
	g_autoptr(json_t) snapshot =
		json_pack("{ssss}", "schema", IBDR_SNAPSHOT_SCHEMA G_STRINGIFY(IBDR_SNAPSHOT_VERSION), "written_by",
			  "ibdoctor " IBDR_VERSION);
	g_autoptr(json_t) content = ibdr_record_to_json(&ibdr_evidence_type, evidence);

	json_object_update(snapshot, content);
	if (json_dumpf(snapshot, out, JSON_COMPACT) != 0 || fputc('\n', out) == EOF)
		return ibdr_fail_errno(err, errno, "cannot write the snapshot");
	return true;
}

bool ibdr_snapshot_merge(struct ibdr_evidence *evidence, const json_t *snapshot, GError **err)
{
	const char *schema = json_string_value(json_object_get(snapshot, "schema"));
	guint64 version = 0;

	if (!schema || !g_str_has_prefix(schema, IBDR_SNAPSHOT_SCHEMA) ||
	    !g_ascii_string_to_unsigned(schema + strlen(IBDR_SNAPSHOT_SCHEMA), 10, 1, G_MAXUINT, &version, NULL))
		return ibdr_fail(err, "not an ibdoctor snapshot");
	if (version > IBDR_SNAPSHOT_VERSION)
		return ibdr_fail(err, "this snapshot is of a newer format (%s); read it with a newer ibdoctor", schema);

	g_autoptr(ibdr_evidence) loaded = ibdr_evidence_new();

	if (!ibdr_record_from_json(&ibdr_evidence_type, loaded, snapshot, err)) {
		g_prefix_error(err, "damaged snapshot: ");
		return false;
	}
	ibdr_evidence_merge(evidence, loaded);
	return true;
}
