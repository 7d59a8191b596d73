#include "check/counters.h"

#include <math.h>

#include "check/fabric/audit.h"

#define FEW 3
#define FEW_IN 100
#define LEAST_FOR_A_SWITCH 4
#define LEAST_HOSTS_FOR_A_NORM 8
#define TIMES_THE_NORM 4

enum age { TRACE, OLD, RISING, AGES };

static const char old_totals[] = "Totals are of unknown age: the fault may be over, or may show only under load.";

static const struct {
	const char *title; /* after "The link from A to B" */
	struct ibdr_fault_kind kind;
} kinds[IBDR_TROUBLE_COUNT][AGES] = {
	[IBDR_TROUBLE_CABLE] = {
		[TRACE] = { "has counted a few errors",
			    { "link-errors", IBDR_INFO, IBDR_POSSIBLE, .terse = true, .many = "links have counted a few errors, of unknown age",
			      .always_fold = true } },
		[OLD] = { "has had errors",
			  { "link-errors", IBDR_WARNING, IBDR_POSSIBLE, .terse = true, .many = "links have had errors", .why = old_totals } },
		[RISING] = { "is corrupting packets or retraining",
			     { "link-errors", IBDR_WARNING, IBDR_CONFIRMED, .terse = true, .many = "links are corrupting packets or retraining",
			       .why = "These counters count physical faults, which load and configuration do not cause." } },
	},
	[IBDR_TROUBLE_CONGESTION] = {
		[TRACE] = { "has been congested at times",
			    { "congestion", IBDR_INFO, IBDR_POSSIBLE, .terse = true, .many = "links have been congested at times", .always_fold = true } },
		[OLD] = { "has held up or discarded packets",
			  { "congestion", IBDR_WARNING, IBDR_POSSIBLE, .terse = true, .many = "links have held up or discarded packets", .why = old_totals } },
		[RISING] = { "is holding up or discarding packets",
			     { "congestion", IBDR_WARNING, IBDR_LIKELY, .terse = true, .many = "links are holding up or discarding packets",
			       .why = "The far end takes packets more slowly than they come. The cable counts no errors." } },
	},
	[IBDR_TROUBLE_PARTITION] = {
		[TRACE] = { "has refused packets for their partition key",
			    { "pkey", IBDR_INFO, IBDR_POSSIBLE, .terse = true, .many = "links have refused packets for their partition key", .always_fold = true } },
		[OLD] = { "has refused packets for their partition key",
			  { "pkey", IBDR_WARNING, IBDR_POSSIBLE, .terse = true, .many = "links have refused packets for their partition key", .why = old_totals } },
		[RISING] = { "is refusing packets for their partition key",
			     { "pkey", IBDR_WARNING, IBDR_CONFIRMED, .terse = true, .many = "links are refusing packets for their partition key",
			       .why = "A host sends on a partition that the port is not in. The cable is not at fault." } },
	},
};

static const struct ibdr_fault_kind bad_switch = {
	"link-errors",
	IBDR_WARNING,
	IBDR_LIKELY,
	.many = "switches have errors on most of their links",
	.why = "So many cables do not fail together. The switch, its power or its cooling is at fault, or it was "
	       "restarted.",
	.fix = "Check the switch's temperature, power and firmware, and replace it if the errors go on.",
};

static const struct ibdr_fault_kind restarted_rack = {
	"link-errors",
	IBDR_INFO,
	IBDR_POSSIBLE,
	.many = "switches have hosts that were probably restarted more often than others",
	.why = "Only the switch has counted these drops. A host that restarts begins its own count again.",
	.fix = "If the hosts were not restarted, check their power, and then the switch.",
	.always_fold = true,
};

/* One kind of trouble on one cable. */
struct suspect {
	const struct ibdr_port *port; /* the end that counted the worst */
	enum ibdr_weight weight;
	enum age age;
	bool stands_out; /* few other ports have counted the same */
	double count;
	enum ibdr_counter counter;
	bool excused;
};

struct census {
	guint ports;
	guint counting[IBDR_COUNTER_COUNT];
	guint restarts; /* how often the median host's link has gone down */
};

