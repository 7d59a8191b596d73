/* Lends libFuzzer our own changes of snapshots and histories. */
#include <string.h>

#include "targets.h"

size_t LLVMFuzzerMutate(guint8 *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed);

size_t LLVMFuzzerCustomMutator(guint8 *data, size_t size, size_t room, unsigned seed)
{
	g_autoptr(GRand) lots = g_rand_new_with_seed(seed);
	g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);

	if (!fuzz_reshape(input, lots) || input->len > room)
		return LLVMFuzzerMutate(data, size, room);
	memcpy(data, input->str, input->len);
	return input->len;
}
