#include "diagnose/diagnose.h"

#include "base/list.h"
#include "check/baseline/baseline.h"
#include "check/compare/compare.h"
#include "check/fabric/fabric.h"
#include "check/host/host.h"
#include "check/probe/probe.h"
#include "check/trace/trace.h"
#include "diagnose/events.h"

static void check_fabrics(const struct ibdr_evidence *evidence, const struct ibdr_check_options *options,
			  struct ibdr_report *report)
{
	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics) {
		ibdr_report_count(report, fabric);
		ibdr_check_fabric(fabric, options, report);
	}
}

struct ibdr_report *ibdr_diagnose(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				  const struct ibdr_check_options *options)
{
	struct ibdr_report *report = ibdr_report_new();

	IBDR_EACH(const struct ibdr_gap, gap, evidence->gaps)
		ibdr_gaps_add(report->unchecked, gap->what, "%s", gap->why);
	ibdr_check_hosts(evidence, report);
	ibdr_compare_listings(evidence, report);
	IBDR_EACH(const struct ibdr_probe, probe, evidence->probes)
		ibdr_check_probe(probe, report);
	check_fabrics(evidence, options, report);
	ibdr_compare_views(evidence, report);
	if (options->baseline)
		ibdr_check_baseline(options->baseline, evidence, options, report);
	ibdr_check_trace(evidence, report);
	ibdr_explain_events(evidence, knowledge, report);
	ibdr_compare_cluster(evidence, report);
	report->checked &= !ibdr_evidence_is_cut_short(evidence);
	ibdr_report_rank(report, knowledge);
	return report;
}
