#pragma once
#include "model/route.h"

#define IBDR_BREAK_EXAMPLES 8

/* The host-to-host routes that fail in the same way at the same place. */
struct ibdr_break {
	enum ibdr_route_end end;
	const struct ibdr_port *exit; /* port 0 where the table has no entry; of a loop, the port that turns away */
	guint lids;                   /* how many destinations */
	guint64 pairs;
	guint16 from;                    /* the LID of a host that cannot reach to[0] */
	guint16 to[IBDR_BREAK_EXAMPLES]; /* the first of the destinations */
	guint16 latest;
};

/* A host-to-host route, by its LIDs. */
struct ibdr_flow {
	guint16 from, to;
};

/* Every route between hosts, followed in time proportional to switches times LIDs. */
struct ibdr_sweep {
	guint64 pairs, unknown_pairs;
	GPtrArray *breaks; /* struct ibdr_break */
	GPtrArray *hosts;  /* the struct ibdr_port of each host that can send and receive */
	struct ibdr_sweep_switch *switches;
	guint switch_count;
	int *switch_of; /* by node index */
};

struct ibdr_sweep *ibdr_sweep_new(const struct ibdr_fabric *fabric);
void ibdr_sweep_free(struct ibdr_sweep *sweep);
typedef struct ibdr_sweep ibdr_sweep;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_sweep, ibdr_sweep_free)

/* How many destinations are delivered through a port that leads to another switch. */
guint ibdr_sweep_load(const struct ibdr_sweep *sweep, const struct ibdr_port *exit);

/* For each port of a switch, a route from another switch through `entry` that goes on by it to a third, or zeros. */
const struct ibdr_flow *ibdr_sweep_turns(const struct ibdr_sweep *sweep, const struct ibdr_port *entry);
