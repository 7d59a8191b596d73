#include "render/port_metrics.h"

#include "base/list.h"
#include "render/exposition.h"

#define BYTES_PER_GIGABIT 125e6

static const char *const counter_names[IBDR_COUNTER_COUNT] = {
	[IBDR_SYMBOL_ERRORS] = "symbol_error",
	[IBDR_LINK_RECOVERIES] = "link_error_recovery",
	[IBDR_LINK_DOWNED] = "link_downed",
	[IBDR_RCV_ERRORS] = "receive_errors",
	[IBDR_RCV_REMOTE_ERRORS] = "receive_remote_physical_errors",
	[IBDR_RCV_RELAY_ERRORS] = "receive_switch_relay_errors",
	[IBDR_XMIT_DISCARDS] = "transmit_discards",
	[IBDR_XMIT_CONSTRAINT] = "transmit_constraint_errors",
	[IBDR_RCV_CONSTRAINT] = "receive_constraint_errors",
	[IBDR_LINK_INTEGRITY] = "local_link_integrity_errors",
	[IBDR_BUFFER_OVERRUNS] = "excessive_buffer_overrun_errors",
	[IBDR_QP1_DROPPED] = "qp1_dropped",
	[IBDR_VL15_DROPPED] = "vl15_dropped",
	[IBDR_XMIT_DATA] = "transmit_data_bytes",
	[IBDR_RCV_DATA] = "receive_data_bytes",
	[IBDR_XMIT_PACKETS] = "transmit_packets",
	[IBDR_RCV_PACKETS] = "receive_packets",
	[IBDR_XMIT_WAIT] = "transmit_wait",
	[IBDR_UNICAST_XMIT] = "unicast_transmit_packets",
	[IBDR_UNICAST_RCV] = "unicast_receive_packets",
	[IBDR_MULTICAST_XMIT] = "multicast_transmit_packets",
	[IBDR_MULTICAST_RCV] = "multicast_receive_packets",
};

/* A port of a fabric or of a host. */
struct row {
	const char *labels; /* guid and port */
	guint64 guid;
	const char *name;
	guint lid;
	bool first_of_guid;
	enum ibdr_state state;
	enum ibdr_speed speed;
	guint lanes;
	const struct ibdr_counters *counters;
	const struct ibdr_port *peer;
};

/* The ports of switches, or those of adapters. */
struct side {
	FILE *out;
	const char *kind;
	GPtrArray *rows;
	GHashTable *seen;
};

static guint64 guid_of(const struct ibdr_port *port)
{
	return port->node->kind != IBDR_SWITCH && port->guid ? port->guid : port->node->guid;
}

/* One repeated series would make the collector refuse the scrape, and duplicate GUIDs do occur. */
static void add_row(struct side *side, struct row row, guint number)
{
	g_autoptr(GString) labels = g_string_new(NULL);

	ibdr_labels_add_guid(labels, "guid", row.guid);
	row.first_of_guid = g_hash_table_add(side->seen, g_strdup(labels->str));
	ibdr_labels_add_number(labels, "port", number);
	if (!row.guid)
		return;

	struct row *kept = g_hash_table_lookup(side->seen, labels->str);

	/* A host may know the counters of a port that the scan only passed. */
	if (kept) {
		kept->counters = kept->counters ? kept->counters : row.counters;
		return;
	}

	char *key = g_strdup(labels->str);

	kept = g_new(struct row, 1);
	*kept = row;
	kept->labels = key;
	g_hash_table_insert(side->seen, key, kept);
	g_ptr_array_add(side->rows, kept);
}

static void add_node(struct side *side, const struct ibdr_node *node)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->number && (port->peer || port->counters || port->state))
			add_row(side,
				(struct row){ .guid = guid_of(port),
					      .name = ibdr_node_name(node),
					      .lid = ibdr_port_lid(port),
					      .state = port->state,
					      .speed = port->speed,
					      .lanes = port->peer ? port->lanes : 0,
					      .counters = port->counters,
					      .peer = port->peer },
				port->number);
}

static void add_host(struct side *side, const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_device, device, host->devices) {
		const char *name = device->description ? device->description : device->name;

		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			bool linked = port->state > IBDR_STATE_DOWN && port->layer != IBDR_LAYER_ETHERNET;

			add_row(side,
				(struct row){ .guid = port->guid ? port->guid : device->guid,
					      .name = name,
					      .lid = port->lid,
					      .state = port->state,
					      .speed = port->speed,
					      .lanes = linked ? port->lanes : 0,
					      .counters = port->counters },
				port->number);
		}
	}
}

