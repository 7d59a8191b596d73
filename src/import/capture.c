#include "import/capture.h"

#include <fnmatch.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "collect/host/host.h"
#include "collect/sift.h"

#define OWN_NAMES                                                                                                      \
	"sys|proc|dev|etc|usr|lib|lib64|run|var|boot|opt|root|sos_commands|sos_logs|sos_reports|sos_strings|"          \
	"environment|version.txt"

/* In the order of reading. Of neighbours with the same `kind`, only the first that is there is read. */
static const struct text {
	const char *folder, *pattern, *command, *kind;
} texts[] = {
	{ "sos_commands/infiniband", "ibv_devinfo*", "ibv_devinfo -v" },
	{ "sos_commands/infiniband", "ibstatus", "ibstatus" },
	{ "sos_commands/infiniband", "ibstat", "ibstat" },
	{ "sos_commands/infiniband", "sminfo*", "sminfo" },
	{ "sos_commands/infiniband", "iblinkinfo*", "iblinkinfo" },
	{ "sos_commands/infiniband", "perfquery*", "perfquery" },
	{ "sos_commands/kernel", "uname_-a", "uname -a" },
	{ "sos_commands/kernel", "lsmod", "lsmod" },
	{ "sos_commands/pci", "lspci_-nn*", "lspci -nnvv" },
	{ "sos_commands/networking", "ip_-d_address", "ip -d address", "addresses" },
	{ "sos_commands/networking", "ip_-o_addr", "ip -o addr", "addresses" },
	{ "sos_commands/selinux", "sestatus", "sestatus" },
	{ "sos_commands/rpm", "sh_-c_rpm*sort*", "rpm -qa" },
	{ "sos_commands/dpkg", "dpkg_-l", "dpkg -l" },
	{ "sos_commands/kernel", "dmesg", NULL, "kernel" },
	{ "var/log", "dmesg", NULL, "kernel" },
	{ "var/log", "messages", NULL, "system" },
	{ "var/log", "syslog", NULL, "system" },
	{ "sos_commands/logs", "journalctl_--no-pager_--boot", NULL, "system" },
	{ "var/log", "kern.log", NULL, "system" },
	{ "var/log", "opensm*.log" },
	{ "var/log/slurm", "slurmd*.log" },
	{ "var/adm/ras", "mmfs.log.latest" },
};

/* What the host collector reads, and what links among the texts lead to. */
static const char *const system_files[] = {
	"sys/class/*",
	"sys/devices/*",
	"sys/bus/pci/*",
	"sys/module/*",
	"sys/kernel/iommu_groups/*",
	"sys/fs/selinux/*",
	"sys/fs/cgroup/*rdma.*",
	"dev/infiniband*",
	"dev/null",
	"proc/modules",
	"proc/cmdline",
	"proc/meminfo",
	"proc/sys/kernel/*",
	"proc/sys/vm/*",
	"proc/sys/net/*/conf/*",
	"proc/*/status",
	"proc/*/limits",
	"proc/*/comm",
	"proc/*/cgroup",
	"proc/*/uid_map",
	"proc/*/environ",
	"etc/hostname",
	"etc/os-release",
	"usr/lib/os-release",
	"etc/libibverbs.d*",
	"etc/ld.so.conf.d/*",
	"etc/nccl.conf",
	"etc/ucx/*",
	"etc/openmpi*",
	"etc/*dat.conf",
	"[ul]*/libibverbs*",
	"[ul]*/lib*-rdmav*",
	"[ul]*/libmlx[45].so*",
	"[ul]*/libefa.so*",
	"[ul]*/librdmacm.so*",
	"[ul]*/libc.so.6",
	"usr/bin/ofed_info",
	"var/lib/dpkg/status",
	"var/mmfs/gen/mmfs.cfg",
	"run/.containerenv",
	"sos_commands/*/hostname",
};

/* A tree that has one of these is a capture. */
static const char *const signs[] = { "sos_commands/", "sys/class/", "sys/bus/pci/" };

struct reading {
	ibdr_root *root;
	const char *folder, *name;
	gint64 offset;
};

