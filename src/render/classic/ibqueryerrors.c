#include "render/classic/ibqueryerrors.h"

#include <infiniband/mad.h>
#include <string.h>

#include "base/list.h"
#include "render/classic/iblinkinfo.h"

enum { MOST_DETAILS = 6 };

static const struct details {
	enum ibdr_counter counter;
	enum MAD_FIELDS first;
	guint count;
} rcv_details = { IBDR_RCV_ERRORS, IB_PC_RCV_LOCAL_PHY_ERR_F, 6 },
  discard_details = { IBDR_XMIT_DISCARDS, IB_PC_XMT_INACT_DISC_F, 4 };

/* One line of the listing: a port, or the sum of a switch's ports. */
struct row {
	const struct ibdr_port *port; /* NULL for the sum */
	struct ibdr_counters counters;
	guint64 rcv_details[MOST_DETAILS], discard_details[MOST_DETAILS];
};

typedef void value_taker(void *sink, const char *name, guint64 value, const char *unit);

static bool is_among(const GArray *counters, enum ibdr_counter counter)
{
	for (guint i = 0; i < counters->len; i++)
		if (g_array_index(counters, enum ibdr_counter, i) == counter)
			return true;
	return false;
}

static bool exceeds(const struct ibdr_counters *counters, enum ibdr_counter counter,
		    const struct ibdr_errors_style *style)
{
	return ibdr_counter_is_error_or_wait(counter) && ibdr_counters_has(counters, counter) &&
	       counters->value[counter] > style->thresholds[counter] && !is_among(style->suppressed, counter);
}

static bool has_errors(const struct ibdr_counters *counters, const struct ibdr_errors_style *style)
{
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (!style->traffic_only && exceeds(counters, counter, style))
			return true;
	return false;
}

static bool is_queried(const struct ibdr_port *port, const struct ibdr_errors_view *view)
{
	if (port->node->kind == IBDR_SWITCH)
		return port->number || port->node->enhanced_port_0 || port->counters;
	return view->only ? port == view->only : ibdr_port_is_listed(port) || port->counters;
}

static void add_details(guint64 *totals, const GByteArray *attribute, const struct details *details)
{
	guint8 data[IB_MAD_SIZE] = { 0 };

	if (attribute)
		memcpy(data, attribute->data, MIN(attribute->len, sizeof(data)));
	for (guint i = 0; attribute && i < details->count; i++)
		totals[i] += mad_get_field(data, 0, details->first + i);
}

/* A sum sticks at all ones, as the switch's own would. */
static void add_port(struct row *row, const struct ibdr_port *port)
{
	const struct ibdr_counters *counters = port->counters;

	if (!counters)
		return;
	row->counters.wide |= counters->wide;
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		guint64 most = ibdr_counter_top(counter, row->counters.wide & IBDR_BIT(counter));
		guint64 sum = MIN(row->counters.value[counter], most);

		if (ibdr_counters_has(counters, counter))
			ibdr_counters_set(&row->counters, counter, sum + MIN(counters->value[counter], most - sum));
	}
	add_details(row->rcv_details, port->rcv_details, &rcv_details);
	add_details(row->discard_details, port->discard_details, &discard_details);
}

/* The lines that a node gets, which are counted in `summary`. */
static GArray *select_rows(const struct ibdr_node *node, const struct ibdr_errors_view *view,
			   struct ibdr_errors_summary *summary)
{
	const struct ibdr_errors_style *style = view->style;
	GArray *rows = g_array_new(false, false, sizeof(struct row));
	struct row sum = { 0 };
	guint queried = 0, answered = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!is_queried(port, view))
			continue;
		queried++;
		answered += port->counters != NULL;
		add_port(&sum, port);
		if (!port->counters || !(style->traffic_only || has_errors(port->counters, style)))
			continue;

		struct row row = { port };

		add_port(&row, port);
		g_array_append_val(rows, row);
		summary->bad_ports += !style->traffic_only;
	}

	bool summed = node->kind == IBDR_SWITCH && !node->lacks_counter_sum && !style->traffic_only && answered;

	if (summed && has_errors(&sum.counters, style))
		g_array_prepend_val(rows, sum);
	summary->nodes++;
	summary->bad_nodes += rows->len && !style->traffic_only;
	summary->ports += summed && !rows->len ? node->ports->len - 1 : queried;
	summary->answers += answered;
	/* The stock tool counts packets, the first of which asks what the node can do. */
	if (view->scanned)
		summary->failures += queried - answered + (queried && !answered);
	return rows;
}

static void give_details(const guint64 *values, const struct details *details, value_taker *take, void *sink)
{
	for (guint i = 0; i < details->count; i++)
		if (values[i])
			take(sink, mad_field_name(details->first + i), values[i], NULL);
}

/* `unit` is NULL for a value that is not also given in short. */
static void give_values(const struct row *row, const struct ibdr_errors_style *style, value_taker *take, void *sink)
{
	const struct ibdr_counters *counters = &row->counters;

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT && !style->traffic_only; counter++) {
		if (!exceeds(counters, counter, style))
			continue;
		take(sink, ibdr_counter_kinds[counter].name, counters->value[counter],
		     counters->wide & IBDR_BIT(counter) ? "" : NULL);
		if (style->details && counter == rcv_details.counter)
			give_details(row->rcv_details, &rcv_details, take, sink);
		if (style->details && counter == discard_details.counter)
			give_details(row->discard_details, &discard_details, take, sink);
	}
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (!ibdr_counter_is_error_or_wait(counter) && ibdr_counters_has(counters, counter) &&
		    (style->traffic_only || (style->traffic && counters->value[counter])))
			take(sink, ibdr_counter_kinds[counter].name, counters->value[counter],
			     ibdr_counter_unit(counter) > 1 ? "B" : "");
}

