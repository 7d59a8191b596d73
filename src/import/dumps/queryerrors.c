/* ibqueryerrors, also with -r and --data. */
#include <string.h>

#include "import/dumps/readers.h"

#define MOST_ADAPTER_PORTS 2 /* whose GUIDs follow their node's */

struct reader {
	struct ibdr_piece piece;
	char *name;   /* from the heading */
	guint64 guid; /* from the heading, which has none for an adapter */
	struct ibdr_port *port;
	guint64 listed; /* ports since the last summary */
	bool unsummed;  /* no summary has come since them */
};

/* [SymbolErrorCounter == 65535] [PortXmitData == 21816 (85.219KB)] */
static bool read_brackets(struct reader *reader, const struct ibdr_line *line, const char *at)
{
	struct ibdr_port *port = reader->port;
	bool found = false, wide;
	guint64 value;

	while (ibdr_scan_past(&at, "[")) {
		struct ibdr_span name = { at, strcspn(at, " =[") };
		int counter = ibdr_dump_find_counter(name, &wide);

		at += name.length;
		if (port && !strchr(at, ']') && (counter >= 0 || !*at) &&
		    !(IBDR_SCANS(at, " == %u", NULL) && strchr(at, '(')))
			ibdr_piece_damage_line(&reader->piece, line);
		if (!ibdr_scan(&at, " == %u", &value) || !*at)
			continue;
		found = true;
		if (counter >= 0 && port)
			ibdr_dump_count(&port->counters, (enum ibdr_counter)counter, value, false);
	}
	return found;
}

/* GUID 0x2c90200000020 port 3: [...] */
static bool read_error_port(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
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
	if (reader->name && (!reader->guid || guid - reader->guid <= MOST_ADAPTER_PORTS))
		ibdr_dump_describe(node, (struct ibdr_span){ reader->name, strlen(reader->name) });
	ibdr_dump_address(port, guid, IBDR_NOT_SHOWN);
	port->line = (guint32)line->origin.line;
	reader->port = port->number ? port : NULL;
	reader->listed += port->number > 0;
	reader->unsummed = true;
	read_brackets(reader, line, at);
	return true;
}

/* A run that found nothing leaves only these two lines, which then show that the fabric was checked. */
static bool read_summary(struct reader *reader, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	const char *at = line->text;
	guint64 bad = 0;
	bool of_ports = ibdr_scan(&at, "## %u ports checked", NULL);

	if (!of_ports && !ibdr_scan(&at, "## Summary: %u nodes checked", NULL))
		return false;

	bool is_clean = ibdr_scan(&at, ", %u ", &bad) && !bad;

	if (of_ports ? bad > reader->listed : bad && !reader->listed)
		ibdr_piece_damage(&reader->piece, line->origin.source,
				  "its summary counts errors that it does not list");
	evidence->rdma_lines += is_clean;
	reader->port = NULL;
	reader->unsummed = false;
	if (of_ports) {
		reader->listed = 0;
		ibdr_piece_end(reader, evidence);
	}
	return true;
}

static bool read_errors(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;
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
	if (read_summary(reader, line, evidence))
		return true;
	if (ibdr_scan(&at, "Link info: %u", &number) && ibdr_scan_past(&at, "==(")) {
		if (!reader->port)
			return true;
		ibdr_dump_address(reader->port, 0, number);
		if (ibdr_linkinfo_read(at, reader->port, &far) && far.guid)
			ibdr_linkinfo_connect(reader->port, ibdr_linkinfo_far_port(&reader->piece, line, &far));
		return true;
	}
	if (*at == '[' && reader->port) /* a line that mail has wrapped */
		return read_brackets(reader, line, at);
	return read_error_port(reader, line, evidence);
}

static void end_errors(void *state, struct ibdr_evidence *evidence)
{
	struct reader *reader = state;

	if (reader->unsummed && reader->piece.fabric)
		ibdr_gaps_add(evidence->gaps, "counters of other ports",
			      "%s lacks the summary that ends the output of `ibqueryerrors`, so it may be cut off",
			      reader->piece.source);
	g_free(reader->name);
	ibdr_piece_end(state, evidence);
}

const struct ibdr_importer ibdr_query_errors_importer = {
	.openers = (const char *const[]){ "Errors for 0x", "Errors for \"", "Data Counters for", " nodes checked, ",
					  NULL },
	.state_size = sizeof(struct reader),
	.line = read_errors,
	.end = end_errors,
};
