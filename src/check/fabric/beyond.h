#pragma once
#include "check/fabric/audit.h"

/* What the forwarding tables say lay beyond a port that is now silent or down. */
struct ibdr_beyond {
	const struct ibdr_port *port;
	guint live, lost; /* LIDs routed to it that a known port owns, and that none does */
	guint16 lost_lid; /* the first of those */
	struct ibdr_beyond *leader;
};

/* A struct ibdr_beyond for each port that `wanted` accepts. */
GPtrArray *ibdr_beyond_list(const struct ibdr_audit *audit, bool (*wanted)(const struct ibdr_port *port));

/* Arrays of those that lead to one place: to the same lost LIDs, or to the node that the SA names. */
GPtrArray *ibdr_beyond_group(const struct ibdr_audit *audit, const GPtrArray *list);

/* The port of a group for which the SA names the far end, or NULL. */
const struct ibdr_port *ibdr_beyond_named(const GPtrArray *group);

/* How many lost LIDs are routed to a group. */
guint ibdr_beyond_lost(const struct ibdr_audit *audit, const GPtrArray *group);
