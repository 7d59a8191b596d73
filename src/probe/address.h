/* IP addresses: of a port, and as sockets want them. */
#pragma once
#include <sys/socket.h>

#include "probe/types.h"

struct ifaddrs;

/* Fills in the end's netdev, address and prefix length, as far as it has them. */
void ibdr_address_find(struct ibdr_end *end, const struct ifaddrs *interfaces);

socklen_t ibdr_address_to_socket(const uint8_t address[IBDR_ADDRESS_SIZE], uint16_t port, struct sockaddr_storage *out);
bool ibdr_address_from_socket(const struct sockaddr *socket_address, uint8_t address[IBDR_ADDRESS_SIZE]);
