/* Walks the fabric. Each reply queues the queries that it makes possible, so nothing waits for a slow node. */
#include <errno.h>

#include "base/array.h"
#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"

enum {
	DESCRIBED = 1 << 29, /* these two continue enum ibdr_scan_want in a site's `asked` */
	SWITCH_INFO_ASKED = 1 << 30,
	/* Each query to a port with an M_Key raises a trap. Past this many, with no adapter heard, assume that all have
	   one. */
	MOST_SILENT_PROBES = 48,
};

static void advance(struct ibdr_site *site);

static bool first_time(struct ibdr_site *site, guint step)
{
	bool first = !(site->asked & step);

	site->asked |= step;
	return first;
}

static void done_waiting(struct ibdr_site *site)
{
	if (--site->pending == 0)
		advance(site);
}

static struct ibdr_site *settle(ibdr_scanner *scanner, const struct ibdr_node_info *info, struct ibdr_node *node)
{
	if (!node)
		node = ibdr_decode_add_node(scanner->survey.fabric, info);

	struct ibdr_site *site = ibdr_site_get(scanner, ibdr_node_port(node, info->port));

	site->port->guid = info->port_guid;
	site->partition_cap = info->partition_cap;
	return site;
}

/* The first route is the one on record: the scan leaves it only after it has lost a packet there. */
static void record_route(struct ibdr_site *site)
{
	guint8 path[IBDR_MAD_MAX_HOPS + 1];

	site->directed = true;
	site->first_hops = ibdr_mad_agent_route(&site->sma, path);
	if (!site->port->node->path && site->first_hops <= IBDR_MAD_MAX_HOPS)
		site->port->node->path = g_byte_array_append(g_byte_array_new(), path + 1, site->first_hops);
}

static void on_identified(struct ibdr_site *from, guint8 exit_port, const struct ibdr_node_info *info,
			  struct ibdr_node *node)
{
	struct ibdr_site *site = settle(from->scanner, info, node);
	struct ibdr_port *near_end = ibdr_node_port(from->port->node, exit_port);
	struct ibdr_port *far_end = ibdr_node_port(site->port->node, info->port);

	site->sma.asked += 1 + info->lost_tries;
	site->sma.lost += info->lost_tries;
	ibdr_port_connect(near_end, far_end);
	near_end->peer_silent = far_end->peer_silent = false;
	if (!site->directed) {
		site->sma.address.lid = 0;
		site->sma.via = &from->sma;
		site->sma.exit_port = exit_port;
		record_route(site);
		from->scanner->survey.adapters_found += info->kind == IBDR_ADAPTER;
	}

	guint radius = from->radius == IBDR_SCAN_WHOLE_FABRIC ? from->radius : MAX(from->radius, 1) - 1;

	ibdr_discover_visit(site, radius, radius == 0);
}

static void on_probe(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_survey *survey = &site->scanner->survey;
	struct ibdr_port *port = ibdr_node_port(site->port->node, query->beyond);
	struct ibdr_node_info info;

	if (reply->data && ibdr_decode_node_info(reply->data, &info) && info.port &&
	    survey->fabric->nodes->len < IBDR_MOST_NODES) {
		info.lost_tries = reply->lost;
		ibdr_identity_resolve(site, query->beyond, &info, on_identified);
	} else if (port->peer) {
		return;
	} else if (reply->outcome == IBDR_MAD_NOT_SENT && reply->code == EPERM) {
		site->scanner->access = IBDR_ACCESS_REFUSED;
	} else if (reply->outcome == IBDR_MAD_SILENT) {
		port->peer_silent = true;
		survey->silent_probes++;
	} else {
		survey->incomplete = port->node->incomplete = true;
		ibdr_survey_miss(survey, "topology", port->node, reply->data ? IBDR_MAD_MALFORMED : reply->outcome,
				 true);
	}
}

/* By the time that a probe's turn comes, its link may have been crossed from the other end. */
static bool is_probe_needed(const struct ibdr_mad_query *query, guint lost)
{
	const struct ibdr_site *site = query->context;
	struct ibdr_survey *survey = &site->scanner->survey;

	if (ibdr_node_port(site->port->node, query->beyond)->peer)
		return false;
	if (lost || survey->adapters_found || survey->silent_probes < MOST_SILENT_PROBES)
		return true;
	survey->gave_up = survey->incomplete = true;
	return false;
}

