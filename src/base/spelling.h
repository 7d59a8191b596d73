/* Guesses which known word a mistyped one stands for. */
#pragma once
#include <glib.h>

struct ibdr_guess {
	const char *typed;
	const char *best; /* NULL while no word is near enough */
	guint slips;
};

/* `word` must outlive the guess. Of words that are equally near, the first wins. */
void ibdr_guess_offer(struct ibdr_guess *guess, const char *word);