static void put_counter(const struct side *side, enum ibdr_counter counter)
{
	g_autofree char *name = g_strdup_printf("infiniband_%s_port_%s_total", side->kind, counter_names[counter]);
	g_autofree char *help = g_strdup_printf("Infiniband %s port %s", side->kind, ibdr_counter_kinds[counter].name);
	struct ibdr_family family = { side->out, name, help };

	/* A traffic counter that has stuck at its top would draw a busy port as idle. */
	IBDR_EACH(const struct row, row, side->rows)
		if (ibdr_counters_has(row->counters, counter) &&
		    (ibdr_counter_is_error(counter) || !ibdr_counters_saturated(row->counters, counter)))
			ibdr_family_put(&family, row->labels,
					row->counters->value[counter] * ibdr_counter_unit(counter));
}

/* Gb/s per lane as infiniband_exporter counts them: on the wire, or after encoding. */
static double lane_rate(enum ibdr_speed speed, bool raw)
{
	if (speed >= IBDR_HDR)
		return ibdr_speed_nominal(speed);
	if (raw)
		return ibdr_speed_signalling(speed);
	return speed <= IBDR_QDR   ? ibdr_speed_nominal(speed) * 8 / 10
	       : speed == IBDR_FDR ? 13.64
				   : ibdr_speed_nominal(speed);
}

static void put_rates(const struct side *side, bool by_port, bool raw)
{
	g_autofree char *name = g_strdup_printf("infiniband_%s_%s%srate_bytes_per_second", side->kind,
						by_port ? "port_" : "", raw ? "raw_" : "");
	struct ibdr_family family = { side->out, name, raw ? "Signalling rate of the link" : "Data rate of the link" };
	g_autoptr(GString) guid = g_string_new(NULL);

	IBDR_EACH(const struct row, row, side->rows) {
		if (!row->lanes || !row->speed || !(by_port || row->first_of_guid))
			continue;
		if (!by_port)
			ibdr_labels_add_guid(g_string_truncate(guid, 0), "guid", row->guid);
		ibdr_family_put(&family, by_port ? row->labels : guid->str,
				(guint64)(lane_rate(row->speed, raw) * BYTES_PER_GIGABIT) * row->lanes);
	}
}

static void put_names(const struct side *side)
{
	g_autofree char *name = g_strdup_printf("infiniband_%s_info", side->kind);
	struct ibdr_family family = { side->out, name, "Name and LID by GUID" };
	g_autoptr(GString) labels = g_string_new(NULL);

	IBDR_EACH(const struct row, row, side->rows) {
		if (!row->first_of_guid)
			continue;
		ibdr_labels_add_guid(g_string_truncate(labels, 0), "guid", row->guid);
		ibdr_labels_add(labels, side->kind, row->name);
		ibdr_labels_add_number(labels, "lid", row->lid);
		ibdr_family_put(&family, labels->str, 1);
	}
}

static void put_uplinks(const struct side *side)
{
	static const char *const types[] = { "", [IBDR_ADAPTER] = "CA", [IBDR_SWITCH] = "SW", [IBDR_ROUTER] = "RT" };
	g_autofree char *name = g_strdup_printf("infiniband_%s_uplink_info", side->kind);
	struct ibdr_family family = { side->out, name, "What is at the far end of each port's cable" };
	g_autoptr(GString) labels = g_string_new(NULL);

	IBDR_EACH(const struct row, row, side->rows) {
		if (!row->peer)
			continue;
		ibdr_labels_add(g_string_assign(labels, row->labels), side->kind, row->name);
		ibdr_labels_add(labels, "uplink", ibdr_node_name(row->peer->node));
		ibdr_labels_add_guid(labels, "uplink_guid", guid_of(row->peer));
		ibdr_labels_add_number(labels, "uplink_lid", ibdr_port_lid(row->peer));
		ibdr_labels_add_number(labels, "uplink_port", row->peer->number);
		ibdr_labels_add(labels, "uplink_type", types[row->peer->node->kind]);
		ibdr_family_put(&family, labels->str, 1);
	}
}

static void put_states(const struct side *side)
{
	g_autofree char *name = g_strdup_printf("ibdoctor_%s_port_state", side->kind);
	struct ibdr_family family = { side->out, name, "1 down, 2 init, 3 armed, 4 active" };

	IBDR_EACH(const struct row, row, side->rows)
		if (row->state)
			ibdr_family_put(&family, row->labels, row->state);
}

static void put_side(FILE *out, const struct ibdr_evidence *evidence, bool switches)
{
	g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct side side = { out, switches ? "switch" : "hca", rows, seen };

	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
			if ((node->kind == IBDR_SWITCH) == switches)
				add_node(&side, node);
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		if (!switches)
			add_host(&side, host);
	put_names(&side);
	put_uplinks(&side);
	put_states(&side);
	put_rates(&side, switches, false);
	put_rates(&side, switches, true);
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		put_counter(&side, counter);
}

void ibdr_port_metrics_write(FILE *out, const struct ibdr_evidence *evidence)
{
	put_side(out, evidence, true);
	put_side(out, evidence, false);
}
