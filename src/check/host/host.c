#include "check/host/host.h"

#include <string.h>

#include "check/host/inspection.h"
#include "check/merge.h"
#include "knowledge/knowledge.h"

#define MOST_PORTS 1024

/* A container's sysfs shows every adapter of its host, also those that it was not given. */
static bool is_withheld(const struct ibdr_inspection *inspection, const struct ibdr_device *device)
{
	return device->verbs_node && ibdr_inspection_count(inspection, "devnode.uverbs") &&
	       !ibdr_inspection_get(inspection, "devnode.", device->verbs_node);
}

static void local_free(void *local)
{
	g_free(((struct ibdr_local *)local)->name);
	g_free(local);
}

static void list_ports(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		if (is_withheld(inspection, device))
			continue;
		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			if (ibdr_host_port_is_internal(inspection->host, device, port))
				continue;

			struct ibdr_local *local = g_new(struct ibdr_local, 1);

			*local = (struct ibdr_local){ device, port,
						      g_strdup_printf("%s port %u", device->name, port->number) };
			g_ptr_array_add(inspection->ports, local);
		}
	}
}

/* Ports are compared in pairs, which takes too long for more than any host has. */
static bool is_too_large(const struct ibdr_host *host)
{
	guint ports = 0;

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		ports += MAX(device->ports->len, 1);
	return MAX(ports, host->pci->len / 4) > MOST_PORTS;
}

static void inspect(struct ibdr_inspection *inspection, bool alone)
{
	const struct ibdr_host *host = inspection->host;
	struct ibdr_report *report = inspection->report;
	g_autoptr(GPtrArray) ports = g_ptr_array_new_with_free_func(local_free);
	guint before = report->findings->len;

	if (is_too_large(host)) {
		ibdr_gaps_add(report->unchecked, host->name ? host->name : "the host",
			      "it shows more than %d ports; if they are several hosts', give each its own file",
			      MOST_PORTS);
		return;
	}
	inspection->ports = ports;
	list_ports(inspection);
	ibdr_inspect_drivers(inspection);
	ibdr_inspect_firmware(inspection);
	if (host->surveyed && !host->devices->len) {
		if (report->findings->len == before && ibdr_inspection_is(inspection, "listed.devices"))
			ibdr_gaps_add(report->unchecked, "RDMA",
				      "%s has no RDMA hardware. To read logs from another host: ibdoctor explain FILE",
				      alone ? "this host" : host->name);
		else if (report->findings->len == before)
			ibdr_gaps_add(report->unchecked, "RDMA",
				      "the capture of %s shows no RDMA device; it needs sys/class/infiniband or the "
				      "output of ibstat",
				      host->name);
		return;
	}
	ibdr_inspect_access(inspection);
	ibdr_inspect_software(inspection);
	ibdr_inspect_states(inspection);
	ibdr_inspect_links(inspection);
	ibdr_inspect_addresses(inspection);
	ibdr_inspect_interfaces(inspection);
	ibdr_inspect_pcie(inspection);
	ibdr_inspect_limits(inspection);
	ibdr_inspect_middleware(inspection);
	if (!host->surveyed && report->findings->len == before)
		ibdr_inspect_fragments(inspection);
	if (host->surveyed && alone)
		ibdr_inspection_add_table(inspection);
	IBDR_EACH(const struct ibdr_local, local, ports)
		report->checked |= local->port->state != IBDR_STATE_UNKNOWN;
	if (alone && ibdr_inspection_get(inspection, "process.", "name"))
		ibdr_report_note(report, "Checked as process %s (%s) sees it",
				 ibdr_inspection_get(inspection, "process.", "id"),
				 ibdr_inspection_get(inspection, "process.", "name"));
}

static void place_at_host(GPtrArray *findings, guint first, const struct ibdr_host *host)
{
	for (guint i = first; i < findings->len; i++) {
		struct ibdr_finding *finding = findings->pdata[i];

		if (!finding->rival && !finding->where->len)
			ibdr_finding_at(finding, host->name, 0, NULL, IBDR_NO_PORT);
	}
}

/* Some states are normal until something is seen to need more. */
static void note_wants(struct ibdr_inspection *inspection, const struct ibdr_event *event)
{
	inspection->wants_infiniband |= ibdr_text_is_one_of(event->program, "OpenSM|infiniband-diags|ibdiagnet");
	inspection->wants_cm |= ibdr_text_is_one_of(ibdr_event_get(event, "call"), "create_event_channel|create_id");
	inspection->wants_device |= ibdr_text_is_one_of(ibdr_rule_leading_cause(event->signature),
							"driver-not-loaded|device-not-exposed") ||
				    ibdr_text_equal(ibdr_event_get(event, "call"), "get_device_list");
	inspection->wants_smps |= ibdr_text_equal(ibdr_rule_leading_cause(event->signature), "no-smi");
}

void ibdr_check_hosts(const struct ibdr_evidence *evidence, struct ibdr_report *report)
{

	struct ibdr_inspection inspection = { .report = report, .has_events = evidence->events->len > 0 };
	guint surveyed = 0;

	IBDR_EACH(const struct ibdr_event, event, evidence->events)
		if (!event->stale)
			note_wants(&inspection, event);
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		surveyed += host->surveyed;
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts) {
		guint first = report->findings->len;

		inspection.host = host;
		inspect(&inspection, surveyed == 1);
		place_at_host(report->findings, first, host);
	}
	ibdr_findings_merge(report->findings);
}
