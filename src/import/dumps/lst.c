/* The link lists of OpenSM (subnet.lst) and ibdiagnet (.lst), and ibdiagnet's list of subnet managers (.sm). */
#include <string.h>

#include "import/dumps/readers.h"

struct reader {
	struct ibdr_piece piece;
	guint ends;
	guint speeds;               /* those met so far, as bits */
	struct ibdr_port *doubtful; /* of the last line, if its speed may be the start of a longer number */
};

/* { CA-SM Ports:01 SystemGUID:... NodeGUID:... PortGUID:... VenID:... DevID:... Rev:... {name} LID:0001 PN:01 } */
static struct ibdr_port *read_end(struct reader *reader, const struct ibdr_line *line, const char **at)
{
	guint64 ports, system_guid, node_guid, port_guid, vendor, device, lid, number;

	if (!ibdr_scan(at, " { "))
		return NULL;

	enum ibdr_node_kind kind = ibdr_dump_read_kind(at);
	bool is_sm = ibdr_scan(at, "-SM");

	if (!kind || !ibdr_scan(at, " Ports:%x SystemGUID:%x NodeGUID:%x PortGUID:%x VenID:%x DevID:%x Rev:%x {",
				&ports, &system_guid, &node_guid, &port_guid, &vendor, &device, NULL))
		return NULL;

	const char *name = *at, *name_end = strstr(name, "} LID:");

	*at = name_end ? name_end : name;
	if (!name_end || !ibdr_scan(at, "} LID:%x PN:%x }", &lid, &number))
		return NULL;

	struct ibdr_node *node = ibdr_piece_node(&reader->piece, line, kind, node_guid);

	if (node->ports->len <= ports)
		ibdr_piece_port(&reader->piece, line, node, ports);

	struct ibdr_port *port = ibdr_piece_port(&reader->piece, line, node, number);

	node->system_guid = system_guid;
	node->vendor_id = (guint32)vendor;
	if (!node->device_id) /* OpenSM shifts the far end's by 16 bits */
		node->device_id = (guint16)(device > G_MAXUINT16 ? device >> 16 : device);
	ibdr_dump_describe(node, ibdr_span_trim(name, name_end));
	ibdr_dump_address(port, port_guid, lid);
	if (is_sm)
		ibdr_piece_add_sm(&reader->piece, port_guid, lid, IBDR_SM_MASTER, 0);
	port->line = (guint32)line->origin.line;
	return port;
}

/* SPD=5 and SPD=10 are also what is left of 50 and 100. */
static void read_speed(struct reader *reader, struct ibdr_port *port, const char *text)
{
	enum ibdr_speed speed = ibdr_dump_speed(text);
	enum ibdr_speed longer = speed == IBDR_DDR ? IBDR_HDR : IBDR_NDR;

	if ((speed == IBDR_DDR || speed == IBDR_QDR) && port->speed != speed && reader->speeds & IBDR_BIT(longer))
		reader->doubtful = port;
	port->speed = speed;
	reader->speeds |= IBDR_BIT(speed);
}

static bool read_link(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	const char *at = line->text;
	guint64 lanes;

	ibdr_piece_watch(&reader->piece, line);

	reader->doubtful = NULL;

	struct ibdr_port *port = read_end(reader, line, &at), *far = port ? read_end(reader, line, &at) : NULL;

	if (!far && !port &&
	    !(strstr(line->text, " NodeGUID:") && strstr(line->text, " PortGUID:") && reader->piece.fabric))
		return false;
	if (!far) {
		ibdr_piece_damage_line(&reader->piece, line);
		return true;
	}
	if (ibdr_scan(&at, " PHY=%ux ", &lanes) && lanes <= IBDR_MOST_LANES)
		port->lanes = (guint8)lanes;
	if (ibdr_scan(&at, "LOG="))
		port->state = IBDR_SCANS(at, "DWN") ? IBDR_STATE_DOWN : ibdr_state_parse(at);
	if (ibdr_scan_past(&at, "SPD="))
		read_speed(reader, port, at);
	ibdr_linkinfo_connect(port, far);
	reader->ends++;
	return true;
}

static void end_links(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	bool whole = !reader->piece.damage;

	if (reader->doubtful)
		reader->doubtful->speed = IBDR_SPEED_UNKNOWN;
	if (reader->doubtful && reader->doubtful->peer && reader->doubtful->peer->line == reader->doubtful->line)
		reader->doubtful->peer->speed = IBDR_SPEED_UNKNOWN;
	/* OpenSM lists each link from both ends. ibdiagnet lists it once, and closes the file with a comment. */
	ibdr_piece_finish(&reader->piece, evidence,
			  whole && (reader->piece.closed || ibdr_piece_is_mirrored(&reader->piece, reader->ends)));
}

const struct ibdr_importer ibdr_lst_importer = {
	.openers = (const char *const[]){ " SystemGUID:", IBDR_IBDIAGNET_OPENER, NULL },
	.state_size = sizeof(struct reader),
	.line = read_link,
	.end = end_links,
};

struct sm_reader {
	struct ibdr_piece piece;
	enum ibdr_sm_state state;
};

static bool read_sm(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	struct sm_reader *reader = state;
	const char *at = line->text;
	guint64 number, lid, guid, priority;

	ibdr_piece_watch(&reader->piece, line);
	if (ibdr_scan(&at, "SM - ")) {
		reader->state = IBDR_SCANS(at, "master")     ? IBDR_SM_MASTER
				: IBDR_SCANS(at, "standby")  ? IBDR_SM_STANDBY
				: IBDR_SCANS(at, "discover") ? IBDR_SM_DISCOVERING
				: IBDR_SCANS(at, "not")      ? IBDR_SM_NOT_ACTIVE
							     : IBDR_SM_SILENT;
		return reader->state != IBDR_SM_SILENT;
	}
	if (!reader->state ||
	    !ibdr_scan(&at, "Port=%u lid=%x guid=%x dev=%u priority:%u", &number, &lid, &guid, NULL, &priority))
		return false;

	struct ibdr_node *node = ibdr_piece_node(&reader->piece, line, number ? IBDR_ADAPTER : IBDR_SWITCH, guid);

	ibdr_dump_address(ibdr_piece_port(&reader->piece, line, node, number), guid, lid);
	ibdr_piece_add_sm(&reader->piece, guid, lid, reader->state, priority);
	return true;
}

static void end_sms(void *state, struct ibdr_evidence *evidence)
{
	struct ibdr_piece *piece = state;

	if (piece->fabric)
		piece->fabric->sms_known = piece->closed;
	ibdr_piece_end(piece, evidence);
}

const struct ibdr_importer ibdr_sm_report_importer = {
	.openers = (const char *const[]){ "ibdiagnet fabric SM report", IBDR_IBDIAGNET_OPENER, NULL },
	.state_size = sizeof(struct sm_reader),
	.line = read_sm,
	.end = end_sms,
};