/* The node behind a port is not known yet, so the probe counts against the limit of the one before it. */
static void probe(struct ibdr_site *site, const struct ibdr_port *port)
{
	const struct ibdr_mad_query query = { .mgmt_class = IB_SMI_CLASS,
					      .attribute = IB_ATTR_NODE_INFO,
					      .beyond = port->number,
					      .done = on_probe,
					      .prepare = is_probe_needed,
					      .context = site };
	bool forwards = ibdr_site_is_switch(site) || site == site->scanner->survey.home;

	/* The physical state, so that links which no SM has brought up are found too. */
	if (site->directed && forwards && port->number && port->phys == IBDR_PHYS_LINK_UP && !port->peer &&
	    !port->peer_silent)
		ibdr_engine_ask(site->scanner->engine, &site->sma, &query);
}

struct put_off {
	struct ibdr_mad_query query;
	guint links; /* of the switch, that were known when it failed */
};

/* A switch may be found through a bad cable long before its other links are. */
static bool put_off(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	const struct ibdr_site *site = query->context;
	GArray *list = site->scanner->survey.put_off;

	if (!list || reply->outcome != IBDR_MAD_SILENT || !ibdr_site_is_switch(site))
		return false;
	g_array_append_vals(list, &(struct put_off){ *query, ibdr_node_count_links(site->port->node) }, 1);
	return true;
}

static void on_description(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	if (!put_off(query, reply) && ibdr_site_answered(site, "node descriptions", reply))
		ibdr_decode_description(site->port->node, reply->data);
}

static void on_switch_info(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	if (put_off(query, reply))
		return;
	if (ibdr_site_answered(site, "routing", reply))
		ibdr_decode_switch_info(site->port->node, reply->data, IBDR_ATTRIBUTE_SIZE);
	done_waiting(site);
}

static void on_fdr10(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	if (reply->data)
		ibdr_decode_fdr10(ibdr_node_port(site->port->node, query->modifier), reply->data);
}

static void on_port_info(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_port *port = ibdr_node_port(site->port->node, query->modifier);

	if (put_off(query, reply))
		return;
	if (ibdr_site_answered(site, "ports", reply)) {
		ibdr_decode_port_info(port, reply->data);
		if (port->peer && port->state == IBDR_STATE_DOWN)
			ibdr_identity_suspect(site->scanner, port->node->guid);
		if (ibdr_decode_may_be_fdr10(port))
			ibdr_engine_ask(site->scanner->engine, &site->sma,
					&(struct ibdr_mad_query){ .mgmt_class = IB_SMI_CLASS,
								  .attribute = IB_ATTR_MLNX_EXT_PORT_INFO,
								  .modifier = port->number,
								  .patience = IBDR_MAD_BRIEF,
								  .done = on_fdr10,
								  .context = site });
		if (site->radius)
			probe(site, port);
	} else if (ibdr_site_is_switch(site)) {
		site->scanner->survey.incomplete = port->node->incomplete = true;
	}
	done_waiting(site);
}

static void read_port(struct ibdr_site *site, guint8 number)
{
	guint8 *asked = &site->ports_asked[number / 8];

	if (*asked & IBDR_BIT(number % 8))
		return;
	*asked |= IBDR_BIT(number % 8);
	site->pending++;
	ibdr_site_ask_smp(site, IB_ATTR_PORT_INFO, number, on_port_info);
}

void ibdr_discover_switch_info(struct ibdr_site *site)
{
	if (!first_time(site, SWITCH_INFO_ASKED))
		return;
	site->pending++;
	ibdr_site_ask_smp(site, IB_ATTR_SWITCH_INFO, 0, on_switch_info);
}

static void read_switch(struct ibdr_site *site)
{
	const struct ibdr_scan_request *request = &site->scanner->request;
	const guint needs_ports = IBDR_SCAN_PORTS | IBDR_SCAN_COUNTERS;
	bool ports = !site->rim && (site->radius || request->want & needs_ports);

	if (ports || (!site->rim && request->want & (IBDR_SCAN_ROUTES | IBDR_SCAN_MULTICAST)))
		ibdr_discover_switch_info(site);
	IBDR_EACH(const struct ibdr_port, port, site->port->node->ports)
		if (port->peer || (ports && (!request->one_port || port->number == request->port)))
			read_port(site, port->number);
}

/* Asks for the first things that are missing, and is called again when they have come. */
static void advance(struct ibdr_site *site)
{
	const struct ibdr_scan_request *request = &site->scanner->request;
	bool other_host = !ibdr_site_is_switch(site) && site != site->scanner->survey.home;

	if (first_time(site, DESCRIBED) && !site->port->node->description &&
	    !(other_host && request->without_host_names))
		ibdr_site_ask_smp(site, IB_ATTR_NODE_DESC, 0, on_description);
	if (!(other_host && request->without_host_ports))
		read_port(site, site->port->number);
	if (!site->pending && ibdr_site_is_switch(site))
		read_switch(site);
	if (site->pending)
		return;
	ibdr_manager_read(site);
	ibdr_counters_sample(site);
	if (site->rim)
		return;
	ibdr_tables_read_routes(site);
	ibdr_tables_read_multicast(site);
	ibdr_partitions_read_first_block(site);
}

