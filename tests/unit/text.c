#include "base/text.h"
#include "unit.h"

UNIT_TEST(a_guid_in_each_spelling)
{
	static const char *const texts[] = { "0x0002c90300000010", "0X2C90300000010", "0002c90300000010\n",
					     "2c90300000010)", "0002:c903:0000:0010" };

	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		assert_int_equal(ibdr_text_to_guid(texts[i]), 0x0002c90300000010);
}

UNIT_TEST(what_only_starts_like_a_guid_is_none)
{
	static const char *const texts[] = { NULL,
					     "",
					     "10.0.0.1",
					     "c401-101",
					     "a100",
					     "fe80::1",
					     "0002:c903:0000:****",
					     "0x0002c903xxxxxxxx",
					     "0002c903000000100" };

	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		assert_int_equal(ibdr_text_to_guid(texts[i]), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(a_guid_in_each_spelling),
					    cmocka_unit_test(what_only_starts_like_a_guid_is_none) };

	return cmocka_run_group_tests(tests, NULL, NULL);
}
