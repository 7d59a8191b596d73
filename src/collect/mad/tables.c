/* A switch's forwarding tables and SL-to-VL maps. */
#include <string.h>

#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"
#include "model/route.h"
#include "model/sweep.h"

enum {
	LIDS_PER_BLOCK = 64,
	MLIDS_PER_BLOCK = 32,
	PORTS_PER_MASK = 16,
	MFT_BLOCK_BITS = 0x1ff,
	MFT_POSITION_SHIFT = 28
};
enum { SL_COUNT = 16 };

static guint switch_field(const struct ibdr_node *node, enum MAD_FIELDS field)
{
	return mad_get_field(node->switch_info->data, 0, field);
}

/* A switch drops packets for LIDs above its top, whatever the table holds there. */
GByteArray *ibdr_tables_new_lft(const struct ibdr_node *node)
{
	guint size = MIN(switch_field(node, IB_SW_LINEAR_FDB_TOP_F), IBDR_LAST_UNICAST_LID) + 1;

	// NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the array takes the block over
	return g_byte_array_new_take(memset(g_malloc(size), IBDR_NO_ROUTE, size), size);
}

void ibdr_tables_store_lft_block(GByteArray *lft, guint block, const guint8 *data)
{
	guint first = block * LIDS_PER_BLOCK;

	if (first < lft->len)
		memcpy(lft->data + first, data, MIN(LIDS_PER_BLOCK, lft->len - first));
}

static void on_lft_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply);

static void ask_next_lft_block(struct ibdr_site *site)
{
	guint lid = site->next_lft_block * LIDS_PER_BLOCK, last = site->scanner->request.last_lid;

	if (lid >= site->lft->len || (last && lid > last))
		return;
	site->lft_blocks_due++;
	ibdr_site_ask_smp(site, IB_ATTR_LINEARFORWTBL, site->next_lft_block++, on_lft_block);
}

static void keep_lft_if_whole(struct ibdr_site *site)
{
	if (site->lft_blocks_due)
		return;
	g_clear_pointer(&site->port->node->lft, g_byte_array_unref);
	site->port->node->lft = g_steal_pointer(&site->lft);
}

static void on_lft_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;

	if (!ibdr_site_answered(site, "routing", reply))
		g_clear_pointer(&site->lft, g_byte_array_unref);
	if (!site->lft)
		return;
	ibdr_tables_store_lft_block(site->lft, query->modifier, reply->data);
	ask_next_lft_block(site);
	site->lft_blocks_due--;
	keep_lft_if_whole(site);
}

bool ibdr_tables_claim_routes(struct ibdr_site *site)
{
	const struct ibdr_scan_request *request = &site->scanner->request;
	struct ibdr_node *node = site->port->node;

	if (!node->switch_info || !ibdr_site_claim(site, IBDR_SCAN_ROUTES))
		return false;

	const GByteArray *known =
		request->known_routes ? request->known_routes(node, request->known_routes_data) : NULL;

	if (known)
		node->lft = g_byte_array_append(g_byte_array_sized_new(known->len), known->data, known->len);
	return !known;
}

/* Blocks are asked for as others come back: queueing all of a large fabric's would take more memory than its tables. */
void ibdr_tables_read_routes(struct ibdr_site *site)
{
	if (!ibdr_tables_claim_routes(site))
		return;
	site->lft = ibdr_tables_new_lft(site->port->node);
	site->next_lft_block = site->scanner->request.first_lid / LIDS_PER_BLOCK;
	for (int i = 0; i < IBDR_MAD_MAX_PER_AGENT; i++)
		ask_next_lft_block(site);
	keep_lft_if_whole(site);
}

static void on_single_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_node *node = site->port->node;

	if (!ibdr_site_answered(site, "routing", reply))
		return;
	if (!node->lft)
		node->lft = ibdr_tables_new_lft(node);
	ibdr_tables_store_lft_block(node->lft, query->modifier, reply->data);
}

void ibdr_tables_read_route(struct ibdr_site *site, guint16 lid)
{
	if (site->port->node->switch_info)
		ibdr_site_ask_smp(site, IB_ATTR_LINEARFORWTBL, lid / LIDS_PER_BLOCK, on_single_block);
}

static void on_mft_block(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_node *node = site->port->node;
	guint first_mlid = IBDR_FIRST_MULTICAST_LID + (query->modifier & MFT_BLOCK_BITS) * MLIDS_PER_BLOCK;
	guint first_port = (query->modifier >> MFT_POSITION_SHIFT) * PORTS_PER_MASK;

	if (!ibdr_site_answered(site, "multicast forwarding", reply))
		return;
	for (guint i = 0; i < MLIDS_PER_BLOCK; i++) {
		guint mask = ibdr_decode_be16(reply->data + i * sizeof(guint16));

		for (guint port = first_port; mask && port < node->ports->len; port++, mask >>= 1)
			if (mask & 1)
				ibdr_port_set_forwards(node->ports->pdata[port], first_mlid + i);
	}
	node->mft_known = --site->mft_blocks_due == 0;
}

