#include "render/classic/ibnetdiscover.h"

#include <infiniband/mad.h>
#include <time.h>

#include "base/grouping.h"
#include "base/list.h"
#include "base/text.h"

/* Nodes that share a system image GUID. */
struct chassis {
	guint number;
	GPtrArray *nodes;
};

static guint port_count(const struct ibdr_node *node)
{
	return MAX(node->ports->len, 1) - 1;
}

static void print_rate(FILE *out, const struct ibdr_port *port, const char *separator)
{
	guint lanes = port->lanes ? port->lanes : port->idle_lanes;
	enum ibdr_speed speed = port->speed ? port->speed : port->idle_speed;

	if (lanes)
		fprintf(out, "%ux", lanes);
	else
		fputs("??", out);
	fprintf(out, "%s%s", separator, speed ? ibdr_speed_name(speed) : "???");
}

static void print_identity(FILE *out, const struct ibdr_node *node, const char *prefix, guint chassis, bool grouped)
{
	g_autofree char *kind = g_ascii_strdown(ibdr_kind_words(node)->topology, -1);

	fprintf(out, "\n%svendid=0x%x\n%sdevid=0x%x\n", prefix, node->vendor_id, prefix, node->device_id);
	if (node->system_guid)
		fprintf(out, "%ssysimgguid=" IBDR_SHORT_GUID_FORMAT, prefix, node->system_guid);
	if (chassis)
		fprintf(out, "\t\t# Chassis %u", chassis);
	fprintf(out, "%s%s%sguid=" IBDR_SHORT_GUID_FORMAT, node->system_guid ? "\n" : "", prefix, kind, node->guid);
	if (node->kind == IBDR_SWITCH && node->ports->len)
		fprintf(out, "(%" G_GINT64_MODIFIER "x)%s", ibdr_node_find_port(node, 0)->guid, grouped ? "\t# " : "");
	fputc('\n', out);
}

static void print_name_and_address(FILE *out, const struct ibdr_node *node)
{
	const struct ibdr_port *port = ibdr_node_find_port(node, 0);
	g_autofree char *label = ibdr_node_label(node);

	fprintf(out, "\"%s\"", label);
	if (node->kind == IBDR_SWITCH && port)
		fprintf(out, " %s port 0 lid %u lmc %u", node->enhanced_port_0 ? "enhanced" : "base",
			ibdr_port_lid(port), port->lmc);
	fputc('\n', out);
}

static void print_heading(FILE *out, const struct ibdr_node *node, const char *prefix)
{
	const struct ibdr_kind_words *words = ibdr_kind_words(node);

	fprintf(out, "%s%s\t%u \"%c-" IBDR_BARE_GUID_FORMAT "\"\t\t# ", prefix, words->topology, port_count(node),
		words->letter, node->guid);
	print_name_and_address(out, node);
}

static void print_link(FILE *out, const struct ibdr_port *port, const char *prefix,
		       const struct ibdr_topology_style *style)
{
	if (!port || !port->peer)
		return;

	const struct ibdr_port *peer = port->peer;
	bool on_switch = port->node->kind == IBDR_SWITCH;
	g_autofree char *label = ibdr_node_label(peer->node);

	fprintf(out, "%s[%u]", prefix, port->number);
	if (!on_switch)
		fprintf(out, "(%" G_GINT64_MODIFIER "x) ", port->guid);
	fprintf(out, "\t\"%c-" IBDR_BARE_GUID_FORMAT "\"[%u]", ibdr_kind_words(peer->node)->letter, peer->node->guid,
		peer->number);
	if (peer->node->kind != IBDR_SWITCH)
		fprintf(out, "%s(%" G_GINT64_MODIFIER "x) ", on_switch ? "" : " ", peer->guid);
	fputs("\t\t# ", out);
	if (!on_switch)
		fprintf(out, "lid %u lmc %u ", ibdr_port_lid(port), port->lmc);
	fprintf(out, "\"%s\" lid %u ", label, ibdr_port_lid(peer));
	print_rate(out, port, "");
	if (style->full && port->info)
		fprintf(out, " s=%u w=%u v=%u", mad_get_field(port->info->data, 0, IB_PORT_LINK_SPEED_ACTIVE_F),
			mad_get_field(port->info->data, 0, IB_PORT_LINK_WIDTH_ACTIVE_F),
			mad_get_field(port->info->data, 0, IB_PORT_VL_CAP_F));
	fputc('\n', out);
}

