#include "probe/address.h"

#include <ifaddrs.h>
#include <net/ethernet.h>
#include <net/if.h>
#include <net/if_arp.h>
#include <netinet/in.h>
#include <netpacket/packet.h>
#include <stddef.h>
#include <string.h>

#include "probe/pairing.h"
#include "probe/wire.h"

enum { IPV4_OFFSET = 12, IPOIB_ADDRESS_SIZE = 20, GUID_SIZE = 8 };

socklen_t ibdr_address_to_socket(const uint8_t address[IBDR_ADDRESS_SIZE], uint16_t port, struct sockaddr_storage *out)
{
	struct sockaddr_in v4 = { .sin_family = AF_INET, .sin_port = htons(port) };
	struct sockaddr_in6 v6 = { .sin6_family = AF_INET6, .sin6_port = htons(port) };
	bool is_v4 = ibdr_address_is_ipv4(address);
	socklen_t length = is_v4 ? sizeof(v4) : sizeof(v6);

	memcpy(&v4.sin_addr, address + IPV4_OFFSET, sizeof(v4.sin_addr));
	memcpy(&v6.sin6_addr, address, sizeof(v6.sin6_addr));
	memset(out, 0, sizeof(*out));
	memcpy(out, is_v4 ? (void *)&v4 : (void *)&v6, length);
	return length;
}

bool ibdr_address_from_socket(const struct sockaddr *socket_address, uint8_t address[IBDR_ADDRESS_SIZE])
{
	memset(address, 0, IBDR_ADDRESS_SIZE);
	if (socket_address && socket_address->sa_family == AF_INET) {
		address[10] = address[11] = 0xff;
		memcpy(address + IPV4_OFFSET, &((const struct sockaddr_in *)socket_address)->sin_addr, 4);
	} else if (socket_address && socket_address->sa_family == AF_INET6) {
		memcpy(address, &((const struct sockaddr_in6 *)socket_address)->sin6_addr, IBDR_ADDRESS_SIZE);
	}
	return ibdr_address_is_set(address);
}

static uint8_t prefix_length(const struct ifaddrs *interface)
{
	uint8_t mask[IBDR_ADDRESS_SIZE];
	bool is_v4 = interface->ifa_addr->sa_family == AF_INET;
	int bits = is_v4 ? 8 * IPV4_OFFSET : 0;

	ibdr_address_from_socket(interface->ifa_netmask, mask);
	for (size_t i = is_v4 ? IPV4_OFFSET : 0; i < sizeof(mask); i++)
		bits += __builtin_popcount(mask[i]);
	return bits;
}

/* An IPoIB hardware address ends in the port's GUID, and an iWARP GID starts with the MAC address. */
static bool is_hardware_of(const struct ifaddrs *interface, const struct ibdr_end *end)
{
	const struct sockaddr_ll *link = (const struct sockaddr_ll *)interface->ifa_addr;
	const uint8_t *hardware;

	if (!link || link->sll_family != AF_PACKET)
		return false;
	/* glibc allocates more than the 8 bytes that sll_addr declares. */
	hardware = (const uint8_t *)link + offsetof(struct sockaddr_ll, sll_addr);
	if (end->transport == IBDR_INFINIBAND)
		return link->sll_hatype == ARPHRD_INFINIBAND && link->sll_halen == IPOIB_ADDRESS_SIZE &&
		       memcmp(hardware + IPOIB_ADDRESS_SIZE - GUID_SIZE, end->gid + GUID_SIZE, GUID_SIZE) == 0;
	return end->transport == IBDR_IWARP && link->sll_halen == ETH_ALEN && memcmp(hardware, end->gid, ETH_ALEN) == 0;
}

static bool is_interface_of(const char *name, const struct ibdr_end *end, const struct ifaddrs *interfaces)
{
	for (const struct ifaddrs *other = interfaces; other; other = other->ifa_next) {
		if (strcmp(other->ifa_name, name) == 0 && is_hardware_of(other, end))
			return true;
	}
	return false;
}

void ibdr_address_find(struct ibdr_end *end, const struct ifaddrs *interfaces)
{
	for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
		uint8_t address[IBDR_ADDRESS_SIZE];

		if (!ibdr_address_from_socket(interface->ifa_addr, address) || ibdr_address_is_link_local(address) ||
		    !(interface->ifa_flags & IFF_UP))
			continue;
		if (end->transport == IBDR_ROCE ? memcmp(address, end->gid, sizeof(address)) != 0
						: !is_interface_of(interface->ifa_name, end, interfaces))
			continue;
		ibdr_wire_set_name(end->netdev, interface->ifa_name);
		memcpy(end->address, address, sizeof(address));
		end->prefix_length = prefix_length(interface);
		if (ibdr_address_is_ipv4(address))
			return;
	}
}
