#include "render/html/data.h"

#include "base/list.h"
#include "render/json.h"
#include "render/tiers.h"

#define MOST_TRENDS 240
#define TREND_POINTS 120

static json_t *text(const char *value)
{
	return ibdr_json_text(value ? value : "");
}

/* Pairs of a counter and its value, for the error counters that are not zero; null if none was read. */
static json_t *errors(const struct ibdr_counters *counters)
{
	json_t *list = counters ? json_array() : json_null();

	for (enum ibdr_counter counter = 0; counters && ibdr_counter_is_error(counter); counter++) {
		if (ibdr_counters_has(counters, counter) && counters->value[counter]) {
			json_array_append_new(list, json_integer(counter));
			json_array_append_new(list,
					      json_integer((json_int_t)MIN(counters->value[counter], G_MAXINT64)));
		}
	}
	return list;
}

static json_t *port_row(const struct ibdr_port *port)
{
	json_t *row = json_pack("[iiiiiiiio]", port->number, port->peer ? (int)port->peer->node->index : -1,
				port->peer ? port->peer->number : 0, port->state, port->phys, port->lanes, port->speed,
				ibdr_port_lid(port), errors(port->counters));

	if (port->cable && (port->cable->part || port->cable->serial)) {
		const struct ibdr_cable *cable = port->cable;

		json_array_append_new(row, json_pack("[oooo]", text(cable->vendor), text(cable->part),
						     text(cable->length), text(cable->serial)));
	}
	return row;
}

static const char *kind_name(const struct ibdr_node *node)
{
	if (ibdr_node_is_aggregator(node))
		return "aggregator";
	return node->kind == IBDR_SWITCH ? "switch" : node->kind == IBDR_ROUTER ? "router" : "adapter";
}

static json_t *node_row(const struct ibdr_node *node, guint tier)
{
	json_t *ports = json_array();

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->number)
			json_array_append_new(ports, port_row(port));
	return json_pack("[oosioo]", text(ibdr_node_name(node)), ibdr_json_guid(node->guid), kind_name(node), (int)tier,
			 text(node->firmware), ports);
}

static json_t *fabric_data(const struct ibdr_fabric *fabric, const struct ibdr_report *report)
{
	g_autofree guint *tiers = ibdr_tiers_assign(fabric);
	g_autoptr(GArray) marks = ibdr_marks_find(fabric, report);
	json_t *nodes = json_array(), *mark_rows = json_array(), *routes = ibdr_page_routes(fabric, report, marks);
	bool adaptive = false;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		json_array_append_new(nodes, node_row(node, tiers[node->index]));
		adaptive |= node->adaptive_routing;
	}
	for (guint i = 0; i < marks->len; i++) {
		const struct ibdr_mark *mark = &g_array_index(marks, struct ibdr_mark, i);

		json_array_append_new(mark_rows,
				      json_pack("[iii]", (int)mark->finding, (int)mark->node->index, mark->port));
	}
	return json_pack("{so sb sb so so so}", "source", text(fabric->source), "partial", fabric->partial, "adaptive",
			 adaptive, "nodes", nodes, "marks", mark_rows, "routes", routes ? routes : json_null());
}

static json_t *host_row(const struct ibdr_host *host)
{
	static const char *const keys[] = { "kernel", "os", "ofed", "limit.memlock" };
	json_t *devices = json_array(), *row = json_pack("[oo]", text(host->name), devices);

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		json_array_append_new(devices, text(device->name));
	for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
		json_array_append_new(row, text(ibdr_facts_get(host->facts, keys[i])));
	return row;
}

/* Points of seconds and growth so far, so that a cleared counter does not look like a recovery. */
static json_t *trend_row(const struct ibdr_trend *trend)
{
	const struct ibdr_sample *samples = (const struct ibdr_sample *)trend->samples->data;
	guint count = trend->samples->len, step = count / TREND_POINTS + 1;
	json_t *points = json_array();
	double grown = 0;

	for (guint i = 0; i < count; i++) {
		guint64 before = samples[i ? i - 1 : 0].value, now = samples[i].value;

		grown += (double)(now >= before ? now - before : now);
		if (i % step == 0 || i == count - 1)
			json_array_append_new(points,
					      json_pack("[If]", (json_int_t)(samples[i].time / G_USEC_PER_SEC), grown));
	}
	return json_pack("[ooiio]", text(trend->node), ibdr_json_guid(trend->guid), trend->port, trend->counter,
			 points);
}

static json_t *names(void)
{
	json_t *counters = json_array(), *states = json_array(), *physical = json_array(), *speeds = json_array();

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		json_array_append_new(counters, text(ibdr_counter_kinds[counter].name));
	for (enum ibdr_state state = 0; state <= IBDR_STATE_ACTIVE; state++)
		json_array_append_new(states, text(state ? ibdr_state_name(state) : NULL));
	for (enum ibdr_phys phys = 0; phys <= IBDR_PHYS_TEST; phys++)
		json_array_append_new(physical, text(phys ? ibdr_phys_name(phys) : NULL));
	for (enum ibdr_speed speed = 0; speed <= IBDR_XDR; speed++)
		json_array_append_new(speeds, text(speed ? ibdr_speed_name(speed) : NULL));
	return json_pack("{so so so so}", "counters", counters, "states", states, "physical", physical, "speeds",
			 speeds);
}

json_t *ibdr_page_data(const struct ibdr_outcome *outcome)
{
	json_t *fabrics = json_array(), *hosts = json_array(), *trends = json_array();

	IBDR_EACH(const struct ibdr_fabric, fabric, outcome->evidence->fabrics)
		json_array_append_new(fabrics, fabric_data(fabric, outcome->report));
	IBDR_EACH(const struct ibdr_host, host, outcome->evidence->hosts)
		json_array_append_new(hosts, host_row(host));
	IBDR_EACH(const struct ibdr_trend, trend, outcome->trends)
		if (trend->samples->len > 1 && json_array_size(trends) < MOST_TRENDS)
			json_array_append_new(trends, trend_row(trend));
	return json_pack("{ss sI so so so so so}", "version", IBDR_VERSION, "time",
			 (json_int_t)(outcome->evidence->time / G_USEC_PER_SEC), "report",
			 ibdr_json_report(outcome->report), "names", names(), "fabrics", fabrics, "hosts", hosts,
			 "trends", trends);
}
