/* How findings and their commands name the parts of a fabric. */
#include <string.h>

#include "base/nodeset.h"
#include "check/fabric/audit.h"

#define MOST_NAME_RUNS 6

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

const char *ibdr_audit_link_to(const struct ibdr_audit *audit, const struct ibdr_port *port, const char *far)
{
	if (!far)
		return ibdr_audit_text(audit, "at %s", ibdr_audit_port(audit, port));
	return ibdr_audit_text(audit, "from %s to %s", ibdr_audit_port(audit, port), far);
}

const char *ibdr_audit_link(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	return ibdr_audit_link_to(audit, port, port->peer ? ibdr_audit_port(audit, port->peer) : NULL);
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
	if (!end->guid && !port->node->guid)
		return "LID PORT";
	return ibdr_audit_text(audit, "-G " IBDR_GUID_FORMAT " %u", end->guid ? end->guid : port->node->guid,
			       port->number);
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
