#include "check/trace/witnesses.h"

#include <math.h>
#include <stdlib.h>

#include "check/counters.h"

#define CAUSES_OF_LOSS                                                                                                 \
	"link-errors|link-down|peer-died|node-unresponsive|routing|duplicate-address|miscabling|congestion|pkey|"      \
	"mtu-mismatch|gid-index|ip-config"
#define CAUSES_OF_SLOWNESS "link-degraded|link-errors|congestion|pcie-degraded"
#define SM_TAGS "link-integrity|buffer-overrun|flow-watchdog|smp-timeout"
#define SAME_TIME (600 * (gint64)G_USEC_PER_SEC)

/* Factors on a part's odds. */
#define LOGGED_THEN 10000
#define LOGGED_ONCE 10
#define LINK_CHANGED 100
#define FOUND_FAULTY 1000
#define FOUND_SUSPECT 30
#define MOST_ODDS 50
/* Tests do not fail by chance, as connections in a busy cluster do. */
#define TESTED 20
/* Most bad parts fail a test that crosses them. The others drop a packet only now and then. */
#define PLAINLY_BAD 0.9
#define PASSES_ANYWAY 0.1

static const double odds_of_kind[IBDR_PART_KINDS] = {
	[IBDR_PART_SWITCH] = 0.25,
	[IBDR_PART_CABLE] = 1,
	[IBDR_PART_HOST_LINK] = 0.9,
	[IBDR_PART_HOST] = 0.5,
};

static const double factor_of_weight[] = {
	[IBDR_WEIGHT_SOME] = 10,     [IBDR_WEIGHT_MANY] = 50,           [IBDR_WEIGHT_SATURATED] = 100,
	[IBDR_WEIGHT_RISING] = 1000, [IBDR_WEIGHT_RISING_FAST] = 10000,
};

bool ibdr_finding_may_cause(const struct ibdr_finding *finding, const struct ibdr_incident *incident)
{
	return finding->severity != IBDR_INFO && !finding->rival &&
	       ibdr_text_is_one_of(finding->cause,
				   incident->kind == IBDR_SLOW_IN_TESTS ? CAUSES_OF_SLOWNESS : CAUSES_OF_LOSS);
}

static void add(GArray *witnesses, struct ibdr_witness witness)
{
	if (witness.part != IBDR_NO_PART)
		g_array_append_val(witnesses, witness);
}

static void hear_counters(GArray *witnesses, const struct ibdr_atlas *atlas, const struct ibdr_port *port)
{
	struct ibdr_readings readings = ibdr_port_readings(port);

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		bool physical = ibdr_counter_trouble(counter) == IBDR_TROUBLE_CABLE;
		double factor = physical || counter == IBDR_XMIT_DISCARDS
					? factor_of_weight[ibdr_counter_weigh(&readings, counter)]
					: 0;

		if (factor == 0)
			continue;

		g_autofree char *text = ibdr_counter_describe(&readings, counter);

		/* The ports before a bad one discard too. */
		add(witnesses, (struct ibdr_witness){ ibdr_atlas_part_at(atlas, port),
						      physical ? factor : sqrt(factor),
						      ibdr_audit_text(&atlas->audit, "%s: %s",
								      ibdr_audit_port(&atlas->audit, port), text),
						      { "counters", 0 } });
	}
}

static const struct ibdr_port *port_in(const struct ibdr_atlas *atlas, const struct ibdr_event *event)
{
	const char *guid = ibdr_event_get(event, "guid");
	const struct ibdr_node *node =
		guid ? ibdr_fabric_find_node(atlas->audit.fabric, ibdr_text_to_guid(guid)) : NULL;
	const struct ibdr_port *owner = ibdr_audit_owner(&atlas->audit, (guint)ibdr_facts_number(event->fields, "lid"));

	if (!node && owner && owner->node->kind != IBDR_SWITCH)
		return owner;
	node = node || !owner ? node : owner->node;
	return node ? ibdr_node_find_port(node, (guint)ibdr_facts_number(event->fields, "port")) : NULL;
}

static bool coincides(const struct ibdr_event *event, const struct ibdr_incident *incident)
{
	IBDR_EACH(const struct ibdr_contact, failure, incident->failures)
		if (MIN(event->time, failure->time) < IBDR_EARLIEST_DATE ||
		    (event->time - failure->last_time < SAME_TIME && failure->time - event->last_time < SAME_TIME))
			return true;
	return false;
}

