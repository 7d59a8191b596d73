#include "collect/host/host.h"

#include <string.h>
#include <sys/utsname.h>

#include "base/error.h"
#include "base/intern.h"
#include "base/text.h"
#include "collect/host/survey.h"

static struct ibdr_host *run_survey(struct ibdr_survey *survey)
{
	survey->host->surveyed = true;
	ibdr_survey_system(survey);
	ibdr_survey_settings(survey);
	ibdr_survey_pci(survey);
	ibdr_survey_devices(survey);
	ibdr_survey_network(survey);
	ibdr_survey_process(survey);
	ibdr_survey_daemons(survey);
	ibdr_survey_software(survey);
	g_free(survey->library_path);
	return survey->host;
}

static bool shares_namespace(ibdr_root *system, const char *process, const char *kind)
{
	g_autofree char *folder = g_strconcat(process, "/ns", NULL);
	g_autofree char *theirs = ibdr_root_link_name(system, folder, kind);
	g_autofree char *ours = ibdr_root_link_name(system, "/proc/self/ns", kind);

	return ibdr_text_equal(theirs, ours);
}

static const char *without_domain(char *name)
{
	name[strcspn(name, ".\n")] = '\0';
	return name;
}

struct ibdr_host *ibdr_host_collect_live(struct ibdr_evidence *evidence, int pid, GError **err)
{
	g_autoptr(ibdr_root) system = ibdr_root_open("/", err);
	g_autofree char *process = pid ? g_strdup_printf("/proc/%d", pid) : g_strdup("/proc/self");
	g_autofree char *process_root = g_strconcat(process, "/root", NULL);
	struct utsname names = { 0 };

	if (!system)
		return NULL;
	if (pid && !ibdr_root_stat(system, process, "status", NULL)) {
		ibdr_fail(err, "there is no process %d", pid);
		return NULL;
	}
	uname(&names);

	g_autoptr(ibdr_root) view = pid ? ibdr_root_open(process_root, NULL) : NULL;
	struct ibdr_survey survey = {
		.evidence = evidence,
		.host = ibdr_evidence_host(evidence, without_domain(names.nodename)),
		.origin = { "host" },
		.system = system,
		.view = view ? view : system,
		.process = process,
		.live = true,
		.own_process = !pid,
		.own_network = !view || shares_namespace(system, process, "net"),
	};

	if (pid && !view)
		ibdr_gaps_add(evidence->gaps, "the files, namespaces and environment of the process",
			      "only its owner or root may see them, so this shell's files were checked; run as root");
	if (view && !survey.own_network)
		ibdr_survey_set(&survey, "namespace.", "net", "separate");
	if (view && !shares_namespace(system, process, "mnt"))
		ibdr_survey_set(&survey, "namespace.", "mnt", "separate");
	ibdr_survey_set(&survey, "", "kernel", names.release);
	ibdr_survey_set(&survey, "", "arch", names.machine);
	return run_survey(&survey);
}

static char *tree_name(ibdr_root *root, const char *source)
{
	static const char *const files[] = { "proc/sys/kernel/hostname", "sos_commands/host/hostname",
					     "sos_commands/general/hostname", "etc/hostname" };

	for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
		g_autofree char *name = ibdr_root_read(root, "", files[i]);

		if (name && *without_domain(name))
			return g_strndup(name, HOST_NAME_MAX);
	}
	return g_path_get_basename(source);
}

struct ibdr_host *ibdr_host_collect_tree(struct ibdr_evidence *evidence, ibdr_root *root, const char *source, int pid,
					 GError **err)
{
	g_autofree char *process = pid ? g_strdup_printf("/proc/%d", pid) : g_strdup("/proc/self");
	g_autofree char *name = tree_name(root, source);
	g_autofree char *label = g_path_get_basename(source);
	bool has_process = ibdr_root_stat(root, process, "", NULL);

	if (pid && !has_process) {
		ibdr_fail(err, "%s holds no process %d", source, pid);
		return NULL;
	}

	const struct ibdr_host *namesake = ibdr_evidence_find_host(evidence, name);
	struct ibdr_survey survey = {
		.evidence = evidence,
		.host = namesake && namesake->surveyed ? ibdr_evidence_add_host(evidence, name)
						       : ibdr_evidence_host(evidence, name),
		.origin = { ibdr_intern(label) },
		.system = root,
		.view = root,
		.process = has_process ? process : NULL,
		.selective = ibdr_root_is_partial(root) || ibdr_root_stat(root, "", "sos_commands", NULL),
	};

	return run_survey(&survey);
}
