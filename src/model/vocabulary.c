#include "model/vocabulary.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/*
 * Logs come from any machine, so these are Linux's usual numbers and glibc's English texts, not this host's.
 * A text that starts with another stands before it.
 */
static const struct ibdr_term errnos[] = {
	{ 0, "OK", "Success|No error information" },
	{ 1, "EPERM", "Operation not permitted" },
	{ 2, "ENOENT", "No such file or directory" },
	{ 3, "ESRCH", "No such process" },
	{ 4, "EINTR", "Interrupted system call" },
	{ 5, "EIO", "Input/output error|I/O error" },
	{ 6, "ENXIO", "No such device or address" },
	{ 7, "E2BIG", "Argument list too long" },
	{ 8, "ENOEXEC", "Exec format error" },
	{ 9, "EBADF", "Bad file descriptor" },
	{ 11, "EAGAIN", "Resource temporarily unavailable" },
	{ 12, "ENOMEM", "Cannot allocate memory|Out of memory" },
	{ 13, "EACCES", "Permission denied" },
	{ 14, "EFAULT", "Bad address" },
	{ 16, "EBUSY", "Device or resource busy" },
	{ 17, "EEXIST", "File exists" },
	{ 19, "ENODEV", "No such device" },
	{ 22, "EINVAL", "Invalid argument" },
	{ 23, "ENFILE", "Too many open files in system" },
	{ 24, "EMFILE", "Too many open files" },
	{ 25, "ENOTTY", "Inappropriate ioctl for device" },
	{ 28, "ENOSPC", "No space left on device" },
	{ 30, "EROFS", "Read-only file system" },
	{ 32, "EPIPE", "Broken pipe" },
	{ 34, "ERANGE", "Numerical result out of range" },
	{ 38, "ENOSYS", "Function not implemented" },
	{ 61, "ENODATA", "No data available" },
	{ 62, "ETIME", "Timer expired" },
	{ 67, "ENOLINK", "Link has been severed" },
	{ 70, "ECOMM", "Communication error on send" },
	{ 71, "EPROTO", "Protocol error" },
	{ 75, "EOVERFLOW", "Value too large for defined data type" },
	{ 90, "EMSGSIZE", "Message too long" },
	{ 92, "ENOPROTOOPT", "Protocol not available" },
	{ 93, "EPROTONOSUPPORT", "Protocol not supported" },
	{ 95, "EOPNOTSUPP", "Operation not supported|ENOTSUPP|ENOTSUP" },
	{ 97, "EAFNOSUPPORT", "Address family not supported by protocol" },
	{ 98, "EADDRINUSE", "Address already in use" },
	{ 99, "EADDRNOTAVAIL", "Cannot assign requested address" },
	{ 100, "ENETDOWN", "Network is down" },
	{ 101, "ENETUNREACH", "Network is unreachable" },
	{ 102, "ENETRESET", "Network dropped connection on reset" },
	{ 103, "ECONNABORTED", "Software caused connection abort" },
	{ 104, "ECONNRESET", "Connection reset by peer" },
	{ 105, "ENOBUFS", "No buffer space available" },
	{ 107, "ENOTCONN", "Transport endpoint is not connected" },
	{ 108, "ESHUTDOWN", "Cannot send after transport endpoint shutdown" },
	{ 110, "ETIMEDOUT", "Connection timed out" },
	{ 111, "ECONNREFUSED", "Connection refused" },
	{ 112, "EHOSTDOWN", "Host is down" },
	{ 113, "EHOSTUNREACH", "No route to host" },
	{ 115, "EINPROGRESS", "Operation now in progress" },
	{ 121, "EREMOTEIO", "Remote I/O error" },
	{ 122, "EDQUOT", "Disk quota exceeded" },
	{ 125, "ECANCELED", "Operation canceled" },
	{ 126, "ENOKEY", "Required key not available" },
	{ 129, "EKEYREJECTED", "Key was rejected by service" },
	{ 524, "EOPNOTSUPP", "" },
	{ 0 },
};
const struct ibdr_vocabulary ibdr_errnos = { "FI_", errnos };

