#include "cli/commands.h"
#include "cli/run.h"
#include "cli/scanning.h"
#include "collect/host/host.h"
#include "collect/probe/probe.h"

static const struct ibdr_usage usage = {
	.synopsis = "[OPTION]...",
	.about = "Diagnose this node: its adapters, drivers and limits, the verbs ladder on each port, its recent "
		 "kernel, "
		 "GPFS and OpenSM logs, its own links and the subnet manager. It is safe to run on every node at once.",
	.examples = "  ibdoctor\n"
		    "  srun -N1 ibdoctor    # with the limits that jobs have",
};

static bool examine(struct ibdr_run *run, struct ibdr_scanning *scanning, GError **err)
{
	struct ibdr_host *host = ibdr_host_collect_live(run->evidence, 0, err);

	if (!host)
		return false;
	if (!host->devices->len)
		return true;
	ibdr_probe_collect(run->evidence,
			   &(struct ibdr_probe_request){
				   .routine = true, .host = host->name, .device = run->device, .port = run->port });
	if (!ibdr_scanning_begin(scanning, run->device, run->port, err))
		return false;
	ibdr_scan_own_links(run->evidence, host, &scanning->options);
	ibdr_scanning_end(scanning);
	return true;
}

int ibdr_command_node(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_scanning) scanning = { 0 };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = { IBDR_SCANNING_OPTIONS(&scanning), { 0 } };

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) || !examine(&run, &scanning, &error))
		return ibdr_run_fail(&run, error);
	return ibdr_run_finish(&run);
}
