#include "model/route.h"

#include "base/list.h"

const struct ibdr_port *ibdr_route_exit(const struct ibdr_node *node, guint lid)
{
	if (!node->lft || lid >= node->lft->len || node->lft->data[lid] == IBDR_NO_ROUTE)
		return NULL;
	return ibdr_node_find_port(node, node->lft->data[lid]);
}

enum ibdr_route_end ibdr_route_cross(const struct ibdr_port *exit)
{
	if (!exit->peer) {
		bool up = exit->peer_silent || exit->state >= IBDR_STATE_INIT || exit->phys == IBDR_PHYS_LINK_UP;
		bool unread = exit->node->incomplete && exit->state == IBDR_STATE_UNKNOWN;

		return up || unread ? IBDR_ROUTE_UNKNOWN : IBDR_ROUTE_DEAD_PORT;
	}
	return ibdr_port_is_waiting(exit) ? IBDR_ROUTE_INACTIVE : IBDR_ROUTE_DELIVERED;
}

bool ibdr_port_owns_lid(const struct ibdr_port *port, guint lid)
{
	port = ibdr_port_endpoint(port);
	return port->lid && lid >= port->lid && lid < port->lid + IBDR_BIT(port->lmc);
}

enum ibdr_route_end ibdr_route_arrive(const struct ibdr_port *port, guint lid)
{
	if (ibdr_port_owns_lid(port, lid))
		return IBDR_ROUTE_DELIVERED;
	return ibdr_port_endpoint(port)->lid ? IBDR_ROUTE_MISDELIVERED : IBDR_ROUTE_UNKNOWN;
}

static bool has_left(const struct ibdr_route *route, const struct ibdr_node *node)
{
	for (guint i = 0; i < route->hops; i++)
		if (route->exits[i]->node == node)
			return true;
	return false;
}

static enum ibdr_route_end follow(struct ibdr_route *route, const struct ibdr_port *at, guint lid)
{
	for (;;) {
		const struct ibdr_node *node = route->last = at->node;
		const struct ibdr_port *exit = at;

		if (ibdr_port_owns_lid(at, lid) || (node->kind != IBDR_SWITCH && route->hops))
			return ibdr_route_arrive(at, lid);
		if (node->kind == IBDR_SWITCH) {
			if (route->hops == IBDR_MOST_HOPS || has_left(route, node))
				return IBDR_ROUTE_LOOP;
			exit = ibdr_route_exit(node, lid);
			if (!exit)
				return node->lft ? IBDR_ROUTE_NO_ENTRY : IBDR_ROUTE_UNKNOWN;
			if (exit->number == 0)
				return ibdr_route_arrive(exit, lid);
		}
		route->exits[route->hops++] = exit;

		enum ibdr_route_end end = ibdr_route_cross(exit);

		if (!exit->peer || end != IBDR_ROUTE_DELIVERED)
			return end;
		at = exit->peer;
	}
}

void ibdr_route_trace(struct ibdr_route *route, const struct ibdr_port *from, guint lid)
{
	route->hops = 0;
	route->end = follow(route, from, lid);
}

static bool spread(struct ibdr_route *route, const struct ibdr_port *at, const struct ibdr_port *to, guint mlid,
		   GHashTable *passed)
{
	const struct ibdr_node *node = route->last = at->node;
	bool is_switch = node->kind == IBDR_SWITCH;

	if (ibdr_port_endpoint(at) == to)
		return !is_switch || !route->hops || ibdr_port_forwards(to, mlid);
	if ((!is_switch && route->hops) || route->hops == IBDR_MOST_HOPS || !g_hash_table_add(passed, (void *)node))
		return false;
	if (is_switch && !node->mft_known)
		route->end = IBDR_ROUTE_UNKNOWN;
	IBDR_EACH(const struct ibdr_port, exit, node->ports) {
		if (!exit->peer || (is_switch ? exit == at || !ibdr_port_forwards(exit, mlid) : exit != at))
			continue;
		route->exits[route->hops++] = exit;
		if (spread(route, exit->peer, to, mlid, passed))
			return true;
		route->hops--;
	}
	return false;
}

void ibdr_route_trace_multicast(struct ibdr_route *route, const struct ibdr_port *from, const struct ibdr_port *to,
				guint mlid)
{
	g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);

	route->hops = 0;
	route->end = IBDR_ROUTE_NO_ENTRY;
	if (spread(route, from, to, mlid, passed))
		route->end = IBDR_ROUTE_DELIVERED;
}

const char *ibdr_route_end_name(enum ibdr_route_end end)
{
	return (const char *const[]){
		"is delivered",
		"cannot be followed",
		"has no entry in the forwarding table",
		"ends at a port with no link",
		"ends at a link that is not Active",
		"reaches the wrong port",
		"goes round in a loop",
	}[end];
}
