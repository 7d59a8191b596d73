#include "check/trace/directory.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "model/hardware.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-:"
#define IPV4_MAPPED "::ffff:"

struct ibdr_directory {
	const struct ibdr_evidence *evidence;
	GPtrArray *machines, *plugs;
	GPtrArray *lids; /* for each fabric, from ibdr_fabric_index_lids() */
	GHashTable *by_key, *by_pointer, *authors;
	GHashTable *plug_by_port, *plug_by_guid, *plug_by_address;
	GStringChunk *strings;
	GRegex *network_suffix;
};

/* An address in its shortest spelling, or a name in lower case and without its domain. */
static char *make_key(const char *name)
{
	g_autofree char *bare = g_ascii_strdown(name, (gssize)strcspn(name, "/%@<"));
	char text[INET6_ADDRSTRLEN];
	struct in6_addr address;

	if (inet_pton(AF_INET6, bare, &address) == 1 && inet_ntop(AF_INET6, &address, text, sizeof(text)))
		return g_strdup(text + (IN6_IS_ADDR_V4MAPPED(&address) ? strlen(IPV4_MAPPED) : 0));
	if (!g_hostname_is_ip_address(bare))
		*strchrnul(bare, '.') = '\0';
	return g_steal_pointer(&bare);
}

/* Sites call a host's IPoIB address node7-ib, node7-ib0 or ib-node7. */
static struct ibdr_machine *find(const ibdr_directory *directory, const char *name)
{
	g_autofree char *key = make_key(name);
	struct ibdr_machine *machine = g_hash_table_lookup(directory->by_key, key);

	if (machine || !strstr(key, "ib"))
		return machine;

	g_autofree char *plain = g_regex_replace_literal(directory->network_suffix, key, -1, 0, "", 0, NULL);

	return plain ? g_hash_table_lookup(directory->by_key, plain) : NULL;
}

/* The first owner of a name keeps it. */
static void enter(GHashTable *table, const char *name, const void *owner)
{
	g_autofree char *key = make_key(name);

	if (*key && !g_hash_table_contains(table, key))
		g_hash_table_insert(table, g_steal_pointer(&key), (void *)owner);
}

static struct ibdr_machine *add_machine(ibdr_directory *directory, const char *name, bool named)
{
	struct ibdr_machine *machine = g_new(struct ibdr_machine, 1);

	*machine = (struct ibdr_machine){
		.name = g_string_chunk_insert(directory->strings, name),
		.addressable = named && g_ascii_isalnum(*name) && !name[strspn(name, NAME_CHARACTERS)],
		.plugs = g_ptr_array_new(),
	};
	g_ptr_array_add(directory->machines, machine);
	if (named)
		enter(directory->by_key, name, machine);
	return machine;
}

static struct ibdr_machine *claim(ibdr_directory *directory, const char *name)
{
	struct ibdr_machine *machine = find(directory, name);

	return machine ? machine : add_machine(directory, name, true);
}

static void free_machine(void *data)
{
	g_ptr_array_unref(((struct ibdr_machine *)data)->plugs);
	g_free(data);
}

static void attach(struct ibdr_plug *plug, struct ibdr_machine *machine)
{
	if (plug && !plug->machine) {
		plug->machine = machine;
		g_ptr_array_add(machine->plugs, plug);
	}
}

static void add_plugs(ibdr_directory *directory, const struct ibdr_fabric *fabric)
{
	g_ptr_array_add(directory->lids, ibdr_fabric_index_lids(fabric));
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			if (!ibdr_port_is_host(port) || !port->peer)
				continue;

			struct ibdr_plug *plug = g_new(struct ibdr_plug, 1);

			*plug = (struct ibdr_plug){ .port = port, .fabric = fabric };
			g_ptr_array_add(directory->plugs, plug);
			g_hash_table_insert(directory->plug_by_port, port, plug);
			if (!g_hash_table_contains(directory->plug_by_guid, &node->guid))
				g_hash_table_insert(directory->plug_by_guid, &node->guid, plug);
			g_hash_table_insert(directory->plug_by_guid, &port->guid, plug);
		}
}

static struct ibdr_plug *plug_by_guid(const ibdr_directory *directory, guint64 guid)
{
	return guid ? g_hash_table_lookup(directory->plug_by_guid, &guid) : NULL;
}

