#include "diagnose/scope.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "knowledge/regex.h"
#include "knowledge/template.h"

/* The port listings of more hosts than this say nothing about an event that names none of them. */
#define MOST_LISTINGS 8

/* Whose facts stand in where an event's own host lacks them. */
enum circle { PASTED_HOSTS, ALL_HOSTS, CIRCLES };

struct ibdr_world {
	const struct ibdr_evidence *evidence;
	GHashTable *hosts;           /* by short name */
	GHashTable *agreed[CIRCLES]; /* a key to the fact on which the circle agrees, or to NULL */
	GPtrArray *listings[CIRCLES];
	GHashTable *seen, *regexes;
	GStringChunk *strings;
};

struct value {
	const char *text;
	struct ibdr_origin origin;
};

static char *short_name(const char *name)
{
	return g_ascii_strdown(name, (gssize)strcspn(name, g_ascii_isdigit(*name) ? " " : ". "));
}

bool ibdr_may_be_same_host(const char *a, const char *b)
{
	if (!a || !b)
		return true;

	g_autofree char *first = short_name(a), *second = short_name(b);

	return !strcmp(first, second);
}

static bool is_in(enum circle circle, const struct ibdr_host *host)
{
	return circle == ALL_HOSTS || !host->surveyed;
}

ibdr_world *ibdr_world_new(const struct ibdr_evidence *evidence)
{
	ibdr_world *world = g_new(ibdr_world, 1);

	world->evidence = evidence;
	world->hosts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	world->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	world->regexes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ibdr_regex_free);
	world->strings = g_string_chunk_new(256);
	for (enum circle circle = 0; circle < CIRCLES; circle++) {
		world->agreed[circle] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
		world->listings[circle] = g_ptr_array_new();
		IBDR_EACH(struct ibdr_host, host, evidence->hosts)
			if (is_in(circle, host) && host->devices->len)
				g_ptr_array_add(world->listings[circle], host);
		if (world->listings[circle]->len > MOST_LISTINGS)
			g_ptr_array_set_size(world->listings[circle], 0);
	}
	IBDR_EACH(struct ibdr_host, host, evidence->hosts) {
		g_autofree char *name = host->name ? short_name(host->name) : NULL;
		const struct ibdr_host *known = name ? g_hash_table_lookup(world->hosts, name) : NULL;

		if (name && (!known || !known->surveyed))
			g_hash_table_replace(world->hosts, g_steal_pointer(&name), host);
	}
	return world;
}

void ibdr_world_free(ibdr_world *world)
{
	for (enum circle circle = 0; circle < CIRCLES; circle++) {
		g_hash_table_unref(world->agreed[circle]);
		g_ptr_array_unref(world->listings[circle]);
	}
	g_hash_table_unref(world->hosts);
	g_hash_table_unref(world->seen);
	g_hash_table_unref(world->regexes);
	g_string_chunk_free(world->strings);
	g_free(world);
}

void ibdr_world_see(ibdr_world *world, const struct ibdr_event *event)
{
	static const char *const fields[] = { "tag", "call", "errno", "status", "cm", "async" };

	for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
		if (ibdr_event_get(event, fields[i]))
			g_hash_table_add(world->seen,
					 g_strconcat("seen.", fields[i], ".", ibdr_event_get(event, fields[i]), NULL));
	if (event->program)
		g_hash_table_add(world->seen,
				 g_strdelimit(g_strconcat("seen.program.", event->program, NULL), " ", '-'));
}

struct ibdr_scope ibdr_scope_of_event(ibdr_world *world, const struct ibdr_event *event, struct ibdr_spread spread)
{
	g_autofree char *name = event->host ? short_name(event->host) : NULL;

	return (struct ibdr_scope){ world, name ? g_hash_table_lookup(world->hosts, name) : NULL, event, spread };
}

static enum circle circle_of(const struct ibdr_scope *scope)
{
	return scope->event && !scope->event->host ? ALL_HOSTS : PASTED_HOSTS;
}

static const struct ibdr_fact *agreed_fact(ibdr_world *world, enum circle circle, const char *key)
{
	const struct ibdr_fact *agreed = NULL;
	void *known;

	if (g_hash_table_lookup_extended(world->agreed[circle], key, NULL, &known))
		return known;
	IBDR_EACH(const struct ibdr_host, host, world->evidence->hosts) {
		const struct ibdr_fact *fact = is_in(circle, host) ? ibdr_facts_find(host->facts, key) : NULL;

		if (fact && agreed && strcmp(fact->value, agreed->value) != 0) {
			agreed = NULL;
			break;
		}
		agreed = agreed ? agreed : fact;
	}
	g_hash_table_insert(world->agreed[circle], g_strdup(key), (void *)agreed);
	return agreed;
}

