#include "bundle/addresses.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "bundle/bytes.h"
#include "bundle/runs.h"
#include "knowledge/regex.h"

#define MOST_BYTES 64
#define MAC_DIGITS (2UL * IBDR_MAC_SIZE)
#define LEAST_GUID 0x10000 /* below this are LIDs, P_Keys and error codes */

#define X "[0-9a-f]"
#define OPEN "(?<![0-9a-z])"
#define CLOSE "(?![0-9a-z])"
#define ALONE(expression) "(?<![\\w-])(?:" expression ")(?![\\w-]|:" X ")"
#define PLAIN_OCTET "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"
#define OCTET "(?:25[0-5]|2[0-4]\\d|[01]?\\d?\\d)"
#define DOTTED OCTET "(?:\\." OCTET "){3}"

struct ibdr_addresses {
	ibdr_aliases *aliases;
	ibdr_regex *any;
};

/* Each appends the replacement for the start of `text`, and returns the length that it stands for: 0 if none. */
typedef size_t replacer(ibdr_aliases *aliases, const char *text, GString *out);

/* Hex digits with anything between them: only the digits change. */
static size_t replace_digits(ibdr_aliases *aliases, const char *text, GString *out)
{
	guint8 bytes[MOST_BYTES] = { 0 };
	size_t digits = 0;

	for (const char *at = text; *at && digits < 2UL * MOST_BYTES; at++)
		if (g_ascii_isxdigit(*at))
			bytes[digits / 2] = (guint8)(bytes[digits / 2] << 4 | g_ascii_xdigit_value(*at)), digits++;
	ibdr_bytes_replace(aliases, bytes, digits % 2 ? MOST_BYTES : digits / 2);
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

/* For what is a part of an address, and cannot be completed. */
static size_t replace_with_zeros(ibdr_aliases *aliases G_GNUC_UNUSED, const char *text, GString *out)
{
	for (const char *at = text; *at; at++)
		g_string_append_c(out, g_ascii_isxdigit(*at) ? '0' : *at);
	return strlen(text);
}

static size_t replace_reversed_digits(ibdr_aliases *aliases, const char *text, GString *out)
{
	g_autofree char *forward = g_strreverse(g_strdup(text));
	size_t length = strlen(text) == 4UL * IBDR_GID_SIZE - 1 ? replace_digits(aliases, forward, out)
								: replace_with_zeros(aliases, forward, out);

	g_strreverse(out->str);
	return length;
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
	ibdr_bytes_replace(aliases, bytes, sizeof(bytes));
	g_string_append(out, inet_ntop(AF_INET6, bytes, alias, sizeof(alias)));
	return strlen(head);
}

static size_t replace_dashed_ipv6(ibdr_aliases *aliases, const char *text, GString *out)
{
	g_autofree char *plain = g_strdelimit(g_strdup(text), "-", ':');
	size_t length = replace_ipv6(aliases, plain, out);

	g_strdelimit(out->str, ":", '-');
	return length;
}

enum octets { ANY_NETWORK, KNOWN_NETWORK, NEAR_NETWORK, REVERSED };

/* Two to four, after any word. */
static size_t put_octets(ibdr_aliases *aliases, const char *text, enum octets mode, GString *out)
{
	const char *first = g_ascii_isalpha(*text) ? strchr(text, '-') + 1 : text;
	const char separator[] = { first[strspn(first, G_CSET_DIGITS)], '\0' };
	guint32 address = 0;
	guint count = 0;

	for (char *at = (char *)first; *at && count < IBDR_IPV4_SIZE; count++) {
		guint32 octet = (guint32)strtoul(at + (count > 0), &at, 10);

		address = mode == REVERSED ? address >> 8 | octet << 24 : address | octet << (24 - 8 * count);
	}
	if ((mode == KNOWN_NETWORK && !ibdr_aliases_know_ipv4(aliases, address)) ||
	    (mode == NEAR_NETWORK && !ibdr_aliases_have_network(aliases, address, 16)))
		return 0;
	address = ibdr_alias_ipv4(aliases, address);
	g_string_append_len(out, text, first - text);
	for (guint i = 0; i < count; i++)
		g_string_append_printf(out, "%s%u", i ? separator : "",
				       address >> (24 - 8 * (mode == REVERSED ? count - 1 - i : i)) & 0xff);
	return strlen(text);
}

static size_t replace_reversed_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, REVERSED, out);
}

static size_t replace_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, ANY_NETWORK, out);
}

/* For what is mostly a version: three numbers, which may be an address cut short, or four where a version belongs. */
static size_t replace_known_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, KNOWN_NETWORK, out);
}

