#include "model/snapshot.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"

bool ibdr_snapshot_write(FILE *out, const void *evidence, GError **err)
{
	fprintf(out, "{\"schema\":\"%s%d\",\"written_by\":\"ibdoctor %s\"", IBDR_SNAPSHOT_SCHEMA, IBDR_SNAPSHOT_VERSION,
		IBDR_VERSION);
	if (!ibdr_record_write_fields(&ibdr_evidence_type, evidence, out) || fputs("}\n", out) == EOF)
		return ibdr_fail_errno(err, errno, "cannot write the snapshot");
	return true;
}

static bool read_version(ibdr_json_stream *stream, const char *key, void *version)
{
	if (strcmp(key, "schema") != 0 || !ibdr_json_string(stream))
		return ibdr_json_skip(stream);
	if (g_str_has_prefix(stream->text->str, IBDR_SNAPSHOT_SCHEMA))
		g_ascii_string_to_unsigned(stream->text->str + strlen(IBDR_SNAPSHOT_SCHEMA), 10, 1, G_MAXUINT, version,
					   NULL);
	return *(guint64 *)version <= IBDR_SNAPSHOT_VERSION;
}

/* In one host's snapshot, what could not be checked is that host's. */
static void place_gaps(const struct ibdr_evidence *evidence)
{
	const struct ibdr_host *host = evidence->hosts->len == 1 ? evidence->hosts->pdata[0] : NULL;

	IBDR_EACH(struct ibdr_gap, gap, evidence->gaps)
		if (host && host->surveyed && !gap->host)
			gap->host = host->name;
}

bool ibdr_snapshot_read(struct ibdr_evidence *evidence, ibdr_json_stream *stream, GError **err)
{
	g_autoptr(ibdr_evidence) loaded = ibdr_evidence_new();
	g_autoptr(GError) error = NULL;
	guint64 version = 0;

	ibdr_record_read(&ibdr_evidence_type, loaded, stream, &(struct ibdr_other_keys){ read_version, &version },
			 &error);
	if (version > IBDR_SNAPSHOT_VERSION)
		return ibdr_fail(err, "this snapshot is of a newer format (%s%u); read it with a newer ibdoctor",
				 IBDR_SNAPSHOT_SCHEMA, (guint)version);
	if (stream->problem)
		return ibdr_fail(err, "damaged snapshot: line %" G_GUINT64_FORMAT ": %s", stream->lines + 1,
				 stream->problem);
	if (error)
		return ibdr_fail(err, "damaged snapshot: %s", error->message);
	if (!version)
		return ibdr_fail(err, "not an ibdoctor snapshot");
	place_gaps(loaded);
	ibdr_evidence_merge(evidence, loaded);
	return true;
}
