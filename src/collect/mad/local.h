/* Which of this host's ports to scan from. */
#pragma once
#include "collect/mad/transport.h"

/* A multi-plane adapter shows one port as two devices: `smi` for SMPs, `gsi` for the rest. Otherwise they are equal. */
struct ibdr_local_port {
	struct ibdr_mad_port smi, gsi;
	guint planes; /* 0 unless it is such a pair */
};

/* struct ibdr_local_port, the most promising first; never empty. `device` may be NULL and `number` 0. */
GArray *ibdr_local_ports(const char *device, int number, GError **err);

bool ibdr_local_has_link(const struct ibdr_local_port *port);
