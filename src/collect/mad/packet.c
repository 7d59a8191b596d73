#include "collect/mad/packet.h"

#include <infiniband/mad.h>
#include <infiniband/umad_types.h>
#include <string.h>

#include "model/link.h"

enum { DIRECTION_BIT = 0x8000, SA_NO_RECORDS = 0x0300, SA_NO_RESOURCES = 0x0100, SA_CLASS_VERSION = 2 };
enum { KEY_OFFSET = 24, INITIAL_PATH_OFFSET = 128 };

static gsize data_offset(guint8 mgmt_class)
{
	if (mgmt_class == IB_SA_CLASS)
		return IB_SA_DATA_OFFS;
	if (mad_is_vendor_range1(mgmt_class))
		return IB_VENDOR_RANGE1_DATA_OFFS;
	if (mad_is_vendor_range2(mgmt_class))
		return IB_VENDOR_RANGE2_DATA_OFFS;
	return IB_SMP_DATA_OFFS;
}

guint ibdr_mad_agent_route(const struct ibdr_mad_agent *agent, guint8 path[IBDR_MAD_MAX_HOPS + 1])
{
	guint hops = 0;

	for (const struct ibdr_mad_agent *step = agent; step->via; step = step->via)
		hops++;
	for (guint hop = hops; path && hops <= IBDR_MAD_MAX_HOPS && agent->via; agent = agent->via)
		path[hop--] = agent->exit_port;
	return hops;
}

static bool encode_route(guint8 *mad, const struct ibdr_mad_agent *agent, guint8 beyond)
{
	guint8 *path = mad + INITIAL_PATH_OFFSET;
	guint hops = ibdr_mad_agent_route(agent, path) + (beyond != 0);

	if (hops > IBDR_MAD_MAX_HOPS)
		return false;
	if (beyond)
		path[hops] = beyond;
	mad_set_field(mad, 0, IB_MAD_MGMTCLASS_F, IB_SMI_DIRECT_CLASS);
	mad_set_field(mad, 0, IB_DRSMP_HOPCNT_F, hops);
	mad_set_field(mad, 0, IB_DRSMP_DRSLID_F, IBDR_MAD_PERMISSIVE_LID);
	mad_set_field(mad, 0, IB_DRSMP_DRDLID_F, IBDR_MAD_PERMISSIVE_LID);
	return true;
}

bool ibdr_packet_encode(guint8 *mad, const struct ibdr_mad_agent *agent, const struct ibdr_mad_query *query,
			const struct ibdr_mad_keys *keys, guint32 transaction)
{
	const struct umad_hdr header = {
		.base_version = UMAD_BASE_VERSION,
		.mgmt_class = query->mgmt_class,
		.class_version = query->mgmt_class == IB_SA_CLASS ? SA_CLASS_VERSION : 1,
		.method = query->table ? IB_MAD_METHOD_GET_TABLE : IB_MAD_METHOD_GET,
		.tid = GUINT64_TO_BE(transaction),
		.attr_id = GUINT16_TO_BE(query->attribute),
		.attr_mod = GUINT32_TO_BE(query->modifier),
	};

	memset(mad, 0, IB_MAD_SIZE);
	memcpy(mad, &header, sizeof(header));
	memcpy(mad + data_offset(query->mgmt_class), query->payload, sizeof(query->payload));
	if (query->mgmt_class == IB_SMI_CLASS) {
		mad_set_field64(mad, 0, IB_MAD_MKEY_F, keys->m_key);
		return agent->address.lid || encode_route(mad, agent, query->beyond);
	}
	if (query->mgmt_class == IB_PERFORMANCE_CLASS)
		memcpy(mad + KEY_OFFSET, &(guint64){ GUINT64_TO_BE(keys->pm_key) }, sizeof(keys->pm_key));
	else if (query->mgmt_class == IB_SA_CLASS)
		mad_set_field64(mad, 0, IB_SA_COMPMASK_F, query->component_mask);
	else if (mad_is_vendor_range2(query->mgmt_class))
		mad_set_field(mad, 0, IB_VEND2_OUI_F, query->oui ? query->oui : IB_OPENIB_OUI);
	return true;
}

static struct umad_hdr read_header(const struct ibdr_mad_packet *packet)
{
	struct umad_hdr header;

	memcpy(&header, packet->mad, sizeof(header));
	return header;
}

/* The kernel overwrites the upper half. */
guint32 ibdr_packet_transaction(const struct ibdr_mad_packet *packet)
{
	return GUINT64_FROM_BE(read_header(packet).tid);
}

static enum ibdr_mad_outcome judge(const struct ibdr_mad_packet *packet, const struct ibdr_mad_query *query,
				   int *status)
{
	const struct umad_hdr header = read_header(packet);
	bool directed = header.mgmt_class == IB_SMI_DIRECT_CLASS, sa = query->mgmt_class == IB_SA_CLASS;

	*status = GUINT16_FROM_BE(header.status) & ~(directed ? DIRECTION_BIT : 0);
	if (packet->timed_out)
		return IBDR_MAD_SILENT;
	if (!(header.method & IB_MAD_RESPONSE) || (directed ? IB_SMI_CLASS : header.mgmt_class) != query->mgmt_class)
		return IBDR_MAD_MALFORMED;
	if (*status & IB_MAD_STS_BUSY || (sa && *status == SA_NO_RESOURCES))
		return IBDR_MAD_BUSY;
	if (*status && !(sa && *status == SA_NO_RECORDS))
		return IBDR_MAD_REJECTED;
	if (GUINT16_FROM_BE(header.attr_id) != query->attribute || packet->size < (sa ? IB_SA_DATA_OFFS : IB_MAD_SIZE))
		return IBDR_MAD_MALFORMED;
	if (query->mgmt_class == IB_SMI_CLASS && GUINT32_FROM_BE(header.attr_mod) != query->modifier)
		return IBDR_MAD_MALFORMED;
	return IBDR_MAD_ANSWERED;
}

void ibdr_packet_decode(const struct ibdr_mad_packet *packet, const struct ibdr_mad_query *query,
			struct ibdr_mad_reply *reply)
{
	reply->outcome = judge(packet, query, &reply->code);
	if (reply->outcome != IBDR_MAD_ANSWERED)
		return;

	guint8 *mad = (guint8 *)packet->mad; /* libibmad's getters lack const */
	gsize offset = data_offset(query->mgmt_class);

	reply->data = mad + offset;
	reply->size = reply->code == SA_NO_RECORDS ? 0 : packet->size - offset;
	reply->record_size = query->table ? 8 * mad_get_field(mad, 0, IB_SA_ATTROFFS_F) : reply->size;
}

bool ibdr_packet_redirect(const struct ibdr_mad_packet *packet, const struct ibdr_mad_query *query,
			  struct ibdr_mad_address *address)
{
	if (query->mgmt_class == IB_SMI_CLASS || !(GUINT16_FROM_BE(read_header(packet).status) & IB_MAD_STS_REDIRECT))
		return false;

	guint8 *info = (guint8 *)packet->mad + data_offset(query->mgmt_class);
	guint32 lid = mad_get_field(info, 0, IB_CPI_REDIRECT_LID_F), qp = mad_get_field(info, 0, IB_CPI_REDIRECT_QP_F);

	if (!ibdr_lid_is_unicast(lid) || !qp)
		return false;
	address->lid = lid;
	address->qp = qp;
	address->qkey = mad_get_field(info, 0, IB_CPI_REDIRECT_QKEY_F);
	address->sl = mad_get_field(info, 0, IB_CPI_REDIRECT_SL_F);
	return true;
}
