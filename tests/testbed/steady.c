/*
 * Preloaded before libumad2sim.so, this keeps a single-threaded client of the simulator from failing by chance:
 *
 * - While it awaits a reply, its clock runs slower by the factor $MAD_PATIENCE. A busy machine that holds up ibsim or
 *   OpenSM then does not pass for a fabric that loses packets.
 * - umad2sim fills the end of each MAD from beyond its buffer, which can crash ibqueryerrors. That end is zeroed.
 * - umad2sim crashes on a reply that arrives after the device was closed, as when a scan is interrupted. So close()
 * waits.
 */
#define _GNU_SOURCE
#include <infiniband/umad.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "preload.h"

enum { METHOD_BYTE = 3, RESPONSE = 0x80, KEPT_BYTES = 288, PACKET_SIZE = 320, LAST_REPLY_MS = 200 };

static int awaited;

static int64_t slowdown(void)
{
	return awaited ? atoi(getenv("MAD_PATIENCE")) : 1;
}

static int64_t slowed_ns(void)
{
	static int64_t last, slowed;
	int64_t now = real_ns();

	slowed += (now - last) / (last ? slowdown() : 1);
	last = now;
	return slowed;
}

int clock_gettime(clockid_t clock, struct timespec *time)
{
	return clock == CLOCK_MONOTONIC ? tell_time(slowed_ns(), time) : NEXT(clock_gettime)(clock, time);
}

static void await(int change)
{
	slowed_ns();
	awaited = awaited + change > 0 ? awaited + change : 0;
}

ssize_t write(int fd, const void *packet, size_t size)
{
	if (is_simulated(fd) && size > umad_size() + METHOD_BYTE)
		await(!(((const uint8_t *)umad_get_mad((void *)packet))[METHOD_BYTE] & RESPONSE));
	return NEXT(write)(fd, packet, size);
}

ssize_t read(int fd, void *packet, size_t size)
{
	ssize_t length = NEXT(read)(fd, packet, size);

	if (!is_simulated(fd) || length <= 0)
		return length;
	await(-1);
	if (length > KEPT_BYTES)
		memset((char *)packet + KEPT_BYTES, 0, length - KEPT_BYTES);
	return length;
}

int poll(struct pollfd *fds, nfds_t count, int timeout_ms)
{
	int64_t longer = timeout_ms * slowdown();

	/* umad2sim counts microseconds in an int. */
	return NEXT(poll)(fds, count, timeout_ms < 0 || longer > INT_MAX / 1000 ? -1 : (int)longer);
}

int close(int fd)
{
	char packet[PACKET_SIZE];

	if (!is_simulated(fd))
		return NEXT(close)(fd);
	while (awaited && poll(&(struct pollfd){ fd, POLLIN }, 1, LAST_REPLY_MS) > 0)
		if (read(fd, packet, sizeof(packet)) <= 0)
			break;
	await(-awaited);
	return NEXT(close)(fd);
}
