/* The IP side of RDMA ports: IPoIB, and several interfaces in one subnet. */
#include <string.h>

#include "base/grouping.h"
#include "check/host/inspection.h"
#include "model/pkey.h"

/* The interface's first IPv4 subnet, such as "10.0.0.0/24"; NULL if it has none. */
static char *subnet_of(const struct ibdr_netdev *netdev)
{
	IBDR_EACH(const char, address, netdev->addresses) {
		g_autofree char *network = ibdr_address_network(address);

		if (network && !g_str_has_suffix(network, "/32"))
			return g_steal_pointer(&network);
	}
	return NULL;
}

static const struct ibdr_local *port_of(const struct ibdr_inspection *inspection, const struct ibdr_netdev *netdev)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports)
		if (ibdr_text_equal(local->port->netdev, netdev->parent ? netdev->parent : netdev->name))
			return local;
	return NULL;
}

static void cite(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
		 const struct ibdr_netdev *netdev)
{
	g_autoptr(GString) text = g_string_new(netdev->name);

	g_string_append(text, netdev->up == IBDR_NO ? ": off" : netdev->carrier == IBDR_NO ? ": no carrier" : ": up");
	if (netdev->mode)
		g_string_append_printf(text, ", %s mode", netdev->mode);
	if (netdev->mtu)
		g_string_append_printf(text, ", MTU %u", netdev->mtu);
	if (netdev->pkey)
		g_string_append_printf(text, ", P_Key 0x%04x", netdev->pkey);
	if (netdev->addresses->len)
		g_string_append_printf(text, ", %s", (const char *)netdev->addresses->pdata[0]);
	ibdr_finding_at(finding, inspection->host->name, 0, netdev->name, IBDR_NO_PORT);
	ibdr_finding_saw(finding, netdev->origin, "%s", text->str);
}

static bool lacks_partition(const struct ibdr_local *local, const struct ibdr_netdev *netdev)
{
	IBDR_EACH(const char, pkey, local->port->pkeys)
		if ((g_ascii_strtoull(pkey, NULL, 16) & IBDR_PKEY_PARTITION) == (netdev->pkey & IBDR_PKEY_PARTITION))
			return false;
	return netdev->pkey && local->port->pkeys->len;
}

/* IPoIB has carrier once it has joined its partition's broadcast group. */
static void report_no_carrier(const struct ibdr_inspection *inspection, const struct ibdr_netdev *netdev,
			      const struct ibdr_local *local)
{
	bool outside = lacks_partition(local, netdev);
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, outside ? "pkey" : "sm-config", IBDR_WARNING, outside ? IBDR_LIKELY : IBDR_POSSIBLE,
		outside ? "%s uses a partition that its port is not in"
			: "%s has not joined the IPoIB group, though its port is Active",
		netdev->name);

	cite(inspection, finding, netdev);
	if (outside)
		return;
	finding->why = g_strdup("The subnet manager refuses a port whose rate or MTU is below the group's, and a "
				"partition without IPoIB has no group.");
	ibdr_finding_next(finding, "dmesg | grep 'multicast join'  # -22 is a refusal, -110 no answer");
	ibdr_report_add_rival(inspection->report, finding, "sm-missing", "The subnet manager no longer answers");
}

static void check_ipoib(const struct ibdr_inspection *inspection, const struct ibdr_netdev *netdev)
{
	const struct ibdr_local *local = port_of(inspection, netdev);
	g_autofree char *subnet = subnet_of(netdev);

	bool stateless = local ? !local->port->state : !inspection->ports->len;

	if (stateless && subnet && netdev->up == IBDR_YES && netdev->carrier == IBDR_NO) {
		struct ibdr_finding *finding =
			ibdr_report_add(inspection->report, "sm-missing", IBDR_WARNING, IBDR_POSSIBLE,
					"%s has no carrier, as when no subnet manager runs", netdev->name);

		cite(inspection, finding, netdev);
		ibdr_finding_next(finding, "ibstat  # Initializing means no subnet manager, and Down no link");
		ibdr_report_add_rival(inspection->report, finding, "link-down", "Its port has no link");
	}
	if (!local || !ibdr_local_is_active(inspection, local))
		return;
	if (subnet && netdev->up == IBDR_NO) {
		struct ibdr_finding *finding =
			ibdr_report_add(inspection->report, "ip-config", IBDR_WARNING, IBDR_CONFIRMED,
					"%s has an address but is switched off", netdev->name);

		cite(inspection, finding, netdev);
		finding->fix =
			g_strdup_printf("Bring it up: ip link set %s up", ibdr_text_as_word(netdev->name, "INTERFACE"));
	} else if (netdev->up == IBDR_YES && netdev->carrier == IBDR_NO && (subnet || netdev->parent)) {
		report_no_carrier(inspection, netdev, local);
	}
}

