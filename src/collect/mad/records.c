/* The fabric from the SA's tables, for where SMPs are forbidden. It is the SM's last view, and may be filtered. */
#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"

/* Every record starts with a LID, which is also its first component, and most have an attribute after four bytes. */
enum { MATCH_LID = 1, ID_SIZE = 4, NODE_INFO_SIZE = 40, SM_INFO_SIZE = 21, LINK_RECORD_SIZE = 6, LFT_ID_SIZE = 8 };

struct reading {
	ibdr_scanner *scanner;
	bool failed;
	struct ibdr_site *by_lid[G_MAXUINT16 + 1];
};

struct table {
	guint16 attribute;
	gsize record_size;
	void (*take)(struct reading *reading, struct ibdr_site *site, guint8 *record);
};

static void take_node(struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	struct ibdr_fabric *fabric = reading->scanner->survey.fabric;
	struct ibdr_node_info info;

	if (site || !ibdr_decode_node_info(record + ID_SIZE, &info) || fabric->nodes->len >= IBDR_MOST_NODES)
		return;

	struct ibdr_node *node = ibdr_fabric_find_node(fabric, info.guid);

	if (!node || !ibdr_decode_fits(node, &info))
		node = ibdr_decode_add_node(fabric, &info);
	ibdr_decode_description(node, record + ID_SIZE + NODE_INFO_SIZE);
	site = reading->by_lid[ibdr_decode_be16(record)] =
		ibdr_site_get(reading->scanner, ibdr_node_port(node, info.port));
	site->port->guid = info.port_guid;
}

static struct ibdr_port *port_of(const struct ibdr_site *site, guint8 number)
{
	if (!site)
		return NULL;
	return ibdr_site_is_switch(site) ? ibdr_node_find_port(site->port->node, number) : site->port;
}

static void take_end_port(G_GNUC_UNUSED struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	if (site && port_of(site, record[2]) == site->port)
		ibdr_decode_port_info(site->port, record + ID_SIZE);
}

static void take_switch_port(G_GNUC_UNUSED struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	struct ibdr_port *port = port_of(site, record[2]);

	if (port && port != site->port)
		ibdr_decode_port_info(port, record + ID_SIZE);
}

static void take_link(struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	struct ibdr_port *from = port_of(site, record[2]);
	struct ibdr_port *to = port_of(reading->by_lid[ibdr_decode_be16(record + 4)], record[3]);

	if (from && to && from->number && to->number)
		ibdr_port_connect(from, to);
}

static void take_switch(G_GNUC_UNUSED struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	if (site && ibdr_site_is_switch(site))
		ibdr_decode_switch_info(site->port->node, record + ID_SIZE, IBDR_SWITCH_INFO_SIZE);
}

static void take_manager(struct reading *reading, G_GNUC_UNUSED struct ibdr_site *site, guint8 *record)
{
	struct ibdr_sm *sm = IBDR_ADD(reading->scanner->survey.fabric->sms, ibdr_sm);

	ibdr_decode_sm_info(sm, record + ID_SIZE);
	sm->lid = ibdr_decode_be16(record);
}

static void take_routes(G_GNUC_UNUSED struct reading *reading, struct ibdr_site *site, guint8 *record)
{
	struct ibdr_node *node = site ? site->port->node : NULL;

	if (!node || !node->switch_info)
		return;
	if (!node->lft)
		node->lft = ibdr_tables_new_lft(node);
	ibdr_tables_store_lft_block(node->lft, ibdr_decode_be16(record + 2), record + LFT_ID_SIZE);
}

/* Rows with one attribute are passes over one reply. */
static const struct table tables[] = {
	{ IB_SA_ATTR_NODERECORD, IB_SA_NR_RECSZ, take_node },
	{ IB_SA_ATTR_PORTINFORECORD, ID_SIZE + IBDR_ATTRIBUTE_SIZE, take_end_port },
	{ IB_SA_ATTR_PORTINFORECORD, ID_SIZE + IBDR_ATTRIBUTE_SIZE, take_switch_port },
	{ IB_SA_ATTR_LINKRECORD, LINK_RECORD_SIZE, take_link },
	{ IB_SA_ATTR_SWITCHINFORECORD, ID_SIZE + IBDR_SWITCH_INFO_SIZE, take_switch },
	{ IB_SA_ATTR_SMINFORECORD, ID_SIZE + SM_INFO_SIZE, take_manager },
	{ IB_SA_ATTR_LFTRECORD, LFT_ID_SIZE + IBDR_ATTRIBUTE_SIZE, take_routes },
};

