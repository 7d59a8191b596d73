#include "probe/traffic.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
	FIRST_SIZE = 64,
	SEND_ID = 1, /* receives have the id 0 */
	DATAGRAM_TRIES = 3,
	LATENCY_SAMPLES = 201,
};

#define MILLISECOND G_GINT64_CONSTANT(1000000)
#define COMPLETION_TIME (5000 * MILLISECOND) /* well past the last retry */
#define DATAGRAM_TIME (1000 * MILLISECOND)
#define LATENCY_TIME (50 * MILLISECOND)
#define BANDWIDTH_TIME (200 * MILLISECOND)

static int64_t now_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
}

static uint8_t *source(const ibdr_channel *channel)
{
	return channel->buffer + IBDR_INBOX_SIZE;
}

static uint64_t peer_target(const ibdr_channel *channel)
{
	return channel->peer.buffer + IBDR_INBOX_SIZE + channel->size;
}

/* It differs from one size to the next and does not repeat by packet, so stale or misplaced data shows. */
static uint8_t pattern(uint32_t seed, uint32_t offset)
{
	return (seed + offset) * 2654435761u >> 24;
}

static void fill(const ibdr_channel *channel, uint32_t size, uint32_t seed)
{
	for (uint32_t i = 0; i < size; i++)
		source(channel)[i] = pattern(seed, i);
}

static bool matches(const uint8_t *data, uint32_t size, uint32_t seed)
{
	for (uint32_t i = 0; i < size; i++) {
		if (data[i] != pattern(seed, i))
			return false;
	}
	return true;
}

/* The functions from here to the rungs end the step under way when they fail, and otherwise leave it open. */

static bool fail_at(ibdr_channel *channel, enum ibdr_rung rung, int error)
{
	channel->trail->step.rung = rung;
	return ibdr_trail_fail(channel->trail, error);
}

static int try_post(const ibdr_channel *channel, enum ibv_wr_opcode opcode, uint32_t size, uint64_t remote)
{
	struct ibv_sge data = { .addr = (uintptr_t)source(channel), .length = size, .lkey = channel->mr->lkey };
	struct ibv_send_wr request = {
		.wr_id = SEND_ID, .sg_list = &data, .num_sge = 1, .opcode = opcode, .send_flags = IBV_SEND_SIGNALED
	};
	struct ibv_send_wr *bad;

	if (channel->method == IBDR_METHOD_UD) {
		request.wr.ud.ah = channel->ah;
		request.wr.ud.remote_qpn = channel->peer.qpn;
		request.wr.ud.remote_qkey = IBDR_QKEY;
	} else {
		request.wr.rdma.remote_addr = remote;
		request.wr.rdma.rkey = channel->peer.rkey;
	}
	return ibv_post_send(channel->qp, &request, &bad);
}

static bool post(ibdr_channel *channel, enum ibv_wr_opcode opcode, uint32_t size, uint64_t remote)
{
	int result = try_post(channel, opcode, size, remote);

	return result == 0 || fail_at(channel, IBDR_RUNG_POST, result == -1 ? errno : result);
}

/* Spins at first, for the sake of latency, and then lets software devices have the CPU. Returns as ibv_poll_cq. */
static int poll_until(const ibdr_channel *channel, int64_t patience, struct ibv_wc *completion)
{
	int64_t start = now_ns();

	for (;;) {
		int64_t waited = now_ns() - start;
		int found = ibv_poll_cq(channel->cq, 1, completion);

		if (found != 0 || waited > patience)
			return found;
		if (waited > MILLISECOND)
			g_usleep(100);
	}
}

/* Waits for the oldest request of the send queue. */
static bool complete(ibdr_channel *channel)
{
	struct ibdr_trail *trail = channel->trail;
	struct ibv_wc completion;

	for (;;) {
		int found = poll_until(channel, COMPLETION_TIME, &completion);

		if (found <= 0)
			return ibdr_trail_fail(trail, found == 0 ? ETIMEDOUT : EIO);
		/* A flushed receive may overtake the send that broke the QP, whose status says more. */
		if (completion.wr_id != SEND_ID) {
			channel->received = completion.status == IBV_WC_SUCCESS;
			continue;
		}
		if (completion.status == IBV_WC_SUCCESS)
			return true;
		trail->step.status = completion.status;
		trail->step.code = completion.vendor_err;
		return ibdr_trail_fail(trail, 0);
	}
}

static bool transfer(ibdr_channel *channel, enum ibv_wr_opcode opcode, uint32_t size, uint64_t remote)
{
	return post(channel, opcode, size, remote) && complete(channel);
}

static bool read_back(ibdr_channel *channel, uint32_t size, uint64_t remote, uint32_t seed)
{
	memset(source(channel), 0, size);
	if (!transfer(channel, IBV_WR_RDMA_READ, size, remote))
		return false;
	return matches(source(channel), size, seed) || fail_at(channel, IBDR_RUNG_VERIFY, 0);
}

/* A datagram may be lost without any fault, and the echo of one given up for lost may still come. */
static bool bounce(ibdr_channel *channel, uint32_t size)
{
	bool wrong_data = false;

	fill(channel, size, size);
	for (int try = 0; try < DATAGRAM_TRIES; try++) {
		struct ibv_wc completion;
		int error;

		channel->received = false;
		if (!transfer(channel, IBV_WR_SEND, size, 0))
			return false;
		if (!channel->received &&
		    (poll_until(channel, DATAGRAM_TIME, &completion) <= 0 || completion.status != IBV_WC_SUCCESS))
			continue;
		wrong_data = !matches(channel->buffer + IBDR_GRH_SIZE, size, size);
		error = ibdr_channel_post_receive(channel, channel->qp);
		if (error)
			return fail_at(channel, IBDR_RUNG_RECEIVE, error);
		if (!wrong_data)
			return true;
	}
	return wrong_data ? fail_at(channel, IBDR_RUNG_VERIFY, 0) : ibdr_trail_fail(channel->trail, ETIMEDOUT);
}

