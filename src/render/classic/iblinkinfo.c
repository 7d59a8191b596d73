#include "render/classic/iblinkinfo.h"

#include <infiniband/mad.h>

#include "base/list.h"
#include "base/text.h"

/* A topology file says only which ports have a link. */
static bool is_down(const struct ibdr_port *port)
{
	return port->state ? port->state == IBDR_STATE_DOWN : !port->peer && !port->peer_silent;
}

static const char *state_text(const struct ibdr_port *port)
{
	if (!port->state)
		return "???";
	return port->state == IBDR_STATE_INIT ? "Initialize" : ibdr_state_name(port->state);
}

static const char *phys_text(const struct ibdr_port *port)
{
	if (!port->phys)
		return port->peer ? ibdr_phys_name(IBDR_PHYS_LINK_UP) : "???";
	return port->phys == IBDR_PHYS_TRAINING ? "PortConfigurationTraining" : ibdr_phys_name(port->phys);
}

static const char *speed_text(enum ibdr_speed speed)
{
	static const char *const texts[] = {
		[IBDR_SPEED_UNKNOWN] = "undefined",
		[IBDR_SDR] = "2.5 Gbps",
		[IBDR_DDR] = "5.0 Gbps",
		[IBDR_QDR] = "10.0 Gbps",
		[IBDR_FDR10] = "10.0 Gbps (FDR10)",
		[IBDR_FDR] = "14.0625 Gbps",
		[IBDR_EDR] = "25.78125 Gbps",
		[IBDR_HDR] = "53.125 Gbps",
		[IBDR_NDR] = "106.25 Gbps",
		[IBDR_XDR] = "212.5 Gbps",
	};

	return texts[speed <= IBDR_XDR ? speed : IBDR_SPEED_UNKNOWN];
}

static void print_state(FILE *out, const struct ibdr_port *port, const struct ibdr_links_style *style)
{
	if (is_down(port))
		fprintf(out, "(%20s/%8s)", state_text(port), phys_text(port));
	else
		fprintf(out, "(%2uX %18s %6s/%8s)", port->lanes, speed_text(port->speed), state_text(port),
			phys_text(port));
	if (style->timeouts && port->info && !is_down(port))
		fprintf(out, " (HOQ:%u VL_Stall:%u)", mad_get_field(port->info->data, 0, IB_PORT_HOQ_LIFE_F),
			mad_get_field(port->info->data, 0, IB_PORT_VL_STALL_COUNT_F));
}

static void print_potential(FILE *out, const struct ibdr_port *port)
{
	guint lanes = ibdr_mask_best(port->lanes_supported & port->peer->lanes_supported);
	enum ibdr_speed speed = ibdr_mask_best(port->speeds_supported & port->peer->speeds_supported);

	if (lanes > port->lanes)
		fprintf(out, "Could be %uX", lanes);
	fputc(' ', out);
	if (speed == IBDR_FDR10 && port->speed < speed)
		fprintf(out, "Could be FDR10%s",
			port->speed == IBDR_QDR ? " (Found link at QDR but expected speed is FDR10)" : "");
	else if (speed > port->speed)
		fprintf(out, "Could be %s", speed_text(speed));
}

void ibdr_link_print(FILE *out, const struct ibdr_port *port, const struct ibdr_links_style *style)
{
	const struct ibdr_port *peer = port->peer;

	fputs("[  ] ==", out);
	print_state(out, port, style);
	fputs("==>  ", out);
	if (!peer) {
		fputs(is_down(port) || style->blank_peers ? "           [  ] \"\" ( )\n"
							  : "    \"Port not available\"\n",
		      out);
		return;
	}

	g_autofree char *label = ibdr_node_label(peer->node);

	if (style->lines)
		fprintf(out, IBDR_GUID_FORMAT " ", ibdr_port_endpoint(peer)->guid);
	fprintf(out, "%6u %4u[  ] \"%s\" (", ibdr_port_lid(peer), peer->number, label);
	print_potential(out, port);
	fputs(")\n", out);
}

bool ibdr_links_shows(const struct ibdr_port *port, const void *data)
{
	const struct ibdr_links_style *style = data;

	if (!port || !ibdr_port_is_listed(port))
		return false;
	if (!is_down(port))
		return !style->only_down;

	const struct ibdr_node *node = style->earlier ? ibdr_fabric_find_node(style->earlier, port->node->guid) : NULL;
	const struct ibdr_port *earlier = node ? ibdr_node_find_port(node, port->number) : NULL;

	return !earlier || !is_down(earlier);
}

static void print_heading(FILE *out, const struct ibdr_node *node, const char *prefix,
			  const struct ibdr_links_style *style)
{
	g_autofree char *label = ibdr_node_label(node);

	if (style->lines)
		return;
	fprintf(out, "%s%s: ", prefix, ibdr_kind_words(node)->heading);
	if (node->kind == IBDR_SWITCH)
		fprintf(out, IBDR_GUID_FORMAT " ", node->guid);
	fprintf(out, "%s:\n", label);
}

static void print_port(FILE *out, const struct ibdr_port *port, const char *prefix,
		       const struct ibdr_links_style *style)
{
	if (!ibdr_links_shows(port, style))
		return;

	g_autofree char *label = style->lines ? ibdr_node_label(port->node) : NULL;
	guint64 guid = ibdr_port_endpoint(port)->guid;

	fputs(prefix, out);
	if (style->lines)
		fprintf(out, IBDR_GUID_FORMAT " \"%30s\" ", guid, label);
	else if (port->node->kind == IBDR_SWITCH)
		fputs("      ", out);
	else
		fprintf(out, "      " IBDR_GUID_FORMAT " ", guid);
	fprintf(out, "%6u %4u", ibdr_port_lid(port), port->number);
	ibdr_link_print(out, port, style);
}

static void print_node(FILE *out, const struct ibdr_node *node, const char *prefix,
		       const struct ibdr_links_style *style)
{
	bool headed = false;

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!headed && (headed = ibdr_links_shows(port, style)))
			print_heading(out, node, prefix, style);
		print_port(out, port, prefix, style);
	}
}

void ibdr_links_print(FILE *out, const GPtrArray *nodes, const struct ibdr_links_style *style)
{
	IBDR_EACH(const struct ibdr_node, node, nodes)
		print_node(out, node, "", style);
}

void ibdr_links_print_changes(FILE *out, const GArray *changes, const struct ibdr_links_style *style)
{
	for (guint i = 0; i < changes->len; i++) {
		const struct ibdr_node_change *change = &g_array_index(changes, struct ibdr_node_change, i);

		if (!change->before || !change->after) {
			print_node(out, change->before ? change->before : change->after, change->before ? "< " : "> ",
				   style);
			continue;
		}
		print_heading(out, change->before, change->heading_differs ? "< " : "", style);
		if (change->heading_differs)
			print_heading(out, change->after, "> ", style);
		for (guint at = 0; at < change->ports->len; at++) {
			guint8 number = g_array_index(change->ports, guint8, at);

			print_port(out, ibdr_node_change_port(change->before, number), "< ", style);
			print_port(out, ibdr_node_change_port(change->after, number), "> ", style);
		}
	}
}

bool ibdr_links_shows_any(const struct ibdr_node *node, const struct ibdr_links_style *style)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (ibdr_links_shows(port, style))
			return true;
	return false;
}
