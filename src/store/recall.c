/* The fabric as it was when a log's failures happened. */
#include "base/list.h"
#include "base/times.h"
#include "store/round.h"

/* Failures further apart are separate incidents. */
#define INCIDENT_PAUSE G_TIME_SPAN_HOUR
/* A scan further away says little of that time. */
#define NEAR G_TIME_SPAN_HOUR
#define AROUND (10 * G_TIME_SPAN_MINUTE)
#define MOST_NOTED_CHANGES 8

struct period {
	gint64 first, last;
};

static int latest_first(const void *a, const void *b)
{
	return IBDR_COMPARE(((const struct period *)b)->last, ((const struct period *)a)->last);
}

static void add_period(GArray *periods, gint64 first, gint64 last)
{
	if (first >= IBDR_EARLIEST_DATE)
		g_array_append_val(periods, ((struct period){ first, MAX(first, last) }));
}

/* When the last incident began; 0 if nothing is dated. */
static gint64 time_of_failure(const struct ibdr_evidence *evidence)
{
	g_autoptr(GArray) periods = g_array_new(FALSE, FALSE, sizeof(struct period));
	gint64 start = 0;

	IBDR_EACH(const struct ibdr_pair, pair, evidence->pairs)
		add_period(periods, pair->time, pair->last_time);
	/* An event stands for all its repeats, however far apart. */
	if (!periods->len)
		IBDR_EACH(const struct ibdr_event, event, evidence->events)
			add_period(periods,
				   event->last_time - event->time > INCIDENT_PAUSE ? event->last_time : event->time,
				   event->last_time);
	g_array_sort(periods, latest_first);
	for (guint i = 0; i < periods->len; i++) {
		const struct period *period = &g_array_index(periods, struct period, i);

		if (!start || (period->last > start - INCIDENT_PAUSE && period->first < start))
			start = period->first;
	}
	return start;
}

static void restore_counters(ibdr_history *history, const struct ibdr_evidence *past, gint64 since, gint64 until)
{
	g_auto(ibdr_ports) ports = { 0 };

	ibdr_ports_load(&ports, history);
	IBDR_EACH(const struct ibdr_fabric, fabric, past->fabrics)
		IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
			IBDR_EACH(struct ibdr_port, port, node->ports) {
				const struct ibdr_watched *known =
					ibdr_ports_find(&ports, node->guid, NULL, port->number);

				if (!known || !known->first_read || known->first_read >= until || port->counters ||
				    port->earlier_counters)
					continue;

				gint64 start = MAX(since ? since : until - 2 * IBDR_HISTORY_WINDOW, known->first_read);
				struct ibdr_counters growth = ibdr_recent_growth(history, known, start, until);

				ibdr_recent_drop_noise(&growth, until - start, port->speed, port->lanes);
				growth.time = until;
				*(port->counters = ibdr_counters_new()) = growth;
				*(port->earlier_counters = ibdr_counters_new()) =
					(struct ibdr_counters){ start, growth.known, growth.wide };
			}
}

static void note_changes(ibdr_history *history, gint64 time, gint64 until, GPtrArray *notes)
{
	g_autoptr(GPtrArray) changes =
		ibdr_entries_load(history, ibdr_db_query(history,
							 "SELECT * FROM (SELECT " IBDR_ENTRY_COLUMNS
							 " FROM change WHERE time BETWEEN ? AND ? "
							 "ORDER BY abs(time - ?), id LIMIT ?) ORDER BY id",
							 "llli", time - AROUND, until, time, MOST_NOTED_CHANGES));

	IBDR_EACH(const struct ibdr_entry, change, changes) {
		g_autofree char *when = ibdr_time_format(change->time);

		g_ptr_array_add(notes, g_strdup_printf("%s, %s: %s", when, ibdr_entry_name(change->kind),
						       change->finding->title));
	}
}

static void report_uncovered(ibdr_history *history, gint64 time, GPtrArray *gaps)
{
	g_autofree char *when = ibdr_time_format(time);
	g_autofree char *first = ibdr_time_format(IBDR_DB_NUMBER(history, "SELECT min(time) FROM round", ""));
	g_autofree char *last = ibdr_time_format(ibdr_last_scan(history, G_MAXINT64));

	ibdr_gaps_add(gaps, "the fabric at the time",
		      "the history has no scan from shortly before %s (it runs from %s to %s); choose a time with --at",
		      when, first, last);
}

static void recall(ibdr_history *history, gint64 time, struct ibdr_evidence *evidence, GPtrArray *notes)
{
	gint64 before = ibdr_last_scan(history, time);
	gint64 after = ibdr_next_scan(history, time);
	bool unchanged = after && !IBDR_DB_NUMBER(history, "SELECT count(*) FROM state WHERE time = ?", "l", after);
	GError *error = NULL;
	g_autoptr(ibdr_evidence) past =
		before && (time - before <= NEAR || unchanged) ? ibdr_state_load(history, time, &error) : NULL;

	if (error)
		ibdr_db_fail(history, error);
	if (!past) {
		report_uncovered(history, time, evidence->gaps);
		return;
	}

	/* Errors are counted by the scan that follows them. */
	gint64 until = after && after - time <= NEAR ? MAX(after, ibdr_last_scan(history, time + AROUND)) : before;
	g_autofree char *scanned = ibdr_time_format(before);

	restore_counters(history, past, ibdr_last_scan(history, before - IBDR_HISTORY_WINDOW), until);
	IBDR_EACH(struct ibdr_fabric, fabric, past->fabrics) {
		fabric->source = "history";
		fabric->time = before;
	}
	ibdr_evidence_merge(evidence, past);
	g_ptr_array_add(notes, g_strdup_printf("The fabric is as it was scanned at %s", scanned));
	note_changes(history, time, until, notes);
}

bool ibdr_history_recall(ibdr_history *history, gint64 time, struct ibdr_evidence *evidence, GPtrArray *notes,
			 GError **err)
{
	ibdr_db_begin(history);

	gint64 last = ibdr_last_scan(history, G_MAXINT64);

	if (!time && !(time = time_of_failure(evidence))) {
		time = last;
		g_ptr_array_add(notes,
				g_strdup("The input has no dates, so the last scan was used; choose a time with --at"));
	}
	if (last)
		recall(history, time, evidence, notes);
	else
		ibdr_gaps_add(evidence->gaps, "the fabric at the time", "the history holds no scan");
	return ibdr_db_end(history, err);
}
