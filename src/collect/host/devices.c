/* /sys/class/infiniband. A counter or a P_Key costs a firmware call, so only what a check uses is read. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"
#include "model/pkey.h"

#define EMPTY_GIDS 8
#define EMPTY_PKEYS 2
#define MOST_PKEYS 128
#define MOST_LMC 7

enum { NODE_CA = 1, NODE_RNIC = 4 };

static char *read_text(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);

	return text && *text ? g_strndup(text, 256) : NULL;
}

static guint64 read_guid(ibdr_root *root, const char *folder, const char *name)
{
	g_autofree char *text = ibdr_root_read(root, folder, name);

	return ibdr_text_to_guid(text);
}

static guint64 read_number(ibdr_root *root, const char *folder, const char *name, guint64 most)
{
	guint64 number;

	return ibdr_root_read_number(root, folder, name, &number) && number <= most ? number : 0;
}

/* "100 Gb/sec (4X EDR)"; old kernels leave SDR unnamed. */
static void read_rate(ibdr_root *root, const char *folder, struct ibdr_host_port *port)
{
	g_autofree char *text = ibdr_root_read(root, folder, "rate");

	if (!text || !strchr(text, '('))
		return;
	port->rate_text = g_strdup(text);
	ibdr_host_port_parse_rate(port, text);
	/* On Ethernet the kernel makes up a width and a speed that give the rate. */
	if (port->layer == IBDR_LAYER_ETHERNET) {
		port->lanes = 0;
		port->speed = IBDR_SPEED_UNKNOWN;
	}
}

static bool settings_name_a_gid(const struct ibdr_host *host)
{
	for (guint i = 0; i < ibdr_facts_count(host->facts); i++)
		if (strcasestr(ibdr_facts_at(host->facts, i)->key, "gid_index"))
			return true;
	return false;
}

/* A RoCE table has hundreds of slots and fills from the start, so the rest is read only when a check depends on it. */
static void read_gids(struct ibdr_survey *survey, const char *folder, struct ibdr_host_port *port)
{
	bool roce = port->layer == IBDR_LAYER_ETHERNET, whole = roce && settings_name_a_gid(survey->host);
	bool enough = !roce || port->state != IBDR_STATE_ACTIVE;
	g_autofree char *gids = g_strconcat(folder, "/gids", NULL);
	g_autofree char *types = g_strconcat(folder, "/gid_attrs/types", NULL);
	g_autofree char *netdevs = g_strconcat(folder, "/gid_attrs/ndevs", NULL);
	g_autoptr(GPtrArray) slots = ibdr_root_list(survey->view, gids, "");
	guint empty = 0;

	IBDR_EACH(const char, slot, slots) {
		if (enough && !whole && empty >= (roce ? EMPTY_GIDS : 1))
			return;

		g_autofree char *address = read_text(survey->view, gids, slot);
		bool valid = address && strlen(address) == strlen("fe80:0000:0000:0000:0000:0000:0000:0000");

		if (!valid || g_str_has_suffix(address, "0000:0000:0000:0000")) {
			empty++;
			continue;
		}

		struct ibdr_gid *gid = IBDR_ADD(port->gids, ibdr_gid);

		empty = 0;
		enough |= !g_str_has_prefix(address, "fe80");
		gid->index = (guint32)g_ascii_strtoull(slot, NULL, 10);
		if (!roce && !gid->index)
			port->guid = ibdr_gid_interface_id(address);
		gid->address = g_steal_pointer(&address);
		gid->type = roce ? read_text(survey->view, types, slot) : NULL;
		gid->netdev = roce ? read_text(survey->view, netdevs, slot) : NULL;
		if (!port->netdev)
			port->netdev = g_strdup(gid->netdev);
	}
	port->gids_known = slots && slots->len && !survey->selective;
}

/* A table has holes where partitions were removed, so one that seems to hold no key of use is read to its end. */
static void read_pkeys(ibdr_root *root, const char *folder, struct ibdr_host_port *port)
{
	bool enough = false;

	for (guint index = 0, empty = 0; index < MOST_PKEYS && (!enough || empty < EMPTY_PKEYS); index++) {
		g_autofree char *name = g_strdup_printf("pkeys/%u", index);
		guint pkey = (guint)read_number(root, folder, name, G_MAXUINT16);

		empty = pkey & IBDR_PKEY_PARTITION ? 0 : empty + 1;
		if (empty)
			continue;
		enough |= pkey != IBDR_LIMITED_DEFAULT_PKEY;
		g_ptr_array_add(port->pkeys, g_strdup_printf("0x%04x", pkey));
	}
}

static void read_counter(struct ibdr_survey *survey, const char *folder, struct ibdr_host_port *port,
			 enum ibdr_counter counter)
{
	g_autofree char *name = g_strconcat("counters/", ibdr_counter_kinds[counter].sysfs, NULL);
	guint64 value;

	if (!ibdr_root_read_number(survey->view, folder, name, &value))
		return;
	if (!port->counters) {
		port->counters = ibdr_counters_new();
		port->counters->time = survey->live ? survey->evidence->time : 0;
	}
	ibdr_counters_set(port->counters, counter, value);
}

