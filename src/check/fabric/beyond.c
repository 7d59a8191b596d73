#include "check/fabric/beyond.h"

static guint table_length(const struct ibdr_node *node)
{
	return node->lft ? MIN(node->lft->len, IBDR_LAST_UNICAST_LID + 1U) : 0;
}

static void add_ports(const struct ibdr_audit *audit, const struct ibdr_node *node,
		      bool (*wanted)(const struct ibdr_port *port), GPtrArray *list)
{
	struct ibdr_beyond *by_port[G_MAXUINT8 + 1] = { 0 };
	guint before = list->len;

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!port->number || !wanted(port))
			continue;
		by_port[port->number] = g_new0(struct ibdr_beyond, 1);
		by_port[port->number]->port = port;
		g_ptr_array_add(list, by_port[port->number]);
	}
	by_port[IBDR_NO_ROUTE] = NULL;
	for (guint lid = 1, end = list->len > before ? table_length(node) : 0; lid < end; lid++) {
		struct ibdr_beyond *beyond = by_port[node->lft->data[lid]];

		if (beyond && audit->by_lid[lid])
			beyond->live++;
		else if (beyond && !beyond->lost++)
			beyond->lost_lid = (guint16)lid;
	}
}

GPtrArray *ibdr_beyond_list(const struct ibdr_audit *audit, bool (*wanted)(const struct ibdr_port *port))
{
	GPtrArray *list = g_ptr_array_new_with_free_func(g_free);

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		add_ports(audit, node, wanted, list);
	return list;
}

/* The next lost LID after `lid` that is routed to the port, or 0. */
static guint next_lost(const struct ibdr_audit *audit, const struct ibdr_beyond *beyond, guint lid)
{
	const struct ibdr_node *node = beyond->port->node;

	while (beyond->lost && ++lid < table_length(node))
		if (node->lft->data[lid] == beyond->port->number && !audit->by_lid[lid])
			return lid;
	return 0;
}

static struct ibdr_beyond *leader_of(struct ibdr_beyond *beyond)
{
	while (beyond->leader)
		beyond = beyond->leader;
	return beyond;
}

static void join(GHashTable *seen, void *key, struct ibdr_beyond *beyond)
{
	struct ibdr_beyond *first = g_hash_table_lookup(seen, key);

	if (!first)
		g_hash_table_insert(seen, key, beyond);
	else if (leader_of(first) != leader_of(beyond))
		leader_of(beyond)->leader = leader_of(first);
}

GPtrArray *ibdr_beyond_group(const struct ibdr_audit *audit, const GPtrArray *list)
{
	g_autoptr(GHashTable) by_lid = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) by_guid = g_hash_table_new(g_int64_hash, g_int64_equal);
	g_autoptr(GHashTable) by_leader = ibdr_grouping_new(NULL, NULL);
	GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

	IBDR_EACH(struct ibdr_beyond, beyond, list) {
		const struct ibdr_port *port = beyond->port;

		if (port->last_peer_guid)
			join(by_guid, (void *)&port->last_peer_guid, beyond);
		else
			for (guint lid = 0; (lid = next_lost(audit, beyond, lid));)
				join(by_lid, GUINT_TO_POINTER(lid), beyond);
	}
	IBDR_EACH(struct ibdr_beyond, beyond, list) {
		GPtrArray *group = ibdr_grouping_add(by_leader, leader_of(beyond), beyond);

		if (group->len == 1)
			g_ptr_array_add(groups, g_ptr_array_ref(group));
	}
	return groups;
}

const struct ibdr_port *ibdr_beyond_named(const GPtrArray *group)
{
	IBDR_EACH(const struct ibdr_beyond, beyond, group)
		if (beyond->port->last_peer_name)
			return beyond->port;
	return NULL;
}

guint ibdr_beyond_lost(const struct ibdr_audit *audit, const GPtrArray *group)
{
	g_autoptr(GHashTable) lids = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_beyond, beyond, group)
		for (guint lid = 0; (lid = next_lost(audit, beyond, lid));)
			g_hash_table_add(lids, GUINT_TO_POINTER(lid));
	return g_hash_table_size(lids);
}
