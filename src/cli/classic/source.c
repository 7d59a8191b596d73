/* Where answers come from: the live fabric, or the files of --from. */
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/list.h"
#include "cli/classic/parts.h"
#include "collect/mad/saved.h"
#include "import/dumps/dumps.h"
#include "import/input.h"

#define DEFAULT_NAME_MAP "/etc/rdma/ib-node-name-map"

bool ibdr_classic_read(struct ibdr_evidence *evidence, char *const *paths, GError **err)
{
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(NULL, err);
	g_autoptr(ibdr_input) input = knowledge ? ibdr_input_new(knowledge, evidence) : NULL;

	for (; input && *paths; paths++)
		if (!ibdr_input_read_path(input, *paths))
			return ibdr_fail(err, "%s: %s", ibdr_input_problem(input)->what,
					 ibdr_input_problem(input)->why);
	return input != NULL;
}

/* As with the stock tools, a bad map costs only the names. */
void ibdr_classic_read_names(struct ibdr_classic *run)
{
	g_autoptr(GError) error = NULL;
	const char *path = run->node_name_map;

	if (!path && strchr(run->usage->shared, 'N') && access(DEFAULT_NAME_MAP, R_OK) == 0)
		path = DEFAULT_NAME_MAP;
	if (path && *path && !(run->names = ibdr_node_name_map_read(path, &error)))
		ibdr_classic_warn(run, "%s", error->message);
}

bool ibdr_classic_open(struct ibdr_classic *run, GError **err)
{
	if (run->scanner)
		return true;
	if (!ibdr_scanning_begin(&run->scanning, run->device, run->scanning.options.port, err))
		return false;
	run->scanner = ibdr_scanner_open(&run->scanning.options, err);
	run->host_at_fault = !run->scanner;
	/* A partial listing would pass for a whole one, so Ctrl-C ends the program, as it does the stock tools. */
	run->scanning.options.progress = NULL;
	ibdr_scanning_end(&run->scanning);
	if (run->scanning.interrupted)
		raise(SIGINT);
	return run->scanner != NULL;
}

static bool is_chosen(const struct ibdr_classic *run, const struct ibdr_fabric *fabric)
{
	int port = run->scanning.options.port;

	return !fabric->local_device ||
	       ((!run->device || !strcmp(run->device, fabric->local_device)) && (!port || port == fabric->local_port));
}

static struct ibdr_port *fetch_saved(struct ibdr_classic *run, const struct ibdr_scan_request *request, GError **err)
{
	g_autoptr(GError) first = NULL;

	IBDR_EACH(const struct ibdr_fabric, fabric, run->evidence->fabrics) {
		struct ibdr_port *port =
			is_chosen(run, fabric) ? ibdr_saved_fetch(fabric, request, first ? NULL : &first) : NULL;

		if (port) {
			run->fabric = fabric;
			return port;
		}
	}
	if (first)
		g_propagate_error(err, g_steal_pointer(&first));
	else
		ibdr_fail(err, "%s holds no fabric%s", run->from[0],
			  run->evidence->fabrics->len ? " that was seen from the port that -C and -P name" : "");
	return NULL;
}

void ibdr_classic_name_nodes(const struct ibdr_classic *run, const struct ibdr_fabric *fabric)
{
	ibdr_node_name_map_apply(run->names, fabric);
}

struct ibdr_port *ibdr_classic_fetch(struct ibdr_classic *run, const struct ibdr_scan_request *request, GError **err)
{
	struct ibdr_port *port = NULL;

	if (run->from) {
		port = fetch_saved(run, request, err);
	} else if (ibdr_classic_open(run, err)) {
		port = ibdr_scanner_fetch(run->scanner, request, err);
		run->fabric = ibdr_scanner_fabric(run->scanner);
	}
	if (port)
		ibdr_classic_name_nodes(run, run->fabric);
	return port;
}
