#include "collect/cluster/parcel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "model/snapshot.h"

#define PART "ibdoctor-part "
#define END "ibdoctor-end "
/* In base64, this leaves a line under the 1024 bytes that srun keeps whole. */
#define PART_BYTES 720UL
#define MOST_MIB 64

bool ibdr_parcel_send(FILE *out, const struct ibdr_evidence *evidence, GError **err)
{
	char *text = NULL;
	size_t length = 0;
	FILE *memory = open_memstream(&text, &length);

	if (!memory)
		return ibdr_fail_errno(err, errno, "cannot write the snapshot");

	bool written = ibdr_snapshot_write(memory, evidence, err);

	fclose(memory);
	for (size_t at = 0; written && at < length; at += PART_BYTES) {
		g_autofree char *part = g_base64_encode((guchar *)text + at, MIN(PART_BYTES, length - at));

		fprintf(out, "%s" PART "%s\n", at ? "" : "\n", part);
	}
	free(text);
	return written && fprintf(out, END "%zu\n", length) && ibdr_file_flush(out, "standard output", err);
}

bool ibdr_parcel_owns(const char *line)
{
	return g_str_has_prefix(line, PART) || g_str_has_prefix(line, END);
}

struct ibdr_evidence *ibdr_parcel_receive(GString *parcel, const char *line, GError **err)
{
	if (g_str_has_prefix(line, PART)) {
		gsize length;
		g_autofree guchar *bytes = g_base64_decode(line + strlen(PART), &length);

		g_string_append_len(parcel, (char *)bytes, (gssize)length);
		if (parcel->len >> 20 >= MOST_MIB)
			ibdr_fail(err, "the answer is longer than %d MiB", MOST_MIB);
		return NULL;
	}

	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	g_auto(ibdr_json_stream) stream = { .at = parcel->str, .end = parcel->str + parcel->len };

	if (g_ascii_strtoull(line + strlen(END), NULL, 10) != parcel->len)
		ibdr_fail(err, "a part of the answer was lost on the way");
	else if (ibdr_snapshot_read(evidence, &stream, err))
		return g_steal_pointer(&evidence);
	return NULL;
}
