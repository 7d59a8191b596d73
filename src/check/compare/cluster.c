#include "check/compare/cluster.h"

#include <string.h>

#include "base/grouping.h"
#include "base/nodeset.h"
#include "check/compare/compare.h"

static char *name_by_place(const struct ibdr_host *host, guint others)
{
	const struct ibdr_device *device = host->devices->len ? host->devices->pdata[0] : NULL;
	const struct ibdr_netdev *netdev = host->netdevs->len ? host->netdevs->pdata[0] : NULL;
	struct ibdr_origin origin = device ? device->origin : netdev ? netdev->origin : IBDR_NOWHERE;
	GString *text = g_string_new("a host without a name");

	if (origin.source) {
		g_autofree char *file = g_path_get_basename(origin.source);

		g_string_printf(text, "the host at %s:%" G_GUINT64_FORMAT, file, origin.line);
	}
	if (others)
		g_string_append_printf(text, " and %u more", others);
	return g_string_free(text, FALSE);
}

char *ibdr_hosts_fold(const GPtrArray *hosts)
{
	g_autoptr(GPtrArray) names = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_host, host, hosts) {
		if (!host->name || ibdr_text_equal(host->name, "localhost"))
			return name_by_place(host, hosts->len - 1);
		g_ptr_array_add(names, (char *)host->name);
	}
	return ibdr_nodeset_fold(names, IBDR_MOST_NAME_RUNS);
}

bool ibdr_names_are_kin(const char *a, const char *b)
{
	for (;; a++, b++) {
		a += strspn(a, G_CSET_DIGITS);
		b += strspn(b, G_CSET_DIGITS);
		if (*a != *b || !*a)
			return *a == *b;
	}
}

static struct ibdr_finding *alarm_of(const struct ibdr_cluster *cluster, const char *name, const char *causes)
{
	const GPtrArray *alarms = g_hash_table_lookup(cluster->blamed, name ? name : "");

	IBDR_EACH(struct ibdr_finding, finding, alarms)
		if (ibdr_text_is_one_of(finding->cause, causes))
			return finding;
	return NULL;
}

struct ibdr_finding *ibdr_cluster_known_alarm(const struct ibdr_cluster *cluster, const GPtrArray *hosts,
					      const char *causes)
{
	struct ibdr_finding *first = NULL;

	IBDR_EACH(const struct ibdr_host, host, hosts) {
		struct ibdr_finding *finding = alarm_of(cluster, host->name, causes);

		if (!finding)
			return NULL;
		first = first ? first : finding;
	}
	return first;
}

static void index_alarm(struct ibdr_cluster *cluster, struct ibdr_finding *finding)
{
	if (finding->severity == IBDR_INFO || finding->rival)
		return;
	if (!finding->where->len)
		g_ptr_array_add(ibdr_grouping_named(cluster->blamed, ""), finding);
	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		const char *node = place->node ? place->node : "";

		/* An adapter's node description starts with its host's name. */
		g_autofree char *name = g_strndup(node, strcspn(node, " "));
		GPtrArray *alarms = ibdr_grouping_named(cluster->blamed, name);

		if (!alarms->len || alarms->pdata[alarms->len - 1] != finding)
			g_ptr_array_add(alarms, finding);
	}
}

void ibdr_cluster_blame(struct ibdr_cluster *cluster, struct ibdr_finding *finding, const GPtrArray *hosts)
{
	IBDR_EACH(const struct ibdr_host, host, hosts)
		ibdr_finding_at(finding, host->name, 0, NULL, IBDR_NO_PORT);
	index_alarm(cluster, finding);
}

static int compare_names(const void *a, const void *b)
{
	return ibdr_text_compare_natural((*(struct ibdr_host *const *)a)->name, (*(struct ibdr_host *const *)b)->name);
}

void ibdr_compare_cluster(const struct ibdr_evidence *evidence, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	g_autoptr(GHashTable) blamed = ibdr_grouping_new_named();
	g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
	struct ibdr_cluster cluster = { evidence, report, hosts, blamed };

	for (guint i = evidence->hosts->len; i-- > 0;) {
		struct ibdr_host *host = evidence->hosts->pdata[i];

		if (host->surveyed && host->name && g_hash_table_add(names, (char *)host->name))
			g_ptr_array_add(hosts, host);
	}
	if (hosts->len < 2)
		return;
	g_ptr_array_sort(hosts, compare_names);
	ibdr_cluster_fold(&cluster);
	IBDR_EACH(struct ibdr_finding, finding, report->findings)
		index_alarm(&cluster, finding);
	ibdr_cluster_check_agreement(&cluster);
	ibdr_cluster_find_odd(&cluster);
}

static bool tells_of_no_contact(const struct ibdr_event *event)
{
	return !event->stale && (ibdr_text_equal(ibdr_event_get(event, "status"), "RETRY_EXC_ERR") ||
				 ibdr_text_is_one_of(ibdr_event_get(event, "state"), "RTR") ||
				 ibdr_text_is_one_of(ibdr_event_get(event, "call"), "create_ah|resolve_route") ||
				 ibdr_text_is_one_of(ibdr_event_get(event, "cm"), "ROUTE_ERROR|UNREACHABLE"));
}

void ibdr_compare_listings(const struct ibdr_evidence *evidence, struct ibdr_report *report)
{
	g_autoptr(GPtrArray) hosts = g_ptr_array_new();
	g_autoptr(GHashTable) blamed = ibdr_grouping_new_named();
	struct ibdr_cluster cluster = { evidence, report, hosts, blamed, .pasted = true };

	IBDR_EACH(struct ibdr_host, host, evidence->hosts)
		if (!host->surveyed && host->devices->len + host->netdevs->len + ibdr_facts_count(host->facts))
			g_ptr_array_add(hosts, host);
	if (hosts->len < 2)
		return;
	IBDR_EACH(struct ibdr_finding, finding, report->findings)
		index_alarm(&cluster, finding);
	IBDR_EACH(const struct ibdr_event, event, evidence->events)
		cluster.cut_off |= tells_of_no_contact(event);
	ibdr_cluster_check_agreement(&cluster);
	ibdr_cluster_find_twins(&cluster);
	if (!evidence->events->len && !g_hash_table_size(blamed))
		ibdr_cluster_note_differences(&cluster);
}
