#include "collect/mad/local.h"

#include <string.h>

#include "base/error.h"
#include "model/link.h"

static bool is_smi_half(const struct ibdr_mad_port *smi, const struct ibdr_mad_port *gsi)
{
	return smi->guid && smi->guid == gsi->guid && gsi->capabilities & IBDR_CAP_SM_DISABLED &&
	       !(smi->capabilities & IBDR_CAP_SM_DISABLED);
}

static bool is_named(const struct ibdr_mad_port *port, const char *device, int number)
{
	return (!device || strcmp(port->device, device) == 0) && (!number || port->number == number);
}

static bool has_link(const struct ibdr_mad_port *port)
{
	return port->state >= IBDR_STATE_INIT;
}

bool ibdr_local_has_link(const struct ibdr_local_port *port)
{
	return has_link(&port->smi);
}

/* False if `port` is not wanted, or is only the SMI half of another. */
static bool pair_up(const GArray *all, const struct ibdr_mad_port *port, const char *device, int number,
		    struct ibdr_local_port *pair)
{
	bool named = is_named(port, device, number), chosen = false;

	*pair = (struct ibdr_local_port){ .smi = *port, .gsi = *port };
	for (guint i = 0; i < all->len; i++) {
		const struct ibdr_mad_port *other = &g_array_index(all, struct ibdr_mad_port, i);

		if (is_smi_half(port, other))
			return false;
		if (!is_smi_half(other, port))
			continue;
		pair->planes++;
		if ((named || is_named(other, device, number)) && (!chosen || has_link(other) > has_link(&pair->smi))) {
			pair->smi = *other;
			chosen = true;
		}
	}
	return named || chosen;
}

/* Only some functions of the card are marked. What they lead to is NVLink, which its own manager runs. */
static bool leads_to_nvlink(const GArray *all, const struct ibdr_mad_port *port)
{
	for (guint i = 0; i < all->len; i++) {
		const struct ibdr_mad_port *other = &g_array_index(all, struct ibdr_mad_port, i);

		if (other->manages_nvlink && other->system_guid == port->system_guid)
			return true;
	}
	return false;
}

static int promise(const struct ibdr_local_port *port)
{
	bool may_send_smps = !(port->smi.capabilities & IBDR_CAP_SM_DISABLED);

	return 4 * ibdr_local_has_link(port) + 2 * may_send_smps + (port->gsi.state >= IBDR_STATE_ACTIVE);
}

static int compare_promise(gconstpointer a, gconstpointer b)
{
	return promise(b) - promise(a);
}

static void explain_none(const GArray *all, bool named, GError **err)
{
	g_autoptr(GString) names = g_string_new(NULL);

	for (guint i = 0; i < all->len; i++) {
		const struct ibdr_mad_port *port = &g_array_index(all, struct ibdr_mad_port, i);

		g_string_append_printf(names, "%s%s port %d", i ? ", " : "", port->device, port->number);
	}
	if (all->len && !named)
		ibdr_fail(err, "this host's only InfiniBand ports manage its NVSwitches; -C names one of %s",
			  names->str);
	else if (all->len)
		ibdr_fail(err, "-C and -P name no InfiniBand port of this host, which has %s", names->str);
	else
		ibdr_fail(err, "this host shows no InfiniBand port (Ethernet and Omni-Path ports cannot be scanned); "
			       "`ibdoctor host` says why");
}

GArray *ibdr_local_ports(const char *device, int number, GError **err)
{
	g_autoptr(GArray) all = ibdr_umad_list_ports();
	g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(struct ibdr_local_port));

	for (guint i = 0; i < all->len; i++) {
		const struct ibdr_mad_port *port = &g_array_index(all, struct ibdr_mad_port, i);
		struct ibdr_local_port pair;

		if ((device || !leads_to_nvlink(all, port)) && pair_up(all, port, device, number, &pair))
			g_array_append_val(pairs, pair);
	}
	if (!pairs->len) {
		explain_none(all, device || number, err);
		return NULL;
	}
	g_array_sort(pairs, compare_promise); /* stable, so names break ties */
	return g_steal_pointer(&pairs);
}
