/* The subnet managers, and what the master's subnet administrator (SA) alone knows. */
#include <string.h>

#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"
#include "model/sweep.h"

#define SA_WELL_KNOWN_GUID G_GUINT64_CONSTANT(0x0200000000000002)

enum { GID_SIZE = 16, GROUP_RECORD_SIZE = 52, LINK_RECORD_SIZE = 6, MOST_LAST_PEERS = 64 };
enum {
	MATCH_LID = 1 << 0,
	MATCH_FROM_PORT = 1 << 1,
	MATCH_PORT_GUID = 1 << 8,
	MATCH_DLID = 1 << 4,
	MATCH_SLID = 1 << 5,
	MATCH_PATH_COUNT = 1 << 12
};

static void on_sm_info(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_sm *sm = IBDR_ADD(site->scanner->survey.fabric->sms, ibdr_sm);

	sm->guid = site->port->guid;
	sm->lid = ibdr_port_has_lid(site->port) ? site->port->lid : 0;
	if (reply->data)
		ibdr_decode_sm_info(sm, reply->data);
}

void ibdr_manager_read(struct ibdr_site *site)
{
	if (!(site->port->cap_mask & IBDR_CAP_IS_SM) || !ibdr_site_claim(site, IBDR_SCAN_MANAGERS))
		return;
	ibdr_engine_ask(site->scanner->engine, &site->sma,
			&(struct ibdr_mad_query){ .mgmt_class = IB_SMI_CLASS,
						  .attribute = IB_ATTR_SMINFO,
						  .patience = IBDR_MAD_SLOW,
						  .done = on_sm_info,
						  .context = site });
}

static const struct ibdr_sm *find_master(const ibdr_scanner *scanner)
{
	IBDR_EACH(const struct ibdr_sm, sm, scanner->survey.fabric->sms)
		if (sm->state == IBDR_SM_MASTER && sm->lid)
			return sm;
	return NULL;
}

void ibdr_manager_ask(ibdr_scanner *scanner, struct ibdr_mad_query query)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;
	const struct ibdr_sm *master = find_master(scanner);

	query.mgmt_class = IB_SA_CLASS;
	if (!query.context)
		query.context = scanner;
	if (!scanner->sa.address.qp)
		scanner->sa.address = (struct ibdr_mad_address){ .guid = SA_WELL_KNOWN_GUID,
								 .qp = 1,
								 .qkey = IB_DEFAULT_QP1_QKEY,
								 .lid = master ? master->lid : local->sm_lid,
								 .sl = local->sm_sl };
	if (local->state >= IBDR_STATE_ACTIVE && scanner->sa.address.lid)
		ibdr_engine_ask(scanner->engine, &scanner->sa, &query);
}

guint8 *ibdr_manager_next_record(const struct ibdr_mad_reply *reply, gsize size, gsize *offset)
{
	if (!reply->data || reply->record_size < size || *offset + size > reply->size)
		return NULL;
	*offset += reply->record_size;
	return reply->data + *offset - reply->record_size;
}

/* ff1S:401b:PKEY::ffff:ffff, for any scope S */
static bool is_ipoib_broadcast(const guint8 *mgid)
{
	return ibdr_decode_be16(mgid + 2) == 0x401b && memcmp(mgid + 6, "\0\0\0\0\0\0\xff\xff\xff\xff", 10) == 0;
}

static double decode_group_rate(guint code)
{
	static const double gbps[] = { 0,   0,   2.5, 10,  30,  5,   20, 40, 60,  80,  120, 14,  56,
				       112, 168, 25,  100, 200, 300, 28, 50, 400, 600, 800, 1200 };

	return code < G_N_ELEMENTS(gbps) ? gbps[code] : 0;
}

static void on_class_info(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	ibdr_scanner *scanner = query->context;

	scanner->survey.fabric->sa_silent = reply->outcome == IBDR_MAD_SILENT;
}

