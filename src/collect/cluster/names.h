#pragma once
#include <glib.h>

#define IBDR_NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-"
#define IBDR_MOST_CLUSTER_NODES 50000

/*
 * Expands lists such as "login,rack[1-2]n[01-16]" into distinct names, less those of `excluded`, which may be NULL.
 * Only what can be a host's name or IPv4 address passes, so no name means anything to a shell or to an engine.
 */
GPtrArray *ibdr_names_expand(char *const *lists, char *const *excluded, GError **err);
