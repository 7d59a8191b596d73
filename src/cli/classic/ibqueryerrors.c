#include "render/classic/ibqueryerrors.h"

#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "base/textfile.h"
#include "cli/classic/commands.h"
#include "cli/classic/listing.h"

#define DEFAULT_THRESHOLDS "/etc/infiniband-diags/error_thresholds"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibqueryerrors [OPTION]...",
		  .about = "List the ports whose error counters are above their thresholds. The exit status is 1 if "
			   "any are.",
		  .examples = "  ibdoctor ibqueryerrors -r -s PortXmitWait\n"
			      "  ibdoctor ibqueryerrors --counters --switch --json" },
	.shared = "CPtyoevdzNV",
	.refused = (const struct ibdr_classic_refusal[]){ { "clear-errors", 'k', IBDR_CLASSIC_WOULD("reset counters") },
							  { "clear-counts", 'K', IBDR_CLASSIC_WOULD("reset counters") },
							  { 0 } },
};

typedef struct query {
	struct ibdr_classic run;
	struct ibdr_listing_start start;
	struct ibdr_errors_style style;
	gboolean common, links, traffic, traffic_only, details, switches, adapters, routers, unused;
	char **suppress, *thresholds;
	char *unused_cache; /* discovery goes on beside the reading of counters, so a cache would save little */
} query;

