#include "import/dumps/dbrows.h"

#include <string.h>

#include "model/pkey.h"

#define MOST_PKEYS 4096
#define USUAL_PAUSE 1                  /* seconds */
#define NOT_MEASURED (G_MAXUINT64 - 1) /* and the value above it */

static guint64 number(const struct ibdr_db *db, const char *column)
{
	return ibdr_dump_table_number(&db->table, column);
}

static struct ibdr_node *row_node(struct ibdr_db *db, const struct ibdr_line *line, const char *column)
{
	return ibdr_piece_node(&db->piece, line, IBDR_NODE_UNKNOWN, number(db, column));
}

static struct ibdr_port *row_port(struct ibdr_db *db, const struct ibdr_line *line)
{
	return ibdr_piece_port(&db->piece, line, row_node(db, line, "nodeguid"), number(db, db->port_column));
}

void ibdr_db_read_options(struct ibdr_db *db, const char *options)
{
	guint64 seconds = USUAL_PAUSE;

	db->scoped = strstr(options, "scope") != NULL;
	if (ibdr_scan_past(&options, "--pm_pause_time") && !ibdr_scan(&options, " %u", &seconds))
		ibdr_scan(&options, "=%u", &seconds);
	db->pause = (gint64)MIN(seconds, G_MAXINT32) * G_USEC_PER_SEC;
	db->knows_pause = true;
}

static void read_run(struct ibdr_db *db, G_GNUC_UNUSED const struct ibdr_line *line)
{
	ibdr_piece_set_time(&db->piece, ibdr_dump_table_cell(&db->table, "date").text, "%Y-%m-%d %H:%M:%S");
	ibdr_db_read_options(db, ibdr_dump_table_cell(&db->table, "args").text);
}

static void read_node(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_node *node = row_node(db, line, "nodeguid");
	guint64 kind = number(db, "nodetype");

	node->kind = kind <= IBDR_ROUTER ? (enum ibdr_node_kind)kind : IBDR_NODE_UNKNOWN;
	node->system_guid = number(db, "systemimageguid");
	node->device_id = (guint16)number(db, "deviceid");
	node->vendor_id = (guint32)number(db, "vendorid");
	node->revision = (guint32)number(db, "revision");
	ibdr_dump_describe(node, ibdr_dump_table_cell(&db->table, "nodedesc"));
	ibdr_piece_port(&db->piece, line, node, number(db, "numports"));
}

static guint16 widths(const struct ibdr_db *db, const char *column)
{
	return ibdr_widths_from_code(number(db, column));
}

static guint16 speeds(const struct ibdr_db *db, const char *column)
{
	return ibdr_speeds_from_code(number(db, column));
}

static void read_port(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(db, line);
	guint64 state = number(db, "portstate"), phys = number(db, "portphystate");

	port->line = (guint32)line->origin.line;
	port->state = state <= IBDR_STATE_ACTIVE ? (enum ibdr_state)state : IBDR_STATE_UNKNOWN;
	port->phys = phys <= IBDR_PHYS_TEST ? (enum ibdr_phys)phys : IBDR_PHYS_UNKNOWN;
	if (ibdr_port_endpoint(port) == port) {
		bool shows_lid = ibdr_dump_table_cell(&db->table, "lid").length;

		ibdr_dump_address(port, number(db, "portguid"), shows_lid ? number(db, "lid") : IBDR_NOT_SHOWN);
		port->lmc = number(db, "lmc") & 7;
		port->sm_lid = (guint16)number(db, "msmlid");
		port->subnet_prefix = number(db, "gidprfx");
		port->cap_mask = (guint32)number(db, "capmsk");
		port->cap_mask2 = (guint16)number(db, "capmsk2");
	}
	if (port->state ? port->state == IBDR_STATE_DOWN : port->phys != IBDR_PHYS_LINK_UP)
		return;
	port->lanes = (guint8)ibdr_mask_best(widths(db, "linkwidthactv"));
	port->lanes_supported = widths(db, "linkwidthsup");
	port->lanes_enabled = widths(db, "linkwidthen");
	port->speed = (enum ibdr_speed)ibdr_mask_best(speeds(db, "linkspeedactv"));
	port->speeds_supported = speeds(db, "linkspeedsup");
	port->speeds_enabled = speeds(db, "linkspeeden");
	port->mtu = ibdr_mtu_from_code(number(db, "nmtu"));
	port->mtu_cap = ibdr_mtu_from_code(number(db, "mtucap"));
	port->vls = ibdr_vls_from_code(number(db, "opvls"));
	port->vl_cap = ibdr_vls_from_code(number(db, "vlcap"));
}

