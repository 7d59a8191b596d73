#include "import/content.h"

#include <string.h>

#include "base/error.h"
#include "import/dumps/cache.h"
#include "import/paste.h"
#include "import/stream.h"
#include "knowledge/prefilter.h"
#include "model/bundle.h"
#include "model/cache.h"
#include "model/snapshot.h"

/* This much of a file is taken for a paste. */
#define PASTE_SIZE (1024 * 1024UL)
#define LARGEST_SNAPSHOT (1024 * 1024 * 1024UL)
#define MOST_LINES_ABOVE_SNAPSHOT 3
#define SNIFF_SIZE 4096UL

static size_t feed_json(const char **block, void *data)
{
	struct ibdr_stream *stream = data;

	if (stream->start == stream->end)
		ibdr_stream_fill(stream, IBDR_BLOCK_SIZE);
	if (stream->total > LARGEST_SNAPSHOT && !stream->error)
		ibdr_fail(&stream->error, "a snapshot may hold at most 1 GiB");

	size_t length = stream->error ? 0 : stream->end - stream->start;

	*block = stream->buffer + stream->start;
	stream->start += length;
	return length;
}

/* Several may follow one another, as after `cat *.json`. */
static void read_snapshot(struct ibdr_stream *stream, struct ibdr_evidence *evidence)
{
	g_auto(ibdr_json_stream) json = { .feed = feed_json, .data = stream };
	g_autoptr(GError) error = NULL;

	while (ibdr_json_peek(&json) == '{' && ibdr_snapshot_read(evidence, &json, &error))
		continue;
	while (ibdr_json_peek(&json) == '`')
		json.at++;
	if (!error && ibdr_json_peek(&json))
		ibdr_fail(&error, "what follows the snapshot was not read; give it a file of its own");
	if (!stream->error)
		stream->error = g_steal_pointer(&error);
}

/* A prompt, a comment or a Markdown fence may stand above a pasted snapshot. Gives their length, or 0. */
static size_t find_pasted_snapshot(const char *text)
{
	const char *at = text;

	for (int i = 0; i < MOST_LINES_ABOVE_SNAPSHOT && (at = strchr(at, '\n')); i++)
		if (*++at == '{' && g_strstr_len(at, 64, "\"" IBDR_SNAPSHOT_SCHEMA))
			return (size_t)(at - text);
	return 0;
}

static void study(ibdr_reader *reader, const char *text, size_t length)
{
	g_autoptr(GString) paste = g_string_new_len(text, (gssize)length);

	ibdr_paste_repair(paste);
	ibdr_reader_study(reader, paste->str, paste->len);
}

static void read_pasted_snapshot(struct ibdr_stream *stream, ibdr_reader *reader, struct ibdr_evidence *evidence)
{
	stream->start = find_pasted_snapshot(stream->buffer);
	ibdr_reader_begin(reader, stream->content->source, NULL, NULL);
	study(reader, stream->buffer, stream->start);
	ibdr_reader_end(reader);
	read_snapshot(stream, evidence);
}

static void check_manifest(struct ibdr_stream *stream)
{
	const char *version = strstr(stream->buffer, IBDR_BUNDLE_SCHEMA) + strlen(IBDR_BUNDLE_SCHEMA);

	if (g_ascii_strtoull(version, NULL, 10) > IBDR_BUNDLE_VERSION && !stream->error)
		ibdr_fail(&stream->error, "this bundle is of a newer format; read it with a newer ibdoctor");
}

static void read_text(struct ibdr_stream *stream, ibdr_reader *reader)
{
	const struct ibdr_content *content = stream->content;

	ibdr_reader_begin(reader, content->source, content->host, content->command);
	if (content->is_log)
		ibdr_reader_skim(reader, stream->buffer, ibdr_stream_take_lines(stream), NULL);
	else
		study(reader, stream->buffer, ibdr_stream_take_lines(stream));
	if (!stream->finished)
		ibdr_stream_skim_rest(stream, reader);
	ibdr_reader_end(reader);
}

