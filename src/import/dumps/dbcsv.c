/* ibdiagnet2.db_csv: sections of comma-separated values between START_NAME and END_NAME. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/dumps/table.h"
#include "model/pkey.h"

/* A spreadsheet that saves the file again may choose another separator, quote every cell and pad the rows. */
#define SEPARATORS ",;\t"
#define AROUND_CELLS SEPARATORS "\" "
#define MOST_PKEYS 4096
#define USUAL_PAUSE 1                  /* seconds */
#define NOT_MEASURED (G_MAXUINT64 - 1) /* and the value above it */

struct reader;
typedef void row_reader(struct reader *reader, const struct ibdr_line *line);

struct reader {
	struct ibdr_piece piece;
	struct ibdr_dump_table table;
	char section[IBDR_PLAIN_NAME_SIZE]; /* empty between sections */
	char separator;
	row_reader *read_row;
	struct {
		int counter;
		bool wide;
	} counters[IBDR_MOST_COLUMNS];
	gint64 pause;   /* between ibdiagnet's two samples */
	guint bad_rows; /* of this section */
	bool knows_pause, nodes_ended, links_ended;
	bool incomplete; /* by --scope, or by damage */
};

static guint64 number(const struct reader *reader, const char *column)
{
	return ibdr_dump_table_number(&reader->table, column);
}

static struct ibdr_node *row_node(struct reader *reader, const struct ibdr_line *line, const char *column)
{
	return ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, number(reader, column));
}

static const char *port_column(const struct reader *reader)
{
	if (g_hash_table_contains(reader->table.columns, "portnum"))
		return "portnum";
	/* In PORTS, LocalPortNum is the port by which the query came in. */
	return g_hash_table_contains(reader->table.columns, "portnumber") || ibdr_text_equal(reader->section, "ports")
		       ? "portnumber"
		       : "localportnum";
}

static struct ibdr_port *row_port(struct reader *reader, const struct ibdr_line *line)
{
	return ibdr_piece_port(&reader->piece, line, row_node(reader, line, "nodeguid"),
			       number(reader, port_column(reader)));
}

static void read_options(struct reader *reader, const char *options)
{
	guint64 seconds = USUAL_PAUSE;

	reader->incomplete = strstr(options, "scope") != NULL;
	if (ibdr_scan_past(&options, "--pm_pause_time") && !ibdr_scan(&options, " %u", &seconds))
		ibdr_scan(&options, "=%u", &seconds);
	reader->pause = (gint64)MIN(seconds, G_MAXINT32) * G_USEC_PER_SEC;
	reader->knows_pause = true;
}

static void read_run(struct reader *reader, G_GNUC_UNUSED const struct ibdr_line *line)
{
	ibdr_piece_set_time(&reader->piece, ibdr_dump_table_cell(&reader->table, "date").text, "%Y-%m-%d %H:%M:%S");
	read_options(reader, ibdr_dump_table_cell(&reader->table, "args").text);
}

/* Older versions have no RUN_INFO, and say the same only in the comments that open the file. */
static void read_opening(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_line comment = *line;

	comment.text += strspn(comment.text, AROUND_CELLS);
	ibdr_piece_watch(&reader->piece, &comment);
	if (IBDR_SCANS(comment.text, "# Running command"))
		read_options(reader, comment.text);
}

static void read_node(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_node *node = row_node(reader, line, "nodeguid");
	guint64 kind = number(reader, "nodetype");

	node->kind = kind <= IBDR_ROUTER ? (enum ibdr_node_kind)kind : IBDR_NODE_UNKNOWN;
	node->system_guid = number(reader, "systemimageguid");
	node->device_id = (guint16)number(reader, "deviceid");
	node->vendor_id = (guint32)number(reader, "vendorid");
	node->revision = (guint32)number(reader, "revision");
	ibdr_dump_describe(node, ibdr_dump_table_cell(&reader->table, "nodedesc"));
	ibdr_piece_port(&reader->piece, line, node, number(reader, "numports"));
}

static guint16 widths(const struct reader *reader, const char *column)
{
	return ibdr_widths_from_code(number(reader, column));
}

static guint16 speeds(const struct reader *reader, const char *column)
{
	return ibdr_speeds_from_code(number(reader, column));
}

