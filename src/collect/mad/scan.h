/* Reads a live fabric into the model. docs/safety.md says what is sent. */
#pragma once
#include "collect/mad/engine.h"
#include "model/evidence.h"

/* Every scan reads the identity, description and PortInfo of each end port that it meets. These ask for more. */
enum ibdr_scan_want {
	IBDR_SCAN_PORTS = 1 << 0,      /* SwitchInfo and every port of a switch; any radius above 0 implies it */
	IBDR_SCAN_COUNTERS = 1 << 1,   /* a switch whose error counters add up to zero is not read port by port */
	IBDR_SCAN_EVERY_PORT = 1 << 2, /* with COUNTERS: never take that short cut */
	IBDR_SCAN_TRAFFIC = 1 << 3,    /* with COUNTERS: every port, and every counter in 64 bits where it exists */
	IBDR_SCAN_UNSATURATE = 1 << 4, /* with COUNTERS: the 64-bit counters of a port whose narrow ones are full */
	IBDR_SCAN_ROUTES = 1 << 5,     /* unicast forwarding tables */
	IBDR_SCAN_MULTICAST = 1 << 6,  /* whole multicast forwarding tables */
	IBDR_SCAN_MANAGERS = 1 << 7,   /* SMInfo of each port that claims to run an SM */
	IBDR_SCAN_GROUPS = 1 << 8,     /* with MANAGERS: IPoIB broadcast groups and their forwarding */
	IBDR_SCAN_PARTITIONS = 1 << 9, /* P_Key tables */
	IBDR_SCAN_FIRMWARE = 1 << 10,
	IBDR_SCAN_LANES = 1 << 11, /* with ROUTES and MANAGERS: SLs and SL-to-VL maps, if the routes form a cycle */
	IBDR_SCAN_LAST_PEERS = 1 << 12,    /* with MANAGERS: what the SA remembers behind lost links */
	IBDR_SCAN_WIDE_ERRORS = 1 << 13,   /* with COUNTERS: the 64-bit counters of each port that has errors */
	IBDR_SCAN_ERROR_TRAFFIC = 1 << 14, /* with WIDE_ERRORS: 64-bit traffic counters too, where there are errors */
	IBDR_SCAN_ERROR_DETAILS = 1 << 15, /* with COUNTERS: the reasons for receive errors and discards */
};

#define IBDR_SCAN_WHOLE_FABRIC G_MAXUINT

/* Set one member, or none for this host's port. */
struct ibdr_scan_target {
	guint16 lid;
	guint64 guid;           /* of a port; a switch's is its node GUID */
	const GByteArray *path; /* the exit ports of a directed route, without the leading 0 */
};

struct ibdr_scan_request {
	guint want; /* enum ibdr_scan_want */
	struct ibdr_scan_target target;
	/* Links to follow from the target. Of the nodes at the rim, only the ports that face inward are read. */
	guint radius;
	bool one_port; /* of the target switch, read only `port` */
	guint8 port;
	guint16 first_lid, last_lid; /* of forwarding tables, only the blocks for these are read; 0 for no bound */
	guint counter_kinds;         /* IBDR_BIT() of each kind of node whose counters are read; 0 for all */
	bool without_host_ports, without_host_names; /* spares other hosts the PortInfo or the description */
	double pause;                                /* seconds between two readings of the counters; 0 takes one */
	/* Optional: gives a switch's unicast table, which is then copied instead of read, or NULL. */
	const GByteArray *(*known_routes)(const struct ibdr_node *node, const void *data);
	const void *known_routes_data;
};

struct ibdr_scan_progress {
	guint nodes;
	guint64 packets;
};

struct ibdr_scan_options {
	const char *device; /* NULL for any */
	int port;           /* 0 for any */
	bool without_smps;  /* any active port will do, and no SMP is sent until a fetch needs one */
	struct ibdr_mad_keys keys;
	int timeout_ms, most_smps; /* see ibdr_engine_limit() */
	int sm_lid;                /* where the SA is; 0 for where the port says */
	/* Optional. Called about ten times a second; false ends the scan, which keeps what it has. */
	bool (*progress)(const struct ibdr_scan_progress *progress, void *data);
	void *progress_data;
	GPtrArray *notes; /* optional: gets a line (owned) on each port used, and why that one */
};

/* Reads one key, written as 0x and hex digits. No error message quotes the file. */
bool ibdr_scan_read_key(const char *path, guint64 *key, GError **err);

/* Runs the request on each distinct fabric that this host is on. Fails only if none could be read. */
bool ibdr_scan_fabrics(struct ibdr_evidence *evidence, const struct ibdr_scan_options *options,
		       const struct ibdr_scan_request *request, GError **err);

/*
 * Adds a partial fabric for each local port that has a link: the port, the far end of its cable, the counters of both
 * and the SM, in about a dozen MADs. Sets `sends_smps` on the ports of `host`. What fails becomes a gap.
 */
void ibdr_scan_own_links(struct ibdr_evidence *evidence, struct ibdr_host *host,
			 const struct ibdr_scan_options *options);

/* A scanner builds up one fabric, step by step, from the best local port. `options` must outlive it. */
typedef struct ibdr_scanner ibdr_scanner;

ibdr_scanner *ibdr_scanner_open(const struct ibdr_scan_options *options, GError **err);
void ibdr_scanner_free(ibdr_scanner *scanner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_scanner, ibdr_scanner_free)

/*
 * Returns the target's end port, whose `node` leads to the rest; NULL if the target was not reached. Nothing is read
 * twice. A request with a radius may have to start the fabric afresh, which ends the life of earlier results.
 */
struct ibdr_port *ibdr_scanner_fetch(ibdr_scanner *scanner, const struct ibdr_scan_request *request, GError **err);

/* Adds the nodes that own these LIDs, all at once, and passes over those that do not answer. */
void ibdr_scanner_identify(ibdr_scanner *scanner, const guint16 *lids, guint count);

/* Adds the nodes, links and forwarding entries on the route between two LIDs, as far as it leads. */
bool ibdr_scanner_trace(ibdr_scanner *scanner, const struct ibdr_scan_target *from, guint16 to, GError **err);

const struct ibdr_fabric *ibdr_scanner_fabric(const ibdr_scanner *scanner);
const struct ibdr_mad_port *ibdr_scanner_local_port(const ibdr_scanner *scanner);
const struct ibdr_mad_totals *ibdr_scanner_totals(const ibdr_scanner *scanner);

/* Moves the fabric, and a gap for each thing that could not be read, into `evidence`. Only freeing may follow. */
struct ibdr_fabric *ibdr_scanner_finish(ibdr_scanner *scanner, struct ibdr_evidence *evidence);