static ssize_t read_on(void *data, void *buffer, size_t size, GError **err G_GNUC_UNUSED)
{
	struct reading *reading = data;
	g_autoptr(GBytes) bytes =
		ibdr_root_read_part(reading->root, reading->folder, reading->name, reading->offset, size);

	size = bytes ? g_bytes_get_size(bytes) : 0;
	if (size)
		memcpy(buffer, g_bytes_get_data(bytes, NULL), size);
	reading->offset += (gint64)size;
	return (ssize_t)size;
}

static void read_file(const struct ibdr_capture_sink *sink, struct reading reading, const char *top, const char *host,
		      const char *command)
{
	g_autofree char *source = g_build_filename(top, reading.folder, reading.name, NULL);
	struct ibdr_content content = { .source = source,
					.host = host,
					.command = command,
					.is_log = host && !command,
					.read = read_on,
					.data = &reading };

	sink->read_text(sink->data, &content);
}

void ibdr_capture_read_file(const struct ibdr_capture_sink *sink, ibdr_root *root, const char *source, const char *path)
{
	read_file(sink, (struct reading){ root, "", path }, source, NULL, NULL);
}

/* A capture is often made days after the trouble, but not a month. sos puts the date into the name. */
static gint64 start_of_recent(const char *source)
{
	g_auto(GStrv) parts = g_regex_split_simple("sosreport-[^/]*-(20\\d\\d-\\d\\d-\\d\\d)", source, G_REGEX_RAW, 0);
	gint64 made;

	return g_strv_length(parts) > 1 && ibdr_time_parse(parts[1], g_get_real_time(), &made, NULL)
		       ? made - 30 * G_TIME_SPAN_DAY
		       : 0;
}

bool ibdr_capture_read_tree(const struct ibdr_capture_sink *sink, ibdr_root *root, const char *source, int pid,
			    GError **err)
{
	const struct ibdr_host *host = ibdr_host_collect_tree(sink->evidence, root, source, pid, err);
	const char *kind_read = NULL;
	guint first_event = sink->evidence->events->len;

	if (!host)
		return false;
	for (const struct text *text = texts; text < texts + G_N_ELEMENTS(texts); text++) {
		g_autoptr(GPtrArray) names = text->kind && ibdr_text_equal(text->kind, kind_read)
						     ? NULL
						     : ibdr_root_list(root, text->folder, "");

		IBDR_EACH(const char, name, names) {
			if (fnmatch(text->pattern, name, 0) != 0)
				continue;
			read_file(sink, (struct reading){ root, text->folder, name }, source, host->name,
				  text->command);
			kind_read = text->kind;
		}
	}
	ibdr_events_sift(sink->evidence, first_event, host, start_of_recent(source));
	return true;
}

bool ibdr_capture_is_folder(const char *folder)
{
	g_autoptr(ibdr_root) root = ibdr_root_open(folder, NULL);

	for (size_t i = 0; root && i < G_N_ELEMENTS(signs); i++)
		if (ibdr_root_stat(root, signs[i], "", NULL))
			return true;
	return false;
}

bool ibdr_capture_read_folder(const struct ibdr_capture_sink *sink, const char *folder, int pid, GError **err)
{
	g_autoptr(ibdr_root) root = ibdr_root_open(folder, err);

	return root && ibdr_capture_read_tree(sink, root, folder, pid, err);
}

bool ibdr_capture_owns(const char *name)
{
	return ibdr_text_is_one_of(name, OWN_NAMES);
}

bool ibdr_capture_is_shown_by(const char *path)
{
	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
		if (g_str_has_prefix(path, signs[i]))
			return true;
	return false;
}

bool ibdr_capture_is_system_file(const char *path)
{
	for (size_t i = 0; i < G_N_ELEMENTS(system_files); i++)
		if (fnmatch(system_files[i], path, 0) == 0)
			return true;
	return false;
}

bool ibdr_capture_is_text(const char *path)
{
	for (const struct text *text = texts; text < texts + G_N_ELEMENTS(texts); text++)
		if (g_str_has_prefix(path, text->folder) && path[strlen(text->folder)] == '/' &&
		    fnmatch(text->pattern, path + strlen(text->folder) + 1, 0) == 0)
			return true;
	/* mmfs.log.latest is a link to one of these, and sos moves the end of a long log to sos_strings. */
	return g_str_has_prefix(path, "var/adm/ras/mmfs.log.") || g_str_has_prefix(path, "sos_strings/");
}
