/* The kernel, its modules and the kind of machine. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"

static bool is_rdma_module(const char *name)
{
	static const char *const prefixes[] = { "ib_", "rdma", "mlx", "iw_" };

	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
		if (g_str_has_prefix(name, prefixes[i]))
			return true;
	return ibdr_text_is_one_of(name,
				   "hfi1|irdma|i40iw|bnxt_re|qedr|efa|erdma|siw|ocrdma|mana_ib|hns_roce_hw_v2|"
				   "ionic_rdma|vmw_pvrdma|usnic_verbs|ibscif|rpcrdma|nvme_rdma|nvmet_rdma|ko2iblnd|"
				   "nvidia|nvidia_peermem|nv_peer_mem|nvidia_fs|gdrdrv|amdgpu|knem|xpmem");
}

static void read_module(struct ibdr_survey *survey, const char *name)
{
	g_autofree char *folder = g_strconcat("/sys/module/", name, NULL);
	g_autofree char *parameters = g_strconcat(folder, "/parameters", NULL);
	g_autofree char *prefix = g_strconcat("param.", name, ".", NULL);
	g_autofree char *version = ibdr_root_read(survey->system, folder, "version");
	g_autoptr(GPtrArray) names =
		ibdr_text_equal(name, "amdgpu") ? NULL : ibdr_root_list(survey->system, parameters, "");

	ibdr_survey_set(survey, "module.", name, "loaded");
	ibdr_survey_set(survey, "version.", name, version);
	IBDR_EACH(const char, parameter, names) {
		g_autofree char *value = ibdr_root_read(survey->system, parameters, parameter);

		ibdr_survey_set(survey, prefix, parameter, value);
	}
}

static void read_modules(struct ibdr_survey *survey)
{
	/* A module that is built in, or hidden from a container, still shows by what it provides. */
	static const char *const signs[][2] = {
		{ "infiniband", "ib_core" },
		{ "infiniband_verbs", "ib_uverbs" },
		{ "infiniband_mad", "ib_umad" },
		{ "misc/rdma_cm", "rdma_ucm" },
	};
	g_auto(GStrv) lines = ibdr_survey_lines(survey->system, "/proc", "modules");
	g_autoptr(GPtrArray) present = ibdr_root_list(survey->system, "/sys/module", "");

	IBDR_EACH(const char, name, present)
		if (is_rdma_module(name))
			read_module(survey, name);
	for (char **line = lines; *line; line++) {
		g_autofree char *name = g_strndup(*line, strcspn(*line, " "));
		const char *taint = strrchr(*line, '(');

		if (!is_rdma_module(name))
			continue;
		ibdr_survey_set(survey, "module.", name, "loaded");
		ibdr_survey_set(survey, "build.", name, taint && strchr(taint, 'O') ? "out-of-tree" : "in-tree");
	}
	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
		if (ibdr_root_stat(survey->system, "/sys/class", signs[i][0], NULL))
			ibdr_survey_set(survey, "module.", signs[i][1], "loaded");
	if (*lines)
		ibdr_survey_set(survey, "listed.", "modules", "yes");
}

static void read_kernel(struct ibdr_survey *survey)
{
	g_autofree char *release = ibdr_root_read(survey->system, "/proc/sys/kernel", "osrelease");
	g_autofree char *command = ibdr_root_read(survey->system, "/proc", "cmdline");
	g_auto(GStrv) words = g_strsplit(command ? command : "", " ", 1000);

	if (!survey->live)
		ibdr_survey_set(survey, "", "kernel", release);
	for (char **word = words; *word; word++) {
		g_auto(GStrv) pair = g_strsplit(*word, "=", 2);

		if (ibdr_text_is_one_of(pair[0], "iommu|intel_iommu|amd_iommu|iommu.passthrough|pci|pcie_aspm"))
			ibdr_survey_set(survey, "boot.", pair[0], pair[1]);
	}
}

static void read_sysctls(struct ibdr_survey *survey)
{
	static const char *const paths[] = {
		"vm/max_map_count",
		"net/ipv4/conf/all/arp_ignore",
		"net/ipv4/conf/all/arp_announce",
		"net/ipv4/conf/all/arp_filter",
		"net/ipv4/conf/all/rp_filter",
		"net/ipv6/conf/all/disable_ipv6",
	};

	for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
		g_autofree char *name = g_strdelimit(g_strdup(paths[i]), "/", '.');
		g_autofree char *value = ibdr_root_read(survey->system, "/proc/sys", paths[i]);

		/* The kernel answers for the reader's network namespace. */
		if (!survey->live || survey->own_network || !g_str_has_prefix(name, "net."))
			ibdr_survey_set(survey, "sysctl.", name, value);
	}
}

/* Clouds put their own names in DMI, but every x86 hypervisor sets this flag. The first processor's lines suffice. */
static bool has_hypervisor(ibdr_root *root)
{
	static const char flag[] = " hypervisor ";
	g_autoptr(GBytes) bytes = ibdr_root_read_part(root, "/proc", "cpuinfo", 0, 2048);
	gsize size = 0;
	const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;

	return text && memmem(text, size, flag, strlen(flag));
}

static void read_platform(struct ibdr_survey *survey)
{
	static const char *const container_signs[] = { ".dockerenv", "run/.containerenv", ".singularity.d",
						       "run/systemd/container", "run/secrets/kubernetes.io" };
	g_autofree char *maker = ibdr_root_read(survey->system, "/sys/class/dmi/id", "sys_vendor");
	g_autofree char *product = ibdr_root_read(survey->system, "/sys/class/dmi/id", "product_name");
	g_autofree char *release = ibdr_root_read(survey->view, "/etc", "os-release");
	g_autofree char *os = ibdr_survey_field(release, "PRETTY_NAME=");
	g_autofree char *memory = ibdr_root_read(survey->system, "/proc", "meminfo");
	g_autofree char *total = ibdr_survey_field(memory, "MemTotal:");
	guint64 enforcing;

	for (size_t i = 0; i < G_N_ELEMENTS(container_signs); i++)
		if (ibdr_root_stat(survey->view, "", container_signs[i], NULL))
			ibdr_survey_set(survey, "", "container", "yes");
	if (ibdr_text_is_one_of(maker, "QEMU|VMware, Inc.|Xen|Google|Amazon EC2|OpenStack Foundation|Red Hat") ||
	    ibdr_text_is_one_of(product, "Virtual Machine|KVM|OpenStack Nova|OpenStack Compute") ||
	    has_hypervisor(survey->system))
		ibdr_survey_set(survey, "", "vm", "yes");
	if (os)
		ibdr_survey_set(survey, "", "os", g_strstrip(g_strdelimit(os, "\"'", ' ')));
	if (total)
		ibdr_survey_set_number(survey, "", "memory", g_ascii_strtoull(total, NULL, 10));
	if (ibdr_root_read_number(survey->system, "/sys/fs/selinux", "enforce", &enforcing))
		ibdr_survey_set(survey, "", "selinux", enforcing ? "enforcing" : "permissive");
	else if (survey->live && !ibdr_facts_get(survey->host->facts, "container"))
		ibdr_survey_set(survey, "", "selinux", "disabled");
}

void ibdr_survey_system(struct ibdr_survey *survey)
{
	read_kernel(survey);
	read_modules(survey);
	read_sysctls(survey);
	read_platform(survey);
}
