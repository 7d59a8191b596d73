#include "knowledge/prefilter.h"

#include <string.h>

#include "unit.h"

#define ANCHORS 300
#define SHORTEST 5
#define LONGEST 24
#define TEXT_LENGTH 4000

struct trial {
	char anchors[ANCHORS][LONGEST + 1];
	bool found[ANCHORS];
	ibdr_prefilter *filter;
	GRand *random;
};

/* Few letters, so that the anchors share pieces with each other and with the text. */
static void fill(GRand *random, char *text, size_t length)
{
	for (size_t i = 0; i < length; i++)
		text[i] = "abcABC_"[g_rand_int_range(random, 0, 7)];
}

static bool note(void *data, guint id, const char *at G_GNUC_UNUSED)
{
	((struct trial *)data)->found[id] = true;
	return false;
}

/* The text has no room before it, and no more than the padding after it. */
static void assert_finds_what_is_there(struct trial *trial, const char *source, size_t length)
{
	g_autofree char *text = memcpy(g_malloc0(length + IBDR_PREFILTER_PADDING), source, length);

	memset(trial->found, 0, sizeof(trial->found));
	assert_null(ibdr_prefilter_search(trial->filter, text, text + length, note, trial));
	for (guint i = 0; i < ANCHORS; i++)
		assert_int_equal(trial->found[i], strcasestr(text, trial->anchors[i]) != NULL);
}

static void try_every_place(struct trial *trial)
{
	char text[2 * LONGEST];

	for (guint i = 0; i < ANCHORS; i++)
		for (size_t before = 0; before < 8; before++) {
			size_t length = strlen(trial->anchors[i]);

			fill(trial->random, text, sizeof(text));
			memcpy(text + before, trial->anchors[i], length);
			assert_finds_what_is_there(trial, text, before + length + i % 3);
			assert_finds_what_is_there(trial, text, before + length - 1);
		}
}

UNIT_TEST(agrees_with_a_plain_search)
{
	struct trial trial = { .filter = ibdr_prefilter_new(), .random = g_rand_new_with_seed(1) };
	char text[TEXT_LENGTH + IBDR_PREFILTER_PADDING];

	for (guint i = 0; i < ANCHORS; i++) {
		size_t length = SHORTEST + i % (LONGEST + 1 - SHORTEST);

		fill(trial.random, trial.anchors[i], length);
		ibdr_prefilter_add(trial.filter, trial.anchors[i], length, i);
	}
	fill(trial.random, text, sizeof(text));
	for (int round = 0; round < 2; round++) {
		try_every_place(&trial);
		assert_finds_what_is_there(&trial, text, TEXT_LENGTH);
		ibdr_prefilter_tune(trial.filter, text, TEXT_LENGTH);
	}
	ibdr_prefilter_free(trial.filter);
	g_rand_free(trial.random);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(agrees_with_a_plain_search) };

	return cmocka_run_group_tests(tests, NULL, NULL);
}
