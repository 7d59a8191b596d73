#pragma once
#include "knowledge/match.h"
#include "knowledge/prefilter.h"

/* Recognises messages. It compiles each pattern when a text first holds its anchor. */
typedef struct ibdr_matcher ibdr_matcher;

ibdr_matcher *ibdr_matcher_new(const struct ibdr_knowledge *knowledge);
void ibdr_matcher_free(ibdr_matcher *matcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_matcher, ibdr_matcher_free)

/* Makes ibdr_matcher_skip() stop at this text too. */
void ibdr_matcher_add_opener(ibdr_matcher *matcher, const char *opener);

/* Makes ibdr_matcher_skip() quicker on text like this sample. */
void ibdr_matcher_tune(ibdr_matcher *matcher, const char *text, size_t length);

/* A place in the first line that may hold a message or an opener; NULL if none does. */
const char *ibdr_matcher_skip(const ibdr_matcher *matcher, const char *text, const char *end);

/* The matches in the order of the text, valid until the next call. The list ends with NULL. */
struct ibdr_match *const *ibdr_matcher_run(ibdr_matcher *matcher, const struct ibdr_passage *passage);

/* Whether the last passage held an opener. */
bool ibdr_matcher_saw_opener(const ibdr_matcher *matcher);

/* The same for a message that was kept, such as an event's text. */
struct ibdr_match *const *ibdr_matcher_run_text(ibdr_matcher *matcher, const char *text);
