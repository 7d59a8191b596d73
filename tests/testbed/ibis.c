/* Preloaded into ibdiagnet 1, which registers only the LID-routed class of SMPs. The kernel allows that; umad2sim does
 * not. */
#define _GNU_SOURCE
#include <infiniband/umad.h>
#include <infiniband/umad_types.h>

#include "preload.h"

int umad_register(int fd, int mgmt_class, int version, uint8_t rmpp, long methods[16 / sizeof(long)])
{
	if (mgmt_class == UMAD_CLASS_SUBN_LID_ROUTED)
		NEXT(umad_register)(fd, UMAD_CLASS_SUBN_DIRECTED_ROUTE, version, rmpp, NULL);
	return NEXT(umad_register)(fd, mgmt_class, version, rmpp, methods);
}
