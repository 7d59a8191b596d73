#include <unistd.h>

#include "base/error.h"
#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/ibdiagnet_options.h"
#include "diagnose/diagnose.h"
#include "render/classic/ibnetdiscover.h"

static const struct ibdr_port *scan(struct ibdr_classic *run, const struct ibdr_diagnet_options *options, GError **err)
{
	struct ibdr_scan_request request = { .want = ibdr_scanning_wants(&options->checks) | IBDR_SCAN_TRAFFIC,
					     .radius = IBDR_SCAN_WHOLE_FABRIC,
					     .pause = options->pause };

	if (ibdr_diagnet_ran(&options->view, IBDR_STAGE_ROUTING))
		request.want |= IBDR_SCAN_MULTICAST;

	const struct ibdr_port *origin = ibdr_classic_fetch(run, &request, err);

	if (origin && run->scanner)
		ibdr_scanner_finish(run->scanner, run->evidence);
	IBDR_EACH(const struct ibdr_fabric, planned, options->plan ? options->plan->fabrics : NULL)
		ibdr_classic_name_nodes(run, planned);
	return origin;
}

static bool write_topology(FILE *out, const void *data, GError **err)
{
	const struct ibdr_fabric_view *seen = data;

	/* Part of it would pass for the whole. */
	if (seen->fabric->cut_short)
		return ibdr_fail(err, "the scan did not finish, so the topology was not written");
	ibdr_topology_print(out, seen->fabric, seen->origin, &(struct ibdr_topology_style){ 0 });
	return true;
}

/* An earlier run's file would be read as part of this one. */
static bool write_files(int folder, const struct ibdr_diagnet *view, GError **err)
{
	for (const struct ibdr_diagnet_file *file = ibdr_diagnet_files; file->name; file++) {
		if (!ibdr_diagnet_ran(view, file->stage))
			unlinkat(folder, file->name, 0);
		else if (!ibdr_folder_write(folder, file->name, file->write, view, err))
			return false;
	}
	return true;
}

static bool is_whole(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->peer_silent)
				return false;
	return !fabric->partial;
}

static int diagnose(struct ibdr_classic *run, const struct ibdr_diagnet_options *options, int folder, GError **err)
{
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(NULL, err);
	const struct ibdr_port *origin = knowledge ? scan(run, options, err) : NULL;

	if (!origin)
		return IBDR_DIAGNET_FAILED;

	g_autoptr(ibdr_report) report = ibdr_diagnose(run->evidence, knowledge, &options->checks);
	struct ibdr_diagnet view = options->view;

	view.fabric = run->fabric;
	view.report = report;
	view.folder = options->folder;

	/* A full disk does not cost the report. */
	bool written =
		write_files(folder, &view, err) &&
		(!options->topology_file || ibdr_file_write(options->topology_file, write_topology,
							    &(struct ibdr_fabric_view){ run->fabric, origin }, err));

	if (!run->json)
		ibdr_diagnet_print(stdout, &view, options->most_shown);
	else if (written)
		ibdr_classic_print_json(run, ibdr_diagnet_json(&view));
	return is_whole(run->fabric) ? 0 : IBDR_DIAGNET_INCOMPLETE;
}

int ibdr_classic_ibdiagnet(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_auto(ibdr_diagnet_options) options = { 0 };
	g_autoptr(GError) error = NULL;
	int folder = ibdr_diagnet_start(&run, &options, argv, &error) ? ibdr_folder_open(options.folder, &error) : -1;
	int status = 0;

	if (folder >= 0) {
		status = diagnose(&run, &options, folder, &error);
		close(folder);
	}
	if (!error)
		return status;
	status = ibdr_classic_fail(&run, error);
	return run.host_at_fault ? IBDR_DIAGNET_NO_PORT : status;
}
