/* What `watch` records and `history` shows. */
#pragma once
#include "model/report.h"

/* How far `watch` carries a change. Every change is recorded. */
enum ibdr_reach { IBDR_RECORDED, IBDR_PRINTED, IBDR_HOOKED };

/* X(id, name, reach). The names are stored in history files and read by hooks: never change one. */
#define IBDR_ENTRY_TABLE(X)                                                                                            \
	X(OTHER, "other", IBDR_RECORDED)                                                                               \
	X(START, "start", IBDR_HOOKED)                                                                                 \
	X(WORSE, "worse", IBDR_HOOKED)                                                                                 \
	X(CLEAR, "clear", IBDR_HOOKED)                                                                                 \
	X(FAILOVER, "failover", IBDR_HOOKED)                                                                           \
	X(SCAN_FAILED, "scan-failed", IBDR_HOOKED)                                                                     \
	X(SCAN_RESUMED, "scan-resumed", IBDR_HOOKED)                                                                   \
	X(RESTART, "restart", IBDR_PRINTED)                                                                            \
	X(COUNTER_RESET, "counter-reset", IBDR_PRINTED)                                                                \
	X(LINK_DOWN, "link-down", IBDR_RECORDED)                                                                       \
	X(LINK_UP, "link-up", IBDR_RECORDED)                                                                           \
	X(LINK_DROP, "link-drop", IBDR_RECORDED)

#define IBDR_ENTRY_ID(id, name, reach) IBDR_ENTRY_##id,
enum ibdr_entry_kind { IBDR_ENTRY_TABLE(IBDR_ENTRY_ID) IBDR_ENTRY_KINDS };

/* One change in a history. */
struct ibdr_entry {
	gint64 id, time;
	enum ibdr_entry_kind kind;
	gint64 fault, started;        /* of a start, a worsening or a clearing: the fault's id, and when it began */
	struct ibdr_finding *finding; /* owned; it has no cause if the change is no fault */
};

const char *ibdr_entry_name(enum ibdr_entry_kind kind);
enum ibdr_entry_kind ibdr_entry_find(const char *name);
enum ibdr_reach ibdr_entry_reach(enum ibdr_entry_kind kind);

/* A list that owns its struct ibdr_entry. */
GPtrArray *ibdr_entries_new(void);
struct ibdr_entry *ibdr_entries_take(GPtrArray *changes, enum ibdr_entry_kind kind, struct ibdr_finding *finding);

/* Adds a change that is no fault, and returns its finding, to be given places. */
struct ibdr_finding *ibdr_entries_add(GPtrArray *changes, enum ibdr_entry_kind kind, const char *title_format, ...)
	G_GNUC_PRINTF(3, 4);

/* How much one counter of one port rose. */
struct ibdr_rate {
	struct ibdr_place *place;
	char *counter;
	guint64 growth;
	guint64 while_down; /* the part of it that came as the link went down or up */
	double per_hour;
	gint64 last_time;
};
IBDR_DECLARE_RECORD(ibdr_rate)

/* An answer from a history. */
typedef struct ibdr_account {
	gint64 since, until;                      /* as asked */
	gint64 scans, first_scan, last_scan;      /* within those; failed scans do not count */
	gint64 longest_pause, longest_pause_ends; /* between two of them */
	GPtrArray *open;                          /* struct ibdr_entry: the start of each fault that has not cleared */
	GPtrArray *changes;                       /* oldest first */
	GPtrArray *rates;                         /* struct ibdr_rate, fastest first */
	GPtrArray *ports;                         /* a line on the present state of each port that was asked about */
} ibdr_account;

void ibdr_account_clear(struct ibdr_account *account);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_account, ibdr_account_clear)
