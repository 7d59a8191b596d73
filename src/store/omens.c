/* The findings that no single scan can make: flapping, worsening and lost links. */
#include "base/list.h"
#include "base/nodeset.h"
#include "base/text.h"
#include "base/times.h"
#include "store/round.h"

/* A host that shuts down takes its link down once or twice before its counters show a restart. */
#define SWITCH_LINK_FLAPS 2
#define HOST_LINK_FLAPS 3
#define REBOOT_TIME (15 * G_TIME_SPAN_MINUTE)
#define LEAST_WORSENING_ERRORS 20
#define MOST_NAME_RUNS 6

struct reader {
	struct ibdr_round *round;
	GHashTable *named; /* the first finding of each cause, by "cause node port" */
};

static char *naming(const char *cause, const char *node, int port)
{
	return g_strdup_printf("%s %s %d", cause, node, port);
}

static void index_finding(struct reader *reader, struct ibdr_finding *finding)
{
	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		const struct ibdr_watched *port = ibdr_ports_at(&reader->round->ports, place);
		g_autofree char *guid = g_strdup_printf(IBDR_GUID_FORMAT, place->guid);

		if (finding->severity != IBDR_INFO && !finding->rival)
			g_hash_table_insert(reader->named,
					    naming(finding->cause, port ? port->node : guid, place->port), finding);
	}
}

/* The finding of this cause that names either end of a cable, or the node there. */
static struct ibdr_finding *finding_on(const struct reader *reader, const char *cause, const struct ibdr_watched *port)
{
	const struct ibdr_watched *ends[] = { port, port->peer };
	struct ibdr_finding *finding = NULL;

	for (gsize i = 0; !finding && i < 2 * G_N_ELEMENTS(ends); i++) {
		const struct ibdr_watched *end = ends[i % 2];
		g_autofree char *key = end ? naming(cause, end->node, i < 2 ? end->number : IBDR_NO_PORT) : NULL;

		finding = key ? g_hash_table_lookup(reader->named, key) : NULL;
	}
	return finding;
}

/* One fault, one finding: if the cable has one of this cause already, that one gets the evidence. */
static struct ibdr_finding *accuse(struct reader *reader, const struct ibdr_watched *port, const char *cause,
				   enum ibdr_severity severity, const char *what, const char *why)
{
	struct ibdr_finding *finding = finding_on(reader, cause, port);
	g_autofree char *link = ibdr_watched_link(port);

	if (!finding) {
		finding = ibdr_report_add(reader->round->report, cause, severity, IBDR_CONFIRMED, "The link %s %s",
					  link, what);
		finding->why = g_strdup(why);
		finding->impact = 1;
		ibdr_watched_place_cable(port, finding);
		index_finding(reader, finding);
	}
	finding->severity = MAX(finding->severity, severity);
	return finding;
}

static void check_flapping(struct reader *reader, const struct ibdr_watched *port)
{
	const struct ibdr_round *round = reader->round;
	guint64 enough = port->peer && port->peer->is_switch ? SWITCH_LINK_FLAPS : HOST_LINK_FLAPS;
	guint64 drops = ibdr_round_growth(round, port, round->time - round->rules->window).value[IBDR_LINK_DOWNED];
	gint64 watched = round->time - ibdr_round_counted_from(round, port);

	/* The first scan after a pause counts the drops of all of it, which may have been far apart. */
	if (drops / (guint64)MAX(watched / round->rules->window, 1) < enough) {
		drops = drops && round->window_first
				? ibdr_round_growth(round, port, round->window_first).value[IBDR_LINK_DOWNED]
				: 0;
		watched = round->time - round->window_first;
	}
	if (drops < enough)
		return;

	g_autofree char *name = ibdr_watched_describe(port);
	g_autofree char *span = ibdr_span_format(watched);
	struct ibdr_finding *finding =
		accuse(reader, port, "link-errors", IBDR_ERROR, "is flapping",
		       "Each drop loses packets, and makes the subnet manager route the fabric again.");

	ibdr_finding_saw(finding, IBDR_HISTORY_ORIGIN, "%s lost its link %" G_GUINT64_FORMAT " times in %s", name,
			 drops, span);
	if (!finding->next->len && port->guid)
		ibdr_finding_next(finding, "ibdoctor history " IBDR_GUID_FORMAT " %d  # when it dropped", port->guid,
				  port->number);
	if (port->counters && (!port->peer || port->peer->last_read))
		ibdr_text_set(&finding->ruled_out, "a reboot: the counters did not begin again from zero.");
	else
		finding->confidence = MIN(finding->confidence, IBDR_LIKELY);
}

