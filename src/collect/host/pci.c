/* Adapters, GPUs and the bridges above them. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"

#define PCI_DEVICES "/sys/bus/pci/devices"
#define EXTENDED_CAPABILITIES 0x100
#define MOST_CAPABILITIES 64
#define ACS_CAPABILITY 0x0d
#define ACS_REDIRECTS 0x2c /* request redirect, completion redirect and egress control */

/* "0000:3b:00.0"; the domain may be longer. */
static bool is_address(const char *name)
{
	return g_pattern_match_simple("????*:??:??.?", name) && !name[strspn(name, "0123456789abcdef:.")];
}

static double read_speed(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);
	double speed = text ? g_ascii_strtod(text, NULL) : 0;

	return speed > 0 && speed < 1000 ? speed : 0;
}

static guint8 read_lanes(ibdr_root *root, const char *folder, const char *name)
{
	guint64 lanes;

	return ibdr_root_read_number(root, folder, name, &lanes) && lanes <= 32 ? (guint8)lanes : 0;
}

static guint64 read_errors(ibdr_root *root, const char *folder, const char *name, const char *total)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);
	g_autofree char *count = ibdr_survey_field(text, total);

	return ibdr_text_to_number(count);
}

static void read_link(ibdr_root *root, const char *folder, struct ibdr_pci *pci)
{
	pci->lanes = read_lanes(root, folder, "current_link_width");
	pci->lanes_capable = read_lanes(root, folder, "max_link_width");
	pci->speed = read_speed(root, folder, "current_link_speed");
	pci->speed_capable = read_speed(root, folder, "max_link_speed");
	pci->corrected_errors = read_errors(root, folder, "aer_dev_correctable", "TOTAL_ERR_COR");
	pci->uncorrected_errors = read_errors(root, folder, "aer_dev_fatal", "TOTAL_ERR_FATAL");
}

static void read_identity(ibdr_root *root, const char *folder, struct ibdr_pci *pci)
{
	guint64 number;

	if (ibdr_root_read_number(root, folder, "class", &number))
		pci->class_code = (guint16)(number >> 8);
	if (ibdr_root_read_number(root, folder, "vendor", &number))
		pci->vendor = (guint16)number;
}

static void read_endpoint(struct ibdr_survey *survey, const char *folder, struct ibdr_pci *pci)
{
	ibdr_root *root = survey->view;
	g_autofree char *node = ibdr_root_read(root, folder, "numa_node");
	g_autofree char *domain = ibdr_root_read(root, folder, "iommu_group/type");
	g_autofree char *physical = ibdr_root_link_name(root, folder, "physfn");
	g_autofree char *driver = ibdr_root_link_name(root, folder, "driver");
	guint64 number;

	if (ibdr_root_read_number(root, folder, "device", &number))
		pci->device = (guint16)number;
	ibdr_text_set(&pci->driver, driver);
	/* A capture that lost its links has no `subsystem` either. */
	g_autofree char *subsystem = ibdr_root_link_name(root, folder, "subsystem");

	pci->driver_known =
		driver || (!survey->selective && (subsystem || ibdr_root_stat(root, PCI_DEVICES, pci->address, NULL)));
	if (node && g_ascii_isdigit(*node))
		ibdr_text_set(&pci->numa_node, node);
	if (domain)
		pci->translated = g_str_has_prefix(domain, "DMA") ? IBDR_YES : IBDR_NO;
	if (physical || (pci->vendor == IBDR_PCI_MELLANOX && ibdr_part_is_virtual(pci->device)))
		pci->virtual_function = IBDR_YES;
}

/*
 * Walks the extended capabilities, which only root may read. Each word is a bus transaction, so none is read in vain.
 */
static enum ibdr_answer read_acs(ibdr_root *root, const char *folder)
{
	guint offset = EXTENDED_CAPABILITIES;

	for (int i = 0; i < MOST_CAPABILITIES && offset >= EXTENDED_CAPABILITIES; i++) {
		g_autoptr(GBytes) bytes = ibdr_root_read_part(root, folder, "config", offset, 8);

		if (!bytes || g_bytes_get_size(bytes) < 8)
			return IBDR_UNKNOWN;

		const guint8 *header = g_bytes_get_data(bytes, NULL);

		if (header[0] == ACS_CAPABILITY && !header[1])
			return header[6] & ACS_REDIRECTS ? IBDR_YES : IBDR_NO;
		offset = (guint)(header[3] << 4 | header[2] >> 4) & ~3U;
	}
	return IBDR_NO;
}

static struct ibdr_pci *read_function(struct ibdr_survey *survey, const char *folder, const char *address,
				      bool endpoint)
{
	struct ibdr_pci *pci = ibdr_host_pci(survey->host, address);

	if (pci->origin.source == survey->origin.source)
		return pci;
	pci->origin = survey->origin;
	read_identity(survey->view, folder, pci);
	if (endpoint)
		read_endpoint(survey, folder, pci);
	/* Asking a GPU for its link would wake it. */
	if (pci->virtual_function != IBDR_YES && !ibdr_pci_is_gpu(pci))
		read_link(survey->view, folder, pci);
	if (!endpoint && ibdr_facts_get(survey->host->facts, "gpu"))
		pci->acs_redirects = read_acs(survey->view, folder);
	return pci;
}

struct ibdr_pci *ibdr_survey_pci_path(struct ibdr_survey *survey, const char *path)
{
	g_autofree char *folder = g_strdup(path);
	struct ibdr_pci *first = NULL, *child = NULL;

	for (char *slash; (slash = strrchr(folder, '/')); *slash = '\0') {
		if (!is_address(slash + 1))
			continue;

		struct ibdr_pci *pci = read_function(survey, folder, slash + 1, !first);

		if (child && child != pci)
			ibdr_text_set(&child->parent, pci->address);
		first = first ? first : pci;
		child = pci;
	}
	return first;
}

void ibdr_survey_pci(struct ibdr_survey *survey)
{
	g_autoptr(GPtrArray) addresses = ibdr_root_list(survey->view, PCI_DEVICES, "");
	g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func(g_free);

	if (addresses)
		ibdr_survey_listed(survey, "pci");
	IBDR_EACH(const char, address, addresses) {
		g_autofree char *folder = ibdr_root_resolve(survey->view, PCI_DEVICES, address);
		struct ibdr_pci pci = { 0 };

		if (folder)
			read_identity(survey->view, folder, &pci);
		if (ibdr_pci_is_gpu(&pci))
			ibdr_survey_set(survey, "", "gpu", "yes");
		if (ibdr_pci_is_gpu(&pci) || ibdr_pci_is_adapter(&pci))
			g_ptr_array_add(wanted, g_steal_pointer(&folder));
	}
	IBDR_EACH(const char, folder, wanted)
		ibdr_survey_pci_path(survey, folder);
}