static void read_link(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_port *port =
		ibdr_piece_port(&db->piece, line, row_node(db, line, "nodeguid1"), number(db, "portnum1"));

	ibdr_dump_connect(port,
			  ibdr_piece_port(&db->piece, line, row_node(db, line, "nodeguid2"), number(db, "portnum2")));
}

static void read_sm(struct ibdr_db *db, const struct ibdr_line *line)
{
	guint64 state = number(db, "smstate") + 1;
	guint lid = ibdr_port_endpoint(row_port(db, line))->lid;

	if (state <= IBDR_SM_MASTER)
		ibdr_piece_add_sm(&db->piece, number(db, "portguid"), lid, (enum ibdr_sm_state)state,
				  number(db, "priority"));
}

static void read_counter_cells(const struct ibdr_db *db, struct ibdr_counters **counters)
{
	guint64 value;

	for (guint i = 0; i < db->table.width; i++)
		if (db->counters[i].counter >= 0 && ibdr_dump_cell_count(db->table.cells[i], &value) &&
		    value < NOT_MEASURED)
			ibdr_dump_count(counters, (enum ibdr_counter)db->counters[i].counter, value,
					db->counters[i].wide);
}

static void read_counters(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(db, line);

	read_counter_cells(db, &port->counters);
	if (port->counters)
		port->counters->time = db->piece.time;
}

