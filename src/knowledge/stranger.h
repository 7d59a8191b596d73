#pragma once
#include "knowledge/match.h"

/*
 * Reads the messages of programs that no signature knows: a verb's name, a word of failure, an errno in any spelling.
 */
typedef struct ibdr_stranger ibdr_stranger;

/* The `tag` of a line that looks like an RDMA error and says no more. */
#define IBDR_UNEXPLAINED "unexplained"

/* A field of such a line, if the likeness is only faint. */
#define IBDR_FAINT "faint"

ibdr_stranger *ibdr_stranger_new(const struct ibdr_knowledge *knowledge);
void ibdr_stranger_free(ibdr_stranger *stranger);

/* Gives the words without which a line is of no interest here. */
void ibdr_stranger_list_words(const ibdr_stranger *stranger, void (*take)(void *data, const char *word), void *data);

/* These look at text[start..end). */
bool ibdr_stranger_tells_failure(ibdr_stranger *stranger, const char *text, size_t start, size_t end);
/* In a sentence, that is, and not only by a log level or an errno. */
bool ibdr_stranger_states_failure(ibdr_stranger *stranger, const char *text, size_t start, size_t end);

bool ibdr_stranger_is_routine(ibdr_stranger *stranger, const char *text, size_t start, size_t end);
bool ibdr_stranger_find_call(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			     struct ibdr_match *match);
bool ibdr_stranger_is_error(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			    struct ibdr_match *match);
bool ibdr_stranger_is_faint_error(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
				  struct ibdr_match *match);

/* A phrase is only a guess, unless its line mentions RDMA and the match holds an errno or a status. */
void ibdr_stranger_judge_phrase(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
				struct ibdr_match *match);

/* Adds what the text around a match tells and its pattern did not ask for: the errno, QP state, device, reject code. */
void ibdr_stranger_complete(ibdr_stranger *stranger, const char *text, size_t start, size_t end,
			    struct ibdr_match *match);
