/* From suspects to findings. */
#include "base/nodeset.h"
#include "check/trace/tracer.h"

#define LIKELY 0.85
#define WORTH_TELLING 0.5
#define LEAST_RIVAL 0.04
#define MOST_RIVALS 3
#define LEAST_FAILURES 3
#define MOST_WITNESSES 3
#define MOST_NAME_RUNS 4
/* A finding that explains one failure in so many is what the logs are about. */
#define TELLING_SHARE 5

struct charge {
	struct ibdr_tracer *tracer;
	const struct ibdr_inquest *inquest;
	const struct ibdr_audit *audit;
	const struct ibdr_lineup *lineup;
	const struct ibdr_suspect *leader;
	bool slow;
};

static const struct ibdr_part *part_of(const struct charge *charge, const struct ibdr_suspect *suspect)
{
	return ibdr_atlas_part(charge->inquest->atlas, suspect->part);
}

static const char *name_of(const struct charge *charge, const struct ibdr_suspect *suspect)
{
	const struct ibdr_part *part = part_of(charge, suspect);

	if (part->kind == IBDR_PART_SWITCH)
		return ibdr_audit_text(charge->audit, "the switch %s",
				       ibdr_audit_node(charge->audit, part->port->node));
	if (part->kind == IBDR_PART_HOST)
		return ibdr_audit_text(charge->audit, "the host %s",
				       ibdr_directory_plug(charge->tracer->directory, part->port)->machine->name);
	return ibdr_audit_text(charge->audit, "the cable %s", ibdr_audit_link(charge->audit, part->port));
}

static const char *sum_up(const struct charge *charge, const struct ibdr_suspect *suspect, const char *object)
{
	const struct ibdr_inquest *inquest = charge->inquest;
	guint count = suspect->failures->len, all = inquest->failures->len;
	g_autofree char *share = ibdr_incident_share(inquest->incident, count, all),
			*period = ibdr_failures_period(suspect->failures);
	const char *sample =
		all < inquest->placed ? ibdr_audit_text(charge->audit, " (a sample of %u)", inquest->placed) : "";
	bool uncertain = inquest->atlas->doubt && part_of(charge, suspect)->kind <= IBDR_PART_CABLE;

	return ibdr_audit_text(charge->audit, "%s%s %s %s%s", share, sample,
			       uncertain    ? "may cross"
			       : count == 1 ? "crosses"
					    : "cross",
			       object, period);
}

void ibdr_tracer_credit(struct ibdr_finding *finding, const struct ibdr_incident *incident, const GPtrArray *failures,
			const char *text)
{
	const struct ibdr_contact *first = failures->pdata[0];
	struct ibdr_proof *proof = ibdr_proof_new();

	*proof = (struct ibdr_proof){ first->origin, g_strdup(text), 1 };
	g_ptr_array_insert(finding->evidence, 0, proof);
	finding->impact += failures->len;
	if (incident->kind != IBDR_SLOW_IN_TESTS && failures->len >= LEAST_FAILURES &&
	    failures->len * TELLING_SHARE >= incident->failures->len)
		finding->severity = IBDR_ERROR;
	IBDR_EACH(struct ibdr_contact, failure, failures)
		failure->explained = true;
}

static guint cite_witnesses(const struct charge *charge, const struct ibdr_suspect *suspect,
			    struct ibdr_finding *finding)
{
	const GArray *witnesses = charge->inquest->witnesses;
	guint count = 0;

	for (guint i = 0; i < witnesses->len; i++) {
		const struct ibdr_witness *witness = &g_array_index(witnesses, struct ibdr_witness, i);

		if (witness->part == suspect->part && count++ < MOST_WITNESSES && finding && witness->text)
			ibdr_finding_saw(finding, witness->origin, "%s", witness->text);
	}
	return count;
}

/* Once a link is down, the routes avoid it, and the pairs that it failed seem to share something next to it. */
static bool is_lost_link_nearby(const struct charge *charge, const struct ibdr_finding *finding,
				const struct ibdr_port *port)
{
	const struct ibdr_node *ends[2] = { 0 };

	if (!ibdr_text_equal(finding->cause, "link-down") || finding->where->len != 2)
		return false;
	for (guint i = 0; i < 2; i++) {
		ends[i] = ibdr_fabric_find_node(charge->audit->fabric,
						((struct ibdr_place *)finding->where->pdata[i])->guid);
		if (!ends[i] || ends[i]->kind != IBDR_SWITCH)
			return false;
	}
	return ends[0] == port->node || ends[1] == port->node ||
	       (port->peer && (ends[0] == port->peer->node || ends[1] == port->peer->node));
}

