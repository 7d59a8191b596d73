#include "check/fabric/audit.h"

static bool is_internal(const struct ibdr_port *port)
{
	return ibdr_node_is_aggregator(port->node) || ibdr_node_is_aggregator(port->peer->node);
}

void ibdr_audit_start(struct ibdr_audit *audit, const struct ibdr_fabric *fabric,
		      const struct ibdr_check_options *options, struct ibdr_report *report)
{
	*audit = (struct ibdr_audit){
		.fabric = fabric,
		.options = options,
		.report = report,
		.by_lid = ibdr_fabric_index_lids(fabric),
		.ports = g_ptr_array_new(),
		.cables = g_ptr_array_new(),
		.draft = ibdr_report_new(),
		.kinds = g_ptr_array_new(),
		.lacking = g_ptr_array_new(),
		.claims = g_hash_table_new(NULL, NULL),
		.name_counts = g_hash_table_new(g_str_hash, g_str_equal),
		.strings = g_string_chunk_new(4096),
	};
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		char *name = (char *)ibdr_node_name(node);
		guint count = GPOINTER_TO_UINT(g_hash_table_lookup(audit->name_counts, name));

		g_hash_table_insert(audit->name_counts, name, GUINT_TO_POINTER(count + 1));
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			g_ptr_array_add(audit->ports, port);
			if (ibdr_port_leads_link(port) && !is_internal(port))
				g_ptr_array_add(audit->cables, port);
			if (!audit->local && port->guid && port->guid == fabric->local_guid)
				audit->local = port;
		}
	}
}

void ibdr_audit_clear(struct ibdr_audit *audit)
{
	g_clear_pointer(&audit->sweep, ibdr_sweep_free);
	g_free(audit->by_lid);
	g_ptr_array_unref(audit->ports);
	g_ptr_array_unref(audit->cables);
	ibdr_report_free(audit->draft);
	g_ptr_array_unref(audit->kinds);
	g_ptr_array_unref(audit->lacking);
	g_hash_table_unref(audit->claims);
	g_hash_table_unref(audit->name_counts);
	g_string_chunk_free(audit->strings);
}

static const char *keep(const struct ibdr_audit *audit, const char *format, va_list args) G_GNUC_PRINTF(2, 0);
static const char *keep(const struct ibdr_audit *audit, const char *format, va_list args)
{
	g_autofree char *text = g_strdup_vprintf(format, args);

	return g_string_chunk_insert_const(audit->strings, text);
}

const char *ibdr_audit_text(const struct ibdr_audit *audit, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	const char *text = keep(audit, format, args);
	va_end(args);
	return text;
}

struct ibdr_finding *ibdr_audit_add(struct ibdr_audit *audit, const struct ibdr_fault_kind *kind,
				    const char *title_format, ...)
{
	va_list args;

	va_start(args, title_format);
	struct ibdr_finding *finding = ibdr_report_add(audit->draft, kind->cause, kind->severity, kind->confidence,
						       "%s", keep(audit, title_format, args));
	va_end(args);
	finding->why = g_strdup(kind->why);
	finding->fix = g_strdup(kind->fix);
	finding->impact = 1;
	g_ptr_array_add(audit->kinds, (void *)kind);
	return finding;
}

void ibdr_audit_saw(const struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_port *port,
		    const char *format, ...)
{
	struct ibdr_origin origin = { audit->fabric->source, port ? port->line : 0 };
	va_list args;

	va_start(args, format);
	ibdr_finding_saw(finding, origin, "%s", keep(audit, format, args));
	va_end(args);
}

void ibdr_audit_claim(struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_port *either_end)
{
	if (!ibdr_audit_claimant(audit, either_end))
		g_hash_table_insert(audit->claims, (void *)ibdr_port_link_leader(either_end), finding);
}

struct ibdr_finding *ibdr_audit_claimant(const struct ibdr_audit *audit, const struct ibdr_port *either_end)
{
	return g_hash_table_lookup(audit->claims, ibdr_port_link_leader(either_end));
}

struct ibdr_finding *ibdr_audit_cable_fault(const struct ibdr_audit *audit, const struct ibdr_port *either_end)
{
	static const char causes[] = "link-down|link-degraded|link-errors|mtu-mismatch|node-unresponsive";
	struct ibdr_finding *finding = ibdr_audit_claimant(audit, either_end);

	return finding && ibdr_text_is_one_of(finding->cause, causes) ? finding : NULL;
}

void ibdr_audit_lacks(struct ibdr_audit *audit, const char *what)
{
	IBDR_EACH(const struct ibdr_gap, gap, audit->report->unchecked)
		if (ibdr_text_equal(gap->what, what))
			return;
	g_ptr_array_add(audit->lacking, (void *)what);
}

const struct ibdr_port *ibdr_audit_owner(const struct ibdr_audit *audit, guint lid)
{
	return lid <= IBDR_LAST_UNICAST_LID ? audit->by_lid[lid] : NULL;
}
