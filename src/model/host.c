#include "model/host.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"

static bool gid_loaded(void *record, GError **err)
{
	return ((struct ibdr_gid *)record)->address || ibdr_fail(err, "a GID has no address");
}

static const struct ibdr_field ibdr_gid_fields[] = {
	IBDR_FIELD(ibdr_gid, index),
	IBDR_FIELD(ibdr_gid, address),
	IBDR_FIELD(ibdr_gid, type),
	IBDR_FIELD(ibdr_gid, netdev),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_gid, .loaded = gid_loaded);

guint64 ibdr_gid_interface_id(const char *address)
{
	size_t prefix = strlen("fe80:0000:0000:0000:");

	return address && strlen(address) > prefix ? ibdr_text_to_guid(address + prefix) : 0;
}

static const struct ibdr_field ibdr_host_port_fields[] = {
	IBDR_FIELD(ibdr_host_port, number),
	IBDR_INLINE(ibdr_host_port, origin, ibdr_origin),
	IBDR_ENUM(ibdr_host_port, state, IBDR_STATE_ACTIVE),
	IBDR_ENUM(ibdr_host_port, phys, IBDR_PHYS_TEST),
	IBDR_ENUM(ibdr_host_port, layer, IBDR_LAYER_ETHERNET),
	IBDR_ENUM(ibdr_host_port, speed, IBDR_XDR),
	IBDR_ENUM(ibdr_host_port, lanes, IBDR_MOST_LANES),
	IBDR_FIELD(ibdr_host_port, rate),
	IBDR_GUID(ibdr_host_port, guid),
	IBDR_FIELD(ibdr_host_port, lids_known),
	IBDR_FIELD(ibdr_host_port, lid),
	IBDR_FIELD(ibdr_host_port, sm_lid),
	IBDR_ENUM(ibdr_host_port, lmc, 7),
	IBDR_FIELD(ibdr_host_port, cap_mask),
	IBDR_FIELD(ibdr_host_port, mtu),
	IBDR_ENUM(ibdr_host_port, sends_smps, IBDR_YES),
	IBDR_FIELD(ibdr_host_port, netdev),
	IBDR_FIELD(ibdr_host_port, mad_node),
	IBDR_FIELD(ibdr_host_port, gids_known),
	IBDR_LIST(ibdr_host_port, gids, ibdr_gid),
	IBDR_FIELD(ibdr_host_port, pkeys),
	IBDR_POINTER(ibdr_host_port, counters, ibdr_counters),
	IBDR_FIELD(ibdr_host_port, hw_counters),
	IBDR_FIELD(ibdr_host_port, layer_unstated),
	IBDR_FIELD(ibdr_host_port, rate_text),
	IBDR_FIELD(ibdr_host_port, default_gid),
	IBDR_FIELD(ibdr_host_port, subnet_prefix),
	IBDR_FIELD(ibdr_host_port, attributes),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_host_port);

static bool device_loaded(void *record, GError **err)
{
	return ((struct ibdr_device *)record)->name || ibdr_fail(err, "a device has no name");
}

static const struct ibdr_field ibdr_device_fields[] = {
	IBDR_FIELD(ibdr_device, name),
	IBDR_INLINE(ibdr_device, origin, ibdr_origin),
	IBDR_GUID(ibdr_device, guid),
	IBDR_GUID(ibdr_device, system_guid),
	IBDR_FIELD(ibdr_device, description),
	IBDR_FIELD(ibdr_device, model),
	IBDR_FIELD(ibdr_device, board),
	IBDR_FIELD(ibdr_device, firmware),
	IBDR_FIELD(ibdr_device, driver),
	IBDR_FIELD(ibdr_device, pci_address),
	IBDR_ENUM(ibdr_device, virtual_function, IBDR_YES),
	IBDR_ENUM(ibdr_device, transport, IBDR_TRANSPORT_OTHER),
	IBDR_FIELD(ibdr_device, node_type),
	IBDR_FIELD(ibdr_device, revision),
	IBDR_FIELD(ibdr_device, product),
	IBDR_FIELD(ibdr_device, part_number),
	IBDR_FIELD(ibdr_device, attributes),
	IBDR_FIELD(ibdr_device, verbs_node),
	IBDR_LIST(ibdr_device, ports, ibdr_host_port),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_device, .loaded = device_loaded);

static bool netdev_loaded(void *record, GError **err)
{
	return ((struct ibdr_netdev *)record)->name || ibdr_fail(err, "an interface has no name");
}

