#include "store/fingerprint.h"

#include <string.h>

#include "base/list.h"
#include "base/text.h"

#define FNV_START G_GUINT64_CONSTANT(0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT(0x100000001b3)

static guint64 mix(guint64 hash, const void *data, gsize size)
{
	for (gsize i = 0; i < size; i++)
		hash = (hash ^ ((const guint8 *)data)[i]) * FNV_PRIME;
	return hash;
}

static guint64 mix_numbers(guint64 hash, const guint64 *numbers, gsize size)
{
	for (gsize i = 0; i < size / sizeof(*numbers); i++)
		for (guint shift = 0; shift < 64; shift += 8)
			hash = (hash ^ (guint8)(numbers[i] >> shift)) * FNV_PRIME;
	return hash;
}

#define MIX_NUMBERS(hash, ...) mix_numbers(hash, (guint64[]){ __VA_ARGS__ }, sizeof((guint64[]){ __VA_ARGS__ }))

static guint64 mix_text(guint64 hash, const char *text)
{
	return text ? mix(hash, text, strlen(text) + 1) : hash;
}

static guint64 mix_bytes(guint64 hash, const GByteArray *bytes)
{
	return bytes ? mix(hash, bytes->data, bytes->len) : hash;
}

static guint64 hash_node(const struct ibdr_node *node)
{
	guint64 hash = mix_text(MIX_NUMBERS(FNV_START, node->guid), node->description);

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		hash = MIX_NUMBERS(hash, port->peer ? port->peer->node->guid : 0, port->peer_port, port->state,
				   port->lid, port->sm_lid, port->lanes, port->speed, port->mtu, port->peer_silent);
		hash = mix_bytes(hash, port->pkeys);
	}
	return mix_bytes(mix_text(hash, node->firmware), node->lft);
}

static guint64 hash_device(const struct ibdr_device *device)
{
	guint64 hash = mix_text(mix_text(FNV_START, device->name), device->firmware);

	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		hash = MIX_NUMBERS(hash, port->state, port->lid, port->sm_lid, port->lanes, port->speed,
				   port->gids->len);
	return hash;
}

/* A sum, since the order of nodes differs from scan to scan. */
gint64 ibdr_evidence_fingerprint(const struct ibdr_evidence *evidence)
{
	guint64 sum = 0;

	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics) {
		IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
			sum += hash_node(node);
		IBDR_EACH(const struct ibdr_sm, sm, fabric->sms)
			sum += MIX_NUMBERS(FNV_START, sm->guid, sm->state);
	}
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts) {
		sum += mix_text(FNV_START, ibdr_facts_get(host->facts, "kernel"));
		IBDR_EACH(const struct ibdr_device, device, host->devices)
			sum += hash_device(device);
	}
	return (gint64)(sum >> 1);
}

#define INHERIT(to, from, member) ((to)->member = (to)->member ? (to)->member : g_steal_pointer(&(from)->member))

static void inherit_node(struct ibdr_node *node, struct ibdr_node *old)
{
	INHERIT(node, old, firmware);
	INHERIT(node, old, board);
	IBDR_EACH(struct ibdr_port, port, node->ports) {
		struct ibdr_port *old_port = ibdr_node_port(old, port->number);

		INHERIT(port, old_port, pkeys);
		INHERIT(port, old_port, sl_to_vl);
	}
}

void ibdr_evidence_inherit_tables(struct ibdr_evidence *evidence, struct ibdr_evidence *earlier)
{
	for (guint i = 0; i < MIN(evidence->fabrics->len, earlier->fabrics->len); i++) {
		struct ibdr_fabric *fabric = evidence->fabrics->pdata[i], *old = earlier->fabrics->pdata[i];
		GPtrArray *paths = old->paths;

		old->paths = fabric->paths;
		fabric->paths = paths;
		IBDR_EACH(struct ibdr_node, node, fabric->nodes) {
			struct ibdr_node *old_node = ibdr_fabric_find_node(old, node->guid);

			if (old_node)
				inherit_node(node, old_node);
		}
	}
	IBDR_EACH(const struct ibdr_gap, gap, earlier->gaps)
		if (ibdr_text_is_one_of(gap->what, "service levels|SL-to-VL maps|partitions|firmware"))
			ibdr_gaps_add(evidence->gaps, gap->what, "%s", gap->why);
}
