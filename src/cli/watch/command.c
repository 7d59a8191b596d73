#include <errno.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "base/times.h"
#include "cli/commands.h"
#include "cli/watch/watch.h"

#define SECOND_LOOK (10 * G_TIME_SPAN_SECOND)
#define MEGABYTE 1e6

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

typedef struct watch watch_state;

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

static bool check_options(struct watch *watch, GError **err)
{
	const struct ibdr_run *run = &watch->run;
	const char *const files[] = { run->save, run->html, run->dot, run->metrics };

	for (enum span span = 0; span < SPANS; span++)
		if (watch->span_texts[span] && !ibdr_span_parse(watch->span_texts[span], &watch->spans[span], err))
			return false;
	for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
		if (ibdr_file_is_standard_output(files[i]) || ibdr_file_replaces(files[i], history_path(watch)))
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
		bool scanned = ibdr_watch_scan(watch, &error);

		/* Half a scan is not recorded. */
		if (watch->scanning.interrupted)
			return 0;
		/* With nothing ever seen, it is the set-up that is wrong. */
		if (!scanned && !ibdr_history_last_round(watch->history))
			return ibdr_run_fail(run, error);

		int status = scanned ? ibdr_watch_record_scan(watch) : ibdr_watch_record_failure(watch, error->message);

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
		if (!ibdr_watch_read_snapshot(watch, *path, &error))
			return ibdr_usage_fail(error);
		status = ibdr_watch_record_scan(watch);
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