/* Verbs need no IPoIB, so its absence is only worth a note. */
static void check_ipoib_address(const struct ibdr_inspection *inspection)
{
	const struct ibdr_netdev *bare = NULL;

	IBDR_EACH(const struct ibdr_netdev, netdev, inspection->host->netdevs) {
		const struct ibdr_local *local = port_of(inspection, netdev);
		g_autofree char *subnet = subnet_of(netdev);

		if (netdev->layer != IBDR_LAYER_INFINIBAND)
			continue;
		if (subnet || netdev->master || !netdev->addresses_known)
			return;
		if (!bare && (local ? ibdr_local_is_active(inspection, local)
				    : netdev->carrier == IBDR_YES && !inspection->host->surveyed))
			bare = netdev;
	}
	if (!bare)
		return;

	bool needed = ibdr_text_is_one_of(ibdr_inspection_get(inspection, "gpfs.", "verbsRdmaCm"), "enable|yes");

	cite(inspection,
	     ibdr_report_add(inspection->report, "ip-config", needed ? IBDR_WARNING : IBDR_INFO, IBDR_LIKELY,
			     "No IPoIB interface has an IPv4 address, which programs that use rdma_cm need"),
	     bare);
}

/* The kernel takes the larger of an interface's value and that of "all". -1 if unknown. */
static gint64 arp_setting(const struct ibdr_inspection *inspection, const struct ibdr_netdev *netdev, const char *name)
{
	g_autofree char *own = g_strconcat("sysctl.net.ipv4.conf.", netdev->name, ".", NULL);
	gint64 all = ibdr_inspection_number(inspection, "sysctl.net.ipv4.conf.all.", name, -1);
	gint64 value = ibdr_inspection_number(inspection, own, name, -1);

	return MAX(all, value);
}

static void check_subnet(const struct ibdr_inspection *inspection, const char *subnet, const GPtrArray *members)
{
	const struct ibdr_netdev *first = members->pdata[0];
	bool answers_for_all = false, differ = false, known = true;

	IBDR_EACH(const struct ibdr_netdev, netdev, members) {
		gint64 ignore = arp_setting(inspection, netdev, "arp_ignore");

		known &= ignore >= 0;
		answers_for_all |= ignore <= 0 && arp_setting(inspection, netdev, "arp_filter") <= 0;
		differ |= netdev->mtu && first->mtu && netdev->mtu != first->mtu;
	}
	if (answers_for_all) {
		struct ibdr_finding *finding =
			ibdr_report_add(inspection->report, "ip-config", known ? IBDR_WARNING : IBDR_INFO, IBDR_LIKELY,
					"%u RDMA interfaces share the subnet %s, and %s ARP for one another",
					members->len, subnet, known ? "answer" : "by default answer");

		IBDR_EACH(const struct ibdr_netdev, netdev, members)
			cite(inspection, finding, netdev);
		finding->why = g_strdup("A peer may then learn the wrong port for an address, and its connections time "
					"out or are rejected.");
		ibdr_finding_next(finding, "sysctl -a | grep -E 'arp_(ignore|announce|filter)'");
		finding->fix = g_strdup("Give each port its own subnet. Or set arp_ignore=1, arp_announce=2 and "
					"rp_filter=2, and route by source address.");
	}
	if (differ) {
		struct ibdr_finding *finding =
			ibdr_report_add(inspection->report, "mtu-mismatch", IBDR_WARNING, IBDR_LIKELY,
					"Interfaces in the subnet %s differ in MTU", subnet);

		IBDR_EACH(const struct ibdr_netdev, netdev, members)
			cite(inspection, finding, netdev);
	}
}

static bool carries_rdma(const struct ibdr_inspection *inspection, const struct ibdr_netdev *netdev)
{
	return (netdev->layer == IBDR_LAYER_INFINIBAND || port_of(inspection, netdev)) && netdev->up != IBDR_NO &&
	       netdev->carrier != IBDR_NO && !netdev->master;
}

static void check_subnets(const struct ibdr_inspection *inspection)
{
	g_autoptr(GHashTable) members = ibdr_grouping_new_named();
	g_autoptr(GPtrArray) shared = g_ptr_array_new_with_free_func(g_free);

	IBDR_EACH(struct ibdr_netdev, netdev, inspection->host->netdevs) {
		g_autofree char *subnet = carries_rdma(inspection, netdev) ? subnet_of(netdev) : NULL;

		if (!subnet)
			continue;

		GPtrArray *list = ibdr_grouping_named(members, subnet);

		g_ptr_array_add(list, netdev);
		if (list->len == 2)
			g_ptr_array_add(shared, g_steal_pointer(&subnet));
	}
	IBDR_EACH(const char, subnet, shared)
		check_subnet(inspection, subnet, g_hash_table_lookup(members, subnet));
}

void ibdr_inspect_interfaces(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_netdev, netdev, inspection->host->netdevs)
		if (netdev->layer == IBDR_LAYER_INFINIBAND)
			check_ipoib(inspection, netdev);
	check_ipoib_address(inspection);
	check_subnets(inspection);
}
