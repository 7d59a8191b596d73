/* The parts of one fabric that an incident points to. */
#pragma once
#include "check/trace/witnesses.h"

struct ibdr_suspect {
	guint part;
	double chance;
	GPtrArray *failures; /* struct ibdr_contact: those that may cross it */
};

/* One fault, with the parts that it may be in. */
struct ibdr_lineup {
	GPtrArray *suspects; /* the likeliest first */
	double chance;       /* of all together */
};

struct ibdr_inquest {
	struct ibdr_atlas *atlas;
	const struct ibdr_incident *incident;
	const GPtrArray *failures; /* those that are weighed; both ends of each are in the fabric */
	guint placed;              /* how many those are a sample of */
	const GArray *witnesses;
	const double *everyone, *passes; /* see traffic.h */
};

/* The struct ibdr_lineup, in an array that owns them. */
GPtrArray *ibdr_suspects_find(const struct ibdr_inquest *inquest);

/* Two hosts' ports whose route crosses the first suspect and, as far as possible, none of the others. */
bool ibdr_suspects_decide(struct ibdr_atlas *atlas, const ibdr_directory *directory, const GPtrArray *suspects,
			  const struct ibdr_plug **ends);
