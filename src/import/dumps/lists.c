/* Dumps with a line for each port or node: ibnetdiscover -p and -l, ibhosts, ibswitches and ibrouters. */
#include <string.h>

#include "import/dumps/readers.h"

struct port_reader {
	struct ibdr_piece piece;
	guint ends;
};

static void end_ports(void *state, struct ibdr_evidence *evidence)
{
	struct port_reader *reader = state;

	ibdr_piece_finish(&reader->piece, evidence,
			  ibdr_piece_is_mirrored(&reader->piece, reader->ends) &&
				  ibdr_piece_lists_all_ports(&reader->piece));
	reader->ends = 0;
}

/* SW 1719 10 0x7cfe9003009ce5b0 */
static struct ibdr_port *read_end(struct port_reader *reader, const struct ibdr_line *line, const char **at)
{
	enum ibdr_node_kind kind = ibdr_dump_read_kind(at);
	guint64 lid, number, guid;

	if (!kind || !ibdr_scan(at, " %u %u 0x%x", &lid, &number, &guid) || !g_ascii_isspace(**at))
		return NULL;

	struct ibdr_port *port =
		ibdr_piece_port(&reader->piece, line, ibdr_piece_node(&reader->piece, line, kind, guid), number);

	ibdr_dump_address(port, guid, lid);
	return port;
}

/* CA 134 1 0x7cfe9003003b4bde 4x EDR - SW 1719 10 0x7cfe9003009ce5b0 ( 'node1 HCA-1' - 'leaf1' ) */
static bool read_port(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct port_reader *reader = state;
	const char *at = line->text;
	struct ibdr_span names;

	if (line->is_command) {
		end_ports(reader, evidence);
		return false;
	}
	if (ibdr_scan(&at, "DR path slid %u; dlid %u; ", NULL, NULL))
		return strstr(at, " -> new ") || strstr(at, " -> known ");

	struct ibdr_port *port = read_end(reader, line, &at);
	struct ibdr_port rate = { 0 };

	if (!port)
		return false;
	port->line = (guint32)line->origin.line;
	ibdr_dump_read_rate(&at, &rate);
	at += strcspn(at, " \t");

	/* The rate shown for a port without a peer means nothing, and its state is not shown. */
	struct ibdr_port *far = ibdr_scan(&at, " - ") ? read_end(reader, line, &at) : NULL;

	if (far && ((port->peer && port->peer != far) || (far->peer && far->peer != port)))
		ibdr_gaps_add(evidence->gaps, "links", "%s puts one port on two cables; the later line was used",
			      line->origin.source);
	if (far) {
		port->lanes = rate.lanes;
		port->speed = rate.speed;
		ibdr_dump_connect(port, far);
		reader->ends++;
	}
	ibdr_scan(&at, " (");
	if (!ibdr_scan_quoted(&at, '\'', '\'', &names))
		return true;

	const char *middle = strstr(names.text, "' - '"), *last = names.text + names.length;

	if (!far) {
		ibdr_dump_describe(port->node, names);
	} else if (middle && middle + strlen("' - '") <= last) {
		ibdr_dump_describe(port->node, ibdr_span_trim(names.text, middle));
		ibdr_dump_describe(far->node, ibdr_span_trim(middle + strlen("' - '"), last));
	}
	return true;
}

const struct ibdr_importer ibdr_port_list_importer = {
	.openers = (const char *const[]){ "DR - SW ", "DR - CA ", "DR10 - SW ", "DR10 - CA ", "4x SDR   ", "4x ???",
					  NULL },
	.state_size = sizeof(struct port_reader),
	.line = read_port,
	.end = end_ports,
};

/* Switch : 0x0002c90200000030 ports 4 "leaf2" base port 0 lid 4 lmc 0 */
static bool read_node(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	const char *at = line->text;
	enum ibdr_node_kind kind = ibdr_dump_read_kind(&at);
	guint64 guid, ports, device, vendor;
	struct ibdr_span description;

	if (line->is_command)
		ibdr_piece_end(state, evidence);
	if (!kind || !ibdr_scan(&at, " : 0x%x ports %u", &guid, &ports))
		return false;

	struct ibdr_node *node = ibdr_piece_node(state, line, kind, guid);

	ibdr_piece_port(state, line, node, ports);
	if (ibdr_scan(&at, " devid %x vendid %x", &device, &vendor)) {
		node->device_id = (guint16)device;
		node->vendor_id = (guint32)vendor;
	}
	if (ibdr_scan_quoted(&at, '"', '"', &description))
		ibdr_dump_describe(node, description);
	if (kind == IBDR_SWITCH)
		ibdr_dump_read_lids(at, ibdr_piece_port(state, line, node, 0));
	return true;
}

const struct ibdr_importer ibdr_node_list_importer = {
	.openers = (const char *const[]){ " ports 1 \"", " ports 2 \"", "\" base port 0 lid", "\" enhanced port 0 lid",
					  " vendid 0x", NULL },
	.state_size = sizeof(struct ibdr_piece),
	.line = read_node,
	.end = ibdr_piece_end,
};

/* What libibnetdisc says on standard error. The tool then lists only one of the two devices. */
static bool read_twin(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	const char *at = line->text;
	guint64 guid;

	if (!ibdr_scan_past(&at, "Duplicate Port: ") || !ibdr_scan(&at, "Port with guid %x already", &guid))
		return false;

	struct ibdr_node *node = ibdr_piece_node(state, line, IBDR_NODE_UNKNOWN, guid);

	node->met_twice = true;
	ibdr_dump_address(ibdr_piece_port(state, line, node, 0), guid, IBDR_NOT_SHOWN);
	return true;
}

const struct ibdr_importer ibdr_twin_importer = {
	.openers = (const char *const[]){ "Duplicate Port: ", NULL },
	.state_size = sizeof(struct ibdr_piece),
	.line = read_twin,
	.end = ibdr_piece_end,
};
