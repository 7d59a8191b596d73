#include "import/capture.h"

#include <archive_entry.h>
#include <fnmatch.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/host.h"
#include "collect/sift.h"

#define OWN_NAMES                                                                                                      \
	"sys|proc|dev|etc|usr|lib|lib64|run|var|boot|opt|root|sos_commands|sos_logs|sos_reports|sos_strings|"          \
	"environment|version.txt"
#define LONGEST_PATH 1024
#define LARGEST_SYSTEM_FILE (8UL << 20)
#define MOST_HELD_MIB 1024
#define ENTRY_COST 512 /* bytes that the tree spends on an entry besides its data */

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

struct tree {
	char *prefix; /* its folder within the archive, ending in a slash; or "" */
	ibdr_root *root;
	bool is_capture;  /* a folder named etc or var does not yet make it one */
	GPtrArray *early; /* files taken before that was known */
};

struct ibdr_captures {
	const struct ibdr_capture_sink *sink;
	char *source;
	GPtrArray *trees;
	GHashTable *by_prefix;
	guint64 held;
};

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

static bool read_tree(const struct ibdr_capture_sink *sink, ibdr_root *root, const char *source, int pid, GError **err)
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
	/* A capture is often made days after the trouble, so age alone says nothing. */
	ibdr_events_sift(sink->evidence, first_event, host, 0);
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

	return root && read_tree(sink, root, folder, pid, err);
}

bool ibdr_capture_owns(const char *name)
{
	return ibdr_text_is_one_of(name, OWN_NAMES);
}

static void tree_free(void *data)
{
	struct tree *tree = data;

	g_free(tree->prefix);
	ibdr_root_free(tree->root);
	g_ptr_array_unref(tree->early);
	g_free(tree);
}

ibdr_captures *ibdr_captures_new(const struct ibdr_capture_sink *sink, const char *source)
{
	ibdr_captures *captures = g_new(ibdr_captures, 1);

	*captures = (ibdr_captures){ sink, g_strdup(source), g_ptr_array_new_with_free_func(tree_free),
				     g_hash_table_new(g_str_hash, g_str_equal) };
	return captures;
}

static bool starts_with_sign(const char *path)
{
	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
		if (g_str_has_prefix(path, signs[i]))
			return true;
	return false;
}

static struct tree *tree_at(ibdr_captures *captures, const char *prefix)
{
	struct tree *tree = g_hash_table_lookup(captures->by_prefix, prefix);

	if (tree)
		return tree;

	g_autofree char *name = g_path_get_basename(prefix);

	tree = g_new(struct tree, 1);
	*tree = (struct tree){ g_strdup(prefix), ibdr_root_new(), g_str_has_prefix(name, "sosreport-"),
			       g_ptr_array_new_with_free_func(g_free) };
	g_ptr_array_add(captures->trees, tree);
	g_hash_table_insert(captures->by_prefix, tree->prefix, tree);
	captures->held += 4UL * ENTRY_COST;
	return tree;
}

static bool is_system_file(const char *path)
{
	for (size_t i = 0; i < G_N_ELEMENTS(system_files); i++)
		if (fnmatch(system_files[i], path, 0) == 0)
			return true;
	return false;
}

static bool is_text(const char *path)
{
	for (const struct text *text = texts; text < texts + G_N_ELEMENTS(texts); text++)
		if (g_str_has_prefix(path, text->folder) && path[strlen(text->folder)] == '/' &&
		    fnmatch(text->pattern, path + strlen(text->folder) + 1, 0) == 0)
			return true;
	/* mmfs.log.latest is a link to one of these, and sos moves the end of a long log to sos_strings. */
	return g_str_has_prefix(path, "var/adm/ras/mmfs.log.") || g_str_has_prefix(path, "sos_strings/");
}

/*
 * The tree that a path lies in, if any. Its top is above a system folder, though not always the first on the way: tar
 * stores /var/tmp/node7/sys/class with all its folders.
 */
static struct tree *tree_of(ibdr_captures *captures, const char *path)
{
	struct tree *innermost = NULL;

	for (const char *rest = path, *end; *rest; rest = *end ? end + 1 : end) {
		end = strchrnul(rest, '/');

		g_autofree char *name = g_strndup(rest, (gsize)(end - rest));
		g_autofree char *prefix = ibdr_capture_owns(name) ? g_strndup(path, (gsize)(rest - path)) : NULL;

		if (!prefix)
			continue;
		innermost = tree_at(captures, prefix);
		if (innermost->is_capture || starts_with_sign(rest) || is_system_file(rest))
			break;
	}
	return innermost;
}

