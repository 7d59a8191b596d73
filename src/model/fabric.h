#pragma once
#include "model/counters.h"
#include "model/facts.h"
#include "model/link.h"

#define IBDR_MOST_NODES 200000
#define IBDR_NO_ROUTE 0xff
#define IBDR_NO_LID 0xffff /* known to have none; 0 may also mean "not read" */
#define IBDR_FIRST_MULTICAST_LID 0xc000
#define IBDR_ATTRIBUTE_SIZE 64 /* of an SMP's data, such as a PortInfo */

enum ibdr_node_kind { IBDR_NODE_UNKNOWN, IBDR_ADAPTER, IBDR_SWITCH, IBDR_ROUTER };

/* The cable or transceiver in a port. */
struct ibdr_cable {
	char *vendor, *part, *serial, *length;
	int temperature, temperature_limit; /* degrees Celsius; the limit is the module's own alarm threshold */
};
IBDR_DECLARE_RECORD(ibdr_cable)

/* A switch's LID, GUID, capability masks and SM LID are on its port 0, which has no cable. */
struct ibdr_port {
	struct ibdr_node *node;
	struct ibdr_port *peer; /* set by ibdr_port_connect() */
	guint32 peer_node;      /* the peer as snapshots hold it: its node's index plus 1, and its number */
	guint8 peer_port;
	guint8 number;
	guint8 lmc;
	guint8 lanes;
	guint64 guid;
	guint64 subnet_prefix;
	guint32 line; /* in the fabric's source file */
	guint32 cap_mask;
	enum ibdr_state state;
	enum ibdr_phys phys;
	enum ibdr_speed speed;
	guint16 cap_mask2;
	guint16 lid, sm_lid;
	guint16 lanes_enabled, lanes_supported; /* masks: see model/link.h */
	guint16 speeds_enabled, speeds_supported;
	guint16 mtu, mtu_cap; /* bytes */
	guint8 idle_lanes;    /* what a port without link still shows as its active width and speed */
	enum ibdr_speed idle_speed;
	guint8 vls, vl_cap;                        /* numbers of data VLs */
	bool peer_silent;                          /* the link is up, and whatever is at its far end does not answer */
	bool counters_silent;                      /* the counters were asked for and did not come */
	GByteArray *info;                          /* PortInfo as received, with the M_Key zeroed */
	GByteArray *rcv_details, *discard_details; /* PortRcvErrorDetails and PortXmitDiscardDetails as received */
	GByteArray *pkeys;                         /* the P_Key table: big-endian 16-bit entries */
	GByteArray *sl_to_vl; /* for packets leaving here: 16 VLs by SL, once, or once per input port from 0 */
	GByteArray *mlids; /* a switch port's column of the MFT: bit n % 8 of byte n / 8 is multicast LID 0xc000 + n */
	double effective_ber, symbol_ber; /* bit error rates after FEC, and after link-level retransmission too */
	struct ibdr_cable *cable;
	guint64 last_peer_guid; /* the node that the SA still lists at the far end of a silent or dead link */
	char *last_peer_name;
	struct ibdr_counters *counters, *earlier_counters;
};
IBDR_DECLARE_RECORD(ibdr_port)

struct ibdr_node {
	guint32 index; /* in the fabric's list */
	enum ibdr_node_kind kind;
	guint64 guid, system_guid;
	guint32 vendor_id, revision;
	guint16 device_id;
	char *description;
	char *alias; /* from a node name map */
	char *firmware, *board;
	GPtrArray *ports;        /* struct ibdr_port by number, from 0; a port of which nothing is known is all zero */
	GByteArray *path;        /* the ports of a directed route from the scanning port */
	GByteArray *switch_info; /* SwitchInfo as received */
	GByteArray *lft;         /* the output port by LID; NULL if not read */
	guint32 asked, lost;     /* directed-route packets sent to it, retries included, and those never answered */
	bool adaptive_routing;
	bool enhanced_port_0;
	bool swept;             /* a switch none of whose ports has gone up or down since the SM's last sweep */
	bool lacks_counter_sum; /* a switch that cannot add up its ports' counters */
	bool mft_known;         /* its ports' `mlids` were read; NULL then means none */
	bool met_twice;         /* a stock tool found its GUID on a second cable, and took the two devices for one */
	bool incomplete; /* some of its ports were not read or not followed, as when it has another node's GUID */
};
IBDR_DECLARE_RECORD(ibdr_node)

/* SMInfo's states, plus 1. */
enum ibdr_sm_state { IBDR_SM_SILENT, IBDR_SM_NOT_ACTIVE, IBDR_SM_DISCOVERING, IBDR_SM_STANDBY, IBDR_SM_MASTER };

/* A port that claims to run a subnet manager. */
struct ibdr_sm {
	guint64 guid;
	guint16 lid;
	guint8 priority;
	enum ibdr_sm_state state;
	guint32 activity;
};
IBDR_DECLARE_RECORD(ibdr_sm)

