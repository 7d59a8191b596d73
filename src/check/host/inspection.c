#include "check/host/inspection.h"

#include <string.h>

const struct ibdr_fact *ibdr_inspection_find(const struct ibdr_inspection *inspection, const char *prefix,
					     const char *name)
{
	g_autofree char *key = g_strconcat(prefix, name, NULL);

	return ibdr_facts_find(inspection->host->facts, key);
}

const char *ibdr_inspection_get(const struct ibdr_inspection *inspection, const char *prefix, const char *name)
{
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, prefix, name);

	return fact ? fact->value : NULL;
}

struct ibdr_origin ibdr_inspection_origin(const struct ibdr_inspection *inspection, const char *key)
{
	const struct ibdr_fact *fact = ibdr_facts_find(inspection->host->facts, key);

	return fact ? fact->origin : IBDR_NOWHERE;
}

gint64 ibdr_inspection_number(const struct ibdr_inspection *inspection, const char *prefix, const char *name,
			      gint64 otherwise)
{
	const char *value = ibdr_inspection_get(inspection, prefix, name);
	gint64 number;

	return value && g_ascii_string_to_signed(value, 10, G_MININT64, G_MAXINT64, &number, NULL) ? number : otherwise;
}

guint ibdr_inspection_count(const struct ibdr_inspection *inspection, const char *prefix)
{
	guint count = 0;

	for (guint i = 0; i < ibdr_facts_count(inspection->host->facts); i++)
		count += g_str_has_prefix(ibdr_facts_at(inspection->host->facts, i)->key, prefix);
	return count;
}

bool ibdr_inspection_lacks_module(const struct ibdr_inspection *inspection, const char *name)
{
	return (ibdr_inspection_is(inspection, "listed.modules") ||
		ibdr_inspection_get(inspection, "unloaded.", name)) &&
	       !ibdr_inspection_get(inspection, "module.", name);
}

const struct ibdr_netdev *ibdr_inspection_netdev(const struct ibdr_inspection *inspection,
						 const struct ibdr_local *local)
{
	return ibdr_host_find_netdev(inspection->host, local->port->netdev);
}

GPtrArray *ibdr_inspection_select(const struct ibdr_inspection *inspection, const GPtrArray *list,
				  ibdr_local_test *test)
{
	GPtrArray *chosen = g_ptr_array_new();

	IBDR_EACH(struct ibdr_local, local, list)
		if (test(inspection, local))
			g_ptr_array_add(chosen, local);
	return chosen;
}

bool ibdr_local_is_active(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return local->port->state == IBDR_STATE_ACTIVE;
}

bool ibdr_local_may_be_active(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	const struct ibdr_netdev *netdev = local->port->state ? NULL : ibdr_inspection_netdev(inspection, local);

	return local->port->state ? local->port->state == IBDR_STATE_ACTIVE : !netdev || netdev->carrier != IBDR_NO;
}

bool ibdr_local_is_infiniband(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return local->port->layer == IBDR_LAYER_INFINIBAND && local->device->transport <= IBDR_TRANSPORT_IB;
}

bool ibdr_local_is_roce(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return local->port->layer == IBDR_LAYER_ETHERNET && local->device->transport <= IBDR_TRANSPORT_IB;
}

bool ibdr_local_is_virtual(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return ibdr_device_is_virtual(local->device);
}

bool ibdr_local_is_like(const struct ibdr_local *a, const struct ibdr_local *b)
{
	return a->port->layer == b->port->layer && ibdr_text_equal(a->device->board, b->device->board) &&
	       ibdr_text_equal(a->device->model, b->device->model);
}

static int gid_merit(const struct ibdr_gid *gid)
{
	if (g_str_has_prefix(gid->address, "fe80"))
		return 0;
	return 1 + 2 * ibdr_text_equal(gid->type, "RoCE v2") +
	       g_str_has_prefix(gid->address, "0000:0000:0000:0000:0000:ffff");
}

const struct ibdr_gid *ibdr_gid_choose(const struct ibdr_host_port *port)
{
	const struct ibdr_gid *best = NULL;

	IBDR_EACH(const struct ibdr_gid, gid, port->gids)
		if (gid_merit(gid) > (best ? gid_merit(best) : 0))
			best = gid;
	return best;
}

char *ibdr_locals_name(const GPtrArray *locals)
{
	struct ibdr_local *const *local = (struct ibdr_local *const *)locals->pdata;

	if (locals->len == 1)
		return g_strdup(local[0]->name);
	if (locals->len == 2)
		return g_strdup_printf("%s and %s", local[0]->name, local[1]->name);
	return g_strdup_printf("%u ports", locals->len);
}

void ibdr_inspection_at(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			const struct ibdr_local *local)
{
	ibdr_finding_at(finding, inspection->host->name, local->port->guid, local->device->name, local->port->number);
}

void ibdr_inspection_cite_port(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			       const struct ibdr_local *local)
{
	const struct ibdr_host_port *port = local->port;
	g_autoptr(GString) text =
		g_string_new(port->state || ibdr_local_may_be_active(inspection, local) ? ibdr_state_name(port->state)
											: "its interface is down");

	if (port->phys)
		g_string_append_printf(text, ", %s", ibdr_phys_name(port->phys));
	if (port->layer == IBDR_LAYER_ETHERNET)
		g_string_append(text, ", Ethernet");
	if (port->rate && port->state > IBDR_STATE_DOWN)
		g_string_append_printf(text, ", %g Gb/s", port->rate);
	if (port->lanes && port->speed && port->state > IBDR_STATE_DOWN && port->layer != IBDR_LAYER_ETHERNET)
		g_string_append_printf(text, " (%uX %s)", port->lanes, ibdr_speed_name(port->speed));
	if (port->lids_known && port->layer != IBDR_LAYER_ETHERNET)
		g_string_append_printf(text, ", LID %u, SM LID %u", port->lid, port->sm_lid);
	ibdr_inspection_at(inspection, finding, local);
	ibdr_finding_saw(finding, port->origin, "%s: %s", local->name, text->str);
}

void ibdr_inspection_cite_ports(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
				const GPtrArray *locals)
{
	IBDR_EACH(const struct ibdr_local, local, locals)
		ibdr_inspection_cite_port(inspection, finding, local);
	finding->impact = locals->len;
}
