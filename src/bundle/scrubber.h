#pragma once
#include "bundle/aliases.h"

/*
 * Takes what identifies a site out of text. It keeps only what it knows to be harmless, so a name goes even if nothing
 * marks it as one. Learning tells it which names are whose, and which ordinary words are names here.
 */
typedef struct ibdr_scrubber ibdr_scrubber;

enum ibdr_text_kind {
	IBDR_TEXT_ANY,     /* a message, a path, a setting */
	IBDR_TEXT_HOST,    /* a host's name or an adapter's description */
	IBDR_TEXT_SWITCH,  /* a switch's description */
	IBDR_TEXT_USER,    /* a user's name */
	IBDR_TEXT_SERIAL,  /* a serial number */
	IBDR_TEXT_DEVICE,  /* the name of a device or an interface */
	IBDR_TEXT_TERM,    /* chosen by ibdoctor: its own words stay, even where a host has such a name */
	IBDR_TEXT_VERSION, /* the same, and dotted numbers are not addresses */
	IBDR_TEXT_PRODUCT, /* chosen by a vendor: only known names and hardware addresses go */
};

ibdr_scrubber *ibdr_scrubber_new(ibdr_aliases *aliases);
void ibdr_scrubber_free(ibdr_scrubber *scrubber);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_scrubber, ibdr_scrubber_free)

/* Give it every text before the first is scrubbed. Texts are valid UTF-8. */
void ibdr_scrubber_learn(ibdr_scrubber *scrubber, const char *text, enum ibdr_text_kind kind);

/* The words in the set `spared`, which may be NULL, stay. */
char *ibdr_scrubber_scrub(ibdr_scrubber *scrubber, const char *text, enum ibdr_text_kind kind, GHashTable *spared);
