/* The odd nodes within each kind of hardware. The majority is the specification. */
#include <string.h>

#include "check/compare/cluster.h"

#define MOST_EVIDENCE 50
#define MOST_KINDS_NAMED 6
#define MOST_VARIANTS_NAMED 4
#define WEIGHT_OF_A_SPLIT 70

/* A node that is odd in one of these ways is better off than the rest. */
#define HEALTHY "Active|unlimited|loaded|allowed|up with an address|" IBDR_AMPLE_LIMIT

struct hardware {
	char *name;
	GPtrArray *parts; /* what the name is made of */
	GPtrArray *hosts;
};

struct search {
	struct ibdr_cluster *cluster;
	GHashTable *by_story; /* findings by cause and hosts */
	struct ibdr_finding *remark;
};

static void hardware_free(void *data)
{
	struct hardware *hardware = data;

	g_free(hardware->name);
	g_ptr_array_unref(hardware->parts);
	g_ptr_array_unref(hardware->hosts);
	g_free(hardware);
}

/* Not the number of adapters, since a node that has lost one must still meet its siblings. */
static GPtrArray *list_parts(const struct ibdr_host *host)
{
	GPtrArray *parts = g_ptr_array_new();
	const char *arch = ibdr_facts_get(host->facts, "arch");

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		g_ptr_array_add(parts, device->model ? device->model : device->driver ? device->driver : "adapter");
	if (arch)
		g_ptr_array_add(parts, (char *)arch);
	if (ibdr_facts_get(host->facts, "gpu"))
		g_ptr_array_add(parts, "GPU");
	if (ibdr_facts_get(host->facts, "vm"))
		g_ptr_array_add(parts, "virtual");
	return parts;
}

static bool all_kin(const GPtrArray *hosts, const struct ibdr_host *of)
{
	IBDR_EACH(const struct ibdr_host, host, hosts)
		if (!ibdr_names_are_kin(host->name, of->name))
			return false;
	return true;
}

/* A few nodes that are named like many others, and only lack a part that those have. */
static bool is_remnant(const struct hardware *few, const struct hardware *many)
{
	IBDR_EACH(const char, part, few->parts)
		if (!g_ptr_array_find_with_equal_func(many->parts, part, g_str_equal, NULL))
			return false;
	return few->hosts->len * 2 <= many->hosts->len && !strstr(few->name, "GPU") == !strstr(many->name, "GPU") &&
	       all_kin(few->hosts, many->hosts->pdata[many->hosts->len / 2]);
}

static int compare_size(const void *first, const void *second)
{
	return IBDR_COMPARE((*(struct hardware *const *)second)->hosts->len,
			    (*(struct hardware *const *)first)->hosts->len);
}

static void join_remnants(GPtrArray *kinds)
{
	for (guint i = kinds->len; i-- > 1;) {
		const struct hardware *few = kinds->pdata[i];

		for (guint j = 0; j < MIN(i, MOST_KINDS_NAMED); j++) {
			struct hardware *many = kinds->pdata[j];

			if (!is_remnant(few, many))
				continue;
			IBDR_EACH(struct ibdr_host, host, few->hosts)
				g_ptr_array_add(many->hosts, host);
			g_ptr_array_remove_index(kinds, i);
			break;
		}
	}
}

static GPtrArray *sort_by_hardware(const GPtrArray *hosts)
{
	GPtrArray *kinds = g_ptr_array_new_with_free_func(hardware_free);
	g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);

	IBDR_EACH(struct ibdr_host, host, hosts) {
		g_autoptr(GPtrArray) parts = list_parts(host);
		g_autofree char *name = ibdr_words_join(parts);
		struct hardware *hardware = g_hash_table_lookup(by_name, name);

		if (!hardware) {
			hardware = g_new(struct hardware, 1);
			*hardware =
				(struct hardware){ g_steal_pointer(&name), g_steal_pointer(&parts), g_ptr_array_new() };
			g_hash_table_insert(by_name, hardware->name, hardware);
			g_ptr_array_add(kinds, hardware);
		}
		g_ptr_array_add(hardware->hosts, host);
	}
	g_ptr_array_sort(kinds, compare_size);
	join_remnants(kinds);
	return kinds;
}

