/* lspci: plain, -nn, -k and -vv. And lshw's adapters that have no driver. */
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"
#include "model/hardware.h"

#define MOST_PCI_LANES 32

struct named_id {
	const char *name;
	guint16 id;
};

static const struct named_id classes[] = {
	{ "Infiniband controller", IBDR_PCI_INFINIBAND },
	{ "InfiniBand", IBDR_PCI_SERIAL_INFINIBAND },
	{ "Ethernet controller", IBDR_PCI_ETHERNET },
	{ "Fabric controller", IBDR_PCI_FABRIC },
	{ "Network controller", IBDR_PCI_NETWORK_OTHER },
	{ "VGA compatible controller", IBDR_PCI_VGA },
	{ "3D controller", IBDR_PCI_3D },
	{ "PCI bridge", IBDR_PCI_BRIDGE },
	{ 0 },
};

static const struct named_id vendors[] = {
	{ "Mellanox", IBDR_PCI_MELLANOX },
	{ "NVIDIA", IBDR_PCI_NVIDIA },
	{ "Intel", 0x8086 },
	{ "Broadcom", 0x14e4 },
	{ "Chelsio", 0x1425 },
	{ "QLogic", 0x1077 },
	{ "Amazon", 0x1d0f },
	{ 0 },
};

/* lspci's number if it printed one, else that of the name which `text` starts with. */
static guint16 identify(const char *number, const char *text, const struct named_id *table)
{
	if (*number)
		return (guint16)g_ascii_strtoull(number, NULL, 16);
	while (table->name && !ibdr_text_starts_with(text, table->name))
		table++;
	return table->id;
}

static bool matters(guint16 class_code)
{
	for (const struct named_id *known = classes; known->name; known++)
		if (known->id == class_code)
			return true;
	return false;
}

static bool is_class_name(const char *text)
{
	return strcasestr(text, " controller") || strcasestr(text, "bridge") || strcasestr(text, " peripheral");
}

static bool is_emulated(const char *name)
{
	static const char *const signs[] = { "Virtio", "QEMU", "VMware", "Hyper-V", "XenSource", "440FX", "440BX" };

	for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
		if (strcasestr(name, signs[i]))
			return true;
	return false;
}

static bool read_heading(struct ibdr_paste *paste)
{
	/* A kernel message may start with an address too, but not with a class and a colon after it. */
	if (!IBDR_MATCH(paste, "^(" IBDR_PCI_ADDRESS ") (?:([a-z3][\\w /-]*?)(?: \\[([0-9a-f]{4})\\])?: (.+?)"
			       "(?: \\[([0-9a-f]{4}):([0-9a-f]{4})\\])?|()([0-9a-f]{4}): ([0-9a-f]{4}:[0-9a-f]{4}))"
			       "(?: \\(rev \\w+\\))?(?: \\(prog-if .*)?$"))
		return false;

	bool numeric = *GROUP(8);
	guint16 class_code = identify(numeric ? GROUP(8) : GROUP(3), GROUP(2), classes);

	/* An adapter without firmware poses as a memory controller, a dead one reads as all ones, and signatures know.
	 */
	if (strcasestr(GROUP(4), "Flash Recovery") ||
	    (strstr(GROUP(4), "Mellanox") && strstr(paste->text, "(rev ff)"))) {
		paste->cursor->listing.cut |= paste->cursor->listing.kind == IBDR_LISTING_PCI;
		return false;
	}
	if (!class_code && !is_class_name(GROUP(2)) && paste->cursor->listing.kind != IBDR_LISTING_PCI)
		return false;

	struct ibdr_open_listing *listing = ibdr_listing_continue(paste, IBDR_LISTING_PCI);
	struct ibdr_host *host = ibdr_paste_host(paste);

	listing->records++;
	listing->pci = NULL;
	if (is_emulated(GROUP(4)))
		ibdr_paste_fact(paste, "yes", "vm");
	if (!(matters(class_code) || ibdr_text_starts_with(GROUP(4), "Mellanox")) || host->pci->len >= IBDR_MOST_ITEMS)
		return true;

	g_autofree char *address =
		g_strconcat(strlen(GROUP(1)) < strlen("0000:00:00.0") ? "0000:" : "", GROUP(1), NULL);
	g_autofree char *lower = g_ascii_strdown(address, -1);
	struct ibdr_pci *pci = listing->pci = ibdr_host_pci(host, lower);

	pci->origin = paste->line->origin;
	pci->class_code = class_code;
	pci->vendor = identify(numeric ? GROUP(9) : GROUP(5), GROUP(4), vendors);
	pci->device = (guint16)g_ascii_strtoull(numeric ? GROUP(9) + strlen("15b3:") : GROUP(6), NULL, 16);
	if (!numeric)
		ibdr_text_set(&pci->name, GROUP(4));
	if (strcasestr(GROUP(4), "Virtual Function"))
		pci->virtual_function = IBDR_YES;
	/* Only a guest has virtual functions and no physical one. */
	if (ibdr_pci_is_adapter(pci) && !ibdr_text_equal(ibdr_paste_known(paste, "vf"), "no"))
		ibdr_paste_fact(paste, pci->virtual_function == IBDR_YES ? "yes" : "no", "vf");
	if (ibdr_pci_is_adapter(pci) && !ibdr_text_equal(ibdr_paste_known(paste, "pci.ethernet"), "no"))
		ibdr_paste_fact(paste, class_code == IBDR_PCI_ETHERNET ? "yes" : "no", "pci.ethernet");
	if (ibdr_pci_is_gpu(pci))
		ibdr_paste_fact(paste, "yes", "gpu");
	return true;
}

