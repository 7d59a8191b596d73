#include "base/list.h"
#include "base/text.h"
#include "check/probe/parts.h"

static bool is_on(const struct ibdr_probe_step *step, const struct ibdr_probe_end *end)
{
	return ibdr_text_equal(step->device, end->device) && step->port == end->port;
}

/* How far one stage came on a local port, or between two hosts if `end` is NULL. */
static char *stage_result(const struct ibdr_probe *probe, const struct ibdr_probe_end *end, const char *stage)
{
	const char *device = end ? end->device : NULL;
	guint port = end ? end->port : 0;
	const struct ibdr_probe_step *last = NULL;

	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_text_equal(step->stage, stage) && !ibdr_probe_step_is(step, "passed") &&
		    (!end || is_on(step, end)) && !(last && ibdr_probe_step_is(step, "skipped")))
			last = step;
	if (!last)
		return g_strdup(ibdr_probe_passed(probe, device, port, stage, "send") ? "ok" : "-");
	if (ibdr_probe_step_is(last, "skipped"))
		return g_strdup_printf("not tried: %s", last->note ? last->note : "?");
	return g_strdup_printf("%s at %s", last->result, last->name);
}

static void add_stages(struct ibdr_table *table, const struct ibdr_probe *probe, const struct ibdr_probe_end *end)
{
	g_autofree char *verbs = stage_result(probe, end, "verbs"), *cm = stage_result(probe, end, "cm");

	ibdr_table_cell(table, "%s", verbs);
	ibdr_table_cell(table, "%s", cm);
}

static void tabulate_ports(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) ends = g_ptr_array_new();
	struct ibdr_table *table = NULL;

	/* Devices are probed side by side, so their records come in any order. */
	IBDR_EACH(struct ibdr_probe_end, end, probe->ends) {
		guint place = ends->len;

		while (place && ibdr_text_compare_natural(((struct ibdr_probe_end *)ends->pdata[place - 1])->device,
							  end->device) > 0)
			place--;
		if (ibdr_text_equal(end->use, "verbs"))
			g_ptr_array_insert(ends, (int)place, end);
	}
	IBDR_EACH(const struct ibdr_probe_end, end, ends) {
		g_autofree char *how = ibdr_probe_describe_end(end);

		if (!table)
			table = ibdr_report_add_table(report, "probe",
						      (const char *[]){ "Port", "Using", "Verbs", "rdma_cm", NULL });
		ibdr_table_cell(table, "%s:%u", end->device, end->port);
		ibdr_table_cell(table, "%s", how);
		add_stages(table, probe, end);
	}
}

static void note_ports(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	guint tried = 0, passed = 0;

	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends) {
		tried += end->state == IBDR_STATE_ACTIVE;
		passed += ibdr_probe_passed(probe, end->device, end->port, "verbs", "send");
	}
	if (passed)
		ibdr_report_note(report,
				 "%u of %u active port%s moved data in loopback. `ibdoctor probe PEER` tests the way "
				 "to another host.",
				 passed, tried, ibdr_text_plural(tried));
}

static void tabulate_speed(struct ibdr_table *table, const struct ibdr_probe *probe, const struct ibdr_probe_end *own,
			   const struct ibdr_probe_end *far)
{
	guint32 rate = MIN(own->rate_mbps, far->rate_mbps);

	if (probe->round_trip_ns)
		ibdr_table_cell(table, "%.1f us", probe->round_trip_ns / 1e3);
	else
		ibdr_table_cell(table, "-");
	if (!probe->mbps)
		ibdr_table_cell(table, "-");
	else if (own->software || far->software || !rate)
		ibdr_table_cell(table, "%.3g Gb/s (not judged)", probe->mbps / 1e3);
	else
		ibdr_table_cell(table, "%.1f Gb/s (%.0f%% of %g)", probe->mbps / 1e3, 100.0 * probe->mbps / rate,
				rate / 1e3);
}

static void tabulate_path(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	const struct ibdr_probe_end *ends[] = { ibdr_probe_end_of(probe, "verbs", false),
						ibdr_probe_end_of(probe, "verbs", true) };
	struct ibdr_table *table;

	if (!ends[0] || !ends[1])
		return;
	table = ibdr_report_add_table(report, "ends", (const char *[]){ "Host", "Port", "Using", NULL });
	for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
		g_autofree char *how = ibdr_probe_describe_end(ends[i]);

		ibdr_table_cell(table, "%s", ibdr_probe_name(probe, ends[i]->on_peer));
		ibdr_table_cell(table, "%s:%u", ends[i]->device, ends[i]->port);
		ibdr_table_cell(table, "%s", how);
	}
	table = ibdr_report_add_table(report, "path",
				      (const char *[]){ "Verbs", "rdma_cm", "Round trip", "Write bandwidth", NULL });
	add_stages(table, probe, NULL);
	tabulate_speed(table, probe, ends[0], ends[1]);
}

void ibdr_probe_summarize(const struct ibdr_probe *probe, struct ibdr_report *report)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_probe_step_is(step, "skipped") && ibdr_text_equal(step->name, "open") && step->device &&
		    step->note)
			ibdr_gaps_add(report->unchecked, step->device, "%s", step->note);
	if (!probe->routine)
		(probe->mode == IBDR_PROBE_LOCAL ? tabulate_ports : tabulate_path)(probe, report);
	else if (probe->mode == IBDR_PROBE_LOCAL)
		note_ports(probe, report);
}
