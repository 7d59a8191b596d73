#include "store/db.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "base/times.h"

#define APPLICATION_ID 0x49424452 /* "IBDR" */
#define BUSY_MS 30000

struct ibdr_history {
	char *path;
	int file; /* holds the writer's lock */
	sqlite3 *sqlite;
	GHashTable *statements;
	GError *error;
};

void ibdr_db_fail(ibdr_history *history, GError *error)
{
	g_prefix_error(&error, "%s: ", history->path);
	if (history->error)
		g_error_free(error);
	else
		history->error = error;
}

static bool check(ibdr_history *history, int status)
{
	GError *error = NULL;

	if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
		return true;
	if (status == SQLITE_NOTADB)
		ibdr_fail(&error, "not an ibdoctor history");
	else if (sqlite3_extended_errcode(history->sqlite) == SQLITE_READONLY_DBMOVED)
		ibdr_fail(&error, "the file was moved or deleted while in use; start `ibdoctor watch` again");
	else if (status == SQLITE_IOERR && sqlite3_system_errno(history->sqlite))
		ibdr_fail_errno(&error, sqlite3_system_errno(history->sqlite), "%s", sqlite3_errmsg(history->sqlite));
	else
		ibdr_fail(&error, "%s", sqlite3_errmsg(history->sqlite));
	ibdr_db_fail(history, error);
	return false;
}

static void execute(ibdr_history *history, const char *sql)
{
	if (!history->error)
		check(history, sqlite3_exec(history->sqlite, sql, NULL, NULL, NULL));
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it loses track of a va_list that is passed by address
static int bind(sqlite3_stmt *statement, int index, char type, va_list *args)
{
	if (type == 's')
		return sqlite3_bind_text(statement, index, va_arg(*args, const char *), -1, SQLITE_TRANSIENT);
	if (type == 'b') {
		const GByteArray *bytes = va_arg(*args, const GByteArray *);

		return sqlite3_bind_blob64(statement, index, bytes->data, bytes->len, SQLITE_TRANSIENT);
	}

	gint64 number = type == 'i' ? va_arg(*args, int) : va_arg(*args, gint64);

	return type == 'n' && !number ? sqlite3_bind_null(statement, index)
				      : sqlite3_bind_int64(statement, index, number);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

sqlite3_stmt *ibdr_db_query(ibdr_history *history, const char *sql, const char *types, ...)
{
	sqlite3_stmt *statement = g_hash_table_lookup(history->statements, sql);
	va_list args;

	if (history->error)
		return NULL;
	if (!statement) {
		if (!check(history, sqlite3_prepare_v2(history->sqlite, sql, -1, &statement, NULL)))
			return NULL;
		g_hash_table_insert(history->statements, (void *)sql, statement);
	}
	sqlite3_reset(statement);
	va_start(args, types);
	for (int i = 0; types[i]; i++)
		check(history, bind(statement, i + 1, types[i], &args));
	va_end(args);
	return statement;
}

bool ibdr_db_next(ibdr_history *history, sqlite3_stmt *row)
{
	int status = history->error ? SQLITE_DONE : sqlite3_step(row);

	return check(history, status) && status == SQLITE_ROW;
}

gint64 ibdr_db_finish(ibdr_history *history, sqlite3_stmt *statement)
{
	ibdr_db_next(history, statement);
	return sqlite3_last_insert_rowid(history->sqlite);
}

gint64 ibdr_db_integer(sqlite3_stmt *row, int column)
{
	gint64 number = sqlite3_column_int64(row, column);

	return CLAMP(number, -IBDR_LATEST_TIME, IBDR_LATEST_TIME);
}

gint64 ibdr_db_first(ibdr_history *history, sqlite3_stmt *statement)
{
	gint64 number = ibdr_db_next(history, statement) ? ibdr_db_integer(statement, 0) : 0;

	sqlite3_reset(statement);
	return number;
}

const char *ibdr_db_text(sqlite3_stmt *row, int column)
{
	const char *text = (const char *)sqlite3_column_text(row, column);

	return text ? text : "";
}

void ibdr_db_begin(ibdr_history *history)
{
	execute(history, "BEGIN");
}

bool ibdr_db_end(ibdr_history *history, GError **err)
{
	for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt(history->sqlite, statement));)
		sqlite3_reset(statement);
	execute(history, "COMMIT");
	sqlite3_db_release_memory(history->sqlite);
	if (!history->error)
		return true;
	sqlite3_exec(history->sqlite, "ROLLBACK", NULL, NULL, NULL);
	g_propagate_error(err, g_steal_pointer(&history->error));
	return false;
}

static void finalize(void *statement)
{
	sqlite3_finalize(statement);
}

