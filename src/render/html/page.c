/* Fills the slots of page.html. Users' text enters only as escaped text and as JSON, which the script sets as text. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "render/html/data.h"
#include "render/text.h"

/* The build makes these from the files beside this one. */
extern const char ibdr_page_frame[], ibdr_page_style[], ibdr_page_script[];

#define SHA256_BYTES 32

/* The page's policy allows its own script and style, by their hashes, and nothing else. */
static void put_hash(FILE *out, const char *content)
{
	g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
	guint8 digest[SHA256_BYTES];
	gsize length = sizeof(digest);

	g_checksum_update(checksum, (const guchar *)content, -1);
	g_checksum_get_digest(checksum, digest, &length);

	g_autofree char *base64 = g_base64_encode(digest, length);

	fprintf(out, "'sha256-%s'", base64);
}

/* Without "<", nothing in the data can end its script element. */
static int put_json_piece(const char *piece, size_t length, void *out)
{
	for (size_t i = 0; i < length; i++) {
		if (piece[i] == '<')
			fputs("\\u003c", out);
		else
			fputc_unlocked(piece[i], out);
	}
	return 0;
}

static bool put_data(FILE *out, const struct ibdr_outcome *outcome)
{
	g_autoptr(json_t) data = ibdr_page_data(outcome);

	return data && json_dump_callback(data, put_json_piece, out, JSON_COMPACT) == 0;
}

/* For viewers that run no scripts, as ticket systems often do not. */
static bool put_plain_report(FILE *out, const struct ibdr_report *report)
{
	g_autofree char *text = NULL;
	size_t length = 0;
	FILE *memory = open_memstream(&text, &length);

	if (!memory)
		return false;
	ibdr_text_report(memory, report, false);
	if (fclose(memory) != 0)
		return false;

	g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);

	fputs(escaped, out);
	return true;
}

static bool fill_slot(FILE *out, const char *slot, const struct ibdr_outcome *outcome)
{
	const char *asset = g_str_has_prefix(slot, "style") ? ibdr_page_style : ibdr_page_script;

	if (strcmp(slot, "data") == 0)
		return put_data(out, outcome);
	if (strcmp(slot, "plain") == 0)
		return put_plain_report(out, outcome->report);
	if (strcmp(slot, "verdict") == 0)
		fputs(ibdr_verdict_name(ibdr_report_verdict(outcome->report)), out);
	else if (g_str_has_suffix(slot, "-hash"))
		put_hash(out, asset);
	else
		fputs(asset, out);
	return true;
}

bool ibdr_html_write(FILE *out, const void *data, GError **err)
{
	/* Text and the names of slots take turns. */
	g_auto(GStrv) pieces = g_strsplit(ibdr_page_frame, "@", -1);

	for (size_t i = 0; pieces[i]; i++) {
		if (i % 2 == 0)
			fputs(pieces[i], out);
		else if (!fill_slot(out, pieces[i], data))
			return ibdr_fail(err, "cannot make the page's %s", pieces[i]);
	}
	return true;
}
