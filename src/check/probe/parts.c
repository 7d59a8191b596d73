#include "check/probe/parts.h"

#include "base/list.h"
#include "base/text.h"

char *ibdr_probe_describe_end(const struct ibdr_probe_end *end)
{
	GString *text = g_string_new(end->transport);

	if (ibdr_text_equal(end->transport, "InfiniBand"))
		g_string_append_printf(text, ", LID %u, P_Key 0x%04x", end->lid, end->pkey);
	else if (ibdr_text_equal(end->transport, "iWARP"))
		g_string_append_printf(text, ", %s", end->address ? end->address : "no address");
	else if (end->gid)
		g_string_append_printf(text, ", GID %u (%s)", end->gid_index, end->address ? end->address : end->gid);
	else
		g_string_append(text, ", no GID");
	g_string_append_printf(text, ", MTU %u", end->mtu);
	return g_string_free(text, FALSE);
}

const char *ibdr_probe_name(const struct ibdr_probe *probe, bool on_peer)
{
	const char *name = ibdr_probe_host(probe, on_peer);

	return name ? name : on_peer ? "the peer" : "this host";
}

void ibdr_probe_saw_step(struct ibdr_finding *finding, const struct ibdr_probe *probe,
			 const struct ibdr_probe_step *step)
{
	g_autofree char *text = ibdr_probe_step_describe(step);

	if (probe->mode == IBDR_PROBE_LOCAL)
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%s", text);
	else
		ibdr_finding_saw(finding, IBDR_PROBE_ORIGIN, "%s: %s", ibdr_probe_name(probe, step->on_peer), text);
}

void ibdr_probe_at_step(struct ibdr_finding *finding, const struct ibdr_probe *probe,
			const struct ibdr_probe_step *step)
{
	ibdr_finding_at(finding, ibdr_probe_host(probe, step->on_peer), 0, step->device,
			step->port ? step->port : IBDR_NO_PORT);
}

void ibdr_probe_at_end(struct ibdr_finding *finding, const struct ibdr_probe *probe, const struct ibdr_probe_end *end)
{
	ibdr_finding_at(finding, ibdr_probe_host(probe, end->on_peer), 0, end->device, end->port);
}

struct ibdr_finding *ibdr_probe_add_rival(struct ibdr_report *report, const char *cause, const char *title)
{
	return ibdr_report_add_rival(report, report->findings->pdata[report->findings->len - 1], cause, title);
}

struct ibdr_finding *ibdr_probe_finding(struct ibdr_report *report, const char *cause, enum ibdr_severity severity,
					enum ibdr_confidence confidence, const char *title, bool *is_new)
{
	*is_new = false;
	IBDR_EACH(struct ibdr_finding, finding, report->findings)
		if (ibdr_text_equal(finding->cause, cause) && ibdr_text_equal(finding->title, title))
			return finding;
	*is_new = true;
	return ibdr_report_add(report, cause, severity, confidence, "%s", title);
}

struct ibdr_finding *ibdr_probe_known_alarm(const struct ibdr_probe *probe, const struct ibdr_report *report,
					    const char *causes)
{
	IBDR_EACH(struct ibdr_finding, finding, report->findings)
		if (finding->severity != IBDR_INFO && ibdr_text_is_one_of(finding->cause, causes))
			IBDR_EACH(const struct ibdr_place, place, finding->where)
				if (!place->node || ibdr_text_equal(place->node, probe->host))
					return finding;
	return NULL;
}
