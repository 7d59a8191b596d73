#include "check/trace/failures.h"

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "knowledge/knowledge.h"

/* These connect through rdma_cm, so that a peer's address is that of the port in use. */
#define ROUTED_BY_ADDRESS "Lustre|BeeGFS"

bool ibdr_event_is_loss(const struct ibdr_event *event)
{
	const char *status = ibdr_event_get(event, "status");

	return ibdr_text_equal(status, "RETRY_EXC_ERR") || ibdr_text_equal(status, "RESP_TIMEOUT_ERR") ||
	       ibdr_text_equal(ibdr_event_get(event, "tag"), "lnet-timeout");
}

static bool is_departure(const struct ibdr_event *event)
{
	const struct ibdr_cause *cause = event->signature ? event->signature->causes->cause : NULL;

	return cause && ibdr_text_equal(cause->id, "peer-died");
}

static struct ibdr_contact *add_contact(struct ibdr_contacts *contacts, GPtrArray *list, struct ibdr_contact contact)
{
	if (!contact.to.machine || contact.to.machine == contact.from.machine)
		return NULL;

	struct ibdr_contact *added = g_new(struct ibdr_contact, 1);

	*added = contact;
	g_ptr_array_add(contacts->all, added);
	g_ptr_array_add(list, added);
	return added;
}

static struct ibdr_end peer_of(ibdr_directory *directory, const struct ibdr_pair *pair, const struct ibdr_end *near,
			       bool by_address)
{
	const struct ibdr_plug *plug = ibdr_directory_lid(directory, pair->peer_lid, near);
	const char *name = pair->peer ? pair->peer : pair->peer_name ? pair->peer_name : pair->peer_gid;

	if (!plug && pair->peer_gid)
		plug = ibdr_directory_address(directory, pair->peer_gid);
	if (!plug && pair->peer && by_address)
		plug = ibdr_directory_address(directory, pair->peer);
	if (plug)
		return (struct ibdr_end){ plug->machine, plug };
	if (!name && pair->peer_lid) {
		char label[sizeof("LID 65535")];

		g_snprintf(label, sizeof(label), "LID %u", pair->peer_lid);
		name = ibdr_intern(label);
	}
	return (struct ibdr_end){ name ? ibdr_directory_host(directory, name) : NULL };
}

/* What an event makes of its pairs. */
struct meaning {
	GPtrArray *list;
	bool by_address;
};

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
static void gather_logs(struct ibdr_contacts *contacts, const struct ibdr_evidence *evidence, ibdr_directory *directory,
			GPtrArray *lost)
{
	g_autofree struct meaning *meanings = g_new0(struct meaning, evidence->events->len);
	struct meaning *next = meanings;

	IBDR_EACH(const struct ibdr_event, event, evidence->events) {
		if (!event->stale)
			next->list = ibdr_event_is_loss(event) ? lost : is_departure(event) ? contacts->closed : NULL;
		next++->by_address = ibdr_text_is_one_of(event->program, ROUTED_BY_ADDRESS);
	}
	IBDR_EACH(const struct ibdr_pair, pair, evidence->pairs) {
		const struct meaning *meaning = &meanings[pair->event];
		struct ibdr_contact contact = { .origin = { pair->source, pair->line }, pair->time, pair->last_time };

		if (!meaning->list)
			continue;
		contact.from = (struct ibdr_end){ pair->host ? ibdr_directory_host(directory, pair->host)
							     : ibdr_directory_author(directory, pair->source),
						  NULL, pair->device, pair->port };
		contact.to = peer_of(directory, pair, &contact.from, meaning->by_address);
		add_contact(contacts, meaning->list, contact);
	}
}
// NOLINTEND(clang-analyzer-unix.Malloc)

static struct ibdr_end tested_end(ibdr_directory *directory, const char *host, const char *device, guint8 port,
				  guint lid)
{
	struct ibdr_end end = { ibdr_directory_host(directory, host), NULL, device, port };
	const struct ibdr_plug *plug = ibdr_directory_lid(directory, lid, &end);

	if (plug && (plug->machine == end.machine || !end.machine->plugs->len))
		return (struct ibdr_end){ plug->machine, plug, device, port };
	return end;
}

