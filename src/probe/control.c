#include "probe/control.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "probe/address.h"

static int64_t deadline_in(int timeout_ms)
{
	return g_get_monotonic_time() + timeout_ms * G_TIME_SPAN_MILLISECOND;
}

static int await(int fd, short events, int64_t deadline)
{
	struct pollfd wanted = { .fd = fd, .events = events };
	int ready = poll(&wanted, 1, (int)(MAX(deadline - g_get_monotonic_time(), 0) / G_TIME_SPAN_MILLISECOND));

	return ready > 0 ? 0 : ready == 0 ? ETIMEDOUT : errno;
}

static int finish_connect(int fd, int timeout_ms)
{
	int error = errno == EINPROGRESS ? await(fd, POLLOUT, deadline_in(timeout_ms)) : errno;
	socklen_t size = sizeof(error);

	if (!error && getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &size) != 0)
		return errno;
	return error;
}

int ibdr_control_connect(const struct sockaddr *to, socklen_t length, const struct sockaddr *from, const char *netdev,
			 int timeout_ms, int *fd)
{
	int error = 0, attempt = socket(to->sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);

	if (attempt < 0)
		return errno;
	/* Before Linux 5.7 only root may; the source address then has to steer alone. */
	if (netdev)
		setsockopt(attempt, SOL_SOCKET, SO_BINDTODEVICE, netdev, strlen(netdev));
	if (from && bind(attempt, from, length) != 0)
		error = errno;
	else if (connect(attempt, to, length) != 0)
		error = finish_connect(attempt, timeout_ms);
	if (error)
		close(attempt);
	else
		*fd = attempt;
	return error;
}

static int move_bytes(int fd, short direction, uint8_t *data, size_t length, int64_t deadline)
{
	while (length > 0) {
		int error = await(fd, direction, deadline);
		ssize_t moved;

		if (error)
			return error;
		moved = direction == POLLIN ? recv(fd, data, length, 0) : send(fd, data, length, MSG_NOSIGNAL);
		if (moved == 0 || (moved < 0 && errno != EAGAIN))
			return moved == 0 || errno == EPIPE ? ECONNRESET : errno;
		data += MAX(moved, 0);
		length -= MAX(moved, 0);
	}
	return 0;
}

int ibdr_control_send(int fd, const struct ibdr_message *message)
{
	uint8_t frame[IBDR_WIRE_MAX];
	size_t length = ibdr_wire_encode(message, frame);

	return length ? move_bytes(fd, POLLOUT, frame, length, deadline_in(IBDR_CONTROL_MS)) : EPROTO;
}

int ibdr_control_receive(int fd, int timeout_ms, struct ibdr_message *message)
{
	uint8_t frame[IBDR_WIRE_MAX];
	int64_t deadline = deadline_in(timeout_ms);
	int error = move_bytes(fd, POLLIN, frame, IBDR_WIRE_HEADER, deadline);
	size_t length;

	if (error)
		return error;
	length = ibdr_wire_length(frame);
	if (length == 0)
		return EPROTO;
	error = move_bytes(fd, POLLIN, frame + IBDR_WIRE_HEADER, length - IBDR_WIRE_HEADER, deadline);
	if (error)
		return error;
	return ibdr_wire_decode(frame, length, message) ? 0 : EPROTO;
}

int ibdr_control_expect(int fd, int timeout_ms, enum ibdr_wire_type type, struct ibdr_message *message)
{
	int error = ibdr_control_receive(fd, timeout_ms, message);

	if (error || message->type == type)
		return error;
	return message->type == IBDR_WIRE_REFUSAL ? EKEYREJECTED : EPROTO;
}

void ibdr_control_prove(const char *token, const uint8_t challenge[IBDR_WIRE_DIGEST], uint8_t proof[IBDR_WIRE_DIGEST])
{
	g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)token, strlen(token));
	gsize length = IBDR_WIRE_DIGEST;

	g_hmac_update(hmac, challenge, IBDR_WIRE_DIGEST);
	g_hmac_get_digest(hmac, proof, &length);
}

int ibdr_control_offer(int fd, struct ibdr_offer *offer)
{
	struct sockaddr_storage own = { 0 };
	socklen_t length = sizeof(own);
	uint8_t address[IBDR_ADDRESS_SIZE];

	if (getsockname(fd, (struct sockaddr *)&own, &length) != 0)
		return errno;
	ibdr_address_from_socket((struct sockaddr *)&own, address);
	for (size_t i = 0; i < offer->count; i++)
		offer->ends[i].on_control = memcmp(offer->ends[i].address, address, sizeof(address)) == 0;
	return ibdr_control_send(fd, &(struct ibdr_message){ .type = IBDR_WIRE_OFFER, .offer = *offer });
}
