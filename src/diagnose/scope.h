/* What the names in a rule's conditions and words stand for. docs/knowledge.md lists them. */
#pragma once
#include "knowledge/knowledge.h"
#include "model/report.h"

/* The evidence, indexed for scopes. */
typedef struct ibdr_world ibdr_world;

ibdr_world *ibdr_world_new(const struct ibdr_evidence *evidence);
void ibdr_world_free(ibdr_world *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_world, ibdr_world_free)

/* Makes seen.FIELD.VALUE known for an event's fields. */
void ibdr_world_see(ibdr_world *world, const struct ibdr_event *event);

/* How widely a symptom shows. */
struct ibdr_spread {
	guint64 count;
	guint peers, hosts, burst;
};

/* An event, or with no event a host, and all that is known around it. */
struct ibdr_scope {
	ibdr_world *world;
	const struct ibdr_host *host; /* NULL if nothing is known of the event's own */
	const struct ibdr_event *event;
	struct ibdr_spread spread;
	const char *leading;
};

struct ibdr_scope ibdr_scope_of_event(ibdr_world *world, const struct ibdr_event *event, struct ibdr_spread spread);

bool ibdr_scope_holds(const struct ibdr_scope *scope, const struct ibdr_condition *conditions);

/* NULL for a NULL template. */
char *ibdr_scope_fill(const struct ibdr_scope *scope, const char *template);

/* The same, but a value that a shell would take for code counts as unknown. */
char *ibdr_scope_fill_command(const struct ibdr_scope *scope, const char *template);

/* Adds the settings, versions and port states that the conditions test to the finding's evidence. */
void ibdr_scope_cite(const struct ibdr_scope *scope, const struct ibdr_condition *conditions,
		     struct ibdr_finding *finding);

/* Whether two names may be one host's: node7, node7.example.org and "node7 mlx5_0" are, and NULL may be any. */
bool ibdr_may_be_same_host(const char *a, const char *b);
