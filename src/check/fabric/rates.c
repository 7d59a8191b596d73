#include "check/fabric/audit.h"

#define USUAL_LANES 4
#define LEAST_FOR_A_HABIT 3
#define RARE 20   /* one in so many */
#define TWICE 2.1 /* and a little: a speed is not quite half of the next */

static const struct ibdr_fault_kind degraded = {
	"link-degraded",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "links run below their width or speed",
	.why = "Every route across the link is held to its rate.",
};

static const struct ibdr_fault_kind capped = {
	"link-degraded",
	IBDR_WARNING,
	IBDR_CONFIRMED,
	.many = "links are set to run below their width or speed",
	.why = "Every route across the link is held to its rate. The limit is a setting of the port, not a fault of "
	       "the cable.",
	.fix = "Enable the full width and speed on the port, with ibportstate or in the switch's or adapter's "
	       "configuration, and reset it.",
};

struct rate {
	guint lanes;
	enum ibdr_speed speed;
};

/* How many links of a class run at each rate. */
struct tally {
	guint total;
	guint count[IBDR_MOST_LANES + 1][IBDR_XDR + 1];
};

/* The classes of a link, from the closest likeness to the loosest. */
enum likeness { SAME_SWITCH, SAME_FAMILY, SAME_MODELS, LIKENESSES };

struct link {
	const struct ibdr_port *port; /* the adapter's end, if it has one */
	struct rate rate;
	struct tally *like[LIKENESSES];
};

static double gbps(struct rate rate)
{
	return rate.lanes * ibdr_speed_signalling(rate.speed);
}

static const char *rate_name(const struct ibdr_audit *audit, struct rate rate)
{
	return ibdr_audit_text(audit, "%ux %s", rate.lanes, ibdr_speed_name(rate.speed));
}

/* The ends of a link should agree. Where a file has them differ, the link is no better than the worse. */
static struct rate rate_of(const struct ibdr_port *port)
{
	struct rate own = { port->lanes, port->speed };

	if (!port->peer)
		return own;

	struct rate far = { port->peer->lanes, port->peer->speed };

	return gbps(far) > 0 && (gbps(own) == 0 || gbps(far) < gbps(own)) ? far : own;
}

/* Names from ibdr_audit_text(), of which equal ones have one address. */
struct traits {
	const char *model, *family;
};

/* What the links of a class have in common: traits and nodes, by address. */
struct class_key {
	const void *parts[4];
};

struct classes {
	struct traits *traits; /* by node index */
	GHashTable *tallies;   /* by struct class_key */
};

static struct traits traits_of(const struct ibdr_audit *audit, const struct ibdr_node *node)
{
	g_autoptr(GString) family = g_string_new(NULL);

	ibdr_node_append_family(family, node);

	/* Not every dump gives the model, and a switch's name is the next best sign of it. */
	const char *sign = !node->device_id && node->kind == IBDR_SWITCH ? family->str : "";

	return (struct traits){
		ibdr_audit_text(audit, "%u %u %s %s", node->kind, node->device_id, node->board ? node->board : "",
				sign),
		ibdr_audit_text(audit, "%s", family->str),
	};
}

static guint hash_key(const void *data)
{
	const struct class_key *key = data;
	guint hash = 0;

	for (guint i = 0; i < G_N_ELEMENTS(key->parts); i++)
		hash = hash * 31 + g_direct_hash(key->parts[i]);
	return hash;
}

static gboolean same_key(const void *a, const void *b)
{
	return memcmp(a, b, sizeof(struct class_key)) == 0;
}

static struct tally *count_in(struct classes *classes, struct class_key key, struct rate rate)
{
	struct tally *tally = g_hash_table_lookup(classes->tallies, &key);

	if (!tally) {
		struct class_key *kept = g_new(struct class_key, 1);

		*kept = key;
		g_hash_table_insert(classes->tallies, kept, tally = g_new0(struct tally, 1));
	}
	tally->total++;
	tally->count[rate.lanes][rate.speed]++;
	return tally;
}

