#include "collect/probe/helper.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file.h"

#define HELPER "ibdoctor-probe"
#define LONGEST_LINE 4096
#define KILL_GRACE (G_TIME_SPAN_SECOND / 2)

char *ibdr_helper_find(GError **err)
{
	static const char *const folders[] = { ".", IBDR_HELPER_FROM_BINDIR };
	g_autofree char *self = ibdr_file_program(err);
	g_autofree char *home = self ? g_path_get_dirname(self) : NULL;

	for (size_t i = 0; home && i < G_N_ELEMENTS(folders); i++) {
		g_autofree char *path = g_build_filename(home, folders[i], HELPER, NULL);

		if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
			return g_steal_pointer(&path);
	}
	if (home)
		ibdr_fail(err, HELPER " is in neither %s nor %s/%s; install it together with ibdoctor", home, home,
			  IBDR_HELPER_FROM_BINDIR);
	return NULL;
}

/* Returns false at the end of the stream. */
static bool read_lines(int fd, GString *pending, bool is_stderr, ibdr_helper_reader *reader, void *data)
{
	char block[16384];
	ssize_t length = read(fd, block, sizeof(block));

	for (ssize_t i = 0; i < length; i++) {
		if (block[i] == '\n') {
			reader(pending->str, is_stderr, data);
			g_string_truncate(pending, 0);
		} else if (pending->len < LONGEST_LINE) {
			g_string_append_c(pending, block[i]);
		}
	}
	return length > 0 || (length < 0 && errno == EINTR);
}

static void read_streams(struct pollfd streams[2], gint64 deadline, ibdr_helper_reader *reader, void *data)
{
	GString *pending[] = { g_string_new(NULL), g_string_new(NULL) };
	gint64 left;

	while ((streams[0].fd >= 0 || streams[1].fd >= 0) && (left = deadline - g_get_monotonic_time()) > 0) {
		if (poll(streams, 2, (int)(left / G_TIME_SPAN_MILLISECOND) + 1) <= 0)
			continue;
		for (int i = 0; i < 2; i++) {
			if (streams[i].revents && !read_lines(streams[i].fd, pending[i], i == 1, reader, data)) {
				close(streams[i].fd);
				streams[i].fd = -1;
			}
		}
	}
	for (int i = 0; i < 2; i++) {
		if (streams[i].fd >= 0)
			close(streams[i].fd);
		g_string_free(pending[i], TRUE);
	}
}

static bool reap_by(GPid child, gint64 deadline, int *wait_status)
{
	while (waitpid(child, wait_status, WNOHANG) == 0) {
		if (g_get_monotonic_time() >= deadline)
			return false;
		g_usleep(200);
	}
	return true;
}

bool ibdr_helper_run(char **argv, char **environment, guint seconds, ibdr_helper_reader *reader, void *data,
		     struct ibdr_helper_ending *ending, GError **err)
{
	gint64 deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
	struct pollfd streams[] = { { .events = POLLIN }, { .events = POLLIN } };
	GPid child;

	/* Whoever started us may have left it ignored, and the helper's status would be lost. */
	signal(SIGCHLD, SIG_DFL);
	if (!g_spawn_async_with_pipes(NULL, argv, environment, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL,
				      &streams[0].fd, &streams[1].fd, err))
		return false;
	read_streams(streams, deadline, reader, data);
	*ending = (struct ibdr_helper_ending){ 0 };
	ending->timed_out = !reap_by(child, deadline, &ending->wait_status);
	if (ending->timed_out) {
		kill(child, SIGKILL);
		reap_by(child, g_get_monotonic_time() + KILL_GRACE, NULL);
	}
	return true;
}
