/* The adapter's way to memory and to GPUs. */
#include <string.h>

#include "check/host/inspection.h"

#define MOST_DEPTH 16
#define MANY_CORRECTED 1000
#define GEN3_SPEED 8
#define ENOUGH 0.9 /* of the port's rate */

static const struct ibdr_pci *parent_of(const struct ibdr_inspection *inspection, const struct ibdr_pci *pci)
{
	return pci && pci->parent ? ibdr_host_find_pci(inspection->host, pci->parent) : NULL;
}

/* Gb/s after line coding. */
static double bandwidth(guint lanes, double speed)
{
	return lanes * speed * (speed < 8 ? 0.8 : 128.0 / 130);
}

static const struct ibdr_device *device_at(const struct ibdr_inspection *inspection, const struct ibdr_pci *pci)
{
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		if (ibdr_text_equal(device->pci_address, pci->address))
			return device;
	return NULL;
}

/* What its fastest port carries, in Gb/s; 0 if unknown. A multi-socket card splits that over its PCIe links. */
static double demand(const struct ibdr_inspection *inspection, const struct ibdr_device *device)
{
	double most = 0;
	guint links = 0;

	IBDR_EACH(const struct ibdr_local, local, inspection->ports) {
		const struct ibdr_host_port *port = local->port;

		if (local->device == device && port->state > IBDR_STATE_DOWN)
			most = MAX(most, port->rate * (port->speed && port->speed <= IBDR_QDR ? 0.8 : 1));
	}
	IBDR_EACH(const struct ibdr_device, other, inspection->host->devices)
		links += device->system_guid && other->system_guid == device->system_guid && other->pci_address &&
			 g_str_has_suffix(other->pci_address, ".0") && !ibdr_device_is_virtual(other);
	return most / MAX(links, 1);
}

static struct ibdr_finding *report_link(const struct ibdr_inspection *inspection, const struct ibdr_pci *adapter,
					const struct ibdr_pci *link, enum ibdr_severity severity,
					enum ibdr_confidence confidence)
{
	const struct ibdr_device *device = device_at(inspection, adapter);
	const char *name = device ? device->name : adapter->address;
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, "pcie-degraded", severity, confidence,
		"%s PCIe link %s %s runs at x%u, %g GT/s, which carries %.0f Gb/s", link == adapter ? "The" : "A",
		link == adapter ? "of" : "above", name, link->lanes, link->speed, bandwidth(link->lanes, link->speed));

	ibdr_finding_at(finding, inspection->host->name, 0, name, IBDR_NO_PORT);
	ibdr_finding_saw(finding, link->origin, "%s runs at x%u, %g GT/s, and can do x%u, %g GT/s", link->address,
			 link->lanes, link->speed, link->lanes_capable, link->speed_capable);
	ibdr_finding_next(finding, "lspci -vv -s %s | grep -E 'LnkCap:|LnkSta:'",
			  ibdr_text_as_word(link->address, "ADDRESS"));
	finding->impact = 1;
	return finding;
}

/* A switch, as in a ConnectX-8, takes the traffic to a GPU beside the adapter without using the link above it. */
static bool leads_to_gpu(const struct ibdr_inspection *inspection, const struct ibdr_pci *link)
{
	IBDR_EACH(const struct ibdr_pci, pci, inspection->host->pci) {
		const struct ibdr_pci *above = ibdr_pci_is_gpu(pci) ? pci : NULL;

		for (int depth = 0; above && depth < MOST_DEPTH; depth++)
			if ((above = parent_of(inspection, above)) == link)
				return true;
	}
	return false;
}

/* A link below what both its ends can do is faulty. One held back by its slot matters only if the port is faster. */
static bool check_link(const struct ibdr_inspection *inspection, const struct ibdr_pci *adapter,
		       const struct ibdr_pci *link)
{
	/* A guest's bridges are made up. */
	const struct ibdr_pci *slot = ibdr_inspection_is(inspection, "vm") ? NULL : parent_of(inspection, link);
	const struct ibdr_device *device = device_at(inspection, adapter);

	if (!link->lanes || !link->speed || (link->lanes >= link->lanes_capable && link->speed >= link->speed_capable))
		return false;

	bool slot_known = slot && slot->lanes_capable && slot->speed_capable;
	bool below_both = slot_known && (link->lanes < MIN(link->lanes_capable, slot->lanes_capable) ||
					 link->speed < MIN(link->speed_capable, slot->speed_capable));
	double needed = device ? demand(inspection, device) : 0;
	bool too_slow = bandwidth(link->lanes, link->speed) < ENOUGH * needed && !leads_to_gpu(inspection, link);
	bool halved =
		bandwidth(link->lanes, link->speed) < 0.45 * bandwidth(link->lanes_capable, link->speed_capable) ||
		link->lanes < link->lanes_capable || link->speed < GEN3_SPEED;
	struct ibdr_finding *finding;

	if (below_both || too_slow)
		finding = report_link(inspection, adapter, link, IBDR_WARNING, IBDR_CONFIRMED);
	else if (!needed && !slot_known && link == adapter)
		finding = report_link(inspection, adapter, link, halved ? IBDR_WARNING : IBDR_INFO, IBDR_LIKELY);
	else
		return false;
	if (slot_known)
		ibdr_finding_saw(finding, slot->origin, "The slot, %s, can do x%u, %g GT/s", slot->address,
				 slot->lanes_capable, slot->speed_capable);
	if (too_slow)
		finding->why = g_strdup_printf("The port needs %g Gb/s, so PCIe limits it.", needed);
	if (slot_known && !below_both)
		finding->fix = g_strdup("The slot can do no more. Move the adapter to a wider or faster one, or check "
					"the BIOS's settings for it.");
	return true;
}

