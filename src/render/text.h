#pragma once
#include <stdio.h>

#include "model/report.h"

/* The report for people. It keeps to about a screen unless `verbose`. */
void ibdr_text_report(FILE *out, const struct ibdr_report *report, bool verbose);
