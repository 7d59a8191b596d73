#include "check/fabric/audit.h"

#include <string.h>

#include "base/nodeset.h"

#define MOST_APART 3
#define MOST_FOLDED_EVIDENCE 200
#define MOST_NAME_RUNS 6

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

void ibdr_audit_lacks(struct ibdr_audit *audit, const char *what)
{
	g_ptr_array_add(audit->lacking, (void *)what);
}

const char *ibdr_audit_node(const struct ibdr_audit *audit, const struct ibdr_node *node)
{
	const char *name = ibdr_node_name(node);

	if (!*name)
		return ibdr_audit_text(audit, IBDR_GUID_FORMAT, node->guid);
	if (node->guid && GPOINTER_TO_UINT(g_hash_table_lookup(audit->name_counts, name)) > 1)
		return ibdr_audit_text(audit, "%s (" IBDR_GUID_FORMAT ")", name, node->guid);
	return name;
}

const char *ibdr_audit_port(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const char *name = ibdr_audit_node(audit, port->node);

	return port->number ? ibdr_audit_text(audit, "%s port %u", name, port->number) : name;
}

const char *ibdr_audit_link(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	if (!port->peer)
		return ibdr_audit_text(audit, "at %s", ibdr_audit_port(audit, port));
	return ibdr_audit_text(audit, "from %s to %s", ibdr_audit_port(audit, port),
			       ibdr_audit_port(audit, port->peer));
}

const char *ibdr_audit_names(const struct ibdr_audit *audit, const GPtrArray *ports)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	g_autoptr(GPtrArray) nameless = g_ptr_array_new(); /* known by their GUIDs, which do not fold */

	IBDR_EACH(const struct ibdr_port, port, ports) {
		const char *name = ibdr_audit_node(audit, port->node);

		if (name != ibdr_node_name(port->node))
			g_ptr_array_add(nameless, (void *)name);
		else if (ibdr_port_is_host(port)) /* an adapter's description is its host's name, then the device's */
			g_ptr_array_add(names, (void *)ibdr_audit_text(audit, "%.*s", (int)strcspn(name, " "), name));
		else
			g_ptr_array_add(names, (void *)name);
	}

	g_autofree char *folded = ibdr_nodeset_fold(names, MOST_NAME_RUNS);
	g_autoptr(GString) text = g_string_new(folded);

	if (nameless->len)
		g_string_append_printf(text, "%s%s", text->len ? ", " : "", (const char *)nameless->pdata[0]);
	if (nameless->len > 1)
		g_string_append_printf(text, " and %u more with no name of their own", nameless->len - 1);
	return ibdr_audit_text(audit, "%s", text->str);
}

const char *ibdr_audit_path(const struct ibdr_audit *audit, const struct ibdr_node *node)
{
	g_autoptr(GString) text = g_string_new("0");

	for (guint i = 0; node->path && i < node->path->len; i++)
		if (node->path->data[i])
			g_string_append_printf(text, ",%u", node->path->data[i]);
	return ibdr_audit_text(audit, "%s", text->str);
}

const char *ibdr_audit_address(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const struct ibdr_port *end = ibdr_port_endpoint(port);

	if (ibdr_port_has_lid(end) && !ibdr_port_is_waiting(port))
		return ibdr_audit_text(audit, "%u %u", end->lid, port->number);
	if (port->node->path)
		return ibdr_audit_text(audit, "-D %s %u", ibdr_audit_path(audit, port->node), port->number);
	return ibdr_audit_text(audit, "-G " IBDR_GUID_FORMAT " %u", end->guid ? end->guid : port->node->guid,
			       port->number);
}

const struct ibdr_port *ibdr_audit_owner(const struct ibdr_audit *audit, guint lid)
{
	return lid <= IBDR_LAST_UNICAST_LID ? audit->by_lid[lid] : NULL;
}

bool ibdr_node_has_hosts(const struct ibdr_node *node)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->peer && ibdr_port_is_host(port->peer))
			return true;
	return false;
}

void ibdr_node_append_family(GString *key, const struct ibdr_node *node)
{
	const char *name = node->description ? node->description : "";
	const char *rest = name + (node->kind == IBDR_SWITCH ? strlen(name) : strcspn(name, " "));

	for (; name < rest; name++)
		if (!g_ascii_isdigit(*name))
			g_string_append_c(key, *name);
	g_string_append(key, rest);
}