static void check_errors(const struct ibdr_inspection *inspection, const struct ibdr_pci *adapter)
{
	const struct ibdr_device *device = device_at(inspection, adapter);
	const char *name = device ? device->name : adapter->address;

	if (!adapter->uncorrected_errors && adapter->corrected_errors < MANY_CORRECTED)
		return;

	struct ibdr_finding *finding = ibdr_report_add(inspection->report, "pcie-degraded", IBDR_WARNING, IBDR_LIKELY,
						       "The PCIe link of %s has errors", name);

	ibdr_finding_at(finding, inspection->host->name, 0, name, IBDR_NO_PORT);
	ibdr_finding_saw(finding, adapter->origin,
			 "%s: %" G_GUINT64_FORMAT " corrected and %" G_GUINT64_FORMAT " fatal errors since boot",
			 adapter->address, adapter->corrected_errors, adapter->uncorrected_errors);
	ibdr_finding_next(finding, "dmesg | grep AER");
}

/* Links alternate with the insides of switches on the way up. A card's functions share one link. */
static void check_path(const struct ibdr_inspection *inspection, const struct ibdr_pci *adapter, GHashTable *judged)
{
	const struct ibdr_pci *link = adapter;

	for (int depth = 0; link && depth < MOST_DEPTH; depth++) {
		if (!g_hash_table_add(judged, g_strndup(link->address, strcspn(link->address, "."))))
			return;
		if (!depth)
			check_errors(inspection, adapter);
		if (check_link(inspection, adapter, link) || ibdr_inspection_is(inspection, "vm"))
			return;
		link = parent_of(inspection, parent_of(inspection, link));
	}
}

/* lspci's link lines without their heading. Idle GPUs lower their speed, so only the width is an alarm. */
static void check_unidentified(const struct ibdr_inspection *inspection, const struct ibdr_pci *pci)
{
	if (pci->lanes && pci->lanes < pci->lanes_capable)
		report_link(inspection, pci, pci, IBDR_WARNING, IBDR_POSSIBLE)->why = g_strdup(
			"The link is narrower than the card. If this card is the adapter, that limits its bandwidth.");
	else if (pci->lanes && pci->speed && pci->speed < pci->speed_capable)
		report_link(inspection, pci, pci, IBDR_INFO, IBDR_POSSIBLE)->why =
			g_strdup("The link is slower than the card. That is normal for an idle GPU; an adapter may "
				 "lose bandwidth.");
}

/* The top of the switch that it hangs from: the bridge below the root port. NULL if it is on a root port itself. */
static const struct ibdr_pci *switch_of(const struct ibdr_inspection *inspection, const struct ibdr_pci *pci)
{
	const struct ibdr_pci *top = NULL, *bridge = parent_of(inspection, pci);

	for (int depth = 0; depth < MOST_DEPTH; depth++) {
		const struct ibdr_pci *above = parent_of(inspection, bridge);

		if (!above)
			break;
		top = bridge;
		bridge = above;
	}
	return top;
}

/* The adapters and GPUs that could reach each other without the processor. */
static GPtrArray *direct_peers(const struct ibdr_inspection *inspection)
{
	g_autoptr(GHashTable) with_gpu = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) with_adapter = g_hash_table_new(NULL, NULL);
	GPtrArray *peers = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_pci, pci, inspection->host->pci)
		if (ibdr_pci_is_gpu(pci) || ibdr_pci_is_adapter(pci))
			g_hash_table_add(ibdr_pci_is_gpu(pci) ? with_gpu : with_adapter,
					 (void *)switch_of(inspection, pci));
	IBDR_EACH(struct ibdr_pci, pci, inspection->host->pci) {
		const struct ibdr_pci *top =
			ibdr_pci_is_gpu(pci) || ibdr_pci_is_adapter(pci) ? switch_of(inspection, pci) : NULL;

		if (top && g_hash_table_contains(with_gpu, top) && g_hash_table_contains(with_adapter, top))
			g_ptr_array_add(peers, pci);
	}
	return peers;
}

