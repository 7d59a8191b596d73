#include "collect/mad/performance.h"

#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "collect/mad/pma.h"

enum { FEC_MODES_KNOWN = 0x1, RS_FEC = 2, RS_FEC_544 = 4, LONGEST_DUMP = 2048 };

static bool ask(const struct ibdr_performance_agent *agent, guint16 attribute, guint8 port, guint8 *data, GError **err)
{
	struct ibdr_mad_query query = { .mgmt_class = IB_PERFORMANCE_CLASS, .attribute = attribute };

	query.payload[PORT_SELECT_BYTE] = port;

	struct ibdr_mad_reply reply = ibdr_direct_ask(agent->scanner, &agent->target, query, data);

	if (reply.outcome == IBDR_MAD_ANSWERED)
		return true;
	/* It has just answered another question. */
	if (reply.outcome == IBDR_MAD_SILENT && attribute != CLASS_PORT_INFO)
		return ibdr_fail(
			err, "LID %u does not answer for these counters of port %u; it may not have them, or that port",
			agent->target.lid, port);
	return ibdr_direct_explain(agent->scanner, &agent->target, &reply, "performance agent", err);
}

bool ibdr_performance_open(struct ibdr_performance_agent *agent, ibdr_scanner *scanner,
			   const struct ibdr_scan_target *target, GError **err)
{
	guint8 data[IBDR_DIRECT_DATA_SIZE];

	*agent = (struct ibdr_performance_agent){ .scanner = scanner, .target = *target };
	agent->target.lid = ibdr_direct_find_lid(scanner, target, err);
	if (!agent->target.lid || !ask(agent, CLASS_PORT_INFO, 0, data, err))
		return false;
	agent->mask = mad_get_field(data, 0, IB_CPI_CAPMASK_F);
	agent->mask2 = mad_get_field(data, 0, IB_CPI_CAPMASK2_F);
	return true;
}

void ibdr_performance_open_saved(struct ibdr_performance_agent *agent, const struct ibdr_port *end_port)
{
	*agent = (struct ibdr_performance_agent){ .saved = end_port->node, .target.lid = end_port->lid };
	IBDR_EACH(const struct ibdr_port, port, end_port->node->ports) {
		guint32 known = port->counters ? port->counters->known : 0;
		guint32 wide = port->counters ? port->counters->wide : 0;

		agent->mask |= known & IBDR_BIT(IBDR_XMIT_WAIT) ? HAS_WAIT : 0;
		agent->mask |= known & IBDR_BIT(IBDR_QP1_DROPPED) ? HAS_QP1 : 0;
		agent->mask |= known & IBDR_BIT(IBDR_UNICAST_XMIT) ? HAS_WIDE : 0;
		agent->mask2 |= wide & IBDR_BIT(IBDR_SYMBOL_ERRORS) ? HAS_WIDE_ERRORS : 0;
	}
}

bool ibdr_performance_has_sum(const struct ibdr_performance_agent *agent)
{
	return agent->mask & HAS_SUM;
}

static guint64 get(const guint8 *data, enum ibdr_counter counter, bool wide)
{
	enum MAD_FIELDS field = ibdr_counters_field(counter, wide);

	if (field == IB_NO_FIELD)
		return 0;
	return wide ? mad_get_field64((void *)data, 0, field) : mad_get_field((void *)data, 0, field);
}

static void set(guint8 *data, enum ibdr_counter counter, bool wide, guint64 value)
{
	enum MAD_FIELDS field = ibdr_counters_field(counter, wide);

	if (wide)
		mad_set_field64(data, 0, field, value);
	else if (field != IB_NO_FIELD)
		mad_set_field(data, 0, field, MIN(value, ibdr_counter_top(counter, false)));
}

static bool rebuild(const struct ibdr_node *node, guint16 attribute, guint8 number,
		    struct ibdr_performance_reading *reading, GError **err)
{
	const struct ibdr_port *port = ibdr_node_find_port(node, number);

	if (attribute != IB_GSI_PORT_COUNTERS && attribute != IB_GSI_PORT_COUNTERS_EXT)
		return ibdr_fail(err, "saved files hold only the usual counters and those of -x");
	if (!port || !port->counters)
		return ibdr_fail(err, "no counters were saved for \"%s\" port %u", ibdr_node_name(node), number);
	reading->data[PORT_SELECT_BYTE] = number;
	reading->unknown = ~port->counters->known;
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		set(reading->data, counter, attribute == IB_GSI_PORT_COUNTERS_EXT, port->counters->value[counter]);
	return true;
}

