/* Links that are up but poor: rates and error counters. */
#include "check/counters.h"
#include "check/host/inspection.h"

#define SDR_RATE 10
#define FAR_BELOW 4
#define CONNECTX_8 4131
#define GENERIC_FUNCTION 4126 /* the virtual function of every model from ConnectX-6 Dx on */
#define LATER_MODELS 64
#define MANY_RESENDS 10000
#define RESEND_SHARE 1e-4

/* Two fabrics of one host, for compute and for storage, often differ in speed. */
static bool is_sibling(const struct ibdr_local *a, const struct ibdr_local *b)
{
	return ibdr_local_is_like(a, b) && b->port->state == IBDR_STATE_ACTIVE && b->port->rate &&
	       a->port->sm_lid == b->port->sm_lid && !g_strrstr(a->device->name, "bond") &&
	       !g_strrstr(b->device->name, "bond");
}

/* The rate that most of its siblings have, if the port is a rare exception below it; else 0. */
static double usual_rate(const struct ibdr_inspection *inspection, const struct ibdr_local *local, guint *faster)
{
	double rate = 0;
	guint slow = 0;

	*faster = 0;
	IBDR_EACH(const struct ibdr_local, other, inspection->ports) {
		if (!is_sibling(local, other))
			continue;
		if (other->port->rate > local->port->rate) {
			rate = rate ? MIN(rate, other->port->rate) : other->port->rate;
			++*faster;
		} else {
			slow++;
		}
	}
	return slow == 1 ? rate : 0;
}

/* Kernels show a speed that they do not know, such as XDR, as SDR. */
static bool may_outrun_kernel(const struct ibdr_local *local)
{
	guint part = ibdr_device_part(local->device);
	bool recent = (part >= CONNECTX_8 && part < CONNECTX_8 + LATER_MODELS) || part == GENERIC_FUNCTION;

	return recent && local->port->speed <= IBDR_SDR;
}

static bool fell_to_floor(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	const struct ibdr_host_port *port = local->port;

	if (!ibdr_local_is_infiniband(inspection, local) || may_outrun_kernel(local))
		return false;
	if (!ibdr_device_is_vpi(local->device))
		return (port->lanes == 1 && port->speed <= IBDR_QDR) || (port->rate && port->rate < SDR_RATE);
	return (port->lanes == 1 && port->speed < IBDR_NDR) || (port->rate && port->rate <= SDR_RATE);
}

/* The rate of the slowest card that is sold with this chip; 0 if unknown. */
static double least_rated(const struct ibdr_device *device)
{
	static const struct {
		guint part;
		double rate;
	} chips[] = { { 4099, 40 },  { 4103, 40 },  { 4113, 56 },  { 4115, 56 },
		      { 4119, 100 }, { 4121, 100 }, { 4123, 100 }, { 4129, 200 } };

	for (size_t i = 0; i < G_N_ELEMENTS(chips); i++)
		if (chips[i].part == ibdr_device_part(device))
			return chips[i].rate;
	return 0;
}

/* An older switch or cable does this too, so it takes a gap of several generations to warn. */
static struct ibdr_finding *report_below_rating(const struct ibdr_inspection *inspection,
						const struct ibdr_local *local)
{
	double rated = least_rated(local->device), rate = local->port->rate;
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, "link-degraded", rate * FAR_BELOW <= rated ? IBDR_WARNING : IBDR_INFO,
		IBDR_POSSIBLE, "%s runs at %g Gb/s, and its adapter can do at least %g", local->name, rate, rated);

	finding->why = g_strdup("A link runs at the best rate that both ends and the cable support, so this is normal "
				"with an older switch or cable.");
	return finding;
}

static void check_rate(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	guint faster = 0;
	double usual = local->port->rate ? usual_rate(inspection, local, &faster) : 0;
	bool floor = fell_to_floor(inspection, local);
	bool infiniband = ibdr_local_is_infiniband(inspection, local);
	struct ibdr_finding *finding;

	if (usual && (floor || infiniband || faster >= 3))
		finding = ibdr_report_add(
			inspection->report, "link-degraded", floor || faster > 1 ? IBDR_WARNING : IBDR_INFO,
			floor || faster > 2 ? IBDR_LIKELY : IBDR_POSSIBLE, "%s runs at %g Gb/s, and %s at %g",
			local->name, local->port->rate, faster == 1 ? "its sibling" : "its siblings", usual);
	else if (floor)
		finding = ibdr_report_add(
			inspection->report, "link-degraded", IBDR_WARNING, IBDR_LIKELY, "%s runs %s", local->name,
			local->port->lanes == 1 ? "on a single lane" : "at the lowest speed that there is");
	else if (infiniband && !inspection->host->surveyed && local->port->rate &&
		 local->port->rate < least_rated(local->device))
		finding = report_below_rating(inspection, local);
	else
		return;
	ibdr_inspection_cite_port(inspection, finding, local);
	finding->impact = 1;
}

