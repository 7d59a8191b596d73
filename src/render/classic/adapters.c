#include "render/classic/adapters.h"

#include "base/list.h"
#include "base/text.h"

static const char *const layer_names[] = { "Unknown", "InfiniBand", "Ethernet" };
static const char *const ibstat_states[] = { "???", "Down", "Initializing", "Armed", "Active" };
static const char *const sysfs_states[] = { "NOP", "DOWN", "INIT", "ARMED", "ACTIVE" };
static const char *const physical_states[] = {
	"No state change",           "Sleep",  "Polling",           "Disabled",
	"PortConfigurationTraining", "LinkUp", "LinkErrorRecovery", "PhyTest",
};

void ibdr_classic_print_text(FILE *out, const char *before, const char *text, const char *after)
{
	g_autofree char *printable = ibdr_text_printable(text ? text : "");

	fprintf(out, "%s%s%s", before, printable, after);
}

static guint64 port_guid(const struct ibdr_host_port *port)
{
	const struct ibdr_gid *first = port->gids->len ? port->gids->pdata[0] : NULL;

	if (port->guid || port->default_gid)
		return port->guid ? port->guid : ibdr_gid_interface_id(port->default_gid);
	return first && !first->index ? ibdr_gid_interface_id(first->address) : 0;
}

static const char *layer_name(const struct ibdr_host_port *port)
{
	return port->layer_unstated ? "IB" : layer_names[port->layer];
}

static const char *node_kind(const struct ibdr_device *device)
{
	return device->node_type == 2 ? "Switch" : device->node_type == 3 ? "Router" : "CA";
}

static void print_ibstat_port(FILE *out, bool whole, const struct ibdr_host_port *port, bool alone)
{
	const char *indent = alone ? "" : "\t\t";
	bool fdr10 = port->speed == IBDR_FDR10 || (port->rate_text && g_str_has_suffix(port->rate_text, "FDR10)"));

	fprintf(out, "%sPort %u:\n", alone ? "" : "\t", port->number);
	if (whole || port->state)
		fprintf(out, "%sState: %s\n", indent, ibstat_states[port->state]);
	if (whole || port->phys)
		fprintf(out, "%sPhysical state: %s\n", indent, physical_states[port->phys]);
	/* The stock tool cuts off fractions, but for that of the slowest link. */
	if (port->rate >= 2 && port->rate < 3)
		fprintf(out, "%sRate: 2.5\n", indent);
	else if (whole || port->rate > 0)
		fprintf(out, "%sRate: %u%s\n", indent, (guint)CLAMP(port->rate, 0, G_MAXINT), fdr10 ? " (FDR10)" : "");
	if (whole || port->lids_known)
		fprintf(out, "%sBase lid: %u\n%sLMC: %u\n%sSM lid: %u\n", indent, port->lid, indent, port->lmc, indent,
			port->sm_lid);
	if (whole || port->cap_mask)
		fprintf(out, "%sCapability mask: 0x%08x\n", indent, port->cap_mask);
	if (whole || port_guid(port))
		fprintf(out, "%sPort GUID: " IBDR_GUID_FORMAT "\n", indent, port_guid(port));
	if (whole || port->layer)
		fprintf(out, "%sLink layer: %s\n", indent, layer_name(port));
}

void ibdr_ibstat_print_device(FILE *out, const struct ibdr_host *host, const struct ibdr_device *device, bool ports)
{
	g_autofree char *type_label = g_strdup_printf("\t%s type: ", node_kind(device));
	bool whole = host->surveyed;
	guint last_port = 0;

	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		last_port = MAX(last_port, port->number);
	fputs(node_kind(device), out);
	ibdr_classic_print_text(out, " '", device->name, "'\n");
	if (whole || device->model)
		ibdr_classic_print_text(out, type_label, device->model, "\n");
	if (whole || device->ports->len)
		fprintf(out, "\tNumber of ports: %u\n", last_port);
	if (whole || device->firmware)
		ibdr_classic_print_text(out, "\tFirmware version: ", device->firmware, "\n");
	if (whole || device->revision)
		ibdr_classic_print_text(out, "\tHardware version: ", device->revision, "\n");
	if (whole || device->guid)
		fprintf(out, "\tNode GUID: " IBDR_GUID_FORMAT "\n", device->guid);
	if (whole || device->system_guid)
		fprintf(out, "\tSystem image GUID: " IBDR_GUID_FORMAT "\n", device->system_guid);
	IBDR_EACH(const struct ibdr_host_port, port, (ports ? device->ports : NULL))
		print_ibstat_port(out, whole, port, false);
}

void ibdr_ibstat_print_port(FILE *out, const struct ibdr_host *host, const struct ibdr_device *device,
			    const struct ibdr_host_port *port)
{
	fputs(node_kind(device), out);
	ibdr_classic_print_text(out, ": '", device->name, "'\n");
	print_ibstat_port(out, host->surveyed, port, true);
}

void ibdr_ibstat_print_guids(FILE *out, const struct ibdr_device *device)
{
	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		if (port_guid(port))
			fprintf(out, IBDR_GUID_FORMAT "\n", port_guid(port));
}

static char *describe_rate(const struct ibdr_host_port *port)
{
	if (port->rate_text)
		return g_strdup(port->rate_text);
	if (port->lanes && port->speed)
		return g_strdup_printf("%g Gb/sec (%uX %s)", port->rate, port->lanes, ibdr_speed_name(port->speed));
	return port->rate > 0 ? g_strdup_printf("%g Gb/sec", port->rate) : NULL;
}

