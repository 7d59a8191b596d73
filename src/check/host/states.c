/* Ports that are not Active. Many hosts have an unused port, so one that is down counts only if something needs it. */
#include "check/host/inspection.h"

#define LEAST_RAILS 3

static bool is_down(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return local->port->state == IBDR_STATE_DOWN;
}

static bool awaits_sm(G_GNUC_UNUSED const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return (local->port->state == IBDR_STATE_INIT || local->port->state == IBDR_STATE_ARMED) &&
	       local->port->layer != IBDR_LAYER_ETHERNET;
}

/* A link that is up under a port that is down is the mark of a virtual port, whatever the model says. */
static bool is_idle_function(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	const struct ibdr_host_port *port = local->port;

	if (port->state == IBDR_STATE_ACTIVE || !port->state)
		return false;
	/* On Ethernet the port's GUID comes from its MAC address, and only the node's is the host's to set. */
	if (port->layer == IBDR_LAYER_ETHERNET)
		return ibdr_local_is_virtual(inspection, local) && !local->device->guid && local->device->system_guid;
	if (port->phys && port->phys != IBDR_PHYS_LINK_UP && (local->device->guid || port->guid))
		return false;
	return ibdr_local_is_virtual(inspection, local) ||
	       (is_down(inspection, local) && port->phys == IBDR_PHYS_LINK_UP);
}

static bool has_address(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	const struct ibdr_netdev *netdev = ibdr_inspection_netdev(inspection, local);

	if (!netdev)
		return false;
	IBDR_EACH(const char, address, netdev->addresses)
		if (!g_str_has_prefix(address, "fe80"))
			return true;
	return false;
}

static bool card_has_link(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	IBDR_EACH(const struct ibdr_local, other, inspection->ports)
		if (other->port->state > IBDR_STATE_DOWN &&
		    ibdr_device_shares_card(local->device, other->device) == IBDR_YES)
			return true;
	return false;
}

/* One rail of many: its card has no link at all, and nearly all cards like it have. */
static bool is_odd_rail(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	guint up = 0, down = 0;

	if (card_has_link(inspection, local) || ibdr_local_is_virtual(inspection, local))
		return false;
	IBDR_EACH(const struct ibdr_local, other, inspection->ports) {
		if (!ibdr_local_is_like(local, other))
			continue;
		up += ibdr_local_is_active(inspection, other);
		down += is_down(inspection, other) && !card_has_link(inspection, other);
	}
	return up >= LEAST_RAILS * down;
}

/* An adapter that is there only for InfiniBand, on a host where no InfiniBand port has a link. */
static bool is_only_infiniband(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	IBDR_EACH(const struct ibdr_local, other, inspection->ports)
		if (ibdr_local_is_infiniband(inspection, other) && !is_down(inspection, other))
			return false;
	return ibdr_local_is_infiniband(inspection, local) && !card_has_link(inspection, local);
}

static bool is_needed(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return has_address(inspection, local) || is_odd_rail(inspection, local) ||
	       is_only_infiniband(inspection, local);
}

static bool could_be_infiniband(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return ibdr_local_is_roce(inspection, local) && ibdr_device_is_vpi(local->device) &&
	       !ibdr_local_is_virtual(inspection, local) && !has_address(inspection, local);
}

static void explain_down(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
			 const struct ibdr_local *local)
{
	const struct ibdr_netdev *netdev = ibdr_inspection_netdev(inspection, local);
	bool ethernet = local->port->layer == IBDR_LAYER_ETHERNET;

	if (ethernet && netdev && netdev->up == IBDR_NO) {
		finding->why = g_strdup_printf("Its interface, %s, is switched off, and the RDMA port follows it.",
					       netdev->name);
		finding->fix =
			g_strdup_printf("Bring it up: ip link set %s up", ibdr_text_as_word(netdev->name, "INTERFACE"));
		ibdr_finding_next(finding, "ip link show %s", ibdr_text_as_word(netdev->name, "INTERFACE"));
		return;
	}
	if (ethernet)
		finding->why =
			g_strdup("An Ethernet port is down when its interface is switched off or has no carrier.");
	else if (local->port->phys == IBDR_PHYS_POLLING)
		finding->why = g_strdup("Polling: the port is looking for a partner, and nothing answers.");
	else if (local->port->phys == IBDR_PHYS_DISABLED)
		finding->why = g_strdup("Disabled: the port was turned off, or it finds no cable that it accepts.");
	else if (local->port->phys == IBDR_PHYS_TRAINING || local->port->phys == IBDR_PHYS_RECOVERY)
		finding->why = g_strdup("The two ends see each other, but the link does not finish training.");
	if (!ethernet)
		finding->ruled_out = g_strdup("the subnet manager: a link comes up without one.");
	if (ethernet && netdev)
		ibdr_finding_next(finding, "ethtool %s  # is a link detected, and if not, why",
				  ibdr_text_as_word(netdev->name, "INTERFACE"));
	else if (ibdr_text_equal(ibdr_device_provider(local->device), "mlx5"))
		ibdr_finding_next(finding, "mlxlink -d %s -m  # says why, and whether the cable is recognised",
				  ibdr_text_as_word(local->device->name, "DEVICE"));
}

