#include "base/nodeset.h"
#include "unit.h"

static void assert_folds(const char *names, guint most, const char *expected)
{
	g_auto(GStrv) words = g_strsplit(names, " ", -1);
	g_autoptr(GPtrArray) list = g_ptr_array_new();

	for (char **word = words; *word; word++)
		g_ptr_array_add(list, *word);

	g_autofree char *folded = ibdr_nodeset_fold(list, most);

	assert_string_equal(folded, expected);
}

UNIT_TEST(folds_runs)
{
	assert_folds("node117 node004 login node003 node005 node004", 0, "login,node[003-005,117]");
	assert_folds("n9 n10 n11", 0, "n[9-11]");
	assert_folds("n09 n9 n010", 0, "n[9,09,010]");
	assert_folds("r1n1-ib r1n2-ib r2n1-ib", 0, "r1n[1-2]-ib,r2n1-ib");
	assert_folds("", 0, "");
}

UNIT_TEST(stops_at_the_limit)
{
	assert_folds("n1 n3 n5 n7", 2, "n[1,3],...");
	assert_folds("n1 n3", 2, "n[1,3]");
}

int main(void)
{
	const struct CMUnitTest tests[] = { cmocka_unit_test(folds_runs), cmocka_unit_test(stops_at_the_limit) };

	return cmocka_run_group_tests(tests, NULL, NULL);
}
