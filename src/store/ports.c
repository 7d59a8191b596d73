#include "store/ports.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "model/hardware.h"

#define GUID_SIZE sizeof("0x0123456789abcdef")
#define MOST_DOWNS 1000000
#define MOST_GROWTH (G_GUINT64_CONSTANT(1) << 44) /* keeps sums in range */

static guint hash_port(const void *key)
{
	const struct ibdr_watched *port = key;

	return g_str_hash(port->node) * 257 + (guint)port->number;
}

static gboolean same_port(const void *first, const void *second)
{
	const struct ibdr_watched *a = first, *b = second;

	return a->number == b->number && strcmp(a->node, b->node) == 0;
}

static void free_port(void *data)
{
	struct ibdr_watched *port = data;

	g_free(port->node);
	g_free(port->name);
	g_free(port->label);
	g_free(port);
}

static struct ibdr_watched *add_port(struct ibdr_ports *ports, const char *node, int number)
{
	struct ibdr_watched *port = g_new0(struct ibdr_watched, 1);

	port->node = g_strdup(node);
	port->guid = g_str_has_prefix(node, "0x") ? ibdr_text_to_guid(node) : 0;
	port->number = number;
	g_ptr_array_add(ports->all, port);
	g_hash_table_add(ports->by_place, port);
	return port;
}

static struct ibdr_watched *find_port(const struct ibdr_ports *ports, const char *node, int number)
{
	struct ibdr_watched key;

	key.node = (char *)node;
	key.number = number;
	return node ? g_hash_table_lookup(ports->by_place, &key) : NULL;
}

struct ibdr_watched *ibdr_ports_find(const struct ibdr_ports *ports, guint64 guid, const char *device, int number)
{
	char node[GUID_SIZE];

	if (!guid)
		return device ? find_port(ports, g_hash_table_lookup(ports->devices, device), number) : NULL;
	g_snprintf(node, sizeof(node), IBDR_GUID_FORMAT, guid);
	return find_port(ports, node, number);
}

struct ibdr_watched *ibdr_ports_at(const struct ibdr_ports *ports, const struct ibdr_place *place)
{
	struct ibdr_watched *port = ibdr_ports_find(ports, place->guid, NULL, place->port);

	return port ? port : ibdr_ports_find(ports, 0, place->device, place->port);
}

static bool is_kept(enum ibdr_counter counter)
{
	return ibdr_counter_is_error_or_wait(counter) || counter == IBDR_XMIT_DATA;
}

static void parse_reading(struct ibdr_counters *reading, char *text)
{
	for (char *word; (word = strsep(&text, " "));) {
		const char *name = strsep(&word, "/"), *bits = strsep(&word, "=");
		int counter = word ? ibdr_counter_find(name) : -1;

		if (counter < 0)
			continue;
		ibdr_counters_set(reading, counter, g_ascii_strtoull(word, NULL, 10));
		reading->wide |= ibdr_text_equal(bits, "64") ? IBDR_BIT(counter) : 0;
	}
}

static void format_reading(GString *text, const struct ibdr_counters *reading)
{
	g_string_truncate(text, 0);
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (reading->value[counter])
			g_string_append_printf(text, "%s%s/%u=%" G_GUINT64_FORMAT, text->len ? " " : "",
					       ibdr_counter_kinds[counter].sysfs,
					       reading->wide & IBDR_BIT(counter) ? 64
										 : ibdr_counter_kinds[counter].bits,
					       reading->value[counter]);
}

static struct ibdr_watched *load_port(struct ibdr_ports *ports, sqlite3_stmt *row)
{
	struct ibdr_watched *port = add_port(ports, ibdr_db_text(row, 1), sqlite3_column_int(row, 2));
	g_autofree char *reading = g_strdup(ibdr_db_text(row, 14));

