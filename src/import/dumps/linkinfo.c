/* iblinkinfo, in blocks or with -l. Blocks give the far end no GUID, so their links are matched up at the end. */
#include <string.h>

#include "base/list.h"
#include "import/dumps/readers.h"

struct far_end {
	struct ibdr_port *port; /* the near end */
	guint16 lid;
	guint8 number;
	char name[];
};

struct reader {
	struct ibdr_piece piece;
	struct ibdr_node *node;   /* the switch whose block this is */
	enum ibdr_node_kind kind; /* from the block's heading */
	char *name;
	GPtrArray *far_ends;
	guint ends;
};

static void read_best(const char *at, struct ibdr_port *port)
{
	guint64 lanes;

	while (ibdr_scan_past(&at, "Could be ")) {
		enum ibdr_speed speed = ibdr_dump_speed(at);

		/* A port that could bundle 8 or 12 lanes has 4 in each cable all the same. */
		if (ibdr_scan(&at, "%uX", &lanes)) {
			if (lanes > port->lanes && lanes <= 4)
				port->lanes_supported = port->lanes_enabled = IBDR_BIT(port->lanes) | IBDR_BIT(lanes);
		} else if (port->speed && speed > port->speed) {
			port->speeds_supported = port->speeds_enabled = IBDR_BIT(port->speed) | IBDR_BIT(speed);
		}
	}
}

bool ibdr_linkinfo_read(const char *at, struct ibdr_port *port, struct ibdr_far_end *far)
{
	const char *slash = strchr(at, '/'), *state = slash;

	*far = (struct ibdr_far_end){ 0 };
	if (!slash)
		return false;
	while (state > at && g_ascii_isalpha(state[-1]))
		state--;
	port->state = ibdr_state_parse(state);
	port->phys = ibdr_phys_parse(slash + 1);
	if (port->state != IBDR_STATE_DOWN)
		ibdr_dump_read_rate(&at, port);
	if (!ibdr_scan_past(&at, "==>"))
		return false;
	ibdr_scan(&at, " 0x%x", &far->guid);
	if (!ibdr_scan(&at, " %u %u[", &far->lid, &far->number) || !ibdr_scan_past(&at, "]")) {
		port->peer_silent = port->phys == IBDR_PHYS_LINK_UP && port->state > IBDR_STATE_DOWN &&
				    (strstr(at, "Port not available") || strstr(at, "] \"\""));
		return false;
	}
	ibdr_scan_quoted(&at, '"', '"', &far->name);
	read_best(at, port);
	return true;
}

void ibdr_linkinfo_connect(struct ibdr_port *port, struct ibdr_port *far)
{
	ibdr_dump_connect(port, far);
	if (!far->state)
		far->state = port->state;
	if (!far->lanes_supported)
		far->lanes_supported = far->lanes_enabled = port->lanes_supported;
	if (!far->speeds_supported)
		far->speeds_supported = far->speeds_enabled = port->speeds_supported;
}

/* The same text for a link whichever end lists it, but for the order of its halves. */
static char *link_key(const struct far_end *far, bool mirrored)
{
	g_autofree char *here = g_strdup_printf("%u %u %s", ibdr_port_endpoint(far->port)->lid, far->port->number,
						ibdr_node_name(far->port->node));
	g_autofree char *there = g_strdup_printf("%u %u %s", far->lid, far->number, far->name);

	return g_strjoin("\n", mirrored ? there : here, mirrored ? here : there, NULL);
}

