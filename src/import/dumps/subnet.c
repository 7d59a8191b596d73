#include "import/dumps/subnet.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"

static void index_node(struct ibdr_subnet *subnet, const struct ibdr_node *node)
{
	IBDR_EACH(struct ibdr_port, port, node->ports) {
		if (port->guid && !g_hash_table_contains(subnet->by_port_guid, &port->guid))
			g_hash_table_insert(subnet->by_port_guid, &port->guid, port);
		if (ibdr_port_has_lid(port))
			g_hash_table_insert(subnet->by_lid, GUINT_TO_POINTER(port->lid), port);
	}
}

struct ibdr_subnet *ibdr_subnet_new(struct ibdr_fabric *fabric)
{
	struct ibdr_subnet *subnet = g_new(struct ibdr_subnet, 1);

	subnet->fabric = fabric;
	subnet->by_port_guid = g_hash_table_new(g_int64_hash, g_int64_equal);
	subnet->by_lid = g_hash_table_new(NULL, NULL);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		index_node(subnet, node);
	return subnet;
}

void ibdr_subnet_free(void *data)
{
	struct ibdr_subnet *subnet = data;

	g_hash_table_unref(subnet->by_port_guid);
	g_hash_table_unref(subnet->by_lid);
	g_free(subnet);
}

static struct ibdr_port *owner_of_lid(const struct ibdr_subnet *subnet, const struct ibdr_node *other)
{
	IBDR_EACH(const struct ibdr_port, port, other->ports)
		if (ibdr_lid_is_unicast(port->lid))
			return g_hash_table_lookup(subnet->by_lid, GUINT_TO_POINTER(port->lid));
	return NULL;
}

bool ibdr_subnet_clashes(const struct ibdr_subnet *subnet, const struct ibdr_node *other)
{
	return owner_of_lid(subnet, other) != NULL;
}

struct ibdr_node *ibdr_subnet_match(const struct ibdr_subnet *subnet, const struct ibdr_node *other)
{
	IBDR_EACH(const struct ibdr_port, port, other->ports) {
		const struct ibdr_port *same =
			port->guid ? g_hash_table_lookup(subnet->by_port_guid, &port->guid) : NULL;

		if (same)
			return same->node;
	}

	struct ibdr_node *node = ibdr_fabric_find_node(subnet->fabric, other->guid);
	const struct ibdr_port *owner = node ? NULL : owner_of_lid(subnet, other);

	if (!owner || (owner->node->guid && other->guid))
		return node;
	node = owner->node;
	return !node->description || !other->description || ibdr_text_equal(node->description, other->description)
		       ? node
		       : NULL;
}

/* Moves each field that `to` lacks, so that a field added to the model needs nothing here. */
static void fill(const struct ibdr_record_type *type, void *to, void *from)
{
	static const guint64 zero;

	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		void *place = G_STRUCT_MEMBER_P(to, field->offset), *value = G_STRUCT_MEMBER_P(from, field->offset);
		bool owned = field->type == IBDR_FIELD_STRING || field->type == IBDR_FIELD_BYTES ||
			     field->type == IBDR_FIELD_POINTER;

		if (field->size > sizeof(zero) || memcmp(place, &zero, field->size) != 0)
			continue;
		memcpy(place, value, field->size);
		if (owned)
			memset(value, 0, field->size);
	}
}

/* Which of two readings is the later: 1, -1, or 0 if they cannot be told apart. Counters only grow. */
static int compare_readings(const struct ibdr_counters *a, const struct ibdr_counters *b)
{
	int order = 0;

	if (a->time && b->time)
		return IBDR_COMPARE(a->time, b->time);
	for (guint i = 0; i < IBDR_COUNTER_COUNT; i++) {
		int step = IBDR_COMPARE(a->value[i], b->value[i]);

		if (!step || !(a->known & b->known & IBDR_BIT(i)) || (a->wide ^ b->wide) & IBDR_BIT(i))
			continue;
		if (order == -step)
			return 0;
		order = step;
	}
	return order;
}

static void merge_counters(struct ibdr_port *port, struct ibdr_port *other)
{
	if (!port->counters || !other->counters)
		return;

	int order = compare_readings(other->counters, port->counters);

	if (order > 0) {
		struct ibdr_port older = *port;

		port->counters = other->counters;
		port->earlier_counters = other->earlier_counters;
		other->counters = older.counters;
		other->earlier_counters = older.earlier_counters;
	}
	g_clear_pointer(&other->earlier_counters, ibdr_counters_free);
	if (order && !port->earlier_counters)
		port->earlier_counters = g_steal_pointer(&other->counters);
	for (guint i = 0; !order && i < IBDR_COUNTER_COUNT; i++)
		if (other->counters->known & ~port->counters->known & IBDR_BIT(i)) {
			ibdr_counters_set(port->counters, i, other->counters->value[i]);
			port->counters->wide |= other->counters->wide & IBDR_BIT(i);
		}
}

static void merge_port(struct ibdr_port *port, struct ibdr_port *other, bool same_file)
{
	struct ibdr_port *endpoint = ibdr_port_endpoint(port);
	const struct ibdr_port kept = *port;

	merge_counters(port, other);
	fill(&ibdr_port_type, port, other);
	port->peer_node = kept.peer_node;
	port->peer_port = kept.peer_port;
	port->peer_silent &= !port->peer;
	if (!same_file)
		port->line = kept.line;
	if (endpoint != port) {
		endpoint->guid = endpoint->guid ? endpoint->guid : port->guid;
		endpoint->lid = endpoint->lid ? endpoint->lid : port->lid;
		port->guid = kept.guid;
		port->lid = kept.lid;
	}
}