static struct ibdr_finding *find_known(const struct charge *charge, const struct ibdr_port *port)
{
	IBDR_EACH(struct ibdr_finding, finding, charge->tracer->report->findings)
		if (ibdr_finding_may_cause(finding, charge->inquest->incident) &&
		    (ibdr_finding_names(finding, port) || (port->peer && ibdr_finding_names(finding, port->peer))))
			return finding;
	return NULL;
}

static bool join_known(const struct charge *charge)
{
	const struct ibdr_port *port = part_of(charge, charge->leader)->port;
	const char *name = name_of(charge, charge->leader);
	struct ibdr_finding *known = find_known(charge, port);

	if (known) {
		ibdr_tracer_credit(known, charge->inquest->incident, charge->leader->failures,
				   sum_up(charge, charge->leader, known->where->len > 2 ? name : "it"));
		if (charge->leader->chance >= LIKELY && known->where->len <= 2)
			known->confidence = MAX(known->confidence, IBDR_LIKELY);
		return true;
	}
	IBDR_EACH(struct ibdr_finding, finding, charge->tracer->report->findings)
		if (!charge->slow && part_of(charge, charge->leader)->kind != IBDR_PART_CABLE &&
		    is_lost_link_nearby(charge, finding, port)) {
			ibdr_tracer_credit(finding, charge->inquest->incident, charge->leader->failures,
					   sum_up(charge, charge->leader,
						  ibdr_audit_text(charge->audit, "%s, next to this link", name)));
			return true;
		}
	return false;
}

static const char *probe_options(const struct charge *charge, const struct ibdr_plug *plug)
{
	if (plug->machine->plugs->len < 2 || !ibdr_text_as_word(plug->device, NULL))
		return "";
	return ibdr_audit_text(charge->audit, " -C %s -P %u", plug->device, plug->port->number);
}

static void suggest_counters(const struct charge *charge, struct ibdr_finding *finding,
			     const struct ibdr_suspect *suspect)
{
	const struct ibdr_port *port = part_of(charge, suspect)->port;

	if (port->peer)
		ibdr_finding_next(finding, "perfquery %s  # and the same at the other end",
				  ibdr_audit_address(charge->audit, ibdr_port_is_host(port) ? port->peer : port));
}

static void suggest_probe(const struct charge *charge, struct ibdr_finding *finding, const GPtrArray *suspects)
{
	const struct ibdr_plug *ends[2];

	if (ibdr_suspects_decide(charge->inquest->atlas, charge->tracer->directory, suspects, ends)) {
		ibdr_finding_next(finding, "ibdoctor probe --listen%s  # on %s", probe_options(charge, ends[1]),
				  ends[1]->machine->name);
		ibdr_finding_next(finding, "ibdoctor probe %s%s  # on %s: this route crosses it%s",
				  ends[1]->machine->name, probe_options(charge, ends[0]), ends[0]->machine->name,
				  suspects->len > 1 ? ", and avoids a rival" : "");
	} else {
		ibdr_finding_next(finding,
				  "ibdoctor fabric --pause 60  # under load: the counters of the bad part should rise");
	}
	suggest_counters(charge, finding, suspects->pdata[0]);
}

static struct ibdr_finding *add_finding(const struct charge *charge, const struct ibdr_suspect *suspect,
					const char *subject, enum ibdr_confidence confidence)
{
	const struct ibdr_part *part = part_of(charge, suspect);
	struct ibdr_finding *finding =
		ibdr_report_add(charge->tracer->report, charge->slow ? "link-degraded" : "link-errors",
				charge->slow ? IBDR_WARNING : IBDR_ERROR, confidence, "%s %s", subject,
				charge->slow ? "slows traffic down" : "drops packets");

	finding->title[0] = g_ascii_toupper(finding->title[0]);
	if (part->kind == IBDR_PART_SWITCH) {
		ibdr_finding_at_node(finding, part->port->node);
		finding->fix = g_strdup("Read the switch's own log, and check its temperature and power. Then restart "
					"it, or take it out of the routes.");
	} else if (part->kind == IBDR_PART_HOST) {
		ibdr_finding_at(finding, ibdr_directory_plug(charge->tracer->directory, part->port)->machine->name, 0,
				NULL, IBDR_NO_PORT);
	} else {
		ibdr_finding_at_cable(finding, part->port);
	}
	return finding;
}

