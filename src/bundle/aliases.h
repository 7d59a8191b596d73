#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/*
 * What stands for each name and address of one bundle. A replacement is a serial number, or is drawn at random: it is
 * never computed from the original, so trying guesses reveals nothing.
 */
typedef struct ibdr_aliases ibdr_aliases;

enum ibdr_alias_kind { IBDR_ALIAS_HOST, IBDR_ALIAS_SWITCH, IBDR_ALIAS_USER, IBDR_ALIAS_WORD, IBDR_ALIAS_KINDS };

#define IBDR_MAC_SIZE 6
#define IBDR_GID_SIZE 16
#define IBDR_LINK_LOCAL G_GUINT64_CONSTANT(0xfe80000000000000)

ibdr_aliases *ibdr_aliases_new(void);
void ibdr_aliases_free(ibdr_aliases *aliases);

/* Letter case does not count. A name keeps the kind that it was first given. */
const char *ibdr_alias_name(ibdr_aliases *aliases, const char *name, enum ibdr_alias_kind kind);

/* For a word that may be a hex number: its replacement is one too. */
const char *ibdr_alias_hex_word(ibdr_aliases *aliases, const char *word);

/* For the letters of a device's name: its replacement ends in a letter, so that a number may follow. */
const char *ibdr_alias_stem(ibdr_aliases *aliases, const char *stem);

/* Addresses that share their first N bits still do, for N of 8 or more. Masks and special addresses stay. */
guint32 ibdr_alias_ipv4(ibdr_aliases *aliases, guint32 address);

/* Zero and all ones stay. A GUID that was made from a MAC address is made from that address's replacement. */
guint64 ibdr_alias_guid(ibdr_aliases *aliases, guint64 guid);
guint64 ibdr_alias_mac(ibdr_aliases *aliases, guint64 mac);

/* If `value` is the last `size` bytes of a known GUID or MAC address, makes it those of the replacement. */
bool ibdr_alias_tail(ibdr_aliases *aliases, guint64 *value, size_t size);

/* The halves of a GID or an IPv6 address. Link-local, IPv4-mapped and multicast ones stay of their kind. */
guint64 ibdr_alias_prefix(ibdr_aliases *aliases, guint64 prefix);
guint64 ibdr_alias_suffix(ibdr_aliases *aliases, guint64 prefix, guint64 suffix);

/* Whether a value has been replaced before, and is therefore known for what it is in any spelling. */
bool ibdr_aliases_have_guid(const ibdr_aliases *aliases, guint64 guid);
bool ibdr_aliases_have_mac(const ibdr_aliases *aliases, guint64 mac);
bool ibdr_aliases_have_prefix(const ibdr_aliases *aliases, guint64 prefix);
bool ibdr_aliases_have_network(const ibdr_aliases *aliases, guint32 address, guint bits);

/* In a /24 that was met before, or in 192.168: too narrow for another number to fall there by chance. */
bool ibdr_aliases_know_ipv4(const ibdr_aliases *aliases, guint32 address);

/* An ibdr_file_writer of "replacement<TAB>original" lines, for the owner to keep. */
bool ibdr_aliases_write(FILE *out, const void *aliases, GError **err);
