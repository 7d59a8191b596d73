#pragma once
#include "cli/usage.h"
#include "diagnose/diagnose.h"

/*
 * What every diagnosing command shares: the options, the evidence and the outputs.
 *
 *	g_auto(ibdr_run) run = { 0 };
 *	if (!ibdr_run_start(&run, &usage, entries, argv, &error))
 *		return ibdr_run_fail(&run, error);
 *	... fill run.evidence ...
 *	return ibdr_run_finish(&run);
 */
typedef struct ibdr_run {
	gboolean json, verbose;
	char *save, *html, *dot, *metrics;
	char **site_dirs;
	char *device; /* -C */
	int port;     /* -P; 0 for any */
	char **arguments;
	struct ibdr_check_options checks;
	struct ibdr_knowledge *knowledge;
	struct ibdr_evidence *evidence;
	GPtrArray *trends; /* optional, for the HTML report: from ibdr_trends_new() */
} ibdr_run;

/* `entries` are the command's own options, or NULL. */
bool ibdr_run_start(struct ibdr_run *run, const struct ibdr_usage *usage, const GOptionEntry *entries, char **argv,
		    GError **err);

/* Drops any evidence so far. The new one is of this moment. */
void ibdr_run_begin_evidence(struct ibdr_run *run);

/* Adds saved files to the evidence. One that cannot be read is reported, and the others are still read. */
void ibdr_run_read(struct ibdr_run *run, char *const *paths);

/* Writes the files that were asked for. One that fails is reported, and makes the result false. */
bool ibdr_run_write_files(const struct ibdr_run *run, const struct ibdr_report *report);

/* Writes every output that was asked for, and returns the exit status. */
int ibdr_run_publish(const struct ibdr_run *run, const struct ibdr_report *report);

/* Diagnoses the evidence and publishes the report. */
int ibdr_run_finish(const struct ibdr_run *run);

/* Gives up. With --json, standard output still gets a report. */
int ibdr_run_fail(const struct ibdr_run *run, const GError *error);

void ibdr_run_clear(struct ibdr_run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_run, ibdr_run_clear)
