#pragma once
#include "model/counters.h"
#include "model/facts.h"
#include "model/link.h"

enum ibdr_layer { IBDR_LAYER_UNKNOWN, IBDR_LAYER_INFINIBAND, IBDR_LAYER_ETHERNET };
enum ibdr_answer { IBDR_UNKNOWN, IBDR_NO, IBDR_YES };

/* IB covers RoCE. OTHER has neither LIDs nor RoCE GIDs: EFA, usNIC, scif. */
enum ibdr_transport { IBDR_TRANSPORT_UNKNOWN, IBDR_TRANSPORT_IB, IBDR_TRANSPORT_IWARP, IBDR_TRANSPORT_OTHER };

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
	bool layer_unstated; /* by a kernel from before RoCE, or by ibsim */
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
	char *mad_node;   /* "umad0" */
	bool gids_known;  /* the whole table was listed, so a slot that is not in `gids` is empty */
	GPtrArray *gids;  /* struct ibdr_gid; filled slots only */
	GPtrArray *pkeys; /* "0xffff"; filled slots only */
	struct ibdr_counters *counters;
	ibdr_facts *hw_counters;
	char *rate_text, *default_gid; /* as sysfs gives them */
	char *subnet_prefix;           /* from a tool that shows no GID */
	ibdr_facts *attributes;        /* see struct ibdr_device */
};
IBDR_DECLARE_RECORD(ibdr_host_port)

struct ibdr_device {
	char *name;
	struct ibdr_origin origin;
	guint64 guid, system_guid;
	char *description, *model, *board, *firmware, *driver, *pci_address;
	enum ibdr_answer virtual_function;
	enum ibdr_transport transport;
	guint8 node_type; /* 1 to 3 as in NodeInfo; the kernel has more */
	char *revision;
	char *product, *part_number; /* from the vital product data */
	ibdr_facts *attributes; /* what verbs says, by the names of its structs' members; read for ibv_devinfo only */
	char *verbs_node;       /* "uverbs0" */
	GPtrArray *ports;       /* struct ibdr_host_port */
};
IBDR_DECLARE_RECORD(ibdr_device)

struct ibdr_netdev {
	char *name;
	struct ibdr_origin origin;
	enum ibdr_layer layer;
	enum ibdr_answer up, carrier;
	guint32 mtu;
	char *mode;   /* of IPoIB: "datagram" or "connected" */
	char *parent; /* of a VLAN or an IPoIB child */
	char *master; /* the bond or bridge that it belongs to */
	char *hardware_address;
	guint16 pkey;         /* of IPoIB */
	bool addresses_known; /* else an empty list says nothing */
	GPtrArray *addresses; /* "10.0.0.1/24" */
};
IBDR_DECLARE_RECORD(ibdr_netdev)

#define IBDR_PCI_MELLANOX 0x15b3
#define IBDR_PCI_NVIDIA 0x10de
#define IBDR_PCI_ETHERNET 0x0200
#define IBDR_PCI_INFINIBAND 0x0207
#define IBDR_PCI_FABRIC 0x0208
#define IBDR_PCI_NETWORK_OTHER 0x0280
#define IBDR_PCI_VGA 0x0300
#define IBDR_PCI_3D 0x0302
#define IBDR_PCI_BRIDGE 0x0604
#define IBDR_PCI_SERIAL_INFINIBAND 0x0c06

/* A PCI function that matters to RDMA: an adapter, a GPU or a bridge. */
struct ibdr_pci {
	char *address; /* "0000:3b:00.0", always with the domain */
	struct ibdr_origin origin;
	guint16 vendor, device, class_code;
	char *name;                  /* as lspci gives it: "Mellanox Technologies MT28908 Family [ConnectX-6]" */
	char *driver;                /* the one in use */
	bool driver_known;           /* else a NULL driver says nothing */
	char *parent;                /* the address of the bridge above */
	char *numa_node;             /* as text, since 0 is a node */
	guint8 lanes, lanes_capable; /* LnkSta and LnkCap */
	double speed, speed_capable; /* GT/s */
	enum ibdr_answer virtual_function;
	enum ibdr_answer acs_redirects;               /* ACSCtl has SrcValid, ReqRedir or CmpltRedir on */
	enum ibdr_answer translated;                  /* the IOMMU translates its DMA: not off, and not passthrough */
	guint64 corrected_errors, uncorrected_errors; /* AER, since boot */
};
IBDR_DECLARE_RECORD(ibdr_pci)

struct ibdr_host {
	const char *name; /* NULL when the input does not say */
	bool surveyed;    /* read from a whole file tree, not pieced together from text */
	ibdr_facts *facts;
	GPtrArray *devices; /* struct ibdr_device */
	GPtrArray *netdevs; /* struct ibdr_netdev */
	GPtrArray *pci;     /* struct ibdr_pci */
};
IBDR_DECLARE_RECORD(ibdr_host)

/* The lower half of a GID written as in sysfs; 0 for anything else, NULL included. */
guint64 ibdr_gid_interface_id(const char *address);

/* The find functions give NULL for what is not there; the others create it. */
struct ibdr_device *ibdr_host_find_device(const struct ibdr_host *host, const char *name);
struct ibdr_device *ibdr_host_device(struct ibdr_host *host, const char *name);
struct ibdr_netdev *ibdr_host_find_netdev(const struct ibdr_host *host, const char *name);
struct ibdr_netdev *ibdr_host_netdev(struct ibdr_host *host, const char *name);
struct ibdr_pci *ibdr_host_find_pci(const struct ibdr_host *host, const char *address);
struct ibdr_pci *ibdr_host_pci(struct ibdr_host *host, const char *address);
struct ibdr_host_port *ibdr_device_find_port(const struct ibdr_device *device, guint number);
struct ibdr_host_port *ibdr_device_port(struct ibdr_device *device, guint8 number);

/* The GUID of the port under an interface, from its hardware address; 0 if that does not tell. */
guint64 ibdr_netdev_port_guid(const struct ibdr_netdev *netdev);

/* Gives each port that names no interface the one whose hardware address holds its GUID. */
void ibdr_host_tie_interfaces(const struct ibdr_host *host);

/* Sets the rate, width and speed from "100 Gb/sec (4X EDR)", or as much of that as there is. */
bool ibdr_host_port_parse_rate(struct ibdr_host_port *port, const char *value);

/* "10.1.0.0/16" for "10.1.2.3/16"; NULL for what is not such an IPv4 address. */
char *ibdr_address_network(const char *address);

/* Whether a host's name has the form that Docker or Kubernetes gives. */
bool ibdr_name_is_pod(const char *name);
