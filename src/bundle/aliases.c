#include "bundle/aliases.h"

#include <string.h>

#include "base/text.h"
#include "model/host.h"

/* Locally administered, so no vendor's. */
#define FIRST_GUID G_GUINT64_CONSTANT(0x02a0a0a000000000)
#define FIRST_MAC G_GUINT64_CONSTANT(0x02a0a0000000)
#define ALL_ONES_MAC G_GUINT64_CONSTANT(0xffffffffffff)
#define TAIL_MASK 0xffffff
#define LOCAL_BIT G_GUINT64_CONSTANT(0x020000000000)
#define SITE_LOCAL G_GUINT64_CONSTANT(0xfec0000000000000)

/* Names that differ only in their numbers. Checks compare a node with its family, so the replacements are one too. */
struct family {
	char label[16];
	guint members;
};

struct ibdr_aliases {
	GHashTable *names, *stems, *families;
	guint counts[IBDR_ALIAS_KINDS];
	GHashTable *guids, *macs, *ipv6_heads; /* to serial numbers */
	GHashTable *ipv4_heads;
	GHashTable *tails; /* from the last three bytes to a key of `guids` or `macs` */
	GHashTable *ipv4_flips, *prefix_flips, *suffix_flips; /* see scramble() */
	GHashTable *table;                                    /* lines for ibdr_aliases_write() */
};

static GHashTable *new_numbers(void)
{
	return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

ibdr_aliases *ibdr_aliases_new(void)
{
	ibdr_aliases *aliases = g_new(ibdr_aliases, 1);

	*aliases = (ibdr_aliases){
		.names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.guids = new_numbers(),
		.macs = new_numbers(),
		.ipv6_heads = new_numbers(),
		.ipv4_heads = new_numbers(),
		.tails = g_hash_table_new_full(NULL, NULL, NULL, g_free),
		.ipv4_flips = new_numbers(),
		.prefix_flips = new_numbers(),
		.suffix_flips = new_numbers(),
		.table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	return aliases;
}

void ibdr_aliases_free(ibdr_aliases *aliases)
{
	GHashTable *tables[] = { aliases->names,        aliases->stems,      aliases->guids,      aliases->macs,
				 aliases->ipv6_heads,   aliases->ipv4_heads, aliases->ipv4_flips, aliases->prefix_flips,
				 aliases->suffix_flips, aliases->table,      aliases->families,   aliases->tails };

	for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
		g_hash_table_unref(tables[i]);
	g_free(aliases);
}

static guint look_up(GHashTable *numbers, guint64 key)
{
	return GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &key));
}

static guint64 *copy_number(guint64 number)
{
	guint64 *copy = g_new(guint64, 1);

	*copy = number;
	return copy;
}

static guint store(GHashTable *numbers, guint64 key, guint value)
{
	g_hash_table_insert(numbers, copy_number(key), GUINT_TO_POINTER(value));
	return value;
}

/* From 1, in the order of first use. */
static guint serial(GHashTable *numbers, guint64 key)
{
	guint known = look_up(numbers, key);

	return known ? known : store(numbers, key, g_hash_table_size(numbers) + 1);
}

/* Flips each of the last `count` bits by a coin that is tossed once for the bits before it, so shared prefixes last. */
static guint64 scramble(GHashTable *flips, guint64 value, guint count)
{
	guint64 result = value;

	for (guint bit = 0; bit < count; bit++) {
		guint64 before = (value >> bit | 1) << bit;
		guint coin = look_up(flips, before);

		if (!coin)
			coin = store(flips, before, 1U + (guint)g_random_boolean());
		result ^= (guint64)(coin - 1) << bit;
	}
	return result;
}

static const char *find_name(GHashTable *names, const char *name)
{
	g_autofree char *key = g_ascii_strdown(name, -1);

	return g_hash_table_lookup(names, key);
}

static const char *add_name(ibdr_aliases *aliases, GHashTable *names, const char *name, char *alias)
{
	g_autofree char *printable = ibdr_text_printable(name);

	g_hash_table_insert(names, g_ascii_strdown(name, -1), alias);
	g_hash_table_add(aliases->table, g_strconcat(alias, "\t", printable, NULL));
	return alias;
}

static struct family *family_of(ibdr_aliases *aliases, const char *name, enum ibdr_alias_kind kind)
{
	g_autoptr(GString) key = g_string_new(NULL);

