#pragma once
#include "collect/host/root.h"
#include "model/evidence.h"
#include "model/hardware.h"

#define IBDR_SYSFS_DEVICES "/sys/class/infiniband"

/* One pass over a host's files, shared by the parts of the collector. */
struct ibdr_survey {
	struct ibdr_evidence *evidence;
	struct ibdr_host *host;
	struct ibdr_origin origin;
	ibdr_root *system;   /* for what all processes share: /proc, the kernel, cgroups */
	ibdr_root *view;     /* the files that the process sees; often the same */
	const char *process; /* its folder in /proc; NULL if a captured tree is judged for no process */
	bool live;           /* else a file may be absent only because it was not captured */
	bool selective;      /* its folders are incomplete: a sosreport, or an archive that was cut off */
	bool brief;          /* only what the classic commands show */
	bool own_process;    /* the process is this one */
	bool own_network;    /* live, and in this process's network namespace */
	char *library_path;  /* its LD_LIBRARY_PATH, which is used and not recorded */
};

/* Records the fact PREFIXNAME, unless `value` is NULL or empty. */
void ibdr_survey_set(const struct ibdr_survey *survey, const char *prefix, const char *name, const char *value);
void ibdr_survey_set_number(const struct ibdr_survey *survey, const char *prefix, const char *name, guint64 value);

/* Records that what a folder does not list is not there. */
void ibdr_survey_listed(const struct ibdr_survey *survey, const char *what);

/* A file's lines; none if it cannot be read. */
GStrv ibdr_survey_lines(ibdr_root *root, const char *folder, const char *name);

/* The rest of the first line of `text` that starts with `label`, stripped. `text` may be NULL. */
char *ibdr_survey_field(const char *text, const char *label);

void ibdr_survey_system(struct ibdr_survey *survey);
void ibdr_survey_settings(struct ibdr_survey *survey);
void ibdr_survey_devices(struct ibdr_survey *survey);
void ibdr_survey_device(struct ibdr_survey *survey, const char *name, const char *folder);
void ibdr_survey_network(struct ibdr_survey *survey);
void ibdr_survey_pci(struct ibdr_survey *survey);
void ibdr_survey_process(struct ibdr_survey *survey);
void ibdr_survey_daemons(struct ibdr_survey *survey);
void ibdr_survey_software(struct ibdr_survey *survey);
void ibdr_survey_packages(struct ibdr_survey *survey);

/* Records the PCI function at or above `path`, a resolved path in sysfs, and its bridges. NULL if there is none. */
struct ibdr_pci *ibdr_survey_pci_path(struct ibdr_survey *survey, const char *path);

/*
 * The release that ends a library's name, after `own` numbers: libibverbs.so.1.14.48.0 is of 48.0. NULL if none does.
 */
char *ibdr_survey_release(const char *name, int own);
