/* The side of the two-host probe that decides what to try, and looks for the reason when a step fails. */
#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <unistd.h>

#include "probe/address.h"
#include "probe/cm.h"
#include "probe/control.h"
#include "probe/pairing.h"
#include "probe/survey.h"
#include "probe/traffic.h"

enum { REACH_MS = 5000, RETRY_US = 100000 };

struct client {
	const struct ibdr_probe_options *options;
	const ibdr_survey *survey;
	struct ibdr_trail *trail;
	struct ibdr_offer peer;
	struct ibdr_speed speed;
	int fd;
	bool lost; /* the control connection has failed */
};

/* The listener may still be starting, as when a script starts both sides at once. */
static int connect_to_any(struct client *client, const struct addrinfo *addresses)
{
	int64_t deadline = g_get_monotonic_time() + client->options->wait * G_TIME_SPAN_SECOND;

	for (;;) {
		int error = ENETUNREACH;

		for (const struct addrinfo *to = addresses; to; to = to->ai_next) {
			int result;

			ibdr_trail_allow(0);
			result = ibdr_control_connect(to->ai_addr, to->ai_addrlen, NULL, NULL, REACH_MS, &client->fd);
			if (result == 0)
				return 0;
			/*
			 * A refusal shows that the host is there, which says more than silence on its other addresses.
			 */
			if (error != ECONNREFUSED && result != ENETUNREACH)
				error = result;
		}
		if (error != ECONNREFUSED || g_get_monotonic_time() >= deadline)
			return error;
		g_usleep(RETRY_US);
	}
}

static bool reach(struct client *client)
{
	struct addrinfo hints = { .ai_socktype = SOCK_STREAM }, *addresses;
	char service[16];
	int error;

	snprintf(service, sizeof(service), "%d", client->options->tcp_port);
	ibdr_trail_begin(client->trail, IBDR_RUNG_LOOKUP, 0);
	ibdr_trail_allow(30);
	if (getaddrinfo(client->options->peer, service, &hints, &addresses) != 0)
		return ibdr_trail_fail(client->trail, 0);
	ibdr_trail_pass(client->trail);
	ibdr_trail_begin(client->trail, IBDR_RUNG_REACH, 0);
	error = connect_to_any(client, addresses);
	freeaddrinfo(addresses);
	return ibdr_trail_returned(client->trail, error);
}

static int greet(struct client *client, struct ibdr_offer *own)
{
	struct ibdr_message message, proof = { .type = IBDR_WIRE_PROOF };
	int error = ibdr_control_expect(client->fd, IBDR_CONTROL_MS, IBDR_WIRE_CHALLENGE, &message);

	if (error)
		return error;
	ibdr_trail_allow(0);
	ibdr_control_prove(client->options->token, message.digest, proof.digest);
	error = ibdr_control_send(client->fd, &proof);
	if (!error)
		error = ibdr_control_expect(client->fd, IBDR_CONTROL_MS, IBDR_WIRE_OFFER, &message);
	if (error)
		return error;
	client->peer = message.offer;
	ibdr_trail_host(&client->peer, true);
	for (size_t i = 0; i < client->peer.count; i++)
		ibdr_trail_end(&client->peer.ends[i], true, "offered", 0);
	return ibdr_control_offer(client->fd, own);
}

/* Replaces a request with its answer. False if the listener has gone or reports a failure of its own. */
static bool ask(struct client *client, struct ibdr_message *message, enum ibdr_wire_type answer)
{
	int error;

	ibdr_trail_begin(client->trail, IBDR_RUNG_CONTROL, 0);
	error = ibdr_control_send(client->fd, message);
	if (!error)
		error = ibdr_control_expect(client->fd, IBDR_CONTROL_MS, answer, message);
	client->lost = !ibdr_trail_returned(client->trail, error);
	if (client->lost)
		return false;
	if (message->outcome.failed) {
		message->outcome.on_peer = true;
		ibdr_trail_add(client->trail, &message->outcome);
	}
	return !message->outcome.failed;
}

