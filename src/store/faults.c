/*
 * A fault is a cause at some parts. Findings come and go, and are folded and split, so it is the parts that are
 * followed: those of a finding that no open fault of its cause has make a new fault.
 */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "base/times.h"
#include "store/round.h"

/* What a healthy fabric shows for some seconds, while a host reboots or the subnet manager sweeps or hands over. */
#define PASSING_CAUSES                                                                                                 \
	"link-down|sm-missing|sm-conflict|sm-config|routing|credit-loop|node-unresponsive|miscabling|pkey"

struct fault {
	gint64 id, started, missed;
	bool confirmed, worsening;
	struct ibdr_finding *finding; /* as last reported */
	GHashTable *parts;
	const struct ibdr_finding *found; /* in this round */
};

struct tracker {
	struct ibdr_round *round;
	GPtrArray *faults;
	GHashTable *by_part; /* struct fault */
};

static void free_fault(void *data)
{
	struct fault *fault = data;

	ibdr_finding_free(fault->finding);
	g_hash_table_unref(fault->parts);
	g_free(fault);
}

static struct fault *add_fault(struct tracker *tracker)
{
	struct fault *fault = g_new0(struct fault, 1);

	fault->parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_ptr_array_add(tracker->faults, fault);
	return fault;
}

static void add_part(struct tracker *tracker, struct fault *fault, const char *part)
{
	char *key = g_strdup(part);

	g_hash_table_add(fault->parts, key);
	g_hash_table_replace(tracker->by_part, key, fault);
}

static void load_faults(struct tracker *tracker)
{
	ibdr_history *history = tracker->round->history;

	IBDR_DB_EACH(history, row, "SELECT id, started, missed, confirmed, worsening, finding FROM fault ORDER BY id",
		     "") {
		struct fault *fault = add_fault(tracker);

		fault->id = ibdr_db_integer(row, 0);
		fault->started = ibdr_db_integer(row, 1);
		fault->missed = ibdr_db_integer(row, 2);
		fault->confirmed = sqlite3_column_int(row, 3);
		fault->worsening = sqlite3_column_int(row, 4);
		fault->finding = ibdr_finding_unpack(ibdr_db_text(row, 5));
		IBDR_DB_EACH(history, part, "SELECT DISTINCT part FROM fault_part WHERE fault = ?", "l", fault->id)
			add_part(tracker, fault, ibdr_db_text(part, 0));
	}
}

/* Counts in a title change from round to round. */
static char *without_digits(const char *title)
{
	GString *text = g_string_new(NULL);

	for (; *title; title++)
		if (!g_ascii_isdigit(*title))
			g_string_append_c(text, *title);
	return g_string_free(text, FALSE);
}

/* Either end stands for its cable, and any link of a node that has gone for that node. `place` may be NULL. */
static char *part_of(const struct ibdr_round *round, const struct ibdr_finding *finding, const struct ibdr_place *place)
{
	const struct ibdr_watched *port = place ? ibdr_ports_at(&round->ports, place) : NULL;

	if (port && port->peer && ibdr_text_equal(finding->cause, "link-down") &&
	    port->node_seen != port->peer->node_seen)
		return g_strdup_printf("link-down %s %d", (port->node_seen ? port->peer : port)->node, IBDR_NO_PORT);
	if (port) {
		port = port->peer && !ibdr_watched_leads(port) ? port->peer : port;
		return g_strdup_printf("%s %s %d", finding->cause, port->node, port->number);
	}
	if (place && place->guid)
		return g_strdup_printf("%s " IBDR_GUID_FORMAT " %d", finding->cause, place->guid, place->port);

	/* A host can have several faults of one cause. */
	g_autofree char *title = without_digits(finding->title);
	g_autofree char *name = place ? ibdr_place_describe(place) : g_strdup("");

	return g_strdup_printf("%s %s: %s", finding->cause, name, title);
}

/* The finding, narrowed to the fault's own parts. */
static struct ibdr_finding *narrow(const struct ibdr_round *round, const struct fault *fault)
{
	g_autofree char *text = ibdr_finding_pack(fault->found);
	struct ibdr_finding *finding = ibdr_finding_unpack(text);

