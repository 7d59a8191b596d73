#include "probe/wire.h"

#include <string.h>

enum { MAX_MTU = 5, MAX_GID_TYPE = 2, MAX_24_BITS = 0xffffff };

/* The last byte is the version. The type (1 byte) and the frame's length (2) complete the header. */
static const uint8_t magic[] = { 'I', 'B', 'D', 'R', 1 };

/* One walk over a message serves both directions, so they cannot disagree. Exactly one of in and out is set. */
struct cursor {
	const uint8_t *in;
	uint8_t *out;
	size_t at, length;
	bool bad;
};

static void bytes(struct cursor *cursor, void *field, size_t size)
{
	if (cursor->bad || size > cursor->length - cursor->at) {
		cursor->bad = true;
		return;
	}
	if (cursor->out)
		memcpy(cursor->out + cursor->at, field, size);
	else if (cursor->in)
		memcpy(field, cursor->in + cursor->at, size);
	cursor->at += size;
}

/* Big-endian. A value out of range reads as 0, so that it is harmless as a count. */
static uint64_t number(struct cursor *cursor, uint64_t value, size_t size, uint64_t max)
{
	uint64_t result = 0;

	while (size--) {
		uint8_t byte = (uint8_t)(value >> 8 * size);

		bytes(cursor, &byte, 1);
		result = result << 8 | byte;
	}
	cursor->bad |= result > max;
	return cursor->bad ? 0 : result;
}

#define UP_TO(field, max) ((field) = number(cursor, field, sizeof(field), max))
#define ANY(field) UP_TO(field, UINT64_MAX)

static bool may_travel(char c)
{
	return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c && strchr("._-:", c));
}

void ibdr_wire_set_name(char name[IBDR_NAME_SIZE], const char *text)
{
	memset(name, 0, IBDR_NAME_SIZE);
	for (size_t i = 0; i < IBDR_NAME_SIZE - 1 && text[i]; i++)
		name[i] = may_travel(text[i]) ? text[i] : '_';
}

static void walk_name(struct cursor *cursor, char name[IBDR_NAME_SIZE])
{
	size_t length = number(cursor, strnlen(name, IBDR_NAME_SIZE), 1, IBDR_NAME_SIZE - 1);

	bytes(cursor, name, length);
	for (size_t i = 0; i < length; i++)
		cursor->bad |= !may_travel(name[i]);
}

static void walk_mtu(struct cursor *cursor, uint8_t *mtu)
{
	UP_TO(*mtu, MAX_MTU);
	cursor->bad |= *mtu == 0;
}

static void walk_end(struct cursor *cursor, struct ibdr_end *end)
{
	walk_name(cursor, end->device);
	walk_name(cursor, end->netdev);
	ANY(end->port);
	UP_TO(end->transport, IBDR_TRANSPORTS - 1);
	ANY(end->state);
	ANY(end->phys_state);
	walk_mtu(cursor, &end->mtu);
	ANY(end->gid_index);
	UP_TO(end->gid_type, MAX_GID_TYPE);
	UP_TO(end->prefix_length, 8 * IBDR_ADDRESS_SIZE);
	UP_TO(end->software, 1);
	UP_TO(end->needs_grh, 1);
	UP_TO(end->wanted, 1);
	UP_TO(end->on_control, 1);
	ANY(end->lid);
	ANY(end->sm_lid);
	ANY(end->rate_mbps);
	bytes(cursor, end->gid, sizeof(end->gid));
	bytes(cursor, end->address, sizeof(end->address));
	for (size_t i = 0; i < IBDR_MAX_PKEYS; i++)
		ANY(end->pkeys[i]);
}

static void walk_offer(struct cursor *cursor, struct ibdr_offer *offer)
{
	walk_name(cursor, offer->host);
	ANY(offer->memlock);
	UP_TO(offer->count, IBDR_MAX_ENDS);
	for (size_t i = 0; i < offer->count; i++)
		walk_end(cursor, &offer->ends[i]);
}