static bool join(struct client *client, const struct ibdr_plan *plan, ibdr_cm *cm)
{
	ibdr_channel *channel = cm->channel;
	const struct ibdr_end *peer = &client->peer.ends[plan->listener];
	struct ibdr_message message = { .type = IBDR_WIRE_OPEN, .plan = *plan };
	bool by_cm = plan->method == IBDR_METHOD_CM;

	if (!by_cm && !(ibdr_channel_register(channel, ibdr_survey_context(client->survey, channel->end)) &&
			ibdr_channel_create_cq(channel) && ibdr_channel_create_qp(channel, plan->client_pkey)))
		return false;
	message.contact = (struct ibdr_contact){ .qpn = channel->self.qpn, .psn = channel->self.psn };
	if (!ask(client, &message, IBDR_WIRE_READY))
		return false;
	channel->peer = message.contact;
	return by_cm ? ibdr_cm_connect(cm, peer) : ibdr_channel_connect(channel, peer, plan->mtu);
}

/* Tries a plan on fresh queue pairs. The main stage climbs the whole ladder; the others stop after `size` bytes. */
static bool attempt(struct client *client, struct ibdr_plan plan, enum ibdr_stage stage, uint32_t size)
{
	const struct ibdr_offer *own = &client->survey->offer;
	g_auto(ibdr_channel) channel = {
		.trail = client->trail, .end = &own->ends[plan.client], .method = plan.method, .size = IBDR_REMOTE_SIZE
	};
	g_auto(ibdr_cm) cm = { .channel = &channel };

	plan.stage = client->trail->stage = stage;
	ibdr_trail_path(&plan, own, &client->peer, true);
	if (!join(client, &plan, &cm) || !ibdr_traffic_first(&channel))
		return false;
	if (stage == IBDR_STAGE_VERBS)
		return ibdr_traffic_sweep(&channel, plan.mtu) && ibdr_traffic_measure(&channel, &client->speed);
	return size == 0 || ibdr_traffic_try_size(&channel, size);
}

static bool listener_is_well(struct client *client)
{
	struct ibdr_message message = { .type = IBDR_WIRE_PING };

	client->trail->stage = IBDR_STAGE_WHY;
	if (client->lost || !ask(client, &message, IBDR_WIRE_PONG))
		return false;
	if (message.pkey_drops) {
		ibdr_trail_begin(client->trail, IBDR_RUNG_PKEY_COUNTER, 0);
		return ibdr_trail_fail(client->trail, 0);
	}
	return true;
}

/* Does plain TCP get through between the very addresses that RDMA uses? A refusal is an answer too. */
static void try_ip_path(struct client *client, const struct ibdr_end *own, const struct ibdr_end *peer)
{
	struct sockaddr_storage from, to;
	socklen_t length = ibdr_address_to_socket(peer->address, client->options->tcp_port, &to);
	int fd = -1, error = 0;

	ibdr_address_to_socket(own->address, 0, &from);
	ibdr_trail_begin(client->trail, IBDR_RUNG_IP_PATH, 0);
	if (!own->on_control || !peer->on_control)
		error = ibdr_control_connect((struct sockaddr *)&to, length, (struct sockaddr *)&from, own->netdev,
					     REACH_MS, &fd);
	if (fd >= 0)
		close(fd);
	ibdr_trail_returned(client->trail, error == ECONNREFUSED ? 0 : error);
}

static bool have_addresses(const struct ibdr_end *own, const struct ibdr_end *peer)
{
	return ibdr_address_is_set(own->address) && ibdr_address_is_set(peer->address) &&
	       ibdr_address_is_ipv4(own->address) == ibdr_address_is_ipv4(peer->address);
}

