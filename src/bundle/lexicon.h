#pragma once
#include <glib.h>
#include <stdbool.h>

/*
 * The words that a redacted bundle may hold: those that ibdoctor itself prints or looks for. They are in every copy of
 * the program, so they say nothing about a site.
 */
typedef struct ibdr_lexicon ibdr_lexicon;

ibdr_lexicon *ibdr_lexicon_new(void);
void ibdr_lexicon_free(ibdr_lexicon *lexicon);

/* These take a word, or words joined by hyphens or underscores, in any letter case. */
bool ibdr_lexicon_has(const ibdr_lexicon *lexicon, const char *word);

/* A name that the kernel, udev or a vendor gives to a device or an interface: mlx5_0, ib0, enp59s0f0, HCA-1. */
bool ibdr_lexicon_is_device(const ibdr_lexicon *lexicon, const char *word);

/* A word of the description that a node has from its maker. */
bool ibdr_lexicon_is_product(const ibdr_lexicon *lexicon, const char *word);
