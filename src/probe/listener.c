/* The side of the two-host probe that waits. It serves one client, and exposes only a scratch buffer to it. */
#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "probe/cm.h"
#include "probe/control.h"
#include "probe/survey.h"
#include "probe/traffic.h"

enum {
	GREETING_MS = 3000, /* all that a stranger can delay the real client by */
	SILENCE_SECONDS = 40,
	MAX_REQUESTS = 16,
};

struct listener {
	const struct ibdr_probe_options *options;
	ibdr_survey *survey;
	struct ibdr_trail *trail;
	struct ibdr_offer peer;
	int fd;
	ibdr_channel channel;
	ibdr_cm cm;
	uint32_t pkey_drops_before;
};

static int listen_on(const struct addrinfo *address)
{
	int yes = 1, no = 0, error;
	int fd = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

	if (fd < 0)
		return -1;
	setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
	if (address->ai_family == AF_INET6)
		setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof(no));
	if (bind(fd, address->ai_addr, address->ai_addrlen) == 0 && listen(fd, 8) == 0)
		return fd;
	error = errno;
	close(fd);
	errno = error;
	return -1;
}

static int open_socket(const char *host, int tcp_port)
{
	struct addrinfo hints = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_PASSIVE }, *addresses;
	char service[16];
	int fd = -1, error = EADDRNOTAVAIL;

	snprintf(service, sizeof(service), "%d", tcp_port);
	if (getaddrinfo(host, service, &hints, &addresses) == 0) {
		fd = listen_on(addresses);
		error = errno;
		freeaddrinfo(addresses);
	}
	errno = error;
	return fd;
}

static bool knows_token(const struct listener *listener, const uint8_t *challenge, const uint8_t *proof)
{
	uint8_t right[IBDR_WIRE_DIGEST], difference = 0;

	ibdr_control_prove(listener->options->token, challenge, right);
	for (size_t i = 0; i < sizeof(right); i++)
		difference |= right[i] ^ proof[i];
	return difference == 0;
}

static bool greet(struct listener *listener)
{
	struct ibdr_message challenge = { .type = IBDR_WIRE_CHALLENGE }, message;
	int fd = listener->fd;

	if (getentropy(challenge.digest, sizeof(challenge.digest)) != 0 || ibdr_control_send(fd, &challenge) != 0 ||
	    ibdr_control_expect(fd, GREETING_MS, IBDR_WIRE_PROOF, &message) != 0)
		return false;
	if (!knows_token(listener, challenge.digest, message.digest)) {
		ibdr_control_send(fd, &(struct ibdr_message){ .type = IBDR_WIRE_REFUSAL });
		return false;
	}
	if (ibdr_control_offer(fd, &listener->survey->offer) != 0 ||
	    ibdr_control_expect(fd, GREETING_MS, IBDR_WIRE_OFFER, &message) != 0)
		return false;
	listener->peer = message.offer;
	return true;
}

