/* ibdiagnet2.db_csv: sections of comma-separated values between START_NAME and END_NAME, and what is amiss in them. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/dumps/dbrows.h"

/* A spreadsheet that saves the file again may choose another separator, quote every cell and pad the rows. */
#define SEPARATORS ",;\t"
#define AROUND_CELLS SEPARATORS "\" "
#define TOPOLOGY (IBDR_BIT(IBDR_DB_NODES) | IBDR_BIT(IBDR_DB_LINKS))

struct reader {
	struct ibdr_db db;
	char name[IBDR_PLAIN_NAME_SIZE];       /* of the section; empty between sections */
	const struct ibdr_db_section *section; /* NULL if it is of no use */
	char separator;
	bool readable; /* it has its vital columns */
	guint8 needs[IBDR_MOST_COLUMNS];

	/* The last row may have been cut within its last number, so a row is read only once a line follows it. */
	char *row;
	struct ibdr_origin row_origin;
	bool row_waits;

	const char *source;
	struct tally {
		guint seen, damaged; /* sections, as bits */
		guint64 rows[IBDR_DB_KINDS];
		bool awaits_index;
	} tally;
};

static guint bit_of(const struct ibdr_db_section *section)
{
	return IBDR_BIT(section - ibdr_db_sections);
}

static const struct ibdr_db_section *find_section(const char *plain_name)
{
	char plain[IBDR_PLAIN_NAME_SIZE];

	for (const struct ibdr_db_section *section = ibdr_db_sections; section < ibdr_db_sections + IBDR_DB_NAMED;
	     section++) {
		ibdr_dump_plain_name((struct ibdr_span){ section->name, strlen(section->name) }, plain);
		if (ibdr_text_equal(plain, plain_name))
			return section;
	}
	return NULL;
}

/* One message for a section is enough: the first names the cause, and the rest follow from it. */
static void spoil(struct reader *reader, const struct ibdr_db_section *section, const char *problem)
{
	if (!(reader->tally.damaged & bit_of(section)))
		ibdr_piece_damage(&reader->db.piece, reader->source, "%s %s", section->name, problem);
	reader->tally.damaged |= bit_of(section);
}

/* Older versions have no RUN_INFO, and say the same only in the comments that open the file. */
static void read_opening(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_line comment = *line;

	comment.text += strspn(comment.text, AROUND_CELLS);
	ibdr_piece_watch(&reader->db.piece, &comment);
	if (IBDR_SCANS(comment.text, "# Running command"))
		ibdr_db_read_options(&reader->db, comment.text);
	reader->tally.awaits_index |= IBDR_SCANS(comment.text, "# INDEX_TABLE offset");
}

