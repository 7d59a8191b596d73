/* ibdiagnet's blocks about one port each: counters in .pm, and modules in .cables. */
#include <string.h>

#include "import/dumps/table.h"

struct reader {
	struct ibdr_piece piece;
	struct ibdr_port *port;
	bool cable;
	bool counted; /* the port's block has begun */
};

/* Port=1 Lid=0x00b4 GUID=0xb0cf0e0300d33fc0 Device=54002 Port Name=leaf1/U1/P1 */
static bool read_heading(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	guint64 number, lid, guid;

	if (!ibdr_scan(&at, "Port=%u Lid=%x GUID=%x ", &number, &lid, &guid) || !*at || strstr(at, "priority:"))
		return false;
	reader->counted = false;
	reader->cable = !ibdr_scan(&at, "Device=%u ", NULL) && !ibdr_scan(&at, "dev=%u ", NULL);
	reader->port = ibdr_piece_port(&reader->piece, line,
				       ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, guid), number);
	ibdr_dump_address(reader->port, guid, lid);
	ibdr_scan(&at, "Port Name=");
	if (!IBDR_SCANS(at, "S%x/N", NULL)) /* a name made up from GUIDs */
		ibdr_dump_describe(reader->port->node, (struct ibdr_span){ at, strcspn(at, "/") });
	return true;
}

static bool read_counter(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	struct ibdr_span name = { at, strspn(at, G_CSET_a_2_z G_CSET_DIGITS "_") };
	guint64 value;
	bool wide;

	at += name.length;
	if (!name.length || !ibdr_scan(&at, " = "))
		return false;

	int counter = ibdr_dump_find_counter(name, &wide);

	if (!reader->port) { /* its heading is lost */
		if (counter >= 0)
			ibdr_piece_damage_line(&reader->piece, line);
		return counter >= 0;
	}
	reader->counted = true;
	if (counter >= 0 && ibdr_scan(&at, "0x%x", &value)) {
		ibdr_dump_count(&reader->port->counters, (enum ibdr_counter)counter, value, wide);
		reader->port->counters->time = reader->piece.time;
	}
	return true;
}

static bool read_cable(struct reader *reader, const struct ibdr_line *line)
{
	const char *colon = strstr(line->text, ": ");
	char name[IBDR_PLAIN_NAME_SIZE];

	if (!line->length)
		reader->port = NULL;
	if (!colon)
		return false;
	ibdr_dump_plain_name(ibdr_span_trim(line->text, colon), name);
	ibdr_dump_set_cable(reader->port, name, ibdr_span_trim(colon + 1, line->text + line->length));
	return true;
}

static bool read_line(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	ibdr_piece_watch(&reader->piece, line);
	if (read_heading(reader, line))
		return true;
	if (reader->counted && g_str_has_prefix(line->text, "-----"))
		reader->port = NULL;
	if (reader->cable)
		return reader->port && read_cable(reader, line);
	return (reader->port || (reader->counted && !reader->piece.closed)) && read_counter(reader, line);
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	/* Its last number may lack digits. */
	if (reader->port && ibdr_piece_is_cut_off(&reader->piece)) {
		g_clear_pointer(&reader->port->counters, ibdr_counters_free);
		g_clear_pointer(&reader->port->cable, ibdr_cable_free);
	}
	ibdr_piece_end(reader, evidence);
}

const struct ibdr_importer ibdr_pm_importer = {
	.openers = (const char *const[]){ IBDR_IBDIAGNET_OPENER, IBDR_IBDIAGNET_CLOSER, " Lid=0x", NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
