/* libibverbs, its providers, and stacks of mixed origin. */
#include <string.h>

#include "check/host/inspection.h"

static struct ibdr_finding *report_provider(const struct ibdr_inspection *inspection, const char *provider,
					    bool others_work)
{
	const struct ibdr_fact *library = ibdr_inspection_find(inspection, "library.", "libibverbs");
	const char *built_for = ibdr_inspection_get(inspection, "provider.", provider);
	const char *wanted = ibdr_inspection_get(inspection, "", "provider_interface");
	const char *entry = ibdr_inspection_get(inspection, "provider_entry.", provider);
	enum ibdr_severity severity = others_work ? IBDR_WARNING : IBDR_ERROR;
	bool mismatch = entry && built_for;
	struct ibdr_finding *finding = ibdr_report_add(
		inspection->report, mismatch ? "stack-mismatch" : "provider-missing", severity, IBDR_CONFIRMED,
		mismatch ? "The %s provider was built for another libibverbs"
			 : "libibverbs has no provider for %s devices",
		provider);
	struct ibdr_origin origin = library ? library->origin : IBDR_NOWHERE;

	if (mismatch)
		ibdr_finding_saw(finding, origin,
				 "libibverbs loads lib%s-rdmav%s.so, and only lib%s-rdmav%s.so is there", provider,
				 wanted, provider, built_for);
	if (!built_for)
		ibdr_finding_saw(finding, origin, "lib%s-rdmav%s.so is not installed", provider, wanted ? wanted : "*");
	if (!entry)
		ibdr_finding_saw(finding, origin, "No file in /etc/libibverbs.d says \"driver %s\"", provider);
	finding->why = g_strdup(
		"libibverbs leaves such a device out of its list, so programs find none although ibstat does.");
	return finding;
}

static bool provider_works(const struct ibdr_inspection *inspection, const char *provider)
{
	if (!provider)
		return true;

	const char *built_for = ibdr_inspection_get(inspection, "provider.", provider);
	const char *wanted = ibdr_inspection_get(inspection, "", "provider_interface");
	const char *entry = ibdr_inspection_get(inspection, "provider_entry.", provider);

	if (ibdr_inspection_get(inspection, "env.", "RDMAV_DRIVERS") ||
	    ibdr_inspection_get(inspection, "env.", "IBV_DRIVERS"))
		return true;
	/* Before rdma-core a provider could be anywhere on the loader's path. */
	return entry && (*entry == '/' || !wanted || ibdr_text_equal(built_for, wanted));
}

static void check_providers(const struct ibdr_inspection *inspection)
{
	g_autoptr(GHashTable) findings = g_hash_table_new(g_str_hash, g_str_equal);
	bool some_work = false;

	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices)
		some_work |= provider_works(inspection, ibdr_device_provider(device));
	IBDR_EACH(const struct ibdr_device, device, inspection->host->devices) {
		const char *provider = ibdr_device_provider(device);

		if (provider_works(inspection, provider))
			continue;

		struct ibdr_finding *finding = g_hash_table_lookup(findings, provider);

		if (!finding)
			g_hash_table_insert(findings, (void *)provider,
					    finding = report_provider(inspection, provider, some_work));
		ibdr_finding_at(finding, inspection->host->name, 0, device->name, IBDR_NO_PORT);
		finding->impact += device->ports->len + 1;
	}
}

static void check_library(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *listed = ibdr_inspection_find(inspection, "listed.", "libraries");

	if (!listed || ibdr_inspection_get(inspection, "library.", "libibverbs"))
		return;

	/* A program may bring its own copy. */
	struct ibdr_finding *finding = ibdr_report_add(inspection->report, "provider-missing", IBDR_ERROR, IBDR_LIKELY,
						       "libibverbs is not installed, so programs cannot use RDMA");

	finding->impact = inspection->ports->len + 1;
	ibdr_finding_saw(finding, listed->origin, "libibverbs.so.1 is in none of the loader's folders");
	ibdr_finding_next(finding, "ldconfig -p | grep libibverbs");
}

/* Vendors' drivers build against the kernel's core; these modules always come as a set. */
static void check_module_origins(const struct ibdr_inspection *inspection)
{
	static const char *const set[] = {
		"ib_uverbs", "ib_umad", "ib_cm", "rdma_cm", "rdma_ucm", "ib_ipoib", "mlx5_ib"
	};
	const char *core = ibdr_inspection_get(inspection, "build.", "ib_core");
	const struct ibdr_fact *ofed = ibdr_inspection_find(inspection, "", "ofed");
	struct ibdr_finding *finding = NULL;

	for (size_t i = 0; core && i < G_N_ELEMENTS(set); i++) {
		const struct ibdr_fact *build = ibdr_inspection_find(inspection, "build.", set[i]);

		if (!build || ibdr_text_equal(build->value, core))
			continue;
		if (!finding)
			finding = ibdr_report_add(inspection->report, "stack-mismatch", IBDR_WARNING, IBDR_LIKELY,
						  "Modules of OFED and of the distribution are loaded together");
		ibdr_finding_saw(finding, build->origin, "%s is %s, and ib_core is %s", set[i], build->value, core);
	}
	if (finding || !ofed || !ibdr_text_equal(core, "in-tree") || ibdr_inspection_is(inspection, "container"))
		return;
	finding = ibdr_report_add(
		inspection->report, "stack-mismatch", IBDR_INFO, IBDR_POSSIBLE,
		"OFED is installed, but the kernel runs its own RDMA modules, as it does after a kernel update");
	ibdr_finding_saw(finding, ofed->origin, "%s is installed, and ib_core is in-tree", ofed->value);
}

static void check_library_origins(const struct ibdr_inspection *inspection)
{
	const struct ibdr_fact *verbs = ibdr_inspection_find(inspection, "version.", "libibverbs");
	const char *cm = ibdr_inspection_get(inspection, "version.", "librdmacm");

	if (verbs && cm && g_ascii_strtoull(verbs->value, NULL, 10) != g_ascii_strtoull(cm, NULL, 10))
		ibdr_finding_saw(ibdr_report_add(inspection->report, "stack-mismatch", IBDR_WARNING, IBDR_POSSIBLE,
						 "libibverbs and librdmacm come from different releases of rdma-core"),
				 verbs->origin, "libibverbs is %s, and librdmacm is %s", verbs->value, cm);
}

void ibdr_inspect_software(const struct ibdr_inspection *inspection)
{
	check_library(inspection);
	if (ibdr_inspection_is(inspection, "listed.providers"))
		check_providers(inspection);
	check_module_origins(inspection);
	check_library_origins(inspection);
}