static void read_columns(struct reader *reader)
{
	struct ibdr_db *db = &reader->db;
	const struct ibdr_db_section *section = reader->section = ibdr_db_read_columns(db, reader->section);
	g_autoptr(GString) lacking = g_string_new(NULL);

	if (!section)
		return;

	guint counters = section->counters;

	memset(reader->needs, IBDR_CELL_ANY, sizeof(reader->needs));
	ibdr_dump_table_need(&db->table, section->vital, IBDR_CELL_NUMBER, reader->needs, lacking);
	reader->readable = !lacking->len;
	ibdr_dump_table_need(&db->table, section->wanted, IBDR_CELL_NUMBER_OR_NA, reader->needs, lacking);
	ibdr_dump_table_need(&db->table, section->texts, IBDR_CELL_ANY, reader->needs, lacking);
	for (guint i = 0; i < db->table.width; i++)
		if (db->counters[i].counter >= 0) {
			counters &= ~IBDR_BIT(db->counters[i].counter);
			reader->needs[i] = IBDR_CELL_FILLED;
		}
	for (guint i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (counters & IBDR_BIT(i))
			g_string_append_printf(lacking, "%s%s", lacking->len ? ", " : "", ibdr_counter_kinds[i].name);
	if (lacking->len)
		spoil(reader, section, g_string_prepend(lacking, "has no column for ")->str);
}

/* Name, Offset, Size, Line, Rows: the only sign of a row that was deleted. */
static void read_index(struct reader *reader)
{
	char name[IBDR_PLAIN_NAME_SIZE];
	guint64 rows = ibdr_dump_table_number(&reader->db.table, "rows");

	ibdr_dump_plain_name(ibdr_dump_table_cell(&reader->db.table, "name"), name);

	const struct ibdr_db_section *section = find_section(name);
	guint64 found = section ? reader->tally.rows[section - ibdr_db_sections] : rows;
	g_autofree char *problem = g_strdup_printf(
		"has %" G_GUINT64_FORMAT " rows of the %" G_GUINT64_FORMAT " that INDEX_TABLE gives", found, rows);

	if (found < rows && section->vital)
		spoil(reader, section, problem);
}

static void read_waiting_row(struct reader *reader)
{
	const struct ibdr_db_section *section = reader->section;
	const struct ibdr_dump_table *table = &reader->db.table;

	reader->row_waits = false;
	if (ibdr_text_equal(reader->name, "indextable"))
		read_index(reader);
	if (!section || !reader->readable)
		return;
	reader->tally.rows[section - ibdr_db_sections]++;
	if (table->filled >= table->width && ibdr_dump_table_meets(table, reader->needs)) {
		section->read_row(&reader->db, &(struct ibdr_line){ .origin = reader->row_origin });
	} else if (section->vital) {
		g_autofree char *problem =
			g_strdup_printf("has a damaged row at line %" G_GUINT64_FORMAT, reader->row_origin.line);

		spoil(reader, section, problem);
	}
}

/* Sections must agree: in a file without an index, nothing else shows that rows are gone. */
static void compare_sections(struct reader *reader)
{
	const GPtrArray *nodes = reader->db.piece.fabric->nodes;

	for (guint kind = IBDR_DB_NODES; kind <= IBDR_DB_LINKS; kind++)
		if (!(reader->tally.seen & IBDR_BIT(kind)))
			spoil(reader, &ibdr_db_sections[kind], "is missing");
	IBDR_EACH(const struct ibdr_node, node, reader->db.scoped || reader->tally.damaged ? NULL : nodes) {
		bool linked = nodes->len == 1;

		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			linked |= port->peer != NULL;
			if (port->peer && !port->state)
				spoil(reader, &ibdr_db_sections[IBDR_DB_PORTS], "lacks the state of some linked ports");
		}
		if (linked && !node->kind)
			spoil(reader, &ibdr_db_sections[IBDR_DB_NODES], "lacks some linked nodes");
		if (!linked && node->kind)
			spoil(reader, &ibdr_db_sections[IBDR_DB_LINKS], "lacks the links of some nodes");
	}
}

/* What is absent from a damaged section is not thereby absent from the fabric. Returns whether the topology is whole.
 */
static bool settle(struct reader *reader)
{
	struct ibdr_fabric *fabric = reader->db.piece.fabric;
	guint sound = reader->tally.seen & ~reader->tally.damaged;
	bool whole = (sound & TOPOLOGY) == TOPOLOGY && !reader->db.scoped;

	fabric->sms_known = sound & IBDR_BIT(IBDR_DB_MANAGERS);
	IBDR_EACH(struct ibdr_node, node, fabric->nodes) {
		if (!(sound & IBDR_BIT(IBDR_DB_FIRMWARE)))
			g_clear_pointer(&node->firmware, g_free);
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			port->peer_silent = whole && node->kind == IBDR_SWITCH && port->number && !port->peer &&
					    port->state > IBDR_STATE_DOWN;
			if (!(sound & IBDR_BIT(IBDR_DB_PKEYS)))
				g_clear_pointer(&port->pkeys, g_byte_array_unref);
		}
	}
	return whole;
}