	port->id = ibdr_db_integer(row, 0);
	port->name = g_strdup(ibdr_db_text(row, 3));
	port->is_switch = sqlite3_column_int(row, 4);
	port->up = sqlite3_column_int(row, 5);
	port->link_changed = ibdr_db_integer(row, 6);
	port->outages = CLAMP(sqlite3_column_int(row, 7), 0, MOST_DOWNS);
	port->downs = CLAMP(sqlite3_column_int(row, 8), 0, MOST_DOWNS);
	port->restarted = ibdr_db_integer(row, 9);
	port->seen_before = port->last_seen = ibdr_db_integer(row, 10);
	port->first_read = ibdr_db_integer(row, 11);
	port->last_read = ibdr_db_integer(row, 12);
	port->last_growth = ibdr_db_integer(row, 13);
	parse_reading(&port->reading, reading);
	return port;
}

/* Unmanaged switches all have their maker's name. */
static void label_namesakes(const struct ibdr_ports *ports)
{
	g_autoptr(GHashTable) owners =
		g_hash_table_new(g_str_hash, g_str_equal); /* a port, or NULL for several nodes */

	IBDR_EACH(struct ibdr_watched, port, ports->all) {
		struct ibdr_watched *owner;

		if (!g_hash_table_lookup_extended(owners, port->name, NULL, (void **)&owner))
			g_hash_table_insert(owners, port->name, port);
		else if (owner && owner->guid != port->guid)
			g_hash_table_insert(owners, port->name, NULL);
	}
	IBDR_EACH(struct ibdr_watched, port, ports->all) {
		g_clear_pointer(&port->label, g_free);
		if (*port->name && !g_hash_table_lookup(owners, port->name))
			port->label = g_strdup_printf("%s (%s)", port->name, port->node);
	}
}

void ibdr_ports_load(struct ibdr_ports *ports, ibdr_history *history)
{
	g_autoptr(GHashTable) by_id = g_hash_table_new(g_int64_hash, g_int64_equal);

	ports->all = g_ptr_array_new_with_free_func(free_port);
	ports->by_place = g_hash_table_new(hash_port, same_port);
	ports->devices = g_hash_table_new(g_str_hash, g_str_equal);
	IBDR_DB_EACH(
		history, row,
		"SELECT id, node, number, name, is_switch, up, link_changed, outages, downs, restarted, last_seen, "
		"first_read, last_read, last_growth, reading, peer FROM port ORDER BY id",
		"") {
		struct ibdr_watched *port = load_port(ports, row);
		gint64 peer = ibdr_db_integer(row, 15);

		/* Each end names the other, so the later of the two joins them. */
		port->peer = g_hash_table_lookup(by_id, &peer);
		if (port->peer)
			port->peer->peer = port;
		g_hash_table_insert(by_id, &port->id, port);
	}
	label_namesakes(ports);
}

static void save_growth(ibdr_history *history, struct ibdr_watched *port, gint64 time, const char *counter,
			guint64 amount, bool excused)
{
	if (!amount)
		return;
	IBDR_DB_RUN(history, "INSERT INTO growth VALUES (?, ?, ?, ?, ?)", "llsli", port->id, time, counter,
		    (gint64)MIN(amount, MOST_GROWTH), excused);
	port->last_growth = time;
}

void ibdr_ports_save(const struct ibdr_ports *ports, ibdr_history *history, gint64 time)
{
	g_autoptr(GString) reading = g_string_new(NULL);

	IBDR_EACH(struct ibdr_watched, port, ports->all)
		if (port->is_new)
			port->id = IBDR_DB_RUN(history,
					       "INSERT INTO port (node, number, name, is_switch, up, outages, downs, "
					       "last_seen, reading) VALUES (?, ?, '', 0, 0, 0, 0, 0, '')",
					       "si", port->node, port->number);
	IBDR_EACH(struct ibdr_watched, port, ports->all) {
		if (!port->seen && !port->changed)
			continue;
		for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
			if (ibdr_counter_is_error_or_wait(counter))
				save_growth(history, port, time, ibdr_counter_kinds[counter].sysfs,
					    port->growth[counter], port->excused & IBDR_BIT(counter));
		save_growth(history, port, time, IBDR_DROPS, (guint64)port->drops, false);
		format_reading(reading, &port->reading);
		IBDR_DB_RUN(history,
			    "UPDATE port SET name = ?, is_switch = ?, peer = ?, up = ?, link_changed = ?, outages = ?, "
			    "downs = ?, restarted = ?, last_seen = ?, first_read = ?, last_read = ?, last_growth = ?, "
			    "reading = ? WHERE id = ?",
			    "sininiinlnnnsl", port->name, port->is_switch, port->peer ? port->peer->id : 0, port->up,
			    port->link_changed, port->outages, port->downs, port->restarted, port->last_seen,
			    port->first_read, port->last_read, port->last_growth, reading->str, port->id);
	}
}

