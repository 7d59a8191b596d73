/*
 * fuzzer COUNT FILE...: stands in for libFuzzer in ordinary builds. It runs COUNT changed copies of the files, the same
 * ones every time; with 0, each file as it is. The input that was last run is left in $FUZZ_SCRATCH/last.
 */
#include <stdlib.h>
#include <string.h>

#include "targets.h"

static const char *const odd_numbers[] = {
	"0", "1", "-1", "255", "256", "49152", "65535", "65536", "4294967295", "18446744073709551615", "1e99", "",
};

static GString *read_file(const char *path)
{
	g_autofree char *text = NULL;
	gsize size;

	g_assert(g_file_get_contents(path, &text, &size, NULL));
	return g_string_new_len(text, (gssize)size);
}

static void mutate(GString *input, GRand *lots)
{
	gsize at = PICK(input->len), from = PICK(input->len), length = 1 + PICK(100);

	switch (PICK(6)) {
	case 0:
		g_string_erase(input, at, MIN(length, input->len - at));
		break;
	case 1:
		g_string_insert_len(input, at, input->str + from, MIN(length, input->len - from));
		break;
	case 2:
		input->str[at] = (char)PICK(256);
		break;
	case 3:
		input->str[at] ^= (char)(1 << PICK(8));
		break;
	default:
		at += strcspn(input->str + at, G_CSET_DIGITS);
		g_string_erase(input, at, strspn(input->str + at, G_CSET_DIGITS));
		g_string_insert(input, at, odd_numbers[PICK(G_N_ELEMENTS(odd_numbers))]);
	}
}

int main(int argc, char **argv)
{
	g_autoptr(GRand) lots = g_rand_new_with_seed(1);
	int count = atoi(argv[1]), files = argc - 2;

	for (int i = 0; i < (count ? count : files); i++) {
		g_autoptr(GString) input = read_file(argv[2 + (count ? (int)PICK(files) : i)]);

		for (gsize changes = count && !fuzz_reshape(input, lots) ? 1 + PICK(4) : 0; changes && input->len;
		     changes--)
			mutate(input, lots);
		g_free(fuzz_save("last", input->str, input->len));
		LLVMFuzzerTestOneInput((const guint8 *)input->str, input->len);
	}
	return 0;
}