/* Asked about its port 0, an adapter answers for the port that was addressed. */
static struct ibdr_port *same_port(struct ibdr_node *node, const struct ibdr_port *other)
{
	if (!other->number && node->kind == IBDR_ADAPTER)
		IBDR_EACH(struct ibdr_port, port, node->ports)
			if ((other->lid && port->lid == other->lid) || (other->guid && port->guid == other->guid))
				return port;
	return ibdr_node_port(node, other->number);
}

static void merge_node(struct ibdr_subnet *subnet, struct ibdr_node *node, const struct ibdr_fabric *piece,
		       struct ibdr_node *other, GPtrArray *gaps)
{
	guint lid = ibdr_node_port(node, 0)->lid, other_lid = ibdr_node_port(other, 0)->lid;

	if (other->lft && ibdr_lid_is_unicast(lid) && other_lid && lid != other_lid) {
		ibdr_gaps_add(gaps, "routes", "the LIDs changed between %s and %s; save both again",
			      subnet->fabric->source, piece->source);
		g_clear_pointer(&other->lft, g_byte_array_unref);
	}
	fill(&ibdr_node_type, node, other);
	if (node->guid && !ibdr_fabric_find_node(subnet->fabric, node->guid))
		g_hash_table_insert(subnet->fabric->by_guid, &node->guid, node);
	IBDR_EACH(struct ibdr_port, port, other->ports)
		merge_port(same_port(node, port), port, subnet->fabric->source == piece->source);
	index_node(subnet, node);
}

static void merge_sms(struct ibdr_subnet *subnet, const struct ibdr_fabric *piece)
{
	struct ibdr_fabric *fabric = subnet->fabric;

	if (fabric->sms_known || (fabric->sms->len && !piece->sms_known))
		return;
	g_ptr_array_set_size(fabric->sms, 0);
	IBDR_EACH(const struct ibdr_sm, sm, piece->sms)
		if (g_hash_table_contains(subnet->by_port_guid, &sm->guid))
			*IBDR_ADD(fabric->sms, ibdr_sm) = *sm;
	fabric->sms_known = piece->sms_known && fabric->sms->len == piece->sms->len;
}

static void merge_local_port(struct ibdr_subnet *subnet, const struct ibdr_fabric *piece)
{
	if (!subnet->fabric->local_guid && g_hash_table_contains(subnet->by_port_guid, &piece->local_guid))
		subnet->fabric->local_guid = piece->local_guid;
}

/* False if the subnet has something else there. */
static bool merge_link(const struct ibdr_subnet *subnet, GHashTable *matches, const struct ibdr_port *other)
{
	struct ibdr_node *node = g_hash_table_lookup(matches, other->node);
	struct ibdr_node *far_node = other->peer ? g_hash_table_lookup(matches, other->peer->node) : NULL;
	struct ibdr_port *port = node ? ibdr_node_port(node, other->number) : NULL;

	if (!other->peer)
		return !port || !port->peer || other->state != IBDR_STATE_DOWN;
	if (!port || !far_node)
		return false;

	struct ibdr_port *far = ibdr_node_port(far_node, other->peer->number);

	if (subnet->fabric->partial && !port->peer && !far->peer && port != far)
		ibdr_port_connect(port, far);
	return port->peer == far;
}

bool ibdr_subnet_absorb(struct ibdr_subnet *subnet, const struct ibdr_fabric *piece, const GPtrArray *nodes,
			GPtrArray *gaps)
{
	struct ibdr_fabric *fabric = subnet->fabric;
	g_autoptr(GHashTable) matches = g_hash_table_new(NULL, NULL);
	bool agree = true;

	/* All are matched before any is added: two nodes of one dump are never the same. */
	IBDR_EACH(struct ibdr_node, other, nodes)
		g_hash_table_insert(matches, other, ibdr_subnet_match(subnet, other));
	IBDR_EACH(struct ibdr_node, other, nodes)
		if (!g_hash_table_lookup(matches, other) && fabric->partial && fabric->nodes->len < IBDR_MOST_NODES)
			g_hash_table_insert(matches, other, ibdr_fabric_add_node(fabric, other->kind, other->guid));
	IBDR_EACH(struct ibdr_node, other, nodes) {
		struct ibdr_node *node = g_hash_table_lookup(matches, other);

		IBDR_EACH(struct ibdr_port, port, other->ports) {
			if (merge_link(subnet, matches, port))
				continue;

			/* What it says of this link is of another time. */
			agree = false;
			port->state = IBDR_STATE_UNKNOWN;
			port->phys = IBDR_PHYS_UNKNOWN;
			port->speed = IBDR_SPEED_UNKNOWN;
			port->lanes = 0;
		}
		if (node)
			merge_node(subnet, node, piece, other, gaps);
	}
	merge_sms(subnet, piece);
	merge_local_port(subnet, piece);
	return agree;
}

void ibdr_subnet_adopt(struct ibdr_subnet *subnet, struct ibdr_fabric *piece)
{
	struct ibdr_fabric *fabric = subnet->fabric;
	GPtrArray *none = fabric->nodes;

	fabric->nodes = piece->nodes;
	fabric->by_guid = g_steal_pointer(&piece->by_guid);
	piece->nodes = none;
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		index_node(subnet, node);
	merge_sms(subnet, piece);
	merge_local_port(subnet, piece);
}