/* Its last number may lack digits, so only the first two can show the network. */
static size_t replace_cut_ipv4(ibdr_aliases *aliases, const char *text, GString *out)
{
	return put_octets(aliases, text, NEAR_NETWORK, out);
}

static bool may_be_ipv4(const ibdr_aliases *aliases, guint32 address)
{
	return address >> 24 == 10 || address >> 20 == 0xac1 || address >> 16 == 0xc0a8 ||
	       ibdr_aliases_have_network(aliases, address, 16);
}

static guint32 alias_of_swapped(ibdr_aliases *aliases, guint32 swapped)
{
	return __builtin_bswap32(ibdr_alias_ipv4(aliases, __builtin_bswap32(swapped)));
}

/* Returns whether the number is an identifier. It may have been printed in the wrong byte order. */
static bool replace_value(ibdr_aliases *aliases, guint64 *value, bool is_long, bool fits_ipv4)
{
	guint64 swapped = GUINT64_SWAP_LE_BE(*value);
	guint32 swapped_address = (guint32)(swapped >> 32);

	if (is_long && ibdr_aliases_have_mac(aliases, *value))
		*value = ibdr_alias_mac(aliases, *value);
	else if (*value >= LEAST_GUID && ibdr_aliases_have_guid(aliases, *value))
		*value = ibdr_alias_guid(aliases, *value);
	else if (fits_ipv4 && may_be_ipv4(aliases, (guint32)*value))
		*value = ibdr_alias_ipv4(aliases, (guint32)*value);
	else if (fits_ipv4 && may_be_ipv4(aliases, swapped_address))
		*value = alias_of_swapped(aliases, (guint32)*value);
	else if (!is_long || *value >> 32 == G_MAXUINT32)
		return false;
	else if (swapped >> 32 == 0xffff)
		*value = __builtin_bswap64(ibdr_alias_suffix(aliases, 0, swapped));
	else if (ibdr_aliases_have_guid(aliases, swapped) || ibdr_number_is_address(aliases, swapped, IBDR_GUID_SIZE))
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
	if (digits > 2UL * IBDR_GUID_SIZE || (!mark && digits == MAC_DIGITS))
		return mark + replace_digits(aliases, text + mark, out);
	if (!replace_value(aliases, &value, digits > 8, digits == 7 || digits == 8))
		return 0;
	g_string_append_printf(out, "%0*" G_GINT64_MODIFIER "x", (int)digits, value);
	return strlen(text);
}

static bool is_limit(const ibdr_aliases *aliases, guint64 value)
{
	guint64 swapped = GUINT64_SWAP_LE_BE(value);

	/* NCCL prints the halves of a GID in the host's byte order, so a mapped address ends in zeros. */
	return (value % 4096 == 0 || (value + 1) % 4096 == 0) && swapped >> 32 != 0xffff &&
	       !ibdr_number_is_address(aliases, value, IBDR_GUID_SIZE) &&
	       !ibdr_number_is_address(aliases, swapped, IBDR_GUID_SIZE);
}

/* In either byte order. */
static bool replace_known_number(ibdr_aliases *aliases, guint32 *value)
{
	if (ibdr_aliases_know_ipv4(aliases, *value))
		*value = ibdr_alias_ipv4(aliases, *value);
	else if (*value >> 24 && ibdr_aliases_know_ipv4(aliases, __builtin_bswap32(*value)))
		*value = alias_of_swapped(aliases, *value);
	else
		return false;
	return true;
}

/* Sizes, limits and times stay; a longer number may be a MAC address, a GUID or a serial number. */
static size_t replace_decimal(ibdr_aliases *aliases, const char *text, GString *out)
{
	size_t digits = strlen(text);
	guint64 value = g_ascii_strtoull(text, NULL, 10);
	guint32 address = (guint32)value;

	if ((*text == '0' && digits >= 8) || digits > 20 ||
	    (digits > 8 && ibdr_aliases_have_guid(aliases, g_ascii_strtoull(text, NULL, 16))))
		return replace_hex(aliases, text, out);
	if (is_limit(aliases, value))
		return 0;
	if (digits > 10 && ibdr_number_is_address(aliases, value, IBDR_MAC_SIZE))
		value = ibdr_alias_mac(aliases, value);
	else if (digits == MAC_DIGITS)
		return replace_hex(aliases, text, out);
	else if (value == address && replace_known_number(aliases, &address))
		value = address;
	else if (digits <= 13 || !replace_value(aliases, &value, true, false))
		return digits == 8 && ibdr_aliases_know_ipv4(aliases, (guint32)g_ascii_strtoull(text, NULL, 16))
			       ? replace_hex(aliases, text, out)
			       : 0;
	g_string_append_printf(out, "%" G_GUINT64_FORMAT, value);
	return digits;
}

