#include "diagnose/symptom.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "knowledge/likeness.h"
#include "knowledge/matcher.h"

#define BURST_WINDOW (10 * (gint64)G_USEC_PER_SEC)
/* Of a symptom's events, this many are searched for the one with the most clues. */
#define MOST_STUDIED 32
/* Of a guess; the rest comes from the tables. */
#define LIKENESS_WEIGHT 0.5

static void symptom_free(void *data)
{
	struct ibdr_symptom *symptom = data;

	g_ptr_array_unref(symptom->events);
	g_ptr_array_unref(symptom->pairs);
	g_ptr_array_unref(symptom->clues);
	g_free(symptom->shares);
	g_free(symptom);
}

static guint count_same_fields(const struct ibdr_match *match, const struct ibdr_event *event)
{
	guint same = 0;

	for (guint i = 0; i < match->count; i++)
		same += ibdr_text_equal(ibdr_event_get(event, match->fields[i].name),
					match->values + match->fields[i].value);
	return same;
}

/* A snapshot holds an event's text and fields, but not the rule that matched. */
static const struct ibdr_rule *match_again(ibdr_matcher *matcher, const struct ibdr_event *event,
					   const struct ibdr_rule *taken)
{
	const struct ibdr_match *best = NULL;

	for (struct ibdr_match *const *match = ibdr_matcher_run_text(matcher, event->text); *match; match++) {
		enum ibdr_role role = ibdr_match_role(*match);

		if ((*match)->signature && ibdr_text_equal((*match)->signature->program, event->program) &&
		    role != IBDR_ROLE_FACT && role != IBDR_ROLE_DETAIL &&
		    (!best ||
		     count_same_fields(*match, event) + (best->signature == taken) > count_same_fields(best, event)))
			best = *match;
	}
	return best ? best->signature : NULL;
}

static char *kind_of(const struct ibdr_event *event, const struct ibdr_rule *signature)
{
	static const char *const fields[] = { "call",  "errno", "status", "vendor", "cm",
					      "async", "state", "reject", "tag",    "typed" };
	GString *kind = g_string_new(NULL);

	g_string_printf(kind, "%p %d %d %d", (const void *)signature, event->stale, event->unasked, event->quoted);
	for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
		const char *value = ibdr_event_get(event, fields[i]);

		g_string_append_printf(kind, " %s", value ? value : "");
	}
	if (!signature)
		g_string_append(kind, event->program                 ? event->program
				      : ibdr_event_get(event, "tag") ? event->text
								     : "");
	return g_string_free(kind, FALSE);
}

static GPtrArray *group_events(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge)
{
	GPtrArray *symptoms = g_ptr_array_new_with_free_func(symptom_free);
	g_autoptr(GHashTable) by_kind = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GPtrArray) by_event = g_ptr_array_new();
	g_autoptr(ibdr_matcher) matcher = NULL;
	const struct ibdr_rule *last = NULL;
	const char *last_text = NULL;

	IBDR_EACH(struct ibdr_event, event, evidence->events) {
		const struct ibdr_rule *signature = event->signature;

		if (!signature && event->origin.line) {
			matcher = matcher ? matcher : ibdr_matcher_new(knowledge);
			/* One line may hold two messages. */
			signature = match_again(matcher, event, ibdr_text_equal(event->text, last_text) ? last : NULL);
			last = last && ibdr_text_equal(event->text, last_text) ? NULL : signature;
			last_text = event->text;
		}

		g_autofree char *kind = kind_of(event, signature);
		struct ibdr_symptom *symptom = g_hash_table_lookup(by_kind, kind);

		if (!symptom) {
			symptom = g_new(struct ibdr_symptom, 1);
			*symptom = (struct ibdr_symptom){ .events = g_ptr_array_new(),
							  .pairs = g_ptr_array_new(),
							  .clues = g_ptr_array_new(),
							  .signature = signature };
			g_hash_table_insert(by_kind, g_steal_pointer(&kind), symptom);
			g_ptr_array_add(symptoms, symptom);
		}
		g_ptr_array_add(symptom->events, event);
		g_ptr_array_add(by_event, symptom);
	}
	IBDR_EACH(struct ibdr_pair, pair, evidence->pairs)
		if (pair->event < by_event->len)
			g_ptr_array_add(((struct ibdr_symptom *)by_event->pdata[pair->event])->pairs, pair);
	return symptoms;
}

