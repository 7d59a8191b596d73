#pragma once
#include "model/counters.h"
#include "model/facts.h"
#include "model/link.h"

enum ibdr_layer { IBDR_LAYER_UNKNOWN, IBDR_LAYER_INFINIBAND, IBDR_LAYER_ETHERNET };
enum ibdr_answer { IBDR_UNKNOWN, IBDR_NO, IBDR_YES };

struct ibdr_gid {
	guint32 index;
	char *address; /* eight groups of four hex digits */
	char *type;    /* "IB/RoCE v1" or "RoCE v2" */
	char *netdev;
};
IBDR_DECLARE_RECORD(ibdr_gid)

struct ibdr_host_port {
	guint8 number;
	struct ibdr_origin origin;
	enum ibdr_state state;
	enum ibdr_phys phys;
	enum ibdr_layer layer;
	enum ibdr_speed speed;
	guint8 lanes;
	double rate; /* Gb/s */
	guint64 guid;
	bool lids_known; /* else a LID of 0 says nothing */
	guint16 lid, sm_lid;
	guint8 lmc;
	guint32 cap_mask;
	guint16 mtu; /* bytes */
	enum ibdr_answer sends_smps;
	char *netdev;
	GPtrArray *gids;  /* struct ibdr_gid; filled slots only */
	GPtrArray *pkeys; /* "0xffff"; filled slots only */
	struct ibdr_counters *counters;
	ibdr_facts *hw_counters;
};
IBDR_DECLARE_RECORD(ibdr_host_port)

struct ibdr_device {
	char *name;
	struct ibdr_origin origin;
	guint64 guid, system_guid;
	char *description, *model, *board, *firmware, *driver, *pci_address;
	enum ibdr_answer virtual_function;
	GPtrArray *ports; /* struct ibdr_host_port */
};
IBDR_DECLARE_RECORD(ibdr_device)

struct ibdr_netdev {
	char *name;
	struct ibdr_origin origin;
	enum ibdr_layer layer;
	enum ibdr_answer up, carrier;
	guint32 mtu;
	GPtrArray *addresses; /* "10.0.0.1/24" */
};
IBDR_DECLARE_RECORD(ibdr_netdev)

struct ibdr_host {
	const char *name; /* NULL when the input does not say */
	bool surveyed;    /* read from a whole file tree, not pieced together from text */
	ibdr_facts *facts;
	GPtrArray *devices; /* struct ibdr_device */
	GPtrArray *netdevs; /* struct ibdr_netdev */
};
IBDR_DECLARE_RECORD(ibdr_host)

/* The find functions give NULL for what is not there; the others create it. */
struct ibdr_device *ibdr_host_find_device(const struct ibdr_host *host, const char *name);
struct ibdr_device *ibdr_host_device(struct ibdr_host *host, const char *name);
struct ibdr_netdev *ibdr_host_find_netdev(const struct ibdr_host *host, const char *name);
struct ibdr_netdev *ibdr_host_netdev(struct ibdr_host *host, const char *name);
struct ibdr_host_port *ibdr_device_find_port(const struct ibdr_device *device, guint number);
struct ibdr_host_port *ibdr_device_port(struct ibdr_device *device, guint8 number);