static struct value find_fact(const struct ibdr_scope *scope, const char *key)
{
	const struct ibdr_fact *fact = scope->host ? ibdr_facts_find(scope->host->facts, key) : NULL;

	if (!fact)
		fact = agreed_fact(scope->world, circle_of(scope), key);
	return fact ? (struct value){ fact->value, fact->origin } : (struct value){ 0 };
}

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
	return !g_str_has_prefix(device->name, "rxe") && !g_str_has_prefix(device->name, "siw") &&
	       !strstr(device->name, "bond");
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
	guint number = port ? (guint)g_ascii_strtoull(port, NULL, 10) : 0;
	struct tally tally = { 0 };

	if (has_own_listing(scope)) {
		tally_host(&tally, scope->host, device, number);
		return tally;
	}
	IBDR_EACH(const struct ibdr_host, host, scope->world->listings[circle_of(scope)])
		tally_host(&tally, host, device, number);
	tally.listed |= find_fact(scope, "listed.devices").text != NULL;
	return tally;
}

static struct value layer_of(struct tally tally)
{
	guint layers = (tally.active ? tally.active_layers : tally.layers) & ~(1U << IBDR_LAYER_UNKNOWN);

	return (struct value){ layers == 1U << IBDR_LAYER_INFINIBAND ? "infiniband"
			       : layers == 1U << IBDR_LAYER_ETHERNET ? "ethernet"
								     : NULL,
			       tally.origin };
}

static const char *field_of(const struct ibdr_scope *scope, const char *name)
{
	return scope->event ? ibdr_event_get(scope->event, name) : NULL;
}

static bool is_ethernet_name(const char *device)
{
	static const char *const prefixes[] = { "roce", "rxe",  "siw",  "irdma", "i40iw", "bnxt_re",  "qedr",
						"cxgb", "hns_", "mana", "erdma", "ionic", "mlx5_bond" };

	for (size_t i = 0; device && i < G_N_ELEMENTS(prefixes); i++)
		if (g_str_has_prefix(device, prefixes[i]))
			return true;
	return false;
}

static struct value find_layer(const struct ibdr_scope *scope)
{
	const char *device = field_of(scope, "device");
	struct value layer = { is_ethernet_name(device) ? "ethernet" : NULL };

	if (!layer.text && device)
		layer = layer_of(tally_ports(scope, device, field_of(scope, "port")));
	if (!layer.text)
		layer = find_fact(scope, "link_layer");
	return layer.text ? layer : layer_of(tally_ports(scope, NULL, NULL));
}

static struct value find_device_state(const struct ibdr_scope *scope)
{
	const char *device = field_of(scope, "device");
	struct tally tally = device ? tally_ports(scope, device, field_of(scope, "port")) : (struct tally){ 0 };

	return (struct value){ tally.active                     ? "active"
			       : tally.init                     ? "init"
			       : tally.down                     ? "down"
			       : tally.listed && !tally.devices ? "absent"
								: NULL,
			       tally.origin };
}

static struct value number(const struct ibdr_scope *scope, bool known, guint64 count)
{
	char text[24];

	g_snprintf(text, sizeof(text), "%" G_GUINT64_FORMAT, count);
	return (struct value){ known ? g_string_chunk_insert_const(scope->world->strings, text) : NULL };
}

static struct value find_listed(const struct ibdr_scope *scope, const char *name)
{
	if (!strcmp(name, "device.state"))
		return find_device_state(scope);
	if (g_str_has_prefix(name, "device.") && g_str_has_suffix(name + strlen("device."), ".layer")) {
		g_autofree char *device = g_strndup(name + strlen("device."), strlen(name) - strlen("device..layer"));

		return layer_of(tally_ports(scope, device, NULL));
	}

	struct tally tally = tally_ports(scope, NULL, NULL);

	if (!strcmp(name, "devices"))
		return number(scope, tally.devices || tally.listed, tally.devices);
	if (!strcmp(name, "ports.layers"))
		return number(scope, tally.ports,
			      (guint)__builtin_popcount(tally.active_layers & ~(1U << IBDR_LAYER_UNKNOWN)));
	return number(scope, tally.ports,
		      !strcmp(name, "ports.active") ? tally.active
		      : !strcmp(name, "ports.init") ? tally.init
						    : tally.down);
}

