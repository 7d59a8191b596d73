#pragma once
#include "model/link.h"

/* What the user expects of a fabric. All zero is the default: parts are judged against their siblings. */
struct ibdr_check_options {
	int expected_lanes;
	enum ibdr_speed expected_speed;
	char **skip; /* names of checks to leave out; may be NULL */
};