void ibdr_ports_clear(struct ibdr_ports *ports)
{
	g_clear_pointer(&ports->devices, g_hash_table_unref);
	g_clear_pointer(&ports->by_place, g_hash_table_unref);
	g_clear_pointer(&ports->all, g_ptr_array_unref);
}

static void compare_counter(struct ibdr_watched *port, const struct ibdr_counters *now, enum ibdr_counter counter)
{
	struct ibdr_counters *last = &port->reading;
	guint32 bit = IBDR_BIT(counter);

	/* Zero is not stored, and is the same in either width. */
	if (!last->value[counter]) {
		last->known |= bit;
		last->wide = (last->wide & ~bit) | (now->wide & bit);
	}
	if (port->last_read && !((now->wide ^ last->wide) & bit)) {
		bool fell = now->value[counter] < last->value[counter];

		port->growth[counter] = ibdr_readings_growth(&(struct ibdr_readings){ now, last }, counter);
		port->errors_fell |= fell && ibdr_counter_is_error(counter);
		port->traffic_fell |= fell && counter == IBDR_XMIT_DATA;
	}
	last->value[counter] = now->value[counter];
	last->wide = (last->wide & ~bit) | (now->wide & bit);
}

/* Every busy port waits, so only the waiting of an interval in which the port stalled is kept. */
static void keep_only_stalls(struct ibdr_watched *port, const struct ibdr_counters *now)
{
	struct ibdr_counters rise = { .known = now->known, .wide = G_MAXUINT32 }, start = rise;

	rise.value[IBDR_XMIT_WAIT] = port->growth[IBDR_XMIT_WAIT];
	rise.value[IBDR_XMIT_DATA] = port->growth[IBDR_XMIT_DATA];
	if (ibdr_counters_saturated(now, IBDR_XMIT_DATA) ||
	    ibdr_counter_weigh(&(struct ibdr_readings){ &rise, &start }, IBDR_XMIT_WAIT) < IBDR_WEIGHT_RISING)
		port->growth[IBDR_XMIT_WAIT] = 0;
}

static void read_counters(struct ibdr_watched *port, struct ibdr_counters *now, gint64 time)
{
	if (!now || port->counters)
		return;
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (is_kept(counter) && ibdr_counters_has(now, counter))
			compare_counter(port, now, counter);
	keep_only_stalls(port, now);
	port->downs = (int)MIN((guint64)port->downs + MIN(port->growth[IBDR_LINK_DOWNED], MOST_DOWNS), MOST_DOWNS);
	port->counters = now;
	port->read_before = port->last_read;
	port->last_read = time;
	if (!port->first_read)
		port->first_read = time;
}

static struct ibdr_watched *meet(struct ibdr_ports *ports, const char *node, int number, const char *name, gint64 time)
{
	struct ibdr_watched *port = find_port(ports, node, number);

	if (!port) {
		port = add_port(ports, node, number);
		port->is_new = true;
	}
	/* An adapter forgets its host's name when the host shuts down. */
	if (!port->name ||
	    (!port->seen && strcmp(name, port->name) != 0 && (!ibdr_description_is_default(name) || !*port->name)))
		ibdr_text_set(&port->name, name);
	port->seen = true;
	port->last_seen = time;
	return port;
}

/* Of two nodes with one GUID, which comes first differs from scan to scan, so neither can be followed. */
static GHashTable *find_shared_guids(const struct ibdr_fabric *fabric)
{
	GHashTable *shared = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		if (ibdr_fabric_find_node(fabric, node->guid) != node)
			g_hash_table_add(shared, &node->guid);
	return shared;
}

