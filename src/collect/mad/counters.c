/* Port counters, from the performance agent (PMA) of each end port. */
#include "base/list.h"
#include "collect/mad/pma.h"
#include "collect/mad/scanner.h"

enum { MOST_SILENT_AGENTS = 32, DETAILS_SIZE = 16 };
enum kind { ERROR, TRAFFIC, CAST };

static const struct {
	enum kind kind;
	enum MAD_FIELDS narrow, wide;
} fields[IBDR_COUNTER_COUNT] = {
	[IBDR_SYMBOL_ERRORS] = { ERROR, IB_PC_ERR_SYM_F, IB_PC_EXT_ERR_SYM_F },
	[IBDR_LINK_RECOVERIES] = { ERROR, IB_PC_LINK_RECOVERS_F, IB_PC_EXT_LINK_RECOVERS_F },
	[IBDR_LINK_DOWNED] = { ERROR, IB_PC_LINK_DOWNED_F, IB_PC_EXT_LINK_DOWNED_F },
	[IBDR_RCV_ERRORS] = { ERROR, IB_PC_ERR_RCV_F, IB_PC_EXT_ERR_RCV_F },
	[IBDR_RCV_REMOTE_ERRORS] = { ERROR, IB_PC_ERR_PHYSRCV_F, IB_PC_EXT_ERR_PHYSRCV_F },
	[IBDR_RCV_RELAY_ERRORS] = { ERROR, IB_PC_ERR_SWITCH_REL_F, IB_PC_EXT_ERR_SWITCH_REL_F },
	[IBDR_XMIT_DISCARDS] = { ERROR, IB_PC_XMT_DISCARDS_F, IB_PC_EXT_XMT_DISCARDS_F },
	[IBDR_XMIT_CONSTRAINT] = { ERROR, IB_PC_ERR_XMTCONSTR_F, IB_PC_EXT_ERR_XMTCONSTR_F },
	[IBDR_RCV_CONSTRAINT] = { ERROR, IB_PC_ERR_RCVCONSTR_F, IB_PC_EXT_ERR_RCVCONSTR_F },
	[IBDR_LINK_INTEGRITY] = { ERROR, IB_PC_ERR_LOCALINTEG_F, IB_PC_EXT_ERR_LOCALINTEG_F },
	[IBDR_BUFFER_OVERRUNS] = { ERROR, IB_PC_ERR_EXCESS_OVR_F, IB_PC_EXT_ERR_EXCESS_OVR_F },
	[IBDR_QP1_DROPPED] = { ERROR, IB_PC_QP1_DROP_F, IB_PC_EXT_QP1_DROP_F },
	[IBDR_VL15_DROPPED] = { ERROR, IB_PC_VL15_DROPPED_F, IB_PC_EXT_VL15_DROPPED_F },
	[IBDR_XMIT_WAIT] = { ERROR, IB_PC_XMT_WAIT_F, IB_PC_EXT_XMT_WAIT_F },
	[IBDR_XMIT_DATA] = { TRAFFIC, IB_PC_XMT_BYTES_F, IB_PC_EXT_XMT_BYTES_F },
	[IBDR_RCV_DATA] = { TRAFFIC, IB_PC_RCV_BYTES_F, IB_PC_EXT_RCV_BYTES_F },
	[IBDR_XMIT_PACKETS] = { TRAFFIC, IB_PC_XMT_PKTS_F, IB_PC_EXT_XMT_PKTS_F },
	[IBDR_RCV_PACKETS] = { TRAFFIC, IB_PC_RCV_PKTS_F, IB_PC_EXT_RCV_PKTS_F },
	[IBDR_UNICAST_XMIT] = { CAST, IB_NO_FIELD, IB_PC_EXT_XMT_UPKTS_F },
	[IBDR_UNICAST_RCV] = { CAST, IB_NO_FIELD, IB_PC_EXT_RCV_UPKTS_F },
	[IBDR_MULTICAST_XMIT] = { CAST, IB_NO_FIELD, IB_PC_EXT_XMT_MPKTS_F },
	[IBDR_MULTICAST_RCV] = { CAST, IB_NO_FIELD, IB_PC_EXT_RCV_MPKTS_F },
};

enum MAD_FIELDS ibdr_counters_field(enum ibdr_counter counter, bool wide)
{
	return wide ? fields[counter].wide : fields[counter].narrow;
}

