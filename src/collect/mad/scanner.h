/* What the parts of the scanner share. Everything else uses scan.h. */
#pragma once
#include <infiniband/mad.h>

#include "collect/mad/local.h"
#include "collect/mad/scan.h"

/* An end port, which is where management agents live: a switch's port 0, or one port of an adapter or router. */
struct ibdr_site {
	ibdr_scanner *scanner;
	struct ibdr_port *port;
	struct ibdr_mad_agent sma; /* SMPs */
	struct ibdr_mad_agent gsa; /* counters */
	bool directed;             /* a directed route to it is known */
	bool rim, shares_lid;
	enum ibdr_answer full_member; /* of the default partition; read only if this host is not one */
	guint first_hops;             /* of the route by which it was found */
	guint request;                /* the last that visited it, by number; `rim` and `radius` belong to that one */
	guint radius;
	guint asked;   /* the wants that have been acted on */
	guint pending; /* SwitchInfo and PortInfo queries that the rest waits for */
	guint8 ports_asked[256 / 8];
	guint16 partition_cap;

	struct {
		bool class_known, has_sum, has_wait, has_qp1, wide_traffic, wide_casts, wide_errors;
		bool has_errors;
	} pma;

	GByteArray *lft; /* kept out of the model until it is whole */
	guint next_lft_block, lft_blocks_due, mft_blocks_due;
};

enum ibdr_scan_access {
	IBDR_ACCESS_SMP,
	IBDR_ACCESS_REFUSED,    /* this host will not send SMPs */
	IBDR_ACCESS_UNANSWERED, /* as when the fabric has an M_Key */
};

/* All that a scanner forgets when it starts afresh. */
struct ibdr_survey {
	struct ibdr_fabric *fabric;
	GPtrArray *sites;
	GHashTable *site_by_port;
	GPtrArray *scratch; /* blocks that queries point to, freed with the survey */
	GArray *misses;
	GArray *put_off; /* unanswered queries that wait for another way in; NULL outside a walk */
	struct ibdr_site *home;
	guint silent_probes, adapters_found, unknown_firmware, fellow_limited_members;
	guint silent_pmas, answering_pmas;
	bool new_suspects, gave_up, incomplete, second_sample, partitioned;
	gint64 last_sample;
};

struct ibdr_scanner {
	const struct ibdr_scan_options *options;
	struct ibdr_local_port local;
	ibdr_umad *transport;
	ibdr_engine *engine;
	struct ibdr_mad_agent sa;
	enum ibdr_scan_access access;
	int stopped; /* see ibdr_engine_run() */
	struct ibdr_scan_request request;
	guint requests;
	struct ibdr_survey survey;
	GHashTable *suspects; /* node GUIDs that more than one node may have */
	gint64 epoch;         /* added to monotonic time, gives microseconds since 1970 */
};

static inline bool ibdr_scanner_wants(const ibdr_scanner *scanner, enum ibdr_scan_want want)
{
	return scanner->request.want & want;
}

static inline bool ibdr_site_is_switch(const struct ibdr_site *site)
{
	return site->port->node->kind == IBDR_SWITCH;
}

static inline struct ibdr_mad_address ibdr_port_gsi_address(const struct ibdr_port *port)
{
	return (struct ibdr_mad_address){ .guid = port->guid, .qp = 1, .qkey = IB_DEFAULT_QP1_QKEY, .lid = port->lid };
}

/* scanner.c */
ibdr_scanner *ibdr_scanner_open_port(const struct ibdr_scan_options *options, const struct ibdr_local_port *local,
				     GError **err);
void ibdr_scanner_begin(ibdr_scanner *scanner, const struct ibdr_scan_request *request);
/* Waits for every query. False if the scan was stopped. */
bool ibdr_scanner_run(ibdr_scanner *scanner);
/* What a port without access does: "may not send ...". */
const char *ibdr_access_phrase(enum ibdr_scan_access access);

/* target.c. With `directed`, the site is one from which discovery can go on. */
struct ibdr_site *ibdr_target_reach(ibdr_scanner *scanner, const struct ibdr_scan_target *target, bool directed,
				    GError **err);

