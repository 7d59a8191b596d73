/* A history file for each command that reads one. The input is the next round's snapshot on one line, and the file. */
#include <sqlite3.h>
#include <string.h>

#include "targets.h"

static const char *const commands[] = {
	"history -v",
	"history --json",
	"history leaf0 3",
	"history --json --since 2026-01-01 host1",
	"explain -v --at '2026-02-02 02:42Z' --html /dev/null",
	"explain --json --at '2026-02-02 02:47Z'",
};

/* In SQL. The last four are of the kinds that text columns hold. */
static const char *const odd_values[] = {
	"NULL",
	"0",
	"1",
	"3",
	"-1",
	"256",
	"4294967296",
	"9223372036854775807",
	"-9223372036854775808",
	"1770000090000000",
	"1e300",
	"''",
	"x'1f8bff1b5b324a'",
	"'drop'",
	"'0x0002c90200000010'",
	"'symbol_error/200=18446744073709551615 link_downed/0=1 /='",
	"'{\"title\":\"\",\"where\":[{}],\"next\":[\"\"]}'",
};

/* 0 if no file follows. */
static size_t snapshot_size(const char *input, size_t size)
{
	const char *file = memmem(input, size, "\nSQLite format", strlen("\nSQLite format"));

	return file ? (size_t)(file + 1 - input) : 0;
}

void fuzz_history(const guint8 *data, size_t size)
{
	size_t start = snapshot_size((const char *)data, size);
	g_autofree char *snapshot = fuzz_save("round.json", data, start);
	g_autofree char *history = fuzz_save("history.db", data + start, size - start);
	g_autofree char *quoted_snapshot = g_shell_quote(snapshot), *quoted_history = g_shell_quote(history);
	guint32 lot = fuzz_hash(data, size);

	fuzz_run("ibdoctor %s --history %s", commands[lot % G_N_ELEMENTS(commands)], quoted_history);
	fuzz_run("ibdoctor watch %s --history %s %s",
		 lot / G_N_ELEMENTS(commands) % 2 ? "--json --keep 1h --max-size 0.01" : "-v --html /dev/null",
		 quoted_history, quoted_snapshot);
}

/* Sets a column in some of a table's rows, or deletes them. It is no matter if the file refuses. */
static void change_rows(sqlite3 *database, GRand *lots)
{
	g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
	sqlite3_stmt *row = NULL;

	sqlite3_prepare_v2(database,
			   "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
			   "WHERE t.type = 'table' AND t.name || c.name NOT GLOB '*[^a-z_]*'",
			   -1, &row, NULL);
	while (sqlite3_step(row) == SQLITE_ROW) {
		const char *table = (const char *)sqlite3_column_text(row, 0);
		const char *column = (const char *)sqlite3_column_text(row, 1);

		g_ptr_array_add(changes, PICK(10) ? g_strdup_printf("UPDATE OR IGNORE %s SET %s = %s", table, column,
								    odd_values[PICK(G_N_ELEMENTS(odd_values))])
						  : g_strdup_printf("DELETE FROM %s", table));
	}
	sqlite3_finalize(row);
	for (size_t count = changes->len ? 1 + PICK(4) : 0; count; count--) {
		g_autofree char *sql = g_strconcat(changes->pdata[PICK(changes->len)], " WHERE heads()", NULL);

		sqlite3_exec(database, sql, NULL, NULL, NULL);
	}
}

/* SQLite's own random() cannot be seeded. */
static void toss_coin(sqlite3_context *context, int count G_GNUC_UNUSED, sqlite3_value **arguments G_GNUC_UNUSED)
{
	sqlite3_result_int(context, g_rand_boolean(sqlite3_user_data(context)));
}

bool fuzz_reshape_history(GString *input, GRand *lots)
{
	size_t start = snapshot_size(input->str, input->len), size;

	if (!start)
		return false;

	g_autofree char *path = fuzz_save("reshaped.db", input->str + start, input->len - start), *changed = NULL;
	sqlite3 *database;

	g_assert(sqlite3_open(path, &database) == SQLITE_OK);
	sqlite3_create_function(database, "heads", 0, SQLITE_UTF8, lots, toss_coin, NULL, NULL);
	sqlite3_exec(database, "PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF", NULL, NULL, NULL);
	change_rows(database, lots);
	sqlite3_close(database);
	g_assert(g_file_get_contents(path, &changed, &size, NULL));
	g_string_append_len(g_string_truncate(input, start), changed, (gssize)size);
	return true;
}