static GBytes *read_data(ibdr_captures *captures, const struct ibdr_content *member, size_t most)
{
	GString *data = g_string_new(NULL);
	char block[BUFSIZ];
	g_autoptr(GError) error = NULL;

	for (ssize_t count; data->len < most && (count = member->read(member->data, block, sizeof(block), &error)) > 0;)
		g_string_append_len(data, block, count);
	if (error)
		ibdr_gaps_add(captures->sink->evidence->gaps, captures->source, "%s", error->message);
	captures->held += data->allocated_len;
	return g_string_free_to_bytes(data);
}

static const char *without_start(const char *path)
{
	while (*path == '/' || g_str_has_prefix(path, "./"))
		path++;
	return path;
}

static void hold(ibdr_captures *captures, struct tree *tree, const char *path, struct archive_entry *entry,
		 const struct ibdr_content *member)
{
	const char *twin = archive_entry_hardlink(entry) ? without_start(archive_entry_hardlink(entry)) : NULL;
	const char *target = archive_entry_symlink(entry);
	g_autofree char *twin_path = twin && g_str_has_prefix(twin, tree->prefix)
					     ? g_strconcat("/", twin + strlen(tree->prefix), NULL)
					     : NULL;
	guint64 most = (guint64)MOST_HELD_MIB << 20;
	g_autoptr(GBytes) content = NULL;

	target = twin_path ? twin_path : target;
	if (captures->held < most && target)
		content = g_bytes_new(target, strnlen(target, LONGEST_PATH));
	else if (captures->held < most && archive_entry_filetype(entry) == AE_IFREG)
		content = read_data(captures, member, is_text(path) ? most - captures->held : LARGEST_SYSTEM_FILE);
	if (captures->held < most || content)
		ibdr_root_add(tree->root, path, target ? S_IFLNK : archive_entry_mode(entry), content);
	for (const char *slash = path; slash; slash = strchr(slash + 1, '/'))
		captures->held += ENTRY_COST / 4;
	if (captures->held >= most)
		ibdr_gaps_add(captures->sink->evidence->gaps, captures->source,
			      "read only in part: its captures hold more than %d MiB; unpack it and give the folder",
			      MOST_HELD_MIB);
}

bool ibdr_captures_take(ibdr_captures *captures, struct archive_entry *entry, const struct ibdr_content *member)
{
	const char *whole = archive_entry_pathname(entry) ? without_start(archive_entry_pathname(entry)) : "";
	struct tree *tree =
		strlen(whole) < LONGEST_PATH && captures->trees->len < G_MAXUINT16 ? tree_of(captures, whole) : NULL;

	if (!tree)
		return false;

	const char *path = whole + strlen(tree->prefix);
	bool is_link = archive_entry_symlink(entry) != NULL;

	tree->is_capture |= starts_with_sign(path);
	if (g_str_has_prefix(path, "sos_commands/") && !ibdr_root_stat(tree->root, "sos_commands", "", NULL))
		ibdr_root_add(tree->root, "sos_commands", S_IFDIR, NULL);
	if (is_link || is_system_file(path) || (tree->is_capture && is_text(path))) {
		hold(captures, tree, path, entry, member);
		if (!tree->is_capture && !is_link)
			g_ptr_array_add(tree->early, g_strdup(path));
		return true;
	}
	return tree->is_capture;
}

void ibdr_captures_finish(ibdr_captures *captures, bool whole)
{
	IBDR_EACH(const struct tree, tree, captures->trees) {
		g_autofree char *source = g_build_filename(captures->source, tree->prefix, NULL);

		if (!whole || captures->held >> 20 >= MOST_HELD_MIB)
			ibdr_root_mark_partial(tree->root);
		if (tree->is_capture)
			read_tree(captures->sink, tree->root, source, 0, NULL);
		IBDR_EACH(const char, path, tree->is_capture ? NULL : tree->early)
			read_file(captures->sink, (struct reading){ tree->root, "", path }, source, NULL, NULL);
	}
	g_hash_table_unref(captures->by_prefix);
	g_ptr_array_unref(captures->trees);
	g_free(captures->source);
	g_free(captures);
}