/* The texts are those of libibverbs, the kernel, Open MPI and UCX. */
static const struct ibdr_term statuses[] = {
	{ 0, "SUCCESS", "" },
	{ 1, "LOC_LEN_ERR", "local length error|Local length" },
	{ 2, "LOC_QP_OP_ERR", "local QP operation error|Local QP operation" },
	{ 3, "LOC_EEC_OP_ERR", "local EE context operation error|local EEC operation error" },
	{ 4, "LOC_PROT_ERR", "local protection error|local protocol error|Local protection" },
	{ 5, "WR_FLUSH_ERR", "Work Request Flushed Error|work request flushed|WR flushed" },
	{ 6, "MW_BIND_ERR", "memory management operation error|memory bind operation error|memory window bind error" },
	{ 7, "BAD_RESP_ERR", "bad response error" },
	{ 8, "LOC_ACCESS_ERR", "local access error" },
	{ 9, "REM_INV_REQ_ERR", "remote invalid request error|invalid request error|Remote invalid request" },
	{ 10, "REM_ACCESS_ERR", "remote access error" },
	{ 11, "REM_OP_ERR", "remote operation error" },
	{ 12, "RETRY_EXC_ERR", "transport retry counter exceeded|transport retry count exceeded|retry exceeded error" },
	{ 13, "RNR_RETRY_EXC_ERR",
	  "RNR retry counter exceeded|receiver not ready retry exceeded error|Receive-no-ready retry count exceeded" },
	{ 14, "LOC_RDD_VIOL_ERR", "local RDD violation error" },
	{ 15, "REM_INV_RD_REQ_ERR", "remote invalid RD request" },
	{ 16, "REM_ABORT_ERR", "aborted error|operation aborted|remote abort error" },
	{ 17, "INV_EECN_ERR", "invalid EE context number" },
	{ 18, "INV_EEC_STATE_ERR", "invalid EE context state" },
	{ 19, "FATAL_ERR", "fatal error" },
	{ 20, "RESP_TIMEOUT_ERR", "response timeout error" },
	{ 21, "GENERAL_ERR", "general error" },
	{ 0 },
};
const struct ibdr_vocabulary ibdr_statuses = { "IBV_WC_|IB_WC_", statuses };

static const struct ibdr_term syndromes[] = {
	{ 0x01, "LOC_LEN_ERR", "" },    { 0x02, "LOC_QP_OP_ERR", "" },
	{ 0x04, "LOC_PROT_ERR", "" },   { 0x05, "WR_FLUSH_ERR", "" },
	{ 0x06, "MW_BIND_ERR", "" },    { 0x10, "BAD_RESP_ERR", "" },
	{ 0x11, "LOC_ACCESS_ERR", "" }, { 0x12, "REM_INV_REQ_ERR", "" },
	{ 0x13, "REM_ACCESS_ERR", "" }, { 0x14, "REM_OP_ERR", "" },
	{ 0x15, "RETRY_EXC_ERR", "" },  { 0x16, "RNR_RETRY_EXC_ERR", "" },
	{ 0x22, "REM_ABORT_ERR", "" },  { 0 },
};
const struct ibdr_vocabulary ibdr_syndromes = { "", syndromes };

static const struct ibdr_term cm_events[] = {
	{ 0, "ADDR_RESOLVED", "address resolved" },
	{ 1, "ADDR_ERROR", "address error" },
	{ 2, "ROUTE_RESOLVED", "route resolved" },
	{ 3, "ROUTE_ERROR", "route error" },
	{ 4, "CONNECT_REQUEST", "connect request" },
	{ 5, "CONNECT_RESPONSE", "connect response" },
	{ 6, "CONNECT_ERROR", "connect error" },
	{ 7, "UNREACHABLE", "" },
	{ 8, "REJECTED", "" },
	{ 9, "ESTABLISHED", "" },
	{ 10, "DISCONNECTED", "" },
	{ 11, "DEVICE_REMOVAL", "device removal" },
	{ 12, "MULTICAST_JOIN", "multicast join" },
	{ 13, "MULTICAST_ERROR", "multicast error" },
	{ 14, "ADDR_CHANGE", "address change" },
	{ 15, "TIMEWAIT_EXIT", "timewait exit" },
	{ 0 },
};
const struct ibdr_vocabulary ibdr_cm_events = { "RDMA_CM_EVENT_", cm_events };

