/* Middleware settings: the site's files first, then the process's environment, which overrides them. */
#include <string.h>

#include "base/secret.h"
#include "base/text.h"
#include "collect/host/survey.h"

#define MOST_ENVIRONMENT (4 << 20)

static bool is_setting(const char *name)
{
	static const char *const prefixes[] = {
		"NCCL_",        "RCCL_",        "UCX_",        "NVSHMEM_",  "OMPI_MCA_btl", "OMPI_MCA_pml",
		"OMPI_MCA_mtl", "OMPI_MCA_osc", "FI_PROVIDER", "FI_VERBS_", "FI_OFI_RXM_",  "I_MPI_FABRICS",
		"I_MPI_OFI_",   "I_MPI_DAPL",   "DAPL_",       "MV2_IBA_",  "MV2_USE_",     "MV2_DEFAULT_",
		"IBV_",         "RDMAV_",       "MLX4_",       "MLX5_",     "GLOO_SOCKET_",
	};
	bool known = false;

	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
		known |= g_str_has_prefix(name, prefixes[i]);
	return known && !ibdr_secret_is_name(name);
}

static void take_assignment(struct ibdr_survey *survey, const char *prefix, const char *text)
{
	g_auto(GStrv) pair = g_strsplit(text, "=", 2);

	if (!pair[0] || !pair[1])
		return;

	g_autofree char *name = g_strconcat(prefix, g_strstrip(pair[0]), NULL);
	g_autofree char *value = is_setting(name) ? ibdr_secret_hide(g_strstrip(pair[1])) : NULL;

	if (value)
		ibdr_survey_set(survey, "env.", name, value);
	else if (ibdr_text_equal(name, "LD_LIBRARY_PATH"))
		ibdr_text_set(&survey->library_path, pair[1]);
}

static void read_site_files(struct ibdr_survey *survey)
{
	static const char *const files[][2] = {
		{ "nccl.conf", "" },
		{ "ucx/ucx.conf", "" },
		{ "openmpi/openmpi-mca-params.conf", "OMPI_MCA_" },
		{ "openmpi-x86_64/openmpi-mca-params.conf", "OMPI_MCA_" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
		g_auto(GStrv) lines = ibdr_survey_lines(survey->view, "/etc", files[i][0]);

		/* A [section] of ucx.conf holds only for some processors. */
		for (char **line = lines; *line && **line != '['; line++) {
			(*line)[strcspn(*line, "#")] = '\0';
			take_assignment(survey, files[i][1], *line);
		}
	}
}

static void read_environment(struct ibdr_survey *survey)
{
	/* The kernel hides a process's own environ after a change of credentials. */
	if (survey->own_process) {
		for (char **entry = environ; *entry; entry++)
			take_assignment(survey, "", *entry);
		return;
	}

	g_autoptr(GBytes) bytes = ibdr_root_read_part(survey->system, survey->process, "environ", 0, MOST_ENVIRONMENT);
	gsize size = 0;
	const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;

	for (gsize at = 0; at < size;) {
		g_autofree char *entry = g_strndup(data + at, strnlen(data + at, size - at));

		take_assignment(survey, "", entry);
		at += strlen(entry) + 1;
	}
}

static bool section_names(const char *section, const char *host)
{
	g_auto(GStrv) names = g_strsplit_set(section, "[],", -1);

	for (char **name = names; *name; name++) {
		(*name)[strcspn(*name, ".")] = '\0';
		if (ibdr_text_equal(*name, "common") || ibdr_text_equal(*name, host))
			return true;
	}
	return false;
}

/*
 * "name value" lines, with "[node,node]" overrides. GPFS may know this node by another name or by a class, so a value
 * is marked when an override that may be ours was passed over.
 */
static void read_gpfs(struct ibdr_survey *survey)
{
	g_auto(GStrv) lines = ibdr_survey_lines(survey->view, "/var/mmfs/gen", "mmfs.cfg");
	bool ours = true, named = false, passed_over = false;

	for (char **line = lines; *line; line++) {
		g_auto(GStrv) pair = g_strsplit_set(*line, " \t", 2);

		if (**line == '[') {
			ours = section_names(*line, survey->host->name);
			named |= ours && !ibdr_text_equal(*line, "[common]");
		} else if (pair[0] && pair[1] &&
			   (g_str_has_prefix(pair[0], "verbs") || ibdr_text_equal(pair[0], "pagepool"))) {
			if (ours)
				ibdr_survey_set(survey, "gpfs.", pair[0], g_strstrip(g_strdelimit(pair[1], "\"", ' ')));
			passed_over |= !ours && ibdr_text_is_one_of(pair[0], "verbsPorts|verbsRdma");
		}
	}
	if (passed_over && !named)
		ibdr_survey_set(survey, "gpfs.overridden.", "verbsPorts", "yes");
}

/* The stock dat.conf lists every adapter that there ever was, so only the chosen provider's line matters. */
static void read_dapl(struct ibdr_survey *survey)
{
	static const char *const files[] = { "dat.conf", "rdma/dat.conf" };
	const char *chosen = ibdr_facts_get(survey->host->facts, "env.I_MPI_DAPL_PROVIDER");
	g_autofree char *label = chosen ? g_strconcat(chosen, " ", NULL) : NULL;

	for (size_t i = 0; label && i < G_N_ELEMENTS(files); i++) {
		g_autofree char *text = ibdr_root_read(survey->view, "/etc", files[i]);
		g_autofree char *line = ibdr_survey_field(text, label);
		g_auto(GStrv) parts = g_strsplit(line ? line : "", "\"", 3);

		if (text)
			ibdr_survey_set(survey, "dapl.", "device", g_strv_length(parts) == 3 ? parts[1] : "unlisted");
		if (line)
			return;
	}
}

void ibdr_survey_settings(struct ibdr_survey *survey)
{
	read_site_files(survey);
	if (survey->process)
		read_environment(survey);
	read_gpfs(survey);
	read_dapl(survey);
}