bool ibdr_counters_seem_locked(const struct ibdr_survey *survey)
{
	return !survey->answering_pmas && survey->silent_pmas >= MOST_SILENT_AGENTS;
}

static bool is_worth_asking(const struct ibdr_mad_query *query, G_GNUC_UNUSED guint lost)
{
	return !ibdr_counters_seem_locked(&((struct ibdr_site *)query->context)->scanner->survey);
}

static void ask(struct ibdr_site *site, guint16 attribute, guint8 port, ibdr_site_done *done)
{
	struct ibdr_mad_query query = { .mgmt_class = IB_PERFORMANCE_CLASS,
					.attribute = attribute,
					.scout = !site->scanner->survey.answering_pmas,
					.done = done,
					.prepare = is_worth_asking,
					.context = site,
					.tag = port };

	if (attribute != CLASS_PORT_INFO)
		query.payload[PORT_SELECT_BYTE] = port;
	ibdr_engine_ask(site->scanner->engine, &site->gsa, &query);
}

/* Ports that are down count too: their counters show that a link was there. */
static bool is_sampled(const struct ibdr_site *site, const struct ibdr_port *port)
{
	const struct ibdr_scan_request *request = &site->scanner->request;

	if (!ibdr_site_is_switch(site))
		return port == site->port;
	if (site->scanner->survey.second_sample)
		return port->counters != NULL;
	if (request->one_port && !site->rim)
		return port->number == request->port;
	if (port->number == 0)
		return port->node->enhanced_port_0;
	return !site->rim || port->peer;
}

static bool exists(const struct ibdr_site *site, enum ibdr_counter counter)
{
	if (counter == IBDR_QP1_DROPPED)
		return site->pma.has_qp1;
	return counter != IBDR_XMIT_WAIT || site->pma.has_wait || !site->pma.class_known;
}

static struct ibdr_counters *current_sample(struct ibdr_site *site, struct ibdr_port *port, gint64 time)
{
	struct ibdr_survey *survey = &site->scanner->survey;

	if (survey->second_sample && !port->earlier_counters)
		port->earlier_counters = g_steal_pointer(&port->counters);
	if (!port->counters)
		port->counters = ibdr_counters_new();
	port->counters->time = site->scanner->epoch + time;
	survey->last_sample = time;
	survey->answering_pmas += site != survey->home;
	return port->counters;
}

/* Not every agent repeats the port's number. */
static bool is_usable(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	return reply->data && (reply->data[PORT_SELECT_BYTE] == query->tag || !reply->data[PORT_SELECT_BYTE]);
}

static void note_failure(struct ibdr_site *site, guint8 number, const struct ibdr_mad_reply *reply)
{
	IBDR_EACH(struct ibdr_port, port, site->port->node->ports)
		if ((port->number == number || number == ALL_PORTS) && is_sampled(site, port) && !port->counters)
			port->counters_silent = reply->outcome == IBDR_MAD_SILENT;
	site->scanner->survey.silent_pmas += reply->outcome == IBDR_MAD_SILENT;
	ibdr_survey_miss(&site->scanner->survey, "counters", site->port->node,
			 reply->data ? IBDR_MAD_MALFORMED : reply->outcome, false);
}

static void on_details(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_port *port = ibdr_node_port(((struct ibdr_site *)query->context)->port->node, query->tag);
	GByteArray **kept =
		query->attribute == IB_GSI_PORT_RCV_ERROR_DETAILS ? &port->rcv_details : &port->discard_details;

	/* The attributes are optional. */
	if (is_usable(query, reply) && !*kept)
		*kept = g_byte_array_append(g_byte_array_new(), reply->data, DETAILS_SIZE);
}

static void read_details(struct ibdr_site *site, const struct ibdr_port *port)
{
	if (!ibdr_scanner_wants(site->scanner, IBDR_SCAN_ERROR_DETAILS))
		return;
	if (port->counters->value[IBDR_RCV_ERRORS])
		ask(site, IB_GSI_PORT_RCV_ERROR_DETAILS, port->number, on_details);
	if (port->counters->value[IBDR_XMIT_DISCARDS])
		ask(site, IB_GSI_PORT_XMIT_DISCARD_DETAILS, port->number, on_details);
}

