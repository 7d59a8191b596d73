#include "base/hook.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/times.h"

#define POLL_US 2000

/* Returns an errno. The child gets none of our blocked or ignored signals, and a process group of its own. */
static int spawn(const char *command, int input, pid_t *child)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t none, all;

	sigemptyset(&none);
	sigfillset(&all);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setsigdefault(&attributes, &all);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);

	int code = posix_spawn(child, "/bin/sh", &actions, &attributes, (char *[]){ "sh", "-c", (char *)command, NULL },
			       environ);

	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	return code;
}

static bool await(pid_t child, gint64 limit, GError **err)
{
	gint64 deadline = g_get_monotonic_time() + limit;
	g_autofree char *span = ibdr_span_format(limit);
	int status = 0;

	while (waitpid(child, &status, WNOHANG) == 0) {
		if (g_get_monotonic_time() > deadline) {
			kill(-child, SIGKILL);
			waitpid(child, NULL, 0);
			return ibdr_fail(err, "the --on-change command was killed after %s", span);
		}
		g_usleep(POLL_US);
	}
	if (WIFSIGNALED(status))
		return ibdr_fail(err, "the --on-change command ended by signal %d", WTERMSIG(status));
	return !status || ibdr_fail(err, "the --on-change command ended with status %d", WEXITSTATUS(status));
}

bool ibdr_hook_run(const char *command, const char *input, gint64 limit, GError **err)
{
	/* Unlike a pipe, a file in memory cannot block us if the command does not read. */
	int file = memfd_create("finding", MFD_CLOEXEC);
	pid_t child = 0;

	/* Whoever started us may have left it ignored, and the command's status would be lost. */
	signal(SIGCHLD, SIG_DFL);

	int code = file < 0 || dprintf(file, "%s\n", input) < 0 || lseek(file, 0, SEEK_SET) < 0
			   ? errno
			   : spawn(command, file, &child);

	if (file >= 0)
		close(file);
	return child ? await(child, limit, err) : ibdr_fail_errno(err, code, "cannot run the --on-change command");
}
