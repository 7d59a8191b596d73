/* Frames from the other helper, and the choice of ports that follows from two offers. */
#include "probe/wire.h"

#include <string.h>

#include "probe/pairing.h"
#include "targets.h"

static void check_plan(const struct ibdr_offer *client, const struct ibdr_offer *listener, const struct ibdr_plan *plan)
{
	uint8_t frame[IBDR_WIRE_MAX];

	g_assert(plan->client < client->count && plan->listener < listener->count);
	g_assert(ibdr_wire_encode(&(struct ibdr_message){ .type = IBDR_WIRE_OPEN, .plan = *plan }, frame));
}

static void pair_up(const struct ibdr_offer *client, const struct ibdr_offer *listener, bool by_address)
{
	struct ibdr_plan plan, other;

	if (!ibdr_pairing_choose(client, listener, by_address, &plan))
		return;
	check_plan(client, listener, &plan);
	if (ibdr_pairing_other_gids(client, listener, &plan, &other))
		check_plan(client, listener, &other);
}

void fuzz_wire(const guint8 *data, size_t size)
{
	struct ibdr_offer earlier = { 0 };
	struct ibdr_message message;
	uint8_t again[IBDR_WIRE_MAX];

	for (size_t length; size >= IBDR_WIRE_HEADER; data += length, size -= length) {
		length = MIN(ibdr_wire_length(data), size);
		g_assert(length <= IBDR_WIRE_MAX);

		g_autofree uint8_t *frame = g_memdup(data, length);

		if (!length || !ibdr_wire_decode(frame, length, &message))
			return;
		g_assert(ibdr_wire_encode(&message, again) == length && !memcmp(again, frame, length));
		if (message.type == IBDR_WIRE_OFFER) {
			pair_up(&earlier, &message.offer, false);
			pair_up(&message.offer, &earlier, true);
			earlier = message.offer;
		}
	}
}
