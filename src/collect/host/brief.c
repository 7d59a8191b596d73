#include "collect/host/brief.h"

#include <string.h>

#include "base/list.h"
#include "collect/host/survey.h"

enum { VPD_NAME = 0x82, VPD_READ_ONLY = 0x90, VPD_HEADER = 3, VPD_ENOUGH = 512 };

static struct ibdr_survey begin(struct ibdr_evidence *evidence, ibdr_root *root)
{
	struct ibdr_host *host = ibdr_evidence_host(evidence, NULL);

	host->surveyed = true;
	return (struct ibdr_survey){ .evidence = evidence,
				     .host = host,
				     .origin = { "host" },
				     .system = root,
				     .view = root,
				     .live = true,
				     .brief = true,
				     .own_network = true };
}

/* Each device's folder is opened by its usual path, as libibumad does, so that ibsim's devices show too. */
struct ibdr_host *ibdr_host_collect_devices(struct ibdr_evidence *evidence, const char *named, bool names_only)
{
	g_autoptr(ibdr_root) class = ibdr_root_open(IBDR_SYSFS_DEVICES, NULL);
	g_autoptr(GPtrArray) names = class ? ibdr_root_list(class, "", "") : NULL;
	struct ibdr_survey survey = begin(evidence, NULL);

	IBDR_EACH(const char, name, names) {
		g_autofree char *folder = g_build_filename(IBDR_SYSFS_DEVICES, name, NULL);
		g_autoptr(ibdr_root) root = ibdr_root_open(folder, NULL);
		guint64 type = 0;

		survey.view = root;
		if (root && !names_only && (!named || !strcmp(name, named)))
			ibdr_survey_device(&survey, name, "");
		else if (root && ibdr_root_read_number(root, "", "node_type", &type))
			ibdr_host_device(survey.host, name)->node_type = (guint8)type;
	}
	return survey.host;
}

static char *copy_field(const guint8 *text, size_t length)
{
	return g_strstrip(g_strndup((const char *)text, length));
}

/* The product's name comes first. Then come fields, each of two letters, a length and a text. */
static void read_product(ibdr_root *root, const char *folder, struct ibdr_device *device)
{
	g_autoptr(GBytes) bytes = ibdr_root_read_part(root, folder, "device/vpd", 0, VPD_ENOUGH);
	gsize size = 0;
	const guint8 *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
	size_t at = size > VPD_HEADER && data[0] == VPD_NAME ? VPD_HEADER + (data[1] | (size_t)data[2] << 8) : size;

	if (at >= size)
		return;
	device->product = copy_field(data + VPD_HEADER, at - VPD_HEADER);
	if (data[at] != VPD_READ_ONLY)
		return;
	for (at += VPD_HEADER; at + VPD_HEADER <= size && at + VPD_HEADER + data[at + 2] <= size;
	     at += VPD_HEADER + data[at + 2])
		if (!memcmp(data + at, "PN", 2) && !device->part_number)
			device->part_number = copy_field(data + at + VPD_HEADER, data[at + 2]);
}

struct ibdr_host *ibdr_host_collect_interfaces(struct ibdr_evidence *evidence, bool products, GError **err)
{
	g_autoptr(ibdr_root) root = ibdr_root_open("/", err);
	struct ibdr_survey survey = begin(evidence, root);

	if (!root)
		return NULL;
	ibdr_survey_devices(&survey);
	ibdr_survey_network(&survey);
	IBDR_EACH(struct ibdr_device, device, (products ? survey.host->devices : NULL)) {
		g_autofree char *folder = g_build_filename(IBDR_SYSFS_DEVICES, device->name, NULL);

		device->pci_address = ibdr_root_link_name(root, folder, "device");
		read_product(root, folder, device);
	}
	return survey.host;
}
