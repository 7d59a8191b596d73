/* Forwarding tables: ibroute and dump_fts, OpenSM's lfts.dump, and the fdbs and mcfdbs of OpenSM and ibdiagnet. */
#include <string.h>

#include "base/text.h"
#include "import/dumps/readers.h"

enum table { NONE, UNICAST, FDBS, MULTICAST, MCFDBS };

/* A table that was cut off would show as holes in the routes, so it is kept only once its end or last LID is seen. */
struct reader {
	struct ibdr_piece piece;
	enum table table;
	struct ibdr_node *node;
	bool usable;
	guint entries;
	guint top;                  /* the last LID, if the heading gives it */
	guint length, usual_length; /* of this table, and of the fdbs table before it */
	guint dropped;
	GHashTable *skipped; /* from the node of an fdbs table to the number of LIDs that have no row */
	guint64 mcfdbs_guid;
	guint8 ports[IBDR_LAST_UNICAST_LID + 1];
};

/* Tables leave out the LIDs that have no route. */
static void lengthen(struct reader *reader, guint last_lid)
{
	while (reader->length <= last_lid)
		reader->ports[reader->length++] = IBDR_NO_ROUTE;
}

static void note_skipped(struct reader *reader)
{
	if (!reader->skipped)
		reader->skipped = g_hash_table_new(NULL, NULL);
	g_hash_table_insert(reader->skipped, reader->node,
			    GUINT_TO_POINTER(reader->length - MIN(reader->length, reader->entries + 1)));
}

/* An fdbs table has a row even for a LID that it cannot reach, so one that skips more than another has lost rows. */
static void drop_thinned_tables(struct reader *reader)
{
	g_autoptr(GHashTable) skipped = g_steal_pointer(&reader->skipped);
	GHashTableIter tables;
	void *node, *count;
	guint least = G_MAXUINT;

	if (!skipped)
		return;
	for (g_hash_table_iter_init(&tables, skipped); g_hash_table_iter_next(&tables, NULL, &count);)
		least = MIN(least, GPOINTER_TO_UINT(count));
	for (g_hash_table_iter_init(&tables, skipped); g_hash_table_iter_next(&tables, &node, &count);)
		if (GPOINTER_TO_UINT(count) > least) {
			g_clear_pointer(&((struct ibdr_node *)node)->lft, g_byte_array_unref);
			reader->dropped++;
		}
}

static void close_table(struct reader *reader, bool ended)
{
	struct ibdr_node *node = reader->node;
	bool keep = reader->usable && (ended || (reader->top && reader->length > reader->top));

	if (reader->table == MULTICAST || reader->table == MCFDBS) {
		node->mft_known |= keep;
	} else if (reader->table && !keep) {
		reader->dropped++;
	} else if (reader->table && ibdr_piece_spend(&reader->piece, MAX(reader->length, reader->top))) {
		lengthen(reader, reader->top);
		g_clear_pointer(&node->lft, g_byte_array_unref);
		node->lft = g_byte_array_append(g_byte_array_new(), reader->ports, reader->length);
		reader->usual_length = reader->length;
		if (reader->table == FDBS)
			note_skipped(reader);
	}
	reader->table = NONE;
}

static void open_table(struct reader *reader, const struct ibdr_line *line, enum table table, guint64 guid)
{
	close_table(reader, reader->table == FDBS || reader->table == MCFDBS);
	reader->node = ibdr_piece_node(&reader->piece, line, IBDR_SWITCH, guid);
	ibdr_piece_port(&reader->piece, line, reader->node, 0);
	reader->table = table;
	reader->usable = true;
	reader->entries = reader->top = 0;
	reader->length = 1;
	reader->ports[0] = IBDR_NO_ROUTE;
}