static void read_port(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(reader, line);
	guint64 state = number(reader, "portstate"), phys = number(reader, "portphystate");

	port->line = (guint32)line->origin.line;
	port->state = state <= IBDR_STATE_ACTIVE ? (enum ibdr_state)state : IBDR_STATE_UNKNOWN;
	port->phys = phys <= IBDR_PHYS_TEST ? (enum ibdr_phys)phys : IBDR_PHYS_UNKNOWN;
	if (ibdr_port_endpoint(port) == port) {
		ibdr_dump_address(port, number(reader, "portguid"), number(reader, "lid"));
		port->lmc = number(reader, "lmc") & 7;
		port->sm_lid = (guint16)number(reader, "msmlid");
		port->subnet_prefix = number(reader, "gidprfx");
		port->cap_mask = (guint32)number(reader, "capmsk");
		port->cap_mask2 = (guint16)number(reader, "capmsk2");
	}
	if (port->state <= IBDR_STATE_DOWN)
		return;
	port->lanes = (guint8)ibdr_mask_best(widths(reader, "linkwidthactv"));
	port->lanes_supported = widths(reader, "linkwidthsup");
	port->lanes_enabled = widths(reader, "linkwidthen");
	port->speed = (enum ibdr_speed)ibdr_mask_best(speeds(reader, "linkspeedactv"));
	port->speeds_supported = speeds(reader, "linkspeedsup");
	port->speeds_enabled = speeds(reader, "linkspeeden");
	port->mtu = ibdr_mtu_from_code(number(reader, "nmtu"));
	port->mtu_cap = ibdr_mtu_from_code(number(reader, "mtucap"));
	port->vls = ibdr_vls_from_code(number(reader, "opvls"));
	port->vl_cap = ibdr_vls_from_code(number(reader, "vlcap"));
}

static void read_link(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port =
		ibdr_piece_port(&reader->piece, line, row_node(reader, line, "nodeguid1"), number(reader, "portnum1"));

	ibdr_dump_connect(port, ibdr_piece_port(&reader->piece, line, row_node(reader, line, "nodeguid2"),
						number(reader, "portnum2")));
}

static void read_sm(struct reader *reader, const struct ibdr_line *line)
{
	guint64 state = number(reader, "smstate") + 1;
	guint lid = ibdr_port_endpoint(row_port(reader, line))->lid;

	if (state <= IBDR_SM_MASTER)
		ibdr_piece_add_sm(&reader->piece, number(reader, "portguid"), lid, (enum ibdr_sm_state)state,
				  number(reader, "priority"));
}

static void read_counter_cells(const struct reader *reader, struct ibdr_counters **counters)
{
	guint64 value;

	for (guint i = 0; i < reader->table.width; i++)
		if (reader->counters[i].counter >= 0 && ibdr_dump_cell_count(reader->table.cells[i], &value) &&
		    value < NOT_MEASURED)
			ibdr_dump_count(counters, (enum ibdr_counter)reader->counters[i].counter, value,
					reader->counters[i].wide);
}

static void read_counters(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(reader, line);

	read_counter_cells(reader, &port->counters);
	if (port->counters)
		port->counters->time = reader->piece.time;
}

