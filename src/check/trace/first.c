/* Who failed first: by the clock, and by following who lost whom. */
#include "base/times.h"
#include "check/trace/tracer.h"
#include "knowledge/knowledge.h"
#include "knowledge/stranger.h"

/* Hosts' clocks agree to less than this, and a job's timeouts end within that. */
#define LEAST_LEAD (G_USEC_PER_SEC / 10)
#define MOST_LEAD (3600 * (gint64)G_USEC_PER_SEC)

static bool is_trouble(const struct ibdr_event *event)
{
	enum ibdr_role role = event->signature ? event->signature->role : IBDR_ROLE_UNSET;

	return !event->stale && !event->quoted && role != IBDR_ROLE_WARNING && role < IBDR_ROLE_GUESS &&
	       !ibdr_text_equal(ibdr_event_get(event, "tag"), IBDR_UNEXPLAINED);
}

static bool is_own_error(const struct ibdr_event *event)
{
	return is_trouble(event) && !(event->signature && event->signature->role == IBDR_ROLE_ECHO) &&
	       !ibdr_event_is_loss(event) && !ibdr_text_equal(ibdr_event_get(event, "status"), "WR_FLUSH_ERR") &&
	       !ibdr_event_get(event, "peer");
}

const struct ibdr_event *ibdr_tracer_own_error(const struct ibdr_tracer *tracer, const struct ibdr_machine *machine)
{
	IBDR_EACH(const struct ibdr_event, event, tracer->evidence->events)
		if (event->host && is_own_error(event) &&
		    ibdr_directory_host(tracer->directory, event->host) == machine)
			return event;
	return NULL;
}

/* "Rank 3 on node7" */
static char *name_author(const struct ibdr_event *event)
{
	const char *rank = ibdr_event_get(event, "rank");

	if (rank)
		return g_strdup_printf("Rank %s%s%s", rank, event->host ? " on " : "", event->host ? event->host : "");
	return g_strdup(event->host);
}

static bool have_other_authors(const struct ibdr_event *a, const struct ibdr_event *b)
{
	const char *rank = ibdr_event_get(a, "rank"), *other = ibdr_event_get(b, "rank");

	return (a->host && b->host && a->host != b->host) || (rank && other && !ibdr_text_equal(rank, other));
}

static const struct ibdr_event *find_earliest(const struct ibdr_evidence *evidence, const struct ibdr_event *unlike)
{
	const struct ibdr_event *earliest = NULL;

	IBDR_EACH(const struct ibdr_event, event, evidence->events)
		if (event->time >= IBDR_EARLIEST_DATE && (!earliest || event->time < earliest->time) &&
		    is_trouble(event) && (!unlike || have_other_authors(event, unlike)))
			earliest = event;
	return earliest;
}

static bool tell_by_clock(struct ibdr_tracer *tracer)
{
	const struct ibdr_event *first = find_earliest(tracer->evidence, NULL);
	const struct ibdr_event *second = first && is_own_error(first) ? find_earliest(tracer->evidence, first) : NULL;

	if (!second || second->time - first->time < LEAST_LEAD || second->time - first->time > MOST_LEAD)
		return false;

	g_autofree char *author = name_author(first),
			*lead = ibdr_span_format(MAX(second->time - first->time, G_USEC_PER_SEC));

	ibdr_report_note(tracer->report, "%s failed first, about %s before any other: %s", author, lead, first->text);
	return true;
}

/* Without times: the one rank or host with an error of its own, where all the others only tell of losing a peer. */
static bool tell_by_kind(struct ibdr_tracer *tracer)
{
	const struct ibdr_event *own = NULL;
	bool followed = false;

	IBDR_EACH(const struct ibdr_event, event, tracer->evidence->events) {
		if (!is_own_error(event))
			continue;
		/* Lines that name no host are counted together, whichever rank wrote them. */
		if ((own && have_other_authors(own, event)) || (!event->host && event->count > 1))
			return false;
		own = own ? own : event;
	}
	IBDR_EACH(const struct ibdr_event, event, tracer->evidence->events)
		followed |= own && is_trouble(event) && have_other_authors(own, event) && event->time >= own->time;
	if (followed) {
		g_autofree char *author = name_author(own);

		ibdr_report_note(tracer->report, "%s failed first; the others only lost their peers: %s", author,
				 own->text);
	}
	return followed;
}

/* Each rank that exits makes its neighbours fail in turn. The first is named by others, and names nobody. */
static void tell_by_chain(struct ibdr_tracer *tracer)
{
	g_autoptr(GHashTable) tellers = g_hash_table_new(NULL, NULL);
	const struct ibdr_contact *origin = NULL;
	guint followers = 0;

	IBDR_EACH(const struct ibdr_contact, contact, tracer->contacts.closed)
		g_hash_table_add(tellers, (void *)contact->from.machine);
	IBDR_EACH(const struct ibdr_contact, contact, tracer->contacts.closed) {
		if (g_hash_table_contains(tellers, contact->to.machine))
			followers++;
		else if (origin && origin->to.machine != contact->to.machine)
			return;
		else
			origin = origin ? origin : contact;
	}
	if (!origin || !followers)
		return;

	const char *name = origin->to.machine->name;
	struct ibdr_finding *finding = ibdr_report_add(tracer->report, "peer-died", IBDR_ERROR, IBDR_LIKELY,
						       "The process on %s went away first", name);

	ibdr_finding_at(finding, name, 0, NULL, IBDR_NO_PORT);
	ibdr_finding_saw(finding, origin->origin, "%s lost %s, which tells of losing nobody",
			 origin->from.machine->name, name);
	finding->why = g_strdup_printf("The %u hosts that tell of a lost peer each lost it, or a host that had.",
				       g_hash_table_size(tellers));
	finding->impact = g_hash_table_size(tellers);
	if (origin->to.machine->addressable)
		ibdr_finding_next(finding, "ssh %s 'dmesg -T | tail -30'  # and read that rank's own output", name);
}

static bool has_own_errors(const struct ibdr_evidence *evidence)
{
	IBDR_EACH(const struct ibdr_event, event, evidence->events)
		if (is_own_error(event))
			return true;
	return false;
}

void ibdr_tracer_find_first(struct ibdr_tracer *tracer)
{
	if (!tell_by_clock(tracer) && !tell_by_kind(tracer) && !tracer->contacts.incidents->len &&
	    !has_own_errors(tracer->evidence))
		tell_by_chain(tracer);
}