/* Names are interned, so their addresses will do. */
static int compare_local_ends(const struct ibdr_pair *a, const struct ibdr_pair *b)
{
	int order = IBDR_COMPARE((guintptr)(a->host ? a->host : a->source), (guintptr)(b->host ? b->host : b->source));

	order = order ? order : IBDR_COMPARE((guintptr)a->device, (guintptr)b->device);
	return order ? order : IBDR_COMPARE(a->port, b->port);
}

static int compare_pairs(const void *first, const void *second)
{
	const struct ibdr_pair *a = *(void *const *)first, *b = *(void *const *)second;
	int order = compare_local_ends(a, b);

	return order ? order : IBDR_COMPARE(a->time, b->time);
}

static struct ibdr_spread measure_spread(struct ibdr_symptom *symptom)
{
	g_autoptr(GHashTable) hosts = g_hash_table_new(NULL, NULL), peers = g_hash_table_new(NULL, NULL);
	struct ibdr_spread spread = { 0 };

	IBDR_EACH(const struct ibdr_event, event, symptom->events) {
		spread.count += event->count;
		if (event->host)
			g_hash_table_add(hosts, (void *)event->host);
	}
	g_ptr_array_sort(symptom->pairs, compare_pairs);
	for (guint last = 0, first = 0; last < symptom->pairs->len; last++) {
		struct ibdr_pair **pairs = (struct ibdr_pair **)symptom->pairs->pdata, *pair = pairs[last];
		const char *name = pair->peer ? pair->peer : pair->peer_name ? pair->peer_name : pair->peer_gid;

		g_hash_table_add(peers, name ? (void *)name : GUINT_TO_POINTER(pair->peer_lid));
		spread.senders += !last || compare_local_ends(pairs[last - 1], pair);
		while (compare_local_ends(pairs[first], pair) || pairs[first]->time < pair->time - BURST_WINDOW)
			first++;
		spread.burst = MAX(spread.burst, last - first + 1);
	}
	spread.hosts = g_hash_table_size(hosts);
	spread.peers = g_hash_table_size(peers);
	return spread;
}

static const struct ibdr_rule *find_meaning(const struct ibdr_knowledge *knowledge, const struct ibdr_scope *scope)
{
	const struct ibdr_rule *best = NULL;
	guint best_rank = 0;

	IBDR_EACH(const struct ibdr_rule, meaning, knowledge->meanings) {
		guint rank = meaning->site;

		for (const struct ibdr_condition *condition = meaning->when; condition->name; condition++)
			rank += 2;
		if (rank > best_rank && ibdr_scope_holds(scope, meaning->when)) {
			best = meaning;
			best_rank = rank;
		}
	}
	return best;
}

const struct ibdr_rule *ibdr_symptom_basis(const struct ibdr_symptom *symptom)
{
	return symptom->signature && symptom->signature->causes->cause ? symptom->signature : symptom->meaning;
}

const struct ibdr_cause *ibdr_symptom_subject(const struct ibdr_symptom *symptom, const struct ibdr_rule *rule)
{
	if (rule == symptom->signature || rule == symptom->meaning)
		return ibdr_symptom_basis(symptom) ? ibdr_symptom_basis(symptom)->causes->cause : NULL;
	return rule->weigh->cause && (rule->weigh->value > 1 || !rule->add->cause) ? rule->weigh->cause
										   : rule->add->cause;
}

/* Finds the rules that hold for one of the symptom's events. */
static void study(struct ibdr_symptom *symptom, const struct ibdr_knowledge *knowledge, struct ibdr_scope scope)
{
	const struct ibdr_rule *signature = symptom->signature;
	bool settled = signature && (signature->causes->cause || signature->role == IBDR_ROLE_HARMLESS);

	symptom->meaning = settled ? NULL : find_meaning(knowledge, &scope);

	const struct ibdr_rule *basis = ibdr_symptom_basis(symptom);

	scope.leading = ibdr_rule_leading_cause(basis);
	symptom->scope = scope;
	g_ptr_array_set_size(symptom->clues, 0);
	IBDR_EACH(struct ibdr_rule, clue, knowledge->clues)
		if (ibdr_scope_holds(&scope, clue->when))
			g_ptr_array_add(symptom->clues, clue);
}

