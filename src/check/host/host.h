#pragma once
#include "model/report.h"

/*
 * Checks every host, whether it was surveyed or pieced together from text. A fault that several share is one finding.
 */
void ibdr_check_hosts(const struct ibdr_evidence *evidence, struct ibdr_report *report);
