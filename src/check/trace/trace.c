#include "check/trace/trace.h"

#include "base/nodeset.h"
#include "check/trace/tracer.h"
#include "check/trace/traffic.h"

/* The others are traced together. */
#define MOST_INCIDENTS 8
/* More pairs than these add nothing but time. */
#define MOST_WEIGHED 1000
#define MOST_WEIGHED_WITHOUT_ROUTES 200
#define MOST_NAME_RUNS 4

/* What is worked out once for a fabric. */
struct territory {
	struct ibdr_atlas *atlas;
	double *everyone, *passes;
};

static bool is_in(const struct ibdr_contact *failure, const struct ibdr_fabric *fabric)
{
	const struct ibdr_plug *plugs[IBDR_MOST_END_PORTS];

	return ibdr_end_plugs(&failure->from, fabric, plugs) && ibdr_end_plugs(&failure->to, fabric, plugs);
}

/* A wrong table entry may lie anywhere on the way, and any other fault lies at its end. */
static bool tells_of_break(const struct ibdr_finding *finding, const struct ibdr_route *route)
{
	for (guint hop = 0; hop < route->hops; hop++) {
		const struct ibdr_port *exit = route->exits[hop];

		if ((hop + 1 == route->hops || route->end == IBDR_ROUTE_LOOP) && ibdr_finding_names(finding, exit))
			return true;
		if (ibdr_finding_names(finding, exit->node->ports->pdata[0]) &&
		    ibdr_text_equal(finding->cause, "routing"))
			return true;
	}
	return ibdr_finding_names(finding, route->last->ports->pdata[0]);
}

static struct ibdr_finding *find_break(const struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
				       const struct ibdr_port *from, const struct ibdr_port *to)
{
	struct ibdr_route route;

	ibdr_route_trace(&route, from, to->lid);
	if (route.end == IBDR_ROUTE_DELIVERED || route.end == IBDR_ROUTE_UNKNOWN)
		return NULL;
	for (guint i = 0; i < tracer->observed; i++) {
		struct ibdr_finding *finding = tracer->report->findings->pdata[i];

		if (ibdr_finding_may_cause(finding, incident) && tells_of_break(finding, &route))
			return finding;
	}
	return NULL;
}

/* A pair whose route does not arrive needs no weighing. Those are taken out of `failures`. */
static void credit_broken_routes(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
				 const struct ibdr_fabric *fabric, GPtrArray *failures)
{
	g_autoptr(GHashTable) by_finding = ibdr_grouping_new(NULL, NULL);
	guint all = failures->len, kept = 0;

	for (guint i = 0; i < all; i++) {
		struct ibdr_contact *failure = failures->pdata[i];
		const struct ibdr_plug *near[IBDR_MOST_END_PORTS], *far[IBDR_MOST_END_PORTS];
		struct ibdr_finding *finding = NULL;

		if (ibdr_end_plugs(&failure->from, fabric, near) == 1 &&
		    ibdr_end_plugs(&failure->to, fabric, far) == 1 &&
		    !(finding = find_break(tracer, incident, near[0]->port, far[0]->port)))
			finding = find_break(tracer, incident, far[0]->port, near[0]->port);
		if (finding)
			ibdr_grouping_add(by_finding, finding, failure);
		else
			failures->pdata[kept++] = failure;
	}
	g_ptr_array_set_size(failures, (gint)kept);
	IBDR_EACH(struct ibdr_finding, finding, tracer->report->findings) {
		const GPtrArray *broken = g_hash_table_lookup(by_finding, finding);
		g_autofree char *share = broken ? ibdr_incident_share(incident, broken->len, all) : NULL;
		g_autofree char *text = broken ? g_strdup_printf("%s %s a route that ends there", share,
								 broken->len == 1 ? "has" : "have")
					       : NULL;

		if (broken)
			ibdr_tracer_credit(finding, incident, broken, text);
	}
}

/* The same choice on every run, in the same order as before. */
static GPtrArray *take_sample(const GPtrArray *all, guint most)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	GPtrArray *sample = g_ptr_array_new();

	for (guint i = 0; i < all->len; i++)
		if (g_rand_double(random) * (all->len - i) < most - sample->len)
			g_ptr_array_add(sample, all->pdata[i]);
	return sample;
}