/* Counters are read by LID, so with a shared LID they may be another port's. */
static bool is_judged(const struct ibdr_audit *audit, const struct ibdr_port *port)
{
	if (!port || !port->counters || !port->number || ibdr_node_is_aggregator(port->node))
		return false;

	const struct ibdr_finding *claimant = ibdr_audit_claimant(audit, ibdr_port_endpoint(port));

	return !claimant || !ibdr_text_equal(claimant->cause, "duplicate-address");
}

static bool serves_host(const struct ibdr_port *port)
{
	return port->peer && (ibdr_port_is_host(port) || ibdr_port_is_host(port->peer));
}

/* Taken at the switches, whose counters outlast their hosts' restarts. */
static guint median_restarts(const struct ibdr_audit *audit)
{
	guint links[G_MAXUINT8 + 1] = { 0 }, total = 0, median = 0;

	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (port->counters && port->node->kind == IBDR_SWITCH && serves_host(port)) {
			links[MIN(port->counters->value[IBDR_LINK_DOWNED], G_MAXUINT8)]++;
			total++;
		}
	for (guint below = links[0]; total >= LEAST_HOSTS_FOR_A_NORM && below * 2 < total;)
		below += links[++median];
	return median;
}

static struct census take_census(const struct ibdr_audit *audit)
{
	struct census census = { .restarts = median_restarts(audit) };

	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		census.ports += port->counters != NULL;
		for (guint counter = 0; port->counters && counter < IBDR_COUNTER_COUNT; counter++)
			census.counting[counter] += port->counters->value[counter] > 0;
	}
	return census;
}

static bool has_been_down(const struct ibdr_port *port)
{
	return port && port->counters && port->counters->value[IBDR_LINK_DOWNED];
}

/* A restart of either end clears that end's count, so these drops came while both were running. */
static bool host_link_has_flapped(const struct ibdr_port *port)
{
	return serves_host(port) && port->peer->counters &&
	       2 * port->peer->counters->value[IBDR_LINK_DOWNED] >= port->counters->value[IBDR_LINK_DOWNED];
}

static enum age age_of(const struct ibdr_port *port, enum ibdr_trouble trouble, enum ibdr_weight weight,
		       bool stands_out)
{
	if (weight >= IBDR_WEIGHT_RISING)
		return RISING;
	if (trouble == IBDR_TROUBLE_CABLE && weight >= IBDR_WEIGHT_MANY)
		return OLD;
	/* A port discards what is sent to it while its host reboots. */
	if (trouble == IBDR_TROUBLE_CONGESTION && (has_been_down(port) || has_been_down(port->peer)))
		return TRACE;
	return weight >= IBDR_WEIGHT_SOME && stands_out ? OLD : TRACE;
}

static void weigh_port(const struct census *census, const struct ibdr_port *port, struct suspect *suspects)
{
	struct ibdr_readings readings = ibdr_port_readings(port);

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		enum ibdr_weight weight =
			port->counters->value[counter] ? ibdr_counter_weigh(&readings, counter) : IBDR_WEIGHT_NONE;
		enum ibdr_trouble trouble = ibdr_counter_trouble(counter);

		if (weight == IBDR_WEIGHT_NONE || trouble == IBDR_TROUBLE_COUNT)
			continue;

		/* Over the years, every host's restarts add up to a large total. */
		if (counter == IBDR_LINK_DOWNED && weight < IBDR_WEIGHT_RISING && serves_host(port) &&
		    port->counters->value[counter] <= TIMES_THE_NORM * census->restarts)
			continue;

		/* A fault shows at both ends of its cable. */
		bool stands_out =
			census->counting[counter] <= 2 * MAX(FEW, census->ports / FEW_IN / 2) ||
			(counter == IBDR_LINK_DOWNED && weight >= IBDR_WEIGHT_SOME && host_link_has_flapped(port));
		guint64 growth = ibdr_readings_growth(&readings, counter);
		struct suspect found = { port,
					 weight,
					 age_of(port, trouble, weight, stands_out),
					 stands_out,
					 (double)(growth ? growth : port->counters->value[counter]),
					 counter };
		struct suspect *worst = &suspects[trouble];

		/* Reboots and busy moments are not worth a note. */
		if (found.age == TRACE && !stands_out && (trouble != IBDR_TROUBLE_CABLE || counter == IBDR_LINK_DOWNED))
			continue;
		if (!worst->port || found.age > worst->age || (found.age == worst->age && found.weight > worst->weight))
			*worst = found;
	}
}

