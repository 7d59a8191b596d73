#pragma once
#include "model/report.h"

/* A part of a fabric that a finding names. */
struct ibdr_mark {
	guint finding; /* its index in the report */
	const struct ibdr_node *node;
	int port; /* IBDR_NO_PORT for the whole node */
};

/* The struct ibdr_mark of every place in the report that is in this fabric, in the report's order. */
GArray *ibdr_marks_find(const struct ibdr_fabric *fabric, const struct ibdr_report *report);
