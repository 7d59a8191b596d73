#pragma once
#include "check/fabric/audit.h"

#define IBDR_DEFAULT_PARTITION 0x7fff

/* Whether a port's table has a partition, as a full or a limited member. */
bool ibdr_port_in_partition(const struct ibdr_port *port, guint pkey);
