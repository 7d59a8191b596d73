#pragma once
#include "check/options.h"
#include "model/report.h"

/* Adds a fabric's faults to a report, and to its `unchecked` list what too little is known to judge. */
void ibdr_check_fabric(const struct ibdr_fabric *fabric, const struct ibdr_check_options *options,
		       struct ibdr_report *report);
