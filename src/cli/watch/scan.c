#include "base/error.h"
#include "base/list.h"
#include "cli/watch/watch.h"
#include "collect/host/host.h"
#include "store/fingerprint.h"

#define SMALL_TABLES (IBDR_SCAN_LANES | IBDR_SCAN_PARTITIONS | IBDR_SCAN_FIRMWARE)

/* Each switch has its own moment in every `period`, and its routes are read by the first scan after that. */
struct rota {
	const struct ibdr_evidence *earlier;
	gint64 last_scan, now, period;
};

static const GByteArray *known_routes(const struct ibdr_node *node, const void *data)
{
	const struct rota *rota = data;
	/* Multiples of the golden ratio spread evenly, even for GUIDs that follow each other. */
	double share = (double)(node->guid * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) / (double)G_MAXUINT64;
	gint64 shift = (gint64)(share * (double)rota->period);

	if ((rota->last_scan + shift) / rota->period != (rota->now + shift) / rota->period)
		return NULL;
	IBDR_EACH(const struct ibdr_fabric, fabric, rota->earlier->fabrics) {
		const struct ibdr_node *old = ibdr_fabric_find_node(fabric, node->guid);

		if (old)
			return old->lft;
	}
	return NULL;
}

/* With a `host`, only its own links. Without a `rota`, all routes. */
static bool scan_links(struct watch *watch, struct ibdr_host *host, guint left_out, const struct rota *rota,
		       GError **err)
{
	struct ibdr_run *run = &watch->run;
	/* Traffic counters tell a restart from a flap. */
	guint counters = ibdr_check_skipped(&run->checks, "counters") ? 0 : IBDR_SCAN_TRAFFIC;
	const struct ibdr_scan_request request = { .want = (ibdr_scanning_wants(&run->checks) | counters) & ~left_out,
						   .radius = IBDR_SCAN_WHOLE_FABRIC,
						   .known_routes = rota ? known_routes : NULL,
						   .known_routes_data = rota };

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

	return host && scan_links(watch, host, 0, NULL, err);
}

/* Reads the tables that are due, and takes the others from the scan before. */
static bool scan_at_rest(struct watch *watch, struct ibdr_evidence *earlier, const struct rota *rota, GError **err)
{
	bool due = rota->now >= watch->tables_due;

	if (!scan_links(watch, NULL, due ? 0 : SMALL_TABLES, rota, err))
		return false;
	if (due)
		watch->tables_due = rota->now + rota->period;
	else
		ibdr_evidence_inherit_tables(watch->run.evidence, earlier);
	return true;
}

/* Tables are half the work of a scan for the switches, so those of a fabric at rest are kept for a while. */
static bool scan_fabric(struct watch *watch, GError **err)
{
	struct ibdr_run *run = &watch->run;
	g_autoptr(ibdr_evidence) earlier = g_steal_pointer(&run->evidence);
	const struct rota rota = { earlier, watch->last_scan, g_get_monotonic_time(), watch->spans[TABLE_LIFE] };
	gint64 print = ibdr_evidence_fingerprint(earlier);
	bool is_first = !earlier->fabrics->len;

	watch->last_scan = rota.now;
	ibdr_run_begin_evidence(run);
	if (!is_first && watch->tables_due && rota.now - rota.last_scan < rota.period) {
		if (!scan_at_rest(watch, earlier, &rota, err))
			return false;
		/* After any change, old and new tables together could show loops that were never there. */
		if (watch->scanning.interrupted || print == ibdr_evidence_fingerprint(run->evidence))
			return true;
		ibdr_run_begin_evidence(run);
	}
	if (!scan_links(watch, NULL, 0, NULL, err))
		return false;
	/* After a change, they are read until two scans agree. */
	watch->tables_due = is_first || print == ibdr_evidence_fingerprint(run->evidence) ? rota.now + rota.period : 0;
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
