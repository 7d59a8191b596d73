#include "check/trace/suspects.h"

#include <string.h>

#include "check/trace/mixture.h"
#include "check/trace/traffic.h"

#define FURTHER_ODDS 0.1
#define LEAST_CHANCE 0.004
/* Chances of parts that exclude each other add up to 1, but for rounding. */
#define MOST_TOGETHER 1.1

static GArray **list_crossings(const struct ibdr_inquest *inquest)
{
	struct ibdr_atlas *atlas = inquest->atlas;
	GArray **crossings = g_new0(GArray *, atlas->parts->len);

	for (guint i = 0; i < inquest->failures->len; i++) {
		ibdr_atlas_follow(atlas, inquest->failures->pdata[i]);
		for (guint j = 0; j < atlas->crossed->len; j++) {
			guint part = g_array_index(atlas->crossed, guint, j);

			if (!crossings[part])
				crossings[part] = g_array_new(FALSE, FALSE, sizeof(struct ibdr_crossing));
			g_array_append_val(crossings[part],
					   ((struct ibdr_crossing){ i, (float)atlas->crossing[part] }));
		}
	}
	return crossings;
}

/* Each part's chance under every pattern of traffic, weighed by how well that pattern explains the failures. */
static double *find_chances(const struct ibdr_puzzle *puzzle, const GPtrArray *patterns)
{
	double *chances = g_new0(double, puzzle->parts), log_total = -INFINITY;

	IBDR_EACH(const struct ibdr_traffic, traffic, patterns) {
		g_autofree double *given = g_new0(double, puzzle->parts);
		double log_weight = traffic->log_weight + ibdr_mixture_solve(puzzle, traffic->shares, given);

		log_total = ibdr_log_add(log_total, log_weight);

		double portion = exp(log_weight - log_total);

		for (guint part = 0; part < puzzle->parts; part++)
			chances[part] += portion * (given[part] - chances[part]);
	}
	return chances;
}

static int likeliest_first(const void *a, const void *b)
{
	return IBDR_COMPARE((*(struct ibdr_suspect *const *)b)->chance, (*(struct ibdr_suspect *const *)a)->chance);
}

static void free_suspect(void *data)
{
	g_ptr_array_unref(((struct ibdr_suspect *)data)->failures);
	g_free(data);
}

static void free_lineup(void *data)
{
	g_ptr_array_unref(((struct ibdr_lineup *)data)->suspects);
	g_free(data);
}

static bool share_failures(const GArray *a, const GArray *b)
{
	const struct ibdr_crossing *these = (void *)a->data, *those = (void *)b->data;
	guint shared = 0;

	for (guint i = 0, j = 0; i < a->len && j < b->len;) {
		int order = IBDR_COMPARE(these[i].failure, those[j].failure);

		shared += !order;
		i += order <= 0;
		j += order >= 0;
	}
	return 2 * shared >= MIN(a->len, b->len);
}

static void line_up(GPtrArray *lineups, const struct ibdr_puzzle *puzzle, struct ibdr_suspect *suspect)
{
	struct ibdr_lineup *found = NULL;

	IBDR_EACH(struct ibdr_lineup, lineup, lineups) {
		const struct ibdr_suspect *leader = lineup->suspects->pdata[0];

		if (!found && lineup->chance + suspect->chance <= MOST_TOGETHER &&
		    share_failures(puzzle->crossings[leader->part], puzzle->crossings[suspect->part]))
			found = lineup;
	}
	if (!found) {
		found = g_new0(struct ibdr_lineup, 1);
		found->suspects = g_ptr_array_new_with_free_func(free_suspect);
		g_ptr_array_add(lineups, found);
	}
	found->chance += suspect->chance;
	g_ptr_array_add(found->suspects, suspect);
}

static struct ibdr_suspect *new_suspect(const struct ibdr_inquest *inquest, const GArray *crossings, guint part,
					double chance)
{
	struct ibdr_suspect *suspect = g_new(struct ibdr_suspect, 1);

	*suspect = (struct ibdr_suspect){ part, chance, g_ptr_array_new() };
	for (guint i = 0; i < crossings->len; i++)
		g_ptr_array_add(suspect->failures,
				inquest->failures->pdata[g_array_index(crossings, struct ibdr_crossing, i).failure]);
	return suspect;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
GPtrArray *ibdr_suspects_find(const struct ibdr_inquest *inquest)
{
	struct ibdr_atlas *atlas = inquest->atlas;
	bool tested = inquest->incident->kind != IBDR_LOST_IN_LOGS;
	g_autofree GArray **crossings = list_crossings(inquest);
	g_autofree double *odds = ibdr_witnesses_odds(atlas, inquest->witnesses, inquest->passes, inquest->incident);
	g_autoptr(GPtrArray) patterns = tested ? ibdr_traffic_of_tests(atlas, inquest->failures, inquest->passes)
					       : ibdr_traffic_guess(atlas, inquest->failures, inquest->everyone);
	const struct ibdr_puzzle puzzle = { inquest->failures->len, atlas->parts->len, crossings, odds, FURTHER_ODDS };
	g_autofree double *chances = find_chances(&puzzle, patterns);
	g_autoptr(GPtrArray) suspects = g_ptr_array_new();
	GPtrArray *lineups = g_ptr_array_new_with_free_func(free_lineup);

	for (guint part = 0; part < puzzle.parts; part++)
		if (crossings[part] && chances[part] >= LEAST_CHANCE)
			g_ptr_array_add(suspects, new_suspect(inquest, crossings[part], part, chances[part]));
	g_ptr_array_sort(suspects, likeliest_first);
	IBDR_EACH(struct ibdr_suspect, suspect, suspects)
		line_up(lineups, &puzzle, suspect);
	for (guint part = 0; part < puzzle.parts; part++)
		g_clear_pointer(&crossings[part], g_array_unref);
	return lineups;
}
// NOLINTEND(clang-analyzer-unix.Malloc)
