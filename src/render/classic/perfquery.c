#include "render/classic/perfquery.h"

#include <string.h>

void ibdr_perfquery_print(FILE *out, const struct ibdr_perfquery_block *block)
{
	fprintf(out, "# %s: Lid %u port %u", block->title, block->lid, block->port);
	if (block->masks == 1)
		fprintf(out, " (CapMask: 0x%02X)", block->mask);
	else if (block->masks)
		fprintf(out, " (CapMask: 0x%02X CapMask2: 0x%07X)", block->mask, block->mask2);
	fprintf(out, "\n%s", block->fields);
}

/* Masks, and counts beyond what jansson can write, stay text. */
static json_t *value_json(const char *text)
{
	gint64 number;

	return g_ascii_string_to_signed(text, 10, 0, G_MAXINT64, &number, NULL) ? json_integer(number)
										: ibdr_json_text(text);
}

json_t *ibdr_perfquery_json(const struct ibdr_perfquery_block *block)
{
	g_auto(GStrv) lines = g_strsplit(block->fields, "\n", -1);
	json_t *counters = json_object();

	for (char **line = lines; *line; line++) {
		char *colon = strchr(*line, ':');

		if (!colon)
			continue;
		*colon = '\0';
		json_object_set_new(counters, *line, value_json(colon + 1 + strspn(colon + 1, ".")));
	}
	return json_pack("{sssisisoso}", "title", block->title, "lid", block->lid, "port", block->port,
			 "capability_mask", json_sprintf("0x%04x", block->mask), "counters", counters);
}
