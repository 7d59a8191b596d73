/*
 * Which faults best explain a set of failures. A bad part draws its victims from the traffic that crosses it, so a
 * failure that crosses it counts for the more, the less of all traffic does. Some failures are strays, drawn from all.
 */
#pragma once
#include <glib.h>
#include <math.h>

#define IBDR_MOST_FAULTS 8

struct ibdr_crossing {
	guint failure;
	float weight; /* the chance that it crosses the part, each direction counting half */
};

struct ibdr_puzzle {
	guint failures, parts;
	GArray **crossings;  /* by part: struct ibdr_crossing, or NULL for none */
	const double *odds;  /* by part: that it is bad, against no part being, before the failures are seen */
	double further_odds; /* multiplies those for each fault after the first */
};

/*
 * `shares` tells, by part, how much of all traffic crosses it. Adds to `chances` each part's chance of being bad.
 * Returns the log of how much likelier the failures are than if no part could be.
 */
double ibdr_mixture_solve(const struct ibdr_puzzle *puzzle, const double *shares, double *chances);

/* log(exp(a) + exp(b)) */
static inline double ibdr_log_add(double a, double b)
{
	return isinf(MIN(a, b)) ? MAX(a, b) : MAX(a, b) + log1p(exp(-fabs(a - b)));
}
