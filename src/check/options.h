#pragma once
#include <stdbool.h>

#include "model/link.h"

/* The names that --skip takes. */
#define IBDR_FABRIC_CHECKS "sm|nodes|addresses|links|rates|counters|mtu|pkeys|multicast|firmware|routes|credit-loops"

/* What the user expects of a fabric. All zero is the default: parts are judged against their siblings. */
struct ibdr_check_options {
	int expected_lanes;
	enum ibdr_speed expected_speed;
	char **skip;                          /* names of checks to leave out, one to an entry; may be NULL */
	const struct ibdr_evidence *baseline; /* an earlier state to compare with; may be NULL */
};

static inline bool ibdr_check_skipped(const struct ibdr_check_options *options, const char *name)
{
	return options->skip && g_strv_contains((const char *const *)options->skip, name);
}
