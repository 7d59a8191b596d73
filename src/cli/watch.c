#include <errno.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "cli/commands.h"
#include "cli/hook.h"
#include "cli/references.h"
#include "cli/scanning.h"
#include "collect/host/host.h"
#include "render/history.h"
#include "store/fingerprint.h"
#include "store/history.h"

#define SECOND_LOOK (10 * G_TIME_SPAN_SECOND)
#define MEGABYTE 1e6
#define TABLES (IBDR_SCAN_ROUTES | IBDR_SCAN_LANES | IBDR_SCAN_PARTITIONS | IBDR_SCAN_FIRMWARE)
#define CAUSES_FROM_TABLES "routing|credit-loop|pkey|link-down|miscabling|sm-config"

static const struct ibdr_usage usage = {
	.synopsis = "watch [OPTION]... [SNAPSHOT]...",
	.about = "Scan the fabric, or this host, again and again. Keep the history, and report each fault once when it "
		 "starts and once when it clears. It only reads. With snapshots, record those instead, oldest first.\n"
		 "A SPAN is such as 30s, 5m, 2h or 7d.",
	.examples = "  ibdoctor watch --metrics /var/lib/node_exporter/ibdoctor.prom --html /var/www/html/fabric.html\n"
		    "  ibdoctor watch --on-change 'jq -r .title | mail -s InfiniBand root'\n"
		    "  ibdoctor watch --host --count 1 --history node.db    # one round, as from cron",
	.most_arguments = -1,
};

enum span { INTERVAL, TABLE_LIFE, WINDOW, HOLD, KEEP, HOOK_LIMIT, SPANS };

typedef struct watch {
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
	gint64 tables_due;
	gint64 announced; /* the id of the last change announced, in case the file cannot take that */
	char *trouble;    /* the last failure of the history, which is told once */
	bool introduced, unsettled, looked_again;
} watch_state;

