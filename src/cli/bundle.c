#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "bundle/archive.h"
#include "bundle/redact.h"
#include "cli/commands.h"
#include "cli/node.h"
#include "cli/references.h"
#include "model/hardware.h"

static const struct ibdr_usage usage = {
	.synopsis = "bundle [OPTION]... -o FILE [LOG]...",
	.about =
		"Pack all that a mailing list or a vendor would ask for into one archive: a snapshot of this node and "
		"of the files that you name, the relevant log lines, and the report. `ibdoctor explain FILE` opens it.",
	.examples = "  ibdoctor bundle --redact -o case.tar.gz job.log\n"
		    "  ibdoctor bundle --redact --fabric --names case.names -o case.tar.gz\n"
		    "  ibdoctor bundle --redact --no-node -o case.zip sosreport-node7.tar.xz",
	.most_arguments = -1,
};

typedef struct request {
	char *output, *names;
	gboolean redact, fabric, no_node;
	struct ibdr_references references;
	struct ibdr_expectations expectations;
	ibdr_aliases *aliases;
	const char *left_out; /* a note on why this node is not in the bundle */
} bundle_request;

static void request_clear(struct request *request)
{
	g_free(request->output);
	g_free(request->names);
	ibdr_references_clear(&request->references);
	ibdr_expectations_clear(&request->expectations);
	g_clear_pointer(&request->aliases, ibdr_aliases_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(bundle_request, request_clear)

static bool check_request(const struct request *request, struct ibdr_run *run, GError **err)
{
	if (!request->output)
		return ibdr_fail(err, "name the archive with -o FILE");
	if (ibdr_file_is_standard_output(request->output) || ibdr_file_is_standard_output(request->names))
		return ibdr_fail(err, "standard output is for the report; name a file");
	if (request->names && !request->redact)
		return ibdr_fail(err, "--names needs --redact");
	if (ibdr_file_replaces(request->names, request->output))
		return ibdr_fail(err, "--names and -o name the same file");
	if (request->no_node && !request->fabric && !run->arguments[0])
		return ibdr_fail(err, "with --no-node, name some files or give --fabric");
	for (char **input = run->arguments; *input; input++)
		if (ibdr_file_replaces(request->output, *input) || ibdr_file_replaces(request->names, *input))
			return ibdr_fail(err, "%s is an input, and would be overwritten", *input);
	return true;
}

static bool scan_fabric(struct ibdr_run *run, struct ibdr_scanning *scanning, GError **err)
{
	const struct ibdr_scan_request scan = { .want = ibdr_scanning_wants(&run->checks) | IBDR_SCAN_TRAFFIC,
						.radius = IBDR_SCAN_WHOLE_FABRIC,
						.pause = IBDR_DEFAULT_PAUSE_S };
	guint own_links = run->evidence->fabrics->len;
	g_autoptr(GError) error = NULL;

	if (!ibdr_scanning_begin(scanning, run->device, run->port, err))
		return false;
	/* A node that cannot scan is just the kind that needs a bundle. */
	if (ibdr_scan_fabrics(run->evidence, &scanning->options, &scan, &error))
		g_ptr_array_remove_range(run->evidence->fabrics, 0, own_links);
	else
		ibdr_gaps_add(run->evidence->gaps, "the fabric", "%s", error->message);
	ibdr_scanning_end(scanning);
	return true;
}

static bool gather(struct request *request, struct ibdr_run *run, struct ibdr_scanning *scanning, GError **err)
{
	if (!request->no_node && !ibdr_node_examine(run, scanning, err))
		return false;
	if (!request->no_node && run->arguments[0] && !ibdr_host_has_rdma(run->evidence->hosts->pdata[0])) {
		ibdr_run_begin_evidence(run);
		request->left_out = "this machine has no RDMA adapter, so it is not in the bundle";
	}
	if (!ibdr_references_load(&request->references, &request->expectations, run, err) ||
	    (request->fabric && !scan_fabric(run, scanning, err)))
		return false;
	ibdr_run_read(run, run->arguments);
	ibdr_expectations_name_nodes(&request->expectations, run->evidence);
	return true;
}

/* Puts redacted evidence in the run's, and gives its report. */
static struct ibdr_report *redact(struct request *request, struct ibdr_run *run, GError **err)
{
	g_autoptr(ibdr_report) original = ibdr_diagnose(run->evidence, run->knowledge, &run->checks);
	struct ibdr_evidence *redacted = ibdr_redact(run->evidence, run->knowledge, request->aliases, err);

	if (!redacted)
		return NULL;
	ibdr_evidence_free(run->evidence);
	run->evidence = redacted;

	/* A site's own rules may name its hosts, and whoever opens the bundle will not have them. */
	g_autoptr(ibdr_knowledge) built_in = ibdr_knowledge_load(NULL, err);

	if (!built_in)
		return NULL;

	struct ibdr_report *report = ibdr_diagnose(run->evidence, built_in, &run->checks);

	ibdr_redact_check_causes(original, report, built_in);
	return report;
}

static bool write_files(const struct request *request, const struct ibdr_run *run, const struct ibdr_report *report,
			GError **err)
{
	const struct ibdr_bundle bundle = { run->evidence, report, request->redact, request->output };

	return (!request->names ||
		ibdr_file_write_private(request->names, ibdr_aliases_write, request->aliases, err)) &&
	       ibdr_file_write_private(request->output, ibdr_bundle_write, &bundle, err);
}

int ibdr_command_bundle(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_scanning) scanning = { 0 };
	g_auto(bundle_request) request = { .aliases = ibdr_aliases_new() };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output,
		  "Write the archive: .tar.gz, .tar.xz or .zip", "FILE" },
		{ "redact", 0, 0, G_OPTION_ARG_NONE, &request.redact,
		  "Replace names, addresses, GUIDs and serial numbers", NULL },
		{ "names", 0, 0, G_OPTION_ARG_FILENAME, &request.names,
		  "Write what was replaced by what, for you to keep", "FILE" },
		{ "fabric", 0, 0, G_OPTION_ARG_NONE, &request.fabric, "Scan and include the whole fabric", NULL },
		{ "no-node", 0, 0, G_OPTION_ARG_NONE, &request.no_node, "Leave this node out", NULL },
		IBDR_HOSTS_OPTION(&request.references),
		IBDR_NAME_MAP_OPTION(&request.expectations),
		IBDR_SCANNING_OPTIONS(&scanning),
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) || !check_request(&request, &run, &error) ||
	    !gather(&request, &run, &scanning, &error))
		return ibdr_run_fail(&run, error);

	g_autoptr(ibdr_report) report = request.redact ? redact(&request, &run, &error)
						       : ibdr_diagnose(run.evidence, run.knowledge, &run.checks);

	if (!report || !write_files(&request, &run, report, &error))
		return ibdr_run_fail(&run, error);

	int status = ibdr_run_publish(&run, report);
	g_autofree char *done =
		g_strdup_printf("wrote %s, %s", request.output,
				request.redact ? "redacted; look through it before you send it"
					       : "with real names and addresses; --redact replaces them");

	fflush(stdout);
	if (request.left_out)
		ibdr_usage_warn(request.left_out);
	ibdr_usage_warn(done);
	return status;
}
