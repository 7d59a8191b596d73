#include "render/classic/nodes.h"

#include "base/list.h"
#include "base/text.h"

const struct ibdr_kind_words *ibdr_kind_words(const struct ibdr_node *node)
{
	static const struct ibdr_kind_words words[] = {
		[IBDR_NODE_UNKNOWN] = { "???", "???", "??", "???", "???", "???", "unknown", '?' },
		[IBDR_ADAPTER] = { "Ca", "Ca", "CA", "CA", "Channel Adapter", "ca", "adapter", 'H' },
		[IBDR_SWITCH] = { "Switch", "Switch", "SW", "Switch", "Switch", "switch", "switch", 'S' },
		[IBDR_ROUTER] = { "Rt", "Router", "RT", "Router", "Router", "router", "router", 'R' },
	};

	return &words[node->kind <= IBDR_ROUTER ? node->kind : IBDR_NODE_UNKNOWN];
}

char *ibdr_node_label(const struct ibdr_node *node)
{
	if (node->alias)
		return ibdr_text_printable(node->alias);

	char *label = g_strdup(ibdr_node_name(node));

	for (char *at = label; *at; at++)
		if (!g_ascii_isprint(*at))
			*at = ' ';
	return label;
}

static int compare_nodes(gconstpointer left, gconstpointer right)
{
	const struct ibdr_node *a = *(const struct ibdr_node *const *)left,
			       *b = *(const struct ibdr_node *const *)right;
	int order =
		IBDR_COMPARE(a->kind == IBDR_SWITCH ? -1 : (int)a->kind, b->kind == IBDR_SWITCH ? -1 : (int)b->kind);

	if (!order)
		order = ibdr_text_compare_natural(ibdr_node_name(a), ibdr_node_name(b));
	return order ? order : IBDR_COMPARE(a->guid, b->guid);
}

GPtrArray *ibdr_nodes_sorted(const struct ibdr_fabric *fabric, guint kinds)
{
	GPtrArray *nodes = g_ptr_array_sized_new(fabric->nodes->len);

	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		if (node->kind <= IBDR_ROUTER && kinds & IBDR_BIT(node->kind))
			g_ptr_array_add(nodes, node);
	g_ptr_array_sort(nodes, compare_nodes);
	return nodes;
}

guint ibdr_port_last_lid(const struct ibdr_port *port)
{
	return ibdr_port_lid(port) + IBDR_BIT(ibdr_port_endpoint(port)->lmc & 7) - 1;
}

bool ibdr_port_is_listed(const struct ibdr_port *port)
{
	return port->number && (port->node->kind == IBDR_SWITCH || port->peer || port->guid);
}

guint ibdr_node_last_mlid(const struct ibdr_node *node)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		count = MAX(count, port->mlids ? 8 * port->mlids->len : 0);
	return MIN(IBDR_LAST_UNICAST_LID + count, G_MAXUINT16 - 1);
}

json_t *ibdr_node_json(const struct ibdr_node *node)
{
	json_t *json = json_pack("{sssososososisisi}", "type", ibdr_kind_words(node)->json, "guid",
				 ibdr_json_guid(node->guid), "name", ibdr_json_text(ibdr_node_name(node)),
				 "description", ibdr_json_text(node->description ? node->description : ""),
				 "system_guid", ibdr_json_guid(node->system_guid), "vendor_id", node->vendor_id,
				 "device_id", node->device_id, "port_count", MAX(node->ports->len, 1) - 1);

	if (node->kind == IBDR_SWITCH && node->ports->len)
		json_object_set_new(json, "lid", json_integer(ibdr_port_lid(node->ports->pdata[0])));
	return json;
}

static json_t *address_json(const struct ibdr_port *port)
{
	const struct ibdr_port *endpoint = ibdr_port_endpoint(port);

	return json_pack("{sisosisi}", "port", port->number, "port_guid", ibdr_json_guid(endpoint->guid), "lid",
			 ibdr_port_lid(port), "lmc", endpoint->lmc);
}

json_t *ibdr_port_json(const struct ibdr_port *port)
{
	json_t *json = address_json(port);

	if (port->state)
		json_object_set_new(json, "state", json_string(ibdr_state_name(port->state)));
	if (port->phys)
		json_object_set_new(json, "physical_state", json_string(ibdr_phys_name(port->phys)));
	if (port->lanes)
		json_object_set_new(json, "lanes", json_integer(port->lanes));
	if (port->speed)
		json_object_set_new(json, "speed", json_string(ibdr_speed_name(port->speed)));
	if (port->peer_silent)
		json_object_set_new(json, "peer_silent", json_true());
	if (port->peer) {
		json_t *peer = address_json(port->peer);

		json_object_set_new(peer, "guid", ibdr_json_guid(port->peer->node->guid));
		json_object_set_new(peer, "name", ibdr_json_text(ibdr_node_name(port->peer->node)));
		json_object_set_new(json, "peer", peer);
	}
	return json;
}

json_t *ibdr_nodes_json(const GPtrArray *nodes, bool (*is_shown)(const struct ibdr_port *port, const void *data),
			const void *data)
{
	json_t *array = json_array();

	IBDR_EACH(const struct ibdr_node, node, nodes) {
		json_t *json = ibdr_node_json(node), *ports = json_array();

		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (ibdr_port_is_listed(port) && (!is_shown || is_shown(port, data)))
				json_array_append_new(ports, ibdr_port_json(port));
		json_object_set_new(json, "ports", ports);
		json_array_append_new(array, json);
	}
	return array;
}