/* Unicast lids [0x0-0x83] of switch Lid 109 guid 0x0002c90200493108 (leaf1):, or OpenSM's [0-131] */
static bool read_heading(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	guint64 first, top = 0, lid = IBDR_NOT_SHOWN, guid;
	struct ibdr_span name;
	bool unicast = ibdr_scan(&at, "Unicast lids [0x%x-%x", &first, &top) ||
		       ibdr_scan(&at, "Unicast lids [%u-%u]", &first, &top);

	if (!(unicast || ibdr_scan(&at, "Multicast mlids [%x-", &first)) || !ibdr_scan_past(&at, "of switch"))
		return false;
	ibdr_scan(&at, " Lid %u", &lid);
	if (!ibdr_scan_past(&at, "guid ") || !ibdr_scan(&at, "%x ", &guid))
		return false;
	open_table(reader, line, unicast ? UNICAST : MULTICAST, guid);
	/* The range is empty if the switch did not say how long its table is. */
	reader->usable = unicast ? first <= 1 && top : first <= IBDR_FIRST_MULTICAST_LID;
	reader->top = (guint)MIN(top, IBDR_LAST_UNICAST_LID);
	ibdr_dump_address(ibdr_node_port(reader->node, 0), guid, lid);
	if (ibdr_scan(&at, "('") ? ibdr_scan_quoted(&(const char *){ at - 1 }, '\'', '\'', &name)
				 : ibdr_scan_quoted(&at, '(', ')', &name))
		ibdr_dump_describe(reader->node, name);
	return true;
}

/* "0x0001 025 : ...", or "0x0001 : 005  : 05   : yes". There may be tens of millions of these. */
static bool read_unicast(struct reader *reader, const char *at)
{
	guint lid = 0, port = IBDR_NO_ROUTE;

	for (at += 2; g_ascii_isxdigit(*at) && lid <= IBDR_LAST_UNICAST_LID; at++)
		lid = lid * 16 + ibdr_digit_value(*at);
	if (lid > IBDR_LAST_UNICAST_LID || (*at != ' ' && *at != '\t'))
		return false;
	while (*at == ' ' || *at == '\t' || *at == ':')
		at++;
	if (g_ascii_isdigit(at[0]) && g_ascii_isdigit(at[1]) && g_ascii_isdigit(at[2]))
		port = MIN((guint)((at[0] - '0') * 100 + (at[1] - '0') * 10 + (at[2] - '0')), IBDR_NO_ROUTE);
	else if (*at != 'U') /* UNREACHABLE */
		return false;
	reader->usable &= !reader->entries || lid >= reader->length; /* LIDs that do not rise are garbled */
	lengthen(reader, lid);
	reader->ports[lid] = (guint8)port;
	reader->entries++;
	return true;
}

static bool is_unicast(enum table table)
{
	return table == UNICAST || table == FDBS;
}

static bool is_row(const char *at)
{
	return at[0] == '0' && at[1] == 'x';
}

/* Of a line that could not be read: the start of a row. The rest of a wrapped one holds nothing that is needed. */
static bool is_broken_row(const char *at)
{
	return is_row(at) ? strspn(at + 2, G_CSET_DIGITS "abcdefABCDEF") <= 4 : ibdr_text_equal(at, "0");
}

static const char *read_rows(void *state, const char *at, const char *end, guint64 *count)
{
	struct reader *reader = state;

	if (!is_unicast(reader->table))
		return at;
	for (const char *stop; (stop = memchr(at, '\n', (size_t)(end - at))) && is_row(at) && read_unicast(reader, at);
	     at = stop + 1)
		++*count;
	return at;
}

static void forward(struct reader *reader, const struct ibdr_line *line, guint64 mlid, guint64 number)
{
	struct ibdr_port *port = ibdr_piece_port(&reader->piece, line, reader->node, number);
	size_t needed = (mlid - IBDR_FIRST_MULTICAST_LID) / 8, held = port->mlids ? port->mlids->len : 0;

	if (ibdr_piece_spend(&reader->piece, needed > held ? needed - held : 0))
		ibdr_port_set_forwards(port, (guint)mlid);
}

