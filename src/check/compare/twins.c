/* One LID, GUID or IP address in the listings of two hosts. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "check/compare/cluster.h"
#include "check/compare/kinds.h"
#include "model/hardware.h"

#define MOST_TWINS 8

/* Who has an address: a port or an interface. */
struct holder {
	const struct ibdr_host *host;
	const char *name;
	int port;
	struct ibdr_origin origin;
	guint64 mark; /* what differs between two holders, and not between two looks at one, as from a container */
};

struct clash {
	const char *cause, *why, *next;
	const char *rival, *rival_title;
	const char *fix; /* where that of the cause is beside the point */
};

struct search {
	struct ibdr_cluster *cluster;
	GHashTable *holders; /* the first of each address */
	guint found;
};

static void cite(struct ibdr_finding *finding, const struct holder *holder, const char *address)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();

	g_ptr_array_add(hosts, (void *)holder->host);

	g_autofree char *host = ibdr_hosts_fold(hosts);

	ibdr_finding_at(finding, holder->host->name, 0, holder->name, holder->port);
	ibdr_finding_saw(finding, holder->origin, "%s of %s has %s", holder->name, host, address);
}

/* An address counts only within its `realm`. */
static void claim(struct search *search, const struct holder *holder, const char *address, const char *realm,
		  const struct clash *clash)
{
	g_autofree char *key = g_strconcat(address, " in ", realm, NULL);
	struct holder *first = g_hash_table_lookup(search->holders, key);

	if (!first) {
		first = g_new(struct holder, 1);
		*first = *holder;
		g_hash_table_insert(search->holders, g_steal_pointer(&key), first);
	}
	if (first->host == holder->host || first->mark == holder->mark || search->found++ >= MOST_TWINS)
		return;

	struct ibdr_report *report = search->cluster->report;
	struct ibdr_finding *finding =
		ibdr_report_add(report, clash->cause, search->cluster->cut_off ? IBDR_ERROR : IBDR_WARNING,
				IBDR_POSSIBLE, "Two hosts both have %s", address);

	cite(finding, first, address);
	cite(finding, holder, address);
	finding->impact = 2;
	finding->why = g_strdup(clash->why);
	finding->fix = g_strdup(clash->fix);
	ibdr_finding_next(finding, "%s", clash->next);
	if (clash->rival)
		ibdr_report_add_rival(report, finding, clash->rival, clash->rival_title);
}

static guint count_managed_ports(const struct ibdr_host *host)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			count += ibdr_host_port_is_managed(port) && !ibdr_host_port_is_internal(host, device, port);
	return count;
}

/* Each rail may be a subnet with LIDs of its own, so on hosts with several, only ports of one name are compared. */
static void claim_lid(struct search *search, struct holder holder, const struct ibdr_host_port *port, bool has_rails)
{
	static const struct clash shared = {
		"duplicate-address",
		"A LID belongs to one port of a subnet. Either both got it, or the hosts are on separate subnets and cannot reach each other.",
		"ibdoctor sminfo  # on both hosts: two different GUIDs mean two subnets",
		"sm-conflict", "The hosts follow different subnet managers that have the same LID",
	}, both_masters = {
		"sm-conflict",
		"That is also their SM's LID, so each host is the master of a subnet of its own.",
		"ibhosts  # on one host: does it list the other?",
		"wrong-device", "The ports are on separate fabrics",
	};
	g_autofree char *address = g_strdup_printf("LID %u", port->lid);
	g_autofree char *realm =
		g_strdup_printf("%u %s %d", port->sm_lid, has_rails ? holder.name : "", has_rails ? holder.port : 0);

	holder.mark = port->guid ? port->guid : holder.mark;
	if (holder.mark)
		claim(search, &holder, address, realm, port->lid == port->sm_lid ? &both_masters : &shared);
}

static void claim_guid(struct search *search, struct holder holder, const struct ibdr_host_port *port)
{
	static const struct clash clash = {
		"duplicate-address",
		"A subnet manager sets up only one port with a GUID. Cloned virtual machines and firmware that was "
		"burnt with copied GUIDs cause this.",
		"grep -i 'duplicate' /var/log/opensm*.log  # on the subnet manager's host",
	};
	g_autofree char *address = g_strdup_printf("the port GUID " IBDR_GUID_FORMAT, port->guid);

	holder.mark = port->lid;
	claim(search, &holder, address, "", &clash);
}

static void claim_ports(struct search *search, const struct ibdr_host *host)
{
	bool has_rails = count_managed_ports(host) > 1;

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			struct holder holder = { host, device->name, port->number, port->origin, device->guid };

			if (ibdr_host_port_is_internal(host, device, port))
				continue;
			/* A virtual function may share the LID of its physical port. */
			if (ibdr_host_port_is_managed(port) && ibdr_lid_is_unicast(port->lid) &&
			    !ibdr_device_is_virtual(device))
				claim_lid(search, holder, port, has_rails);
			if (port->layer == IBDR_LAYER_INFINIBAND && port->state > IBDR_STATE_DOWN && port->guid &&
			    port->lids_known)
				claim_guid(search, holder, port);
		}
}

/* ifconfig cuts the GUID off an IPoIB address, and then only the host's name tells two interfaces apart. */
static guint64 interface_mark(const struct ibdr_host *host, const struct ibdr_netdev *netdev)
{
	guint64 guid = ibdr_netdev_port_guid(netdev);

	if (guid || !host->name || netdev->layer != IBDR_LAYER_INFINIBAND || ibdr_facts_get(host->facts, "container"))
		return guid;
	return g_str_hash(host->name);
}

static void claim_ip_addresses(struct search *search, const struct ibdr_host *host)
{
	static const struct clash clash = {
		"ip-config",
		"Connections to that address stay on the host, or reach whichever answers ARP first.",
		"ip -brief address  # on both hosts",
		.fix = "Give one of them another address.",
	};
	g_autoptr(GPtrArray) netdevs = ibdr_host_rdma_interfaces(host);

	IBDR_EACH(const struct ibdr_netdev, netdev, netdevs)
		IBDR_EACH(const char, address, netdev->addresses) {
			struct holder holder = { host, netdev->name, IBDR_NO_PORT, netdev->origin,
						 interface_mark(host, netdev) };
			g_autofree char *network = ibdr_address_network(address);
			g_autofree char *text =
				g_strdup_printf("the address %.*s", (int)strcspn(address, "/"), address);

			/* Every server's link to its own management controller has the same link-local address. */
			if (network && holder.mark && !g_str_has_prefix(address, "169.254."))
				claim(search, &holder, text, "", &clash);
		}
}

void ibdr_cluster_find_twins(struct ibdr_cluster *cluster)
{
	g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	struct search search = { cluster, holders };

	IBDR_EACH(const struct ibdr_host, host, cluster->hosts) {
		claim_ports(&search, host);
		claim_ip_addresses(&search, host);
	}
}
