#include "model/fabric.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"

#define AGGREGATION_NODE_ID 0xcf09

static const struct ibdr_field ibdr_cable_fields[] = {
	IBDR_FIELD(ibdr_cable, vendor),
	IBDR_FIELD(ibdr_cable, part),
	IBDR_FIELD(ibdr_cable, serial),
	IBDR_FIELD(ibdr_cable, length),
	IBDR_FIELD(ibdr_cable, temperature),
	IBDR_FIELD(ibdr_cable, temperature_limit),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_cable);

static const struct ibdr_field ibdr_port_fields[] = {
	IBDR_FIELD(ibdr_port, peer_node),
	IBDR_FIELD(ibdr_port, peer_port),
	IBDR_ENUM(ibdr_port, lmc, 7),
	IBDR_ENUM(ibdr_port, lanes, IBDR_MOST_LANES),
	IBDR_GUID(ibdr_port, guid),
	IBDR_GUID(ibdr_port, subnet_prefix),
	IBDR_FIELD(ibdr_port, line),
	IBDR_FIELD(ibdr_port, cap_mask),
	IBDR_ENUM(ibdr_port, state, IBDR_STATE_ACTIVE),
	IBDR_ENUM(ibdr_port, phys, IBDR_PHYS_TEST),
	IBDR_ENUM(ibdr_port, speed, IBDR_XDR),
	IBDR_FIELD(ibdr_port, cap_mask2),
	IBDR_FIELD(ibdr_port, lid),
	IBDR_FIELD(ibdr_port, sm_lid),
	IBDR_FIELD(ibdr_port, lanes_enabled),
	IBDR_FIELD(ibdr_port, lanes_supported),
	IBDR_FIELD(ibdr_port, speeds_enabled),
	IBDR_FIELD(ibdr_port, speeds_supported),
	IBDR_FIELD(ibdr_port, mtu),
	IBDR_FIELD(ibdr_port, mtu_cap),
	IBDR_FIELD(ibdr_port, vls),
	IBDR_FIELD(ibdr_port, vl_cap),
	IBDR_FIELD(ibdr_port, peer_silent),
	IBDR_FIELD(ibdr_port, counters_silent),
	IBDR_FIELD(ibdr_port, info),
	IBDR_FIELD(ibdr_port, pkeys),
	IBDR_FIELD(ibdr_port, sl_to_vl),
	IBDR_GUID(ibdr_port, last_peer_guid),
	IBDR_FIELD(ibdr_port, last_peer_name),
	IBDR_FIELD(ibdr_port, mlids),
	IBDR_FIELD(ibdr_port, effective_ber),
	IBDR_FIELD(ibdr_port, symbol_ber),
	IBDR_FIELD(ibdr_port, idle_lanes),
	IBDR_FIELD(ibdr_port, idle_speed),
	IBDR_FIELD(ibdr_port, rcv_details),
	IBDR_FIELD(ibdr_port, discard_details),
	IBDR_POINTER(ibdr_port, cable, ibdr_cable),
	IBDR_POINTER(ibdr_port, counters, ibdr_counters),
	IBDR_POINTER(ibdr_port, earlier_counters, ibdr_counters),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_port);

/* Their readers take fields from anywhere in them. */
static bool is_whole(const GByteArray *attribute)
{
	return !attribute || attribute->len >= IBDR_ATTRIBUTE_SIZE;
}

static bool node_loaded(void *record, GError **err)
{
	struct ibdr_node *node = record;
	guint number = 0;

	if (node->ports->len > G_MAXUINT8 + 1)
		return ibdr_fail(err, "a node has more than %d ports", G_MAXUINT8);
	if (!is_whole(node->switch_info))
		return ibdr_fail(err, "a SwitchInfo is cut short");
	IBDR_EACH(struct ibdr_port, port, node->ports) {
		if (!is_whole(port->info))
			return ibdr_fail(err, "a PortInfo is cut short");
		port->node = node;
		port->number = (guint8)number++;
	}
	ibdr_node_port(node, 0);
	return true;
}

