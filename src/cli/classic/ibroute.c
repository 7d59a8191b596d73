#include "render/classic/ibroute.h"

#include "base/error.h"
#include "cli/classic/commands.h"
#include "cli/classic/listing.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibroute [OPTION]... ADDRESS [FIRST-LID [LAST-LID]]",
		  .about = "Show a switch's forwarding table.",
		  .examples = "  ibdoctor ibroute 4\n"
			      "  ibdoctor ibroute -M -D 0,1",
		  .least_arguments = 1,
		  .most_arguments = 3 },
	.shared = "CPDLGtsyevdzNV",
};

static bool read_request(struct ibdr_classic *run, struct ibdr_scan_request *request, GError **err)
{
	guint64 bounds[2] = { 0 };

	for (guint i = 0; i < G_N_ELEMENTS(bounds) && run->arguments[i + 1]; i++)
		if (!ibdr_classic_number(run, run->arguments[i + 1], "a LID", 0, G_MAXUINT16, &bounds[i], err))
			return false;
	request->first_lid = bounds[0];
	request->last_lid = bounds[1];
	return ibdr_classic_address(run, run->arguments[0], run->addressing, &request->target, err);
}

static char *describe_address(const struct ibdr_scan_target *target, const struct ibdr_port *port)
{
	if (!target->path)
		return g_strdup_printf("Lid %u", target->lid ? target->lid : ibdr_port_lid(port));

	GString *text = g_string_new("DR path slid 65535; dlid 65535; 0");

	for (guint hop = 0; hop < target->path->len; hop++)
		g_string_append_printf(text, ",%u", target->path->data[hop]);
	return g_string_free(text, false);
}

static bool read_table(struct ibdr_classic *run, struct ibdr_table_view *view, GError **err)
{
	const struct ibdr_node *node = view->node;

	if (node->kind != IBDR_SWITCH)
		return ibdr_fail(err, "\"%s\" is not a switch", ibdr_node_name(node));

	bool known = view->multicast ? node->mft_known : node->lft != NULL;

	if (known)
		ibdr_table_view_bound(view);
	if (known && run->scanner && !view->multicast && !view->plain) {
		g_autoptr(GArray) lids = ibdr_table_view_lids(view);

		ibdr_scanner_identify(run->scanner, (const guint16 *)(void *)lids->data, lids->len);
		ibdr_classic_name_nodes(run, run->fabric);
	}
	return ibdr_listing_finish(run, err) &&
	       (known || ibdr_fail(err, "the %s table of \"%s\" %s", view->multicast ? "multicast" : "forwarding",
				   ibdr_node_name(node), run->from ? "was not saved" : "could not be read"));
}

int ibdr_classic_ibroute(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	gboolean all = false, plain = false, multicast = false;
	const GOptionEntry entries[] = {
		{ "all", 'a', 0, G_OPTION_ARG_NONE, &all, "Show empty entries too" },
		{ "no_dests", 'n', 0, G_OPTION_ARG_NONE, &plain, "Do not name the destinations" },
		{ "Multicast", 'M', 0, G_OPTION_ARG_NONE, &multicast, "Show the multicast table" },
		{ 0 },
	};
	struct ibdr_scan_request request = { 0 };

	if (!ibdr_classic_start(&run, &usage, entries, argv, &error) || !read_request(&run, &request, &error))
		return ibdr_classic_fail(&run, error);
	request.want = multicast ? IBDR_SCAN_MULTICAST : IBDR_SCAN_ROUTES;

	const struct ibdr_port *port = ibdr_classic_fetch(&run, &request, &error);

	if (!port)
		return ibdr_classic_fail(&run, error);

	g_autofree char *address = describe_address(&request.target, port);
	struct ibdr_table_view view = { run.fabric,       port->node, address, request.first_lid,
					request.last_lid, multicast,  all,     plain };

	if (!read_table(&run, &view, &error))
		return ibdr_classic_fail(&run, error);
	if (run.json)
		return ibdr_classic_print_json(&run, ibdr_table_view_json(&view));
	ibdr_table_view_print(stdout, &view);
	return 0;
}
