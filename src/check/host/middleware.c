/* Settings that name devices, ports, GIDs or interfaces, against what the host has. */
#include <string.h>

#include "check/host/inspection.h"

struct selector {
	const char *key;
	const char *separators;
	char port_mark;
	bool by_prefix;  /* "mlx5" takes every mlx5 device, unless the list starts with "=" */
	bool interfaces; /* a name without a port is a network interface */
};

static const struct selector selectors[] = {
	{ "gpfs.verbsPorts", " \t,", '/', false, false },
	{ "env.NCCL_IB_HCA", ", ", ':', true, false },
	{ "env.NVSHMEM_HCA_LIST", ", ", ':', true, false },
	{ "env.UCX_NET_DEVICES", ", ", ':', false, true },
	{ "env.OMPI_MCA_btl_openib_if_include", ", ", ':', false, false },
	{ "env.MV2_IBA_HCA", ":", ',', false, false },
};

/* What a list of names comes to on this host. */
struct choice {
	GPtrArray *ports;  /* struct ibdr_local */
	GPtrArray *absent; /* names that match nothing */
	bool partly_other; /* it also names something that is no RDMA port */
};

static void choice_clear(struct choice *choice)
{
	g_ptr_array_unref(choice->ports);
	g_ptr_array_unref(choice->absent);
}
typedef struct choice choice;
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(choice, choice_clear)

static const char *setting_name(const struct ibdr_fact *setting)
{
	return strchr(setting->key, '.') + 1;
}

static bool is_named(const struct ibdr_device *device, const char *name, bool by_prefix)
{
	return by_prefix ? g_str_has_prefix(device->name, name) : ibdr_text_equal(device->name, name);
}

static void choose_item(const struct ibdr_inspection *inspection, const struct selector *selector, const char *item,
			bool by_prefix, struct choice *chosen)
{
	const char *mark = strchrnul(item, selector->port_mark);
	g_autofree char *name = g_strndup(item, (gsize)(mark - item));
	guint64 port = *mark ? g_ascii_strtoull(mark + 1, NULL, 10) : 0;
	bool found = false;

	if (selector->interfaces && !*mark && !ibdr_host_find_device(inspection->host, name)) {
		chosen->partly_other = true;
		return;
	}
	IBDR_EACH(struct ibdr_local, local, inspection->ports) {
		if (!is_named(local->device, name, by_prefix) || (port && port != local->port->number))
			continue;
		found = true;
		if (!g_ptr_array_find(chosen->ports, local, NULL))
			g_ptr_array_add(chosen->ports, local);
	}

	bool unsure = strpbrk(name, "*?[$<");

	/* A listing of names alone says nothing of ports. */
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		unsure |= !device->ports->len && is_named(device, name, by_prefix);
	if (!found && unsure)
		chosen->partly_other = true;
	else if (!found)
		g_ptr_array_add(chosen->absent, g_strdup(item));
}

static struct choice choose_from(const struct ibdr_inspection *inspection, const struct selector *selector,
				 const char *value)
{
	struct choice chosen = { g_ptr_array_new(), g_ptr_array_new_with_free_func(g_free), false };

	if (!value || ibdr_text_equal(value, "all"))
		return chosen;

	g_autofree char *unquoted = g_strdelimit(g_strdup(value + (*value == '=')), "\"'", selector->separators[0]);
	g_auto(GStrv) items = g_strsplit_set(unquoted, selector->separators, 1000);

	for (char **item = items; *item; item++)
		if (**item)
			choose_item(inspection, selector, *item, selector->by_prefix && *value != '=', &chosen);
	return chosen;
}

/* A list of exclusions, or none, leaves the choice to the program. */
static struct choice choose(const struct ibdr_inspection *inspection, const struct selector *selector)
{
	const char *value = ibdr_inspection_get(inspection, "", selector->key);

	return choose_from(inspection, selector, value && *value != '^' ? value : NULL);
}

static struct ibdr_finding *report_setting(const struct ibdr_inspection *inspection, const struct ibdr_fact *setting,
					   const char *cause, enum ibdr_severity severity, const char *problem)
{
	struct ibdr_finding *finding = ibdr_report_add(inspection->report, cause, severity,
						       inspection->host->surveyed ? IBDR_CONFIRMED : IBDR_LIKELY,
						       "%s %s", setting_name(setting), problem);

	ibdr_finding_saw(finding, setting->origin, "%s = %s", setting_name(setting), setting->value);
	finding->impact = 1;
	return finding;
}

