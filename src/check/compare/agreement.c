/*
 * What hosts must share to talk, whatever their hardware. A host may be on several fabrics and in several partitions,
 * so only those that have nothing in common with the rest, even through others, disagree.
 */
#include <stdlib.h>
#include <string.h>

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "check/compare/camps.h"
#include "check/compare/cluster.h"
#include "check/compare/kinds.h"
#include "model/hardware.h"
#include "model/pkey.h"

#define MOST_CAMPS 8
#define WIDE_IMPACT 100.0

/* One host's values of one thing. */
struct reading {
	GHashTable *managers; /* from a port's GUID to its master struct ibdr_sm */
	GPtrArray *values;
	struct ibdr_origin origin;
};

/* These are false if a value is not known, and so nor are the host's. */
typedef bool port_reader(const struct ibdr_device *device, const struct ibdr_host_port *port, struct reading *reading);
typedef bool host_reader(const struct ibdr_host *host, struct reading *reading);

/* Takes `value`, which is NULL if unknown. */
static bool take(struct reading *reading, char *value, struct ibdr_origin origin)
{
	if (value && !reading->values->len)
		reading->origin = origin;
	if (value)
		g_ptr_array_add(reading->values, value);
	return value != NULL;
}

static bool take_number(struct reading *reading, guint number, struct ibdr_origin origin)
{
	return take(reading, number ? g_strdup_printf("%u", number) : NULL, origin);
}

static bool take_partition(struct reading *reading, guint pkey, struct ibdr_origin origin)
{
	return take(reading, pkey ? g_strdup_printf("0x%04x", pkey & IBDR_PKEY_PARTITION) : NULL, origin);
}

static bool read_kind(const struct ibdr_device *device, const struct ibdr_host_port *port, struct reading *reading)
{
	const char *kind = device->transport == IBDR_TRANSPORT_IWARP ? "iWARP"
			   : ibdr_name_is_omni_path(device->name)    ? "Omni-Path"
			   : port->layer == IBDR_LAYER_INFINIBAND    ? "InfiniBand"
			   : port->layer == IBDR_LAYER_ETHERNET      ? "Ethernet"
								     : NULL;

	return take(reading, g_strdup(kind), port->origin);
}

static bool read_sm_lid(G_GNUC_UNUSED const struct ibdr_device *device, const struct ibdr_host_port *port,
			struct reading *reading)
{
	return !ibdr_host_port_is_managed(port) || take_number(reading, port->sm_lid, port->origin);
}

static bool read_sm_guid(G_GNUC_UNUSED const struct ibdr_device *device, const struct ibdr_host_port *port,
			 struct reading *reading)
{
	const struct ibdr_sm *sm = g_hash_table_lookup(reading->managers, &port->guid);

	return !ibdr_host_port_is_managed(port) ||
	       take(reading, sm ? g_strdup_printf(IBDR_GUID_FORMAT, sm->guid) : NULL, port->origin);
}

static bool read_prefix(G_GNUC_UNUSED const struct ibdr_device *device, const struct ibdr_host_port *port,
			struct reading *reading)
{
	return !ibdr_host_port_is_managed(port) || take(reading, ibdr_host_port_prefix(port), port->origin);
}

/* Every port is at least a limited member of the default partition, which counts only when it has no other. */
static bool read_partitions(G_GNUC_UNUSED const struct ibdr_device *device, const struct ibdr_host_port *port,
			    struct reading *reading)
{
	if (!ibdr_host_port_is_managed(port))
		return true;
	IBDR_EACH(const char, text, port->pkeys) {
		guint pkey = (guint)strtoul(text, NULL, 16);

		if (pkey != IBDR_LIMITED_DEFAULT_PKEY || port->pkeys->len == 1)
			take_partition(reading, pkey, port->origin);
	}
	return port->pkeys->len > 0;
}