static void read_link_counters(struct ibdr_survey *survey, const char *folder, struct ibdr_host_port *port)
{
	static const enum ibdr_counter used[] = { IBDR_SYMBOL_ERRORS, IBDR_LINK_RECOVERIES, IBDR_LINK_DOWNED,
						  IBDR_RCV_ERRORS, IBDR_LINK_INTEGRITY };

	for (size_t i = 0; i < G_N_ELEMENTS(used); i++)
		read_counter(survey, folder, port, used[i]);
}

/* The kernel fetches all hw_counters with one call and caches them. */
static void read_roce_counters(struct ibdr_survey *survey, const char *folder, struct ibdr_host_port *port)
{
	static const char *const used[] = { "packet_seq_err", "out_of_sequence", "local_ack_timeout_err",
					    "rx_icrc_encapsulated", "rp_cnp_ignored" };
	g_autofree char *counters = g_strconcat(folder, "/hw_counters", NULL);
	bool any = false;

	for (size_t i = 0; i < G_N_ELEMENTS(used); i++) {
		g_autofree char *value = read_text(survey->view, counters, used[i]);

		ibdr_facts_set(port->hw_counters, used[i], value, survey->origin);
		any |= value && *value != '0';
	}
	if (any)
		read_counter(survey, folder, port, IBDR_RCV_PACKETS);
}

/* Only NVIDIA's drivers have has_smi, and some adapters that can send SMPs show 0, so a 0 is kept apart as a hint. */
static void read_smi(struct ibdr_survey *survey, const char *folder, const struct ibdr_device *device,
		     struct ibdr_host_port *port)
{
	g_autofree char *name = g_strdup_printf("%s.%u", device->name, port->number);
	g_autofree char *has_smi = read_text(survey->view, folder, "has_smi");

	ibdr_survey_set(survey, "has_smi.", name, has_smi);
	if (ibdr_text_equal(has_smi, "1"))
		port->sends_smps = IBDR_YES;
	else if (port->cap_mask & IBDR_CAP_SM_DISABLED || device->virtual_function == IBDR_YES)
		port->sends_smps = IBDR_NO;
}

static void read_lids(ibdr_root *root, const char *folder, struct ibdr_host_port *port)
{
	guint64 lid;

	port->lids_known = ibdr_root_read_number(root, folder, "lid", &lid) && lid <= G_MAXUINT16;
	port->lid = port->lids_known ? (guint16)lid : 0;
	port->sm_lid = (guint16)read_number(root, folder, "sm_lid", G_MAXUINT16);
	port->lmc = (guint8)read_number(root, folder, "lid_mask_count", MOST_LMC);
}

/* What ties a port to its interface. */
static void read_first_gid(ibdr_root *root, const char *folder, struct ibdr_host_port *port)
{
	if (port->layer == IBDR_LAYER_ETHERNET)
		port->netdev = read_text(root, folder, "gid_attrs/ndevs/0");
	else
		port->guid = ibdr_gid_interface_id(port->default_gid);
}

static void read_port(struct ibdr_survey *survey, const char *folder, const struct ibdr_device *device,
		      struct ibdr_host_port *port)
{
	ibdr_root *root = survey->view;
	g_autofree char *layer = ibdr_root_read(root, folder, "link_layer");

	port->origin = survey->origin;
	port->state = (enum ibdr_state)read_number(root, folder, "state", IBDR_STATE_ACTIVE);
	port->phys = (enum ibdr_phys)read_number(root, folder, "phys_state", IBDR_PHYS_TEST);
	if (ibdr_text_equal(layer, "Ethernet"))
		port->layer = IBDR_LAYER_ETHERNET;
	else if (!layer || ibdr_text_equal(layer, "InfiniBand"))
		port->layer = IBDR_LAYER_INFINIBAND;
	port->layer_unstated = !layer;
	read_rate(root, folder, port);
	port->default_gid = read_text(root, folder, "gids/0");
	port->cap_mask = (guint32)read_number(root, folder, "cap_mask", G_MAXUINT32);
	if (survey->brief || (port->layer == IBDR_LAYER_INFINIBAND && device->node_type < NODE_RNIC))
		read_lids(root, folder, port);
	if (survey->brief)
		read_first_gid(root, folder, port);
	if (survey->brief || device->transport > IBDR_TRANSPORT_IB)
		return;
	read_gids(survey, folder, port);
	if (port->layer == IBDR_LAYER_ETHERNET && port->state == IBDR_STATE_ACTIVE)
		read_roce_counters(survey, folder, port);
	if (port->layer != IBDR_LAYER_INFINIBAND)
		return;
	read_smi(survey, folder, device, port);
	if (port->state == IBDR_STATE_ACTIVE)
		read_pkeys(root, folder, port);
	if (device->virtual_function != IBDR_YES)
		read_link_counters(survey, folder, port);
}

