#include "probe/pairing.h"

#include <glib.h>
#include <infiniband/verbs.h>
#include <string.h>

enum { FULL_MEMBER = 0x8000, PARTITION = 0x7fff, SUBNET_PREFIX_SIZE = 8 };

bool ibdr_address_is_set(const uint8_t address[IBDR_ADDRESS_SIZE])
{
	static const uint8_t none[IBDR_ADDRESS_SIZE];

	return memcmp(address, none, sizeof(none)) != 0;
}

bool ibdr_address_is_ipv4(const uint8_t address[IBDR_ADDRESS_SIZE])
{
	static const uint8_t mapped[12] = { [10] = 0xff, [11] = 0xff };

	return memcmp(address, mapped, sizeof(mapped)) == 0;
}

bool ibdr_address_is_link_local(const uint8_t address[IBDR_ADDRESS_SIZE])
{
	return address[0] == 0xfe && (address[1] & 0xc0) == 0x80;
}

bool ibdr_end_is_active(const struct ibdr_end *end)
{
	return end->state == IBV_PORT_ACTIVE || end->state == IBV_PORT_ACTIVE_DEFER;
}

int ibdr_end_gid_rank(const struct ibdr_end *end)
{
	if (end->transport != IBDR_ROCE)
		return 7;
	return 4 * ibdr_address_is_set(end->address) + 2 * (end->gid_type == IBV_GID_TYPE_ROCE_V2) +
	       ibdr_address_is_ipv4(end->gid);
}

enum ibdr_method ibdr_end_method(const struct ibdr_end *end)
{
	if (end->transport == IBDR_IWARP)
		return IBDR_METHOD_CM;
	return end->transport == IBDR_DATAGRAM_ONLY ? IBDR_METHOD_UD : IBDR_METHOD_RC;
}

bool ibdr_pairing_pkeys(const struct ibdr_end *a, const struct ibdr_end *b, uint8_t *a_index, uint8_t *b_index)
{
	for (*a_index = 0; *a_index < IBDR_MAX_PKEYS; ++*a_index) {
		for (*b_index = 0; *b_index < IBDR_MAX_PKEYS; ++*b_index) {
			uint16_t x = a->pkeys[*a_index], y = b->pkeys[*b_index];

			if ((x & PARTITION) && (x & PARTITION) == (y & PARTITION) && ((x | y) & FULL_MEMBER))
				return true;
		}
	}
	*a_index = *b_index = 0;
	return false;
}

static bool can_meet(const struct ibdr_end *a, const struct ibdr_end *b)
{
	if (!ibdr_end_is_active(a) || !ibdr_end_is_active(b) || a->transport != b->transport)
		return false;
	if (a->transport == IBDR_IWARP)
		return ibdr_address_is_set(a->address) && ibdr_address_is_set(b->address) &&
		       ibdr_address_is_ipv4(a->address) == ibdr_address_is_ipv4(b->address);
	if (a->transport != IBDR_ROCE)
		return true;
	return ibdr_address_is_set(a->gid) && ibdr_address_is_set(b->gid) && a->gid_type == b->gid_type &&
	       ibdr_address_is_ipv4(a->gid) == ibdr_address_is_ipv4(b->gid) &&
	       ibdr_address_is_link_local(a->gid) == ibdr_address_is_link_local(b->gid);
}

static bool likely_reaches(const struct ibdr_end *a, const struct ibdr_end *b)
{
	if (a->transport == IBDR_INFINIBAND)
		return a->sm_lid == b->sm_lid && memcmp(a->gid, b->gid, SUBNET_PREFIX_SIZE) == 0;
	return a->transport == IBDR_DATAGRAM_ONLY || ibdr_address_is_set(a->address);
}

static bool same_ip_subnet(const struct ibdr_end *a, const struct ibdr_end *b)
{
	for (int bit = 0; bit < a->prefix_length; bit++) {
		if ((a->address[bit / 8] ^ b->address[bit / 8]) & 0x80 >> bit % 8)
			return false;
	}
	return a->prefix_length > 0;
}

/*
 * A host name usually leads to the management port, which may be RoCE-capable too, so the rate counts for more than
 * the control connection's path unless the user gave an address.
 */
static uint64_t merit(const struct ibdr_end *a, const struct ibdr_end *b, bool by_address)
{
	const struct {
		unsigned int bits, value;
	} criteria[] = {
		{ 1, 1 },
		{ 1, by_address && b->on_control },
		{ 1, likely_reaches(a, b) },
		{ 1, by_address && a->on_control && b->on_control },
		{ 1, a->transport == IBDR_INFINIBAND },
		{ 32, MIN(a->rate_mbps, b->rate_mbps) },
		{ 3, ibdr_end_gid_rank(a) },
		{ 1, same_ip_subnet(a, b) },
		{ 2, a->on_control + b->on_control },
		{ 1, strcmp(a->device, b->device) == 0 && a->port == b->port },
	};
	uint64_t total = 0;

	for (size_t i = 0; i < G_N_ELEMENTS(criteria); i++)
		total = total << criteria[i].bits | criteria[i].value;
	return total;
}

static bool same_port(const struct ibdr_end *a, const struct ibdr_end *b)
{
	return a->port == b->port && strcmp(a->device, b->device) == 0;
}

static bool best_plan(const struct ibdr_offer *client, const struct ibdr_offer *listener, bool by_address,
		      const struct ibdr_plan *failed, struct ibdr_plan *plan)
{
	uint64_t best = 0;

	for (uint8_t i = 0; i < client->count; i++) {
		for (uint8_t j = 0; j < listener->count; j++) {
			const struct ibdr_end *a = &client->ends[i], *b = &listener->ends[j];
			bool allowed = failed ? same_port(a, &client->ends[failed->client]) &&
							same_port(b, &listener->ends[failed->listener]) &&
							(i != failed->client || j != failed->listener)
					      : a->wanted && b->wanted;

			if (!allowed || !can_meet(a, b) || merit(a, b, by_address) <= best)
				continue;
			best = merit(a, b, by_address);
			*plan = (struct ibdr_plan){
				.client = i, .listener = j, .mtu = MIN(a->mtu, b->mtu), .method = ibdr_end_method(a)
			};
			ibdr_pairing_pkeys(a, b, &plan->client_pkey, &plan->listener_pkey);
		}
	}
	return best > 0;
}

bool ibdr_pairing_choose(const struct ibdr_offer *client, const struct ibdr_offer *listener, bool by_address,
			 struct ibdr_plan *plan)
{
	return best_plan(client, listener, by_address, NULL, plan);
}

bool ibdr_pairing_other_gids(const struct ibdr_offer *client, const struct ibdr_offer *listener,
			     const struct ibdr_plan *failed, struct ibdr_plan *plan)
{
	return best_plan(client, listener, false, failed, plan);
}
