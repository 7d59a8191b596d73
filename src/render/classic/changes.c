#include "render/classic/changes.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"

const struct ibdr_port *ibdr_node_change_port(const struct ibdr_node *node, guint8 number)
{
	const struct ibdr_port *port = ibdr_node_find_port(node, number);

	return port && ibdr_port_is_listed(port) ? port : NULL;
}

static bool lids_differ(const struct ibdr_port *a, const struct ibdr_port *b, guint keys)
{
	return keys & IBDR_DIFF_LID && ibdr_port_lid(a) != ibdr_port_lid(b);
}

static bool descriptions_differ(const struct ibdr_node *a, const struct ibdr_node *b, guint keys)
{
	return keys & IBDR_DIFF_DESCRIPTION && !ibdr_text_equal(a->description, b->description);
}

/* As for the stock tools, a cable that moves to another port of the same switch shows only at that switch. */
static bool peers_differ(const struct ibdr_port *a, const struct ibdr_port *b, guint keys)
{
	if (!a || !b)
		return a != b;
	return ibdr_port_endpoint(a)->guid != ibdr_port_endpoint(b)->guid || lids_differ(a, b, keys) ||
	       descriptions_differ(a->node, b->node, keys);
}

static bool ports_differ(const struct ibdr_port *a, const struct ibdr_port *b, guint keys)
{
	if (!a || !b)
		return a != b && keys & IBDR_DIFF_PORT;
	/* Not every kind of dump gives the state. */
	if (keys & IBDR_DIFF_STATE && a->state && b->state && a->state != b->state)
		return true;
	return lids_differ(a, b, keys) || (keys & IBDR_DIFF_PORT && peers_differ(a->peer, b->peer, keys));
}

static void compare(GArray *changes, const struct ibdr_node *before, const struct ibdr_node *after, guint keys)
{
	struct ibdr_node_change change = { before, after, false, g_array_new(false, false, sizeof(guint8)) };

	if (before && after) {
		change.heading_differs = descriptions_differ(before, after, keys) ||
					 (before->kind == IBDR_SWITCH && before->ports->len && after->ports->len &&
					  lids_differ(before->ports->pdata[0], after->ports->pdata[0], keys));
		for (guint number = 1; number < MAX(before->ports->len, after->ports->len); number++)
			if (ports_differ(ibdr_node_change_port(before, number), ibdr_node_change_port(after, number),
					 keys))
				g_array_append_vals(change.ports, &(guint8){ number }, 1);
	}
	if (!before || !after || change.heading_differs || change.ports->len)
		g_array_append_val(changes, change);
	else
		g_array_unref(change.ports);
}

static void clear_change(void *change)
{
	g_array_unref(((struct ibdr_node_change *)change)->ports);
}

GArray *ibdr_node_changes(const struct ibdr_fabric *before, const struct ibdr_fabric *after, guint kinds, guint keys)
{
	GArray *changes = g_array_new(false, false, sizeof(struct ibdr_node_change));
	g_autoptr(GPtrArray) old_nodes = ibdr_nodes_sorted(before, kinds);
	g_autoptr(GPtrArray) new_nodes = ibdr_nodes_sorted(after, kinds);

	g_array_set_clear_func(changes, clear_change);
	IBDR_EACH(const struct ibdr_node, node, old_nodes)
		compare(changes, node, ibdr_fabric_find_node(after, node->guid), keys);
	IBDR_EACH(const struct ibdr_node, node, new_nodes)
		if (!ibdr_fabric_find_node(before, node->guid))
			compare(changes, NULL, node, keys);
	return changes;
}

static json_t *side_json(const struct ibdr_node_change *change, const struct ibdr_node *node)
{
	if (!node)
		return json_null();

	json_t *json = ibdr_node_json(node), *ports = json_array();

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (ibdr_port_is_listed(port) &&
		    (!change->before || !change->after ||
		     (change->ports->len && memchr(change->ports->data, port->number, change->ports->len))))
			json_array_append_new(ports, ibdr_port_json(port));
	json_object_set_new(json, "ports", ports);
	return json;
}

json_t *ibdr_node_changes_json(const GArray *changes)
{
	json_t *array = json_array();

	for (guint i = 0; i < changes->len; i++) {
		const struct ibdr_node_change *change = &g_array_index(changes, struct ibdr_node_change, i);

		json_array_append_new(array, json_pack("{soso}", "before", side_json(change, change->before), "after",
						       side_json(change, change->after)));
	}
	return json_pack("{so}", "changes", array);
}
