/* The parts of a fabric that can fail, and how much of some traffic crosses each. */
#pragma once
#include "check/fabric/audit.h"
#include "check/trace/failures.h"

#define IBDR_NO_PART G_MAXUINT
#define IBDR_SURELY_CROSSED 0.49 /* by one connection, in one direction at least */

enum ibdr_part_kind {
	IBDR_PART_SWITCH,
	IBDR_PART_CABLE,     /* between switches */
	IBDR_PART_HOST_LINK, /* a host's port and its cable, which no route can tell apart */
	IBDR_PART_HOST,      /* all of a host that has several ports */
	IBDR_PART_KINDS
};

struct ibdr_part {
	enum ibdr_part_kind kind;
	const struct ibdr_port *port; /* a switch's port 0, either end of a cable, or a host's port */
};

/* A host's port, and its share of the traffic at one end. */
struct ibdr_talker {
	const struct ibdr_port *port;
	double weight;
};

/* Why the way that packets take is known only as all the shortest ones. */
enum ibdr_doubt { IBDR_ROUTES_KNOWN, IBDR_ROUTES_ADAPTIVE, IBDR_ROUTES_NOT_READ };

struct ibdr_atlas {
	struct ibdr_audit audit;
	enum ibdr_doubt doubt;
	GArray *parts; /* struct ibdr_part, the switches first */
	guint counts[IBDR_PART_KINDS];
	GPtrArray *hosts; /* struct ibdr_port */
	double *crossing; /* by part: the result of the latest ibdr_atlas_send() or ibdr_atlas_follow() */
	GArray *crossed;  /* the parts for which that is not 0 */
	struct ibdr_atlas_work *work;
};

struct ibdr_atlas *ibdr_atlas_new(const struct ibdr_fabric *fabric, const ibdr_directory *directory);
void ibdr_atlas_free(void *atlas);

static inline const struct ibdr_part *ibdr_atlas_part(const struct ibdr_atlas *atlas, guint part)
{
	return &g_array_index(atlas->parts, struct ibdr_part, part);
}

/* The cable in a port, or the switch of a port 0; IBDR_NO_PART if there is none. */
guint ibdr_atlas_part_at(const struct ibdr_atlas *atlas, const struct ibdr_port *port);

/* Traffic between two arrays of struct ibdr_talker. Each direction counts half. */
void ibdr_atlas_send(struct ibdr_atlas *atlas, const GArray *these, const GArray *those);

/* The same for one connection, over all the ports that it may have used. False if an end is not in this fabric. */
bool ibdr_atlas_follow(struct ibdr_atlas *atlas, const struct ibdr_contact *contact);
