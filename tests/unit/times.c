#include "base/times.h"
#include "unit.h"

/* 2026-03-30 00:30 in Berlin, whose clocks went forward on the day before. */
#define NOW (G_GINT64_CONSTANT(1774823400) * G_USEC_PER_SEC)

UNIT_TEST(times_as_people_type_them)
{
	static const char *const cases[][2] = {
		{ "now", "2026-03-30 00:30:00" },
		{ "20m ago", "2026-03-30 00:10:00" },
		{ "today", "2026-03-30 00:00:00" },
		{ "yesterday", "2026-03-29 00:00:00" },
		{ "Yesterday 14:30", "2026-03-29 14:30:00" },
		{ "0:05", "2026-03-30 00:05:00" },
		{ "2026-03-02 9:30", "2026-03-02 09:30:00" },
		{ "2026-03-02T09:30Z", "2026-03-02 10:30:00" },
		{ "2026-03-02 09:30:05", "2026-03-02 09:30:05" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		gint64 time = 0;

		assert_true(ibdr_time_parse(cases[i][0], NOW, &time, NULL));

		g_autofree char *text = ibdr_time_format(time);

		assert_string_equal(text, cases[i][1]);
	}
}

UNIT_TEST(what_is_no_time_is_refused)
{
	static const char *const texts[] = { "", ":", "1:", "25:00", "todays", "yesterday 9", "2026-02-30", " ago" };
	gint64 time = 0;

	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		assert_false(ibdr_time_parse(texts[i], NOW, &time, NULL));
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(times_as_people_type_them),
					    cmocka_unit_test(what_is_no_time_is_refused) };

	g_setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", TRUE);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
