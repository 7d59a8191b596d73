/* The options that name files against which the evidence is read: an earlier state, and the names of hosts. */
#pragma once
#include "cli/expectations.h"
#include "cli/run.h"

typedef struct ibdr_references {
	char *baseline_file, *hosts_file;
	struct ibdr_evidence *baseline;
} ibdr_references;

/* For a list of GOptionEntry. */
// clang-format off
#define IBDR_HOSTS_OPTION(to) \
	{ "hosts", 0, 0, G_OPTION_ARG_FILENAME, &(to)->hosts_file, "Name the addresses in logs from a file like /etc/hosts", "FILE" }
#define IBDR_REFERENCE_OPTIONS(to) \
	{ "baseline", 0, 0, G_OPTION_ARG_FILENAME, &(to)->baseline_file, "Compare with an earlier snapshot or dump", "FILE" }, \
	IBDR_HOSTS_OPTION(to)
// clang-format on

/* Reads the files that were named. `references` must outlive the diagnosis. */
bool ibdr_references_load(struct ibdr_references *references, const struct ibdr_expectations *expectations,
			  struct ibdr_run *run, GError **err);

/*
 * Reads a file or folder apart from the run's evidence, which gets only its gaps. NULL if it shows no host or fabric.
 */
struct ibdr_evidence *ibdr_reference_read(const struct ibdr_run *run, const char *path, GError **err);

void ibdr_references_clear(struct ibdr_references *references);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_references, ibdr_references_clear)
