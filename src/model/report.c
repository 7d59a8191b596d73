#include "model/report.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"

static const struct ibdr_field ibdr_place_fields[] = {
	IBDR_FIELD(ibdr_place, node),
	IBDR_FIELD(ibdr_place, device),
	IBDR_GUID(ibdr_place, guid),
	IBDR_FIELD(ibdr_place, port),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_place);

static const struct ibdr_field ibdr_proof_fields[] = {
	IBDR_INLINE(ibdr_proof, origin, ibdr_origin),
	IBDR_FIELD(ibdr_proof, text),
	IBDR_FIELD(ibdr_proof, count),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_proof);

static const struct ibdr_field ibdr_finding_fields[] = {
	IBDR_FIELD(ibdr_finding, cause),
	IBDR_ENUM(ibdr_finding, severity, IBDR_ERROR),
	IBDR_ENUM(ibdr_finding, confidence, IBDR_CONFIRMED),
	IBDR_FIELD(ibdr_finding, title),
	IBDR_FIELD(ibdr_finding, why),
	IBDR_FIELD(ibdr_finding, ruled_out),
	IBDR_FIELD(ibdr_finding, fix),
	IBDR_LIST(ibdr_finding, where, ibdr_place),
	IBDR_LIST(ibdr_finding, evidence, ibdr_proof),
	IBDR_FIELD(ibdr_finding, next),
	IBDR_FIELD(ibdr_finding, impact),
	IBDR_FIELD(ibdr_finding, rival),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_finding);

static const struct ibdr_field ibdr_table_fields[] = {
	IBDR_FIELD(ibdr_table, name),
	IBDR_FIELD(ibdr_table, columns),
	IBDR_FIELD(ibdr_table, cells),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_table);

static const struct ibdr_field ibdr_report_fields[] = {
	IBDR_FIELD(ibdr_report, checked),
	IBDR_LIST(ibdr_report, findings, ibdr_finding),
	IBDR_LIST(ibdr_report, unchecked, ibdr_gap),
	IBDR_LIST(ibdr_report, unexplained, ibdr_proof),
	IBDR_FIELD(ibdr_report, notes),
	IBDR_LIST(ibdr_report, tables, ibdr_table),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_report);

/* Sets `text` from the variable arguments that follow `format`. */
#define FORMAT(text, format)                                                                                           \
	do {                                                                                                           \
		va_list args;                                                                                          \
		va_start(args, format);                                                                                \
		(text) = g_strdup_vprintf(format, args);                                                               \
		va_end(args);                                                                                          \
	} while (0)

struct ibdr_finding *ibdr_report_add(struct ibdr_report *report, const char *cause, enum ibdr_severity severity,
				     enum ibdr_confidence confidence, const char *title_format, ...)
{
	struct ibdr_finding *finding = IBDR_ADD(report->findings, ibdr_finding);

	finding->cause = cause;
	finding->severity = severity;
	finding->confidence = confidence;
	FORMAT(finding->title, title_format);
	return finding;
}

struct ibdr_finding *ibdr_report_add_rival(struct ibdr_report *report, const struct ibdr_finding *leader,
					   const char *cause, const char *title)
{
	struct ibdr_finding *rival = ibdr_report_add(report, cause, leader->severity, IBDR_POSSIBLE, "%s", title);

	rival->rival = true;
	IBDR_EACH(const struct ibdr_proof, proof, leader->evidence)
		ibdr_finding_saw(rival, proof->origin, "%s", proof->text);
	return rival;
}

void ibdr_report_note(struct ibdr_report *report, const char *format, ...)
{
	char *note;

	FORMAT(note, format);
	g_ptr_array_add(report->notes, note);
}

void ibdr_report_count(struct ibdr_report *report, const struct ibdr_fabric *fabric)
{
	struct ibdr_fabric_size size = ibdr_fabric_measure(fabric);

	report->fabric.switches += size.switches;
	report->fabric.adapters += size.adapters;
	report->fabric.routers += size.routers;
	report->fabric.links += size.links;
}

