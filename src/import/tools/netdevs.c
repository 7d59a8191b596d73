/* `ip addr`, `ip link` and ifconfig. */
#include <arpa/inet.h>
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"

#define NAME "([a-z][\\w.:-]{0,30}?)(?:@[\\w.-]+)?"

static struct ibdr_netdev *start_netdev(struct ibdr_paste *paste, const char *name)
{
	struct ibdr_open_listing *listing = ibdr_listing_continue(paste, IBDR_LISTING_NETDEVS);

	if (ibdr_host_find_netdev(listing->stage, name)) {
		ibdr_listing_close(paste);
		listing = ibdr_listing_continue(paste, IBDR_LISTING_NETDEVS);
	}
	return listing->netdev = ibdr_paste_netdev(paste, listing->stage, name);
}

static void read_flags(struct ibdr_netdev *netdev, const char *flags)
{
	g_autofree char *choices = g_strdelimit(g_strdup(flags), ", ", '|');

	netdev->up = ibdr_text_is_one_of("UP", choices) ? IBDR_YES : IBDR_NO;
	if (ibdr_text_is_one_of("LOWER_UP", choices) || ibdr_text_is_one_of("RUNNING", choices))
		netdev->carrier = IBDR_YES;
	else if (netdev->up == IBDR_YES)
		netdev->carrier = IBDR_NO;
}

static void read_layer(struct ibdr_netdev *netdev, const char *word)
{
	if (ibdr_text_is_one_of(word, "infiniband"))
		netdev->layer = IBDR_LAYER_INFINIBAND;
	else if (ibdr_text_is_one_of(word, "ether|ethernet"))
		netdev->layer = IBDR_LAYER_ETHERNET;
}

/* Link-local addresses are left out: every interface has one, configured or not. */
static void add_address(struct ibdr_netdev *netdev, const char *address, const char *prefix)
{
	struct in_addr mask;
	guint length = inet_pton(AF_INET, prefix, &mask) == 1 ? (guint)__builtin_popcount(mask.s_addr)
							      : (guint)ibdr_paste_number(prefix, 128);

	if (g_ascii_strncasecmp(address, "fe80:", 5) != 0 && netdev->addresses->len < IBDR_MOST_ITEMS)
		g_ptr_array_add(netdev->addresses,
				*prefix ? g_strdup_printf("%s/%u", address, length) : g_strdup(address));
}

/* `ip -brief` */
static bool read_brief(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^" NAME " (UP|DOWN|UNKNOWN)((?: [0-9a-f:.]+/\\d+)*)(?: ([0-9a-f:]{17,}) <(\\S+)>)?$"))
		return false;

	g_autofree char *name = g_strdup(GROUP(1));
	g_autofree char *flags = g_strdup(GROUP(5));
	g_auto(GStrv) addresses = g_strsplit_set(GROUP(3), " /", -1);
	bool is_up = ibdr_text_is_one_of(GROUP(2), "up");
	bool is_ipoib = strlen(GROUP(4)) > strlen("00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:00");

	if (!*flags && !*addresses && !IBDR_ANSWERS(paste, "\\bip .*-br"))
		return false;

	struct ibdr_netdev *netdev = start_netdev(paste, name);

	if (*flags)
		read_flags(netdev, flags);
	else if (is_up)
		netdev->up = netdev->carrier = IBDR_YES;
	netdev->addresses_known = !*flags;
	if (is_ipoib)
		netdev->layer = IBDR_LAYER_INFINIBAND;
	for (guint i = 1; i + 1 < g_strv_length(addresses); i += 2)
		add_address(netdev, addresses[i], addresses[i + 1]);
	return true;
}

/* `ip link` differs from `ip addr` only by "mode DEFAULT", and in old versions not at all. */
static bool shows_addresses(struct ibdr_paste *paste)
{
	return !ibdr_paste_is_filtered(paste) && !IBDR_MATCH(paste, " mode (?:DEFAULT|DORMANT)") &&
	       (IBDR_MATCH(paste, "flags=| group ") || IBDR_ANSWERS(paste, "\\bip a"));
}

static void read_relatives(struct ibdr_paste *paste, struct ibdr_netdev *netdev)
{
	if (IBDR_MATCH(paste, "^\\d+: [^ @]+@(?!if\\d|NONE)([\\w.-]+):"))
		ibdr_text_set(&netdev->parent, GROUP(1));
	if (IBDR_MATCH(paste, " master (\\S+)"))
		ibdr_text_set(&netdev->master, GROUP(1));
}

