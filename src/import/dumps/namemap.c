#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "base/textfile.h"
#include "import/dumps/dumps.h"
#include "import/dumps/scan.h"

static bool read_names(GHashTable *names, char *text, const char *path, GError **err)
{
	guint number = 1;

	for (char *line; (line = strsep(&text, "\n")); number++) {
		const char *at = g_strstrip(line);
		guint64 guid;
		struct ibdr_span name;

		if (!*at || *at == '#')
			continue;
		if (!ibdr_scan(&at, "%x", &guid) || !g_ascii_isspace(*at))
			return ibdr_fail(err, "%s:%u: expected a GUID and a name, as in: 0x0002c90300001234 \"leaf1\"",
					 path, number);
		if (ibdr_scan(&at, " \""))
			name = ibdr_span_trim(at, strchrnul(at, '"'));
		else
			name = ibdr_span_trim(at, strchrnul(at, '#'));

		guint64 *key = g_new(guint64, 1);

		*key = guid;
		g_hash_table_insert(names, key, g_strndup(name.text, name.length));
	}
	return true;
}

GHashTable *ibdr_node_name_map_read(const char *path, GError **err)
{
	g_autoptr(GHashTable) names = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
	g_autofree char *text = ibdr_textfile_read(path, err);

	return text && read_names(names, text, path, err) ? g_steal_pointer(&names) : NULL;
}

void ibdr_node_name_map_apply(GHashTable *names, const struct ibdr_fabric *fabric)
{
	IBDR_EACH(struct ibdr_node, node, names ? fabric->nodes : NULL) {
		const char *name = g_hash_table_lookup(names, &node->guid);

		if (name && *name && !ibdr_text_equal(name, node->alias))
			ibdr_text_set(&node->alias, name);
	}
}
