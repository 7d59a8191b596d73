#include "cli/run.h"

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "import/input.h"
#include "model/snapshot.h"
#include "render/json.h"
#include "render/outcome.h"
#include "render/text.h"

#define MOST_HOSTS_FREED 1000

enum { LAST_PORT = 254 };

static int count_standard_outputs(const struct ibdr_run *run)
{
	return ibdr_file_is_standard_output(run->save) + ibdr_file_is_standard_output(run->html) +
	       ibdr_file_is_standard_output(run->dot) + ibdr_file_is_standard_output(run->metrics);
}

/* `output` points to the value of one of the options. */
static bool check_output(const struct ibdr_run *run, char *const *output, const GOptionEntry *const *lists,
			 GError **err)
{
	for (char **input = run->arguments; *input; input++)
		if (g_file_test(*input, G_FILE_TEST_EXISTS) && ibdr_file_replaces(*output, *input))
			return ibdr_fail(err, "%s is an input, and would be overwritten", *input);
	for (; *lists; lists++)
		for (const GOptionEntry *entry = *lists; entry->long_name; entry++) {
			bool is_file =
				entry->arg == G_OPTION_ARG_FILENAME && ibdr_text_equal(entry->arg_description, "FILE");
			bool renews_baseline = output == &run->save && ibdr_text_equal(entry->long_name, "baseline");

			if (is_file && entry->arg_data != output && !renews_baseline &&
			    ibdr_file_replaces(*output, *(char **)entry->arg_data))
				return ibdr_fail(err, "%s is the file of --%s, and another output would overwrite it",
						 *output, entry->long_name);
		}
	return true;
}

void ibdr_run_begin_evidence(struct ibdr_run *run)
{
	ibdr_evidence_free(run->evidence);
	run->evidence = ibdr_evidence_new();
	run->evidence->time = g_get_real_time();
}

bool ibdr_run_start(struct ibdr_run *run, const struct ibdr_usage *usage, const GOptionEntry *entries, char **argv,
		    GError **err)
{
	const GOptionEntry none[] = { { 0 } };
	int port_flags = usage->opens_no_port ? G_OPTION_FLAG_HIDDEN : 0;
	const GOptionEntry shared[] = {
		{ "device", 'C', port_flags, G_OPTION_ARG_FILENAME, &run->device, "Use this local device", "DEVICE" },
		{ "port", 'P', port_flags, G_OPTION_ARG_INT, &run->port, "Use this local port", "PORT" },
		{ "json", 0, 0, G_OPTION_ARG_NONE, &run->json, "Print the report as JSON", NULL },
		{ "html", 0, 0, G_OPTION_ARG_FILENAME, &run->html, "Write the report as a web page", "FILE" },
		{ "dot", 0, 0, G_OPTION_ARG_FILENAME, &run->dot, "Write the fabric as a Graphviz graph", "FILE" },
		{ "metrics", 0, 0, G_OPTION_ARG_FILENAME, &run->metrics, "Write Prometheus metrics", "FILE" },
		{ "save", 0, 0, G_OPTION_ARG_FILENAME, &run->save, "Save a snapshot of the evidence", "FILE" },
		{ "knowledge", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &run->site_dirs, "Add the rules in this folder",
		  "DIR" },
		{ "verbose", 'v', 0, G_OPTION_ARG_NONE, &run->verbose, "Show every finding and all its evidence",
		  NULL },
		{ 0 },
	};
	const GOptionEntry *const lists[] = { entries ? entries : none, shared, NULL };

	if (!ibdr_usage_parse(usage, lists, argv, &run->arguments, err)) {
		run->json = g_strv_contains((const char *const *)argv, "--json");
		return false;
	}
	if (run->port < 0 || run->port > LAST_PORT)
		return ibdr_fail(err, "there is no port %d", run->port);
	if (count_standard_outputs(run) > 1)
		return ibdr_fail(err, "only one file can go to standard output");
	if (!check_output(run, &run->save, lists, err) || !check_output(run, &run->html, lists, err) ||
	    !check_output(run, &run->dot, lists, err) || !check_output(run, &run->metrics, lists, err))
		return false;
	if (usage->opens_no_port && (run->device || run->port))
		ibdr_usage_warn("this command opens no port, so -C and -P change nothing");
	ibdr_run_begin_evidence(run);
	run->knowledge = ibdr_knowledge_load(run->site_dirs, err);
	return run->knowledge != NULL;
}

