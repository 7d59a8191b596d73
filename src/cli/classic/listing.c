#include "cli/classic/listing.h"

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "check/baseline/changes.h"
#include "cli/classic/parts.h"
#include "render/classic/ibnetdiscover.h"

enum { MOST_SILENT_NAMED = 10 };

bool ibdr_listing_aim(struct ibdr_classic *run, const struct ibdr_listing_start *start,
		      struct ibdr_scan_request *request, GError **err)
{
	if (start->path)
		return ibdr_classic_address(run, start->path, IBDR_BY_PATH, &request->target, err);
	if (start->guid)
		return ibdr_classic_address(run, start->guid, IBDR_BY_GUID, &request->target, err);
	request->radius = IBDR_SCAN_WHOLE_FABRIC;
	return true;
}

void ibdr_listing_start_clear(struct ibdr_listing_start *start)
{
	g_free(start->guid);
	g_free(start->path);
}

static void warn_of_silent_nodes(const struct ibdr_classic *run)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->peer_silent && count++ < MOST_SILENT_NAMED)
				ibdr_classic_warn(run,
						  "\"%s\" port %u has a link, but the node behind it does not answer",
						  ibdr_node_name(node), port->number);
	if (count > MOST_SILENT_NAMED)
		ibdr_classic_warn(run, "%u more ports are like these; `ibdoctor fabric` looks for the cause",
				  count - MOST_SILENT_NAMED);
}

bool ibdr_listing_finish(struct ibdr_classic *run, GError **err)
{
	if (!run->scanner)
		return true;
	ibdr_scanner_finish(run->scanner, run->evidence);
	g_clear_pointer(&run->scanner, ibdr_scanner_free);
	warn_of_silent_nodes(run);
	IBDR_EACH(const struct ibdr_gap, gap, run->evidence->gaps)
		ibdr_classic_warn(run, "could not read %s: %s", gap->what, gap->why);
	return !run->fabric->cut_short || ibdr_fail(err, "the scan did not finish");
}

struct ibdr_port *ibdr_listing_fetch(struct ibdr_classic *run, const struct ibdr_scan_request *request, GError **err)
{
	struct ibdr_port *port = ibdr_classic_fetch(run, request, err);

	return port && ibdr_listing_finish(run, err) ? port : NULL;
}

bool ibdr_listing_load(char *path, struct ibdr_evidence **earlier, GError **err)
{
	if (!path)
		return true;
	*earlier = ibdr_evidence_new();
	return ibdr_classic_read(*earlier, (char *[]){ path, NULL }, err) &&
	       ((*earlier)->fabrics->len || ibdr_fail(err, "%s holds no fabric", path));
}

const struct ibdr_fabric *ibdr_listing_counterpart(const struct ibdr_classic *run, const struct ibdr_evidence *earlier)
{
	if (!earlier)
		return NULL;

	const struct ibdr_fabric *fabric = ibdr_fabric_counterpart(earlier->fabrics, run->fabric);

	if (!fabric) {
		fabric = earlier->fabrics->pdata[0];
		ibdr_classic_warn(run, "the saved fabric has no node in common with this one");
	}
	ibdr_classic_name_nodes(run, fabric);
	return fabric;
}

bool ibdr_listing_diff_keys(struct ibdr_classic *run, const char *list, guint *keys, guint *kinds, GError **err)
{
	static const struct {
		const char *word;
		guint key, kind;
	} words[] = {
		{ "port", IBDR_DIFF_PORT },
		{ "state", IBDR_DIFF_STATE },
		{ "lid", IBDR_DIFF_LID },
		{ "nodedesc", IBDR_DIFF_DESCRIPTION },
		{ "sw", 0, IBDR_BIT(IBDR_SWITCH) },
		{ "ca", 0, IBDR_BIT(IBDR_ADAPTER) },
		{ "router", 0, IBDR_BIT(IBDR_ROUTER) },
	};
	g_auto(GStrv) given = g_strsplit(list, ",", -1);

	*keys = *kinds = 0;
	for (char **word = given; *word; word++) {
		gsize i = 0;

		while (i < G_N_ELEMENTS(words) && !ibdr_text_is_one_of(*word, words[i].word))
			i++;
		if ((run->misused = i == G_N_ELEMENTS(words)))
			return ibdr_fail(err, "--diffcheck has no key \"%s\"; see `ibdoctor %s --help`", *word,
					 run->name);
		*keys |= words[i].key;
		*kinds |= words[i].kind;
	}
	return true;
}

int ibdr_listing_of_kind(const struct ibdr_classic_usage *usage, enum ibdr_node_kind kind, char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;

	if (!ibdr_classic_start(&run, usage, NULL, argv, &error))
		return ibdr_classic_fail(&run, error);

	/* JSON has the links too. */
	const struct ibdr_scan_request request = { .radius = IBDR_SCAN_WHOLE_FABRIC,
						   .without_host_ports = !run.json,
						   .without_host_names = !run.json && kind == IBDR_SWITCH };

	if (run.arguments[0]) {
		g_strfreev(run.from);
		run.from = g_strdupv(run.arguments);
	}
	if ((run.arguments[0] && !ibdr_classic_read(run.evidence, run.from, &error)) ||
	    !ibdr_listing_fetch(&run, &request, &error))
		return ibdr_classic_fail(&run, error);

	g_autoptr(GPtrArray) nodes = ibdr_nodes_sorted(run.fabric, IBDR_BIT(kind));

	if (run.json)
		return ibdr_classic_print_json(&run, json_pack("{so}", "nodes", ibdr_nodes_json(nodes, NULL, NULL)));
	ibdr_topology_print_headings(stdout, nodes);
	return 0;
}
