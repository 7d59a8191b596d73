/* What an active port still needs: GIDs, a partition, and the right to send management packets. */
#include "check/host/inspection.h"
#include "model/pkey.h"

static bool lacks_gid(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return ibdr_local_is_roce(inspection, local) && local->port->gids_known && !ibdr_gid_choose(local->port);
}

static void check_gids(const struct ibdr_inspection *inspection, const GPtrArray *active)
{
	g_autoptr(GPtrArray) bare = ibdr_inspection_select(inspection, active, lacks_gid);

	if (!bare->len || bare->len < active->len)
		return;

	g_autofree char *names = ibdr_locals_name(bare);
	const struct ibdr_local *first = bare->pdata[0];
	bool empty = !first->port->gids->len;
	bool hidden = empty && (ibdr_inspection_is(inspection, "container") ||
				ibdr_inspection_get(inspection, "namespace.", "net"));
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, hidden ? "device-not-exposed" : "gid-index", empty ? IBDR_ERROR : IBDR_WARNING,
		inspection->host->surveyed && !hidden ? IBDR_CONFIRMED : IBDR_LIKELY,
		hidden  ? "The GIDs of %s belong to another network namespace"
		: empty ? "The GID table is empty on %s"
			: "There is only a link-local GID on %s",
		names);

	IBDR_EACH(const struct ibdr_local, local, bare) {
		ibdr_inspection_at(inspection, finding, local);
		ibdr_finding_saw(finding, local->port->origin, "%s: no GID holds an IP address", local->name);
	}
	finding->impact = bare->len;
	finding->why = g_strdup("A RoCE port gets its GIDs from the addresses of its network interface. Without one, "
				"rdma_cm and routed traffic cannot use it.");
	if (hidden)
		return;
	ibdr_finding_next(finding, "ip address show %s", ibdr_text_as_word(first->port->netdev, "INTERFACE"));
	finding->fix = g_strdup_printf("Give %s an IP address.",
				       first->port->netdev ? first->port->netdev : "the port's interface");
}

static bool is_limited_member(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	IBDR_EACH(const char, pkey, local->port->pkeys)
		if (g_ascii_strtoull(pkey, NULL, 16) != IBDR_LIMITED_DEFAULT_PKEY)
			return false;
	return local->port->pkeys->len && ibdr_local_is_infiniband(inspection, local);
}

static void check_pkeys(const struct ibdr_inspection *inspection, const GPtrArray *active)
{
	g_autoptr(GPtrArray) limited = ibdr_inspection_select(inspection, active, is_limited_member);
	g_autoptr(GPtrArray) infiniband = ibdr_inspection_select(inspection, active, ibdr_local_is_infiniband);

	if (!limited->len)
		return;

	g_autofree char *names = ibdr_locals_name(limited);
	/* A hypervisor's own port is often kept out of its guests' partitions. */
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, "pkey", limited->len == infiniband->len ? IBDR_WARNING : IBDR_INFO, IBDR_LIKELY,
		"No partition admits %s, except as a limited member of the default one", names);

	IBDR_EACH(const struct ibdr_local, local, limited) {
		ibdr_inspection_at(inspection, finding, local);
		ibdr_finding_saw(finding, local->port->origin, "%s: the only P_Key is 0x7fff", local->name);
	}
	finding->why =
		g_strdup("A limited member can talk only to full members, which is often just the subnet manager.");
}

/* A has_smi of 0 means something only on mlx5. */
static bool refuses_smps(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	g_autofree char *name = g_strdup_printf("%s.%u", local->device->name, local->port->number);

	if (local->port->sends_smps)
		return local->port->sends_smps == IBDR_NO;
	return local->port->cap_mask & IBDR_CAP_SM_DISABLED ||
	       (ibdr_text_equal(ibdr_inspection_get(inspection, "has_smi.", name), "0") &&
		ibdr_text_equal(ibdr_device_provider(local->device), "mlx5"));
}

/* Programs do not need SMPs, so this is no fault until a tool fails. */
static void check_smi(const struct ibdr_inspection *inspection, const GPtrArray *active)
{
	g_autoptr(GPtrArray) infiniband = ibdr_inspection_select(inspection, active, ibdr_local_is_infiniband);
	g_autoptr(GPtrArray) refusing = ibdr_inspection_select(inspection, infiniband, refuses_smps);
	const struct ibdr_local *able = NULL;

	if (!refusing->len)
		return;
	IBDR_EACH(const struct ibdr_local, local, infiniband)
		if (!able && !refuses_smps(inspection, local))
			able = local;

	g_autofree char *names = ibdr_locals_name(refusing);
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "no-smi", inspection->wants_smps ? IBDR_WARNING : IBDR_INFO,
				IBDR_LIKELY, "%s may not send subnet-management packets%s%s%s", names, able ? "; " : "",
				able ? able->name : "", able ? " may" : "");

	IBDR_EACH(const struct ibdr_local, local, refusing) {
		ibdr_inspection_at(inspection, finding, local);
		ibdr_finding_saw(finding, local->port->origin, "%s: %s", local->name,
				 local->port->cap_mask & IBDR_CAP_SM_DISABLED ? "its capability mask has IsSMdisabled"
				 : ibdr_local_is_virtual(inspection, local)   ? "it is a virtual function"
									      : "has_smi is 0");
	}
	finding->why = g_strdup("Programs are not affected, but sminfo, ibnetdiscover and OpenSM fail on such a port.");
	if (able)
		ibdr_finding_next(finding, "sminfo -C %s -P %u", ibdr_text_as_word(able->device->name, "DEVICE"),
				  able->port->number);
}

void ibdr_inspect_addresses(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) active = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_active);
	g_autoptr(GPtrArray) usable = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_may_be_active);

	check_gids(inspection, usable);
	check_pkeys(inspection, active);
	check_smi(inspection, active);
}