static void trace_in_fabric(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
			    const struct ibdr_fabric *fabric, struct territory *territory)
{
	g_autoptr(GPtrArray) placed = g_ptr_array_new();

	IBDR_EACH(struct ibdr_contact, failure, incident->failures)
		if (is_in(failure, fabric)) {
			failure->placed = true;
			if (!failure->explained)
				g_ptr_array_add(placed, failure);
		}
	if (tracer->observed)
		credit_broken_routes(tracer, incident, fabric, placed);
	if (!placed->len)
		return;
	if (!territory->atlas) {
		territory->atlas = ibdr_atlas_new(fabric, tracer->directory);
		territory->everyone = ibdr_traffic_of_everyone(territory->atlas);
		territory->passes = ibdr_traffic_passes(territory->atlas, tracer->contacts.worked);
	}

	g_autoptr(GPtrArray) sample =
		take_sample(placed, territory->atlas->doubt ? MOST_WEIGHED_WITHOUT_ROUTES : MOST_WEIGHED);
	g_autoptr(GArray) witnesses =
		ibdr_witnesses_hear(territory->atlas, tracer->evidence, tracer->report, tracer->observed, incident);
	const struct ibdr_inquest inquest = { territory->atlas,    incident,         sample, placed->len, witnesses,
					      territory->everyone, territory->passes };
	g_autoptr(GPtrArray) lineups = ibdr_suspects_find(&inquest);
	bool blamed = false;

	IBDR_EACH(const struct ibdr_lineup, lineup, lineups)
		blamed |= ibdr_tracer_blame(tracer, &inquest, lineup);
	if (!blamed && !tracer->hint)
		tracer->hint = ibdr_tracer_hint(tracer, &inquest);
	/* The sample stands for the rest. */
	IBDR_EACH(struct ibdr_contact, failure, placed)
		failure->explained |= blamed && sample->len < placed->len;
}

static void trace_incident(struct ibdr_tracer *tracer, const struct ibdr_incident *incident,
			   struct territory *territories)
{
	for (guint i = 0; i < tracer->evidence->fabrics->len; i++)
		trace_in_fabric(tracer, incident, tracer->evidence->fabrics->pdata[i], &territories[i]);
	ibdr_tracer_find_endpoints(tracer, incident);
	if (incident->kind != IBDR_LOST_IN_LOGS)
		ibdr_tracer_list_tests(tracer, incident);
}

/* Tells why pairs could not be followed through the fabric, or that they were and share nothing. */
static void account(const struct ibdr_tracer *tracer)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) strangers = g_ptr_array_new();
	guint unplaced = 0, placed = 0, explained = 0;

	IBDR_EACH(const struct ibdr_incident, incident, tracer->contacts.incidents)
		IBDR_EACH(const struct ibdr_contact, failure, incident->failures) {
			explained += failure->explained;
			if (failure->explained || !g_hash_table_add(seen, (void *)failure))
				continue;
			placed += failure->placed;
			unplaced += !failure->placed;
			for (guint i = 0; i < 2; i++) {
				const struct ibdr_machine *machine = i ? failure->to.machine : failure->from.machine;

				if (!machine->plugs->len && g_hash_table_add(seen, (void *)machine))
					g_ptr_array_add(strangers, (void *)machine->name);
			}
		}
	if (strangers->len) {
		g_autofree char *names = ibdr_nodeset_fold(strangers, MOST_NAME_RUNS);

		ibdr_gaps_add(tracer->report->unchecked, "tracing",
			      "%u failing pair%s left out, as the fabric does not show %s; name addresses with --hosts "
			      "or host snapshots, and start each line with its host, as pdsh does",
			      unplaced, unplaced == 1 ? " was" : "s were", names);
	}
	if (placed && !explained && tracer->hint)
		ibdr_report_note(tracer->report, "%s", tracer->hint);
	else if (placed == 1 && !explained)
		ibdr_report_note(tracer->report,
				 "One failing pair cannot single out a part of its route; the logs of more hosts may");
	else if (placed && !explained)
		ibdr_report_note(tracer->report,
				 "The routes of the %u failing pairs point to no one cable, switch or host", placed);
}

void ibdr_check_trace(const struct ibdr_evidence *evidence, struct ibdr_report *report)
{
	if (!evidence->events->len && !evidence->trials->len)
		return;

	struct ibdr_tracer tracer = { evidence, report, report->findings->len, ibdr_directory_new(evidence) };
	struct territory *territories = g_new0(struct territory, evidence->fabrics->len);
	guint traced = 0;

	ibdr_contacts_gather(&tracer.contacts, evidence, tracer.directory);
	IBDR_EACH(const struct ibdr_incident, incident, tracer.contacts.incidents)
		if (incident->kind != IBDR_LOST_IN_LOGS || traced++ < MOST_INCIDENTS)
			trace_incident(&tracer, incident, territories);

	const struct ibdr_incident *rest = ibdr_contacts_pool(&tracer.contacts);

	if (rest)
		trace_incident(&tracer, rest, territories);
	ibdr_tracer_find_first(&tracer);
	for (guint i = tracer.observed; i < report->findings->len; i++)
		((struct ibdr_finding *)report->findings->pdata[i])->traced = true;
	if (evidence->fabrics->len)
		account(&tracer);
	report->checked |= evidence->trials->len > 0;
	for (guint i = 0; i < evidence->fabrics->len; i++) {
		g_clear_pointer(&territories[i].atlas, ibdr_atlas_free);
		g_free(territories[i].everyone);
		g_free(territories[i].passes);
	}
	g_free(territories);
	g_free(tracer.hint);
	ibdr_contacts_clear(&tracer.contacts);
	ibdr_directory_free(tracer.directory);
}
