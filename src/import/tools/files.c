/* `ls` of the device folders, and `cat` or `grep` of files in sysfs. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/tools/paste.h"

#define DEVNODE "(?:(?:uverbs|umad|issm|ucm)\\d+|rdma_cm|by-ibdev|by-path)"

static const char *const port_files[] = {
	[IBDR_PORT_STATE] = "state",      [IBDR_PORT_PHYS] = "phys_state",
	[IBDR_PORT_LAYER] = "link_layer", [IBDR_PORT_RATE] = "rate",
	[IBDR_PORT_LID] = "lid",          [IBDR_PORT_SM_LID] = "sm_lid",
	[IBDR_PORT_CAPS] = "cap_mask",    [IBDR_PORT_LMC] = "lid_mask_count",
};

static void add_devnode(struct ibdr_paste *paste, const char *name, const char *mode)
{
	g_autofree char *key = g_strconcat("devnode.", name, NULL);

	ibdr_listing_continue(paste, IBDR_LISTING_DEVNODES);
	if (!g_str_has_prefix(name, "by-") && (mode || !ibdr_paste_known(paste, key)))
		ibdr_paste_fact(paste, mode ? mode : "present", "%s", key);
}

static bool read_devnodes(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^c([rwxst-]{9})[.+]? .* (?:/dev/infiniband/)?(" DEVNODE ")$")) {
		guint bits = 0;

		for (const char *flag = GROUP(1); *flag; flag++)
			bits = bits << 1 | (*flag != '-');

		g_autofree char *mode = g_strdup_printf("%03o", bits);

		add_devnode(paste, GROUP(2), mode);
		return true;
	}
	if (!IBDR_MATCH(paste, "^(?:(?:/dev/infiniband/)?" DEVNODE "/?(?: |$))++$") ||
	    (!strchr(paste->text, ' ') && !IBDR_ANSWERS(paste, "/dev/infiniband")))
		return false;
	for (size_t at = 0; IBDR_FIND(&paste->groups, paste->text, at, DEVNODE); at = paste->groups.end)
		add_devnode(paste, GROUP(0), NULL);
	return true;
}

static struct ibdr_device *add_device(struct ibdr_paste *paste, const char *name)
{
	return ibdr_paste_device(paste, ibdr_listing_continue(paste, IBDR_LISTING_DEVICES)->stage, name);
}

static bool read_device_folder(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^lrwx.* -> \\S*?(?:/(" IBDR_PCI_ADDRESS "))?/infiniband/(" IBDR_DEVICE_NAME ")/?$")) {
		struct ibdr_device *device = add_device(paste, GROUP(2));

		if (*GROUP(1))
			ibdr_text_set(&device->pci_address, GROUP(1));
		return true;
	}
	if (!IBDR_ANSWERS(paste, "\\bls(?: -\\w+)* /sys/class/infiniband/?['\"]?$") || paste->cursor->strays ||
	    !IBDR_MATCH(paste, "^(?:[a-z][\\w.-]*\\d\\w*[@/]?(?: |$))++$"))
		return false;
	for (size_t at = 0; IBDR_FIND(&paste->groups, paste->text, at, IBDR_DEVICE_NAME); at = paste->groups.end)
		add_device(paste, GROUP(0));
	return true;
}

/* A folder that is empty or missing is a whole listing too. The error is left for the signatures. */
static bool read_folder_status(struct ibdr_paste *paste)
{
	enum ibdr_listing kind = paste->command.lists;

	if (IBDR_MATCH(paste, "^ls: [^/:]*/(?:(dev)|sys/class)/infiniband/?\\*?(?![\\w.-])[^/:]*: No such file")) {
		ibdr_listing_continue(paste, *GROUP(1) ? IBDR_LISTING_DEVNODES : IBDR_LISTING_DEVICES)->whole = true;
		return false;
	}
	return (kind == IBDR_LISTING_DEVNODES || kind == IBDR_LISTING_DEVICES) && ibdr_paste_follows_command(paste) &&
	       IBDR_MATCH(paste, "^total 0$|^d[rwx-]{9}.* (?:\\.\\.?|by-\\w+)/?$") &&
	       ibdr_listing_continue(paste, kind);
}

