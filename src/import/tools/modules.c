/* lsmod and /proc/modules. */
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"

/* A machine has more than this, so a shorter list was trimmed by hand. */
#define FEWEST_MODULES 25

static void record(struct ibdr_paste *paste, const char *module)
{
	g_autofree char *name = g_ascii_strdown(module, -1);

	ibdr_paste_fact(paste, "loaded", "module.%s", name);
	ibdr_paste_fact(paste, NULL, "unloaded.%s", name);
	/* A filter may have dropped the row of the module that this one cannot load without. */
	if (ibdr_text_is_one_of(name, "mlx4_ib|mlx5_ib"))
		ibdr_paste_fact(paste, "loaded", "module.%.4s_core", name);
}

bool ibdr_read_modules(struct ibdr_paste *paste)
{
	const struct ibdr_open_listing *open = &paste->cursor->listing;

	if (IBDR_MATCH(paste, "^Module Size Used by")) {
		ibdr_listing_close(paste);
		ibdr_listing_continue(paste, IBDR_LISTING_MODULES)->headed = true;
		return true;
	}

	bool expected =
		(open->kind == IBDR_LISTING_MODULES && !open->gap) ||
		IBDR_ANSWERS(paste, "\\blsmod\\b|/proc/modules") ||
		IBDR_MATCH(paste,
			   "^(?:(?:ib|iw|rdma|mlx[45]?)_\\w+|mlxfw|irdma|hfi1|bnxt_re|nvidia\\w*|nv_peer_mem) \\d{4}");

	if (!expected ||
	    !IBDR_MATCH(paste, "^(\\w+) \\d{3,9} (-?\\d+)(?: ([\\w,]+|-)(?:\\[permanent\\],?)?)?(?: Live 0x\\w+.*)?$"))
		return false;

	struct ibdr_open_listing *listing = ibdr_listing_continue(paste, IBDR_LISTING_MODULES);
	g_auto(GStrv) users = g_strsplit(GROUP(3), ",", -1);
	guint named = 0;

	record(paste, GROUP(1));
	for (char **user = users; *user; user++) {
		if (g_ascii_isalnum(**user)) {
			record(paste, *user);
			named++;
		}
	}
	/* Every RDMA module uses ib_core, so its row lists them all, unless it was cut. */
	if (ibdr_text_is_one_of(GROUP(1), "ib_core")) {
		listing->whole = named == ibdr_paste_number(GROUP(2), G_MAXUINT32);
		listing->unfinished = !listing->whole;
	}
	return true;
}

bool ibdr_modules_finish(struct ibdr_paste *paste, const struct ibdr_open_listing *listing)
{
	static const char *const needed[] = { "ib_core",  "ib_uverbs",      "ib_umad",    "ib_ipoib",
					      "rdma_ucm", "mlx4_core",      "mlx4_ib",    "mlx5_core",
					      "mlx5_ib",  "nvidia_peermem", "nv_peer_mem" };

	if (!listing->commanded || !paste->command.grep)
		return listing->whole || ((listing->headed || listing->commanded) && listing->rows >= FEWEST_MODULES);

	ibdr_facts *facts = ibdr_paste_host(paste)->facts;

	for (size_t i = 0; i < G_N_ELEMENTS(needed); i++) {
		g_autofree char *loaded = g_strconcat("module.", needed[i], NULL);
		g_autofree char *unloaded = g_strconcat("unloaded.", needed[i], NULL);

		if (ibdr_paste_would_show(paste, needed[i]) && !ibdr_facts_get(facts, loaded))
			ibdr_facts_set(facts, unloaded, "yes", listing->origin);
	}
	return listing->whole || (ibdr_paste_would_show(paste, "ib_core") && ibdr_paste_would_show(paste, "ib_uverbs"));
}
