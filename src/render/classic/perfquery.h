#pragma once
#include <stdio.h>

#include "model/record.h"

/* One attribute of one port. */
struct ibdr_perfquery_block {
	const char *title; /* "Port counters" */
	guint lid, port;
	guint masks; /* how many of the capability masks the heading shows */
	guint32 mask, mask2;
	const char *fields; /* libibmad's lines "Name:....value" */
};

void ibdr_perfquery_print(FILE *out, const struct ibdr_perfquery_block *block);
json_t *ibdr_perfquery_json(const struct ibdr_perfquery_block *block);
