#pragma once
#include <glib.h>

/* Folds names as Slurm and ClusterShell do: "login,node[003-005,117]". Past `most` runs it ends in "...". */
char *ibdr_nodeset_fold(const GPtrArray *names, guint most);
