#pragma once
#include "model/evidence.h"

/*
 * A host's own logs hold every program's crashes, and faults that are long over. Of the events from index `first` on,
 * this drops the former and marks the latter stale, by the host's present state and by age: what last happened before
 * `recent` is old. With 0, nothing is.
 */
void ibdr_events_sift(struct ibdr_evidence *evidence, guint first, const struct ibdr_host *host, gint64 recent);
