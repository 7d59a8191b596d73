/*
 * What hosts must share to talk, whatever their hardware. A host may be on several fabrics and in several partitions,
 * so only those that have nothing in common with the rest, even through others, disagree.
 */
#include <stdlib.h>
#include <string.h>

#include "base/intern.h"
#include "check/compare/cluster.h"
#include "model/pkey.h"

#define MOST_GROUPS 8

struct context {
	GHashTable *managers; /* from a port's GUID to its master struct ibdr_sm */
};

/* Adds new strings; false if the port's value is not known, and so nor is the host's. */
typedef bool port_reader(const struct ibdr_host_port *port, const struct context *context, GPtrArray *values);

static bool read_sm_lid(const struct ibdr_host_port *port, G_GNUC_UNUSED const struct context *context,
			GPtrArray *values)
{
	g_ptr_array_add(values, g_strdup_printf("%u", port->sm_lid));
	return port->sm_lid != 0;
}

static bool read_sm_guid(const struct ibdr_host_port *port, const struct context *context, GPtrArray *values)
{
	const struct ibdr_sm *sm = g_hash_table_lookup(context->managers, &port->guid);

	if (sm)
		g_ptr_array_add(values, g_strdup_printf(IBDR_GUID_FORMAT, sm->guid));
	return sm != NULL;
}

static bool read_prefix(const struct ibdr_host_port *port, G_GNUC_UNUSED const struct context *context,
			GPtrArray *values)
{
	char *prefix = ibdr_host_port_prefix(port);

	if (prefix)
		g_ptr_array_add(values, prefix);
	return prefix != NULL;
}

/* Every port is at least a limited member of the default partition, which counts only when it has no other. */
static bool read_partitions(const struct ibdr_host_port *port, G_GNUC_UNUSED const struct context *context,
			    GPtrArray *values)
{
	IBDR_EACH(const char, text, port->pkeys) {
		guint pkey = (guint)strtoul(text, NULL, 16);

		if (pkey != IBDR_DEFAULT_PARTITION || port->pkeys->len == 1)
			g_ptr_array_add(values, g_strdup_printf("0x%04x", pkey & IBDR_PKEY_PARTITION));
	}
	return port->pkeys->len > 0;
}

static const struct agreement {
	port_reader *read;
	const char *label, *causes, *why, *next;
} agreements[] = {
	{ read_sm_lid, "the SM's LID", "sm-conflict|sm-missing",
	  "They are on a separate fabric, are cut off from this one, or follow a second master.",
	  "ibdoctor sminfo  # on one node of each side" },
	{ read_sm_guid, "the SM's GUID", "sm-conflict|sm-missing",
	  "They are on a separate fabric, are cut off from this one, or follow a second master.",
	  "ibdoctor sminfo  # on one node of each side" },
	{ read_prefix, "the subnet prefix", "sm-config|sm-conflict|sm-missing",
	  "MPI libraries take ports with different prefixes to be on separate fabrics.",
	  "grep subnet_prefix /etc/opensm/opensm.conf  # on every host that runs an SM" },
	{ read_partitions, "the partition", "pkey|sm-conflict", "Ports that share no partition cannot talk.",
	  "grep . /sys/class/infiniband/*/ports/*/pkeys/[0-7]" },
};

/* Hosts that are linked by their values. */
struct group {
	struct group *joined; /* the one that has taken it over */
	GPtrArray *hosts, *values;
};

static void group_free(void *data)
{
	struct group *group = data;

	g_ptr_array_unref(group->hosts);
	g_ptr_array_unref(group->values);
	g_free(group);
}

static struct group *add_group(GPtrArray *groups)
{
	struct group *group = g_new(struct group, 1);

	*group = (struct group){ NULL, g_ptr_array_new(), g_ptr_array_new() };
	g_ptr_array_add(groups, group);
	return group;
}

static struct group *join(struct group *a, struct group *b)
{
	while (b->joined)
		b = b->joined;
	if (!a || a == b)
		return b;

	struct group *larger = a->hosts->len > b->hosts->len ? a : b, *smaller = larger == a ? b : a;

	IBDR_EACH(struct ibdr_host, host, smaller->hosts)
		g_ptr_array_add(larger->hosts, host);
	IBDR_EACH(char, value, smaller->values)
		g_ptr_array_add(larger->values, value);
	g_ptr_array_set_size(smaller->hosts, 0);
	smaller->joined = larger;
	return larger;
}

/* `by_value` owns the values, and leads from each to a group. */
static void place_host(const struct ibdr_host *host, const GPtrArray *values, GHashTable *by_value, GPtrArray *groups)
{
	struct group *own = NULL;

	IBDR_EACH(const char, value, values) {
		struct group *other = g_hash_table_lookup(by_value, value);

		if (!other) {
			char *kept = g_strdup(value);

			other = own ? own : add_group(groups);
			g_ptr_array_add(other->values, kept);
			g_hash_table_insert(by_value, kept, other);
		}
		own = join(own, other);
	}
	if (own)
		g_ptr_array_add(own->hosts, (void *)host);
}

