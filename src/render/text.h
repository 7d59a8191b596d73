#pragma once
#include <stdio.h>

#include "model/report.h"

/* The report for people. It keeps to about a screen unless `verbose`. */
void ibdr_text_report(FILE *out, const struct ibdr_report *report, bool verbose);

/* What the report has under a finding's title. */
void ibdr_text_finding_body(FILE *out, const struct ibdr_finding *finding, bool verbose);
