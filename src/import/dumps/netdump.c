/* ibdiagnet's net_dump, a table for each switch, and net_dump_ext, one table with bit error rates. */
#include <string.h>

#include "base/list.h"
#include "import/dumps/table.h"

/* The far end is named by the label on its cage, which only its own table turns into a number. */
struct link {
	struct ibdr_port *port;
	struct ibdr_node *node;
	guint64 lid;
	char label[];
};

struct reader {
	struct ibdr_piece piece;
	struct ibdr_dump_table table;
	struct ibdr_node *node;
	GHashTable *by_label; /* from "GUID label" to port */
	GPtrArray *links;
};

static char *label_key(const struct ibdr_node *node, struct ibdr_span label)
{
	return g_strdup_printf("%u %.*s", node->index, (int)MIN(label.length, IBDR_PLAIN_NAME_SIZE), label.text);
}

static struct ibdr_span cell(const struct reader *reader, const char *column)
{
	return ibdr_dump_table_cell(&reader->table, column);
}

static guint64 lid_in(const struct reader *reader, const char *column)
{
	return cell(reader, column).length ? ibdr_dump_table_number(&reader->table, column) : IBDR_NOT_SHOWN;
}

static struct ibdr_port *read_port(struct reader *reader, const struct ibdr_line *line, struct ibdr_node *node)
{
	const char *column = cell(reader, "ib#").length ? "ib#" : cell(reader, "#ib").length ? "#ib" : "#";
	struct ibdr_port *port =
		ibdr_piece_port(&reader->piece, line, node, ibdr_dump_table_number(&reader->table, column));
	const char *width = cell(reader, "lwa").text, *phys = cell(reader, "physsta").text;

	port->line = (guint32)line->origin.line;
	port->state = ibdr_state_parse(cell(reader, "sta").text);
	port->phys = IBDR_SCANS(phys, "LINK UP")   ? IBDR_PHYS_LINK_UP
		     : IBDR_SCANS(phys, "DISABLE") ? IBDR_PHYS_DISABLED
						   : ibdr_phys_parse(phys);
	if (port->state > IBDR_STATE_DOWN && ibdr_dump_read_rate(&width, port))
		port->speed = ibdr_dump_speed(cell(reader, "lsa").text);
	port->mtu = ibdr_mtu_from_code(ibdr_dump_table_number(&reader->table, "mtu"));
	ibdr_dump_table_read_ber(&reader->table, port);
	return port;
}

static void read_switch_row(struct reader *reader, const struct ibdr_line *line)
{
	struct ibdr_port *port = read_port(reader, line, reader->node);
	struct ibdr_span label = cell(reader, "n#");
	guint64 guid = ibdr_dump_table_number(&reader->table, "neighborguid");

	if (!ibdr_piece_spend(&reader->piece, line->length))
		return;
	if (!reader->links) {
		reader->links = g_ptr_array_new_with_free_func(g_free);
		reader->by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	}
	g_hash_table_insert(reader->by_label, label_key(reader->node, cell(reader, "#")), port);
	if (!guid)
		return;

	struct link *link = g_malloc0(sizeof(*link) + label.length + 1);

	link->port = port;
	link->node = ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, guid);
	link->lid = lid_in(reader, "nlid");
	memcpy(link->label, label.text, label.length);
	ibdr_dump_describe(link->node, cell(reader, "neighbordescription"));
	g_ptr_array_add(reader->links, link);
}

static bool read_flat_row(struct reader *reader, const struct ibdr_line *line)
{
	const char *type = cell(reader, "ty").text;
	enum ibdr_node_kind kind = ibdr_dump_read_kind(&type);
	guint64 guid = ibdr_dump_table_number(&reader->table, "guid");

	if (!kind || !guid)
		return false;

	struct ibdr_port *port = read_port(reader, line, ibdr_piece_node(&reader->piece, line, kind, guid));

	ibdr_dump_address(port, guid, lid_in(reader, "lid"));
	ibdr_dump_describe(port->node, cell(reader, "nodedesc"));
	return true;
}

