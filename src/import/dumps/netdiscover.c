/* ibnetdiscover's topology file, which ibdiagnet writes too. */
#include <string.h>

#include "base/list.h"
#include "import/dumps/readers.h"

#define MOST_SILENT_PATHS 4096

struct reader {
	struct ibdr_piece piece;
	struct ibdr_node *node;
	guint64 vendor, device, system_guid, port_guid; /* the lines before a node's own */
	guint64 start_node, start_port;
	guint records, ends;
	GPtrArray *silent; /* directed routes that got no answer, as "0,1,5" */
};

static void mark_silent(struct ibdr_node *node, const char *path)
{
	struct ibdr_port *port = NULL;
	guint64 hop;

	for (ibdr_scan(&path, "0"); ibdr_scan(&path, ",%u", &hop); node = port->peer ? port->peer->node : NULL)
		if (!node || !hop || hop >= IBDR_NO_ROUTE || !(port = ibdr_node_find_port(node, (guint)hop)))
			return;
	if (port && !port->peer) {
		port->peer_silent = true;
		port->phys = IBDR_PHYS_LINK_UP;
	}
}

/* A port without a cable has no line. On an adapter with several, the ports' GUIDs follow the node's. */
static void name_start_port(struct ibdr_node *node, guint64 guid)
{
	guint64 number = guid - node->guid;

	ibdr_node_port(node, number && number < node->ports->len ? (guint8)number : 1)->guid = guid;
}

static void finish(struct reader *reader, struct ibdr_evidence *evidence)
{
	struct ibdr_fabric *fabric = reader->piece.fabric;

	if (!fabric)
		return;

	struct ibdr_node *start = ibdr_fabric_find_node(fabric, reader->start_node);
	bool alone = start && start->kind == IBDR_ADAPTER && fabric->nodes->len == 1 && !reader->ends;

	if (alone)
		name_start_port(start, reader->start_port);
	if (start) {
		fabric->local_guid = reader->start_port;
		IBDR_EACH(const char, path, reader->silent)
			mark_silent(start, path);
	}
	ibdr_piece_finish(&reader->piece, evidence,
			  reader->records == fabric->nodes->len &&
				  (alone || ibdr_piece_is_mirrored(&reader->piece, reader->ends)));
	g_clear_pointer(&reader->silent, g_ptr_array_unref);
	*reader = (struct reader){ .piece = reader->piece };
	reader->piece.time = 0;
}

static enum ibdr_node_kind read_id(const char **at, guint64 *guid)
{
	if (ibdr_scan(at, " \"S-%x\"", guid))
		return IBDR_SWITCH;
	if (ibdr_scan(at, " \"H-%x\"", guid))
		return IBDR_ADAPTER;
	return ibdr_scan(at, " \"R-%x\"", guid) ? IBDR_ROUTER : IBDR_NODE_UNKNOWN;
}

/* Switch 36 "S-0002c903007b78b0" # "leaf1" enhanced port 0 lid 19 lmc 0 */
static bool read_node(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	guint64 ports, guid;
	struct ibdr_span description;

	if (!ibdr_dump_read_kind(&at) || !ibdr_scan(&at, " %u", &ports))
		return false;

	enum ibdr_node_kind kind = read_id(&at, &guid);

	if (!kind)
		return false;

	struct ibdr_node *node = reader->node = ibdr_piece_node(&reader->piece, line, kind, guid);

	reader->records++;
	node->vendor_id = (guint32)reader->vendor;
	node->device_id = (guint16)reader->device;
	node->system_guid = reader->system_guid;
	ibdr_piece_port(&reader->piece, line, node, ports)->line = 0;
	if (ibdr_scan(&at, " #") && ibdr_scan_quoted(&at, '"', '"', &description))
		ibdr_dump_describe(node, description);
	if (kind == IBDR_SWITCH) {
		struct ibdr_port *zero = ibdr_piece_port(&reader->piece, line, node, 0);

		zero->guid = reader->port_guid;
		ibdr_dump_read_lids(at, zero);
	}
	reader->vendor = reader->device = reader->system_guid = reader->port_guid = 0;
	return true;
}

/* What may follow a port's number: "[ext 5]", ibdiagnet's "(1/2/1)", and an adapter port's GUID. */
static guint64 read_port_guid(const char **at)
{
	guint64 guid = 0;

	ibdr_scan(at, "[ext %u]", NULL);
	while (ibdr_scan(at, " (")) {
		if (!ibdr_scan(at, "%x)", &guid)) {
			guid = 0;
			ibdr_scan_past(at, ")");
		}
	}
	return guid;
}

