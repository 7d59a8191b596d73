#pragma once
#include "check/options.h"
#include "model/report.h"

/* Reports how the fabrics differ from the baseline's. A fault that the report already holds stays one finding. */
void ibdr_check_baseline(const struct ibdr_evidence *baseline, const struct ibdr_evidence *evidence,
			 const struct ibdr_check_options *options, struct ibdr_report *report);
