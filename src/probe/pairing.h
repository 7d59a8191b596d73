/* Choosing which port and GID of each host to join. No I/O. */
#pragma once
#include "probe/types.h"

bool ibdr_address_is_set(const uint8_t address[IBDR_ADDRESS_SIZE]);
bool ibdr_address_is_ipv4(const uint8_t address[IBDR_ADDRESS_SIZE]);
bool ibdr_address_is_link_local(const uint8_t address[IBDR_ADDRESS_SIZE]);

bool ibdr_end_is_active(const struct ibdr_end *end);
/* Higher is better: RoCE v2 on IPv4 first, as middleware would have it, and link-local GIDs last. */
int ibdr_end_gid_rank(const struct ibdr_end *end);
/* The way that a transport's queue pairs are joined unless the user says otherwise. */
enum ibdr_method ibdr_end_method(const struct ibdr_end *end);

/* The first pair of P_Key indexes that can talk. If there is none, returns false and gives 0 for both. */
bool ibdr_pairing_pkeys(const struct ibdr_end *a, const struct ibdr_end *b, uint8_t *a_index, uint8_t *b_index);

/* by_address: the user named the peer by an IP address, and so means the port that has it. */
bool ibdr_pairing_choose(const struct ibdr_offer *client, const struct ibdr_offer *listener, bool by_address,
			 struct ibdr_plan *plan);
/* The best other GIDs on the ports of a plan that failed, even if the user asked for those that failed. */
bool ibdr_pairing_other_gids(const struct ibdr_offer *client, const struct ibdr_offer *listener,
			     const struct ibdr_plan *failed, struct ibdr_plan *plan);