static bool read_roce_mtu(const struct ibdr_device *device, const struct ibdr_host_port *port, struct reading *reading)
{
	return port->layer != IBDR_LAYER_ETHERNET || port->state != IBDR_STATE_ACTIVE ||
	       device->transport > IBDR_TRANSPORT_IB || take_number(reading, port->mtu, port->origin);
}

static bool read_first_pkey(const struct ibdr_host *host, struct reading *reading)
{
	const struct ibdr_fact *pkey = ibdr_facts_find(host->facts, "pkey.0");

	return pkey && take_partition(reading, (guint)strtoul(pkey->value, NULL, 16), pkey->origin);
}

static bool read_ipoib_partitions(const struct ibdr_host *host, struct reading *reading)
{
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		if (netdev->layer == IBDR_LAYER_INFINIBAND && !take_partition(reading, netdev->pkey, netdev->origin))
			return false;
	return true;
}

static bool read_ipoib_networks(const struct ibdr_host *host, struct reading *reading)
{
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		IBDR_EACH(const char, address, netdev->layer == IBDR_LAYER_INFINIBAND ? netdev->addresses : NULL)
			take(reading, ibdr_address_network(address), netdev->origin);
	return true;
}

static bool read_ipoib_modes(const struct ibdr_host *host, struct reading *reading)
{
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		take(reading, g_strdup(netdev->mode), netdev->origin);
	return true;
}

/* Interfaces with addresses are compared within their networks. */
static bool read_bare_mtus(const struct ibdr_host *host, struct reading *reading)
{
	g_autoptr(GPtrArray) netdevs = ibdr_host_rdma_interfaces(host);

	IBDR_EACH(const struct ibdr_netdev, netdev, netdevs)
		if (netdev->addresses->len || !take_number(reading, netdev->mtu, netdev->origin))
			return false;
	return true;
}

static bool read_link_types(const struct ibdr_host *host, struct reading *reading)
{
	const struct ibdr_fact *type = ibdr_facts_find(host->facts, "mlxconfig.LINK_TYPE_P1");

	return type && ibdr_text_is_one_of(type->value, "infiniband|ethernet") &&
	       take(reading, g_strdup(type->value), type->origin);
}

#define OTHER_MASTER "They are on a separate fabric, are cut off from this one, or follow a second master."
#define OTHER_KIND "Ports of different kinds cannot talk to each other, and do not link when cabled together."
#define NO_PARTITION "Ports that share no partition cannot talk."
#define LARGE_ONES_LOST "Small messages pass between the two sides, and large ones are lost or slow."
#define SHOW_PKEYS "grep . /sys/class/infiniband/*/ports/*/pkeys/[0-7]"

/* A cluster may hold nodes that never talk. Hosts that someone pasted side by side are meant to. */
enum scope { ANY_HOSTS, PASTED_HOSTS, PASTED_AS_NOTE };

