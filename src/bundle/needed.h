#pragma once
#include "knowledge/matcher.h"

/*
 * A saved event is explained by the signature that its text matches. If `redacted` has lost one that `text` has, this
 * gives the set of words without which that signature fails: its own wording, where no name can stand. Otherwise NULL.
 */
GHashTable *ibdr_needed_words(ibdr_matcher *matcher, const char *text, const char *redacted);
