/* The options that say how a fabric is to be judged, whether it was scanned or read from files. */
#pragma once
#include "check/options.h"
#include "model/evidence.h"

typedef struct ibdr_expectations {
	char *width, *speed, *node_name_map;
	char **skip;
} ibdr_expectations;

/* For a list of GOptionEntry. */
// clang-format off
#define IBDR_NAME_MAP_OPTION(to) \
	{ "node-name-map", 0, 0, G_OPTION_ARG_FILENAME, &(to)->node_name_map, "Name nodes from lines of GUID \"name\"", "FILE" }
#define IBDR_EXPECTATION_OPTIONS(to) \
	{ "expect-width", 0, 0, G_OPTION_ARG_FILENAME, &(to)->width, "Report links narrower than this, such as 4x", "WIDTH" }, \
	{ "expect-speed", 0, 0, G_OPTION_ARG_FILENAME, &(to)->speed, "Report links slower than this, such as HDR", "SPEED" }, \
	IBDR_FABRIC_VIEW_OPTIONS(to)
#define IBDR_FABRIC_VIEW_OPTIONS(to) \
	{ "skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(to)->skip, "Leave out these checks, such as routes,firmware", "CHECKS" }, \
	IBDR_NAME_MAP_OPTION(to)
// clang-format on

bool ibdr_expectations_parse(const struct ibdr_expectations *given, struct ibdr_check_options *checks, GError **err);

/* Applies the node name map. A bad one becomes a gap, so that it does not cost the diagnosis. */
void ibdr_expectations_name_nodes(const struct ibdr_expectations *given, struct ibdr_evidence *evidence);

void ibdr_expectations_clear(struct ibdr_expectations *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_expectations, ibdr_expectations_clear)