static void learn_port(ibdr_directory *directory, const struct ibdr_host *host, const struct ibdr_device *device,
		       const struct ibdr_host_port *port)
{
	struct ibdr_plug *plug = plug_by_guid(directory, port->guid);
	struct ibdr_machine *machine = claim(directory, host->name);

	IBDR_EACH(const struct ibdr_gid, gid, port->gids)
		if (gid->address)
			enter(directory->by_key, gid->address, machine);
	if (!plug)
		return;
	attach(plug, machine);
	plug->device = device->name;
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		if (port->netdev &&
		    (ibdr_text_equal(netdev->name, port->netdev) || ibdr_text_equal(netdev->parent, port->netdev)))
			IBDR_EACH(const char, address, netdev->addresses)
				enter(directory->plug_by_address, address, plug);
}

static void learn_host(ibdr_directory *directory, const struct ibdr_host *host)
{
	struct ibdr_machine *machine = claim(directory, host->name);
	const char *own_address = ibdr_facts_get(host->facts, "address");

	if (own_address)
		enter(directory->by_key, own_address, machine);
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		IBDR_EACH(const char, address, netdev->addresses)
			enter(directory->by_key, address, machine);
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			learn_port(directory, host, device, port);
}

/* An adapter is described by its host's name and then its own, once the host has booted. */
static void learn_description(ibdr_directory *directory, struct ibdr_plug *plug)
{
	const struct ibdr_node *node = plug->port->node;
	const char *description = node->description ? node->description : ibdr_node_name(node);

	if (ibdr_description_is_default(description))
		description = ibdr_node_name(node);
	if (ibdr_description_is_default(description))
		return;

	g_auto(GStrv) words = g_strsplit(description, " ", 3);

	if (plug->machine)
		enter(directory->by_key, words[0], plug->machine);
	else
		attach(plug, claim(directory, words[0]));
	if (!plug->device && words[1] && g_ascii_islower(*words[1]) && !words[1][strspn(words[1], NAME_CHARACTERS)])
		plug->device = g_string_chunk_insert_const(directory->strings, words[1]);
}

static void learn_alias(ibdr_directory *directory, const struct ibdr_alias *alias)
{
	struct ibdr_machine *machine = NULL;
	const char *best = NULL;

	IBDR_EACH(const char, name, alias->names) {
		const struct ibdr_plug *plug = plug_by_guid(directory, ibdr_text_to_guid(name));
		struct ibdr_machine *known = plug ? plug->machine : find(directory, name);

		if (known && (!machine || known->plugs->len > machine->plugs->len))
			machine = known;
		if (!ibdr_text_to_guid(name) && (!best || g_hostname_is_ip_address(best)))
			best = name;
	}
	if (!best)
		return;
	if (!machine)
		machine = add_machine(directory, best, true);
	IBDR_EACH(const char, name, alias->names) {
		const struct ibdr_machine *known = find(directory, name);

		attach(plug_by_guid(directory, ibdr_text_to_guid(name)), machine);
		if (!known || !known->plugs->len)
			g_hash_table_insert(directory->by_key, make_key(name), machine);
	}
}

static void learn_authors(ibdr_directory *directory)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_pair, pair, directory->evidence->pairs)
		if (pair->host && g_hash_table_add(seen, (void *)pair->host))
			claim(directory, pair->host);
}

/* GPFS gives both an address and a name. */
static void learn_pairs(ibdr_directory *directory)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_pair, pair, directory->evidence->pairs) {
		if (!pair->peer || !pair->peer_name || !g_hash_table_add(seen, (void *)pair->peer))
			continue;

		const struct ibdr_machine *known = find(directory, pair->peer);

		enter(directory->by_key, known ? pair->peer_name : pair->peer,
		      known ? known : claim(directory, pair->peer_name));
	}
}

ibdr_directory *ibdr_directory_new(const struct ibdr_evidence *evidence)
{
	ibdr_directory *directory = g_new(ibdr_directory, 1);

	*directory = (ibdr_directory){
		.evidence = evidence,
		.machines = g_ptr_array_new_with_free_func(free_machine),
		.plugs = g_ptr_array_new_with_free_func(g_free),
		.lids = g_ptr_array_new_with_free_func(g_free),
		.by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.by_pointer = g_hash_table_new(NULL, NULL),
		.authors = g_hash_table_new(NULL, NULL),
		.plug_by_port = g_hash_table_new(NULL, NULL),
		.plug_by_guid = g_hash_table_new(g_int64_hash, g_int64_equal),
		.plug_by_address = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.strings = g_string_chunk_new(4096),
		.network_suffix = g_regex_new("^ib\\d?[-_]|[-_]?(ipo)?ib\\d?$", G_REGEX_RAW, 0, NULL),
	};
	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		add_plugs(directory, fabric);
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		if (host->name)
			learn_host(directory, host);
	IBDR_EACH(struct ibdr_plug, plug, directory->plugs)
		learn_description(directory, plug);
	learn_authors(directory);
	IBDR_EACH(const struct ibdr_alias, alias, evidence->aliases)
		learn_alias(directory, alias);
	IBDR_EACH(struct ibdr_plug, plug, directory->plugs)
		if (!plug->machine) {
			g_autofree char *name =
				g_strdup_printf("the host of " IBDR_GUID_FORMAT, plug->port->node->guid);

			attach(plug, add_machine(directory, name, false));
		}
	learn_pairs(directory);
	return directory;
}

