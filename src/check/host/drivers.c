/* From the adapter on the bus to the RDMA device: drivers and modules. */
#include <string.h>

#include "check/host/inspection.h"

#define CONNECT_IB 0x1011
#define BLUEFIELD_SERIES 0xa2
#define FIRST_OFED_WITHOUT_MLX4 "5.1"

static const struct {
	const char *core, *rdma;
} split_drivers[] = { { "mlx5_core", "mlx5_ib" }, { "mlx4_core", "mlx4_ib" } };

/* The driver of one of Mellanox's adapters, by its id or else by lspci's name for it; NULL for any other. */
static const char *core_driver(const struct ibdr_pci *pci)
{
	const char *name = pci->name ? pci->name : "", *family = strstr(name, "ConnectX");
	guint id = pci->device, series = id >> 8;

	if (pci->vendor != IBDR_PCI_MELLANOX)
		return NULL;
	if (id)
		return (series == 0x10 && id >= CONNECT_IB) || series == BLUEFIELD_SERIES ? "mlx5_core"
		       : series == 0x10 || series == 0x63 || series == 0x67               ? "mlx4_core"
											  : NULL;
	if (!family)
		return strstr(name, "Connect-IB") ? "mlx5_core" : NULL;
	family += strlen("ConnectX");
	return (*family == '-' && family[1] >= '4') || strstr(name, "mlx5") ? "mlx5_core" : "mlx4_core";
}

static struct ibdr_finding *report_module(const struct ibdr_inspection *inspection, const char *module,
					  enum ibdr_severity severity, const char *effect)
{
	/* A pasted list may have been filtered, or be from before the module was loaded. */
	struct ibdr_finding *finding = ibdr_report_add(inspection->report, "driver-not-loaded", severity,
						       inspection->host->surveyed ? IBDR_CONFIRMED : IBDR_LIKELY,
						       "The %s module is not loaded, so %s", module, effect);

	const struct ibdr_fact *filtered = ibdr_inspection_find(inspection, "unloaded.", module);

	ibdr_finding_saw(finding, filtered ? filtered->origin : ibdr_inspection_origin(inspection, "listed.modules"),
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
	if (!ibdr_pci_is_adapter(pci) || ibdr_pci_is_given_away(pci))
		return false;
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		if (ibdr_text_equal(device->pci_address, pci->address))
			return false;
	return pci->virtual_function != IBDR_YES ||
	       (!inspection->host->devices->len && !ibdr_text_equal(ibdr_inspection_get(inspection, "", "vf"), "no"));
}

static bool ofed_lacks_mlx4(const char *release)
{
	/* The OpenFabrics Alliance's releases are named "OFED-4.17" and keep it. */
	return !(g_str_has_prefix(release, "OFED-") && g_ascii_isdigit(release[strlen("OFED-")])) &&
	       ibdr_text_compare_natural(release + strcspn(release, G_CSET_DIGITS), FIRST_OFED_WITHOUT_MLX4) >= 0;
}

static bool check_dropped_support(const struct ibdr_inspection *inspection, const GPtrArray *adapters)
{
	const struct ibdr_fact *shown = ibdr_inspection_find(inspection, "", "ofed");
	const struct ibdr_fact *ofed = shown ? shown : ibdr_inspection_find(inspection, "mentioned.", "ofed");
	struct ibdr_finding *finding = NULL;
	bool has_newer = inspection->host->devices->len;

	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		if (ibdr_text_equal(ibdr_device_provider(device), "mlx4"))
			return false;
	IBDR_EACH(const struct ibdr_pci, pci, adapters)
		has_newer |= ibdr_text_equal(core_driver(pci), "mlx5_core");
	IBDR_EACH(const struct ibdr_pci, pci, ofed && ofed_lacks_mlx4(ofed->value) ? adapters : NULL) {
		if (!ibdr_text_equal(core_driver(pci), "mlx4_core"))
			continue;
		if (!finding) {
			finding = ibdr_report_add(
				inspection->report, "stack-mismatch", has_newer ? IBDR_WARNING : IBDR_ERROR,
				shown ? IBDR_LIKELY : IBDR_POSSIBLE,
				"This release of NVIDIA's OFED has no driver for ConnectX-3 and older adapters");
			ibdr_finding_saw(finding, ofed->origin, "OFED is %s", ofed->value);
			finding->impact = 2;
			finding->why = g_strdup("MLNX_OFED dropped mlx4 in 5.1, and the kernel's own mlx4_ib does not "
						"load beside OFED's ib_core.");
			finding->fix =
				g_strdup("Uninstall it and use the distribution's drivers, or install MLNX_OFED 4.9.");
			ibdr_finding_next(finding, "modprobe mlx4_ib; dmesg | tail");
		}
		cite_adapter(inspection, finding, pci);
	}
	return finding && !has_newer;
}

/* Many makers' Ethernet cards do RoCE or iWARP, and lspci does not say which. These are known not to. */
static bool may_do_rdma(const struct ibdr_pci *pci)
{
	static const char *const plain[] = { "Gigabit",  "1GbE",  "82599",  "X520",   "X540",
					     "X550",     "X710",  "I21",    "I22",    "Realtek",
					     "Wireless", "Wi-Fi", "Virtio", "VMXNET", "(ENA)" };
	bool is_network = pci->class_code == IBDR_PCI_ETHERNET || pci->class_code == IBDR_PCI_NETWORK_OTHER;

	if (ibdr_pci_is_adapter(pci) || pci->vendor == IBDR_PCI_MELLANOX)
		return true;
	for (size_t i = 0; is_network && pci->name && i < G_N_ELEMENTS(plain); i++)
		if (strstr(pci->name, plain[i]) && !strstr(pci->name, "X722") && !strstr(pci->name, "RDMA"))
			return false;
	return is_network;
}

/* A surveyed host without an adapter is no fault. Whoever pastes a search for one expected to find it. */
static void check_missing_card(const struct ibdr_inspection *inspection)
{
	const struct ibdr_host *host = inspection->host;
	const struct ibdr_fact *listed = ibdr_inspection_find(inspection, "listed.", "pci");
	bool guest = ibdr_inspection_is(inspection, "vm");
	bool missed = inspection->wants_device || ibdr_inspection_is(inspection, "listed.devices");

	if (!listed || host->surveyed || host->devices->len || ibdr_inspection_get(inspection, "module.", "rdma_rxe") ||
	    ibdr_inspection_get(inspection, "module.", "siw"))
		return;
	IBDR_EACH(const struct ibdr_pci, pci, host->pci)
		if (may_do_rdma(pci))
			return;

	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, guest ? "device-not-exposed" : "pcie-degraded",
		missed                   ? IBDR_ERROR
		: inspection->has_events ? IBDR_INFO
					 : IBDR_WARNING,
		guest ? IBDR_LIKELY : IBDR_POSSIBLE, "%s",
		guest ? "This virtual machine was given no RDMA adapter" : "The PCI bus shows no RDMA adapter");

