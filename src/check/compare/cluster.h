/* The parts of ibdr_compare_cluster() and ibdr_compare_listings(). */
#pragma once
#include "base/list.h"
#include "base/text.h"
#include "check/compare/properties.h"

struct ibdr_cluster {
	const struct ibdr_evidence *evidence;
	struct ibdr_report *report;
	GPtrArray *hosts;   /* struct ibdr_host: the latest survey of each */
	GHashTable *blamed; /* from a node's name to a list of the alarms that name it; "" stands for no name */
	bool pasted;        /* the hosts are not surveys but pieced together from text, and may have no names */
	bool cut_off;       /* a message shows that a host could not reach another */
};

void ibdr_cluster_fold(struct ibdr_cluster *cluster);
void ibdr_cluster_check_agreement(struct ibdr_cluster *cluster);
void ibdr_cluster_find_odd(struct ibdr_cluster *cluster);
void ibdr_cluster_find_twins(struct ibdr_cluster *cluster);
void ibdr_cluster_note_differences(struct ibdr_cluster *cluster);

/* "node[003,117]", from a list of struct ibdr_host. One without a name goes by its place in the input. */
char *ibdr_hosts_fold(const GPtrArray *hosts);

/* Whether two names differ only in their numbers, which suggests one role. */
bool ibdr_names_are_kin(const char *a, const char *b);

/* The alarm with one of these bar-separated causes that names the first host, if every host has such a one. */
struct ibdr_finding *ibdr_cluster_known_alarm(const struct ibdr_cluster *cluster, const GPtrArray *hosts,
					      const char *causes);

/* Makes the hosts the places of a new alarm. */
void ibdr_cluster_blame(struct ibdr_cluster *cluster, struct ibdr_finding *finding, const GPtrArray *hosts);

/* A title shows this many runs of names; `where` has them all. */
#define IBDR_MOST_NAME_RUNS 12
