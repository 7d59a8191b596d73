#include "knowledge/choice.h"

#include "base/list.h"

#define MOST_MATCHES 1024

struct ibdr_choice ibdr_choice_make(void)
{
	return (struct ibdr_choice){ .pool = g_ptr_array_new_with_free_func(g_free), .chosen = g_ptr_array_new() };
}

void ibdr_choice_release(struct ibdr_choice *choice)
{
	g_ptr_array_unref(choice->pool);
	g_ptr_array_unref(choice->chosen);
}

void ibdr_choice_start(struct ibdr_choice *choice, const struct ibdr_passage *passage)
{
	choice->passage = passage;
	choice->found = choice->judged = choice->chosen->len = 0;
}

struct ibdr_match *ibdr_choice_spare(struct ibdr_choice *choice)
{
	if (choice->found == MOST_MATCHES)
		return NULL;
	if (choice->found == choice->pool->len)
		g_ptr_array_add(choice->pool, g_new(struct ibdr_match, 1));
	return choice->pool->pdata[choice->found];
}

static bool overlap(const struct ibdr_match *a, size_t start, size_t end)
{
	return a->start < end && start < a->end;
}

/* Facts are gathered even from the text of another match. */
static bool may_overlap(const struct ibdr_rule *signature)
{
	return signature && signature->role == IBDR_ROLE_FACT && signature->facts->key;
}

/* Whether `match` must give way to one already chosen. */
static bool is_beaten(const struct ibdr_choice *choice, const struct ibdr_match *match)
{
	const struct ibdr_passage_line *line = ibdr_passage_line_at(choice->passage, match->start);
	bool one_message = line->end - line->start <= IBDR_LONGEST_MESSAGE;

	if (may_overlap(match->signature))
		return false;
	IBDR_EACH(const struct ibdr_match, other, choice->chosen) {
		enum ibdr_role role = ibdr_match_role(other);
		bool explains = role != IBDR_ROLE_ECHO && role != IBDR_ROLE_FACT && role != IBDR_ROLE_DETAIL;

		if (overlap(other, match->start, match->end) &&
		    (ibdr_match_is_general(match) || !may_overlap(other->signature)))
			return true;
		if (ibdr_match_is_general(match) && explains && one_message && overlap(other, line->start, line->end))
			return true;
	}
	return false;
}

static bool is_better(const void *a, const void *b)
{
	return ((const struct ibdr_match *)a)->score > ((const struct ibdr_match *)b)->score;
}

void ibdr_choice_judge(struct ibdr_choice *choice)
{
	if (choice->judged == choice->found)
		return;
	ibdr_sort_few(choice->pool->pdata + choice->judged, choice->found - choice->judged, is_better);
	for (; choice->judged < choice->found; choice->judged++)
		if (!is_beaten(choice, choice->pool->pdata[choice->judged]))
			g_ptr_array_add(choice->chosen, choice->pool->pdata[choice->judged]);
}

bool ibdr_choice_shuts_out(const struct ibdr_choice *choice, const struct ibdr_rule *signature, size_t first,
			   size_t last)
{
	IBDR_EACH(const struct ibdr_match, chosen, choice->chosen)
		if (chosen->start <= first && last < chosen->end && !may_overlap(chosen->signature))
			return !may_overlap(signature);
	return false;
}

size_t ibdr_choice_unknown_end(const struct ibdr_choice *choice, const struct ibdr_passage_line *line)
{
	size_t end = line->end;

	IBDR_EACH(const struct ibdr_match, match, choice->chosen)
		if (overlap(match, line->start, line->end))
			end = MIN(end, ibdr_match_role(match) == IBDR_ROLE_FACT ? match->start : line->start);
	return MAX(end, line->start);
}

bool ibdr_choice_explains(const struct ibdr_choice *choice, const struct ibdr_passage_line *line)
{
	IBDR_EACH(const struct ibdr_match, match, choice->chosen)
		if (overlap(match, line->start, line->end) && ibdr_match_role(match) != IBDR_ROLE_ECHO &&
		    ibdr_match_role(match) != IBDR_ROLE_FACT)
			return true;
	return false;
}

static bool is_earlier(const void *a, const void *b)
{
	return ((const struct ibdr_match *)a)->start < ((const struct ibdr_match *)b)->start;
}

struct ibdr_match *const *ibdr_choice_finish(struct ibdr_choice *choice)
{
	ibdr_sort_few(choice->chosen->pdata, choice->chosen->len, is_earlier);
	g_ptr_array_add(choice->chosen, NULL);
	return (struct ibdr_match *const *)choice->chosen->pdata;
}
