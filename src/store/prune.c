/* Retention. */
#include "base/error.h"
#include "store/round.h"

/* Pruning reads whole tables, so it waits until this share of the span is overdue. */
#define SLACK 32

static gint64 bytes_used(ibdr_history *history)
{
	return (IBDR_DB_NUMBER(history, "PRAGMA page_count", "") -
		IBDR_DB_NUMBER(history, "PRAGMA freelist_count", "")) *
	       IBDR_DB_NUMBER(history, "PRAGMA page_size", "");
}

static void drop_before(ibdr_history *history, gint64 time)
{
	static const char *const statements[] = {
		"DELETE FROM round WHERE time < ?",
		"DELETE FROM growth WHERE time < ?",
		"DELETE FROM port WHERE last_seen < ?",
		"DELETE FROM change WHERE time < ? AND id <= (SELECT value FROM setting WHERE name = 'announced')",
		/* The last state before then still describes the fabric at that time. */
		"DELETE FROM state WHERE time < (SELECT max(time) FROM state WHERE time <= ?)",
	};

	for (gsize i = 0; i < G_N_ELEMENTS(statements); i++)
		IBDR_DB_RUN(history, statements[i], "l", time);
}

bool ibdr_history_prune(ibdr_history *history, const struct ibdr_watch_rules *rules, GError **err)
{
	ibdr_db_begin(history);

	gint64 first = IBDR_DB_NUMBER(history, "SELECT min(time) FROM round", "");
	gint64 last = ibdr_last_scan(history, G_MAXINT64);
	/* Ages count from a scan some way back, so that a clock that leaps ahead can be put right before all is lost.
	 */
	gint64 slack = rules->keep / SLACK, horizon = ibdr_last_scan(history, last - slack) - rules->keep;

	if (first < horizon - slack)
		drop_before(history, first = horizon);
	while (first < last && bytes_used(history) > rules->most_bytes) {
		gint64 next = IBDR_DB_NUMBER(
			history,
			"SELECT time FROM round ORDER BY time LIMIT 1 OFFSET 1 + (SELECT count(*) FROM round) / 8", "");

		if (next && next <= first) {
			GError *error = NULL;

			ibdr_fail(&error, "the file is damaged: its scans are out of order");
			ibdr_db_fail(history, error);
			break;
		}
		first = next ? MIN(next, last) : last;
		drop_before(history, first);
	}
	return ibdr_db_end(history, err);
}