static bool same_devices(const struct ibdr_host *a, const struct ibdr_host *b)
{
	IBDR_EACH(const struct ibdr_device, device, a->devices)
		if (!ibdr_host_find_device(b, device->name))
			return false;
	return a->devices->len == b->devices->len;
}

/* Boyer and Moore's vote. */
static const struct ibdr_host *typical_host(const GPtrArray *hosts)
{
	const struct ibdr_host *leader = NULL;
	int lead = 0;

	IBDR_EACH(const struct ibdr_host, host, hosts) {
		leader = lead ? leader : host;
		lead += same_devices(leader, host) ? 1 : -1;
	}
	return leader;
}

static void add_evidence(struct ibdr_finding *finding, struct ibdr_origin origin, const char *text)
{
	if (finding->evidence->len < MOST_EVIDENCE)
		ibdr_finding_saw(finding, origin, "%s", text);
}

static void remark(struct search *search, const struct ibdr_property *property, const char *text)
{
	if (!search->remark)
		search->remark = ibdr_report_add(search->cluster->report, ibdr_property_cause(property), IBDR_INFO,
						 IBDR_POSSIBLE, "Differences between like nodes that may be meant");
	add_evidence(search->remark, IBDR_NOWHERE, text);
}

static void warn(struct search *search, const struct ibdr_property *property, const struct ibdr_variant *odd,
		 const char *text)
{
	g_autoptr(GString) story = g_string_new(ibdr_property_cause(property));

	IBDR_EACH(const struct ibdr_host, host, odd->hosts)
		g_string_append(g_string_append_c(story, ' '), host->name);

	struct ibdr_finding *finding = g_hash_table_lookup(search->by_story, story->str);

	if (!finding)
		finding = ibdr_cluster_known_alarm(search->cluster, odd->hosts, property->kind->causes);
	if (!finding) {
		finding = ibdr_property_warn(property, search->cluster->report, text);
		finding->why = g_strdup("Nodes of one kind are normally set up alike.");
		finding->fix = g_strdup("Make these nodes like the others, unless the difference is meant.");
		IBDR_EACH(const struct ibdr_host, host, odd->hosts)
			ibdr_finding_at(finding, host->name, 0, NULL, IBDR_NO_PORT);
		g_hash_table_insert(search->by_story, g_strdup(story->str), finding);
		for (guint i = 0; i < MIN(property->variants->len, MOST_VARIANTS_NAMED); i++) {
			const struct ibdr_variant *variant = property->variants->pdata[i];
			g_autofree char *names = ibdr_hosts_fold(variant->hosts);

			ibdr_finding_saw(finding, variant->origin, "%s on %s", variant->value, names);
		}
	} else {
		add_evidence(finding, odd->origin, text);
	}
}

/* Login nodes among compute nodes, say. */
static bool has_own_role(const struct ibdr_variant *odd, const struct ibdr_variant *usual)
{
	const struct ibdr_host *typical = usual->hosts->pdata[0];

	IBDR_EACH(const struct ibdr_host, host, odd->hosts)
		if (ibdr_names_are_kin(host->name, typical->name))
			return false;
	return all_kin(usual->hosts, typical);
}

static bool is_better(const struct ibdr_property *property, const struct ibdr_variant *one,
		      const struct ibdr_variant *other)
{
	if (property->kind->more_is_better)
		return ibdr_text_compare_natural(one->value, other->value) > 0;
	return ibdr_text_is_one_of(one->value, HEALTHY);
}