/* As %d prints an address from 128.0.0.0 up. */
static size_t replace_negative(ibdr_aliases *aliases, const char *text, GString *out)
{
	gint64 value = g_ascii_strtoll(text, NULL, 10);
	guint32 address = (guint32)value;

	if (value < G_MININT32 || !replace_known_number(aliases, &address))
		return 0;
	g_string_append_printf(out, "%d", (gint32)address);
	return strlen(text);
}

/* A number that the word before it calls an address. */
static size_t replace_labelled(ibdr_aliases *aliases, const char *text, GString *out)
{
	const char *number = text + strcspn(text, "=: ");

	number += strspn(number, "=: ");

	bool is_hex = !g_ascii_strncasecmp(number, "0x", 2);
	bool is_stored = strchr("sd", g_ascii_tolower(*text)); /* a field of a socket's, in little-endian order */
	guint32 address = (guint32)g_ascii_strtoll(number, NULL, is_hex ? 16 : 10);

	if (!replace_known_number(aliases, &address))
		address = is_stored ? alias_of_swapped(aliases, address) : ibdr_alias_ipv4(aliases, address);
	g_string_append_len(out, text, number - text);
	g_string_append_printf(out, is_hex ? "0x%08x" : *number == '-' ? "%d" : "%u", address);
	return strlen(text);
}

