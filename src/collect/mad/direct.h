/* Single questions to one address, for commands that need nothing else of the fabric. Each waits for its answer. */
#pragma once
#include "collect/mad/scan.h"

enum { IBDR_DIRECT_DATA_SIZE = 256 };

/* The LID of a target that is not a directed route. 0 on failure. */
guint16 ibdr_direct_find_lid(ibdr_scanner *scanner, const struct ibdr_scan_target *target, GError **err);

/*
 * Sends `query`, whose callback is not used, to the target's LID or, if it has one, along its path. `data` gets the
 * attribute, and zeros after it. The reply's own `data` is NULL.
 */
struct ibdr_mad_reply ibdr_direct_ask(ibdr_scanner *scanner, const struct ibdr_scan_target *target,
				      struct ibdr_mad_query query, guint8 data[IBDR_DIRECT_DATA_SIZE]);

/*
 * Fails with the cause of a reply that is no answer; after silence it looks for where the packet was lost. `agent`
 * is who should have answered: "subnet manager".
 */
bool ibdr_direct_explain(ibdr_scanner *scanner, const struct ibdr_scan_target *target,
			 const struct ibdr_mad_reply *reply, const char *agent, GError **err);

/* SMInfo from a target or, if that is empty, from the SM that the local port knows. */
bool ibdr_direct_read_manager(ibdr_scanner *scanner, const struct ibdr_scan_target *target, struct ibdr_sm *sm,
			      GError **err);