static void print_node(FILE *out, const struct ibdr_node *node, const char *prefix, guint chassis,
		       const struct ibdr_topology_style *style)
{
	print_identity(out, node, prefix, chassis, style->grouped);
	print_heading(out, node, prefix);
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		print_link(out, port, prefix, style);
}

static void print_chassis(FILE *out, const struct chassis *chassis, const struct ibdr_topology_style *style)
{
	const struct ibdr_node *first = chassis->nodes->pdata[0];

	fprintf(out,
		"\nChassis %u (guid " IBDR_SHORT_GUID_FORMAT ")\n\n# Spine Nodes\n# Line Nodes\n# Chassis Switches",
		chassis->number, first->system_guid);
	IBDR_EACH(const struct ibdr_node, node, chassis->nodes)
		if (node->kind == IBDR_SWITCH)
			print_node(out, node, "", chassis->number, style);
	fputs("\n# Chassis CAs", out);
	IBDR_EACH(const struct ibdr_node, node, chassis->nodes)
		if (node->kind != IBDR_SWITCH)
			print_node(out, node, "", chassis->number, style);
}

/* Prints the nodes that are in a chassis, and returns the others. */
static GPtrArray *print_groups(FILE *out, const GPtrArray *nodes, const struct ibdr_topology_style *style)
{
	g_autoptr(GHashTable) by_system = ibdr_grouping_new(g_int64_hash, g_int64_equal);
	GPtrArray *rest = g_ptr_array_new();
	guint count = 0;

	IBDR_EACH(struct ibdr_node, node, nodes)
		ibdr_grouping_add(by_system, &node->system_guid, node);
	IBDR_EACH(struct ibdr_node, node, nodes) {
		GPtrArray *members = g_hash_table_lookup(by_system, &node->system_guid);

		if (!node->system_guid || members->len == 1)
			g_ptr_array_add(rest, node);
		else if (members->pdata[0] == node)
			print_chassis(out, &(struct chassis){ ++count, members }, style);
	}
	fputs("\nNon-Chassis Nodes\n", out);
	return rest;
}

static guint longest_path(const struct ibdr_fabric *fabric)
{
	guint hops = 0;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		hops = MAX(hops, node->path ? node->path->len : 0);
	return hops;
}

void ibdr_topology_print(FILE *out, const struct ibdr_fabric *fabric, const struct ibdr_port *origin,
			 const struct ibdr_topology_style *style)
{
	g_autoptr(GPtrArray) nodes = ibdr_nodes_sorted(fabric, IBDR_ALL_KINDS);
	time_t seconds = (time_t)((fabric->time ? fabric->time : g_get_real_time()) / G_USEC_PER_SEC);
	char date[sizeof("Thu Jan  1 00:00:00 1970\n")];

	fprintf(out, "#\n# Topology file: generated on %s#\n", ctime_r(&seconds, date) ? date : "?\n");
	if (style->costs)
		fprintf(out, "# Reported max hops discovered: %u\n# Total MADs used: %" G_GUINT64_FORMAT "\n",
			longest_path(fabric), style->packets);
	fprintf(out, "# Initiated from node " IBDR_BARE_GUID_FORMAT " port " IBDR_BARE_GUID_FORMAT "\n",
		origin->node->guid, origin->guid);

	g_autoptr(GPtrArray) rest = style->grouped ? print_groups(out, nodes, style) : g_ptr_array_ref(nodes);

	IBDR_EACH(const struct ibdr_node, node, rest)
		print_node(out, node, "", 0, style);
}

static bool moves_a_link(const struct ibdr_node_change *change)
{
	for (guint i = 0; i < change->ports->len; i++) {
		guint8 number = g_array_index(change->ports, guint8, i);
		const struct ibdr_port *before = ibdr_node_change_port(change->before, number);
		const struct ibdr_port *after = ibdr_node_change_port(change->after, number);

		if ((before && before->peer) || (after && after->peer))
			return true;
	}
	return false;
}

