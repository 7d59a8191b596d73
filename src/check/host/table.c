/* The table of ports above the findings. */
#include "check/host/inspection.h"

#define ONE_SCREEN 20

static void put_text(struct ibdr_table *table, const char *text)
{
	ibdr_table_cell(table, "%s", text ? text : "-");
}

static void put_link(struct ibdr_table *table, const struct ibdr_device *device, const struct ibdr_host_port *port)
{
	const struct ibdr_gid *gid = ibdr_gid_choose(port);
	bool up = port->state > IBDR_STATE_DOWN, infiniband = port->layer == IBDR_LAYER_INFINIBAND;

	if (port->state == IBDR_STATE_DOWN && port->phys)
		ibdr_table_cell(table, "Down (%s)", ibdr_phys_name(port->phys));
	else
		put_text(table, port->state ? ibdr_state_name(port->state) : NULL);
	if (up && port->rate && port->speed && infiniband)
		ibdr_table_cell(table, "%g %s", port->rate, ibdr_speed_name(port->speed));
	else if (up && port->rate)
		ibdr_table_cell(table, "%g", port->rate);
	else
		put_text(table, NULL);
	put_text(table, device->transport == IBDR_TRANSPORT_IWARP ? "iWARP"
			: infiniband                              ? "IB"
			: port->layer                             ? "RoCE"
								  : NULL);
	if (infiniband && port->lids_known && port->lid != G_MAXUINT16)
		ibdr_table_cell(table, "%u", port->lid);
	else if (!infiniband && gid)
		ibdr_table_cell(table, "GID %u", gid->index);
	else
		put_text(table, NULL);
}

static void put_port(struct ibdr_table *table, const struct ibdr_host *host, const struct ibdr_device *device,
		     const struct ibdr_host_port *port)
{
	const struct ibdr_pci *pci = ibdr_host_find_pci(host, device->pci_address);

	ibdr_table_cell(table, "%s/%u", device->name, port->number);
	put_text(table, port->netdev);
	put_link(table, device, port);
	put_text(table, device->firmware);
	put_text(table, pci ? pci->numa_node : NULL);
	if (pci && pci->lanes && pci->speed)
		ibdr_table_cell(table, "x%u %gGT/s", pci->lanes, pci->speed);
	else
		put_text(table, ibdr_device_is_virtual(device) ? "VF" : NULL);
}

void ibdr_inspection_add_table(const struct ibdr_inspection *inspection)
{
	static const char *const columns[] = { "PORT", "NETDEV",   "STATE", "GB/S", "LAYER",
					       "LID",  "FIRMWARE", "NUMA",  "PCIE", NULL };
	struct ibdr_table *table = ibdr_report_add_table(inspection->report, "ports", columns);
	guint room = ONE_SCREEN, left_out = 0;

	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		room -= room && !ibdr_device_is_virtual(device);
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		if (ibdr_device_is_virtual(device) && !room) {
			left_out++;
			continue;
		}
		room -= ibdr_device_is_virtual(device);
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			put_port(table, inspection->host, device, port);
	}
	if (left_out)
		ibdr_report_note(inspection->report, "The table leaves out %u virtual function%s", left_out,
				 ibdr_text_plural(left_out));
}