/* False if some link had several equal partners, as when no LIDs are set and switches share a name. */
static bool match_mirrors(const struct reader *reader)
{
	g_autoptr(GHashTable) waiting =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
	bool certain = true;

	IBDR_EACH(const struct far_end, far, reader->far_ends) {
		g_autofree char *key = link_key(far, false), *mirror = link_key(far, true);
		GQueue *queue = g_hash_table_lookup(waiting, mirror);
		struct ibdr_port *partner = queue ? g_queue_peek_head(queue) : NULL;
		bool addressed = ibdr_lid_is_unicast(far->lid);

		if (far->port->peer)
			continue;
		if (partner && (addressed || partner->node != far->port->node)) {
			certain &= queue->length == 1;
			ibdr_linkinfo_connect(far->port, g_queue_pop_head(queue));
			continue;
		}
		if (!(queue = g_hash_table_lookup(waiting, key)))
			g_hash_table_insert(waiting, g_steal_pointer(&key), queue = g_queue_new());
		g_queue_push_tail(queue, far->port);
	}
	return certain;
}

/* An excerpt lists a link once. Its far end is a node listed under that LID and name, or a new one. */
static void match_singles(struct reader *reader)
{
	g_autofree struct ibdr_port **by_lid = ibdr_fabric_index_lids(reader->piece.fabric);

	IBDR_EACH(const struct far_end, far, reader->far_ends) {
		if (far->port->peer)
			continue;

		const struct ibdr_line line = { .origin = { reader->piece.source, far->port->line } };
		bool addressed = ibdr_lid_is_unicast(far->lid);
		struct ibdr_node *node = addressed && by_lid[far->lid] ? by_lid[far->lid]->node : NULL;
		g_autofree char *label = g_strdup_printf("%u %s", far->lid, far->name);

		if (!node || (node->description && strcmp(node->description, far->name) != 0))
			node = addressed ? ibdr_piece_labelled_node(&reader->piece, &line, label)
					 : ibdr_piece_node(&reader->piece, &line, IBDR_NODE_UNKNOWN, 0);

		struct ibdr_port *port = ibdr_piece_port(&reader->piece, &line, node, far->number);

		ibdr_dump_describe(node, (struct ibdr_span){ far->name, strlen(far->name) });
		ibdr_dump_address(port, 0, far->lid);
		if (!port->peer)
			ibdr_linkinfo_connect(far->port, port);
	}
}

static void end(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
	bool whole = false;

	if (reader->piece.fabric) {
		whole = match_mirrors(reader);
		match_singles(reader);
		whole = whole && ibdr_piece_is_mirrored(&reader->piece, reader->ends) &&
			ibdr_piece_lists_all_ports(&reader->piece);

		/* With -l nothing says what a node is, but all of a switch's ports are listed. */
		IBDR_EACH(struct ibdr_node, node, reader->piece.fabric->nodes) {
			const struct ibdr_port *one = ibdr_node_find_port(node, 1), *two = ibdr_node_find_port(node, 2);

			if (!node->kind && node->ports->len <= 3 && !(two && one->line && two->line))
				node->kind = whole || node->description ? IBDR_ADAPTER : IBDR_NODE_UNKNOWN;
		}
	}
	ibdr_piece_finish(&reader->piece, evidence, whole);
	g_clear_pointer(&reader->far_ends, g_ptr_array_unref);
	g_free(reader->name);
	*reader = (struct reader){ .piece = reader->piece };
}

/* "Switch: 0x0002c90200000030 leaf2:", "CA: node5 mlx5_0:", or formerly "Switch 0x0002c90200000030 leaf2:" */
static bool read_heading(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text, *last = ibdr_span_trim(at, at + line->length).length + at;
	enum ibdr_node_kind kind = ibdr_dump_read_kind(&at);
	guint64 guid = 0;

	if (!kind || last[-1] != ':' || !(ibdr_scan(&at, ": ") || kind == IBDR_SWITCH) || at >= last ||
	    (kind == IBDR_SWITCH && (!ibdr_scan(&at, " 0x%x", &guid) || at >= last)))
		return false;

	struct ibdr_span name = ibdr_span_trim(at, last - 1);

	reader->kind = kind;
	reader->node = guid ? ibdr_piece_node(&reader->piece, line, kind, guid) : NULL;
	g_free(reader->name);
	reader->name = g_strndup(name.text, name.length);
	if (reader->node)
		ibdr_dump_describe(reader->node, name);
	return true;
}

