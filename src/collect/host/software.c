/* The RDMA libraries and their providers. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/host/survey.h"

#define PROVIDER_LIST "/etc/libibverbs.d"

static const char *const system_folders[] = {
	"/usr/lib64",
	"/usr/lib/x86_64-linux-gnu",
	"/usr/lib/aarch64-linux-gnu",
	"/usr/lib/powerpc64le-linux-gnu",
	"/usr/lib/s390x-linux-gnu",
	"/usr/lib/riscv64-linux-gnu",
	"/lib64",
	"/usr/lib",
	NULL,
};

static bool has_library(ibdr_root *root, const char *folder, const char *name)
{
	struct stat status;

	return ibdr_root_stat(root, folder, name, &status) && S_ISREG(status.st_mode) && status.st_size > 0;
}

static const char *first_with(ibdr_root *root, const char *const *folders, const char *name)
{
	for (; *folders; folders++)
		if (**folders == '/' && has_library(root, *folders, name))
			return *folders;
	return NULL;
}

static char *find_listed(ibdr_root *root, const char *folder, const char *list, const char *name)
{
	g_auto(GStrv) listed = ibdr_survey_lines(root, folder, list);
	const char *found = first_with(root, (const char *const *)listed, name);

	return found ? ibdr_root_resolve(root, found, "") : NULL;
}

/* In the loader's order. */
static char *find_library(struct ibdr_survey *survey, const char *name)
{
	g_auto(GStrv) own = g_strsplit(survey->library_path ? survey->library_path : "", ":", -1);
	const char *folder = first_with(survey->view, (const char *const *)own, name);
	g_autoptr(GPtrArray) files = folder ? NULL : ibdr_root_list(survey->view, "/etc/ld.so.conf.d", "");
	char *found;

	IBDR_EACH(const char, file, files)
		if ((found = find_listed(survey->view, "/etc/ld.so.conf.d", file, name)))
			return found;
	if (!folder && (found = find_listed(survey->view, "/etc", "ld.so.conf", name)))
		return found;
	if (!folder)
		folder = first_with(survey->view, system_folders, name);
	return folder ? ibdr_root_resolve(survey->view, folder, "") : NULL;
}

/* Records the file and, as rdma-core ends a library's version with its own, the release. Returns its folder. */
static char *read_library(struct ibdr_survey *survey, const char *name)
{
	g_autofree char *soname = g_strconcat(name, ".so.1", NULL);
	char *folder = find_library(survey, soname);
	g_autofree char *path = folder ? ibdr_root_resolve(survey->view, folder, soname) : NULL;
	g_autofree char *release = path ? ibdr_survey_release(path, 2) : NULL;

	ibdr_survey_set(survey, "library.", name, path);
	ibdr_survey_set(survey, "version.", name, release);
	return folder;
}

/* libibverbs loads only providers built for its own private interface, whose number ends their names. */
static void read_interface_number(struct ibdr_survey *survey, const char *folder)
{
	static const char marker[] = "IBVERBS_PRIVATE_";
	g_autoptr(GBytes) bytes = ibdr_root_read_part(survey->view, folder, "libibverbs.so.1", 0, 64 << 10);
	gsize size = 0;
	const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
	const char *found = data ? memmem(data, size, marker, strlen(marker)) : NULL;

	if (!found)
		return;
	found += strlen(marker);

	g_autofree char *number = g_strndup(found, MIN(4, size - (gsize)(found - data)));

	ibdr_survey_set(survey, "", "provider_interface", number);
}

/* Only the providers of devices that are here: "libmlx5-rdmav34.so", beside libibverbs or in a folder of that name. */
static void read_provider(struct ibdr_survey *survey, const char *folder, const char *provider)
{
	g_autofree char *prefix = g_strconcat("lib", provider, "-rdmav", NULL);
	g_autofree char *own_folder = g_strconcat(folder, "/libibverbs", NULL);
	g_autofree char *key = g_strconcat("provider.", provider, NULL);
	const char *const folders[] = { own_folder, folder };

	for (size_t i = 0; i < G_N_ELEMENTS(folders) && !ibdr_facts_get(survey->host->facts, key); i++) {
		g_autoptr(GPtrArray) names = ibdr_root_list(survey->view, folders[i], "");

		IBDR_EACH(const char, name, names) {
			const char *known = ibdr_facts_get(survey->host->facts, key);

			if (!g_str_has_prefix(name, prefix) || !g_str_has_suffix(name, ".so") ||
			    !has_library(survey->view, folders[i], name) ||
			    (known &&
			     ibdr_text_equal(known, ibdr_facts_get(survey->host->facts, "provider_interface"))))
				continue;

			g_autofree char *number = g_strndup(name + strlen(prefix), strcspn(name + strlen(prefix), "."));

			ibdr_survey_set(survey, "", key, number);
		}
	}
}

