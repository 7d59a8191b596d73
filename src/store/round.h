/* One round of `watch`, as the files of this folder share it. */
#pragma once
#include "store/ports.h"

struct ibdr_round {
	ibdr_history *history;
	const struct ibdr_watch_rules *rules;
	struct ibdr_evidence *evidence;
	gint64 time;
	gint64 last_scan;    /* 0 if this is the first */
	gint64 window_start; /* the scan from which the growth within the window counts */
	gint64 window_first; /* the first earlier scan within the window; 0 if there is none */
	struct ibdr_ports ports;
	struct ibdr_report *report;
	GPtrArray *changes; /* struct ibdr_entry, to be recorded */
};

#define IBDR_HISTORY_ORIGIN ((struct ibdr_origin){ "history" })

/* A link that has been down for this long is taken to be unused. */
#define IBDR_LOST_LINK_LIFE G_TIME_SPAN_DAY

/* round.c: the time of the last round up to `until` whose scan worked; 0 if there is none. */
gint64 ibdr_last_scan(ibdr_history *history, gint64 until);

/* The same of the first round after `time`. */
gint64 ibdr_next_scan(ibdr_history *history, gint64 time);

/* links.c: what links did since the last round. It tells drops from restarts, and sets `drops` and `excused`. */
void ibdr_round_follow_links(struct ibdr_round *round);

bool ibdr_watched_is_booting(const struct ibdr_watched *port, gint64 time);

/* recent.c: the growth of a port's counters from after `since` to `until`, less what is excused. Drops stand in for
 * LinkDownedCounter. */
struct ibdr_counters ibdr_recent_growth(ibdr_history *history, const struct ibdr_watched *port, gint64 since,
					gint64 until);

/* The same up to now, with the present scan. */
struct ibdr_counters ibdr_round_growth(const struct ibdr_round *round, const struct ibdr_watched *port, gint64 since);

/* Since when a port's growth within the window has gathered. After a pause in the scans, that is longer. */
gint64 ibdr_round_counted_from(const struct ibdr_round *round, const struct ibdr_watched *port);

/* Zeroes the growth, over `span`, that is no sign of a fault. */
void ibdr_recent_drop_noise(struct ibdr_counters *growth, gint64 span, enum ibdr_speed speed, guint lanes);

/* Diagnoses the evidence with the errors of the window in place of the counters' totals. */
struct ibdr_report *ibdr_round_diagnose(const struct ibdr_round *round);

/* omens.c: adds the findings that only a history can make. */
void ibdr_round_check(struct ibdr_round *round);

/* faults.c: starts and clears faults. Returns whether one waits for a second look. */
bool ibdr_round_track_faults(struct ibdr_round *round);

/* managers.c */
void ibdr_round_follow_managers(struct ibdr_round *round);

/* states.c: keeps the evidence if more than its counters has changed, and adds the differences as changes. */
void ibdr_round_save_state(struct ibdr_round *round);

/* The last state kept up to `time`; NULL if there is none, or it is damaged. */
struct ibdr_evidence *ibdr_state_load(ibdr_history *history, gint64 time, GError **err);

/* entries.c */
char *ibdr_finding_pack(const struct ibdr_finding *finding);
struct ibdr_finding *ibdr_finding_unpack(const char *text) __attribute__((returns_nonnull));
void ibdr_entries_save(ibdr_history *history, const GPtrArray *changes, gint64 time);

/* Reads the rows of a query for IBDR_ENTRY_COLUMNS. */
#define IBDR_ENTRY_COLUMNS "id, time, kind, fault, started, finding"
GPtrArray *ibdr_entries_load(ibdr_history *history, sqlite3_stmt *query);