/* Always follows PortCounters: some firmware leaves the 64-bit forms of some error counters at zero. */
static void on_wide(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_port *port = ibdr_node_port(site->port->node, query->tag);
	const bool has[] = { [ERROR] = site->pma.wide_errors, [TRAFFIC] = true, [CAST] = site->pma.wide_casts };

	if (reply->outcome == IBDR_MAD_REJECTED) {
		site->pma.wide_errors = site->pma.wide_traffic = false;
		return;
	}
	if (!is_usable(query, reply)) {
		note_failure(site, port->number, reply);
		return;
	}

	struct ibdr_counters *counters = current_sample(site, port, reply->time);

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		guint64 value = mad_get_field64(reply->data, 0, fields[counter].wide);
		bool lags = fields[counter].kind == ERROR && value < counters->value[counter];

		/* A zero that was read earlier was as much the narrow counter's. */
		if (lags && port->earlier_counters && !port->earlier_counters->value[counter])
			port->earlier_counters->wide &= ~IBDR_BIT(counter);
		if (lags || !has[fields[counter].kind] || !exists(site, counter))
			continue;
		ibdr_counters_set(counters, counter, value);
		counters->wide |= IBDR_BIT(counter);
	}
}

static void learn_class(struct ibdr_site *site, const struct ibdr_mad_reply *reply)
{
	if (!reply->data)
		return;

	guint mask = mad_get_field(reply->data, 0, IB_CPI_CAPMASK_F);

	site->pma.class_known = true;
	site->pma.has_sum = mask & HAS_SUM;
	site->port->node->lacks_counter_sum = ibdr_site_is_switch(site) && !site->pma.has_sum;
	site->pma.has_wait = mask & HAS_WAIT;
	site->pma.has_qp1 = mask & HAS_QP1;
	site->pma.wide_casts = mask & HAS_WIDE;
	site->pma.wide_traffic = mask & (HAS_WIDE | HAS_WIDE_WITHOUT_CASTS);
	site->pma.wide_errors =
		site->pma.wide_traffic && mad_get_field(reply->data, 0, IB_CPI_CAPMASK2_F) & HAS_WIDE_ERRORS;
}

static void on_class_for_full_port(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	learn_class(site, reply);
	if (site->pma.wide_errors)
		ask(site, IB_GSI_PORT_COUNTERS_EXT, query->tag, on_wide);
}

static bool needs_wide(const struct ibdr_site *site, const struct ibdr_port *port, bool has_errors)
{
	const ibdr_scanner *scanner = site->scanner;

	/* Both samples must have one width, or the difference means nothing. */
	if (scanner->survey.second_sample)
		return port->earlier_counters && port->earlier_counters->wide;
	if (site->pma.wide_errors && has_errors && ibdr_scanner_wants(scanner, IBDR_SCAN_WIDE_ERRORS))
		return true;
	return site->pma.wide_traffic &&
	       (ibdr_scanner_wants(scanner, IBDR_SCAN_TRAFFIC) ||
		((has_errors || site->pma.has_errors) && ibdr_scanner_wants(scanner, IBDR_SCAN_ERROR_TRAFFIC)));
}

static void on_narrow(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_port *port = ibdr_node_port(site->port->node, query->tag);
	bool full = false, has_errors = false;

	if (!is_usable(query, reply)) {
		note_failure(site, port->number, reply);
		return;
	}

	struct ibdr_counters *counters = current_sample(site, port, reply->time);

	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT; counter++) {
		if (fields[counter].kind == CAST || !exists(site, counter))
			continue;
		ibdr_counters_set(counters, counter, mad_get_field(reply->data, 0, fields[counter].narrow));
		full |= fields[counter].kind == ERROR && ibdr_counters_saturated(counters, counter);
		has_errors |= fields[counter].kind == ERROR && counters->value[counter];
	}
	read_details(site, port);
	full &= ibdr_scanner_wants(site->scanner, IBDR_SCAN_UNSATURATE) && !site->scanner->survey.second_sample;
	if ((full && site->pma.wide_errors) || needs_wide(site, port, has_errors))
		ask(site, IB_GSI_PORT_COUNTERS_EXT, port->number, on_wide);
	else if (full && !site->pma.class_known)
		ask(site, CLASS_PORT_INFO, port->number, on_class_for_full_port);
}

