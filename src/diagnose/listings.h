#pragma once
#include "diagnose/world.h"

/* Answers the names that are worked out from listings of ports, such as `layer`. False for any other name. */
bool ibdr_listings_find(const struct ibdr_scope *scope, const char *name, struct ibdr_value *value);
