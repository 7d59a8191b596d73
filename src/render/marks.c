#include "render/marks.h"

#include "base/list.h"

/* A name may be a default that many nodes share, so it stands for a node only if it is that node's alone. */
static GHashTable *index_names(const struct ibdr_fabric *fabric)
{
	GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);

	IBDR_EACH(struct ibdr_node, node, fabric->nodes) {
		char *name = (char *)ibdr_node_name(node);

		g_hash_table_insert(by_name, name, g_hash_table_contains(by_name, name) ? NULL : node);
	}
	return by_name;
}

static const struct ibdr_node *find_node(const struct ibdr_fabric *fabric, GHashTable *by_name,
					 const struct ibdr_place *place)
{
	g_autofree char *name = place->node ? g_strjoin(" ", place->node, place->device, NULL) : NULL;
	const struct ibdr_node *named = name ? g_hash_table_lookup(by_name, name) : NULL;

	/* The name comes first, since two nodes may share a GUID. */
	if (!place->guid || (named && named->guid == place->guid))
		return named;
	return ibdr_fabric_find_node(fabric, place->guid);
}

GArray *ibdr_marks_find(const struct ibdr_fabric *fabric, const struct ibdr_report *report)
{
	g_autoptr(GHashTable) by_name = index_names(fabric);
	GArray *marks = g_array_new(FALSE, FALSE, sizeof(struct ibdr_mark));

	for (guint i = 0; i < report->findings->len; i++) {
		const struct ibdr_finding *finding = report->findings->pdata[i];

		IBDR_EACH(const struct ibdr_place, place, finding->where) {
			struct ibdr_mark mark = { i, find_node(fabric, by_name, place), IBDR_NO_PORT };

			if (mark.node && place->port > 0 && ibdr_node_find_port(mark.node, (guint)place->port))
				mark.port = place->port;
			if (mark.node)
				g_array_append_val(marks, mark);
		}
	}
	return marks;
}
