#pragma once
#include "import/dumps/piece.h"

#define IBDR_IBDIAGNET_OPENER "# Running timestamp"

extern const struct ibdr_importer ibdr_netdiscover_importer, ibdr_port_list_importer, ibdr_node_list_importer,
	ibdr_linkinfo_importer, ibdr_routes_importer, ibdr_query_errors_importer, ibdr_port_query_importer,
	ibdr_pm_importer, ibdr_lst_importer, ibdr_sm_report_importer, ibdr_net_dump_importer, ibdr_db_csv_importer,
	ibdr_twin_importer;

/* The right half of a line of iblinkinfo, which ibqueryerrors prints too. */
struct ibdr_far_end {
	guint64 guid, lid, number;
	struct ibdr_span name;
};

/* Reads from after "==(" into the port; true if the line names a far end. */
bool ibdr_linkinfo_read(const char *at, struct ibdr_port *port, struct ibdr_far_end *far);
struct ibdr_port *ibdr_linkinfo_far_port(struct ibdr_piece *piece, const struct ibdr_line *line,
					 const struct ibdr_far_end *far);
void ibdr_linkinfo_connect(struct ibdr_port *port, struct ibdr_port *far);

/* A counter by any tool's name for it; -1 if it is none. `wide` tells whether the name is that of its 64-bit form. */
int ibdr_dump_find_counter(struct ibdr_span name, bool *wide);

/* Of a counter's short and 64-bit readings, the larger stands. */
void ibdr_dump_count(struct ibdr_counters **counters, enum ibdr_counter counter, guint64 value, bool wide);

/* Writes a name in lower case without its spaces and punctuation, so that its spellings compare equal. */
#define IBDR_PLAIN_NAME_SIZE 64
void ibdr_dump_plain_name(struct ibdr_span name, char plain[IBDR_PLAIN_NAME_SIZE]);
