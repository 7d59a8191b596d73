/* The headers of a MAD: how a query is written, and whether a reply fits it. */
#pragma once
#include "collect/mad/engine.h"

enum { IBDR_MLNX_VENDOR_CLASS = 0x0a, IBDR_MAD_PERMISSIVE_LID = 0xffff };

/* Fills 256 bytes with a Get or a GetTable. False if the directed route is too long. */
bool ibdr_packet_encode(guint8 *mad, const struct ibdr_mad_agent *agent, const struct ibdr_mad_query *query,
			const struct ibdr_mad_keys *keys, guint32 transaction);

guint32 ibdr_packet_transaction(const struct ibdr_mad_packet *packet);

/* Fills in the outcome, and the data if there is any. */
void ibdr_packet_decode(const struct ibdr_mad_packet *packet, const struct ibdr_mad_query *query,
			struct ibdr_mad_reply *reply);

/* True if the packet says to ask elsewhere and gives a usable address, which then replaces `address`. */
bool ibdr_packet_redirect(const struct ibdr_mad_packet *packet, const struct ibdr_mad_query *query,
			  struct ibdr_mad_address *address);