	for (guint i = finding->where->len; i-- > 0;) {
		g_autofree char *part = part_of(round, finding, finding->where->pdata[i]);

		if (!g_hash_table_contains(fault->parts, part))
			g_ptr_array_remove_index(finding->where, i);
	}
	if (finding->where->len && finding->where->len < fault->found->where->len) {
		g_autofree char *whole = finding->title, *place = ibdr_place_describe(finding->where->pdata[0]);

		finding->title = g_strdup_printf("%s, among them %s", whole, place);
	}
	return finding;
}

/* Firmware may bring a link up at a low rate, until the driver takes over. */
static bool is_boot_rate(const struct ibdr_round *round, const struct ibdr_finding *finding,
			 const struct ibdr_place *place)
{
	const struct ibdr_watched *port =
		place && ibdr_text_equal(finding->cause, "link-degraded") ? ibdr_ports_at(&round->ports, place) : NULL;

	return port && (ibdr_watched_is_booting(port, round->time) ||
			(port->peer && ibdr_watched_is_booting(port->peer, round->time)));
}

static void match_finding(struct tracker *tracker, const struct ibdr_finding *finding)
{
	struct fault *started = NULL;

	for (guint i = 0; i < MAX(finding->where->len, 1); i++) {
		const struct ibdr_place *place = finding->where->len ? finding->where->pdata[i] : NULL;
		g_autofree char *part = part_of(tracker->round, finding, place);
		struct fault *fault = g_hash_table_lookup(tracker->by_part, part);

		if (!fault && is_boot_rate(tracker->round, finding, place))
			continue;
		if (!fault) {
			fault = started = started ? started : add_fault(tracker);
			add_part(tracker, fault, part);
		}
		if (!fault->found)
			fault->found = finding;
	}
}

static void report(struct ibdr_round *round, const struct fault *fault, enum ibdr_entry_kind kind,
		   struct ibdr_finding *finding)
{
	struct ibdr_entry *change = ibdr_entries_take(round->changes, kind, finding);

	change->fault = fault->id;
	change->started = fault->started;
}

static void insert_fault(struct ibdr_round *round, struct fault *fault)
{
	GHashTableIter parts;
	void *part;

	fault->started = round->time;
	fault->id = IBDR_DB_RUN(round->history, "INSERT INTO fault VALUES (NULL, ?, ?, NULL, 0, 0, '')", "sl",
				fault->found->cause, fault->started);
	for (g_hash_table_iter_init(&parts, fault->parts); g_hash_table_iter_next(&parts, &part, NULL);)
		IBDR_DB_RUN(round->history, "INSERT INTO fault_part VALUES (?, ?)", "ls", fault->id, (char *)part);
}

static const struct ibdr_watched *worsening_port(const struct ibdr_round *round, const struct ibdr_finding *finding)
{
	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		const struct ibdr_watched *port = ibdr_ports_at(&round->ports, place);

		if (port && port->worsening && ibdr_text_equal(finding->cause, "link-errors"))
			return port;
	}
	return NULL;
}

static void keep_fault(struct ibdr_round *round, struct fault *fault)
{
	bool is_new = !fault->id;

	if (is_new)
		insert_fault(round, fault);
	if (fault->missed)
		IBDR_DB_RUN(round->history, "UPDATE fault SET missed = NULL WHERE id = ?", "l", fault->id);
	if (is_new && round->last_scan && ibdr_text_is_one_of(fault->found->cause, PASSING_CAUSES))
		return;

	g_autoptr(ibdr_finding) finding = narrow(round, fault);
	const struct ibdr_watched *worsening = worsening_port(round, finding);
	/* A folded finding has the severity of its worst part, which may be another fault's. */
	bool graver = fault->confirmed && finding->severity > fault->finding->severity &&
		      finding->where->len == fault->found->where->len;

	if (fault->confirmed && !graver && (fault->worsening || !worsening))
		return;

	g_autofree char *text = ibdr_finding_pack(finding);

	IBDR_DB_RUN(round->history, "UPDATE fault SET confirmed = 1, worsening = ?, finding = ? WHERE id = ?", "isl",
		    fault->worsening || worsening, text, fault->id);
	if (fault->confirmed && !graver) {
		g_autofree char *link = ibdr_watched_link(worsening);

		g_free(finding->title);
		finding->title = g_strdup_printf("The link %s is getting worse", link);
	}
	report(round, fault, fault->confirmed ? IBDR_ENTRY_WORSE : IBDR_ENTRY_START, g_steal_pointer(&finding));
	fault->confirmed = true;
}

