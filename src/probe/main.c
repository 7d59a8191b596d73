/*
 * ibdoctor-probe: the only part of ibdoctor that links libibverbs and librdmacm. ibdoctor runs it and reads its output.
 */
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>

#include "probe/options.h"

static bool parse_method(const char *name, int *method)
{
	static const char *const names[IBDR_METHODS] = { "rc", "cm", "ud" };

	for (int i = 0; name && i < IBDR_METHODS; i++) {
		if (g_str_equal(name, names[i]))
			*method = i;
	}
	return !name || *method >= 0;
}

int main(int argc, char **argv)
{
	struct ibdr_probe_options options = { .gid_index = -1,
					      .method = -1,
					      .token = g_getenv("IBDOCTOR_PROBE_TOKEN") };
	g_autofree char *method = NULL;
	g_autofree char *describe = NULL;
	gboolean listen = FALSE;
	const GOptionEntry entries[] = {
		{ "device", 0, 0, G_OPTION_ARG_FILENAME, &options.device, NULL, NULL },
		{ "port", 0, 0, G_OPTION_ARG_INT, &options.port, NULL, NULL },
		{ "gid-index", 0, 0, G_OPTION_ARG_INT, &options.gid_index, NULL, NULL },
		{ "method", 0, 0, G_OPTION_ARG_FILENAME, &method, NULL, NULL },
		{ "describe", 0, 0, G_OPTION_ARG_FILENAME, &describe, NULL, NULL },
		{ "listen", 0, 0, G_OPTION_ARG_NONE, &listen, NULL, NULL },
		{ "bind", 0, 0, G_OPTION_ARG_FILENAME, &options.bind, NULL, NULL },
		{ "peer", 0, 0, G_OPTION_ARG_FILENAME, &options.peer, NULL, NULL },
		{ "tcp-port", 0, 0, G_OPTION_ARG_INT, &options.tcp_port, NULL, NULL },
		{ "wait", 0, 0, G_OPTION_ARG_INT, &options.wait, NULL, NULL },
		{ 0 },
	};
	g_autoptr(GOptionContext) context = g_option_context_new(NULL);
	bool valid;

	g_option_context_set_help_enabled(context, FALSE);
	g_option_context_add_main_entries(context, entries, NULL);
	valid = g_option_context_parse(context, &argc, &argv, NULL) && argc == 1 &&
		parse_method(method, &options.method);
	if (!options.token)
		options.token = "";
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	signal(SIGALRM, SIG_DFL);
	signal(SIGCHLD, SIG_DFL);

	if (!valid)
		g_printerr("ibdoctor-probe is a helper of ibdoctor. Run: ibdoctor probe --help\n");
	else if (describe)
		ibdr_describe_run(&options, describe);
	else if (listen)
		ibdr_listener_run(&options);
	else if (options.peer)
		ibdr_client_run(&options);
	else
		ibdr_local_run(&options);
	g_free(options.device);
	g_free(options.peer);
	g_free(options.bind);
	return valid ? EXIT_SUCCESS : EXIT_FAILURE;
}
