/*
 * What one process may do: its limits, its cgroup and the device nodes. Also the limits of the daemons that start jobs.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <string.h>
#include <unistd.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"

#define NODES "/dev/infiniband"
#define DAEMONS "slurmd|pbs_mom|sge_execd|sbatchd|mmfsd"

/* Field `index` of a line of numbers, or NULL. */
static char *word_at(const char *line, guint index)
{
	for (; line && *line; index--) {
		size_t length = strcspn(line, " \t");

		if (!index)
			return g_strndup(line, length);
		line += length + strspn(line + length, " \t");
	}
	return NULL;
}

static void read_memlock(struct ibdr_survey *survey, const char *process, bool hard, const char *prefix,
			 const char *name)
{
	g_autofree char *limits = ibdr_root_read(survey->system, process, "limits");
	g_autofree char *line = ibdr_survey_field(limits, "Max locked memory");
	g_autofree char *bytes = word_at(line, hard);

	if (bytes && g_ascii_isdigit(*bytes))
		ibdr_survey_set_number(survey, prefix, name, g_ascii_strtoull(bytes, NULL, 10) / 1024);
	else if (ibdr_text_equal(bytes, "unlimited"))
		ibdr_survey_set(survey, prefix, name, bytes);
}

static bool has_capability(const char *status, int capability)
{
	g_autofree char *mask = ibdr_survey_field(status, "CapEff:");

	return mask && g_ascii_strtoull(mask, NULL, 16) >> capability & 1;
}

/* CAP_IPC_LOCK lifts the limit only in the first user namespace, which maps every id. */
static bool may_lock_freely(struct ibdr_survey *survey, const char *process, const char *status)
{
	g_autofree char *map = ibdr_root_read(survey->system, process, "uid_map");

	return has_capability(status, CAP_IPC_LOCK) && (!map || g_str_has_suffix(map, " 4294967295"));
}

/* The last of the four ids is the one used for files. */
static gint64 file_id(const char *status, const char *label)
{
	g_autofree char *ids = ibdr_survey_field(status, label);
	g_autofree char *id = word_at(ids, 3);

	return id ? g_ascii_strtoll(id, NULL, 10) : -1;
}

static bool mode_admits(const char *status, const struct stat *node)
{
	g_autofree char *groups = ibdr_survey_field(status, "Groups:");
	g_autofree char *group = g_strdup_printf("%u", node->st_gid);
	mode_t needed = S_IROTH | S_IWOTH;

	if (file_id(status, "Uid:") == node->st_uid)
		needed = S_IRUSR | S_IWUSR;
	else if (file_id(status, "Gid:") == node->st_gid ||
		 (groups && ibdr_text_is_one_of(group, g_strdelimit(groups, " ", '|'))))
		needed = S_IRGRP | S_IWGRP;
	return (node->st_mode & needed) == needed || has_capability(status, CAP_DAC_OVERRIDE);
}

/* The kernel's own answer also covers ACLs and the device cgroup, and opens nothing. */
static const char *access_to(const struct ibdr_survey *survey, const char *status, const char *name,
			     const struct stat *node)
{
	g_autofree char *path = g_strconcat(NODES "/", name, NULL);

	if (!survey->own_process)
		return mode_admits(status, node) ? "allowed" : "denied";
	if (faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) == 0)
		return "allowed";
	return errno == EPERM ? "blocked" : "denied";
}

static void read_nodes(struct ibdr_survey *survey, const char *status)
{
	g_autoptr(GPtrArray) names = ibdr_root_list(survey->view, NODES, "");

	/* Captures seldom hold /dev, as only root can copy a device node. */
	if (names || (!ibdr_root_stat(survey->view, NODES, "", NULL) &&
		      (survey->live || ibdr_root_stat(survey->view, "/dev", "null", NULL))))
		ibdr_survey_listed(survey, "devnodes");
	IBDR_EACH(const char, name, names) {
		struct stat node;

		if (!ibdr_root_stat(survey->view, NODES, name, &node) || S_ISDIR(node.st_mode))
			continue;

		g_autofree char *mode = g_strdup_printf("%o", node.st_mode & 0777);

		ibdr_survey_set(survey, "devnode.", name, mode);
		if (survey->live && status && !g_str_has_prefix(name, "issm"))
			ibdr_survey_set(survey, "access.", name, access_to(survey, status, name, &node));
	}
}

static guint64 quota_in(const char *text, const char *device, const char *resource)
{
	g_autofree char *label = g_strconcat(device, " ", NULL);
	g_autofree char *line = ibdr_survey_field(text, label);
	const char *value = line ? strstr(line, resource) : NULL;

	value = value ? strchr(value, '=') : NULL;
	return value && g_ascii_isdigit(value[1]) ? g_ascii_strtoull(value + 1, NULL, 10) : G_MAXUINT64;
}

