#pragma once
#include "bundle/aliases.h"
#include "bundle/lexicon.h"

/* The names that the evidence gives away as names, so that they are replaced alike wherever else they stand. */
typedef struct ibdr_names ibdr_names;

ibdr_names *ibdr_names_new(ibdr_aliases *aliases, const ibdr_lexicon *lexicon);
void ibdr_names_free(ibdr_names *names);

void ibdr_names_add(ibdr_names *names, const char *name, enum ibdr_alias_kind kind);

/* A host name or a node description: "cn7-ib.example.org", "cn7 HCA-1", "MF0;leaf3:MQM8700/U1". */
void ibdr_names_add_node(ibdr_names *names, const char *text, enum ibdr_alias_kind kind);

/* Names that stand out by their place in a text: in a home folder, around an @, after "user=". */
void ibdr_names_add_marked(ibdr_names *names, const char *text);

void ibdr_names_add_device(ibdr_names *names, const char *name);

/* The length of the longest name that starts at `text`, a word's start, and ends with a word; 0 if none does. */
size_t ibdr_names_find(const ibdr_names *names, const char *text, const char **alias);

/* What stands for a word of a site's own device name, or NULL if it is none. It keeps its number. */
char *ibdr_names_device(const ibdr_names *names, const char *word);

/* The end of the letters and digits at `text`, and of all that hyphens and underscores join to them. */
const char *ibdr_word_end(const char *text);
const char *ibdr_compound_end(const char *text);

/* The start of the first word at or after `text`, or the end of the text. */
const char *ibdr_next_word(const char *text);
