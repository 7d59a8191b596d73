#include "collect/probe/probe.h"
#include "base/error.h"
#include "cli/commands.h"
#include "cli/run.h"

#define LISTENER_WAIT 300
#define CLIENT_WAIT 3
#define LONGEST_TIME 86400
#define NOT_GIVEN G_MININT

static const struct ibdr_usage usage = {
	.synopsis = "probe [OPTION]... [--listen | PEER]",
	.about = "Walk the verbs ladder, from opening a device to moving data, and name the step that fails. Alone, "
		 "each port talks to itself. Between two hosts, start --listen on one and name it on the other.",
	.examples = "  ibdoctor probe\n"
		    "  node2$ ibdoctor probe --listen\n"
		    "  node1$ ibdoctor probe node2",
	.most_arguments = 1,
};

typedef struct probe_options {
	gboolean listen;
	int gid_index, tcp_port, wait, timeout;
	char *method, *bind, *token;
} probe_options;

static void clear_options(probe_options *options)
{
	g_free(options->method);
	g_free(options->bind);
	g_free(options->token);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(probe_options, clear_options)

static bool in_range(const char *option, int value, int least, int most, GError **err)
{
	return value == NOT_GIVEN || (value >= least && value <= most) ||
	       ibdr_fail(err, "%s must be from %d to %d", option, least, most);
}

static bool check_options(const probe_options *options, const char *peer, GError **err)
{
	if (peer && options->listen)
		return ibdr_fail(err, "give --listen on one host and PEER on the other, not both");
	if (peer && !*peer)
		return ibdr_fail(err, "the peer's name is empty");
	if (options->bind && !options->listen)
		return ibdr_fail(err, "--bind goes with --listen");
	if (options->token && !*options->token)
		return ibdr_fail(err, "the token is empty, which would let anyone in");
	if (options->method && !g_strv_contains((const char *const[]){ "rc", "cm", "ud", NULL }, options->method))
		return ibdr_fail(err, "--method must be rc, cm or ud");
	return in_range("--gid-index", options->gid_index, 0, G_MAXUINT8, err) &&
	       in_range("--tcp-port", options->tcp_port, 1, G_MAXUINT16, err) &&
	       in_range("--wait", options->wait, 0, LONGEST_TIME, err) &&
	       in_range("--timeout", options->timeout, 1, LONGEST_TIME, err);
}

static void announce(int tcp_port, int wait)
{
	g_autofree char *port =
		tcp_port == IBDR_PROBE_TCP_PORT ? g_strdup("") : g_strdup_printf(" --tcp-port %d", tcp_port);
	g_autofree char *text =
		g_strdup_printf("listening on TCP port %d for %d s; on the other host run: ibdoctor probe%s %s",
				tcp_port, wait, port, g_get_host_name());

	ibdr_usage_warn(text);
}

static int given_or(int value, int otherwise)
{
	return value == NOT_GIVEN ? otherwise : value;
}

static void run_probe(struct ibdr_run *run, const probe_options *options)
{
	const char *peer = run->arguments[0];
	g_autofree char *gid_index = options->gid_index == NOT_GIVEN ? NULL : g_strdup_printf("%d", options->gid_index);
	struct ibdr_probe_request request = {
		.mode = options->listen ? IBDR_PROBE_LISTENER
			: peer          ? IBDR_PROBE_CLIENT
					: IBDR_PROBE_LOCAL,
		.device = run->device,
		.port = run->port,
		.gid_index = gid_index,
		.method = options->method,
		.peer = peer,
		.bind = options->bind,
		.token = options->token,
		.tcp_port = given_or(options->tcp_port, 0),
		.timeout = given_or(options->timeout, 0),
		.listening = announce,
	};

	/* Someone who gives a listener a time limit does not mean it to wait for longer than that. */
	if (options->listen)
		request.wait = given_or(options->wait, given_or(options->timeout, LISTENER_WAIT));
	else if (peer)
		request.wait = given_or(options->wait, CLIENT_WAIT);
	ibdr_probe_collect(run->evidence, &request);
}

int ibdr_command_probe(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(probe_options)
		options = { .gid_index = NOT_GIVEN, .tcp_port = NOT_GIVEN, .wait = NOT_GIVEN, .timeout = NOT_GIVEN };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "listen", 0, 0, G_OPTION_ARG_NONE, &options.listen, "Serve one probe from another host", NULL },
		{ "token", 0, 0, G_OPTION_ARG_FILENAME, &options.token,
		  "A secret that both sides must give (or set " IBDR_PROBE_TOKEN_VARIABLE ")", "TEXT" },
		{ "tcp-port", 0, 0, G_OPTION_ARG_INT, &options.tcp_port,
		  "Where the two sides meet (" G_STRINGIFY(IBDR_PROBE_TCP_PORT) ")", "N" },
		{ "bind", 0, 0, G_OPTION_ARG_FILENAME, &options.bind, "Listen on this address only", "ADDRESS" },
		{ "wait", 0, 0, G_OPTION_ARG_INT, &options.wait,
		  "How long to wait for the other side (listener " G_STRINGIFY(LISTENER_WAIT) ", caller " G_STRINGIFY(
			  CLIENT_WAIT) ")",
		  "SECONDS" },
		{ "timeout", 0, 0, G_OPTION_ARG_INT, &options.timeout, "How long the steps may take in all",
		  "SECONDS" },
		{ "gid-index", 'x', 0, G_OPTION_ARG_INT, &options.gid_index, "Use this GID, as your program does",
		  "N" },
		{ "method", 0, 0, G_OPTION_ARG_FILENAME, &options.method,
		  "Connect by hand (rc) or by rdma_cm (cm), or use datagrams (ud)", "rc|cm|ud" },
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) || !check_options(&options, run.arguments[0], &error))
		return ibdr_run_fail(&run, error);
	run_probe(&run, &options);
	return ibdr_run_finish(&run);
}
