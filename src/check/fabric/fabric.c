#include "check/fabric/fabric.h"

#include "check/fabric/audit.h"

/* Causes come before their consequences: a check finds the cables that earlier ones have claimed. */
static const struct {
	const char *name;
	void (*run)(struct ibdr_audit *audit);
} checks[] = {
	{ "addresses", ibdr_check_addresses },
	{ "nodes", ibdr_check_silent_nodes },
	{ "links", ibdr_check_moved_hosts },
	{ "sm", ibdr_check_managers },
	{ "links", ibdr_check_cabling },
	{ "links", ibdr_check_waiting_links },
	{ "rates", ibdr_check_rates },
	{ "rates", ibdr_check_virtual_lanes },
	{ "mtu", ibdr_check_mtu },
	{ "routes", ibdr_check_routes },
	{ "credit-loops", ibdr_check_credit_loops },
	{ "pkeys", ibdr_check_partitions },
	{ "counters", ibdr_check_counters },
	{ "counters", ibdr_check_signals },
	{ "nodes", ibdr_check_failing_nodes },
	{ "multicast", ibdr_check_multicast },
	{ "firmware", ibdr_check_firmware },
	{ "links", ibdr_check_link_coverage },
	{ "rates", ibdr_check_rate_coverage },
};

void ibdr_check_fabric(const struct ibdr_fabric *fabric, const struct ibdr_check_options *options,
		       struct ibdr_report *report)
{
	g_auto(ibdr_audit) audit = { 0 };

	ibdr_audit_start(&audit, fabric, options, report);
	audit.sweep = ibdr_sweep_new(fabric);
	report->checked |= audit.cables->len > 0;
	for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
		if (!ibdr_check_skipped(options, checks[i].name))
			checks[i].run(&audit);
	ibdr_audit_finish(&audit);
}
