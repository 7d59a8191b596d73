#include "check/trace/mixture.h"

#include <stdbool.h>

#include "base/array.h"

#define LEAST_STRAYS 0.02
#define FITTING_ROUNDS 12
#define NONE G_MAXUINT

/* How many of an incident's failures one fault causes, and how often that is so. */
static const struct {
	double portion, chance;
} portions[] = { { 0.98, 0.25 }, { 0.9, 0.2 },   { 0.75, 0.15 }, { 0.5, 0.15 },
		 { 0.3, 0.12 },  { 0.15, 0.08 }, { 0.07, 0.05 } };

struct solver {
	const struct ibdr_puzzle *puzzle;
	const double *shares;
	guint faults[IBDR_MOST_FAULTS], count;
	double *density;  /* by failure: how much likelier the faults make it than a stray */
	double *log_odds; /* by part, from the latest scan */
};

struct scan {
	guint best;
	double log_total;
};

static void mix(const struct solver *solver, const guint *faults, const double *weights, guint count)
{
	double strays = 1;

	for (guint k = 0; k < count; k++)
		strays -= weights[k];
	for (guint i = 0; i < solver->puzzle->failures; i++)
		solver->density[i] = MAX(strays, LEAST_STRAYS);
	for (guint k = 0; k < count; k++)
		IBDR_EACH_ELEMENT(const struct ibdr_crossing, crossing, solver->puzzle->crossings[faults[k]])
			solver->density[crossing->failure] += weights[k] * crossing->weight / solver->shares[faults[k]];
}

/* Shares the failures out among some faults, by expectation and maximization. */
static void fit(const struct solver *solver, const guint *faults, guint count)
{
	double weights[IBDR_MOST_FAULTS] = { 0 };

	for (guint k = 0; k < count; k++)
		weights[k] = 1.0 / (count + 1);
	mix(solver, faults, weights, count);
	for (guint round = 0; count && round < FITTING_ROUNDS; round++) {
		for (guint k = 0; k < count; k++) {
			double credit = 0;

			IBDR_EACH_ELEMENT(const struct ibdr_crossing, crossing, solver->puzzle->crossings[faults[k]])
				credit += crossing->weight / solver->density[crossing->failure];
			weights[k] *=
				(1 - LEAST_STRAYS) * credit / solver->shares[faults[k]] / solver->puzzle->failures;
		}
		mix(solver, faults, weights, count);
	}
}

/* The log odds that a part is bad as well as those that were fitted. */
static double weigh(const struct solver *solver, guint part, bool further)
{
	const struct ibdr_puzzle *puzzle = solver->puzzle;
	double total = -INFINITY;

	for (gsize i = 0; i < G_N_ELEMENTS(portions); i++) {
		double portion = portions[i].portion, boost = portion / (1 - portion) / solver->shares[part];
		double sum = log(portions[i].chance) + puzzle->failures * log(1 - portion), product = 1;

		/* A logarithm is slow, so it is taken of many factors at once. */
		IBDR_EACH_ELEMENT(const struct ibdr_crossing, crossing, puzzle->crossings[part]) {
			product *= 1 + boost * crossing->weight / solver->density[crossing->failure];
			if (product > 1e200) {
				sum += log(product);
				product = 1;
			}
		}
		total = ibdr_log_add(total, sum + log(product));
	}
	return total + log(puzzle->odds[part] * (further ? puzzle->further_odds : 1));
}

/* Weighs every part as one more fault beside all but the one at `without`. */
static struct scan scan(const struct solver *solver, guint without)
{
	struct scan result = { NONE, -INFINITY };
	guint others[IBDR_MOST_FAULTS] = { 0 }, count = 0;

	for (guint k = 0; k < solver->count; k++)
		if (k != without)
			others[count++] = solver->faults[k];
	fit(solver, others, count);
	for (guint part = 0; part < solver->puzzle->parts; part++) {
		bool open = solver->puzzle->crossings[part] && solver->shares[part] > 0;

		for (guint k = 0; k < count; k++)
			open &= others[k] != part;
		solver->log_odds[part] = open ? weigh(solver, part, count > 0) : -INFINITY;
		result.log_total = ibdr_log_add(result.log_total, solver->log_odds[part]);
		if (open && (result.best == NONE || solver->log_odds[part] > solver->log_odds[result.best]))
			result.best = part;
	}
	return result;
}

/* A switch may have been taken for two of its cables, and be needless once they are found. */
static void reconsider(struct solver *solver)
{
	for (guint k = solver->count - 1; k-- > 0;) {
		struct scan result = scan(solver, k);

		solver->faults[k] = result.log_total > 0 ? result.best : solver->faults[--solver->count];
	}
}

/* Adds the chances that a scan gives. Returns the log of all the odds in it. */
static double credit(const struct solver *solver, guint without, double *chances)
{
	double log_all = ibdr_log_add(0, scan(solver, without).log_total);

	for (guint part = 0; part < solver->puzzle->parts; part++)
		chances[part] = MIN(1, chances[part] + exp(solver->log_odds[part] - log_all));
	return log_all;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
double ibdr_mixture_solve(const struct ibdr_puzzle *puzzle, const double *shares, double *chances)
{
	g_autofree double *density = g_new0(double, puzzle->failures), *log_odds = g_new(double, puzzle->parts);
	struct solver solver = { puzzle, shares, .density = density, .log_odds = log_odds };

	for (guint round = 0; round < 2 * IBDR_MOST_FAULTS && solver.count < IBDR_MOST_FAULTS; round++) {
		struct scan result = scan(&solver, NONE);

		if (result.log_total <= 0)
			break;
		solver.faults[solver.count++] = result.best;
		reconsider(&solver);
	}
	if (!solver.count)
		return credit(&solver, NONE, chances);

	double log_evidence = 0;

	/* Each fault counts given those before it, and with all the parts that could stand in for it. */
	for (guint k = 0; k < solver.count; k++) {
		log_evidence += credit(&solver, k, chances) - log_odds[solver.faults[k]];
		fit(&solver, solver.faults, k);
		log_evidence += weigh(&solver, solver.faults[k], k > 0);
	}
	return log_evidence;
}
// NOLINTEND(clang-analyzer-unix.Malloc)