	for (; *name; name++)
		if (!g_ascii_isdigit(*name))
			g_string_append_c(key, g_ascii_tolower(*name));

	struct family *family = g_hash_table_lookup(aliases->families, key->str);

	if (!family) {
		family = g_new0(struct family, 1);
		g_hash_table_insert(aliases->families, g_strdup(key->str), family);

		char *at = g_stpcpy(family->label, kind == IBDR_ALIAS_HOST ? "anonh" : "anons");

		for (guint n = ++aliases->counts[kind]; n; n = (n - 1) / 26)
			*at++ = (char)('a' + (n - 1) % 26);
	}
	return family;
}

const char *ibdr_alias_name(ibdr_aliases *aliases, const char *name, enum ibdr_alias_kind kind)
{
	const char *known = find_name(aliases->names, name);

	if (known)
		return known;
	if (kind == IBDR_ALIAS_USER || kind == IBDR_ALIAS_WORD)
		return add_name(
			aliases, aliases->names, name,
			g_strdup_printf("anon%c%u", kind == IBDR_ALIAS_USER ? 'u' : 'w', ++aliases->counts[kind]));

	struct family *family = family_of(aliases, name, kind);

	/* That a host is a container weighs in the diagnosis. */
	const char *mark = kind == IBDR_ALIAS_HOST && ibdr_name_is_pod(name) ? "-pod" : "";

	return add_name(aliases, aliases->names, name,
			g_strdup_printf("%s%s%u", family->label, mark, ++family->members));
}

const char *ibdr_alias_hex_word(ibdr_aliases *aliases, const char *word)
{
	const char *known = find_name(aliases->names, word);

	return known ? known
		     : add_name(aliases, aliases->names, word,
				g_strdup_printf("fade%u", ++aliases->counts[IBDR_ALIAS_WORD]));
}

const char *ibdr_alias_stem(ibdr_aliases *aliases, const char *stem)
{
	const char *known = find_name(aliases->stems, stem);

	return known ? known
		     : add_name(aliases, aliases->stems, stem,
				g_strdup_printf("anond%ux", g_hash_table_size(aliases->stems) + 1));
}

#define OCTETS(address) (address) >> 24, (address) >> 16 & 0xff, (address) >> 8 & 0xff, (address)&0xff

/* The reserved 240 to 254 come first, since no host has them. Then the rest, less those that mean something. */
static guint32 nth_first_octet(guint n)
{
	if (n <= 15)
		return 239 + n;
	n -= 15;
	n += n >= 127;
	return n + (n >= 169);
}

guint32 ibdr_alias_ipv4(ibdr_aliases *aliases, guint32 address)
{
	guint first = address >> 24;

	/* "Any", loopback, the well-known multicast groups, and masks. */
	if (first == 0 || first == 127 || address >> 8 == 0xe00000 || first == 255)
		return address;

	bool link_local = address >> 16 == 0xa9fe;
	guint32 alias = (guint32)scramble(aliases->ipv4_flips, address, link_local ? 16 : 24);

	if (!link_local && first >> 4 != 0xe)
		alias = nth_first_octet(serial(aliases->ipv4_heads, first)) << 24 | (alias & 0xffffff);
	g_hash_table_add(aliases->table, g_strdup_printf("%u.%u.%u.%u\t%u.%u.%u.%u", OCTETS(alias), OCTETS(address)));
	return alias;
}

/* Not one that looks like a size or a small number. */
static void note_tail(ibdr_aliases *aliases, guint64 value)
{
	guint tail = value & TAIL_MASK;

	if (tail >> 16 && tail & 0xfff && tail != TAIL_MASK &&
	    !g_hash_table_contains(aliases->tails, GUINT_TO_POINTER(tail)))
		g_hash_table_insert(aliases->tails, GUINT_TO_POINTER(tail), copy_number(value));
}

guint64 ibdr_alias_mac(ibdr_aliases *aliases, guint64 mac)
{
	if (!mac || mac == ALL_ONES_MAC)
		return mac;
	note_tail(aliases, mac);
	return FIRST_MAC + serial(aliases->macs, mac);
}