static const struct agreement {
	const char *label, *causes, *why, *next;
	enum scope scope;
	bool blocks; /* no packet gets through */
	port_reader *read_port;
	host_reader *read_host;
	const char *rival, *rival_title;
} agreements[] = {
	{ "the link layer", "link-layer-mode", OTHER_KIND,
	  "ibv_devinfo | grep -E 'hca_id|transport|link_layer'  # on both", PASTED_HOSTS, .read_port = read_kind,
	  .blocks = true },
	{ "LINK_TYPE_P1", "link-layer-mode", OTHER_KIND, "mlxconfig query | grep LINK_TYPE  # on both", PASTED_HOSTS,
	  .read_host = read_link_types },
	{ "the SM's LID", "sm-conflict|sm-missing", OTHER_MASTER, "ibdoctor sminfo  # on one node of each side",
	  ANY_HOSTS, .read_port = read_sm_lid, .blocks = true, .rival = "wrong-device",
	  .rival_title = "The ports are on separate fabrics" },
	{ "the SM's GUID", "sm-conflict|sm-missing", OTHER_MASTER, "ibdoctor sminfo  # on one node of each side",
	  ANY_HOSTS, .read_port = read_sm_guid },
	{ "the subnet prefix", "sm-config|sm-conflict|sm-missing",
	  "MPI libraries take ports with different prefixes to be on separate fabrics.",
	  "grep subnet_prefix /etc/opensm/opensm.conf  # on every host that runs an SM", ANY_HOSTS,
	  .read_port = read_prefix, .rival = "wrong-device", .rival_title = "The ports are on separate fabrics" },
	{ "the partition", "pkey|sm-conflict", NO_PARTITION, SHOW_PKEYS, ANY_HOSTS, .read_port = read_partitions },
	{ "the first P_Key", "pkey", "Programs use the first P_Key unless they are told otherwise.", SHOW_PKEYS,
	  PASTED_HOSTS, .read_host = read_first_pkey, .blocks = true },
	{ "IPoIB's partition", "pkey", NO_PARTITION, SHOW_PKEYS, PASTED_HOSTS, .read_host = read_ipoib_partitions,
	  .blocks = true },
	{ "the RoCE MTU", "mtu-mismatch",
	  "A port's RoCE MTU follows that of its interface. A program that uses its own port's fails on the first "
	  "large message.",
	  "ip link  # on both", PASTED_HOSTS, .read_port = read_roce_mtu },
	{ "the IPoIB network", "ip-config",
	  "Without a router between them, each host must find the other's address within its own network.",
	  "ip route get ADDRESS  # the other host's; it must go out through IPoIB", PASTED_AS_NOTE,
	  .read_host = read_ipoib_networks },
	{ "the interface's MTU", "mtu-mismatch", LARGE_ONES_LOST, "ip address  # are they in one network?",
	  PASTED_AS_NOTE, .read_host = read_bare_mtus },
	{ "the IPoIB mode", "mtu-mismatch",
	  "Connected mode allows a far larger MTU, and large datagrams to the other side may be lost.",
	  "ip -details link", PASTED_AS_NOTE, .read_host = read_ipoib_modes },
};

static struct ibdr_finding *report_camp(struct ibdr_cluster *cluster, const struct agreement *agreement,
					const struct ibdr_camp *apart, const struct ibdr_camp *most)
{
	g_autofree char *cause = g_strndup(agreement->causes, strcspn(agreement->causes, "|"));
	g_autofree char *names = ibdr_hosts_fold(apart->hosts), *others = ibdr_hosts_fold(most->hosts);
	g_autofree char *odd = ibdr_words_join(apart->values), *usual = ibdr_words_join(most->values);
	enum ibdr_severity severity = agreement->scope == PASTED_AS_NOTE      ? IBDR_INFO
				      : agreement->blocks && cluster->cut_off ? IBDR_ERROR
									      : IBDR_WARNING;
	g_autofree char *title = cluster->pasted ? g_strdup_printf("The hosts differ: %s is %s on %s, and %s on %s",
								   agreement->label, odd, names, usual, others)
						 : g_strdup_printf("%s: %s is %s; %s on %s", names, agreement->label,
								   odd, usual, others);
	struct ibdr_finding *finding =
		ibdr_report_add(cluster->report, ibdr_intern(cause), severity,
				apart->hosts->len * 4 <= most->hosts->len ? IBDR_LIKELY : IBDR_POSSIBLE, "%s", title);

	finding->impact = WIDE_IMPACT + apart->hosts->len;
	finding->why = g_strdup(agreement->why);
	ibdr_finding_next(finding, "%s", agreement->next);
	ibdr_cluster_blame(cluster, finding, apart->hosts);
	if (cluster->pasted && agreement->rival)
		ibdr_report_add_rival(cluster->report, finding, agreement->rival, agreement->rival_title);
	return finding;
}

static void cite_camp(struct ibdr_finding *finding, const struct agreement *agreement, const struct ibdr_camp *camp)
{
	g_autofree char *names = ibdr_hosts_fold(camp->hosts), *values = ibdr_words_join(camp->values);

	ibdr_finding_saw(finding, camp->origin, "On %s, %s is %s", names, agreement->label, values);
}