static char *active_names(const GPtrArray *active, char port_mark)
{
	GString *names = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_local, local, active)
		g_string_append_printf(names, "%s%s%c%u", names->len ? ", " : "", local->device->name, port_mark,
				       local->port->number);
	return g_string_free(names, FALSE);
}

static void check_selector(const struct ibdr_inspection *inspection, const struct selector *selector,
			   const GPtrArray *active)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "", selector->key);
	g_auto(choice) chosen = choose(inspection, selector);
	g_autoptr(GPtrArray) usable = ibdr_inspection_select(inspection, chosen.ports, ibdr_local_may_be_active);
	g_autoptr(GPtrArray) infiniband = ibdr_inspection_select(inspection, usable, ibdr_local_is_infiniband);
	bool whole = ibdr_inspection_is(inspection, "listed.devices");
	bool misses = whole && chosen.absent->len;
	bool none = !usable->len && !chosen.partly_other && (whole || !chosen.absent->len) &&
		    chosen.ports->len + chosen.absent->len;
	/* A prefix sweeps up unused ports, and the program skips them. */
	bool idle = !selector->by_prefix && usable->len < chosen.ports->len;
	bool mixed = selector->by_prefix && infiniband->len && infiniband->len < usable->len;
	bool gpfs = g_str_has_prefix(selector->key, "gpfs.");
	/* ibdev2netdev shows the interface, which may be off above a port that works. */
	bool by_interface = false;

	IBDR_EACH(const struct ibdr_local, local, chosen.ports)
		by_interface |= !local->port->state && !ibdr_local_may_be_active(inspection, local);

	if (!setting || !(none || misses || idle || mixed) ||
	    (gpfs && ibdr_text_is_one_of(ibdr_inspection_get(inspection, "gpfs.", "verbsRdma"), "disable|no")))
		return;

	struct ibdr_finding *finding =
		report_setting(inspection, setting, "wrong-device", none && !by_interface ? IBDR_ERROR : IBDR_WARNING,
			       none     ? "names no port that is active here"
			       : misses ? "names a device or port that is not here"
			       : idle   ? "names a port that is not active"
					: "takes in both InfiniBand and Ethernet ports");
	g_autofree char *names = active_names(active, selector->port_mark);

	IBDR_EACH(const char, name, chosen.absent)
		ibdr_finding_saw(finding, setting->origin, "There is no %s", name);
	IBDR_EACH(const struct ibdr_local, local, chosen.ports)
		if (!ibdr_local_may_be_active(inspection, local) ||
		    (mixed && !ibdr_local_is_infiniband(inspection, local)))
			ibdr_inspection_cite_port(inspection, finding, local);
	finding->fix =
		g_strdup_printf("Name only active ports of one fabric.%s%s", *names ? " Choose from: " : "", names);
	if ((!none && !misses && !idle) || by_interface)
		finding->confidence = IBDR_POSSIBLE;
	if (gpfs && inspection->host->surveyed && ibdr_inspection_get(inspection, "gpfs.overridden.", "verbsPorts")) {
		finding->severity = IBDR_WARNING;
		finding->confidence = IBDR_POSSIBLE;
		ibdr_finding_next(finding, "mmdiag --config | grep verbsPorts  # the value that this node really uses");
	}
}

/* Either may be meant, as a way to do without RDMA. */
static void check_left_out(const struct ibdr_inspection *inspection, const struct selector *selector,
			   const GPtrArray *active)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "", selector->key);

	if (!setting || !active->len || !ibdr_inspection_is(inspection, "listed.devices"))
		return;

	bool excludes = *setting->value == '^';
	g_auto(choice) named = choose_from(inspection, selector, setting->value + excludes);
	g_autoptr(GPtrArray) usable = ibdr_inspection_select(inspection, named.ports, ibdr_local_may_be_active);
	bool only_interfaces = selector->interfaces && named.partly_other && !named.ports->len && !named.absent->len &&
			       !strpbrk(setting->value, ":*?[$<");

	if (excludes ? usable->len < active->len : !only_interfaces)
		return;

	g_autofree char *names = active_names(active, selector->port_mark);

	report_setting(inspection, setting, "wrong-device", excludes ? IBDR_WARNING : IBDR_INFO,
		       excludes ? "leaves out every active port" : "names only network interfaces, which means TCP")
		->fix = g_strdup_printf("To use RDMA, name ports from: %s", names);
}

