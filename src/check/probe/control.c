#include <errno.h>

#include "base/text.h"
#include "check/probe/parts.h"

static void saw_connect(struct ibdr_finding *finding, const struct ibdr_probe *probe,
			const struct ibdr_probe_step *step)
{
	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "TCP to %s port %u: %s", ibdr_probe_name(probe, true),
			 probe->tcp_port, g_strerror(step->error));
}

static void check_reach(const struct ibdr_probe *probe, const struct ibdr_probe_step *step, struct ibdr_report *report)
{
	const char *peer = ibdr_probe_name(probe, true);
	bool refused = step->error == ECONNREFUSED;
	struct ibdr_finding *finding;

	if (!refused && step->error != ETIMEDOUT && step->error != EHOSTUNREACH) {
		finding = ibdr_report_add(report, "ip-config", IBDR_ERROR, IBDR_CONFIRMED,
					  "This host's routes or rules allow no connection to %s", peer);
		saw_connect(finding, probe, step);
		ibdr_finding_at(finding, probe->host, 0, NULL, IBDR_NO_PORT);
		ibdr_finding_next(finding, "ip -brief address; ip route");
		return;
	}
	finding = ibdr_report_add(report, "peer-died", IBDR_ERROR, refused ? IBDR_LIKELY : IBDR_POSSIBLE,
				  refused ? "No probe is listening on %s" : "%s does not answer: it is down or absent",
				  peer);
	saw_connect(finding, probe, step);
	ibdr_finding_at(finding, peer, 0, NULL, IBDR_NO_PORT);
	finding->why =
		g_strdup(refused ? "The host is up. Its listener has not been started, or has ended: it serves one "
				   "run, and stops at once if it has no usable port."
				 : "The two probes first meet over TCP, and that failed. No RDMA was tried.");
	if (!refused)
		ibdr_finding_next(finding, "ping -c 3 PEER  # an answer means that a firewall is in the way");
	ibdr_finding_next(finding, "ibdoctor probe --listen  # on the peer; then run this probe again");
	finding->fix = g_strdup(refused ? "Start the listener on the peer first."
					: "Check the address, and bring the peer up.");

	g_autofree char *title = g_strdup_printf("A firewall blocks TCP port %u", probe->tcp_port);

	ibdr_finding_next(ibdr_probe_add_rival(report, "ip-config", title),
			  "nft list ruleset  # on the peer; or give both sides an open port with --tcp-port");
}

static void check_loss(const struct ibdr_probe *probe, const struct ibdr_probe_step *step, struct ibdr_report *report)
{
	bool closed = step->error == ECONNRESET;
	struct ibdr_finding *finding =
		ibdr_report_add(report, "peer-died", IBDR_ERROR, closed ? IBDR_CONFIRMED : IBDR_POSSIBLE,
				closed ? "The probe on %s ended in the middle of the run"
				       : "%s stopped answering in the middle of the run",
				ibdr_probe_name(probe, true));

	ibdr_finding_at(finding, ibdr_probe_host(probe, true), 0, NULL, IBDR_NO_PORT);
	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "the TCP connection between the probes: %s",
			 g_strerror(step->error));
	finding->why = g_strdup("Plain TCP failed too, so any RDMA error here is only an echo.");
	ibdr_finding_next(finding, "ibdoctor  # on the peer");
	if (!closed)
		ibdr_probe_add_rival(report, "link-down", "A link between the two hosts went down");
}

static const char *why_no_greeting(int error)
{
	if (error == EKEYREJECTED)
		return "the listener refused our token; give both sides the same --token";
	return "what answers on that TCP port is busy, or is not this version of `ibdoctor probe --listen`";
}

bool ibdr_probe_check_control(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			      struct ibdr_report *report)
{
	g_autofree char *what = g_strdup_printf("RDMA to %s", ibdr_probe_name(probe, true));
	GPtrArray *gaps = report->unchecked;

	if (ibdr_text_equal(step->name, "reach"))
		check_reach(probe, step, report);
	else if (ibdr_text_equal(step->name, "lookup"))
		ibdr_gaps_add(gaps, what, "that name cannot be resolved; check it, or give an IP address");
	else if (ibdr_text_equal(step->name, "bind"))
		ibdr_gaps_add(gaps, what, "cannot listen on TCP port %u: %s; see --tcp-port and --bind",
			      probe->tcp_port, g_strerror(step->error));
	else if (ibdr_text_equal(step->name, "wait") && step->code)
		ibdr_gaps_add(
			gaps, what,
			"in %u s, %u caller%s came, but no probe with our token; give both sides the same --token",
			probe->wait, step->code, ibdr_text_plural(step->code));
	else if (ibdr_text_equal(step->name, "wait"))
		ibdr_gaps_add(gaps, what, "no probe called within %u s; run `ibdoctor probe %s` on the other host",
			      probe->wait, ibdr_probe_name(probe, false));
	else if (ibdr_text_equal(step->name, "greet"))
		ibdr_gaps_add(gaps, what, "%s", why_no_greeting(step->error));
	else if (ibdr_text_equal(step->name, "control") && step->error == EPROTO)
		ibdr_gaps_add(gaps, what,
			      "the other side broke the probe's protocol; use one version of ibdoctor on both");
	else if (ibdr_text_equal(step->name, "control"))
		check_loss(probe, step, report);
	else
		return false;
	return true;
}
