/* From the adapter on the bus to the RDMA device: drivers, modules, their options and firmware. */
#include <string.h>

#include "check/host/inspection.h"

#define PAGE_KIB 4

static const struct {
	const char *core, *rdma;
} split_drivers[] = { { "mlx5_core", "mlx5_ib" }, { "mlx4_core", "mlx4_ib" } };

static struct ibdr_origin origin_of(const struct ibdr_inspection *inspection, const char *key)
{
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, "", key);

	return fact ? fact->origin : IBDR_NOWHERE;
}

static struct ibdr_finding *report_module(const struct ibdr_inspection *inspection, const char *module,
					  enum ibdr_severity severity, const char *effect)
{
	/* A pasted list may have been filtered, or be from before the module was loaded. */
	struct ibdr_finding *finding = ibdr_report_add(inspection->report, "driver-not-loaded", severity,
						       inspection->host->surveyed ? IBDR_CONFIRMED : IBDR_LIKELY,
						       "The %s module is not loaded, so %s", module, effect);

	const struct ibdr_fact *filtered = ibdr_inspection_find(inspection, "unloaded.", module);

	ibdr_finding_saw(finding, filtered ? filtered->origin : origin_of(inspection, "listed.modules"),
			 "%s is not among the loaded modules", module);
	ibdr_finding_next(finding, "modprobe %s  # if it fails, dmesg says why", module);
	finding->fix = g_strdup_printf("Load %s, and have it loaded at boot: rdma-core's udev rules do that, or a line "
				       "in /etc/modules-load.d.",
				       module);
	finding->impact = MAX(1, inspection->ports->len) + 1;
	return finding;
}

static void cite_adapter(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			 const struct ibdr_pci *pci)
{
	g_autofree char *ids = g_strdup_printf("adapter %04x:%04x", pci->vendor, pci->device);

	ibdr_finding_at(finding, inspection->host->name, 0, pci->address, IBDR_NO_PORT);
	ibdr_finding_saw(finding, pci->origin, "%s %s%s%s", pci->address, pci->name ? pci->name : ids,
			 pci->driver         ? ", driver "
			 : pci->driver_known ? ", no driver"
					     : "",
			 pci->driver ? pci->driver : "");
}

/* Not one that was handed to a guest or to DPDK, nor a virtual function that waits for that. */
static bool should_have_device(const struct ibdr_inspection *inspection, const struct ibdr_pci *pci)
{
	if (!ibdr_pci_is_adapter(pci) ||
	    ibdr_text_is_one_of(pci->driver, "vfio-pci|mlx5_vfio_pci|pci-stub|pciback|igb_uio"))
		return false;
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		if (ibdr_text_equal(device->pci_address, pci->address))
			return false;
	return pci->virtual_function != IBDR_YES || !inspection->host->devices->len;
}

static bool check_unbound(const struct ibdr_inspection *inspection, const GPtrArray *adapters)
{
	struct ibdr_finding *finding = NULL;
	bool refused = false;

	IBDR_EACH(const struct ibdr_pci, pci, adapters) {
		if (!pci->driver_known || pci->driver)
			continue;

		/* ConnectX-4 and later. */
		bool mlx5 = pci->vendor == IBDR_PCI_MELLANOX &&
			    ((pci->device >= 0x1011 && pci->device < 0x1100) || pci->device >> 8 == 0xa2);

		if (!finding) {
			refused = mlx5 && ibdr_inspection_get(inspection, "module.", "mlx5_core");
			finding = ibdr_report_add(inspection->report, refused ? "firmware-fault" : "driver-not-loaded",
						  inspection->host->devices->len ? IBDR_WARNING : IBDR_ERROR,
						  refused || !inspection->host->surveyed ? IBDR_LIKELY : IBDR_CONFIRMED,
						  refused ? "The driver is loaded but did not take the adapter"
							  : "An adapter has no driver");
			ibdr_finding_next(finding, "dmesg | grep %s  # why a driver gave up, if one tried",
					  pci->address);
		}
		cite_adapter(inspection, finding, pci);
	}
	if (refused) {
		finding->why = g_strdup("mlx5_core lets go of an adapter whose firmware does not start or answer.");
		ibdr_report_add_rival(inspection->report, finding, "driver-not-loaded",
				      "The driver was unbound, or is too old for this adapter");
	}
	return finding != NULL;
}

