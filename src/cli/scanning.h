/* What the commands that scan a fabric share: key files, progress on a terminal, and Ctrl-C. */
#pragma once
#include <signal.h>

#include "check/options.h"
#include "collect/mad/scan.h"

typedef struct ibdr_scanning {
	char *m_key_file, *pm_key_file;
	struct ibdr_scan_options options;
	bool running, interrupted;
	gint64 began;
	sigset_t old_signals;
} ibdr_scanning;

/* For a list of GOptionEntry. */
// clang-format off
#define IBDR_SCANNING_OPTIONS(scanning) \
	{ "m-key-file", 0, 0, G_OPTION_ARG_FILENAME, &(scanning)->m_key_file, "Read the fabric's M_Key from a file", "FILE" }, \
	{ "pm-key-file", 0, 0, G_OPTION_ARG_FILENAME, &(scanning)->pm_key_file, "Read the key for counters from a file", "FILE" }
// clang-format on

/* The enum ibdr_scan_want that the fabric checks need. What only skipped checks read is not asked for. */
guint ibdr_scanning_wants(const struct ibdr_check_options *checks);

/* Fills in `options`. Until ibdr_scanning_end(), Ctrl-C ends the scan instead of the program. */
bool ibdr_scanning_begin(struct ibdr_scanning *scanning, const char *device, int port, GError **err);
void ibdr_scanning_end(struct ibdr_scanning *scanning);

/* ibdr_scan_fabrics(), between those two. */
bool ibdr_scanning_fabrics(struct ibdr_scanning *scanning, const char *device, int port,
			   const struct ibdr_scan_request *request, struct ibdr_evidence *evidence, GError **err);

/* Whether the value of `option` can be the time between two readings of the counters. */
#define IBDR_DEFAULT_PAUSE_S 1.0
bool ibdr_scanning_check_pause(const char *option, double seconds, GError **err);

void ibdr_scanning_clear(struct ibdr_scanning *scanning);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_scanning, ibdr_scanning_clear)
