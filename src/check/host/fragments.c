/*
 * What a paste of one or two listings suggests. Each state here is normal on some hosts, so it is only a note; but
 * whoever pasted it is asking why something fails.
 */
#include "check/host/inspection.h"
#include "model/hardware.h"

static struct ibdr_finding *note(const struct ibdr_inspection *inspection, const char *cause, const char *title)
{
	return ibdr_report_add(inspection->report, cause, IBDR_INFO, IBDR_POSSIBLE, "%s", title);
}

static void check_interfaces_off(const struct ibdr_inspection *inspection)
{
	const struct ibdr_netdev *first = NULL;

	IBDR_EACH(const struct ibdr_netdev, netdev, inspection->host->netdevs) {
		if (netdev->layer != IBDR_LAYER_INFINIBAND)
			continue;
		if (netdev->up != IBDR_NO)
			return;
		first = first ? first : netdev;
	}
	if (!first)
		return;

	struct ibdr_finding *finding = note(inspection, "ip-config", "Every IPoIB interface is switched off");

	ibdr_finding_saw(finding, first->origin, "%s is not UP", first->name);
	finding->why = g_strdup("Programs that connect through rdma_cm, such as libfabric, Lustre and NFS, need an IP "
				"address on the port, however good it looks in ibstat.");
	finding->fix = g_strdup("Give the interface an address, and bring it up.");
}

static void check_node_count(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *listed = ibdr_inspection_find(inspection, "listed.", "devnodes");
	guint nodes = ibdr_inspection_count(inspection, "devnode.uverbs"), devices = inspection->host->devices->len;

	if (!listed || !nodes || nodes >= devices)
		return;

	struct ibdr_finding *finding =
		note(inspection, "device-not-exposed", "Some devices have no node in /dev/infiniband");

	ibdr_finding_saw(finding, listed->origin, "%u devices and %u uverbs node%s", devices, nodes,
			 ibdr_text_plural(nodes));
	finding->why =
		g_strdup("A container sees every device of its host in sysfs, and can open only those that it was "
			 "given. A program that picks another fails, and old librdmacm then fails for all.");
	finding->fix = g_strdup("Pass the other nodes in, or name a device that is there.");
}

static void check_searched_modules(const struct ibdr_inspection *inspection)
{
	static const struct {
		const char *module, *other_name, *cause, *title;
	} modules[] = {
		{ "ib_core", "", "driver-not-loaded", "The RDMA core, ib_core, is not loaded" },
		{ "ib_uverbs", "", "driver-not-loaded", "ib_uverbs is not loaded, and programs need it" },
		{ "rdma_ucm", "", "driver-not-loaded", "rdma_ucm is not loaded, and rdma_cm needs it" },
		{ "ib_umad", "", "driver-not-loaded", "ib_umad is not loaded, and OpenSM and the diagnostics need it" },
		{ "ib_ipoib", "", "driver-not-loaded", "ib_ipoib is not loaded, so there is no ib0" },
		{ "nvidia_peermem", "nv_peer_mem", "gpu-direct",
		  "nvidia_peermem is not loaded, and GPUDirect needs it or dma-buf" },
		{ "nv_peer_mem", "nvidia_peermem", "gpu-direct",
		  "nv_peer_mem is not loaded, and GPUDirect needs it or its successor" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(modules); i++) {
		const struct ibdr_fact *fact = ibdr_inspection_find(inspection, "unloaded.", modules[i].module);

		if (!fact || ibdr_inspection_get(inspection, "module.", modules[i].other_name))
			continue;

		struct ibdr_finding *finding = note(inspection, modules[i].cause, modules[i].title);

		ibdr_finding_saw(finding, fact->origin, "lsmod does not list %s", modules[i].module);
		finding->fix =
			g_strdup_printf("Run modprobe %s, and list it in /etc/modules-load.d.", modules[i].module);
		return;
	}
}

static void check_adapter_modules(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, "unloaded.", "mlx5_core");

	if (fact && !inspection->host->devices->len && !ibdr_inspection_count(inspection, "module."))
		ibdr_finding_saw(note(inspection, "driver-not-loaded", "The adapter's driver is not loaded"),
				 fact->origin, "lsmod does not list mlx5_core");
}

static void check_pci_search(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *none = ibdr_inspection_find(inspection, "pci.", "no_infiniband");

	if (!none || ibdr_host_has_rdma(inspection->host))
		return;

	struct ibdr_finding *finding =
		note(inspection, "link-layer-mode",
		     "No InfiniBand controller is on the bus; a card that is set to Ethernet goes by that name");

	ibdr_finding_saw(finding, none->origin, "lspci lists none");
	ibdr_finding_next(finding, "lspci -d 15b3:  # if this shows nothing either, the card is not seen at all");
}

