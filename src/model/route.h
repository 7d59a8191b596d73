#pragma once
#include "model/fabric.h"

#define IBDR_MOST_HOPS 64

enum ibdr_route_end {
	IBDR_ROUTE_DELIVERED,
	IBDR_ROUTE_UNKNOWN,      /* a table, or what lies beyond a port, is not known */
	IBDR_ROUTE_NO_ENTRY,     /* a switch has no entry for the LID */
	IBDR_ROUTE_DEAD_PORT,    /* the entry names a port that has no link */
	IBDR_ROUTE_INACTIVE,     /* the link is up, but not Active */
	IBDR_ROUTE_MISDELIVERED, /* it reaches a port that does not own the LID */
	IBDR_ROUTE_LOOP,
};

struct ibdr_route {
	enum ibdr_route_end end;
	const struct ibdr_node *last; /* where it ended */
	guint hops;
	/* The ports by which it left each node; each one's `peer` is where it arrived. A dead port is the last. */
	const struct ibdr_port *exits[IBDR_MOST_HOPS];
};

/* Follows the forwarding tables from an adapter's port, or from any port of a switch, to a LID. */
void ibdr_route_trace(struct ibdr_route *route, const struct ibdr_port *from, guint lid);

/* The way by which a multicast LID gets from one end port to another. Unless it is delivered, there are no hops. */
void ibdr_route_trace_multicast(struct ibdr_route *route, const struct ibdr_port *from, const struct ibdr_port *to,
				guint mlid);

/* The port that a switch's table gives for a LID, port 0 included; NULL if there is none. */
const struct ibdr_port *ibdr_route_exit(const struct ibdr_node *node, guint lid);

/* What becomes of a packet that leaves by a port: IBDR_ROUTE_DELIVERED if it reaches the far end. */
enum ibdr_route_end ibdr_route_cross(const struct ibdr_port *exit);

/* What becomes of a packet for `lid` at an end port. */
enum ibdr_route_end ibdr_route_arrive(const struct ibdr_port *port, guint lid);

/* Whether a LID is in the LMC range of the port, or of its switch. */
bool ibdr_port_owns_lid(const struct ibdr_port *port, guint lid);

/* "ends at a port with no link" */
const char *ibdr_route_end_name(enum ibdr_route_end end);
