/* The fabric as a Graphviz graph, in tiers, with faulty parts marked. */
#include "base/list.h"
#include "base/text.h"
#include "render/marks.h"
#include "render/outcome.h"
#include "render/tiers.h"

struct graph {
	FILE *out;
	guint subnet;
	const guint *tiers;
	GHashTable *faults; /* the worst finding by node or port */
};

/* Graphviz reads backslash escapes and HTML entities within quotes. */
static void put_text(FILE *out, const char *text)
{
	g_autofree char *printable = ibdr_text_printable(text);

	for (const char *at = printable; *at; at++) {
		if (*at == '"' || *at == '\\')
			fputc('\\', out);
		fputc(*at, out);
		if (*at == '&')
			fputs("amp;", out);
	}
}

static GHashTable *index_faults(const struct ibdr_fabric *fabric, const struct ibdr_report *report)
{
	g_autoptr(GArray) marks = ibdr_marks_find(fabric, report);
	GHashTable *faults = g_hash_table_new(NULL, NULL);

	for (guint i = marks->len; i-- > 0;) {
		const struct ibdr_mark *mark = &g_array_index(marks, struct ibdr_mark, i);
		struct ibdr_finding *finding = report->findings->pdata[mark->finding];
		struct ibdr_port *port = mark->port > 0 ? ibdr_node_find_port(mark->node, (guint)mark->port) : NULL;

		if (finding->severity != IBDR_INFO)
			g_hash_table_insert(faults, port && port->peer ? (void *)port : (void *)mark->node, finding);
	}
	return faults;
}

/* Ends a label and its list of attributes. */
static void put_fault(FILE *out, const struct ibdr_finding *fault)
{
	if (!fault) {
		fputs("\"];\n", out);
		return;
	}
	fputs("\\n", out);
	put_text(out, fault->cause);
	fprintf(out, "\", color=%s, style=dashed, penwidth=3];\n",
		fault->severity == IBDR_ERROR ? "red" : "darkorange");
}

static void put_node(const struct graph *graph, const struct ibdr_node *node)
{
	fprintf(graph->out, "  n%u_%u [shape=%s, guid=\"" IBDR_GUID_FORMAT "\", tier=%u, label=\"", graph->subnet,
		node->index, node->kind == IBDR_SWITCH ? "box" : "ellipse", node->guid, graph->tiers[node->index]);
	if (*ibdr_node_name(node))
		put_text(graph->out, ibdr_node_name(node));
	else
		fprintf(graph->out, IBDR_GUID_FORMAT, node->guid);
	put_fault(graph->out, g_hash_table_lookup(graph->faults, node));
}

/* dot ranks an edge's first node above its second, which draws the tiers. */
static void put_link(const struct graph *graph, const struct ibdr_port *port)
{
	guint near = graph->tiers[port->node->index], far = graph->tiers[port->peer->node->index];
	const struct ibdr_port *upper = near >= far ? port : port->peer, *lower = upper->peer;
	const struct ibdr_finding *fault = g_hash_table_lookup(graph->faults, upper);

	fprintf(graph->out, "  n%u_%u -- n%u_%u [taillabel=%u, headlabel=%u, %slabel=\"", graph->subnet,
		upper->node->index, graph->subnet, lower->node->index, upper->number, lower->number,
		near == far ? "constraint=false, " : "");
	if (port->lanes && port->speed)
		fprintf(graph->out, "%ux %s", port->lanes, ibdr_speed_name(port->speed));
	put_fault(graph->out, fault ? fault : g_hash_table_lookup(graph->faults, lower));
}

static void put_fabric(FILE *out, guint subnet, const struct ibdr_fabric *fabric, const struct ibdr_report *report)
{
	g_autofree guint *tiers = ibdr_tiers_assign(fabric);
	g_autoptr(GHashTable) faults = index_faults(fabric, report);
	const struct graph graph = { out, subnet, tiers, faults };

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (!ibdr_node_is_aggregator(node))
			put_node(&graph, node);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (ibdr_port_leads_link(port) && !ibdr_node_is_aggregator(node) &&
			    !ibdr_node_is_aggregator(port->peer->node))
				put_link(&graph, port);
}

bool ibdr_dot_write(FILE *out, const void *data, GError **err)
{
	const struct ibdr_outcome *outcome = data;
	const GPtrArray *fabrics = outcome->evidence->fabrics;

	(void)err;
	fputs("graph fabric {\n  graph [ranksep=1.5];\n  edge [fontsize=9];\n", out);
	if (!fabrics->len)
		fputs("  label=\"No topology is known: run ibdoctor fabric, or give it a saved one\";\n", out);
	for (guint i = 0; i < fabrics->len; i++)
		put_fabric(out, i, fabrics->pdata[i], outcome->report);
	fputs("}\n", out);
	return true;
}