static void check_other_nodes(const struct ibdr_inspection *inspection)
{
	static const char *const nodes[][3] = {
		{ "devnode.rdma_cm", "rdma_cm",
		  "There is no rdma_cm node, so programs cannot connect through rdma_cm" },
		{ "devnode.umad", "umad*", "There is no umad node, so OpenSM and the diagnostics cannot run" },
	};
	const struct ibdr_fact *listed = ibdr_inspection_find(inspection, "listed.", "devnodes");

	for (size_t i = 0; listed && i < G_N_ELEMENTS(nodes); i++)
		if (!ibdr_inspection_count(inspection, nodes[i][0]))
			ibdr_finding_saw(note(inspection,
					      ibdr_inspection_is(inspection, "container") ? "device-not-exposed"
											  : "driver-not-loaded",
					      nodes[i][2]),
					 listed->origin, "/dev/infiniband/%s is missing", nodes[i][1]);
}

static void check_passed_through(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_pci, pci, inspection->host->pci) {
		if (!ibdr_pci_is_adapter(pci) || !ibdr_pci_is_given_away(pci) || pci->virtual_function == IBDR_YES)
			continue;
		ibdr_finding_saw(note(inspection, "driver-not-loaded",
				      "An adapter is set aside for a guest or for DPDK, and gives no RDMA device here"),
				 pci->origin, "%s has the driver %s", pci->address, pci->driver);
		return;
	}
}

static void check_unset_functions(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *unset = ibdr_inspection_find(inspection, "sriov.", "unset");

	if (unset)
		ibdr_finding_saw(
			note(inspection, "vf-config", "A virtual function has no GUID, or its link is disabled"),
			unset->origin, "%s is not set up", unset->value);
}

static void check_link_type(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *type = ibdr_inspection_find(inspection, "mlxconfig.", "LINK_TYPE_P1");
	g_autoptr(GPtrArray) roce = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_roce);
	const char *title = NULL;

	if (type && ibdr_text_equal(type->value, "ethernet") && !inspection->ports->len)
		title = "The port is set to Ethernet, and will not link with an InfiniBand switch";
	if (type && ibdr_text_equal(type->value, "infiniband") && roce->len && roce->len == inspection->ports->len)
		title = "The port is set to InfiniBand and still runs as Ethernet; the setting needs a reboot or a "
			"firmware reset";
	if (title)
		ibdr_finding_saw(note(inspection, "link-layer-mode", title), type->origin, "LINK_TYPE_P1 is %s",
				 type->value);
}

/* Whoever picks the link layer out of ibstat wonders about it. */
static void check_layer_alone(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports)
		if (local->port->layer != IBDR_LAYER_ETHERNET || local->port->state || local->port->gids->len ||
		    local->port->mtu)
			return;
	if (inspection->ports->len)
		ibdr_finding_saw(note(inspection, "link-layer-mode",
				      "Every port runs as Ethernet: right for RoCE, wrong for an InfiniBand switch"),
				 ((const struct ibdr_local *)inspection->ports->pdata[0])->port->origin,
				 "The link layer is Ethernet");
}

static void check_first_pkey(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *first = ibdr_inspection_find(inspection, "pkey.", "0");

	if (first && ibdr_text_equal(first->value, "0x7fff"))
		ibdr_finding_saw(note(inspection, "pkey",
				      "Programs use the first P_Key, and with this one two such hosts cannot talk"),
				 first->origin, "P_Key 0 is 0x7fff, a limited member of the default partition");
}

static void check_lids(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports) {
		const struct ibdr_host_port *port = local->port;

		if (!ibdr_local_is_infiniband(inspection, local) || !ibdr_local_is_active(inspection, local) ||
		    ibdr_local_is_virtual(inspection, local) || !port->lids_known ||
		    (ibdr_lid_is_unicast(port->lid) && port->sm_lid))
			continue;
		ibdr_inspection_cite_port(inspection,
					  note(inspection, "sm-missing",
					       "A port is Active, but lacks its LID or that of a subnet manager"),
					  local);
		return;
	}
}

/* Programs that are told no device take the first, or all that are active. */
static void check_default_port(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) active = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_active);

	if (!active->len || ibdr_inspection_count(inspection, "env.") || ibdr_inspection_count(inspection, "gpfs."))
		return;

	const struct ibdr_local *first = inspection->ports->pdata[0], *other = active->pdata[0];
	const char *title = first->port->state == IBDR_STATE_DOWN
				    ? "The first port is down, and many programs take it unless they are told another"
				    : NULL;

	IBDR_EACH(const struct ibdr_local, local, active) {
		const struct ibdr_host_port *a = first->port, *b = local->port;

		if (title || !((a->layer && b->layer && a->layer != b->layer) ||
			       (a->sm_lid && b->sm_lid && a->sm_lid != b->sm_lid)))
			continue;
		title = "The active ports are on different networks, and a program that is told none may mix them";
		other = local;
	}
	if (!title)
		return;

	struct ibdr_finding *finding = note(inspection, "wrong-device", title);

	ibdr_inspection_cite_port(inspection, finding, first);
	ibdr_inspection_cite_port(inspection, finding, other);
	finding->fix = g_strdup("Name the port: -d and -i for perftest, UCX_NET_DEVICES, NCCL_IB_HCA.");
}