static void observe_fabric(struct ibdr_ports *ports, const struct ibdr_fabric *fabric, gint64 time)
{
	g_autoptr(GHashTable) shared = find_shared_guids(fabric);
	g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		g_autofree char *guid = g_strdup_printf(IBDR_GUID_FORMAT, node->guid);

		IBDR_EACH(struct ibdr_port, seen, node->ports) {
			if (!seen->number || !(seen->state || seen->peer) || g_hash_table_contains(shared, &node->guid))
				continue;

			struct ibdr_watched *port = meet(ports, guid, seen->number, ibdr_node_name(node), time);

			port->on_fabric = true;
			port->is_switch = node->kind == IBDR_SWITCH;
			port->state = seen->peer ? MAX(seen->state, IBDR_STATE_INIT) : seen->state;
			port->speed = seen->speed;
			port->lanes = seen->lanes;
			read_counters(port, seen->counters, time);
			g_hash_table_insert(met, seen, port);
			if (seen->peer != seen && (port->seen_peer = g_hash_table_lookup(met, seen->peer)))
				port->seen_peer->seen_peer = port;
		}
	}
}

static void observe_device(struct ibdr_ports *ports, const struct ibdr_host *host, const struct ibdr_device *device,
			   gint64 time)
{
	g_autofree char *node = device->guid ? g_strdup_printf(IBDR_GUID_FORMAT, device->guid) : g_strdup(device->name);
	g_autofree char *name = g_strchug(g_strjoin(" ", host->name ? host->name : "", device->name, NULL));

	IBDR_EACH(const struct ibdr_host_port, seen, device->ports) {
		struct ibdr_watched *port = meet(ports, node, seen->number, name, time);

		g_hash_table_insert(ports->devices, device->name, port->node);
		port->state = seen->state;
		port->speed = seen->speed;
		port->lanes = seen->lanes;
		read_counters(port, seen->counters, time);
	}
}

void ibdr_ports_observe(struct ibdr_ports *ports, const struct ibdr_evidence *evidence, gint64 time)
{
	g_autoptr(GHashTable) nodes = g_hash_table_new(g_str_hash, g_str_equal);

	/* Hosts go first: sysfs has the 64-bit traffic counters, which a node's short scan does not ask for. */
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			if (device->name)
				observe_device(ports, host, device, time);
	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		observe_fabric(ports, fabric, time);
	IBDR_EACH(const struct ibdr_watched, port, ports->all)
		if (port->seen)
			g_hash_table_add(nodes, port->node);
	IBDR_EACH(struct ibdr_watched, port, ports->all)
		port->node_seen = port->seen || g_hash_table_contains(nodes, port->node);
	label_namesakes(ports);
}

bool ibdr_watched_leads(const struct ibdr_watched *port)
{
	const struct ibdr_watched *peer = port->peer;

	if (!peer || port->is_switch != peer->is_switch)
		return !peer || port->is_switch;

	int order = strcmp(port->node, peer->node);

	return order ? order < 0 : port->number < peer->number;
}

const struct ibdr_watched *ibdr_watched_gone(const struct ibdr_watched *port)
{
	if (!port->node_seen)
		return port;
	return port->peer && !port->peer->node_seen ? port->peer : NULL;
}

const char *ibdr_watched_name(const struct ibdr_watched *port)
{
	if (port->label)
		return port->label;
	return *port->name ? port->name : port->node;
}

char *ibdr_watched_describe(const struct ibdr_watched *port)
{
	return g_strdup_printf("%s port %d", ibdr_watched_name(port), port->number);
}

char *ibdr_watched_link(const struct ibdr_watched *port)
{
	g_autofree char *near = ibdr_watched_describe(port);
	g_autofree char *far = port->peer ? ibdr_watched_describe(port->peer) : NULL;

	return far ? g_strdup_printf("from %s to %s", near, far) : g_strconcat("at ", near, NULL);
}

void ibdr_watched_place(const struct ibdr_watched *port, struct ibdr_finding *finding)
{
	ibdr_finding_at(finding, port->name, port->guid, port->guid ? NULL : port->node, port->number);
}

void ibdr_watched_place_cable(const struct ibdr_watched *either_end, struct ibdr_finding *finding)
{
	ibdr_watched_place(either_end, finding);
	if (either_end->peer)
		ibdr_watched_place(either_end->peer, finding);
}
