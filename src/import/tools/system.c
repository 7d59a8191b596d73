/* One-line facts about a machine: its kernel, distribution, RDMA packages, GPUs and security settings. */
#include <string.h>

#include "import/tools/paste.h"

#define RELEASE "([2-9]\\.\\d{1,2}\\.\\d{1,3}(?:[-+._][\\w.+~-]*[\\w+]|\\+)?)"
#define ARCH "(x86_64|aarch64|ppc64le|ppc64|s390x|i686|riscv64)"
#define DISTRIBUTION                                                                                                   \
	"(?:CentOS|Red "                                                                                               \
	"?Hat|RHEL|Rocky|Alma|Ubuntu|Debian|SLES|SUSE|openSUSE|Fedora|Oracle|Scientific|Amazon|openEuler)"
#define PACKAGE                                                                                                        \
	"(rdma-core|rdma|libibverbs1?|ibverbs-(?:providers|utils)|librdmacm1?|libibumad3?|libibmad5?|libmlx[45](?:-1)" \
	"?|"                                                                                                           \
	"libmthca|infiniband-diags|opensm|ibacm|perftest|ucx|ucx-ib|libucx0|libfabric1?|openmpi|libnccl2?|dapl|"       \
	"libpsm2|"                                                                                                     \
	"(?:kmod-)?mlnx-ofa_kernel|mlnx-ofed-kernel-(?:dkms|modules|utils)|kernel-ib|nvidia[-_]peer[-_]memory)"

static bool fact(struct ibdr_paste *paste, const char *key, int group)
{
	return !*GROUP(group) || ibdr_paste_fact(paste, GROUP(group), "%s", key);
}

static bool lower_case_fact(struct ibdr_paste *paste, const char *key, int group)
{
	g_autofree char *value = g_ascii_strdown(GROUP(group), -1);

	return ibdr_paste_fact(paste, value, "%s", key);
}

static bool read_kernel(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^(?:[^:]{0,30}: )?Linux \\S+ " RELEASE " #\\d(?:.* " ARCH "\\b)?"))
		return fact(paste, "kernel", 1) && fact(paste, "arch", 2);
	if (IBDR_MATCH(paste, "^Linux version " RELEASE " \\("))
		return fact(paste, "kernel", 1);
	if (IBDR_MATCH(paste, "^(?:Linux )?" RELEASE "(?: " ARCH ")?$")) {
		g_autofree char *release = g_strdup(GROUP(1));

		if (IBDR_ANSWERS(paste, "\\buname\\b") ||
		    IBDR_MATCH(paste, "\\.el\\d+(?:_\\d+)?\\." ARCH "$|-(?:generic|amd64|default)$"))
			return ibdr_paste_fact(paste, release, "kernel");
	}
	return false;
}

/* "Kernel: X" and its like, as in a bug report's form. Several may share a line, with other text. */
static void read_labels(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "(?:\\b(?:kernel(?: version| release)?|uname -r)\\** ?[:=]\\** ?`?(?:Linux )?|^(?:[-*] "
			      ")?kernel )" RELEASE))
		fact(paste, "kernel", 1);
	if (IBDR_MATCH(paste, "^(?:Python )?platform: Linux-" RELEASE "-" ARCH "-with"))
		fact(paste, "kernel", 1);
	if (IBDR_MATCH(paste, "\\b(?:OS|Operating system|Distro|Distribution|Description)(?:[ /]version)?\\** ?:\\** "
			      "?(" DISTRIBUTION "[^:,;]{0,60}?)(?: \\w+:|[,;]|$)"))
		fact(paste, "os", 1);
	if (IBDR_MATCH(paste, "\\b(?:M|MLNX[_ ])?OFED(?: version)?\\** ?:\\** ?((?:[a-z_]+-)*\\d+\\.\\d[\\w.-]*)"))
		fact(paste, "ofed", 1);
}

static bool read_distribution(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^(?|(?:PRETTY_NAME|DISTRIB_DESCRIPTION)=\"?([^\"]+)\"?|(" DISTRIBUTION
			      "[a-z ]* release \\d[\\d.]*(?: \\([\\w ]+\\))?))$"))
		return fact(paste, "os", 1);
	return IBDR_MATCH(paste,
			  "^((?:MLNX_OFED_LINUX|MLNX_EN|OFED(?:-internal)?)-\\d[\\w.-]*)(?: \\(OFED[\\w.-]+\\))?:?$") &&
	       fact(paste, "ofed", 1);
}

/* These are built from one source, and use each other's private interfaces. NVIDIA's versions say who built them. */
static bool note_package_origins(struct ibdr_paste *paste)
{
	static const char *const set[] = { "package.rdma-core",         "package.libibverbs", "package.libibverbs1",
					   "package.ibverbs-providers", "package.librdmacm",  "package.librdmacm1",
					   "package.libmlx4",           "package.libmlx5" };
	bool vendor = false, distribution = false;

	for (size_t i = 0; i < G_N_ELEMENTS(set); i++) {
		const char *version = ibdr_paste_known(paste, set[i]);

		if (version)
			*(IBDR_IN(paste, version, "mlnx|OFED|^\\d{4}") ? &vendor : &distribution) = true;
	}
	return ibdr_paste_fact(paste, vendor && distribution ? "yes" : NULL, "packages.mixed");
}