static bool read_heading(struct ibdr_paste *paste)
{
	struct ibdr_netdev *netdev;

	/* Mail programs take the flags for an HTML tag, and drop them. */
	if (IBDR_MATCH(paste, "^(?:\\d+: )?" NAME
			      ": (?:flags=\\d+)?(?:<([\\w,-]*)>)? ?mtu (\\d+)(?:$| qdisc| xdp)(?:.*link/(\\w+))?")) {
		netdev = start_netdev(paste, GROUP(1));
		if (*GROUP(2))
			read_flags(netdev, GROUP(2));
		netdev->mtu = (guint32)ibdr_paste_number(GROUP(3), G_MAXUINT32);
		read_layer(netdev, GROUP(4));
		read_relatives(paste, netdev);
		paste->cursor->listing.shows_addresses = shows_addresses(paste);
		return true;
	}
	if (IBDR_MATCH(paste, "^" NAME " Link encap: ?(\\w+)")) {
		read_layer(start_netdev(paste, GROUP(1)), GROUP(2));
		paste->cursor->listing.shows_addresses = !ibdr_paste_is_filtered(paste);
		return true;
	}
	return read_brief(paste);
}

static bool read_detail(struct ibdr_paste *paste, struct ibdr_netdev *netdev)
{
	if (IBDR_MATCH(paste, "^inet6? (?:addr: ?)?([0-9a-f]*[.:][0-9a-fx:.*]+)(?:(?:/|.*?(?:netmask |Mask:|prefixlen "
			      "))([\\d.]+))?")) {
		add_address(netdev, GROUP(1), GROUP(2));
		return true;
	}
	if (IBDR_MATCH(paste, "^(?|link/(\\w+)(?: (\\S+))?|(infiniband|ether) (\\w\\w:\\S+))")) {
		read_layer(netdev, GROUP(1));
		ibdr_text_set(&netdev->hardware_address, *GROUP(2) ? GROUP(2) : NULL);
		netdev->addresses_known = paste->cursor->listing.shows_addresses;
		/* IPoIB's broadcast address holds the P_Key. */
		if (IBDR_MATCH(paste, " brd 00:ff:ff:ff:ff:1[0-9a-f]:40:1b:([0-9a-f]{2}):([0-9a-f]{2})\\b"))
			netdev->pkey = (guint16)(g_ascii_strtoull(GROUP(1), NULL, 16) << 8 |
						 g_ascii_strtoull(GROUP(2), NULL, 16));
		return true;
	}
	if (IBDR_MATCH(paste, "^(vf \\d+) .*(?:PORT_GUID (?:00:){7}00|link-state disable)")) {
		ibdr_facts_set(paste->cursor->listing.stage->facts, "sriov.unset", GROUP(1), paste->line->origin);
		return true;
	}
	if (IBDR_MATCH(paste, "^ipoib pkey (\\w+) mode (datagram|connected)")) {
		netdev->pkey = (guint16)g_ascii_strtoull(GROUP(1), NULL, 16);
		ibdr_text_set(&netdev->mode, GROUP(2));
		return true;
	}
	if (IBDR_MATCH(paste, "^((?:[a-z]+ )+)MTU:(\\d+) Metric")) {
		read_flags(netdev, GROUP(1));
		netdev->addresses_known = paste->cursor->listing.shows_addresses;
		netdev->mtu = (guint32)ibdr_paste_number(GROUP(2), G_MAXUINT32);
		return true;
	}
	return IBDR_MATCH(
		paste, "^(?:valid_lft |altname |[RT]X:? (?:packets|errors|bytes)|collisions:|loop txqueuelen|vf \\d+ |"
		       "(?:device )?interrupt[: ]\\d|Infiniband hardware address can be incorrect|"
		       "Ifconfig uses the ioctl access method)");
}

bool ibdr_read_netdevs(struct ibdr_paste *paste)
{
	struct ibdr_open_listing *listing = &paste->cursor->listing;

	if (read_heading(paste))
		return true;
	if (listing->kind != IBDR_LISTING_NETDEVS || !listing->netdev || listing->gap > 2 ||
	    !read_detail(paste, listing->netdev))
		return false;
	return ibdr_listing_continue(paste, IBDR_LISTING_NETDEVS);
}