static const struct ibdr_gid *gid_at(const struct ibdr_host_port *port, gint64 index)
{
	IBDR_EACH(const struct ibdr_gid, gid, port->gids)
		if (gid->index == index)
			return gid;
	return NULL;
}

static void check_gid_index(const struct ibdr_inspection *inspection, const char *key, const struct selector *selector,
			    const GPtrArray *active)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "", key);
	gint64 index = ibdr_inspection_number(inspection, "", key, -1);
	g_auto(choice) chosen = choose(inspection, selector);
	g_autoptr(GPtrArray) infiniband = ibdr_inspection_select(inspection, active, ibdr_local_is_infiniband);
	struct ibdr_finding *finding = NULL;

	/* Where there is InfiniBand, an Ethernet port that was not named is there for something else. */
	if (!setting || index < 0 || (!chosen.ports->len && infiniband->len))
		return;
	IBDR_EACH(const struct ibdr_local, local, chosen.ports->len ? chosen.ports : active) {
		const struct ibdr_gid *gid = gid_at(local->port, index), *best = ibdr_gid_choose(local->port);
		bool link_local = gid && g_str_has_prefix(gid->address, "fe80");
		bool older = gid && best && gid->type && !ibdr_text_equal(gid->type, best->type);

		if (!ibdr_local_is_roce(inspection, local) || !ibdr_local_may_be_active(inspection, local) || !best ||
		    (gid ? !link_local && !older : !local->port->gids_known))
			continue;
		if (!finding) {
			finding = report_setting(inspection, setting, "gid-index", gid ? IBDR_WARNING : IBDR_ERROR,
						 !gid ? "names an empty GID slot"
						      : "names a GID that cannot cross a router");
			finding->confidence = gid ? IBDR_POSSIBLE : finding->confidence;
			finding->fix = g_strdup_printf("Use index %u on %s, or leave it unset where the program can "
						       "choose: indexes change with addresses.",
						       best->index, local->name);
		}
		ibdr_inspection_at(inspection, finding, local);
		ibdr_finding_saw(finding, local->port->origin, "%s: slot %s is %s, and slot %u holds %s", local->name,
				 setting->value,
				 !gid         ? "empty"
				 : link_local ? "link-local"
					      : "RoCE v1",
				 best->index, best->address);
	}
}

static void check_interface_names(const struct ibdr_inspection *inspection, const char *key)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "", key);

	if (!setting || *setting->value == '^' || !ibdr_inspection_is(inspection, "listed.netdevs"))
		return;

	bool exact = *setting->value == '=';
	g_auto(GStrv) names = g_strsplit(setting->value + exact, ",", 1000);

	for (char **name = names; *name; name++)
		IBDR_EACH(const struct ibdr_netdev, netdev, inspection->host->netdevs)
			if (exact ? ibdr_text_equal(netdev->name, *name) : g_str_has_prefix(netdev->name, *name))
				return;

	struct ibdr_finding *finding =
		report_setting(inspection, setting, "ip-config", IBDR_ERROR, "names no interface of this host");

	ibdr_finding_next(finding, "ip -br address");
	finding->fix = g_strdup("Name an interface over which all hosts of the job reach one another, or unset it.");
}

/* "mlx4_0 1" or "ib0 0", from the provider's line in dat.conf. */
static void check_dapl(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "env.", "I_MPI_DAPL_PROVIDER");
	const char *line = ibdr_inspection_get(inspection, "dapl.", "device");

	if (!setting || !line)
		return;

	g_autofree char *name = g_strndup(line, strcspn(line, " "));
	const struct ibdr_device *device = ibdr_host_find_device(inspection->host, name);
	const struct ibdr_host_port *port =
		device ? ibdr_device_find_port(device, (guint)g_ascii_strtoull(line + strlen(name), NULL, 10)) : NULL;

	if (ibdr_text_equal(line, "unlisted"))
		report_setting(inspection, setting, "transport-config", IBDR_ERROR,
			       "names a provider that dat.conf does not list");
	else if (!(port && port->state == IBDR_STATE_ACTIVE) && !ibdr_host_find_netdev(inspection->host, name))
		ibdr_finding_saw(report_setting(inspection, setting, "wrong-device", IBDR_ERROR,
						"names a provider whose port is absent or not active"),
				 setting->origin, "dat.conf gives it \"%s\"", line);
}

