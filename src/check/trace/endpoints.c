/* The host that failures share, whether or not a fabric is known. */
#include "base/nodeset.h"
#include "check/trace/tracer.h"

#define LEAST_PARTNERS 3
#define MANY_PARTNERS 8
#define LEAST_TESTED_PARTNERS 2
#define MOST_OF_THEM 0.6
#define NEARLY_ALL 0.8
#define MANY_AT_ONCE 5
#define AT_ONCE (10 * (gint64)G_USEC_PER_SEC)
#define MOST_HOSTS 20
#define MOST_SIDE_BY_SIDE 4
#define MOST_NAME_RUNS 6
#define MOST_LISTED 100

static const struct ibdr_end *other_end(const struct ibdr_contact *contact, const struct ibdr_machine *machine)
{
	return contact->from.machine == machine ? &contact->to : &contact->from;
}

static const struct ibdr_end *own_end(const struct ibdr_contact *contact, const struct ibdr_machine *machine)
{
	return contact->from.machine == machine ? &contact->from : &contact->to;
}

static GPtrArray *list_partners(const GPtrArray *failures, const struct ibdr_machine *machine)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	GPtrArray *names = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_contact, failure, failures)
		if (g_hash_table_add(seen, (void *)other_end(failure, machine)->machine))
			g_ptr_array_add(names, (void *)other_end(failure, machine)->machine->name);
	return names;
}

/* How many of the failures the host tells of itself or, with `own` false, others tell of. */
static guint count_told(const GPtrArray *failures, const struct ibdr_machine *machine, bool own)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_contact, failure, failures)
		count += failure->mutual || (failure->from.machine == machine) == own;
	return count;
}

/* The device and port, if all that name one agree. */
static void place_host(struct ibdr_finding *finding, const struct ibdr_end *host, const GPtrArray *failures,
		       bool with_cable)
{
	const struct ibdr_end *named = NULL;
	bool agree = true;

	if (host->plug) {
		if (with_cable)
			ibdr_finding_at_cable(finding, host->plug->port);
		else
			ibdr_finding_at_node(finding, host->plug->port->node);
		return;
	}
	IBDR_EACH(const struct ibdr_contact, failure, failures) {
		const struct ibdr_end *end = own_end(failure, host->machine);

		agree &= !end->device || !named || (end->device == named->device && end->port == named->port);
		named = end->device ? end : named;
	}
	named = agree && with_cable ? named : NULL;
	ibdr_finding_at(finding, host->machine->name, 0, named ? named->device : NULL,
			named && named->port ? named->port : IBDR_NO_PORT);
}

static struct ibdr_finding *find_known(const struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
				       const struct ibdr_machine *machine)
{
	IBDR_EACH(struct ibdr_finding, finding, tracer->report->findings)
		IBDR_EACH(const struct ibdr_place, place, finding->where)
			if (ibdr_finding_may_cause(finding, incident) && place->node &&
			    (ibdr_text_equal(place->node, machine->name) ||
			     ibdr_directory_described(tracer->directory, place->node) == machine))
				return finding;
	return NULL;
}

/* On RoCE, and before any traffic has flowed, a host's settings are likelier than its link or its death. */
static bool may_be_settings(const struct ibdr_tracer *tracer, const struct ibdr_machine *machine)
{
	IBDR_EACH(const struct ibdr_host, host, tracer->evidence->hosts)
		if (ibdr_text_equal(ibdr_facts_get(host->facts, "phase"), "startup") ||
		    (!machine->plugs->len && ibdr_text_equal(ibdr_facts_get(host->facts, "link_layer"), "ethernet")))
			return true;
	return false;
}

static struct ibdr_finding *add_link_finding(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
					     const struct ibdr_end *host, const GPtrArray *failures,
					     enum ibdr_confidence confidence)
{
	bool slow = incident->kind == IBDR_SLOW_IN_TESTS;
	struct ibdr_finding *finding = ibdr_report_add(
		tracer->report, slow ? "link-degraded" : "link-errors", slow ? IBDR_WARNING : IBDR_ERROR, confidence,
		"The adapter or cable of %s %s", host->machine->name, slow ? "slows traffic down" : "drops packets");

	place_host(finding, host, failures, true);
	ibdr_finding_next(finding,
			  "ibdoctor  # on %s: its port, its PCIe link and the counters at both ends of its cable",
			  ibdr_text_as_word(host->machine->name, "that host"));
	return finding;
}

static struct ibdr_finding *add_death(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
				      const struct ibdr_end *host, const GPtrArray *failures,
				      enum ibdr_confidence confidence)
{
	struct ibdr_finding *finding = ibdr_report_add(tracer->report, "peer-died", IBDR_ERROR, confidence,
						       "%s stopped answering", host->machine->name);