static struct ibdr_node *near_node(struct reader *reader, const struct ibdr_line *line, guint64 guid, guint64 lid)
{
	if (guid) {
		struct ibdr_node *node = ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, guid);

		if (reader->kind != IBDR_SWITCH && reader->name) {
			node->kind = reader->kind;
			ibdr_dump_describe(node, (struct ibdr_span){ reader->name, strlen(reader->name) });
		}
		return node;
	}

	guint known = reader->node ? ibdr_node_port(reader->node, 0)->lid : 0;

	if (!reader->node || (known && known != IBDR_NO_LID && known != lid)) {
		g_autofree char *label = g_strdup_printf("%" G_GUINT64_FORMAT, lid);

		reader->node = ibdr_piece_labelled_node(&reader->piece, line, label);
		reader->node->kind = IBDR_SWITCH;
	}
	return reader->node;
}

/* [0xGUID ["name"]] 9 1[  ] ==( 4X 53.125 Gbps Active/ LinkUp)==> [0xGUID] 4 2[  ] "leaf2" (Could be 4X ) */
static bool read_port(struct reader *reader, const struct ibdr_line *line)
{
	const char *at = line->text, *arrow = strstr(at, "==(");
	guint64 guid = 0, lid, number;
	struct ibdr_span name = { 0 };
	struct ibdr_far_end far;

	if (!arrow)
		return false;
	if (ibdr_scan(&at, "0x%x", &guid) && ibdr_scan(&at, " \"")) {
		const char *quote = memrchr(at, '"', arrow > at ? (size_t)(arrow - at) : 0);

		if (!quote)
			return false;
		name = ibdr_span_trim(at, quote);
		at = quote + 1;
		g_clear_pointer(&reader->name, g_free);
	}
	if (!ibdr_scan(&at, " %u %u[", &lid, &number))
		return false;

	struct ibdr_port *port = ibdr_piece_port(&reader->piece, line, near_node(reader, line, guid, lid), number);

	port->line = (guint32)line->origin.line;
	ibdr_dump_describe(port->node, name);
	ibdr_dump_address(port, guid, lid);
	if (!ibdr_linkinfo_read(arrow + strlen("==("), port, &far))
		return true;
	reader->ends++;
	if (far.guid) {
		ibdr_linkinfo_connect(port, ibdr_linkinfo_far_port(&reader->piece, line, &far));
	} else if (ibdr_piece_spend(&reader->piece, 4 * line->length)) {
		struct far_end *later = g_malloc0(sizeof(*later) + far.name.length + 1);

		later->port = port;
		later->lid = far.lid ? (guint16)far.lid : IBDR_NO_LID;
		later->number = (guint8)far.number;
		if (far.name.length)
			memcpy(later->name, far.name.text, far.name.length);
		if (!reader->far_ends)
			reader->far_ends = g_ptr_array_new_with_free_func(g_free);
		g_ptr_array_add(reader->far_ends, later);
	}
	return true;
}

struct ibdr_port *ibdr_linkinfo_far_port(struct ibdr_piece *piece, const struct ibdr_line *line,
					 const struct ibdr_far_end *far)
{
	struct ibdr_port *port =
		ibdr_piece_port(piece, line, ibdr_piece_node(piece, line, IBDR_NODE_UNKNOWN, far->guid), far->number);

	ibdr_dump_describe(port->node, far->name);
	ibdr_dump_address(port, far->guid, far->lid);
	return port;
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	if (line->is_command) {
		end(state, evidence);
		return false;
	}
	return g_ascii_isdigit(*line->text) ? read_port(state, line) : read_heading(state, line);
}

const struct ibdr_importer ibdr_linkinfo_importer = {
	.openers = (const char *const[]){ "Switch: 0x", "] ==(", NULL },
	.state_size = sizeof(struct reader),
	.line = read_line,
	.end = end,
};
