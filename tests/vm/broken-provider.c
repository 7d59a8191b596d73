/* LD_PRELOAD: ibv_alloc_pd on the device that $BROKEN_DEVICE names raises the signal $BROKEN_BY. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <infiniband/verbs.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct ibv_pd *ibv_alloc_pd(struct ibv_context *context)
{
	struct ibv_pd *(*real)(struct ibv_context *) = dlvsym(RTLD_NEXT, "ibv_alloc_pd", "IBVERBS_1.1");

	if (strcmp(context->device->name, getenv("BROKEN_DEVICE")) == 0)
		raise(atoi(getenv("BROKEN_BY")));
	return real(context);
}
