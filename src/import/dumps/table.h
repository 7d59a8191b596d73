#pragma once
#include "import/dumps/readers.h"

#define IBDR_MOST_COLUMNS 256
#define IBDR_LONGEST_PART_NAME 64

/* ibdiagnet's tables, whose columns differ between versions and so are found by name. */
struct ibdr_dump_table {
	GHashTable *columns; /* from plain name to index plus 1 */
	guint width, filled;
	struct ibdr_span cells[IBDR_MOST_COLUMNS];
};

/* Splits a line into the cells. A cell in double quotes may hold the separator. */
void ibdr_dump_table_split(struct ibdr_dump_table *table, const char *text, char separator);

/* Takes the cells as the names of the columns. Empty ones at the end are padding. */
void ibdr_dump_table_name_columns(struct ibdr_dump_table *table);
void ibdr_dump_table_clear(struct ibdr_dump_table *table);

/* What a column's cells must hold. */
enum ibdr_cell_need { IBDR_CELL_ANY, IBDR_CELL_FILLED, IBDR_CELL_NUMBER_OR_NA, IBDR_CELL_NUMBER };

/*
 * `columns` is as "LID PortNum|PortNumber", where the first of a choice counts, or NULL. Sets the need of each in
 * `needs`, by its place, and lists in `lacking` those that the table does not have. `needs` may be NULL.
 */
void ibdr_dump_table_need(const struct ibdr_dump_table *table, const char *columns, enum ibdr_cell_need need,
			  guint8 *needs, GString *lacking);
bool ibdr_dump_table_meets(const struct ibdr_dump_table *table, const guint8 *needs);

/* By plain name; empty for a missing cell or "N/A". The text runs on to the end of the line. */
struct ibdr_span ibdr_dump_table_cell(const struct ibdr_dump_table *table, const char *column);

/* Decimal, or hexadecimal with 0x; 0 for anything else. */
guint64 ibdr_dump_table_number(const struct ibdr_dump_table *table, const char *column);

/* The same, or a large number as a spreadsheet has rounded it: 1.23457E+14. */
bool ibdr_dump_cell_count(struct ibdr_span cell, guint64 *count);

/* Takes the bit error rates of the row, if it has any. */
void ibdr_dump_table_read_ber(const struct ibdr_dump_table *table, struct ibdr_port *port);
bool ibdr_dump_table_has_ber(const struct ibdr_dump_table *table);

/* Takes what the row says of a cable. */
void ibdr_dump_table_read_cable(const struct ibdr_dump_table *table, struct ibdr_port *port);

/* Sets the field of a port's cable that has this plain name, if there is one. */
void ibdr_dump_set_cable(struct ibdr_port *port, const char *name, struct ibdr_span value);
