/* A round holds nothing over from the last: it reads what it needs, and writes all or nothing. */
#include "store/round.h"

#include "base/times.h"
#include "diagnose/diagnose.h"

#define CATCH_UP 8 /* a clock that is behind gains one part in so many */

static gint64 last_round(ibdr_history *history)
{
	return IBDR_DB_NUMBER(history, "SELECT max(time) FROM round", "");
}

gint64 ibdr_last_scan(ibdr_history *history, gint64 until)
{
	return IBDR_DB_NUMBER(
		history, "SELECT time FROM round WHERE time <= ? AND verdict IS NOT NULL ORDER BY time DESC LIMIT 1",
		"l", until);
}

gint64 ibdr_next_scan(ibdr_history *history, gint64 time)
{
	return IBDR_DB_NUMBER(history,
			      "SELECT time FROM round WHERE time > ? AND verdict IS NOT NULL ORDER BY time LIMIT 1",
			      "l", time);
}

gint64 ibdr_history_last_round(ibdr_history *history)
{
	ibdr_db_begin(history);

	gint64 time = last_round(history);

	ibdr_db_end(history, NULL);
	return time;
}

/*
 * Rounds stay in order when the clock is set back. Time must still pass for faults to clear, so it goes on a little
 * slower than the clock, until that has caught up.
 */
static gint64 next_round(ibdr_history *history, gint64 clock, GPtrArray *changes)
{
	gint64 last = last_round(history);

	if (last < clock)
		return clock;

	gint64 last_clock = IBDR_DB_NUMBER(
		history, "SELECT coalesce((SELECT value FROM setting WHERE name = 'clock'), ?)", "l", last);
	gint64 passed = CLAMP(clock - last_clock, 0, IBDR_HISTORY_WINDOW);
	g_autofree char *lag = ibdr_span_format(last - clock);

	if (last_clock - clock > G_TIME_SPAN_MINUTE)
		ibdr_entries_add(changes, IBDR_ENTRY_OTHER,
				 "The clock was set back, so the dates from here on are up to %s ahead of it", lag);
	return last + 1 + passed - passed / CATCH_UP;
}

/* A round whose scan failed has no `verdict`. */
static void save_round(ibdr_history *history, gint64 time, gint64 clock, const char *verdict, const GPtrArray *changes)
{
	ibdr_entries_save(history, changes, time);
	IBDR_DB_RUN(history, "INSERT INTO round VALUES (?, ?)", "ls", time, verdict);
	IBDR_DB_RUN(history, "REPLACE INTO setting VALUES ('clock', ?)", "l", clock);
}

struct ibdr_report *ibdr_history_record(ibdr_history *history, const struct ibdr_watch_rules *rules,
					struct ibdr_evidence *evidence, bool *unsettled, GError **err)
{
	g_autoptr(GPtrArray) changes = ibdr_entries_new();
	struct ibdr_round round = { history, rules, evidence, .changes = changes };

	ibdr_db_begin(history);
	round.time = next_round(history, evidence->time, changes);
	round.last_scan = ibdr_last_scan(history, G_MAXINT64);
	round.window_start = ibdr_last_scan(history, round.time - rules->window);
	round.window_first = ibdr_next_scan(history, round.time - rules->window);
	if (round.last_scan != last_round(history))
		ibdr_entries_add(changes, IBDR_ENTRY_SCAN_RESUMED, "Scans work again");

	/* The report is made before anything is written, so that a full disk does not change it. */
	ibdr_ports_load(&round.ports, history);
	ibdr_ports_observe(&round.ports, evidence, round.time);
	ibdr_round_follow_links(&round);
	round.report = ibdr_round_diagnose(&round);
	ibdr_round_check(&round);
	ibdr_report_rank(round.report, rules->knowledge);

	ibdr_round_save_state(&round);
	ibdr_round_follow_managers(&round);
	*unsettled = ibdr_round_track_faults(&round);
	ibdr_ports_save(&round.ports, history, round.time);
	save_round(history, round.time, evidence->time, ibdr_verdict_name(ibdr_report_verdict(round.report)), changes);
	*unsettled &= ibdr_db_end(history, err);
	ibdr_ports_clear(&round.ports);
	return round.report;
}

bool ibdr_history_record_failure(ibdr_history *history, gint64 time, const char *why, GError **err)
{
	g_autoptr(GPtrArray) changes = ibdr_entries_new();

	ibdr_db_begin(history);
	if (ibdr_last_scan(history, G_MAXINT64) == last_round(history))
		ibdr_entries_add(changes, IBDR_ENTRY_SCAN_FAILED, "Nothing can be checked: %s", why)->severity =
			IBDR_WARNING;
	save_round(history, next_round(history, time, changes), time, NULL, changes);
	return ibdr_db_end(history, err);
}