/* "0xC000 : 0x001  0x003", or ibroute's "0xc000        x   x" with two columns to a port. */
static bool read_multicast(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text;
	guint64 mlid, number;

	if (!ibdr_scan(&at, "%x", &mlid) || mlid < IBDR_FIRST_MULTICAST_LID || mlid >= G_MAXUINT16)
		return false;
	if (ibdr_scan(&at, " :")) {
		while (ibdr_scan(&at, " 0x%x", &number))
			forward(reader, line, mlid, number);
		return true;
	}

	const size_t margin = 6;

	if (*at && strspn(at, " ") < margin) /* the spaces were squeezed, and the columns lost */
		reader->usable = false;
	for (const char *mark = at; reader->usable && (mark = strchr(mark, 'x')); mark++)
		forward(reader, line, mlid, ((size_t)(mark - at) - margin) / 2);
	return true;
}

static bool read_frame(struct reader *reader, const char *at)
{
	guint64 count;

	if (ibdr_scan(&at, "%u valid lids dumped", &count)) {
		reader->usable &= count == reader->entries;
		close_table(reader, true);
		return true;
	}
	if (ibdr_scan(&at, "%u lids dumped", NULL) || ibdr_scan(&at, "%u valid mlids dumped", NULL) ||
	    ibdr_scan(&at, "%u mlids dumped", NULL))
		close_table(reader, true);
	else if (ibdr_scan(&at, "PLFT_NUM: %u", &count))
		reader->usable &= count == 0; /* further private tables: no one of them is the truth */
	else if (ibdr_scan(&at, "...") || ibdr_scan(&at, "[...]"))
		reader->usable = false;
	else
		return ibdr_scan(&at, "Lid Out Destination") || ibdr_scan(&at, "Port Info") ||
		       ibdr_scan(&at, "LID : Port") || ibdr_scan(&at, "Ports:") || ibdr_scan(&at, "MLid");
	return true;
}

static bool read_line(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	const char *at = line->text;
	guint64 guid;

	if (is_row(at) && reader->table &&
	    (is_unicast(reader->table) ? read_unicast(reader, at) : read_multicast(reader, line)))
		return true;
	if (is_unicast(reader->table) && is_broken_row(at))
		reader->usable = false;
	ibdr_piece_watch(&reader->piece, line);
	if ((reader->table && read_frame(reader, at)) || read_heading(reader, line))
		return true;
	ibdr_scan(&at, "osm_ucast_mgr_");
	if (ibdr_scan(&at, "dump_ucast_routes: Switch %x", &guid)) {
		open_table(reader, line, FDBS, guid);
		return true;
	}
	if (reader->mcfdbs_guid && ibdr_scan(&at, "LID : Out Port(s)")) {
		open_table(reader, line, MCFDBS, reader->mcfdbs_guid);
		return true;
	}
	reader->mcfdbs_guid = ibdr_scan(&at, "Switch 0x%x ", &guid) && !*at ? guid : 0;
	return reader->mcfdbs_guid != 0;
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	/* An fdbs table has no last line, but all are equally long. */
	close_table(reader,
		    reader->table == MCFDBS || (reader->table == FDBS &&
						(reader->piece.closed ||
						 (reader->usual_length && reader->length >= reader->usual_length))));
	drop_thinned_tables(reader);
	if (reader->dropped)
		ibdr_gaps_add(evidence->gaps, "routes",
			      "%u forwarding table%s in %s %s not whole; save all of `dump_fts`", reader->dropped,
			      ibdr_text_plural(reader->dropped), reader->piece.source,
			      reader->dropped == 1 ? "is" : "are");
	ibdr_piece_end(reader, evidence);
}

const struct ibdr_importer ibdr_routes_importer = {
	.openers = (const char *const[]){ "Unicast lids [", "Multicast mlids [", "dump_ucast_routes", "Switch 0x",
					  IBDR_IBDIAGNET_OPENER, NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
	.rows = read_rows,
};
