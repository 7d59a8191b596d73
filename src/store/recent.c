/*
 * A counter's total is of unknown age, and anyone may reset it. The history knows when it rose. So the checks are shown
 * what rose within the window: a fault then outlives a reset, and ends when the errors do.
 */
#include "base/list.h"
#include "base/text.h"
#include "diagnose/diagnose.h"
#include "store/round.h"

struct ibdr_counters ibdr_recent_growth(ibdr_history *history, const struct ibdr_watched *port, gint64 since,
					gint64 until)
{
	struct ibdr_counters growth = { .known = (IBDR_BIT(IBDR_XMIT_DATA + 1) - 1) | IBDR_BIT(IBDR_XMIT_WAIT),
					.wide = G_MAXUINT32 };

	if (port->last_growth <= since)
		return growth;
	IBDR_DB_EACH(
		history, row,
		"SELECT counter, total(amount) FROM growth WHERE port = ? AND time > ? AND time <= ? AND NOT excused "
		"GROUP BY counter",
		"lll", port->id, since, until) {
		const char *name = ibdr_db_text(row, 0);
		int counter = ibdr_text_equal(name, IBDR_DROPS) ? IBDR_LINK_DOWNED : ibdr_counter_find(name);

		if (counter >= 0)
			growth.value[counter] = (guint64)MAX(ibdr_db_integer(row, 1), 0);
	}
	return growth;
}

struct ibdr_counters ibdr_round_growth(const struct ibdr_round *round, const struct ibdr_watched *port, gint64 since)
{
	struct ibdr_counters growth = ibdr_recent_growth(round->history, port, since, round->time);

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (ibdr_counter_is_error_or_wait(counter) && !(port->excused & IBDR_BIT(counter)))
			growth.value[counter] += port->growth[counter];
	growth.value[IBDR_LINK_DOWNED] += (guint64)port->drops;
	return growth;
}

gint64 ibdr_round_counted_from(const struct ibdr_round *round, const struct ibdr_watched *port)
{
	gint64 start = round->window_start ? round->window_start : round->time - round->rules->window;

	return MIN(MAX(start, port->first_read), port->read_before ? port->read_before : round->last_scan);
}

void ibdr_recent_drop_noise(struct ibdr_counters *growth, gint64 span, enum ibdr_speed speed, guint lanes)
{
	struct ibdr_counters start = { 1, growth->known, growth->wide };
	struct ibdr_readings readings = ibdr_readings_of(growth, &start, speed, lanes);

	growth->time = start.time + span;
	/* In an hour, any busy fabric discards a few packets. */
	for (enum ibdr_counter counter = 0; ibdr_counter_is_error(counter); counter++)
		if (growth->value[counter] &&
		    ibdr_counter_weigh(&readings, counter) < (ibdr_counter_trouble(counter) == IBDR_TROUBLE_CABLE
								      ? IBDR_WEIGHT_RISING
								      : IBDR_WEIGHT_RISING_FAST))
			growth->value[counter] = 0;
}

/* The two readings that the checks see of one port, and the evidence's own, which are put back. */
struct view {
	struct ibdr_counters now, earlier;
	struct ibdr_counters **now_at, **earlier_at, *real_now, *real_earlier;
};

/* When a cable between switches was last plugged in, or 0. It may be a new one. A host's link also follows its boots.
 */
static gint64 replugged(const struct ibdr_watched *port)
{
	return port->up && port->is_switch && port->peer && port->peer->is_switch ? port->link_changed : 0;
}

static void show_errors(struct view *view, const struct ibdr_round *round, const struct ibdr_watched *port)
{
	gint64 since = MAX(round->time - round->rules->window, replugged(port));
	gint64 start = ibdr_round_counted_from(round, port);
	struct ibdr_counters growth = ibdr_round_growth(round, port, since);

	ibdr_recent_drop_noise(&growth, round->time - start, port->speed, port->lanes);
	/* Drops are judged in omens.c. */
	growth.value[IBDR_LINK_DOWNED] = 0;
	view->earlier.time = start;
	/* Stalls were weighed against their own traffic when they were recorded. */
	view->now.value[IBDR_XMIT_WAIT] = growth.value[IBDR_XMIT_WAIT];
	view->now.value[IBDR_XMIT_DATA] = view->earlier.value[IBDR_XMIT_DATA] = view->earlier.value[IBDR_XMIT_WAIT] = 0;
	for (enum ibdr_counter counter = 0; ibdr_counter_is_error(counter); counter++) {
		guint64 total = view->now.value[counter], rise = growth.value[counter];

		/* A counter that has stuck at its top cannot show that the errors have ended. */
		if (ibdr_counters_saturated(&view->now, counter) && counter != IBDR_LINK_DOWNED) {
			view->earlier.value[counter] = total - MIN(rise, total);
		} else {
			view->now.value[counter] = rise;
			view->earlier.value[counter] = 0;
		}
	}
}

static void add_view(GPtrArray *views, const struct ibdr_round *round, const struct ibdr_watched *port,
		     struct ibdr_counters **now, struct ibdr_counters **earlier)
{
	/* At first sight there are only the totals. */
	if (!*now || !port || !port->read_before)
		return;

	struct view *view = g_new(struct view, 1);

	*view = (struct view){ **now, **now, now, earlier, *now, earlier ? *earlier : NULL };
	view->now.time = round->time;
	show_errors(view, round, port);
	*now = &view->now;
	if (earlier)
		*earlier = &view->earlier;
	/* The host's checks know only totals, so omens.c judges the growth there. */
	for (enum ibdr_counter counter = 0; !earlier && ibdr_counter_is_error(counter); counter++)
		if (!ibdr_counters_saturated(&view->now, counter))
			view->now.value[counter] = 0;
	g_ptr_array_add(views, view);
}

static void remove_view(void *data)
{
	struct view *view = data;

	*view->now_at = view->real_now;
	if (view->earlier_at)
		*view->earlier_at = view->real_earlier;
	g_free(view);
}

struct ibdr_report *ibdr_round_diagnose(const struct ibdr_round *round)
{
	g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(remove_view);
	const struct ibdr_ports *ports = &round->ports;

	IBDR_EACH(const struct ibdr_fabric, fabric, round->evidence->fabrics)
		IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
			IBDR_EACH(struct ibdr_port, port, node->ports)
				add_view(views, round, ibdr_ports_find(ports, node->guid, NULL, port->number),
					 &port->counters, &port->earlier_counters);
	IBDR_EACH(const struct ibdr_host, host, round->evidence->hosts)
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			IBDR_EACH(struct ibdr_host_port, port, device->ports)
				add_view(views, round, ibdr_ports_find(ports, 0, device->name, port->number),
					 &port->counters, NULL);
	return ibdr_diagnose(round->evidence, round->rules->knowledge, round->rules->checks);
}