static void classify(struct classes *classes, struct link *link)
{
	const struct ibdr_node *node = link->port->node, *far = link->port->peer->node;
	bool trunk = ibdr_port_joins_switches(link->port), swap = trunk && node->device_id > far->device_id;
	struct class_key key = { { classes->traits[(swap ? far : node)->index].model,
				   classes->traits[(swap ? node : far)->index].model } };

	link->like[SAME_MODELS] = link->like[SAME_FAMILY] = count_in(classes, key, link->rate);
	if (trunk) {
		key = (struct class_key){ { node, far } };
	} else {
		key.parts[2] = classes->traits[node->index].family;
		link->like[SAME_FAMILY] = count_in(classes, key, link->rate);
		key.parts[3] = far;
	}
	link->like[SAME_SWITCH] = count_in(classes, key, link->rate);
}

static guint count_at(const struct tally *tally, struct rate rate)
{
	return tally->count[rate.lanes][rate.speed];
}

static bool allows(const struct ibdr_port *port, struct rate rate)
{
	return (!port->lanes_supported || port->lanes_supported & IBDR_BIT(rate.lanes)) &&
	       (!port->speeds_supported || port->speeds_supported & IBDR_BIT(rate.speed));
}

/* The commonest rate of a class that is above the link's, and that its ends are not known to lack. */
static struct rate better_in(const struct tally *tally, const struct link *link)
{
	struct rate best = { 0 };

	if (count_at(tally, link->rate) == tally->total)
		return best;
	for (guint lanes = 1; lanes <= IBDR_MOST_LANES; lanes++)
		for (enum ibdr_speed speed = IBDR_SDR; speed <= IBDR_XDR; speed++) {
			struct rate rate = { lanes, speed };

			if (count_at(tally, rate) > count_at(tally, best) && gbps(rate) > gbps(link->rate) &&
			    allows(link->port, rate) && allows(link->port->peer, rate))
				best = rate;
		}
	return best;
}

/* Many like links at one rate are a design: older cables, split ports, a cheaper adapter. */
static bool is_habit(const struct link *link)
{
	const struct tally *family = link->like[SAME_FAMILY], *local = link->like[SAME_SWITCH];
	guint same = count_at(family, link->rate);

	if (same >= LEAST_FOR_A_HABIT && same * 3 >= family->total)
		return true;
	return local->total >= LEAST_FOR_A_HABIT && count_at(local, link->rate) == local->total;
}

struct expectation {
	struct rate rate;
	const char *reason;
	bool from_siblings, from_one_end;
};

static struct expectation from_class(const struct ibdr_audit *audit, const struct link *link, enum likeness likeness,
				     guint odds)
{
	const struct tally *tally = link->like[likeness];
	struct rate better = better_in(tally, link);
	guint count = count_at(tally, better);

	if (!better.lanes || count < count_at(tally, link->rate) * odds)
		return (struct expectation){ 0 };
	return (struct expectation){ better,
				     ibdr_audit_text(audit, "%u like link%s run%s at %s", count,
						     ibdr_text_plural(count), count == 1 ? "s" : "",
						     rate_name(audit, better)),
				     true };
}

static struct expectation from_siblings(const struct ibdr_audit *audit, const struct link *link)
{
	struct expectation expected = from_class(audit, link, SAME_FAMILY, 2);

	if (!expected.reason && ibdr_port_joins_switches(link->port))
		expected = from_class(audit, link, SAME_SWITCH, 1);
	/* A host with no namesakes is compared with the same model, which is also sold at lower rates. */
	if (!expected.reason && link->like[SAME_FAMILY]->total == 1 && link->port->node->device_id &&
	    link->rate.lanes != 2)
		expected = from_class(audit, link, SAME_MODELS, RARE);
	return expected;
}