static bool check_split_drivers(const struct ibdr_inspection *inspection, const GPtrArray *adapters)
{
	bool found = false;

	for (size_t i = 0; i < G_N_ELEMENTS(split_drivers); i++) {
		bool needed = !inspection->host->devices->len && !adapters->len && !inspection->host->surveyed &&
			      ibdr_inspection_get(inspection, "module.", split_drivers[i].core);

		IBDR_EACH(const struct ibdr_pci, pci, adapters)
			needed |= ibdr_text_equal(pci->driver, split_drivers[i].core) ||
				  (!pci->driver_known &&
				   ibdr_inspection_get(inspection, "module.", split_drivers[i].core));
		IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
			needed &=
				!g_str_has_prefix(split_drivers[i].core,
						  ibdr_device_provider(device) ? ibdr_device_provider(device) : "mlx");
		if (!needed || !ibdr_inspection_lacks_module(inspection, split_drivers[i].rdma))
			continue;

		struct ibdr_finding *finding = report_module(inspection, split_drivers[i].rdma,
							     inspection->host->devices->len ? IBDR_INFO : IBDR_ERROR,
							     "the adapter gives no RDMA device");

		IBDR_EACH(const struct ibdr_pci, pci, adapters)
			if (ibdr_text_equal(pci->driver, split_drivers[i].core))
				cite_adapter(inspection, finding, pci);
		if (ibdr_inspection_get(inspection, "", "ofed"))
			ibdr_report_add_rival(inspection->report, finding, "stack-mismatch",
					      "OFED's modules were not built for the running kernel");
		found = true;
	}
	return found;
}

static void check_empty_list(const struct ibdr_inspection *inspection, const GPtrArray *adapters)
{
	bool contained =
		ibdr_inspection_is(inspection, "container") || ibdr_inspection_get(inspection, "namespace.", "net");
	bool has_nodes = ibdr_inspection_count(inspection, "devnode.uverbs");
	bool loaded = ibdr_inspection_get(inspection, "module.", "mlx5_ib") ||
		      ibdr_inspection_get(inspection, "module.", "mlx4_ib");
	/* Text may come from libibverbs, which also leaves out a device that has no provider. */
	bool by_library = !inspection->host->surveyed && (has_nodes || (loaded && !contained));
	bool hidden = !by_library && (contained || has_nodes);

	if (!adapters->len && !has_nodes && (inspection->host->surveyed || inspection->has_events))
		return;

	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report,
				by_library ? "provider-missing"
				: hidden   ? "device-not-exposed"
					   : "driver-not-loaded",
				IBDR_ERROR, hidden && inspection->host->surveyed ? IBDR_LIKELY : IBDR_POSSIBLE, "%s",
				by_library      ? "The kernel's side is there, but programs find no RDMA device"
				: hidden        ? "The RDMA devices are hidden from this container or namespace"
				: adapters->len ? "There is an adapter on the PCI bus, but no RDMA device"
						: "There is no RDMA device");

	ibdr_finding_saw(finding, origin_of(inspection, "listed.devices"), "The list of RDMA devices is empty");
	IBDR_EACH(const struct ibdr_pci, pci, adapters)
		cite_adapter(inspection, finding, pci);
	if (by_library || hidden)
		ibdr_report_add_rival(inspection->report, finding, "driver-not-loaded",
				      "The adapter's RDMA driver did not start");
	else if (!inspection->host->surveyed)
		ibdr_report_add_rival(inspection->report, finding, "provider-missing",
				      "libibverbs has no provider for the adapter");
	if (!hidden)
		ibdr_report_add_rival(inspection->report, finding,
				      adapters->len ? "stack-mismatch" : "device-not-exposed",
				      adapters->len ? "The modules or libraries do not match the kernel"
						    : "A container or guest was not given the device");
}

static void check_user_modules(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) infiniband =
		ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_infiniband);
	bool needs_cm = inspection->wants_cm ||
			ibdr_text_is_one_of(ibdr_inspection_get(inspection, "gpfs.", "verbsRdmaCm"), "enable|yes");

	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		needs_cm |= device->transport == IBDR_TRANSPORT_IWARP;
	if (ibdr_inspection_lacks_module(inspection, "ib_uverbs")) {
		report_module(inspection, "ib_uverbs", IBDR_ERROR, "programs see no RDMA device");
		return;
	}
	if (infiniband->len && ibdr_inspection_lacks_module(inspection, "ib_umad"))
		report_module(inspection, "ib_umad", IBDR_WARNING, "OpenSM and the fabric tools cannot run here");
	if (inspection->host->surveyed && ibdr_inspection_lacks_module(inspection, "rdma_ucm"))
		report_module(inspection, "rdma_ucm", needs_cm ? IBDR_WARNING : IBDR_INFO,
			      inspection->wants_cm
				      ? "programs cannot connect through rdma_cm"
				      : "programs that connect through rdma_cm depend on its loading on demand");
}

static void check_ibscif(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *type = ibdr_inspection_find(inspection, "param.ibscif.", "new_ib_type");
	const struct ibdr_device *scif = ibdr_host_find_device(inspection->host, "scif0");
	bool as_iwarp = scif && scif->transport == IBDR_TRANSPORT_IWARP;

	if (type ? !ibdr_text_is_one_of(type->value, "0|N") : !as_iwarp)
		return;

	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "module-option", IBDR_WARNING, IBDR_LIKELY,
				"ibscif is loaded with new_ib_type=0, so scif0 poses as an Ethernet device");

	ibdr_finding_at(finding, inspection->host->name, 0, "scif0", IBDR_NO_PORT);
	if (type)
		ibdr_finding_saw(finding, type->origin, "new_ib_type is %s", type->value);
	if (as_iwarp)
		ibdr_finding_saw(finding, scif->origin, "scif0 has the transport iWARP");
	finding->why = g_strdup("Some RDMA cores then look for an IP route to its GID, and connections fail with "
				"\"Network is unreachable\".");
	ibdr_finding_next(finding, "cat /sys/module/ibscif/parameters/new_ib_type");
	finding->fix = g_strdup("Put \"options ibscif new_ib_type=1\" in /etc/modprobe.d and reload ibscif.");
}

