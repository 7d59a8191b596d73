#include "collect/mad/decode.h"

#include <infiniband/mad.h>
#include <string.h>

enum { CAP_EXTENDED_SPEEDS = 0x4000, CAP_MASK2 = 0x8000, CAP2_EXTENDED_SPEEDS2 = 0x800 };
enum { EXTENDED_SPEEDS_DISABLED = 30, M_KEY_SIZE = 8 };
/* LinkSpeedExt2 is newer than the field tables of the libibmad that distributions ship. */
enum { SPEED2_BYTE = 56, XDR_ACTIVE = 0x20, XDR_SUPPORTED = 0x08, XDR_ENABLED = 0x01 };

bool ibdr_decode_node_info(guint8 *data, struct ibdr_node_info *info)
{
	guint type = mad_get_field(data, 0, IB_NODE_TYPE_F);

	*info = (struct ibdr_node_info){
		.kind = type == IB_NODE_SWITCH   ? IBDR_SWITCH
			: type == IB_NODE_ROUTER ? IBDR_ROUTER
						 : IBDR_ADAPTER,
		.guid = mad_get_field64(data, 0, IB_NODE_GUID_F),
		.port_guid = mad_get_field64(data, 0, IB_NODE_PORT_GUID_F),
		.system_guid = mad_get_field64(data, 0, IB_NODE_SYSTEM_GUID_F),
		.vendor_id = mad_get_field(data, 0, IB_NODE_VENDORID_F),
		.revision = mad_get_field(data, 0, IB_NODE_REVISION_F),
		.device_id = mad_get_field(data, 0, IB_NODE_DEVID_F),
		.partition_cap = mad_get_field(data, 0, IB_NODE_PARTITION_CAP_F),
		.port_count = mad_get_field(data, 0, IB_NODE_NPORTS_F),
		.port = mad_get_field(data, 0, IB_NODE_LOCAL_PORT_F),
	};
	return type >= IB_NODE_CA && type <= IB_NODE_ROUTER && info->port_count && info->port_count < IBDR_NO_ROUTE &&
	       info->port <= info->port_count && (info->port || info->kind == IBDR_SWITCH);
}

struct ibdr_node *ibdr_decode_add_node(struct ibdr_fabric *fabric, const struct ibdr_node_info *info)
{
	struct ibdr_node *node = ibdr_fabric_add_node(fabric, info->kind, info->guid);

	node->system_guid = info->system_guid;
	node->vendor_id = info->vendor_id;
	node->revision = info->revision;
	node->device_id = info->device_id;
	ibdr_node_port(node, info->port_count);
	return node;
}

bool ibdr_decode_fits(const struct ibdr_node *node, const struct ibdr_node_info *info)
{
	return node->guid == info->guid && node->kind == info->kind && node->ports->len == info->port_count + 1U;
}

void ibdr_decode_description(struct ibdr_node *node, const guint8 *data)
{
	g_free(node->description);
	node->description = g_strndup((const char *)data, strnlen((const char *)data, IBDR_ATTRIBUTE_SIZE));
}

static guint8 *keep_attribute(GByteArray **kept, const guint8 *data, gsize size)
{
	static const guint8 zeros[IBDR_ATTRIBUTE_SIZE];

	if (!*kept)
		*kept = g_byte_array_append(g_byte_array_new(), zeros, sizeof(zeros));
	return memcpy((*kept)->data, data, size);
}

void ibdr_decode_switch_info(struct ibdr_node *node, const guint8 *data, gsize size)
{
	guint8 *info = keep_attribute(&node->switch_info, data, size);

	node->enhanced_port_0 = mad_get_field(info, 0, IB_SW_ENHANCED_PORT0_F);
	node->swept = !mad_get_field(info, 0, IB_SW_STATE_CHANGE_F);
}

static guint16 decode_widths(guint8 *info, enum MAD_FIELDS field)
{
	return ibdr_widths_from_code(mad_get_field(info, 0, field));
}

static guint16 decode_speeds(guint8 *info, const struct ibdr_port *endpoint, enum MAD_FIELDS base_field,
			     enum MAD_FIELDS extended_field, guint8 xdr_bit)
{
	guint mask = (mad_get_field(info, 0, base_field) & 0x7) << IBDR_SDR;
	guint extended = mad_get_field(info, 0, extended_field);

	if (!(endpoint->cap_mask & CAP_EXTENDED_SPEEDS))
		return mask;
	if (extended != EXTENDED_SPEEDS_DISABLED)
		mask |= (extended & 0xf) << IBDR_FDR;
	if (endpoint->cap_mask2 & CAP2_EXTENDED_SPEEDS2 && info[SPEED2_BYTE] & xdr_bit)
		mask |= IBDR_BIT(IBDR_XDR);
	return mask;
}

static void decode_endpoint(struct ibdr_port *port, guint8 *info)
{
	guint lid = mad_get_field(info, 0, IB_PORT_LID_F), sm_lid = mad_get_field(info, 0, IB_PORT_SMLID_F);

	/* A port that no SM has configured shows 0 or 65535. */
	port->lid = ibdr_lid_is_unicast(lid) ? lid : IBDR_NO_LID;
	port->sm_lid = sm_lid <= IBDR_LAST_UNICAST_LID ? sm_lid : 0;
	port->lmc = mad_get_field(info, 0, IB_PORT_LMC_F);
	port->subnet_prefix = mad_get_field64(info, 0, IB_PORT_GID_PREFIX_F);
	port->cap_mask = mad_get_field(info, 0, IB_PORT_CAPMASK_F);
	port->cap_mask2 = port->cap_mask & CAP_MASK2 ? mad_get_field(info, 0, IB_PORT_CAPMASK2_F) : 0;
}