static int compare_groups(const void *a, const void *b)
{
	return IBDR_COMPARE((*(struct group *const *)b)->hosts->len, (*(struct group *const *)a)->hosts->len);
}

static void report_groups(struct ibdr_cluster *cluster, const struct agreement *agreement, GPtrArray *groups)
{
	g_autofree char *cause = g_strndup(agreement->causes, strcspn(agreement->causes, "|"));

	g_ptr_array_sort(groups, compare_groups);
	for (guint i = 1; i < MIN(groups->len, MOST_GROUPS); i++) {
		const struct group *most = groups->pdata[0], *apart = groups->pdata[i];

		if (!apart->hosts->len || ibdr_cluster_known_alarm(cluster, apart->hosts, agreement->causes))
			continue;

		g_autofree char *names = ibdr_hosts_fold(apart->hosts), *others = ibdr_hosts_fold(most->hosts);
		g_autofree char *odd = ibdr_words_join(apart->values), *usual = ibdr_words_join(most->values);
		struct ibdr_finding *finding =
			ibdr_report_add(cluster->report, ibdr_intern(cause), IBDR_WARNING,
					apart->hosts->len * 4 <= most->hosts->len ? IBDR_LIKELY : IBDR_POSSIBLE,
					"%s: %s is %s; %s on %s", names, agreement->label, odd, usual, others);

		finding->impact = 100.0 + apart->hosts->len;
		finding->why = g_strdup(agreement->why);
		ibdr_finding_next(finding, "%s", agreement->next);
		ibdr_cluster_blame(cluster, finding, apart->hosts);
	}
}

static bool read_host(const struct ibdr_host *host, port_reader *read, const struct context *context, GPtrArray *values)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->layer == IBDR_LAYER_INFINIBAND && port->state == IBDR_STATE_ACTIVE &&
			    !read(port, context, values))
				return false;
	return true;
}

static void check(struct ibdr_cluster *cluster, const struct agreement *agreement, const struct context *context)
{
	g_autoptr(GHashTable) by_value = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(group_free);

	IBDR_EACH(const struct ibdr_host, host, cluster->hosts) {
		g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);

		if (read_host(host, agreement->read, context, values))
			place_host(host, values, by_value, groups);
	}
	report_groups(cluster, agreement, groups);
}

/* The hosts of one IP network, by the MTU of their RDMA interface on it. */
struct network {
	GHashTable *by_value;
	GPtrArray *groups;
	const struct ibdr_host *last;
};

static void network_free(void *data)
{
	struct network *network = data;

	g_hash_table_unref(network->by_value);
	g_ptr_array_unref(network->groups);
	g_free(network);
}

static void place_interface(GHashTable *networks, const struct ibdr_host *host, const struct ibdr_netdev *netdev)
{
	g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);

	g_ptr_array_add(values, g_strdup_printf("%u", netdev->mtu));
	IBDR_EACH(const char, address, netdev->addresses) {
		g_autofree char *name = ibdr_address_network(address);
		struct network *network = name ? g_hash_table_lookup(networks, name) : NULL;

		if (name && !network) {
			network = g_new(struct network, 1);
			*network = (struct network){ g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
						     g_ptr_array_new_with_free_func(group_free) };
			g_hash_table_insert(networks, g_steal_pointer(&name), network);
		}
		if (network && network->last != host) {
			place_host(host, values, network->by_value, network->groups);
			network->last = host;
		}
	}
}

static void check_mtus(struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) networks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, network_free);

	IBDR_EACH(const struct ibdr_host, host, cluster->hosts)
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
				const struct ibdr_netdev *netdev = ibdr_host_find_netdev(host, port->netdev);

				if (netdev && netdev->mtu && port->state == IBDR_STATE_ACTIVE)
					place_interface(networks, host, netdev);
			}

	g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(networks), (GCompareFunc)strcmp);

	for (const GList *name = names; name; name = name->next) {
		g_autofree char *label = g_strconcat("the MTU in ", name->data, NULL);
		const struct agreement agreement = {
			NULL, label, "mtu-mismatch",
			"Small messages pass between the two sides, and large ones are lost or slow.", "ip link"
		};

		report_groups(cluster, &agreement,
			      ((struct network *)g_hash_table_lookup(networks, name->data))->groups);
	}
}

void ibdr_cluster_check_agreement(struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) managers = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(struct ibdr_fabric, fabric, cluster->evidence->fabrics)
		IBDR_EACH(struct ibdr_sm, sm, fabric->sms)
			if (sm->state == IBDR_SM_MASTER && sm->guid && fabric->local_guid)
				g_hash_table_insert(managers, &fabric->local_guid, sm);
	for (size_t i = 0; i < G_N_ELEMENTS(agreements); i++)
		check(cluster, &agreements[i], &(struct context){ managers });
	check_mtus(cluster);
}