GHashTable *ibdr_groups_new(GHashFunc hash, GEqualFunc equal)
{
	return g_hash_table_new_full(hash, equal, NULL, (GDestroyNotify)g_ptr_array_unref);
}

GPtrArray *ibdr_groups_add(GHashTable *groups, const void *key, const void *item)
{
	GPtrArray *group = g_hash_table_lookup(groups, key);

	if (!group) {
		group = g_ptr_array_new();
		g_hash_table_insert(groups, (void *)key, group);
	}
	g_ptr_array_add(group, (void *)item);
	return group;
}

static int worst_first(const void *first, const void *second)
{
	const struct ibdr_finding *a = *(void *const *)first, *b = *(void *const *)second;

	return a->severity != b->severity ? IBDR_COMPARE(b->severity, a->severity) : IBDR_COMPARE(b->impact, a->impact);
}

static void copy_places(struct ibdr_finding *to, const struct ibdr_finding *from)
{
	IBDR_EACH(const struct ibdr_place, place, from->where)
		ibdr_finding_at(to, place->node, place->guid, place->device, place->port);
}

/* Copies a finding, or the worst of several, without its title and evidence. */
static struct ibdr_finding *publish(struct ibdr_report *report, const struct ibdr_finding *model, const char *title)
{
	struct ibdr_finding *finding =
		ibdr_report_add(report, model->cause, model->severity, model->confidence, "%s", title);

	finding->why = g_strdup(model->why);
	finding->fix = g_strdup(model->fix);
	IBDR_EACH(const char, command, model->next)
		ibdr_finding_next(finding, "%s", command);
	return finding;
}

static void publish_one(struct ibdr_report *report, const struct ibdr_finding *draft)
{
	struct ibdr_finding *finding = publish(report, draft, draft->title);

	finding->impact = draft->impact;
	finding->ruled_out = g_strdup(draft->ruled_out);
	copy_places(finding, draft);
	IBDR_EACH(const struct ibdr_proof, proof, draft->evidence)
		ibdr_finding_saw(finding, proof->origin, "%s", proof->text);
}

static void publish_folded(struct ibdr_audit *audit, const struct ibdr_fault_kind *kind, GPtrArray *drafts)
{
	g_ptr_array_sort(drafts, worst_first);

	struct ibdr_finding *finding =
		publish(audit->report, drafts->pdata[0], ibdr_audit_text(audit, "%u %s", drafts->len, kind->many));

	IBDR_EACH(const struct ibdr_finding, draft, drafts) {
		const struct ibdr_proof *proof = draft->evidence->len ? draft->evidence->pdata[0] : NULL;

		finding->impact += draft->impact;
		copy_places(finding, draft);
		if (finding->evidence->len >= MOST_FOLDED_EVIDENCE)
			continue;
		if (!proof)
			ibdr_finding_saw(finding, IBDR_NOWHERE, "%s", draft->title);
		else if (kind->terse)
			ibdr_finding_saw(finding, proof->origin, "%s", proof->text);
		else
			ibdr_finding_saw(finding, proof->origin, "%s. %s", draft->title, proof->text);
	}
}

static void report_lacking(struct ibdr_audit *audit)
{
	if (!audit->lacking->len || !audit->fabric->nodes->len)
		return;
	g_ptr_array_add(audit->lacking, NULL);

	g_autofree char *what = g_strjoinv(", ", (char **)audit->lacking->pdata);

	ibdr_gaps_add(audit->report->unchecked, what, "%s",
		      ibdr_text_equal(audit->fabric->source, "scan")
			      ? "the scan could not read this"
			      : "not in the input; run `ibdoctor fabric` on a host of this fabric");
}

void ibdr_audit_finish(struct ibdr_audit *audit)
{
	g_autoptr(GHashTable) by_kind = ibdr_groups_new(NULL, NULL);

	for (guint i = 0; i < audit->kinds->len; i++)
		ibdr_groups_add(by_kind, audit->kinds->pdata[i], audit->draft->findings->pdata[i]);
	IBDR_EACH(const struct ibdr_fault_kind, kind, audit->kinds) {
		GPtrArray *drafts = g_hash_table_lookup(by_kind, kind);

		if (!drafts)
			continue;
		if (kind->many && drafts->len > (kind->always_fold ? 1 : MOST_APART))
			publish_folded(audit, kind, drafts);
		else
			IBDR_EACH(const struct ibdr_finding, draft, drafts)
				publish_one(audit->report, draft);
		g_hash_table_remove(by_kind, kind);
	}
	report_lacking(audit);
}