static void print_status(FILE *out, const char *label, char *owned)
{
	ibdr_classic_print_text(out, label, owned ? owned : "unknown", "\n");
	g_free(owned);
}

void ibdr_ibstatus_print(FILE *out, const struct ibdr_device *device, const struct ibdr_host_port *port)
{
	const char *physical = port->phys == IBDR_PHYS_TEST ? "Phy Test" : physical_states[port->phys];
	/* Only InfiniBand has LIDs, so a survey does not read the zeros of other ports. */
	bool lids = port->lids_known || port->layer == IBDR_LAYER_ETHERNET;

	ibdr_classic_print_text(out, "Infiniband device '", device->name, "'");
	fprintf(out, " port %u status:\n", port->number);
	print_status(out, "\tdefault gid:\t ", g_strdup(port->default_gid));
	print_status(out, "\tbase lid:\t ", lids ? g_strdup_printf("0x%x", port->lid) : NULL);
	print_status(out, "\tsm lid:\t\t ", lids ? g_strdup_printf("0x%x", port->sm_lid) : NULL);
	print_status(out, "\tstate:\t\t ",
		     port->state ? g_strdup_printf("%u: %s", port->state, sysfs_states[port->state]) : NULL);
	print_status(out, "\tphys state:\t ", port->phys ? g_strdup_printf("%u: %s", port->phys, physical) : NULL);
	print_status(out, "\trate:\t\t ", describe_rate(port));
	fprintf(out, "\tlink_layer:\t %s\n\n", layer_name(port));
}

static bool has_carrier(const struct ibdr_host *host, const struct ibdr_host_port *port)
{
	const struct ibdr_netdev *netdev = ibdr_host_find_netdev(host, port->netdev);

	return netdev && netdev->carrier == IBDR_YES;
}

static void print_interface(FILE *out, const struct ibdr_device *device, const struct ibdr_host_port *port, bool up,
			    bool verbose)
{
	g_autoptr(GString) line = g_string_new(NULL);

	if (verbose)
		g_string_printf(line, "%s %s (%-6s - %-*s) %-*s fw %s port %u (%-6s)",
				device->pci_address ? device->pci_address : "NA", device->name,
				device->model ? device->model : "NA", device->part_number ? 11 : 0,
				device->part_number ? device->part_number : "NA", device->product ? 15 : 0,
				device->product ? device->product : "", device->firmware ? device->firmware : "NA",
				port->number, port->state ? sysfs_states[port->state] : "NA");
	else
		g_string_printf(line, "%s port %u", device->name, port->number);
	g_string_append_printf(line, " ==> %s (%s)", port->netdev, up ? "Up" : "Down");
	ibdr_classic_print_text(out, "", line->str, "\n");
}

void ibdr_ibdev2netdev_print(FILE *out, const struct ibdr_host *host, bool verbose)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->netdev)
				print_interface(out, device, port, has_carrier(host, port), verbose);
}

static json_t *text_json(const char *text)
{
	return text ? ibdr_json_text(text) : NULL;
}

static json_t *guid_json(guint64 guid)
{
	return guid ? ibdr_json_guid(guid) : NULL;
}

json_t *ibdr_ibdev2netdev_json(const struct ibdr_host *host)
{
	json_t *rows = json_array();

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->netdev)
				json_array_append_new(rows,
						      json_pack("{sosisosbso*so*so*}", "device",
								text_json(device->name), "port", port->number, "netdev",
								text_json(port->netdev), "up", has_carrier(host, port),
								"pci_address", text_json(device->pci_address),
								"product", text_json(device->product), "part_number",
								text_json(device->part_number)));
	return json_pack("{so}", "interfaces", rows);
}

static json_t *port_json(const struct ibdr_host_port *port)
{
	g_autofree char *rate = describe_rate(port);
	json_t *json = json_pack("{siss*ss*ss*so*so*so*so*so*}", "port", port->number, "state",
				 port->state ? ibdr_state_name(port->state) : NULL, "physical_state",
				 port->phys ? ibdr_phys_name(port->phys) : NULL, "link_layer",
				 port->layer ? layer_names[port->layer] : NULL, "gbps",
				 port->rate > 0 ? json_real(port->rate) : NULL, "rate", text_json(rate), "guid",
				 guid_json(port_guid(port)), "default_gid", text_json(port->default_gid),
				 "capability_mask", port->cap_mask ? json_sprintf("0x%08x", port->cap_mask) : NULL);

	if (port->lids_known) {
		json_object_set_new(json, "lid", json_integer(port->lid));
		json_object_set_new(json, "lmc", json_integer(port->lmc));
		json_object_set_new(json, "sm_lid", json_integer(port->sm_lid));
	}
	return json;
}

json_t *ibdr_adapter_json(const struct ibdr_device *device, const struct ibdr_host_port *only)
{
	json_t *ports = device->ports->len ? json_array() : NULL;

	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		if (!only || port == only)
			json_array_append_new(ports, port_json(port));
	return json_pack("{soso*so*so*so*so*so*}", "name", text_json(device->name), "type", text_json(device->model),
			 "firmware", text_json(device->firmware), "hardware", text_json(device->revision), "guid",
			 guid_json(device->guid), "system_guid", guid_json(device->system_guid), "ports", ports);
}
