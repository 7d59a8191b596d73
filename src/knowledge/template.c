#include "knowledge/template.h"

#include <string.h>

char *ibdr_template_fill(const char *template, ibdr_template_lookup *lookup, const void *data)
{
	GString *text = g_string_new(NULL);

	for (const char *open; (open = strchr(template, '{'));) {
		size_t name_length = strspn(open + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-");
		const char *after = open + 1 + name_length, *close = strchr(after, '}');

		g_string_append_len(text, template, open - template);
		template = open + 1;
		/* Other braces are part of a command. */
		if (!name_length || !close || (*after != ':' && after != close)) {
			g_string_append_c(text, '{');
			continue;
		}

		g_autofree char *name = g_strndup(open + 1, name_length);
		const char *value = lookup(data, name);

		if (value)
			g_string_append(text, value);
		else if (after != close)
			g_string_append_len(text, after + 1, close - after - 1);
		else
			for (const char *c = name; *c; c++)
				g_string_append_c(text, g_ascii_toupper(*c));
		template = close + 1;
	}
	return g_string_free(g_string_append(text, template), FALSE);
}
