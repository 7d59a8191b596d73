/* Follows output of several lines, and decides at its end whether what it does not show is really absent. */
#include "base/list.h"
#include "import/tools/paste.h"

#define MOST_GAP 12
/* A machine has more than this, so a shorter list was trimmed by hand. */
#define FEWEST_PCI_FUNCTIONS 8

struct ibdr_open_listing *ibdr_listing_continue(struct ibdr_paste *paste, enum ibdr_listing kind)
{
	struct ibdr_cursor *cursor = paste->cursor;
	struct ibdr_open_listing *listing = &cursor->listing;

	if (listing->kind != kind) {
		enum ibdr_listing family = kind == IBDR_LISTING_ADAPTERS ? IBDR_LISTING_DEVICES : kind;

		ibdr_listing_close(paste);
		listing->kind = kind;
		listing->origin = paste->line->origin;
		listing->commanded = paste->command.lists == family && ibdr_paste_follows_command(paste);
		if (family == IBDR_LISTING_DEVICES || family == IBDR_LISTING_NETDEVS) {
			listing->stage = ibdr_host_new();
			listing->captioned = paste->captions.is_new;
			paste->captions.is_new = false;
		}
	}
	if (!cursor->is_open) {
		if (!paste->open_cursors)
			paste->open_cursors = g_ptr_array_new();
		g_ptr_array_add(paste->open_cursors, cursor);
		cursor->is_open = true;
	}
	listing->gap = 0;
	listing->rows++;
	return listing;
}

void ibdr_listing_note_stray(struct ibdr_paste *paste)
{
	struct ibdr_open_listing *listing = &paste->cursor->listing;

	if (!listing->kind)
		return;
	if (!listing->gap &&
	    IBDR_MATCH(paste, "^\\W*(?:\\.\\.|\xe2\x80\xa6|snip|etc\\b|cut\\b|more\\b)|\\b(?:truncated|omitted|"
			      "trimmed|skipped|ibpanic)\\b|^Failed to (?:open|query)"))
		listing->cut = true;
	if (++listing->gap > MOST_GAP)
		ibdr_listing_close(paste);
}

static bool pci_is_whole(const struct ibdr_paste *paste, const struct ibdr_open_listing *listing)
{
	if (!listing->commanded)
		return false;
	if (!paste->command.grep)
		return listing->records >= FEWEST_PCI_FUNCTIONS || g_strrstr(paste->command.text, "15b3");
	return ibdr_paste_would_show(paste, "Infiniband controller: Mellanox Technologies") &&
	       ibdr_paste_would_show(paste, "Ethernet controller: Mellanox Technologies");
}

/* The fact that a whole listing earns, or NULL. */
static const char *judge(struct ibdr_paste *paste, const struct ibdr_open_listing *listing)
{
	bool unfiltered = listing->whole || (listing->commanded && !paste->command.grep);

	if (listing->cut || listing->unfinished)
		return NULL;
	switch (listing->kind) {
	case IBDR_LISTING_ADAPTERS:
	case IBDR_LISTING_DEVICES:
		return unfiltered ? "listed.devices" : NULL;
	case IBDR_LISTING_DEVNODES:
		return unfiltered ? "listed.devnodes" : NULL;
	case IBDR_LISTING_MODULES:
		return ibdr_modules_finish(paste, listing) ? "listed.modules" : NULL;
	case IBDR_LISTING_PCI:
		if (pci_is_whole(paste, listing))
			return "listed.pci";
		return listing->commanded && paste->command.grep && !listing->records &&
				       ibdr_paste_would_show(paste, "Infiniband controller")
			       ? "pci.no_infiniband"
			       : NULL;
	default:
		return NULL;
	}
}

static void forget_gid_tables(struct ibdr_host *stage)
{
	IBDR_EACH(struct ibdr_device, device, stage->devices)
		IBDR_EACH(struct ibdr_host_port, port, device->ports)
			port->gids_known = false;
}

void ibdr_listing_close(struct ibdr_paste *paste)
{
	struct ibdr_open_listing listing = paste->cursor->listing;

	paste->cursor->listing = (struct ibdr_open_listing){ 0 };
	if (listing.stage) {
		if (listing.cut)
			forget_gid_tables(listing.stage);
		ibdr_stage_commit(paste, &listing);
		ibdr_host_free(listing.stage);
	}

	const char *fact = judge(paste, &listing);

	if (!fact)
		return;

	struct ibdr_host *host = ibdr_paste_host(paste);

	ibdr_facts_set(host->facts, fact, "yes", listing.origin);
	if (listing.of_verbs && host->devices->len)
		ibdr_facts_set(host->facts, "verbs.devices", listing.device ? NULL : "none", listing.origin);
}
