/* The command line of ibdiagnet, in the spellings of versions 1 and 2. */
#pragma once
#include "check/options.h"
#include "cli/classic/frame.h"
#include "render/classic/ibdiagnet.h"

/* Version 1's exit statuses. */
enum { IBDR_DIAGNET_INCOMPLETE = 1, IBDR_DIAGNET_FAILED = 3, IBDR_DIAGNET_NO_PORT = 4 };

typedef struct ibdr_diagnet_options {
	struct ibdr_check_options checks;
	struct ibdr_diagnet view; /* has the skipped stages and the thresholds */
	char *folder;
	char *topology_file;        /* -w */
	struct ibdr_evidence *plan; /* from -t; the checks' baseline */
	double pause;
	int most_shown;
} ibdr_diagnet_options;

/* In place of ibdr_classic_start(). */
bool ibdr_diagnet_start(struct ibdr_classic *run, struct ibdr_diagnet_options *options, char **argv, GError **err);

void ibdr_diagnet_options_clear(struct ibdr_diagnet_options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_diagnet_options, ibdr_diagnet_options_clear)
