/* P_Key tables. Most fabrics have only the default partition, which the first block of each adapter shows. */
#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"
#include "model/pkey.h"

enum { KEY_SIZE = 2, PORT_SHIFT = 16 };

static guint table_size(const struct ibdr_site *site)
{
	const GByteArray *switch_info = site->port->node->switch_info;

	if (!ibdr_site_is_switch(site))
		return site->partition_cap * KEY_SIZE;
	return switch_info ? mad_get_field(switch_info->data, 0, IB_SW_PARTITION_ENFORCE_CAP_F) * KEY_SIZE : 0;
}

static void on_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply);

static void ask_next_block(struct ibdr_site *site, const struct ibdr_port *port)
{
	guint have = port->pkeys ? port->pkeys->len : 0, selector = ibdr_site_is_switch(site) ? port->number : 0;

	if (have < table_size(site))
		ibdr_site_ask_smp(site, IB_ATTR_PKEY_TBL, selector << PORT_SHIFT | have / IBDR_ATTRIBUTE_SIZE,
				  on_block);
}

static void on_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_port *port = ibdr_site_is_switch(site)
					 ? ibdr_node_port(site->port->node, query->modifier >> PORT_SHIFT)
					 : site->port;

	/* Part of a table would make keys look missing. */
	if (!ibdr_site_answered(site, "partitions", reply)) {
		g_clear_pointer(&port->pkeys, g_byte_array_unref);
		return;
	}
	if (!port->pkeys)
		port->pkeys = g_byte_array_new();
	g_byte_array_append(port->pkeys, reply->data, MIN(IBDR_ATTRIBUTE_SIZE, table_size(site) - port->pkeys->len));
	if (site->scanner->survey.partitioned)
		ask_next_block(site, port);
}

void ibdr_partitions_read_first_block(struct ibdr_site *site)
{
	if (site->port->node->kind == IBDR_ADAPTER && !ibdr_node_is_aggregator(site->port->node) &&
	    site->port->state == IBDR_STATE_ACTIVE && ibdr_site_claim(site, IBDR_SCAN_PARTITIONS))
		ask_next_block(site, site->port);
}

static void on_membership(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	site->full_member = IBDR_NO;
	for (guint at = 0; reply->data && at < IBDR_ATTRIBUTE_SIZE; at += KEY_SIZE)
		if (ibdr_decode_be16(reply->data + at) == IBDR_FULL_DEFAULT_PKEY)
			site->full_member = IBDR_YES;
	site->scanner->survey.fellow_limited_members += site->full_member == IBDR_NO;
	ibdr_counters_sample(site);
}

/* Between two limited members a packet is dropped as a P_Key violation, which raises a counter and a trap. */
void ibdr_partitions_read_membership(struct ibdr_site *site)
{
	ibdr_site_ask_smp(site, IB_ATTR_PKEY_TBL, 0, on_membership);
}

static bool has_only_default(const GByteArray *keys)
{
	for (guint at = KEY_SIZE; at < keys->len; at += KEY_SIZE)
		if (ibdr_decode_be16(keys->data + at) & IBDR_PKEY_PARTITION)
			return false;
	return ibdr_decode_be16(keys->data) == IBDR_FULL_DEFAULT_PKEY;
}

static bool enforces_for_adapter(const struct ibdr_port *port)
{
	return port->info && port->peer && port->peer->pkeys && port->peer->node->kind == IBDR_ADAPTER &&
	       (mad_get_field(port->info->data, 0, IB_PORT_PART_EN_INB_F) ||
		mad_get_field(port->info->data, 0, IB_PORT_PART_EN_OUTB_F));
}

void ibdr_partitions_read_rest(ibdr_scanner *scanner)
{
	struct ibdr_survey *survey = &scanner->survey;

	IBDR_EACH(const struct ibdr_site, site, survey->sites)
		survey->partitioned |= site->port->pkeys && !has_only_default(site->port->pkeys);
	if (!survey->partitioned)
		return;
	IBDR_EACH(struct ibdr_site, site, survey->sites) {
		if (site->port->pkeys)
			ask_next_block(site, site->port);
		IBDR_EACH(const struct ibdr_port, port, site->port->node->ports)
			if (ibdr_site_is_switch(site) && enforces_for_adapter(port))
				ask_next_block(site, port);
	}
}
