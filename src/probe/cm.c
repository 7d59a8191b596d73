#include "probe/cm.h"

#include <endian.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "probe/address.h"
#include "probe/survey.h"

enum { RESOLVE_MS = 3000, EVENT_MS = 6000, RETRIES = 6 };

static struct rdma_conn_param parameters(void)
{
	return (struct rdma_conn_param){
		.responder_resources = 1, .initiator_depth = 1, .retry_count = RETRIES, .rnr_retry_count = RETRIES
	};
}

static bool create_id(ibdr_cm *cm, struct rdma_cm_id **id)
{
	struct ibdr_trail *trail = cm->channel->trail;

	if (!cm->events) {
		ibdr_trail_begin(trail, IBDR_RUNG_CM_CHANNEL, 0);
		cm->events = rdma_create_event_channel();
		if (!cm->events)
			return ibdr_survey_fail_node(trail, "rdma_cm");
		ibdr_trail_pass(trail);
	}
	ibdr_trail_begin(trail, IBDR_RUNG_CM_ID, 0);
	return ibdr_trail_returned(trail, rdma_create_id(cm->events, id, NULL, RDMA_PS_TCP));
}

static bool build_channel(ibdr_cm *cm, const struct rdma_cm_id *id)
{
	return cm->channel->pd ||
	       (ibdr_channel_register(cm->channel, id->verbs) && ibdr_channel_create_cq(cm->channel));
}

bool ibdr_cm_listen(ibdr_cm *cm)
{
	struct ibdr_trail *trail = cm->channel->trail;
	struct sockaddr_storage address;

	if (!create_id(cm, &cm->listening))
		return false;
	ibdr_address_to_socket(cm->channel->end->address, 0, &address);
	ibdr_trail_begin(trail, IBDR_RUNG_CM_BIND, 0);
	if (rdma_bind_addr(cm->listening, (struct sockaddr *)&address) != 0)
		return ibdr_trail_fail(trail, errno);
	if (!cm->listening->verbs)
		return ibdr_trail_fail(trail, ENODEV);
	ibdr_trail_pass(trail);
	if (!build_channel(cm, cm->listening))
		return false;
	cm->channel->self.cm_port = be16toh(rdma_get_src_port(cm->listening));
	ibdr_trail_begin(trail, IBDR_RUNG_CM_LISTEN, 0);
	return ibdr_trail_returned(trail, rdma_listen(cm->listening, 1));
}

/* It leaves no mark on the trail unless it fails, since the step under way may be our own connect. */
static bool accept_request(ibdr_cm *cm)
{
	struct ibv_qp_init_attr shape = ibdr_channel_qp_shape(cm->channel);
	struct rdma_conn_param answer = parameters();
	struct ibdr_outcome failure = { .rung = IBDR_RUNG_QP, .stage = cm->channel->trail->stage, .failed = true };

	if (rdma_create_qp(cm->accepted, cm->channel->pd, &shape) == 0) {
		failure.rung = IBDR_RUNG_CM_ACCEPT;
		errno = ibdr_channel_post_receive(cm->channel, cm->accepted->qp);
		if (errno == 0 && rdma_accept(cm->accepted, &answer) == 0)
			return true;
	}
	failure.error = errno;
	ibdr_trail_add(cm->channel->trail, &failure);
	return false;
}

static bool is_expected_caller(const ibdr_cm *cm, const struct rdma_conn_param *request)
{
	uint32_t password = htobe32(cm->channel->self.psn);

	return !cm->accepted && request->private_data_len >= sizeof(password) &&
	       memcmp(request->private_data, &password, sizeof(password)) == 0;
}

/* Takes one event, and answers it if it is a request to connect. Its private data is gone afterwards. */
static bool next_event(ibdr_cm *cm, struct rdma_cm_event *copy)
{
	struct rdma_cm_event *event;
	bool requested, expected;

	if (rdma_get_cm_event(cm->events, &event) != 0)
		return false;
	*copy = *event;
	requested = event->event == RDMA_CM_EVENT_CONNECT_REQUEST;
	expected = requested && is_expected_caller(cm, &event->param.conn);
	rdma_ack_cm_event(event);
	if (expected)
		cm->accepted = copy->id;
	if (requested && !(expected && accept_request(cm)))
		rdma_reject(copy->id, NULL, 0);
	if (requested && !expected)
		rdma_destroy_id(g_steal_pointer(&copy->id));
	return true;
}

void ibdr_cm_serve(ibdr_cm *cm)
{
	struct rdma_cm_event event;

	next_event(cm, &event);
}

