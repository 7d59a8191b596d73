#include "check/compare/kinds.h"

#include <string.h>

#define PORT_DOWN "link-down|sm-missing|vf-config|firmware-fault|link-layer-mode|ip-config"
#define NO_DEVICE "driver-not-loaded|device-not-exposed|firmware-fault|stack-mismatch"
#define SOFTWARE "stack-mismatch|provider-missing"

/* The first that matches applies. */
static const struct ibdr_property_kind kinds[] = {
	{ "devices", "the number of RDMA devices", 98, NO_DEVICE, "lspci | grep -iE 'mellanox|infiniband|ethernet'" },
	{ "layer.*", "the link layer of *", 96, "link-layer-mode", "ibdoctor ibstat" },
	{ "state.*", "the state of *", 95, PORT_DOWN, "ibdoctor ibstat" },
	{ "may_open.*", "access to /dev/infiniband/*", 92, "device-permission|device-not-exposed",
	  "ls -l /dev/infiniband" },
	{ "limit.memlock", "memlock", 90, "memlock-limit", "ulimit -l", .in_kib = true },
	{ "daemon.*.memlock", "the memlock of *", 89, "memlock-limit", "grep locked /proc/$(pgrep -ox *)/limits",
	  .in_kib = true },
	{ "pkeys.*", "the P_Key table of *", 88, "pkey", "ibdoctor host" },
	{ "prefix.*", "the subnet prefix of *", 86, "sm-config|sm-conflict", "ibdoctor ibstatus" },
	{ "sm_lid.*", "the SM LID of *", 85, "sm-conflict|sm-missing|sm-config", "ibdoctor sminfo" },
	{ "module.ib_uverbs", "module ib_uverbs", 84, NO_DEVICE, "lsmod | grep ib_", "not loaded", "listed.modules" },
	{ "provider.*", "the interface of the * provider", 83, "provider-missing|stack-mismatch", "ibv_devices",
	  "missing", "listed.providers" },
	{ "kernel", "the kernel", 82, "kernel-regression", "uname -r" },
	{ "ofed", "OFED", 80, SOFTWARE, "ofed_info -s", "not installed", "listed.libraries" },
	{ "selinux", "SELinux", 78, "security-policy", "getenforce" },

	/* Addresses, keys and tracing differ by design. */
	{ "param.*guid" },
	{ "param.nvidia.*" },
	{ "param.*debug_mask", "option *debug_mask", 10, "module-option" },
	{ "param.*debug_level", "option *debug_level", 10, "module-option" },
	{ "param.*", "option *", 76, "module-option", "grep -r . /etc/modprobe.d /proc/cmdline" },

	{ "mtu.*", "the MTU of *", 74, "mtu-mismatch", "ibv_devinfo | grep mtu" },
	{ "netdev_mtu.*", "the interface MTU of *", 73, "mtu-mismatch", "ip link" },
	{ "gids.*", "the GID table of *", 72, "gid-index|ip-config", "ibv_devinfo -v | grep GID" },
	{ "firmware.*", "the firmware of *", 70, "firmware-fault", "ibdoctor ibstat | grep Firmware" },
	{ "mode.*", "the mode of /dev/infiniband/*", 68, "device-permission", "ls -l /dev/infiniband" },
	{ "rate.*", "the rate of *", 66, "link-degraded", "ibdoctor ibstat", .more_is_better = true },

	{ "env.NCCL_DEBUG*", "NCCL_DEBUG*", 5, "transport-config", NULL, "not set" },
	{ "env.UCX_LOG*", "UCX_LOG*", 5, "transport-config", NULL, "not set" },
	{ "env.NCCL_HOSTID" },
	{ "env.*GID_INDEX", "*GID_INDEX", 71, "gid-index", "env | grep GID_INDEX", "not set" },
	{ "env.*PKEY", "*PKEY", 71, "pkey", "env | grep PKEY", "not set" },
	{ "env.*", "*", 64, "transport-config|wrong-device", "env | grep *", "not set" },
	{ "gpfs.overridden.*" },
	{ "gpfs.node.*" },
	{ "gpfs.pagepool", "GPFS's pagepool", 20, "transport-config" },
	{ "gpfs.*", "GPFS's *", 62, "transport-config|wrong-device", "mmlsconfig *" },
	{ "dapl.device", "DAPL's device", 62, "wrong-device", "cat /etc/dat.conf" },

	{ "module.nvidia_peermem", "module nvidia_peermem", 60, "gpu-direct", "lsmod | grep peer", "not loaded",
	  "listed.modules" },
	{ "module.nv_peer_mem", "module nv_peer_mem", 60, "gpu-direct", "lsmod | grep peer", "not loaded",
	  "listed.modules" },
	{ "module.rdma_ucm", "module rdma_ucm", 60, NO_DEVICE, "lsmod | grep rdma", "not loaded", "listed.modules" },
	{ "module.ib_ipoib", "module ib_ipoib", 55, NO_DEVICE, "lsmod | grep ib_", "not loaded", "listed.modules" },
	{ "module.mlx*_ib", "module mlx*_ib", 84, NO_DEVICE, "lsmod | grep mlx", "not loaded", "listed.modules" },
	/* Most others are loaded when something first needs them. */
	{ "module.*", "module *", 22, NO_DEVICE, "lsmod | grep *", "not loaded", "listed.modules" },

	{ "boot.*", "boot option *", 58, "pcie-acs-iommu", "cat /proc/cmdline", "not set", "listed.modules" },
	{ "translated.*", "IOMMU translation for *", 57, "pcie-acs-iommu", "cat /proc/cmdline" },
	{ "acs.*", "ACS redirection above *", 56, "pcie-acs-iommu", "lspci -vvv | grep ACSCtl" },
	{ "pcie.*", "the PCIe link of *", 54, "pcie-degraded", "lspci -vv | grep LnkSta:", .more_is_better = true },
	{ "build.*", "the build of module *", 53, SOFTWARE, "modinfo -n *" },
	{ "version.*", "the version of *", 52, SOFTWARE },
	{ "package.infiniband-diags", "package infiniband-diags", 10, SOFTWARE, NULL, "not installed", "package.*" },
	{ "package.opensm", "package opensm", 10, SOFTWARE, NULL, "not installed", "package.*" },
	{ "package.*", "package *", 50, SOFTWARE, "dpkg -l * || rpm -q *", "not installed", "package.*" },
	{ "library.*", "*", 48, SOFTWARE, "ldconfig -p | grep *", "missing", "listed.libraries" },
	{ "ipoib_mode.*", "the IPoIB mode of *", 46, "mtu-mismatch|ip-config", "ip -details link" },
	{ "addressed.*", "the interface of *", 45, "ip-config", "ip -brief address" },
	{ "virtual.*", "*", 44, "vf-config", "lspci | grep -i virtual" },
	{ "cgroup.*", "the rdma cgroup's limit on *", 42, "resource-exhaustion", "cat /proc/self/cgroup" },
	{ "names", "the list of RDMA devices", 40, "wrong-device|" NO_DEVICE, "ls /sys/class/infiniband" },
	{ "sysctl.vm.*", "vm.*", 36, "resource-exhaustion", "sysctl vm.*" },
	{ "sysctl.*", "*", 35, "ip-config", "sysctl *" },
	{ "container", "running in a container", 34, "device-not-exposed", NULL, "no" },
	{ "model.*", "the model of *", 32, "firmware-fault", "ibdoctor ibstat" },
	{ "limit.memlock_hard", "the hard memlock limit", 28, "memlock-limit", .in_kib = true },
	{ "os", "the operating system", 26, SOFTWARE },
	{ "arch", "the architecture", 24, SOFTWARE },
	{ "vm", "running in a virtual machine", 23, "vf-config", NULL, "no" },
	{ "board.*", "the board of *", 15, "firmware-fault" },
	{ "uid", "the user id", 12, "device-permission" },
};

const struct ibdr_property_kind *ibdr_property_kind_find(const char *key, char **subject)
{
	size_t length = strlen(key);

	*subject = NULL;
	for (const struct ibdr_property_kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++) {
		const char *star = strchr(kind->key, '*');
		size_t head = star ? (size_t)(star - kind->key) : 0, tail = star ? strlen(star + 1) : 0;

		if (star ? length < head + tail || strncmp(key, kind->key, head) != 0 ||
				    !g_str_has_suffix(key, star + 1)
			 : strcmp(key, kind->key) != 0)
			continue;
		if (star && kind->label)
			*subject = g_strndup(key + head, length - head - tail);
		return kind->label ? kind : NULL;
	}
	return NULL;
}

char *ibdr_property_fill(const char *pattern, const char *subject)
{
	g_auto(GStrv) parts = g_strsplit(pattern, "*", -1);

	return g_strjoinv(subject ? subject : "*", parts);
}