	ibdr_finding_saw(finding, listed->origin, "lspci lists none");
	finding->impact = 2;
	finding->ruled_out = g_strdup("a driver or a library: lspci shows a card without them.");
	if (guest) {
		finding->fix = g_strdup(
			"Pass an adapter or a virtual function through to it, or choose an instance type with RDMA.");
		return;
	}
	finding->why = g_strdup("If a card is fitted, its PCIe link did not come up.");
	ibdr_finding_next(finding, "dmidecode -t slot  # is the card's slot in use?");
	finding->fix = g_strdup("Power the host off fully, reseat the card or try another slot, and check that the "
				"BIOS enables the slot. With no card, Soft-RoCE gives a device for tests.");
	ibdr_report_add_rival(inspection->report, finding, "device-not-exposed",
			      "This is a virtual machine that was given none, or a host that has none");
	ibdr_report_add_rival(inspection->report, finding, "firmware-fault", "The card or its firmware is dead");
}

static void check_hidden_from_verbs(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *none = ibdr_inspection_find(inspection, "verbs.", "devices");

	if (!none || inspection->host->surveyed || !inspection->host->devices->len)
		return;

	const struct ibdr_device *device = inspection->host->devices->pdata[0];
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "provider-missing", IBDR_ERROR, IBDR_POSSIBLE,
				"The kernel has %s, and libibverbs lists no device", device->name);

	ibdr_finding_saw(finding, device->origin, "%s is there", device->name);
	ibdr_finding_saw(finding, none->origin, "ibv_devices lists none");
	ibdr_report_add_rival(inspection->report, finding, "device-not-exposed",
			      "/dev/infiniband is missing here, as in a container");
	ibdr_report_add_rival(inspection->report, finding, "driver-not-loaded", "ib_uverbs is not loaded");
}

static bool check_unbound(const struct ibdr_inspection *inspection, const GPtrArray *adapters)
{
	struct ibdr_finding *finding = NULL;
	bool refused = false;

	IBDR_EACH(const struct ibdr_pci, pci, adapters) {
		if (!pci->driver_known || pci->driver)
			continue;

		if (!finding) {
			refused = ibdr_text_equal(core_driver(pci), "mlx5_core") &&
				  ibdr_inspection_get(inspection, "module.", "mlx5_core");
			finding = ibdr_report_add(inspection->report, refused ? "firmware-fault" : "driver-not-loaded",
						  inspection->host->devices->len ? IBDR_WARNING : IBDR_ERROR,
						  refused || !inspection->host->surveyed ? IBDR_LIKELY : IBDR_CONFIRMED,
						  refused ? "The driver is loaded but did not take the adapter"
							  : "An adapter has no driver");
			ibdr_finding_next(finding, "dmesg | grep %s  # why a driver gave up, if one tried",
					  ibdr_text_as_word(pci->address, "ADDRESS"));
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
				   (core_driver(pci) ? ibdr_text_equal(core_driver(pci), split_drivers[i].core)
						     : ibdr_inspection_get(inspection, "module.",
									   split_drivers[i].core) != NULL));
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

	ibdr_finding_saw(finding, ibdr_inspection_origin(inspection, "listed.devices"),
			 "The list of RDMA devices is empty");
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

void ibdr_inspect_drivers(const struct ibdr_inspection *inspection)
{
	const struct ibdr_host *host = inspection->host;
	g_autoptr(GPtrArray) adapters = g_ptr_array_new();
	guint before = inspection->report->findings->len;

	IBDR_EACH(struct ibdr_pci, pci, host->pci)
		if (should_have_device(inspection, pci))
			g_ptr_array_add(adapters, pci);
	check_missing_card(inspection);
	if (!check_dropped_support(inspection, adapters) && !check_unbound(inspection, adapters))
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
	if (inspection->report->findings->len == before)
		check_hidden_from_verbs(inspection);
}
