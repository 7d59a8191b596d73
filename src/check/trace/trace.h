#pragma once
#include "model/report.h"

/*
 * Finds what failing pairs of hosts share. A part that the report already blames gets evidence, not a second finding.
 */
void ibdr_check_trace(const struct ibdr_evidence *evidence, struct ibdr_report *report);