static const struct ibdr_field ibdr_node_fields[] = {
	IBDR_ENUM(ibdr_node, kind, IBDR_ROUTER),
	IBDR_GUID(ibdr_node, guid),
	IBDR_GUID(ibdr_node, system_guid),
	IBDR_FIELD(ibdr_node, vendor_id),
	IBDR_FIELD(ibdr_node, revision),
	IBDR_FIELD(ibdr_node, device_id),
	IBDR_FIELD(ibdr_node, description),
	IBDR_FIELD(ibdr_node, alias),
	IBDR_FIELD(ibdr_node, firmware),
	IBDR_FIELD(ibdr_node, board),
	IBDR_LIST(ibdr_node, ports, ibdr_port),
	IBDR_FIELD(ibdr_node, path),
	IBDR_FIELD(ibdr_node, switch_info),
	IBDR_FIELD(ibdr_node, lft),
	IBDR_FIELD(ibdr_node, adaptive_routing),
	IBDR_FIELD(ibdr_node, asked),
	IBDR_FIELD(ibdr_node, lost),
	IBDR_FIELD(ibdr_node, mft_known),
	IBDR_FIELD(ibdr_node, enhanced_port_0),
	IBDR_FIELD(ibdr_node, swept),
	IBDR_FIELD(ibdr_node, lacks_counter_sum),
	IBDR_FIELD(ibdr_node, met_twice),
	IBDR_FIELD(ibdr_node, incomplete),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_node, .loaded = node_loaded);

static const struct ibdr_field ibdr_sm_fields[] = {
	IBDR_GUID(ibdr_sm, guid),      IBDR_FIELD(ibdr_sm, lid),
	IBDR_FIELD(ibdr_sm, priority), IBDR_ENUM(ibdr_sm, state, IBDR_SM_MASTER),
	IBDR_FIELD(ibdr_sm, activity), { 0 },
};
IBDR_DEFINE_RECORD(ibdr_sm);

static const struct ibdr_field ibdr_group_fields[] = {
	IBDR_GUID(ibdr_group, mgid_high), IBDR_GUID(ibdr_group, mgid_low),
	IBDR_FIELD(ibdr_group, mlid),     IBDR_FIELD(ibdr_group, pkey),
	IBDR_FIELD(ibdr_group, mtu),      IBDR_FIELD(ibdr_group, rate),
	IBDR_FIELD(ibdr_group, members),  { 0 },
};
IBDR_DEFINE_RECORD(ibdr_group);

static const struct ibdr_field ibdr_path_fields[] = {
	IBDR_FIELD(ibdr_path, from),
	IBDR_FIELD(ibdr_path, to),
	IBDR_ENUM(ibdr_path, sl, 15),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_path);

static void index_node(struct ibdr_fabric *fabric, struct ibdr_node *node, guint index)
{
	node->index = index;
	if (!fabric->by_guid)
		fabric->by_guid = g_hash_table_new(g_int64_hash, g_int64_equal);
	if (node->guid && !ibdr_fabric_find_node(fabric, node->guid))
		g_hash_table_insert(fabric->by_guid, &node->guid, node);
}

static struct ibdr_port *stored_peer(const struct ibdr_fabric *fabric, const struct ibdr_port *port)
{
	if (port->peer_node == 0 || port->peer_node > fabric->nodes->len)
		return NULL;
	return ibdr_node_find_port(fabric->nodes->pdata[port->peer_node - 1], port->peer_port);
}

static bool fabric_loaded(void *record, GError **err)
{
	struct ibdr_fabric *fabric = record;
	guint index = 0;

	if (fabric->nodes->len > IBDR_MOST_NODES)
		return ibdr_fail(err, "more than %d nodes", IBDR_MOST_NODES);
	IBDR_EACH(struct ibdr_node, node, fabric->nodes) {
		index_node(fabric, node, index++);
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			port->peer = stored_peer(fabric, port);
			if (port->peer_node && (!port->peer || stored_peer(fabric, port->peer) != port))
				return ibdr_fail(err, "the two ends of a link do not agree");
		}
	}
	return true;
}

static void fabric_clear(void *record)
{
	g_clear_pointer(&((struct ibdr_fabric *)record)->by_guid, g_hash_table_unref);
}

