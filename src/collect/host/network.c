/* The network interfaces that RDMA ports use. */
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <net/if_arp.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"

#define INTERFACES "/sys/class/net"

static void read_sysctls(struct ibdr_survey *survey, const char *interface)
{
	static const char *const names[] = { "arp_ignore", "arp_announce", "arp_filter", "rp_filter" };
	g_autofree char *folder = g_strconcat("/proc/sys/net/ipv4/conf/", interface, NULL);
	g_autofree char *prefix = g_strconcat("sysctl.net.ipv4.conf.", interface, ".", NULL);

	for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
		g_autofree char *value = ibdr_root_read(survey->system, folder, names[i]);

		ibdr_survey_set(survey, prefix, names[i], value);
	}
}

static struct ibdr_netdev *read_interface(struct ibdr_survey *survey, const char *name, enum ibdr_layer layer)
{
	ibdr_root *root = survey->view;
	struct ibdr_netdev *netdev = ibdr_host_netdev(survey->host, name);

	if (netdev->origin.source == survey->origin.source)
		return netdev;

	g_autofree char *folder = ibdr_root_resolve(root, INTERFACES, name);
	guint64 number;

	netdev->origin = survey->origin;
	netdev->layer = layer;
	if (!survey->brief && (!survey->live || survey->own_network))
		read_sysctls(survey, name);
	if (!folder)
		return netdev;
	if (ibdr_root_read_number(root, folder, "flags", &number))
		netdev->up = number & IFF_UP ? IBDR_YES : IBDR_NO;
	if (ibdr_root_read_number(root, folder, "carrier", &number))
		netdev->carrier = number ? IBDR_YES : IBDR_NO;
	if (ibdr_root_read_number(root, folder, "mtu", &number))
		netdev->mtu = (guint32)number;

	g_autofree char *master = ibdr_root_link_name(root, folder, "master");

	ibdr_text_set(&netdev->master, master);
	if (layer != IBDR_LAYER_INFINIBAND)
		return netdev;

	g_autofree char *mode = ibdr_root_read(root, folder, "mode");
	g_autofree char *parent = ibdr_root_read(root, folder, "parent");
	g_autofree char *address = ibdr_root_read(root, folder, "address");

	ibdr_text_set(&netdev->mode, mode);
	ibdr_text_set(&netdev->parent, parent);
	ibdr_text_set(&netdev->hardware_address, address);
	if (ibdr_root_read_number(root, folder, "pkey", &number))
		netdev->pkey = (guint16)number;
	return netdev;
}

/* With no GID to name it, as on iWARP, a port's interface is the one on the same PCI function. */
static void find_by_function(struct ibdr_survey *survey, const struct ibdr_device *device, struct ibdr_host_port *port)
{
	g_autofree char *folder = g_strconcat("/sys/class/infiniband/", device->name, "/device/net", NULL);
	g_autoptr(GPtrArray) names = ibdr_root_list(survey->view, folder, "");

	IBDR_EACH(const char, name, names) {
		g_autofree char *file = g_strconcat(name, "/dev_port", NULL);
		guint64 index = 0;

		ibdr_root_read_number(survey->view, folder, file, &index);
		if (!port->netdev && (index + 1 == port->number || device->ports->len == 1))
			port->netdev = g_strdup(name);
	}
}

static void add_address(struct ibdr_netdev *netdev, const struct ifaddrs *entry)
{
	bool is_ipv4 = entry->ifa_addr->sa_family == AF_INET;
	size_t offset = is_ipv4 ? offsetof(struct sockaddr_in, sin_addr) : offsetof(struct sockaddr_in6, sin6_addr);
	const guint8 *mask = (const guint8 *)entry->ifa_netmask + offset;
	char text[INET6_ADDRSTRLEN];
	int bits = 0;

	for (int i = 0; i < (is_ipv4 ? 4 : 16); i++)
		bits += __builtin_popcount(mask[i]);
	if (inet_ntop(entry->ifa_addr->sa_family, (const char *)entry->ifa_addr + offset, text, sizeof(text)))
		g_ptr_array_add(netdev->addresses, g_strdup_printf("%s/%d", text, bits));
}

/* Addresses are in no file. */
static void ask_addresses(const struct ibdr_host *host)
{
	struct ifaddrs *list;

	if (getifaddrs(&list) != 0)
		return;
	IBDR_EACH(struct ibdr_netdev, netdev, host->netdevs)
		netdev->addresses_known = true;
	for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
		g_autofree char *name = g_strndup(entry->ifa_name, strcspn(entry->ifa_name, ":"));
		struct ibdr_netdev *netdev = ibdr_host_find_netdev(host, name);

		if (netdev && entry->ifa_addr && entry->ifa_netmask &&
		    (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6))
			add_address(netdev, entry);
	}
	freeifaddrs(list);
}

void ibdr_survey_network(struct ibdr_survey *survey)
{
	g_autoptr(GPtrArray) names = ibdr_root_list(survey->view, INTERFACES, "");

	IBDR_EACH(const char, name, names) {
		g_autofree char *file = g_strconcat(name, "/type", NULL);
		guint64 type;

		if (ibdr_root_read_number(survey->view, INTERFACES, file, &type) && type == ARPHRD_INFINIBAND)
			read_interface(survey, name, IBDR_LAYER_INFINIBAND);
		else if (survey->live && !g_str_has_prefix(name, "veth") && !g_str_has_prefix(name, "cali"))
			ibdr_host_netdev(survey->host, name);
	}
	ibdr_host_tie_interfaces(survey->host);
	if (names && survey->live)
		ibdr_survey_listed(survey, "netdevs");
	IBDR_EACH(const struct ibdr_device, device, survey->host->devices)
		IBDR_EACH(struct ibdr_host_port, port, device->ports) {
			if (!port->netdev)
				find_by_function(survey, device, port);
			if (port->netdev)
				read_interface(survey, port->netdev, port->layer);
			IBDR_EACH(const struct ibdr_gid, gid, port->gids)
				if (gid->netdev)
					read_interface(survey, gid->netdev, port->layer);
		}
	if (!survey->brief && survey->own_network && survey->host->devices->len)
		ask_addresses(survey->host);
}
