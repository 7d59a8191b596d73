#include "import/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "base/intern.h"
#include "base/secret.h"
#include "base/text.h"
#include "knowledge/stranger.h"
#include "knowledge/template.h"

#define MOST_EVENTS 8000      /* past these, only a new kind of event is kept apart */
#define MOST_EVENT_KINDS 4000 /* more than that */
#define MOST_VARIANTS 1000    /* of one kind */
#define MOST_UNEXPLAINED 50
#define MOST_PAIRS 200000
#define MOST_NAMES 60000
#define MOST_FACTS 30000
#define MOST_FACT_HOSTS 5000
#define LONGEST_TEXT 1000
#define DETAIL_LINES 25
#define MISSING "\n" /* stands for a field that the message lacked; no field holds it */

/* Maps a 64-bit hash, which stands for its key, to a number above 0. */
struct index {
	struct slot {
		guint64 key;
		guint32 value, variants;
	} * slots;
	guint size, count;
};

struct ibdr_recorder {
	struct ibdr_evidence *evidence;
	struct index events, pairs;
	guint event_count, unexplained_count, name_count, fact_count;
	bool waiting;
	struct ibdr_match match;
	struct ibdr_sighting sighting;
	char text[LONGEST_TEXT + 1], host[128];
};

static struct slot *find_slot(const struct index *index, guint64 key)
{
	guint at = (guint)(key >> 32);

	for (;; at++) {
		struct slot *slot = &index->slots[at & (index->size - 1)];

		if (!slot->value || slot->key == key)
			return slot;
	}
}

/* Gives the slot for a key; its value is 0 if the key is new. It lasts until the next claim. */
static struct slot *claim_slot(struct index *index, guint64 key)
{
	if (index->count * 2 >= index->size) {
		struct index larger = { .size = MAX(64, index->size * 2), .count = index->count };

		larger.slots = g_new0(struct slot, larger.size);
		for (guint i = 0; i < index->size; i++)
			if (index->slots[i].value)
				*find_slot(&larger, index->slots[i].key) = index->slots[i];
		g_free(index->slots);
		*index = larger;
	}
	return find_slot(index, key);
}

static void fill_slot(struct index *index, struct slot *slot, guint64 key, guint value)
{
	index->count += !slot->value;
	slot->key = key;
	slot->value = value;
}

static guint64 mix(guint64 hash, guint64 value)
{
	hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
	return hash ^ hash >> 29;
}

static guint64 mix_text(guint64 hash, const char *text)
{
	for (; text && *text; text++)
		hash = (hash ^ (guint8)*text) * G_GUINT64_CONSTANT(0x100000001b3);
	return mix(hash, 1);
}

ibdr_recorder *ibdr_recorder_new(struct ibdr_evidence *evidence)
{
	ibdr_recorder *recorder = g_new0(ibdr_recorder, 1);

	recorder->evidence = evidence;
	return recorder;
}

void ibdr_recorder_free(ibdr_recorder *recorder)
{
	g_free(recorder->events.slots);
	g_free(recorder->pairs.slots);
	g_free(recorder);
}

const char *ibdr_recorder_intern(ibdr_recorder *recorder, const char *name)
{
	const char *known = ibdr_intern_find(name);

	if (known || !name)
		return known;
	return recorder->name_count++ < MOST_NAMES ? ibdr_intern(name) : NULL;
}

static void widen(gint64 *first, gint64 *last, gint64 time)
{
	if (time && (!*first || time < *first))
		*first = time;
	*last = MAX(*last, time);
}

static guint add_event(ibdr_recorder *recorder, bool with_details)
{
	const struct ibdr_match *match = &recorder->match;
	const struct ibdr_sighting *sighting = &recorder->sighting;
	struct ibdr_event *event =
		ibdr_evidence_add_event(recorder->evidence, match->signature ? match->signature->program : NULL,
					recorder->text, sighting->origin);

	event->signature = match->signature;
	event->host = with_details ? ibdr_recorder_intern(recorder, sighting->host) : NULL;
	event->age = sighting->age;
	event->quoted = sighting->quoted;
	event->count = 0;
	for (guint i = 0; i < match->count; i++)
		if (with_details || !ibdr_text_is_one_of(match->fields[i].name, "host|device|port"))
			ibdr_event_set(event, match->fields[i].name, match->values + match->fields[i].value);
	if (++recorder->event_count == MOST_EVENTS + MOST_EVENT_KINDS)
		ibdr_gaps_add(recorder->evidence->gaps, "later messages",
			      "only the first %d different ones were kept; give the logs of one incident",
			      MOST_EVENTS + MOST_EVENT_KINDS);
	return recorder->evidence->events->len;
}

/* An event's kind is what failed and how. Its variants differ in where, though not in the peer: pairs hold those. */
struct keys {
	guint64 kind, variant, pair;
	bool has_peer;
};

static struct keys make_keys(const ibdr_recorder *recorder)
{
	const struct ibdr_match *match = &recorder->match;
	struct keys keys = { .kind = mix((guintptr)match->signature, recorder->sighting.quoted + 2U) };

