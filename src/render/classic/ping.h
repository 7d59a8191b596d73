#pragma once
#include <stdio.h>

#include "model/record.h"

/* Times are in microseconds. */
struct ibdr_pings {
	guint lid;
	char *host; /* as the server last gave it; NULL until one answers */
	guint64 sent, answered;
	guint64 last, least, most, total, elapsed;
};

void ibdr_ping_print_last(FILE *out, const struct ibdr_pings *pings);
void ibdr_ping_print_summary(FILE *out, const struct ibdr_pings *pings);
json_t *ibdr_ping_json(const struct ibdr_pings *pings);