void ibdr_run_read(struct ibdr_run *run, char *const *paths)
{
	g_autoptr(ibdr_input) input = *paths ? ibdr_input_new(run->knowledge, run->evidence) : NULL;

	for (; *paths; paths++) {
		if (ibdr_input_read_path(input, *paths))
			continue;

		const struct ibdr_gap *gap = ibdr_input_problem(input);
		g_autofree char *message = g_strdup_printf("%s: %s", gap->what, gap->why);

		ibdr_usage_warn(message);
	}
}

static void print_report(const struct ibdr_run *run, const struct ibdr_report *report)
{
	if (run->json) {
		g_autoptr(json_t) json = ibdr_json_report(report);

		ibdr_json_print(stdout, json);
	} else {
		ibdr_text_report(stdout, report, run->verbose);
	}
}

/* One output that fails does not cost the others. */
static bool write_output(const char *path, ibdr_file_writer *write, const void *data)
{
	g_autoptr(GError) error = NULL;

	if (path && !ibdr_file_write(path, write, data, &error))
		ibdr_usage_fail(error);
	return !error;
}

bool ibdr_run_write_files(const struct ibdr_run *run, const struct ibdr_report *report)
{
	const struct ibdr_outcome outcome = { run->evidence, report, run->trends };
	bool written = write_output(run->save, ibdr_snapshot_write, run->evidence);

	written &= write_output(run->metrics, ibdr_metrics_write, &outcome);
	written &= write_output(run->html, ibdr_html_write, &outcome);
	written &= write_output(run->dot, ibdr_dot_write, &outcome);
	return written;
}

int ibdr_run_publish(const struct ibdr_run *run, const struct ibdr_report *report)
{
	bool written = ibdr_run_write_files(run, report);

	/* A file sent to standard output takes the report's place there. */
	if (!count_standard_outputs(run))
		print_report(run, report);
	return (int)(written ? ibdr_report_verdict(report) : IBDR_VERDICT_UNKNOWN);
}

int ibdr_run_finish(const struct ibdr_run *run)
{
	g_autoptr(ibdr_report) report = ibdr_diagnose(run->evidence, run->knowledge, &run->checks);

	return ibdr_run_publish(run, report);
}

int ibdr_run_fail(const struct ibdr_run *run, const GError *error)
{
	g_autoptr(ibdr_report) report = ibdr_report_new();

	ibdr_gaps_add(report->unchecked, "everything", "%s", error->message);
	/* The last run's metrics would go on saying that all is well. */
	if (run->evidence)
		write_output(run->metrics, ibdr_metrics_write, &(struct ibdr_outcome){ run->evidence, report, NULL });
	if (run->json && !(run->evidence && ibdr_file_is_standard_output(run->metrics)))
		print_report(run, report);
	return ibdr_usage_fail(error);
}

/* The process is about to end, and freeing a cluster's evidence piece by piece takes half as long as reading it. */
static void release_evidence(struct ibdr_evidence *evidence)
{
	static struct ibdr_evidence *volatile left_to_exit G_GNUC_UNUSED;

	if (evidence && evidence->hosts->len > MOST_HOSTS_FREED)
		left_to_exit = evidence;
	else
		ibdr_evidence_free(evidence);
}

void ibdr_run_clear(struct ibdr_run *run)
{
	g_free(run->save);
	g_free(run->html);
	g_free(run->dot);
	g_free(run->metrics);
	g_clear_pointer(&run->trends, g_ptr_array_unref);
	g_strfreev(run->site_dirs);
	g_free(run->device);
	g_strfreev(run->arguments);
	g_strfreev(run->checks.skip);
	release_evidence(run->evidence);
	g_clear_pointer(&run->knowledge, ibdr_knowledge_free);
}
