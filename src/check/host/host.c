#include "check/host/host.h"

#include <string.h>

#include "check/host/inspection.h"
#include "knowledge/knowledge.h"

#define CONNECTX_7 4129
#define MANAGEMENT_FUNCTIONS 4
#define MOST_PORTS 1024

/* The NVSwitches of an HGX board are managed through four slow functions of one ConnectX-7. */
static bool manages_nvswitches(const struct ibdr_host *host, const struct ibdr_device *device,
			       const struct ibdr_host_port *port)
{
	guint functions = 0;

	if (ibdr_device_part(device) != CONNECTX_7 || port->layer != IBDR_LAYER_INFINIBAND || port->rate > 100)
		return false;
	IBDR_EACH(const struct ibdr_device, other, host->devices)
		functions +=
			ibdr_device_part(other) == CONNECTX_7 && ibdr_device_shares_card(device, other) == IBDR_YES;
	return functions == MANAGEMENT_FUNCTIONS && host->devices->len > MANAGEMENT_FUNCTIONS;
}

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
		if (g_str_has_prefix(device->name, "scif") || g_str_has_prefix(device->name, "smi") ||
		    is_withheld(inspection, device))
			continue;
		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			if (manages_nvswitches(inspection->host, device, port))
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

static void move_all(GPtrArray *to, GPtrArray *from)
{
	for (guint i = 0; i < from->len; i++)
		g_ptr_array_add(to, from->pdata[i]);
	g_ptr_array_set_free_func(from, NULL);
}

/* Folds the findings from index `first` on into earlier hosts' findings that read the same. */
static void merge(GPtrArray *findings, guint first, GHashTable *known, const struct ibdr_host *host)
{
	bool leader_merged = false;

	for (guint i = first; i < findings->len;) {
		struct ibdr_finding *finding = findings->pdata[i];
		g_autofree char *key = g_strdup_printf("%s %d %d %s", finding->cause, finding->severity,
						       finding->confidence, finding->title);
		struct ibdr_finding *earlier = finding->rival ? NULL : g_hash_table_lookup(known, key);

		if (!finding->rival) {
			leader_merged = earlier != NULL;
			if (!finding->where->len && host->name)
				ibdr_finding_at(finding, host->name, 0, NULL, IBDR_NO_PORT);
		}
		if (earlier) {
			move_all(earlier->where, finding->where);
			earlier->impact += finding->impact;
		} else if (!finding->rival) {
			g_hash_table_insert(known, g_steal_pointer(&key), finding);
		}
		if (leader_merged)
			g_ptr_array_remove_index(findings, i);
		else
			i++;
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
	g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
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
		merge(report->findings, first, known, host);
	}
}
