/* Every port that the history knows, and what the present scan shows of each. */
#pragma once
#include "check/counters.h"
#include "store/db.h"

/* Stands among the counters for a loss of link that no restart explains. */
#define IBDR_DROPS "drop"

struct ibdr_watched {
	/* The columns of the table `port`: see schema.c. */
	gint64 id;
	char *node, *name;
	int number;
	bool is_switch, up;
	struct ibdr_watched *peer;
	gint64 link_changed, restarted, last_seen, first_read, last_read, last_growth;
	int outages, downs;
	struct ibdr_counters reading;

	guint64 guid; /* what `node` spells; 0 for a device that has none */
	char *label;  /* the name and the GUID, if other nodes have that name too */

	/* The present scan. */
	bool seen, node_seen, is_new, changed;
	bool on_fabric; /* else only its host shows it */
	enum ibdr_state state;
	enum ibdr_speed speed;
	guint lanes;
	struct ibdr_watched *seen_peer;
	struct ibdr_counters *counters; /* the evidence's; NULL if they were not read */
	gint64 seen_before, read_before;
	guint64 growth[IBDR_COUNTER_COUNT];
	bool errors_fell, traffic_fell;
	int drops;
	guint32 excused; /* a bit for each counter whose growth comes of the link going down or up */
	bool worsening;
};

typedef struct ibdr_ports {
	GPtrArray *all;       /* struct ibdr_watched */
	GHashTable *by_place; /* a set of the same */
	GHashTable *devices;  /* the `node` of each of this host's devices, by its name */
} ibdr_ports;

void ibdr_ports_load(struct ibdr_ports *ports, ibdr_history *history);
void ibdr_ports_save(const struct ibdr_ports *ports, ibdr_history *history, gint64 time);
void ibdr_ports_clear(struct ibdr_ports *ports);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_ports, ibdr_ports_clear)

/* Fills in the present scan, which must outlive `ports`, and takes its counters as the latest reading. */
void ibdr_ports_observe(struct ibdr_ports *ports, const struct ibdr_evidence *evidence, gint64 time);

/* These give NULL for a port that is not known. A `device` is looked up only if there is no `guid`. */
struct ibdr_watched *ibdr_ports_find(const struct ibdr_ports *ports, guint64 guid, const char *device, int number);
struct ibdr_watched *ibdr_ports_at(const struct ibdr_ports *ports, const struct ibdr_place *place);

/* True for exactly one end of each cable, and for a port whose far end is not known. */
bool ibdr_watched_leads(const struct ibdr_watched *port);

/* The end of its cable whose node the scan did not find; NULL if it found both. */
const struct ibdr_watched *ibdr_watched_gone(const struct ibdr_watched *port);

const char *ibdr_watched_name(const struct ibdr_watched *port); /* of its node */
char *ibdr_watched_describe(const struct ibdr_watched *port);   /* "leaf1 port 5" */
char *ibdr_watched_link(const struct ibdr_watched *port);       /* "from leaf1 port 5 to spine0 port 2" */
void ibdr_watched_place(const struct ibdr_watched *port, struct ibdr_finding *finding);
void ibdr_watched_place_cable(const struct ibdr_watched *either_end, struct ibdr_finding *finding);
