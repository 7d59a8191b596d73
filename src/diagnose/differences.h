#pragma once
#include "diagnose/diagnose.h"

/* Reports only what differs between two hosts, two sets of hosts or two states of a fabric. */
struct ibdr_report *ibdr_diagnose_differences(const struct ibdr_evidence *good, const struct ibdr_evidence *bad,
					      const struct ibdr_knowledge *knowledge,
					      const struct ibdr_check_options *options);
