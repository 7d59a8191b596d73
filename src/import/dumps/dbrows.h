#pragma once
#include "import/dumps/table.h"

/* What the rows of ibdiagnet2.db_csv say. */
struct ibdr_db {
	struct ibdr_piece piece;
	struct ibdr_dump_table table;
	struct {
		int counter;
		bool wide;
	} counters[IBDR_MOST_COLUMNS];
	const char *port_column;
	gint64 pause; /* between ibdiagnet's two samples */
	bool knows_pause, scoped;
};

enum ibdr_db_kind {
	IBDR_DB_NODES,
	IBDR_DB_PORTS,
	IBDR_DB_LINKS,
	IBDR_DB_MANAGERS,
	IBDR_DB_TOTALS,
	IBDR_DB_GROWTH,
	IBDR_DB_FIRMWARE,
	IBDR_DB_PKEYS,
	IBDR_DB_ADAPTIVE,
	IBDR_DB_CABLES,
	IBDR_DB_SWITCHES,
	IBDR_DB_RUN,
	IBDR_DB_NAMED, /* the rest are known by their columns */
	IBDR_DB_RATES = IBDR_DB_NAMED,
	IBDR_DB_COMPLAINTS,
	IBDR_DB_KINDS,
};

/* Columns of whole numbers, as ibdr_dump_table_need() takes them; may be NULL. */
struct ibdr_db_section {
	const char *name;
	void (*read_row)(struct ibdr_db *db, const struct ibdr_line *line);
	const char *vital;  /* a row means nothing without them */
	const char *wanted; /* some check needs them */
	const char *texts;  /* the same, and these hold no numbers */
	guint counters;     /* those that a check needs, as bits */
};

extern const struct ibdr_db_section ibdr_db_sections[IBDR_DB_KINDS];

/* Takes the table's cells as the names of its columns. Returns how to read the rows; NULL if they are of no use. */
const struct ibdr_db_section *ibdr_db_read_columns(struct ibdr_db *db, const struct ibdr_db_section *named);

/* From ibdiagnet's command line. */
void ibdr_db_read_options(struct ibdr_db *db, const char *options);
