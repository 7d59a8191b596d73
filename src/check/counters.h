#pragma once
#include "model/fabric.h"

/* What a port's error counters point to. */
enum ibdr_trouble { IBDR_TROUBLE_CABLE, IBDR_TROUBLE_CONGESTION, IBDR_TROUBLE_PARTITION, IBDR_TROUBLE_COUNT };

/* How strongly. Totals are of unknown age, so they weigh less than any growth. */
enum ibdr_weight {
	IBDR_WEIGHT_NONE,
	IBDR_WEIGHT_TRACE,     /* a total that any fabric gathers */
	IBDR_WEIGHT_SOME,      /* a total that matters if like ports have none */
	IBDR_WEIGHT_MANY,      /* a large total */
	IBDR_WEIGHT_SATURATED, /* it has stuck at its top, and may still be rising */
	IBDR_WEIGHT_RISING,
	IBDR_WEIGHT_RISING_FAST,
};

/* One port's readings. `earlier` may be NULL, and `gbps` 0. */
struct ibdr_readings {
	const struct ibdr_counters *now, *earlier;
	double gbps; /* below FEC speeds, a link may have one bit error in 10^12 */
};

struct ibdr_readings ibdr_readings_of(const struct ibdr_counters *now, const struct ibdr_counters *earlier,
				      enum ibdr_speed speed, guint lanes);
struct ibdr_readings ibdr_port_readings(const struct ibdr_port *port);

/* 0 if unknown. A counter that fell was cleared in between, and has risen by what it shows. */
guint64 ibdr_readings_growth(const struct ibdr_readings *readings, enum ibdr_counter counter);

/* IBDR_TROUBLE_COUNT for a counter that accuses nothing at its own port. */
enum ibdr_trouble ibdr_counter_trouble(enum ibdr_counter counter);
enum ibdr_weight ibdr_counter_weigh(const struct ibdr_readings *readings, enum ibdr_counter counter);

/* "SymbolErrorCounter rose by 412 in 1.0 s" */
char *ibdr_counter_describe(const struct ibdr_readings *readings, enum ibdr_counter counter);