static void report_down(const struct ibdr_inspection *inspection, const GPtrArray *ports, enum ibdr_severity severity,
			enum ibdr_confidence confidence, const char *context)
{
	g_autofree char *names = ibdr_locals_name(ports);
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "link-down", severity, confidence, "%s %s no link%s", names,
				ports->len == 1 ? "has" : "have", context);

	ibdr_inspection_cite_ports(inspection, finding, ports);
	explain_down(inspection, finding, ports->pdata[0]);
	if (confidence != IBDR_CONFIRMED && severity == IBDR_ERROR)
		ibdr_report_add_rival(inspection->report, finding, "link-layer-mode",
				      "The two ends run different link layers, InfiniBand and Ethernet");
}

static void report_mode(const struct ibdr_inspection *inspection, const GPtrArray *ports)
{
	g_autofree char *names = ibdr_locals_name(ports);
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "link-layer-mode", IBDR_ERROR,
				inspection->wants_infiniband ? IBDR_LIKELY : IBDR_POSSIBLE,
				"%s %s set to Ethernet, with no link", names, ports->len == 1 ? "is" : "are");

	ibdr_inspection_cite_ports(inspection, finding, ports);
	finding->why = g_strdup("A port in Ethernet mode never links with an InfiniBand switch or adapter.");
	ibdr_report_add_rival(inspection->report, finding, "link-down",
			      "Ethernet is meant, and the cable is out or the interface is off");
}

static void check_all_down(const struct ibdr_inspection *inspection, const GPtrArray *down)
{
	g_autoptr(GPtrArray) infiniband = ibdr_inspection_select(inspection, down, ibdr_local_is_infiniband);
	g_autoptr(GPtrArray) switchable = ibdr_inspection_select(inspection, down, could_be_infiniband);
	bool surveyed = inspection->host->surveyed;

	if (!infiniband->len && switchable->len && (!surveyed || inspection->wants_infiniband))
		report_mode(inspection, switchable);
	else
		report_down(inspection, infiniband->len ? infiniband : down, IBDR_ERROR,
			    surveyed && (infiniband->len || !switchable->len) ? IBDR_CONFIRMED : IBDR_LIKELY, "");
}

static void check_some_down(const struct ibdr_inspection *inspection, const GPtrArray *down)
{
	g_autoptr(GPtrArray) needed = ibdr_inspection_select(inspection, down, is_needed);
	g_autoptr(GPtrArray) addressed = ibdr_inspection_select(inspection, down, has_address);
	g_autoptr(GPtrArray) rails = ibdr_inspection_select(inspection, down, is_odd_rail);

	if (addressed->len)
		report_down(inspection, needed, IBDR_WARNING, IBDR_CONFIRMED, ", though set up with an address");
	else if (rails->len)
		report_down(inspection, needed, IBDR_WARNING, IBDR_LIKELY, ", unlike the other adapters of that kind");
	else if (needed->len)
		report_down(inspection, needed, IBDR_WARNING, IBDR_LIKELY, ", so only Ethernet ports are up");
}

