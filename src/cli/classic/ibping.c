#include <infiniband/mad.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/classic/commands.h"
#include "cli/classic/frame.h"
#include "collect/mad/direct.h"
#include "collect/mad/pong.h"
#include "render/classic/ping.h"

enum { FOREVER = -1, LAST_OUI = 0xffffff };

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibping [OPTION]... ADDRESS | -S",
		  .about = "Time management packets to a port where `ibping -S` runs: ibdoctor's or the stock one.",
		  .examples = "  ibdoctor ibping -S        # on one host\n"
			      "  ibdoctor ibping -c 3 12   # on another, with the first one's LID",
		  .most_arguments = 1 },
	.shared = "CPLGtsevdzV",
	.live_only = true,
};

struct client {
	struct ibdr_classic *run;
	int count, oui;
	gboolean flood;
	struct ibdr_scan_target target;
	struct ibdr_pings pings;
	sigset_t endings;
	bool ended;
};

/* Ctrl-C ends the pings, and the summary is still printed. */
static bool goes_on_after(struct client *client, time_t seconds)
{
	client->ended = client->ended || sigtimedwait(&client->endings, NULL, &(struct timespec){ seconds }) > 0;
	return !client->ended;
}

static bool on_progress(G_GNUC_UNUSED const struct ibdr_scan_progress *progress, void *client)
{
	return goes_on_after(client, 0);
}

static void count_answer(struct ibdr_pings *pings, const guint8 *data, guint64 time)
{
	g_free(pings->host);
	pings->host = g_strndup((const char *)data, IB_VENDOR_RANGE2_DATA_SIZE);
	pings->least = pings->answered++ ? MIN(pings->least, time) : time;
	pings->most = MAX(pings->most, time);
	pings->total += pings->last = time;
}

static void ping(struct client *client)
{
	struct ibdr_classic *run = client->run;
	const struct ibdr_mad_query query = { .mgmt_class = IB_VENDOR_OPENIB_PING_CLASS,
					      .oui = client->oui,
					      .patience = IBDR_MAD_SLOW };
	g_autoptr(GError) cause = NULL;
	guint8 data[IBDR_DIRECT_DATA_SIZE];
	gint64 start = g_get_monotonic_time();
	struct ibdr_mad_reply reply = ibdr_direct_ask(run->scanner, &client->target, query, data);

	if (client->ended)
		return;
	client->pings.sent++;
	if (reply.outcome == IBDR_MAD_ANSWERED) {
		count_answer(&client->pings, data, reply.time - start);
		if (!client->flood && !run->json)
			ibdr_ping_print_last(stdout, &client->pings);
	} else if (client->pings.sent == client->pings.answered + 1) {
		/* A host that runs no server says so itself. */
		if (reply.outcome == IBDR_MAD_REJECTED)
			ibdr_fail(&cause, "LID %u answers, but runs no server; start `ibping -S` there",
				  client->target.lid);
		else
			ibdr_direct_explain(run->scanner, &client->target, &reply, "`ibping -S`", &cause);
		if (!client->ended)
			ibdr_classic_warn(run, "%s", cause->message);
	}
	/* What this host refuses once, it will refuse again. */
	client->ended |= reply.outcome == IBDR_MAD_NOT_SENT;
}

static bool find_server(struct client *client, GError **err)
{
	struct ibdr_classic *run = client->run;

	run->scanning.options.without_smps = true;
	if (!ibdr_classic_address(run, run->arguments[0], run->addressing, &client->target, err) ||
	    !ibdr_classic_open(run, err))
		return false;
	client->pings.lid = client->target.lid = ibdr_direct_find_lid(run->scanner, &client->target, err);
	return client->target.lid;
}

static void send_pings(struct client *client)
{
	struct ibdr_classic *run = client->run;
	gint64 start = g_get_monotonic_time();

	sigemptyset(&client->endings);
	sigaddset(&client->endings, SIGINT);
	sigaddset(&client->endings, SIGTERM);
	pthread_sigmask(SIG_BLOCK, &client->endings, NULL);
	run->scanning.options.progress = on_progress;
	run->scanning.options.progress_data = client;
	while ((client->count == FOREVER || client->pings.sent < (guint64)client->count) &&
	       goes_on_after(client, client->pings.sent && !client->flood))
		ping(client);
	client->pings.elapsed = g_get_monotonic_time() - start;
	if (run->json)
		ibdr_classic_print_json(run, ibdr_ping_json(&client->pings));
	else
		ibdr_ping_print_summary(stdout, &client->pings);
	g_free(client->pings.host);
}

static void announce(const struct ibdr_mad_port *port, void *data)
{
	const struct ibdr_classic *run = data;

	if (port->state < IBDR_STATE_ACTIVE)
		ibdr_classic_warn(run, "no ping can arrive until %s port %d is active", port->device, port->number);
	else if (run->verbose || isatty(STDERR_FILENO))
		ibdr_classic_warn(run, "answering on %s port %d; on another host, run: ibping %u", port->device,
				  port->number, port->lid);
}

static bool check_usage(struct client *client, bool server, GError **err)
{
	if (client->oui < 1 || client->oui > LAST_OUI)
		ibdr_fail(err, "an OUI is a number from 1 to 0xffffff");
	else if (!server && !client->run->arguments[0])
		ibdr_fail(err, "give the LID of a port where `ibping -S` runs, or -S to be that server");
	else
		return true;
	client->run->misused = true;
	return false;
}

int ibdr_classic_ibping(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	struct client client = { &run, .count = FOREVER, .oui = IB_OPENIB_OUI };
	gboolean server = false;
	const GOptionEntry entries[] = {
		{ "count", 'c', 0, G_OPTION_ARG_INT, &client.count, "Stop after so many pings", "COUNT" },
		{ "flood", 'f', 0, G_OPTION_ARG_NONE, &client.flood, "Send each ping as soon as the last is answered" },
		{ "oui", 'o', 0, G_OPTION_ARG_INT, &client.oui, "Use this vendor's OUI, as the other side must",
		  "OUI" },
		{ "Server", 'S', 0, G_OPTION_ARG_NONE, &server, "Answer pings until stopped" },
		{ 0 },
	};

	if (!ibdr_classic_start(&run, &usage, entries, argv, &error) || !check_usage(&client, server, &error) ||
	    !(server ? ibdr_pong_serve(run.device, run.scanning.options.port, client.oui, announce, &run, &error)
		     : find_server(&client, &error)))
		return ibdr_classic_fail(&run, error);
	send_pings(&client);
	return 0;
}