/* The fabric's checks do this for the ports that a scan has reached. */
static void check_local_growth(struct reader *reader, const struct ibdr_watched *port)
{
	static const char *const troubles[IBDR_TROUBLE_COUNT][2] = {
		[IBDR_TROUBLE_CABLE] = { "link-errors", "is corrupting packets or retraining" },
		[IBDR_TROUBLE_CONGESTION] = { "congestion", "is discarding packets" },
		[IBDR_TROUBLE_PARTITION] = { "pkey", "is refusing packets for their partition key" },
	};
	gint64 since = reader->round->time - reader->round->rules->window;
	struct ibdr_counters growth = ibdr_round_growth(reader->round, port, since);
	struct ibdr_counters start = { 1, growth.known, growth.wide };
	struct ibdr_readings readings = ibdr_readings_of(&growth, &start, port->speed, port->lanes);

	ibdr_recent_drop_noise(&growth, reader->round->time - ibdr_round_counted_from(reader->round, port), port->speed,
			       port->lanes);
	for (enum ibdr_counter counter = 0; ibdr_counter_is_error(counter); counter++) {
		if (!growth.value[counter] || counter == IBDR_LINK_DOWNED)
			continue;

		enum ibdr_trouble trouble = ibdr_counter_trouble(counter);
		bool grave = trouble == IBDR_TROUBLE_CABLE &&
			     ibdr_counter_weigh(&readings, counter) == IBDR_WEIGHT_RISING_FAST;
		g_autofree char *text = ibdr_counter_describe(&readings, counter);

		ibdr_finding_saw(accuse(reader, port, troubles[trouble][0], grave ? IBDR_ERROR : IBDR_WARNING,
					troubles[trouble][1], NULL),
				 IBDR_HISTORY_ORIGIN, "%s", text);
	}
}

static guint64 cable_errors(const struct ibdr_counters *growth)
{
	guint64 errors = 0;

	for (enum ibdr_counter counter = 0; ibdr_counter_is_error(counter); counter++)
		if (ibdr_counter_trouble(counter) == IBDR_TROUBLE_CABLE)
			errors += growth->value[counter];
	return errors;
}

/* Twice a doubling. Errors that began at a steady rate double once at most, since the first period must have some. */
static bool check_worsening(struct reader *reader, struct ibdr_watched *port, gint64 period, const char *periods)
{
	const struct ibdr_round *round = reader->round;
	struct ibdr_counters growth = ibdr_round_growth(round, port, round->time - period);
	guint64 errors[3] = { cable_errors(&growth) };

	if (errors[0] < LEAST_WORSENING_ERRORS || port->first_read > round->time - 3 * period)
		return false;
	for (gint64 i = 1; i < 3; i++) {
		gint64 until = round->time - i * period;

		growth = ibdr_recent_growth(round->history, port, until - period, until);
		errors[i] = cable_errors(&growth);
		if (!errors[i] || errors[i - 1] < 2 * errors[i])
			return false;
	}

	g_autofree char *name = ibdr_watched_describe(port);
	struct ibdr_finding *finding =
		accuse(reader, port, "link-errors", IBDR_WARNING, "is getting worse",
		       "Errors that keep multiplying are the mark of a failing cable or transceiver, "
		       "unless the load has grown as much.");

	ibdr_finding_saw(finding, IBDR_HISTORY_ORIGIN,
			 "%s is getting worse: %" G_GUINT64_FORMAT ", then %" G_GUINT64_FORMAT
			 ", then %" G_GUINT64_FORMAT " errors in the last three %s",
			 name, errors[2], errors[1], errors[0], periods);
	if (finding->evidence->len == 1)
		finding->confidence = IBDR_LIKELY;
	return true;
}

static bool is_lost(const struct reader *reader, const struct ibdr_watched *port)
{
	const struct ibdr_watched *peer = port->peer ? port->peer : port;
	gint64 down_for = reader->round->time - port->link_changed;

	if (port->up || !port->link_changed || down_for > IBDR_LOST_LINK_LIFE || (!port->state && !peer->state))
		return false;
	/* The cable has been plugged in somewhere else. */
	if (port->on_fabric && !port->peer)
		return false;
	return !finding_on(reader, "link-down", port) &&
	       (!port->is_switch || peer->is_switch || peer->seen || down_for >= REBOOT_TIME);
}