static void walk_plan(struct cursor *cursor, struct ibdr_plan *plan)
{
	UP_TO(plan->client, IBDR_MAX_ENDS - 1);
	UP_TO(plan->listener, IBDR_MAX_ENDS - 1);
	UP_TO(plan->client_pkey, IBDR_MAX_PKEYS - 1);
	UP_TO(plan->listener_pkey, IBDR_MAX_PKEYS - 1);
	walk_mtu(cursor, &plan->mtu);
	UP_TO(plan->method, IBDR_METHODS - 1);
	UP_TO(plan->stage, IBDR_STAGES - 1);
}

static void walk_contact(struct cursor *cursor, struct ibdr_contact *contact)
{
	UP_TO(contact->qpn, MAX_24_BITS);
	UP_TO(contact->psn, MAX_24_BITS);
	ANY(contact->rkey);
	ANY(contact->buffer);
	ANY(contact->cm_port);
}

static void walk_outcome(struct cursor *cursor, struct ibdr_outcome *outcome)
{
	UP_TO(outcome->rung, IBDR_RUNGS - 1);
	UP_TO(outcome->stage, IBDR_STAGES - 1);
	UP_TO(outcome->failed, 1);
	UP_TO(outcome->on_peer, 1);
	ANY(outcome->error);
	ANY(outcome->status);
	ANY(outcome->cm_event);
	ANY(outcome->code);
	ANY(outcome->size);
}

static void walk_body(struct cursor *cursor, struct ibdr_message *message)
{
	switch (message->type) {
	case IBDR_WIRE_CHALLENGE:
	case IBDR_WIRE_PROOF:
		bytes(cursor, message->digest, sizeof(message->digest));
		break;
	case IBDR_WIRE_REFUSAL:
	case IBDR_WIRE_PING:
		break;
	case IBDR_WIRE_OFFER:
		walk_offer(cursor, &message->offer);
		break;
	case IBDR_WIRE_OPEN:
		walk_plan(cursor, &message->plan);
		walk_contact(cursor, &message->contact);
		break;
	case IBDR_WIRE_READY:
		walk_outcome(cursor, &message->outcome);
		walk_contact(cursor, &message->contact);
		break;
	case IBDR_WIRE_PONG:
		walk_outcome(cursor, &message->outcome);
		UP_TO(message->pkey_drops, 1);
		break;
	case IBDR_WIRE_DONE:
		UP_TO(message->outcome_count, IBDR_MAX_OUTCOMES);
		for (size_t i = 0; i < message->outcome_count; i++)
			walk_outcome(cursor, &message->outcomes[i]);
		ANY(message->speed.round_trip_ns);
		ANY(message->speed.mbps);
		break;
	default:
		cursor->bad = true;
	}
}

size_t ibdr_wire_encode(const struct ibdr_message *message, uint8_t frame[IBDR_WIRE_MAX])
{
	struct ibdr_message copy = *message;
	struct cursor cursor = { .out = frame, .at = IBDR_WIRE_HEADER, .length = IBDR_WIRE_MAX };

	walk_body(&cursor, &copy);
	memcpy(frame, magic, sizeof(magic));
	frame[5] = message->type;
	frame[6] = (uint8_t)(cursor.at >> 8);
	frame[7] = (uint8_t)cursor.at;
	return cursor.bad ? 0 : cursor.at;
}

size_t ibdr_wire_length(const uint8_t header[IBDR_WIRE_HEADER])
{
	size_t length = (size_t)header[6] << 8 | header[7];

	if (memcmp(header, magic, sizeof(magic)) != 0 || length < IBDR_WIRE_HEADER || length > IBDR_WIRE_MAX)
		return 0;
	return length;
}

bool ibdr_wire_decode(const uint8_t *frame, size_t length, struct ibdr_message *message)
{
	struct cursor cursor = { .in = frame, .at = IBDR_WIRE_HEADER, .length = length };

	memset(message, 0, sizeof(*message));
	if (length < IBDR_WIRE_HEADER || ibdr_wire_length(frame) != length)
		return false;
	message->type = frame[5];
	walk_body(&cursor, message);
	return !cursor.bad && cursor.at == length;
}
