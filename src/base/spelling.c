#include "base/spelling.h"

#include <string.h>

enum { MOST_SLIPS = 2, LETTERS_PER_SLIP = 4, SHORTEST_PART = 3 };

/* Letters left out, added, mistyped or swapped; `most` + 1 stands for any more than `most`. */
static guint count_slips(const char *a, const char *b, guint most)
{
	for (; *a && g_ascii_tolower(*a) == g_ascii_tolower(*b); a++)
		b++;
	if (!*a || !*b)
		return (guint)MIN(strlen(a) + strlen(b), most + 1);
	if (!most)
		return 1;

	guint added = count_slips(a + 1, b, most - 1), left_out = count_slips(a, b + 1, most - 1);
	guint mistyped = count_slips(a + 1, b + 1, most - 1);
	guint swapped = a[0] == b[1] && a[1] == b[0] ? count_slips(a + 2, b + 2, most - 1) : most;

	return 1 + MIN(MIN(added, left_out), MIN(mistyped, swapped));
}

void ibdr_guess_offer(struct ibdr_guess *guess, const char *word)
{
	guint most = (guint)MIN(strlen(word) / LETTERS_PER_SLIP, MOST_SLIPS);
	guint slips = count_slips(guess->typed, word, most);

	if (slips > most) {
		if (strlen(guess->typed) < SHORTEST_PART || !strstr(word, guess->typed))
			return;
		slips = MOST_SLIPS + 1;
	}
	if (!guess->best || slips < guess->slips) {
		guess->best = word;
		guess->slips = slips;
	}
}