static bool leaves_ucx_no_rdma(const char *transports)
{
	return g_regex_match_simple(*transports == '^' ? "[,^]ib(?:,|$)"
						       : "^(?!.*\\b(?:all|ib|rc|ud|dc|srd)).*\\btcp\\b",
				    transports, G_REGEX_RAW, 0);
}

/* Someone chose these, so they are only worth a note. */
static void note_rdma_off(const struct ibdr_inspection *inspection)
{
	static const char *const switches[][2] = {
		{ "env.NCCL_IB_DISABLE", "1" },
		{ "env.NCCL_NET", "Socket" },
		{ "env.FI_PROVIDER", "tcp|sockets|tcp;ofi_rxm" },
		{ "env.I_MPI_OFI_PROVIDER", "tcp|sockets" },
		{ "gpfs.verbsRdma", "disable|no" },
	};
	const struct ibdr_fact *transports = ibdr_inspection_find(inspection, "env.", "UCX_TLS");

	if (transports && leaves_ucx_no_rdma(transports->value))
		report_setting(inspection, transports, "transport-config", IBDR_INFO, "turns RDMA off");

	for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
		const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "", switches[i][0]);

		if (setting && ibdr_text_is_one_of(setting->value, switches[i][1]))
			report_setting(inspection, setting, "transport-config", IBDR_INFO, "turns RDMA off");
	}
}

static void check_gpfs_roce(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *setting = ibdr_inspection_find(inspection, "gpfs.", "verbsRdmaCm");
	g_auto(choice) chosen = choose(inspection, &selectors[0]);
	g_autoptr(GPtrArray) roce = ibdr_inspection_select(inspection, chosen.ports, ibdr_local_is_roce);

	if (!roce->len || !setting || !ibdr_text_is_one_of(setting->value, "disable|no"))
		return;

	struct ibdr_finding *finding = report_setting(inspection, setting, "transport-config", IBDR_WARNING,
						      "is off, though verbsPorts names a RoCE port");

	finding->confidence = IBDR_LIKELY;
	ibdr_inspection_cite_ports(inspection, finding, roce);
}

static const struct selector *selector_for(const char *key)
{
	const struct selector *selector = selectors;

	while (!ibdr_text_equal(selector->key, key))
		selector++;
	return selector;
}

void ibdr_inspect_middleware(const struct ibdr_inspection *inspection)
{
	static const char *const gid_settings[][2] = {
		{ "env.NCCL_IB_GID_INDEX", "env.NCCL_IB_HCA" },
		{ "env.NVSHMEM_IB_GID_INDEX", "env.NVSHMEM_HCA_LIST" },
		{ "env.UCX_IB_GID_INDEX", "env.UCX_NET_DEVICES" },
		{ "env.OMPI_MCA_btl_openib_gid_index", "env.OMPI_MCA_btl_openib_if_include" },
	};
	g_autoptr(GPtrArray) active = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_may_be_active);

	/* With no active port, no setting could be right. */
	if (!active->len && (inspection->ports->len || !inspection->host->devices->len))
		return;
	for (size_t i = 0; i < G_N_ELEMENTS(selectors); i++) {
		check_selector(inspection, &selectors[i], active);
		check_left_out(inspection, &selectors[i], active);
	}
	for (size_t i = 0; i < G_N_ELEMENTS(gid_settings); i++)
		check_gid_index(inspection, gid_settings[i][0], selector_for(gid_settings[i][1]), active);
	check_interface_names(inspection, "env.NCCL_SOCKET_IFNAME");
	check_interface_names(inspection, "env.GLOO_SOCKET_IFNAME");
	check_dapl(inspection);
	check_gpfs_roce(inspection);
	if (inspection->host->surveyed)
		note_rdma_off(inspection);
}
