#include "render/classic/ibtracert.h"

#include <string.h>

#include "base/error.h"
#include "base/textfile.h"
#include "cli/classic/commands.h"
#include "cli/classic/frame.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibtracert [OPTION]... SOURCE DESTINATION",
		  .about = "Show the route between two ports.",
		  .examples = "  ibdoctor ibtracert 4 16\n"
			      "  ibdoctor ibtracert -m 0xc000 4 16",
		  .most_arguments = 2 },
	.shared = "CPLGtsyevdzNV",
};

typedef struct tracing {
	struct ibdr_classic run;
	gboolean force, plain;
	int mlid;
	char *pairs_file;
	json_t *traces;
} tracing;

static void tracing_clear(struct tracing *job)
{
	ibdr_classic_clear(&job->run);
	g_free(job->pairs_file);
	json_decref(job->traces);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tracing, tracing_clear)

/* A GUID is turned into its port's base LID. */
static bool read_end(struct ibdr_classic *run, const char *text, struct ibdr_scan_request *request, GError **err)
{
	if (!ibdr_classic_address(run, text, run->addressing, &request->target, err))
		return false;
	if (request->target.lid)
		return true;

	const struct ibdr_port *port = ibdr_classic_fetch(run, request, err);

	if (port)
		request->target = (struct ibdr_scan_target){ .lid = ibdr_port_lid(port) };
	return port && (request->target.lid || ibdr_fail(err, "port %s has no LID", text));
}

static bool trace_unicast(struct ibdr_classic *run, const struct ibdr_scan_request *from, guint16 lid,
			  struct ibdr_trace *trace, GError **err)
{
	g_autoptr(GError) cause = NULL;

	if (!run->from && !ibdr_classic_open(run, err))
		return false;
	if (run->scanner)
		ibdr_scanner_trace(run->scanner, &from->target, lid, &cause);
	if (!(trace->from = ibdr_classic_fetch(run, from, err)))
		return false;
	ibdr_route_trace(&trace->route, trace->from, lid);
	if (trace->route.end == IBDR_ROUTE_DELIVERED)
		return true;
	if (cause)
		return ibdr_fail(err, "%s", cause->message);
	return ibdr_fail(err, "the route to LID %u %s, at \"%s\"", lid, ibdr_route_end_name(trace->route.end),
			 ibdr_node_name(trace->route.last));
}

static bool trace_multicast(struct tracing *job, const struct ibdr_scan_request *from,
			    const struct ibdr_scan_request *to, struct ibdr_trace *trace, GError **err)
{
	const struct ibdr_scan_request tree = { .want = IBDR_SCAN_MULTICAST,
						.radius = IBDR_SCAN_WHOLE_FABRIC,
						.first_lid = job->mlid,
						.last_lid = job->mlid };
	const struct ibdr_port *end = NULL;

	if (!ibdr_classic_fetch(&job->run, &tree, err) || !(end = ibdr_classic_fetch(&job->run, to, err)) ||
	    !(trace->from = ibdr_classic_fetch(&job->run, from, err)))
		return false;
	ibdr_route_trace_multicast(&trace->route, trace->from, end, job->mlid);
	return trace->route.end == IBDR_ROUTE_DELIVERED ||
	       ibdr_fail(err, "multicast LID 0x%x %s from \"%s\" to \"%s\"", job->mlid,
			 trace->route.end == IBDR_ROUTE_UNKNOWN ? "is not known to be forwarded" : "is not forwarded",
			 ibdr_node_name(trace->from->node), ibdr_node_name(end->node));
}

static bool trace_pair(struct tracing *job, char *const *ends, GError **err)
{
	struct ibdr_scan_request from = { 0 }, to = { 0 };
	struct ibdr_trace trace = { .multicast = job->mlid };

	if (!read_end(&job->run, ends[0], &from, err) || !read_end(&job->run, ends[1], &to, err))
		return false;

	bool delivered = job->mlid ? trace_multicast(job, &from, &to, &trace, err)
				   : trace_unicast(&job->run, &from, to.target.lid, &trace, err);

	if (job->run.json && trace.from)
		json_array_append_new(job->traces, ibdr_trace_json(&trace));
	else if (delivered || (job->force && trace.from))
		ibdr_trace_print(stdout, &trace, job->plain);
	return delivered;
}

static bool trace_file(struct tracing *job, GError **err)
{
	g_autofree char *text = ibdr_textfile_read(job->pairs_file, err);
	char *rest = text;
	guint pairs = 0, number = 1;

	for (char *line; (line = strsep(&rest, "\n")); number++) {
		char *place = NULL, *ends[2];

		line[strcspn(line, "#")] = '\0';
		if (!(ends[0] = strtok_r(line, " \t\r", &place)))
			continue;
		if (!(ends[1] = strtok_r(NULL, " \t\r", &place)))
			return ibdr_fail(err, "%s:%u: expected a source and a destination", job->pairs_file, number);
		if (!trace_pair(job, ends, err))
			return false;
		pairs++;
	}
	if (text && !job->run.json)
		printf("%u lid/guid pairs processed from %s\n", pairs, job->pairs_file);
	return text != NULL;
}

static bool check_usage(struct tracing *job, GError **err)
{
	job->run.misused = true;
	if (!job->pairs_file && g_strv_length(job->run.arguments) != 2)
		return ibdr_fail(err, "give a source and a destination; see `ibdoctor ibtracert --help`");
	if (job->mlid && (job->mlid < IBDR_FIRST_MULTICAST_LID || job->mlid >= G_MAXUINT16))
		return ibdr_fail(err, "-m takes a multicast LID, from 0xc000 to 0xfffe");
	job->run.misused = false;
	return true;
}

int ibdr_classic_ibtracert(char **argv)
{
	g_auto(tracing) job = { .traces = json_array() };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "force", 'f', 0, G_OPTION_ARG_NONE, &job.force, "Show a broken route as far as it leads" },
		{ "no_info", 'n', 0, G_OPTION_ARG_NONE, &job.plain, "Show only GUIDs and ports" },
		{ "mlid", 'm', 0, G_OPTION_ARG_INT, &job.mlid, "Trace this multicast LID", "MLID" },
		{ "ports-file", 0, 0, G_OPTION_ARG_FILENAME, &job.pairs_file, "Trace each pair of addresses in a file",
		  "FILE" },
		{ 0 },
	};

	if (!ibdr_classic_start(&job.run, &usage, entries, argv, &error) || !check_usage(&job, &error))
		return ibdr_classic_fail(&job.run, error);

	bool traced = job.pairs_file ? trace_file(&job, &error) : trace_pair(&job, job.run.arguments, &error);

	if (job.run.json) {
		ibdr_classic_print_json(&job.run, json_pack("{sOso*}", "routes", job.traces, "error",
							    traced ? NULL : ibdr_json_text(error->message)));
		job.run.json = false;
	}
	return traced ? 0 : ibdr_classic_fail(&job.run, error);
}