bool ibdr_manager_answers(ibdr_scanner *scanner)
{
	scanner->survey.fabric->sa_silent = true;
	ibdr_manager_ask(scanner, (struct ibdr_mad_query){ .attribute = CLASS_PORT_INFO, .done = on_class_info });
	ibdr_scanner_run(scanner);
	return !scanner->survey.fabric->sa_silent;
}

/* SMInfo is an SMP, which a flooded or guarded SM drops. Only a master runs an SA. */
void ibdr_manager_confirm_silence(ibdr_scanner *scanner)
{
	IBDR_EACH(struct ibdr_sm, sm, scanner->survey.fabric->sms)
		if (sm->state == IBDR_SM_SILENT && sm->lid && sm->lid == scanner->local.gsi.sm_lid &&
		    !find_master(scanner) && ibdr_manager_answers(scanner))
			sm->state = IBDR_SM_MASTER;
}

static void on_groups(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	ibdr_scanner *scanner = query->context;
	struct ibdr_fabric *fabric = scanner->survey.fabric;
	const guint8 *previous = NULL;
	gsize offset = 0;

	if (!reply->data)
		ibdr_survey_miss(&scanner->survey, "multicast groups", NULL, reply->outcome, false);
	/* A healthy SA may ignore queries that it does not trust us with, but never this one. */
	if (reply->outcome == IBDR_MAD_SILENT)
		ibdr_manager_ask(scanner,
				 (struct ibdr_mad_query){ .attribute = CLASS_PORT_INFO, .done = on_class_info });
	for (guint8 *record; (record = ibdr_manager_next_record(reply, GROUP_RECORD_SIZE, &offset));
	     previous = record) {
		/* An SA that trusts us gives a record for each member. */
		if (!is_ipoib_broadcast(record) || (previous && memcmp(previous, record, GID_SIZE) == 0))
			continue;

		struct ibdr_group *group = IBDR_ADD(fabric->groups, ibdr_group);

		group->mgid_high = ibdr_decode_be64(record);
		group->mgid_low = ibdr_decode_be64(record + sizeof(guint64));
		group->mlid = mad_get_field(record, 0, IB_SA_MCM_MLID_F);
		group->pkey = mad_get_field(record, 0, IB_SA_MCM_PKEY_F);
		group->mtu = ibdr_mtu_from_code(mad_get_field(record, 0, IB_SA_MCM_MTU_F));
		group->rate = decode_group_rate(mad_get_field(record, 0, IB_SA_MCM_RATE_F));
	}
	if (!fabric->from_sa)
		IBDR_EACH(struct ibdr_site, site, scanner->survey.sites)
			ibdr_tables_read_groups(site);
}

void ibdr_manager_read_groups(ibdr_scanner *scanner)
{
	if (find_master(scanner) && !scanner->survey.fabric->groups->len)
		ibdr_manager_ask(scanner, (struct ibdr_mad_query){ .table = true,
								   .attribute = IB_SA_ATTR_MCRECORD,
								   .patience = IBDR_MAD_SLOW,
								   .done = on_groups });
}

static void on_path(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	ibdr_scanner *scanner = query->context;

	if (!reply->data)
		ibdr_survey_miss(&scanner->survey, "service levels", NULL, reply->outcome, false);
	if (reply->size < IB_SA_PR_RECSZ)
		return;

	struct ibdr_path *path = IBDR_ADD(scanner->survey.fabric->paths, ibdr_path);

	path->from = mad_get_field(reply->data, 0, IB_SA_PR_SLID_F);
	path->to = mad_get_field(reply->data, 0, IB_SA_PR_DLID_F);
	path->sl = mad_get_field(reply->data, 0, IB_SA_PR_SL_F);
}

