#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "check/probe/parts.h"

static void saw_end(struct ibdr_finding *finding, const struct ibdr_probe *probe, const struct ibdr_probe_end *end)
{
	g_autofree char *text = ibdr_probe_describe_end(end);

	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%s %s port %u is %s, %s: %s",
			 ibdr_probe_name(probe, end->on_peer), end->device, end->port, ibdr_state_name(end->state),
			 ibdr_phys_name(end->phys_state), text);
}

/* Ends come best first. */
static const struct ibdr_probe_end *best_of_port(const struct ibdr_probe *probe, const char *device, guint port,
						 bool on_peer)
{
	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends)
		if (end->on_peer == on_peer && end->port == port && ibdr_text_equal(end->device, device))
			return end;
	return NULL;
}

static void check_absent(const struct ibdr_probe *probe, const struct ibdr_probe_step *step, struct ibdr_report *report)
{
	const char *device = step->device ? step->device : "?";
	struct ibdr_finding *finding = step->port ? ibdr_report_add(report, "wrong-device", IBDR_ERROR, IBDR_CONFIRMED,
								    "%s has no port %u", device, step->port)
						  : ibdr_report_add(report, "wrong-device", IBDR_ERROR, IBDR_CONFIRMED,
								    "libibverbs lists no device named %s", device);

	ibdr_probe_at_step(finding, probe, step);
	ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "-C and -P ask for what is not there");
	ibdr_finding_next(finding, "ibdoctor host  # lists the devices and their ports");
	finding->fix = g_strdup("Name a device and a port that exist, or leave the choice to the probe.");
}

static void check_empty_gid(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			    struct ibdr_report *report)
{
	const struct ibdr_probe_end *good = best_of_port(probe, step->device, step->port, false);
	g_autofree char *title = g_strdup_printf("There is no GID at index %u", step->code);
	bool is_new;
	struct ibdr_finding *finding =
		ibdr_probe_finding(report, "gid-index", IBDR_ERROR, IBDR_CONFIRMED, title, &is_new);

	ibdr_probe_at_step(finding, probe, step);
	ibdr_probe_saw_step(finding, probe, step);
	if (good)
		saw_end(finding, probe, good);
	if (!is_new)
		return;
	finding->why = g_strdup("A program that is told to use this index fails when it moves a queue pair to RTR.");
	if (good && good->address)
		finding->fix = g_strdup_printf("Use index %u on %s, or let the program choose.", good->gid_index,
					       good->device);
}

enum lack { NO_LINK, NO_SM, NO_ADDRESS, FOREIGN_ADDRESS, NO_PARTITION, NOTHING };

/* The kernel made the GID from an address, and no interface that the probe sees has it. */
static bool has_foreign_gid(const struct ibdr_probe_end *end)
{
	return !end->address && end->gid && g_str_has_prefix(end->gid, "::ffff:");
}

static enum lack lack_of(const struct ibdr_probe *probe, const struct ibdr_probe_end *end)
{
	bool on_infiniband = ibdr_text_equal(end->transport, "InfiniBand");

	if (end->state != IBDR_STATE_ACTIVE)
		return on_infiniband && end->state > IBDR_STATE_DOWN ? NO_SM : NO_LINK;
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_probe_step_is(step, "skipped") && ibdr_text_equal(step->name, "qp") &&
		    step->port == end->port && ibdr_text_equal(step->device, end->device))
			return on_infiniband ? NO_PARTITION : has_foreign_gid(end) ? FOREIGN_ADDRESS : NO_ADDRESS;
	return NOTHING;
}