static void read_columns(struct reader *reader, const struct ibdr_line *line)
{
	g_autoptr(GString) lacking = g_string_new(NULL);

	ibdr_dump_table_split(&reader->table, line->text, ':');
	ibdr_dump_table_name_columns(&reader->table);
	ibdr_dump_table_need(&reader->table,
			     *line->text == '#' ? "Sta MTU LWA LSA NeighborGuid N# NLID" : "Sta LWA LSA GUID LID",
			     IBDR_CELL_ANY, NULL, lacking);
	if (lacking->len)
		ibdr_piece_damage(&reader->piece, line->origin.source, "it has no column for %s", lacking->str);
}

static bool read_line(void *state, const struct ibdr_line *line, G_GNUC_UNUSED struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	const char *at = line->text;
	struct ibdr_span name;
	guint64 guid, lid;

	ibdr_piece_watch(&reader->piece, line);
	if (ibdr_scan_quoted(&at, '"', '"', &name) && ibdr_scan(&at, ",") && ibdr_scan_past(&at, ",") &&
	    ibdr_scan(&at, " 0x%x, LID %u", &guid, &lid)) {
		reader->node = ibdr_piece_node(&reader->piece, line, IBDR_SWITCH, guid);
		ibdr_dump_describe(reader->node, name);
		ibdr_dump_address(ibdr_piece_port(&reader->piece, line, reader->node, 0), guid, lid);
		return true;
	}
	if ((IBDR_SCANS(line->text, "# :") || IBDR_SCANS(line->text, "Ty :")) && strstr(line->text, ": PhysSta")) {
		read_columns(reader, line);
		return true;
	}
	if (!reader->table.columns)
		return false;
	ibdr_dump_table_split(&reader->table, line->text, ':');
	if (!ibdr_state_parse(cell(reader, "sta").text))
		return false;
	if (reader->table.filled < reader->table.width) {
		ibdr_piece_damage_line(&reader->piece, line);
		return true;
	}
	if (cell(reader, "ty").length || !reader->node)
		return read_flat_row(reader, line);
	read_switch_row(reader, line);
	return true;
}

static struct ibdr_port *far_port(struct reader *reader, const struct link *link)
{
	g_autofree char *key = label_key(link->node, (struct ibdr_span){ link->label, strlen(link->label) });
	const struct ibdr_line line = { .origin = { reader->piece.source, link->port->line } };
	const char *slash = strrchr(link->label, '/');
	guint64 number;

	/* A node without a table is an adapter, unless the file was cut off. Its label ends in its port's number. */
	if (link->node->kind == IBDR_SWITCH)
		return g_hash_table_lookup(reader->by_label, key);
	if ((slash && !reader->piece.closed && g_ascii_isdigit(*link->label)) ||
	    !IBDR_SCANS(slash ? slash + 1 : link->label, "%u", &number))
		return NULL;
	if (reader->piece.closed)
		link->node->kind = IBDR_ADAPTER;

	struct ibdr_port *port = ibdr_piece_port(&reader->piece, &line, link->node, number);

	ibdr_dump_address(port, link->node->guid, link->lid);
	return port;
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	IBDR_EACH(const struct link, link, reader->links) {
		struct ibdr_port *far = far_port(reader, link);

		if (far)
			ibdr_linkinfo_connect(link->port, far);
	}
	ibdr_piece_finish(&reader->piece, evidence, reader->piece.closed && reader->links && !reader->piece.damage);
	ibdr_dump_table_clear(&reader->table);
	g_clear_pointer(&reader->links, g_ptr_array_unref);
	g_clear_pointer(&reader->by_label, g_hash_table_unref);
}

const struct ibdr_importer ibdr_net_dump_importer = {
	.openers = (const char *const[]){ IBDR_IBDIAGNET_OPENER, "\", Mellanox, 0x", ": PhysSta ", NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
