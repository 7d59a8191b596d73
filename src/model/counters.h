#pragma once
#include "model/record.h"

/* X(id, member, name in infiniband-diags, name in sysfs, bits in PortCounters or 64) */
#define IBDR_COUNTER_TABLE(X)                                                                                          \
	X(SYMBOL_ERRORS, symbol_errors, "SymbolErrorCounter", "symbol_error", 16)                                      \
	X(LINK_RECOVERIES, link_recoveries, "LinkErrorRecoveryCounter", "link_error_recovery", 8)                      \
	X(LINK_DOWNED, link_downed, "LinkDownedCounter", "link_downed", 8)                                             \
	X(RCV_ERRORS, rcv_errors, "PortRcvErrors", "port_rcv_errors", 16)                                              \
	X(RCV_REMOTE_ERRORS, rcv_remote_errors, "PortRcvRemotePhysicalErrors", "port_rcv_remote_physical_errors", 16)  \
	X(RCV_RELAY_ERRORS, rcv_relay_errors, "PortRcvSwitchRelayErrors", "port_rcv_switch_relay_errors", 16)          \
	X(XMIT_DISCARDS, xmit_discards, "PortXmitDiscards", "port_xmit_discards", 16)                                  \
	X(XMIT_CONSTRAINT, xmit_constraint, "PortXmitConstraintErrors", "port_xmit_constraint_errors", 8)              \
	X(RCV_CONSTRAINT, rcv_constraint, "PortRcvConstraintErrors", "port_rcv_constraint_errors", 8)                  \
	X(LINK_INTEGRITY, link_integrity, "LocalLinkIntegrityErrors", "local_link_integrity_errors", 4)                \
	X(BUFFER_OVERRUNS, buffer_overruns, "ExcessiveBufferOverrunErrors", "excessive_buffer_overrun_errors", 4)      \
	X(QP1_DROPPED, qp1_dropped, "QP1Dropped", "QP1_dropped", 16)                                                   \
	X(VL15_DROPPED, vl15_dropped, "VL15Dropped", "VL15_dropped", 16)                                               \
	X(XMIT_DATA, xmit_data, "PortXmitData", "port_xmit_data", 32)                                                  \
	X(RCV_DATA, rcv_data, "PortRcvData", "port_rcv_data", 32)                                                      \
	X(XMIT_PACKETS, xmit_packets, "PortXmitPkts", "port_xmit_packets", 32)                                         \
	X(RCV_PACKETS, rcv_packets, "PortRcvPkts", "port_rcv_packets", 32)                                             \
	X(XMIT_WAIT, xmit_wait, "PortXmitWait", "port_xmit_wait", 32)                                                  \
	X(UNICAST_XMIT, unicast_xmit, "PortUnicastXmitPkts", "unicast_xmit_packets", 64)                               \
	X(UNICAST_RCV, unicast_rcv, "PortUnicastRcvPkts", "unicast_rcv_packets", 64)                                   \
	X(MULTICAST_XMIT, multicast_xmit, "PortMulticastXmitPkts", "multicast_xmit_packets", 64)                       \
	X(MULTICAST_RCV, multicast_rcv, "PortMulticastRcvPkts", "multicast_rcv_packets", 64)

#define IBDR_COUNTER_ID(id, member, name, sysfs, bits) IBDR_##id,
enum ibdr_counter { IBDR_COUNTER_TABLE(IBDR_COUNTER_ID) IBDR_COUNTER_COUNT };

struct ibdr_counter_kind {
	const char *name, *sysfs;
	guint bits;
};
extern const struct ibdr_counter_kind ibdr_counter_kinds[IBDR_COUNTER_COUNT];

/* One reading of a port's counters. Data is in units of 4 bytes. */
struct ibdr_counters {
	gint64 time;   /* microseconds since 1970 */
	guint32 known; /* a bit for each enum ibdr_counter that was read */
	guint32 wide;  /* and for each that was read in its 64-bit form */
	guint64 value[IBDR_COUNTER_COUNT];
};
IBDR_DECLARE_RECORD(ibdr_counters)

/* By either name, in any letter case; -1 if there is none. */
int ibdr_counter_find(const char *name);

void ibdr_counters_set(struct ibdr_counters *counters, enum ibdr_counter counter, guint64 value);

/* `counters` may be NULL. */
bool ibdr_counters_has(const struct ibdr_counters *counters, enum ibdr_counter counter);

/* Counters stick at all ones, and then say nothing of growth. */
bool ibdr_counters_saturated(const struct ibdr_counters *counters, enum ibdr_counter counter);

/* Where a counter of 32 bits or fewer sticks, or its 64-bit form. */
static inline guint64 ibdr_counter_top(enum ibdr_counter counter, bool wide)
{
	return wide ? G_MAXUINT64 : G_MAXUINT64 >> (64 - ibdr_counter_kinds[counter].bits);
}

/* The bytes in each unit of a data counter; 1 for the others. */
static inline guint ibdr_counter_unit(enum ibdr_counter counter)
{
	return counter == IBDR_XMIT_DATA || counter == IBDR_RCV_DATA ? 4 : 1;
}

/* The counters that count errors, as against traffic. */
static inline bool ibdr_counter_is_error(enum ibdr_counter counter)
{
	return counter < IBDR_XMIT_DATA;
}

/* Those, and the wait that shows congestion. */
static inline bool ibdr_counter_is_error_or_wait(enum ibdr_counter counter)
{
	return ibdr_counter_is_error(counter) || counter == IBDR_XMIT_WAIT;
}
