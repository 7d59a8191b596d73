#include "check/counters.h"

#include "base/times.h"

#define ALLOWED_BIT_ERROR_RATE 1e-12
#define LEAST_STALL_TICKS 1000000
#define STALL_TICKS_PER_WORD 10

static const struct rule {
	enum ibdr_trouble trouble;
	guint some, many; /* totals */
	guint fast;       /* growth between two readings */
} rules[IBDR_COUNTER_COUNT] = {
	[IBDR_SYMBOL_ERRORS] = { IBDR_TROUBLE_CABLE, 5, 100, 10 },
	[IBDR_LINK_RECOVERIES] = { IBDR_TROUBLE_CABLE, 3, 10, 1 },
	[IBDR_LINK_DOWNED] = { IBDR_TROUBLE_CABLE, 5, 100, 2 }, /* each reboot counts too */
	[IBDR_RCV_ERRORS] = { IBDR_TROUBLE_CABLE, 5, 100, 10 },
	[IBDR_LINK_INTEGRITY] = { IBDR_TROUBLE_CABLE, 2, 10, 1 },
	[IBDR_BUFFER_OVERRUNS] = { IBDR_TROUBLE_CABLE, 2, 10, 1 },
	[IBDR_XMIT_DISCARDS] = { IBDR_TROUBLE_CONGESTION, 5, 1000, 100 },
	[IBDR_XMIT_WAIT] = { IBDR_TROUBLE_CONGESTION, 1000 },
	[IBDR_XMIT_CONSTRAINT] = { IBDR_TROUBLE_PARTITION, 5, 100, 100 },
	[IBDR_RCV_CONSTRAINT] = { IBDR_TROUBLE_PARTITION, 5, 100, 100 },
};

struct ibdr_readings ibdr_readings_of(const struct ibdr_counters *now, const struct ibdr_counters *earlier,
				      enum ibdr_speed speed, guint lanes)
{
	return (struct ibdr_readings){ now, earlier, speed < IBDR_HDR ? ibdr_speed_signalling(speed) * lanes : 0 };
}

struct ibdr_readings ibdr_port_readings(const struct ibdr_port *port)
{
	return ibdr_readings_of(port->counters, port->earlier_counters, port->speed, port->lanes);
}

static double seconds_between(const struct ibdr_readings *readings)
{
	if (!readings->earlier || !readings->earlier->time || readings->now->time <= readings->earlier->time)
		return 0;
	return ((double)readings->now->time - (double)readings->earlier->time) / G_USEC_PER_SEC;
}

guint64 ibdr_readings_growth(const struct ibdr_readings *readings, enum ibdr_counter counter)
{
	if (!ibdr_counters_has(readings->now, counter) || !ibdr_counters_has(readings->earlier, counter))
		return 0;
	/* The short and the 64-bit forms of a counter cannot be compared. */
	if ((readings->now->wide ^ readings->earlier->wide) & IBDR_BIT(counter))
		return 0;

	guint64 now = readings->now->value[counter], earlier = readings->earlier->value[counter];

	return now >= earlier ? now - earlier : now;
}

enum ibdr_trouble ibdr_counter_trouble(enum ibdr_counter counter)
{
	return rules[counter].some ? rules[counter].trouble : IBDR_TROUBLE_COUNT;
}

static bool stalled(guint64 ticks, guint64 words)
{
	return ticks >= LEAST_STALL_TICKS && ticks / STALL_TICKS_PER_WORD > words;
}

/* Every busy port waits. Only one that waits far longer than it sends is in trouble. */
static enum ibdr_weight weigh_waiting(const struct ibdr_readings *readings)
{
	const struct ibdr_counters *now = readings->now;

	if (!ibdr_counters_has(now, IBDR_XMIT_DATA) || ibdr_counters_saturated(now, IBDR_XMIT_DATA))
		return IBDR_WEIGHT_NONE;
	if (ibdr_counters_has(readings->earlier, IBDR_XMIT_DATA) &&
	    stalled(ibdr_readings_growth(readings, IBDR_XMIT_WAIT), ibdr_readings_growth(readings, IBDR_XMIT_DATA)))
		return IBDR_WEIGHT_RISING;
	if (stalled(now->value[IBDR_XMIT_WAIT], now->value[IBDR_XMIT_DATA]))
		return IBDR_WEIGHT_SOME;
	return now->value[IBDR_XMIT_WAIT] >= rules[IBDR_XMIT_WAIT].some ? IBDR_WEIGHT_TRACE : IBDR_WEIGHT_NONE;
}

enum ibdr_weight ibdr_counter_weigh(const struct ibdr_readings *readings, enum ibdr_counter counter)
{
	const struct rule *rule = &rules[counter];

	if (!rule->some || !ibdr_counters_has(readings->now, counter) || !readings->now->value[counter])
		return IBDR_WEIGHT_NONE;
	if (readings->now->value[counter] > G_MAXINT64) /* firmware has subtracted below zero */
		return IBDR_WEIGHT_NONE;
	if (counter == IBDR_XMIT_WAIT)
		return weigh_waiting(readings);

	guint64 total = readings->now->value[counter], growth = ibdr_readings_growth(readings, counter);
	double allowed = 0;

	if (counter == IBDR_SYMBOL_ERRORS)
		allowed = ALLOWED_BIT_ERROR_RATE * readings->gbps * 1e9 * seconds_between(readings);
	if ((double)growth > allowed)
		return (double)growth >= allowed + rule->fast ? IBDR_WEIGHT_RISING_FAST : IBDR_WEIGHT_RISING;
	if (ibdr_counters_saturated(readings->now, counter))
		return IBDR_WEIGHT_SATURATED;
	if (total >= rule->many)
		return IBDR_WEIGHT_MANY;
	return total >= rule->some ? IBDR_WEIGHT_SOME : IBDR_WEIGHT_TRACE;
}

char *ibdr_counter_describe(const struct ibdr_readings *readings, enum ibdr_counter counter)
{
	GString *text = g_string_new(ibdr_counter_kinds[counter].name);
	guint64 growth = ibdr_readings_growth(readings, counter);
	bool saturated = ibdr_counters_saturated(readings->now, counter);
	double seconds = seconds_between(readings);
	g_autofree char *span = ibdr_span_format((gint64)(MIN(seconds, G_MAXINT) * G_USEC_PER_SEC));

	if (growth)
		g_string_append_printf(text, " rose by %s%" G_GUINT64_FORMAT, saturated ? "at least " : "", growth);
	else
		g_string_append_printf(text, " is %" G_GUINT64_FORMAT, readings->now->value[counter]);
	if (!growth && saturated)
		g_string_append(text, ", its top, where it sticks");
	else if (seconds > 0 && ibdr_counters_has(readings->earlier, counter))
		g_string_append_printf(text, "%s in %s", growth ? "" : ", and did not rise", span);
	return g_string_free(text, FALSE);
}
