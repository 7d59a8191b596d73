/* Sorts the symptoms by how far they count: current, past, quoted, unexplained or harmless. */
#include "diagnose/events.h"

#include "base/list.h"
#include "diagnose/facts.h"
#include "diagnose/inquiry.h"
#include "diagnose/wording.h"
#include "knowledge/stranger.h"

#define MOST_HARMLESS 5
#define FEW_ROUTINE_LINES 3

/* That a message is harmless does not show that the trouble lies outside RDMA, so this is only `possible`. */
static void note_harmless(struct ibdr_report *report, const GPtrArray *symptoms)
{
	guint count = 0;

	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms)
		if (symptom->role == IBDR_ROLE_HARMLESS && !symptom->scope.event->stale && count++ < MOST_HARMLESS)
			ibdr_word_harmless(ibdr_report_add(report, "not-rdma", IBDR_INFO, IBDR_POSSIBLE,
							   "This message is harmless"),
					   symptom);
}

static bool has_alarm(const struct ibdr_report *report)
{
	enum ibdr_verdict verdict = ibdr_report_verdict(report);

	return verdict == IBDR_VERDICT_FAULT || verdict == IBDR_VERDICT_WARNING;
}

static bool has_only_echoes(const GPtrArray *symptoms)
{
	IBDR_EACH(const struct ibdr_symptom, symptom, symptoms)
		if (symptom->role != IBDR_ROLE_ECHO)
			return false;
	return true;
}

/*
 * Returns the guesses that are worth making: none, if there is a better lead. A faint line is most often the rest of
 * that lead's message or, among many routine lines and with no sign of a failure, one more of those.
 */
static GPtrArray *list_unexplained(const struct ibdr_inquiry *inquiry, const GPtrArray *unexplained,
				   const GPtrArray *current, guint64 routine_lines)
{
	GPtrArray *guesses = g_ptr_array_new();
	bool has_lead = has_alarm(inquiry->report) || !has_only_echoes(current);
	bool with_faint = !has_lead && (current->len || routine_lines <= FEW_ROUTINE_LINES);

	IBDR_EACH(struct ibdr_symptom, symptom, unexplained) {
		if (!with_faint && ibdr_event_get(symptom->scope.event, IBDR_FAINT))
			continue;
		ibdr_word_proof(inquiry->report->unexplained, symptom);
		if (!has_lead && symptom->role == IBDR_ROLE_GUESS)
			g_ptr_array_add(guesses, symptom);
	}
	if (guesses->len)
		ibdr_symptoms_liken(guesses, inquiry->knowledge);
	return guesses;
}

void ibdr_explain_events(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
			 struct ibdr_report *report)
{
	g_autoptr(ibdr_world) world = ibdr_world_new(evidence);
	g_autoptr(GPtrArray) symptoms = ibdr_symptoms_gather(evidence, knowledge, world);
	g_autoptr(GPtrArray) current = g_ptr_array_new(), stale = g_ptr_array_new(), quoted = g_ptr_array_new();
	g_autoptr(GPtrArray) unexplained = g_ptr_array_new();
	struct ibdr_inquiry inquiry = { knowledge, report, 0, IBDR_ERROR, IBDR_CONFIRMED };
	guint64 routine_lines = evidence->rdma_lines;

	ibdr_check_facts(evidence, knowledge, world, report);
	inquiry.observed = report->findings->len;
	IBDR_EACH(struct ibdr_symptom, symptom, symptoms) {
		const struct ibdr_event *event = symptom->scope.event;

		if (symptom->role >= IBDR_ROLE_HARMLESS)
			routine_lines++;
		else if (symptom->role && symptom->role != IBDR_ROLE_GUESS)
			g_ptr_array_add(event->stale ? stale : event->quoted ? quoted : current, symptom);
		else if (!event->stale && !event->quoted)
			g_ptr_array_add(unexplained, symptom);
	}
	report->checked |= routine_lines > 0;

	g_autoptr(GPtrArray) guesses = list_unexplained(&inquiry, unexplained, current, routine_lines);

	/* Echoes show that something failed, and the unexplained lines are the best sign of what. */
	while (current->len && guesses->len)
		g_ptr_array_add(current, g_ptr_array_remove_index(guesses, 0));
	ibdr_inquire(inquiry, current);
	ibdr_inquire((struct ibdr_inquiry){ knowledge, report, 0, IBDR_INFO, IBDR_POSSIBLE }, guesses);
	/* Prose is not evidence, but where there is nothing else, a message that it quotes is the question. */
	if (!report->findings->len && !report->checked)
		ibdr_inquire((struct ibdr_inquiry){ knowledge, report, 0, IBDR_ERROR, IBDR_POSSIBLE }, quoted);
	ibdr_inquire((struct ibdr_inquiry){ knowledge, report, 0, IBDR_INFO, IBDR_CONFIRMED }, stale);
	note_harmless(report, symptoms);
}