static void report_no_sm(const struct ibdr_inspection *inspection, const GPtrArray *waiting, bool others_managed)
{
	g_autofree char *names = ibdr_locals_name(waiting);
	const struct ibdr_local *first = waiting->pdata[0];
	/* Only a subnet manager moves a port to Armed. */
	bool begun = first->port->state == IBDR_STATE_ARMED;
	bool runs_here = first->port->cap_mask & IBDR_CAP_IS_SM;
	bool reached = begun || runs_here || ibdr_text_equal(ibdr_inspection_get(inspection, "sm.", "state"), "master");
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, reached ? "sm-config" : "sm-missing", others_managed ? IBDR_WARNING : IBDR_ERROR,
		reached ? IBDR_POSSIBLE : IBDR_LIKELY,
		reached ? "A subnet manager runs, but has not activated %s" : "No subnet manager has configured %s",
		names);

	ibdr_inspection_cite_ports(inspection, finding, waiting);
	finding->why = g_strdup(others_managed ? "The link is up and waits for a subnet manager. Each separate subnet "
						 "needs its own, and one OpenSM serves one port."
					       : "The link is up, and stays in this state until a subnet manager gives "
						 "the port a LID and activates it.");
	finding->ruled_out = g_strdup("the cable: the physical link is up.");
	ibdr_finding_next(finding, "sminfo -C %s -P %u  # no answer means that there is none",
			  ibdr_text_as_word(first->device->name, "DEVICE"), first->port->number);
	if (ibdr_name_is_omni_path(first->device->name))
		finding->fix = g_strdup("Start Omni-Path's fabric manager, opafm, on one host or switch. OpenSM does "
					"not manage these ports.");
	ibdr_report_add_rival(inspection->report, finding, reached ? "sm-missing" : "sm-config",
			      reached ? "The subnet manager has hung or died"
				      : "A subnet manager runs, but on another port, or is too old for this adapter");
}

static void report_functions(const struct ibdr_inspection *inspection, const GPtrArray *functions, bool others_work)
{
	g_autofree char *names = ibdr_locals_name(functions);
	const struct ibdr_local *first = functions->pdata[0];
	bool no_guid = !first->device->guid && (!first->port->guid || first->port->layer == IBDR_LAYER_ETHERNET);
	bool waiting = awaits_sm(inspection, first);

	if (!others_work && !no_guid && ibdr_inspection_get(inspection, "opensm.", "virtualization")) {
		ibdr_inspection_cite_ports(inspection,
					   ibdr_report_add(inspection->report, "sm-config", IBDR_ERROR, IBDR_LIKELY,
							   "%s stays down, since OpenSM's virt_enabled is not 2",
							   names),
					   functions);
		return;
	}

	/* A multi-host adapter's or a DPU's host functions wait in the same way, and a hung driver looks like it. */
	bool only_alike = !ibdr_local_is_virtual(inspection, first) && first->device->model;
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "vf-config", others_work ? IBDR_INFO : IBDR_ERROR,
				only_alike || (waiting && !no_guid) ? IBDR_POSSIBLE : IBDR_LIKELY,
				only_alike ? "The port is down although its link is up, as on a shared adapter: %s"
				: no_guid  ? "A virtual function has no GUID: %s"
					   : "A virtual function has not been brought up: %s",
				names);

	ibdr_inspection_cite_ports(inspection, finding, functions);
	finding->why = g_strdup_printf("%s needs GUIDs and a link policy from its host and, on InfiniBand, a subnet "
				       "manager that has virtualization on.",
				       only_alike ? "A function that shares a physical port" : "It");
	if (others_work)
		return;
	if (first->port->layer != IBDR_LAYER_ETHERNET)
		ibdr_report_add_rival(inspection->report, finding, "sm-config",
				      "Virtualization is off in the subnet manager");
	if (waiting || first->port->phys != IBDR_PHYS_LINK_UP)
		ibdr_report_add_rival(inspection->report, finding, waiting ? "sm-missing" : "link-down",
				      waiting ? "No subnet manager is running" : "The physical port has no link");
}

void ibdr_inspect_states(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) functions = g_ptr_array_new();
	g_autoptr(GPtrArray) waiting = g_ptr_array_new();
	g_autoptr(GPtrArray) down = g_ptr_array_new();
	bool active = false, managed = false, physical = false;

	IBDR_EACH(struct ibdr_local, local, inspection->ports) {
		bool idle = is_idle_function(inspection, local);

		if (idle)
			g_ptr_array_add(functions, local);
		else if (awaits_sm(inspection, local))
			g_ptr_array_add(waiting, local);
		else if (is_down(inspection, local))
			g_ptr_array_add(down, local);
		active |= ibdr_local_is_active(inspection, local);
		managed |= ibdr_local_is_active(inspection, local) && local->port->layer != IBDR_LAYER_ETHERNET;
		physical |= !idle &&
			    (ibdr_local_is_infiniband(inspection, local) || !ibdr_local_is_virtual(inspection, local));
	}
	if (waiting->len)
		report_no_sm(inspection, waiting, managed);
	/* On their host, functions that wait for a guest are normal, and they follow the physical port. */
	if (functions->len)
		report_functions(inspection, functions, physical);
	if (down->len && !active && !waiting->len && (physical || !functions->len))
		check_all_down(inspection, down);
	else if (down->len)
		check_some_down(inspection, down);
}
