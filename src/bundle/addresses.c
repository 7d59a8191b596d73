#include "bundle/addresses.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "knowledge/regex.h"

#define GUID_SIZE 8
#define IPOIB_SIZE 20
#define MOST_BYTES 64
#define MAC_DIGITS (2UL * IBDR_MAC_SIZE)
#define LEAST_GUID 0x10000 /* below this are LIDs, P_Keys and error codes */

#define X "[0-9a-f]"
#define OPEN "(?<![0-9a-z])"
#define CLOSE "(?![0-9a-z])"
#define ALONE(expression) "(?<![\\w-])(?:" expression ")(?![\\w-]|:" X ")"
#define PLAIN_OCTET "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"
#define OCTET "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)"

struct ibdr_addresses {
	ibdr_aliases *aliases;
	ibdr_regex *any;
};

/* Each appends the replacement for the start of `text`, and returns the length that it stands for: 0 if none. */
typedef size_t replacer(ibdr_aliases *aliases, const char *text, GString *out);

static guint64 get_number(const guint8 *bytes, size_t size)
{
	guint64 value = 0;

	for (size_t i = 0; i < size; i++)
		value = value << 8 | bytes[i];
	return value;
}

static void put_number(guint8 *bytes, size_t size, guint64 value)
{
	for (; size--; value >>= 8)
		bytes[size] = (guint8)value;
}

void ibdr_addresses_replace_bytes(ibdr_aliases *aliases, guint8 *bytes, size_t size)
{
	if (size == IBDR_MAC_SIZE) {
		put_number(bytes, size, ibdr_alias_mac(aliases, get_number(bytes, size)));
	} else if (size == GUID_SIZE) {
		put_number(bytes, size, ibdr_alias_guid(aliases, get_number(bytes, size)));
	} else if (size == IBDR_GID_SIZE || size == IPOIB_SIZE) {
		guint8 *gid = bytes + size - IBDR_GID_SIZE, *low = gid + GUID_SIZE;
		guint64 prefix = get_number(gid, GUID_SIZE);

		put_number(low, GUID_SIZE, ibdr_alias_suffix(aliases, prefix, get_number(low, GUID_SIZE)));
		put_number(gid, GUID_SIZE, ibdr_alias_prefix(aliases, prefix));
	} else {
		memset(bytes, 0, size);
	}
}

/* Hex digits with anything between them: only the digits change. */
static size_t replace_digits(ibdr_aliases *aliases, const char *text, GString *out)
{
	guint8 bytes[MOST_BYTES] = { 0 };
	size_t digits = 0;

	for (const char *at = text; *at && digits < 2UL * MOST_BYTES; at++)
		if (g_ascii_isxdigit(*at))
			bytes[digits / 2] = (guint8)(bytes[digits / 2] << 4 | g_ascii_xdigit_value(*at)), digits++;
	ibdr_addresses_replace_bytes(aliases, bytes, digits % 2 ? MOST_BYTES : digits / 2);
	digits = 0;
	for (const char *at = text; *at; at++) {
		guint byte = digits < 2UL * MOST_BYTES ? bytes[digits / 2] : 0;

		if (g_ascii_isxdigit(*at))
			g_string_append_printf(out, "%x", digits++ % 2 ? byte & 0xf : byte >> 4);
		else
			g_string_append_c(out, *at);
	}
	return strlen(text);
}

/* Each byte is a number of its own, with one character after it. */
static size_t replace_numbers(ibdr_aliases *aliases, const char *text, size_t size, int base, GString *out)
{
	guint8 bytes[IBDR_GID_SIZE];
	const char separator = text[strspn(text, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z)];
	char *at = (char *)text;

	for (size_t i = 0; i < size; i++)
		bytes[i] = (guint8)strtoul(at + (i > 0), &at, base);
	ibdr_addresses_replace_bytes(aliases, bytes, size);
	for (size_t i = 0; i < size; i++) {
		if (i)
			g_string_append_c(out, separator);
		g_string_append_printf(out, base == 10 ? "%02u" : "%02x", bytes[i]);
	}
	return strlen(text);
}

