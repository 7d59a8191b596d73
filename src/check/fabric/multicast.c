#include "check/fabric/audit.h"
#include "model/pkey.h"

#define IPV4_BROADCAST_MASK G_GUINT64_CONSTANT(0xfff0ffff0000ffff)
#define IPV4_BROADCAST_HIGH G_GUINT64_CONSTANT(0xff10401b00000000)
#define IPV4_BROADCAST_LOW G_GUINT64_CONSTANT(0xffffffff)
#define RATE_ROUNDING 1.01

static const struct ibdr_fault_kind too_demanding = {
	"sm-config",
	IBDR_ERROR,
	IBDR_CONFIRMED,
	.many = "IPoIB groups ask for more than some of their hosts can do",
	.why = "The subnet manager refuses a join from a port below the group's MTU or rate, so its IPoIB interface "
	       "gets no carrier.",
	.fix = "Lower mtu= or rate= for the partition in partitions.conf, and restart the subnet manager.",
};

static const struct ibdr_fault_kind broken_tree = {
	"routing",
	IBDR_ERROR,
	IBDR_LIKELY,
	.many = "IPoIB groups are forwarded wrongly",
	.why = "IPoIB finds its neighbours through this group, so ARP, ping and rdma_cm fail while plain verbs work.",
};

static bool is_broadcast(const struct ibdr_group *group)
{
	return (group->mgid_high & IPV4_BROADCAST_MASK) == IPV4_BROADCAST_HIGH && group->mgid_low == IPV4_BROADCAST_LOW;
}

static guint partition_of(const struct ibdr_group *group)
{
	return (group->pkey ? group->pkey : (guint)(group->mgid_high >> 16)) & IBDR_PKEY_PARTITION;
}

static bool may_join(const struct ibdr_group *group, const struct ibdr_port *port)
{
	return port->pkeys ? ibdr_port_in_partition(port, partition_of(group))
			   : partition_of(group) == IBDR_DEFAULT_PARTITION;
}

static double rate_of(const struct ibdr_port *port)
{
	return port->lanes * ibdr_speed_nominal(port->speed);
}

static void report_limit(struct ibdr_audit *audit, const struct ibdr_group *group, const GPtrArray *ports,
			 const char *demand, const char *ability)
{
	const struct ibdr_port *first = ports->pdata[0];
	struct ibdr_finding *finding = ibdr_audit_add(
		audit, &too_demanding, "The IPoIB group of partition 0x%04x asks for %s, which %u port%s cannot do",
		partition_of(group), demand, ports->len, ibdr_text_plural(ports->len));

	ibdr_audit_saw(audit, finding, first, "%s has %s", ibdr_audit_port(audit, first), ability);
	if (ports->len > 1)
		ibdr_audit_saw(audit, finding, NULL, "These cannot join: %s", ibdr_audit_names(audit, ports));
	IBDR_EACH(const struct ibdr_sm, sm, audit->fabric->sms)
		if (sm->state == IBDR_SM_MASTER && ibdr_audit_owner(audit, sm->lid))
			ibdr_finding_at_node(finding, ibdr_audit_owner(audit, sm->lid)->node);
	ibdr_finding_next(finding, "saquery -g  # the groups, with their MTU and rate");
	finding->impact = ports->len;
}