static void read_parent(struct ibdr_survey *survey, const char *folder, struct ibdr_device *device)
{
	g_autofree char *parent = ibdr_root_resolve(survey->view, folder, "device");
	const struct ibdr_pci *pci = ibdr_survey_pci_path(survey, parent ? parent : folder);

	/* A software device has no driver link, and may have any name. */
	if (device->description && ibdr_text_equal(device->description, "rxe"))
		device->driver = g_strdup("rdma_rxe");
	else if (device->description && g_str_has_prefix(device->description, "Software iWARP"))
		device->driver = g_strdup("siw");
	else if (pci) {
		device->driver = g_strdup(pci->driver);
		device->pci_address = g_strdup(pci->address);
		device->virtual_function = pci->virtual_function;
	}
}

/* In switchdev mode, mlx5 has a port for each function that it could serve, up to hundreds. They have no GID table. */
static bool is_representor(ibdr_root *root, const char *folder, guint64 number)
{
	g_autofree char *layer = number > 1 ? ibdr_root_read(root, folder, "link_layer") : NULL;
	g_autoptr(GPtrArray) slots = ibdr_text_equal(layer, "Ethernet") ? ibdr_root_list(root, folder, "gids") : NULL;

	return slots && !slots->len;
}

void ibdr_survey_device(struct ibdr_survey *survey, const char *name, const char *folder)
{
	ibdr_root *root = survey->view;
	g_autoptr(GPtrArray) ports = ibdr_root_list(root, folder, "ports");
	guint64 type = read_number(root, folder, "node_type", G_MAXUINT8);

	if (!ports) {
		ibdr_gaps_add(survey->evidence->gaps, name, "%s/%s lists no ports", IBDR_SYSFS_DEVICES, name);
		return;
	}

	struct ibdr_device *device = ibdr_host_device(survey->host, name);

	device->origin = survey->origin;
	device->guid = read_guid(root, folder, "node_guid");
	device->system_guid = read_guid(root, folder, "sys_image_guid");
	device->description = read_text(root, folder, "node_desc");
	device->model = read_text(root, folder, "hca_type");
	device->board = read_text(root, folder, "board_id");
	device->firmware = read_text(root, folder, "fw_ver");
	device->revision = read_text(root, folder, "hw_rev");
	device->node_type = (guint8)type;
	if (type)
		device->transport = type == NODE_CA     ? IBDR_TRANSPORT_IB
				    : type == NODE_RNIC ? IBDR_TRANSPORT_IWARP
							: IBDR_TRANSPORT_OTHER;
	if (!survey->brief)
		read_parent(survey, folder, device);
	IBDR_EACH(const char, number, ports) {
		g_autofree char *port_folder = g_strconcat(folder, "/ports/", number, NULL);
		guint64 value;

		if (g_ascii_string_to_unsigned(number, 10, 0, G_MAXUINT8 - 1, &value, NULL) &&
		    (survey->brief || !is_representor(root, port_folder, value)))
			read_port(survey, port_folder, device, ibdr_device_port(device, (guint8)value));
	}
}

/* The numbers of uverbsN and umadN have nothing to do with the devices' names. */
static void read_node_names(struct ibdr_survey *survey, const char *class, const char *prefix)
{
	g_autoptr(GPtrArray) nodes = ibdr_root_list(survey->view, class, "");

	IBDR_EACH(const char, node, nodes) {
		g_autofree char *folder = g_strconcat(class, "/", node, NULL);
		g_autofree char *name =
			g_str_has_prefix(node, prefix) ? ibdr_root_read(survey->view, folder, "ibdev") : NULL;
		struct ibdr_device *device = name ? ibdr_host_find_device(survey->host, name) : NULL;

		if (device && ibdr_text_equal(prefix, "uverbs")) {
			ibdr_text_set(&device->verbs_node, node);
		} else if (device) {
			struct ibdr_host_port *port = ibdr_device_find_port(
				device, (guint)read_number(survey->view, folder, "port", G_MAXUINT8));

			if (port)
				ibdr_text_set(&port->mad_node, node);
		}
	}
}

void ibdr_survey_devices(struct ibdr_survey *survey)
{
	g_autoptr(GPtrArray) names = ibdr_root_list(survey->view, IBDR_SYSFS_DEVICES, "");

	/* What text said of the devices earlier gives way. */
	if (names)
		g_ptr_array_set_size(survey->host->devices, 0);
	IBDR_EACH(const char, name, names) {
		g_autofree char *folder = ibdr_root_resolve(survey->view, IBDR_SYSFS_DEVICES, name);

		if (folder)
			ibdr_survey_device(survey, name, folder);
		else
			ibdr_gaps_add(survey->evidence->gaps, name, "%s/%s is a link that leads nowhere",
				      IBDR_SYSFS_DEVICES, name);
	}
	if (names ? names->len == survey->host->devices->len : survey->live)
		ibdr_survey_listed(survey, "devices");
	if (survey->brief)
		return;
	read_node_names(survey, "/sys/class/infiniband_verbs", "uverbs");
	read_node_names(survey, "/sys/class/infiniband_mad", "umad");
}