/* Of each host only the largest counts: its other ports may serve other networks. */
static struct value count_roce_mtus(const struct ibdr_scope *scope)
{
	g_autoptr(GHashTable) mtus = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_host, host, scope->world->listings[circle_of(scope)]) {
		guint largest = 0;

		IBDR_EACH(const struct ibdr_device, device, host->devices)
			IBDR_EACH(const struct ibdr_host_port, port, device->ports)
				if (port->state == IBDR_STATE_ACTIVE && port->layer == IBDR_LAYER_ETHERNET)
					largest = MAX(largest, port->mtu);
		if (largest)
			g_hash_table_add(mtus, GUINT_TO_POINTER(largest));
	}
	return number(scope, true, g_hash_table_size(mtus));
}

/* The other end may be the slower one, so the slowest port of any host counts. */
static struct value find_test_percent(const struct ibdr_scope *scope)
{
	const char *reached = find_fact(scope, "test.gbps").text, *stated = find_fact(scope, "ethtool.gbps").text;
	struct tally tally = { .least_rate = stated ? g_ascii_strtod(stated, NULL) : 0 };

	IBDR_EACH(const struct ibdr_host, host, scope->world->listings[circle_of(scope)])
		tally_host(&tally, host, NULL, 0);

	double percent = reached && tally.least_rate >= 1 ? 100 * g_ascii_strtod(reached, NULL) / tally.least_rate : -1;

	return percent >= 0 && percent < G_MAXUINT32 ? number(scope, true, (guint64)percent) : (struct value){ 0 };
}

static void append_device_names(GString *names, const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		g_string_append_printf(names, "%s%s", names->len ? " " : "", device->name);
}

static struct value list_devices(const struct ibdr_scope *scope)
{
	g_autoptr(GString) names = g_string_new(NULL);

	if (has_own_listing(scope))
		append_device_names(names, scope->host);
	else
		IBDR_EACH(const struct ibdr_host, host, scope->world->listings[circle_of(scope)])
			append_device_names(names, host);
	return (struct value){ names->len ? g_string_chunk_insert_const(scope->world->strings, names->str) : NULL };
}

static struct value find_of_event(const struct ibdr_scope *scope, const char *name)
{
	const struct ibdr_event *event = scope->event;
	const struct ibdr_spread *spread = &scope->spread;

	if (!strcmp(name, "program"))
		return (struct value){ event->program };
	if (!strcmp(name, "message"))
		return (struct value){ event->text };
	if (!strcmp(name, "host"))
		return (struct value){ event->host };
	if (!strcmp(name, "leading"))
		return (struct value){ scope->leading };
	if (!strcmp(name, "age"))
		return number(scope, event->age, (guint64)event->age / G_USEC_PER_SEC);
	if (!strcmp(name, "count"))
		return number(scope, true, spread->count);
	if (!strcmp(name, "repeats"))
		return number(scope, true, event->count);
	if (!strcmp(name, "interval"))
		return number(scope, event->time && event->count > 1,
			      (guint64)(event->last_time - event->time) / G_USEC_PER_SEC / MAX(event->count - 1, 1));
	if (!strcmp(name, "peers"))
		return number(scope, spread->peers, spread->peers);
	if (!strcmp(name, "hosts"))
		return number(scope, spread->hosts, spread->hosts);
	if (!strcmp(name, "burst"))
		return number(scope, spread->burst, spread->burst);
	return (struct value){ 0 };
}

static struct value find(const struct ibdr_scope *scope, const char *name)
{
	struct value value = { field_of(scope, name) };

	if (!value.text && scope->event)
		value = find_of_event(scope, name);
	if (value.text)
		return value;
	if (g_str_has_prefix(name, "seen."))
		return (struct value){ g_hash_table_contains(scope->world->seen, name) ? "yes" : NULL };
	if (!strcmp(name, "layer"))
		return find_layer(scope);
	if (!strcmp(name, "test.percent"))
		return find_test_percent(scope);
	if (!strcmp(name, "device.names"))
		return list_devices(scope);
	if (!strcmp(name, "roce.mtus"))
		return count_roce_mtus(scope);
	if (g_str_has_prefix(name, "device.") || g_str_has_prefix(name, "ports.") || !strcmp(name, "devices"))
		return find_listed(scope, name);
	return find_fact(scope, name);
}

