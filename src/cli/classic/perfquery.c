#include "render/classic/perfquery.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "cli/classic/commands.h"
#include "cli/classic/frame.h"
#include "collect/mad/performance.h"
#include "collect/mad/pma.h"

enum { LONGEST_DUMP = 4096 };

static const struct ibdr_classic_refusal refused[] = {
	{ "reset_after_read", 'r', IBDR_CLASSIC_WOULD("reset counters that others may rely on") },
	{ "Reset_only", 'R', IBDR_CLASSIC_WOULD("reset counters that others may rely on") },
	{ 0 },
};

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "perfquery [OPTION]... [ADDRESS [PORTS]]",
		  .about =
			  "Show the counters of this host's port, or of the ports at an address: 3, or 1,4,8, or 1-10.",
		  .examples = "  ibdoctor perfquery\n"
			      "  ibdoctor perfquery -x 32 1\n"
			      "  ibdoctor perfquery -l 32 1-10 --from last-week.json",
		  .most_arguments = 3 },
	.shared = "CPLGtsyevdzV",
	.refused = refused,
};

/* The attributes besides the usual counters. Of several that are asked for, the first is shown. */
// clang-format off
static const struct attribute {
	const char *option;
	char letter;
	guint16 id;
	ib_mad_dump_fn *dump;
	const char *title;
} attributes[] = {
	{ "xmtsl", 'X', IB_GSI_PORT_XMIT_DATA_SL, mad_dump_perfcounters_xmt_sl, "PortXmitDataSL counters" },
	{ "rcvsl", 'S', IB_GSI_PORT_RCV_DATA_SL, mad_dump_perfcounters_rcv_sl, "PortRcvDataSL counters" },
	{ "xmtdisc", 'D', IB_GSI_PORT_XMIT_DISCARD_DETAILS, mad_dump_perfcounters_xmt_disc,
	  "PortXmitDiscardDetails counters" },
	{ "rcverr", 'E', IB_GSI_PORT_RCV_ERROR_DETAILS, mad_dump_perfcounters_rcv_err, "PortRcvErrorDetails counters" },
	{ "extended_speeds", 'T', IB_GSI_PORT_EXT_SPEEDS_COUNTERS, mad_dump_port_ext_speeds_counters,
	  "PortExtendedSpeedsCounters counters" },
	{ "oprcvcounters", 0, IB_GSI_PORT_PORT_OP_RCV_COUNTERS, mad_dump_perfcounters_port_op_rcv_counters,
	  "PortOpRcvCounters counters" },
	{ "flowctlcounters", 0, IB_GSI_PORT_PORT_FLOW_CTL_COUNTERS, mad_dump_perfcounters_port_flow_ctl_counters,
	  "PortFlowCtlCounters counters" },
	{ "vloppackets", 0, IB_GSI_PORT_PORT_VL_OP_PACKETS, mad_dump_perfcounters_port_vl_op_packet,
	  "PortVLOpPackets counters" },
	{ "vlopdata", 0, IB_GSI_PORT_PORT_VL_OP_DATA, mad_dump_perfcounters_port_vl_op_data, "PortVLOpData counters" },
	{ "vlxmitflowctlerrors", 0, IB_GSI_PORT_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS,
	  mad_dump_perfcounters_port_vl_xmit_flow_ctl_update_errors, "PortVLXmitFlowCtlUpdateErrors counters" },
	{ "vlxmitcounters", 0, IB_GSI_PORT_PORT_VL_XMIT_WAIT_COUNTERS, mad_dump_perfcounters_port_vl_xmit_wait_counters,
	  "PortVLXmitWaitCounters counters" },
	{ "swportvlcong", 0, IB_GSI_SW_PORT_VL_CONGESTION, mad_dump_perfcounters_sw_port_vl_congestion,
	  "SwPortVLCongestion counters" },
	{ "rcvcc", 0, IB_GSI_PORT_RCV_CON_CTRL, mad_dump_perfcounters_rcv_con_ctrl, "PortRcvConCtrl counters" },
	{ "slrcvfecn", 0, IB_GSI_PORT_SL_RCV_FECN, mad_dump_perfcounters_sl_rcv_fecn, "PortSLRcvFECN counters" },
	{ "slrcvbecn", 0, IB_GSI_PORT_SL_RCV_BECN, mad_dump_perfcounters_sl_rcv_becn, "PortSLRcvBECN counters" },
	{ "xmitcc", 0, IB_GSI_PORT_XMIT_CON_CTRL, mad_dump_perfcounters_xmit_con_ctrl, "PortXmitConCtrl counters" },
	{ "vlxmittimecc", 0, IB_GSI_PORT_VL_XMIT_TIME_CONG, mad_dump_perfcounters_vl_xmit_time_cong,
	  "PortVLXmitTimeCong counters" },
	{ "smplctl", 'c', IB_GSI_PORT_SAMPLES_CONTROL, mad_dump_portsamples_control, "PortSamplesControl" },
};
// clang-format on