static void query_clear(struct query *job)
{
	ibdr_classic_clear(&job->run);
	ibdr_listing_start_clear(&job->start);
	g_array_unref(job->style.thresholded);
	g_array_unref(job->style.suppressed);
	g_strfreev(job->suppress);
	g_free(job->thresholds);
	g_free(job->unused_cache);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(query, query_clear)

/* The stock tool passes over a name that it does not know, so scripts may hold some. */
static int add_counter(const struct ibdr_classic *run, GArray *list, const char *name)
{
	int counter = ibdr_counter_find(name);

	if (counter < 0)
		ibdr_classic_warn(run, "there is no counter \"%s\"", name);
	else
		g_array_append_vals(list, &(enum ibdr_counter){ counter }, 1);
	return counter;
}

static bool read_thresholds(struct query *job, const char *path, GError **err)
{
	g_autofree char *text = ibdr_textfile_read(path, err);
	char *rest = text;
	guint number = 1;

	for (char *line; (line = strsep(&rest, "\n")); number++) {
		guint64 value = 0;

		line[strcspn(line, "#")] = '\0';

		char *name = g_strstrip(strsep(&line, "="));

		if (!*name && !line)
			continue;
		if (!line || !ibdr_classic_number(&job->run, g_strstrip(line), "", 0, G_MAXUINT64, &value, NULL))
			return ibdr_fail(err, "%s:%u: expected a line such as SymbolErrorCounter=10", path, number);

		int counter = add_counter(&job->run, job->style.thresholded, name);

		if (counter >= 0)
			job->style.thresholds[counter] = value;
	}
	return text != NULL;
}

static bool read_style(struct query *job, GError **err)
{
	struct ibdr_errors_style *style = &job->style;

	style->traffic_only = job->traffic_only;
	style->traffic = job->traffic;
	style->details = job->details;
	style->links = job->links;
	if (job->common)
		add_counter(&job->run, style->suppressed, ibdr_counter_kinds[IBDR_RCV_RELAY_ERRORS].name);
	for (char **list = job->suppress; list && *list; list++)
		for (char *rest = *list, *name; (name = strsep(&rest, ","));)
			if (*g_strstrip(name))
				add_counter(&job->run, style->suppressed, name);
	if (job->thresholds)
		return read_thresholds(job, job->thresholds, err);
	return access(DEFAULT_THRESHOLDS, R_OK) != 0 || read_thresholds(job, DEFAULT_THRESHOLDS, err);
}

static guint wants(const struct query *job)
{
	if (job->traffic_only)
		return IBDR_SCAN_COUNTERS | IBDR_SCAN_TRAFFIC;
	return IBDR_SCAN_COUNTERS | IBDR_SCAN_WIDE_ERRORS | (job->traffic ? IBDR_SCAN_ERROR_TRAFFIC : 0) |
	       (job->details ? IBDR_SCAN_ERROR_DETAILS : 0);
}

static int list_errors(struct query *job)
{
	struct ibdr_classic *run = &job->run;
	g_autoptr(GError) error = NULL;
	guint kinds = ibdr_listing_kinds(job->adapters, job->switches, job->routers);
	struct ibdr_scan_request request = { .want = wants(job), .counter_kinds = kinds };
	const struct ibdr_port *port = NULL;

	if (!read_style(job, &error) || !ibdr_listing_aim(run, &job->start, &request, &error) ||
	    (job->links && !request.radius &&
	     !ibdr_classic_fetch(run, &(struct ibdr_scan_request){ .target = request.target, .radius = 1 }, &error)) ||
	    !(port = ibdr_listing_fetch(run, &request, &error)))
		return ibdr_classic_fail(run, error);

	g_autoptr(GPtrArray) nodes =
		request.radius ? ibdr_nodes_sorted(run->fabric, kinds ? kinds : IBDR_ALL_KINDS) : g_ptr_array_new();
	const struct ibdr_errors_view view = { nodes, request.radius ? NULL : port, &job->style,
					       ibdr_text_equal(run->fabric->source, "scan") };

	if (!request.radius && (!kinds || kinds & IBDR_BIT(port->node->kind)))
		g_ptr_array_add(nodes, port->node);

	const struct ibdr_errors_summary summary = ibdr_errors_summarise(&view);

	/* "0 ports have errors" would be taken for good news. */
	if (summary.nodes && !summary.answers) {
		ibdr_fail(&error, run->from ? "no counters were saved" : "no counters could be read");
		return ibdr_classic_fail(run, error);
	}
	if (run->json)
		ibdr_classic_print_json(run, ibdr_errors_json(&view));
	else
		ibdr_errors_print(stdout, &view);
	return summary.bad_ports > 0;
}

int ibdr_classic_ibqueryerrors(char **argv)
{
	g_auto(query) job = { .style = { .thresholded = g_array_new(false, false, sizeof(enum ibdr_counter)),
					 .suppressed = g_array_new(false, false, sizeof(enum ibdr_counter)) } };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "suppress", 's', 0, G_OPTION_ARG_FILENAME_ARRAY, &job.suppress, "Leave out these counters",
		  "NAME,..." },
		{ "suppress-common", 'c', 0, G_OPTION_ARG_NONE, &job.common, "Leave out PortRcvSwitchRelayErrors" },
		IBDR_LISTING_OPTIONS(&job.start),
		{ "", 'S', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &job.start.guid },
		{ "report-port", 'r', 0, G_OPTION_ARG_NONE, &job.links, "Add each port's link" },
		{ "threshold-file", 0, 0, G_OPTION_ARG_FILENAME, &job.thresholds, "Read lines of NAME=LIMIT", "FILE" },
		{ "data", 0, 0, G_OPTION_ARG_NONE, &job.traffic, "Add the traffic of the ports that have errors" },
		{ "details", 0, 0, G_OPTION_ARG_NONE, &job.details, "Add the reasons for receive errors and discards" },
		{ "counters", 0, 0, G_OPTION_ARG_NONE, &job.traffic_only, "Show every port's traffic instead" },
		{ "switch", 0, 0, G_OPTION_ARG_NONE, &job.switches, "Only switches" },
		{ "ca", 0, 0, G_OPTION_ARG_NONE, &job.adapters, "Only channel adapters" },
		{ "router", 0, 0, G_OPTION_ARG_NONE, &job.routers, "Only routers" },
		{ "skip-sl", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &job.unused },
		{ "GNDN", 'R', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &job.unused },
		{ "load-cache", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &job.unused_cache },
		{ 0 },
	};

	return ibdr_classic_start(&job.run, &usage, entries, argv, &error) ? list_errors(&job)
									   : ibdr_classic_fail(&job.run, error);
}
