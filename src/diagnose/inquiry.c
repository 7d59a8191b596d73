#include "diagnose/inquiry.h"

#include <string.h>

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "diagnose/wording.h"

#define LIKELY 0.8
#define CERTAIN_PERCENT 95
/* Messages of one failure repeat each other, so each further one counts for less. */
#define FURTHER_SUPPORT 0.5
#define FURTHER_CERTAINTY 0.3
/* What failed first is more often the cause. */
#define LATER_WEIGHT 0.88
#define LEAST_ORDER_WEIGHT 0.6
/* A symptom with no cause this strong is vague, and goes under any real failure. */
#define DISTINCT 0.6
#define ROOT_CREDIT 0.85
#define LEAST_SHARE 0.03
#define MOST_RIVALS 2
#define MOST_ROUNDS 12

static bool is_failure(const struct ibdr_symptom *symptom)
{
	return symptom->role == IBDR_ROLE_FAULT || symptom->role == IBDR_ROLE_ERROR;
}

static double support(const struct ibdr_symptom *symptom, const struct ibdr_cause *cause)
{
	return symptom->weight * symptom->shares[cause->index];
}

static int compare_support(const void *a, const void *b, void *cause)
{
	const struct ibdr_symptom *first = *(void *const *)a, *second = *(void *const *)b;

	return IBDR_COMPARE(support(second, cause), support(first, cause));
}

static int compare_descending(const void *a, const void *b)
{
	return IBDR_COMPARE(*(const double *)b, *(const double *)a);
}

/* Warnings and echoes add to a cause that an error has, but they do not bring one of their own. */
static double score(const GPtrArray *symptoms, const struct ibdr_cause *cause)
{
	g_autoptr(GArray) supports = g_array_new(FALSE, FALSE, sizeof(double));
	bool any_failure = false, of_failure = false;
	double total = 0, part = 1;

	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms) {
		double value = support(symptom, cause);

		any_failure |= is_failure(symptom);
		of_failure |= is_failure(symptom) && value > 0;
		if (value > 0)
			g_array_append_val(supports, value);
	}
	g_array_sort(supports, compare_descending);
	for (guint i = 0; i < supports->len; i++, part *= FURTHER_SUPPORT)
		total += part * g_array_index(supports, double, i);
	return any_failure && !of_failure ? 0 : total;
}

/* The best of the causes that are not in `taken`, which may be NULL; NULL if none has support. */
static const struct ibdr_cause *best_cause(const struct ibdr_inquiry *inquiry, const GPtrArray *symptoms,
					   GPtrArray *taken)
{
	const struct ibdr_cause *best = NULL;
	double best_score = 0;

	IBDR_EACH(const struct ibdr_cause, cause, inquiry->knowledge->causes) {
		double value = taken && g_ptr_array_find(taken, cause, NULL) ? 0 : score(symptoms, cause);

		if (value > best_score) {
			best = cause;
			best_score = value;
		}
	}
	return best;
}

static bool concerns(const struct ibdr_finding *finding, const struct ibdr_cause *cause,
		     const struct ibdr_symptom *symptom)
{
	bool elsewhere = !strcmp(cause->group, "Fabric") || symptom->pairs->len;

	IBDR_EACH(const struct ibdr_place, place, finding->where)
		IBDR_EACH(const struct ibdr_event, event, symptom->events)
			if (elsewhere || ibdr_may_be_same_host(place->node, event->host))
				return true;
	return !finding->where->len;
}

/* The gravest finding of a check with this cause that may be behind the symptom, or NULL. */
static struct ibdr_finding *find_observed(const struct ibdr_inquiry *inquiry, const struct ibdr_cause *cause,
					  const struct ibdr_symptom *symptom)
{
	struct ibdr_finding *best = NULL;

	for (guint i = 0; i < inquiry->observed; i++) {
		struct ibdr_finding *finding = inquiry->report->findings->pdata[i];

		if (finding->severity > (best ? best->severity : IBDR_INFO) && !finding->rival &&
		    !strcmp(finding->cause, cause->id) && concerns(finding, cause, symptom))
			best = finding;
	}
	return best;
}