static void cite_traffic(const struct charge *charge, struct ibdr_finding *finding)
{
	const struct ibdr_inquest *inquest = charge->inquest;
	double share = inquest->everyone[charge->leader->part], passes = inquest->passes[charge->leader->part];
	const struct ibdr_origin origin = { charge->audit->fabric->source, 0 };

	if (inquest->passes[inquest->atlas->parts->len] > 0)
		ibdr_finding_saw(finding, origin, "%s of the %.0f pairs that worked cross it",
				 passes > 0 ? "Some" : "None", inquest->passes[inquest->atlas->parts->len]);
	else if (share > 0 && share < 0.1)
		ibdr_finding_saw(finding, origin, "It carries only one in %.0f of all routes", 1 / share);
	else
		ibdr_finding_saw(finding, origin, "It carries %.0f%% of all routes", 100 * share);
	if (!cite_witnesses(charge, charge->leader, finding) && part_of(charge, charge->leader)->port->counters)
		ibdr_finding_saw(finding, (struct ibdr_origin){ "counters", 0 },
				 "Its counters show nothing, but they may have been cleared");
}

/* A scan does not tell whether routing is adaptive. If it is, one bad cable fails pairs of all the switch's routes. */
static bool may_be_any_cable(const struct charge *charge)
{
	const struct ibdr_part *part = part_of(charge, charge->leader);

	return part->kind == IBDR_PART_SWITCH && !charge->inquest->atlas->doubt &&
	       ibdr_node_can_adapt(part->port->node);
}

static const char *caveat(const struct charge *charge)
{
	if (may_be_any_cable(charge))
		return " If routing is adaptive, one bad cable of the switch would look the same.";
	return (const char *const[]){
		[IBDR_ROUTES_KNOWN] = "",
		[IBDR_ROUTES_ADAPTIVE] = " Routing is adaptive, so each pair may have taken any shortest path.",
		[IBDR_ROUTES_NOT_READ] =
			" The forwarding tables are not in the input, so every shortest path was counted.",
	}[charge->inquest->atlas->doubt];
}

static void allow_for_cables(struct ibdr_finding *finding)
{
	g_autofree char *fix = finding->fix;

	finding->fix = g_strconcat(
		"If the errors of one of its cables rise, replace that cable. If none do, it is the switch. ", fix,
		NULL);
	ibdr_finding_next(finding,
			  "ibdoctor fabric --pause 60  # under load: do the errors of one of its cables rise?");
}

/* The names of the hosts that were lost, if all hang on the leading switch and none tells of a failure itself. */
static GPtrArray *list_mute_hosts(const struct charge *charge)
{
	const struct ibdr_part *part = part_of(charge, charge->leader);
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) names = g_ptr_array_new();

	if (part->kind != IBDR_PART_SWITCH || charge->inquest->incident->kind != IBDR_LOST_IN_LOGS ||
	    cite_witnesses(charge, charge->leader, NULL))
		return NULL;
	IBDR_EACH(const struct ibdr_contact, failure, charge->leader->failures) {
		const struct ibdr_plug *plugs[IBDR_MOST_END_PORTS];
		bool hangs_on_it = false;

		for (guint i = ibdr_end_plugs(&failure->to, charge->audit->fabric, plugs); i--;)
			hangs_on_it |= plugs[i]->port->peer && plugs[i]->port->peer->node == part->port->node;
		if (!hangs_on_it || failure->mutual)
			return NULL;
		if (g_hash_table_add(seen, (void *)failure->to.machine))
			g_ptr_array_add(names, (void *)failure->to.machine->name);
	}
	IBDR_EACH(const struct ibdr_contact, failure, charge->inquest->failures)
		if (g_hash_table_contains(seen, failure->from.machine))
			return NULL;
	return g_steal_pointer(&names);
}

