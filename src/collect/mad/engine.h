/* Keeps many queries in flight within limits that are safe on a production fabric. It can only read. */
#pragma once
#include "collect/mad/transport.h"

enum {
	IBDR_MAD_MAX_SMPS = 8, /* SMPs have no flow control: a switch drops those that it cannot hold */
	IBDR_MAD_MAX_OTHERS = 64,
	IBDR_MAD_MAX_PER_AGENT = 2,
	IBDR_MAD_MAX_HOPS = 63,
};

struct ibdr_mad_keys {
	guint64 m_key, pm_key;
};

struct ibdr_mad_job;

/*
 * One management agent in the fabric, with its queue. The caller owns it, zeroes it, sets the address and keeps it in
 * place while the engine lives. An agent with QP 0 takes SMPs, by directed route unless it has a LID.
 */
struct ibdr_mad_agent {
	struct ibdr_mad_address address;
	struct ibdr_mad_agent *via; /* the previous node of the directed route; NULL for this host */
	guint8 exit_port;           /* by which the route leaves `via` */
	bool one_at_a_time;
	guint32 asked, lost; /* tries of its own queries of usual patience, and those that went unanswered */

	/* The engine's own. */
	struct ibdr_mad_job *first, *last;
	struct ibdr_mad_agent *next;
	gint64 rest_until;
	guint8 in_flight, failures_in_a_row;
	bool listed, has_answered, strained;
};

enum ibdr_mad_outcome {
	IBDR_MAD_ANSWERED,
	IBDR_MAD_SILENT,
	IBDR_MAD_BUSY,     /* for as long as we asked */
	IBDR_MAD_REJECTED, /* `code` is the MAD status */
	IBDR_MAD_MALFORMED,
	IBDR_MAD_NOT_SENT, /* `code` is the errno with which this host refused it */
};

struct ibdr_mad_reply {
	enum ibdr_mad_outcome outcome;
	int code;
	guint8 *data; /* the attribute or the records; NULL unless answered */
	gsize size, record_size;
	guint lost;  /* tries that went unanswered */
	gint64 time; /* monotonic microseconds */
};

enum ibdr_mad_patience {
	IBDR_MAD_USUAL,
	IBDR_MAD_BRIEF, /* silence is a normal answer, and says nothing about the agent or the fabric */
	IBDR_MAD_SLOW,  /* the SM is a program, and may have other work */
	IBDR_MAD_LONG,  /* the SA must build a large table */
};

struct ibdr_mad_query {
	guint8 mgmt_class; /* IB_SMI_CLASS for every SMP: the agent's address decides how it is routed */
	bool table;        /* GetTable instead of Get */
	bool scout;    /* its outcome decides whether others are sent, so its repeats go before other agents' queries */
	guint8 beyond; /* ask the node behind this port of the agent instead */
	guint8 patience;
	guint16 attribute;
	guint32 modifier;
	guint32 oui; /* of a vendor class that has one; 0 for OpenIB's */
	guint64 component_mask;
	guint8 payload[56]; /* the start of the attribute: PortSelect, or an SA record to match */

	void (*done)(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply);
	/* Optional: called before each try with the count of those lost. False drops the query, and `done` is not
	 * called. */
	bool (*prepare)(const struct ibdr_mad_query *query, guint lost);
	void *context;
	guint tag;
};

struct ibdr_mad_totals {
	guint64 smps, others;
};

/* Called about ten times a second. False stops the engine for good. */
typedef bool (*ibdr_engine_tick)(void *data);

typedef struct ibdr_engine ibdr_engine;

ibdr_engine *ibdr_engine_new(ibdr_umad *transport, const struct ibdr_mad_keys *keys, ibdr_engine_tick tick,
			     void *tick_data);
void ibdr_engine_free(ibdr_engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_engine, ibdr_engine_free)

/* Before any query: each gets three tries of `timeout_ms`, and fewer SMPs may be in flight. 0 keeps the default. */
void ibdr_engine_limit(ibdr_engine *engine, int timeout_ms, int most_smps);

/* Queues a copy of `query`. Callbacks may call this. */
void ibdr_engine_ask(ibdr_engine *engine, struct ibdr_mad_agent *agent, const struct ibdr_mad_query *query);

/*
 * Runs until every query is done and the monotonic time `not_before` has come. Returns 0, ECANCELED if the tick stopped
 * it, or the errno with which the device failed; after either, queries are dropped unsent.
 */
int ibdr_engine_run(ibdr_engine *engine, gint64 not_before);

const struct ibdr_mad_totals *ibdr_engine_totals(const ibdr_engine *engine);

/* The length of the directed route to `agent`, whose exit ports go to path[1] and on if `path` is given. */
guint ibdr_mad_agent_route(const struct ibdr_mad_agent *agent, guint8 path[IBDR_MAD_MAX_HOPS + 1]);