	place_host(finding, host, failures, false);
	finding->why = g_strdup("The others lost it, and it tells of no failure itself. Its process or the host "
				"stopped, or its log was not given.");
	if (host->machine->addressable)
		ibdr_finding_next(finding,
				  "ssh %s 'uptime; dmesg -T | tail -30'  # and read its own log from just before",
				  host->machine->name);
	add_link_finding(tracer, incident, host, failures, IBDR_POSSIBLE)->rival = true;
	return finding;
}

void ibdr_tracer_blame_host(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
			    const struct ibdr_end *host, const GPtrArray *failures, enum ibdr_confidence confidence,
			    const char *text)
{
	struct ibdr_finding *finding = find_known(tracer, incident, host->machine);
	g_autoptr(GPtrArray) partners = list_partners(failures, host->machine);
	g_autofree char *names = ibdr_nodeset_fold(partners, MOST_NAME_RUNS);

	/* The messages tell the cause then, and a guess must not outrank it. */
	if (!finding && incident->kind == IBDR_LOST_IN_LOGS &&
	    (ibdr_tracer_own_error(tracer, host->machine) || may_be_settings(tracer, host->machine))) {
		ibdr_report_note(tracer->report, "Look at %s first. %s", host->machine->name, text);
		IBDR_EACH(struct ibdr_contact, failure, failures)
			failure->explained = true;
		return;
	}
	if (!finding && count_told(failures, host->machine, true)) {
		finding = add_link_finding(tracer, incident, host, failures, confidence);
		finding->why = g_strdup(
			"The host is alive, since it tells of the trouble too, and it is what its partners share.");
	} else if (!finding) {
		finding = add_death(tracer, incident, host, failures, confidence);
	}
	ibdr_tracer_credit(finding, incident, failures, text);
	ibdr_finding_saw(finding, IBDR_NOWHERE, "At the other ends: %s", names);
}

/* The most failures within a few seconds. They are in order of time. */
static guint count_burst(const GPtrArray *failures)
{
	const struct ibdr_contact *const *list = (void *)failures->pdata;
	guint most = 0;

	for (guint first = 0, last = 0; last < failures->len; last++) {
		while (list[last]->time - list[first]->time > AT_ONCE)
			first++;
		most = list[first]->time ? MAX(most, last - first + 1) : most;
	}
	return most;
}

static guint count_passes(const struct ibdr_tracer *tracer, const struct ibdr_machine *machine)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_contact, contact, tracer->contacts.worked)
		count += contact->from.machine == machine || contact->to.machine == machine;
	return count;
}

/* How sure it is that a host that is an end of `shared`, out of `open` failures, is to blame; -1 for not at all. */
static int judge(const struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
		 const struct ibdr_machine *machine, const GPtrArray *shared, guint open)
{
	g_autoptr(GPtrArray) partners = list_partners(shared, machine);

	if (incident->kind != IBDR_LOST_IN_LOGS) {
		guint passes = count_passes(tracer, machine);
		bool others_work = tracer->contacts.worked->len > passes;

		if (partners->len < LEAST_TESTED_PARTNERS || passes >= shared->len ||
		    !(others_work || shared->len == open))
			return -1;
		return !passes && others_work ? IBDR_LIKELY : IBDR_POSSIBLE;
	}
	if (partners->len < LEAST_PARTNERS || shared->len < MOST_OF_THEM * open ||
	    shared->len < (1 - NEARLY_ALL) * incident->failures->len)
		return -1;

	/* Where the routes were followed and did not settle it, a few partners may share more than this host. */
	bool doubted = count_passes(tracer, machine) ||
		       (((struct ibdr_contact *)shared->pdata[0])->placed && partners->len < MANY_PARTNERS);

	if (count_told(shared, machine, false) >= LEAST_PARTNERS)
		return shared->len >= NEARLY_ALL * open && !doubted ? IBDR_LIKELY : IBDR_POSSIBLE;
	/* Every line of one host's log has that host at one end. Only other logs, that are quiet, make that count. */
	if (count_told(shared, machine, false) || (shared->len < open && count_burst(shared) >= MANY_AT_ONCE))
		return IBDR_POSSIBLE;
	return -1;
}

/* The failures that nothing explains yet, and the hosts at their ends. */
typedef struct tally {
	GHashTable *by_machine;
	GPtrArray *machines; /* in the order of the failures */
	guint open;
} tally;