/* [1](2c9030004e939) "S-f4521403005764b0"[2] # lid 27 lmc 0 "leaf1" lid 174 4xQDR s=4 w=2 v=4 */
static bool read_link(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	guint64 number, far_number, far_node, lid, lmc, vls;
	struct ibdr_span description;

	if (!ibdr_scan(&at, "[%u]", &number))
		return false;

	guint64 guid = read_port_guid(&at);
	enum ibdr_node_kind kind = read_id(&at, &far_node);

	if (!kind || !ibdr_scan(&at, "[%u]", &far_number))
		return false;

	/* A port listed twice belongs to a node whose own line was lost. */
	const struct ibdr_port *known = reader->node ? ibdr_node_find_port(reader->node, (guint8)number) : NULL;

	if (known && known->peer && known->peer->node->guid != far_node)
		reader->node = NULL;
	if (!reader->node)
		reader->node = ibdr_piece_node(&reader->piece, line, guid ? IBDR_ADAPTER : IBDR_SWITCH, 0);

	struct ibdr_port *port = ibdr_piece_port(&reader->piece, line, reader->node, number);
	struct ibdr_port *far = ibdr_piece_port(&reader->piece, line,
						ibdr_piece_node(&reader->piece, line, kind, far_node), far_number);
	guint64 far_guid = read_port_guid(&at);

	port->line = (guint32)line->origin.line;
	if (reader->node->kind != IBDR_SWITCH)
		port->guid = guid;
	if (kind != IBDR_SWITCH)
		ibdr_dump_address(far, far_guid, IBDR_NOT_SHOWN);
	ibdr_scan(&at, " #");
	if (ibdr_scan(&at, " lid %u lmc %u", &lid, &lmc)) {
		ibdr_dump_address(port, 0, lid);
		port->lmc = lmc & 7;
	}
	if (ibdr_scan_quoted(&at, '"', '"', &description))
		ibdr_dump_describe(far->node, description);
	if (ibdr_scan(&at, " lid %u", &lid) && ibdr_dump_read_rate(&at, port) && !ibdr_port_endpoint(far)->lid)
		ibdr_dump_address(far, 0, lid);
	if (ibdr_scan_past(&at, " v=") && ibdr_scan(&at, "%u", &vls))
		port->vl_cap = ibdr_vls_from_code(vls);
	if (reader->node->guid || !far->peer)
		ibdr_dump_connect(port, far);
	reader->ends++;
	return true;
}

static bool read_setting(struct reader *reader, const char *text)
{
	if (!(IBDR_SCANS(text, "vendid=%x", &reader->vendor) || IBDR_SCANS(text, "devid=%x", &reader->device) ||
	      IBDR_SCANS(text, "sysimgguid=%x", &reader->system_guid) ||
	      IBDR_SCANS(text, "switchguid=%x(%x)", NULL, &reader->port_guid) || IBDR_SCANS(text, "caguid=%x", NULL) ||
	      IBDR_SCANS(text, "rtguid=%x", NULL)))
		return false;
	reader->node = NULL;
	return true;
}

/* src/query_smp.c:195; umad (DR path slid 0; dlid 0; 0,1,31 Attr 0x11:0) bad status 110 */
static void note_silence(struct reader *reader, const char *at)
{
	if (!ibdr_scan_past(&at, "umad (DR path slid 0; dlid 0; ") || !strstr(at, "Attr 0x11:0) bad status 110"))
		return;
	if (!reader->silent)
		reader->silent = g_ptr_array_new_with_free_func(g_free);
	if (reader->silent->len < MOST_SILENT_PATHS)
		g_ptr_array_add(reader->silent, g_strndup(at, strcspn(at, " ")));
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	const char *at = line->text;

	if (line->is_command) {
		finish(reader, evidence);
		return false;
	}
	if (*at == '[')
		return read_link(reader, line);
	if (*at == '#') {
		ibdr_piece_watch(&reader->piece, line);
		if (!ibdr_scan(&at, "# Topology file: generated on "))
			return ibdr_scan(&at, "# Initiated from node %x port %x", &reader->start_node,
					 &reader->start_port);
		finish(reader, evidence);
		ibdr_piece_set_time(&reader->piece, at, "%a %b %d %H:%M:%S %Y");
		return true;
	}
	if (read_node(reader, line) || read_setting(reader, at))
		return true;
	note_silence(reader, at);
	return false;
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	finish(reader, evidence);
	g_clear_pointer(&reader->silent, g_ptr_array_unref);
}

const struct ibdr_importer ibdr_netdiscover_importer = {
	.openers = (const char *const[]){ "Topology file: generated", IBDR_IBDIAGNET_OPENER, "vendid=0x",
					  "sysimgguid=0x", "umad (DR path", NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