static void check_limits(struct ibdr_audit *audit, const struct ibdr_group *group)
{
	g_autoptr(GPtrArray) small = g_ptr_array_new();
	g_autoptr(GPtrArray) slow = g_ptr_array_new();

	IBDR_EACH(struct ibdr_port, port, audit->sweep->hosts) {
		bool too_small = port->mtu_cap && port->mtu_cap < group->mtu;
		bool too_slow = rate_of(port) > 0 && rate_of(port) * RATE_ROUNDING < group->rate;

		if ((!too_small && !too_slow) || !may_join(group, port))
			continue;

		struct ibdr_finding *claimant = ibdr_audit_claimant(audit, port);

		if (!too_small && claimant && ibdr_text_equal(claimant->cause, "link-degraded"))
			ibdr_audit_saw(audit, claimant, port,
				       "%s is now too slow for its IPoIB group, which needs %g Gb/s",
				       ibdr_audit_node(audit, port->node), group->rate);
		else
			g_ptr_array_add(too_small ? small : slow, port);
	}
	if (small->len)
		report_limit(audit, group, small, ibdr_audit_text(audit, "an MTU of %u", group->mtu),
			     ibdr_audit_text(audit, "an MTU of at most %u",
					     ((const struct ibdr_port *)small->pdata[0])->mtu_cap));
	if (slow->len)
		report_limit(audit, group, slow, ibdr_audit_text(audit, "%g Gb/s", group->rate),
			     ibdr_audit_text(audit, "a link of %g Gb/s", rate_of(slow->pdata[0])));
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
/* The hosts that the SA lists in a group, and those to which a switch forwards it. */
static GPtrArray *members_of(const struct ibdr_audit *audit, const struct ibdr_group *group)
{
	g_autoptr(GHashTable) listed = g_hash_table_new(g_int64_hash, g_int64_equal);
	guint count = group->members ? group->members->len / (guint)sizeof(guint64) : 0;
	g_autofree guint64 *guids = g_new0(guint64, count + 1);
	GPtrArray *members = g_ptr_array_new();

	for (guint i = 0; i < count; i++) {
		for (gsize byte = 0; byte < sizeof(guint64); byte++)
			guids[i] = guids[i] << 8 | group->members->data[i * sizeof(guint64) + byte];
		g_hash_table_add(listed, &guids[i]);
	}
	IBDR_EACH(struct ibdr_port, port, audit->sweep->hosts)
		if (ibdr_port_forwards(port->peer, group->mlid) ||
		    (port->guid && g_hash_table_contains(listed, &port->guid)))
			g_ptr_array_add(members, port);
	return members;
}
// NOLINTEND(clang-analyzer-unix.Malloc)

/* Where a packet goes. */
struct flood {
	GHashTable *reached;          /* switches */
	const struct ibdr_port *loop; /* a port that sends it to a switch that already has it */
	bool one_way;                 /* it crossed a link that does not forward it back */
};

static void flood_from(struct flood *flood, const struct ibdr_port *sender, guint mlid)
{
	g_autoptr(GPtrArray) entries = g_ptr_array_new();

	g_ptr_array_add(entries, sender->peer);
	g_hash_table_add(flood->reached, sender->peer->node);
	for (guint i = 0; i < entries->len; i++) {
		const struct ibdr_port *entry = entries->pdata[i];

		IBDR_EACH(const struct ibdr_port, port, entry->node->ports) {
			if (port == entry || !ibdr_port_joins_switches(port) || !ibdr_port_forwards(port, mlid))
				continue;
			flood->one_way |= !ibdr_port_forwards(port->peer, mlid);
			if (g_hash_table_add(flood->reached, port->peer->node))
				g_ptr_array_add(entries, port->peer);
			else
				flood->loop = port;
		}
	}
}

static GPtrArray *unreached_by(const struct flood *flood, const struct ibdr_port *sender, const GPtrArray *members,
			       guint mlid)
{
	GPtrArray *unreached = g_ptr_array_new();

	IBDR_EACH(struct ibdr_port, port, members)
		if (port != sender &&
		    (!g_hash_table_contains(flood->reached, port->peer->node) || !ibdr_port_forwards(port->peer, mlid)))
			g_ptr_array_add(unreached, port);
	return unreached;
}

static void report_loop(struct ibdr_audit *audit, const struct ibdr_port *port, guint mlid)
{
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &broken_tree, "Multicast LID 0x%x is forwarded round a loop", mlid);

	ibdr_finding_at_cable(finding, port);
	ibdr_audit_saw(audit, finding, port, "%s sends it to a switch that already has it",
		       ibdr_audit_port(audit, port));
	ibdr_finding_next(finding, "ibroute -M %u", ibdr_port_lid(port));
}

static void report_unreached(struct ibdr_audit *audit, const struct ibdr_port *sender, const GPtrArray *unreached,
			     guint members, guint mlid)
{
	const struct ibdr_port *first = unreached->pdata[0];
	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &broken_tree, "Multicast LID 0x%x does not reach %u of its %u members", mlid,
			       unreached->len, members);

	/* The break is on the smaller side. */
	const struct ibdr_node *suspect = (unreached->len * 2 > members ? sender : first)->peer->node;

	ibdr_finding_at_node(finding, suspect);
	ibdr_audit_saw(audit, finding, NULL, "What %s sends is not forwarded to %s",
		       ibdr_audit_node(audit, sender->node), ibdr_audit_names(audit, unreached));
	ibdr_finding_next(finding, "ibtracert -m 0x%x %u %u", mlid, sender->lid, first->lid);
	finding->impact = unreached->len;
}

static void check_forwarding(struct ibdr_audit *audit, const struct ibdr_group *group)
{
	g_autoptr(GPtrArray) members = members_of(audit, group);
	g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_port, sender, members) {
		bool receives = ibdr_port_forwards(sender->peer, group->mlid);

		/* One sender stands for its switch, unless it takes another to show that it is left out. */
		if (receives && !g_hash_table_add(tried, sender->peer->node))
			continue;

		g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
		struct flood flood = { reached };

		flood_from(&flood, sender, group->mlid);

		g_autoptr(GPtrArray) unreached = unreached_by(&flood, sender, members, group->mlid);

		if (flood.loop)
			report_loop(audit, flood.loop, group->mlid);
		else if (unreached->len)
			report_unreached(audit, sender, unreached, members->len, group->mlid);

		/* A tree that forwards both ways is the same from every sender. */
		if (flood.loop || unreached->len || (!flood.one_way && receives))
			return;
	}
}

void ibdr_check_multicast(struct ibdr_audit *audit)
{
	const struct ibdr_fabric *fabric = audit->fabric;
	bool tables_hold = !audit->unsettled && !fabric->partial;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		tables_hold &= node->kind != IBDR_SWITCH || node->mft_known;
	IBDR_EACH(const struct ibdr_group, group, fabric->groups) {
		if (!is_broadcast(group))
			continue;
		check_limits(audit, group);
		if (tables_hold)
			check_forwarding(audit, group);
	}
	if (fabric->groups->len)
		return;
	/* The first multicast LID goes to the default partition's group. */
	if (tables_hold)
		check_forwarding(audit, &(struct ibdr_group){ .mlid = IBDR_FIRST_MULTICAST_LID });
	else if (!fabric->sms_known && !fabric->partial && audit->sweep->hosts->len)
		ibdr_audit_lacks(audit, "multicast");
}
