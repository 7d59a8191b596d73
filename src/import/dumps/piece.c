#include "import/dumps/piece.h"

#include <string.h>
#include <time.h>

#include "base/list.h"
#include "base/text.h"

#define MOST_BYTES ((size_t)1 << 30)
#define LONGEST_DESCRIPTION 255

void ibdr_piece_set_time(struct ibdr_piece *piece, const char *text, const char *format)
{
	struct tm parts = { 0 };
	const char *rest = strptime(text, format, &parts);

	if (!rest)
		return;

	struct tm zone = { 0 };
	const char *offset = strpbrk(rest, "+-");

	if (offset)
		strptime(offset, "%z", &zone);
	piece->time = MAX(timegm(&parts) - zone.tm_gmtoff, 0) * G_USEC_PER_SEC;
}

void ibdr_piece_watch(struct ibdr_piece *piece, const struct ibdr_line *line)
{
	const char *at = line->text;

	if (*at != '#')
		return;
	if (ibdr_scan(&at, "# Running timestamp : ")) {
		ibdr_piece_set_time(piece, at, "%Y-%m-%d %H:%M:%S");
		piece->dated = true;
	} else if (ibdr_scan(&at, IBDR_IBDIAGNET_CLOSER)) {
		piece->closed = piece->dated;
		piece->headless = piece->fabric && !piece->dated;
	} else if (!piece->fabric && ibdr_scan(&at, "# File created at")) {
		piece->opened = true;
		piece->closed = false;
	}
}

void ibdr_piece_damage(struct ibdr_piece *piece, const char *source, const char *problem_format, ...)
{
	va_list args;

	va_start(args, problem_format);
	g_autofree char *problem = g_strdup_vprintf(problem_format, args);
	va_end(args);
	if (!piece->damage)
		piece->damage = g_ptr_array_new_with_free_func(ibdr_gap_free);
	ibdr_gaps_add(piece->damage, source, "%s; give the file as its tool wrote it", problem);
}

void ibdr_piece_damage_line(struct ibdr_piece *piece, const struct ibdr_line *line)
{
	if (!piece->damage)
		ibdr_piece_damage(piece, line->origin.source, "line %" G_GUINT64_FORMAT " is damaged",
				  line->origin.line);
}

static void report_damage(struct ibdr_piece *piece, struct ibdr_evidence *evidence)
{
	if (piece->fabric && ibdr_piece_is_cut_off(piece))
		ibdr_piece_damage(piece, piece->source, "it is cut off");
	else if (piece->headless)
		ibdr_piece_damage(piece, piece->source, "its start is missing");

	g_autoptr(GPtrArray) damage = g_steal_pointer(&piece->damage);

	IBDR_EACH(const struct ibdr_gap, gap, damage)
		ibdr_gaps_add(evidence->gaps, gap->what, "%s", gap->why)->damage = true;
}

bool ibdr_piece_spend(struct ibdr_piece *piece, size_t bytes)
{
	piece->bytes += bytes;
	piece->refused |= piece->bytes > MOST_BYTES;
	return !piece->refused;
}

static struct ibdr_node *add_node(struct ibdr_piece *piece, const struct ibdr_line *line, enum ibdr_node_kind kind,
				  guint64 guid)
{
	if (!piece->fabric) {
		piece->fabric = ibdr_fabric_new();
		piece->source = line->origin.source;
	}
	piece->refused |= ++piece->nodes > IBDR_MOST_NODES;
	if (piece->refused && piece->fabric->nodes->len)
		return piece->fabric->nodes->pdata[0];
	return ibdr_fabric_add_node(piece->fabric, kind, guid);
}

struct ibdr_node *ibdr_piece_node(struct ibdr_piece *piece, const struct ibdr_line *line, enum ibdr_node_kind kind,
				  guint64 guid)
{
	struct ibdr_node *node = piece->fabric ? ibdr_fabric_find_node(piece->fabric, guid) : NULL;

	if (!node)
		node = add_node(piece, line, kind, guid);
	if (!node->kind)
		node->kind = kind;
	return node;
}

struct ibdr_node *ibdr_piece_labelled_node(struct ibdr_piece *piece, const struct ibdr_line *line, const char *label)
{
	if (!piece->by_label)
		piece->by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	struct ibdr_node *node = g_hash_table_lookup(piece->by_label, label);

	if (!node) {
		node = add_node(piece, line, IBDR_NODE_UNKNOWN, 0);
		if (!piece->refused)
			g_hash_table_insert(piece->by_label, g_strdup(label), node);
	}
	return node;
}

struct ibdr_port *ibdr_piece_port(struct ibdr_piece *piece, const struct ibdr_line *line, struct ibdr_node *node,
				  guint64 number)
{
	if (number >= IBDR_NO_ROUTE)
		number = 0;
	if (number >= node->ports->len &&
	    !ibdr_piece_spend(piece, (number + 1 - node->ports->len) * 2 * sizeof(struct ibdr_port)))
		number = 0;

	struct ibdr_port *port = ibdr_node_port(node, (guint8)number);

	if (!port->line)
		port->line = (guint32)line->origin.line;
	return port;
}