/* libibverbs then asks the loader, which is how vendors' own builds under /usr/local are found. */
static void find_provider_elsewhere(struct ibdr_survey *survey, const char *provider)
{
	const char *wanted = ibdr_facts_get(survey->host->facts, "provider_interface");
	g_autofree char *key = g_strconcat("provider.", provider, NULL);

	if (!wanted || ibdr_text_equal(ibdr_facts_get(survey->host->facts, key), wanted))
		return;

	g_autofree char *name = g_strconcat("lib", provider, "-rdmav", wanted, ".so", NULL);
	g_autofree char *folder = find_library(survey, name);

	if (folder)
		ibdr_survey_set(survey, "", key, wanted);
}

static bool read_provider_entry(struct ibdr_survey *survey, const char *file, const char *provider)
{
	g_autofree char *text = ibdr_root_read(survey->view, PROVIDER_LIST, file);
	g_autofree char *driver = ibdr_survey_field(text, "driver ");
	g_autofree char *name = driver ? g_path_get_basename(driver) : NULL;
	/* A driver given by its path is "/folder/libNAME". */
	bool found =
		name && ibdr_text_equal(provider, *driver == '/' && g_str_has_prefix(name, "lib") ? name + 3 : name);

	if (found)
		ibdr_survey_set(survey, "provider_entry.", provider, driver);
	return found;
}

/* Its file may have any name, though it seldom has. */
static void find_provider_entry(struct ibdr_survey *survey, const char *provider)
{
	g_autofree char *usual = g_strconcat(provider, ".driver", NULL);
	g_autoptr(GPtrArray) files =
		read_provider_entry(survey, usual, provider) ? NULL : ibdr_root_list(survey->view, PROVIDER_LIST, "");

	IBDR_EACH(const char, file, files)
		if (read_provider_entry(survey, file, provider))
			return;
}

static void read_libraries(struct ibdr_survey *survey)
{
	g_autofree char *folder = read_library(survey, "libibverbs");

	g_free(read_library(survey, "librdmacm"));
	/* Where there is no C library to be found, libraries were not captured or live somewhere unusual. */
	if (folder || first_with(survey->view, system_folders, "libc.so.6") ||
	    has_library(survey->view, "/lib/x86_64-linux-gnu", "libc.so.6"))
		ibdr_survey_listed(survey, "libraries");
	if (!folder)
		return;
	read_interface_number(survey, folder);
	/* A libibverbs built for another prefix looks for its providers there. */
	if (g_strv_contains(system_folders, folder))
		ibdr_survey_listed(survey, "providers");
	IBDR_EACH(const struct ibdr_device, device, survey->host->devices) {
		if (!ibdr_device_provider(device))
			continue;
		find_provider_entry(survey, ibdr_device_provider(device));
		read_provider(survey, folder, ibdr_device_provider(device));
		find_provider_elsewhere(survey, ibdr_device_provider(device));
	}
}

/* ofed_info is a script that holds its release as text. */
static void read_ofed(struct ibdr_survey *survey)
{
	static const char *const names[] = { "MLNX_OFED_LINUX-", "OFED-internal-", "OFED-" };
	g_autofree char *script = ibdr_root_read(survey->view, "/usr/bin", "ofed_info");

	for (size_t i = 0; script && i < G_N_ELEMENTS(names); i++) {
		char *release = strstr(script, names[i]);

		if (release) {
			release[strcspn(release, ":\"' \n")] = '\0';
			ibdr_survey_set(survey, "", "ofed", release);
			return;
		}
	}
}

void ibdr_survey_software(struct ibdr_survey *survey)
{
	read_libraries(survey);
	ibdr_survey_packages(survey);
	read_ofed(survey);
}