/* Not by iconv, whose modules a static program cannot load. The text starts with a byte-order mark. */
static char *from_utf16(void *text, size_t *length)
{
	gunichar2 *units = text;
	glong count = (glong)(*length / 2), written = 0;

	for (glong i = 1; units[0] != 0xfeff && i < count; i++)
		units[i] = GUINT16_SWAP_LE_BE(units[i]);

	char *converted = *length % 2 ? NULL : g_utf16_to_utf8(units + 1, count - 1, NULL, &written, NULL);

	*length = (size_t)written;
	return converted;
}

/* Windows saves text with a byte-order mark, and PowerShell as UTF-16. */
static void decode(struct ibdr_stream *stream)
{
	if (g_str_has_prefix(stream->buffer, "\xef\xbb\xbf")) {
		stream->start = 3;
		ibdr_stream_fill(stream, 0);
	} else if (g_str_has_prefix(stream->buffer, "\xff\xfe") || g_str_has_prefix(stream->buffer, "\xfe\xff")) {
		g_autofree char *text = stream->finished ? from_utf16(stream->buffer, &stream->end) : NULL;

		if (text && stream->end <= PASTE_SIZE)
			memset(mempcpy(stream->buffer, text, stream->end), 0, IBDR_PREFILTER_PADDING);
		else if (!stream->error)
			ibdr_fail(&stream->error,
				  "this is UTF-16 text, damaged or over 1 MiB; convert it with iconv -f UTF-16");
		stream->end = text && stream->end <= PASTE_SIZE ? stream->end : 0;
	}
}

/* A crash leaves runs of NULs in a log; in a program or an image they are scattered. */
static bool is_binary(const char *text, size_t length)
{
	guint runs = 0;

	for (size_t i = 1; i < MIN(length, SNIFF_SIZE); i++)
		runs += !text[i] && text[i - 1];
	return runs > 8;
}

bool ibdr_content_read(const struct ibdr_content *content, ibdr_reader *reader, struct ibdr_evidence *evidence,
		       GError **err)
{
	g_autofree char *buffer = g_malloc(PASTE_SIZE + IBDR_PREFILTER_PADDING);
	struct ibdr_stream stream = { .content = content, .buffer = buffer };
	const char *useless = NULL;

	ibdr_stream_fill(&stream, PASTE_SIZE);
	decode(&stream);

	bool is_json = buffer[strspn(buffer, " \t\r\n")] == '{';

	if (is_json && strstr(buffer, "\"" IBDR_SNAPSHOT_SCHEMA))
		read_snapshot(&stream, evidence);
	else if (is_json && strstr(buffer, "\"ibdoctor.report/"))
		useless = "this is a report, which holds no evidence; --save writes a snapshot, which does";
	else if (is_json && strstr(buffer, "\"" IBDR_BUNDLE_SCHEMA))
		check_manifest(&stream);
	else if (g_str_has_prefix(buffer, IBDR_BUNDLE_PAGE_MARK))
		useless = "this page of a bundle is for people; give the whole bundle, or its snapshot.json";
	else if (g_str_has_prefix(buffer, IBDR_CACHE_MAGIC))
		ibdr_cache_read(&stream, evidence);
	else if (g_str_has_prefix(buffer, "SQLite format 3"))
		useless = "this is a database; if `ibdoctor watch` wrote it, give it with --history";
	else if (!content->is_log && find_pasted_snapshot(buffer))
		read_pasted_snapshot(&stream, reader, evidence);
	else if (is_binary(buffer, stream.end))
		useless = "this is not text, nor a gzip, xz, zstd, bzip2, tar or zip file";
	else
		read_text(&stream, reader);
	if (stream.error)
		g_propagate_error(err, stream.error);
	else if (useless && content->named)
		return ibdr_fail(err, "%s", useless);
	return !stream.error;
}
