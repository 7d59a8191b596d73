#include "check/fabric/audit.h"
#include "model/pkey.h"

#define LEAST_FOR_A_RULE 8
#define RARE 10 /* one in so many */

static const char edit_partitions[] = "Correct partitions.conf on the subnet manager's host, and send it SIGHUP.";

static const struct ibdr_fault_kind no_default = {
	"pkey",
	IBDR_ERROR,
	IBDR_LIKELY,
	.why = "The subnet manager answers path queries and multicast joins only in the default partition.",
	.fix = edit_partitions,
};

static const struct ibdr_fault_kind isolated = {
	"pkey",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.why = "Two ports can talk only if they share a partition and one of them is a full member of it.",
	.fix = edit_partitions,
};

static const struct ibdr_fault_kind left_out = {
	"pkey",
	IBDR_WARNING,
	IBDR_POSSIBLE,
	.many = "partitions each leave out a few hosts",
	.why = "Partitions list ports by GUID, so a new or replaced adapter is left out until it is added.",
	.fix = edit_partitions,
};

static const struct ibdr_fault_kind only_limited = {
	"pkey",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "partitions have no full member",
	.why = "Limited members cannot talk to each other, so nothing can use the partition.",
	.fix = edit_partitions,
};

struct partition {
	guint members, full;
	guint other_members, other_full; /* without the subnet managers' own ports */
};

static bool has_entry(const struct ibdr_port *port, guint entry, guint before)
{
	for (guint i = 0; i < before; i++)
		if (ibdr_port_pkey_at(port, i) == entry)
			return true;
	return false;
}

/* A table of which only a full first block was read may go on. */
static bool is_whole(const struct ibdr_port *port)
{
	return ibdr_port_pkey_count(port) != IBDR_PKEYS_PER_BLOCK ||
	       !(ibdr_port_pkey_at(port, IBDR_PKEYS_PER_BLOCK - 1) & IBDR_PKEY_PARTITION);
}

static bool runs_manager(const struct ibdr_port *port)
{
	return port->cap_mask & IBDR_CAP_IS_SM;
}

static void count_member(struct partition *partitions, const struct ibdr_port *port)
{
	for (guint i = 0; i < ibdr_port_pkey_count(port); i++) {
		guint entry = ibdr_port_pkey_at(port, i), key = entry & IBDR_PKEY_PARTITION;

		if (!key || has_entry(port, entry, i))
			continue;

		bool is_new = !has_entry(port, entry ^ IBDR_PKEY_FULL, i);
		bool full = entry & IBDR_PKEY_FULL;

		partitions[key].members += is_new;
		partitions[key].full += full;
		partitions[key].other_members += is_new && !runs_manager(port);
		partitions[key].other_full += full && !runs_manager(port);
	}
}

static bool has_partner(const struct partition *partitions, const struct ibdr_port *port)
{
	for (guint i = 0; i < ibdr_port_pkey_count(port); i++) {
		guint entry = ibdr_port_pkey_at(port, i), key = entry & IBDR_PKEY_PARTITION;
		const struct partition *partition = &partitions[key];

		/* Every port can reach the subnet manager's host in the default partition, which proves nothing. */
		guint members = key == IBDR_DEFAULT_PARTITION ? partition->other_members : partition->members;
		guint full = key == IBDR_DEFAULT_PARTITION ? partition->other_full : partition->full;

		if (entry & IBDR_PKEY_FULL ? members > 1 : full > 0)
			return true;
	}
	return false;
}

static const char *table_of(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	g_autoptr(GString) text = g_string_new(NULL);

	for (guint i = 0; i < ibdr_port_pkey_count(port); i++) {
		guint entry = ibdr_port_pkey_at(port, i);

		if (entry & IBDR_PKEY_PARTITION)
			g_string_append_printf(text, "%s0x%04x (%s)", text->len ? ", " : "", entry,
					       entry & IBDR_PKEY_FULL ? "full" : "limited");
	}
	return text->len ? ibdr_audit_text(audit, "%s", text->str) : "no P_Key";
}

