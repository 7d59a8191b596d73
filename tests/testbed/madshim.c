/*
 * Counts and delays the MADs of a single-threaded client of the simulator. Preload it before libumad2sim.so.
 *   MAD_COUNT=FILE   append "class attribute count" lines at exit
 *   MAD_DELAY_US=N   hold each reply until N microseconds after its request
 */
#define _GNU_SOURCE
#include <errno.h>
#include <infiniband/umad.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

#include "preload.h"

enum { MAX_HELD = 1024, PACKET_SIZE = 320, MAD_HEADER_SIZE = 24, CLASS_BYTE = 1, ATTRIBUTE_LOW_BYTE = 17 };

struct reply {
	int64_t due;
	int fd;
	ssize_t size;
	uint8_t packet[PACKET_SIZE];
};

static unsigned sent[256][256];
static int64_t delay_ns, due_by_tid[1 << 16];
static struct reply held[MAX_HELD];
static int held_count;

static int64_t *due_time(const uint8_t *mad)
{
	return &due_by_tid[mad[14] << 8 | mad[15]];
}

__attribute__((constructor)) static void start(void)
{
	const char *delay = getenv("MAD_DELAY_US");

	delay_ns = delay ? atoll(delay) * 1000 : 0;
	if (delay_ns)
		prctl(PR_SET_TIMERSLACK, 1);
}

__attribute__((destructor)) static void write_counts(void)
{
	const char *path = getenv("MAD_COUNT");
	FILE *file = path ? fopen(path, "a") : NULL;

	if (!file)
		return;
	for (int group = 0; group < 256; group++)
		for (int attribute = 0; attribute < 256; attribute++)
			if (sent[group][attribute])
				fprintf(file, "%#x %#x %u\n", group, attribute, sent[group][attribute]);
	fclose(file);
}

ssize_t write(int fd, const void *packet, size_t size)
{
	if (is_simulated(fd) && size >= umad_size() + MAD_HEADER_SIZE) {
		const uint8_t *mad = umad_get_mad((void *)packet);

		sent[mad[CLASS_BYTE]][mad[ATTRIBUTE_LOW_BYTE]]++;
		if (delay_ns)
			*due_time(mad) = real_ns() + delay_ns;
	}
	return NEXT(write)(fd, packet, size);
}

static struct reply *earliest_held(int fd)
{
	struct reply *earliest = NULL;

	for (struct reply *reply = held; reply < held + held_count; reply++)
		if (reply->fd == fd && (!earliest || reply->due < earliest->due))
			earliest = reply;
	return earliest;
}

/* The reply that is due first. Unless one is due already, this first takes all that the simulator has queued. */
static struct reply *earliest_reply(int fd)
{
	struct reply *reply = earliest_held(fd);

	if (reply && reply->due <= real_ns())
		return reply;
	for (; held_count < MAX_HELD; held_count++) {
		reply = &held[held_count];
		reply->size = NEXT(read)(fd, reply->packet, PACKET_SIZE);
		if (reply->size <= 0)
			break;
		reply->fd = fd;
		reply->due = *due_time(umad_get_mad(reply->packet));
	}
	return earliest_held(fd);
}

int poll(struct pollfd *fds, nfds_t count, int timeout_ms)
{
	if (!delay_ns || count != 1 || !is_simulated(fds->fd))
		return NEXT(poll)(fds, count, timeout_ms);

	for (int64_t end = timeout_ms < 0 ? INT64_MAX : real_ns() + timeout_ms * 1000000LL;;) {
		const struct reply *reply = earliest_reply(fds->fd);

		if (!reply) {
			int ready = NEXT(poll)(fds, 1, timeout_ms);

			if (ready <= 0)
				return ready;
			continue;
		}

		int64_t now = real_ns(), left = reply->due - now;

		fds->revents = left <= 0 ? POLLIN : 0;
		if (left <= 0 || now >= end)
			return left <= 0;
		nanosleep(&(struct timespec){ .tv_nsec = left }, NULL);
	}
}

ssize_t read(int fd, void *buffer, size_t size)
{
	if (!delay_ns || !is_simulated(fd))
		return NEXT(read)(fd, buffer, size);

	struct reply *reply = earliest_reply(fd);

	if (!reply || reply->due > real_ns()) {
		errno = EAGAIN;
		return -1;
	}
	if (size > (size_t)reply->size)
		size = reply->size;
	memcpy(buffer, reply->packet, size);
	*reply = held[--held_count];
	return size;
}
