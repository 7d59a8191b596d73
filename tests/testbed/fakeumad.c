/*
 * Preloaded, this hands the kernel's side of libibumad to scripted.py: sysfs is read below $FAKE_UMAD_ROOT, and every
 * call on /dev/infiniband goes to the socket $FAKE_UMAD_ROOT/kernel, which answers with a result or a negative errno.
 *
 * While a device is open, time passes only in poll(), and by as much as the script says. So no timeout is waited for,
 * and none comes of a busy machine.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <rdma/ib_user_mad.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "preload.h"

#define STARTS_WITH(text, prefix) (strncmp(text, prefix, strlen(prefix)) == 0)

enum { MAX_FD = 1024, UMAD_HEADER_SIZE = 64 };

/* A device is two sockets: the descriptor that the program has carries packets to it, and this one its calls. */
static int calls_of[MAX_FD];
static int open_devices;
/* With no device open, it is how far the clock is ahead of the real one. */
static int64_t clock_ns;

static int is_device(int fd)
{
	return fd >= 0 && fd < MAX_FD && calls_of[fd];
}

static const char *redirected(const char *path, char buffer[PATH_MAX])
{
	if (!STARTS_WITH(path, "/sys/class/infiniband"))
		return path;
	snprintf(buffer, PATH_MAX, "%s%s", getenv("FAKE_UMAD_ROOT"), path);
	return buffer;
}

static int connect_to_kernel(void)
{
	struct sockaddr_un address = { .sun_family = AF_UNIX };
	int fd = socket(AF_UNIX, SOCK_SEQPACKET, 0);

	snprintf(address.sun_path, sizeof(address.sun_path), "%s/kernel", getenv("FAKE_UMAD_ROOT"));
	if (fd < 0 || fd >= MAX_FD || connect(fd, (struct sockaddr *)&address, sizeof(address)))
		abort();
	return fd;
}

static int call(int fd, char name, const void *argument, size_t size)
{
	struct iovec parts[] = { { &name, 1 }, { (void *)argument, size } };
	int result = -EIO;

	if (sendmsg(calls_of[fd], &(struct msghdr){ .msg_iov = parts, .msg_iovlen = 2 }, MSG_NOSIGNAL) > 0)
		recv(calls_of[fd], &result, sizeof(result), 0);
	if (result >= 0)
		return result;
	errno = -result;
	return -1;
}

int close(int fd)
{
	if (is_device(fd)) {
		NEXT(close)(calls_of[fd]);
		calls_of[fd] = 0;
		if (!--open_devices)
			clock_ns -= real_ns();
	}
	return NEXT(close)(fd);
}

int open(const char *path, int flags, ...)
{
	if (STARTS_WITH(path, "/dev/infiniband")) {
		int fd = connect_to_kernel();

		calls_of[fd] = connect_to_kernel();
		if (!open_devices++)
			clock_ns += real_ns();
		if (call(fd, 'o', path, strlen(path)) == 0)
			return fd;
		close(fd);
		return -1;
	}

	char buffer[PATH_MAX];
	va_list arguments;

	va_start(arguments, flags);
	mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
	va_end(arguments);
	return NEXT(open)(redirected(path, buffer), flags, mode);
}

DIR *opendir(const char *path)
{
	char buffer[PATH_MAX];

	return NEXT(opendir)(redirected(path, buffer));
}

int scandir(const char *path, struct dirent ***names, int (*filter)(const struct dirent *),
	    int (*compare)(const struct dirent **, const struct dirent **))
{
	char buffer[PATH_MAX];

	return NEXT(scandir)(redirected(path, buffer), names, filter, compare);
}

int ioctl(int fd, unsigned long request, ...)
{
	va_list arguments;

	va_start(arguments, request);
	struct ib_user_mad_reg_req *agent = va_arg(arguments, void *);
	va_end(arguments);
	if (!is_device(fd))
		return NEXT(ioctl)(fd, request, agent);
	if (request != IB_USER_MAD_REGISTER_AGENT)
		return 0;

	int id = call(fd, 'r', agent, sizeof(*agent));

	agent->id = id;
	return id < 0 ? -1 : 0;
}

ssize_t write(int fd, const void *buffer, size_t size)
{
	return is_device(fd) ? call(fd, 'w', buffer, size) : NEXT(write)(fd, buffer, size);
}

/* As in the kernel, a reply that does not fit stays queued, and its header tells the size. */
ssize_t read(int fd, void *buffer, size_t size)
{
	if (!is_device(fd))
		return NEXT(read)(fd, buffer, size);

	ssize_t whole = recv(fd, NULL, 0, MSG_PEEK | MSG_TRUNC | MSG_DONTWAIT);

	if (whole < 0)
		return -1;
	if (whole > 0 && (size_t)whole <= size)
		return recv(fd, buffer, size, 0);
	recv(fd, buffer, UMAD_HEADER_SIZE, MSG_PEEK);
	errno = whole ? ENOSPC : EIO;
	return -1;
}

int clock_gettime(clockid_t clock, struct timespec *time)
{
	if (clock != CLOCK_MONOTONIC)
		return NEXT(clock_gettime)(clock, time);
	return tell_time(clock_ns + (open_devices ? 0 : real_ns()), time);
}

int poll(struct pollfd *fds, nfds_t count, int timeout_ms)
{
	if (!count || !is_device(fds->fd))
		return NEXT(poll)(fds, count, timeout_ms);

	int left_us = timeout_ms < 0 || timeout_ms > INT_MAX / 1000 ? INT_MAX : timeout_ms * 1000, ready;

	while (!(ready = NEXT(poll)(fds, count, 0)) && left_us > 0) {
		int passed_us = call(fds->fd, 'p', &left_us, sizeof(left_us));

		if (passed_us < 0)
			return -1;
		clock_ns += passed_us * 1000LL;
		left_us -= passed_us;
	}
	return ready;
}

/* What a fortified program calls in its place. */
int __poll_chk(struct pollfd *fds, nfds_t count, int timeout_ms, size_t room)
{
	return poll(fds, count, timeout_ms);
}
