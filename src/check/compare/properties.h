/* The properties in which a set of hosts differ. */
#pragma once
#include "check/compare/kinds.h"
#include "model/report.h"

#define IBDR_AMPLE_LIMIT "1 GiB or more"

/* One value, and who has it. */
struct ibdr_variant {
	char *value;
	struct ibdr_origin origin; /* on its first host */
	GPtrArray *hosts;          /* struct ibdr_host, in the order given */
};

struct ibdr_property {
	const struct ibdr_property_kind *kind;
	char *subject, *label;
	GPtrArray *variants; /* struct ibdr_variant, the commonest first */
	guint known;         /* on how many hosts */
};

/*
 * A list of struct ibdr_property with two or more variants each, the weightiest first. Devices go by the names that
 * they have on `model`. *alike, if given, gets the number of properties on which two or more hosts agreed.
 */
GPtrArray *ibdr_properties_that_differ(const GPtrArray *hosts, const struct ibdr_host *model, guint *alike);

/* Starts a warning about a difference, at no place yet, and ranked by its weight. */
struct ibdr_finding *ibdr_property_warn(const struct ibdr_property *property, struct ibdr_report *report,
					const char *title);

/* Its own cause, interned. */
const char *ibdr_property_cause(const struct ibdr_property *property);