static void report_ports(struct ibdr_audit *audit, const struct ibdr_fault_kind *kind, const GPtrArray *ports,
			 const char *predicate)
{
	if (!ports->len)
		return;

	const struct ibdr_port *first = ports->pdata[0];
	struct ibdr_finding *finding =
		ports->len == 1 ? ibdr_audit_add(audit, kind, "%s is %s", ibdr_audit_port(audit, first), predicate)
				: ibdr_audit_add(audit, kind, "%u ports are %s: %s", ports->len, predicate,
						 ibdr_audit_names(audit, ports));

	IBDR_EACH(const struct ibdr_port, port, ports) {
		ibdr_finding_at_port(finding, port);
		ibdr_audit_claim(audit, finding, port);
	}
	ibdr_audit_saw(audit, finding, first, "%s has %s", ibdr_audit_port(audit, first), table_of(audit, first));
	ibdr_finding_next(finding, "smpquery pkeys %s", ibdr_audit_address(audit, first));
	finding->impact = ports->len;
}

static bool is_reported(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	const struct ibdr_finding *claimant = ibdr_audit_claimant(audit, port);

	return claimant && ibdr_text_equal(claimant->cause, "pkey");
}

static void check_partition(struct ibdr_audit *audit, const GPtrArray *hosts, guint key,
			    const struct partition *partition)
{
	g_autoptr(GPtrArray) ports = g_ptr_array_new();
	bool unusable = !partition->full && partition->members > 1 && !audit->unsettled && !audit->fabric->partial;
	bool nearly_all = hosts->len >= LEAST_FOR_A_RULE && partition->members < hosts->len &&
			  (hosts->len - partition->members) * RARE <= MAX(hosts->len, RARE);

	if (!unusable && !nearly_all)
		return;
	IBDR_EACH(struct ibdr_port, port, hosts)
		if (ibdr_port_in_partition(port, key) == unusable && is_whole(port) && !runs_manager(port) &&
		    !is_reported(audit, port))
			g_ptr_array_add(ports, port);
	if (unusable)
		report_ports(audit, &only_limited, ports,
			     ibdr_audit_text(audit, "in partition 0x%04x, which has no full member", key));
	else
		report_ports(audit, &left_out, ports,
			     ibdr_audit_text(audit, "not in partition 0x%04x, which has all %u others", key,
					     partition->members));
}

void ibdr_check_partitions(struct ibdr_audit *audit)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	g_autoptr(GPtrArray) outside = g_ptr_array_new();
	g_autoptr(GPtrArray) alone = g_ptr_array_new();

	IBDR_EACH(struct ibdr_port, port, audit->sweep->hosts)
		if (port->pkeys)
			g_ptr_array_add(hosts, port);
	if (!hosts->len && audit->sweep->hosts->len && !audit->fabric->partial)
		ibdr_audit_lacks(audit, "partitions");
	if (!hosts->len)
		return;

	g_autofree struct partition *partitions = g_new0(struct partition, IBDR_PKEY_FULL);

	IBDR_EACH(struct ibdr_port, port, hosts)
		count_member(partitions, port);

	/* A port's partner may be among those that were not seen. */
	bool all_seen = !audit->fabric->partial && !audit->unsettled && hosts->len == audit->sweep->hosts->len;

	IBDR_EACH(struct ibdr_port, port, hosts) {
		if (!is_whole(port))
			continue;
		if (!ibdr_port_in_partition(port, IBDR_DEFAULT_PARTITION))
			g_ptr_array_add(outside, port);
		else if (all_seen && !runs_manager(port) && partitions[IBDR_DEFAULT_PARTITION].other_members > 1 &&
			 !has_partner(partitions, port))
			g_ptr_array_add(alone, port);
	}
	report_ports(audit, &no_default, outside, "not in the default partition");
	report_ports(audit, &isolated, alone, "cut off from other hosts by the partitions");
	for (guint key = 1; key < IBDR_DEFAULT_PARTITION; key++)
		if (partitions[key].members)
			check_partition(audit, hosts, key, &partitions[key]);
}
