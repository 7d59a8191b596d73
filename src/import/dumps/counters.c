/* The names that tools give port counters, and ibqueryerrors. */
#include <string.h>

#include "base/text.h"
#include "import/dumps/readers.h"

/* Plain names, without "port" before them or "counter", "extended" and a plural's "s" after. */
static const char *const spellings[IBDR_COUNTER_COUNT] = {
	[IBDR_SYMBOL_ERRORS] = "symbolerror",
	[IBDR_LINK_RECOVERIES] = "linkerrorrecovery|linkrecover",
	[IBDR_LINK_DOWNED] = "linkdowned|linkdown",
	[IBDR_RCV_ERRORS] = "rcverror",
	[IBDR_RCV_REMOTE_ERRORS] = "rcvremotephysicalerror|rcvremotephyserror",
	[IBDR_RCV_RELAY_ERRORS] = "rcvswitchrelayerror|rcvswrelayerror",
	[IBDR_XMIT_DISCARDS] = "xmitdiscard|xmtdiscard",
	[IBDR_XMIT_CONSTRAINT] = "xmitconstrainterror|xmtconstrainterror",
	[IBDR_RCV_CONSTRAINT] = "rcvconstrainterror",
	[IBDR_LINK_INTEGRITY] = "locallinkintegrityerror|linkintegrityerror",
	[IBDR_BUFFER_OVERRUNS] = "excessivebufferoverrunerror|excessivebuffererror|excbufoverrunerror",
	[IBDR_QP1_DROPPED] = "qp1dropped",
	[IBDR_VL15_DROPPED] = "vl15dropped",
	[IBDR_XMIT_DATA] = "xmitdata|xmtdata",
	[IBDR_RCV_DATA] = "rcvdata",
	[IBDR_XMIT_PACKETS] = "xmitpkt|xmtpkt",
	[IBDR_RCV_PACKETS] = "rcvpkt",
	[IBDR_XMIT_WAIT] = "xmitwait|xmtwait",
	[IBDR_UNICAST_XMIT] = "unicastxmitpkt",
	[IBDR_UNICAST_RCV] = "unicastrcvpkt",
	[IBDR_MULTICAST_XMIT] = "multicastxmitpkt",
	[IBDR_MULTICAST_RCV] = "multicastrcvpkt",
};

void ibdr_dump_plain_name(struct ibdr_span name, char plain[IBDR_PLAIN_NAME_SIZE])
{
	size_t length = 0;

	for (size_t i = 0; i < name.length && length < IBDR_PLAIN_NAME_SIZE - 1; i++)
		if (g_ascii_isalnum(name.text[i]) || name.text[i] == '#')
			plain[length++] = g_ascii_tolower(name.text[i]);
	plain[length] = '\0';
}

static bool cut_suffix(char *name, const char *suffix)
{
	bool found = g_str_has_suffix(name, suffix);

	if (found)
		name[strlen(name) - strlen(suffix)] = '\0';
	return found;
}

int ibdr_dump_find_counter(struct ibdr_span name, bool *wide)
{
	char plain[IBDR_PLAIN_NAME_SIZE] = "";

	ibdr_dump_plain_name(name, plain);
	*wide = cut_suffix(plain, "extended") || cut_suffix(plain, "ext");
	cut_suffix(plain, "counter");
	cut_suffix(plain, "s");

	const char *core = g_str_has_prefix(plain, "port") ? plain + strlen("port") : plain;

	for (int i = 0; i < IBDR_COUNTER_COUNT; i++)
		if (*core == *spellings[i] && ibdr_text_is_one_of(core, spellings[i]))
			return i;
	return -1;
}

void ibdr_dump_count(struct ibdr_counters **counters, enum ibdr_counter counter, guint64 value, bool wide)
{
	guint bits = ibdr_counter_kinds[counter].bits;

	if (!*counters)
		*counters = ibdr_counters_new();
	wide |= bits < 64 && value >> bits;

	/* Some adapters leave 64-bit counters at zero while the short forms count. */
	if (ibdr_counters_has(*counters, counter) && wide != !!((*counters)->wide & IBDR_BIT(counter)) &&
	    (wide ? value < (*counters)->value[counter] : value <= (*counters)->value[counter]))
		return;
	(*counters)->wide = ((*counters)->wide & ~IBDR_BIT(counter)) | (wide ? IBDR_BIT(counter) : 0);
	ibdr_counters_set(*counters, counter, value);
}

