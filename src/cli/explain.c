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
	const GOptionEntry entries[] = { IBDR_REFERENCE_OPTIONS(&references),
					 IBDR_EXPECTATION_OPTIONS(&expectations),
					 { 0 } };

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) ||
	    !ibdr_expectations_parse(&expectations, &run.checks, &error) ||
	    !ibdr_references_load(&references, &expectations, &run, &error))
		return ibdr_run_fail(&run, error);
	if (!run.arguments[0] && isatty(STDIN_FILENO))
		ibdr_usage_warn("paste the output, then press Ctrl-D");
	ibdr_run_read(&run, run.arguments[0] ? run.arguments : (char *[]){ "-", NULL });
	ibdr_expectations_name_nodes(&expectations, run.evidence);
	return ibdr_run_finish(&run);
}
