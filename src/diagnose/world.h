/* The evidence, indexed so that a rule can ask what is known around an event or a host. */
#pragma once
#include "knowledge/regex.h"
#include "model/evidence.h"

typedef struct ibdr_world ibdr_world;

ibdr_world *ibdr_world_new(const struct ibdr_evidence *evidence);
void ibdr_world_free(ibdr_world *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_world, ibdr_world_free)

/* Makes seen.FIELD.VALUE known for an event's fields. */
void ibdr_world_see(ibdr_world *world, const struct ibdr_event *event);
bool ibdr_world_has_seen(const ibdr_world *world, const char *name);

/* These last as long as the world. An expression that does not compile gives NULL. */
const char *ibdr_world_keep(ibdr_world *world, const char *text);
ibdr_regex *ibdr_world_regex(ibdr_world *world, const char *expression);

/* How widely a symptom shows. */
struct ibdr_spread {
	guint64 count;
	guint peers, hosts, senders, burst;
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

/* What a name stands for; `text` is NULL if that is not known. */
struct ibdr_value {
	const char *text;
	struct ibdr_origin origin;
};

struct ibdr_value ibdr_scope_fact(const struct ibdr_scope *scope, const char *key);
struct ibdr_value ibdr_scope_number(const struct ibdr_scope *scope, bool known, guint64 number);

static inline const char *ibdr_scope_field(const struct ibdr_scope *scope, const char *name)
{
	return scope->event ? ibdr_event_get(scope->event, name) : NULL;
}

/* The hosts whose port listings may bear on the scope. */
const GPtrArray *ibdr_scope_listings(const struct ibdr_scope *scope);

/* Whether two names may be one host's: node7, node7.example.org and "node7 mlx5_0" are, and NULL may be any. */
bool ibdr_may_be_same_host(const char *a, const char *b);
