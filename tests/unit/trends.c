#include "render/html/data.h"
#include "unit.h"

#define SAMPLES 10000

UNIT_TEST(long_history_is_thinned_and_survives_a_reset)
{
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	g_autoptr(ibdr_report) report = ibdr_report_new();
	g_autoptr(GPtrArray) trends = ibdr_trends_new();
	struct ibdr_trend *trend = ibdr_trends_add(trends, "leaf1", 1, 5, IBDR_SYMBOL_ERRORS);

	for (gint64 i = 0; i < SAMPLES; i++)
		ibdr_trend_add_sample(trend, i * G_USEC_PER_SEC,
				      (guint64)(i < SAMPLES / 2 ? 700 + i : i - SAMPLES / 2 + 1));
	ibdr_trend_add_sample(ibdr_trends_add(trends, NULL, 2, 1, IBDR_LINK_DOWNED), 0, 1);

	g_autoptr(json_t) data = ibdr_page_data(&(struct ibdr_outcome){ evidence, report, trends });
	json_t *rows = json_object_get(data, "trends"), *points = json_array_get(json_array_get(rows, 0), 4);
	json_t *last = json_array_get(points, json_array_size(points) - 1);

	assert_int_equal(json_array_size(rows), 1);
	assert_in_range(json_array_size(points), 60, 121);
	assert_int_equal(json_integer_value(json_array_get(last, 0)), SAMPLES - 1);
	assert_int_equal((int)json_real_value(json_array_get(last, 1)), SAMPLES - 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(long_history_is_thinned_and_survives_a_reset) };

	return cmocka_run_group_tests(tests, NULL, NULL);
}
