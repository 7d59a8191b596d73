/* Which part of one view of a fabric is which part of another. */
#pragma once
#include "check/baseline/changes.h"
#include "check/fabric/audit.h"

struct ibdr_view {
	struct ibdr_audit audit;
	GHashTable *by_port_guid, *shared_guids;
	GHashTable *by_description;     /* NULL for one that several nodes share */
	const struct ibdr_node **twins; /* by node index: the same node in the other view, or its replacement */
	struct ibdr_view *other;
};

typedef struct ibdr_comparison {
	struct ibdr_view before, after;
	GPtrArray *changes;
} ibdr_comparison;

void ibdr_comparison_start(struct ibdr_comparison *comparison, const struct ibdr_fabric *before,
			   const struct ibdr_fabric *after);
void ibdr_comparison_clear(struct ibdr_comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_comparison, ibdr_comparison_clear)

/* The same port in the other view, or NULL. `port` is of `view`. */
const struct ibdr_port *ibdr_view_twin(const struct ibdr_view *view, const struct ibdr_port *port);

/* Whether the other view has the port's link, between the same ports. */
bool ibdr_view_shares_link(const struct ibdr_view *view, const struct ibdr_port *port);

/* Whether a node's twin is other hardware. */
bool ibdr_view_is_replaced(const struct ibdr_view *view, const struct ibdr_node *node);

struct ibdr_change *ibdr_change_add(struct ibdr_comparison *comparison, enum ibdr_change_kind kind, const char *format,
				    ...) G_GNUC_PRINTF(3, 4) __attribute__((returns_nonnull));
void ibdr_change_detail(struct ibdr_change *change, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a port to act on, unless it is there already. */
void ibdr_change_at(struct ibdr_change *change, const struct ibdr_port *port);

/* The same for a port of the later view and, with `cable`, its peer, which are then all that is concerned. */
void ibdr_change_now_at(struct ibdr_change *change, const struct ibdr_port *port, bool cable);

void ibdr_compare_topology(struct ibdr_comparison *comparison);
void ibdr_compare_managers(struct ibdr_comparison *comparison);
void ibdr_compare_settings(struct ibdr_comparison *comparison);
