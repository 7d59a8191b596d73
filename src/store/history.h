/* The history of a fabric or a host, in one SQLite file. docs/history.md describes the file. */
#pragma once
#include "check/options.h"
#include "knowledge/knowledge.h"
#include "model/entry.h"
#include "model/trend.h"

#define IBDR_HISTORY_FOLDER "/var/lib/ibdoctor"
#define IBDR_HISTORY_FILE IBDR_HISTORY_FOLDER "/history.db"
#define IBDR_HISTORY_WINDOW G_TIME_SPAN_HOUR

typedef struct ibdr_history ibdr_history;

ibdr_history *ibdr_history_open(const char *path, GError **err);

/* Creates the file if need be. It takes one writer at a time, and one `scope` for life: "fabric" or "host". */
ibdr_history *ibdr_history_open_to_record(const char *path, const char *scope, GError **err);

void ibdr_history_close(ibdr_history *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_history, ibdr_history_close)

/* Spans are in microseconds. */
struct ibdr_watch_rules {
	const struct ibdr_knowledge *knowledge;
	const struct ibdr_check_options *checks;
	gint64 window; /* errors count for this long */
	gint64 hold;   /* a fault clears when it has been gone for this long */
	gint64 keep;
	gint64 most_bytes;
};

/* The time of the latest round; 0 if there is none. */
gint64 ibdr_history_last_round(ibdr_history *history);

/*
 * Diagnoses a scan in the light of the history, and records the round: all of it or, with *err set, none.
 * The report comes either way. *unsettled tells that something was seen that a second look must confirm.
 */
struct ibdr_report *ibdr_history_record(ibdr_history *history, const struct ibdr_watch_rules *rules,
					struct ibdr_evidence *evidence, bool *unsettled, GError **err);

/* Records a round in which nothing could be read. No fault starts or clears. */
bool ibdr_history_record_failure(ibdr_history *history, gint64 time, const char *why, GError **err);

/* Drops what is too old, and then the oldest until the file is small enough. Open faults stay. */
bool ibdr_history_prune(ibdr_history *history, const struct ibdr_watch_rules *rules, GError **err);

/* The changes that are recorded and not yet announced, oldest first. They outlive a kill. */
GPtrArray *ibdr_history_unannounced(ibdr_history *history, GError **err);
bool ibdr_history_mark_announced(ibdr_history *history, gint64 last_id, GError **err);

struct ibdr_question {
	gint64 since, until;
	const char *node; /* a name, a host name, a device or a GUID; NULL for all */
	int port;         /* or IBDR_NO_PORT */
};

bool ibdr_history_account(ibdr_history *history, const struct ibdr_question *question, struct ibdr_account *account,
			  GError **err);

/* The last week of the counters that have risen most, as struct ibdr_trend. */
GPtrArray *ibdr_history_trends(ibdr_history *history, GError **err);

/*
 * Adds the fabric as it was at `time`, with counters that show the errors around then. With a `time` of 0 it takes
 * that of the evidence's failures. A time that the history does not cover becomes a gap. `notes` get owned lines.
 */
bool ibdr_history_recall(ibdr_history *history, gint64 time, struct ibdr_evidence *evidence, GPtrArray *notes,
			 GError **err);
