#include "cli/node.h"

#include "cli/commands.h"
#include "collect/host/host.h"
#include "collect/logs.h"
#include "collect/probe/probe.h"
#include "collect/sift.h"
#include "import/input.h"
#include "model/hardware.h"

#define RECENT G_TIME_SPAN_HOUR

static const struct ibdr_usage usage = {
	.synopsis = "node [OPTION]...",
	.about = "Diagnose this node: its adapters, drivers and limits, the verbs ladder on each port, its recent "
		 "kernel, GPFS and OpenSM logs, its own links and the subnet manager. It is safe to run on every node "
		 "at once.",
	.examples = "  ibdoctor\n"
		    "  srun -N1 ibdoctor    # with the limits that jobs have",
};

struct log_reading {
	ibdr_input *input;
	const char *host;
};

static void read_log(const char *source, const GString *text, void *data)
{
	const struct log_reading *reading = data;

	ibdr_input_read_text(reading->input, source, reading->host, text->str, text->len);
}

static void read_logs(struct ibdr_run *run, const struct ibdr_host *host)
{
	g_autoptr(ibdr_input) input = ibdr_input_new(run->knowledge, run->evidence);
	guint first = run->evidence->events->len;

	ibdr_logs_collect(read_log, &(struct log_reading){ input, host->name }, run->evidence->gaps);
	ibdr_events_sift(run->evidence, first, host, run->evidence->time - RECENT);
	for (guint i = first; i < run->evidence->events->len; i++)
		((struct ibdr_event *)run->evidence->events->pdata[i])->unasked = true;
}

bool ibdr_node_examine(struct ibdr_run *run, struct ibdr_scanning *scanning, GError **err)
{
	struct ibdr_host *host = ibdr_host_collect_live(run->evidence, 0, err);

	if (!host)
		return false;
	if (ibdr_host_has_rdma(host))
		read_logs(run, host);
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

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) || !ibdr_node_examine(&run, &scanning, &error))
		return ibdr_run_fail(&run, error);
	return ibdr_run_finish(&run);
}
