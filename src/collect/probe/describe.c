/* Reads the lines of probe/describe.c. */
#include "collect/probe/describe.h"

#include <string.h>
#include <sys/wait.h>

#include "base/error.h"
#include "collect/probe/helper.h"

enum { PATIENCE_S = 30, GID_TYPE_ROCE_V2 = 2 };

struct reading {
	struct ibdr_evidence *evidence;
	struct ibdr_host *host;
	struct ibdr_device *device;
	struct ibdr_host_port *port;
	GPtrArray *messages;
	int list_error;
};

static void read_gid(struct ibdr_host_port *port, char *rest)
{
	struct ibdr_gid *gid = IBDR_ADD(port->gids, ibdr_gid);

	gid->index = (guint32)g_ascii_strtoull(rest, &rest, 10);
	gid->type = g_strdup(g_ascii_strtoull(rest, &rest, 10) == GID_TYPE_ROCE_V2 ? "RoCE v2" : "IB/RoCE v1");
	gid->address = g_strdup(g_strchug(rest));
}

static void read_failure(struct reading *reading, char *rest)
{
	int code = (int)g_ascii_strtoll(rest, &rest, 10);

	if (reading->device)
		ibdr_gaps_add(reading->evidence->gaps, reading->device->name, "%s failed: %s", g_strchug(rest),
			      g_strerror(code));
	else
		reading->list_error = code;
}

static void read_line(const char *line, bool is_stderr, void *data)
{
	struct reading *reading = data;
	g_autofree char *word = g_strdup(line);
	char *rest = strchr(word, ' ');

	if (is_stderr || !rest) {
		g_ptr_array_add(reading->messages, g_steal_pointer(&word));
		return;
	}
	*rest++ = '\0';
	if (!strcmp(word, "failed")) {
		read_failure(reading, rest);
	} else if (!strcmp(word, "device")) {
		reading->device = ibdr_host_device(reading->host, rest);
		reading->port = NULL;
	} else if (reading->device && !strcmp(word, "port")) {
		reading->port = ibdr_device_port(reading->device, (guint8)g_ascii_strtoull(rest, NULL, 10));
	} else if (reading->port && !strcmp(word, "gid")) {
		read_gid(reading->port, rest);
	} else if (reading->device) {
		ibdr_facts_set(reading->port ? reading->port->attributes : reading->device->attributes, word, rest,
			       IBDR_NOWHERE);
	}
}

static bool check_ending(const struct reading *reading, const struct ibdr_helper_ending *ending, GError **err)
{
	const char *how = ending->timed_out ? "hung" : WIFSIGNALED(ending->wait_status) ? "crashed" : "did not load";

	if (reading->list_error)
		return ibdr_fail_errno(err, reading->list_error, "ibv_get_device_list failed");
	if (!ending->timed_out && !ending->wait_status)
		return true;
	if (!reading->device)
		return ibdr_fail(err, "libibverbs %s", how);
	ibdr_gaps_add(reading->evidence->gaps, reading->device->name, "libibverbs %s, so later devices are missing too",
		      how);
	return true;
}

struct ibdr_host *ibdr_probe_describe(struct ibdr_evidence *evidence, const char *device, int port,
				      enum ibdr_describe_depth depth, GPtrArray *messages, GError **err)
{
	static char *const depths[] = { "--describe=names", "--describe=usual", "--describe=everything" };
	g_autofree char *helper = ibdr_helper_find(err);
	g_autofree char *port_option = g_strdup_printf("--port=%d", port);
	g_autofree char *device_option = device ? g_strconcat("--device=", device, NULL) : NULL;
	char *argv[] = { helper, depths[depth], port_option, device_option, NULL };
	struct reading reading = { evidence, ibdr_evidence_host(evidence, NULL), .messages = messages };
	struct ibdr_helper_ending ending;

	if (!helper || !ibdr_helper_run(argv, NULL, PATIENCE_S, read_line, &reading, &ending, err) ||
	    !check_ending(&reading, &ending, err))
		return NULL;
	return reading.host;
}