static void saw_lost(struct ibdr_finding *finding, const struct ibdr_watched *port)
{
	g_autofree char *link = ibdr_watched_link(port);
	g_autofree char *time = ibdr_time_format(port->link_changed);

	ibdr_finding_saw(finding, IBDR_HISTORY_ORIGIN, "The link %s has been down since %s", link, time);
}

static void report_lost_hosts(struct ibdr_report *report, const GPtrArray *ports)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_watched, port, ports)
		g_ptr_array_add(names, (void *)ibdr_watched_name(port->peer));

	g_autofree char *folded = ibdr_nodeset_fold(names, MOST_NAME_RUNS);
	struct ibdr_finding *finding =
		ibdr_report_add(report, "link-down", IBDR_WARNING, IBDR_CONFIRMED, "%s %s left the fabric", folded,
				ports->len == 1 ? "has" : "have");

	finding->why = g_strdup("That is longer than a reboot takes. A host is off, or its cable is out.");
	finding->impact = ports->len;
	IBDR_EACH(const struct ibdr_watched, port, ports) {
		ibdr_watched_place_cable(port, finding);
		saw_lost(finding, port);
	}
}

static struct ibdr_finding *report_lost_switch(struct ibdr_report *report, GHashTable *switches,
					       const struct ibdr_watched *port)
{
	struct ibdr_finding *finding = g_hash_table_lookup(switches, port->node);

	if (!finding) {
		finding = ibdr_report_add(report, "link-down", IBDR_ERROR, IBDR_CONFIRMED,
					  "The switch %s has left the fabric", ibdr_watched_name(port));
		finding->why = g_strdup("All its links are down, so it is off or restarting.");
		finding->fix = g_strdup("Check the switch's power and its lights.");
		ibdr_finding_at(finding, port->name, port->guid, NULL, IBDR_NO_PORT);
		g_hash_table_insert(switches, port->node, finding);
	}
	if (!finding->next->len && port->peer && port->peer->is_switch && port->peer->seen)
		ibdr_finding_next(finding,
				  "iblinkinfo -G " IBDR_GUID_FORMAT "  # a neighbour: is port %d Polling, or Disabled?",
				  port->peer->guid, port->peer->number);
	finding->impact++;
	return finding;
}

/* Once the subnet manager has swept, a lost link looks like a port that was never used. */
static void check_lost_links(struct reader *reader)
{
	g_autoptr(GHashTable) switches = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	struct ibdr_report *report = reader->round->report;

	IBDR_EACH(struct ibdr_watched, port, reader->round->ports.all) {
		if (!ibdr_watched_leads(port) || !is_lost(reader, port))
			continue;

		const struct ibdr_watched *gone = ibdr_watched_gone(port);
		bool is_own = port->peer && port->peer->seen && !port->peer->is_switch;

		if (gone && gone->is_switch && !is_own)
			saw_lost(report_lost_switch(report, switches, gone), port);
		else if (port->is_switch && port->peer && !port->peer->is_switch && !is_own)
			g_ptr_array_add(hosts, port);
		else
			saw_lost(accuse(reader, port, "link-down", IBDR_WARNING, "is down", NULL), port);
	}
	if (hosts->len)
		report_lost_hosts(report, hosts);
}

void ibdr_round_check(struct ibdr_round *round)
{
	g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct reader reader = { round, named };
	bool links = !ibdr_check_skipped(round->rules->checks, "links");
	bool counters = !ibdr_check_skipped(round->rules->checks, "counters");

	IBDR_EACH(struct ibdr_finding, finding, round->report->findings)
		index_finding(&reader, finding);
	IBDR_EACH(struct ibdr_watched, port, round->ports.all) {
		if (links && ibdr_watched_leads(port))
			check_flapping(&reader, port);
		if (!counters || !port->read_before)
			continue;
		if (!port->on_fabric)
			check_local_growth(&reader, port);
		port->worsening = check_worsening(&reader, port, G_TIME_SPAN_DAY, "days") ||
				  check_worsening(&reader, port, G_TIME_SPAN_HOUR, "hours");
	}
	if (links)
		check_lost_links(&reader);
}