static void hear_manager(GArray *witnesses, const struct ibdr_atlas *atlas, const struct ibdr_event *event,
			 const struct ibdr_incident *incident)
{
	if (event->stale || !ibdr_text_is_one_of(ibdr_event_get(event, "tag"), SM_TAGS))
		return;

	guint part = ibdr_atlas_part_at(atlas, port_in(atlas, event));

	if (part != IBDR_NO_PART)
		add(witnesses, (struct ibdr_witness){ part, coincides(event, incident) ? LOGGED_THEN : LOGGED_ONCE,
						      event->text, event->origin });
}

static const struct ibdr_fact *link_change_at(const struct ibdr_host *host, const struct ibdr_port *port)
{
	char key[sizeof("opensm.link-change.65535")];

	g_snprintf(key, sizeof(key), "opensm.link-change.%u", ibdr_port_endpoint(port)->lid);
	return ibdr_facts_find(host->facts, key);
}

/* A switch's trap does not say which link changed, and a host's reboot sends one too. A cable has two switches. */
static void hear_link_changes(GArray *witnesses, const struct ibdr_atlas *atlas, const struct ibdr_host *host)
{
	if (!ibdr_facts_get(host->facts, "opensm.link-change"))
		return;
	IBDR_EACH(const struct ibdr_port, port, atlas->audit.cables) {
		const struct ibdr_fact *fact = ibdr_port_joins_switches(port) ? link_change_at(host, port) : NULL;

		if (fact && link_change_at(host, port->peer))
			add(witnesses, (struct ibdr_witness){
					       ibdr_atlas_part_at(atlas, port), LINK_CHANGED,
					       "The switches at both ends told OpenSM that a link had changed state",
					       fact->origin });
	}
}

static void hear_finding(GArray *witnesses, const struct ibdr_atlas *atlas, const struct ibdr_finding *finding)
{
	bool plain = finding->severity == IBDR_ERROR || ibdr_text_equal(finding->cause, "link-degraded");

	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		const struct ibdr_node *node = ibdr_fabric_find_node(atlas->audit.fabric, place->guid);

		if (node)
			add(witnesses,
			    (struct ibdr_witness){
				    ibdr_atlas_part_at(atlas, ibdr_node_find_port(node, (guint)MAX(place->port, 0))),
				    plain ? FOUND_FAULTY : FOUND_SUSPECT });
	}
}

GArray *ibdr_witnesses_hear(const struct ibdr_atlas *atlas, const struct ibdr_evidence *evidence,
			    const struct ibdr_report *report, guint findings, const struct ibdr_incident *incident)
{
	GArray *witnesses = g_array_new(FALSE, FALSE, sizeof(struct ibdr_witness));

	IBDR_EACH(const struct ibdr_port, port, atlas->audit.ports)
		if (port->counters && port->peer)
			hear_counters(witnesses, atlas, port);
	IBDR_EACH(const struct ibdr_event, event, evidence->events)
		hear_manager(witnesses, atlas, event, incident);
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		hear_link_changes(witnesses, atlas, host);
	for (guint i = 0; i < findings; i++)
		if (ibdr_finding_may_cause(report->findings->pdata[i], incident))
			hear_finding(witnesses, atlas, report->findings->pdata[i]);
	return witnesses;
}

double *ibdr_witnesses_odds(const struct ibdr_atlas *atlas, const GArray *witnesses, const double *passes,
			    const struct ibdr_incident *incident)
{
	double *odds = g_new0(double, atlas->parts->len);

	/* Witnesses of one fault repeat each other, so only the strongest counts. */
	for (guint i = 0; i < witnesses->len; i++) {
		const struct ibdr_witness *witness = &g_array_index(witnesses, struct ibdr_witness, i);

		odds[witness->part] = MAX(odds[witness->part], witness->factor);
	}
	for (guint part = 0; part < atlas->parts->len; part++) {
		enum ibdr_part_kind kind = ibdr_atlas_part(atlas, part)->kind;
		guint peers = atlas->counts[kind == IBDR_PART_HOST ? IBDR_PART_HOST_LINK : kind];

		odds[part] = MIN(MOST_ODDS, MAX(odds[part], 1) * odds_of_kind[kind] / peers);
		odds[part] *=
			PLAINLY_BAD * pow(PASSES_ANYWAY, 2 * passes[part]) + (1 - PLAINLY_BAD) / (1 + 2 * passes[part]);
		odds[part] *= incident->kind == IBDR_LOST_IN_LOGS ? 1 : TESTED;
	}
	return odds;
}
