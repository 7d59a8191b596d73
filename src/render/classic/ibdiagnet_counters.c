/* Port counters, as the .pm file and db_csv hold them. */
#include "base/list.h"
#include "base/text.h"
#include "render/classic/ibdiagnet.h"

static const struct column {
	enum ibdr_counter counter;
	bool wide;
	const char *pm, *csv;
} columns[] = {
	{ IBDR_LINK_DOWNED, false, "link_down_counter", "LinkDownedCounter" },
	{ IBDR_LINK_RECOVERIES, false, "link_error_recovery_counter", "LinkErrorRecoveryCounter" },
	{ IBDR_SYMBOL_ERRORS, false, "symbol_error_counter", "SymbolErrorCounter" },
	{ IBDR_RCV_REMOTE_ERRORS, false, "port_rcv_remote_physical_errors", "PortRcvRemotePhysicalErrors" },
	{ IBDR_RCV_ERRORS, false, "port_rcv_errors", "PortRcvErrors" },
	{ IBDR_XMIT_DISCARDS, false, "port_xmit_discard", "PortXmitDiscards" },
	{ IBDR_RCV_RELAY_ERRORS, false, "port_rcv_switch_relay_errors", "PortRcvSwitchRelayErrors" },
	{ IBDR_BUFFER_OVERRUNS, false, "excessive_buffer_errors", "ExcessiveBufferOverrunErrors" },
	{ IBDR_LINK_INTEGRITY, false, "local_link_integrity_errors", "LocalLinkIntegrityErrors" },
	{ IBDR_RCV_CONSTRAINT, false, "port_rcv_constraint_errors", "PortRcvConstraintErrors" },
	{ IBDR_XMIT_CONSTRAINT, false, "port_xmit_constraint_errors", "PortXmitConstraintErrors" },
	{ IBDR_VL15_DROPPED, false, "vl15_dropped", "VL15Dropped" },
	{ IBDR_XMIT_DATA, false, "port_xmit_data", "PortXmitData" },
	{ IBDR_RCV_DATA, false, "port_rcv_data", "PortRcvData" },
	{ IBDR_XMIT_PACKETS, false, "port_xmit_pkts", "PortXmitPkts" },
	{ IBDR_RCV_PACKETS, false, "port_rcv_pkts", "PortRcvPkts" },
	{ IBDR_XMIT_WAIT, false, "port_xmit_wait", "PortXmitWait" },
	{ IBDR_XMIT_DATA, true, "port_xmit_data_extended", "PortXmitDataExtended" },
	{ IBDR_RCV_DATA, true, "port_rcv_data_extended", "PortRcvDataExtended" },
	{ IBDR_XMIT_PACKETS, true, "port_xmit_pkts_extended", "PortXmitPktsExtended" },
	{ IBDR_RCV_PACKETS, true, "port_rcv_pkts_extended", "PortRcvPktsExtended" },
	{ IBDR_UNICAST_XMIT, true, "port_unicast_xmit_pkts", "PortUniCastXmitPkts" },
	{ IBDR_UNICAST_RCV, true, "port_unicast_rcv_pkts", "PortUniCastRcvPkts" },
	{ IBDR_MULTICAST_XMIT, true, "port_multicast_xmit_pkts", "PortMultiCastXmitPkts" },
	{ IBDR_MULTICAST_RCV, true, "port_multicast_rcv_pkts", "PortMultiCastRcvPkts" },
	{ IBDR_SYMBOL_ERRORS, true, "symbol_error_counter_extended", "SymbolErrorCounterExt" },
	{ IBDR_LINK_RECOVERIES, true, "link_error_recovery_counter_extended", "LinkErrorRecoveryCounterExt" },
	{ IBDR_LINK_DOWNED, true, "link_downed_counter_extended", "LinkDownedCounterExt" },
	{ IBDR_RCV_ERRORS, true, "port_rcv_errors_extended", "PortRcvErrorsExt" },
	{ IBDR_RCV_REMOTE_ERRORS, true, "port_rcv_remote_physical_errors_extended", "PortRcvRemotePhysicalErrorsExt" },
	{ IBDR_RCV_RELAY_ERRORS, true, "port_rcv_switch_relay_errors_extended", "PortRcvSwitchRelayErrorsExt" },
	{ IBDR_XMIT_DISCARDS, true, "port_xmit_discards_extended", "PortXmitDiscardsExt" },
	{ IBDR_XMIT_CONSTRAINT, true, "port_xmit_constraint_errors_extended", "PortXmitConstraintErrorsExt" },
	{ IBDR_RCV_CONSTRAINT, true, "port_rcv_constraint_errors_extended", "PortRcvConstraintErrorsExt" },
	{ IBDR_LINK_INTEGRITY, true, "local_link_integrity_errors_extended", "LocalLinkIntegrityErrorsExt" },
	{ IBDR_BUFFER_OVERRUNS, true, "excessive_buffer_overrun_errors_extended", "ExcessiveBufferOverrunErrorsExt" },
	{ IBDR_VL15_DROPPED, true, "vl15_dropped_extended", "VL15DroppedExt" },
	{ IBDR_XMIT_WAIT, true, "port_xmit_wait_extended", "PortXmitWaitExt" },
	{ IBDR_QP1_DROPPED, true, "qp1_dropped_extended", "QP1DroppedExt" },
};