/* Only drivers that have log_num_mtt take it as given; the kernel's own sizes the table to the memory. */
static void check_mtt(const struct ibdr_inspection *inspection)
{
	gint64 segments = ibdr_inspection_number(inspection, "param.mlx4_core.", "log_num_mtt", 0);
	gint64 per_segment = ibdr_inspection_number(inspection, "param.mlx4_core.", "log_mtts_per_seg", -1);
	gint64 memory = ibdr_inspection_number(inspection, "", "memory", 0);

	if (segments <= 0 || segments > 32 || per_segment < 0 || per_segment > 7)
		return;

	gint64 reach = (gint64)PAGE_KIB << (segments + per_segment);

	if (reach >= memory)
		return;

	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "module-option", IBDR_WARNING, IBDR_CONFIRMED,
				"mlx4 can register only %g GiB of this host's %.0f GiB", (double)reach / (1 << 20),
				(double)memory / (1 << 20));

	ibdr_finding_saw(finding, origin_of(inspection, "param.mlx4_core.log_num_mtt"),
			 "log_num_mtt is %d and log_mtts_per_seg is %d", (int)segments, (int)per_segment);
	ibdr_finding_next(finding, "grep -r mlx4_core /etc/modprobe.d");
	finding->fix = g_strdup_printf(
		"Set \"options mlx4_core log_num_mtt=%d\", which covers twice the memory, and reload the driver.",
		(int)(g_bit_storage((gulong)(memory / PAGE_KIB)) + 1 - per_segment));
}

static bool same_board(const struct ibdr_device *a, const struct ibdr_device *b)
{
	return a->board && a->firmware && b->firmware && ibdr_text_equal(a->board, b->board) &&
	       !ibdr_device_is_virtual(a) && !ibdr_device_is_virtual(b);
}

static void check_firmware(const struct ibdr_inspection *inspection)
{
	struct ibdr_finding *finding = NULL;

	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		const struct ibdr_device *newest = device;

		IBDR_EACH(const struct ibdr_device, other, inspection->host->devices)
			if (same_board(device, other) &&
			    ibdr_text_compare_natural(other->firmware, newest->firmware) > 0)
				newest = other;
		if (newest == device)
			continue;
		if (!finding)
			finding = ibdr_report_add(inspection->report, "firmware-fault", IBDR_WARNING, IBDR_CONFIRMED,
						  "Adapters of the same kind run different firmware");
		ibdr_finding_at(finding, inspection->host->name, device->guid, device->name, IBDR_NO_PORT);
		ibdr_finding_saw(finding, device->origin, "%s has %s, and %s has %s; both are board %s", device->name,
				 device->firmware, newest->name, newest->firmware, device->board);
	}
}

/* Erased flash reads as all ones. */
static void check_blank_guids(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		if (device->guid != G_MAXUINT64 || ibdr_device_is_virtual(device))
			continue;

		struct ibdr_finding *finding =
			ibdr_report_add(inspection->report, "firmware-fault", IBDR_ERROR, IBDR_LIKELY,
					"The firmware of %s holds no GUID", device->name);

		ibdr_finding_at(finding, inspection->host->name, 0, device->name, IBDR_NO_PORT);
		ibdr_finding_saw(finding, device->origin, "%s has the node GUID 0xffffffffffffffff", device->name);
		finding->fix = g_strdup("Write the GUID on the card's label with mstflint's sg command, and reboot.");
		finding->impact = inspection->ports->len + 1;
	}
}

void ibdr_inspect_drivers(const struct ibdr_inspection *inspection)
{
	const struct ibdr_host *host = inspection->host;
	g_autoptr(GPtrArray) adapters = g_ptr_array_new();
	guint before = inspection->report->findings->len;

	IBDR_EACH(struct ibdr_pci, pci, host->pci)
		if (should_have_device(inspection, pci))
			g_ptr_array_add(adapters, pci);
	if (!check_unbound(inspection, adapters))
		check_split_drivers(inspection, adapters);

	bool has_driver = ibdr_inspection_get(inspection, "module.", "mlx5_ib") ||
			  ibdr_inspection_get(inspection, "module.", "mlx4_ib") ||
			  ibdr_inspection_get(inspection, "module.", "ib_mthca") ||
			  ibdr_inspection_get(inspection, "module.", "ib_qib");

	if (host->devices->len || (has_driver && !host->surveyed && inspection->report->findings->len == before))
		check_user_modules(inspection);
	if (!host->devices->len && ibdr_inspection_is(inspection, "listed.devices") &&
	    inspection->report->findings->len == before)
		check_empty_list(inspection, adapters);
	check_ibscif(inspection);
	check_mtt(inspection);
	check_firmware(inspection);
	check_blank_guids(inspection);
}
