/* A host that works against one that does not, and pasted hosts of which that is not known. */
#include "base/list.h"
#include "check/compare/cluster.h"
#include "check/compare/compare.h"
#include "check/compare/properties.h"

static const struct ibdr_variant *variant_of(const struct ibdr_property *property, const struct ibdr_host *host)
{
	const struct ibdr_variant *first = property->variants->pdata[0];

	return first->hosts->pdata[0] == host ? first : property->variants->pdata[1];
}

static struct ibdr_finding *start_finding(const struct ibdr_property *property, const char *text,
					  struct ibdr_report *report)
{
	struct ibdr_finding *finding;

	if (property->kind->weight < IBDR_WEIGHT_THAT_MATTERS)
		return ibdr_report_add(report, ibdr_property_cause(property), IBDR_INFO, IBDR_POSSIBLE,
				       "Differences that seldom matter");
	finding = ibdr_property_warn(property, report, text);
	if (g_str_has_prefix(text, "the ") || g_str_has_prefix(text, "option ") || g_str_has_prefix(text, "module "))
		*finding->title = g_ascii_toupper(*text);
	finding->fix = g_strdup("Make this the same as on the good host, and try again before you change more.");
	return finding;
}

void ibdr_compare_hosts(const struct ibdr_host *good, const struct ibdr_host *bad, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	g_autoptr(GHashTable) by_cause = g_hash_table_new(NULL, NULL);
	bool named = good->name && bad->name && good->name != bad->name;
	guint alike = 0;

	g_ptr_array_add(hosts, (void *)good);
	g_ptr_array_add(hosts, (void *)bad);

	g_autoptr(GPtrArray) properties = ibdr_properties_that_differ(hosts, good, &alike);

	IBDR_EACH(const struct ibdr_property, property, properties) {
		const struct ibdr_variant *wrong = variant_of(property, bad), *right = variant_of(property, good);
		const char *cause =
			property->kind->weight < IBDR_WEIGHT_THAT_MATTERS ? NULL : ibdr_property_cause(property);
		struct ibdr_finding *finding = g_hash_table_lookup(by_cause, cause);
		g_autofree char *text = g_strdup_printf("%s is %s on %s, and %s on %s", property->label, wrong->value,
							named ? bad->name : "the bad host", right->value,
							named ? good->name : "the good one");
		bool is_title = !finding && cause;

		if (!finding) {
			finding = start_finding(property, text, report);
			ibdr_finding_at(finding, bad->name, 0, NULL, IBDR_NO_PORT);
			g_hash_table_insert(by_cause, (void *)cause, finding);
		}
		if (is_title) {
			ibdr_finding_saw(finding, right->origin, "good: %s", right->value);
			ibdr_finding_saw(finding, wrong->origin, "bad: %s", wrong->value);
		} else {
			ibdr_finding_saw(finding, wrong->origin, "%s", text);
		}
	}
	report->checked |= alike || properties->len;
	if (alike || properties->len)
		ibdr_report_note(report, "%u of the %u properties known of both hosts differ", properties->len,
				 alike + properties->len);
	else
		ibdr_gaps_add(report->unchecked, "the two hosts",
			      "no property is known of both; on each, run: ibdoctor host --save FILE");
}

/* The checks of a host and of agreement judge these, and a paste shows as much of them as someone chose to. */
#define JUDGED_ELSEWHERE                                                                                               \
	"devices|names|netdev_mtu.*|ipoib_mode.*|state.*|layer.*|sm_lid.*|prefix.*|addressed.*|model.*|board.*"
#define MOST_NOTES 3

void ibdr_cluster_note_differences(struct ibdr_cluster *cluster)
{
	g_autoptr(GPtrArray) properties = ibdr_properties_that_differ(cluster->hosts, cluster->hosts->pdata[0], NULL);
	guint count = 0;

	IBDR_EACH(const struct ibdr_property, property, properties) {
		const struct ibdr_variant *usual = property->variants->pdata[0], *odd = property->variants->pdata[1];

		if (property->kind->weight < IBDR_WEIGHT_THAT_MATTERS ||
		    ibdr_text_is_one_of(property->kind->key, JUDGED_ELSEWHERE) || count++ >= MOST_NOTES)
			continue;

		g_autofree char *names = ibdr_hosts_fold(odd->hosts), *others = ibdr_hosts_fold(usual->hosts);
		g_autofree char *title = g_strdup_printf("The hosts differ: %s is %s on %s, and %s on %s",
							 property->label, odd->value, names, usual->value, others);
		struct ibdr_finding *finding = ibdr_property_warn(property, cluster->report, title);

		finding->severity = IBDR_INFO;
		ibdr_finding_saw(finding, usual->origin, "%s", usual->value);
		ibdr_finding_saw(finding, odd->origin, "%s", odd->value);
	}
}
