#pragma once
#include <stdio.h>

#include "model/report.h"
#include "model/trend.h"

/* All that a run has to show. */
struct ibdr_outcome {
	const struct ibdr_evidence *evidence;
	const struct ibdr_report *report;
	const GPtrArray *trends; /* struct ibdr_trend, the most telling first; may be NULL */
};

/* Each is an ibdr_file_writer, whose data is a struct ibdr_outcome. */
bool ibdr_html_write(FILE *out, const void *data, GError **err);
bool ibdr_dot_write(FILE *out, const void *data, GError **err);
bool ibdr_metrics_write(FILE *out, const void *data, GError **err);