bool ibdr_performance_read(const struct ibdr_performance_agent *agent, guint16 attribute, guint8 port,
			   struct ibdr_performance_reading *reading, GError **err)
{
	*reading = (struct ibdr_performance_reading){ 0 };
	if (agent->saved)
		return rebuild(agent->saved, attribute, port, reading, err);
	if (!ask(agent, attribute, port, reading->data, err))
		return false;
	if (attribute == IB_GSI_PORT_COUNTERS && !(agent->mask & HAS_WAIT))
		set(reading->data, IBDR_XMIT_WAIT, false, 0);
	return true;
}

void ibdr_performance_add(struct ibdr_performance_reading *sum, const struct ibdr_performance_reading *reading,
			  bool wide)
{
	const struct ibdr_performance_reading before = *sum;

	*sum = *reading;
	sum->unknown |= before.unknown;
	sum->data[PORT_SELECT_BYTE] = ALL_PORTS;
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		guint64 total;

		if (__builtin_add_overflow(get(before.data, counter, wide), get(reading->data, counter, wide), &total))
			total = G_MAXUINT64;
		set(sum->data, counter, wide, total);
	}
}

bool ibdr_performance_uses_rs_fec(const struct ibdr_performance_agent *agent, guint8 port, bool *uses, GError **err)
{
	const struct ibdr_mad_query query = { .mgmt_class = IB_SMI_CLASS,
					      .attribute = IB_ATTR_PORT_INFO_EXT,
					      .modifier = port };
	guint8 data[IBDR_DIRECT_DATA_SIZE];

	*uses = false;
	if (!(agent->mask & HAS_FEC_COUNTERS))
		return true;

	struct ibdr_mad_reply reply = ibdr_direct_ask(agent->scanner, &agent->target, query, data);
	guint mode = mad_get_field(data, 0, IB_PORT_EXT_FEC_MODE_ACTIVE_F);

	if (reply.outcome != IBDR_MAD_ANSWERED && reply.outcome != IBDR_MAD_REJECTED)
		return ibdr_direct_explain(agent->scanner, &agent->target, &reply, "subnet-management agent", err);
	*uses = mad_get_field(data, 0, IB_PORT_EXT_CAPMASK_F) & FEC_MODES_KNOWN &&
		(mode == RS_FEC || mode == RS_FEC_544);
	return true;
}

static void append_fields(GString *text, const guint8 *data, enum MAD_FIELDS first, enum MAD_FIELDS end)
{
	char lines[LONGEST_DUMP] = "";

	mad_dump_fields(lines, sizeof(lines), (void *)data, IBDR_DIRECT_DATA_SIZE, first, end);
	g_string_append(text, lines);
}

static void drop_line(GString *text, enum MAD_FIELDS field)
{
	g_autofree char *start = g_strconcat("\n", mad_field_name(field), ":", NULL);
	const char *line = strstr(text->str, start);

	if (line)
		g_string_erase(text, line - text->str, (gssize)strcspn(line + 1, "\n") + 1);
}

char *ibdr_performance_describe(const struct ibdr_performance_agent *agent,
				const struct ibdr_performance_reading *reading, bool wide)
{
	GString *text = g_string_new(NULL);
	char lines[LONGEST_DUMP] = "";

	if (wide) {
		append_fields(text, reading->data, IB_PC_EXT_FIRST_F,
			      agent->mask & HAS_WIDE ? IB_PC_EXT_LAST_F : IB_PC_EXT_XMT_UPKTS_F);
		if (agent->mask2 & HAS_WIDE_ERRORS)
			append_fields(text, reading->data, IB_PC_EXT_COUNTER_SELECT2_F, IB_PC_EXT_ERR_LAST_F);
	} else {
		mad_dump_perfcounters(lines, sizeof(lines), (void *)reading->data, IBDR_DIRECT_DATA_SIZE);
		g_string_append(text, lines);
	}
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (reading->unknown & IBDR_BIT(counter) && ibdr_counters_field(counter, wide) != IB_NO_FIELD)
			drop_line(text, ibdr_counters_field(counter, wide));
	return g_string_free(text, FALSE);
}