static void watch_clear(struct watch *watch)
{
	ibdr_run_clear(&watch->run);
	ibdr_scanning_clear(&watch->scanning);
	ibdr_expectations_clear(&watch->expectations);
	g_clear_pointer(&watch->history, ibdr_history_close);
	for (enum span span = 0; span < SPANS; span++)
		g_free(watch->span_texts[span]);
	g_free(watch->path);
	g_free(watch->hook);
	g_free(watch->root);
	g_free(watch->trouble);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(watch_state, watch_clear)

static const char *history_path(const struct watch *watch)
{
	return watch->path ? watch->path : IBDR_HISTORY_FILE;
}

static bool is_same_file(const char *path, const char *other)
{
	struct stat a, b;

	return path && (ibdr_text_equal(path, other) ||
			(!stat(path, &a) && !stat(other, &b) && a.st_dev == b.st_dev && a.st_ino == b.st_ino));
}

static bool check_options(struct watch *watch, GError **err)
{
	const struct ibdr_run *run = &watch->run;
	const char *const files[] = { run->save, run->html, run->dot, run->metrics };

	for (enum span span = 0; span < SPANS; span++)
		if (watch->span_texts[span] && !ibdr_span_parse(watch->span_texts[span], &watch->spans[span], err))
			return false;
	for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
		if (ibdr_text_equal(files[i], "-") || is_same_file(files[i], history_path(watch)))
			return ibdr_fail(err, "each round replaces the output \"%s\", so it needs a file of its own",
					 files[i]);
	if (!watch->spans[WINDOW] || watch->spans[KEEP] < watch->spans[WINDOW])
		return ibdr_fail(err, "--window must be more than 0, and --keep at least as long");
	if (watch->count < 0 || !(watch->megabytes > 0 && watch->megabytes < G_MAXINT))
		return ibdr_fail(err, "--count and --max-size take a number above 0");
	watch->host |= watch->root != NULL;
	watch->rules = (struct ibdr_watch_rules){ run->knowledge,       &run->checks,
						  watch->spans[WINDOW], watch->spans[HOLD],
						  watch->spans[KEEP],   (gint64)(watch->megabytes * MEGABYTE) };
	return true;
}

static bool start(struct watch *watch, char **argv, GError **err)
{
	char **texts = watch->span_texts;
	const GOptionEntry entries[] = {
		{ "history", 0, 0, G_OPTION_ARG_FILENAME, &watch->path, "Record there (" IBDR_HISTORY_FILE ")",
		  "FILE" },
		{ "interval", 0, 0, G_OPTION_ARG_FILENAME, &texts[INTERVAL], "Time from one scan to the next (1m)",
		  "SPAN" },
		{ "tables-every", 0, 0, G_OPTION_ARG_FILENAME, &texts[TABLE_LIFE],
		  "Read routes and P_Keys this often while nothing changes (10m)", "SPAN" },
		{ "count", 0, 0, G_OPTION_ARG_INT, &watch->count, "Stop after so many scans", "N" },
		{ "host", 0, 0, G_OPTION_ARG_NONE, &watch->host, "Watch only this host and its own links", NULL },
		{ "root", 0, 0, G_OPTION_ARG_FILENAME, &watch->root,
		  "Watch the host whose files are there, and send nothing", "DIR" },
		{ "on-change", 0, 0, G_OPTION_ARG_FILENAME, &watch->hook,
		  "Run this with each finding as JSON on its input", "COMMAND" },
		{ "hook-timeout", 0, 0, G_OPTION_ARG_FILENAME, &texts[HOOK_LIMIT],
		  "Kill that command after this long (30s)", "SPAN" },
		{ "window", 0, 0, G_OPTION_ARG_FILENAME, &texts[WINDOW], "Count errors and drops for this long (1h)",
		  "SPAN" },
		{ "hold", 0, 0, G_OPTION_ARG_FILENAME, &texts[HOLD],
		  "Clear a fault once it has been gone this long (5m)", "SPAN" },
		{ "keep", 0, 0, G_OPTION_ARG_FILENAME, &texts[KEEP], "Forget what is older (90d)", "SPAN" },
		{ "max-size", 0, 0, G_OPTION_ARG_DOUBLE, &watch->megabytes,
		  "Forget the oldest when the file is larger (1000)", "MB" },
		IBDR_EXPECTATION_OPTIONS(&watch->expectations),
		IBDR_SCANNING_OPTIONS(&watch->scanning),
		{ 0 },
	};

	if (!ibdr_run_start(&watch->run, &usage, entries, argv, err) ||
	    !ibdr_expectations_parse(&watch->expectations, &watch->run.checks, err) || !check_options(watch, err))
		return false;
	if (!watch->path && g_mkdir_with_parents(IBDR_HISTORY_FOLDER, 0755) != 0)
		return ibdr_fail(err, "cannot make " IBDR_HISTORY_FOLDER " (%s); run as root, or give --history FILE",
				 g_strerror(errno));
	watch->history = ibdr_history_open_to_record(history_path(watch), watch->host ? "host" : "fabric", err);
	return watch->history != NULL;
}

static void start_evidence(struct ibdr_run *run)
{
	ibdr_evidence_free(run->evidence);
	run->evidence = ibdr_evidence_new();
	run->evidence->time = g_get_real_time();
}

/* With a `host`, only its own links. */
static bool scan_links(struct watch *watch, struct ibdr_host *host, guint left_out, GError **err)
{
	struct ibdr_run *run = &watch->run;
	/* Traffic counters tell a restart from a flap. */
	guint counters = ibdr_check_skipped(&run->checks, "counters") ? 0 : IBDR_SCAN_TRAFFIC;
	const struct ibdr_scan_request request = { .want = (ibdr_scanning_wants(&run->checks) | counters) & ~left_out,
						   .radius = IBDR_SCAN_WHOLE_FABRIC };

	if (!ibdr_scanning_begin(&watch->scanning, run->device, run->port, err))
		return false;
	if (host)
		ibdr_scan_own_links(run->evidence, host, &watch->scanning.options);

	bool scanned = host || ibdr_scan_fabrics(run->evidence, &watch->scanning.options, &request, err);

	ibdr_scanning_end(&watch->scanning);
	IBDR_EACH(const struct ibdr_fabric, fabric, run->evidence->fabrics)
		if (scanned && fabric->cut_short)
			return ibdr_fail(err, "the local adapter failed during the scan");
	return scanned;
}

static bool scan_host(struct watch *watch, GError **err)
{
	start_evidence(&watch->run);
	if (watch->root) {
		g_autoptr(ibdr_root) root = ibdr_root_open(watch->root, err);

		return root && ibdr_host_collect_tree(watch->run.evidence, root, watch->root, 0, err);
	}

	struct ibdr_host *host = ibdr_host_collect_live(watch->run.evidence, 0, err);

	return host && scan_links(watch, host, 0, err);
}

/* Tables are half the work of a scan for the switches, so those of a fabric at rest are kept for a while. */
static bool scan_fabric(struct watch *watch, GError **err)
{
	struct ibdr_run *run = &watch->run;
	g_autoptr(ibdr_evidence) earlier = g_steal_pointer(&run->evidence);
	gint64 print = ibdr_evidence_fingerprint(earlier, true), now = g_get_monotonic_time();
	bool is_first = !earlier->fabrics->len;

	start_evidence(run);
	if (!is_first && now < watch->tables_due) {
		if (!scan_links(watch, NULL, TABLES, err))
			return false;
		if (watch->scanning.interrupted || ibdr_evidence_inherit_tables(run->evidence, earlier))
			return true;
		start_evidence(run);
	}
	if (!scan_links(watch, NULL, 0, err))
		return false;
	/* After a change, they are read until two scans agree. */
	watch->tables_due = is_first || print == ibdr_evidence_fingerprint(run->evidence, true)
				    ? now + watch->spans[TABLE_LIFE]
				    : 0;
	return true;
}

static bool read_snapshot(struct watch *watch, const char *path, GError **err)
{
	struct ibdr_evidence *evidence = ibdr_reference_read(&watch->run, path, err);

	if (!evidence)
		return false;
	ibdr_evidence_free(watch->run.evidence);
	watch->run.evidence = evidence;
	if (!evidence->time)
		return ibdr_fail(err, "%s does not say when it was taken; give snapshots from --save", path);
	if (!(watch->host ? evidence->hosts : evidence->fabrics)->len)
		return ibdr_fail(err, "%s shows no %s", path, watch->host ? "host" : "fabric; for a host, add --host");
	if (evidence->time <= ibdr_history_last_round(watch->history))
		return ibdr_fail(err, "%s is no later than the history's last round; give snapshots oldest first",
				 path);
	return true;
}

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

static int record_scan(struct watch *watch)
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

static int record_failure(struct watch *watch, const char *why)
{
	g_autoptr(ibdr_report) report = ibdr_report_new();
	GError *error = NULL;

	ibdr_gaps_add(report->unchecked, "everything", "%s", why);
	ibdr_history_record_failure(watch->history, watch->run.evidence->time, why, &error);
	watch->unsettled = false;
	return finish_round(watch, report, error);
}

/* Returns false if told to stop. Scans never follow each other so closely that the fabric has no rest. */
static bool await_next_scan(struct watch *watch, gint64 began)
{
	watch->looked_again = watch->unsettled && !watch->looked_again;

	gint64 now = g_get_monotonic_time();
	gint64 interval = watch->looked_again ? MIN(watch->spans[INTERVAL], SECOND_LOOK) : watch->spans[INTERVAL];
	gint64 due = MAX(began + interval, now + interval / 2);

	do {
		struct timespec left = { (due - now) / G_USEC_PER_SEC, (due - now) % G_USEC_PER_SEC * 1000 };

		if (sigtimedwait(&watch->stop_signals, NULL, &left) > 0)
			return false;
	} while ((now = g_get_monotonic_time()) < due);
	return true;
}

static int keep_watch(struct watch *watch)
{
	struct ibdr_run *run = &watch->run;

	sigemptyset(&watch->stop_signals);
	sigaddset(&watch->stop_signals, SIGINT);
	sigaddset(&watch->stop_signals, SIGTERM);
	pthread_sigmask(SIG_BLOCK, &watch->stop_signals, NULL);
	for (gint64 round = 1;; round++) {
		g_autoptr(GError) error = NULL;
		gint64 began = g_get_monotonic_time();
		bool scanned = watch->host ? scan_host(watch, &error) : scan_fabric(watch, &error);

		/* Half a scan is not recorded. */
		if (watch->scanning.interrupted)
			return 0;
		/* With nothing ever seen, it is the set-up that is wrong. */
		if (!scanned && !ibdr_history_last_round(watch->history))
			return ibdr_run_fail(run, error);

		int status = scanned ? record_scan(watch) : record_failure(watch, error->message);

		/* Cron's rounds would be silent on a failure that has been announced. */
		if (!scanned && round == 1)
			ibdr_usage_warn(error->message);
		if (round == watch->count)
			return status;
		if (!await_next_scan(watch, began))
			return 0;
	}
}

static int replay(struct watch *watch)
{
	g_autoptr(GError) error = NULL;
	int status = 0;

	for (char **path = watch->run.arguments; *path && !watch->trouble; path++) {
		if (!read_snapshot(watch, *path, &error))
			return ibdr_usage_fail(error);
		status = record_scan(watch);
	}
	return status;
}

int ibdr_command_watch(char **argv)
{
	g_auto(watch_state) watch = {
		.spans = { [INTERVAL] = G_TIME_SPAN_MINUTE,
			   [TABLE_LIFE] = 10 * G_TIME_SPAN_MINUTE,
			   [WINDOW] = IBDR_HISTORY_WINDOW,
			   [HOLD] = 5 * G_TIME_SPAN_MINUTE,
			   [KEEP] = 90 * G_TIME_SPAN_DAY,
			   [HOOK_LIMIT] = 30 * G_TIME_SPAN_SECOND },
		.megabytes = 1000,
	};
	g_autoptr(GError) error = NULL;

	if (!start(&watch, argv, &error))
		return ibdr_usage_fail(error);
	return watch.run.arguments[0] ? replay(&watch) : keep_watch(&watch);
}
