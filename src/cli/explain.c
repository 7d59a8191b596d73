#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/list.h"
#include "base/times.h"
#include "cli/commands.h"
#include "cli/expectations.h"
#include "cli/references.h"
#include "cli/run.h"
#include "store/history.h"

static const struct ibdr_usage usage = {
	.synopsis = "explain [OPTION]... [FILE|DIR|-]...",
	.about = "Name the cause of a failure from whatever was saved: logs, pasted mail, tool output, fabric dumps, "
		 "sosreports and snapshots, compressed or not. With no file it reads standard input.",
	.examples = "  ibdoctor explain job.log\n"
		    "  dmesg | ibdoctor explain\n"
		    "  ibdoctor explain sosreport-node7.tar.xz mmfs.log.latest\n"
		    "  ibdoctor explain --history " IBDR_HISTORY_FILE " last-night.log",
	.most_arguments = -1,
	.opens_no_port = true,
};

static void recall(struct ibdr_run *run, ibdr_history *history, gint64 time, GPtrArray *notes)
{
	g_autoptr(GError) error = NULL;

	if (ibdr_history_recall(history, time, run->evidence, notes, &error) && run->html)
		run->trends = ibdr_history_trends(history, &error);
	if (error)
		ibdr_gaps_add(run->evidence->gaps, "the history", "%s", error->message);
}

static bool open_history(const char *path, const char *at, ibdr_history **history, gint64 *time, GError **err)
{
	if (!path)
		return !at || ibdr_fail(err, "--at needs --history");
	return (!at || ibdr_time_parse(at, g_get_real_time(), time, err)) && (*history = ibdr_history_open(path, err));
}

static void ask_for_more(struct ibdr_report *report, const struct ibdr_evidence *evidence)
{
	bool has_facts = false;

	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		has_facts |= ibdr_facts_count(host->facts) || host->devices->len || host->netdevs->len;
	ibdr_gaps_add(report->unchecked, has_facts ? "Too little to diagnose" : "Nothing to diagnose",
		      "%s. Give the whole log, dmesg or the output of ibstat",
		      has_facts ? "these settings and listings show no fault, but nor do they show that RDMA works"
				: "the input holds no RDMA message or port listing");
}

int ibdr_command_explain(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_expectations) expectations = { 0 };
	g_auto(ibdr_references) references = { 0 };
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_history) history = NULL;
	g_autofree char *history_file = NULL, *at = NULL;
	gint64 time = 0;
	g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
	gboolean rules = false;
	const GOptionEntry entries[] = {
		{ "rules", 0, 0, G_OPTION_ARG_NONE, &rules, "List the rules that took part", NULL },
		{ "history", 0, 0, G_OPTION_ARG_FILENAME, &history_file,
		  "Take the fabric as it then was from watch's history", "FILE" },
		{ "at", 0, 0, G_OPTION_ARG_FILENAME, &at, "Take it from this time, not from that of the log", "TIME" },
		IBDR_REFERENCE_OPTIONS(&references),
		IBDR_EXPECTATION_OPTIONS(&expectations),
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) ||
	    !ibdr_expectations_parse(&expectations, &run.checks, &error) ||
	    !ibdr_references_load(&references, &expectations, &run, &error) ||
	    !open_history(history_file, at, &history, &time, &error))
		return ibdr_run_fail(&run, error);

	/* With --at, the fabric alone is something to explain. */
	bool from_input = !run.arguments[0] && !at;

	if (from_input && isatty(STDIN_FILENO))
		ibdr_usage_warn("paste the output, then press Ctrl-D");
	if (run.arguments[0] && strchr(run.arguments[0], ' ') && !strchr(run.arguments[0], '/') &&
	    access(run.arguments[0], F_OK) != 0)
		ibdr_usage_warn("an argument names a file; for a message, run: echo 'MESSAGE' | ibdoctor explain");
	if (rules)
		run.knowledge->used = g_hash_table_new(NULL, NULL);
	ibdr_run_read(&run, from_input ? (char *[]){ "-", NULL } : run.arguments);
	if (history)
		recall(&run, history, time, notes);
	ibdr_expectations_name_nodes(&expectations, run.evidence);

	g_autoptr(ibdr_report) report = ibdr_diagnose(run.evidence, run.knowledge, &run.checks);
	g_auto(GStrv) used = ibdr_knowledge_list_used(run.knowledge);

	IBDR_EACH(const char, note, notes)
		ibdr_report_note(report, "%s", note);
	for (char **rule = used; *rule; rule++)
		ibdr_report_note(report, "Rule %s", *rule);
	if (!report->checked && !report->findings->len && !report->unchecked->len && !report->unexplained->len)
		ask_for_more(report, run.evidence);
	return ibdr_run_publish(&run, report);
}
