/*
 * SQL for the files of this folder. The first failure of a transaction sticks: later statements do nothing and give no
 * rows, and ibdr_db_end() undoes the work and reports it.
 */
#pragma once
#include <sqlite3.h>

#include "store/history.h"

void ibdr_db_begin(ibdr_history *history);
bool ibdr_db_end(ibdr_history *history, GError **err);

/* Takes `error`, and fails the transaction with it. */
void ibdr_db_fail(ibdr_history *history, GError *error);

/*
 * `sql` is a literal, compiled once. `types` has a letter for each parameter: i for an int, l for a gint64, n for a
 * gint64 of which 0 is NULL, s for a text or NULL, b for a GByteArray.
 */
sqlite3_stmt *ibdr_db_query(ibdr_history *history, const char *sql, const char *types, ...);
bool ibdr_db_next(ibdr_history *history, sqlite3_stmt *row);

#define IBDR_DB_EACH(history, row, ...)                                                                                \
	for (sqlite3_stmt *row = ibdr_db_query((history), __VA_ARGS__); ibdr_db_next((history), row);)

/* Each finishes a query. The first gives the id of the row that it inserted, the second its first value or 0. */
gint64 ibdr_db_finish(ibdr_history *history, sqlite3_stmt *statement);
gint64 ibdr_db_first(ibdr_history *history, sqlite3_stmt *statement);
#define IBDR_DB_RUN(history, ...) ibdr_db_finish((history), ibdr_db_query((history), __VA_ARGS__))
#define IBDR_DB_NUMBER(history, ...) ibdr_db_first((history), ibdr_db_query((history), __VA_ARGS__))

/* Even from a damaged file, it is small enough to reckon with. */
gint64 ibdr_db_integer(sqlite3_stmt *row, int column);

/* "" for NULL. It lasts until the next row. */
const char *ibdr_db_text(sqlite3_stmt *row, int column) __attribute__((returns_nonnull));

#define IBDR_HISTORY_VERSION 1

/* Entry n takes a file from version n to n + 1. */
extern const char *const ibdr_history_upgrades[IBDR_HISTORY_VERSION];