struct ibdr_table *ibdr_report_add_table(struct ibdr_report *report, const char *name, const char *const *columns)
{
	struct ibdr_table *table = IBDR_ADD(report->tables, ibdr_table);

	table->name = g_strdup(name);
	for (; *columns; columns++)
		g_ptr_array_add(table->columns, g_strdup(*columns));
	return table;
}

void ibdr_table_cell(struct ibdr_table *table, const char *format, ...)
{
	char *cell;

	FORMAT(cell, format);
	g_ptr_array_add(table->cells, cell);
}

enum ibdr_verdict ibdr_report_verdict(const struct ibdr_report *report)
{
	enum ibdr_severity worst = IBDR_INFO;

	IBDR_EACH(const struct ibdr_finding, finding, report->findings)
		worst = MAX(worst, finding->severity);
	if (worst != IBDR_INFO)
		return worst == IBDR_ERROR ? IBDR_VERDICT_FAULT : IBDR_VERDICT_WARNING;
	return report->checked && !report->unexplained->len ? IBDR_VERDICT_OK : IBDR_VERDICT_UNKNOWN;
}

struct ibdr_proof *ibdr_finding_saw(struct ibdr_finding *finding, struct ibdr_origin origin, const char *format, ...)
{
	struct ibdr_proof *proof = IBDR_ADD(finding->evidence, ibdr_proof);

	proof->origin = origin;
	proof->count = 1;
	FORMAT(proof->text, format);
	return proof;
}

void ibdr_finding_next(struct ibdr_finding *finding, const char *format, ...)
{
	char *command;

	FORMAT(command, format);
	g_ptr_array_add(finding->next, command);
}

void ibdr_finding_at(struct ibdr_finding *finding, const char *node, guint64 guid, const char *device, int port)
{
	node = node && *node ? node : NULL;
	if (!node && !guid && !device)
		return;

	struct ibdr_place *place = IBDR_ADD(finding->where, ibdr_place);

	*place = (struct ibdr_place){ g_strdup(node), g_strdup(device), guid, port };
}

void ibdr_finding_at_node(struct ibdr_finding *finding, const struct ibdr_node *node)
{
	ibdr_finding_at(finding, ibdr_node_name(node), node->guid, NULL, IBDR_NO_PORT);
}

void ibdr_finding_at_port(struct ibdr_finding *finding, const struct ibdr_port *port)
{
	ibdr_finding_at(finding, ibdr_node_name(port->node), port->node->guid, NULL, port->number);
}

void ibdr_finding_at_cable(struct ibdr_finding *finding, const struct ibdr_port *either_end)
{
	ibdr_finding_at_port(finding, either_end);
	if (either_end->peer && either_end->peer != either_end)
		ibdr_finding_at_port(finding, either_end->peer);
}

bool ibdr_finding_names(const struct ibdr_finding *finding, const struct ibdr_port *port)
{
	IBDR_EACH(const struct ibdr_place, place, finding->where)
		if (MAX(place->port, 0) == port->number && place->guid == port->node->guid &&
		    (place->guid || ibdr_text_equal(place->node, ibdr_node_name(port->node))))
			return true;
	return false;
}

char *ibdr_place_describe(const struct ibdr_place *place)
{
	GString *text = g_string_new(place->node);

	if (place->device)
		g_string_append_printf(text, " %s", place->device);
	if (place->guid)
		g_string_append_printf(text, text->len ? " (" IBDR_GUID_FORMAT ")" : IBDR_GUID_FORMAT, place->guid);
	if (place->port != IBDR_NO_PORT)
		g_string_append_printf(text, " port %d", place->port);
	return g_strchug(g_string_free(text, FALSE));
}

const char *ibdr_severity_name(enum ibdr_severity severity)
{
	return (const char *const[]){ "info", "warning", "error" }[severity];
}

const char *ibdr_confidence_name(enum ibdr_confidence confidence)
{
	return (const char *const[]){ "possible", "likely", "confirmed" }[confidence];
}

const char *ibdr_verdict_name(enum ibdr_verdict verdict)
{
	return (const char *const[]){ "ok", "warning", "fault", "unknown" }[verdict];
}
