#pragma once
#include "model/evidence.h"

#define IBDR_PROBE_TCP_PORT 18525
#define IBDR_PROBE_TOKEN_VARIABLE "IBDOCTOR_PROBE_TOKEN"

/* All zero asks for the local ladder on every port. */
struct ibdr_probe_request {
	enum ibdr_probe_mode mode;
	bool routine;
	const char *host; /* this host's name, if the evidence has its survey; else a failed call brings one */
	const char *device;
	int port;
	const char *gid_index, *method;
	const char *peer, *bind, *token;
	int tcp_port;
	int wait;    /* seconds for the other side to show up */
	int timeout; /* seconds for the steps themselves */
	void (*listening)(int tcp_port, int wait);
};

/* Adds the run, and an event for each call that failed. Returns NULL, and adds a gap, if the helper cannot be run. */
struct ibdr_probe *ibdr_probe_collect(struct ibdr_evidence *evidence, const struct ibdr_probe_request *request);