static const struct ibdr_field ibdr_fabric_fields[] = {
	IBDR_FIELD(ibdr_fabric, source),
	IBDR_FIELD(ibdr_fabric, time),
	IBDR_FIELD(ibdr_fabric, local_device),
	IBDR_FIELD(ibdr_fabric, local_port),
	IBDR_GUID(ibdr_fabric, local_guid),
	IBDR_FIELD(ibdr_fabric, partial),
	IBDR_FIELD(ibdr_fabric, sms_known),
	IBDR_LIST(ibdr_fabric, nodes, ibdr_node),
	IBDR_LIST(ibdr_fabric, sms, ibdr_sm),
	IBDR_LIST(ibdr_fabric, paths, ibdr_path),
	IBDR_FIELD(ibdr_fabric, sa_silent),
	IBDR_FIELD(ibdr_fabric, cut_short),
	IBDR_FIELD(ibdr_fabric, from_sa),
	IBDR_LIST(ibdr_fabric, groups, ibdr_group),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_fabric, .clear = fabric_clear, .loaded = fabric_loaded);

struct ibdr_node *ibdr_fabric_add_node(struct ibdr_fabric *fabric, enum ibdr_node_kind kind, guint64 guid)
{
	struct ibdr_node *node = IBDR_ADD(fabric->nodes, ibdr_node);

	node->kind = kind;
	node->guid = guid;
	ibdr_node_port(node, 0);
	index_node(fabric, node, fabric->nodes->len - 1);
	return node;
}

struct ibdr_node *ibdr_fabric_find_node(const struct ibdr_fabric *fabric, guint64 guid)
{
	return fabric->by_guid ? g_hash_table_lookup(fabric->by_guid, &guid) : NULL;
}

struct ibdr_fabric_size ibdr_fabric_measure(const struct ibdr_fabric *fabric)
{
	struct ibdr_fabric_size size = { 0 };

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		size.switches += node->kind == IBDR_SWITCH;
		size.adapters += node->kind == IBDR_ADAPTER;
		size.routers += node->kind == IBDR_ROUTER;
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			size.links += ibdr_port_leads_link(port);
	}
	return size;
}

struct ibdr_port **ibdr_fabric_index_lids(const struct ibdr_fabric *fabric)
{
	struct ibdr_port **by_lid = g_new0(struct ibdr_port *, IBDR_LAST_UNICAST_LID + 1);

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			guint end = MIN(port->lid + IBDR_BIT(port->lmc), IBDR_LAST_UNICAST_LID + 1U);

			if (!port->lid || ibdr_port_endpoint(port) != port)
				continue;
			for (guint lid = port->lid; lid < end; lid++)
				if (!by_lid[lid])
					by_lid[lid] = port;
		}
	return by_lid;
}

const char *ibdr_node_name(const struct ibdr_node *node)
{
	if (node->alias)
		return node->alias;
	return node->description ? node->description : "";
}

bool ibdr_node_is_aggregator(const struct ibdr_node *node)
{
	return node->kind == IBDR_ADAPTER && (node->device_id == AGGREGATION_NODE_ID ||
					      (node->description && strcasestr(node->description, "Aggregation Node")));
}

/* Switch-IB, Switch-IB 2, and Quantum 1 to 3. */
bool ibdr_node_can_adapt(const struct ibdr_node *node)
{
	static const guint16 models[] = { 0xcb20, 0xcf08, 0xd2f0, 0xd2f2, 0xd2f4 };

	for (guint i = 0; i < G_N_ELEMENTS(models); i++)
		if (node->kind == IBDR_SWITCH && node->device_id == models[i])
			return true;
	return false;
}

bool ibdr_port_is_host(const struct ibdr_port *port)
{
	return port->number && (port->node->kind == IBDR_ADAPTER || port->node->kind == IBDR_ROUTER) &&
	       !ibdr_node_is_aggregator(port->node);
}

