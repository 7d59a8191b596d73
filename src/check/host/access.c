/* /dev/infiniband: whether the nodes are there, and who may open them. */
#include <string.h>

#include "check/host/inspection.h"

static bool is_confined(const struct ibdr_inspection *inspection)
{
	return ibdr_inspection_is(inspection, "container") || ibdr_inspection_get(inspection, "namespace.", "mnt");
}

static void report_no_nodes(const struct ibdr_inspection *inspection, struct ibdr_origin origin)
{
	bool surveyed = inspection->host->surveyed;
	bool exists = ibdr_inspection_get(inspection, "module.", "ib_uverbs") || is_confined(inspection);
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, exists ? "device-not-exposed" : "driver-not-loaded", IBDR_ERROR,
				exists && surveyed                         ? IBDR_CONFIRMED
				: exists && inspection->host->devices->len ? IBDR_LIKELY
									   : IBDR_POSSIBLE,
				"/dev/infiniband has no uverbs node%s, so programs see no RDMA device",
				is_confined(inspection) ? " in this container" : "");

	finding->impact = inspection->ports->len + 1;
	ibdr_finding_saw(finding, origin, "/dev/infiniband/uverbs* is missing");
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		if (device->verbs_node)
			ibdr_finding_saw(finding, device->origin, "The kernel offers %s for %s", device->verbs_node,
					 device->name);
	if (exists && surveyed && !is_confined(inspection))
		finding->fix = g_strdup("Remove whatever is mounted over /dev/infiniband or hides it (such as "
					"systemd's PrivateDevices), or make the nodes again with udevadm trigger.");
	if (finding->confidence != IBDR_CONFIRMED)
		ibdr_report_add_rival(inspection->report, finding, exists ? "driver-not-loaded" : "device-not-exposed",
				      exists ? "ib_uverbs or the adapter's driver is not loaded"
					     : "A container was not given the device nodes");
}

/* EFA and usNIC have no connections to manage. */
static bool could_use_cm(const struct ibdr_inspection *inspection)
{
	IBDR_EACH(const struct ibdr_local, local, inspection->ports)
		if (local->device->transport != IBDR_TRANSPORT_OTHER)
			return true;
	return false;
}

static void check_nodes(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *listed = ibdr_inspection_find(inspection, "listed.", "devnodes");
	struct ibdr_finding *finding = NULL;

	if (!listed || ibdr_inspection_lacks_module(inspection, "ib_uverbs"))
		return;
	if (!ibdr_inspection_count(inspection, "devnode.uverbs")) {
		report_no_nodes(inspection, listed->origin);
		return;
	}
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		if (!device->verbs_node || ibdr_inspection_get(inspection, "devnode.", device->verbs_node))
			continue;
		if (!finding)
			finding = ibdr_report_add(
				inspection->report, "device-not-exposed",
				is_confined(inspection) ? IBDR_INFO : IBDR_WARNING, IBDR_CONFIRMED,
				"Some devices have no node in /dev/infiniband, and programs here do not see them");
		ibdr_finding_at(finding, inspection->host->name, device->guid, device->name, IBDR_NO_PORT);
		ibdr_finding_saw(finding, listed->origin, "/dev/infiniband/%s, of %s, is missing", device->verbs_node,
				 device->name);
	}
	if (inspection->host->surveyed && could_use_cm(inspection) &&
	    ibdr_inspection_get(inspection, "module.", "rdma_ucm") &&
	    !ibdr_inspection_get(inspection, "devnode.", "rdma_cm"))
		ibdr_finding_saw(
			ibdr_report_add(
				inspection->report, "device-not-exposed", IBDR_WARNING, IBDR_CONFIRMED,
				"/dev/infiniband/rdma_cm is missing, so programs cannot connect through rdma_cm"),
			listed->origin, "rdma_ucm is loaded, but its node is not there");
}

/* The nodes for programs. umad and issm are for root alone. */
static bool is_user_node(const struct ibdr_fact *fact)
{
	return g_str_has_prefix(fact->key, "devnode.uverbs") || ibdr_text_equal(fact->key, "devnode.rdma_cm");
}

static void check_permissions(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) closed = g_ptr_array_new();
	guint denied_verbs = 0, denied = 0, blocked = 0;

	for (guint i = 0; i < ibdr_facts_count(inspection->host->facts); i++) {
		const struct ibdr_fact *node = ibdr_facts_at(inspection->host->facts, i);

		if (!is_user_node(node))
			continue;

		const char *access = ibdr_inspection_get(inspection, "access.", node->key + strlen("devnode."));
		guint64 mode = g_ascii_strtoull(node->value, NULL, 8);
		bool refused = ibdr_text_is_one_of(access, "denied|blocked");
		/* A node for one group, or one that this user owns, is a policy. */
		bool for_root = g_ascii_isdigit(*node->value) && (mode & 06) != 06 && (mode & 060) != 060 &&
				(!access || ibdr_inspection_number(inspection, "", "uid", 0) == 0);

		denied += refused;
		denied_verbs += refused && g_str_has_prefix(node->key, "devnode.uverbs");
		blocked += ibdr_text_equal(access, "blocked");
		if (refused || for_root)
			g_ptr_array_add(closed, (void *)node);
	}

	bool all = denied_verbs && denied_verbs == ibdr_inspection_count(inspection, "devnode.uverbs");

	/* A batch system grants a job some adapters and blocks the rest. */
	if (!closed->len || (blocked == closed->len && denied_verbs && !all))
		return;

	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, blocked ? "device-not-exposed" : "device-permission",
		all ? IBDR_ERROR : IBDR_WARNING, inspection->host->surveyed ? IBDR_CONFIRMED : IBDR_LIKELY, "%s",
		blocked  ? "The device cgroup forbids opening the RDMA devices"
		: all    ? "This user may not open the RDMA devices"
		: denied ? "This user may not open some nodes in /dev/infiniband"
			 : "Only root may open some nodes in /dev/infiniband");

	finding->impact = closed->len + 1;
	IBDR_EACH(const struct ibdr_fact, node, closed)
		ibdr_finding_saw(finding, node->origin, "/dev/infiniband/%s has mode %s",
				 node->key + strlen("devnode."), node->value);
}

void ibdr_inspect_access(const struct ibdr_inspection *inspection)
{
	check_nodes(inspection);
	check_permissions(inspection);
}