static bool read_counter(struct ibdr_host_port *port, const char *name, const char *value)
{
	int counter = ibdr_counter_find(name);

	if (counter < 0 || !g_ascii_isdigit(*value))
		return false;
	if (!port->counters)
		port->counters = ibdr_counters_new();
	ibdr_counters_set(port->counters, (enum ibdr_counter)counter, ibdr_paste_number(value, G_MAXUINT64));
	return true;
}

static bool read_gid_attribute(struct ibdr_host_port *port, const char *folder, const char *index, const char *value)
{
	IBDR_EACH(struct ibdr_gid, gid, port->gids)
		if (gid->index == ibdr_paste_number(index, G_MAXUINT32))
			ibdr_text_set(g_str_has_suffix(folder, "types") ? &gid->type : &gid->netdev, value);
	return true;
}

static bool read_port_file(struct ibdr_paste *paste, struct ibdr_host_port *port, const char *folder, const char *file,
			   const char *value)
{
	if (strcmp(folder, "counters") == 0)
		return read_counter(port, file, value);
	/* Most of a table is empty, so only an entry that was asked for by its number says anything. */
	if (strcmp(folder, "gids") == 0 && !value[strspn(value, "0:")] && IBDR_ANSWERS(paste, "\\bcat \\S+/gids/\\d+$"))
		return ibdr_paste_fact(paste, file, "sysfs.empty_gid");
	if (strcmp(folder, "gids") == 0)
		return ibdr_port_read_gid(port, file, value, "");
	if (strcmp(folder, "pkeys") == 0)
		return g_str_has_prefix(value, "0x") && ibdr_paste_fact(paste, value, "pkey.%s", file);
	if (g_str_has_prefix(folder, "gid_attrs/"))
		return read_gid_attribute(port, folder, file, value);
	if (strcmp(folder, "hw_counters") == 0 && g_ascii_isdigit(*value)) {
		ibdr_facts_set(port->hw_counters, file, value, paste->line->origin);
		return true;
	}
	for (enum ibdr_port_field field = 0; !*folder && field < G_N_ELEMENTS(port_files); field++) {
		if (!ibdr_text_equal(file, port_files[field]))
			continue;
		if (!ibdr_port_read_field(port, field, value))
			return false;
		if (field == IBDR_PORT_STATE)
			port->origin = paste->line->origin;
		port->lids_known |= port->lid && port->sm_lid;
		return true;
	}
	return false;
}

static bool read_device_file(struct ibdr_device *device, const char *file, const char *value)
{
	if (strcmp(file, "node_guid") == 0)
		return (device->guid = ibdr_text_to_guid(value));
	ibdr_text_set(*file == 'f' ? &device->firmware : *file == 'b' ? &device->board : &device->model, value);
	return true;
}

