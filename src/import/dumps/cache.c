#include "import/dumps/cache.h"

#include "base/error.h"
#include "base/intern.h"
#include "base/list.h"
#include "collect/mad/decode.h"
#include "import/dumps/piece.h"
#include "model/cache.h"

#define DAMAGED "this cache of ibnetdiscover is damaged: "

struct reader {
	struct ibdr_stream *stream;
	struct ibdr_piece piece;
	guint64 local_node_guid;
	GHashTable *by_port_guid; /* the nodes */
	GArray *records;          /* struct ibdr_cache_port */
};

static bool refuse(const struct reader *reader, const char *why)
{
	if (!reader->stream->error)
		ibdr_fail(&reader->stream->error, "%s", why);
	return false;
}

static bool take(const struct reader *reader, void *record, size_t size)
{
	struct ibdr_stream *stream = reader->stream;

	if (stream->end - stream->start < size)
		ibdr_stream_fill(stream, IBDR_BLOCK_SIZE);
	if (stream->end - stream->start < size)
		return refuse(reader, "this cache of ibnetdiscover is cut off");
	memcpy(record, stream->buffer + stream->start, size);
	stream->start += size;
	return true;
}

static bool spend(struct reader *reader, size_t bytes)
{
	return ibdr_piece_spend(&reader->piece, bytes) || refuse(reader, "it describes more than 1 GiB of ports");
}

static bool read_key(struct reader *reader, struct ibdr_node *node)
{
	struct ibdr_cache_key key = { 0 };

	if (!take(reader, &key, sizeof(key)))
		return false;

	struct ibdr_port *port = ibdr_node_find_port(node, key.number);

	if (!port)
		return refuse(reader, DAMAGED "a node lists a port that it does not have");
	port = ibdr_port_endpoint(port);
	if (!port->guid && key.guid) {
		port->guid = GUINT64_FROM_LE(key.guid);
		g_hash_table_insert(reader->by_port_guid, &port->guid, node);
	}
	return true;
}

static bool read_node(struct reader *reader)
{
	struct ibdr_cache_node record;
	struct ibdr_node_info info;

	if (!take(reader, &record, sizeof(record)))
		return false;
	if (!ibdr_decode_node_info(record.info, &info))
		return refuse(reader, DAMAGED "a node has an impossible type or number of ports");
	if (!spend(reader, (info.port_count + 1 + record.keys) * 2 * sizeof(struct ibdr_port)))
		return false;
	/* ibcacheedit changes the GUIDs around the NodeInfo, and not those in it. */
	info.guid = GUINT64_FROM_LE(record.guid);

	struct ibdr_node *node = ibdr_decode_add_node(reader->piece.fabric, &info);

	ibdr_decode_description(node, record.description);
	/* One that was lost is all zero, from the size of the forwarding table on. */
	if (node->kind == IBDR_SWITCH && ibdr_decode_be16(record.switch_info))
		ibdr_decode_switch_info(node, record.switch_info, sizeof(record.switch_info));
	for (guint i = 0; i < record.keys; i++)
		if (!read_key(reader, node))
			return false;
	if (node->guid == reader->local_node_guid)
		reader->piece.fabric->local_guid = ibdr_port_endpoint(node->ports->pdata[info.port])->guid;
	return true;
}

static bool read_port(struct reader *reader)
{
	struct ibdr_cache_port record;

	if (!take(reader, &record, sizeof(record)) || !spend(reader, sizeof(record)))
		return false;
	g_array_append_val(reader->records, record);
	return true;
}

static bool read_records(struct reader *reader)
{
	struct ibdr_cache_header header;

	if (!take(reader, &header, sizeof(header)))
		return false;
	if (GUINT32_FROM_LE(header.version) != IBDR_CACHE_VERSION)
		return refuse(reader, "this cache of ibnetdiscover is of a format that ibdoctor does not know");
	/* The counts are written last. */
	if (!header.nodes)
		return refuse(reader, "ibnetdiscover did not finish writing this cache");
	if (GUINT32_FROM_LE(header.nodes) > IBDR_MOST_NODES)
		return refuse(reader, "it describes more than " G_STRINGIFY(IBDR_MOST_NODES) " nodes");
	reader->local_node_guid = GUINT64_FROM_LE(header.local_node_guid);
	for (guint32 left = GUINT32_FROM_LE(header.nodes); left; left--)
		if (!read_node(reader))
			return false;
	for (guint32 left = GUINT32_FROM_LE(header.ports); left; left--)
		if (!read_port(reader))
			return false;
	ibdr_stream_fill(reader->stream, IBDR_BLOCK_SIZE);
	return !reader->stream->end || refuse(reader, DAMAGED "something follows its last port");
}

static struct ibdr_port *find_port(const struct reader *reader, struct ibdr_cache_key key)
{
	const struct ibdr_node *node =
		g_hash_table_lookup(reader->by_port_guid, &(guint64){ GUINT64_FROM_LE(key.guid) });

	return node ? ibdr_node_find_port(node, key.number) : NULL;
}

static void decode_ports(const struct reader *reader, bool numbered_0)
{
	for (guint i = 0; i < reader->records->len; i++) {
		const struct ibdr_cache_port *record = &g_array_index(reader->records, struct ibdr_cache_port, i);
		struct ibdr_port *port =
			(record->key.number == 0) == numbered_0 ? find_port(reader, record->key) : NULL;

		if (!port)
			continue;
		ibdr_decode_port_info(port, record->info);

		struct ibdr_port *peer = record->has_peer && !port->peer ? find_port(reader, record->peer) : NULL;

		if (peer)
			ibdr_dump_connect(port, peer);
	}
}

/* The stock tool follows every link that is up, and leaves out each port whose PortInfo it did not get. */
static void note_silences(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(struct ibdr_port, port, node->ports) {
			port->peer_silent = port->number && !port->peer && port->phys == IBDR_PHYS_LINK_UP;
			node->incomplete |= node->kind == IBDR_SWITCH && !port->info;
		}
}

void ibdr_cache_read(struct ibdr_stream *stream, struct ibdr_evidence *evidence)
{
	g_autoptr(GHashTable) by_port_guid = g_hash_table_new(g_int64_hash, g_int64_equal);
	g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(struct ibdr_cache_port));
	struct reader reader = { .stream = stream,
				 .piece = { .fabric = ibdr_fabric_new(),
					    .source = ibdr_intern(stream->content->source) },
				 .by_port_guid = by_port_guid,
				 .records = records };

	if (!read_records(&reader) || stream->error) {
		ibdr_fabric_free(reader.piece.fabric);
		return;
	}
	/* A switch's port 0 says which fields of its other ports are valid. */
	decode_ports(&reader, true);
	decode_ports(&reader, false);
	note_silences(reader.piece.fabric);
	ibdr_piece_finish(&reader.piece, evidence, true);
}