static void on_table(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct reading *reading = query->context;

	reading->failed = !reply->data;
	if (!reply->data)
		ibdr_survey_miss(&reading->scanner->survey,
				 query->attribute == IB_SA_ATTR_LFTRECORD ? "routing" : "topology", NULL,
				 reply->outcome, false);
	for (const struct table *table = tables; table < tables + G_N_ELEMENTS(tables); table++) {
		gsize offset = 0;
		guint8 *record;

		while (table->attribute == query->attribute &&
		       (record = ibdr_manager_next_record(reply, table->record_size, &offset)))
			table->take(reading, reading->by_lid[ibdr_decode_be16(record)], record);
	}
}

/* One table at a time: each is a lot of work for the SM. */
static bool read_table(struct reading *reading, guint16 attribute, guint16 lid)
{
	reading->failed = true;
	ibdr_manager_ask(
		reading->scanner,
		(struct ibdr_mad_query){ .table = attribute != CLASS_PORT_INFO,
					 .attribute = attribute,
					 .component_mask = lid ? MATCH_LID : 0,
					 .payload = { lid >> 8, lid & 0xff },
					 .patience = attribute == CLASS_PORT_INFO ? IBDR_MAD_SLOW : IBDR_MAD_LONG,
					 .done = on_table,
					 .context = reading });
	return ibdr_scanner_run(reading->scanner) && !reading->failed;
}

/* Only a master runs an SA, whether or not it lists itself. */
static void read_managers(struct reading *reading)
{
	struct ibdr_fabric *fabric = reading->scanner->survey.fabric;
	guint16 lid = reading->scanner->local.gsi.sm_lid;

	g_ptr_array_set_size(fabric->sms, 0);
	read_table(reading, IB_SA_ATTR_SMINFORECORD, 0);
	IBDR_EACH(const struct ibdr_sm, sm, fabric->sms)
		if (sm->lid == lid)
			return;

	struct ibdr_sm *master = IBDR_ADD(fabric->sms, ibdr_sm);

	master->lid = lid;
	master->guid = reading->by_lid[lid] ? reading->by_lid[lid]->port->guid : 0;
	master->state = IBDR_SM_MASTER;
}

static bool has_hidden_links(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->number && port->phys == IBDR_PHYS_LINK_UP && !port->peer)
				return true;
	return false;
}

bool ibdr_records_read(ibdr_scanner *scanner, guint16 lid)
{
	g_autofree struct reading *reading = g_new0(struct reading, 1);
	struct ibdr_survey *survey = &scanner->survey;

	reading->scanner = scanner;
	survey->fabric->from_sa = true;
	/* A dead SA is found out quickly by a small query. */
	if (!read_table(reading, CLASS_PORT_INFO, 0) || !read_table(reading, IB_SA_ATTR_NODERECORD, lid) ||
	    !survey->sites->len || !read_table(reading, IB_SA_ATTR_PORTINFORECORD, lid))
		return false;
	if (!lid)
		survey->incomplete |=
			!read_table(reading, IB_SA_ATTR_LINKRECORD, 0) || has_hidden_links(survey->fabric);
	read_table(reading, IB_SA_ATTR_SWITCHINFORECORD, lid);
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_MANAGERS))
		read_managers(reading);
	IBDR_EACH(struct ibdr_site, site, survey->sites)
		ibdr_counters_sample(site);
	ibdr_scanner_run(scanner);
	/* An SA that refuses one switch's routes will refuse them all. */
	IBDR_EACH(struct ibdr_site, site, survey->sites)
		if (ibdr_port_has_lid(site->port) && ibdr_tables_claim_routes(site) &&
		    !read_table(reading, IB_SA_ATTR_LFTRECORD, site->port->lid))
			break;
	return true;
}