guint64 ibdr_alias_guid(ibdr_aliases *aliases, guint64 guid)
{
	if (!guid || guid == G_MAXUINT64)
		return guid;

	bool is_new = !look_up(aliases->guids, guid);
	guint64 alias = FIRST_GUID + serial(aliases->guids, guid);

	/* EUI-64 */
	if ((guid >> 24 & 0xffff) == 0xfffe) {
		guint64 mac = ibdr_alias_mac(aliases, (guid >> 40 << 24 | (guid & 0xffffff)) ^ LOCAL_BIT) ^ LOCAL_BIT;

		alias = mac >> 24 << 40 | G_GUINT64_CONSTANT(0xfffe) << 24 | (mac & 0xffffff);
	}
	note_tail(aliases, guid);
	if (is_new)
		g_hash_table_add(aliases->table, g_strdup_printf(IBDR_GUID_FORMAT "\t" IBDR_GUID_FORMAT, alias, guid));
	return alias;
}

bool ibdr_alias_tail(ibdr_aliases *aliases, guint64 *value, size_t size)
{
	const guint64 *whole = g_hash_table_lookup(aliases->tails, GUINT_TO_POINTER(*value & TAIL_MASK));
	guint64 mask = G_MAXUINT64 >> (64 - 8 * size);

	if (!whole || (*whole & mask) != *value)
		return false;
	*value = (ibdr_aliases_have_mac(aliases, *whole) ? ibdr_alias_mac : ibdr_alias_guid)(aliases, *whole) & mask;
	return true;
}

static bool is_multicast(guint64 prefix)
{
	return prefix >> 56 == 0xff;
}

guint64 ibdr_alias_prefix(ibdr_aliases *aliases, guint64 prefix)
{
	guint64 head = prefix >> 48;

	/* A multicast prefix holds flags, a signature and a P_Key. */
	if (!prefix || prefix == IBDR_LINK_LOCAL || prefix == SITE_LOCAL || is_multicast(prefix))
		return prefix;
	if (head != IBDR_LINK_LOCAL >> 48 && head != SITE_LOCAL >> 48)
		head = (0x3f00 + serial(aliases->ipv6_heads, head)) & 0xffff;
	return head << 48 | (scramble(aliases->prefix_flips, prefix, 48) & ALL_ONES_MAC);
}

guint64 ibdr_alias_suffix(ibdr_aliases *aliases, guint64 prefix, guint64 suffix)
{
	if (!prefix && suffix >> 32 == 0xffff)
		return suffix >> 32 << 32 | ibdr_alias_ipv4(aliases, (guint32)suffix);
	/* Loopback, the broadcast group and the well-known ones. */
	if ((!prefix || is_multicast(prefix)) && (suffix <= 0xff || suffix == G_MAXUINT32))
		return suffix;
	/* Numbered by hand, and perhaps in subnets smaller than /64. */
	if (suffix && suffix <= G_MAXUINT32 && prefix != IBDR_LINK_LOCAL && !ibdr_aliases_have_guid(aliases, suffix))
		return scramble(aliases->suffix_flips, suffix, 32);
	return ibdr_alias_guid(aliases, suffix);
}

bool ibdr_aliases_have_guid(const ibdr_aliases *aliases, guint64 guid)
{
	return look_up(aliases->guids, guid);
}

bool ibdr_aliases_have_mac(const ibdr_aliases *aliases, guint64 mac)
{
	return look_up(aliases->macs, mac);
}

bool ibdr_aliases_have_prefix(const ibdr_aliases *aliases, guint64 prefix)
{
	return prefix >> 48 && look_up(aliases->prefix_flips, prefix | 1);
}

bool ibdr_aliases_have_network(const ibdr_aliases *aliases, guint32 address, guint bits)
{
	guint bit = 31 - bits;

	return look_up(aliases->ipv4_flips, (guint64)(address >> bit | 1) << bit);
}

bool ibdr_aliases_know_ipv4(const ibdr_aliases *aliases, guint32 address)
{
	return address >> 16 == 0xc0a8 || ibdr_aliases_have_network(aliases, address, 24);
}

static int compare_lines(const void *a, const void *b)
{
	return ibdr_text_compare_natural(a, b);
}

bool ibdr_aliases_write(FILE *out, const void *aliases, GError **err G_GNUC_UNUSED)
{
	g_autoptr(GList) lines =
		g_list_sort(g_hash_table_get_keys(((const ibdr_aliases *)aliases)->table), compare_lines);

	for (const GList *line = lines; line; line = line->next)
		fprintf(out, "%s\n", (const char *)line->data);
	return true;
}
