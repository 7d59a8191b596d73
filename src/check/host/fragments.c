/*
 * What a paste of one or two listings suggests. Each state here is normal on some hosts, so it is only a note; but
 * whoever pasted it is asking why something fails.
 */
#include "check/host/inspection.h"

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

void ibdr_inspect_fragments(const struct ibdr_inspection *inspection)
{
	check_interfaces_off(inspection);
	check_node_count(inspection);
	check_searched_modules(inspection);
}
