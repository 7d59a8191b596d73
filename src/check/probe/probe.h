#pragma once
#include "model/report.h"

/* Judges all of a probe's run but its failed calls, which are events. Run it after the host's checks. */
void ibdr_check_probe(const struct ibdr_probe *probe, struct ibdr_report *report);
