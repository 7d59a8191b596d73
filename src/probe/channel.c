#include "probe/channel.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>

enum {
	LARGE_MR_SIZE = 16 << 20,
	ACK_TIMEOUT = 16, /* 268 ms */
	RETRIES = 6,      /* not 7, which means "for ever" for RNR, and on Soft-RoCE for timeouts too */
	RNR_TIMER = 12,
	HOP_LIMIT = 64,
	REMOTE_ACCESS = IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE,
};

static size_t buffer_size(const ibdr_channel *channel)
{
	return IBDR_INBOX_SIZE + 2 * (size_t)channel->size;
}

/* Fresh pages, so that the peer can read nothing of ours. */
static void *map_zeroed(size_t size)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	return memory == MAP_FAILED ? NULL : memory;
}

bool ibdr_channel_register(ibdr_channel *channel, struct ibv_context *context)
{
	unsigned int access = IBV_ACCESS_LOCAL_WRITE | (channel->method == IBDR_METHOD_UD ? 0 : REMOTE_ACCESS);

	ibdr_trail_begin(channel->trail, IBDR_RUNG_PD, 0);
	channel->pd = ibv_alloc_pd(context);
	if (!ibdr_trail_created(channel->trail, channel->pd))
		return false;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_MR, buffer_size(channel));
	channel->buffer = map_zeroed(buffer_size(channel));
	if (channel->buffer)
		channel->mr = ibv_reg_mr(channel->pd, channel->buffer, buffer_size(channel), access);
	if (!channel->mr)
		return ibdr_trail_fail(channel->trail, errno);
	channel->self.buffer = (uintptr_t)channel->buffer;
	channel->self.rkey = channel->mr->rkey;
	channel->self.psn = g_random_int() & 0xffffff;
	return ibdr_trail_pass(channel->trail);
}

void ibdr_channel_try_large_mr(ibdr_channel *channel)
{
	struct ibv_mr *mr = NULL;
	void *memory;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_LARGE_MR, LARGE_MR_SIZE);
	memory = map_zeroed(LARGE_MR_SIZE);
	if (memory)
		mr = ibv_reg_mr(channel->pd, memory, LARGE_MR_SIZE, IBV_ACCESS_LOCAL_WRITE);
	ibdr_trail_created(channel->trail, mr);
	if (mr)
		ibv_dereg_mr(mr);
	if (memory)
		munmap(memory, LARGE_MR_SIZE);
}

bool ibdr_channel_create_cq(ibdr_channel *channel)
{
	ibdr_trail_begin(channel->trail, IBDR_RUNG_CQ, 0);
	channel->cq = ibv_create_cq(channel->pd->context, 4 * IBDR_QUEUE_DEPTH, NULL, NULL, 0);
	return ibdr_trail_created(channel->trail, channel->cq);
}

struct ibv_qp_init_attr ibdr_channel_qp_shape(const ibdr_channel *channel)
{
	return (struct ibv_qp_init_attr){
		.send_cq = channel->cq,
		.recv_cq = channel->cq,
		.cap = { .max_send_wr = IBDR_QUEUE_DEPTH, .max_recv_wr = 2, .max_send_sge = 1, .max_recv_sge = 1 },
		.qp_type = channel->method == IBDR_METHOD_UD ? IBV_QPT_UD : IBV_QPT_RC,
	};
}

static bool modify(ibdr_channel *channel, enum ibdr_rung rung, struct ibv_qp_attr *attributes, int rc_mask, int ud_mask)
{
	int mask = IBV_QP_STATE | (channel->method == IBDR_METHOD_UD ? ud_mask : rc_mask);

	ibdr_trail_begin(channel->trail, rung, 0);
	return ibdr_trail_returned(channel->trail, ibv_modify_qp(channel->qp, attributes, mask));
}

