/*
 * What speaks for or against a part, apart from the failures: counters, OpenSM's log, other checks and working pairs.
 */
#pragma once
#include "check/trace/atlas.h"

struct ibdr_witness {
	guint part;
	double factor;    /* on the odds that the part is bad */
	const char *text; /* NULL if a finding says it already */
	struct ibdr_origin origin;
};

/* The struct ibdr_witness against parts. Only the first `findings` of the report count. */
GArray *ibdr_witnesses_hear(const struct ibdr_atlas *atlas, const struct ibdr_evidence *evidence,
			    const struct ibdr_report *report, guint findings, const struct ibdr_incident *incident);

/* By part: the odds that it is bad, against no part being. */
double *ibdr_witnesses_odds(const struct ibdr_atlas *atlas, const GArray *witnesses, const double *passes,
			    const struct ibdr_incident *incident);

/* Whether a finding is of a fault that can give the incident's symptom. */
bool ibdr_finding_may_cause(const struct ibdr_finding *finding, const struct ibdr_incident *incident);