/* To their partners, a rack of hosts that has lost power looks like its switch. */
static void add_outage(const struct charge *charge, GPtrArray *hosts)
{
	g_autofree char *names = ibdr_nodeset_fold(hosts, MOST_NAME_RUNS);
	struct ibdr_finding *rival = ibdr_report_add(charge->tracer->report, "peer-died", IBDR_ERROR, IBDR_POSSIBLE,
						     "%s stopped answering", names);

	rival->rival = true;
	IBDR_EACH(const char, name, hosts)
		ibdr_finding_at(rival, name, 0, NULL, IBDR_NO_PORT);
	ibdr_finding_saw(rival, IBDR_NOWHERE, "None of them tells of a failure itself");
	ibdr_finding_next(rival, "ssh %s uptime  # did they lose power, or restart?",
			  ibdr_text_as_word(hosts->pdata[0], "HOST"));
}

static void blame_with_rivals(const struct charge *charge, const GPtrArray *named)
{
	g_autoptr(GPtrArray) mute = list_mute_hosts(charge);
	enum ibdr_confidence confidence = charge->leader->chance >= LIKELY && !mute ? IBDR_LIKELY : IBDR_POSSIBLE;
	const char *subject = ibdr_audit_text(charge->audit, "%s%s", name_of(charge, charge->leader),
					      may_be_any_cable(charge) ? ", or one of its cables," : "");
	struct ibdr_finding *finding = add_finding(charge, charge->leader, subject, confidence);

	if (may_be_any_cable(charge))
		allow_for_cables(finding);
	ibdr_tracer_credit(finding, charge->inquest->incident, charge->leader->failures,
			   sum_up(charge, charge->leader, "it"));
	cite_traffic(charge, finding);
	finding->why = g_strconcat(
		named->len > 1 ? "These pairs cannot tell it from the parts below, which lie on much the same routes."
		: mute         ? "The hosts on it log no failures, so they may have been down themselves."
			       : "No other part fits these pairs as well, given how much each one carries anyway.",
		caveat(charge), NULL);
	suggest_probe(charge, finding, named);
	for (guint i = 1; i < named->len; i++) {
		const struct ibdr_suspect *suspect = named->pdata[i];
		struct ibdr_finding *rival = add_finding(charge, suspect, name_of(charge, suspect), IBDR_POSSIBLE);

		rival->rival = true;
		ibdr_finding_saw(rival, ((struct ibdr_contact *)suspect->failures->pdata[0])->origin, "%s",
				 sum_up(charge, suspect, "it"));
		cite_witnesses(charge, suspect, rival);
		suggest_counters(charge, rival, suspect);
	}
	if (mute)
		add_outage(charge, mute);
}

static bool touches(const struct ibdr_part *part, const struct ibdr_node *node)
{
	return part->port->node == node || (part->port->peer && part->port->peer->node == node);
}

/* The switch that most of a lineup's chance is in or plugged into. */
static const struct ibdr_node *find_hub(const struct charge *charge, double *most, guint *cables)
{
	const struct ibdr_port *port = part_of(charge, charge->leader)->port;
	const struct ibdr_node *hub = NULL;

	for (const struct ibdr_port *end = port; end; end = end == port && port->peer != port ? port->peer : NULL) {
		double chance = 0;
		guint count = 0;

		IBDR_EACH(const struct ibdr_suspect, suspect, charge->lineup->suspects)
			if (touches(part_of(charge, suspect), end->node)) {
				chance += suspect->chance;
				count += part_of(charge, suspect)->kind != IBDR_PART_SWITCH;
			}
		if (end->node->kind == IBDR_SWITCH && chance > *most) {
			hub = end->node;
			*most = chance;
			*cables = count;
		}
	}
	return hub;
}

static void blame_hub(const struct charge *charge, const struct ibdr_node *hub, guint cables)
{
	const struct ibdr_suspect whole = { ibdr_atlas_part_at(charge->inquest->atlas, hub->ports->pdata[0]), 0,
					    charge->leader->failures };
	struct ibdr_finding *finding = find_known(charge, hub->ports->pdata[0]);

	if (!finding) {
		finding = add_finding(charge, &whole,
				      ibdr_audit_text(charge->audit, "%s, or one of %u cables in it,",
						      name_of(charge, &whole), cables),
				      IBDR_POSSIBLE);
		finding->why = g_strconcat("These pairs cannot tell the switch from its cables.", caveat(charge), NULL);
		g_clear_pointer(&finding->fix, g_free);
		ibdr_finding_next(finding,
				  "ibdoctor fabric --pause 60  # under load: the counters of the bad cable will rise");
		ibdr_finding_next(finding, "ibdoctor cluster --mesh -w NODES  # the hosts on this switch: if they fail "
					   "among themselves, it is the switch");
	}
	ibdr_tracer_credit(finding, charge->inquest->incident, whole.failures, sum_up(charge, &whole, "it"));
}