static void ask_mft_block(struct ibdr_site *site, guint block)
{
	for (guint position = 0; position * PORTS_PER_MASK < site->port->node->ports->len; position++) {
		site->mft_blocks_due++;
		ibdr_site_ask_smp(site, IB_ATTR_MULTICASTFORWTBL, position << MFT_POSITION_SHIFT | block, on_mft_block);
	}
}

static guint mft_capacity(const struct ibdr_node *node)
{
	return MIN(switch_field(node, IB_SW_MCAST_FDB_CAP_F), G_MAXUINT16 - IBDR_FIRST_MULTICAST_LID);
}

void ibdr_tables_read_multicast(struct ibdr_site *site)
{
	const struct ibdr_node *node = site->port->node;

	if (!node->switch_info || !ibdr_site_claim(site, IBDR_SCAN_MULTICAST))
		return;

	const struct ibdr_scan_request *request = &site->scanner->request;
	guint first = MAX(request->first_lid, IBDR_FIRST_MULTICAST_LID) - IBDR_FIRST_MULTICAST_LID;
	guint top = switch_field(node, IB_SW_MCAST_FDB_TOP_F), count = mft_capacity(node);

	/* A top of 0 is a switch that has none; one just below the multicast range, an empty table. */
	if (top >= IBDR_LAST_UNICAST_LID)
		count = MIN(count, top - IBDR_LAST_UNICAST_LID);
	if (request->last_lid > IBDR_LAST_UNICAST_LID)
		count = MIN(count, (guint)request->last_lid - IBDR_LAST_UNICAST_LID);
	for (guint block = first / MLIDS_PER_BLOCK; block * MLIDS_PER_BLOCK < count; block++)
		ask_mft_block(site, block);
	site->port->node->mft_known = site->mft_blocks_due == 0;
}

void ibdr_tables_read_groups(struct ibdr_site *site)
{
	bool asked[MFT_BLOCK_BITS + 1] = { false };

	if (!site->port->node->switch_info || site->asked & IBDR_SCAN_MULTICAST)
		return;
	IBDR_EACH(const struct ibdr_group, group, site->scanner->survey.fabric->groups) {
		guint index = group->mlid - IBDR_FIRST_MULTICAST_LID;

		if (index >= mft_capacity(site->port->node) || asked[index / MLIDS_PER_BLOCK])
			continue;
		asked[index / MLIDS_PER_BLOCK] = true;
		ask_mft_block(site, index / MLIDS_PER_BLOCK);
	}
}

/* The first map of an output port stands for the inputs that are never asked about. */
static void on_lane_map(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_node *node = site->port->node;
	struct ibdr_port *output = ibdr_node_port(node, query->modifier & 0xff);
	guint input = query->modifier >> 8;
	guint8 map[SL_COUNT];

	if (!ibdr_site_answered(site, "SL-to-VL maps", reply))
		return;
	for (guint sl = 0; sl < SL_COUNT; sl++)
		map[sl] = reply->data[sl / 2] >> (sl % 2 ? 0 : 4) & 0xf;
	if (!output->sl_to_vl)
		output->sl_to_vl = g_byte_array_append(g_byte_array_new(), map, SL_COUNT);
	if (memcmp(output->sl_to_vl->data, map, SL_COUNT) == 0 && output->sl_to_vl->len == SL_COUNT)
		return;

	guint8 first[SL_COUNT];

	memcpy(first, output->sl_to_vl->data, SL_COUNT);
	while (output->sl_to_vl->len < node->ports->len * SL_COUNT)
		g_byte_array_append(output->sl_to_vl, first, SL_COUNT);
	memcpy(output->sl_to_vl->data + input * SL_COUNT, map, SL_COUNT);
}

/* Maps may differ by input port, and a switch has thousands. Only the turns that these flows take are asked for. */
void ibdr_tables_read_lanes(ibdr_scanner *scanner, const GArray *flows)
{
	g_autofree struct ibdr_port **by_lid = ibdr_fabric_index_lids(scanner->survey.fabric);
	g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	for (guint i = 0; i < flows->len; i++) {
		const struct ibdr_flow *flow = &g_array_index(flows, struct ibdr_flow, i);
		struct ibdr_route route;

		if (flow->from > IBDR_LAST_UNICAST_LID || !by_lid[flow->from])
			continue;
		ibdr_route_trace(&route, by_lid[flow->from], flow->to);
		/* The last link leads to a host, and so is in no credit loop. */
		for (guint hop = 1; hop + 1 < route.hops; hop++) {
			const struct ibdr_port *output = route.exits[hop];
			guint turn = route.exits[hop - 1]->peer->number << 8 | output->number;

			if (g_hash_table_add(asked, g_strdup_printf("%u %u", output->node->index, turn)))
				ibdr_site_ask_smp(ibdr_survey_find_site(&scanner->survey, output), IB_ATTR_SLVL_TABLE,
						  turn, on_lane_map);
		}
	}
}
