#include "cli/commands.h"
#include "cli/references.h"
#include "diagnose/differences.h"

static const struct ibdr_usage usage = {
	.synopsis = "diff [OPTION]... GOOD BAD",
	.about = "Show what differs, and matters, between two hosts or two states of a fabric. Each side is anything\n"
		 "that explain reads: a snapshot, a dump, a sosreport or a folder.",
	.examples = "  ibdoctor diff node1.json node7.json\n"
		    "  ibdoctor diff monday.ibnetdiscover today.json",
	.least_arguments = 2,
	.most_arguments = 2,
	.opens_no_port = true,
};

static int compare(struct ibdr_run *run, const struct ibdr_expectations *expectations)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_evidence) good = ibdr_reference_read(run, run->arguments[0], &error);
	g_autoptr(ibdr_evidence) bad = good ? ibdr_reference_read(run, run->arguments[1], &error) : NULL;

	if (!bad)
		return ibdr_run_fail(run, error);
	ibdr_evidence_merge(run->evidence, bad);
	ibdr_expectations_name_nodes(expectations, good);
	ibdr_expectations_name_nodes(expectations, run->evidence);

	g_autoptr(ibdr_report) report = ibdr_diagnose_differences(good, run->evidence, run->knowledge, &run->checks);

	return ibdr_run_publish(run, report);
}

int ibdr_command_diff(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_expectations) expectations = { 0 };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = { IBDR_FABRIC_VIEW_OPTIONS(&expectations), { 0 } };

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) ||
	    !ibdr_expectations_parse(&expectations, &run.checks, &error))
		return ibdr_run_fail(&run, error);
	return compare(&run, &expectations);
}