static bool round_trip(ibdr_channel *channel, uint32_t size)
{
	if (channel->method == IBDR_METHOD_UD)
		return bounce(channel, size);
	fill(channel, size, size);
	return transfer(channel, IBV_WR_RDMA_WRITE, size, peer_target(channel)) &&
	       read_back(channel, size, peer_target(channel), size);
}

bool ibdr_traffic_first(ibdr_channel *channel)
{
	enum { SENT = 1000, WRITTEN = 2000 };
	struct ibdr_trail *trail = channel->trail;

	ibdr_trail_begin(trail, IBDR_RUNG_SEND, FIRST_SIZE);
	if (channel->method == IBDR_METHOD_UD)
		return bounce(channel, FIRST_SIZE) && ibdr_trail_pass(trail);
	fill(channel, FIRST_SIZE, SENT);
	if (!transfer(channel, IBV_WR_SEND, FIRST_SIZE, 0))
		return false;
	ibdr_trail_pass(trail);

	ibdr_trail_begin(trail, IBDR_RUNG_WRITE, FIRST_SIZE);
	fill(channel, FIRST_SIZE, WRITTEN);
	if (!transfer(channel, IBV_WR_RDMA_WRITE, FIRST_SIZE, peer_target(channel)))
		return false;
	ibdr_trail_pass(trail);

	ibdr_trail_begin(trail, IBDR_RUNG_READ, FIRST_SIZE);
	return read_back(channel, FIRST_SIZE, peer_target(channel), WRITTEN) &&
	       read_back(channel, FIRST_SIZE, channel->peer.buffer, SENT) && ibdr_trail_pass(trail);
}

bool ibdr_traffic_try_size(ibdr_channel *channel, uint32_t size)
{
	ibdr_trail_begin(channel->trail, IBDR_RUNG_SWEEP, size);
	return round_trip(channel, size) && ibdr_trail_pass(channel->trail);
}

bool ibdr_traffic_sweep(ibdr_channel *channel, enum ibv_mtu mtu)
{
	static const uint32_t sizes[] = { 256, 512, 1024, 2048, 4096, 8192, 65536, IBDR_REMOTE_SIZE };
	uint32_t largest = channel->method == IBDR_METHOD_UD ? 128u << mtu : channel->size;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_SWEEP, 0);
	for (size_t i = 0; i < G_N_ELEMENTS(sizes) && sizes[i] <= largest; i++) {
		channel->trail->step.size = sizes[i];
		ibdr_trail_allow(0);
		if (!round_trip(channel, sizes[i]))
			return false;
	}
	return ibdr_trail_pass(channel->trail);
}

static int ascending(const void *a, const void *b)
{
	return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static bool measure_latency(ibdr_channel *channel, struct ibdr_speed *speed)
{
	int64_t samples[LATENCY_SAMPLES], start = now_ns();
	size_t count = 0;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_LATENCY, 8);
	do {
		int64_t before = now_ns();

		if (channel->method == IBDR_METHOD_UD ? !bounce(channel, 8)
						      : !transfer(channel, IBV_WR_RDMA_READ, 8, peer_target(channel)))
			return false;
		samples[count++] = now_ns() - before;
	} while (count < LATENCY_SAMPLES && now_ns() - start < LATENCY_TIME);
	qsort(samples, count, sizeof(*samples), ascending);
	speed->round_trip_ns = MIN(samples[count / 2], UINT32_MAX);
	return ibdr_trail_pass(channel->trail);
}

/* The window opens by one with each completion, so a slow device never has more queued than it clears in time. */
static bool measure_bandwidth(ibdr_channel *channel, struct ibdr_speed *speed)
{
	int64_t start, posted = 0, completed = 0;

	ibdr_trail_begin(channel->trail, IBDR_RUNG_BANDWIDTH, channel->size);
	start = now_ns();
	do {
		while (posted - completed < MIN(completed + 1, IBDR_QUEUE_DEPTH) &&
		       (posted == 0 || now_ns() - start < BANDWIDTH_TIME)) {
			if (!post(channel, IBV_WR_RDMA_WRITE, channel->size, peer_target(channel)))
				return false;
			posted++;
		}
		if (posted == completed)
			break;
		if (!complete(channel))
			return false;
		completed++;
	} while (true);
	speed->mbps = MAX(completed * channel->size * 8 * 1000 / MAX(now_ns() - start, 1), 1);
	return ibdr_trail_pass(channel->trail);
}

bool ibdr_traffic_measure(ibdr_channel *channel, struct ibdr_speed *speed)
{
	return measure_latency(channel, speed) &&
	       (channel->method == IBDR_METHOD_UD || measure_bandwidth(channel, speed));
}

void ibdr_traffic_echo(ibdr_channel *channel)
{
	struct ibv_wc completion;
	uint32_t size;

	if (poll_until(channel, 2 * MILLISECOND, &completion) <= 0 || completion.wr_id == SEND_ID ||
	    completion.status != IBV_WC_SUCCESS)
		return;
	size = CLAMP(completion.byte_len, IBDR_GRH_SIZE, IBDR_INBOX_SIZE) - IBDR_GRH_SIZE;
	memcpy(source(channel), channel->buffer + IBDR_GRH_SIZE, size);
	/* The client reports an echo that does not come. */
	if (ibdr_channel_post_receive(channel, channel->qp) == 0)
		try_post(channel, IBV_WR_SEND, size, 0);
}
