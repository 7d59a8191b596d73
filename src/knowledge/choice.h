/* The matches that were found in one passage, and which of them count. */
#pragma once
#include "knowledge/match.h"

/* A longer line is taken for several that were joined. */
#define IBDR_LONGEST_MESSAGE 500

struct ibdr_choice {
	const struct ibdr_passage *passage;
	GPtrArray *pool; /* matches, of which the first `found` are in use */
	guint found, judged;
	GPtrArray *chosen;
};

struct ibdr_choice ibdr_choice_make(void);
void ibdr_choice_release(struct ibdr_choice *choice);
void ibdr_choice_start(struct ibdr_choice *choice, const struct ibdr_passage *passage);

/* Room for one more match, which counts once `found` is raised; NULL at the limit. */
struct ibdr_match *ibdr_choice_spare(struct ibdr_choice *choice);

/* Of the matches found since the last call, chooses those that need not give way, the best scores first. */
void ibdr_choice_judge(struct ibdr_choice *choice);

/* Whether any match of the signature that holds the text from `first` to `last` would give way. */
bool ibdr_choice_shuts_out(const struct ibdr_choice *choice, const struct ibdr_rule *signature, size_t first,
			   size_t last);

/* Where the line's unknown part ends. A fact accounts for no error before it; any other match, for the whole line. */
size_t ibdr_choice_unknown_end(const struct ibdr_choice *choice, const struct ibdr_passage_line *line);

/* Whether a chosen match touches the line that is more than an echo or a fact. */
bool ibdr_choice_explains(const struct ibdr_choice *choice, const struct ibdr_passage_line *line);

/* The chosen matches in the order of the text. The list ends with NULL. */
struct ibdr_match *const *ibdr_choice_finish(struct ibdr_choice *choice);

/* By insertion: a passage seldom has more than a few matches or candidates. */
static inline void ibdr_sort_few(void **items, guint count, bool (*before)(const void *, const void *))
{
	for (guint i = 1; i < count; i++) {
		void *item = items[i];
		guint place = i;

		for (; place > 0 && before(item, items[place - 1]); place--)
			items[place] = items[place - 1];
		items[place] = item;
	}
}