/* As perftest and Go programs print one. */
static size_t replace_decimal_gid(ibdr_aliases *aliases, const char *text, GString *out)
{
	return replace_numbers(aliases, text, IBDR_GID_SIZE, 10, out);
}

/* As ether_ntoa() prints one, with no leading zeros. */
static size_t replace_short_mac(ibdr_aliases *aliases, const char *text, GString *out)
{
	return replace_numbers(aliases, text, IBDR_MAC_SIZE, 16, out);
}

/* A port number or more text may follow a colon, so the longest start that is an address counts. */
static size_t replace_ipv6(ibdr_aliases *aliases, const char *text, GString *out)
{
	g_autofree char *head = g_strdup(text);
	char alias[INET6_ADDRSTRLEN];
	guint8 bytes[IBDR_GID_SIZE];

	while (inet_pton(AF_INET6, head, bytes) != 1) {
		char *cut = strrchr(head, strchr(head, '.') ? '.' : ':');

		if (!cut)
			return 0;
		*cut = '\0';
	}
	if (!strpbrk(head, "0123456789"))
		return 0;
	ibdr_addresses_replace_bytes(aliases, bytes, sizeof(bytes));
	g_string_append(out, inet_ntop(AF_INET6, bytes, alias, sizeof(alias)));
	return strlen(head);
}

static size_t put_octets(ibdr_aliases *aliases, const char *text, bool known_only, GString *out)
{
	guint32 address = 0;
	guint count = 0;
	const char separator[] = { text[strspn(text, G_CSET_DIGITS)], '\0' };

	for (char *at = (char *)text; *at && count < 4; count++)
		address |= (guint32)strtoul(at + (count > 0), &at, 10) << (24 - 8 * count);
	if (known_only && !ibdr_aliases_have_network(aliases, address, 24) && address >> 16 != 0xc0a8)
		return 0;
	address = ibdr_alias_ipv4(aliases, address);
	for (guint i = 0; i < count; i++)
		g_string_append_printf(out, "%s%u", i ? separator : "", address >> (24 - 8 * i) & 0xff);
	return strlen(text);
}

static size_t replace_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, false, out);
}

/* For what is mostly a version: three numbers, which may be an address cut short, or four where a version belongs. */
static size_t replace_known_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, true, out);
}

static bool may_be_ipv4(const ibdr_aliases *aliases, guint32 address)
{
	return address >> 24 == 10 || address >> 20 == 0xac1 || address >> 16 == 0xc0a8 ||
	       ibdr_aliases_have_network(aliases, address, 16);
}

/* Returns whether the number is an identifier. It may have been printed in the wrong byte order. */
static bool replace_value(ibdr_aliases *aliases, guint64 *value, bool is_long, bool fits_ipv4)
{
	guint64 swapped = GUINT64_SWAP_LE_BE(*value);
	guint32 swapped_address = (guint32)(swapped >> 32);

	if (*value >= LEAST_GUID && ibdr_aliases_have_guid(aliases, *value))
		*value = ibdr_alias_guid(aliases, *value);
	else if (fits_ipv4 && may_be_ipv4(aliases, (guint32)*value))
		*value = ibdr_alias_ipv4(aliases, (guint32)*value);
	else if (fits_ipv4 && may_be_ipv4(aliases, swapped_address))
		*value = (guint32)__builtin_bswap32(ibdr_alias_ipv4(aliases, swapped_address));
	else if (!is_long || *value >> 32 == G_MAXUINT32)
		return false;
	else if (ibdr_aliases_have_guid(aliases, swapped))
		*value = __builtin_bswap64(ibdr_alias_guid(aliases, swapped));
	else if (*value >> 48 == 0xfe80 || *value >> 48 == 0xfec0)
		*value = ibdr_alias_prefix(aliases, *value);
	else
		*value = *value >> 32 == 0xffff ? ibdr_alias_suffix(aliases, 0, *value)
						: ibdr_alias_guid(aliases, *value);
	return true;
}