static const struct ibdr_term async_events[] = {
	{ 0, "CQ_ERR", "CQ error" },
	{ 1, "QP_FATAL", "local work queue catastrophic error|QP fatal error" },
	{ 2, "QP_REQ_ERR", "invalid request local work queue error|QP request error" },
	{ 3, "QP_ACCESS_ERR", "local access violation work queue error|QP access error" },
	{ 4, "COMM_EST", "communication established" },
	{ 5, "SQ_DRAINED", "send queue drained" },
	{ 7, "PATH_MIG_ERR", "path migration request error|path migration error" },
	{ 6, "PATH_MIG", "path migrated|path migration successful" },
	{ 8, "DEVICE_FATAL", "local catastrophic error|device fatal error" },
	{ 9, "PORT_ACTIVE", "port active" },
	{ 10, "PORT_ERR", "port error" },
	{ 11, "LID_CHANGE", "LID change" },
	{ 12, "PKEY_CHANGE", "P_Key change" },
	{ 13, "SM_CHANGE", "SM change" },
	{ 14, "SRQ_ERR", "SRQ catastrophic error|SRQ error" },
	{ 15, "SRQ_LIMIT_REACHED", "SRQ limit reached" },
	{ 16, "QP_LAST_WQE_REACHED", "last WQE reached" },
	{ 17, "CLIENT_REREGISTER", "client reregistration|client reregister" },
	{ 18, "GID_CHANGE", "GID table change|GID changed" },
	{ 19, "WQ_FATAL", "WQ fatal" },
	{ 0 },
};
const struct ibdr_vocabulary ibdr_async_events = { "IBV_EVENT_|IB_EVENT_", async_events };

static const struct ibdr_term qp_states[] = {
	{ 0, "RESET", "RST" },
	{ 1, "INIT", "" },
	{ 2, "RTR", "ready to receive" },
	{ 3, "RTS", "ready to send" },
	{ 4, "SQD", "" },
	{ 5, "SQE", "" },
	{ 6, "ERR", "ERROR" },
	{ 0 },
};
const struct ibdr_vocabulary ibdr_qp_states = { "IBV_QPS_|IB_QPS_", qp_states };

const struct ibdr_term *ibdr_term_by_number(const struct ibdr_vocabulary *vocabulary, long number)
{
	for (const struct ibdr_term *term = vocabulary->terms; term->name; term++)
		if (term->number == number)
			return term;
	return NULL;
}

const char *ibdr_term_name(const struct ibdr_vocabulary *vocabulary, long number)
{
	const struct ibdr_term *term = ibdr_term_by_number(vocabulary, number);

	return term ? term->name : NULL;
}

static const char *without_prefix(const struct ibdr_vocabulary *vocabulary, const char *spelling)
{
	for (const char *prefix = vocabulary->prefixes; *prefix;) {
		size_t length = strcspn(prefix, "|");

		if (g_ascii_strncasecmp(spelling, prefix, length) == 0)
			return spelling + length;
		prefix += length + (prefix[length] == '|');
	}
	return spelling;
}

const struct ibdr_term *ibdr_term_by_spelling(const struct ibdr_vocabulary *vocabulary, const char *spelling)
{
	const char *name = without_prefix(vocabulary, spelling + (*spelling == '-'));

	if (g_ascii_isdigit(*name))
		return ibdr_term_by_number(vocabulary, strtol(name, NULL, g_ascii_tolower(name[1]) == 'x' ? 16 : 10));
	for (const struct ibdr_term *term = vocabulary->terms; term->name; term++)
		if (g_ascii_toupper(*name) == *term->name && g_ascii_strcasecmp(name, term->name) == 0)
			return term;
	for (const struct ibdr_term *term = vocabulary->terms; term->name && *name; term++)
		if (ibdr_text_is_one_of(name, term->texts))
			return term;
	return NULL;
}

void ibdr_vocabulary_append_regex(const struct ibdr_vocabulary *vocabulary, GString *regex)
{
	g_string_append(regex, "(?:");
	for (const struct ibdr_term *term = vocabulary->terms; term->name; term++)
		if (*term->texts)
			g_string_append_printf(regex, "%s|", term->texts);
	g_string_append_printf(regex, "(?:%s)?(?:", vocabulary->prefixes);
	for (const struct ibdr_term *term = vocabulary->terms; term->name; term++)
		g_string_append_printf(regex, "%s%s", term->name, term[1].name ? "|" : "))(?!\\w)");
}