void ibdr_discover_visit(struct ibdr_site *site, guint radius, bool rim)
{
	bool known = site->asked & DESCRIBED, stale = site->request != site->scanner->requests;

	/* Another link to a switch that is being read in full tells nothing new. */
	if (known && radius <= site->radius && !stale && !site->rim)
		return;
	site->request = site->scanner->requests;
	site->rim = rim && (site->rim || stale);
	if (stale)
		site->radius = 0;
	if (radius > site->radius) {
		site->radius = radius;
		IBDR_EACH(const struct ibdr_port, port, site->port->node->ports) {
			struct ibdr_site *next =
				port->peer ? ibdr_survey_find_site(&site->scanner->survey, port->peer) : NULL;
			guint rest = radius - (radius != IBDR_SCAN_WHOLE_FABRIC);

			if (ibdr_port_endpoint(port) != site->port)
				continue;
			probe(site, port);
			if (next && known)
				ibdr_discover_visit(next, rest, rest == 0);
		}
	}
	if (!site->pending)
		advance(site);
}

void ibdr_discover_walk(struct ibdr_site *start, guint radius)
{
	ibdr_scanner *scanner = start->scanner;
	g_autoptr(GArray) list = g_array_new(false, false, sizeof(struct put_off));

	scanner->survey.put_off = list;
	ibdr_discover_visit(start, radius, false);
	ibdr_scanner_run(scanner);
	scanner->survey.put_off = NULL;
	IBDR_EACH_ELEMENT(const struct put_off, failed, list) {
		struct ibdr_site *site = failed->query.context;

		if (scanner->stopped || ibdr_node_count_links(site->port->node) == failed->links) {
			failed->query.done(&failed->query, &(struct ibdr_mad_reply){ .outcome = IBDR_MAD_SILENT });
		} else {
			site->sma.failures_in_a_row = 0;
			ibdr_engine_ask(scanner->engine, &site->sma, &failed->query);
		}
	}
	if (list->len && !scanner->stopped)
		ibdr_scanner_run(scanner);
}

static void on_home(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	ibdr_scanner *scanner = query->context;
	struct ibdr_node_info info;

	if (reply->data && ibdr_decode_node_info(reply->data, &info)) {
		scanner->survey.home = settle(scanner, &info, NULL);
		record_route(scanner->survey.home);
		scanner->survey.fabric->local_guid = info.port_guid;
	} else {
		scanner->access = reply->outcome == IBDR_MAD_SILENT ? IBDR_ACCESS_UNANSWERED : IBDR_ACCESS_REFUSED;
	}
}

static void ask_identity(ibdr_scanner *scanner, guint16 lid, ibdr_site_done *done)
{
	struct ibdr_mad_agent *agent = ibdr_survey_alloc(&scanner->survey, sizeof(*agent));
	const struct ibdr_mad_query query = {
		.mgmt_class = IB_SMI_CLASS, .attribute = IB_ATTR_NODE_INFO, .done = done, .context = scanner, .tag = lid
	};

	agent->address.lid = lid;
	ibdr_engine_ask(scanner->engine, agent, &query);
}

/* A directed SMP of no hops never leaves the host, and fails as any other would on a port that may not send them. */
void ibdr_discover_home(ibdr_scanner *scanner)
{
	ask_identity(scanner, 0, on_home);
	ibdr_scanner_run(scanner);
}

static void on_lid(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	ibdr_scanner *scanner = query->context;
	struct ibdr_node_info info;

	if (!reply->data || !ibdr_decode_node_info(reply->data, &info))
		return;

	struct ibdr_node *node = ibdr_fabric_find_node(scanner->survey.fabric, info.guid);
	struct ibdr_site *site = settle(scanner, &info, node && ibdr_decode_fits(node, &info) ? node : NULL);

	if (!site->directed && !site->sma.address.lid)
		site->sma.address.lid = query->tag;
	ibdr_discover_visit(site, 0, true);
}

void ibdr_discover_lid(ibdr_scanner *scanner, guint16 lid)
{
	ask_identity(scanner, lid, on_lid);
}

struct ibdr_site *ibdr_discover_step(struct ibdr_site *from, guint8 exit_port)
{
	struct ibdr_port *port = ibdr_node_find_port(from->port->node, exit_port);

	if (!port || !exit_port || ibdr_port_endpoint(port) != from->port)
		return NULL;
	ibdr_discover_visit(from, 0, true);
	read_port(from, exit_port);
	ibdr_scanner_run(from->scanner);
	probe(from, port);
	ibdr_scanner_run(from->scanner);
	return port->peer ? ibdr_survey_find_site(&from->scanner->survey, port->peer) : NULL;
}