/* survey.c */
void ibdr_survey_init(struct ibdr_survey *survey, const struct ibdr_local_port *local);
void ibdr_survey_clear(struct ibdr_survey *survey);
void *ibdr_survey_alloc(struct ibdr_survey *survey, gsize size) __attribute__((returns_nonnull));
void ibdr_survey_report_misses(const struct ibdr_survey *survey, GPtrArray *gaps);
struct ibdr_site *ibdr_survey_find_site(const struct ibdr_survey *survey, const struct ibdr_port *any_port);
struct ibdr_site *ibdr_survey_find_lid(const struct ibdr_survey *survey, guint16 lid);
struct ibdr_site *ibdr_site_get(ibdr_scanner *scanner, struct ibdr_port *any_port) __attribute__((returns_nonnull));
/* True the first time for each want that the request has. */
bool ibdr_site_claim(struct ibdr_site *site, enum ibdr_scan_want want);
/* Whether LID-routed packets can be sent to it; sets the address of `gsa`. */
bool ibdr_site_address(struct ibdr_site *site);
typedef void ibdr_site_done(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply);
/* The query's context is the site. */
void ibdr_site_ask_smp(struct ibdr_site *site, guint16 attribute, guint32 modifier, ibdr_site_done *done);
/* True if the reply has data. Otherwise notes that `what` could not be read. */
bool ibdr_site_answered(struct ibdr_site *site, const char *what, const struct ibdr_mad_reply *reply);
/* `node` is NULL for the SA. With `neighbour`, the miss is that of a node linked to it. */
void ibdr_survey_miss(struct ibdr_survey *survey, const char *what, const struct ibdr_node *node,
		      enum ibdr_mad_outcome outcome, bool neighbour);
bool ibdr_site_owns(const struct ibdr_site *site, guint16 lid);

/* discover.c */
void ibdr_discover_visit(struct ibdr_site *site, guint radius, bool rim);
/* Visits, and waits for every query. */
void ibdr_discover_walk(struct ibdr_site *site, guint radius);
void ibdr_discover_switch_info(struct ibdr_site *site);
void ibdr_discover_home(ibdr_scanner *scanner);
void ibdr_discover_lid(ibdr_scanner *scanner, guint16 lid);
/* Reads one port and the node behind it, and waits for them. */
struct ibdr_site *ibdr_discover_step(struct ibdr_site *from, guint8 exit_port);

/* identity.c: which node a NodeInfo comes from, when GUIDs may be duplicated. */
struct ibdr_node_info;
typedef void ibdr_identified(struct ibdr_site *from, guint8 exit_port, const struct ibdr_node_info *info,
			     struct ibdr_node *known_or_null);
void ibdr_identity_resolve(struct ibdr_site *from, guint8 exit_port, const struct ibdr_node_info *info,
			   ibdr_identified *identified);
void ibdr_identity_suspect(ibdr_scanner *scanner, guint64 guid);

/* counters.c */
/* So many agents were silent, and none answered, that the rest are left alone. */
bool ibdr_counters_seem_locked(const struct ibdr_survey *survey);
void ibdr_counters_sample(struct ibdr_site *site);
void ibdr_counters_sample_again(ibdr_scanner *scanner);
void ibdr_counters_drop_ambiguous(ibdr_scanner *scanner);

/* tables.c */
/* True the first time for a switch whose unicast table is wanted, and is not one that the request knows. */
bool ibdr_tables_claim_routes(struct ibdr_site *site);
void ibdr_tables_read_routes(struct ibdr_site *site);
void ibdr_tables_read_route(struct ibdr_site *site, guint16 lid);
void ibdr_tables_read_multicast(struct ibdr_site *site);
void ibdr_tables_read_groups(struct ibdr_site *site);
/* `flows` holds struct ibdr_flow. */
void ibdr_tables_read_lanes(ibdr_scanner *scanner, const GArray *flows);
/* An empty table of the size that SwitchInfo gives. */
GByteArray *ibdr_tables_new_lft(const struct ibdr_node *node);
void ibdr_tables_store_lft_block(GByteArray *lft, guint block, const guint8 *data);

/* partitions.c */
void ibdr_partitions_read_first_block(struct ibdr_site *site);
/* Sets `full_member`, and then samples the counters. */
void ibdr_partitions_read_membership(struct ibdr_site *site);
void ibdr_partitions_read_rest(ibdr_scanner *scanner);

/* firmware.c */
void ibdr_firmware_read(ibdr_scanner *scanner);

/* manager.c */
void ibdr_manager_read(struct ibdr_site *site);
/* Asks the SA for a sign of life, and waits. */
bool ibdr_manager_answers(ibdr_scanner *scanner);
/* Makes the local port's SM the master if it gave no SMInfo and its SA answers. */
void ibdr_manager_confirm_silence(ibdr_scanner *scanner);
void ibdr_manager_read_groups(ibdr_scanner *scanner);
/* `flows` holds struct ibdr_flow. */
void ibdr_manager_read_paths(ibdr_scanner *scanner, const GArray *flows);
void ibdr_manager_read_last_peers(ibdr_scanner *scanner);
guint16 ibdr_manager_find_guid(ibdr_scanner *scanner, guint64 port_guid);
/* Fills in the class, and the context if there is none (the scanner). */
void ibdr_manager_ask(ibdr_scanner *scanner, struct ibdr_mad_query query);
/* The next record of at least `size` bytes in a table, or NULL. `*offset` starts at 0. */
guint8 *ibdr_manager_next_record(const struct ibdr_mad_reply *reply, gsize size, gsize *offset);

/* records.c: the fabric as the SA knows it; with a LID, only that node. */
bool ibdr_records_read(ibdr_scanner *scanner, guint16 lid);
