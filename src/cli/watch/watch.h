/* The state of `ibdoctor watch`, and the two halves of a round. */
#pragma once
#include "cli/references.h"
#include "cli/scanning.h"
#include "store/history.h"

enum span { INTERVAL, TABLE_LIFE, WINDOW, HOLD, KEEP, HOOK_LIMIT, SPANS };

struct watch {
	struct ibdr_run run;
	struct ibdr_scanning scanning;
	struct ibdr_expectations expectations;
	char *path, *hook, *root, *span_texts[SPANS];
	gboolean host;
	int count;
	double megabytes;
	gint64 spans[SPANS];
	struct ibdr_watch_rules rules;
	ibdr_history *history;
	sigset_t stop_signals;
	gint64 last_scan, tables_due; /* monotonic; with no time due, the next scan reads every table */
	gint64 announced;             /* the id of the last change announced, in case the file cannot take that */
	char *trouble;                /* the last failure of the history, which is told once */
	bool introduced, unsettled, looked_again;
};

/* These replace the run's evidence. */
bool ibdr_watch_scan(struct watch *watch, GError **err);
bool ibdr_watch_read_snapshot(struct watch *watch, const char *path, GError **err);

/* These record the round, announce its changes and write the outputs. They give the exit status. */
int ibdr_watch_record_scan(struct watch *watch);
int ibdr_watch_record_failure(struct watch *watch, const char *why);