static struct rate best_of(guint lanes, guint speeds, struct rate otherwise)
{
	return (struct rate){ lanes ? MIN(ibdr_mask_best(lanes), IBDR_MOST_LANES) : otherwise.lanes,
			      speeds ? MIN(ibdr_mask_best(speeds), IBDR_XDR) : otherwise.speed };
}

/* What the link would reach if `port` enabled all that it supports. */
static struct rate unleashed(const struct link *link, const struct ibdr_port *port)
{
	return best_of(port->lanes_supported & port->peer->lanes_enabled,
		       port->speeds_supported & port->peer->speeds_enabled, link->rate);
}

static struct expectation from_ends(const struct ibdr_audit *audit, const struct link *link)
{
	const struct ibdr_port *port = link->port, *peer = port->peer;
	struct rate options[] = {
		best_of(port->lanes_enabled & peer->lanes_enabled, port->speeds_enabled & peer->speeds_enabled,
			link->rate),
		unleashed(link, port),
		unleashed(link, peer),
	};

	/* Adapters sold at half rate enable every width and speed, and run at two lanes or the speed below. */
	bool may_be_half =
		ibdr_port_is_host(port) && options[0].speed >= IBDR_HDR && gbps(link->rate) * TWICE > gbps(options[0]);

	for (guint i = 0; i < G_N_ELEMENTS(options); i++)
		if (gbps(options[i]) > gbps(link->rate) && !(may_be_half && gbps(options[i]) <= gbps(options[0])))
			return (struct expectation){ options[i], ibdr_audit_text(audit, "Both ends support %s",
										 rate_name(audit, options[i])) };
	return (struct expectation){ 0 };
}

static struct expectation from_options(const struct ibdr_audit *audit, struct rate actual)
{
	struct rate rate = { MAX((guint)audit->options->expected_lanes, actual.lanes),
			     MAX(audit->options->expected_speed, actual.speed) };

	if (rate.lanes == actual.lanes && rate.speed == actual.speed)
		return (struct expectation){ 0 };
	return (struct expectation){ rate, ibdr_audit_text(audit, "%s was asked for", rate_name(audit, rate)) };
}

/* Single lanes are real only where a port is split that far. */
static struct expectation from_convention(const struct ibdr_port *port, struct rate actual)
{
	struct rate full = { USUAL_LANES, actual.speed };

	if (actual.lanes != 1 || actual.speed >= IBDR_XDR || !allows(port, full) ||
	    (port->peer && !allows(port->peer, full)))
		return (struct expectation){ 0 };
	return (struct expectation){ full, "Cables have four lanes, and a link falls back to one when a lane fails" };
}

/* The other end may be an older one, so only the two speeds that links fall back to count. */
static struct expectation from_one_end(const struct ibdr_audit *audit, const struct link *link)
{
	struct rate best = best_of(0, link->port->speeds_supported, link->rate);

	if (link->port->peer || best.speed <= link->rate.speed || link->rate.speed > IBDR_DDR)
		return (struct expectation){ 0 };
	return (struct expectation){ best,
				     ibdr_audit_text(audit,
						     "This end supports %s; the other end and the cable are not shown",
						     rate_name(audit, best)),
				     .from_one_end = true };
}

static struct expectation expectation_for(const struct ibdr_audit *audit, const struct link *link)
{
	struct expectation expected = from_options(audit, link->rate);

	if (!expected.reason && link->port->peer && !is_habit(link)) {
		expected = from_siblings(audit, link);
		if (!expected.reason)
			expected = from_ends(audit, link);
	}
	if (!expected.reason)
		expected = from_convention(link->port, link->rate);
	return expected.reason ? expected : from_one_end(audit, link);
}

