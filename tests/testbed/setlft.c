/* setlft PATH LID PORT: changes one forwarding entry of a simulated switch. Port 255 means no route. */
#include <infiniband/mad.h>
#include <stdlib.h>

enum { LIDS_PER_BLOCK = 64, PERMISSIVE_LID = 0xffff };

int main(int argc, char **argv)
{
	if (argc != 4)
		return 2;

	int classes[] = { IB_SMI_CLASS, IB_SMI_DIRECT_CLASS };
	/* Naming the simulator's device keeps this off real ones. */
	struct ibmad_port *port = mad_rpc_open_port("ibsim0", 0, classes, 2);
	ib_portid_t target = { 0 };
	uint8_t block[LIDS_PER_BLOCK] = { 0 };
	int lid = atoi(argv[2]);

	if (!port || str2drpath(&target.drpath, argv[1], PERMISSIVE_LID, PERMISSIVE_LID) < 0 ||
	    !smp_query_via(block, &target, IB_ATTR_LINEARFORWTBL, lid / LIDS_PER_BLOCK, 0, port))
		return 1;
	block[lid % LIDS_PER_BLOCK] = atoi(argv[3]);
	return !smp_set_via(block, &target, IB_ATTR_LINEARFORWTBL, lid / LIDS_PER_BLOCK, 0, port);
}