void ibdr_directory_free(ibdr_directory *directory)
{
	GHashTable *const tables[] = { directory->by_key,       directory->by_pointer,   directory->authors,
				       directory->plug_by_port, directory->plug_by_guid, directory->plug_by_address };

	for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
		g_hash_table_unref(tables[i]);
	g_ptr_array_unref(directory->machines);
	g_ptr_array_unref(directory->plugs);
	g_ptr_array_unref(directory->lids);
	g_string_chunk_free(directory->strings);
	g_regex_unref(directory->network_suffix);
	g_free(directory);
}

const struct ibdr_machine *ibdr_directory_host(ibdr_directory *directory, const char *name)
{
	struct ibdr_machine *machine = g_hash_table_lookup(directory->by_pointer, name);

	if (!machine) {
		machine = claim(directory, name);
		g_hash_table_insert(directory->by_pointer, (void *)name, machine);
	}
	return machine;
}

const struct ibdr_machine *ibdr_directory_author(ibdr_directory *directory, const char *source)
{
	struct ibdr_machine *machine = g_hash_table_lookup(directory->authors, source);

	if (machine)
		return machine;

	/* logs/node7/mmfs.log, node7.log or mmfs.log.2026.03.02.node7 */
	g_auto(GStrv) words = g_strsplit_set(source ? source : "", "/._", -1);
	g_autofree char *name = g_strdup_printf("the host that wrote %s", source ? source : "the log");

	for (char **word = words; *word; word++)
		if (g_ascii_isalpha(**word) && find(directory, *word))
			machine = find(directory, *word);
	if (!machine)
		machine = add_machine(directory, name, false);
	g_hash_table_insert(directory->authors, (void *)source, machine);
	return machine;
}

const struct ibdr_machine *ibdr_directory_described(const ibdr_directory *directory, const char *description)
{
	g_autofree char *name = description ? g_strndup(description, strcspn(description, " ")) : NULL;

	return name ? find(directory, name) : NULL;
}

const struct ibdr_plug *ibdr_directory_plug(const ibdr_directory *directory, const struct ibdr_port *port)
{
	return g_hash_table_lookup(directory->plug_by_port, port);
}

const struct ibdr_plug *ibdr_directory_address(const ibdr_directory *directory, const char *address_or_gid)
{
	guint64 halves[2];

	if (inet_pton(AF_INET6, address_or_gid, halves) == 1 && plug_by_guid(directory, GUINT64_FROM_BE(halves[1])))
		return plug_by_guid(directory, GUINT64_FROM_BE(halves[1]));
	return g_hash_table_lookup(directory->plug_by_address, address_or_gid);
}

const struct ibdr_plug *ibdr_directory_lid(const ibdr_directory *directory, guint lid, const struct ibdr_end *near)
{
	const GPtrArray *fabrics = directory->evidence->fabrics;
	const struct ibdr_plug *found = NULL, *plugs[IBDR_MOST_END_PORTS];

	for (guint i = 0; i < fabrics->len && ibdr_lid_is_unicast(lid); i++) {
		const struct ibdr_plug *plug =
			ibdr_directory_plug(directory, ((struct ibdr_port **)directory->lids->pdata[i])[lid]);

		if (!plug || (near->machine->plugs->len && !ibdr_end_plugs(near, fabrics->pdata[i], plugs)))
			continue;
		if (found)
			return NULL;
		found = plug;
	}
	return found;
}

/* mlx5_0 is not mlx5_1, but may be ibp59s0: udev renames a device after it has been described. */
static bool is_other_device(const char *a, const char *b)
{
	return a && b && strcmp(a, b) != 0 && !strncmp(a, b, strlen("mlx"));
}

guint ibdr_end_plugs(const struct ibdr_end *end, const struct ibdr_fabric *fabric, const struct ibdr_plug **plugs)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_plug, plug, end->machine->plugs) {
		bool fits = end->plug ? plug == end->plug
				      : !is_other_device(plug->device, end->device) &&
						(!end->port || end->port == plug->port->number);

		if (fits && plug->fabric == fabric && count < IBDR_MOST_END_PORTS)
			plugs[count++] = plug;
	}
	return count;
}
