#include "render/classic/ibnetdiscover.h"

#include "base/file.h"
#include "cli/classic/commands.h"
#include "cli/classic/listing.h"
#include "model/snapshot.h"
#include "render/classic/cache.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibnetdiscover [OPTION]... [TOPOLOGY-FILE]",
		  .about = "Discover the fabric and print its topology, or write it to a file.",
		  .examples = "  ibdoctor ibnetdiscover -p\n"
			      "  ibdoctor ibnetdiscover --cache good.json; ibdoctor ibnetdiscover --diff good.json",
		  .most_arguments = 1 },
	.shared = "CPtyoevdzNV",
};

typedef struct discovery {
	struct ibdr_classic run;
	struct ibdr_evidence *earlier;
	gboolean full, show, list, grouping, adapters, switches, routers, ports, max_hops;
	char *cache, *diff, *diffcheck;
	const struct ibdr_port *origin;
	guint64 packets;
	GArray *changes;
} discovery;

static void discovery_clear(struct discovery *job)
{
	g_clear_pointer(&job->changes, g_array_unref);
	ibdr_classic_clear(&job->run);
	ibdr_evidence_free(job->earlier);
	g_free(job->cache);
	g_free(job->diff);
	g_free(job->diffcheck);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(discovery, discovery_clear)

static bool discover(struct discovery *job, GError **err)
{
	struct ibdr_classic *run = &job->run;
	guint keys = IBDR_DIFF_PORT, kinds = IBDR_ALL_KINDS;

	if ((job->diffcheck && !ibdr_listing_diff_keys(run, job->diffcheck, &keys, &kinds, err)) ||
	    !ibdr_listing_load(job->diff, &job->earlier, err) ||
	    !(job->origin =
		      ibdr_classic_fetch(run, &(struct ibdr_scan_request){ .radius = IBDR_SCAN_WHOLE_FABRIC }, err)))
		return false;
	if (run->scanner)
		job->packets = ibdr_scanner_totals(run->scanner)->smps;
	if (job->diff)
		job->changes = ibdr_node_changes(ibdr_listing_counterpart(run, job->earlier), run->fabric, kinds, keys);
	return ibdr_listing_finish(run, err);
}

static bool write_listing(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	const struct discovery *job = data;
	const struct ibdr_fabric *fabric = job->run.fabric;
	const struct ibdr_topology_style style = { job->full, job->grouping, job->max_hops, job->packets };
	guint listed = job->list ? IBDR_ALL_KINDS : ibdr_listing_kinds(job->adapters, job->switches, job->routers);
	bool as_topology = !job->run.json && !job->ports && !listed;
	g_autoptr(GPtrArray) nodes =
		as_topology ? NULL : ibdr_nodes_sorted(fabric, listed && !job->ports ? listed : IBDR_ALL_KINDS);

	if (job->run.json)
		ibdr_classic_write_json(&job->run, out,
					job->changes ? ibdr_node_changes_json(job->changes)
						     : json_pack("{so}", "nodes", ibdr_nodes_json(nodes, NULL, NULL)));
	else if (job->ports)
		ibdr_topology_print_ports(out, nodes);
	else if (listed)
		ibdr_topology_print_list(out, nodes);
	else if (job->changes)
		ibdr_topology_print_changes(out, job->changes, &style);
	else
		ibdr_topology_print(out, fabric, job->origin, &style);
	return true;
}

/* The stock format is made of raw attributes, which saved text lacks. */
static bool write_cache(const struct discovery *job, GError **err)
{
	if (job->run.from || g_str_has_suffix(job->cache, ".json"))
		return ibdr_file_write(job->cache, ibdr_snapshot_write, job->run.evidence, err);
	return ibdr_file_write(job->cache, ibdr_cache_write, &(struct ibdr_fabric_view){ job->run.fabric, job->origin },
			       err);
}

int ibdr_classic_ibnetdiscover(char **argv)
{
	g_auto(discovery) job = { 0 };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "full", 'f', 0, G_OPTION_ARG_NONE, &job.full, "Add each port's raw speed, width and VLs" },
		{ "show", 's', 0, G_OPTION_ARG_NONE, &job.show, "First give the directed route to each node" },
		{ "list", 'l', 0, G_OPTION_ARG_NONE, &job.list, "List the nodes" },
		{ "grouping", 'g', 0, G_OPTION_ARG_NONE, &job.grouping, "Group the nodes by chassis" },
		{ "Hca_list", 'H', 0, G_OPTION_ARG_NONE, &job.adapters, "List the channel adapters" },
		{ "Switch_list", 'S', 0, G_OPTION_ARG_NONE, &job.switches, "List the switches" },
		{ "Router_list", 'R', 0, G_OPTION_ARG_NONE, &job.routers, "List the routers" },
		{ "ports", 'p', 0, G_OPTION_ARG_NONE, &job.ports, "List the ports, one to a line" },
		{ "max_hops", 'm', 0, G_OPTION_ARG_NONE, &job.max_hops,
		  "Report the longest route and the packets used" },
		{ "cache", 0, 0, G_OPTION_ARG_FILENAME, &job.cache,
		  "Also save the stock cache, or a snapshot if FILE ends in .json", "FILE" },
		IBDR_LOAD_CACHE_OPTION(&job.run),
		{ "diff", 0, 0, G_OPTION_ARG_FILENAME, &job.diff, "Print only what differs from this saved fabric",
		  "FILE" },
		{ "diffcheck", 0, 0, G_OPTION_ARG_FILENAME, &job.diffcheck,
		  "What --diff compares: sw,ca,router,port (the default),lid,nodedesc", "KEYS" },
		{ 0 },
	};

	if (!ibdr_classic_start(&job.run, &usage, entries, argv, &error) || !discover(&job, &error))
		return ibdr_classic_fail(&job.run, error);
	if (job.show && !job.run.json)
		ibdr_topology_print_paths(stdout, job.run.fabric);
	if ((job.cache && !write_cache(&job, &error)) ||
	    !ibdr_file_write(job.run.arguments[0] ? job.run.arguments[0] : "-", write_listing, &job, &error))
		return ibdr_classic_fail(&job.run, error);
	return 0;
}