/* The growth during ibdiagnet's pause. The totals are those of its first sample. */
static void read_growth(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(reader, line);
	g_autoptr(ibdr_counters) growth = NULL;

	read_counter_cells(reader, &growth);
	if (!growth || !port->counters || port->earlier_counters || !reader->piece.time || !reader->pause)
		return;
	port->earlier_counters = ibdr_counters_new();
	*port->earlier_counters = *port->counters;
	port->earlier_counters->known &= growth->known;
	port->counters->time += reader->pause;
	for (guint i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (!ibdr_counters_saturated(port->counters, i))
			port->counters->value[i] += growth->value[i];
}

static void read_firmware(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_node *node = row_node(reader, line, "nodeguid");
	struct ibdr_span board = ibdr_dump_table_cell(&reader->table, "fwinfopsid");
	bool extended = number(reader, "fwinfoextendedmajor") != 0;
	guint major = (guint)number(reader, extended ? "fwinfoextendedmajor" : "fwinfomajor");

	if (major && !node->firmware)
		node->firmware = g_strdup_printf(
			"%u.%u.%u", major, (guint)number(reader, extended ? "fwinfoextendedminor" : "fwinfominor"),
			(guint)number(reader, extended ? "fwinfoextendedsubminor" : "fwinfosubminor"));
	if (board.length && !node->board && !IBDR_SCANS(board.text, "UNKNOWN"))
		node->board = g_strndup(board.text, MIN(board.length, IBDR_LONGEST_PART_NAME));
}

static void read_pkey(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port = row_port(reader, line);
	guint16 key =
		GUINT16_TO_BE((guint16)(number(reader, "pkey") | (number(reader, "membership") ? IBDR_PKEY_FULL : 0)));
	guint64 index =
		number(reader, "blocknum") * IBDR_PKEYS_PER_BLOCK + number(reader, "index") % IBDR_PKEYS_PER_BLOCK;
	static const guint8 empty[IBDR_PKEYS_PER_BLOCK * sizeof(key)];

	if (index >= MOST_PKEYS)
		return;
	if (!port->pkeys)
		port->pkeys = g_byte_array_new();
	while (port->pkeys->len <= index * sizeof(key)) {
		if (!ibdr_piece_spend(&reader->piece, sizeof(empty)))
			return;
		g_byte_array_append(port->pkeys, empty, sizeof(empty));
	}
	memcpy(port->pkeys->data + index * sizeof(key), &key, sizeof(key));
}

static void read_switch(struct reader *reader, const struct ibdr_line *line)
{
	if (g_hash_table_contains(reader->table.columns, "portstatechange"))
		row_node(reader, line, "nodeguid")->swept = !number(reader, "portstatechange");
}

static void read_adaptive_routing(struct reader *reader, const struct ibdr_line *line)
{
	row_node(reader, line, "nodeguid")->adaptive_routing = number(reader, "e") != 0;
}

static void read_cable(struct reader *reader, const struct ibdr_line *line)
{
	ibdr_dump_table_read_cable(&reader->table, row_port(reader, line));
}

static void read_ber(struct reader *reader, const struct ibdr_line *line)
{
	ibdr_dump_table_read_ber(&reader->table, row_port(reader, line));
}

/* Of ibdiagnet's own errors and warnings, only the rates that no other section gives are of use. */
static void read_complaint(struct reader *reader, const struct ibdr_line *line)
{
	const char *summary = ibdr_dump_table_cell(&reader->table, "summary").text, *at = summary;

	if (!ibdr_scan_past(&at, "BER value") || !ibdr_scan(&at, " = "))
		return;

	double rate = g_ascii_strtod(at, NULL);

	if (!(rate > 0 && rate < 1))
		return;
	if (strstr(summary, "Symbol BER"))
		row_port(reader, line)->symbol_ber = rate;
	else if (strstr(summary, "Effective BER"))
		row_port(reader, line)->effective_ber = rate;
}

static void read_columns(struct reader *reader)
{
	static const struct {
		const char *section;
		row_reader *read_row;
	} sections[] = {
		{ "runinfo", read_run },     { "nodes", read_node },
		{ "ports", read_port },      { "links", read_link },
		{ "sminfo", read_sm },       { "pminfo", read_counters },
		{ "pmdelta", read_growth },  { "nodesinfo", read_firmware },
		{ "pkey", read_pkey },       { "arinfo", read_adaptive_routing },
		{ "cableinfo", read_cable }, { "switches", read_switch },
	};

	ibdr_dump_table_name_columns(&reader->table);
	for (guint i = 0; i < reader->table.width; i++)
		reader->counters[i].counter = ibdr_dump_find_counter(reader->table.cells[i], &reader->counters[i].wide);
	reader->read_row = ibdr_dump_table_has_ber(&reader->table)                   ? read_ber
			   : g_hash_table_contains(reader->table.columns, "summary") ? read_complaint
										     : NULL;
	for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
		if (ibdr_text_equal(reader->section, sections[i].section))
			reader->read_row = sections[i].read_row;
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	bool whole = reader->nodes_ended && reader->links_ended && !reader->incomplete;

	if (reader->piece.fabric && whole)
		IBDR_EACH(const struct ibdr_node, node, reader->piece.fabric->nodes)
			IBDR_EACH(struct ibdr_port, port, node->ports)
				port->peer_silent = node->kind == IBDR_SWITCH && port->number && !port->peer &&
						    port->state > IBDR_STATE_DOWN;
	ibdr_piece_finish(&reader->piece, evidence, whole);
	ibdr_dump_table_clear(&reader->table);
	reader->knows_pause = reader->nodes_ended = reader->links_ended = reader->incomplete = false;
}

static void end_section(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	reader->nodes_ended |= ibdr_text_equal(reader->section, "nodes");
	reader->links_ended |= ibdr_text_equal(reader->section, "links");
	if (reader->bad_rows) {
		reader->incomplete |= ibdr_text_is_one_of(reader->section, "nodes|links");
		ibdr_gaps_add(evidence->gaps, line->origin.source,
			      "%u damaged line%s above line %" G_GUINT64_FORMAT
			      " could not be read; give the file as ibdiagnet wrote it",
			      reader->bad_rows, ibdr_text_plural(reader->bad_rows), line->origin.line);
	} else if (reader->piece.fabric && ibdr_text_equal(reader->section, "sminfo")) {
		reader->piece.fabric->sms_known = true;
	}
	reader->section[0] = '\0';
}

/* Whether a cell is `word` and a section's name, which it gives. In a row of values, only the first cell counts. */
static bool find_marker(const struct ibdr_line *line, const char *word, bool anywhere, char *section)
{
	const char *at = anywhere ? strstr(line->text, word) : line->text + strspn(line->text, AROUND_CELLS);

	if (!at || !g_str_has_prefix(at, word) || (at > line->text && !strchr(AROUND_CELLS, at[-1])))
		return false;

	struct ibdr_span name = { at + strlen(word), strspn(at + strlen(word), G_CSET_A_2_Z G_CSET_DIGITS "_") };
	const char *rest = name.text + name.length;

	if (rest[strspn(rest, AROUND_CELLS)] && !(anywhere && strchr(SEPARATORS "\"", *rest)))
		return false;
	ibdr_dump_plain_name(name, section);
	return true;
}

static bool read_marker(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	char ended[IBDR_PLAIN_NAME_SIZE];

	if (reader->section[0] && find_marker(line, "END_", true, ended) && ibdr_text_equal(ended, reader->section)) {
		end_section(reader, line, evidence);
		return true;
	}
	if (!find_marker(line, "START_", !reader->section[0], reader->section))
		return false;
	if (reader->nodes_ended && ibdr_text_is_one_of(reader->section, "runinfo|nodes"))
		end(reader, evidence);
	if (!reader->knows_pause)
		read_options(reader, "");
	reader->bad_rows = 0;
	ibdr_dump_table_clear(&reader->table);
	return true;
}

static bool names_its_parts(const struct reader *reader)
{
	if (reader->read_row == read_link)
		return number(reader, "nodeguid1") && number(reader, "nodeguid2") && number(reader, "portnum1") &&
		       number(reader, "portnum2");
	if ((reader->read_row == read_port || reader->read_row == read_counters || reader->read_row == read_growth) &&
	    !ibdr_dump_table_cell(&reader->table, port_column(reader)).length)
		return false;
	/* A complaint may be about the whole fabric. */
	return reader->read_row == read_run || reader->read_row == read_complaint || number(reader, "nodeguid");
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	if (!reader->piece.fabric)
		read_opening(reader, line);
	if (read_marker(reader, line, evidence))
		return true;
	if (!reader->section[0])
		return false;
	if (!reader->table.columns)
		reader->separator = line->text[strcspn(line->text, SEPARATORS)];
	if (!reader->separator || !strchr(line->text, reader->separator))
		return false;
	if (!line->text[strspn(line->text, AROUND_CELLS)])
		return true;
	ibdr_dump_table_split(&reader->table, line->text, reader->separator);
	if (!reader->table.columns) {
		/* A title above the columns' names or, before any node, some other program's START_ line. */
		if (!strcasestr(line->text, "guid") && !ibdr_text_is_one_of(reader->section, "runinfo|pluginsinfo")) {
			if (!reader->piece.fabric)
				reader->section[0] = '\0';
			return false;
		}
		read_columns(reader);
		return true;
	}

	bool is_whole = reader->table.filled >= reader->table.width;

	if (reader->read_row && is_whole && names_its_parts(reader))
		reader->read_row(reader, line);
	else if (reader->read_row)
		reader->bad_rows++;
	return is_whole;
}

const struct ibdr_importer ibdr_db_csv_importer = {
	.openers = (const char *const[]){ "START_", IBDR_IBDIAGNET_OPENER, NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
