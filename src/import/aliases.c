#include "import/aliases.h"

#include <string.h>

#include "base/error.h"
#include "base/textfile.h"

#define SEPARATORS " \t\r,;\""
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".:_-%@"

static bool read_line(struct ibdr_evidence *found, char *line, GError **err)
{
	g_autoptr(ibdr_alias) alias = ibdr_alias_new();

	*strchrnul(line, '#') = '\0';
	for (char *word; (word = strsep(&line, SEPARATORS));) {
		if (word[strspn(word, NAME_CHARACTERS)])
			return ibdr_fail(err, "\"%.60s\" is not a name, an address or a GUID", word);
		if (*word)
			g_ptr_array_add(alias->names, g_strdup(word));
	}
	if (alias->names->len > 1)
		g_ptr_array_add(found->aliases, g_steal_pointer(&alias));
	return true;
}

bool ibdr_aliases_read(struct ibdr_evidence *evidence, const char *path, GError **err)
{
	g_autoptr(ibdr_evidence) found = ibdr_evidence_new();
	g_autofree char *text = ibdr_textfile_read(path, err);
	char *rest = text;
	guint number = 1;

	if (!text)
		return false;
	for (char *line; (line = strsep(&rest, "\n")); number++)
		if (!read_line(found, line, err)) {
			g_prefix_error(err, "%s:%u: ", path, number);
			return false;
		}
	if (!found->aliases->len)
		return ibdr_fail(err, "%s: no line gives a host two names, as in: 10.0.0.7 node7", path);
	ibdr_evidence_merge(evidence, found);
	return true;
}