static bool is_like(ibdr_world *world, const char *text, const char *expression)
{
	ibdr_regex *regex = g_hash_table_lookup(world->regexes, expression);

	if (!regex) {
		regex = ibdr_regex_new(expression, NULL);
		g_hash_table_insert(world->regexes, (void *)expression, regex);
	}
	return regex && ibdr_regex_search(regex, text, strlen(text), 0);
}

static bool holds(const struct ibdr_scope *scope, const struct ibdr_condition *condition)
{
	const char *text = find(scope, condition->name).text;
	enum ibdr_operator test = condition->test;

	if (!text || test == IBDR_KNOWN || test == IBDR_NOT_KNOWN)
		return test == (text ? IBDR_KNOWN : IBDR_NOT_KNOWN);
	if (test == IBDR_IS || test == IBDR_IS_NOT)
		return ibdr_text_is_one_of(text, condition->value) == (test == IBDR_IS);
	if (test == IBDR_LIKE || test == IBDR_UNLIKE)
		return is_like(scope->world, text, condition->value) == (test == IBDR_LIKE);
	if (!g_ascii_isdigit(*text) && strcmp(text, "unlimited") != 0)
		return false;

	int order = ibdr_text_compare_natural(text, condition->value);

	return order < 0 ? test == IBDR_BELOW || test == IBDR_UP_TO
	       : order   ? test == IBDR_ABOVE || test == IBDR_FROM
			 : test == IBDR_UP_TO || test == IBDR_FROM;
}

bool ibdr_scope_holds(const struct ibdr_scope *scope, const struct ibdr_condition *conditions)
{
	for (; conditions->name; conditions++)
		if (!holds(scope, conditions))
			return false;
	return true;
}

static const char *look_up(const void *scope, const char *name)
{
	return find(scope, name).text;
}

char *ibdr_scope_fill(const struct ibdr_scope *scope, const char *template)
{
	return template ? ibdr_template_fill(template, look_up, scope) : NULL;
}

static const char *look_up_word(const void *scope, const char *name)
{
	const char *text = look_up(scope, name);

	return text && *text != '-' && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.,:/%@+=")] ? text
														 : NULL;
}

char *ibdr_scope_fill_command(const struct ibdr_scope *scope, const char *template)
{
	return ibdr_template_fill(template, look_up_word, scope);
}

/* NULL for a name whose value would tell a reader nothing. */
static char *describe(const struct ibdr_scope *scope, const char *name, const char *value)
{
	g_auto(GStrv) parts = g_strsplit(name, ".", 2);

	if (!strcmp(name, "limit.memlock"))
		return g_strdup_printf("max locked memory is %s%s", value, g_ascii_isdigit(*value) ? " KiB" : "");
	if (!strcmp(name, "test.gbps"))
		return g_strdup_printf("large messages reached %s Gb/s", value);
	if (!strcmp(name, "ibdev2netdev"))
		return g_strdup_printf("ibdev2netdev shows %s",
				       strcmp(value, "up") ? "every interface as Down" : "one as Up");
	if (!strcmp(name, "pkey.0"))
		return g_strdup_printf("the first P_Key is %s", value);
	if (!strcmp(name, "device.state"))
		return g_strdup_printf("%s is %s", field_of(scope, "device"), value);
	if (!strcmp(name, "layer") || g_str_has_suffix(name, ".layer"))
		return g_strdup_printf("the link layer is %s", strcmp(value, "ethernet") ? "InfiniBand" : "Ethernet");
	if (ibdr_text_is_one_of(name, "kernel|os|ofed|selinux"))
		return g_strdup_printf("%s: %s", name, value);
	if (ibdr_text_is_one_of(parts[0], "env|param|sysctl|gpfs"))
		return g_strdup_printf("%s=%s", parts[1], value);
	if (ibdr_text_is_one_of(parts[0], "version|package"))
		return g_strdup_printf("%s %s", parts[1], value);
	return NULL;
}

static bool is_cited(const struct ibdr_finding *finding, const char *text)
{
	IBDR_EACH(const struct ibdr_proof, proof, finding->evidence)
		if (!strcmp(proof->text, text))
			return true;
	return false;
}

void ibdr_scope_cite(const struct ibdr_scope *scope, const struct ibdr_condition *conditions,
		     struct ibdr_finding *finding)
{
	for (; conditions->name; conditions++) {
		struct value value = find(scope, conditions->name);
		g_autofree char *text =
			value.text && value.origin.source ? describe(scope, conditions->name, value.text) : NULL;

		if (text && !is_cited(finding, text))
			ibdr_finding_saw(finding, value.origin, "%s", text);
	}
}