static void saw_counters(const struct ibdr_audit *audit, struct ibdr_finding *finding, const struct ibdr_port *port,
			 enum ibdr_trouble trouble)
{
	if (!is_judged(audit, port))
		return;

	struct ibdr_readings readings = ibdr_port_readings(port);

	for (enum ibdr_weight weight = IBDR_WEIGHT_RISING_FAST; weight > IBDR_WEIGHT_NONE; weight--)
		for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
			if (ibdr_counter_trouble(counter) != trouble ||
			    ibdr_counter_weigh(&readings, counter) != weight)
				continue;

			g_autofree char *text = ibdr_counter_describe(&readings, counter);

			ibdr_audit_saw(audit, finding, port, "%s: %s", ibdr_audit_port(audit, port), text);
		}
}

static void report_suspect(struct ibdr_audit *audit, const struct suspect *suspect, enum ibdr_trouble trouble)
{
	const struct ibdr_port *port = suspect->port;
	struct ibdr_finding *finding =
		trouble == IBDR_TROUBLE_CABLE ? ibdr_audit_cable_fault(audit, port) : ibdr_audit_claimant(audit, port);

	if (finding && suspect->age == TRACE && trouble != IBDR_TROUBLE_CONGESTION)
		return;
	if (!finding) {
		/* An empty port's totals are those of a cable that has gone. */
		if (port->state == IBDR_STATE_DOWN && (suspect->age != RISING || trouble != IBDR_TROUBLE_CABLE))
			return;
		finding = ibdr_audit_add(audit, &kinds[trouble][suspect->age].kind, "The link %s %s",
					 ibdr_audit_link(audit, port), kinds[trouble][suspect->age].title);
		ibdr_finding_at_cable(finding, port);
		finding->impact = log10(1 + suspect->count);
		if (suspect->age == OLD && suspect->stands_out && suspect->weight >= IBDR_WEIGHT_MANY &&
		    trouble == IBDR_TROUBLE_CABLE)
			finding->confidence = IBDR_LIKELY;
		if (suspect->weight == IBDR_WEIGHT_SATURATED)
			ibdr_finding_next(finding,
					  "perfquery -R %s  # clears the port's counters, so that they can rise again",
					  ibdr_audit_address(audit, port));
		if (suspect->age != TRACE) {
			ibdr_finding_next(finding,
					  "ibdoctor fabric --pause 60  # under load: shows how fast they rise");
			ibdr_audit_claim(audit, finding, port);
		}
	}
	if (trouble == IBDR_TROUBLE_CABLE && suspect->weight == IBDR_WEIGHT_RISING_FAST)
		finding->severity = IBDR_ERROR;
	saw_counters(audit, finding, port, trouble);
	if (port->peer != port)
		saw_counters(audit, finding, port->peer, trouble);
}

static bool looks_restarted(const struct suspect *suspect)
{
	const struct ibdr_port *host = suspect->port->peer;

	return suspect->age == OLD && suspect->counter == IBDR_LINK_DOWNED && host && ibdr_port_is_host(host) &&
	       host->counters && !has_been_down(host);
}

/* One host that drops more often than the rest is suspect. Those of one rack are reinstalled together. */
static void excuse_racks(struct ibdr_audit *audit, GArray *cables)
{
	g_autoptr(GHashTable) by_switch = ibdr_grouping_new(NULL, NULL);

	IBDR_EACH_ELEMENT(struct suspect, suspect, cables)
		if (looks_restarted(suspect) && !ibdr_audit_claimant(audit, suspect->port))
			ibdr_grouping_add(by_switch, suspect->port->node, suspect);
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		const GPtrArray *rack = g_hash_table_lookup(by_switch, node);

		if (!rack || rack->len < LEAST_FOR_A_SWITCH || node->kind != IBDR_SWITCH)
			continue;

		struct ibdr_finding *finding = ibdr_audit_add(
			audit, &restarted_rack, "%u hosts on %s were probably restarted more often than others",
			rack->len, ibdr_audit_node(audit, node));

		ibdr_finding_at_node(finding, node);
		IBDR_EACH(struct suspect, suspect, rack) {
			saw_counters(audit, finding, suspect->port, IBDR_TROUBLE_CABLE);
			suspect->excused = true;
		}
	}
}

