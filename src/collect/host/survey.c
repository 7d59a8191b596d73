#include "collect/host/survey.h"

#include <string.h>

void ibdr_survey_set(const struct ibdr_survey *survey, const char *prefix, const char *name, const char *value)
{
	g_autofree char *key = g_strconcat(prefix, name, NULL);

	if (value && *value)
		ibdr_facts_set(survey->host->facts, key, value, survey->origin);
}

void ibdr_survey_set_number(const struct ibdr_survey *survey, const char *prefix, const char *name, guint64 value)
{
	g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);

	ibdr_survey_set(survey, prefix, name, text);
}

void ibdr_survey_listed(const struct ibdr_survey *survey, const char *what)
{
	if (!survey->selective)
		ibdr_survey_set(survey, "listed.", what, "yes");
}

GStrv ibdr_survey_lines(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);
	GPtrArray *lines = g_ptr_array_new();
	char *rest = NULL;

	for (char *line = text ? strtok_r(text, "\n", &rest) : NULL; line; line = strtok_r(NULL, "\n", &rest))
		g_ptr_array_add(lines, g_strstrip(g_strdup(line)));
	g_ptr_array_add(lines, NULL);
	return (GStrv)g_ptr_array_free(lines, FALSE);
}

char *ibdr_survey_field(const char *text, const char *label)
{
	for (const char *end; text && *text; text = *end ? end + 1 : end) {
		end = strchrnul(text, '\n');
		if (strncmp(text, label, strlen(label)) == 0)
			return g_strstrip(g_strndup(text + strlen(label), (gsize)(end - text) - strlen(label)));
	}
	return NULL;
}

char *ibdr_survey_release(const char *name, int own)
{
	const char *numbers = g_strrstr(name, ".so.");
	g_auto(GStrv) parts = g_strsplit(numbers ? numbers + strlen(".so.") : "", ".", own + 1);

	return g_strv_length(parts) == (guint)own + 1 && strchr(parts[own], '.') ? g_strdup(parts[own]) : NULL;
}