static void read_link(struct ibdr_paste *paste, struct ibdr_pci *pci)
{
	bool capable = ibdr_text_is_one_of(GROUP(1), "cap");

	*(capable ? &pci->speed_capable : &pci->speed) = g_ascii_strtod(GROUP(2), NULL);
	*(capable ? &pci->lanes_capable : &pci->lanes) = (guint8)ibdr_paste_number(GROUP(3), MOST_PCI_LANES);
}

#define ACS_REDIRECTS "(?:ReqRedir|CmpltRedir|EgressCtrl)\\+"
#define LINK "^Lnk(Cap|Sta):.*?Speed (\\d[\\d.]{0,4}) ?GT/s.*? Width x(\\d+)"

/* `lspci -vv -s ADDRESS | grep Lnk` names its function in the command alone, and an excerpt not at all. */
static void adopt_typed_address(struct ibdr_paste *paste)
{
	if (paste->cursor->listing.kind == IBDR_LISTING_PCI || !IBDR_MATCH(paste, LINK))
		return;

	g_autofree char *address =
		IBDR_ANSWERS(paste, "\\blspci .*s ?(?:([0-9a-f]{4}):)?([0-9a-f]{2}:[0-9a-f]{2}\\.[0-7])")
			? g_strdup_printf("%s:%s", *GROUP(1) ? GROUP(1) : "0000", GROUP(2))
			: g_strdup(IBDR_UNNAMED_DEVICE);
	struct ibdr_open_listing *listing = ibdr_listing_continue(paste, IBDR_LISTING_PCI);

	listing->pci = ibdr_host_pci(ibdr_paste_host(paste), address);
	if (!listing->pci->origin.source)
		listing->pci->origin = paste->line->origin;
}

