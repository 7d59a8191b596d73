/* A round of the mesh, as the nodes are told it, and a node's share in it. */
#pragma once
#include "model/evidence.h"

struct ibdr_errand_end {
	const char *host, *device; /* the host's own name */
	guint port;
};

/* Starts the text of a round, with a fresh token that keeps other probes out. */
GString *ibdr_errands_new(void);
void ibdr_errands_add(GString *errands, struct ibdr_errand_end caller, struct ibdr_errand_end listener,
		      const char *address, guint tcp_port);

/* The option that carries the text to the nodes, in letters that no shell or launcher reads anything into. */
char *ibdr_errands_option(const GString *errands);

/* Runs the probes that the option's value gives to this host, side by side, within `seconds`. */
bool ibdr_errands_run(struct ibdr_evidence *evidence, const char *value, int seconds, GError **err);
