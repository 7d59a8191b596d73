#pragma once
#include <glib.h>

#define IBDR_LONGEST_PHRASE 96

/* The English for a translated error text of glibc or bash, or NULL. */
const char *ibdr_phrase_in_english(const char *phrase);
