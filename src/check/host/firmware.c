/* An adapter's firmware, and the options of its driver. */
#include "check/host/inspection.h"

#define PAGE_KIB 4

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

	ibdr_finding_saw(finding, ibdr_inspection_origin(inspection, "param.mlx4_core.log_num_mtt"),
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

void ibdr_inspect_firmware(const struct ibdr_inspection *inspection)
{
	check_ibscif(inspection);
	check_mtt(inspection);
	check_firmware(inspection);
	check_blank_guids(inspection);
}