struct errors_reader {
	struct ibdr_piece piece;
	char *name;   /* from the heading */
	guint64 guid; /* from the heading, which has none for an adapter */
	struct ibdr_port *port;
};

/* [SymbolErrorCounter == 65535] [PortXmitData == 21816 (85.219KB)] */
static bool read_brackets(const char *at, struct ibdr_port *port)
{
	bool found = false, wide;
	guint64 value;

	while (ibdr_scan_past(&at, "[")) {
		struct ibdr_span name = { at, strcspn(at, " =[") };
		int counter = ibdr_dump_find_counter(name, &wide);

		at += name.length;
		if (!ibdr_scan(&at, " == %u", &value) || !*at)
			continue;
		found = true;
		if (counter >= 0 && port)
			ibdr_dump_count(&port->counters, (enum ibdr_counter)counter, value, false);
	}
	return found;
}

/* GUID 0x2c90200000020 port 3: [...] */
static bool read_error_port(struct errors_reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	const char *at = line->text;
	guint64 guid, number = 0;

	if (!ibdr_scan(&at, "GUID %x port ", &guid) || !(ibdr_scan(&at, "ALL:") || ibdr_scan(&at, "%u:", &number)))
		return false;

	struct ibdr_node *node = ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, guid);
	struct ibdr_port *port = ibdr_piece_port(&reader->piece, line, node, number);

	if (port->counters) { /* the command was run again */
		ibdr_piece_end(reader, evidence);
		node = ibdr_piece_node(&reader->piece, line, IBDR_NODE_UNKNOWN, guid);
		port = ibdr_piece_port(&reader->piece, line, node, number);
	}
	if (!port->number)
		node->kind = IBDR_SWITCH;
	else if (!node->kind && reader->name && !reader->guid)
		node->kind = IBDR_ADAPTER;
	if (reader->name && (!reader->guid || guid - reader->guid <= 2))
		ibdr_dump_describe(node, (struct ibdr_span){ reader->name, strlen(reader->name) });
	ibdr_dump_address(port, guid, IBDR_NOT_SHOWN);
	port->line = (guint32)line->origin.line;
	reader->port = port->number ? port : NULL;
	read_brackets(at, reader->port);
	return true;
}

static bool read_errors(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct errors_reader *reader = state;
	const char *at = line->text;
	struct ibdr_span name;
	struct ibdr_far_end far;
	guint64 number, guid = 0;

	if (ibdr_scan(&at, "Errors for ") || ibdr_scan(&at, "Data Counters for ")) {
		ibdr_scan(&at, "0x%x", &guid);
		if (!ibdr_scan_quoted(&at, '"', '"', &name))
			return false;
		g_free(reader->name);
		reader->name = g_strndup(name.text, name.length);
		reader->guid = guid;
		reader->port = NULL;
		return true;
	}
	if (ibdr_scan(&at, "## Summary: %u nodes checked", NULL) || ibdr_scan(&at, "## %u ports checked", NULL)) {
		evidence->rdma_lines++;
		reader->port = NULL;
		ibdr_piece_end(reader, evidence);
		return true;
	}
	if (ibdr_scan(&at, "Link info: %u", &number) && ibdr_scan_past(&at, "==(")) {
		if (!reader->port)
			return true;
		ibdr_dump_address(reader->port, 0, number);
		if (ibdr_linkinfo_read(at, reader->port, &far) && far.guid)
			ibdr_linkinfo_connect(reader->port, ibdr_linkinfo_far_port(&reader->piece, line, &far));
		return true;
	}
	if (*at == '[' && reader->port) /* a line that mail has wrapped */
		return read_brackets(at, reader->port);
	return read_error_port(reader, line, evidence);
}

static void end_errors(void *state, struct ibdr_evidence *evidence)
{
	g_free(((struct errors_reader *)state)->name);
	ibdr_piece_end(state, evidence);
}

const struct ibdr_importer ibdr_query_errors_importer = {
	.openers = (const char *const[]){ "Errors for 0x", "Errors for \"", "Data Counters for", " nodes checked, ",
					  NULL },
	.state_size = sizeof(struct errors_reader),
	.line = read_errors,
	.end = end_errors,
};