void ibdr_manager_read_paths(ibdr_scanner *scanner, const GArray *flows)
{
	for (guint i = 0; i < flows->len && find_master(scanner); i++) {
		const struct ibdr_flow *flow = &g_array_index(flows, struct ibdr_flow, i);
		struct ibdr_mad_query query = { .attribute = IB_SA_ATTR_PATHRECORD,
						.component_mask = MATCH_DLID | MATCH_SLID | MATCH_PATH_COUNT,
						.patience = IBDR_MAD_SLOW,
						.done = on_path };

		mad_set_field(query.payload, 0, IB_SA_PR_SLID_F, flow->from);
		mad_set_field(query.payload, 0, IB_SA_PR_DLID_F, flow->to);
		mad_set_field(query.payload, 0, IB_SA_PR_NPATH_F, 1);
		ibdr_manager_ask(scanner, query);
	}
}

/* These two have the site as their context and the port's number as their tag. */
static void on_last_peer(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	const struct ibdr_site *site = query->context;
	struct ibdr_port *port = ibdr_node_port(site->port->node, query->tag);
	char name[IBDR_ATTRIBUTE_SIZE + 1] = "";

	if (reply->size < IB_SA_NR_RECSZ || port->last_peer_name)
		return;
	mad_get_array(reply->data, 0, IB_SA_NR_NODEDESC_F, name);
	port->last_peer_name = g_strdup(name);
	port->last_peer_guid = mad_get_field64(reply->data, 0, IB_SA_NR_GUID_F);
}

static void on_last_link(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	if (reply->size >= LINK_RECORD_SIZE)
		ibdr_manager_ask(site->scanner, (struct ibdr_mad_query){ .attribute = IB_SA_ATTR_NODERECORD,
									 .component_mask = MATCH_LID,
									 .payload = { reply->data[4], reply->data[5] },
									 .patience = IBDR_MAD_SLOW,
									 .done = on_last_peer,
									 .context = site,
									 .tag = query->tag });
}

static bool has_lost_peer(const struct ibdr_port *port)
{
	const GByteArray *lft = port->node->lft;

	return port->peer_silent || (port->state == IBDR_STATE_DOWN && port->number && !port->node->swept && lft &&
				     memchr(lft->data, port->number, lft->len));
}

/* Until its next sweep, the SM remembers what was behind a link that has gone down or silent. */
void ibdr_manager_read_last_peers(ibdr_scanner *scanner)
{
	guint asked = 0;

	if (!find_master(scanner))
		return;
	IBDR_EACH(struct ibdr_site, site, scanner->survey.sites)
		IBDR_EACH(const struct ibdr_port, port, site->port->node->ports) {
			guint16 lid = site->port->lid;

			if (ibdr_port_endpoint(port) != site->port || !ibdr_port_has_lid(site->port) ||
			    !has_lost_peer(port) || asked++ >= MOST_LAST_PEERS)
				continue;
			ibdr_manager_ask(scanner,
					 (struct ibdr_mad_query){ .attribute = IB_SA_ATTR_LINKRECORD,
								  .component_mask = MATCH_LID | MATCH_FROM_PORT,
								  .payload = { lid >> 8, lid & 0xff, port->number },
								  .patience = IBDR_MAD_SLOW,
								  .done = on_last_link,
								  .context = site,
								  .tag = port->number });
		}
}

static void on_node_record(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	if (reply->data && reply->size >= IB_SA_NR_RECSZ)
		*(guint16 *)query->context = mad_get_field(reply->data, 0, IB_SA_NR_LID_F);
}

guint16 ibdr_manager_find_guid(ibdr_scanner *scanner, guint64 port_guid)
{
	guint16 lid = 0;
	struct ibdr_mad_query query = { .attribute = IB_SA_ATTR_NODERECORD,
					.component_mask = MATCH_PORT_GUID,
					.patience = IBDR_MAD_SLOW,
					.done = on_node_record,
					.context = &lid };

	mad_set_field64(query.payload, 0, IB_SA_NR_PORT_GUID_F, port_guid);
	ibdr_manager_ask(scanner, query);
	ibdr_scanner_run(scanner);
	return lid <= IBDR_LAST_UNICAST_LID ? lid : 0;
}
