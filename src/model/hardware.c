#include "model/hardware.h"

#include "base/list.h"
#include "base/text.h"

#define CONNECTX_7 4129
#define MANAGEMENT_FUNCTIONS 4
#define MOST_BOARD_DEVICES 256
#define PCI_AMD 0x1002
#define PCI_ACCELERATOR 0x1200
#define PCI_DISPLAY_OTHER 0x0380

bool ibdr_pci_is_adapter(const struct ibdr_pci *pci)
{
	if (pci->class_code == IBDR_PCI_INFINIBAND || pci->class_code == IBDR_PCI_SERIAL_INFINIBAND ||
	    pci->class_code == IBDR_PCI_FABRIC)
		return true;
	return pci->vendor == IBDR_PCI_MELLANOX &&
	       (pci->class_code == IBDR_PCI_ETHERNET || pci->class_code == IBDR_PCI_NETWORK_OTHER);
}

bool ibdr_pci_is_gpu(const struct ibdr_pci *pci)
{
	if (pci->vendor == PCI_AMD)
		return pci->class_code == PCI_DISPLAY_OTHER || pci->class_code == PCI_ACCELERATOR;
	return pci->vendor == IBDR_PCI_NVIDIA && (pci->class_code == IBDR_PCI_3D || pci->class_code == IBDR_PCI_VGA);
}

bool ibdr_pci_is_given_away(const struct ibdr_pci *pci)
{
	return ibdr_text_is_one_of(pci->driver, "vfio-pci|mlx5_vfio_pci|pci-stub|pciback|igb_uio");
}

/* From the PCI tables of mlx4_core and mlx5_core. */
bool ibdr_part_is_virtual(guint part)
{
	return part == 0x1002 || part == 0x1004 || (part >= 0x1012 && part <= 0x101e && part % 2 == 0) ||
	       part == 0xa2d3;
}

guint ibdr_device_part(const struct ibdr_device *device)
{
	const char *model = device->model ? device->model : "";

	return (guint)g_ascii_strtoull(g_str_has_prefix(model, "MT") ? model + 2 : model, NULL, 10);
}

bool ibdr_device_is_virtual(const struct ibdr_device *device)
{
	return device->virtual_function == IBDR_YES || ibdr_part_is_virtual(ibdr_device_part(device));
}

const char *ibdr_device_provider(const struct ibdr_device *device)
{
	static const struct {
		const char *provider, *drivers, *name_prefix;
	} providers[] = {
		{ "mlx5", "mlx5_core", "mlx5_" },
		{ "mlx4", "mlx4_core", "mlx4_" },
		{ "mthca", "ib_mthca", "mthca" },
		{ "hfi1verbs", "hfi1", "hfi1_" },
		{ "ipathverbs", "ib_qib", "qib" },
		{ "bnxt_re", "bnxt_en", "bnxt_re" },
		{ "cxgb4", "cxgb4", "cxgb4_" },
		{ "qedr", "qede", "qedr" },
		{ "irdma", "ice", "irdma" },
		{ "efa", "efa", "efa_" },
		{ "erdma", "erdma", "erdma_" },
		{ "hns", "hns3", "hns_" },
		{ "vmw_pvrdma", "vmw_pvrdma", "vmw_pvrdma" },
		{ "rxe", "rdma_rxe", "rxe" },
		{ "siw", "siw", "siw" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(providers); i++)
		if (device->driver ? ibdr_text_is_one_of(device->driver, providers[i].drivers)
				   : g_str_has_prefix(device->name, providers[i].name_prefix))
			return providers[i].provider;
	return NULL;
}

/* All but ConnectX-4 Lx with its virtual function, and ConnectX-6 Dx and Lx. */
bool ibdr_device_is_vpi(const struct ibdr_device *device)
{
	guint part = ibdr_device_part(device);

	return ibdr_text_is_one_of(ibdr_device_provider(device), "mlx4|mlx5") && part != 0x1015 && part != 0x1016 &&
	       part != 0x101d && part != 0x101f;
}

bool ibdr_name_is_ethernet(const char *name)
{
	static const char *const prefixes[] = { "roce", "rxe",  "siw",  "irdma", "i40iw", "bnxt_re",  "qedr",
						"cxgb", "hns_", "mana", "erdma", "ionic", "mlx5_bond" };

	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
		if (g_str_has_prefix(name, prefixes[i]))
			return true;
	return false;
}

bool ibdr_name_is_omni_path(const char *name)
{
	return g_str_has_prefix(name, "hfi") || g_str_has_prefix(name, "opa");
}

bool ibdr_host_has_rdma(const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_pci, pci, host->pci)
		if (ibdr_pci_is_adapter(pci))
			return true;
	return host->devices->len;
}

bool ibdr_description_is_default(const char *description)
{
	static const char *const starts[] = { " ",      "localhost", "(none)",    "HCA-",  "Mellanox",
					      "NVIDIA", "ConnectX",  "BlueField", "QLogic" };

	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
		if (g_str_has_prefix(description, starts[i]))
			return true;
	return !*description || (g_str_has_prefix(description, "MT") && strspn(description + 2, G_CSET_DIGITS) >= 4);
}

enum ibdr_answer ibdr_device_shares_card(const struct ibdr_device *a, const struct ibdr_device *b)
{
	if (a == b)
		return IBDR_YES;
	if (a->system_guid && b->system_guid)
		return a->system_guid == b->system_guid ? IBDR_YES : IBDR_NO;
	if (a->pci_address && b->pci_address)
		return strncmp(a->pci_address, b->pci_address, strcspn(a->pci_address, ".")) ? IBDR_NO : IBDR_YES;
	return IBDR_UNKNOWN;
}

/* The NVSwitches of an HGX board are managed through four slow functions of one ConnectX-7. */
static bool manages_nvswitches(const struct ibdr_host *host, const struct ibdr_device *device,
			       const struct ibdr_host_port *port)
{
	guint functions = 0;

	if (ibdr_device_part(device) != CONNECTX_7 || port->layer != IBDR_LAYER_INFINIBAND || port->rate > 100 ||
	    host->devices->len > MOST_BOARD_DEVICES)
		return false;
	IBDR_EACH(const struct ibdr_device, other, host->devices)
		functions +=
			ibdr_device_part(other) == CONNECTX_7 && ibdr_device_shares_card(device, other) == IBDR_YES;
	return functions == MANAGEMENT_FUNCTIONS && host->devices->len > MANAGEMENT_FUNCTIONS;
}

bool ibdr_host_port_is_internal(const struct ibdr_host *host, const struct ibdr_device *device,
				const struct ibdr_host_port *port)
{
	return g_str_has_prefix(device->name, "scif") || g_str_has_prefix(device->name, "smi") ||
	       manages_nvswitches(host, device, port);
}

bool ibdr_host_has_infiniband(const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->layer == IBDR_LAYER_INFINIBAND && !ibdr_host_port_is_internal(host, device, port))
				return true;
	return false;
}