bool ibdr_audit_is_most_links(const struct ibdr_audit *audit, const struct ibdr_node *node, guint count)
{
	return count >= LEAST_FOR_A_SWITCH && count * 2 >= ibdr_node_count_links(node) && !audit->fabric->partial;
}

static void report_switch(struct ibdr_audit *audit, const struct ibdr_node *node, const GPtrArray *suspects)
{
	if (!ibdr_audit_is_most_links(audit, node, suspects->len))
		return;

	struct ibdr_finding *finding =
		ibdr_audit_add(audit, &bad_switch, "%s has errors on %u of its %u links", ibdr_audit_node(audit, node),
			       suspects->len, MAX(ibdr_node_count_links(node), suspects->len));

	ibdr_finding_at_node(finding, node);
	finding->impact = suspects->len;
	IBDR_EACH(const struct suspect, suspect, suspects)
		ibdr_audit_claim(audit, finding, suspect->port);
}

/* Where most cables of one switch have errors and most others have none, the switch claims them. */
static void blame_switches(struct ibdr_audit *audit, const GArray *cables)
{
	g_autoptr(GHashTable) by_node = ibdr_grouping_new(NULL, NULL);
	guint total = 0;

	IBDR_EACH_ELEMENT(const struct suspect, suspect, cables) {
		if (suspect->age == TRACE || suspect->excused || !suspect->port->peer ||
		    ibdr_audit_claimant(audit, suspect->port))
			continue;
		total++;
		ibdr_grouping_add(by_node, suspect->port->node, suspect);
		ibdr_grouping_add(by_node, suspect->port->peer->node, suspect);
	}
	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes) {
		const GPtrArray *suspects = g_hash_table_lookup(by_node, node);

		if (suspects && node->kind == IBDR_SWITCH &&
		    (total - MIN(total, suspects->len)) * 4 <= audit->cables->len)
			report_switch(audit, node, suspects);
	}
}

static void check_trouble(struct ibdr_audit *audit, GArray *suspects, enum ibdr_trouble trouble)
{
	if (trouble == IBDR_TROUBLE_CABLE) {
		excuse_racks(audit, suspects);
		blame_switches(audit, suspects);
	}
	IBDR_EACH_ELEMENT(const struct suspect, suspect, suspects)
		if (!suspect->excused)
			report_suspect(audit, suspect, trouble);
}

void ibdr_check_counters(struct ibdr_audit *audit)
{
	struct census census = take_census(audit);
	GArray *lists[IBDR_TROUBLE_COUNT];

	if (!census.ports) {
		ibdr_audit_lacks(audit, "counters");
		return;
	}
	audit->report->checked = true;
	for (guint trouble = 0; trouble < IBDR_TROUBLE_COUNT; trouble++)
		lists[trouble] = g_array_new(FALSE, FALSE, sizeof(struct suspect));
	IBDR_EACH(const struct ibdr_port, port, audit->ports) {
		struct suspect suspects[IBDR_TROUBLE_COUNT] = { 0 };

		if (port->peer && !ibdr_port_leads_link(port))
			continue;
		if (is_judged(audit, port))
			weigh_port(&census, port, suspects);
		if (is_judged(audit, port->peer))
			weigh_port(&census, port->peer, suspects);
		for (guint trouble = 0; trouble < IBDR_TROUBLE_COUNT; trouble++)
			if (suspects[trouble].port)
				g_array_append_val(lists[trouble], suspects[trouble]);
	}
	for (guint trouble = 0; trouble < IBDR_TROUBLE_COUNT; trouble++) {
		check_trouble(audit, lists[trouble], trouble);
		g_array_unref(lists[trouble]);
	}
}