static const struct column *const columns_end = columns + G_N_ELEMENTS(columns);

const char *ibdr_diagnet_counter_name(enum ibdr_counter counter)
{
	for (const struct column *column = columns; column < columns_end; column++)
		if (column->counter == counter)
			return column->pm;
	return "";
}

static bool read_cell(const struct ibdr_counters *counters, const struct column *column, guint64 *value)
{
	if (!ibdr_counters_has(counters, column->counter) ||
	    (column->wide && !(counters->wide & IBDR_BIT(column->counter))))
		return false;
	*value = MIN(counters->value[column->counter], ibdr_counter_top(column->counter, column->wide));
	return true;
}

static void print_block(FILE *out, const struct ibdr_port *port)
{
	static const char rule[] = "-------------------------------------------------------";
	g_autofree char *label = ibdr_node_label(port->node);
	guint64 value = 0;

	fprintf(out, "%s\nPort=%u Lid=0x%04x GUID=" IBDR_GUID_FORMAT " Device=%u Port Name=%s/P%u\n%s\n", rule,
		port->number, ibdr_port_lid(port), ibdr_port_endpoint(port)->guid, port->node->device_id, label,
		port->number, rule);
	for (const struct column *column = columns; column < columns_end; column++)
		if (read_cell(port->counters, column, &value))
			fprintf(out, "%s=0x%0*" G_GINT64_MODIFIER "x\n", column->pm, column->wide ? 16 : 8, value);
	fputc('\n', out);
}

void ibdr_diagnet_print_counter_blocks(FILE *out, const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->counters)
				print_block(out, port);
}

/* The totals are those of the first sample. A counter that was reset in between has no growth. */
static void print_cell(FILE *out, const struct ibdr_port *port, const struct column *column, bool growth)
{
	guint64 first = 0, second = 0;

	if (!read_cell(port->earlier_counters ? port->earlier_counters : port->counters, column, &first) ||
	    (growth && (!read_cell(port->counters, column, &second) || second < first)))
		fputs(",-1", out);
	else if (growth ? second == first : !first)
		fputs(",0", out);
	else
		fprintf(out, ",%" G_GUINT64_FORMAT, growth ? second - first : first);
}

void ibdr_diagnet_print_counter_rows(FILE *out, const struct ibdr_fabric *fabric, bool growth)
{
	fputs("NodeGUID,PortGUID,PortNumber", out);
	for (const struct column *column = columns; column < columns_end; column++)
		fprintf(out, ",%s", column->csv);
	fputc('\n', out);
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (!port->counters || (growth && !port->earlier_counters))
				continue;
			fprintf(out, IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT ",%u", node->guid,
				ibdr_port_endpoint(port)->guid, port->number);
			for (const struct column *column = columns; column < columns_end; column++)
				print_cell(out, port, column, growth);
			fputc('\n', out);
		}
}
