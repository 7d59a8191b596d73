#include "bundle/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/file.h"
#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "model/bundle.h"
#include "model/snapshot.h"
#include "render/json.h"
#include "render/text.h"

#define FOLDER "ibdoctor-bundle/"

static bool write_manifest(FILE *out, const struct ibdr_bundle *bundle, GError **err G_GNUC_UNUSED)
{
	g_autoptr(json_t) manifest =
		json_pack("{sssssb}", "schema", IBDR_BUNDLE_SCHEMA G_STRINGIFY(IBDR_BUNDLE_VERSION), "written_by",
			  "ibdoctor " IBDR_VERSION, "redacted", bundle->redacted);

	ibdr_json_print(out, manifest);
	return true;
}

static bool write_snapshot(FILE *out, const struct ibdr_bundle *bundle, GError **err)
{
	return ibdr_snapshot_write(out, bundle->evidence, err);
}

static bool write_text_report(FILE *out, const struct ibdr_bundle *bundle, GError **err G_GNUC_UNUSED)
{
	fputs(IBDR_BUNDLE_PAGE_MARK "\n\n", out);
	ibdr_text_report(out, bundle->report, true);
	return true;
}

static bool write_json_report(FILE *out, const struct ibdr_bundle *bundle, GError **err G_GNUC_UNUSED)
{
	g_autoptr(json_t) json = ibdr_json_report(bundle->report);

	ibdr_json_print(out, json);
	return true;
}

static void put_time(FILE *out, const char *before, gint64 time)
{
	g_autofree char *text = time ? ibdr_time_format_iso(time) : NULL;

	if (text)
		fprintf(out, "%s%s", before, text);
}

static void put_text(FILE *out, const char *before, const char *text)
{
	g_autofree char *printable = text ? ibdr_text_printable(text) : NULL;

	if (printable)
		fprintf(out, "%s%s", before, printable);
}

static bool write_log_lines(FILE *out, const struct ibdr_bundle *bundle, GError **err G_GNUC_UNUSED)
{
	const char *source = NULL;

	fputs(IBDR_BUNDLE_PAGE_MARK "\n", out);
	IBDR_EACH(const struct ibdr_event, event, bundle->evidence->events) {
		if (!ibdr_text_equal(source, event->origin.source))
			put_text(out, "\n== ", source = event->origin.source);
		fprintf(out, "\n%" G_GUINT64_FORMAT ":", event->origin.line);
		put_time(out, " ", event->time);
		put_text(out, " ", event->host);
		put_text(out, " | ", event->text);
		if (event->count > 1) {
			fprintf(out, "\n    %" G_GUINT64_FORMAT " such lines", event->count);
			put_time(out, ", the last at ", event->last_time);
		}
	}
	fputc('\n', out);
	return true;
}

static const struct member {
	const char *name;
	bool (*write)(FILE *out, const struct ibdr_bundle *bundle, GError **err);
} members[] = {
	{ FOLDER "manifest.json", write_manifest },  { FOLDER "report.txt", write_text_report },
	{ FOLDER "report.json", write_json_report }, { FOLDER "log-lines.txt", write_log_lines },
	{ FOLDER "snapshot.json", write_snapshot },
};

static bool archive_failed(struct archive *archive, const struct ibdr_bundle *bundle, GError **err)
{
	return ibdr_fail_errno(err, archive_errno(archive) > 0 ? archive_errno(archive) : EIO, "cannot write %s",
			       bundle->path);
}

/* Entries name no owner. */
static bool add_member(struct archive *archive, const struct member *member, const struct ibdr_bundle *bundle,
		       GError **err)
{
	char *content = NULL;
	size_t size = 0;
	FILE *memory = open_memstream(&content, &size);

	if (!memory)
		return ibdr_fail_errno(err, errno, "cannot write %s", bundle->path);

	bool written = member->write(memory, bundle, err) && ibdr_file_flush(memory, bundle->path, err);
	struct archive_entry *entry = archive_entry_new();

	fclose(memory);
	archive_entry_set_pathname(entry, member->name);
	archive_entry_set_mode(entry, AE_IFREG | 0600);
	archive_entry_set_size(entry, (la_int64_t)size);
	archive_entry_set_mtime(entry, g_get_real_time() / G_USEC_PER_SEC, 0);
	if (written && (archive_write_header(archive, entry) != ARCHIVE_OK ||
			archive_write_data(archive, content, size) != (la_ssize_t)size))
		written = archive_failed(archive, bundle, err);
	archive_entry_free(entry);
	free(content);
	return written;
}

static int open_archive(struct archive *archive, const char *path, FILE *out)
{
	bool zip = g_str_has_suffix(path, ".zip");
	int status = zip ? archive_write_set_format_zip(archive) : archive_write_set_format_ustar(archive);

	if (!zip && !g_str_has_suffix(path, ".tar"))
		status = g_str_has_suffix(path, ".xz") ? archive_write_add_filter_xz(archive)
						       : archive_write_add_filter_gzip(archive);
	archive_write_set_bytes_in_last_block(archive, 1);
	return status == ARCHIVE_OK ? archive_write_open_FILE(archive, out) : status;
}

bool ibdr_bundle_write(FILE *out, const void *data, GError **err)
{
	const struct ibdr_bundle *bundle = data;
	struct archive *archive = archive_write_new();
	bool written = open_archive(archive, bundle->path, out) == ARCHIVE_OK || archive_failed(archive, bundle, err);

	for (size_t i = 0; written && i < G_N_ELEMENTS(members); i++)
		written = add_member(archive, &members[i], bundle, err);
	if (written && archive_write_close(archive) != ARCHIVE_OK)
		written = archive_failed(archive, bundle, err);
	archive_write_free(archive);
	return written;
}