/* A multicast group. */
struct ibdr_group {
	guint64 mgid_high, mgid_low;
	guint16 mlid, pkey;
	guint16 mtu;         /* bytes */
	double rate;         /* Gb/s */
	GByteArray *members; /* big-endian port GUIDs; NULL if the SA does not tell */
};
IBDR_DECLARE_RECORD(ibdr_group)

/* The service level that the SA gives to a path. */
struct ibdr_path {
	guint16 from, to; /* LIDs */
	guint8 sl;
};
IBDR_DECLARE_RECORD(ibdr_path)

/* One subnet. */
struct ibdr_fabric {
	const char *source; /* the file that it came from, or "scan" */
	gint64 time;        /* microseconds since 1970 */
	char *local_device;
	guint8 local_port;
	guint64 local_guid; /* of the port from which it was seen */
	bool partial;       /* only a part was asked for or reached, so absence says nothing */
	bool cut_short;     /* the scan was interrupted, or its device failed */
	bool sms_known;     /* the subnet managers were looked for */
	bool from_sa;       /* SMPs were forbidden, so this is the SM's last view */
	bool sa_silent;     /* the SA was asked and did not answer */
	GPtrArray *groups;  /* struct ibdr_group */
	GPtrArray *paths;   /* struct ibdr_path: those that tell whether a cycle of routes is a credit loop */
	GPtrArray *nodes;   /* struct ibdr_node */
	GPtrArray *sms;     /* struct ibdr_sm */
	GHashTable *by_guid;
	bool unjoined; /* what one dump says, until ibdr_dumps_join(); not stored */
};
IBDR_DECLARE_RECORD(ibdr_fabric)

struct ibdr_fabric_size {
	guint switches, adapters, routers, links;
};

/* Always adds, so that two nodes can share a GUID; lookups give the first. */
struct ibdr_node *ibdr_fabric_add_node(struct ibdr_fabric *fabric, enum ibdr_node_kind kind, guint64 guid);
struct ibdr_node *ibdr_fabric_find_node(const struct ibdr_fabric *fabric, guint64 guid);
struct ibdr_fabric_size ibdr_fabric_measure(const struct ibdr_fabric *fabric);

/* The first port with this port GUID, by a walk over all; NULL for the GUID 0. */
const struct ibdr_port *ibdr_fabric_find_port(const struct ibdr_fabric *fabric, guint64 guid);

/* The end ports by LID, LMC ranges included: IBDR_LAST_UNICAST_LID + 1 entries, in an array that the caller frees. */
struct ibdr_port **ibdr_fabric_index_lids(const struct ibdr_fabric *fabric);

/* The alias, else the description; "" if there is neither. */
const char *ibdr_node_name(const struct ibdr_node *node);

/* A SHARP aggregation node: part of its switch, neither a host nor on a cable. */
bool ibdr_node_is_aggregator(const struct ibdr_node *node);

/* A switch of a model that has adaptive routing, whether or not that is known to be on. */
bool ibdr_node_can_adapt(const struct ibdr_node *node);

/* The GUIDs of the nodes that are at most `hops` links from `centre`. */
GHashTable *ibdr_node_surroundings(struct ibdr_node *centre, guint hops);

/* An end port of an adapter or router that carries users' traffic. */
bool ibdr_port_is_host(const struct ibdr_port *port);

/* Either end has link and is not yet Active, or has been given no LID. */
bool ibdr_port_is_waiting(const struct ibdr_port *port);

/* Creates the port, and those below it, if need be. */
struct ibdr_port *ibdr_node_port(struct ibdr_node *node, guint8 number) __attribute__((returns_nonnull));
struct ibdr_port *ibdr_node_find_port(const struct ibdr_node *node, guint number);
guint ibdr_node_count_links(const struct ibdr_node *node);
guint ibdr_node_count_hosts(const struct ibdr_node *node);

/* Undoes any link that either port had. */
void ibdr_port_connect(struct ibdr_port *a, struct ibdr_port *b);

/* The port that holds this one's LID and GUID: itself, or its switch's port 0. */
struct ibdr_port *ibdr_port_endpoint(const struct ibdr_port *port);

/* The unicast LID that reaches it; 0 if it has none. */
guint ibdr_port_lid(const struct ibdr_port *port);

/* An end port with a unicast LID. */
static inline bool ibdr_port_has_lid(const struct ibdr_port *port)
{
	return ibdr_lid_is_unicast(port->lid) && ibdr_port_endpoint(port) == port;
}

/* Whether a switch port sends out a multicast LID. */
bool ibdr_port_forwards(const struct ibdr_port *port, guint mlid);
void ibdr_port_set_forwards(struct ibdr_port *port, guint mlid);

/* True for exactly one end of each link, so that a loop over ports meets every link once. */
bool ibdr_port_leads_link(const struct ibdr_port *port);

/* That end, from either; the port itself if it has no link. */
static inline const struct ibdr_port *ibdr_port_link_leader(const struct ibdr_port *port)
{
	return port->peer && !ibdr_port_leads_link(port) ? port->peer : port;
}

static inline bool ibdr_port_joins_switches(const struct ibdr_port *port)
{
	return port->peer && port->node->kind == IBDR_SWITCH && port->peer->node->kind == IBDR_SWITCH;
}
