/*
 * From symptoms to causes. Each round takes the cause that the open symptoms support best, and closes those that it
 * explains. So one fault is one finding, and a second fault still gets its own.
 */
#pragma once
#include "diagnose/symptom.h"
#include "model/report.h"

struct ibdr_inquiry {
	const struct ibdr_knowledge *knowledge;
	struct ibdr_report *report;
	guint observed; /* this many findings, at the start of the report's, come from checks */
	enum ibdr_severity highest_severity;
	enum ibdr_confidence highest_confidence;
};

/* Adds findings for the symptoms, and takes those that it explains out of the list. */
void ibdr_inquire(struct ibdr_inquiry inquiry, GPtrArray *open);
