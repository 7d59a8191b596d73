/* Partition keys: 15 bits name the partition, and the top bit makes a full member of it. */
#pragma once
#include "model/fabric.h"

#define IBDR_PKEY_PARTITION 0x7fff
#define IBDR_PKEY_FULL 0x8000
#define IBDR_DEFAULT_PARTITION 0x7fff
#define IBDR_FULL_DEFAULT_PKEY (IBDR_DEFAULT_PARTITION | IBDR_PKEY_FULL)
#define IBDR_LIMITED_DEFAULT_PKEY IBDR_DEFAULT_PARTITION
#define IBDR_PKEYS_PER_BLOCK 32

/* The same partition, and not both as limited members. */
bool ibdr_pkeys_can_talk(guint a, guint b);

/* A port's table, with its empty entries; the count is 0 if it was not read. */
guint ibdr_port_pkey_count(const struct ibdr_port *port);
guint ibdr_port_pkey_at(const struct ibdr_port *port, guint index);
bool ibdr_port_has_pkey(const struct ibdr_port *port, guint pkey);

/* As a full or a limited member. */
bool ibdr_port_in_partition(const struct ibdr_port *port, guint pkey);