/* To a program, a host whose devices cannot be used looks like one that has none. */
static bool hides_devices(const struct ibdr_finding *finding, const struct ibdr_cause *cause)
{
	const struct ibdr_place *place = finding->where->len ? finding->where->pdata[0] : NULL;

	if (finding->severity != IBDR_ERROR)
		return false;
	if (ibdr_text_is_one_of(cause->id, "link-down|sm-missing|vf-config"))
		return place && place->device;
	return ibdr_text_is_one_of(cause->id, "driver-not-loaded|device-permission|provider-missing");
}

/* A fault that a check saw is the best explanation of any symptom that it can give. */
static void favour_observed(const struct ibdr_inquiry *inquiry, struct ibdr_symptom *symptom)
{
	static const double factors[][IBDR_CONFIRMED + 1] = {
		[IBDR_WARNING] = { 2, 4, 4 },
		[IBDR_ERROR] = { 6, 30, 100 },
	};
	const double *unexposed =
		&symptom->shares[ibdr_knowledge_cause(inquiry->knowledge, "device-not-exposed")->index];

	IBDR_EACH(const struct ibdr_cause, cause, inquiry->knowledge->causes) {
		double *share = &symptom->shares[cause->index];
		const struct ibdr_finding *finding =
			*share > 0 || *unexposed > 0 ? find_observed(inquiry, cause, symptom) : NULL;

		if (finding && *share <= 0 && hides_devices(finding, cause))
			*share = *unexposed;
		if (finding)
			ibdr_symptom_favour(symptom, inquiry->knowledge, cause,
					    factors[finding->severity][finding->confidence]);
	}
}

static void set_weights(const GPtrArray *symptoms)
{
	static const double by_role[] = {
		[IBDR_ROLE_FAULT] = 3,  [IBDR_ROLE_ERROR] = 1,   [IBDR_ROLE_WARNING] = 0.3,
		[IBDR_ROLE_ECHO] = 0.1, [IBDR_ROLE_GUESS] = 0.3,
	};
	double by_order = 1;

	IBDR_EACH(struct ibdr_symptom, symptom, symptoms) {
		symptom->weight = by_role[symptom->role] * by_order;
		if (is_failure(symptom))
			by_order = MAX(LEAST_ORDER_WEIGHT, by_order * LATER_WEIGHT);
	}
}

static double highest_share(const struct ibdr_inquiry *inquiry, const struct ibdr_symptom *symptom)
{
	double highest = 0;

	for (guint i = 0; i < inquiry->knowledge->causes->len; i++)
		highest = MAX(highest, symptom->shares[i]);
	return highest;
}

/* NULL for a vague symptom. */
static const struct ibdr_cause *distinct_cause(const struct ibdr_inquiry *inquiry, const struct ibdr_symptom *symptom)
{
	IBDR_EACH(const struct ibdr_cause, cause, inquiry->knowledge->causes)
		if (symptom->shares[cause->index] >= DISTINCT)
			return cause;
	return NULL;
}

/* Where one symptom points at a cause, the symptoms of that cause's consequences are credited to it. */
static void credit_roots(const struct ibdr_inquiry *inquiry, const GPtrArray *symptoms)
{
	g_autoptr(GHashTable) roots = g_hash_table_new(NULL, NULL);

	IBDR_EACH(const struct ibdr_symptom, witness, symptoms) {
		const struct ibdr_cause *root =
			witness->role <= IBDR_ROLE_WARNING ? distinct_cause(inquiry, witness) : NULL;

		if (!root || !g_hash_table_add(roots, (void *)root))
			continue;
		for (const char *const *id = root->gives; *id; id++) {
			const struct ibdr_cause *consequence = ibdr_knowledge_cause(inquiry->knowledge, *id);

			IBDR_EACH(struct ibdr_symptom, symptom, symptoms) {
				if (!consequence || symptom == witness || symptom->role == IBDR_ROLE_FAULT)
					continue;

				double moved = symptom->shares[consequence->index] * witness->shares[root->index] *
					       ROOT_CREDIT;

				symptom->shares[consequence->index] -= moved;
				symptom->shares[root->index] += moved;
			}
		}
	}
}

