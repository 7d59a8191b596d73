#include "base/hook.h"
#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "cli/watch/watch.h"
#include "render/history.h"

#define CAUSES_FROM_TABLES "routing|credit-loop|pkey|link-down|miscabling|sm-config"

static void announce(const struct watch *watch, const struct ibdr_entry *change)
{
	g_autoptr(json_t) json = ibdr_json_entry(change);
	g_autofree char *line = json_dumps(json, JSON_ENSURE_ASCII | JSON_COMPACT);
	g_autoptr(GError) error = NULL;

	if (watch->run.json)
		puts(line);
	else
		ibdr_text_entry(stdout, change, watch->run.verbose);
	fflush(stdout);
	if (watch->hook && ibdr_entry_reach(change->kind) == IBDR_HOOKED &&
	    !ibdr_hook_run(watch->hook, line, watch->spans[HOOK_LIMIT], &error))
		ibdr_usage_warn(error->message);
}

static bool announce_changes(struct watch *watch, GError **err)
{
	g_autoptr(GPtrArray) changes = ibdr_history_unannounced(watch->history, err);

	if (!changes)
		return false;
	IBDR_EACH(const struct ibdr_entry, change, changes) {
		enum ibdr_reach reach = ibdr_entry_reach(change->kind);

		if (change->id <= watch->announced)
			continue;
		if (reach != IBDR_RECORDED || watch->run.verbose)
			announce(watch, change);
		watch->announced = change->id;
		/* A kill then repeats one call at most. */
		if (watch->hook && reach == IBDR_HOOKED)
			ibdr_history_mark_announced(watch->history, watch->announced, NULL);
	}
	return !changes->len || ibdr_history_mark_announced(watch->history, watch->announced, err);
}

/* Silence from here on means that nothing has changed, so say once what is being watched. */
static void introduce(struct watch *watch, const struct ibdr_report *report)
{
	const struct ibdr_fabric_size *size = &report->fabric;
	g_autofree char *interval = ibdr_span_format(watch->spans[INTERVAL]);
	g_autofree char *what =
		watch->host ? g_strdup("this host")
			    : g_strdup_printf("%u switches and %u adapters", size->switches, size->adapters);

	if (watch->introduced || watch->run.json || watch->count == 1 || watch->run.arguments[0])
		return;
	watch->introduced = true;
	printf("Watching %s every %s. The verdict is now: %s.\n", what, interval,
	       ibdr_verdict_name(ibdr_report_verdict(report)));
	fflush(stdout);
}

/* A history that cannot be written, as on a full disk, stops neither the scans nor the metrics. */
static int finish_round(struct watch *watch, struct ibdr_report *report, GError *failure)
{
	g_autoptr(GError) error = failure;
	struct ibdr_run *run = &watch->run;

	announce_changes(watch, error ? NULL : &error);
	ibdr_history_prune(watch->history, &watch->rules, error ? NULL : &error);
	g_clear_pointer(&run->trends, g_ptr_array_unref);
	if (run->html)
		run->trends = ibdr_history_trends(watch->history, error ? NULL : &error);
	if (error) {
		g_autofree char *message =
			g_strconcat(error->message, "; changes are held back until they can be recorded", NULL);

		ibdr_gaps_add(report->unchecked, "changes", "%s", error->message);
		if (!ibdr_text_equal(watch->trouble, error->message))
			ibdr_usage_warn(message);
	}
	ibdr_text_set(&watch->trouble, error ? error->message : NULL);
	return ibdr_run_write_files(run, report) && !error ? (int)ibdr_report_verdict(report) : IBDR_VERDICT_UNKNOWN;
}

int ibdr_watch_record_scan(struct watch *watch)
{
	GError *error = NULL;

	ibdr_expectations_name_nodes(&watch->expectations, watch->run.evidence);

	g_autoptr(ibdr_report) report =
		ibdr_history_record(watch->history, &watch->rules, watch->run.evidence, &watch->unsettled, &error);

	/* A fault is never confirmed, or kept open, on old tables. */
	IBDR_EACH(const struct ibdr_finding, finding, report->findings)
		if (watch->unsettled ||
		    (finding->severity == IBDR_ERROR && ibdr_text_is_one_of(finding->cause, CAUSES_FROM_TABLES)))
			watch->tables_due = 0;
	introduce(watch, report);
	return finish_round(watch, report, error);
}

int ibdr_watch_record_failure(struct watch *watch, const char *why)
{
	g_autoptr(ibdr_report) report = ibdr_report_new();
	GError *error = NULL;

	ibdr_gaps_add(report->unchecked, "everything", "%s", why);
	ibdr_history_record_failure(watch->history, watch->run.evidence->time, why, &error);
	watch->unsettled = false;
	return finish_round(watch, report, error);
}
