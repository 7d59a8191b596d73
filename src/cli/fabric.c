#include "base/list.h"
#include "cli/commands.h"
#include "cli/expectations.h"
#include "cli/references.h"
#include "cli/run.h"
#include "cli/scanning.h"

static const struct ibdr_usage usage = {
	.synopsis = "fabric [OPTION]... [LOG]...",
	.about = "Scan and check every InfiniBand fabric that this host is on. It only reads. With logs, trace their "
		 "failures to a part.",
	.examples = "  ibdoctor fabric\n"
		    "  ibdoctor fabric --pause 60 --expect-width 4x --expect-speed HDR\n"
		    "  ibdoctor fabric -C mlx5_2 --skip routes,credit-loops --save today.json\n"
		    "  ibdoctor fabric --baseline today.json --hosts /etc/hosts mmfs-of-all-nodes.log",
	.most_arguments = -1,
};

static guint wants(const struct ibdr_run *run)
{
	guint want = ibdr_scanning_wants(&run->checks);

	if (run->arguments[0])
		want |= IBDR_SCAN_ROUTES;
	/* No check needs traffic counters, but dashboards do, and later readers of a snapshot may. */
	if (run->save || run->metrics)
		want |= IBDR_SCAN_TRAFFIC;
	return want;
}

static bool scan(const struct ibdr_run *run, struct ibdr_scanning *scanning, double pause, GError **err)
{
	const struct ibdr_scan_request request = { .want = wants(run),
						   .radius = IBDR_SCAN_WHOLE_FABRIC,
						   .pause = pause };

	return ibdr_scanning_check_pause("--pause", pause, err) &&
	       ibdr_scanning_fabrics(scanning, run->device, run->port, &request, run->evidence, err);
}

static void read_logs(struct ibdr_run *run, GPtrArray *notes)
{
	guint scanned = run->evidence->fabrics->len;

	ibdr_run_read(run, run->arguments);
	for (guint i = scanned; i < run->evidence->fabrics->len; i++) {
		const struct ibdr_fabric *saved = run->evidence->fabrics->pdata[i];

		if (!saved->partial) {
			g_ptr_array_add(notes,
					g_strdup("A saved fabric among the files was checked as one more fabric. To "
						 "compare the scan with it, give it with --baseline"));
			return;
		}
	}
}

static int publish(const struct ibdr_run *run, const struct ibdr_scanning *scanning)
{
	g_autoptr(ibdr_report) report = ibdr_diagnose(run->evidence, run->knowledge, &run->checks);

	IBDR_EACH(const char, note, scanning->options.notes)
		ibdr_report_note(report, "%s", note);
	/* Half a scan can show a fault, but not that there is none. */
	report->checked &= !scanning->interrupted;
	return ibdr_run_publish(run, report);
}

int ibdr_command_fabric(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_scanning) scanning = { 0 };
	g_auto(ibdr_expectations) expectations = { 0 };
	g_auto(ibdr_references) references = { 0 };
	g_autoptr(GError) error = NULL;
	double pause = IBDR_DEFAULT_PAUSE_S;
	const GOptionEntry entries[] = {
		{ "pause", 0, 0, G_OPTION_ARG_DOUBLE, &pause,
		  "Time between two readings of the counters (1; 0 takes one)", "SECONDS" },
		IBDR_REFERENCE_OPTIONS(&references),
		IBDR_EXPECTATION_OPTIONS(&expectations),
		IBDR_SCANNING_OPTIONS(&scanning),
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) ||
	    !ibdr_expectations_parse(&expectations, &run.checks, &error) ||
	    !ibdr_references_load(&references, &expectations, &run, &error) || !scan(&run, &scanning, pause, &error))
		return ibdr_run_fail(&run, error);
	read_logs(&run, scanning.options.notes);
	ibdr_expectations_name_nodes(&expectations, run.evidence);
	return publish(&run, &scanning);
}
