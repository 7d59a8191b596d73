/* Blocks of "Name:.....value" about one port: perfquery, smpquery portinfo and ibportstate. */
#include <string.h>

#include "base/text.h"
#include "import/dumps/readers.h"

enum block { NONE, COUNTERS, WIDE_COUNTERS, PORT_INFO, VENDOR_PORT_INFO, IGNORED };

struct reader {
	struct ibdr_piece piece;
	enum block block;
	struct ibdr_port *port;
	const char *host;
	guint32 read;  /* the counters that this block has given */
	bool headless; /* the block's heading was cut off or filtered out */
};

/* Lid 2 port 1, or DR path slid 65535; dlid 65535; 0,1 port 1 */
static void start_block(struct reader *reader, const struct ibdr_line *line, const char *at, enum block block,
			struct ibdr_evidence *evidence)
{
	g_autofree char *label = NULL;
	guint64 lid = 0, number = IBDR_NO_ROUTE;

	if (ibdr_scan(&at, " Lid %u", &lid))
		label = g_strdup_printf("LID %" G_GUINT64_FORMAT, lid);
	else if (ibdr_scan(&at, " DR path slid %u; dlid %u; ", NULL, NULL))
		label = g_strdup_printf("the node at path %.*s", (int)MIN(strcspn(at, " "), 200), at);
	if (ibdr_scan_past(&at, "port "))
		ibdr_scan(&at, "%u", &number);
	reader->block = label && number < IBDR_NO_ROUTE ? block : IGNORED; /* port 255 is a sum over all ports */
	reader->read = 0;
	reader->headless = false;
	if (reader->block == IGNORED)
		return;
	if (line->host != reader->host) /* another host may be on another subnet */
		ibdr_piece_end(reader, evidence);
	reader->host = line->host;

	struct ibdr_node *node = ibdr_piece_labelled_node(&reader->piece, line, label);

	reader->port = ibdr_piece_port(&reader->piece, line, node, number);
	if (lid)
		ibdr_dump_address(reader->port, 0, lid);
	else
		ibdr_dump_describe(node, (struct ibdr_span){ label, strlen(label) });
}

/* An excerpt does not say which port it is of, so each one is a piece of its own. */
static void start_headless_block(struct reader *reader, const struct ibdr_line *line, enum block block,
				 struct ibdr_evidence *evidence)
{
	static const char label[] = "the queried node";

	ibdr_piece_end(reader, evidence);

	struct ibdr_node *node = ibdr_piece_labelled_node(&reader->piece, line, label);

	ibdr_dump_describe(node, (struct ibdr_span){ label, strlen(label) });
	reader->port = ibdr_piece_port(&reader->piece, line, node, 1);
	reader->block = block;
	reader->host = line->host;
	reader->read = 0;
	reader->headless = true;
}

/* The block that a field with no heading above it starts, or NONE if it belongs to the one in hand. */
static enum block block_started_by(const struct reader *reader, const struct ibdr_line *line, struct ibdr_span name)
{
	bool wide;
	int counter = ibdr_dump_find_counter(name, &wide);
	bool is_open = reader->block && line->host == reader->host;

	if (reader->block && !reader->headless)
		return NONE;
	if (counter >= 0)
		return is_open && reader->block == COUNTERS && !(reader->read & IBDR_BIT(counter)) ? NONE : COUNTERS;
	if (!g_str_has_prefix(name.text, "Link") && !g_str_has_prefix(name.text, "PhysLink"))
		return NONE;

	bool again = is_open && ((g_str_has_prefix(name.text, "LinkState") && reader->port->state) ||
				 (g_str_has_prefix(name.text, "LinkWidthActive") && reader->port->lanes));

	return is_open && reader->block == PORT_INFO && !again ? NONE : PORT_INFO;
}

static void read_counter(struct reader *reader, struct ibdr_span name, const char *value)
{
	struct ibdr_port *port = reader->port;
	guint64 count;
	bool wide;
	int counter = ibdr_dump_find_counter(name, &wide);

	if (counter < 0 || !ibdr_scan(&value, "%u", &count))
		return;
	wide = reader->block == WIDE_COUNTERS;

	/* A block that repeats the one before is a later sample. */
	if (!reader->read && ibdr_counters_has(port->counters, (enum ibdr_counter)counter) &&
	    wide == !!(port->counters->wide & IBDR_BIT(counter))) {
		g_clear_pointer(&port->earlier_counters, ibdr_counters_free);
		port->earlier_counters = g_steal_pointer(&port->counters);
	}
	reader->read |= IBDR_BIT(counter);
	ibdr_dump_count(&port->counters, (enum ibdr_counter)counter, count, wide);
}

/* "1X or 4X", or "2.5 Gbps or 5.0 Gbps" */
static guint16 read_choices(const char *at)
{
	guint mask = 0;
	guint64 lanes;

	do {
		if (ibdr_scan(&at, "%uX", &lanes))
			mask |= lanes <= IBDR_MOST_LANES ? IBDR_BIT(lanes) : 0;
		else if (g_ascii_isdigit(*at) && strstr(at, "Gbps"))
			mask |= IBDR_BIT(ibdr_dump_speed(at));
	} while (ibdr_scan_past(&at, " or "));
	return (guint16)(mask & ~1U);
}

