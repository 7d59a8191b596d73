/* Running ibdoctor-probe, which may hang in a driver where not even SIGKILL reaches it. */
#pragma once
#include <glib.h>
#include <stdbool.h>

struct ibdr_helper_ending {
	bool timed_out;
	int wait_status; /* unless it timed out */
};

typedef void ibdr_helper_reader(const char *line, bool is_stderr, void *data);

/* Beside the real executable, or in its installation's libexec folder. Never by PATH or the current folder. */
char *ibdr_helper_find(GError **err);

/* Hands over each line as it comes, and returns by the deadline whatever the helper does. */
bool ibdr_helper_run(char **argv, char **environment, guint seconds, ibdr_helper_reader *reader, void *data,
		     struct ibdr_helper_ending *ending, GError **err);