static bool forbids(const struct ibdr_port *port, struct rate rate)
{
	return port && allows(port, rate) &&
	       ((port->lanes_enabled && rate.lanes <= IBDR_MOST_LANES &&
		 !(port->lanes_enabled & IBDR_BIT(rate.lanes))) ||
		(port->speeds_enabled && !(port->speeds_enabled & IBDR_BIT(rate.speed))));
}

static void report_link(struct ibdr_audit *audit, const struct link *link, struct expectation expected)
{
	const struct ibdr_port *ends[] = { link->port, link->port->peer };
	bool set = forbids(ends[0], expected.rate) || forbids(ends[1], expected.rate);
	struct ibdr_finding *finding = ibdr_audit_add(
		audit, set ? &capped : &degraded, "The link %s runs at %s, not %s", ibdr_audit_link(audit, link->port),
		rate_name(audit, link->rate), rate_name(audit, expected.rate));

	ibdr_audit_saw(audit, finding, link->port, "%s", expected.reason);
	for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
		if (!forbids(ends[i], expected.rate))
			continue;
		ibdr_finding_at_port(finding, ends[i]);
		ibdr_audit_saw(audit, finding, ends[i], "%s enables no more than %s", ibdr_audit_port(audit, ends[i]),
			       rate_name(audit, best_of(ends[i]->lanes_enabled, ends[i]->speeds_enabled, link->rate)));
	}
	if (!set)
		ibdr_finding_at_cable(finding, link->port);
	if (expected.from_siblings && !link->port->speeds_supported && link->rate.lanes != 1)
		finding->confidence = IBDR_LIKELY;
	/* A port whose state is not shown may be down, and then its rate means nothing. */
	if (expected.from_one_end || (!link->port->peer && !link->port->state))
		finding->confidence = IBDR_POSSIBLE;
	else if (gbps(link->rate) * USUAL_LANES <= gbps(expected.rate))
		finding->severity = IBDR_ERROR;
	finding->impact = 1 + ibdr_sweep_load(audit->sweep, link->port);
	ibdr_finding_next(finding, "smpquery portinfo %s | grep -E 'Link(Width|Speed)'",
			  ibdr_audit_address(audit, link->port));
	ibdr_audit_claim(audit, finding, link->port);
}

static void add_link(GArray *links, struct classes *classes, const struct ibdr_port *port)
{
	struct link link = { port->peer && port->node->kind == IBDR_SWITCH && port->peer->node->kind != IBDR_SWITCH
				     ? port->peer
				     : port,
			     rate_of(port) };

	if (gbps(link.rate) == 0 || link.rate.lanes > IBDR_MOST_LANES)
		return;
	if (port->peer)
		classify(classes, &link);
	g_array_append_val(links, link);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
void ibdr_check_rates(struct ibdr_audit *audit)
{
	g_autofree struct traits *traits = g_new0(struct traits, audit->fabric->nodes->len + 1);
	g_autoptr(GHashTable) tallies = g_hash_table_new_full(hash_key, same_key, g_free, g_free);
	struct classes classes = { traits, tallies };
	g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(struct link));

	IBDR_EACH(const struct ibdr_node, node, audit->fabric->nodes)
		traits[node->index] = traits_of(audit, node);
	IBDR_EACH(const struct ibdr_port, port, audit->cables)
		if (!ibdr_port_joins_switches(port) || port->peer->node != port->node) /* a loop carries nothing */
			add_link(links, &classes, port);
	IBDR_EACH(const struct ibdr_port, port, audit->ports)
		if (port->number && !port->peer && !port->peer_silent &&
		    (port->state >= IBDR_STATE_INIT ||
		     (!port->state && !port->phys && (port->lanes_supported || port->lanes == 1))))
			add_link(links, &classes, port);
	audit->report->checked |= links->len > 0;
	IBDR_EACH_ELEMENT(const struct link, link, links) {
		struct expectation expected = expectation_for(audit, link);

		if (expected.reason)
			report_link(audit, link, expected);
	}
}
// NOLINTEND(clang-analyzer-unix.Malloc)
