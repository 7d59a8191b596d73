/* What the commands that list a fabric, or part of one, share. */
#pragma once
#include "cli/classic/frame.h"

/* For a list of GOptionEntry: the node at which a partial listing starts. */
// clang-format off
#define IBDR_LISTING_OPTIONS(start) \
	{ "port-guid", 'G', 0, G_OPTION_ARG_FILENAME, &(start)->guid, "Only the node that has this port GUID", "GUID" }, \
	{ "Direct", 'D', 0, G_OPTION_ARG_FILENAME, &(start)->path, "Only the node at this directed route", "ROUTE" }
#define IBDR_LOAD_CACHE_OPTION(run) \
	{ "load-cache", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(run)->from, "The same as --from", "FILE" }
// clang-format on

static inline guint ibdr_listing_kinds(bool adapters, bool switches, bool routers)
{
	return adapters << IBDR_ADAPTER | switches << IBDR_SWITCH | routers << IBDR_ROUTER;
}

typedef struct ibdr_listing_start {
	char *guid, *path;
} ibdr_listing_start;

/* Sets the target, if one was given, and otherwise the radius of the whole fabric. */
bool ibdr_listing_aim(struct ibdr_classic *run, const struct ibdr_listing_start *start,
		      struct ibdr_scan_request *request, GError **err);

void ibdr_listing_start_clear(struct ibdr_listing_start *start);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_listing_start, ibdr_listing_start_clear)

/*
 * Ends a live scan, and says on standard error what it could not read. `fabric` stays valid. Fails if the scan was
 * cut short, since part of a listing would pass for all of it.
 */
bool ibdr_listing_finish(struct ibdr_classic *run, GError **err);

/* ibdr_classic_fetch(), then ibdr_listing_finish(). */
struct ibdr_port *ibdr_listing_fetch(struct ibdr_classic *run, const struct ibdr_scan_request *request, GError **err);

/* Reads a saved fabric to compare with, unless `path` is NULL. *earlier must be freed even on failure. */
bool ibdr_listing_load(char *path, struct ibdr_evidence **earlier, GError **err);

/* Of its subnets, the one that was last fetched, with the node name map applied. NULL gives NULL. */
const struct ibdr_fabric *ibdr_listing_counterpart(const struct ibdr_classic *run, const struct ibdr_evidence *earlier);

/* Reads the value of --diffcheck into masks of enum ibdr_diff_key and of IBDR_BIT(kind). */
bool ibdr_listing_diff_keys(struct ibdr_classic *run, const char *list, guint *keys, guint *kinds, GError **err);

/* ibhosts and ibswitches. */
int ibdr_listing_of_kind(const struct ibdr_classic_usage *usage, enum ibdr_node_kind kind, char **argv);