static void report_camps(struct ibdr_cluster *cluster, const struct agreement *agreement, ibdr_camps *placed)
{
	const GPtrArray *camps = ibdr_camps_finish(placed);

	for (guint i = 1; i < MIN(camps->len, MOST_CAMPS); i++) {
		const struct ibdr_camp *most = camps->pdata[0], *apart = camps->pdata[i];
		struct ibdr_finding *finding = ibdr_cluster_known_alarm(cluster, apart->hosts, agreement->causes);

		/* Of two camps of one size, either may be the odd one. */
		if (!finding && cluster->pasted && apart->hosts->len == most->hosts->len)
			finding = ibdr_cluster_known_alarm(cluster, most->hosts, agreement->causes);
		if (!finding) {
			finding = report_camp(cluster, agreement, apart, most);
		} else if (cluster->pasted && finding->severity == IBDR_ERROR) {
			finding->confidence = MAX(finding->confidence, IBDR_LIKELY);
			finding->impact += WIDE_IMPACT;
		}
		if (cluster->pasted) {
			cite_camp(finding, agreement, most);
			cite_camp(finding, agreement, apart);
		}
	}
}

static bool read_ports(const struct ibdr_host *host, port_reader *read, struct reading *reading)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (!ibdr_host_port_is_internal(host, device, port) && !read(device, port, reading))
				return false;
	return true;
}

static void check(struct ibdr_cluster *cluster, const struct agreement *agreement, GHashTable *managers)
{
	g_autoptr(ibdr_camps) camps = ibdr_camps_new();

	IBDR_EACH(const struct ibdr_host, host, cluster->hosts) {
		g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
		struct reading reading = { managers, values };

		if (agreement->read_host ? agreement->read_host(host, &reading)
					 : read_ports(host, agreement->read_port, &reading))
			ibdr_camps_place(camps, host, values, reading.origin);
	}
	report_camps(cluster, agreement, camps);
}

/* `networks` leads from each IP network to its hosts, in camps by the MTU of their interface on it. */
static void place_interface(GHashTable *networks, const struct ibdr_host *host, const struct ibdr_netdev *netdev)
{
	g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);

	g_ptr_array_add(values, g_strdup_printf("%u", netdev->mtu));
	IBDR_EACH(const char, address, netdev->mtu ? netdev->addresses : NULL) {
		g_autofree char *name = ibdr_address_network(address);

		if (name && !g_hash_table_contains(networks, name))
			g_hash_table_insert(networks, g_strdup(name), ibdr_camps_new());
		if (name)
			ibdr_camps_place(g_hash_table_lookup(networks, name), host, values, netdev->origin);
	}
}

static void check_mtus(struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) networks =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ibdr_camps_free);

	IBDR_EACH(const struct ibdr_host, host, cluster->hosts) {
		g_autoptr(GPtrArray) netdevs = ibdr_host_rdma_interfaces(host);

		IBDR_EACH(const struct ibdr_netdev, netdev, netdevs)
			place_interface(networks, host, netdev);
	}

	g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(networks), (GCompareFunc)strcmp);

	for (const GList *name = names; name; name = name->next) {
		g_autofree char *label = g_strconcat("the MTU in ", name->data, NULL);
		const struct agreement agreement = { label, "mtu-mismatch", LARGE_ONES_LOST, "ip link" };

		report_camps(cluster, &agreement, g_hash_table_lookup(networks, name->data));
	}
}

void ibdr_cluster_check_agreement(struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) managers = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(struct ibdr_fabric, fabric, cluster->evidence->fabrics)
		IBDR_EACH(struct ibdr_sm, sm, fabric->sms)
			if (sm->state == IBDR_SM_MASTER && sm->guid && fabric->local_guid)
				g_hash_table_insert(managers, &fabric->local_guid, sm);
	check_mtus(cluster);
	for (size_t i = 0; i < G_N_ELEMENTS(agreements); i++)
		if (cluster->pasted || agreements[i].scope == ANY_HOSTS)
			check(cluster, &agreements[i], managers);
}
