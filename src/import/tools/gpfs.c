/* The RDMA settings in `mmlsconfig` and `mmdiag --config`. */
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"

#define NODES "\\[([\\w.,-]+)\\]"

/* GPFS often knows a node by the name of one of its interfaces: nsd01-ib0, or nsd01.example.org. */
static bool is_this_host(const struct ibdr_paste *paste, const char *node)
{
	const char *host = paste->cursor->name;
	size_t length = host ? strcspn(host, ".") : 0;

	return length && g_ascii_strncasecmp(node, host, length) == 0 &&
	       (!node[length] || node[length] == '.' || g_str_has_prefix(node + length, "-ib"));
}

/*
 * gpfs.NAME is what holds on this host. A section for other nodes may name a node class that includes it, so after
 * one, only a section that names this host can say what holds.
 */
static void record_override(struct ibdr_paste *paste, const char *name, const char *value, const char *section)
{
	g_auto(GStrv) nodes = g_strsplit(section, ",", -1);
	g_autofree char *key = g_strconcat("gpfs.overridden.", name, NULL);
	bool named = ibdr_text_equal(ibdr_paste_known(paste, key), "here");

	if (!named)
		ibdr_paste_fact(paste, NULL, "gpfs.%s", name);
	for (char **node = nodes; *node; node++) {
		ibdr_paste_fact(paste, value, "gpfs.node.%s.%s", *node, name);
		if (is_this_host(paste, *node))
			named = ibdr_paste_fact(paste, value, "gpfs.%s", name);
	}
	ibdr_paste_fact(paste, named ? "here" : "elsewhere", "%s", key);
}

static void record_common(struct ibdr_paste *paste, const char *name, const char *value)
{
	g_autofree char *common = g_strconcat("gpfs.common.", name, NULL);
	g_autofree char *overridden = g_strconcat("gpfs.overridden.", name, NULL);
	const char *known = ibdr_paste_known(paste, common);

	/* A second value means that grep dropped the section headings. */
	if (known && strcmp(known, value) != 0) {
		record_override(paste, name, value, "");
		return;
	}
	ibdr_paste_fact(paste, value, "%s", common);
	if (!ibdr_paste_known(paste, overridden))
		ibdr_paste_fact(paste, value, "gpfs.%s", name);
}

/* GPFS ignores the letter case of names; facts do not. */
static const char *usual_spelling(const char *name)
{
	static const char *const names[] = { "verbsPorts", "verbsRdma", "verbsRdmaCm", "verbsRdmaSend", "pagepool" };

	for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
		if (ibdr_text_is_one_of(name, names[i]))
			return names[i];
	return name;
}

bool ibdr_read_gpfs(struct ibdr_paste *paste)
{
	struct ibdr_cursor *cursor = paste->cursor;

	if (IBDR_MATCH(paste, "^" NODES "$")) {
		ibdr_text_set(&cursor->section, ibdr_text_is_one_of(GROUP(1), "common") ? NULL : GROUP(1));
		return false;
	}
	if (IBDR_MATCH(paste, "^(?:Configuration data for cluster|File systems in cluster|=== mmdiag: config)")) {
		g_clear_pointer(&cursor->section, g_free);
		return true;
	}

	bool running = IBDR_ANSWERS(paste, "\\bmmdiag\\b|\\bmmfsadm\\b");

	if (!IBDR_MATCH(paste, "^([!*#.] )?(?|(verbsPorts)[ =]\"?((?:[a-z][\\w.-]*\\d\\w*(?:/\\d+){0,2}[ ,]?)+?)\"?|"
			       "(verbs[a-z]\\w+|pagepool|minReleaseLevel)[ =]([\\w.]+))(?: " NODES ")?$"))
		return false;

	const char *name = usual_spelling(GROUP(2)), *section = *GROUP(4) ? GROUP(4) : cursor->section;

	if (running || *GROUP(1) == '!') {
		ibdr_paste_fact(paste, GROUP(3), "gpfs.%s", name);
		ibdr_paste_fact(paste, "here", "gpfs.overridden.%s", name);
	} else if (section && !ibdr_text_is_one_of(section, "common")) {
		record_override(paste, name, GROUP(3), section);
	} else {
		record_common(paste, name, GROUP(3));
	}
	return true;
}