static bool end_is_waiting(const struct ibdr_port *port)
{
	if (port->state == IBDR_STATE_UNKNOWN)
		return port->peer && port->node->kind != IBDR_SWITCH && port->lid == IBDR_NO_LID;
	return port->state == IBDR_STATE_INIT || port->state == IBDR_STATE_ARMED;
}

bool ibdr_port_is_waiting(const struct ibdr_port *port)
{
	return end_is_waiting(port) || (port->peer && end_is_waiting(port->peer));
}

struct ibdr_port *ibdr_node_port(struct ibdr_node *node, guint8 number)
{
	while (node->ports->len <= number) {
		struct ibdr_port *port = IBDR_ADD(node->ports, ibdr_port);

		port->node = node;
		port->number = (guint8)(node->ports->len - 1);
	}
	return node->ports->pdata[number];
}

guint ibdr_node_count_links(const struct ibdr_node *node)
{
	guint links = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		links += port->peer != NULL;
	return links;
}

guint ibdr_node_count_hosts(const struct ibdr_node *node)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		count += port->peer && ibdr_port_is_host(port->peer);
	return count;
}

struct ibdr_port *ibdr_node_find_port(const struct ibdr_node *node, guint number)
{
	return number < node->ports->len ? node->ports->pdata[number] : NULL;
}

static void set_peer(struct ibdr_port *port, struct ibdr_port *peer)
{
	port->peer = peer;
	port->peer_node = peer ? peer->node->index + 1 : 0;
	port->peer_port = peer ? peer->number : 0;
}

void ibdr_port_connect(struct ibdr_port *a, struct ibdr_port *b)
{
	if (a->peer)
		set_peer(a->peer, NULL);
	if (b->peer)
		set_peer(b->peer, NULL);
	set_peer(a, b);
	set_peer(b, a);
}

struct ibdr_port *ibdr_port_endpoint(const struct ibdr_port *port)
{
	return port->node->ports->pdata[port->node->kind == IBDR_SWITCH ? 0 : port->number];
}

bool ibdr_port_forwards(const struct ibdr_port *port, guint mlid)
{
	guint n = mlid - IBDR_FIRST_MULTICAST_LID;

	return port->mlids && n / 8 < port->mlids->len && port->mlids->data[n / 8] & IBDR_BIT(n % 8);
}

void ibdr_port_set_forwards(struct ibdr_port *port, guint mlid)
{
	guint n = mlid - IBDR_FIRST_MULTICAST_LID;

	if (mlid < IBDR_FIRST_MULTICAST_LID || mlid >= G_MAXUINT16)
		return;
	if (!port->mlids)
		port->mlids = g_byte_array_new();
	while (port->mlids->len <= n / 8)
		g_byte_array_append(port->mlids, &(guint8){ 0 }, 1);
	port->mlids->data[n / 8] |= IBDR_BIT(n % 8);
}

bool ibdr_port_leads_link(const struct ibdr_port *port)
{
	if (!port->peer)
		return false;
	return port->node == port->peer->node ? port->number <= port->peer->number
					      : port->node->index < port->peer->node->index;
}

const struct ibdr_port *ibdr_fabric_find_port(const struct ibdr_fabric *fabric, guint64 guid)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (guid && port->guid == guid)
				return port;
	return NULL;
}

guint ibdr_port_lid(const struct ibdr_port *port)
{
	const struct ibdr_port *endpoint = ibdr_port_endpoint(port);

	return endpoint && ibdr_lid_is_unicast(endpoint->lid) ? endpoint->lid : 0;
}

GHashTable *ibdr_node_surroundings(struct ibdr_node *centre, guint hops)
{
	GHashTable *near = g_hash_table_new(g_int64_hash, g_int64_equal);
	g_autoptr(GPtrArray) found = g_ptr_array_new();

	g_hash_table_add(near, &centre->guid);
	g_ptr_array_add(found, centre);
	for (guint next = 0; hops && next < found->len; hops--)
		for (guint end = found->len; next < end; next++)
			IBDR_EACH(const struct ibdr_port, port, ((struct ibdr_node *)found->pdata[next])->ports)
				if (port->peer && g_hash_table_add(near, &port->peer->node->guid))
					g_ptr_array_add(found, port->peer->node);
	return near;
}
