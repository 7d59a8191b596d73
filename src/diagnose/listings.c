#include "diagnose/listings.h"

#include "base/list.h"
#include "base/text.h"
#include "model/hardware.h"

/* What the port listings in scope say, of one device or of all. */
struct tally {
	guint devices, ports, active, init, down;
	guint layers, active_layers; /* a bit for each enum ibdr_layer */
	bool listed;                 /* a listing is whole */
	double least_rate;           /* of the active ports that show one */
	struct ibdr_origin origin;
};

/* Software devices are slow, and one connection uses one member of a bond. */
static bool can_be_filled(const struct ibdr_device *device)
{
	return !ibdr_text_is_one_of(ibdr_device_provider(device), "rxe|siw") && !strstr(device->name, "bond");
}

static void tally_host(struct tally *tally, const struct ibdr_host *host, const char *name, guint number)
{
	tally->listed |= ibdr_facts_get(host->facts, "listed.devices") != NULL;
	IBDR_EACH(const struct ibdr_device, device, host->devices) {
		if (name && strcmp(name, device->name) != 0)
			continue;
		tally->devices++;
		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			if (number && port->number != number)
				continue;
			if (!tally->origin.source)
				tally->origin = port->origin;
			tally->ports += port->state != IBDR_STATE_UNKNOWN;
			tally->active += port->state == IBDR_STATE_ACTIVE;
			tally->init += port->state == IBDR_STATE_INIT || port->state == IBDR_STATE_ARMED;
			tally->down += port->state == IBDR_STATE_DOWN;
			if (port->state == IBDR_STATE_ACTIVE && port->rate > 0 && can_be_filled(device))
				tally->least_rate =
					tally->least_rate > 0 ? MIN(tally->least_rate, port->rate) : port->rate;
			tally->layers |= 1U << port->layer;
			tally->active_layers |= port->state == IBDR_STATE_ACTIVE ? 1U << port->layer : 0;
		}
	}
}

static bool has_own_listing(const struct ibdr_scope *scope)
{
	return scope->host && (scope->host->surveyed || scope->host->devices->len);
}

static struct tally tally_ports(const struct ibdr_scope *scope, const char *device, const char *port)
{
	guint number = (guint)ibdr_text_to_number(port);
	struct tally tally = { 0 };

	if (has_own_listing(scope)) {
		tally_host(&tally, scope->host, device, number);
		return tally;
	}
	IBDR_EACH(const struct ibdr_host, host, ibdr_scope_listings(scope))
		tally_host(&tally, host, device, number);
	tally.listed |= ibdr_scope_fact(scope, "listed.devices").text != NULL;
	return tally;
}

static struct ibdr_value layer_of(struct tally tally)
{
	guint layers = (tally.active ? tally.active_layers : tally.layers) & ~(1U << IBDR_LAYER_UNKNOWN);

	return (struct ibdr_value){ layers == 1U << IBDR_LAYER_INFINIBAND ? "infiniband"
				    : layers == 1U << IBDR_LAYER_ETHERNET ? "ethernet"
									  : NULL,
				    tally.origin };
}

static struct ibdr_value find_layer(const struct ibdr_scope *scope)
{
	const char *device = ibdr_scope_field(scope, "device");
	struct ibdr_value layer = { device && ibdr_name_is_ethernet(device) ? "ethernet" : NULL };

	if (!layer.text && device)
		layer = layer_of(tally_ports(scope, device, ibdr_scope_field(scope, "port")));
	if (!layer.text)
		layer = ibdr_scope_fact(scope, "link_layer");
	return layer.text ? layer : layer_of(tally_ports(scope, NULL, NULL));
}

static struct ibdr_value find_device_state(const struct ibdr_scope *scope)
{
	const char *device = ibdr_scope_field(scope, "device");
	struct tally tally = device ? tally_ports(scope, device, ibdr_scope_field(scope, "port")) : (struct tally){ 0 };

	return (struct ibdr_value){ tally.active                     ? "active"
				    : tally.init                     ? "init"
				    : tally.down                     ? "down"
				    : tally.listed && !tally.devices ? "absent"
								     : NULL,
				    tally.origin };
}

