#pragma once
#include <glib.h>
#include <stdbool.h>

/* Finds any of thousands of literal anchors in text, whatever the letter case, at memory-like speed. */
typedef struct ibdr_prefilter ibdr_prefilter;

/* This many bytes after the end of a searched text must be readable. */
#define IBDR_PREFILTER_PADDING 16

ibdr_prefilter *ibdr_prefilter_new(void);
void ibdr_prefilter_free(ibdr_prefilter *filter);

/* The anchor is not copied. A space in it stands for a run of white space. */
void ibdr_prefilter_add(ibdr_prefilter *filter, const char *text, size_t length, guint id);

/* Looks from now on for those parts of the anchors that are rare in this sample of the text. */
void ibdr_prefilter_tune(ibdr_prefilter *filter, const char *text, size_t length);

/* `at` is a place inside the anchor. Returns true to stop the search. */
typedef bool ibdr_prefilter_found(void *data, guint id, const char *at);

/* Returns a place inside the anchor at which `found` stopped the search, or NULL. */
const char *ibdr_prefilter_search(const ibdr_prefilter *filter, const char *text, const char *end,
				  ibdr_prefilter_found *found, void *data);
