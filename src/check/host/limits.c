/* Locked memory and the rdma cgroup. */
#include "check/host/inspection.h"
#include "check/memlock.h"

#define TINY_KIB 1024 /* too little for the queues themselves */
#define FEW_OBJECTS 16

static void check_own_memlock(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, "limit.", "memlock");
	const char *exempt = ibdr_inspection_get(inspection, "", "ipc_lock");
	const char *process = ibdr_inspection_get(inspection, "process.", "name");
	gint64 limit = ibdr_inspection_number(inspection, "limit.", "memlock", IBDR_AMPLE_MEMLOCK_KIB);

	/* Root is exempt, except in a container. */
	if (!fact || limit < 0 || limit >= IBDR_AMPLE_MEMLOCK_KIB || ibdr_text_equal(exempt, "yes") ||
	    (!exempt && ibdr_inspection_number(inspection, "", "uid", -1) == 0 &&
	     !ibdr_inspection_is(inspection, "container")))
		return;

	g_autofree char *size = ibdr_memlock_text((guint64)limit);
	/* A limit in a paste may be another shell's than the failing job's. */
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, "memlock-limit", exempt && limit < TINY_KIB ? IBDR_ERROR : IBDR_WARNING,
		exempt ? IBDR_CONFIRMED : IBDR_LIKELY, "%s may lock only %s of memory", process ? process : "This user",
		size);

	finding->impact = inspection->ports->len;
	ibdr_finding_saw(finding, fact->origin, "max locked memory is %s", size);
	finding->why = g_strdup("All registered memory and every queue counts against this limit.");
	if (ibdr_text_equal(ibdr_inspection_get(inspection, "limit.", "memlock_hard"), "unlimited"))
		finding->fix =
			g_strdup("The hard limit allows more: run ulimit -l unlimited before the program starts.");
}

static void check_daemon_memlock(const struct ibdr_inspection *inspection, const char *daemon, bool starts_jobs)
{
	g_autofree char *prefix = g_strconcat("daemon.", daemon, ".", NULL);
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, prefix, "memlock");
	gint64 limit = ibdr_inspection_number(inspection, prefix, "memlock", IBDR_AMPLE_MEMLOCK_KIB);
	bool exempt = !starts_jobs && ibdr_inspection_get(inspection, prefix, "ipc_lock");

	if (!fact || limit < 0 || limit >= IBDR_AMPLE_MEMLOCK_KIB)
		return;

	g_autofree char *size = ibdr_memlock_text((guint64)limit);
	struct ibdr_finding *finding = ibdr_report_add(inspection->report, "memlock-limit",
						       exempt             ? IBDR_INFO
						       : limit < TINY_KIB ? IBDR_ERROR
									  : IBDR_WARNING,
						       starts_jobs ? IBDR_CONFIRMED : IBDR_LIKELY,
						       "%s runs with a locked-memory limit of %s%s", daemon, size,
						       starts_jobs ? ", which its jobs inherit"
						       : exempt    ? ", from which its privileges exempt it"
								   : "");

	finding->impact = inspection->ports->len;
	ibdr_finding_saw(finding, fact->origin, "%s: max locked memory is %s", daemon, size);
	ibdr_finding_next(finding, "grep 'locked memory' /proc/$(pgrep -ox %s)/limits", daemon);
	finding->fix = g_strdup_printf("Set LimitMEMLOCK=infinity in the systemd unit that starts %s, and restart it. "
				       "limits.conf does not apply to daemons.",
				       daemon);
}

static void check_quota(const struct ibdr_inspection *inspection, const struct ibdr_device *device,
			const char *resource, gint64 least)
{
	g_autofree char *name = g_strconcat(device->name, ".", resource, NULL);
	const struct ibdr_fact *fact = ibdr_inspection_find(inspection, "cgroup.", name);
	const char *path = ibdr_inspection_get(inspection, "cgroup_path.", name);
	gint64 limit = ibdr_inspection_number(inspection, "cgroup.", name, -1);
	gint64 used = MAX(0, ibdr_inspection_number(inspection, "cgroup_used.", name, 0));

	if (!fact || limit < 0 || (limit - used >= least && limit - used >= limit / 10))
		return;

	/* Five objects make the smallest connection: PD, MR, CQ and two QPs. */
	bool blocks = limit - used < MIN(least, 5);
	struct ibdr_finding *finding =
		ibdr_report_add(inspection->report, "resource-exhaustion", blocks ? IBDR_ERROR : IBDR_WARNING,
				IBDR_CONFIRMED, "The rdma cgroup leaves %s on %s",
				blocks ? "too little for a connection" : "little room", device->name);

	finding->impact = device->ports->len;
	ibdr_finding_at(finding, inspection->host->name, 0, device->name, IBDR_NO_PORT);
	ibdr_finding_saw(finding, fact->origin, "%s is limited to %s, of which %" G_GINT64_FORMAT " are in use",
			 resource, fact->value, used);
	finding->why = g_strdup("At the limit, verbs fail with \"Resource temporarily unavailable\".");
	ibdr_finding_next(finding, "cat %s/rdma.{max,current}", ibdr_text_as_word(path, "CGROUP"));
	finding->fix =
		g_strdup_printf("Raise the limit: write \"%s %s=max\" to that rdma.max.", device->name, resource);
}

void ibdr_inspect_limits(const struct ibdr_inspection *inspection)
{
	static const char *const batch_daemons[] = { "slurmd", "pbs_mom", "sge_execd", "sbatchd" };

	check_own_memlock(inspection);
	for (size_t i = 0; i < G_N_ELEMENTS(batch_daemons); i++)
		check_daemon_memlock(inspection, batch_daemons[i], true);
	check_daemon_memlock(inspection, "mmfsd", false);
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		check_quota(inspection, device, "hca_handle", 1);
		check_quota(inspection, device, "hca_object", FEW_OBJECTS);
	}
}
