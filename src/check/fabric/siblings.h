#pragma once
#include "check/fabric/audit.h"

/*
 * Two switches are siblings if they are cabled to nearly the same switches, as the leaves of a pod are. Where a switch
 * departs from its siblings, a cable is missing or misplaced.
 */
struct ibdr_departure {
	const struct ibdr_node *node, *neighbour;
	guint has, usual;                        /* cables between the two, and as many as siblings have */
	guint witnesses;                         /* siblings of either */
	guint8 usual_port, usual_neighbour_port; /* an empty port that siblings use for this link, or 0 */
};

/* Each pair of switches that departs, once. */
GArray *ibdr_siblings_compare(const struct ibdr_fabric *fabric);
