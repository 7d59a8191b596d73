#include "diagnose/world.h"

#include <string.h>

#include "base/list.h"

/* The port listings of more hosts than this say nothing about an event that names none of them. */
#define MOST_LISTINGS 8

/* Whose facts stand in where an event's own host lacks them. */
enum circle { PASTED_HOSTS, ALL_HOSTS, CIRCLES };

struct ibdr_world {
	const struct ibdr_evidence *evidence;
	GHashTable *hosts;           /* by short name */
	GHashTable *agreed[CIRCLES]; /* a key to the fact on which the circle agrees, or to NULL */
	GPtrArray *listings[CIRCLES];
	GHashTable *seen, *regexes;
	GStringChunk *strings;
};

/* The dots of an IP address do not start a domain. */
static size_t short_length(const char *name)
{
	return strcspn(name, g_ascii_isdigit(*name) ? " " : ". ");
}

static char *short_name(const char *name)
{
	return g_ascii_strdown(name, (gssize)short_length(name));
}

bool ibdr_may_be_same_host(const char *a, const char *b)
{
	return !a || !b || (short_length(a) == short_length(b) && !g_ascii_strncasecmp(a, b, short_length(a)));
}

static bool is_in(enum circle circle, const struct ibdr_host *host)
{
	return circle == ALL_HOSTS || !host->surveyed;
}

ibdr_world *ibdr_world_new(const struct ibdr_evidence *evidence)
{
	ibdr_world *world = g_new(ibdr_world, 1);

	world->evidence = evidence;
	world->hosts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	world->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	world->regexes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ibdr_regex_free);
	world->strings = g_string_chunk_new(256);
	if (evidence->fabrics->len)
		g_hash_table_add(world->seen, g_strdup("seen.fabric"));
	for (enum circle circle = 0; circle < CIRCLES; circle++) {
		world->agreed[circle] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
		world->listings[circle] = g_ptr_array_new();
		IBDR_EACH(struct ibdr_host, host, evidence->hosts)
			if (is_in(circle, host) && host->devices->len)
				g_ptr_array_add(world->listings[circle], host);
		if (world->listings[circle]->len > MOST_LISTINGS)
			g_ptr_array_set_size(world->listings[circle], 0);
	}
	IBDR_EACH(struct ibdr_host, host, evidence->hosts) {
		g_autofree char *name = host->name ? short_name(host->name) : NULL;
		const struct ibdr_host *known = name ? g_hash_table_lookup(world->hosts, name) : NULL;

		if (name && (!known || !known->surveyed))
			g_hash_table_replace(world->hosts, g_steal_pointer(&name), host);
	}
	return world;
}

void ibdr_world_free(ibdr_world *world)
{
	for (enum circle circle = 0; circle < CIRCLES; circle++) {
		g_hash_table_unref(world->agreed[circle]);
		g_ptr_array_unref(world->listings[circle]);
	}
	g_hash_table_unref(world->hosts);
	g_hash_table_unref(world->seen);
	g_hash_table_unref(world->regexes);
	g_string_chunk_free(world->strings);
	g_free(world);
}

void ibdr_world_see(ibdr_world *world, const struct ibdr_event *event)
{
	static const char *const fields[] = { "tag", "call", "errno", "status", "cm", "async" };

	for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
		if (ibdr_event_get(event, fields[i]))
			g_hash_table_add(world->seen,
					 g_strconcat("seen.", fields[i], ".", ibdr_event_get(event, fields[i]), NULL));
	if (event->program)
		g_hash_table_add(world->seen,
				 g_strdelimit(g_strconcat("seen.program.", event->program, NULL), " ", '-'));
}

bool ibdr_world_has_seen(const ibdr_world *world, const char *name)
{
	return g_hash_table_contains(world->seen, name);
}

const char *ibdr_world_keep(ibdr_world *world, const char *text)
{
	return g_string_chunk_insert_const(world->strings, text);
}

ibdr_regex *ibdr_world_regex(ibdr_world *world, const char *expression)
{
	ibdr_regex *regex = g_hash_table_lookup(world->regexes, expression);

	if (!regex) {
		regex = ibdr_regex_new(expression, NULL);
		g_hash_table_insert(world->regexes, (void *)expression, regex);
	}
	return regex;
}

struct ibdr_scope ibdr_scope_of_event(ibdr_world *world, const struct ibdr_event *event, struct ibdr_spread spread)
{
	g_autofree char *name = event->host ? short_name(event->host) : NULL;

	return (struct ibdr_scope){ world, name ? g_hash_table_lookup(world->hosts, name) : NULL, event, spread };
}

static enum circle circle_of(const struct ibdr_scope *scope)
{
	return scope->event && !scope->event->host ? ALL_HOSTS : PASTED_HOSTS;
}

static const struct ibdr_fact *agreed_fact(ibdr_world *world, enum circle circle, const char *key)
{
	const struct ibdr_fact *agreed = NULL;
	void *known;

	if (g_hash_table_lookup_extended(world->agreed[circle], key, NULL, &known))
		return known;
	IBDR_EACH(const struct ibdr_host, host, world->evidence->hosts) {
		const struct ibdr_fact *fact = is_in(circle, host) ? ibdr_facts_find(host->facts, key) : NULL;

		if (fact && agreed && strcmp(fact->value, agreed->value) != 0) {
			agreed = NULL;
			break;
		}
		agreed = agreed ? agreed : fact;
	}
	g_hash_table_insert(world->agreed[circle], g_strdup(key), (void *)agreed);
	return agreed;
}

struct ibdr_value ibdr_scope_fact(const struct ibdr_scope *scope, const char *key)
{
	const struct ibdr_fact *fact = scope->host ? ibdr_facts_find(scope->host->facts, key) : NULL;

	if (!fact)
		fact = agreed_fact(scope->world, circle_of(scope), key);
	return fact ? (struct ibdr_value){ fact->value, fact->origin } : (struct ibdr_value){ 0 };
}

struct ibdr_value ibdr_scope_number(const struct ibdr_scope *scope, bool known, guint64 number)
{
	char text[sizeof("18446744073709551615")];

	g_snprintf(text, sizeof(text), "%" G_GUINT64_FORMAT, number);
	return (struct ibdr_value){ known ? ibdr_world_keep(scope->world, text) : NULL };
}

const GPtrArray *ibdr_scope_listings(const struct ibdr_scope *scope)
{
	return scope->world->listings[circle_of(scope)];
}