static void finish(struct reader *reader, struct ibdr_evidence *evidence)
{
	struct ibdr_db *db = &reader->db;

	if (db->piece.fabric)
		compare_sections(reader);
	db->piece.opened = false; /* this file has no closing comment */
	ibdr_piece_finish(&db->piece, evidence, db->piece.fabric && settle(reader));
	db->knows_pause = db->scoped = false;
	reader->tally = (struct tally){ 0 };
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	bool has_columns = reader->name[0] && reader->db.table.columns;

	if (reader->section && reader->name[0] && (has_columns || reader->db.piece.fabric)) {
		reader->tally.damaged &= ~bit_of(reader->section); /* this is the cause of anything said before */
		spoil(reader, reader->section, "is cut off");
	} else if (reader->db.piece.fabric && (has_columns || reader->tally.awaits_index)) {
		ibdr_piece_damage(&reader->db.piece, reader->source, "it is cut off");
	}
	finish(reader, evidence);
	ibdr_dump_table_clear(&reader->db.table);
	g_clear_pointer(&reader->row, g_free);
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

static void end_section(struct reader *reader)
{
	if (reader->section && reader->section->vital && !reader->db.table.columns)
		spoil(reader, reader->section, "does not name its columns");
	if (reader->section)
		reader->tally.seen |= bit_of(reader->section);
	reader->tally.awaits_index &= !ibdr_text_equal(reader->name, "indextable");
	reader->name[0] = '\0';
}

static bool read_marker(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	char name[IBDR_PLAIN_NAME_SIZE];

	if (reader->name[0] && find_marker(line, "END_", true, name) && ibdr_text_equal(name, reader->name)) {
		end_section(reader);
		return true;
	}
	if (reader->db.piece.fabric && find_marker(line, "END_", false, name) && find_section(name)) {
		spoil(reader, find_section(name), "has lost its start");
		return true;
	}
	if (!find_marker(line, "START_", !reader->name[0], name))
		return false;
	if (reader->name[0] && reader->section && reader->db.table.columns)
		spoil(reader, reader->section, "is cut off");
	if (reader->tally.seen & IBDR_BIT(IBDR_DB_NODES) && ibdr_text_is_one_of(name, "runinfo|nodes"))
		finish(reader, evidence);
	if (!reader->db.knows_pause)
		ibdr_db_read_options(&reader->db, "");
	g_strlcpy(reader->name, name, sizeof(reader->name));
	reader->section = find_section(name);
	reader->source = line->origin.source;
	ibdr_dump_table_clear(&reader->db.table);
	return true;
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	struct ibdr_dump_table *table = &reader->db.table;

	if (reader->row_waits)
		read_waiting_row(reader);
	if (!reader->db.piece.fabric)
		read_opening(reader, line);
	if (read_marker(reader, line, evidence))
		return true;
	if (!reader->name[0])
		return false;
	if (!table->columns)
		reader->separator = line->text[strcspn(line->text, SEPARATORS)];
	if (!reader->separator || !strchr(line->text, reader->separator))
		return false;
	if (!line->text[strspn(line->text, AROUND_CELLS)])
		return true;
	g_free(reader->row);
	reader->row = g_strdup(line->text);
	ibdr_dump_table_split(table, reader->row, reader->separator);
	if (table->columns) {
		reader->row_origin = line->origin;
		reader->row_waits = true;
		return table->filled >= table->width;
	}
	/* A title above the columns' names or, before any node, some other program's START_ line. */
	if (!strcasestr(line->text, "guid") && !ibdr_text_is_one_of(reader->name, "runinfo|pluginsinfo|indextable")) {
		if (!reader->db.piece.fabric)
			reader->name[0] = '\0';
		return false;
	}
	read_columns(reader);
	return true;
}

const struct ibdr_importer ibdr_db_csv_importer = {
	.openers = (const char *const[]){ "START_", IBDR_IBDIAGNET_OPENER, NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