static const struct ibdr_field ibdr_netdev_fields[] = {
	IBDR_FIELD(ibdr_netdev, name),
	IBDR_INLINE(ibdr_netdev, origin, ibdr_origin),
	IBDR_ENUM(ibdr_netdev, layer, IBDR_LAYER_ETHERNET),
	IBDR_ENUM(ibdr_netdev, up, IBDR_YES),
	IBDR_ENUM(ibdr_netdev, carrier, IBDR_YES),
	IBDR_FIELD(ibdr_netdev, mtu),
	IBDR_FIELD(ibdr_netdev, mode),
	IBDR_FIELD(ibdr_netdev, parent),
	IBDR_FIELD(ibdr_netdev, master),
	IBDR_FIELD(ibdr_netdev, hardware_address),
	IBDR_FIELD(ibdr_netdev, pkey),
	IBDR_FIELD(ibdr_netdev, addresses_known),
	IBDR_FIELD(ibdr_netdev, addresses),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_netdev, .loaded = netdev_loaded);

static bool pci_loaded(void *record, GError **err)
{
	return ((struct ibdr_pci *)record)->address || ibdr_fail(err, "a PCI device has no address");
}

static const struct ibdr_field ibdr_pci_fields[] = {
	IBDR_FIELD(ibdr_pci, address),
	IBDR_INLINE(ibdr_pci, origin, ibdr_origin),
	IBDR_FIELD(ibdr_pci, vendor),
	IBDR_FIELD(ibdr_pci, device),
	IBDR_FIELD(ibdr_pci, class_code),
	IBDR_FIELD(ibdr_pci, name),
	IBDR_FIELD(ibdr_pci, driver),
	IBDR_FIELD(ibdr_pci, driver_known),
	IBDR_FIELD(ibdr_pci, parent),
	IBDR_FIELD(ibdr_pci, numa_node),
	IBDR_FIELD(ibdr_pci, lanes),
	IBDR_FIELD(ibdr_pci, lanes_capable),
	IBDR_FIELD(ibdr_pci, speed),
	IBDR_FIELD(ibdr_pci, speed_capable),
	IBDR_ENUM(ibdr_pci, virtual_function, IBDR_YES),
	IBDR_ENUM(ibdr_pci, acs_redirects, IBDR_YES),
	IBDR_ENUM(ibdr_pci, translated, IBDR_YES),
	IBDR_FIELD(ibdr_pci, corrected_errors),
	IBDR_FIELD(ibdr_pci, uncorrected_errors),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_pci, .loaded = pci_loaded);

static const struct ibdr_field ibdr_host_fields[] = {
	IBDR_FIELD(ibdr_host, name),
	IBDR_FIELD(ibdr_host, surveyed),
	IBDR_FIELD(ibdr_host, facts),
	IBDR_LIST(ibdr_host, devices, ibdr_device),
	IBDR_LIST(ibdr_host, netdevs, ibdr_netdev),
	IBDR_LIST(ibdr_host, pci, ibdr_pci),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_host);

struct ibdr_device *ibdr_host_find_device(const struct ibdr_host *host, const char *name)
{
	IBDR_EACH(struct ibdr_device, device, host->devices)
		if (ibdr_text_equal(device->name, name))
			return device;
	return NULL;
}

struct ibdr_device *ibdr_host_device(struct ibdr_host *host, const char *name)
{
	struct ibdr_device *device = ibdr_host_find_device(host, name);

	if (!device) {
		device = IBDR_ADD(host->devices, ibdr_device);
		device->name = g_strdup(name);
	}
	return device;
}

struct ibdr_netdev *ibdr_host_find_netdev(const struct ibdr_host *host, const char *name)
{
	IBDR_EACH(struct ibdr_netdev, netdev, host->netdevs)
		if (ibdr_text_equal(netdev->name, name))
			return netdev;
	return NULL;
}

struct ibdr_netdev *ibdr_host_netdev(struct ibdr_host *host, const char *name)
{
	struct ibdr_netdev *netdev = ibdr_host_find_netdev(host, name);

	if (!netdev) {
		netdev = IBDR_ADD(host->netdevs, ibdr_netdev);
		netdev->name = g_strdup(name);
	}
	return netdev;
}

struct ibdr_pci *ibdr_host_find_pci(const struct ibdr_host *host, const char *address)
{
	IBDR_EACH(struct ibdr_pci, pci, address ? host->pci : NULL)
		if (strcmp(pci->address, address) == 0)
			return pci;
	return NULL;
}

struct ibdr_pci *ibdr_host_pci(struct ibdr_host *host, const char *address)
{
	struct ibdr_pci *pci = ibdr_host_find_pci(host, address);

	if (!pci) {
		pci = IBDR_ADD(host->pci, ibdr_pci);
		pci->address = g_strdup(address);
	}
	return pci;
}

struct ibdr_host_port *ibdr_device_find_port(const struct ibdr_device *device, guint number)
{
	IBDR_EACH(struct ibdr_host_port, port, device->ports)
		if (port->number == number)
			return port;
	return NULL;
}

struct ibdr_host_port *ibdr_device_port(struct ibdr_device *device, guint8 number)
{
	struct ibdr_host_port *port = ibdr_device_find_port(device, number);

