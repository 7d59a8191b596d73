/* What the files of the frame share. Commands use frame.h. */
#pragma once
#include "cli/classic/frame.h"
#include "model/report.h"

/* options.c */
bool ibdr_classic_parse(struct ibdr_classic *run, const GOptionEntry *entries, char **argv, GError **err);

/* source.c */
bool ibdr_classic_read(struct ibdr_evidence *evidence, char *const *paths, GError **err);
void ibdr_classic_read_names(struct ibdr_classic *run);

/* cause.c: examines this host, and says what keeps its ports from being used. NULL if nothing was found. */
char *ibdr_classic_host_cause(void);
