/* Which subnet manager is master. The last one is remembered through rounds that have none. */
#include "base/list.h"
#include "base/text.h"
#include "store/round.h"

static const struct ibdr_sm *only_master(const struct ibdr_fabric *fabric)
{
	const struct ibdr_sm *master = NULL;
	guint count = 0;

	IBDR_EACH(const struct ibdr_sm, sm, fabric->sms)
		if (sm->state == IBDR_SM_MASTER && sm->guid && !count++)
			master = sm;
	return count == 1 ? master : NULL;
}

static bool still_runs(const struct ibdr_fabric *fabric, guint64 guid)
{
	IBDR_EACH(const struct ibdr_sm, sm, fabric->sms)
		if (sm->guid == guid && sm->state != IBDR_SM_SILENT)
			return true;
	return false;
}

static void report_failover(struct ibdr_round *round, const struct ibdr_fabric *fabric, sqlite3_stmt *old,
			    const char *name)
{
	const char *old_name = ibdr_db_text(old, 2);
	bool handed_over = still_runs(fabric, ibdr_text_to_guid(ibdr_db_text(old, 0)));
	struct ibdr_finding *finding = ibdr_entries_add(
		round->changes, IBDR_ENTRY_FAILOVER, "The subnet manager on %s has taken over from %s", name, old_name);

	finding->cause = handed_over ? "sm-config" : "sm-missing";
	finding->severity = handed_over ? IBDR_INFO : IBDR_WARNING;
	ibdr_finding_at(finding, old_name, ibdr_text_to_guid(ibdr_db_text(old, 1)), NULL, IBDR_NO_PORT);
	/* One node's short scan asks only the master. */
	if (!fabric->partial)
		ibdr_finding_saw(finding, IBDR_HISTORY_ORIGIN, "The subnet manager on %s %s", old_name,
				 handed_over ? "still runs, as a standby" : "no longer answers");
	if (!handed_over)
		ibdr_finding_next(finding, "tail /var/log/opensm.log  # on the old master: why it stopped");
}

static void follow_manager(struct ibdr_round *round, const struct ibdr_fabric *fabric, const struct ibdr_sm *master)
{
	const struct ibdr_port *port = ibdr_fabric_find_port(fabric, master->guid);
	const struct ibdr_node *node = port ? port->node : NULL;
	g_autofree char *origin = g_strdup_printf(IBDR_GUID_FORMAT, fabric->local_guid);
	g_autofree char *guid = g_strdup_printf(IBDR_GUID_FORMAT, master->guid);
	g_autofree char *node_guid = g_strdup_printf(IBDR_GUID_FORMAT, node ? node->guid : master->guid);
	const char *name = node && *ibdr_node_name(node) ? ibdr_node_name(node) : node_guid;

	IBDR_DB_EACH(round->history, old, "SELECT guid, node, name FROM manager WHERE origin = ? AND guid != ?", "ss",
		     origin, guid)
		report_failover(round, fabric, old, name);
	IBDR_DB_RUN(round->history, "REPLACE INTO manager VALUES (?, ?, ?, ?)", "ssss", origin, guid, node_guid, name);
}

void ibdr_round_follow_managers(struct ibdr_round *round)
{
	g_autoptr(GHashTable) masters = g_hash_table_new(g_int64_hash, g_int64_equal);

	IBDR_EACH(const struct ibdr_fabric, fabric, round->evidence->fabrics) {
		const struct ibdr_sm *master = only_master(fabric);

		/* Several ports of a host may see one master. */
		if (master && g_hash_table_add(masters, (void *)&master->guid))
			follow_manager(round, fabric, master);
	}
}