static bool read_detail(struct ibdr_paste *paste, struct ibdr_pci *pci)
{
	if (IBDR_MATCH(paste, LINK)) {
		read_link(paste, pci);
	} else if (IBDR_MATCH(paste, "^ACSCtl:")) {
		pci->acs_redirects = IBDR_MATCH(paste, ACS_REDIRECTS) ? IBDR_YES : IBDR_NO;
	} else if (IBDR_MATCH(paste, "^Kernel driver in use: (\\S+)$")) {
		ibdr_text_set(&pci->driver, GROUP(1));
		pci->driver_known = true;
	} else if (IBDR_MATCH(paste, "^Kernel modules: ")) {
		/* This line comes after the driver's, if there is one and no filter dropped it. */
		pci->driver_known |= !IBDR_ANSWERS(paste, "\\|(?!.* -\\w*A)");
	} else if (IBDR_MATCH(paste, "^Subsystem: ")) {
		/* Without -v the driver's line comes next, if there is one. Longer records are often cut by hand. */
		pci->driver_known |= IBDR_ANSWERS(paste, "^(?!.*(?:\\|| -\\w*v)).*\\blspci\\b.* -\\w*k");
	} else if (IBDR_MATCH(paste, "^(?:Flags: .*)?NUMA node:? (\\d+)")) {
		ibdr_text_set(&pci->numa_node, GROUP(1));
	} else {
		return false;
	}
	return true;
}

/* lshw gives a function's name, vendor and address in that order, below a heading that says if no driver has it. */
static void read_unclaimed(struct ibdr_paste *paste)
{
	struct ibdr_cursor *cursor = paste->cursor;

	if (IBDR_MATCH(paste, "^\\*-\\w+(?::\\d+)?( UNCLAIMED)?"))
		ibdr_text_set(&cursor->unclaimed, *GROUP(1) ? "" : NULL);
	if (!cursor->unclaimed)
		return;
	if (IBDR_MATCH(paste, "^product: (.*Connect(?:X|-IB).*)"))
		ibdr_text_set(&cursor->unclaimed, GROUP(1));
	if (!*cursor->unclaimed || !IBDR_MATCH(paste, "^bus info: pci@(" IBDR_PCI_ADDRESS ")$") ||
	    ibdr_paste_host(paste)->pci->len >= IBDR_MOST_ITEMS)
		return;

	struct ibdr_pci *pci = ibdr_host_pci(ibdr_paste_host(paste), GROUP(1));

	pci->origin = paste->line->origin;
	pci->vendor = IBDR_PCI_MELLANOX;
	pci->class_code = IBDR_PCI_NETWORK_OTHER;
	pci->driver_known = true;
	ibdr_text_set(&pci->name, cursor->unclaimed);
}

bool ibdr_read_pci(struct ibdr_paste *paste)
{
	const struct ibdr_open_listing *listing = &paste->cursor->listing;

	if (read_heading(paste))
		return true;
	/* A grep for this line leaves no heading to say whose it is. */
	if (IBDR_MATCH(paste, "^ACSCtl: .*" ACS_REDIRECTS))
		ibdr_paste_fact(paste, "on", "pcie.acs");
	read_unclaimed(paste);
	adopt_typed_address(paste);
	if (listing->kind != IBDR_LISTING_PCI)
		return false;
	/* With no LnkCap to compare, lspci's own word is left to a signature. */
	if (listing->pci && !listing->pci->lanes_capable &&
	    (!listing->pci->class_code || ibdr_pci_is_adapter(listing->pci)) &&
	    IBDR_MATCH(paste, "^LnkSta:(?:.* Width x\\d+| Speed (?:2.5|5)GT/s) \\(downgraded"))
		return !read_detail(paste, listing->pci);
	/* The many other lines of -vv, where "Error" and "Fatal" are the names of flags. */
	if ((listing->pci && read_detail(paste, listing->pci)) ||
	    IBDR_MATCH(paste, "\\b\\w+[+-],? \\w+[+-](?:[ ,]|$)|^(?:Subsystem|Capabilities|Region "
			      "\\d|Latency|Interrupt|Flags|Physical Slot|"
			      "IOMMU group|Product Name|Kernel \\w+(?: in use)?|Dev(?:Cap|Ctl|Sta)2?|Lnk\\w+|Vector "
			      "table|PBA|Bus|"
			      "Read-only fields|HeaderLog|LaneErrStat|NUMA node):|^(?:Memory at|Expansion "
			      "ROM|MaxPayload|\\[[A-Z]\\w\\]) "))
		return ibdr_listing_continue(paste, IBDR_LISTING_PCI);
	return false;
}
