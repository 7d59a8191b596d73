/* Whether two scans show the same thing. "Tables" are what is slow to read: routes, P_Keys, lane maps and firmware. */
#pragma once
#include "model/evidence.h"

/* Of nodes, cables, addresses, tables and subnet managers. Counters play no part. */
gint64 ibdr_evidence_fingerprint(const struct ibdr_evidence *evidence);

/* Moves the P_Keys, lanes and firmware of an earlier scan, and its gaps in them, into one that left them out. */
void ibdr_evidence_inherit_tables(struct ibdr_evidence *evidence, struct ibdr_evidence *earlier);