static void judge_minority(struct search *search, const struct ibdr_property *property, const struct ibdr_variant *odd)
{
	const struct ibdr_variant *usual = property->variants->pdata[0];
	g_autofree char *names = ibdr_hosts_fold(odd->hosts);
	g_autofree char *text =
		g_strdup_printf("%s: %s is %s; %s on %s %u", names, property->label, odd->value, usual->value,
				property->variants->len == 2 ? "the other" : "another", usual->hosts->len);

	if (property->kind->weight < IBDR_WEIGHT_THAT_MATTERS || is_better(property, odd, usual) ||
	    has_own_role(odd, usual))
		remark(search, property, text);
	else
		warn(search, property, odd, text);
}

/* No value has a clear majority. That is an alarm only among many namesakes, and for what seldom differs by design. */
static void judge_split(struct search *search, const struct ibdr_property *property)
{
	const struct ibdr_variant *first = property->variants->pdata[0], *second = property->variants->pdata[1];
	const struct ibdr_variant *worse = is_better(property, second, first) ? first : second;
	g_autoptr(GString) text = g_string_new(NULL);

	g_string_printf(text, "Like nodes differ: %s is", property->label);
	for (guint i = 0; i < MIN(property->variants->len, MOST_VARIANTS_NAMED); i++) {
		const struct ibdr_variant *variant = property->variants->pdata[i];
		g_autofree char *names = ibdr_hosts_fold(variant->hosts);

		g_string_append_printf(text, "%s %s on %s", i ? ";" : "", variant->value, names);
	}
	if (property->variants->len > MOST_VARIANTS_NAMED)
		g_string_append_printf(text, "; and %u more values", property->variants->len - MOST_VARIANTS_NAMED);
	if (property->kind->weight >= WEIGHT_OF_A_SPLIT && property->variants->len == 2 && second->hosts->len > 1 &&
	    all_kin(first->hosts, second->hosts->pdata[0]) && all_kin(second->hosts, first->hosts->pdata[0]))
		warn(search, property, worse, text->str);
	else if (property->kind->weight >= IBDR_WEIGHT_THAT_MATTERS)
		remark(search, property, text->str + strlen("Like nodes differ: "));
}

static void compare_kind(struct search *search, const struct hardware *hardware)
{
	g_autoptr(GPtrArray) properties =
		ibdr_properties_that_differ(hardware->hosts, typical_host(hardware->hosts), NULL);

	IBDR_EACH(const struct ibdr_property, property, properties) {
		const struct ibdr_variant *usual = property->variants->pdata[0];

		if (usual->hosts->len * 3 < property->known * 2) {
			judge_split(search, property);
			continue;
		}
		for (guint i = 1; i < property->variants->len; i++)
			judge_minority(search, property, property->variants->pdata[i]);
	}
}

static void note_kinds(const struct ibdr_cluster *cluster, const GPtrArray *kinds)
{
	g_autoptr(GString) text = g_string_new(NULL);

	for (guint i = 0; i < MIN(kinds->len, MOST_KINDS_NAMED); i++) {
		const struct hardware *hardware = kinds->pdata[i];
		g_autofree char *names = ibdr_hosts_fold(hardware->hosts);

		g_string_append_printf(text, "%s%s (%s)", i ? "; " : "", names,
				       *hardware->name ? hardware->name : "no adapter");
	}
	ibdr_report_note(cluster->report, "Compared %u nodes of %u kind%s: %s%s", cluster->hosts->len, kinds->len,
			 ibdr_text_plural(kinds->len), text->str, kinds->len > MOST_KINDS_NAMED ? "; ..." : "");
}

void ibdr_cluster_find_odd(struct ibdr_cluster *cluster)
{
	g_autoptr(GPtrArray) kinds = sort_by_hardware(cluster->hosts);
	g_autoptr(GHashTable) by_story = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct search search = { cluster, by_story };

	IBDR_EACH(const struct hardware, hardware, kinds)
		compare_kind(&search, hardware);
	note_kinds(cluster, kinds);
}
