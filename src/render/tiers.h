#pragma once
#include "model/fabric.h"

/* Each node's tier, by its index, in an array that the caller frees: 0 for adapters, 1 for leaves, 2 for spines... */
guint *ibdr_tiers_assign(const struct ibdr_fabric *fabric);
