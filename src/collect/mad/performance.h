/* Whole attributes of one performance agent, for perfquery: live, or rebuilt from saved counters. */
#pragma once
#include "collect/mad/direct.h"

struct ibdr_performance_agent {
	ibdr_scanner *scanner;
	const struct ibdr_node *saved;  /* instead of a scanner */
	struct ibdr_scan_target target; /* always with its LID */
	guint32 mask, mask2;            /* its capabilities; of a saved node, those that its counters show */
};

struct ibdr_performance_reading {
	guint8 data[IBDR_DIRECT_DATA_SIZE];
	guint32 unknown; /* a bit for each enum ibdr_counter that was not saved */
};

bool ibdr_performance_open(struct ibdr_performance_agent *agent, ibdr_scanner *scanner,
			   const struct ibdr_scan_target *target, GError **err);
void ibdr_performance_open_saved(struct ibdr_performance_agent *agent, const struct ibdr_port *end_port);

/* Whether port 255 gives the sum of all ports. */
bool ibdr_performance_has_sum(const struct ibdr_performance_agent *agent);

bool ibdr_performance_read(const struct ibdr_performance_agent *agent, guint16 attribute, guint8 port,
			   struct ibdr_performance_reading *reading, GError **err);

/* Adds a reading of PortCounters or PortCountersExtended to a sum that starts as zeros. Full counters stay full. */
void ibdr_performance_add(struct ibdr_performance_reading *sum, const struct ibdr_performance_reading *reading,
			  bool wide);

/* Whether a port uses Reed-Solomon error correction, which changes what PortExtendedSpeedsCounters holds. */
bool ibdr_performance_uses_rs_fec(const struct ibdr_performance_agent *agent, guint8 port, bool *uses, GError **err);

/* The lines "Name:....value" of PortCounters or PortCountersExtended, without what is unknown or not supported. */
char *ibdr_performance_describe(const struct ibdr_performance_agent *agent,
				const struct ibdr_performance_reading *reading, bool wide);
