/* Turns management attributes into the model, whether they come in an SMP or in an SA record. */
#pragma once
#include <string.h>

#include "model/fabric.h"

enum { IBDR_SWITCH_INFO_SIZE = 20, IBDR_VENDOR_MELLANOX = 0x2c9, IBDR_VENDOR_BULL = 0x119f };

struct ibdr_node_info {
	enum ibdr_node_kind kind;
	guint64 guid, port_guid, system_guid;
	guint32 vendor_id, revision;
	guint16 device_id, partition_cap;
	guint8 lost_tries; /* of the query that brought this */
	guint8 port_count;
	guint8 port; /* by which the query came in */
};

/* False if no node could have sent this. */
bool ibdr_decode_node_info(guint8 *data, struct ibdr_node_info *info);
struct ibdr_node *ibdr_decode_add_node(struct ibdr_fabric *fabric, const struct ibdr_node_info *info);
bool ibdr_decode_fits(const struct ibdr_node *node, const struct ibdr_node_info *info);

void ibdr_decode_description(struct ibdr_node *node, const guint8 *data);
void ibdr_decode_switch_info(struct ibdr_node *node, const guint8 *data, gsize size);

/* A switch's port 0 must come first, since its masks say which fields of the others are valid. */
void ibdr_decode_port_info(struct ibdr_port *port, const guint8 *data);

/* FDR10 shows as QDR in PortInfo, and only a vendor attribute tells the two apart. */
bool ibdr_decode_may_be_fdr10(const struct ibdr_port *port);
void ibdr_decode_fdr10(struct ibdr_port *port, guint8 *data);

void ibdr_decode_sm_info(struct ibdr_sm *sm, guint8 *data);

static inline guint16 ibdr_decode_be16(const guint8 *data)
{
	return data[0] << 8 | data[1];
}

static inline guint64 ibdr_decode_be64(const guint8 *data)
{
	guint64 value;

	memcpy(&value, data, sizeof(value));
	return GUINT64_FROM_BE(value);
}