/* Pointers look like GUIDs, and go the same way. */
static size_t replace_hex(ibdr_aliases *aliases, const char *text, GString *out)
{
	size_t mark = g_ascii_strncasecmp(text, "0x", 2) ? 0 : 2, digits = strlen(text + mark);
	guint64 value = g_ascii_strtoull(text, NULL, 16);

	g_string_append_len(out, text, (gssize)mark);
	if (digits > 2UL * GUID_SIZE || (!mark && digits == MAC_DIGITS))
		return mark + replace_digits(aliases, text + mark, out);
	if (!replace_value(aliases, &value, digits > 8, digits == 7 || digits == 8))
		return 0;
	g_string_append_printf(out, "%0*" G_GINT64_MODIFIER "x", (int)digits, value);
	return strlen(text);
}

/* Sizes, limits and times stay; a longer number may be a MAC address, a GUID or a serial number. */
static size_t replace_decimal(ibdr_aliases *aliases, const char *text, GString *out)
{
	size_t digits = strlen(text);
	guint64 value = g_ascii_strtoull(text, NULL, 10);
	bool is_limit = digits <= 20 && (value % 4096 == 0 || (value + 1) % 4096 == 0);

	if ((*text == '0' && digits >= 8) || digits > 20 || (digits == MAC_DIGITS && !is_limit) ||
	    (digits > 8 && ibdr_aliases_have_guid(aliases, g_ascii_strtoull(text, NULL, 16))))
		return replace_hex(aliases, text, out);
	if (digits > 13 && !is_limit)
		value = ibdr_alias_guid(aliases, value);
	else if (!is_limit && value >> 24 && value <= G_MAXUINT32 &&
		 ibdr_aliases_have_network(aliases, (guint32)value, 24))
		value = ibdr_alias_ipv4(aliases, (guint32)value);
	else
		return 0;
	g_string_append_printf(out, "%" G_GUINT64_FORMAT, value);
	return digits;
}

/* A board's id, such as MT_0000000838, has ten digits. */
static size_t replace_long_hex(ibdr_aliases *aliases, const char *text, GString *out)
{
	return strlen(text) < MAC_DIGITS ? 0 : replace_hex(aliases, text, out);
}

static size_t replace_long_decimal(ibdr_aliases *aliases, const char *text, GString *out)
{
	return strlen(text) < MAC_DIGITS ? 0 : replace_decimal(aliases, text, out);
}

static size_t replace_escapes(ibdr_aliases *aliases G_GNUC_UNUSED, const char *text, GString *out)
{
	g_string_append(out, "\\0");
	return strlen(text);
}

/* In serve-7d9f8b6c5d-x2k4q it is part of a name, which is replaced whole. */
#define NOT_POD_HASH "(?!(?<=[a-z]-)[4-9bcdf]{8,10}-[a-z\\d]{5}\\b)"

