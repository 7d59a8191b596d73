/* The only way in which a management datagram (MAD) leaves or enters the program. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* An InfiniBand port of this host, as the kernel describes it. */
struct ibdr_mad_port {
	char device[64];
	int number;
	guint64 guid, system_guid, gid_prefix;
	guint32 capabilities;
	guint16 lid, sm_lid;
	guint16 pkey_index;  /* of the default partition */
	bool limited;        /* it is only a limited member of that partition */
	bool manages_nvlink; /* its product data says that it leads to the NVSwitches of an HGX board */
	guint8 sm_sl, state, physical_state;
};

struct ibdr_mad_address {
	guint64 guid; /* for the global route header, which some virtual functions must send */
	guint32 qp, qkey;
	guint16 lid;
	guint8 sl;
};

struct ibdr_mad_packet {
	const guint8 *mad; /* valid until the next receive; at least 256 bytes can be read */
	gsize size;
	bool timed_out; /* the header of our own request, which the kernel has given up on */
};

typedef struct ibdr_umad ibdr_umad;

/* This host's InfiniBand ports (struct ibdr_mad_port), in the order of their names. Ethernet and Omni-Path ports are
 * left out. */
GArray *ibdr_umad_list_ports(void);

/* A libibumad descriptor, or -1. Only ibping's server, which sends nothing but answers, uses one directly. */
int ibdr_umad_open_device(const struct ibdr_mad_port *port, GError **err);

/* Subnet-management packets (SMPs) use `smi`, all others `gsi`. The two differ only on multi-plane adapters. */
ibdr_umad *ibdr_umad_open(const struct ibdr_mad_port *smi, const struct ibdr_mad_port *gsi, GError **err);
void ibdr_umad_close(ibdr_umad *transport);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_umad, ibdr_umad_close)

/* Sends 256 bytes once. Returns 0, or the errno with which this host refused them. */
int ibdr_umad_send(ibdr_umad *transport, const struct ibdr_mad_address *to, const guint8 *mad, int timeout_ms);

/* Returns 0, EAGAIN if nothing came in time, or the errno with which the device failed. */
int ibdr_umad_receive(ibdr_umad *transport, int wait_ms, struct ibdr_mad_packet *packet);
