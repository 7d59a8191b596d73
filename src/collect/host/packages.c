/* The versions of the installed packages, from files alone. */
#include <string.h>

#include "base/text.h"
#include "collect/host/survey.h"

#define PACKAGES                                                                                                       \
	"rdma-core|libibverbs1|ibverbs-providers|librdmacm1|libibumad3|infiniband-diags|opensm|libucx0|ucx|"           \
	"libfabric1|openmpi|openmpi-bin|libnccl2|mlnx-ofed-kernel-dkms|mlnx-ofed-kernel-modules|doca-ofed|gpfs.base"
#define ELF_TAIL (512 << 10) /* only a packed symbol table and the section headers follow the debug link */

static void read_debian_packages(struct ibdr_survey *survey)
{
	g_autofree char *text = ibdr_root_read(survey->view, "/var/lib/dpkg", "status");

	for (char *entry = text, *end; entry; entry = end ? end + 2 : NULL) {
		end = strstr(entry, "\n\n");
		if (end)
			*end = '\0';

		g_autofree char *name = ibdr_survey_field(entry, "Package:");
		g_autofree char *version = ibdr_text_is_one_of(name, PACKAGES) && strstr(entry, " ok installed")
						   ? ibdr_survey_field(entry, "Version:")
						   : NULL;

		if (version)
			ibdr_survey_set(survey, "package.", name, version);
	}
}

/* rpmbuild names a file's debug information FILE-VERSION-RELEASE.ARCH.debug, and writes that name into the file. */
static char *release_in_debug_link(ibdr_root *root, const char *path, const char *name)
{
	g_autoptr(GBytes) tail = ibdr_root_read_part(root, path, "", -ELF_TAIL, ELF_TAIL);
	g_autofree char *start = g_strconcat(name, "-", NULL);
	gsize size = 0;
	const char *at = tail ? g_bytes_get_data(tail, &size) : NULL, *end = at ? at + size : NULL;

	while (at && (at = memmem(at, (gsize)(end - at), start, strlen(start)))) {
		at += strlen(start);

		g_autofree char *link = g_strndup(at, strnlen(at, MIN((gsize)(end - at), NAME_MAX)));

		if (!g_ascii_isdigit(*link) || !g_pattern_match_simple("*-*.*.debug", link))
			continue;
		*strrchr(link, '.') = '\0';
		*strrchr(link, '.') = '\0';
		return g_steal_pointer(&link);
	}
	return NULL;
}

/* RPM's database has three formats, and changes under a reader. Each package is known by one of its files instead. */
static void read_rpm_packages(struct ibdr_survey *survey)
{
	enum { NOT_IN_NAME = -1 };
	static const struct {
		const char *package, *file;
		int own_numbers;
	} known[] = {
		{ "rdma-core", "/usr/lib64/libibverbs.so.1", 2 },
		{ "librdmacm", "/usr/lib64/librdmacm.so.1", 2 },
		{ "libibumad", "/usr/lib64/libibumad.so.3", 2 },
		{ "libnccl", "/usr/lib64/libnccl.so.2", 0 },
		{ "infiniband-diags", "/usr/sbin/ibstat", NOT_IN_NAME },
		{ "opensm", "/usr/sbin/opensm", NOT_IN_NAME },
		{ "ucx", "/usr/lib64/libucs.so.0", NOT_IN_NAME },
		{ "libfabric", "/usr/lib64/libfabric.so.1", NOT_IN_NAME },
		{ "openmpi", "/usr/lib64/openmpi/lib/libmpi.so.40", NOT_IN_NAME },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
		g_autofree char *path = ibdr_root_resolve(survey->view, known[i].file, "");
		const char *name = path ? strrchr(path, '/') : NULL;

		if (!name++)
			continue;

		g_autofree char *release = release_in_debug_link(survey->view, path, name);

		if (!release && known[i].own_numbers != NOT_IN_NAME)
			release = ibdr_survey_release(name, known[i].own_numbers);
		ibdr_survey_set(survey, "package.", known[i].package, release ? release : "installed");
	}
}

void ibdr_survey_packages(struct ibdr_survey *survey)
{
	if (ibdr_root_stat(survey->view, "/var/lib/dpkg", "status", NULL))
		read_debian_packages(survey);
	else if (ibdr_root_stat(survey->view, "/var/lib", "rpm", NULL))
		read_rpm_packages(survey);
}