static bool read_file(struct ibdr_paste *paste, const char *path, const char *value)
{
	if (IBDR_IN(paste, path, "^/sys/module/(\\w+)/parameters/(\\w+)$"))
		return ibdr_paste_fact(paste, value, "param.%s.%s", GROUP(1), GROUP(2));
	if (IBDR_IN(paste, path, "/sriov/\\d+/(policy|node|port)$"))
		return ibdr_paste_fact(paste, value, "sriov.%s", GROUP(1));
	if (IBDR_IN(paste, path, "/(sriov_totalvfs|(?:current|max)_link_width|current_link_speed|roce_enable)$"))
		return ibdr_paste_fact(paste, value, "sysfs.%s", GROUP(1));
	if (IBDR_IN(paste, path, "^/sys/class/net/ib[\\w.-]+/(?:carrier|operstate)$"))
		return ibdr_paste_fact(paste, value, "sysfs.carrier");
	if (IBDR_IN(paste, path, "/mlx4_port([12])$") && ibdr_text_is_one_of(value, "ib|eth"))
		return ibdr_paste_link_type(paste, *GROUP(1), *value == 'i' ? "infiniband" : "ethernet");
	if (IBDR_IN(paste, path, "^/sys/class/net/([\\w.-]+)/mode$") &&
	    ibdr_text_is_one_of(value, "datagram|connected")) {
		ibdr_text_set(&ibdr_paste_netdev(paste, ibdr_paste_host(paste), GROUP(1))->mode, value);
		return true;
	}
	if (IBDR_IN(paste, path, "^/sys/class/net/(ib[\\w.-]+)/mtu$") && g_ascii_isdigit(*value)) {
		struct ibdr_netdev *netdev = ibdr_paste_netdev(paste, ibdr_paste_host(paste), GROUP(1));

		netdev->layer = IBDR_LAYER_INFINIBAND;
		netdev->mtu = (guint32)ibdr_paste_number(value, G_MAXUINT32);
		return true;
	}
	if (!IBDR_IN(paste, path,
		     "/infiniband/(" IBDR_DEVICE_NAME ")/(?:ports/(\\d+)/(?:([\\w/]+)/)?(\\w+)|"
		     "(?-i:(node_guid|fw_ver|board_id|hca_type)))$"))
		return false;

	struct ibdr_device *device = ibdr_paste_device(paste, ibdr_paste_host(paste), GROUP(1));

	if (*GROUP(5))
		return read_device_file(device, GROUP(5), value);
	return read_port_file(paste, ibdr_paste_port(paste, device, ibdr_paste_number(GROUP(2), G_MAXUINT8)), GROUP(3),
			      GROUP(4), value);
}

/* cat prints a line for each of its files, in order. */
static bool read_cat(struct ibdr_paste *paste)
{
	if (paste->cursor->strays || !IBDR_MATCH(paste, "^(?:[\\w.,:/()-]+(?: |$)){1,4}$") ||
	    IBDR_MATCH(paste, "^[a-z]+: ") || !IBDR_ANSWERS(paste, "\\bcat ((?:/sys/[\\w./:-]+ ?)++)['\"]?$"))
		return false;

	g_auto(GStrv) paths = g_strsplit(GROUP(1), " ", -1);

	return paste->cursor->values < g_strv_length(paths) &&
	       read_file(paste, paths[paste->cursor->values++], paste->text);
}

/* After a cd, only the value shows that the file is a port's. */
static bool read_cat_in_port(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^(?:\\d: [a-z]+|[\\d.]+ Gb/sec \\(.*\\)|InfiniBand|Ethernet)$") ||
	    !IBDR_ANSWERS(paste, "\\bcat (?:[\\w.][\\w./]*/)?(state|phys_state|rate|link_layer)$"))
		return false;

	g_autofree char *path = g_strconcat("/infiniband/" IBDR_UNNAMED_DEVICE "/ports/1/", GROUP(1), NULL);

	return read_file(paste, path, paste->text);
}

bool ibdr_read_files(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste,
		       "^(/sys/\\S+?/\\w+) ?[:=] ?(?!No such|Invalid|Permission|Operation)((?:\\S+(?: |$)){1,4})$")) {
		g_autofree char *path = g_strdup(GROUP(1));
		g_autofree char *value = g_strdup(GROUP(2));

		return read_file(paste, path, value);
	}
	/* The shell sorts index 0 first. */
	if (IBDR_MATCH(paste, "^0x[0-9a-f]{4}$") && IBDR_ANSWERS(paste, "\\bcat \\S+/pkeys/\\*"))
		return paste->cursor->values++ || ibdr_paste_fact(paste, paste->text, "pkey.0");
	return read_devnodes(paste) || read_device_folder(paste) || read_folder_status(paste) || read_cat(paste) ||
	       read_cat_in_port(paste);
}