void ibdr_topology_print_changes(FILE *out, const GArray *changes, const struct ibdr_topology_style *style)
{
	for (guint i = 0; i < changes->len; i++) {
		const struct ibdr_node_change *change = &g_array_index(changes, struct ibdr_node_change, i);

		if (!change->before || !change->after) {
			print_node(out, change->before ? change->before : change->after, change->before ? "< " : "> ",
				   0, style);
			continue;
		}
		if (!change->heading_differs && !moves_a_link(change))
			continue;
		print_identity(out, change->before, "", 0, false);
		print_heading(out, change->before, change->heading_differs ? "< " : "");
		if (change->heading_differs)
			print_heading(out, change->after, "> ");
		for (guint at = 0; at < change->ports->len; at++) {
			guint8 number = g_array_index(change->ports, guint8, at);

			print_link(out, ibdr_node_change_port(change->before, number), "< ", style);
			print_link(out, ibdr_node_change_port(change->after, number), "> ", style);
		}
	}
}

void ibdr_topology_print_paths(FILE *out, const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (!node->path || !port->guid || ibdr_port_endpoint(port) != port)
				continue;

			g_autofree char *label = ibdr_node_label(node);

			fputs("DR path slid 0; dlid 0; 0", out);
			for (guint hop = 0; hop < node->path->len; hop++)
				fprintf(out, ",%u", node->path->data[hop]);
			fprintf(out, " -> new %s {" IBDR_BARE_GUID_FORMAT "} portnum %u lid %u-%u \"%s\"\n",
				ibdr_kind_words(node)->route, node->guid, port->number, ibdr_port_lid(port),
				ibdr_port_last_lid(port), label);
			break;
		}
}

static void print_end(FILE *out, const struct ibdr_port *port)
{
	fprintf(out, "%2s %5u %2u " IBDR_GUID_FORMAT, ibdr_kind_words(port->node)->code, ibdr_port_lid(port),
		port->number, ibdr_port_endpoint(port)->guid);
}

static void print_port_row(FILE *out, const struct ibdr_port *port, const char *label)
{
	g_autofree char *peer_label = port->peer ? ibdr_node_label(port->peer->node) : NULL;

	print_end(out, port);
	fputc(' ', out);
	print_rate(out, port, " ");
	if (!port->peer) {
		fprintf(out, "%36s'%s'\n", "", label);
		return;
	}
	fputs(" - ", out);
	print_end(out, port->peer);
	fprintf(out, " ( '%s' - '%s' )\n", label, peer_label);
}

void ibdr_topology_print_ports(FILE *out, const GPtrArray *nodes)
{
	IBDR_EACH(const struct ibdr_node, node, nodes) {
		g_autofree char *label = ibdr_node_label(node);

		for (guint number = port_count(node); number; number--)
			if (ibdr_port_is_listed(node->ports->pdata[number]))
				print_port_row(out, node->ports->pdata[number], label);
	}
}

void ibdr_topology_print_list(FILE *out, const GPtrArray *nodes)
{
	static const enum ibdr_node_kind order[] = { IBDR_ADAPTER, IBDR_SWITCH, IBDR_ROUTER };

	for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
		IBDR_EACH(const struct ibdr_node, node, nodes) {
			g_autofree char *label = node->kind == order[i] ? ibdr_node_label(node) : NULL;

			if (label)
				fprintf(out, "%s\t : " IBDR_GUID_FORMAT " ports %u devid 0x%x vendid 0x%x \"%s\"\n",
					ibdr_kind_words(node)->list, node->guid, port_count(node), node->device_id,
					node->vendor_id, label);
		}
}

void ibdr_topology_print_headings(FILE *out, const GPtrArray *nodes)
{
	IBDR_EACH(const struct ibdr_node, node, nodes) {
		fprintf(out, "%s\t: " IBDR_GUID_FORMAT " ports %u ", ibdr_kind_words(node)->topology, node->guid,
			port_count(node));
		print_name_and_address(out, node);
	}
}
