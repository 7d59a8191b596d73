#pragma once
#include <glib.h>

/* The codes of verbs and the kernel, in every spelling that programs print. */

struct ibdr_term {
	int number;
	const char *name;  /* the spelling that events and rules use */
	const char *texts; /* others, separated by bars */
};

struct ibdr_vocabulary {
	const char *prefixes;          /* that a name may carry, separated by bars */
	const struct ibdr_term *terms; /* ends with a NULL name */
};

extern const struct ibdr_vocabulary ibdr_errnos, ibdr_statuses, ibdr_syndromes, ibdr_cm_events, ibdr_async_events,
	ibdr_qp_states;

/* These give NULL for a code that is not known. */
const struct ibdr_term *ibdr_term_by_number(const struct ibdr_vocabulary *vocabulary, long number);
const char *ibdr_term_name(const struct ibdr_vocabulary *vocabulary, long number);
const struct ibdr_term *ibdr_term_by_spelling(const struct ibdr_vocabulary *vocabulary, const char *spelling);

/* Appends a regular expression for every name and text, but not for numbers. */
void ibdr_vocabulary_append_regex(const struct ibdr_vocabulary *vocabulary, GString *regex);