static void tally_clear(struct tally *ends)
{
	g_hash_table_unref(ends->by_machine);
	g_ptr_array_unref(ends->machines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tally, tally_clear)

static struct tally count_ends(const struct ibdr_incident *incident)
{
	struct tally ends = { ibdr_grouping_new(NULL, NULL), g_ptr_array_new() };

	IBDR_EACH(const struct ibdr_contact, failure, incident->failures) {
		ends.open += !failure->explained;
		for (guint i = 0; !failure->explained && i < 2; i++) {
			const struct ibdr_machine *machine = i ? failure->from.machine : failure->to.machine;

			if (ibdr_grouping_add(ends.by_machine, machine, failure)->len == 1)
				g_ptr_array_add(ends.machines, (void *)machine);
		}
	}
	return ends;
}

static void blame_end(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
		      const struct ibdr_machine *machine, const GPtrArray *shared, enum ibdr_confidence confidence)
{
	g_autofree char *share = ibdr_incident_share(incident, shared->len, incident->failures->len),
			*period = ibdr_failures_period(shared);
	g_autofree char *text = g_strdup_printf("%s have %s at one end%s", share, machine->name, period);

	ibdr_tracer_blame_host(
		tracer, incident,
		&(struct ibdr_end){ machine, machine->plugs->len == 1 ? machine->plugs->pdata[0] : NULL }, shared,
		confidence, text);
}

static bool blame_busiest(struct ibdr_tracer *tracer, const struct ibdr_incident *incident)
{
	g_auto(tally) ends = count_ends(incident);
	const struct ibdr_machine *busiest = NULL;
	const GPtrArray *shared = NULL;

	IBDR_EACH(const struct ibdr_machine, machine, ends.machines) {
		const GPtrArray *group = g_hash_table_lookup(ends.by_machine, machine);

		if (!shared || group->len > shared->len) {
			busiest = machine;
			shared = group;
		}
	}

	int confidence = shared ? judge(tracer, incident, busiest, shared, ends.open) : -1;

	if (confidence >= 0)
		blame_end(tracer, incident, busiest, shared, (enum ibdr_confidence)confidence);
	return confidence >= 0;
}

/* A few hosts that many others lose. They may also be all that those talk to, so this is never sure. */
static void blame_side_by_side(struct ibdr_tracer *tracer, const struct ibdr_incident *incident)
{
	g_auto(tally) ends = count_ends(incident);
	g_autoptr(GPtrArray) lost = g_ptr_array_new();
	guint covered = 0;

	IBDR_EACH(const struct ibdr_machine, machine, ends.machines) {
		const GPtrArray *shared = g_hash_table_lookup(ends.by_machine, machine);

		if (shared->len >= (1 - NEARLY_ALL) * incident->failures->len &&
		    count_told(shared, machine, false) >= MANY_PARTNERS) {
			g_ptr_array_add(lost, (void *)machine);
			covered += shared->len;
		}
	}
	if (lost->len <= MOST_SIDE_BY_SIDE && covered >= NEARLY_ALL * ends.open)
		IBDR_EACH(const struct ibdr_machine, machine, lost)
			blame_end(tracer, incident, machine, g_hash_table_lookup(ends.by_machine, machine),
				  IBDR_POSSIBLE);
}

void ibdr_tracer_find_endpoints(struct ibdr_tracer *tracer, const struct ibdr_incident *incident)
{
	for (guint found = 0; found < MOST_HOSTS && blame_busiest(tracer, incident);)
		found++;
	if (incident->kind == IBDR_LOST_IN_LOGS)
		blame_side_by_side(tracer, incident);
}

void ibdr_tracer_list_tests(struct ibdr_tracer *tracer, const struct ibdr_incident *incident)
{
	g_autoptr(GPtrArray) open = g_ptr_array_new();
	bool slow = incident->kind == IBDR_SLOW_IN_TESTS;
	const char *trouble = slow ? "is slow" : "loses packets";

	IBDR_EACH(struct ibdr_contact, failure, incident->failures)
		if (!failure->explained)
			g_ptr_array_add(open, failure);
	if (!open->len)
		return;

	const struct ibdr_contact *first = open->pdata[0];
	g_autofree char *ends =
		open->len == 1 ? g_strdup_printf("%s and %s", first->from.machine->name, first->to.machine->name)
			       : g_strdup_printf("each of %u pairs of hosts", open->len);
	struct ibdr_finding *finding =
		ibdr_report_add(tracer->report, slow ? "congestion" : "link-errors", slow ? IBDR_WARNING : IBDR_ERROR,
				IBDR_POSSIBLE, "The path between %s %s", ends, trouble);

	finding->impact = open->len;
	finding->why = g_strdup_printf("%u other pair%s worked, and the tests point to no one host or part.",
				       tracer->contacts.worked->len, ibdr_text_plural(tracer->contacts.worked->len));
	for (guint i = 0; i < MIN(open->len, MOST_LISTED); i++) {
		const struct ibdr_contact *failure = open->pdata[i];

		ibdr_finding_saw(finding, failure->origin, "The path between %s and %s %s", failure->from.machine->name,
				 failure->to.machine->name, trouble);
	}
	for (guint i = 0; open->len == 1 && i < 2; i++)
		place_host(finding, &(struct ibdr_end){ i ? first->to.machine : first->from.machine }, open, true);
	if (first->to.machine->addressable)
		ibdr_finding_next(finding,
				  "ibdoctor probe %s  # on %s, with `ibdoctor probe --listen` on the other: it tries "
				  "other GIDs and MTUs",
				  first->to.machine->name, ibdr_text_as_word(first->from.machine->name, "one host"));
}
