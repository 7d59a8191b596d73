#include <unistd.h>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/expectations.h"
#include "cli/references.h"
#include "cli/run.h"

static const struct ibdr_usage usage = {
	.synopsis = "explain [OPTION]... [FILE|DIR|-]...",
	.about = "Name the cause of a failure from whatever was saved: logs, pasted mail, tool output, fabric dumps,\n"
		 "sosreports and snapshots, compressed or not. With no file it reads standard input.",
	.examples = "  ibdoctor explain job.log\n"
		    "  dmesg | ibdoctor explain\n"
		    "  ibdoctor explain sosreport-node7.tar.xz mmfs.log.latest",
	.most_arguments = -1,
};

int ibdr_command_explain(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_expectations) expectations = { 0 };
	g_auto(ibdr_references) references = { 0 };
	g_autoptr(GError) error = NULL;
	gboolean rules = false;
	const GOptionEntry entries[] = { { "rules", 0, 0, G_OPTION_ARG_NONE, &rules, "List the rules that took part",
					   NULL },
					 IBDR_REFERENCE_OPTIONS(&references),
					 IBDR_EXPECTATION_OPTIONS(&expectations),
					 { 0 } };

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) ||
	    !ibdr_expectations_parse(&expectations, &run.checks, &error) ||
	    !ibdr_references_load(&references, &expectations, &run, &error))
		return ibdr_run_fail(&run, error);
	if (!run.arguments[0] && isatty(STDIN_FILENO))
		ibdr_usage_warn("paste the output, then press Ctrl-D");
	if (rules)
		run.knowledge->used = g_hash_table_new(NULL, NULL);
	ibdr_run_read(&run, run.arguments[0] ? run.arguments : (char *[]){ "-", NULL });
	ibdr_expectations_name_nodes(&expectations, run.evidence);

	g_autoptr(ibdr_report) report = ibdr_diagnose(run.evidence, run.knowledge, &run.checks);
	g_auto(GStrv) used = ibdr_knowledge_list_used(run.knowledge);

	for (char **rule = used; *rule; rule++)
		ibdr_report_note(report, "Rule %s", *rule);
	if (ibdr_report_verdict(report) == IBDR_VERDICT_UNKNOWN && !report->unchecked->len && !report->unexplained->len)
		ibdr_gaps_add(
			report->unchecked, "the input",
			"it holds no RDMA message or port listing. Give the whole log, dmesg or the output of ibstat");
	return ibdr_run_publish(&run, report);
}