static void find_reason(struct client *client, const struct ibdr_plan *plan)
{
	const struct ibdr_end *own = &client->survey->offer.ends[plan->client];
	const struct ibdr_end *peer = &client->peer.ends[plan->listener];
	struct ibdr_outcome failure = client->trail->failure;
	struct ibdr_plan other = *plan;

	switch (failure.rung) {
	case IBDR_RUNG_SWEEP:
		/* The sweep doubles, so half of a size that fits one packet is the largest packet known to pass. */
		while (other.mtu > IBV_MTU_256 && 128u << other.mtu >= failure.size)
			other.mtu--;
		if (listener_is_well(client) && other.mtu < plan->mtu && plan->method == IBDR_METHOD_RC)
			attempt(client, other, IBDR_STAGE_SMALLER_MTU, failure.size);
		break;
	case IBDR_RUNG_RTR:
	case IBDR_RUNG_AH:
	case IBDR_RUNG_SEND:
	case IBDR_RUNG_CM_ADDRESS:
	case IBDR_RUNG_CM_CONNECT:
		if (!listener_is_well(client) || own->transport == IBDR_INFINIBAND)
			break;
		if (have_addresses(own, peer))
			try_ip_path(client, own, peer);
		if (plan->method != IBDR_METHOD_CM &&
		    ibdr_pairing_other_gids(&client->survey->offer, &client->peer, plan, &other)) {
			other.method = plan->method;
			attempt(client, other, IBDR_STAGE_OTHER_GID, 0);
		}
		break;
	default:
		listener_is_well(client);
	}
}

static void run_plans(struct client *client)
{
	const struct ibdr_offer *own = &client->survey->offer;
	struct ibdr_plan plan;

	ibdr_trail_begin(client->trail, IBDR_RUNG_PAIR, 0);
	if (!ibdr_pairing_choose(own, &client->peer, g_hostname_is_ip_address(client->options->peer), &plan)) {
		ibdr_trail_fail(client->trail, 0);
		return;
	}
	ibdr_trail_pass(client->trail);
	client->trail->device = own->ends[plan.client].device;
	client->trail->port = own->ends[plan.client].port;
	if (client->options->method >= 0)
		plan.method = client->options->method;

	if (!attempt(client, plan, IBDR_STAGE_VERBS, 0)) {
		find_reason(client, &plan);
	} else if (plan.method == IBDR_METHOD_RC) {
		client->trail->stage = IBDR_STAGE_CM;
		plan.method = IBDR_METHOD_CM;
		if (!have_addresses(&own->ends[plan.client], &client->peer.ends[plan.listener]))
			ibdr_trail_skip(client->trail, IBDR_RUNG_CM_ADDRESS, "a port has no IP address");
		else if (!attempt(client, plan, IBDR_STAGE_CM, 0))
			listener_is_well(client);
	}
}

/* The listener gets the whole story, so that both hosts give the same report. */
static void say_done(const struct client *client)
{
	struct ibdr_message done = { .type = IBDR_WIRE_DONE, .speed = client->speed };

	for (size_t i = 0; i < client->trail->count; i++)
		done.outcomes[done.outcome_count++] = client->trail->outcomes[i];
	ibdr_trail_speed(&client->speed);
	if (!client->lost)
		ibdr_control_send(client->fd, &done);
}

void ibdr_client_run(const struct ibdr_probe_options *options)
{
	g_auto(ibdr_survey) survey = { 0 };
	struct ibdr_trail trail = { 0 };
	struct client client = { .options = options, .survey = &survey, .trail = &trail, .fd = -1 };

	if (!ibdr_survey_all(&survey, &trail, options) || !reach(&client))
		return;
	ibdr_trail_begin(&trail, IBDR_RUNG_GREET, 0);
	if (ibdr_trail_returned(&trail, greet(&client, &survey.offer))) {
		trail.count = 0;
		run_plans(&client);
		say_done(&client);
	}
	close(client.fd);
}