static void study_best_event(struct ibdr_symptom *symptom, const struct ibdr_knowledge *knowledge, ibdr_world *world)
{
	struct ibdr_spread spread = measure_spread(symptom);
	guint best = 0, most_clues = 0, count = MIN(symptom->events->len, MOST_STUDIED);

	for (guint i = 0; i < count; i++) {
		study(symptom, knowledge, ibdr_scope_of_event(world, symptom->events->pdata[i], spread));
		if (symptom->clues->len > most_clues) {
			best = i;
			most_clues = symptom->clues->len;
		}
	}
	if (best != count - 1)
		study(symptom, knowledge, ibdr_scope_of_event(world, symptom->events->pdata[best], spread));
}

static enum ibdr_role choose_role(const struct ibdr_symptom *symptom, bool has_causes)
{
	enum ibdr_role role = symptom->meaning ? symptom->meaning->role : IBDR_ROLE_UNSET;

	if (symptom->signature && symptom->signature->role && role < IBDR_ROLE_HARMLESS)
		role = symptom->signature->role;
	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		role = clue->role ? clue->role : role;
	if (role >= IBDR_ROLE_HARMLESS)
		return role;
	return !has_causes ? IBDR_ROLE_UNSET : role ? role : IBDR_ROLE_ERROR;
}

static double sum(const double *values, guint count)
{
	double total = 0;

	for (guint i = 0; i < count; i++)
		total += values[i];
	return total;
}

static void weigh(struct ibdr_symptom *symptom, const struct ibdr_knowledge *knowledge)
{
	const struct ibdr_rule *basis = ibdr_symptom_basis(symptom);
	guint count = knowledge->causes->len;
	double *shares = symptom->shares = g_new0(double, count);

	for (const struct ibdr_share *share = basis ? basis->causes : NULL; share && share->cause; share++)
		shares[share->cause->index] = share->value;

	bool has_causes = sum(shares, count) > 0;
	double unnamed = MAX(1, 100 - sum(shares, count));

	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		for (const struct ibdr_share *share = clue->add; has_causes && share->cause; share++)
			shares[share->cause->index] += share->value;
	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		for (const struct ibdr_share *share = clue->weigh; share->cause; share++)
			shares[share->cause->index] *= share->value;

	double total = sum(shares, count) + unnamed;

	for (guint i = 0; i < count; i++)
		shares[i] /= total;
	symptom->role = choose_role(symptom, total > unnamed);
	ibdr_knowledge_note_use(knowledge, symptom->signature);
	ibdr_knowledge_note_use(knowledge, symptom->meaning);
	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		ibdr_knowledge_note_use(knowledge, clue);
}

void ibdr_symptom_favour(struct ibdr_symptom *symptom, const struct ibdr_knowledge *knowledge,
			 const struct ibdr_cause *cause, double factor)
{
	double total = 1 + symptom->shares[cause->index] * (factor - 1);

	symptom->shares[cause->index] *= factor;
	for (guint i = 0; i < knowledge->causes->len; i++)
		symptom->shares[i] /= total;
}

void ibdr_symptoms_liken(const GPtrArray *symptoms, const struct ibdr_knowledge *knowledge)
{
	g_autoptr(ibdr_likeness) likeness = ibdr_likeness_new(knowledge);

	IBDR_EACH(struct ibdr_symptom, symptom, symptoms) {
		for (guint i = 0; i < knowledge->causes->len; i++)
			symptom->shares[i] *= 1 - LIKENESS_WEIGHT;
		ibdr_likeness_add_shares(likeness, symptom->scope.event->text, LIKENESS_WEIGHT, symptom->shares);
	}
}

static gint64 first_time(const struct ibdr_symptom *symptom)
{
	gint64 time = 0;

	IBDR_EACH(const struct ibdr_event, event, symptom->events)
		if (event->time && (!time || event->time < time))
			time = event->time;
	return time;
}

static int compare_times(const void *a, const void *b)
{
	return IBDR_COMPARE(first_time(*(void *const *)a), first_time(*(void *const *)b));
}

GPtrArray *ibdr_symptoms_gather(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				ibdr_world *world)
{
	GPtrArray *symptoms = group_events(evidence, knowledge);
	bool all_timed = true;

	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms) {
		const struct ibdr_event *event = symptom->events->pdata[0];

		if (!event->stale && !event->quoted)
			ibdr_world_see(world, event);
		all_timed &= first_time(symptom) != 0;
	}
	IBDR_EACH(struct ibdr_symptom, symptom, symptoms) {
		study_best_event(symptom, knowledge, world);
		weigh(symptom, knowledge);
	}
	if (all_timed)
		g_ptr_array_sort(symptoms, compare_times);
	return symptoms;
}