static void read_link_field(struct reader *reader, const char *name, const char *value)
{
	struct ibdr_port *port = reader->port;
	guint16 mask = read_choices(value);

	if (reader->block == VENDOR_PORT_INFO)
		mask = IBDR_SCANS(value, "0x01") ? IBDR_BIT(IBDR_FDR10) : 0;
	if (ibdr_text_equal(name, "linkwidthactive"))
		port->lanes = (guint8)ibdr_mask_best(mask);
	else if (ibdr_text_equal(name, "linkwidthenabled"))
		port->lanes_enabled = mask;
	else if (ibdr_text_equal(name, "linkwidthsupported"))
		port->lanes_supported = mask;
	else if (ibdr_text_is_one_of(name, "linkspeedactive|linkspeedextactive|linkspeedextactive2"))
		port->speed = MAX(port->speed, (enum ibdr_speed)ibdr_mask_best(mask));
	else if (ibdr_text_is_one_of(name, "linkspeedenabled|linkspeedextenabled|linkspeedextenabled2"))
		port->speeds_enabled |= mask;
	else if (ibdr_text_is_one_of(name, "linkspeedsupported|linkspeedextsupported|linkspeedextsupported2"))
		port->speeds_supported |= mask;
}

static void read_port_field(struct ibdr_port *port, const char *name, const char *value)
{
	guint64 number = g_ascii_strtoull(value, NULL, IBDR_SCANS(value, "0x") ? 16 : 10), last_vl = 0;
	guint8 vls = IBDR_SCANS(value, "VL0-%u", &last_vl) || IBDR_SCANS(value, "VL0") ? (last_vl & 15) + 1 : 0;

	if (ibdr_text_equal(name, "linkstate"))
		port->state = ibdr_state_parse(value);
	else if (ibdr_text_equal(name, "physlinkstate"))
		port->phys = ibdr_phys_parse(value);
	else if (ibdr_text_equal(name, "lid") &&
		 (number || port->subnet_prefix)) /* a switch's outer ports have neither */
		ibdr_dump_address(port, 0, number);
	else if (ibdr_text_equal(name, "smlid"))
		port->sm_lid = (guint16)number;
	else if (ibdr_text_equal(name, "lmc"))
		port->lmc = number & 7;
	else if (ibdr_text_equal(name, "gidprefix"))
		port->subnet_prefix = number;
	else if (ibdr_text_equal(name, "capmask"))
		port->cap_mask = (guint32)number;
	else if (ibdr_text_equal(name, "neighbormtu"))
		port->mtu = (guint16)number;
	else if (ibdr_text_equal(name, "mtucap"))
		port->mtu_cap = (guint16)number;
	else if (ibdr_text_equal(name, "opervls"))
		port->vls = vls;
	else if (ibdr_text_equal(name, "vlcap"))
		port->vl_cap = vls;
}

static bool read_heading(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	static const struct {
		const char *heading;
		enum block block;
	} headings[] = {
		{ "Port counters:", COUNTERS },
		{ "Port extended counters:", WIDE_COUNTERS },
		{ "Port info:", PORT_INFO },
		{ "MLNX ext Port info:", VENDOR_PORT_INFO },
	};
	const char *at = line->text;

	/* The # may have been taken for a prompt. */
	ibdr_scan(&at, "# ");
	for (guint i = 0; i < G_N_ELEMENTS(headings); i++)
		if (ibdr_scan(&at, headings[i].heading)) {
			start_block(reader, line, at, headings[i].block, evidence);
			return true;
		}
	return false;
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	const char *value = line->text + strspn(line->text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS);
	struct ibdr_span name = { line->text, (size_t)(value - line->text) };
	char plain[IBDR_PLAIN_NAME_SIZE];

	if (read_heading(reader, line, evidence))
		return true;

	enum block started = g_str_has_prefix(value, ":..") ? block_started_by(reader, line, name) : NONE;

	if (started)
		start_headless_block(reader, line, started, evidence);
	if (!reader->block || !line->length)
		return false;
	if (!ibdr_scan(&value, ":.")) {
		/* The names of the capabilities follow CapMask, each on a line. */
		if (g_str_has_prefix(line->text, "Is") && !*value)
			return true;
		reader->block = NONE;
		return false;
	}
	value += strspn(value, ".");
	ibdr_dump_plain_name(name, plain);
	if (reader->block == COUNTERS || reader->block == WIDE_COUNTERS)
		read_counter(reader, name, value);
	else if (reader->block != IGNORED &&
		 (g_str_has_prefix(plain, "linkwidth") || g_str_has_prefix(plain, "linkspeed")))
		read_link_field(reader, plain, value);
	else if (reader->block == PORT_INFO)
		read_port_field(reader->port, plain, value);
	return !ibdr_text_equal(plain, "pkeyviolations"); /* which a signature weighs */
}

const struct ibdr_importer ibdr_port_query_importer = {
	.openers =
		(const char *const[]){ "Port counters: ", "Port extended counters: ", "Port info: ",
				       "LinkWidthSupported:..", "LinkWidthActive:..", "SymbolErrorCounter:..", NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = ibdr_piece_end,
};
