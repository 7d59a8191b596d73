#include "check/fabric/beyond.h"

static const struct ibdr_fault_kind shared_guid = {
	"duplicate-address",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "GUIDs each belong to more than one device",
	.why = "The subnet manager tells devices apart by GUID. It cannot finish a sweep while two share one.",
	.fix = "Unplug one of the devices, and give it a GUID of its own before it returns.",
};

static const struct ibdr_fault_kind shared_lid = {
	"duplicate-address",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "LIDs each belong to more than one port",
	.why = "Switches deliver a LID to one place, so the other port gets none of its traffic.",
	.fix = "Make the subnet manager sweep (send it SIGHUP). If the LID stays shared, stop it, remove its guid2lid "
	       "cache and start it again.",
};

static const struct ibdr_port *first_cabled(const struct ibdr_node *node)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->peer)
			return port;
	return node->ports->pdata[0];
}

static const char *position(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	return port->peer ? ibdr_audit_text(audit, " is on %s", ibdr_audit_port(audit, port->peer)) : "";
}

static struct ibdr_finding *add_shared_guid(struct ibdr_audit *audit, const char *who, guint64 guid)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &shared_guid, "%s have the same GUID, " IBDR_GUID_FORMAT, who, guid);

	finding->impact = audit->fabric->nodes->len;
	ibdr_finding_next(finding, "grep -i 'duplicate' /var/log/opensm.log  # on the master SM's host");
	audit->unsettled = true;
	return finding;
}

/* `ports` holds a port of each sighting. A switch that was not walked is seen once from each of its neighbours. */
static void report_guid(struct ibdr_audit *audit, guint64 guid, const GPtrArray *ports)
{
	const struct ibdr_port *first = ports->pdata[0], *second = ports->pdata[1];
	const char *name = ibdr_node_name(first->node), *other = ibdr_node_name(second->node);
	bool named = *name && *other && !ibdr_text_equal(name, other);
	const char *who = named                              ? ibdr_audit_text(audit, "%s and %s", name, other)
			  : first->node->kind == IBDR_SWITCH ? "Two switches"
							     : "Two adapters";
	struct ibdr_finding *finding = add_shared_guid(audit, who, guid);
	g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);

	IBDR_EACH(const struct ibdr_port, port, ports) {
		if (g_hash_table_add(listed, (void *)ibdr_node_name(port->node)))
			ibdr_finding_at_node(finding, port->node);
		/* Where the names do not tell the two apart, their cables do. */
		if (!named && port->peer)
			ibdr_finding_at_port(finding, port->peer);
		ibdr_audit_saw(audit, finding, port, "%s port %u%s", ibdr_node_name(port->node), port->number,
			       position(audit, port));
		IBDR_EACH(const struct ibdr_port, own, port->node->ports)
			if (own->node->kind != IBDR_SWITCH || own->node->incomplete || !own->number)
				ibdr_audit_claim(audit, finding, own);
	}
}

static void check_guids(struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) nodes = ibdr_grouping_new(NULL, NULL);
	g_autoptr(GHashTable) ports = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		const struct ibdr_node *first = node->guid ? ibdr_fabric_find_node(audit->fabric, node->guid) : NULL;

		if (!first || first == node)
			continue;
		if (!g_hash_table_contains(nodes, first))
			ibdr_grouping_add(nodes, first, first_cabled(first));
		ibdr_grouping_add(nodes, first, first_cabled(node));
	}
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		if (g_hash_table_contains(nodes, node))
			report_guid(audit, node->guid, g_hash_table_lookup(nodes, node));
	IBDR_EACH(struct ibdr_port, port, audit->ports) {
		if (!port->guid || !port->node->guid || !port->peer || ibdr_port_endpoint(port) != port)
			continue;

		struct ibdr_port *first = g_hash_table_lookup(ports, &port->guid);

		if (!first) {
			g_hash_table_insert(ports, &port->guid, port);
		} else if (first->node->guid != port->node->guid) {
			g_autoptr(GPtrArray) pair = g_ptr_array_new();

			g_ptr_array_add(pair, first);
			g_ptr_array_add(pair, port);
			report_guid(audit, port->guid, pair);
		}
	}
}