static const struct attribute with_rs_fec = { .dump = mad_dump_port_ext_speeds_counters_rsfec_active,
					      .title = "PortExtendedSpeedsCounters with RS-FEC Active counters" };

struct query {
	struct ibdr_classic *run;
	gboolean wide, all, each, others[G_N_ELEMENTS(attributes)];
	struct ibdr_performance_agent agent;
	GByteArray *ports;
	json_t *json;
};

static void add_port(struct query *query, guint port)
{
	g_byte_array_append(query->ports, &(guint8){ port }, 1);
}

static bool parse_ports(struct query *query, const char *text, GError **err)
{
	g_auto(GStrv) parts = g_strsplit(text, ",", -1);

	for (char **part = parts; *part; part++) {
		char *dash = strchr(*part, '-');
		guint64 first = 0, last = 0;

		if (dash)
			*dash = '\0';
		if (!ibdr_classic_number(query->run, *part, "a port", 0, ALL_PORTS, &first, err) ||
		    !ibdr_classic_number(query->run, dash ? dash + 1 : *part, "the range's last port", first, ALL_PORTS,
					 &last, err)) {
			query->run->misused = false;
			return false;
		}
		while (first <= last)
			add_port(query, first++);
	}
	return query->ports->len || ibdr_fail(err, "the list of ports is empty");
}

static bool open_agent(struct query *query, GError **err)
{
	struct ibdr_classic *run = query->run;
	const char *address = run->arguments[0];
	struct ibdr_scan_request request = { 0 };
	guint own_port = 0;

	run->scanning.options.without_smps = true;
	if (!ibdr_classic_address(run, address, run->addressing, &request.target, err) ||
	    (address && run->arguments[1] && !parse_ports(query, run->arguments[1], err)))
		return false;
	if (run->from) {
		const struct ibdr_port *port = ibdr_classic_fetch(run, &request, err);

		if (!port)
			return false;
		ibdr_performance_open_saved(&query->agent, port);
		own_port = port->number;
	} else {
		if (!ibdr_classic_open(run, err) ||
		    !ibdr_performance_open(&query->agent, run->scanner, &request.target, err))
			return false;
		own_port = address ? 0 : ibdr_scanner_local_port(run->scanner)->number;
	}
	if (!query->ports->len)
		add_port(query, address && query->all ? ALL_PORTS : own_port);
	return true;
}

static bool list_every_port(struct query *query, GError **err)
{
	const struct ibdr_scan_request request = { .want = IBDR_SCAN_PORTS,
						   .one_port = true,
						   .target.lid = query->agent.target.lid };
	const struct ibdr_port *end = ibdr_classic_fetch(query->run, &request, err);

	if (!end)
		return false;

	g_byte_array_set_size(query->ports, 0);
	IBDR_EACH(const struct ibdr_port, port, end->node->ports)
		if (query->agent.saved ? port->counters != NULL : port->number || end->node->enhanced_port_0)
			add_port(query, port->number);
	return query->ports->len || ibdr_fail(err, "no counters were saved for \"%s\"", ibdr_node_name(end->node));
}