	keys.variant = keys.pair = mix_text((guintptr)recorder->sighting.origin.source, recorder->sighting.host);
	for (guint i = 0; i < match->count; i++) {
		const char *name = match->fields[i].name, *value = match->values + match->fields[i].value;
		bool is_peer = !strncmp(name, "peer", 4), is_local = !strcmp(name, "device") || !strcmp(name, "port");

		if (is_peer || is_local)
			keys.pair = mix_text(keys.pair, value);
		keys.has_peer |= is_peer;
		if (is_peer)
			continue;
		if (!is_local && ibdr_text_is_one_of(name, "status|errno|call|vendor|cm|async|state|reject|tag"))
			keys.kind = mix_text(keys.kind, value);
		else if (is_local || !ibdr_text_is_one_of(name, "size|rank"))
			keys.variant = mix_text(keys.variant, value);
	}
	keys.variant = mix(keys.variant, keys.kind);
	keys.pair = mix(keys.pair, keys.kind);
	return keys;
}

/* Lines that differ only in their numbers are one. */
static guint64 shape_of(const char *text)
{
	guint64 hash = 0;

	for (; *text; text++)
		if (!g_ascii_isxdigit(*text))
			hash = (hash ^ (guint8)*text) * G_GUINT64_CONSTANT(0x100000001b3);
	return mix(hash, 1);
}

/* The event's index plus 1, or 0 if there is no room for it. */
static guint find_event(ibdr_recorder *recorder, struct keys keys)
{
	struct index *index = &recorder->events;
	bool unexplained = !recorder->match.signature &&
			   ibdr_text_equal(ibdr_match_get(&recorder->match, "tag"), IBDR_UNEXPLAINED);

	if (unexplained)
		keys.variant = mix(shape_of(recorder->text), keys.kind);

	guint found = claim_slot(index, keys.variant)->value;

	if (found || (unexplained && recorder->unexplained_count++ >= MOST_UNEXPLAINED) ||
	    recorder->event_count >= MOST_EVENTS + MOST_EVENT_KINDS)
		return found;

	struct slot *kind = claim_slot(index, keys.kind);

	if (kind->value && (kind->variants >= MOST_VARIANTS || recorder->event_count >= MOST_EVENTS)) {
		guint64 rest = mix(keys.kind, 1);
		struct slot *slot = claim_slot(index, rest);

		if (!slot->value)
			fill_slot(index, slot, rest, add_event(recorder, false));
		return slot->value;
	}
	found = add_event(recorder, true);
	fill_slot(index, kind, keys.kind, found);
	kind->variants++;
	fill_slot(index, claim_slot(index, keys.variant), keys.variant, found);
	return found;
}

static guint number_field(const struct ibdr_match *match, const char *name)
{
	return (guint)ibdr_text_to_number(ibdr_match_get(match, name));
}

static void count_pair(ibdr_recorder *recorder, guint64 key, guint event)
{
	const struct ibdr_match *match = &recorder->match;
	const struct ibdr_sighting *sighting = &recorder->sighting;
	GPtrArray *pairs = recorder->evidence->pairs;
	struct slot *slot = claim_slot(&recorder->pairs, key);
	struct ibdr_pair *pair = slot->value ? pairs->pdata[slot->value - 1] : NULL;
	bool same_incident = pair && (!sighting->time || !pair->time ||
				      (sighting->time < pair->last_time + IBDR_INCIDENT_GAP &&
				       sighting->time > pair->time - IBDR_INCIDENT_GAP));

	if (!same_incident && pairs->len < MOST_PAIRS) {
		pair = IBDR_ADD(pairs, ibdr_pair);
		*pair = (struct ibdr_pair){
			.source = sighting->origin.source,
			.host = ibdr_recorder_intern(recorder, sighting->host),
			.device = ibdr_recorder_intern(recorder, ibdr_match_get(match, "device")),
			.peer = ibdr_recorder_intern(recorder, ibdr_match_get(match, "peer")),
			.peer_name = ibdr_recorder_intern(recorder, ibdr_match_get(match, "peer_name")),
			.peer_gid = ibdr_recorder_intern(recorder, ibdr_match_get(match, "peer_gid")),
			.line = (guint32)MIN(sighting->origin.line, G_MAXUINT32),
			.event = event,
			.peer_lid = (guint16)number_field(match, "peer_lid"),
			.port = (guint8)number_field(match, "port"),
		};
		fill_slot(&recorder->pairs, slot, key, pairs->len);
		if (pairs->len == MOST_PAIRS)
			ibdr_gaps_add(
				recorder->evidence->gaps, "tracing",
				"only the first %d different failing pairs were kept; give the logs of one incident",
				MOST_PAIRS);
	}
	if (pair) {
		pair->count += pair->count < G_MAXUINT32;
		widen(&pair->time, &pair->last_time, sighting->time);
	}
}