static bool check_acs(const struct ibdr_inspection *inspection, const GPtrArray *peers)
{
	g_autoptr(GPtrArray) bridges = g_ptr_array_new();
	struct ibdr_finding *finding = NULL;
	const char *option = ibdr_inspection_get(inspection, "boot.", "pci");
	bool chosen = option && strstr(option, "config_acs="); /* someone has set it bridge by bridge */
	bool shape_known = false;

	IBDR_EACH(const struct ibdr_pci, pci, inspection->host->pci)
		shape_known |= pci->parent != NULL;
	IBDR_EACH(const struct ibdr_pci, pci, shape_known ? peers : inspection->host->pci) {
		const struct ibdr_pci *bridge = shape_known ? parent_of(inspection, pci) : pci;

		if (bridge && !g_ptr_array_find(bridges, bridge, NULL))
			g_ptr_array_add(bridges, (void *)bridge);
	}
	IBDR_EACH(const struct ibdr_pci, bridge, bridges) {
		if (shape_known && !bridge->acs_redirects && inspection->host->surveyed)
			ibdr_gaps_add(inspection->report->unchecked, "PCIe ACS", "only root may read it");
		if (bridge->acs_redirects != IBDR_YES)
			continue;
		if (!finding)
			finding = ibdr_report_add(
				inspection->report, "pcie-acs-iommu", chosen ? IBDR_INFO : IBDR_WARNING,
				shape_known ? IBDR_LIKELY : IBDR_POSSIBLE,
				"PCIe ACS sends traffic between GPUs and adapters through the processor");
		ibdr_finding_at(finding, inspection->host->name, 0, bridge->address, IBDR_NO_PORT);
		ibdr_finding_saw(finding, bridge->origin, "Bridge %s has ACS redirection on", bridge->address);
	}
	return finding != NULL;
}

static void check_iommu(const struct ibdr_inspection *inspection, const GPtrArray *peers)
{
	IBDR_EACH(const struct ibdr_pci, pci, peers) {
		if (pci->translated != IBDR_YES ||
		    ibdr_text_equal(ibdr_inspection_get(inspection, "", "arch"), "aarch64"))
			continue;
		ibdr_finding_saw(
			ibdr_report_add(
				inspection->report, "pcie-acs-iommu", IBDR_WARNING, IBDR_POSSIBLE,
				"The IOMMU translates DMA, which can break transfers between GPUs and adapters"),
			pci->origin, "%s is in a translating IOMMU domain", pci->address);
		return;
	}
}

/* DMA-BUF does the same job on recent kernels, and a host may not want GPUDirect at all. */
static void check_peer_memory(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *driver = ibdr_inspection_find(inspection, "module.", "nvidia");
	const char *kernel = ibdr_inspection_get(inspection, "", "kernel");
	const char *level = ibdr_inspection_get(inspection, "env.", "NCCL_NET_GDR_LEVEL");
	bool no_dmabuf = kernel && ibdr_text_compare_natural(kernel, "5.12") < 0;

	if (!driver || !inspection->host->surveyed || !ibdr_inspection_lacks_module(inspection, "nvidia_peermem") ||
	    !ibdr_inspection_lacks_module(inspection, "nv_peer_mem"))
		return;

	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, "gpu-direct",
		no_dmabuf && level && !ibdr_text_is_one_of(level, "0|LOC") ? IBDR_WARNING : IBDR_INFO, IBDR_LIKELY,
		"nvidia_peermem is not loaded, so GPU memory can be registered only through DMA-BUF");

	ibdr_finding_saw(finding, driver->origin, "nvidia is loaded, and neither nvidia_peermem nor nv_peer_mem is");
	ibdr_finding_next(finding, "modprobe nvidia_peermem");
}

void ibdr_inspect_pcie(const struct ibdr_inspection *inspection)
{
	g_autoptr(GHashTable) judged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	IBDR_EACH(const struct ibdr_local, local, inspection->ports) {
		const struct ibdr_pci *pci = ibdr_host_find_pci(inspection->host, local->device->pci_address);

		if (pci && local->port->state > IBDR_STATE_DOWN)
			check_path(inspection, pci, judged);
	}
	IBDR_EACH(const struct ibdr_pci, pci, inspection->host->pci)
		if (ibdr_pci_is_adapter(pci) && !device_at(inspection, pci))
			check_path(inspection, pci, judged);
		else if (!pci->class_code && !pci->name && !inspection->host->surveyed && !device_at(inspection, pci))
			check_unidentified(inspection, pci);
	if (ibdr_inspection_is(inspection, "gpu") && !ibdr_inspection_is(inspection, "vm")) {
		g_autoptr(GPtrArray) peers = direct_peers(inspection);

		if (!check_acs(inspection, peers))
			check_iommu(inspection, peers);
	}
	check_peer_memory(inspection);
}