/* As /proc/net/tcp has it. The port stays. */
static size_t replace_socket(ibdr_aliases *aliases, const char *text, GString *out)
{
	guint32 address = (guint32)g_ascii_strtoull(text, NULL, 16);

	if (!replace_known_number(aliases, &address))
		address = alias_of_swapped(aliases, address);
	g_string_append_printf(out, "%08X", address);
	return strlen(text);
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

/* The first that fits at a place applies, unless a whole run of numbers starts there. */
// clang-format off
static const struct spelling {
	const char *expression;
	replacer *replace;    /* NULL if only a run's numbers can tell */
	replacer *in_version; /* optional: takes its place in a version or a product's name */
} spellings[] = {
	/* \012\001\002 */
	{ "(?:\\\\[0-7]{1,3}|\\\\x" X "{2}){2,}", replace_escapes },
	/* 77.74.169.131.in-addr.arpa, 5.c.4.b...ip6.arpa */
	{ "(?<![\\d.])" OCTET "(?:\\." OCTET "){1,3}(?=\\.in-addr\\b|\\.bc\\.googleusercontent)", replace_reversed_ipv4 },
	{ OPEN X "(?:(?:\\." X "){31}|(?:\\." X ")+(?=\\.ip6\\b))" CLOSE, replace_reversed_digits },
	/* A GID in decimal that was cut short */
	{ OPEN "(?=(?:\\d\\d?:){0,15}\\d{3}\\b)\\d{1,3}(?::\\d{1,3}){8,}" CLOSE, replace_with_zeros },
	/* b8:59:9f:a1:b2:c3, and longer runs of bytes */
	{ OPEN X "{2}(?:(?::" X "{2}){5,}|(?:-" X "{2}){5,}|(?: " X "{2}){7,})" CLOSE, replace_digits },
	/* A GID or a GUID in fours, b859.9fa1.b2c3, a UUID */
	{ "(?<![0-9a-wyz])(?:" X "{4}(?::" X "{4}){7}|" X "{4}(?:[:_-]" X "{4}){3,}(?!:[:0-9])|"
	  X "{4}(?:\\." X "{4}){2,3}|" X "{8}(?:-" X "{4}){3}-" X "{12})" CLOSE, replace_digits },
	/* As other vendors' switches print them: b859-9fa1-b2c3, b8599f-a1b2c3, 0002c903:00a1b2c3 */
	{ ALONE(X "{4}(?:-" X "{4}){2}|" X "{6}-" X "{6}|" X "{8}(?::" X "{8})+"), replace_digits },
	/* A MAC address or a GUID that was cut short */
	{ OPEN "(?=[\\d:]{0,13}[a-f])" X X "(?::" X X "){3,4}(?![0-9a-z]|:[:0-9a-f])", replace_with_zeros },
	{ "(?:" OPEN "|(?<=[a-z])(?=(?:fe80|fd" X X "|2" X "{3}):))" X "{0,4}"
	  "(?:(?::" X "{0,4}){4,8}(?=[g-z])(?<!:)|(?::" X "{0,4}){2,8}(?:\\.\\d+){0,3}" CLOSE ")", replace_ipv6 },
	{ OPEN "[2f]" X "{3}(?:-" X "{1,4}){0,6}-(?:-" X "{1,4}){1,6}" CLOSE, replace_dashed_ipv6 },
	/* 10.1.2.3, but not the second half of a version such as 5.8-1.0.1.1 */
	{ "(?<!\\d)(?!(?<=[^.\\d]\\d\\.\\d-|[^.\\d]\\d\\d\\.\\d\\d-)\\d\\.)(?![1-9]\\." DOTTED "(?!\\d))" DOTTED "(?!\\d)",
	  replace_ipv4, replace_known_ipv4 },
	/* Glued to a port or to other digits */
	{ "(?<![\\d.])(?=\\d\\d)" DOTTED "(?=\\d{4,5}(?![\\d.])|" DOTTED ")", replace_ipv4, replace_known_ipv4 },
	{ DOTTED "(?!\\d)", replace_known_ipv4 },
	/* ip-10-1-2-3, as a cloud names a host */
	{ "(?<![\\w-])(?:ip|ec2)(?:-" PLAIN_OCTET "){4}" CLOSE, replace_ipv4 },
	/* 10-1-2-3, as Kubernetes names a pod */
	{ ALONE(PLAIN_OCTET "(?:(?:-" PLAIN_OCTET "){3}|(?:_" PLAIN_OCTET "){3})"), replace_ipv4, replace_known_ipv4 },
	/* A network: 10.1.[2-3], 10.1.*, 10.1.x.x, 10.1.2.x, 10.1.0/16 */
	{ "(?<![\\d.])" OCTET "\\." OCTET "(?:(?:\\." OCTET ")?(?=\\.[[{*])|(?=\\.x+\\.[x\\d]|/1[2-6]\\b)|"
	  "\\." OCTET "(?=\\.x+\\b|/[12]\\d\\b))", replace_ipv4, replace_known_ipv4 },
	/* What is left at the end of a wrapped line, or in a field that was read from one */
	{ "(?<![\\w.-])(?=\\d{3})" OCTET "(?:\\." OCTET "){2}(?=\\.?$)", replace_ipv4, replace_known_ipv4 },
	{ "(?:^|(?<![\\w.-])(?=\\d{3}))" OCTET "(?:\\." OCTET "){1,2}(?=\\.?$)", replace_cut_ipv4, replace_known_ipv4 },
	{ "(?<![\\d.])" OCTET "(?:\\." OCTET "){2}(?!\\d|-\\d)", replace_known_ipv4 },
	{ "(?<![a-z\\d])(?:ip(?:v4|_?addr)?|(?:s_|sin_|s|d)?addr|peer)(?: ?[=:] ?| )(?:0x" X "{7,8}|-?[1-9]\\d{7,9})" CLOSE,
	  replace_labelled },
	{ "(?<![\\w:-])" X "{8}(?=:" X "{4}(?![\\w:]))", replace_socket },
	{ "(?<!\\w)-\\d{8,10}" CLOSE, replace_negative },
	{ "(?<!\\d)\\d{8,}+(?![a-f])", replace_decimal, replace_long_decimal },
	{ "0x" X "{5,}|" OPEN NOT_POD_HASH X "{6,}" CLOSE "|(?<!" X ")" X "{12,}", replace_hex, replace_long_hex },
	{ IBDR_RUN_START },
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
	ibdr_aliases *aliases = addresses->aliases;
	size_t length = strlen(text);

	for (const size_t *found; from < length && (found = ibdr_regex_search(addresses->any, text, length, from));) {
		const struct spelling *spelling = spellings;
		g_autofree char *candidate = g_strndup(text + found[0], found[1] - found[0]);

		for (const size_t *group = found + 2; *group != found[0]; group += 2)
			spelling++;

		replacer *replace = versions && spelling->in_version ? spelling->in_version : spelling->replace;
		size_t used = ibdr_run_replace_whole(aliases, text, found[0], g_string_truncate(replacement, 0));

		if (!used && replace)
			used = replace(aliases, candidate, replacement);
		if (!used)
			used = ibdr_run_replace_start(aliases, text, found[0], versions,
						      g_string_truncate(replacement, 0));
		if (used) {
			bounds[0] = found[0];
			bounds[1] = found[0] + used;
			return true;
		}
		from = found[0] + 1;
	}
	return false;
}