	if (!port) {
		port = IBDR_ADD(device->ports, ibdr_host_port);
		port->number = number;
	}
	return port;
}

#define MAC_BYTES 6
#define IPOIB_ADDRESS_BYTES 20 /* the last 8 are the port's GUID */
#define LOCALLY_ASSIGNED 0x02

static guint64 address_bytes(const char *address, size_t first, size_t count)
{
	guint64 number = 0;

	for (size_t byte = first; byte < first + count; byte++)
		number = number << 8 | (guint8)g_ascii_strtoull(address + 3 * byte, NULL, 16);
	return number;
}

guint64 ibdr_netdev_port_guid(const struct ibdr_netdev *netdev)
{
	const char *address = netdev->hardware_address ? netdev->hardware_address : "";
	size_t length = strlen(address);

	/* People blank out parts of an address. */
	if (strspn(address, G_CSET_DIGITS "abcdefABCDEF:") < length)
		return 0;
	/* ifconfig shows only the start of it, and then zeros. */
	if (length + 1 == 3UL * IPOIB_ADDRESS_BYTES && address_bytes(address, 14, 6))
		return address_bytes(address, 12, 8);
	if (length + 1 != 3UL * MAC_BYTES || netdev->layer != IBDR_LAYER_ETHERNET ||
	    address_bytes(address, 0, 1) & LOCALLY_ASSIGNED)
		return 0;
	/* A RoCE port's is the modified EUI-64. */
	return (address_bytes(address, 0, 3) | LOCALLY_ASSIGNED << 16) << 40 | 0xfffeULL << 24 |
	       address_bytes(address, 3, 3);
}

void ibdr_host_tie_interfaces(const struct ibdr_host *host)
{
	g_autoptr(GHashTable) ports = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(struct ibdr_host_port, port, device->ports)
			if (port->guid)
				g_hash_table_insert(ports, &port->guid, port);
	IBDR_EACH(const struct ibdr_netdev, netdev, g_hash_table_size(ports) ? host->netdevs : NULL) {
		guint64 guid = ibdr_netdev_port_guid(netdev);
		struct ibdr_host_port *port = g_hash_table_lookup(ports, &guid);

		if (port && !port->netdev && !netdev->parent)
			port->netdev = g_strdup(netdev->name);
	}
}

char *ibdr_address_network(const char *address)
{
	g_auto(GStrv) parts = g_strsplit(address, "/", 2);
	char text[INET_ADDRSTRLEN];
	struct in_addr binary;
	guint64 bits;

	if (g_strv_length(parts) != 2 || inet_pton(AF_INET, parts[0], &binary) != 1 ||
	    !g_ascii_string_to_unsigned(parts[1], 10, 1, 32, &bits, NULL))
		return NULL;
	binary.s_addr &= htonl(G_MAXUINT32 << (32 - bits));
	return g_strconcat(inet_ntop(AF_INET, &binary, text, sizeof(text)), "/", parts[1], NULL);
}

/* "56", "40 (FDR10)" or "100 Gb/sec (4X EDR)" */
bool ibdr_host_port_parse_rate(struct ibdr_host_port *port, const char *value)
{
	double rate = g_ascii_strtod(value, NULL);
	const char *detail = strchr(value, '(');
	char *after = NULL;

	if (!g_ascii_isdigit(*value) || rate > IBDR_MOST_GBPS)
		return false;
	port->rate = rate;
	if (!detail)
		return true;

	guint64 lanes = g_ascii_strtoull(detail + 1, &after, 10);

	if (lanes && lanes <= IBDR_MOST_LANES && g_ascii_tolower(*after) == 'x') {
		port->lanes = (guint8)lanes;
		/* Old kernels do not name SDR. */
		port->speed = after[1] == ')' ? IBDR_SDR : ibdr_speed_parse(after + 1);
	} else if (!lanes) {
		port->speed = ibdr_speed_parse(detail + 1);
	}
	return true;
}

/* Docker's id; Kubernetes' five characters without vowels, after a ReplicaSet's hash or not; an operator's role. */
#define POD_NAME                                                                                                       \
	"^[0-9a-f]{12}$|-(?=[a-z]*\\d)(?!([a-z]+\\d+)+$|\\d+$)[bcdfghj-np-tv-xz24-9]{5}$|"                             \
	"-[bcdfghj-np-tv-xz24-9]{8,10}-\\w{5}$|-(worker|master|launcher)-\\d{1,3}$|-launcher$|(^|-)pod-?\\d*$"

static void *compile_pod_name(G_GNUC_UNUSED void *unused)
{
	return g_regex_new(POD_NAME, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
}

bool ibdr_name_is_pod(const char *name)
{
	static GOnce once = G_ONCE_INIT;

	return g_regex_match(g_once(&once, compile_pod_name, NULL), name, 0, NULL);
}