static bool may_hide_twin(const struct ibdr_port *port)
{
	return port->node->kind == IBDR_SWITCH && !port->peer && port->state != IBDR_STATE_DOWN;
}

/* A tool that merged two devices left the switch port of one with nothing on it. */
static void report_merged(struct ibdr_audit *audit, const struct ibdr_node *node)
{
	g_autoptr(GPtrArray) candidates = ibdr_beyond_list(audit, may_hide_twin);
	const struct ibdr_port *port = first_cabled(node), *orphan = NULL;
	struct ibdr_finding *finding = add_shared_guid(audit, "Two adapters", node->guid);
	guint orphans = 0;

	finding->confidence = IBDR_LIKELY;
	ibdr_finding_at_node(finding, node);
	ibdr_audit_saw(audit, finding, port, "Discovery met %s on two cables, and listed one",
		       ibdr_audit_node(audit, node));
	IBDR_EACH(const struct ibdr_beyond, beyond, candidates)
		if (beyond->lost || beyond->port->peer_silent) {
			orphan = beyond->port;
			orphans++;
		}
	if (orphans != 1)
		return;
	ibdr_finding_at_port(finding, orphan);
	ibdr_audit_saw(audit, finding, orphan, "The other is on %s", ibdr_audit_port(audit, orphan));
	ibdr_audit_claim(audit, finding, orphan);
}

static void report_lid(struct ibdr_audit *audit, const struct ibdr_port *first, const struct ibdr_port *second,
		       guint lid)
{
	const struct ibdr_port *both[] = { first, second };
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &shared_lid, "%s and %s both have LID %u", ibdr_audit_port(audit, first),
			       ibdr_audit_port(audit, second), lid);

	for (guint i = 0; i < G_N_ELEMENTS(both); i++) {
		const struct ibdr_port *port = both[i], *last_hop = port->peer ? port->peer : port;
		const char *routed = ibdr_route_exit(last_hop->node, lid) == last_hop ? ", and the routes lead to it"
										      : ", and is cut off";

		ibdr_finding_at_port(finding, port);
		ibdr_audit_saw(audit, finding, port, "%s%s%s", ibdr_audit_node(audit, port->node),
			       port->peer ? position(audit, port) : " has that LID", last_hop->node->lft ? routed : "");
		ibdr_audit_claim(audit, finding, port);
	}
	ibdr_finding_next(finding, "saquery NR %u  # the port to which the subnet manager gave it", lid);
	audit->unsettled = true;
}

/* A port keeps its old LID while it is down or waits for the subnet manager. */
static bool uses_lid(const struct ibdr_port *port)
{
	return ibdr_port_has_lid(port) &&
	       (!port->number || (port->state != IBDR_STATE_DOWN && !ibdr_port_is_waiting(port)));
}

static void check_lids(struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) users = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		bool reported = false;

		if (!uses_lid(port))
			continue;
		for (guint lid = port->lid; lid <= IBDR_LAST_UNICAST_LID && ibdr_port_owns_lid(port, lid); lid++) {
			const struct ibdr_port *first = g_hash_table_lookup(users, GUINT_TO_POINTER(lid));

			if (!first) {
				g_hash_table_insert(users, GUINT_TO_POINTER(lid), (void *)port);
				continue;
			}

			/* One device, or a duplicate GUID; the planes of a multi-plane port also share a LID. */
			bool same = first->node->guid == port->node->guid || !first->node->guid || !port->node->guid;

			if (!same && !reported)
				report_lid(audit, first, port, lid);
			reported = true;
		}
	}
}

void ibdr_check_addresses(struct ibdr_audit *audit)
{
	check_guids(audit);
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		if (node->met_twice)
			report_merged(audit, node);
	check_lids(audit);
}