static bool is_explained(const struct ibdr_inquiry *inquiry, const struct ibdr_symptom *symptom,
			 const struct ibdr_cause *cause, const struct ibdr_symptom *chief)
{
	double share = symptom->shares[cause->index], highest = highest_share(inquiry, symptom);

	if (symptom->role == IBDR_ROLE_GUESS)
		return true;
	if (symptom->role == IBDR_ROLE_ECHO)
		return is_failure(chief) || chief->role == IBDR_ROLE_GUESS || share > 0 ||
		       (chief->role == IBDR_ROLE_ECHO && highest < DISTINCT);
	if (symptom->role == IBDR_ROLE_FAULT)
		return share >= highest;
	return share >= LEAST_SHARE || (highest < DISTINCT && (symptom->role == IBDR_ROLE_ERROR || is_failure(chief)));
}

/* Moves the symptoms that the cause explains out of `open`. The first of them supports it most. */
static GPtrArray *take_explained(const struct ibdr_inquiry *inquiry, GPtrArray *open, const struct ibdr_cause *cause)
{
	GPtrArray *explained = g_ptr_array_new();
	guint kept = 0;

	g_ptr_array_sort_with_data(open, compare_support, (void *)cause);

	const struct ibdr_symptom *chief = open->pdata[0];

	for (guint i = 0; i < open->len; i++)
		if (!i || is_explained(inquiry, open->pdata[i], cause, chief))
			g_ptr_array_add(explained, open->pdata[i]);
		else
			open->pdata[kept++] = open->pdata[i];
	g_ptr_array_set_size(open, (gint)kept);
	return explained;
}

static bool confirms(const struct ibdr_symptom *symptom, const struct ibdr_cause *cause)
{
	const struct ibdr_share *first = ibdr_symptom_basis(symptom)->causes;

	IBDR_EACH(const struct ibdr_rule, clue, symptom->clues)
		if (clue->confirms && ibdr_symptom_subject(symptom, clue) == cause)
			return true;
	return symptom->role == IBDR_ROLE_FAULT && first->cause == cause && first->value >= CERTAIN_PERCENT &&
	       symptom->shares[cause->index] >= LIKELY;
}

static enum ibdr_confidence judge(const GPtrArray *explained, const struct ibdr_cause *cause)
{
	const struct ibdr_symptom *chief = explained->pdata[0];
	double doubt = 1, part = 1;

	IBDR_EACH(const struct ibdr_symptom, symptom, explained) {
		if (confirms(symptom, cause))
			return IBDR_CONFIRMED;
		doubt *= 1 - part * symptom->shares[cause->index] * MIN(1, symptom->weight / chief->weight);
		part *= FURTHER_CERTAINTY;
	}
	return 1 - doubt >= LIKELY && chief->role != IBDR_ROLE_ECHO ? IBDR_LIKELY : IBDR_POSSIBLE;
}

static enum ibdr_severity gravity(const GPtrArray *explained)
{
	IBDR_EACH(const struct ibdr_symptom, symptom, explained)
		if (symptom->role != IBDR_ROLE_WARNING && !symptom->scope.event->unasked)
			return IBDR_ERROR;
	return IBDR_WARNING;
}

static struct ibdr_finding *add_finding(const struct ibdr_inquiry *inquiry, const struct ibdr_cause *cause,
					GPtrArray *explained, const struct ibdr_finding *leader)
{
	const struct ibdr_symptom *chief = explained->pdata[0];
	struct ibdr_finding *finding =
		ibdr_report_add(inquiry->report, ibdr_intern(cause->id),
				leader ? leader->severity : MIN(gravity(explained), inquiry->highest_severity),
				leader ? IBDR_POSSIBLE : judge(explained, cause), "%s", cause->title);

	finding->rival = leader != NULL;
	ibdr_word_cause(finding, cause, explained);
	ibdr_word_places(finding, cause, explained->pdata[0]);
	if (chief->role == IBDR_ROLE_GUESS && cause->confirm[0])
		ibdr_finding_next(finding, "%s", cause->confirm[0]);
	if (leader)
		ibdr_word_proof(finding->evidence, explained->pdata[0]);
	else
		ibdr_word_evidence(finding, cause, explained);
	return finding;
}

