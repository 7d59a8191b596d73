/* The report as Prometheus metrics, for node_exporter's textfile collector. */
#include "base/list.h"
#include "render/exposition.h"
#include "render/outcome.h"
#include "render/port_metrics.h"

/* Each place is a series, and then an alert. */
#define MOST_PLACES 8

static void put_gauge(FILE *out, const char *name, const char *help, guint64 value)
{
	struct ibdr_family family = { out, name, help };

	ibdr_family_put(&family, "", value);
}

static void label_finding(GString *labels, const struct ibdr_finding *finding)
{
	ibdr_labels_add(g_string_truncate(labels, 0), "cause", finding->cause);
	ibdr_labels_add(labels, "severity", ibdr_severity_name(finding->severity));
}

static void put_counts(FILE *out, const GPtrArray *findings)
{
	struct ibdr_family family = { out, "ibdoctor_findings", "Findings by cause and severity" };
	g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GString) labels = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_finding, finding, findings) {
		label_finding(labels, finding);

		guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, labels->str)) + !finding->rival;

		g_hash_table_insert(counts, g_strdup(labels->str), GUINT_TO_POINTER(count));
	}
	IBDR_EACH(const struct ibdr_finding, finding, findings) {
		label_finding(labels, finding);

		guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, labels->str));

		if (count && g_hash_table_remove(counts, labels->str))
			ibdr_family_put(&family, labels->str, count);
	}
}

static void label_place(GString *labels, const struct ibdr_place *place)
{
	if (place->node)
		ibdr_labels_add(labels, "node", place->node);
	if (place->guid)
		ibdr_labels_add_guid(labels, "guid", place->guid);
	if (place->device)
		ibdr_labels_add(labels, "device", place->device);
	if (place->port != IBDR_NO_PORT)
		ibdr_labels_add_number(labels, "port", (guint)place->port);
}

/* Titles hold counts that change from run to run, so they are not labels. */
static void put_places(FILE *out, const GPtrArray *findings)
{
	struct ibdr_family family = { out, "ibdoctor_finding_info", "The parts that each finding names" };
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GString) labels = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_finding, finding, findings) {
		for (guint i = 0; !finding->rival && i < MIN(finding->where->len, MOST_PLACES); i++) {
			label_finding(labels, finding);
			label_place(labels, finding->where->pdata[i]);
			if (g_hash_table_add(seen, g_strdup(labels->str)))
				ibdr_family_put(&family, labels->str, 1);
		}
	}
}

bool ibdr_metrics_write(FILE *out, const void *data, GError **err)
{
	const struct ibdr_outcome *outcome = data;
	const struct ibdr_report *report = outcome->report;

	(void)err;
	put_gauge(out, "ibdoctor_verdict", "0 ok, 1 warning, 2 fault, 3 unknown", ibdr_report_verdict(report));
	put_gauge(out, "ibdoctor_last_run_timestamp_seconds", "When the evidence was gathered",
		  (guint64)MAX(outcome->evidence->time, 0) / G_USEC_PER_SEC);
	put_gauge(out, "ibdoctor_unchecked", "Things that could not be checked", report->unchecked->len);
	put_counts(out, report->findings);
	put_places(out, report->findings);
	if (report->fabric.switches || report->fabric.adapters) {
		put_gauge(out, "ibdoctor_fabric_switches", "Switches found", report->fabric.switches);
		put_gauge(out, "ibdoctor_fabric_adapters", "Adapters found", report->fabric.adapters);
		put_gauge(out, "ibdoctor_fabric_links", "Links found", report->fabric.links);
	}
	ibdr_port_metrics_write(out, outcome->evidence);
	return true;
}