bool ibdr_channel_create_qp(ibdr_channel *channel, uint8_t pkey_index)
{
	struct ibv_qp_init_attr shape = ibdr_channel_qp_shape(channel);
	struct ibv_qp_attr init = {
		.qp_state = IBV_QPS_INIT,
		.pkey_index = pkey_index,
		.port_num = channel->end->port,
		.qp_access_flags = REMOTE_ACCESS,
		.qkey = IBDR_QKEY,
	};
	int mask = IBV_QP_PKEY_INDEX | IBV_QP_PORT;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_QP, 0);
	channel->qp = ibv_create_qp(channel->pd, &shape);
	if (!channel->qp)
		return ibdr_trail_fail(channel->trail, errno);
	ibdr_trail_pass(channel->trail);
	channel->self.qpn = channel->qp->qp_num;
	return modify(channel, IBDR_RUNG_INIT, &init, mask | IBV_QP_ACCESS_FLAGS, mask | IBV_QP_QKEY);
}

int ibdr_channel_post_receive(const ibdr_channel *channel, struct ibv_qp *qp)
{
	struct ibv_sge inbox = { .addr = channel->self.buffer, .length = IBDR_INBOX_SIZE, .lkey = channel->mr->lkey };
	struct ibv_recv_wr request = { .sg_list = &inbox, .num_sge = 1 }, *bad;

	return ibv_post_recv(qp, &request, &bad);
}

static struct ibv_ah_attr address_vector(const struct ibdr_end *self, const struct ibdr_end *peer)
{
	struct ibv_ah_attr vector = { .dlid = peer->lid, .port_num = self->port };

	if (self->needs_grh || peer->needs_grh) {
		vector.is_global = 1;
		vector.grh.sgid_index = self->gid_index;
		vector.grh.hop_limit = HOP_LIMIT;
		memcpy(vector.grh.dgid.raw, peer->gid, sizeof(peer->gid));
	}
	return vector;
}

bool ibdr_channel_connect(ibdr_channel *channel, const struct ibdr_end *peer, enum ibv_mtu mtu)
{
	struct ibv_qp_attr rtr = {
		.qp_state = IBV_QPS_RTR,
		.ah_attr = address_vector(channel->end, peer),
		.path_mtu = mtu,
		.dest_qp_num = channel->peer.qpn,
		.rq_psn = channel->peer.psn,
		.max_dest_rd_atomic = 1,
		.min_rnr_timer = RNR_TIMER,
	};
	struct ibv_qp_attr rts = {
		.qp_state = IBV_QPS_RTS,
		.sq_psn = channel->self.psn,
		.timeout = ACK_TIMEOUT,
		.retry_cnt = RETRIES,
		.rnr_retry = RETRIES,
		.max_rd_atomic = 1,
	};
	int rtr_mask = IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN | IBV_QP_MAX_DEST_RD_ATOMIC |
		       IBV_QP_MIN_RNR_TIMER;
	int rts_mask = IBV_QP_SQ_PSN | IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY | IBV_QP_MAX_QP_RD_ATOMIC;

	if (!modify(channel, IBDR_RUNG_RTR, &rtr, rtr_mask, 0) ||
	    !modify(channel, IBDR_RUNG_RTS, &rts, rts_mask, IBV_QP_SQ_PSN))
		return false;
	if (channel->method == IBDR_METHOD_UD) {
		ibdr_trail_begin(channel->trail, IBDR_RUNG_AH, 0);
		channel->ah = ibv_create_ah(channel->pd, &rtr.ah_attr);
		if (!ibdr_trail_created(channel->trail, channel->ah))
			return false;
	}
	ibdr_trail_begin(channel->trail, IBDR_RUNG_RECEIVE, 0);
	return ibdr_trail_returned(channel->trail, ibdr_channel_post_receive(channel, channel->qp));
}

void ibdr_channel_clear(ibdr_channel *channel)
{
	if (!channel->pd)
		return;
	ibdr_trail_begin(channel->trail, IBDR_RUNG_CLOSE, 0);
	g_clear_pointer(&channel->qp, ibv_destroy_qp);
	g_clear_pointer(&channel->ah, ibv_destroy_ah);
	g_clear_pointer(&channel->cq, ibv_destroy_cq);
	g_clear_pointer(&channel->mr, ibv_dereg_mr);
	g_clear_pointer(&channel->pd, ibv_dealloc_pd);
	if (channel->buffer)
		munmap(g_steal_pointer(&channel->buffer), buffer_size(channel));
	ibdr_trail_pass(channel->trail);
}