/* Every level up to the top binds; the one with least room is recorded. */
static void read_quota(struct ibdr_survey *survey, const char *mount, const char *group, const char *device,
		       const char *resource)
{
	g_autofree char *folder = g_strconcat(mount, group, "/", NULL);
	g_autofree char *name = g_strconcat(device, ".", resource, NULL);
	guint64 least_room = G_MAXUINT64;

	for (char *slash; (slash = strrchr(folder, '/')) && slash >= folder + strlen(mount);) {
		*slash = '\0';

		g_autofree char *limits = ibdr_root_read(survey->system, folder, "rdma.max");
		guint64 limit = quota_in(limits, device, resource);

		if (limit == G_MAXUINT64)
			continue;

		g_autofree char *current = ibdr_root_read(survey->system, folder, "rdma.current");
		guint64 used = quota_in(current, device, resource);

		used = used == G_MAXUINT64 ? 0 : MIN(used, limit);
		if (limit - used >= least_room)
			continue;
		least_room = limit - used;
		ibdr_survey_set_number(survey, "cgroup.", name, limit);
		ibdr_survey_set_number(survey, "cgroup_used.", name, used);
		ibdr_survey_set(survey, "cgroup_path.", name, folder);
	}
}

static void read_cgroup(struct ibdr_survey *survey)
{
	g_auto(GStrv) lines = ibdr_survey_lines(survey->system, survey->process, "cgroup");

	for (char **line = lines; *line; line++) {
		g_auto(GStrv) parts = g_strsplit(*line, ":", 3);

		if (g_strv_length(parts) < 3 || (*parts[1] && !ibdr_text_equal(parts[1], "rdma")))
			continue;

		const char *mount = *parts[1] ? "/sys/fs/cgroup/rdma" : "/sys/fs/cgroup";

		IBDR_EACH(const struct ibdr_device, device, survey->host->devices) {
			read_quota(survey, mount, parts[2], device->name, "hca_handle");
			read_quota(survey, mount, parts[2], device->name, "hca_object");
		}
	}
}

void ibdr_survey_process(struct ibdr_survey *survey)
{
	g_autofree char *status = survey->process ? ibdr_root_read(survey->system, survey->process, "status") : NULL;
	g_autofree char *name = ibdr_survey_field(status, "Name:");

	read_nodes(survey, status);
	if (!survey->process)
		return;
	if (!g_str_has_suffix(survey->process, "self")) {
		ibdr_survey_set(survey, "process.", "id", survey->process + strlen("/proc/"));
		ibdr_survey_set(survey, "process.", "name", name);
	}
	if (file_id(status, "Uid:") >= 0) {
		ibdr_survey_set_number(survey, "", "uid", (guint64)file_id(status, "Uid:"));
		ibdr_survey_set(survey, "", "ipc_lock",
				may_lock_freely(survey, survey->process, status) ? "yes" : "no");
	}
	read_memlock(survey, survey->process, false, "limit.", "memlock");
	read_memlock(survey, survey->process, true, "limit.", "memlock_hard");
	read_cgroup(survey);
}

static char *process_name(ibdr_root *root, const char *process)
{
	char *name = ibdr_root_read(root, process, "comm");
	g_autofree char *status = name ? NULL : ibdr_root_read(root, process, "status");

	return name ? name : ibdr_survey_field(status, "Name:");
}

static void read_daemon(struct ibdr_survey *survey, const char *process, const char *name)
{
	g_autofree char *prefix = g_strconcat("daemon.", name, ".", NULL);
	g_autofree char *status = ibdr_root_read(survey->system, process, "status");

	/* A Slurm job may be given any limit up to slurmd's hard one. */
	read_memlock(survey, process, ibdr_text_equal(name, "slurmd"), prefix, "memlock");
	if (may_lock_freely(survey, process, status))
		ibdr_survey_set(survey, prefix, "ipc_lock", "yes");
}

void ibdr_survey_daemons(struct ibdr_survey *survey)
{
	g_autoptr(GPtrArray) entries = ibdr_root_list(survey->system, "/proc", "");
	g_autofree char *second = ibdr_root_read(survey->system, "/proc/2", "comm");
	/* A large node has thousands of kernel threads, and one read names them all. */
	g_autofree char *children = ibdr_text_equal(second, "kthreadd")
					    ? ibdr_root_read(survey->system, "/proc/2/task/2", "children")
					    : NULL;
	g_auto(GStrv) threads = g_strsplit(children ? children : "", " ", -1);
	g_autoptr(GHashTable) skipped = g_hash_table_new(g_str_hash, g_str_equal);

	for (char **thread = threads; *thread; thread++)
		g_hash_table_add(skipped, *thread);
	IBDR_EACH(const char, entry, entries) {
		if (!g_ascii_isdigit(*entry) || g_hash_table_contains(skipped, entry))
			continue;

		g_autofree char *process = g_strconcat("/proc/", entry, NULL);
		g_autofree char *name = process_name(survey->system, process);

		if (ibdr_text_is_one_of(name, DAEMONS))
			read_daemon(survey, process, name);
	}
}
