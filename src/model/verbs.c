#include "model/verbs.h"

#include <errno.h>
#include <glib.h>

#define NAMED(code) [code] = #code
#define LOOK_UP(names, number) ((number) < G_N_ELEMENTS(names) ? (names)[number] : NULL)

const char *ibdr_errno_name(unsigned int error)
{
	static const char *const names[] = {
		NAMED(EPERM),      NAMED(ENOENT),     NAMED(EIO),           NAMED(ENXIO),
		NAMED(EAGAIN),     NAMED(ENOMEM),     NAMED(EACCES),        NAMED(EFAULT),
		NAMED(EBUSY),      NAMED(ENODEV),     NAMED(EINVAL),        NAMED(EMFILE),
		NAMED(ENOSPC),     NAMED(ENOSYS),     NAMED(ENODATA),       NAMED(EPROTONOSUPPORT),
		NAMED(EOPNOTSUPP), NAMED(EADDRINUSE), NAMED(EADDRNOTAVAIL), NAMED(ENETUNREACH),
		NAMED(ECONNRESET), NAMED(ETIMEDOUT),  NAMED(ECONNREFUSED),  NAMED(EHOSTUNREACH),
		NAMED(EREMOTEIO),
	};

	return LOOK_UP(names, error);
}

const char *ibdr_status_name(unsigned int status)
{
	static const char *const names[] = {
		"SUCCESS",          "LOC_LEN_ERR",       "LOC_QP_OP_ERR",     "LOC_EEC_OP_ERR",
		"LOC_PROT_ERR",     "WR_FLUSH_ERR",      "MW_BIND_ERR",       "BAD_RESP_ERR",
		"LOC_ACCESS_ERR",   "REM_INV_REQ_ERR",   "REM_ACCESS_ERR",    "REM_OP_ERR",
		"RETRY_EXC_ERR",    "RNR_RETRY_EXC_ERR", "LOC_RDD_VIOL_ERR",  "REM_INV_RD_REQ_ERR",
		"REM_ABORT_ERR",    "INV_EECN_ERR",      "INV_EEC_STATE_ERR", "FATAL_ERR",
		"RESP_TIMEOUT_ERR", "GENERAL_ERR",
	};

	return LOOK_UP(names, status);
}

const char *ibdr_cm_name(unsigned int event)
{
	static const char *const names[] = {
		"ADDR_RESOLVED",   "ADDR_ERROR",       "ROUTE_RESOLVED", "ROUTE_ERROR",
		"CONNECT_REQUEST", "CONNECT_RESPONSE", "CONNECT_ERROR",  "UNREACHABLE",
		"REJECTED",        "ESTABLISHED",      "DISCONNECTED",   "DEVICE_REMOVAL",
		"MULTICAST_JOIN",  "MULTICAST_ERROR",  "ADDR_CHANGE",    "TIMEWAIT_EXIT",
	};

	return LOOK_UP(names, event);
}
