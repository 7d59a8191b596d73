/* What the steps of a trace share. */
#pragma once
#include "check/trace/suspects.h"

struct ibdr_tracer {
	const struct ibdr_evidence *evidence;
	struct ibdr_report *report;
	guint observed; /* this many of its findings come from other checks */
	ibdr_directory *directory;
	struct ibdr_contacts contacts;
	char *hint; /* for when no part can be blamed */
};

/* Reports a fault in a fabric. False if too little is known of where it is. */
bool ibdr_tracer_blame(struct ibdr_tracer *tracer, const struct ibdr_inquest *inquest,
		       const struct ibdr_lineup *lineup);

/* Tells of the least busy part that all failures cross, though that may be chance; NULL if there is none. */
char *ibdr_tracer_hint(struct ibdr_tracer *tracer, const struct ibdr_inquest *inquest);

/* Puts failures under a finding, with `text` as its first evidence. If they are most of an incident it is an error. */
void ibdr_tracer_credit(struct ibdr_finding *finding, const struct ibdr_incident *incident, const GPtrArray *failures,
			const char *text);

/* Reports a host that is an end of all of `failures`, which `text` sums up. `plug` is the port, if that is known. */
void ibdr_tracer_blame_host(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
			    const struct ibdr_end *host, const GPtrArray *failures, enum ibdr_confidence confidence,
			    const char *text);

/* Looks for a host that most of an incident's unexplained failures share. This needs no fabric. */
void ibdr_tracer_find_endpoints(struct ibdr_tracer *tracer, const struct ibdr_incident *incident);

/* Reports the tests that failed and that nothing explains. */
void ibdr_tracer_list_tests(struct ibdr_tracer *tracer, const struct ibdr_incident *incident);

/* Names the rank or host whose failure the others followed. */
void ibdr_tracer_find_first(struct ibdr_tracer *tracer);

/* The first error in a host's log that does not follow from trouble with a peer; NULL if there is none. */
const struct ibdr_event *ibdr_tracer_own_error(const struct ibdr_tracer *tracer, const struct ibdr_machine *machine);
