#include "render/classic/cache.h"

#include <infiniband/mad.h>
#include <string.h>

#include "base/list.h"
#include "model/cache.h"

static struct ibdr_cache_key key_of(const struct ibdr_port *port)
{
	return (struct ibdr_cache_key){ GUINT64_TO_LE(ibdr_port_endpoint(port)->guid), port->number };
}

/* The stock tools take a switch's port 0 for granted. */
static bool is_kept(const struct ibdr_port *port)
{
	return port->info || port->peer || (!port->number && port->node->kind == IBDR_SWITCH);
}

static guint count_kept(const struct ibdr_node *node)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		count += is_kept(port);
	return count;
}

static void copy_attribute(guint8 *to, const GByteArray *attribute)
{
	if (attribute)
		memcpy(to, attribute->data, IBDR_ATTRIBUTE_SIZE);
}

/* The port for which the NodeInfo speaks. */
static const struct ibdr_port *find_entry(const struct ibdr_node *node, const struct ibdr_port *origin)
{
	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (node == origin->node ? port == origin : is_kept(port))
			return port;
	return node->ports->pdata[node->ports->len - 1];
}

static void write_node(FILE *out, const struct ibdr_node *node, const struct ibdr_port *origin)
{
	static const guint8 types[] = {
		[IBDR_ADAPTER] = IB_NODE_CA, [IBDR_SWITCH] = IB_NODE_SWITCH, [IBDR_ROUTER] = IB_NODE_ROUTER
	};
	const struct ibdr_port *zero = node->ports->pdata[0], *entry = find_entry(node, origin);
	const char *description = node->description ? node->description : "";
	struct ibdr_cache_node record = { .lid = GUINT16_TO_LE(ibdr_port_lid(zero)),
					  .lmc = zero->lmc,
					  .enhanced_port_0 = node->enhanced_port_0,
					  .guid = GUINT64_TO_LE(node->guid),
					  .type = types[node->kind],
					  .port_count = node->ports->len - 1,
					  .keys = count_kept(node) };

	copy_attribute(record.switch_info, node->switch_info);
	memcpy(record.description, description, strnlen(description, sizeof(record.description)));
	mad_set_field(record.info, 0, IB_NODE_TYPE_F, record.type);
	mad_set_field(record.info, 0, IB_NODE_NPORTS_F, record.port_count);
	mad_set_field(record.info, 0, IB_NODE_LOCAL_PORT_F, entry->number);
	mad_set_field(record.info, 0, IB_NODE_VENDORID_F, node->vendor_id);
	mad_set_field(record.info, 0, IB_NODE_DEVID_F, node->device_id);
	mad_set_field(record.info, 0, IB_NODE_REVISION_F, node->revision);
	mad_set_field64(record.info, 0, IB_NODE_GUID_F, node->guid);
	mad_set_field64(record.info, 0, IB_NODE_SYSTEM_GUID_F, node->system_guid);
	mad_set_field64(record.info, 0, IB_NODE_PORT_GUID_F, entry->guid);
	fwrite(&record, sizeof(record), 1, out);
	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		const struct ibdr_cache_key key = key_of(port);

		if (is_kept(port))
			fwrite(&key, sizeof(key), 1, out);
	}
}

static void write_port(FILE *out, const struct ibdr_port *port)
{
	struct ibdr_cache_port record = { .key = key_of(port),
					  .lid = GUINT16_TO_LE(ibdr_port_lid(port)),
					  .lmc = ibdr_port_endpoint(port)->lmc,
					  .node_guid = GUINT64_TO_LE(port->node->guid),
					  .has_peer = port->peer != NULL };

	copy_attribute(record.info, port->info);
	if (port->peer)
		record.peer = key_of(port->peer);
	fwrite(&record, sizeof(record), 1, out);
}

bool ibdr_cache_write(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	const struct ibdr_fabric_view *view = data;
	const GPtrArray *nodes = view->fabric->nodes;
	guint32 ports = 0, hops = 0;

	IBDR_EACH(const struct ibdr_node, node, nodes) {
		ports += count_kept(node);
		hops = MAX(hops, node->path ? node->path->len : 0);
	}

	struct ibdr_cache_header header = { .version = GUINT32_TO_LE(IBDR_CACHE_VERSION),
					    .nodes = GUINT32_TO_LE(nodes->len),
					    .ports = GUINT32_TO_LE(ports),
					    .local_node_guid = GUINT64_TO_LE(view->origin->node->guid),
					    .most_hops = GUINT32_TO_LE(hops) };

	memcpy(header.magic, IBDR_CACHE_MAGIC, sizeof(header.magic));
	fwrite(&header, sizeof(header), 1, out);
	IBDR_EACH(const struct ibdr_node, node, nodes)
		write_node(out, node, view->origin);
	IBDR_EACH(const struct ibdr_node, node, nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (is_kept(port))
				write_port(out, port);
	return true;
}
