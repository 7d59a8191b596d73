#include "diagnose/differences.h"

#include "base/list.h"
#include "check/baseline/baseline.h"
#include "check/compare/compare.h"

/* A sosreport's logs may name other hosts beside the one that it is of. */
static const struct ibdr_host *sole_host(const struct ibdr_evidence *evidence)
{
	const struct ibdr_host *sole = NULL;
	guint surveyed = 0;

	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		if (host->surveyed || evidence->hosts->len == 1) {
			sole = host;
			surveyed++;
		}
	return surveyed == 1 ? sole : NULL;
}

static void compare_hosts(const struct ibdr_evidence *good, const struct ibdr_evidence *bad, struct ibdr_report *report)
{
	const struct ibdr_host *model = sole_host(good), *only = sole_host(bad);

	IBDR_EACH(const struct ibdr_host, host, bad->hosts) {
		const struct ibdr_host *other = model ? model : ibdr_evidence_find_host(good, host->name);

		if (other && (!only || host == only))
			ibdr_compare_hosts(other, host, report);
	}
}

struct ibdr_report *ibdr_diagnose_differences(const struct ibdr_evidence *good, const struct ibdr_evidence *bad,
					      const struct ibdr_knowledge *knowledge,
					      const struct ibdr_check_options *options)
{
	struct ibdr_report *report = ibdr_report_new();

	if (good->fabrics->len && bad->fabrics->len)
		ibdr_check_baseline(good, bad, options, report);
	compare_hosts(good, bad, report);
	if (!report->checked && !report->unchecked->len)
		ibdr_gaps_add(report->unchecked, "differences",
			      "the two show nothing in common; give two hosts, or two states of one fabric");
	IBDR_EACH(const struct ibdr_gap, gap, bad->gaps)
		ibdr_gaps_add(report->unchecked, gap->what, "%s", gap->why);
	if (ibdr_evidence_is_cut_short(good))
		ibdr_gaps_add(report->unchecked, "the good state",
			      "it is damaged or cut off, so a loss may not show; `ibdoctor explain` on it says where");
	report->checked &= !ibdr_evidence_is_cut_short(good) && !ibdr_evidence_is_cut_short(bad);
	IBDR_EACH(const struct ibdr_fabric, fabric, bad->fabrics)
		ibdr_report_count(report, fabric);
	ibdr_report_rank(report, knowledge);
	return report;
}
