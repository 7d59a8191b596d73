/* As much of this host as one classic command shows. */
#pragma once
#include "model/evidence.h"

/* The devices, or only the one that is `named`; with `names_only`, nothing but their names and node types. */
struct ibdr_host *ibdr_host_collect_devices(struct ibdr_evidence *evidence, const char *named, bool names_only);

/* The devices and their network interfaces. `products` adds PCI addresses and vital product data, which is slow. */
struct ibdr_host *ibdr_host_collect_interfaces(struct ibdr_evidence *evidence, bool products, GError **err);