static void add_trial(struct ibdr_contacts *contacts, ibdr_directory *directory, const struct ibdr_trial *trial,
		      GPtrArray *list)
{
	if (trial->host && trial->peer_host)
		add_contact(contacts, list,
			    (struct ibdr_contact){
				    .from = tested_end(directory, trial->host, trial->device, trial->port, trial->lid),
				    .to = tested_end(directory, trial->peer_host, trial->peer_device, trial->peer_port,
						     trial->peer_lid),
				    .origin = { "probe", 0 },
				    .mutual = true,
			    });
}

static void add_probe(struct ibdr_contacts *contacts, ibdr_directory *directory, const struct ibdr_probe *probe,
		      GPtrArray *lost)
{
	const struct ibdr_probe_end *own = ibdr_probe_end_of(probe, "verbs", false),
				    *far = ibdr_probe_end_of(probe, "verbs", true);
	GPtrArray *list = ibdr_probe_passed(probe, NULL, 0, "verbs", "sweep") ? contacts->worked : NULL;

	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_text_equal(step->stage, "verbs") && ibdr_probe_step_got_no_answer(step))
			list = lost;
	if (own && far && list)
		add_trial(contacts, directory,
			  &(struct ibdr_trial){ probe->host, own->device, ibdr_probe_host(probe, true), far->device,
						own->port, far->port, own->lid, far->lid },
			  list);
}

static guint hash_ends(const void *key)
{
	const struct ibdr_contact *contact = key;
	guint64 a = (guintptr)contact->from.machine, b = (guintptr)contact->to.machine;

	return (guint)((MIN(a, b) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) + MAX(a, b)) *
			       G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9) >>
		       32);
}

static gboolean have_same_ends(const void *first, const void *second)
{
	const struct ibdr_contact *a = first, *b = second;

	return a->from.device == b->from.device && a->from.port == b->from.port &&
	       ((a->from.machine == b->from.machine && a->to.machine == b->to.machine) ||
		(a->from.machine == b->to.machine && a->to.machine == b->from.machine));
}

static void merge(struct ibdr_contact *kept, const struct ibdr_contact *repeat)
{
	bool opposite = kept->from.machine != repeat->from.machine;

	kept->mutual |= repeat->mutual || opposite;
	kept->last_time = MAX(kept->last_time, repeat->last_time);
	if (opposite && !kept->to.plug && !kept->to.device)
		kept->to = repeat->from;
}

static struct ibdr_incident *add_incident(struct ibdr_contacts *contacts, enum ibdr_symptom_kind kind,
					  struct ibdr_contact *const *failures, guint count)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(hash_ends, have_same_ends);
	struct ibdr_incident *incident = g_new(struct ibdr_incident, 1);

	*incident = (struct ibdr_incident){ kind, g_ptr_array_new() };
	for (guint i = 0; i < count; i++) {
		struct ibdr_contact *same = g_hash_table_lookup(seen, failures[i]);

		if (same) {
			merge(same, failures[i]);
		} else {
			g_hash_table_add(seen, failures[i]);
			g_ptr_array_add(incident->failures, failures[i]);
		}
	}
	g_ptr_array_add(contacts->incidents, incident);
	return incident;
}

static gint64 date_of(gint64 time)
{
	return time < IBDR_EARLIEST_DATE ? 0 : time;
}

static int earliest_first(const void *a, const void *b)
{
	return IBDR_COMPARE((*(struct ibdr_contact *const *)a)->time, (*(struct ibdr_contact *const *)b)->time);
}

/* Probes were run to look into the latest failures, and join those. */
static void split_in_time(struct ibdr_contacts *contacts, GPtrArray *lost, const GPtrArray *probed)
{
	guint start = 0;
	gint64 end = 0;

	g_ptr_array_sort(lost, earliest_first);
	for (guint i = 0; i < lost->len; i++) {
		const struct ibdr_contact *failure = lost->pdata[i];

		if (i && date_of(failure->time) - end > IBDR_INCIDENT_GAP) {
			add_incident(contacts, IBDR_LOST_IN_LOGS, (struct ibdr_contact **)lost->pdata + start,
				     i - start);
			start = i;
		}
		end = MAX(end, date_of(failure->last_time));
	}
	if (!lost->len)
		return;
	IBDR_EACH(struct ibdr_contact, failure, probed)
		g_ptr_array_add(lost, failure);
	add_incident(contacts, IBDR_LOST_IN_LOGS, (struct ibdr_contact **)lost->pdata + start, lost->len - start);
}