static void print_value(void *out, const char *name, guint64 value, const char *unit)
{
	static const char *const prefixes[] = { "", "K", "M", "G", "T", "P", "E" };
	double amount = (double)value * (unit && *unit ? ibdr_counter_unit(IBDR_XMIT_DATA) : 1);
	guint power = 0;

	fprintf(out, " [%s == %" G_GUINT64_FORMAT, name, value);
	for (; amount >= 1024 && power + 1 < G_N_ELEMENTS(prefixes); power++)
		amount /= 1024;
	if (unit)
		fprintf(out, " (%5.3f%s%s)", (float)amount, prefixes[power], unit);
	fputc(']', out);
}

static void print_node(FILE *out, const struct ibdr_node *node, const GArray *rows,
		       const struct ibdr_errors_style *style)
{
	g_autofree char *label = ibdr_node_label(node);

	fputs(style->traffic_only ? "Data Counters for " : "Errors for ", out);
	if (style->traffic_only || node->kind == IBDR_SWITCH)
		fprintf(out, IBDR_SHORT_GUID_FORMAT " ", node->guid);
	fprintf(out, "\"%s\"\n", label);
	for (guint i = 0; i < rows->len; i++) {
		const struct row *row = &g_array_index(rows, struct row, i);
		const struct ibdr_port *port = row->port;

		fprintf(out, "   GUID " IBDR_SHORT_GUID_FORMAT " port ",
			port && !style->traffic_only ? ibdr_port_endpoint(port)->guid : node->guid);
		if (port)
			fprintf(out, "%u:", port->number);
		else
			fputs("ALL:", out);
		give_values(row, style, print_value, out);
		fputc('\n', out);
		if (port && style->links) {
			fprintf(out, "       Link info: %6u %3u", ibdr_port_lid(port), port->number);
			ibdr_link_print(out, port, &(struct ibdr_links_style){ .lines = true, .blank_peers = true });
		}
	}
}

static void print_summary(FILE *out, const struct ibdr_errors_summary *summary, const struct ibdr_errors_style *style)
{
	fprintf(out, "\n## Summary: %u nodes checked, %u bad nodes found\n", summary->nodes, summary->bad_nodes);
	fprintf(out,
		"##          %u ports checked, %u ports have errors beyond threshold\n## Thresholds: ", summary->ports,
		summary->bad_ports);
	for (guint i = 0; i < style->thresholded->len; i++) {
		enum ibdr_counter counter = g_array_index(style->thresholded, enum ibdr_counter, i);

		fprintf(out, "[%s = %" G_GUINT64_FORMAT "]", ibdr_counter_kinds[counter].name,
			style->thresholds[counter]);
	}
	if (summary->failures)
		fprintf(out, "\n##          %u PMA query failures", summary->failures);
	fputs("\n## Suppressed:", out);
	for (guint i = 0; i < style->suppressed->len; i++)
		fprintf(out, " %s", ibdr_counter_kinds[g_array_index(style->suppressed, enum ibdr_counter, i)].name);
	fputc('\n', out);
}

struct ibdr_errors_summary ibdr_errors_summarise(const struct ibdr_errors_view *view)
{
	struct ibdr_errors_summary summary = { 0 };

	IBDR_EACH(const struct ibdr_node, node, view->nodes)
		g_array_unref(select_rows(node, view, &summary));
	return summary;
}

void ibdr_errors_print(FILE *out, const struct ibdr_errors_view *view)
{
	struct ibdr_errors_summary summary = { 0 };

	IBDR_EACH(const struct ibdr_node, node, view->nodes) {
		g_autoptr(GArray) rows = select_rows(node, view, &summary);

		if (rows->len)
			print_node(out, node, rows, view->style);
	}
	print_summary(out, &summary, view->style);
}

static void set_value(void *object, const char *name, guint64 value, G_GNUC_UNUSED const char *unit)
{
	json_object_set_new(object, name,
			    value <= G_MAXINT64 ? json_integer((json_int_t)value) : json_real((double)value));
}

static json_t *node_json(const struct ibdr_node *node, const GArray *rows, const struct ibdr_errors_style *style)
{
	json_t *json = ibdr_node_json(node), *ports = json_array();

	for (guint i = 0; i < rows->len; i++) {
		const struct row *row = &g_array_index(rows, struct row, i);
		json_t *holder = row->port ? ibdr_port_json(row->port) : json, *values = json_object();

		give_values(row, style, set_value, values);
		json_object_set_new(holder, "counters", values);
		if (row->port)
			json_array_append_new(ports, holder);
	}
	json_object_set_new(json, "ports", ports);
	return json;
}

json_t *ibdr_errors_json(const struct ibdr_errors_view *view)
{
	struct ibdr_errors_summary summary = { 0 };
	json_t *nodes = json_array();

	IBDR_EACH(const struct ibdr_node, node, view->nodes) {
		g_autoptr(GArray) rows = select_rows(node, view, &summary);

		if (rows->len)
			json_array_append_new(nodes, node_json(node, rows, view->style));
	}
	return json_pack("{sos{sisisisisi}}", "nodes", nodes, "summary", "nodes_checked", summary.nodes, "bad_nodes",
			 summary.bad_nodes, "ports_checked", summary.ports, "bad_ports", summary.bad_ports, "failures",
			 summary.failures);
}
