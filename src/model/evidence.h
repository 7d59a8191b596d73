#pragma once
#include "model/event.h"
#include "model/fabric.h"
#include "model/host.h"
#include "model/probe.h"
#include "model/trial.h"

/* Something that could not be checked. `why` also gives the remedy. */
struct ibdr_gap {
	char *what, *why;
	const char *host; /* optional: where */
	bool damage;      /* a dump is not as its tool wrote it */
};
IBDR_DECLARE_RECORD(ibdr_gap)

/* Adds to a list of gaps, unless the same one is there. Returns the one in the list. */
struct ibdr_gap *ibdr_gaps_add(GPtrArray *gaps, const char *what, const char *why_format, ...) G_GNUC_PRINTF(3, 4);

/* A line of a hosts file: addresses, names and GUIDs that all stand for one host. */
struct ibdr_alias {
	GPtrArray *names;
};
IBDR_DECLARE_RECORD(ibdr_alias)

/* All that is known. Sources fill it; everything else only reads it. */
struct ibdr_evidence {
	gint64 time;        /* microseconds since 1970 */
	guint64 rdma_lines; /* routine RDMA messages that were recognised: something was there to check */
	GPtrArray *hosts;   /* struct ibdr_host */
	GPtrArray *fabrics; /* struct ibdr_fabric */
	GPtrArray *events;  /* struct ibdr_event, in the order read */
	GPtrArray *pairs;   /* struct ibdr_pair */
	GPtrArray *probes;  /* struct ibdr_probe */
	GPtrArray *trials;  /* struct ibdr_trial */
	GPtrArray *aliases; /* struct ibdr_alias */
	GPtrArray *gaps;    /* struct ibdr_gap */
	GHashTable *hosts_by_name;
};
IBDR_DECLARE_RECORD(ibdr_evidence)

/* Half a scan, or a damaged dump, can show a fault, but not that there is none: whatever else is sound. */
bool ibdr_evidence_is_cut_short(const struct ibdr_evidence *evidence);

/* The latest host of that name. NULL names the host of input that does not say where it is from. */
struct ibdr_host *ibdr_evidence_find_host(const struct ibdr_evidence *evidence, const char *name);

/* The same, created if need be. */
struct ibdr_host *ibdr_evidence_host(struct ibdr_evidence *evidence, const char *name);

/* Always a new host, as when a paste holds the output of two without naming them. */
struct ibdr_host *ibdr_evidence_add_host(struct ibdr_evidence *evidence, const char *name);

struct ibdr_event *ibdr_evidence_add_event(struct ibdr_evidence *evidence, const char *program, const char *text,
					   struct ibdr_origin origin);

/* Moves everything out of `from`. */
void ibdr_evidence_merge(struct ibdr_evidence *evidence, struct ibdr_evidence *from);
