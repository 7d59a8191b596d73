#pragma once
#include <glib.h>

/* Folds names as Slurm and ClusterShell do: "login,node[003-005,117]". Past `most` runs it ends in "...". */
char *ibdr_nodeset_fold(const GPtrArray *names, guint most);

/* The names that one pattern such as "r[1-2]n[01-04,07]" stands for. NULL if it is malformed or gives over `most`. */
GPtrArray *ibdr_nodeset_expand(const char *pattern, guint most);
