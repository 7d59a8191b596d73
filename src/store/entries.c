/* Changes and findings, to and from the file. */
#include <stdlib.h>

#include "base/list.h"
#include "store/round.h"

char *ibdr_finding_pack(const struct ibdr_finding *finding)
{
	g_autoptr(json_t) json = ibdr_record_to_json(&ibdr_finding_type, finding);

	return json_dumps(json, JSON_COMPACT);
}

struct ibdr_finding *ibdr_finding_unpack(const char *text)
{
	g_autoptr(json_t) json = json_loads(text, 0, NULL);
	g_autoptr(ibdr_finding) finding = ibdr_finding_new();
	bool whole = json && ibdr_record_from_json(&ibdr_finding_type, finding, json, NULL) && finding->title;

	IBDR_EACH(const struct ibdr_proof, proof, finding->evidence)
		whole &= proof->text != NULL;
	if (whole)
		return g_steal_pointer(&finding);

	struct ibdr_finding *damaged = ibdr_finding_new();

	damaged->title = g_strdup("(a damaged entry)");
	return damaged;
}

void ibdr_entries_save(ibdr_history *history, const GPtrArray *changes, gint64 time)
{
	IBDR_EACH(const struct ibdr_entry, change, changes) {
		g_autofree char *finding = ibdr_finding_pack(change->finding);

		IBDR_DB_RUN(history, "INSERT INTO change VALUES (NULL, ?, ?, ?, ?, ?)", "lsnns", time,
			    ibdr_entry_name(change->kind), change->fault, change->started, finding);
	}
}

GPtrArray *ibdr_entries_load(ibdr_history *history, sqlite3_stmt *query)
{
	GPtrArray *changes = ibdr_entries_new();

	while (ibdr_db_next(history, query)) {
		struct ibdr_entry *change = ibdr_entries_take(changes, ibdr_entry_find(ibdr_db_text(query, 2)),
							      ibdr_finding_unpack(ibdr_db_text(query, 5)));

		change->id = ibdr_db_integer(query, 0);
		change->time = ibdr_db_integer(query, 1);
		change->fault = ibdr_db_integer(query, 3);
		change->started = ibdr_db_integer(query, 4);
	}
	return changes;
}

GPtrArray *ibdr_history_unannounced(ibdr_history *history, GError **err)
{
	ibdr_db_begin(history);

	gint64 last = IBDR_DB_NUMBER(history, "SELECT value FROM setting WHERE name = 'announced'", "");
	g_autoptr(GPtrArray) changes = ibdr_entries_load(
		history, ibdr_db_query(history, "SELECT " IBDR_ENTRY_COLUMNS " FROM change WHERE id > ? ORDER BY id",
				       "l", last));

	return ibdr_db_end(history, err) ? g_steal_pointer(&changes) : NULL;
}

bool ibdr_history_mark_announced(ibdr_history *history, gint64 last_id, GError **err)
{
	ibdr_db_begin(history);
	IBDR_DB_RUN(history, "REPLACE INTO setting VALUES ('announced', ?)", "l", last_id);
	return ibdr_db_end(history, err);
}
