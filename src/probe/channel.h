/* A queue pair with all that it needs, and the rungs that build it. */
#pragma once
#include <glib.h>
#include <infiniband/verbs.h>

#include "probe/trail.h"

enum {
	IBDR_QUEUE_DEPTH = 16,
	IBDR_GRH_SIZE = 40,
	IBDR_INBOX_SIZE = 8192,     /* holds a datagram of the largest MTU behind its GRH */
	IBDR_LOCAL_SIZE = 8192,     /* the largest message of a port to itself: two packets or more */
	IBDR_REMOTE_SIZE = 1 << 20, /* the largest message between hosts */
	IBDR_QKEY = 0x1bd0c702,
};

/* The scratch buffer is an inbox for sends, a source that we write from and read into, and the peer's target. */
typedef struct ibdr_channel {
	struct ibdr_trail *trail;
	const struct ibdr_end *end;
	enum ibdr_method method;
	uint32_t size; /* of the source, and of the target */
	uint8_t *buffer;
	struct ibv_pd *pd;
	struct ibv_mr *mr;
	struct ibv_cq *cq;
	struct ibv_qp *qp;
	struct ibv_ah *ah;
	struct ibdr_contact self, peer;
	bool received; /* a message has come since this was last cleared */
} ibdr_channel;

/* Set the first four members before. Builds the PD and the MR, then the CQ. */
bool ibdr_channel_register(ibdr_channel *channel, struct ibv_context *context);
bool ibdr_channel_create_cq(ibdr_channel *channel);
/* Registers and releases a region above the usual default memlock limit of 8 MiB. */
void ibdr_channel_try_large_mr(ibdr_channel *channel);
struct ibv_qp_init_attr ibdr_channel_qp_shape(const ibdr_channel *channel);
/* Creates the QP and takes it to INIT. */
bool ibdr_channel_create_qp(ibdr_channel *channel, uint8_t pkey_index);
/* Takes the QP to RTS, aimed at channel->peer on that end. */
bool ibdr_channel_connect(ibdr_channel *channel, const struct ibdr_end *peer, enum ibv_mtu mtu);
/* Returns 0 or an errno. */
int ibdr_channel_post_receive(const ibdr_channel *channel, struct ibv_qp *qp);

void ibdr_channel_clear(ibdr_channel *channel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_channel, ibdr_channel_clear)
