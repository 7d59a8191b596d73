/* Guesses the causes of an unknown message from the known ones that share its rarer words. */
#pragma once
#include "knowledge/knowledge.h"

typedef struct ibdr_likeness ibdr_likeness;

ibdr_likeness *ibdr_likeness_new(const struct ibdr_knowledge *knowledge);
void ibdr_likeness_free(ibdr_likeness *likeness);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_likeness, ibdr_likeness_free)

/* Adds to `shares`, by the cause's index, at most `weight` in all. */
void ibdr_likeness_add_shares(const ibdr_likeness *likeness, const char *message, double weight, double *shares);