static void blame_host(const struct charge *charge)
{
	const struct ibdr_part *part = part_of(charge, charge->leader);
	const struct ibdr_plug *plug = ibdr_directory_plug(charge->tracer->directory, part->port);

	ibdr_tracer_blame_host(charge->tracer, charge->inquest->incident,
			       &(struct ibdr_end){ plug->machine, part->kind == IBDR_PART_HOST ? NULL : plug },
			       charge->leader->failures, charge->leader->chance >= LIKELY ? IBDR_LIKELY : IBDR_POSSIBLE,
			       sum_up(charge, charge->leader, part->kind == IBDR_PART_HOST ? "its links" : "its link"));
}

bool ibdr_tracer_blame(struct ibdr_tracer *tracer, const struct ibdr_inquest *inquest, const struct ibdr_lineup *lineup)
{
	const struct charge charge = { tracer,
				       inquest,
				       &inquest->atlas->audit,
				       lineup,
				       lineup->suspects->pdata[0],
				       inquest->incident->kind == IBDR_SLOW_IN_TESTS };
	bool witnessed = cite_witnesses(&charge, charge.leader, NULL) > 0;
	g_autoptr(GPtrArray) named = g_ptr_array_new();
	double named_chance = 0, hub_chance = 0;
	guint cables = 0;

	if (lineup->chance < WORTH_TELLING || (charge.leader->failures->len < LEAST_FAILURES && !witnessed &&
					       inquest->incident->kind == IBDR_LOST_IN_LOGS))
		return false;
	if (join_known(&charge))
		return true;
	IBDR_EACH(struct ibdr_suspect, suspect, lineup->suspects)
		if (!named->len ||
		    (named->len <= MOST_RIVALS && suspect->chance >= LEAST_RIVAL && charge.leader->chance < LIKELY)) {
			g_ptr_array_add(named, suspect);
			named_chance += suspect->chance;
		}

	const struct ibdr_node *hub = find_hub(&charge, &hub_chance, &cables);

	if (hub && named_chance < LIKELY && cables > MOST_RIVALS && hub_chance > MAX(named_chance, WORTH_TELLING))
		blame_hub(&charge, hub, cables);
	else if (named_chance < WORTH_TELLING)
		return false;
	else if (part_of(&charge, charge.leader)->kind >= IBDR_PART_HOST_LINK && named->len == 1 && !witnessed)
		blame_host(&charge);
	else
		blame_with_rivals(&charge, named);
	return true;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
char *ibdr_tracer_hint(struct ibdr_tracer *tracer, const struct ibdr_inquest *inquest)
{
	struct ibdr_atlas *atlas = inquest->atlas;
	const struct charge charge = { tracer, inquest, &atlas->audit };
	struct ibdr_suspect common = { IBDR_NO_PART, 0, (GPtrArray *)inquest->failures };

	if (inquest->failures->len < LEAST_FAILURES)
		return NULL;

	g_autofree guint *counts = g_new0(guint, atlas->parts->len);

	IBDR_EACH(const struct ibdr_contact, failure, inquest->failures) {
		ibdr_atlas_follow(atlas, failure);
		for (guint i = 0; i < atlas->crossed->len; i++) {
			guint part = g_array_index(atlas->crossed, guint, i);

			if (atlas->crossing[part] >= IBDR_SURELY_CROSSED && ++counts[part] == inquest->failures->len &&
			    (common.part == IBDR_NO_PART || inquest->everyone[part] < inquest->everyone[common.part]))
				common.part = part;
		}
	}
	if (common.part == IBDR_NO_PART)
		return NULL;
	return g_strdup_printf("%s. So may all the traffic of these hosts; the logs of more hosts would tell",
			       sum_up(&charge, &common, name_of(&charge, &common)));
}
// NOLINTEND(clang-analyzer-unix.Malloc)