/* An event has the rank that printed it first. */
static void note_rank(const ibdr_recorder *recorder, struct ibdr_event *event)
{
	const struct ibdr_sighting *sighting = &recorder->sighting;
	bool first = !event->count || (sighting->time && sighting->time < event->time);
	char rank[sizeof("4294967295")];

	if (!sighting->rank || !first || ibdr_match_get(&recorder->match, "rank"))
		return;
	g_snprintf(rank, sizeof(rank), "%u", sighting->rank - 1);
	ibdr_event_set(event, "rank", rank);
}

void ibdr_recorder_flush(ibdr_recorder *recorder)
{
	if (!recorder->waiting)
		return;
	recorder->waiting = false;

	const char *named_host = ibdr_match_get(&recorder->match, "host");

	if (named_host)
		recorder->sighting.host = named_host;

	struct keys keys = make_keys(recorder);
	guint number = find_event(recorder, keys);

	if (!number)
		return;

	struct ibdr_event *event = recorder->evidence->events->pdata[number - 1];

	note_rank(recorder, event);
	event->count++;
	widen(&event->time, &event->last_time, recorder->sighting.time);
	if (keys.has_peer && !event->quoted)
		count_pair(recorder, keys.pair, number - 1);
}

static const char *look_up_field(const void *match, const char *name)
{
	return ibdr_match_get(match, name) ? ibdr_match_get(match, name) : MISSING;
}

static void record_facts(ibdr_recorder *recorder, const struct ibdr_match *match, const struct ibdr_sighting *sighting)
{
	const char *name = ibdr_match_get(match, "host") ? ibdr_match_get(match, "host") : sighting->host;
	guint64 key = mix_text(mix((guintptr)match->signature, 0), name);
	bool uses_fields = false;

	for (const struct ibdr_setting *fact = match->signature->facts; fact->key; fact++)
		uses_fields |= strchr(fact->key, '{') || strchr(fact->value, '{');
	for (guint i = 0; uses_fields && i < match->count; i++)
		key = mix_text(key, match->values + match->fields[i].value);

	/* Logs repeat such lines endlessly. */
	struct slot *seen = claim_slot(&recorder->events, key);

	if (seen->value || recorder->fact_count >= MOST_FACTS)
		return;
	fill_slot(&recorder->events, seen, key, 1);

	struct ibdr_host *host = ibdr_evidence_find_host(recorder->evidence, name);

	if (!host)
		host = ibdr_evidence_host(recorder->evidence,
					  recorder->evidence->hosts->len < MOST_FACT_HOSTS ? name : NULL);
	for (const struct ibdr_setting *fact = match->signature->facts; fact->key; fact++) {
		g_autofree char *fact_key = ibdr_template_fill(fact->key, look_up_field, match);
		g_autofree char *filled = ibdr_template_fill(fact->value, look_up_field, match);
		g_autofree char *value = ibdr_secret_is_name(fact_key) ? NULL : ibdr_secret_hide(filled);
		const struct ibdr_fact *known = ibdr_facts_find(host->facts, fact_key);

		if (!value || strstr(fact_key, MISSING) || strstr(value, MISSING))
			continue;
		/* What a host says of itself now is truer than what its log once said. */
		if (!known || !host->surveyed || known->origin.line)
			ibdr_facts_set(host->facts, fact_key, value, sighting->origin);
		recorder->fact_count++;
	}
}

static void add_details(ibdr_recorder *recorder, const struct ibdr_match *match, const struct ibdr_sighting *sighting)
{
	const struct ibdr_rule *earlier = recorder->match.signature;
	const char *host = recorder->sighting.host;
	const char *program = match->signature->program;
	bool related = program ? earlier && ibdr_text_equal(earlier->program, program)
			       : ibdr_match_get(&recorder->match, "call") != NULL;

	if (!recorder->waiting || !related ||
	    sighting->origin.line > recorder->sighting.origin.line + (program ? DETAIL_LINES : 1) ||
	    (host && sighting->host && strcmp(host, sighting->host) != 0))
		return;
	for (guint i = 0; i < match->count; i++) {
		const char *value = match->values + match->fields[i].value;

		ibdr_match_add(&recorder->match, match->fields[i].name, value, strlen(value));
	}
}

void ibdr_recorder_add(ibdr_recorder *recorder, const struct ibdr_match *match, const struct ibdr_sighting *sighting)
{
	enum ibdr_role role = ibdr_match_role(match);

	if (match->signature && match->signature->facts->key && !sighting->quoted)
		record_facts(recorder, match, sighting);
	if (role == IBDR_ROLE_DETAIL) {
		add_details(recorder, match, sighting);
	} else if (role == IBDR_ROLE_FACT) {
		recorder->evidence->rdma_lines += !sighting->quoted;
	} else {
		ibdr_recorder_flush(recorder);
		recorder->waiting = true;
		memcpy(&recorder->match, match, ibdr_match_size(match));
		recorder->sighting = *sighting;
		*(char *)mempcpy(recorder->text, sighting->text, MIN(sighting->length, LONGEST_TEXT)) = '\0';
		if (sighting->host) {
			g_strlcpy(recorder->host, sighting->host, sizeof(recorder->host));
			recorder->sighting.host = recorder->host;
		}
	}
}
