#include "render/exposition.h"

#include <string.h>

#include "base/text.h"

static void start_label(GString *labels, const char *name)
{
	if (labels->len)
		g_string_append_c(labels, ',');
	g_string_append(g_string_append(labels, name), "=\"");
}

void ibdr_labels_add(GString *labels, const char *name, const char *value)
{
	g_autofree char *printable = ibdr_text_printable(value ? value : "");

	start_label(labels, name);
	for (const char *at = printable; *at; at++) {
		if (*at == '"' || *at == '\\')
			g_string_append_c(labels, '\\');
		g_string_append_c(labels, *at);
	}
	g_string_append_c(labels, '"');
}

void ibdr_labels_add_number(GString *labels, const char *name, guint number)
{
	start_label(labels, name);
	g_string_append_printf(labels, "%u\"", number);
}

void ibdr_labels_add_guid(GString *labels, const char *name, guint64 guid)
{
	start_label(labels, name);
	g_string_append_printf(labels, IBDR_GUID_FORMAT "\"", guid);
}

/* A large fabric has half a million samples, and printf would take most of their time. */
void ibdr_family_put(struct ibdr_family *family, const char *labels, guint64 value)
{
	char tail[sizeof("} 18446744073709551615\n")], *end = tail + sizeof(tail), *at = end;
	FILE *out = family->out;

	if (!family->started)
		fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", family->name, family->help, family->name,
			g_str_has_suffix(family->name, "_total") ? "counter" : "gauge");
	family->started = true;
	*--at = '\n';
	do
		*--at = (char)('0' + value % 10);
	while (value /= 10);
	*--at = ' ';
	fputs_unlocked(family->name, out);
	if (*labels) {
		fputc_unlocked('{', out);
		fputs_unlocked(labels, out);
		*--at = '}';
	}
	fwrite_unlocked(at, 1, (size_t)(end - at), out);
}
