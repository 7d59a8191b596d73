#pragma once
#include "collect/host/root.h"
#include "model/evidence.h"

/* Adds this machine as process `pid` sees it, or as this process does if `pid` is 0. */
struct ibdr_host *ibdr_host_collect_live(struct ibdr_evidence *evidence, int pid, GError **err);

/* Adds a captured tree. `source` names it in evidence, and names the host if the tree does not. */
struct ibdr_host *ibdr_host_collect_tree(struct ibdr_evidence *evidence, ibdr_root *root, const char *source, int pid,
					 GError **err);
