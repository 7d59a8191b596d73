#include "render/classic/iblinkinfo.h"

#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/listing.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "iblinkinfo [OPTION]...",
		  .about = "Show the state, width and speed of every link, or of one node's.",
		  .examples = "  ibdoctor iblinkinfo -l --down\n"
			      "  ibdoctor iblinkinfo -G 0x0002c90200000020 --from last-week.json" },
	.shared = "CPtsyoevzNV",
	.failed = 1,
};

typedef struct link_listing {
	struct ibdr_classic run;
	struct ibdr_evidence *compared, *filter;
	struct ibdr_listing_start start;
	gboolean all, down, lines, timeouts, only_switches, only_adapters;
	int hops;
	char *diff, *diffcheck, *filter_file;
} link_listing;

static void link_listing_clear(struct link_listing *job)
{
	ibdr_classic_clear(&job->run);
	ibdr_evidence_free(job->compared);
	ibdr_evidence_free(job->filter);
	ibdr_listing_start_clear(&job->start);
	g_free(job->diff);
	g_free(job->diffcheck);
	g_free(job->filter_file);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(link_listing, link_listing_clear)

static int print_changes(const struct link_listing *job, guint kinds, guint keys, GHashTable *near,
			 const struct ibdr_links_style *style)
{
	g_autoptr(GArray) changes =
		ibdr_node_changes(ibdr_listing_counterpart(&job->run, job->compared), job->run.fabric, kinds, keys);

	for (guint i = changes->len; near && i-- > 0;) {
		const struct ibdr_node *node = g_array_index(changes, struct ibdr_node_change, i).after;

		if (!node || !g_hash_table_contains(near, &node->guid))
			g_array_remove_index(changes, i);
	}
	if (job->run.json)
		return ibdr_classic_print_json(&job->run, ibdr_node_changes_json(changes));
	ibdr_links_print_changes(stdout, changes, style);
	return 0;
}

static int print_links(const struct link_listing *job, guint kinds, GHashTable *near,
		       const struct ibdr_links_style *style)
{
	g_autoptr(GPtrArray) all = ibdr_nodes_sorted(job->run.fabric, kinds);
	g_autoptr(GPtrArray) nodes = g_ptr_array_new();

	IBDR_EACH(struct ibdr_node, node, all)
		if ((!near || g_hash_table_contains(near, &node->guid)) && ibdr_links_shows_any(node, style))
			g_ptr_array_add(nodes, node);
	if (job->run.json)
		return ibdr_classic_print_json(
			&job->run, json_pack("{so}", "nodes", ibdr_nodes_json(nodes, ibdr_links_shows, style)));
	ibdr_links_print(stdout, nodes, style);
	return 0;
}

/* A GUID is looked up through the subnet manager. Without one, it takes a walk of the whole fabric. */
static const struct ibdr_port *fetch_centre(struct ibdr_classic *run, const struct ibdr_scan_request *request,
					    GError **err)
{
	g_autoptr(GError) error = NULL;
	const struct ibdr_port *centre = ibdr_classic_fetch(run, request, &error);

	if (!centre && request->target.guid && run->scanner &&
	    ibdr_classic_fetch(run, &(struct ibdr_scan_request){ .radius = IBDR_SCAN_WHOLE_FABRIC }, NULL))
		centre = ibdr_fabric_find_port(run->fabric, request->target.guid);
	if (!centre)
		g_propagate_error(err, g_steal_pointer(&error));
	return centre && ibdr_listing_finish(run, err) ? centre : NULL;
}

static int list_links(struct link_listing *job)
{
	struct ibdr_classic *run = &job->run;
	g_autoptr(GError) error = NULL;
	guint hops = job->all ? MIN(job->hops, IBDR_MAD_MAX_HOPS) : 0;
	guint keys = IBDR_DIFF_PORT | IBDR_DIFF_STATE, kinds = 0;
	struct ibdr_scan_request request = { .radius = hops + 1 };
	const struct ibdr_port *centre = NULL;

	if ((job->diffcheck && !ibdr_listing_diff_keys(run, job->diffcheck, &keys, &kinds, &error)) ||
	    !ibdr_listing_load(job->diff, &job->compared, &error) ||
	    !ibdr_listing_load(job->filter_file, &job->filter, &error) ||
	    !ibdr_listing_aim(run, &job->start, &request, &error) || !(centre = fetch_centre(run, &request, &error)))
		return ibdr_classic_fail(run, error);

	const struct ibdr_links_style style = { job->lines, job->down, job->timeouts,
						ibdr_listing_counterpart(run, job->filter) };
	g_autoptr(GHashTable) near =
		request.radius == IBDR_SCAN_WHOLE_FABRIC ? NULL : ibdr_node_surroundings(centre->node, hops);

	kinds |= ibdr_listing_kinds(job->only_adapters, job->only_switches, false);
	if (!kinds)
		kinds = IBDR_ALL_KINDS;
	return job->diff ? print_changes(job, kinds, keys, near, &style) : print_links(job, kinds, near, &style);
}

int ibdr_classic_iblinkinfo(char **argv)
{
	g_auto(link_listing) job = { .hops = 1 };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		IBDR_LISTING_OPTIONS(&job.start),
		{ "switch", 'S', 0, G_OPTION_ARG_FILENAME, &job.start.guid, "The same as -G", "GUID" },
		{ "all", 'a', 0, G_OPTION_ARG_NONE, &job.all, "With -G or -D, the nodes around that one too" },
		{ "hops", 'n', 0, G_OPTION_ARG_INT, &job.hops, "How far -a reaches (1)", "HOPS" },
		{ "down", 'd', 0, G_OPTION_ARG_NONE, &job.down, "Only the ports that are down" },
		{ "line", 'l', 0, G_OPTION_ARG_NONE, &job.lines, "Name both ends on each line" },
		{ "additional", 'p', 0, G_OPTION_ARG_NONE, &job.timeouts,
		  "Add each port's HOQ lifetime and stall count" },
		{ "switches-only", 0, 0, G_OPTION_ARG_NONE, &job.only_switches, "Only switches" },
		{ "cas-only", 0, 0, G_OPTION_ARG_NONE, &job.only_adapters, "Only channel adapters" },
		IBDR_LOAD_CACHE_OPTION(&job.run),
		{ "diff", 0, 0, G_OPTION_ARG_FILENAME, &job.diff, "Print only what differs from this saved fabric",
		  "FILE" },
		{ "diffcheck", 0, 0, G_OPTION_ARG_FILENAME, &job.diffcheck,
		  "What --diff compares: port,state (the default),lid,nodedesc", "KEYS" },
		{ "filterdownports", 0, 0, G_OPTION_ARG_FILENAME, &job.filter_file,
		  "Leave out the ports that were down in this saved fabric too", "FILE" },
		{ 0 },
	};

	return ibdr_classic_start(&job.run, &usage, entries, argv, &error) ? list_links(&job)
									   : ibdr_classic_fail(&job.run, error);
}
