/*
 * A GUID normally names one node. When links contradict that, the GUID becomes a suspect and the scan starts again,
 * this time proving each arrival at it. A cable that was merely moved during the first pass then leaves no trace.
 */
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"

enum { MOST_TWIN_SWITCHES = 32 };

struct arrival {
	struct ibdr_site *from;
	struct ibdr_port *near_end;
	struct ibdr_node_info info;
	ibdr_identified *identified;
	struct ibdr_node *candidate;
	guint twins;
};

void ibdr_identity_suspect(ibdr_scanner *scanner, guint64 guid)
{
	if (g_hash_table_contains(scanner->suspects, &guid))
		return;

	guint64 *key = g_new(guint64, 1);

	*key = guid;
	g_hash_table_add(scanner->suspects, key);
	scanner->survey.new_suspects = true;
}

static bool is_free_for(const struct ibdr_node *node, const struct ibdr_node_info *info,
			const struct ibdr_port *near_end)
{
	if (!ibdr_decode_fits(node, info))
		return false;

	const struct ibdr_port *peer = ibdr_node_find_port(node, info->port)->peer;

	return !peer || peer == near_end;
}

static void conclude(const struct arrival *arrival, struct ibdr_node *node)
{
	arrival->identified(arrival->from, arrival->near_end->number, &arrival->info, node);
}

static void try_next_candidate(struct arrival *arrival);

static void ask_candidate(struct arrival *arrival, struct ibdr_mad_query query)
{
	ibdr_scanner *scanner = arrival->from->scanner;

	query.mgmt_class = IB_SMI_CLASS;
	query.context = arrival;
	ibdr_engine_ask(scanner->engine, &ibdr_site_get(scanner, arrival->candidate->ports->pdata[0])->sma, &query);
}

/* Only an answer counts against a candidate: a lost packet must not invent a twin. */
static void on_way_back(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct arrival *arrival = query->context;
	struct ibdr_node_info back;

	if (reply->data && ibdr_decode_node_info(reply->data, &back) &&
	    (back.guid != arrival->near_end->node->guid || back.port != arrival->near_end->number))
		try_next_candidate(arrival);
	else
		conclude(arrival, arrival->candidate);
}

static void on_candidate_port(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct arrival *arrival = query->context;

	if (reply->data && mad_get_field(reply->data, 0, IB_PORT_PHYS_STATE_F) != IBDR_PHYS_LINK_UP)
		try_next_candidate(arrival);
	else
		ask_candidate(arrival, (struct ibdr_mad_query){ .attribute = IB_ATTR_NODE_INFO,
								.beyond = arrival->info.port,
								.done = on_way_back });
}

static bool would_loop_back(const struct ibdr_node *node, const struct arrival *arrival)
{
	return node == arrival->near_end->node && arrival->info.port == arrival->near_end->number &&
	       node->kind == IBDR_SWITCH;
}

/* Twins that are joined by the same port number look like one switch with a loopback plug, but for their LIDs. */
static void on_mirror(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct arrival *arrival = query->context;
	const struct ibdr_port *own = arrival->from->port;

	if (!reply->data || !ibdr_port_has_lid(own) || mad_get_field(reply->data, 0, IB_PORT_LID_F) == own->lid) {
		conclude(arrival, arrival->candidate);
		return;
	}
	ibdr_identity_suspect(arrival->from->scanner, arrival->info.guid);
	try_next_candidate(arrival);
}

/* A switch is the one that we came to if its port leads back to where we came from. */
static void try_next_candidate(struct arrival *arrival)
{
	struct ibdr_survey *survey = &arrival->from->scanner->survey;

	for (guint i = arrival->candidate ? arrival->candidate->index + 1 : 0; i < survey->fabric->nodes->len; i++) {
		struct ibdr_node *node = survey->fabric->nodes->pdata[i];

		arrival->twins += node->guid == arrival->info.guid;
		if (!is_free_for(node, &arrival->info, arrival->near_end))
			continue;
		arrival->candidate = node;
		if (would_loop_back(node, arrival))
			ask_candidate(arrival, (struct ibdr_mad_query){ .attribute = IB_ATTR_PORT_INFO,
									.beyond = arrival->info.port,
									.done = on_mirror });
		else if (node->kind == IBDR_SWITCH && ibdr_survey_find_site(survey, node->ports->pdata[0])->directed)
			ask_candidate(arrival, (struct ibdr_mad_query){ .attribute = IB_ATTR_PORT_INFO,
									.modifier = arrival->info.port,
									.done = on_candidate_port });
		else
			conclude(arrival, node);
		return;
	}
	if (arrival->info.kind != IBDR_SWITCH || arrival->twins < MOST_TWIN_SWITCHES)
		conclude(arrival, NULL);
	else
		survey->incomplete = true;
}

void ibdr_identity_resolve(struct ibdr_site *from, guint8 exit_port, const struct ibdr_node_info *info,
			   ibdr_identified *identified)
{
	ibdr_scanner *scanner = from->scanner;
	struct ibdr_node *node = ibdr_fabric_find_node(scanner->survey.fabric, info->guid);
	struct arrival arrival = { from, ibdr_node_port(from->port->node, exit_port), *info, identified };
	const struct ibdr_port *peer = arrival.near_end->peer;

	if (peer && (peer->node->guid != info->guid || peer->number != info->port)) {
		ibdr_identity_suspect(scanner, from->port->node->guid);
	} else if (!info->guid || g_hash_table_contains(scanner->suspects, &info->guid) ||
		   (node && would_loop_back(node, &arrival))) {
		struct arrival *kept = ibdr_survey_alloc(&scanner->survey, sizeof(*kept));

		*kept = arrival;
		try_next_candidate(kept);
	} else if (!node || (is_free_for(node, info, arrival.near_end) &&
			     ibdr_node_find_port(node, info->port)->state != IBDR_STATE_DOWN)) {
		conclude(&arrival, node);
	} else {
		ibdr_identity_suspect(scanner, info->guid);
	}
}
