#include "check/fabric/audit.h"

#define LEAST_AGREEING 4

/* Something that the subnet manager sets alike at both ends of a link, within what both can do. */
struct setting {
	const char *unit, *field;
	guint (*value)(const struct ibdr_port *port);
	guint (*limit)(const struct ibdr_port *port);
	struct ibdr_fault_kind kind;
};

static guint lanes_of(const struct ibdr_port *port)
{
	return port->vls;
}

static guint most_lanes_of(const struct ibdr_port *port)
{
	return port->vl_cap;
}

static guint mtu_of(const struct ibdr_port *port)
{
	return port->mtu;
}

static guint most_mtu_of(const struct ibdr_port *port)
{
	return port->mtu_cap;
}

static const struct setting virtual_lanes = {
	"number of virtual lanes",
	"OperVLs|VLCap",
	lanes_of,
	most_lanes_of,
	{ "link-degraded", IBDR_WARNING, IBDR_CONFIRMED, .many = "links have the wrong number of virtual lanes",
	  .why = "Packets on a lane that one end does not run are dropped, and a link with fewer lanes than the "
		 "routing engine planned for can deadlock.",
	  .fix = "Make the subnet manager sweep (send it SIGHUP), and check its max_op_vls." },
};

static const struct setting mtu = {
	"MTU",
	"NeighborMTU|MtuCap",
	mtu_of,
	most_mtu_of,
	{ "mtu-mismatch", IBDR_WARNING, IBDR_CONFIRMED, .many = "links have the wrong MTU",
	  .why = "Small packets pass and full ones are dropped, so connections start and then fail.",
	  .fix = "Give both ports the same MTU in the switch's configuration, and make the subnet manager sweep." },
};

static bool is_set(const struct setting *setting, const struct ibdr_port *port)
{
	return setting->value(port) && setting->value(port->peer) && !ibdr_port_is_waiting(port);
}

/* Links are alike if they are of one kind and can do the same. */
static void *class_of(const struct setting *setting, const struct ibdr_port *port)
{
	return GUINT_TO_POINTER(MIN(setting->limit(port), setting->limit(port->peer)) * 2 +
				ibdr_port_joins_switches(port));
}

static void report_port(struct ibdr_audit *audit, const struct setting *setting, struct ibdr_finding *finding,
			const struct ibdr_port *port)
{
	ibdr_finding_at_cable(finding, port);
	ibdr_finding_next(finding, "smpquery portinfo %s | grep -E '%s'", ibdr_audit_address(audit, port),
			  setting->field);
	ibdr_audit_claim(audit, finding, port);
}

static void check_ends(struct ibdr_audit *audit, const struct setting *setting, const struct ibdr_port *port)
{
	const struct ibdr_port *low = setting->value(port) < setting->value(port->peer) ? port : port->peer;
	struct ibdr_finding *finding = ibdr_audit_add(audit, &setting->kind, "The ends of the link %s differ in %s",
						      ibdr_audit_link(audit, low), setting->unit);

	ibdr_audit_saw(audit, finding, low, "%s has %u, and %s has %u", ibdr_audit_port(audit, low),
		       setting->value(low), ibdr_audit_port(audit, low->peer), setting->value(low->peer));
	report_port(audit, setting, finding, low);
}

static void check_class(struct ibdr_audit *audit, const struct setting *setting, const GPtrArray *ports)
{
	guint top = 0, agreeing = 0;

	IBDR_EACH(const struct ibdr_port, port, ports)
		top = MAX(top, setting->value(port));
	IBDR_EACH(const struct ibdr_port, port, ports)
		agreeing += setting->value(port) == top;
	if (agreeing < LEAST_AGREEING || agreeing * 5 < ports->len * 4)
		return;
	IBDR_EACH(const struct ibdr_port, port, ports) {
		if (setting->value(port) == top)
			continue;

		struct ibdr_finding *finding =
			ibdr_audit_add(audit, &setting->kind, "The link %s has a lower %s than like links",
				       ibdr_audit_link(audit, port), setting->unit);

		ibdr_audit_saw(audit, finding, port, "It has %u, and %u like links have %u", setting->value(port),
			       agreeing, top);
		report_port(audit, setting, finding, port);
	}
}

static void check_setting(struct ibdr_audit *audit, const struct setting *setting)
{
	g_autoptr(GHashTable) classes = ibdr_grouping_new(NULL, NULL);
	g_autoptr(GPtrArray) in_order = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_port, port, audit->cables) {
		if (!is_set(setting, port))
			continue;
		if (setting->value(port) != setting->value(port->peer)) {
			check_ends(audit, setting, port);
		} else if (setting->limit(port) && setting->limit(port->peer)) {
			GPtrArray *class = ibdr_grouping_add(classes, class_of(setting, port), port);

			if (class->len == 1)
				g_ptr_array_add(in_order, class);
		}
	}
	IBDR_EACH(const GPtrArray, class, in_order)
		check_class(audit, setting, class);
}

void ibdr_check_virtual_lanes(struct ibdr_audit *audit)
{
	check_setting(audit, &virtual_lanes);
}

void ibdr_check_mtu(struct ibdr_audit *audit)
{
	check_setting(audit, &mtu);
}
