/*
 * The binary file of `ibnetdiscover --cache`: a header, then the nodes, each followed by the keys of its ports, then
 * the ports. Numbers are little-endian, and attributes are as they were received.
 */
#pragma once
#include "model/fabric.h"

#define IBDR_CACHE_MAGIC "\x2b\x83\xe7\x8f"
enum { IBDR_CACHE_VERSION = 1 };

struct __attribute__((packed)) ibdr_cache_header {
	char magic[sizeof(IBDR_CACHE_MAGIC) - 1];
	guint32 version, nodes, ports;
	guint64 local_node_guid;
	guint32 most_hops;
};

/* All the ports of a switch have the GUID of its port 0. */
struct __attribute__((packed)) ibdr_cache_key {
	guint64 guid;
	guint8 number;
};

struct __attribute__((packed)) ibdr_cache_node {
	guint16 lid; /* this and the next three are a switch's */
	guint8 lmc, enhanced_port_0;
	guint8 switch_info[IBDR_ATTRIBUTE_SIZE];
	guint64 guid;
	guint8 type, port_count;
	guint8 info[IBDR_ATTRIBUTE_SIZE], description[IBDR_ATTRIBUTE_SIZE];
	guint8 keys;
};

struct __attribute__((packed)) ibdr_cache_port {
	struct ibdr_cache_key key;
	guint8 outer_number;
	guint16 lid;
	guint8 lmc;
	guint8 info[IBDR_ATTRIBUTE_SIZE];
	guint64 node_guid;
	guint8 has_peer;
	struct ibdr_cache_key peer;
};
