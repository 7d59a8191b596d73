/*
 * What the classic commands share: their options, the choice between this host and saved files, and how they end.
 *
 *	g_auto(ibdr_classic) run = { 0 };
 *	if (!ibdr_classic_start(&run, &usage, entries, argv, &error) ||
 *	    !ibdr_classic_address(&run, run.arguments[0], run.addressing, &request.target, &error) ||
 *	    !(port = ibdr_classic_fetch(&run, &request, &error)))
 *		return ibdr_classic_fail(&run, error);
 *	... print from the model, or ibdr_classic_print_json() ...
 */
#pragma once
#include <stdio.h>

#include "cli/scanning.h"
#include "cli/usage.h"

enum { IBDR_CLASSIC_MISUSED = 2, IBDR_CLASSIC_FAILED = 255 };

/* An option of the stock tool that ibdoctor will not carry out. */
struct ibdr_classic_refusal {
	const char *long_name;
	char short_name;
	const char *why; /* follows the option's name: "would reset counters, and ..." */
};
#define IBDR_CLASSIC_WOULD(change) "would " change ", and ibdoctor only reads"

struct ibdr_classic_usage {
	struct ibdr_usage help; /* its synopsis starts with the command's name */
	/*
	 * The letters of the options of infiniband-diags that it takes: any of "CPDLGtsyoevdzV", and N for
	 * --node-name-map. A letter that the command's own options use is theirs.
	 */
	const char *shared;
	const struct ibdr_classic_refusal *refused; /* optional; ends with an empty one */
	int misused, failed;                        /* exit statuses, where they are not the usual ones */
	bool live_only;                             /* it takes no --from */
};

enum ibdr_addressing { IBDR_BY_LID, IBDR_BY_GUID, IBDR_BY_PATH };

typedef struct ibdr_classic {
	const struct ibdr_classic_usage *usage;
	char *name;
	char **arguments;
	gboolean json;
	int verbose; /* how often -v was given */
	char **from; /* NULL when live */
	char *node_name_map;
	GHashTable *names; /* what that file, or the default one, holds */
	enum ibdr_addressing addressing;
	char *device;                  /* -C */
	struct ibdr_scanning scanning; /* its options hold -P, -t, -s, -y and -o */

	struct ibdr_evidence *evidence;   /* what --from held; otherwise empty until a command fills it */
	ibdr_scanner *scanner;            /* live only, once ibdr_classic_open() or a fetch has succeeded */
	const struct ibdr_fabric *fabric; /* the one that the last fetch answered from */

	bool misused;       /* the failure is one of usage */
	bool host_at_fault; /* it lies on this host, which is then examined for the cause */
	GPtrArray *paths;
} ibdr_classic;

/*
 * Parses options as getopt_long() does, so -P1 and --ext work, and reads the files of --from. `entries`, which may be
 * NULL, can be of the kinds NONE, FILENAME, FILENAME_ARRAY, INT and DOUBLE. A `long_name` of "" means that there is
 * none.
 */
bool ibdr_classic_start(struct ibdr_classic *run, const struct ibdr_classic_usage *usage, const GOptionEntry *entries,
			char **argv, GError **err);

/* Reads a number as C writes them. A mistake counts as wrong usage; `what` is like "a port number". */
bool ibdr_classic_number(struct ibdr_classic *run, const char *text, const char *what, guint64 least, guint64 most,
			 guint64 *number, GError **err);

/* Reads a LID, a port GUID or a directed route such as 0,1,5. NULL leaves `target` at this host's port. */
bool ibdr_classic_address(struct ibdr_classic *run, const char *text, enum ibdr_addressing addressing,
			  struct ibdr_scan_target *target, GError **err);

/* Opens `scanner` on the best local port, once. Not for --from. */
bool ibdr_classic_open(struct ibdr_classic *run, GError **err);

/*
 * As ibdr_scanner_fetch(), live or from the files, with the node name map applied. Saved data holds what it holds,
 * whatever `request` wants. If it does not say where it was taken, a request with a radius starts at its first node.
 */
struct ibdr_port *ibdr_classic_fetch(struct ibdr_classic *run, const struct ibdr_scan_request *request, GError **err);

/* Applies the node name map to another fabric, or to nodes that `scanner` has added since the last fetch. */
void ibdr_classic_name_nodes(const struct ibdr_classic *run, const struct ibdr_fabric *fabric);

/* Prints `body`, an object that it takes over, after "schema" and "command". Returns 0. */
int ibdr_classic_print_json(const struct ibdr_classic *run, json_t *body);
void ibdr_classic_write_json(const struct ibdr_classic *run, FILE *out, json_t *body);

/* A line on standard error, after the command's name. */
void ibdr_classic_warn(const struct ibdr_classic *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Examines this host. What keeps its ports from being used, if anything, is warned of and returned. */
char *ibdr_classic_blame_host(const struct ibdr_classic *run);

/* Gives the cause on standard error, and with --json on standard output too. Returns the stock exit status. */
int ibdr_classic_fail(struct ibdr_classic *run, const GError *error);

void ibdr_classic_clear(struct ibdr_classic *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_classic, ibdr_classic_clear)