static void check_ipoib_carrier(const struct ibdr_inspection *inspection)
{
	const struct ibdr_netdev *waiting = NULL;

	IBDR_EACH(const struct ibdr_netdev, netdev, inspection->ports->len ? NULL : inspection->host->netdevs) {
		if (netdev->layer == IBDR_LAYER_INFINIBAND && netdev->carrier == IBDR_YES)
			return;
		if (netdev->layer == IBDR_LAYER_INFINIBAND && netdev->carrier == IBDR_NO && !waiting)
			waiting = netdev;
	}
	if (waiting)
		ibdr_finding_saw(note(inspection, "sm-missing",
				      "No IPoIB interface has carrier, as with no subnet manager or no link"),
				 waiting->origin, "%s has no carrier", waiting->name);
}

/* Only a list of all interfaces has the loopback one. */
static void check_ipoib_missing(const struct ibdr_inspection *inspection)
{
	const struct ibdr_netdev *loopback = ibdr_host_find_netdev(inspection->host, "lo");
	g_autoptr(GPtrArray) infiniband =
		ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_infiniband);

	IBDR_EACH(const struct ibdr_netdev, netdev, inspection->host->netdevs)
		if (netdev->layer == IBDR_LAYER_INFINIBAND || g_str_has_prefix(netdev->name, "ib"))
			return;
	if (!loopback || !infiniband->len || ibdr_inspection_is(inspection, "container"))
		return;

	struct ibdr_finding *finding =
		note(inspection, "driver-not-loaded", "There is an InfiniBand port, but no IPoIB interface");

	ibdr_finding_saw(finding, loopback->origin, "The list of interfaces has none");
	finding->fix = g_strdup("Run modprobe ib_ipoib, and list it in /etc/modules-load.d.");
}

static void check_shared_network(const struct ibdr_inspection *inspection)
{
	g_autoptr(GHashTable) first_in = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	IBDR_EACH(struct ibdr_netdev, netdev, inspection->host->netdevs) {
		g_autofree char *network = netdev->layer && netdev->addresses->len
						   ? ibdr_address_network(netdev->addresses->pdata[0])
						   : NULL;
		const struct ibdr_netdev *other = network ? g_hash_table_lookup(first_in, network) : NULL;

		if (other && other->layer != netdev->layer) {
			ibdr_finding_saw(
				note(inspection, "ip-config",
				     "IPoIB and Ethernet share an IP network, so traffic may take the wrong one"),
				netdev->origin, "%s and %s are both in %s", other->name, netdev->name, network);
			return;
		}
		if (network && !other)
			g_hash_table_insert(first_in, g_steal_pointer(&network), netdev);
	}
}

static void check_built_kernels(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *kernel = ibdr_inspection_find(inspection, "", "kernel");

	if (!kernel || !ibdr_inspection_count(inspection, "ofed.built.") ||
	    ibdr_inspection_get(inspection, "ofed.built.", kernel->value))
		return;

	struct ibdr_finding *finding = note(inspection, "stack-mismatch",
					    "OFED's modules are shown only for another kernel than the running one");

	ibdr_finding_saw(finding, kernel->origin, "The running kernel is %s", kernel->value);
	finding->fix = g_strdup("Run dkms autoinstall, or reinstall OFED with --add-kernel-support.");
}

/* Where the model is known, this is an alarm of its own. */
static void check_lowest_speed(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports) {
		if (local->port->speed != IBDR_SDR || local->device->model || local->port->phys ||
		    local->port->layer == IBDR_LAYER_ETHERNET || local->port->state == IBDR_STATE_DOWN)
			continue;
		ibdr_inspection_cite_port(inspection,
					  note(inspection, "link-degraded",
					       "The port shows SDR, the lowest speed, as it also does with no link"),
					  local);
		return;
	}
}

static void check_physical_state_alone(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports)
		if (local->port->state ||
		    (local->port->phys != IBDR_PHYS_DISABLED && local->port->phys != IBDR_PHYS_POLLING))
			return;
	if (inspection->ports->len)
		ibdr_inspection_cite_port(inspection, note(inspection, "link-down", "No port that is shown has a link"),
					  inspection->ports->pdata[0]);
}

void ibdr_inspect_fragments(const struct ibdr_inspection *inspection)
{
	/* The most telling first. A message says more than any of these, and one is enough. */
	static void (*const guesses[])(const struct ibdr_inspection *) = {
		check_pci_search,      check_adapter_modules, check_passed_through,
		check_link_type,       check_layer_alone,     check_lids,
		check_unset_functions, check_first_pkey,      check_ipoib_carrier,
		check_shared_network,  check_ipoib_missing,   check_other_nodes,
		check_default_port,    check_built_kernels,   check_physical_state_alone,
		check_lowest_speed,
	};
	guint before = inspection->report->findings->len;

	check_interfaces_off(inspection);
	check_node_count(inspection);
	check_searched_modules(inspection);
	for (size_t i = 0;
	     i < G_N_ELEMENTS(guesses) && !inspection->has_events && inspection->report->findings->len == before; i++)
		guesses[i](inspection);
}