static void read_each_port(struct ibdr_site *site)
{
	IBDR_EACH(const struct ibdr_port, port, site->port->node->ports)
		if (is_sampled(site, port))
			ask(site, IB_GSI_PORT_COUNTERS, port->number, on_narrow);
}

static void on_sum(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	guint32 errors = 0;

	if (reply->outcome == IBDR_MAD_SILENT) {
		note_failure(site, ALL_PORTS, reply);
		return;
	}
	site->pma.has_errors = !is_usable(query, reply);
	for (enum ibdr_counter counter = 0; counter < IBDR_COUNTER_COUNT && !site->pma.has_errors; counter++) {
		if (fields[counter].kind != ERROR || !exists(site, counter))
			continue;
		errors |= IBDR_BIT(counter);
		site->pma.has_errors = mad_get_field(reply->data, 0, fields[counter].narrow) != 0;
	}
	if (site->pma.has_errors) {
		read_each_port(site);
		return;
	}
	IBDR_EACH(struct ibdr_port, port, site->port->node->ports)
		if (is_sampled(site, port))
			current_sample(site, port, reply->time)->known = errors;
}

static bool sum_may_do(const struct ibdr_site *site)
{
	return ibdr_site_is_switch(site) && !site->rim && !site->scanner->request.one_port &&
	       !ibdr_scanner_wants(site->scanner, IBDR_SCAN_EVERY_PORT | IBDR_SCAN_TRAFFIC);
}

static void read_site(struct ibdr_site *site)
{
	if (sum_may_do(site) && site->pma.has_sum && !site->pma.has_errors)
		ask(site, IB_GSI_PORT_COUNTERS, ALL_PORTS, on_sum);
	else
		read_each_port(site);
}

static void on_class(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	learn_class(site, reply);
	if (reply->outcome == IBDR_MAD_SILENT)
		note_failure(site, ALL_PORTS, reply);
	else
		read_site(site);
}

void ibdr_counters_sample(struct ibdr_site *site)
{
	guint kinds = site->scanner->request.counter_kinds;

	if (!ibdr_scanner_wants(site->scanner, IBDR_SCAN_COUNTERS) ||
	    (kinds && !(kinds & IBDR_BIT(site->port->node->kind))) || !ibdr_site_address(site))
		return;
	if (site->scanner->local.gsi.limited && !site->full_member && !site->scanner->survey.fabric->from_sa) {
		ibdr_partitions_read_membership(site);
		return;
	}
	if (!ibdr_site_claim(site, IBDR_SCAN_COUNTERS))
		return;
	if (sum_may_do(site) ||
	    ibdr_scanner_wants(site->scanner, IBDR_SCAN_EVERY_PORT | IBDR_SCAN_TRAFFIC | IBDR_SCAN_WIDE_ERRORS))
		ask(site, CLASS_PORT_INFO, 0, on_class);
	else
		read_site(site);
}

static bool has_counters(const struct ibdr_site *site)
{
	IBDR_EACH(const struct ibdr_port, port, site->port->node->ports)
		if (port->counters && ibdr_port_endpoint(port) == site->port)
			return true;
	return false;
}

void ibdr_counters_sample_again(ibdr_scanner *scanner)
{
	scanner->survey.second_sample = true;
	IBDR_EACH(struct ibdr_site, site, scanner->survey.sites)
		if (has_counters(site))
			read_site(site);
	ibdr_scanner_run(scanner);
	scanner->survey.second_sample = false;
}

static void forget_address(struct ibdr_site *site)
{
	site->shares_lid = true;
	IBDR_EACH(struct ibdr_port, port, site->port->node->ports) {
		if (ibdr_port_endpoint(port) != site->port)
			continue;
		g_clear_pointer(&port->counters, ibdr_counters_free);
		port->counters_silent = false;
	}
}

/* Where two ports have one LID, there is no telling whose counters came back. */
void ibdr_counters_drop_ambiguous(ibdr_scanner *scanner)
{
	g_autofree struct ibdr_port **by_lid = ibdr_fabric_index_lids(scanner->survey.fabric);

	IBDR_EACH(struct ibdr_site, site, scanner->survey.sites) {
		const struct ibdr_port *owner = ibdr_port_has_lid(site->port) ? by_lid[site->port->lid] : NULL;

		if (owner && owner->node != site->port->node) {
			forget_address(site);
			forget_address(ibdr_survey_find_site(&scanner->survey, owner));
		}
	}
}
