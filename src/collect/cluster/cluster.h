/* Gathers the evidence of many nodes. */
#pragma once
#include "collect/cluster/launcher.h"
#include "model/evidence.h"

struct ibdr_cluster_request {
	const struct ibdr_launcher *launcher;
	const char *device; /* -C and -P, for every node */
	int port;
	void (*progress)(const char *stage, guint done, guint all); /* counts nodes or pairs */
	bool (*interrupted)(void);
};

/* A node that has answered. */
struct ibdr_member {
	const char *name;             /* as the launcher knows it */
	const char *own_name;         /* as it knows itself */
	const struct ibdr_host *host; /* named as in the report */
};

/* Adds what each node finds, and a gap for those that do not answer. Gives a list of struct ibdr_member. */
GPtrArray *ibdr_cluster_collect(struct ibdr_evidence *evidence, const GPtrArray *names,
				const struct ibdr_cluster_request *request);

/* The arguments that make ibdoctor on a node answer a poll. */
GPtrArray *ibdr_cluster_arguments(const struct ibdr_cluster_request *request);

/* Gives a host another name in all that it, or a peer, has sent. Both names are interned. */
void ibdr_cluster_rename(struct ibdr_evidence *answer, const char *from, const char *to);