/* Totals are of unknown age, so it takes a large one. The short counters fill up over any long life. */
static void check_link_counters(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	static const char *const titles[IBDR_TROUBLE_COUNT][2] = {
		[IBDR_TROUBLE_CABLE] = { "link-errors", "has counted many link errors" },
		[IBDR_TROUBLE_CONGESTION] = { "congestion", "has discarded many packets" },
		[IBDR_TROUBLE_PARTITION] = { "pkey", "has dropped many packets for their P_Key" },
	};
	struct ibdr_readings readings =
		ibdr_readings_of(local->port->counters, NULL, local->port->speed, local->port->lanes);
	struct ibdr_finding *findings[IBDR_TROUBLE_COUNT] = { 0 };

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		if (counter == IBDR_BUFFER_OVERRUNS || ibdr_counter_weigh(&readings, counter) < IBDR_WEIGHT_MANY)
			continue;

		enum ibdr_trouble trouble = ibdr_counter_trouble(counter);
		g_autofree char *text = ibdr_counter_describe(&readings, counter);

		if (!findings[trouble]) {
			findings[trouble] = ibdr_report_add(inspection->report, titles[trouble][0], IBDR_WARNING,
							    IBDR_POSSIBLE, "%s %s", local->name, titles[trouble][1]);
			findings[trouble]->why = g_strdup(
				"These are totals since the counters were last cleared, so the fault may be past.");
			ibdr_inspection_at(inspection, findings[trouble], local);
			ibdr_finding_next(findings[trouble],
					  "ibdoctor fabric --pause 10  # under load: do they still rise?");
		} else {
			findings[trouble]->confidence = IBDR_LIKELY;
		}
		ibdr_finding_saw(findings[trouble], local->port->origin, "%s", text);
	}
}

static guint64 hw_counter(const struct ibdr_local *local, const char *name)
{
	return ibdr_facts_number(local->port->hw_counters, name);
}

static struct ibdr_finding *cite_counter(const struct ibdr_inspection *inspection, struct ibdr_finding *finding,
					 const struct ibdr_local *local, const char *name)
{
	const struct ibdr_fact *counter = ibdr_facts_find(local->port->hw_counters, name);

	ibdr_inspection_at(inspection, finding, local);
	if (counter)
		ibdr_finding_saw(finding, counter->origin, "%s: %s is %s", local->name, name, counter->value);
	return finding;
}

/* These are totals of unknown age, so they count only when large against the traffic. */
static void check_roce_counters(const struct ibdr_inspection *inspection, const GPtrArray *ports)
{
	static const struct {
		const char *counter, *cause, *title;
	} signs[] = {
		{ "rx_icrc_encapsulated", "link-errors", "RoCE packets arrive corrupted" },
		{ "packet_seq_err", "roce-lossless", "RoCE packets get lost on their way out" },
		{ "out_of_sequence", "roce-lossless", "RoCE packets get lost on their way in" },
		{ "local_ack_timeout_err", "roce-lossless", "RoCE packets often go unanswered" },
		{ "rp_cnp_ignored", "roce-lossless", "The adapter ignores congestion notices" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
		struct ibdr_finding *finding = NULL;

		IBDR_EACH(const struct ibdr_local, local, ports) {
			guint64 count = hw_counter(local, signs[i].counter);
			bool measured = ibdr_counters_has(local->port->counters, IBDR_RCV_PACKETS);

			if (count < MANY_RESENDS ||
			    (measured &&
			     (double)count < RESEND_SHARE * (double)local->port->counters->value[IBDR_RCV_PACKETS]))
				continue;
			if (!finding) {
				finding = ibdr_report_add(inspection->report, signs[i].cause, IBDR_WARNING,
							  IBDR_POSSIBLE, "%s", signs[i].title);
				ibdr_finding_next(finding,
						  "rdma statistic show link %s/%u  # run it twice under load: does %s "
						  "still grow?",
						  ibdr_text_as_word(local->device->name, "DEVICE"), local->port->number,
						  signs[i].counter);
			}
			cite_counter(inspection, finding, local, signs[i].counter);
		}
		/* They have one root, and the first sign is the most telling. */
		if (finding)
			return;
	}
}

/* Pasted counters do not say what their port is. */
static bool may_be_roce(const struct ibdr_inspection *inspection, const struct ibdr_local *local)
{
	return !local->port->layer || ibdr_local_is_roce(inspection, local);
}

void ibdr_inspect_links(const struct ibdr_inspection *inspection)
{
	g_autoptr(GPtrArray) active = ibdr_inspection_select(inspection, inspection->ports, ibdr_local_is_active);
	g_autoptr(GPtrArray) roce = ibdr_inspection_select(inspection, inspection->ports, may_be_roce);

	IBDR_EACH(const struct ibdr_local, local, active)
		check_rate(inspection, local);
	IBDR_EACH(const struct ibdr_local, local, inspection->ports)
		if (local->port->layer != IBDR_LAYER_ETHERNET && local->port->state != IBDR_STATE_DOWN)
			check_link_counters(inspection, local);
	check_roce_counters(inspection, roce);
}