/* Some dumps do not say what a node is. Only a switch has many ports, or one address for two ports. */
static void settle_kind(struct ibdr_node *node)
{
	struct ibdr_port *zero = node->ports->pdata[0];
	const struct ibdr_port *one = ibdr_node_find_port(node, 1), *two = ibdr_node_find_port(node, 2);

	if (!node->kind && (node->ports->len > 3 || (two && two->lid && two->lid == one->lid)))
		node->kind = IBDR_SWITCH;
	if (node->kind != IBDR_SWITCH)
		return;
	IBDR_EACH(struct ibdr_port, port, node->ports)
		if (port != zero) {
			ibdr_dump_address(zero, port->guid, port->lid ? port->lid : IBDR_NOT_SHOWN);
			port->guid = 0;
			port->lid = 0;
		}
	if (!zero->guid)
		zero->guid = node->guid;
}

void ibdr_piece_finish(struct ibdr_piece *piece, struct ibdr_evidence *evidence, bool whole)
{
	report_damage(piece, evidence);

	g_autoptr(ibdr_fabric) fabric = g_steal_pointer(&piece->fabric);

	g_clear_pointer(&piece->by_label, g_hash_table_unref);
	piece->opened = piece->closed = piece->headless = false;
	if (!fabric)
		return;
	if (piece->refused) {
		ibdr_gaps_add(evidence->gaps, piece->source,
			      "it describes more than %d nodes, or more than 1 GiB of ports and tables",
			      IBDR_MOST_NODES);
		return;
	}
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		settle_kind(node);
	fabric->source = piece->source;
	fabric->time = piece->time;
	fabric->partial = !whole;
	fabric->unjoined = true;
	g_ptr_array_add(evidence->fabrics, g_steal_pointer(&fabric));
}

void ibdr_piece_end(void *state, struct ibdr_evidence *evidence)
{
	ibdr_piece_finish(state, evidence, false);
}

bool ibdr_piece_is_mirrored(const struct ibdr_piece *piece, guint ends)
{
	return piece->fabric && ends && ends == 2 * ibdr_fabric_measure(piece->fabric).links;
}

bool ibdr_piece_lists_all_ports(const struct ibdr_piece *piece)
{
	IBDR_EACH(const struct ibdr_node, node, piece->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (node->kind == IBDR_SWITCH && port->number && !port->line)
				return false;
	return true;
}

void ibdr_piece_add_sm(struct ibdr_piece *piece, guint64 guid, guint64 lid, enum ibdr_sm_state state, guint64 priority)
{
	if (!piece->fabric || piece->fabric->sms->len > G_MAXUINT8)
		return;
	IBDR_EACH(const struct ibdr_sm, known, piece->fabric->sms)
		if (known->guid == guid)
			return;
	*IBDR_ADD(piece->fabric->sms, ibdr_sm) =
		(struct ibdr_sm){ .guid = guid, .lid = (guint16)lid, .state = state, .priority = priority & 0xf };
}

void ibdr_dump_describe(struct ibdr_node *node, struct ibdr_span description)
{
	if (!node->description && description.length)
		node->description = g_strndup(description.text, MIN(description.length, LONGEST_DESCRIPTION));
}

void ibdr_dump_address(struct ibdr_port *port, guint64 guid, guint64 lid)
{
	port = ibdr_port_endpoint(port);
	if (guid)
		port->guid = guid;
	if (lid <= G_MAXUINT16)
		port->lid = lid ? (guint16)lid : IBDR_NO_LID;
}

void ibdr_dump_connect(struct ibdr_port *a, struct ibdr_port *b)
{
	if (a == b || !a->number || !b->number)
		return;
	ibdr_port_connect(a, b);
	if (!a->phys)
		a->phys = IBDR_PHYS_LINK_UP;
	if (!b->phys)
		b->phys = IBDR_PHYS_LINK_UP;
	if (!b->lanes && !b->speed) {
		b->lanes = a->lanes;
		b->speed = a->speed;
	}
}

enum ibdr_speed ibdr_dump_speed(const char *text)
{
	ibdr_scan(&text, " ");
	if (g_ascii_isdigit(*text))
		return IBDR_SCANS(text, "10.0 Gbps (FDR10)") ? IBDR_FDR10 : ibdr_speed_parse(text);

	/* Where a paste has lost its tabs, the next word follows the name at once. */
	for (enum ibdr_speed speed = IBDR_SDR; speed <= IBDR_XDR; speed++)
		if (ibdr_text_starts_with(text, ibdr_speed_name(speed)))
			return speed;
	return IBDR_SPEED_UNKNOWN;
}

bool ibdr_dump_read_rate(const char **at, struct ibdr_port *port)
{
	guint64 lanes;

	if (!ibdr_scan(at, " %ux ", &lanes) || lanes > IBDR_MOST_LANES)
		return false;
	port->lanes = (guint8)lanes;
	port->speed = ibdr_dump_speed(*at);
	return true;
}

enum ibdr_node_kind ibdr_dump_read_kind(const char **at)
{
	if (ibdr_scan(at, "Switch") || ibdr_scan(at, "SW"))
		return IBDR_SWITCH;
	if (ibdr_scan(at, "CA"))
		return IBDR_ADAPTER;
	if (ibdr_scan(at, "Router") || ibdr_scan(at, "RT"))
		return IBDR_ROUTER;
	return IBDR_NODE_UNKNOWN;
}

void ibdr_dump_read_lids(const char *text, struct ibdr_port *port)
{
	guint64 lid, lmc;

	port->node->enhanced_port_0 |= IBDR_SCANS(text, " enhanced port 0");
	if (ibdr_scan_past(&text, "lid") && ibdr_scan(&text, " %u lmc %u", &lid, &lmc)) {
		ibdr_dump_address(port, 0, lid);
		port->lmc = lmc & 7;
	}
}
