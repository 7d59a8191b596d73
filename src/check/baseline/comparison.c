#include "check/baseline/comparison.h"

static void start_view(struct ibdr_view *view, const struct ibdr_fabric *fabric, struct ibdr_view *other)
{
	ibdr_audit_start(&view->audit, fabric, NULL, NULL);
	view->by_port_guid = g_hash_table_new(g_int64_hash, g_int64_equal);
	view->by_description = g_hash_table_new(g_str_hash, g_str_equal);
	view->twins = g_new0(const struct ibdr_node *, fabric->nodes->len);
	view->other = other;
	view->shared_guids = g_hash_table_new(g_int64_hash, g_int64_equal);
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		if (node->guid && ibdr_fabric_find_node(fabric, node->guid) != node)
			g_hash_table_add(view->shared_guids, &node->guid);
	IBDR_EACH(struct ibdr_port, port, view->audit.ports)
		if (port->guid && ibdr_port_endpoint(port) == port &&
		    !g_hash_table_contains(view->by_port_guid, &port->guid))
			g_hash_table_insert(view->by_port_guid, &port->guid, port);
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		if (node->description)
			g_hash_table_insert(view->by_description, node->description,
					    g_hash_table_contains(view->by_description, node->description) ? NULL
													   : node);
}

/* A GUID that two nodes have tells neither. */
static bool is_shared(const struct ibdr_view *view, guint64 guid)
{
	return g_hash_table_contains(view->shared_guids, &guid) ||
	       g_hash_table_contains(view->other->shared_guids, &guid);
}

/* Some dumps give only the GUIDs of ports. */
static const struct ibdr_node *find_by_guid(const struct ibdr_view *in, const struct ibdr_node *node)
{
	if (is_shared(in, node->guid))
		return NULL;

	const struct ibdr_node *same = ibdr_fabric_find_node(in->audit.fabric, node->guid);

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		const struct ibdr_port *twin = same ? NULL : g_hash_table_lookup(in->by_port_guid, &port->guid);

		same = twin ? twin->node : same;
	}
	return same;
}

static void match_by_guid(struct ibdr_view *view)
{
	IBDR_EACH(const struct ibdr_node, node, view->audit.fabric->nodes)
		view->twins[node->index] = find_by_guid(view->other, node);
}

static bool adopt(struct ibdr_view *view, const struct ibdr_node *node, const struct ibdr_node *twin)
{
	if (!node || !twin || node->kind != twin->kind || view->twins[node->index] || view->other->twins[twin->index])
		return false;
	view->twins[node->index] = twin;
	view->other->twins[twin->index] = node;
	return true;
}

static void match_by_description(struct ibdr_view *view)
{
	IBDR_EACH(const struct ibdr_node, node, view->audit.fabric->nodes)
		if (node->description && g_hash_table_lookup(view->by_description, node->description))
			adopt(view, node, g_hash_table_lookup(view->other->by_description, node->description));
}

/* A new node on the port of one that has gone has taken its place, unless it is another host by name. */
static bool may_replace(const struct ibdr_view *view, const struct ibdr_node *old, const struct ibdr_node *new)
{
	return old->kind == IBDR_SWITCH || !old->description || ibdr_text_equal(old->description, new->description) ||
	       !g_hash_table_lookup(view->by_description, old->description);
}

static void match_by_place(struct ibdr_view *view)
{
	g_autoptr(GPtrArray) matched = g_ptr_array_new();

	IBDR_EACH(struct ibdr_node, node, view->audit.fabric->nodes)
		if (view->twins[node->index])
			g_ptr_array_add(matched, node);
	for (guint i = 0; i < matched->len; i++)
		IBDR_EACH(const struct ibdr_port, port, ((struct ibdr_node *)matched->pdata[i])->ports) {
			const struct ibdr_port *twin = ibdr_view_twin(view, port);

			if (port->peer && twin && twin->peer && may_replace(view, port->peer->node, twin->peer->node) &&
			    adopt(view, port->peer->node, twin->peer->node))
				g_ptr_array_add(matched, port->peer->node);
		}
}

static void free_change(void *data)
{
	struct ibdr_change *change = data;

	g_free(change->text);
	g_ptr_array_unref(change->details);
	g_ptr_array_unref(change->parts);
	g_ptr_array_unref(change->before);
	g_ptr_array_unref(change->after);
	g_free(change);
}

void ibdr_comparison_start(struct ibdr_comparison *comparison, const struct ibdr_fabric *before,
			   const struct ibdr_fabric *after)
{
	start_view(&comparison->before, before, &comparison->after);
	start_view(&comparison->after, after, &comparison->before);
	comparison->changes = g_ptr_array_new_with_free_func(free_change);
	match_by_guid(&comparison->before);
	match_by_guid(&comparison->after);
	match_by_description(&comparison->before);
	match_by_place(&comparison->before);
}

static void clear_view(struct ibdr_view *view)
{
	ibdr_audit_clear(&view->audit);
	g_hash_table_unref(view->by_port_guid);
	g_hash_table_unref(view->by_description);
	g_hash_table_unref(view->shared_guids);
	g_free(view->twins);
}

void ibdr_comparison_clear(struct ibdr_comparison *comparison)
{
	clear_view(&comparison->before);
	clear_view(&comparison->after);
	g_ptr_array_unref(comparison->changes);
}

const struct ibdr_port *ibdr_view_twin(const struct ibdr_view *view, const struct ibdr_port *port)
{
	const struct ibdr_node *node = view->twins[port->node->index];
	const struct ibdr_port *same = ibdr_port_is_host(port) && !is_shared(view, port->node->guid)
					       ? g_hash_table_lookup(view->other->by_port_guid, &port->guid)
					       : NULL;

	return same || !node ? same : ibdr_node_find_port(node, port->number);
}

bool ibdr_view_shares_link(const struct ibdr_view *view, const struct ibdr_port *port)
{
	const struct ibdr_port *twin = ibdr_view_twin(view, port);

	return port->peer && twin && twin->peer && twin->peer == ibdr_view_twin(view, port->peer);
}

bool ibdr_view_is_replaced(const struct ibdr_view *view, const struct ibdr_node *node)
{
	const struct ibdr_node *twin = view->twins[node->index];

	return twin && twin->guid && node->guid && twin->guid != node->guid && !find_by_guid(view->other, node);
}

struct ibdr_change *ibdr_change_add(struct ibdr_comparison *comparison, enum ibdr_change_kind kind, const char *format,
				    ...)
{
	struct ibdr_change *change = g_new(struct ibdr_change, 1);
	va_list args;

	va_start(args, format);
	*change = (struct ibdr_change){
		.kind = kind,
		.text = g_strdup_vprintf(format, args),
		.details = g_ptr_array_new_with_free_func(g_free),
		.parts = g_ptr_array_new(),
		.before = g_ptr_array_new(),
		.after = g_ptr_array_new(),
	};
	va_end(args);
	g_ptr_array_add(comparison->changes, change);
	return change;
}

void ibdr_change_detail(struct ibdr_change *change, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_ptr_array_add(change->details, g_strdup_vprintf(format, args));
	va_end(args);
}

void ibdr_change_at(struct ibdr_change *change, const struct ibdr_port *port)
{
	if (!g_ptr_array_find(change->parts, port, NULL))
		g_ptr_array_add(change->parts, (void *)port);
}

void ibdr_change_now_at(struct ibdr_change *change, const struct ibdr_port *port, bool cable)
{
	ibdr_change_at(change, port);
	g_ptr_array_add(change->after, (void *)port);
	if (cable && port->peer)
		ibdr_change_now_at(change, port->peer, false);
}