/* A port scan or a wrong token does not use up the one run. */
static bool await_client(struct listener *listener, int socket_fd)
{
	int64_t deadline = g_get_monotonic_time() + listener->options->wait * G_TIME_SPAN_SECOND, left;
	struct pollfd incoming = { .fd = socket_fd, .events = POLLIN };
	struct ibdr_trail *trail = listener->trail;

	ibdr_trail_begin(trail, IBDR_RUNG_WAIT, 0);
	ibdr_trail_allow(listener->options->wait);
	ibdr_trail_listening(listener->options->tcp_port);
	while ((left = deadline - g_get_monotonic_time()) > 0) {
		if (poll(&incoming, 1, (int)(left / G_TIME_SPAN_MILLISECOND) + 1) <= 0)
			continue;
		listener->fd = accept4(socket_fd, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
		if (listener->fd < 0)
			continue;
		if (greet(listener))
			return ibdr_trail_pass(trail);
		close(listener->fd);
		trail->step.code++;
	}
	return ibdr_trail_fail(trail, ETIMEDOUT);
}

static uint32_t pkey_drops(const struct listener *listener)
{
	const struct ibdr_end *end = listener->channel.end;
	struct ibv_port_attr port = { 0 };

	if (!end || end->transport != IBDR_INFINIBAND ||
	    ibv_query_port(ibdr_survey_context(listener->survey, end), end->port, &port) != 0)
		return 0;
	return port.bad_pkey_cntr;
}

static void close_channel(struct listener *listener)
{
	ibdr_cm_clear(&listener->cm);
	ibdr_channel_clear(&listener->channel);
}

static bool open_channel(struct listener *listener, const struct ibdr_message *request)
{
	const struct ibdr_plan *plan = &request->plan;
	const struct ibdr_end *end = &listener->survey->offer.ends[plan->listener];
	ibdr_channel *channel = &listener->channel;

	close_channel(listener);
	*channel = (ibdr_channel){ .trail = listener->trail,
				   .end = end,
				   .method = plan->method,
				   .size = IBDR_REMOTE_SIZE,
				   .peer = request->contact };
	*listener->trail = (struct ibdr_trail){ .device = end->device, .port = end->port, .stage = plan->stage };
	listener->pkey_drops_before = pkey_drops(listener);
	ibdr_trail_path(plan, &listener->peer, &listener->survey->offer, false);
	if (plan->method == IBDR_METHOD_CM)
		return ibdr_cm_listen(&listener->cm);
	return ibdr_channel_register(channel, ibdr_survey_context(listener->survey, end)) &&
	       ibdr_channel_create_cq(channel) && ibdr_channel_create_qp(channel, plan->listener_pkey) &&
	       ibdr_channel_connect(channel, &listener->peer.ends[plan->client], plan->mtu);
}

static int answer(struct listener *listener, const struct ibdr_message *request)
{
	struct ibdr_message reply = { .type = IBDR_WIRE_PONG };

	if (request->type == IBDR_WIRE_OPEN && request->plan.client < listener->peer.count &&
	    request->plan.listener < listener->survey->offer.count) {
		reply.type = IBDR_WIRE_READY;
		if (open_channel(listener, request))
			reply.contact = listener->channel.self;
	} else if (request->type == IBDR_WIRE_PING) {
		reply.pkey_drops = pkey_drops(listener) > listener->pkey_drops_before;
	} else {
		return EPROTO;
	}
	reply.outcome = listener->trail->failure;
	listener->trail->failure = (struct ibdr_outcome){ 0 };
	return ibdr_control_send(listener->fd, &reply);
}

/* Serves rdma_cm and datagrams until the client has something to say. */
static int next_request(struct listener *listener, struct ibdr_message *request)
{
	int64_t deadline = g_get_monotonic_time() + SILENCE_SECONDS * G_TIME_SPAN_SECOND;
	bool echoes = listener->channel.ah != NULL;
	struct pollfd sources[] = {
		{ .fd = listener->fd, .events = POLLIN },
		{ .fd = listener->cm.events ? listener->cm.events->fd : -1, .events = POLLIN },
	};

	ibdr_trail_allow(SILENCE_SECONDS);
	while (g_get_monotonic_time() < deadline) {
		if (poll(sources, G_N_ELEMENTS(sources), echoes ? 0 : 1000) < 0)
			return errno;
		if (sources[0].revents)
			return ibdr_control_receive(listener->fd, IBDR_CONTROL_MS, request);
		if (sources[1].revents)
			ibdr_cm_serve(&listener->cm);
		if (echoes)
			ibdr_traffic_echo(&listener->channel);
	}
	return ETIMEDOUT;
}

/* The client's steps, less our own failures, which it merely heard of. */
static void retell(struct listener *listener, struct ibdr_message *done)
{
	for (struct ibdr_outcome *outcome = done->outcomes; outcome < done->outcomes + done->outcome_count; outcome++) {
		outcome->on_peer = !outcome->on_peer;
		if (outcome->on_peer)
			ibdr_trail_add(listener->trail, outcome);
	}
	ibdr_trail_speed(&done->speed);
}

static void serve(struct listener *listener)
{
	struct ibdr_message request = { 0 };
	int error = 0;

	ibdr_trail_host(&listener->peer, true);
	for (size_t i = 0; i < listener->peer.count; i++)
		ibdr_trail_end(&listener->peer.ends[i], true, "offered", 0);
	for (int served = 0; !error; served++) {
		error = served < MAX_REQUESTS ? next_request(listener, &request) : EPROTO;
		if (!error && request.type == IBDR_WIRE_DONE) {
			retell(listener, &request);
			return;
		}
		if (!error)
			error = answer(listener, &request);
	}
	listener->trail->stage = IBDR_STAGE_VERBS;
	ibdr_trail_begin(listener->trail, IBDR_RUNG_CONTROL, 0);
	ibdr_trail_fail(listener->trail, error);
}

void ibdr_listener_run(const struct ibdr_probe_options *options)
{
	g_auto(ibdr_survey) survey = { 0 };
	struct ibdr_trail trail = { 0 };
	struct listener listener = {
		.options = options, .survey = &survey, .trail = &trail, .cm.channel = &listener.channel
	};
	int socket_fd;
	bool connected;

	if (!ibdr_survey_all(&survey, &trail, options))
		return;
	ibdr_trail_begin(&trail, IBDR_RUNG_BIND, 0);
	socket_fd = open_socket(options->bind ? options->bind : "::", options->tcp_port);
	if (socket_fd < 0 && !options->bind && errno == EAFNOSUPPORT)
		socket_fd = open_socket("0.0.0.0", options->tcp_port);
	if (socket_fd < 0) {
		ibdr_trail_fail(&trail, errno);
		return;
	}
	ibdr_trail_pass(&trail);
	connected = await_client(&listener, socket_fd);
	/* It stays open during the run, so that the client's test of the IP path gets an answer. */
	if (connected) {
		serve(&listener);
		close_channel(&listener);
		close(listener.fd);
	}
	close(socket_fd);
}