static void add_rivals(const struct ibdr_inquiry *inquiry, const struct ibdr_cause *cause, GPtrArray *explained,
		       const struct ibdr_finding *leader)
{
	g_autoptr(GPtrArray) taken = g_ptr_array_new();
	double least = score(explained, cause) * LEAST_SHARE;

	for (guint added = 0; added < MOST_RIVALS;) {
		g_ptr_array_add(taken, (void *)cause);
		cause = best_cause(inquiry, explained, taken);
		if (!cause || score(explained, cause) < least)
			return;
		g_ptr_array_sort_with_data(explained, compare_support, (void *)cause);
		if (!find_observed(inquiry, cause, explained->pdata[0])) {
			add_finding(inquiry, cause, explained, leader);
			added++;
		}
	}
}

/* The symptoms show that the fault does harm. It stays `confirmed` only if it is their likely cause. */
static void join_observed(struct ibdr_finding *finding, const struct ibdr_cause *cause, const GPtrArray *explained)
{
	enum ibdr_confidence confidence = judge(explained, cause);

	if (gravity(explained) > finding->severity) {
		finding->severity = gravity(explained);
		finding->confidence = confidence == IBDR_POSSIBLE ? confidence : finding->confidence;
	}
	if (!finding->traced)
		finding->confidence = MAX(finding->confidence, confidence);
	finding->impact += 1;
	ibdr_word_evidence(finding, cause, explained);
}

static void explain_round(struct ibdr_inquiry *inquiry, GPtrArray *open, const struct ibdr_cause *cause, guint round)
{
	g_autoptr(GPtrArray) explained = take_explained(inquiry, open, cause);
	const struct ibdr_symptom *chief = explained->pdata[0];
	struct ibdr_finding *finding = find_observed(inquiry, cause, chief);

	if (finding) {
		join_observed(finding, cause, explained);
	} else {
		finding = add_finding(inquiry, cause, explained, NULL);
		finding->impact = 1.0 / (round + 1);
		if (finding->confidence != IBDR_CONFIRMED || chief->scope.event->quoted)
			finding->confidence = MIN(finding->confidence, inquiry->highest_confidence);
		if (finding->confidence != IBDR_CONFIRMED && !chief->scope.event->stale)
			add_rivals(inquiry, cause, explained, finding);
	}
	if (chief->scope.event->stale || chief->role == IBDR_ROLE_GUESS) {
		g_autofree char *title = finding->title;

		finding->title = g_strconcat(
			chief->scope.event->stale ? "Earlier, and not seen now: " : "A guess from its words: ", title,
			NULL);
	}
	/* A cause with less support must not pass this one by its confidence. */
	if (finding->severity == IBDR_ERROR)
		inquiry->highest_confidence = MIN(inquiry->highest_confidence, finding->confidence);
}

/* A cause that got a finding of its own in a later round need not be an earlier one's rival too. */
static void drop_overtaken_rivals(const struct ibdr_inquiry *inquiry, guint first)
{
	GPtrArray *findings = inquiry->report->findings;

	for (guint i = findings->len; i-- > first;) {
		const struct ibdr_finding *finding = findings->pdata[i];
		bool overtaken = false;

		for (guint later = i + 1; finding->rival && later < findings->len; later++) {
			const struct ibdr_finding *other = findings->pdata[later];

			overtaken |=
				other->cause == finding->cause && !other->rival && other->severity == finding->severity;
		}
		if (overtaken)
			g_ptr_array_remove_index(findings, i);
	}
}

void ibdr_inquire(struct ibdr_inquiry inquiry, GPtrArray *open)
{
	const struct ibdr_cause *cause;
	guint first = inquiry.report->findings->len;

	set_weights(open);
	IBDR_EACH(struct ibdr_symptom, symptom, open)
		favour_observed(&inquiry, symptom);
	credit_roots(&inquiry, open);
	for (guint round = 0; round < MOST_ROUNDS && (cause = best_cause(&inquiry, open, NULL)); round++)
		explain_round(&inquiry, open, cause, round);
	drop_overtaken_rivals(&inquiry, first);
	if (open->len && inquiry.highest_severity != IBDR_INFO)
		ibdr_gaps_add(inquiry.report->unchecked, "further messages",
			      "%u kinds are left after the %d best-supported causes; give the logs of one incident",
			      open->len, MOST_ROUNDS);
}