/* The growth during ibdiagnet's pause. The totals are those of its first sample. */
static void read_growth(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(db, line);
	g_autoptr(ibdr_counters) growth = NULL;

	read_counter_cells(db, &growth);
	if (!growth || !port->counters || port->earlier_counters || !db->piece.time || !db->pause)
		return;
	port->earlier_counters = ibdr_counters_new();
	*port->earlier_counters = *port->counters;
	port->earlier_counters->known &= growth->known;
	port->counters->time += db->pause;
	for (guint i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (!ibdr_counters_saturated(port->counters, i))
			port->counters->value[i] += growth->value[i];
}

static void read_firmware(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_node *node = row_node(db, line, "nodeguid");
	struct ibdr_span board = ibdr_dump_table_cell(&db->table, "fwinfopsid");
	bool extended = number(db, "fwinfoextendedmajor") != 0;
	guint major = (guint)number(db, extended ? "fwinfoextendedmajor" : "fwinfomajor");

	if (major && !node->firmware)
		node->firmware = g_strdup_printf(
			"%u.%u.%u", major, (guint)number(db, extended ? "fwinfoextendedminor" : "fwinfominor"),
			(guint)number(db, extended ? "fwinfoextendedsubminor" : "fwinfosubminor"));
	if (board.length && !node->board && !IBDR_SCANS(board.text, "UNKNOWN"))
		node->board = g_strndup(board.text, MIN(board.length, IBDR_LONGEST_PART_NAME));
}

static void read_pkey(struct ibdr_db *db, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(db, line);
	guint16 key = GUINT16_TO_BE((guint16)(number(db, "pkey") | (number(db, "membership") ? IBDR_PKEY_FULL : 0)));
	guint64 index = number(db, "blocknum") * IBDR_PKEYS_PER_BLOCK + number(db, "index") % IBDR_PKEYS_PER_BLOCK;
	static const guint8 empty[IBDR_PKEYS_PER_BLOCK * sizeof(key)];

	if (index >= MOST_PKEYS)
		return;
	if (!port->pkeys)
		port->pkeys = g_byte_array_new();
	while (port->pkeys->len <= index * sizeof(key)) {
		if (!ibdr_piece_spend(&db->piece, sizeof(empty)))
			return;
		g_byte_array_append(port->pkeys, empty, sizeof(empty));
	}
	memcpy(port->pkeys->data + index * sizeof(key), &key, sizeof(key));
}

static void read_switch(struct ibdr_db *db, const struct ibdr_line *line)
{
	if (g_hash_table_contains(db->table.columns, "portstatechange"))
		row_node(db, line, "nodeguid")->swept = !number(db, "portstatechange");
}

static void read_adaptive_routing(struct ibdr_db *db, const struct ibdr_line *line)
{
	row_node(db, line, "nodeguid")->adaptive_routing = number(db, "e") != 0;
}

static void read_cable(struct ibdr_db *db, const struct ibdr_line *line)
{
	ibdr_dump_table_read_cable(&db->table, row_port(db, line));
}

static void read_ber(struct ibdr_db *db, const struct ibdr_line *line)
{
	ibdr_dump_table_read_ber(&db->table, row_port(db, line));
}

/* Of ibdiagnet's own errors and warnings, only the rates that no other section gives are of use. */
static void read_complaint(struct ibdr_db *db, const struct ibdr_line *line)
{
	const char *summary = ibdr_dump_table_cell(&db->table, "summary").text, *at = summary;

	if (!ibdr_scan_past(&at, "BER value") || !ibdr_scan(&at, " = "))
		return;

	double rate = g_ascii_strtod(at, NULL);

	if (!(rate > 0 && rate < 1) || !number(db, "nodeguid"))
		return;
	if (strstr(summary, "Symbol BER"))
		row_port(db, line)->symbol_ber = rate;
	else if (strstr(summary, "Effective BER"))
		row_port(db, line)->effective_ber = rate;
}

#define PORT_KEY "NodeGUID PortNumber|PortNum|LocalPortNum"

const struct ibdr_db_section ibdr_db_sections[] = {
	[IBDR_DB_NODES] = { "NODES", read_node, "NodeGUID", "NodeType NumPorts" },
	/* Here LocalPortNum is the port by which the query came in. */
	[IBDR_DB_PORTS] = { "PORTS", read_port, "NodeGuid PortNum|PortNumber",
			    "PortState PortPhyState LinkWidthActv LinkSpeedActv LinkWidthSup LinkWidthEn LinkSpeedSup "
			    "LinkSpeedEn PortGuid LID LMC MSMLID GIDPrfx CapMsk NMTU MTUCap OpVLs VLCap" },
	[IBDR_DB_LINKS] = { "LINKS", read_link, "NodeGuid1 PortNum1 NodeGuid2 PortNum2" },
	[IBDR_DB_MANAGERS] = { "SM_INFO", read_sm, PORT_KEY " PortGUID SmState", "Priority" },
	[IBDR_DB_TOTALS] = { "PM_INFO", read_counters, PORT_KEY,
			     .counters = IBDR_BIT(IBDR_SYMBOL_ERRORS) | IBDR_BIT(IBDR_LINK_RECOVERIES) |
					 IBDR_BIT(IBDR_LINK_DOWNED) | IBDR_BIT(IBDR_RCV_ERRORS) |
					 IBDR_BIT(IBDR_XMIT_DISCARDS) },
	[IBDR_DB_GROWTH] = { "PM_DELTA", read_growth, PORT_KEY },
	[IBDR_DB_FIRMWARE] = { "NODES_INFO", read_firmware, "NodeGUID",
			       "FWInfo_Extended_Major|FWInfo_Major FWInfo_Extended_Minor|FWInfo_Minor "
			       "FWInfo_Extended_SubMinor|FWInfo_SubMinor",
			       "FWInfo_PSID" },
	[IBDR_DB_PKEYS] = { "PKEY", read_pkey, PORT_KEY " BlockNum Index PKey Membership" },
	[IBDR_DB_ADAPTIVE] = { "AR_INFO", read_adaptive_routing, "NodeGUID" },
	[IBDR_DB_CABLES] = { "CABLE_INFO", read_cable, PORT_KEY },
	[IBDR_DB_SWITCHES] = { "SWITCHES", read_switch, "NodeGUID" },
	[IBDR_DB_RUN] = { "RUN_INFO", read_run },
	[IBDR_DB_RATES] = { "a section of bit error rates", read_ber, PORT_KEY },
	[IBDR_DB_COMPLAINTS] = { "a section of errors", read_complaint },
};

const struct ibdr_db_section *ibdr_db_read_columns(struct ibdr_db *db, const struct ibdr_db_section *named)
{
	struct ibdr_dump_table *table = &db->table;

	ibdr_dump_table_name_columns(table);
	for (guint i = 0; i < table->width; i++)
		db->counters[i].counter = ibdr_dump_find_counter(table->cells[i], &db->counters[i].wide);
	db->port_column = g_hash_table_contains(table->columns, "portnum")      ? "portnum"
			  : g_hash_table_contains(table->columns, "portnumber") ? "portnumber"
										: "localportnum";
	if (named)
		return named;
	if (ibdr_dump_table_has_ber(table))
		return &ibdr_db_sections[IBDR_DB_RATES];
	return g_hash_table_contains(table->columns, "summary") ? &ibdr_db_sections[IBDR_DB_COMPLAINTS] : NULL;
}
