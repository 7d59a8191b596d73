/* The records that the helper's parts, and the helpers on two hosts, hand to each other. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum {
	IBDR_NAME_SIZE = 65,
	IBDR_ADDRESS_SIZE = 16, /* a GID, or an IPv6 or IPv4-mapped address */
	IBDR_MAX_PKEYS = 32,
	IBDR_MAX_ENDS = 64,
	IBDR_MAX_OUTCOMES = 128,
};

enum ibdr_transport { IBDR_INFINIBAND, IBDR_ROCE, IBDR_IWARP, IBDR_DATAGRAM_ONLY, IBDR_TRANSPORTS };

/* How two queue pairs are joined. iWARP has only rdma_cm, and EFA only datagrams. */
enum ibdr_method { IBDR_METHOD_RC, IBDR_METHOD_CM, IBDR_METHOD_UD, IBDR_METHODS };

/* One way to be reached: a port with one of its GIDs. */
struct ibdr_end {
	char device[IBDR_NAME_SIZE];
	char netdev[IBDR_NAME_SIZE];
	uint8_t port, transport, state, phys_state;
	uint8_t mtu; /* enum ibv_mtu */
	uint8_t gid_index, gid_type;
	uint8_t prefix_length;
	uint8_t software, needs_grh;
	uint8_t wanted;     /* the user asked for this GID, or for none */
	uint8_t on_control; /* the TCP connection between the helpers uses this address */
	uint16_t lid, sm_lid;
	uint32_t rate_mbps;
	uint8_t gid[IBDR_ADDRESS_SIZE];
	uint8_t address[IBDR_ADDRESS_SIZE]; /* all zero if the port has none */
	uint16_t pkeys[IBDR_MAX_PKEYS];     /* by index */
};

struct ibdr_offer {
	char host[IBDR_NAME_SIZE];
	uint64_t memlock; /* bytes; all ones for no limit */
	uint8_t count;
	struct ibdr_end ends[IBDR_MAX_ENDS];
};

/* X(constant, the step's name, the canonical call, the QP state entered) */
#define IBDR_EVERY_RUNG(X)                                                                                             \
	X(LIST, "list", "get_device_list", NULL)                                                                       \
	X(FIND, "find", NULL, NULL)                                                                                    \
	X(OPEN, "open", "open_device", NULL)                                                                           \
	X(QUERY_DEVICE, "query", "query_device", NULL)                                                                 \
	X(QUERY_PORT, "port", "query_port", NULL)                                                                      \
	X(QUERY_GID, "gid", "query_gid", NULL)                                                                         \
	X(PD, "pd", "alloc_pd", NULL)                                                                                  \
	X(MR, "mr", "reg_mr", NULL)                                                                                    \
	X(LARGE_MR, "large-mr", "reg_mr", NULL)                                                                        \
	X(CQ, "cq", "create_cq", NULL)                                                                                 \
	X(QP, "qp", "create_qp", NULL)                                                                                 \
	X(INIT, "init", "modify_qp", "INIT")                                                                           \
	X(RTR, "rtr", "modify_qp", "RTR")                                                                              \
	X(RTS, "rts", "modify_qp", "RTS")                                                                              \
	X(AH, "ah", "create_ah", NULL)                                                                                 \
	X(RECEIVE, "receive", "post_recv", NULL)                                                                       \
	X(POST, "post", "post_send", NULL)                                                                             \
	X(SEND, "send", "poll_cq", NULL)                                                                               \
	X(WRITE, "write", "poll_cq", NULL)                                                                             \
	X(READ, "read", "poll_cq", NULL)                                                                               \
	X(VERIFY, "verify", NULL, NULL)                                                                                \
	X(SWEEP, "sweep", "poll_cq", NULL)                                                                             \
	X(LATENCY, "latency", "poll_cq", NULL)                                                                         \
	X(BANDWIDTH, "bandwidth", "poll_cq", NULL)                                                                     \
	X(CM_CHANNEL, "cm-channel", "create_event_channel", NULL)                                                      \
	X(CM_ID, "cm-id", "create_id", NULL)                                                                           \
	X(CM_BIND, "cm-bind", "bind_addr", NULL)                                                                       \
	X(CM_LISTEN, "cm-listen", "listen", NULL)                                                                      \
	X(CM_ADDRESS, "cm-address", "resolve_addr", NULL)                                                              \
	X(CM_ROUTE, "cm-route", "resolve_route", NULL)                                                                 \
	X(CM_CONNECT, "cm-connect", "connect", NULL)                                                                   \
	X(CM_ACCEPT, "cm-accept", "accept", NULL)                                                                      \
	X(CLOSE, "close", NULL, NULL)                                                                                  \
	X(LOOKUP, "lookup", NULL, NULL)                                                                                \
	X(BIND, "bind", NULL, NULL)                                                                                    \
	X(WAIT, "wait", NULL, NULL)                                                                                    \
	X(REACH, "reach", NULL, NULL)                                                                                  \
	X(GREET, "greet", NULL, NULL)                                                                                  \
	X(PAIR, "pair", NULL, NULL)                                                                                    \
	X(CONTROL, "control", NULL, NULL)                                                                              \
	X(IP_PATH, "ip-path", NULL, NULL)                                                                              \
	X(PKEY_COUNTER, "pkey-counter", NULL, NULL)

#define IBDR_RUNG_CONSTANT(constant, name, call, state) IBDR_RUNG_##constant,
enum ibdr_rung { IBDR_EVERY_RUNG(IBDR_RUNG_CONSTANT) IBDR_RUNGS };

/* What a step is part of. All but the first two are experiments that look for the reason of a failure. */
enum ibdr_stage {
	IBDR_STAGE_VERBS,
	IBDR_STAGE_CM,
	IBDR_STAGE_WHY,
	IBDR_STAGE_OTHER_GID,
	IBDR_STAGE_SMALLER_MTU,
	IBDR_STAGES
};

struct ibdr_outcome {
	uint8_t rung, stage, failed;
	uint8_t on_peer;
	uint8_t error;    /* errno */
	uint8_t status;   /* enum ibv_wc_status */
	uint8_t cm_event; /* enum rdma_cm_event_type; its 0 is a success, so it serves as "none" */
	uint32_t code;    /* the vendor error of a status, or the reason of a rejection */
	uint32_t size;    /* bytes, where the step has a size */
};

/* What the other side needs in order to reach a queue pair and the scratch buffer behind it. */
struct ibdr_contact {
	uint32_t qpn, psn, rkey;
	uint64_t buffer;
	uint16_t cm_port;
};

/* Which ends are joined, by their places in the two offers, and how. */
struct ibdr_plan {
	uint8_t client, listener;
	uint8_t client_pkey, listener_pkey;
	uint8_t mtu, method, stage;
};

struct ibdr_speed {
	uint32_t round_trip_ns, mbps;
};
