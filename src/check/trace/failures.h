/* Pairs of ends, from logs and tests, and the incidents that they fall into. */
#pragma once
#include "check/trace/directory.h"

struct ibdr_contact {
	struct ibdr_end from, to; /* `from` tells of it */
	struct ibdr_origin origin;
	gint64 time, last_time;
	bool mutual;    /* `to` tells of it too */
	bool placed;    /* both ends were found in one fabric */
	bool explained; /* a finding accounts for it */
};

enum ibdr_symptom_kind { IBDR_LOST_IN_LOGS, IBDR_LOST_IN_TESTS, IBDR_SLOW_IN_TESTS };

struct ibdr_incident {
	enum ibdr_symptom_kind kind;
	GPtrArray *failures; /* struct ibdr_contact, each pair of hosts once for each device */
};

struct ibdr_contacts {
	GPtrArray *all;
	GPtrArray *worked;
	GPtrArray *closed;    /* `to` was seen to go away */
	GPtrArray *incidents; /* struct ibdr_incident, the largest first */
};

void ibdr_contacts_gather(struct ibdr_contacts *contacts, const struct ibdr_evidence *evidence,
			  ibdr_directory *directory);
void ibdr_contacts_clear(struct ibdr_contacts *contacts);

/* Adds an incident of the failures in logs that nothing explains so far: a bad part may strike only now and then. */
struct ibdr_incident *ibdr_contacts_pool(struct ibdr_contacts *contacts);

/* Whether an event says that packets went unanswered. */
bool ibdr_event_is_loss(const struct ibdr_event *event);

/* "30 of 32 failing pairs" */
char *ibdr_incident_share(const struct ibdr_incident *incident, guint some, guint all);

/* ", from 2026-03-02 14:30:05 for 12 min"; empty if that is not known. */
char *ibdr_failures_period(const GPtrArray *failures);
