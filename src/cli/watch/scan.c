#include "base/error.h"
#include "base/list.h"
#include "cli/watch/watch.h"
#include "collect/host/host.h"
#include "store/fingerprint.h"

#define TABLES (IBDR_SCAN_ROUTES | IBDR_SCAN_LANES | IBDR_SCAN_PARTITIONS | IBDR_SCAN_FIRMWARE)

/* With a `host`, only its own links. */
static bool scan_links(struct watch *watch, struct ibdr_host *host, guint left_out, GError **err)
{
	struct ibdr_run *run = &watch->run;
	/* Traffic counters tell a restart from a flap. */
	guint counters = ibdr_check_skipped(&run->checks, "counters") ? 0 : IBDR_SCAN_TRAFFIC;
	const struct ibdr_scan_request request = { .want = (ibdr_scanning_wants(&run->checks) | counters) & ~left_out,
						   .radius = IBDR_SCAN_WHOLE_FABRIC };

	if (!ibdr_scanning_begin(&watch->scanning, run->device, run->port, err))
		return false;
	if (host)
		ibdr_scan_own_links(run->evidence, host, &watch->scanning.options);

	bool scanned = host || ibdr_scan_fabrics(run->evidence, &watch->scanning.options, &request, err);

	ibdr_scanning_end(&watch->scanning);
	IBDR_EACH(const struct ibdr_fabric, fabric, run->evidence->fabrics)
		if (scanned && fabric->cut_short)
			return ibdr_fail(err, "the local adapter failed during the scan");
	return scanned;
}

static bool scan_host(struct watch *watch, GError **err)
{
	ibdr_run_begin_evidence(&watch->run);
	if (watch->root) {
		g_autoptr(ibdr_root) root = ibdr_root_open(watch->root, err);

		return root && ibdr_host_collect_tree(watch->run.evidence, root, watch->root, 0, err);
	}

	struct ibdr_host *host = ibdr_host_collect_live(watch->run.evidence, 0, err);

	return host && scan_links(watch, host, 0, err);
}

/* Tables are half the work of a scan for the switches, so those of a fabric at rest are kept for a while. */
static bool scan_fabric(struct watch *watch, GError **err)
{
	struct ibdr_run *run = &watch->run;
	g_autoptr(ibdr_evidence) earlier = g_steal_pointer(&run->evidence);
	gint64 print = ibdr_evidence_fingerprint(earlier, true), now = g_get_monotonic_time();
	bool is_first = !earlier->fabrics->len;

	ibdr_run_begin_evidence(run);
	if (!is_first && now < watch->tables_due) {
		if (!scan_links(watch, NULL, TABLES, err))
			return false;
		if (watch->scanning.interrupted || ibdr_evidence_inherit_tables(run->evidence, earlier))
			return true;
		ibdr_run_begin_evidence(run);
	}
	if (!scan_links(watch, NULL, 0, err))
		return false;
	/* After a change, they are read until two scans agree. */
	watch->tables_due = is_first || print == ibdr_evidence_fingerprint(run->evidence, true)
				    ? now + watch->spans[TABLE_LIFE]
				    : 0;
	return true;
}

bool ibdr_watch_scan(struct watch *watch, GError **err)
{
	return watch->host ? scan_host(watch, err) : scan_fabric(watch, err);
}

bool ibdr_watch_read_snapshot(struct watch *watch, const char *path, GError **err)
{
	struct ibdr_evidence *evidence = ibdr_reference_read(&watch->run, path, err);

	if (!evidence)
		return false;
	ibdr_evidence_free(watch->run.evidence);
	watch->run.evidence = evidence;
	if (!evidence->time)
		return ibdr_fail(err, "%s does not say when it was taken; give snapshots from --save", path);
	if (!(watch->host ? evidence->hosts : evidence->fabrics)->len)
		return ibdr_fail(err, "%s shows no %s", path, watch->host ? "host" : "fabric; for a host, add --host");
	if (evidence->time <= ibdr_history_last_round(watch->history))
		return ibdr_fail(err, "%s is no later than the history's last round; give snapshots oldest first",
				 path);
	return true;
}
