/*
 * The messages between two helpers. They come from the network, so decoding trusts nothing: a frame is accepted only
 * if it is exactly what encoding the result would give. No I/O and no library is used here.
 */
#pragma once
#include <stddef.h>

#include "probe/types.h"

enum { IBDR_WIRE_HEADER = 8, IBDR_WIRE_MAX = 16384, IBDR_WIRE_DIGEST = 32 };

enum ibdr_wire_type {
	IBDR_WIRE_CHALLENGE, /* listener: digest, which is random */
	IBDR_WIRE_PROOF,     /* client: digest, the challenge's HMAC under the token */
	IBDR_WIRE_REFUSAL,   /* listener: the token is wrong */
	IBDR_WIRE_OFFER,     /* both: offer */
	IBDR_WIRE_OPEN,      /* client: plan, contact */
	IBDR_WIRE_READY,     /* listener: outcome, contact */
	IBDR_WIRE_PING,      /* client: are you still there? */
	IBDR_WIRE_PONG,      /* listener: outcome, pkey_drops */
	IBDR_WIRE_DONE,      /* client: outcomes, speed */
	IBDR_WIRE_TYPES
};

struct ibdr_message {
	uint8_t type;
	uint8_t digest[IBDR_WIRE_DIGEST];
	struct ibdr_offer offer;
	struct ibdr_plan plan;
	struct ibdr_contact contact;
	struct ibdr_outcome outcome; /* the listener's failure, if it had one */
	uint8_t pkey_drops;          /* the port has dropped packets for their P_Key since OPEN */
	uint8_t outcome_count;
	struct ibdr_outcome outcomes[IBDR_MAX_OUTCOMES];
	struct ibdr_speed speed;
};

/* Returns the length of the frame, or 0 if a field is out of range. */
size_t ibdr_wire_encode(const struct ibdr_message *message, uint8_t frame[IBDR_WIRE_MAX]);
/* The length of the whole frame that starts with this header, or 0 if it is none of ours. */
size_t ibdr_wire_length(const uint8_t header[IBDR_WIRE_HEADER]);
bool ibdr_wire_decode(const uint8_t *frame, size_t length, struct ibdr_message *message);

/* Copies a name, with '_' for any character that may not travel. */
void ibdr_wire_set_name(char name[IBDR_NAME_SIZE], const char *text);