/* The first that fits at a place applies. */
// clang-format off
static const struct spelling {
	const char *expression;
	replacer *replace;
	replacer *in_version; /* optional: takes its place in a version or a product's name */
} spellings[] = {
	/* \012\001\002 */
	{ "(?:\\\\[0-7]{1,3}|\\\\x" X "{2}){2,}", replace_escapes },
	/* 254:128:00:..., [0 0 0 ... 255 255 10 1 2 3] */
	{ OPEN "(?=(?:\\d\\d?[: ]){0,15}\\d{3}\\b)\\d{1,3}(?::\\d{1,3}){15}" CLOSE, replace_decimal_gid },
	{ "(?<=\\[)\\d{1,3}(?: \\d{1,3}){15}(?=\\])", replace_decimal_gid },
	/* b8:59:9f:a1:b2:c3, and longer runs of bytes */
	{ OPEN X "{2}(?:(?::" X "{2}){5,}|(?:-" X "{2}){5,}|(?: " X "{2}){7,})" CLOSE, replace_digits },
	{ OPEN "(?<!\\b" X ":|\\b" X X ":|\\b" X "{3}:|\\b" X "{4}:|::)" X "{1,2}(?::" X "{1,2}){5}(?![0-9a-z]|:[:0-9a-f])",
	  replace_short_mac },
	/* A GID or a GUID in fours, b859.9fa1.b2c3, a UUID */
	{ "(?<![0-9a-wyz])(?:" X "{4}(?::" X "{4}){7}|" X "{4}(?:[:_-]" X "{4}){3,}(?!:[:0-9])|"
	  X "{4}(?:\\." X "{4}){2,3}|" X "{8}(?:-" X "{4}){3}-" X "{12})" CLOSE, replace_digits },
	/* As other vendors' switches print them: b859-9fa1-b2c3, b8599f-a1b2c3, 0002c903:00a1b2c3 */
	{ ALONE(X "{4}(?:-" X "{4}){2}|" X "{6}-" X "{6}|" X "{8}(?::" X "{8})+"), replace_digits },
	{ OPEN X "{0,4}(?::" X "{0,4}){2,8}(?:\\.\\d+){0,3}" CLOSE, replace_ipv6 },
	/* 10.1.2.3, but not the second half of a version such as 5.8-1.0.1.1 */
	{ "(?<!\\d)(?!(?<=[^.\\d]\\d\\.\\d-|[^.\\d]\\d\\d\\.\\d\\d-)\\d\\.)" OCTET "(?:\\." OCTET "){3}(?!\\d)",
	  replace_ipv4, replace_known_ipv4 },
	/* 10-1-2-3, as Kubernetes names a pod */
	{ ALONE(PLAIN_OCTET "(?:(?:-" PLAIN_OCTET "){3}|(?:_" PLAIN_OCTET "){3})"), replace_ipv4, replace_known_ipv4 },
	/* A network: 10.1.[2-3], 10.1.*, 10.1.x.x, 10.1.2.x, 10.1.0/16 */
	{ "(?<![\\d.])" OCTET "\\." OCTET "(?:(?:\\." OCTET ")?(?=\\.[[{*])|(?=\\.x+\\.x)|"
	  "\\." OCTET "(?=\\.x+\\b|/[12]\\d\\b))", replace_ipv4, replace_known_ipv4 },
	{ "(?<![\\d.])" OCTET "(?:\\." OCTET "){2}(?!\\d|-\\d)", replace_known_ipv4 },
	{ "(?<!\\d)\\d{8,}+(?![a-f])", replace_decimal, replace_long_decimal },
	{ "0x" X "{5,}|" OPEN NOT_POD_HASH X "{6,}" CLOSE "|(?<!" X ")" X "{12,}", replace_hex, replace_long_hex },
};
// clang-format on

ibdr_addresses *ibdr_addresses_new(ibdr_aliases *aliases)
{
	ibdr_addresses *addresses = g_new(ibdr_addresses, 1);
	g_autoptr(GString) any = g_string_new(NULL);

	for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
		g_string_append_printf(any, "%s(?<spelling>%s)", i ? "|" : "", spellings[i].expression);
	*addresses = (ibdr_addresses){ aliases, ibdr_regex_new(any->str, NULL) };
	return addresses;
}

void ibdr_addresses_free(ibdr_addresses *addresses)
{
	ibdr_regex_free(addresses->any);
	g_free(addresses);
}

bool ibdr_addresses_find(ibdr_addresses *addresses, const char *text, size_t from, bool versions, size_t bounds[2],
			 GString *replacement)
{
	size_t length = strlen(text);

	for (const size_t *found; from < length && (found = ibdr_regex_search(addresses->any, text, length, from));) {
		const struct spelling *spelling = spellings;
		g_autofree char *candidate = g_strndup(text + found[0], found[1] - found[0]);

		for (const size_t *group = found + 2; *group != found[0]; group += 2)
			spelling++;

		replacer *replace = versions && spelling->in_version ? spelling->in_version : spelling->replace;
		size_t used = replace(addresses->aliases, candidate, g_string_truncate(replacement, 0));

		if (used) {
			bounds[0] = found[0];
			bounds[1] = found[0] + used;
			return true;
		}
		from = found[0] + 1;
	}
	return false;
}