void ibdr_history_close(ibdr_history *history)
{
	g_hash_table_unref(history->statements);
	sqlite3_close(history->sqlite);
	/* Not before: closing any descriptor of a file drops SQLite's locks on it. */
	if (history->file >= 0)
		close(history->file);
	g_clear_error(&history->error);
	g_free(history->path);
	g_free(history);
}

static bool open_file(ibdr_history *history, bool writer, GError **err)
{
	/* SQLite locks bytes far beyond this one. */
	struct flock first_byte = { .l_type = F_WRLCK, .l_len = 1 };
	struct stat status;

	history->file = open(history->path, (writer ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0644);
	if (history->file < 0 || fstat(history->file, &status) != 0)
		return ibdr_fail_errno(err, errno, "cannot open the history %s", history->path);
	if (!S_ISREG(status.st_mode))
		return ibdr_fail(err, "%s: a history must be a plain file", history->path);
	if (!writer || fcntl(history->file, F_OFD_SETLK, &first_byte) == 0)
		return true;
	if (errno == EAGAIN || errno == EACCES)
		return ibdr_fail(err, "%s: another `ibdoctor watch` is recording there", history->path);
	return ibdr_fail_errno(err, errno, "cannot lock %s", history->path);
}

static void connect_to(ibdr_history *history)
{
	/* SQLite gives a meaning of its own to names such as ":memory:" and "file:x". */
	g_autofree char *path = g_strconcat(g_path_is_absolute(history->path) ? "" : "./", history->path, NULL);

	/* A reader asks to write too: it may have to undo the round that a kill cut short. */
	if (!check(history, sqlite3_open_v2(path, &history->sqlite, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)))
		return;
	sqlite3_db_config(history->sqlite, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
	sqlite3_db_config(history->sqlite, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
	sqlite3_db_config(history->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	sqlite3_busy_timeout(history->sqlite, BUSY_MS);
	execute(history, "PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY");
}

/* 0 for an empty file. */
static gint64 read_version(ibdr_history *history, bool writer)
{
	gint64 version = IBDR_DB_NUMBER(history, "PRAGMA user_version", "");
	gint64 owner = IBDR_DB_NUMBER(history, "PRAGMA application_id", "");
	bool empty = !version && !owner && !IBDR_DB_NUMBER(history, "SELECT count(*) FROM sqlite_master", "");
	GError *error = NULL;

	if (empty && !writer)
		ibdr_fail(&error, "nothing has been recorded there");
	else if (!empty && (owner != APPLICATION_ID || version < 1))
		ibdr_fail(&error, "not an ibdoctor history");
	else if (version > IBDR_HISTORY_VERSION)
		ibdr_fail(&error,
			  "this history is of a newer format (version %" G_GINT64_FORMAT
			  "), and was left as it is; use a newer ibdoctor",
			  version);
	if (error)
		ibdr_db_fail(history, error);
	return version;
}

static void upgrade(ibdr_history *history, gint64 version)
{
	if (history->error || version == IBDR_HISTORY_VERSION)
		return;
	for (; version < IBDR_HISTORY_VERSION; version++)
		execute(history, ibdr_history_upgrades[version]);
	execute(history, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID));
	execute(history, "PRAGMA user_version = " G_STRINGIFY(IBDR_HISTORY_VERSION));
}

/* A fabric's faults would all seem to clear in a scan of one host. */
static void claim_scope(ibdr_history *history, const char *scope)
{
	GError *error = NULL;

	IBDR_DB_EACH(history, row, "SELECT value FROM setting WHERE name = 'scope'", "") {
		if (!ibdr_text_equal(ibdr_db_text(row, 0), scope)) {
			ibdr_fail(&error, "this is the history of a %s; name another file with --history",
				  ibdr_db_text(row, 0));
			ibdr_db_fail(history, error);
		}
		return;
	}
	IBDR_DB_RUN(history, "INSERT INTO setting VALUES ('scope', ?)", "s", scope);
}

static bool prepare(ibdr_history *history, const char *scope, GError **err)
{
	connect_to(history);

	gint64 version = read_version(history, scope);

	/* Pruning then shrinks the file. */
	if (!version)
		execute(history, "PRAGMA auto_vacuum = FULL");
	ibdr_db_begin(history);
	upgrade(history, version);
	if (scope)
		claim_scope(history, scope);
	return ibdr_db_end(history, err);
}

/* A reader has no `scope`. */
static ibdr_history *open_history(const char *path, const char *scope, GError **err)
{
	ibdr_history *history = g_new0(ibdr_history, 1);

	history->path = g_strdup(path);
	history->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
	if (open_file(history, scope, err) && prepare(history, scope, err))
		return history;
	ibdr_history_close(history);
	return NULL;
}

ibdr_history *ibdr_history_open(const char *path, GError **err)
{
	return open_history(path, NULL, err);
}

ibdr_history *ibdr_history_open_to_record(const char *path, const char *scope, GError **err)
{
	return open_history(path, scope, err);
}
