#pragma once
#include "base/array.h"
#include "base/grouping.h"
#include "base/list.h"
#include "base/text.h"
#include "check/options.h"
#include "model/report.h"
#include "model/sweep.h"

/* What the checks of one fabric share. */
typedef struct ibdr_audit {
	const struct ibdr_fabric *fabric;
	const struct ibdr_check_options *options;
	struct ibdr_report *report;
	struct ibdr_sweep *sweep;
	struct ibdr_port **by_lid;
	const struct ibdr_port *local; /* from which it was scanned; may be NULL */
	GPtrArray *ports;              /* every port */
	GPtrArray *cables;             /* one end of each, without the internal links of aggregation nodes */
	bool unsettled;                /* a fault was found that leaves the tables out of date */

	struct ibdr_report *draft; /* the findings before like ones are folded */
	GPtrArray *kinds;          /* of each of those */
	GPtrArray *lacking;
	GHashTable *claims, *name_counts;
	GStringChunk *strings;
} ibdr_audit;

/* A kind of finding. A few are reported one by one, and more as one. */
struct ibdr_fault_kind {
	const char *cause;
	enum ibdr_severity severity;
	enum ibdr_confidence confidence;
	const char *many; /* the title of several, after their number */
	const char *why, *fix;
	bool terse;       /* its first evidence says all that its title does */
	bool always_fold; /* several have one cause */
};

/* Leaves `sweep` unset. An audit that only names parts needs no `options` or `report`. */
void ibdr_audit_start(struct ibdr_audit *audit, const struct ibdr_fabric *fabric,
		      const struct ibdr_check_options *options, struct ibdr_report *report);
void ibdr_audit_finish(struct ibdr_audit *audit);
void ibdr_audit_clear(struct ibdr_audit *audit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_audit, ibdr_audit_clear)

struct ibdr_finding *ibdr_audit_add(struct ibdr_audit *audit, const struct ibdr_fault_kind *kind,
				    const char *title_format, ...) G_GNUC_PRINTF(3, 4) __attribute__((returns_nonnull));

/* Adds evidence that was read at a port, which may be NULL. */
void ibdr_audit_saw(const struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_port *port,
		    const char *format, ...) G_GNUC_PRINTF(4, 5);

/* A finding claims a cable, so that what else is wrong there becomes its evidence. The first claim stands. */
void ibdr_audit_claim(struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_port *either_end);
struct ibdr_finding *ibdr_audit_claimant(const struct ibdr_audit *audit, const struct ibdr_port *either_end);

/* The claimant, if physical errors can be part of it. They are no consequence of the subnet manager or the routes. */
struct ibdr_finding *ibdr_audit_cable_fault(const struct ibdr_audit *audit, const struct ibdr_port *either_end);

/* Records that the evidence holds nothing for a check, such as "counters", unless a gap already says why. */
void ibdr_audit_lacks(struct ibdr_audit *audit, const char *what);

/* These strings last as long as the audit, and equal texts are one. A name that several nodes share gets its GUID. */
const char *ibdr_audit_text(const struct ibdr_audit *audit, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *ibdr_audit_node(const struct ibdr_audit *audit, const struct ibdr_node *node);
const char *ibdr_audit_port(const struct ibdr_audit *audit, const struct ibdr_port *port); /* "leaf1 port 5" */
const char *ibdr_audit_link(const struct ibdr_audit *audit, const struct ibdr_port *port); /* "from A to B" */
/* The same for a port that has no peer. `far` may be NULL. */
const char *ibdr_audit_link_to(const struct ibdr_audit *audit, const struct ibdr_port *port, const char *far);
const char *ibdr_audit_names(const struct ibdr_audit *audit, const GPtrArray *ports); /* "node[01-08]" */

/* The directed route by which the scan reached a node: "0,1,5". */
const char *ibdr_audit_path(const struct ibdr_audit *audit, const struct ibdr_node *node);

/* The arguments by which smpquery and ibportstate reach a port: "-D 0,1,5 3" or "12 3". */
const char *ibdr_audit_address(const struct ibdr_audit *audit, const struct ibdr_port *port);

/* The port that owns a LID, if any. */
const struct ibdr_port *ibdr_audit_owner(const struct ibdr_audit *audit, guint lid);

/* Whether trouble on so many links of a switch is the switch's, and not that of each cable. */
bool ibdr_audit_is_most_links(const struct ibdr_audit *audit, const struct ibdr_node *node, guint count);

/* "node007 mlx5_1" gives "node mlx5_1": like hosts, and the same adapter of each. */
void ibdr_node_append_family(GString *key, const struct ibdr_node *node);

void ibdr_check_addresses(struct ibdr_audit *audit);
void ibdr_check_cabling(struct ibdr_audit *audit);
void ibdr_check_counters(struct ibdr_audit *audit);
void ibdr_check_credit_loops(struct ibdr_audit *audit);
void ibdr_check_failing_nodes(struct ibdr_audit *audit);
void ibdr_check_firmware(struct ibdr_audit *audit);
void ibdr_check_link_coverage(struct ibdr_audit *audit);
void ibdr_check_managers(struct ibdr_audit *audit);
void ibdr_check_moved_hosts(struct ibdr_audit *audit);
void ibdr_check_mtu(struct ibdr_audit *audit);
void ibdr_check_multicast(struct ibdr_audit *audit);
void ibdr_check_partitions(struct ibdr_audit *audit);
void ibdr_check_rate_coverage(struct ibdr_audit *audit);
void ibdr_check_rates(struct ibdr_audit *audit);
void ibdr_check_routes(struct ibdr_audit *audit);
void ibdr_check_signals(struct ibdr_audit *audit);
void ibdr_check_silent_nodes(struct ibdr_audit *audit);
void ibdr_check_virtual_lanes(struct ibdr_audit *audit);
void ibdr_check_waiting_links(struct ibdr_audit *audit);