static bool was_checked(const struct ibdr_round *round, const struct ibdr_watched *port, bool by_counters)
{
	if (round->time - MAX(port->last_seen, port->peer ? port->peer->last_seen : 0) > IBDR_LOST_LINK_LIFE)
		return true;
	if (by_counters && port->seen && port->state != IBDR_STATE_DOWN && port->last_read && !port->counters)
		return round->time - port->last_read > IBDR_LOST_LINK_LIFE;
	return port->seen || (port->peer && port->peer->seen);
}

/* A fault that is out of sight, as behind a dead switch, has not cleared. */
static bool is_hidden(const struct ibdr_round *round, const struct ibdr_finding *finding)
{
	bool by_counters = ibdr_text_is_one_of(finding->cause, "link-errors|congestion");

	IBDR_EACH(const struct ibdr_place, place, finding->where) {
		const struct ibdr_watched *port = ibdr_ports_at(&round->ports, place);
		const struct ibdr_watched *of_node = port ? NULL : ibdr_ports_find(&round->ports, place->guid, NULL, 1);

		if (port && !was_checked(round, port, by_counters))
			return true;
		if (of_node && !of_node->node_seen && round->time - of_node->last_seen <= IBDR_LOST_LINK_LIFE)
			return true;
	}
	return false;
}

static bool is_still_down(const struct ibdr_round *round, const struct ibdr_finding *finding, gint64 longer_than)
{
	IBDR_EACH(const struct ibdr_watched, port, round->ports.all) {
		if (port->up || !port->link_changed || round->time - port->link_changed < longer_than ||
		    (!port->peer && port->on_fabric))
			continue;
		IBDR_EACH(const struct ibdr_place, place, finding->where)
			if (ibdr_ports_at(&round->ports, place) == port ||
			    (!port->node_seen && place->guid && place->guid == port->guid))
				return true;
	}
	return false;
}

static void miss_fault(struct ibdr_round *round, struct fault *fault)
{
	bool is_link_down = ibdr_text_equal(fault->finding->cause, "link-down");
	bool given_up = is_link_down && is_still_down(round, fault->finding, IBDR_LOST_LINK_LIFE);

	if (fault->confirmed && !given_up &&
	    (is_hidden(round, fault->finding) || (is_link_down && is_still_down(round, fault->finding, 0))))
		return;
	if (!fault->missed) {
		fault->missed = round->time;
		IBDR_DB_RUN(round->history, "UPDATE fault SET missed = ? WHERE id = ?", "ll", fault->missed, fault->id);
	}
	if (fault->confirmed && round->time - fault->missed < round->rules->hold)
		return;
	IBDR_DB_RUN(round->history, "DELETE FROM fault WHERE id = ?", "l", fault->id);
	IBDR_DB_RUN(round->history, "DELETE FROM fault_part WHERE fault = ?", "l", fault->id);
	if (!fault->confirmed)
		return;

	g_autofree char *start = ibdr_time_format(fault->started), *end = ibdr_time_format(fault->missed);

	g_free(fault->finding->why);
	fault->finding->why =
		given_up ? g_strdup_printf("It has been down since %s, and is now taken to be unused.", start)
			 : g_strdup_printf("It was first found at %s, and was gone by %s.", start, end);
	report(round, fault, IBDR_ENTRY_CLEAR, g_steal_pointer(&fault->finding));
}

bool ibdr_round_track_faults(struct ibdr_round *round)
{
	g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(free_fault);
	g_autoptr(GHashTable) by_part = g_hash_table_new(g_str_hash, g_str_equal);
	struct tracker tracker = { round, faults, by_part };
	bool unsettled = false;

	load_faults(&tracker);
	IBDR_EACH(const struct ibdr_finding, finding, round->report->findings)
		if (finding->severity != IBDR_INFO && !finding->rival)
			match_finding(&tracker, finding);
	IBDR_EACH(struct fault, fault, faults) {
		if (fault->found)
			keep_fault(round, fault);
		else
			miss_fault(round, fault);
		unsettled |= fault->found && !fault->confirmed;
	}
	return unsettled;
}
