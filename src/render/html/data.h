/* The JSON that the page's script draws. Lists of many things are arrays of arrays; model.js names their columns. */
#pragma once
#include "render/marks.h"
#include "render/outcome.h"

json_t *ibdr_page_data(const struct ibdr_outcome *outcome);

/*
 * For each finding about cables or switches, by its index: the host-to-host routes through them. NULL without tables.
 */
json_t *ibdr_page_routes(const struct ibdr_fabric *fabric, const struct ibdr_report *report, const GArray *marks);