/* One idle port is normal. When all are, the one that came closest to working says why. */
static void check_all_idle(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	static const struct {
		const char *cause, *title, *told_by;
		enum ibdr_severity severity;
		enum ibdr_confidence confidence;
		const char *fix;
	} lacks[] = {
		[NO_LINK] = { "link-down", "There is no port with a link to try",
			      "link-down|vf-config|link-layer-mode|firmware-fault", IBDR_ERROR, IBDR_CONFIRMED },
		[NO_SM] = { "sm-missing", "The link is up, but no subnet manager has made the port active",
			    "sm-missing|sm-config|vf-config", IBDR_ERROR, IBDR_LIKELY },
		[NO_ADDRESS] = { "gid-index", "No active port has an IP address, so there is no GID to reach it by",
				 "gid-index|ip-config|device-not-exposed", IBDR_ERROR, IBDR_LIKELY },
		[FOREIGN_ADDRESS] = { "device-not-exposed",
				      "The port's IP address belongs to another network namespace",
				      "device-not-exposed", IBDR_ERROR, IBDR_LIKELY,
				      "Use the host's network (docker --network host, or hostNetwork in a pod), or "
				      "give the container an interface of its own on this port: a virtual function or "
				      "a macvlan." },
		[NO_PARTITION] = { "pkey", "No active port is a full member of any partition", "pkey", IBDR_WARNING,
				   IBDR_POSSIBLE },
	};
	int closest = -1;

	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends)
		if (!end->on_peer && (end->wanted || end->state == IBDR_STATE_ACTIVE))
			closest = MAX(closest, (int)lack_of(probe, end));
	if (closest < 0 || closest == NOTHING || ibdr_probe_known_alarm(probe, report, lacks[closest].told_by))
		return;

	struct ibdr_finding *finding = ibdr_report_add(report, lacks[closest].cause, lacks[closest].severity,
						       lacks[closest].confidence, "%s", lacks[closest].title);

	finding->fix = g_strdup(lacks[closest].fix);
	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends) {
		if (end == best_of_port(probe, end->device, end->port, false) && (int)lack_of(probe, end) == closest) {
			ibdr_probe_at_end(finding, probe, end);
			saw_end(finding, probe, end);
		}
	}
}

void ibdr_probe_check_ports(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps) {
		if (!ibdr_probe_step_is(step, "failed"))
			continue;
		if (ibdr_text_equal(step->name, "find"))
			check_absent(probe, step, report);
		else if (ibdr_text_equal(step->name, "gid") && step->port)
			check_empty_gid(probe, step, report);
	}
	check_all_idle(probe, report);
	if (!probe->ends->len && !report->findings->len && ibdr_probe_passed(probe, NULL, 0, "verbs", "query") &&
	    !ibdr_probe_stopped_at(probe, NULL, "port") && !ibdr_probe_stopped_at(probe, NULL, "gid"))
		ibdr_gaps_add(report->unchecked, "verbs", "no device has the port that -P names");
}

static bool is_candidate(const struct ibdr_probe_end *end)
{
	return end->wanted && end->state == IBDR_STATE_ACTIVE;
}

/* The two versions of RoCE are one family: a port has both. */
static bool share_a_family(const struct ibdr_probe *probe)
{
	IBDR_EACH(const struct ibdr_probe_end, own, probe->ends)
		IBDR_EACH(const struct ibdr_probe_end, far, probe->ends)
			if (!own->on_peer && far->on_peer && is_candidate(own) && is_candidate(far) &&
			    !strncmp(own->transport, far->transport, strlen("RoCE")))
				return true;
	return false;
}

void ibdr_probe_check_pairing(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	struct ibdr_finding *finding =
		share_a_family(probe)
			? ibdr_report_add(report, "gid-index", IBDR_ERROR, IBDR_CONFIRMED,
					  "The GIDs of the two hosts differ in RoCE version or kind of address")
			: ibdr_report_add(report, "link-layer-mode", IBDR_ERROR, IBDR_LIKELY,
					  "The two hosts have no active ports of the same kind");

	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends) {
		if (!is_candidate(end))
			continue;
		saw_end(finding, probe, end);
		if (end == best_of_port(probe, end->device, end->port, end->on_peer))
			ibdr_probe_at_end(finding, probe, end);
	}
	ibdr_finding_next(finding, "ibdoctor host  # on both hosts");
}
