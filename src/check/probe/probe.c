#include "check/probe/probe.h"

#include "base/list.h"
#include "base/text.h"
#include "check/probe/parts.h"

static struct ibdr_finding *at_step(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
				    struct ibdr_finding *finding)
{
	ibdr_probe_at_step(finding, probe, step);
	ibdr_probe_saw_step(finding, probe, step);
	return finding;
}

static void check_wrong_data(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			     struct ibdr_report *report)
{
	bool is_new;
	struct ibdr_finding *finding = at_step(
		probe, step,
		ibdr_probe_finding(report, "pcie-acs-iommu", IBDR_ERROR, IBDR_POSSIBLE,
				   "RDMA reports success and delivers wrong data; DMA may go to the wrong place",
				   &is_new));

	if (!is_new)
		return;
	finding->impact = G_MAXINT;
	finding->why = g_strdup(
		"Every request completed, and the bytes read back are not those written. Checksums guard "
		"the links, so the fault lies between an adapter and memory. Do not trust this host with data.");
	ibdr_finding_next(finding, "dmesg | grep -iE 'DMAR|AMD-Vi|smmu|AER|EDAC'");
	ibdr_probe_add_rival(report, "firmware-fault", "The adapter or its firmware corrupts data");
}

/* Nothing went on the wire, so no cable, switch or other host is to blame. */
static void check_loopback(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			   struct ibdr_report *report)
{
	bool by_address = !ibdr_text_equal(step->call, "poll_cq"), only_cm = ibdr_text_equal(step->stage, "cm"), is_new;
	struct ibdr_finding *finding =
		at_step(probe, step,
			ibdr_probe_finding(report, by_address ? "ip-config" : "firmware-fault",
					   only_cm ? IBDR_WARNING : IBDR_ERROR, IBDR_POSSIBLE,
					   by_address ? "A port cannot reach its own IP address"
						      : "An adapter does not deliver messages to its own port",
					   &is_new));

	if (!is_new)
		return;
	finding->ruled_out = g_strdup("a cable, a switch or another host: the port was talking to itself.");
	if (by_address) {
		ibdr_finding_next(finding, "ip rule; ip route show table local  # the port's address must be local");
	} else {
		ibdr_finding_next(finding, "dmesg | tail -n 50  # look for firmware, DMAR and AMD-Vi errors");
		ibdr_probe_add_rival(report, "pcie-acs-iommu", "The IOMMU blocks the adapter's access to memory");
	}
}

static void check_trouble(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			  struct ibdr_report *report)
{
	if (!ibdr_probe_step_is(step, "failed"))
		ibdr_probe_check_death(probe, step, report);
	else if (ibdr_text_equal(step->name, "verify"))
		check_wrong_data(probe, step, report);
	else if (ibdr_text_equal(step->name, "pair"))
		ibdr_probe_check_pairing(probe, report);
	else if (ibdr_probe_check_control(probe, step, report) || !ibdr_probe_step_got_no_answer(step))
		return;
	else if (probe->mode == IBDR_PROBE_LOCAL)
		check_loopback(probe, step, report);
	else if (!ibdr_probe_stopped_at(probe, NULL, "control"))
		ibdr_probe_check_silence(probe, step, report);
}

void ibdr_check_probe(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	if (probe->not_started)
		ibdr_probe_check_start(probe, report);
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_probe_step_is_trouble(step) || ibdr_text_equal(step->name, "control"))
			check_trouble(probe, step, report);
	ibdr_probe_check_ports(probe, report);
	ibdr_probe_check_path(probe, report);
	ibdr_probe_summarize(probe, report);
	report->checked |= ibdr_probe_passed(probe, NULL, 0, "verbs", "send");
}
