/* Hosts in camps. Two hosts are in one camp if they share a value, be it through other hosts. */
#pragma once

#include "model/host.h"

struct ibdr_camp {
	GPtrArray *hosts, *values;
	struct ibdr_origin origin; /* of one of its values */
	struct ibdr_camp *joined;  /* the one that has taken it over */
};

typedef struct ibdr_camps ibdr_camps;

ibdr_camps *ibdr_camps_new(void);
void ibdr_camps_free(ibdr_camps *camps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_camps, ibdr_camps_free)

/* The texts are copied. A host without values is in no camp, and one that was just placed is not placed again. */
void ibdr_camps_place(ibdr_camps *camps, const struct ibdr_host *host, const GPtrArray *values,
		      struct ibdr_origin origin);

/* The camps, largest first. Place no host after this. */
const GPtrArray *ibdr_camps_finish(ibdr_camps *camps);