/* Ends the step under way by the result of its call, and then by the event that follows. */
static bool await(ibdr_cm *cm, int result, enum rdma_cm_event_type expected)
{
	struct ibdr_trail *trail = cm->channel->trail;
	struct pollfd events = { .fd = cm->events->fd, .events = POLLIN };
	struct rdma_cm_event event;

	if (result != 0)
		return ibdr_trail_fail(trail, errno);
	do {
		if (poll(&events, 1, EVENT_MS) <= 0)
			return ibdr_trail_fail(trail, ETIMEDOUT);
		if (!next_event(cm, &event))
			return ibdr_trail_fail(trail, errno);
	} while (event.id != cm->connecting);
	if (event.event == expected)
		return ibdr_trail_pass(trail);
	trail->step.cm_event = event.event;
	trail->step.code = MAX(event.status, 0);
	return ibdr_trail_fail(trail, MIN(event.status, 0));
}

static void interrupt(int signal G_GNUC_UNUSED)
{
}

/* Software iWARP waits within the call for TCP's answer, for minutes if none comes. That is silence, and no hang. */
static int connect_in_time(const ibdr_cm *cm, struct rdma_conn_param *request)
{
	struct sigaction usual;

	if (cm->channel->end->transport != IBDR_IWARP)
		return rdma_connect(cm->connecting, request);
	sigaction(SIGALRM, &(struct sigaction){ .sa_handler = interrupt }, &usual);
	alarm(EVENT_MS / 1000);

	int result = rdma_connect(cm->connecting, request), error = errno;

	ibdr_trail_allow(0);
	sigaction(SIGALRM, &usual, NULL);
	errno = error == EINTR ? ETIMEDOUT : error;
	return result;
}

bool ibdr_cm_connect(ibdr_cm *cm, const struct ibdr_end *peer)
{
	ibdr_channel *channel = cm->channel;
	struct sockaddr_storage from, to;
	struct ibv_qp_init_attr shape;
	struct rdma_conn_param request = parameters();
	uint32_t password = htobe32(channel->peer.psn);

	if (!create_id(cm, &cm->connecting))
		return false;
	ibdr_address_to_socket(channel->end->address, 0, &from);
	ibdr_address_to_socket(peer->address, channel->peer.cm_port, &to);
	ibdr_trail_begin(channel->trail, IBDR_RUNG_CM_ADDRESS, 0);
	if (!await(cm, rdma_resolve_addr(cm->connecting, (struct sockaddr *)&from, (struct sockaddr *)&to, RESOLVE_MS),
		   RDMA_CM_EVENT_ADDR_RESOLVED))
		return false;
	ibdr_trail_begin(channel->trail, IBDR_RUNG_CM_ROUTE, 0);
	if (!await(cm, rdma_resolve_route(cm->connecting, RESOLVE_MS), RDMA_CM_EVENT_ROUTE_RESOLVED) ||
	    !build_channel(cm, cm->connecting))
		return false;

	shape = ibdr_channel_qp_shape(channel);
	ibdr_trail_begin(channel->trail, IBDR_RUNG_QP, 0);
	if (!ibdr_trail_returned(channel->trail, rdma_create_qp(cm->connecting, channel->pd, &shape)))
		return false;
	channel->qp = cm->connecting->qp;
	request.private_data = &password;
	request.private_data_len = sizeof(password);
	ibdr_trail_begin(channel->trail, IBDR_RUNG_CM_CONNECT, 0);
	return await(cm, connect_in_time(cm, &request), RDMA_CM_EVENT_ESTABLISHED);
}

static void destroy_qp(struct rdma_cm_id *id)
{
	if (id && id->qp) {
		rdma_disconnect(id);
		rdma_destroy_qp(id);
	}
}

void ibdr_cm_clear(ibdr_cm *cm)
{
	if (!cm->events)
		return;
	ibdr_trail_begin(cm->channel->trail, IBDR_RUNG_CLOSE, 0);
	/* The device is ours only while an id uses it, so the channel goes between the QPs and the ids. */
	cm->channel->qp = NULL;
	destroy_qp(cm->connecting);
	destroy_qp(cm->accepted);
	ibdr_trail_pass(cm->channel->trail);
	ibdr_channel_clear(cm->channel);
	g_clear_pointer(&cm->connecting, rdma_destroy_id);
	g_clear_pointer(&cm->accepted, rdma_destroy_id);
	g_clear_pointer(&cm->listening, rdma_destroy_id);
	g_clear_pointer(&cm->events, rdma_destroy_event_channel);
}