static bool read_package(struct ibdr_paste *paste)
{
	/* rpm -q; dpkg -l; yum list; apt list */
	if (!IBDR_MATCH(paste,
			"^(?|" PACKAGE "-(\\d[\\w.~+]*-[\\w.~+]+?)(?:\\.(?:x86_64|aarch64|ppc64le|i686|noarch))?$|"
			"[ih]i " PACKAGE "(?::\\w+)? (?:\\d+:)?(\\d\\S*)(?: |$)|" PACKAGE
			"\\.(?:x86_64|aarch64|ppc64le) (?:\\d+:)?(\\d\\S*) (?:@|installed)|" PACKAGE
			"/\\S+ (?:\\d+:)?(\\d\\S*) \\w+ \\[installed)"))
		return false;

	g_autofree char *name = g_ascii_strdown(GROUP(1), -1);

	return ibdr_paste_fact(paste, GROUP(2), "package.%s", name) && note_package_origins(paste);
}

static bool read_security(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^(?|Current mode: (enforcing|permissive)|SELinux(?: status)?: "
			      "(disabled|enforcing|permissive))$") ||
	    (IBDR_ANSWERS(paste, "\\bgetenforce\\b") && IBDR_MATCH(paste, "^(enforcing|permissive|disabled)$")))
		return lower_case_fact(paste, "selinux", 1);
	return IBDR_MATCH(paste, "^uid=(\\d+)\\(\\S+ gid=\\d") && fact(paste, "uid", 1);
}

static bool read_gpus(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^\\|? ?NVIDIA-SMI [\\d.]+ Driver Version: ([\\d.]+)(?: CUDA Version: ([\\d.]+))?|"
			       "^GPU \\d+: (?:NVIDIA|Tesla) |^GPU0 (?:GPU1|X|NIC0|mlx\\w+) "))
		return false;
	return fact(paste, "version.nvidia", 1) && fact(paste, "version.cuda", 2) &&
	       ibdr_paste_fact(paste, "yes", "gpu");
}

/* Cards that disagree give "mixed". */
bool ibdr_paste_link_type(struct ibdr_paste *paste, char port, const char *type)
{
	g_autofree char *key = g_strdup_printf("mlxconfig.LINK_TYPE_P%c", port);
	const char *known = ibdr_paste_known(paste, key);

	return ibdr_paste_fact(paste, known && strcmp(known, type) != 0 ? "mixed" : type, "%s", key);
}

/* With -e, mlxconfig prints the default, the current and the next value. */
static bool read_link_type(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste,
			"^(?:\\* )?LINK_TYPE_P([12]) (?:\\w+\\(\\d\\) (?=\\S+ \\S))?(?:IB|ETH|VPI)\\(([123])\\)"))
		return false;

	static const char *const types[] = { "infiniband", "ethernet", "vpi" };

	return ibdr_paste_link_type(paste, *GROUP(1), types[*GROUP(2) - '1']);
}

/* The last column is what the adapter will have after a reset. */
static bool read_firmware_setting(struct ibdr_paste *paste)
{
	return IBDR_MATCH(paste, "^(?:\\* )?(SRIOV_EN|NUM_OF_VFS) (?:\\S+ ){0,2}(?:\\w+\\()?(\\d+)\\)?$") &&
	       ibdr_paste_fact(paste, GROUP(2), "mlxconfig.%s", GROUP(1));
}

static bool read_tunable(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste,
		       "^((?:net\\.ipv[46]\\.conf\\.[\\w/-]+\\.(?:rp_filter|arp_\\w+|disable_ipv6))|vm\\.max_map_count|"
		       "kernel\\.yama\\.ptrace_scope) = (\\d+)$"))
		return ibdr_paste_fact(paste, GROUP(2), "sysctl.%s", GROUP(1));
	if (IBDR_MATCH(paste, "^Speed: (\\d{2,3})000Mb/s$"))
		return fact(paste, "ethtool.gbps", 1);
	if (IBDR_MATCH(paste, "^(?:Hypervisor vendor|Virtualization): (?:KVM|VMware|Microsoft|Xen)$"))
		return ibdr_paste_fact(paste, "yes", "vm");
	return false;
}

bool ibdr_read_system(struct ibdr_paste *paste)
{
	if (read_kernel(paste) || read_distribution(paste) || read_package(paste) || read_security(paste) ||
	    read_gpus(paste) || read_link_type(paste) || read_firmware_setting(paste) || read_tunable(paste))
		return true;
	read_labels(paste);
	return false;
}

void ibdr_read_mentions(struct ibdr_paste *paste)
{
	if (strstr(paste->text, "OFED") &&
	    IBDR_MATCH(paste, "\\b(?:MLNX[_ -]?|M|Mellanox )OFED(?:_LINUX)?[ _-]?(?:version |v)?(\\d+\\.\\d+)"))
		fact(paste, "mentioned.ofed", 1);
}