static void decode_rate(struct ibdr_port *port, guint8 *info)
{
	const struct ibdr_port *endpoint = ibdr_port_endpoint(port);
	bool up = port->phys == IBDR_PHYS_LINK_UP; /* otherwise the active fields are stale */

	port->lanes_enabled = decode_widths(info, IB_PORT_LINK_WIDTH_ENABLED_F);
	port->lanes_supported = decode_widths(info, IB_PORT_LINK_WIDTH_SUPPORTED_F);
	port->lanes = 0;
	*(up ? &port->lanes : &port->idle_lanes) = ibdr_mask_best(decode_widths(info, IB_PORT_LINK_WIDTH_ACTIVE_F));
	if (!endpoint->info)
		return;
	port->speeds_enabled = decode_speeds(info, endpoint, IB_PORT_LINK_SPEED_ENABLED_F,
					     IB_PORT_LINK_SPEED_EXT_ENABLED_F, XDR_ENABLED);
	port->speeds_supported = decode_speeds(info, endpoint, IB_PORT_LINK_SPEED_SUPPORTED_F,
					       IB_PORT_LINK_SPEED_EXT_SUPPORTED_F, XDR_SUPPORTED);

	guint active =
		decode_speeds(info, endpoint, IB_PORT_LINK_SPEED_ACTIVE_F, IB_PORT_LINK_SPEED_EXT_ACTIVE_F, XDR_ACTIVE);

	port->speed = IBDR_SPEED_UNKNOWN;
	*(up ? &port->speed : &port->idle_speed) = ibdr_mask_best(active);
}

void ibdr_decode_port_info(struct ibdr_port *port, const guint8 *data)
{
	guint8 *info = keep_attribute(&port->info, data, IBDR_ATTRIBUTE_SIZE);
	guint state = mad_get_field(info, 0, IB_PORT_STATE_F), phys = mad_get_field(info, 0, IB_PORT_PHYS_STATE_F);

	memset(info, 0, M_KEY_SIZE);
	port->state = state <= IBDR_STATE_ACTIVE ? state : IBDR_STATE_UNKNOWN;
	port->phys = phys <= IBDR_PHYS_TEST ? phys : IBDR_PHYS_UNKNOWN;
	port->mtu = ibdr_mtu_from_code(mad_get_field(info, 0, IB_PORT_NEIGHBOR_MTU_F));
	port->mtu_cap = ibdr_mtu_from_code(mad_get_field(info, 0, IB_PORT_MTU_CAP_F));
	port->vls = ibdr_vls_from_code(mad_get_field(info, 0, IB_PORT_OPER_VLS_F));
	port->vl_cap = ibdr_vls_from_code(mad_get_field(info, 0, IB_PORT_VL_CAP_F));
	if (ibdr_port_endpoint(port) == port)
		decode_endpoint(port, info);
	decode_rate(port, info);
}

bool ibdr_decode_may_be_fdr10(const struct ibdr_port *port)
{
	/* Mellanox's adapters from ConnectX-3 on, and its switches from SwitchX on. Some older ones mishandle the
	 * query. */
	static const guint16 devices[][2] = { { 0x1003, 0x101b }, { 0xa2d2, 0xa2d2 }, { 0xc738, 0xc73b },
					      { 0xc839, 0xc839 }, { 0xcb20, 0xcb20 }, { 0xcf08, 0xcf09 },
					      { 0xd2f0, 0xd2f0 } };
	static const guint16 bull_devices[] = { 0x1b02, 0x1b33, 0x1b40, 0x1b41, 0x1b50, 0x1b60, 0x1b61, 0x1b73,
						0x1b83, 0x1b93, 0x1b94, 0x1ba0, 0x1bb4, 0x1bb5, 0x1bc4, 0x1bc5,
						0x1bc6, 0x1bd0, 0x1bd1, 0x1bd2, 0x1bd3, 0x1bd4, 0x1bd5, 0x1bf0 };
	guint16 id = port->node->device_id;
	bool known = false;

	if (port->speed != IBDR_QDR || !port->number)
		return false;
	for (gsize i = 0; i < G_N_ELEMENTS(devices); i++)
		known |= id >= devices[i][0] && id <= devices[i][1];
	for (gsize i = 0; i < G_N_ELEMENTS(bull_devices); i++)
		known |= id == bull_devices[i] && port->node->vendor_id == IBDR_VENDOR_BULL;
	return known;
}

void ibdr_decode_fdr10(struct ibdr_port *port, guint8 *data)
{
	port->speeds_supported |= (mad_get_field(data, 0, IB_MLNX_EXT_PORT_LINK_SPEED_SUPPORTED_F) & 1) << IBDR_FDR10;
	port->speeds_enabled |= (mad_get_field(data, 0, IB_MLNX_EXT_PORT_LINK_SPEED_ENABLED_F) & 1) << IBDR_FDR10;
	if (mad_get_field(data, 0, IB_MLNX_EXT_PORT_LINK_SPEED_ACTIVE_F) & 1)
		port->speed = IBDR_FDR10;
}

void ibdr_decode_sm_info(struct ibdr_sm *sm, guint8 *data)
{
	guint state = IBDR_SM_NOT_ACTIVE + mad_get_field(data, 0, IB_SMINFO_STATE_F);

	sm->guid = mad_get_field64(data, 0, IB_SMINFO_GUID_F);
	sm->activity = mad_get_field(data, 0, IB_SMINFO_ACT_F);
	sm->priority = mad_get_field(data, 0, IB_SMINFO_PRIO_F);
	sm->state = state <= IBDR_SM_MASTER ? state : IBDR_SM_NOT_ACTIVE;
}