static int largest_first(const void *a, const void *b)
{
	return IBDR_COMPARE((*(struct ibdr_incident *const *)b)->failures->len,
			    (*(struct ibdr_incident *const *)a)->failures->len);
}

static void free_incident(void *data)
{
	g_ptr_array_unref(((struct ibdr_incident *)data)->failures);
	g_free(data);
}

void ibdr_contacts_gather(struct ibdr_contacts *contacts, const struct ibdr_evidence *evidence,
			  ibdr_directory *directory)
{
	g_autoptr(GPtrArray) lost = g_ptr_array_new(), probed = g_ptr_array_new();
	g_autoptr(GPtrArray) failed = g_ptr_array_new(), slow = g_ptr_array_new();

	*contacts = (struct ibdr_contacts){ g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(),
					    g_ptr_array_new(), g_ptr_array_new_with_free_func(free_incident) };

	GPtrArray *const by_outcome[] = {
		[IBDR_TRIAL_WORKED] = contacts->worked, [IBDR_TRIAL_SLOW] = slow, [IBDR_TRIAL_FAILED] = failed
	};

	gather_logs(contacts, evidence, directory, lost);
	IBDR_EACH(const struct ibdr_probe, probe, evidence->probes)
		add_probe(contacts, directory, probe, probed);
	IBDR_EACH(const struct ibdr_trial, trial, evidence->trials)
		add_trial(contacts, directory, trial, by_outcome[trial->outcome]);
	split_in_time(contacts, lost, probed);
	if (failed->len)
		add_incident(contacts, IBDR_LOST_IN_TESTS, (struct ibdr_contact **)failed->pdata, failed->len);
	if (slow->len)
		add_incident(contacts, IBDR_SLOW_IN_TESTS, (struct ibdr_contact **)slow->pdata, slow->len);
	g_ptr_array_sort(contacts->incidents, largest_first);
}

void ibdr_contacts_clear(struct ibdr_contacts *contacts)
{
	g_ptr_array_unref(contacts->all);
	g_ptr_array_unref(contacts->worked);
	g_ptr_array_unref(contacts->closed);
	g_ptr_array_unref(contacts->incidents);
}

struct ibdr_incident *ibdr_contacts_pool(struct ibdr_contacts *contacts)
{
	g_autoptr(GPtrArray) open = g_ptr_array_new();
	guint incidents = 0;

	IBDR_EACH(const struct ibdr_incident, incident, contacts->incidents) {
		guint before = open->len;

		IBDR_EACH(struct ibdr_contact, failure, incident->failures)
			if (incident->kind == IBDR_LOST_IN_LOGS && !failure->explained)
				g_ptr_array_add(open, failure);
		incidents += open->len > before;
	}
	g_ptr_array_sort(open, earliest_first);
	return incidents > 1 ? add_incident(contacts, IBDR_LOST_IN_LOGS, (struct ibdr_contact **)open->pdata, open->len)
			     : NULL;
}

char *ibdr_incident_share(const struct ibdr_incident *incident, guint some, guint all)
{
	const char *adjective = incident->kind == IBDR_SLOW_IN_TESTS ? "slow" : "failing";

	if (all == 1)
		return g_strdup_printf("The one %s pair", adjective);
	if (some == all)
		return g_strdup_printf("%s %u %s pairs", all == 2 ? "The" : "All", all, adjective);
	return g_strdup_printf("%u of %u %s pairs", some, all, adjective);
}

char *ibdr_failures_period(const GPtrArray *failures)
{
	gint64 first = G_MAXINT64, last = 0;

	IBDR_EACH(const struct ibdr_contact, failure, failures)
		if (date_of(failure->time)) {
			first = MIN(first, failure->time);
			last = MAX(last, failure->last_time);
		}
	if (last < first)
		return g_strdup("");

	g_autofree char *start = ibdr_time_format(first), *span = ibdr_span_format(last - first);

	return last - first < G_USEC_PER_SEC ? g_strdup_printf(", at %s", start)
					     : g_strdup_printf(", from %s for %s", start, span);
}