/* device.NAME.layer */
static struct ibdr_value find_device_layer(const struct ibdr_scope *scope, const char *name)
{
	g_autofree char *device = g_strndup(name + strlen("device."), strlen(name) - strlen("device..layer"));

	return layer_of(tally_ports(scope, device, NULL));
}

static struct ibdr_value count_listed(const struct ibdr_scope *scope, const char *name)
{
	struct tally tally = tally_ports(scope, NULL, NULL);

	if (!strcmp(name, "devices"))
		return ibdr_scope_number(scope, tally.devices || tally.listed, tally.devices);
	if (!strcmp(name, "ports.layers"))
		return ibdr_scope_number(scope, tally.ports,
					 (guint)__builtin_popcount(tally.active_layers & ~(1U << IBDR_LAYER_UNKNOWN)));
	return ibdr_scope_number(scope, tally.ports,
				 !strcmp(name, "ports.active") ? tally.active
				 : !strcmp(name, "ports.init") ? tally.init
							       : tally.down);
}

/* Of each host only the largest counts: its other ports may serve other networks. */
static struct ibdr_value count_roce_mtus(const struct ibdr_scope *scope)
{
	g_autoptr(GHashTable) mtus = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_host, host, ibdr_scope_listings(scope)) {
		guint largest = 0;

		IBDR_EACH(const struct ibdr_device, device, host->devices)
			IBDR_EACH(const struct ibdr_host_port, port, device->ports)
				if (port->state == IBDR_STATE_ACTIVE && port->layer == IBDR_LAYER_ETHERNET)
					largest = MAX(largest, port->mtu);
		if (largest)
			g_hash_table_add(mtus, GUINT_TO_POINTER(largest));
	}
	return ibdr_scope_number(scope, true, g_hash_table_size(mtus));
}

/* The other end may be the slower one, so the slowest port of any host counts. */
static struct ibdr_value find_test_percent(const struct ibdr_scope *scope)
{
	const char *reached = ibdr_scope_fact(scope, "test.gbps").text,
		   *stated = ibdr_scope_fact(scope, "ethtool.gbps").text;
	struct tally tally = { .least_rate = stated ? g_ascii_strtod(stated, NULL) : 0 };

	IBDR_EACH(const struct ibdr_host, host, ibdr_scope_listings(scope))
		tally_host(&tally, host, NULL, 0);

	double percent = reached && tally.least_rate >= 1 ? 100 * g_ascii_strtod(reached, NULL) / tally.least_rate : -1;

	return percent >= 0 && percent < G_MAXUINT32 ? ibdr_scope_number(scope, true, (guint64)percent)
						     : (struct ibdr_value){ 0 };
}

static void append_device_names(GString *names, const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		g_string_append_printf(names, "%s%s", names->len ? " " : "", device->name);
}

static struct ibdr_value list_devices(const struct ibdr_scope *scope)
{
	g_autoptr(GString) names = g_string_new(NULL);

	if (has_own_listing(scope))
		append_device_names(names, scope->host);
	else
		IBDR_EACH(const struct ibdr_host, host, ibdr_scope_listings(scope))
			append_device_names(names, host);
	return (struct ibdr_value){ names->len ? ibdr_world_keep(scope->world, names->str) : NULL };
}

bool ibdr_listings_find(const struct ibdr_scope *scope, const char *name, struct ibdr_value *value)
{
	if (!strcmp(name, "layer"))
		*value = find_layer(scope);
	else if (!strcmp(name, "test.percent"))
		*value = find_test_percent(scope);
	else if (!strcmp(name, "roce.mtus"))
		*value = count_roce_mtus(scope);
	else if (!strcmp(name, "device.names"))
		*value = list_devices(scope);
	else if (!strcmp(name, "device.state"))
		*value = find_device_state(scope);
	else if (g_str_has_prefix(name, "device.") && g_str_has_suffix(name + strlen("device."), ".layer"))
		*value = find_device_layer(scope, name);
	else if (ibdr_text_is_one_of(name, "devices|ports.active|ports.init|ports.down|ports.layers"))
		*value = count_listed(scope, name);
	else
		return false;
	return true;
}
