/* Which ports probe each other, and when. */
#pragma once
#include "collect/cluster/cluster.h"

struct ibdr_mesh_port {
	const struct ibdr_member *member;
	const struct ibdr_device *device;
	const struct ibdr_host_port *port;
	const struct ibdr_port *routed; /* the same port in a fabric whose routes are known, or NULL */
	const char *network;            /* interned; alike for ports that may be on one */
};

struct ibdr_mesh_pair {
	const struct ibdr_mesh_port *caller, *listener;
	enum { IBDR_PAIR_UNTRIED, IBDR_PAIR_WORKED, IBDR_PAIR_LOST } result;
	guint32 mbps, rate_mbps; /* a rate of 0 is not to be judged */
	bool slow;
};

typedef struct ibdr_schedule {
	GPtrArray *ports;      /* struct ibdr_mesh_port: the active ones */
	GPtrArray *pairs;      /* struct ibdr_mesh_pair: all that were planned */
	GPtrArray *links;      /* struct ibdr_port: the leading end of each link between switches with known routes */
	GHashTable *planned;   /* the set of `pairs` */
	GHashTable *by_routed; /* from a fabric's port to its struct ibdr_mesh_port */
} ibdr_schedule;

bool ibdr_schedule_knows_routes(const struct ibdr_fabric *fabric);

void ibdr_schedule_start(struct ibdr_schedule *schedule, const GPtrArray *members, const GPtrArray *fabrics,
			 const char *device, int port);
void ibdr_schedule_clear(struct ibdr_schedule *schedule);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_schedule, ibdr_schedule_clear)

/* These give a list of rounds. A round is a list of struct ibdr_mesh_pair in which no port comes twice. */

/* Each port meets that many others; further rounds cross the links that those pairs miss. */
GPtrArray *ibdr_schedule_first(struct ibdr_schedule *schedule, guint partners);

/* New pairs across each link that only lost or slow pairs have crossed, to tell those links apart. */
GPtrArray *ibdr_schedule_narrow(struct ibdr_schedule *schedule);

/* The slow pairs that are given, again, with no host or link in two at once. */
GPtrArray *ibdr_schedule_quiet(const GPtrArray *pairs);

/* How many of `links` the pairs that were tried have crossed. */
guint ibdr_schedule_count_crossed(const struct ibdr_schedule *schedule);
