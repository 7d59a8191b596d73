/* A daemon's mistake: it opens the device, changes its user there and back, and then creates a queue pair. */
#include <errno.h>
#include <infiniband/verbs.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* As on an older kernel, libibverbs must fall back to write(), which is where the kernel checks credentials. */
int ioctl(int fd, unsigned long request, ...)
{
	errno = ENOTTY;
	return -1;
}

int main(void)
{
	struct ibv_context *context = ibv_open_device(ibv_get_device_list(NULL)[0]);
	struct ibv_pd *pd = ibv_alloc_pd(context);
	struct ibv_cq *cq = ibv_create_cq(context, 4, NULL, NULL, 0);
	struct ibv_qp_init_attr shape = { .send_cq = cq, .recv_cq = cq, .cap = { 1, 1, 1, 1 }, .qp_type = IBV_QPT_RC };

	if (seteuid(1) != 0 || seteuid(0) != 0 || ibv_create_qp(pd, &shape))
		return 1;
	printf("ibv_create_qp err %d\n", errno);
	return 0;
}