static void show(struct query *query, const char *title, guint port, guint masks, const char *fields)
{
	const struct ibdr_performance_agent *agent = &query->agent;
	const struct ibdr_perfquery_block block = { title,       agent->target.lid, port,  masks,
						    agent->mask, agent->mask2,      fields };

	if (query->json)
		json_array_append_new(query->json, ibdr_perfquery_json(&block));
	else
		ibdr_perfquery_print(stdout, &block);
}

static bool show_other(struct query *query, const struct attribute *attribute, GError **err)
{
	struct ibdr_performance_reading reading;
	char fields[LONGEST_DUMP] = "";
	guint8 port = query->ports->data[0];
	bool rs_fec = false;

	if (!ibdr_performance_read(&query->agent, attribute->id, port, &reading, err) ||
	    (attribute->id == IB_GSI_PORT_EXT_SPEEDS_COUNTERS &&
	     !ibdr_performance_uses_rs_fec(&query->agent, port, &rs_fec, err)))
		return false;
	attribute = rs_fec ? &with_rs_fec : attribute;
	attribute->dump(fields, sizeof(fields), reading.data, sizeof(reading.data));
	show(query, attribute->title, port, 0, fields);
	return true;
}

static void show_reading(struct query *query, guint port, const struct ibdr_performance_reading *reading)
{
	g_autofree char *fields = ibdr_performance_describe(&query->agent, reading, query->wide);

	show(query, query->wide ? "Port extended counters" : "Port counters", port, query->wide ? 2 : 1, fields);
}

static bool show_counters(struct query *query, GError **err)
{
	guint16 attribute = query->wide ? IB_GSI_PORT_COUNTERS_EXT : IB_GSI_PORT_COUNTERS;
	bool whole_node = query->ports->data[0] == ALL_PORTS;
	bool one_by_one =
		whole_node ? query->each || !ibdr_performance_has_sum(&query->agent) : query->each && query->all;
	bool summed = !query->each && (whole_node ? one_by_one : query->all && query->ports->len > 1);
	struct ibdr_performance_reading reading, sum = { 0 };

	if (one_by_one && !list_every_port(query, err))
		return false;
	for (guint i = 0; i < query->ports->len; i++) {
		if (!ibdr_performance_read(&query->agent, attribute, query->ports->data[i], &reading, err))
			return false;
		if (summed)
			ibdr_performance_add(&sum, &reading, query->wide);
		else
			show_reading(query, query->ports->data[i], &reading);
	}
	if (summed)
		show_reading(query, ALL_PORTS, &sum);
	return true;
}

static bool answer(struct query *query, GError **err)
{
	if (!open_agent(query, err))
		return false;
	for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++)
		if (query->others[i])
			return show_other(query, &attributes[i], err);
	return show_counters(query, err);
}

int ibdr_classic_perfquery(char **argv)
{
	g_auto(ibdr_classic) run = { 0 };
	g_autoptr(GError) error = NULL;
	g_autoptr(GByteArray) ports = g_byte_array_new();
	g_autoptr(json_t) readings = json_array();
	struct query query = { .run = &run, .ports = ports };
	enum { USUAL_ENTRIES = 3 };
	GOptionEntry entries[USUAL_ENTRIES + G_N_ELEMENTS(attributes) + 1] = {
		{ "extended", 'x', 0, G_OPTION_ARG_NONE, &query.wide, "Show the 64-bit counters" },
		{ "all_ports", 'a', 0, G_OPTION_ARG_NONE, &query.all, "Add up all ports, or those listed" },
		{ "loop_ports", 'l', 0, G_OPTION_ARG_NONE, &query.each, "Show each port instead of the sum" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++)
		entries[USUAL_ENTRIES + i] =
			(GOptionEntry){ attributes[i].option, attributes[i].letter, 0,
					G_OPTION_ARG_NONE,    &query.others[i],     attributes[i].title };
	if (!ibdr_classic_start(&run, &usage, entries, argv, &error))
		return ibdr_classic_fail(&run, error);
	query.json = run.json ? readings : NULL;
	if (!answer(&query, &error))
		return ibdr_classic_fail(&run, error);
	return run.json ? ibdr_classic_print_json(&run, json_pack("{sO}", "readings", readings)) : 0;
}
