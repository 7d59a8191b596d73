/*
 * The helper's output: one JSON object a line, written as things happen. A step is announced before it starts, so
 * that ibdoctor can name the one that hung or crashed.
 */
#pragma once
#include "probe/types.h"

struct ibdr_trail {
	const char *device; /* whom the steps concern, if anyone */
	uint8_t port;
	enum ibdr_stage stage;
	struct ibdr_outcome step;    /* under way; the caller may fill in its details */
	struct ibdr_outcome failure; /* the latest */
	uint8_t count;
	struct ibdr_outcome outcomes[IBDR_MAX_OUTCOMES];
};

/* The process ends by SIGALRM if the step outlasts its allowance, which ibdr_trail_allow() extends. */
void ibdr_trail_begin(struct ibdr_trail *trail, enum ibdr_rung rung, uint32_t size);
void ibdr_trail_allow(unsigned int seconds);
/* Each ends the step under way and returns whether it passed. An error of 0 is a failure that gave no errno. */
bool ibdr_trail_pass(struct ibdr_trail *trail);
bool ibdr_trail_fail(struct ibdr_trail *trail, int error);
/* For calls that return an object or NULL, and for those that return 0, an errno, or -1 with errno set. */
bool ibdr_trail_created(struct ibdr_trail *trail, const void *object);
bool ibdr_trail_returned(struct ibdr_trail *trail, int result);

void ibdr_trail_add(struct ibdr_trail *trail, const struct ibdr_outcome *outcome);
void ibdr_trail_skip(const struct ibdr_trail *trail, enum ibdr_rung rung, const char *why);

void ibdr_trail_host(const struct ibdr_offer *offer, bool on_peer);
/* use: "offered", or the name of the stage that uses the end. */
void ibdr_trail_end(const struct ibdr_end *end, bool on_peer, const char *use, unsigned int pkey_index);
void ibdr_trail_path(const struct ibdr_plan *plan, const struct ibdr_offer *client, const struct ibdr_offer *listener,
		     bool as_client);
void ibdr_trail_speed(const struct ibdr_speed *speed);
void ibdr_trail_listening(unsigned int tcp_port);
void ibdr_trail_death(const char *device, int wait_status);
