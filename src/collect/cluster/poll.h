/* Asks many nodes one thing through a launcher, and sorts out the answers and the failures. */
#pragma once
#include "collect/cluster/launcher.h"
#include "model/evidence.h"

struct ibdr_poll {
	const struct ibdr_launcher *launcher;
	const GPtrArray *names;
	const GPtrArray *arguments; /* of ibdoctor on the nodes */
	bool all_at_once;           /* the nodes wait for one another */
	void (*answered)(const char *name, struct ibdr_evidence *answer, void *data);
	void *data;
	bool (*interrupted)(void);
	const char *about; /* the start of a gap's subject, which the names end */
	GPtrArray *gaps;   /* gets the nodes that gave no answer, those with one reason together */
};

void ibdr_poll_run(const struct ibdr_poll *poll);
