/*
 * A link goes down for a bad cable and for a reboot alike. What differs is the counters: a device that restarts begins
 * them afresh, while the far end keeps its own. So an outage is judged only once both ends have been read again.
 */
#include "base/list.h"
#include "base/text.h"
#include "store/round.h"

/* Firmware, a network boot and the driver each bring the link up anew. */
#define BOOT_TIME (10 * G_TIME_SPAN_MINUTE)
#define MOST_DOWNS_OF_A_BOOT 8

/* What happens to a whole node is one change, with all its ports as places. */
struct follower {
	struct ibdr_round *round;
	GHashTable *by_node[IBDR_ENTRY_KINDS]; /* struct ibdr_finding */
	GHashTable *nodes_before;              /* those that the last scan saw */
};

static struct ibdr_finding *node_change(struct follower *follower, enum ibdr_entry_kind kind,
					const struct ibdr_watched *port, const char *what)
{
	struct ibdr_finding *finding = g_hash_table_lookup(follower->by_node[kind], port->node);

	if (!finding) {
		finding = ibdr_entries_add(follower->round->changes, kind, "%s %s", ibdr_watched_name(port), what);
		g_hash_table_insert(follower->by_node[kind], port->node, finding);
	}
	ibdr_watched_place_cable(port, finding);
	return finding;
}

static void link_change(struct follower *follower, enum ibdr_entry_kind kind, const struct ibdr_watched *port,
			const char *what)
{
	g_autofree char *link = ibdr_watched_link(port);

	ibdr_watched_place_cable(port, ibdr_entries_add(follower->round->changes, kind, "The link %s %s", link, what));
}

static void set_peer(struct ibdr_watched *port, struct ibdr_watched *peer)
{
	if (port->peer) {
		port->peer->peer = NULL;
		port->peer->changed = true;
	}
	port->peer = peer;
	port->outages = port->downs = 0;
	port->up = false;
}

static void set_link(struct ibdr_watched *port, bool up, gint64 time)
{
	struct ibdr_watched *ends[] = { port, port->peer };

	for (gsize i = 0; i < G_N_ELEMENTS(ends) && ends[i]; i++) {
		ends[i]->up = up;
		ends[i]->link_changed = time;
		ends[i]->outages += !up;
		ends[i]->excused = G_MAXUINT32;
		ends[i]->changed = true;
	}
}

static void went_down(struct follower *follower, struct ibdr_watched *port)
{
	const struct ibdr_watched *gone = ibdr_watched_gone(port);

	if (gone && gone->is_switch)
		node_change(follower, IBDR_ENTRY_LINK_DOWN, gone, "left the fabric");
	else
		link_change(follower, IBDR_ENTRY_LINK_DOWN, port, "went down");
	set_link(port, false, follower->round->time);
}

static bool is_switch_arriving(const struct follower *follower, const struct ibdr_watched *port)
{
	return port && port->is_switch && !g_hash_table_contains(follower->nodes_before, port->node);
}

static void came_up(struct follower *follower, struct ibdr_watched *port)
{
	const struct ibdr_watched *arriving = is_switch_arriving(follower, port)         ? port
					      : is_switch_arriving(follower, port->peer) ? port->peer
											 : NULL;

	set_link(port, true, follower->round->last_scan ? follower->round->time : 0);
	if (!follower->round->last_scan)
		return;
	if (arriving)
		node_change(follower, IBDR_ENTRY_LINK_UP, arriving, "joined the fabric");
	else
		link_change(follower, IBDR_ENTRY_LINK_UP, port, "came up");
}

/* Counters start afresh with their device, and then a port that has carried traffic shows less of it. */
static bool began_afresh(const struct ibdr_watched *port)
{
	return port->traffic_fell || (port->errors_fell && !port->growth[IBDR_XMIT_DATA]);
}

static bool awaits_reading(const struct ibdr_watched *port)
{
	return port->last_read && !port->counters && port->seen;
}

bool ibdr_watched_is_booting(const struct ibdr_watched *port, gint64 time)
{
	return port->restarted && time - port->restarted < BOOT_TIME;
}

static void count_drops(struct follower *follower, struct ibdr_watched *port, struct ibdr_watched *peer, int count)
{
	g_autofree char *what = g_strdup_printf("dropped %d time%s, and neither end restarted", count,
						ibdr_text_plural((guint64)count));

	port->drops = peer->drops = count;
	link_change(follower, IBDR_ENTRY_LINK_DROP, port, what);
	/* Errors that bring a link down by themselves are the cable's. Those of a pulled plug are not. */
	for (enum ibdr_counter counter = 0; !port->outages && counter < IBDR_COUNTER_COUNT; counter++)
		if (ibdr_counter_trouble(counter) == IBDR_TROUBLE_CABLE && counter != IBDR_LINK_DOWNED)
			peer->excused = port->excused &= ~IBDR_BIT(counter);
}

/* `peer` is `port` itself where the far end is not known. */
static void judge_outage(struct follower *follower, struct ibdr_watched *port, struct ibdr_watched *peer)
{
	gint64 time = follower->round->time;
	int count = MAX(port->outages, MAX(port->downs, peer->downs));
	bool too_many = count > MOST_DOWNS_OF_A_BOOT * (1 + (time - follower->round->last_scan) / BOOT_TIME);
	bool both_fresh = peer != port && began_afresh(port) && began_afresh(peer);
	/* Where a tool keeps resetting the counters, all begin afresh. But a switch that restarts counts no drop. */
	bool only_reset = both_fresh && peer->is_switch && port->downs && peer->downs;
	struct ibdr_watched *fresh = only_reset ? NULL : began_afresh(peer) ? peer : began_afresh(port) ? port : NULL;

	port->excused = peer->excused = G_MAXUINT32;
	if (fresh)
		fresh->restarted = time;
	if (!too_many && !fresh && (!port->up || awaits_reading(port) || awaits_reading(peer)))
		return;
	if (too_many || !(ibdr_watched_is_booting(port, time) || ibdr_watched_is_booting(peer, time))) {
		count_drops(follower, port, peer, count);
	} else if (fresh && !both_fresh) {
		struct ibdr_finding *finding = node_change(follower, IBDR_ENTRY_RESTART, fresh, "restarted");

		finding->confidence = IBDR_LIKELY;
		ibdr_text_set(&finding->why, "Its link went down, and its counters began again from zero.");
		fresh->errors_fell = false;
	}
	port->outages = peer->outages = port->downs = peer->downs = 0;
	port->changed = peer->changed = true;
}

static void follow_cable(struct follower *follower, struct ibdr_watched *port)
{
	struct ibdr_watched *peer = port->peer ? port->peer : port;
	bool up = port->state > IBDR_STATE_DOWN || peer->state > IBDR_STATE_DOWN;

	/* Out of sight, as behind a dead switch. */
	if (!port->state && !peer->state)
		return;
	if (up && !port->up)
		came_up(follower, port);
	else if (!up && port->up)
		went_down(follower, port);
	if (port->outages || port->downs || peer->downs)
		judge_outage(follower, port, peer);
}

static void note_resets(struct ibdr_round *round)
{
	g_autoptr(GPtrArray) reset = g_ptr_array_new();

	IBDR_EACH(struct ibdr_watched, port, round->ports.all)
		if (port->errors_fell && !ibdr_watched_is_booting(port, round->time))
			g_ptr_array_add(reset, port);
	if (!reset->len)
		return;

	g_autofree char *whose =
		reset->len == 1 ? ibdr_watched_describe(reset->pdata[0]) : g_strdup_printf("%u ports", reset->len);
	struct ibdr_finding *finding =
		ibdr_entries_add(round->changes, IBDR_ENTRY_COUNTER_RESET, "The counters of %s were reset", whose);

	finding->why = g_strdup("That is no recovery: the errors counted before still stand.");
	IBDR_EACH(const struct ibdr_watched, port, reset)
		ibdr_watched_place(port, finding);
}

void ibdr_round_follow_links(struct ibdr_round *round)
{
	g_autoptr(GHashTable) nodes_before = g_hash_table_new(g_str_hash, g_str_equal);
	struct follower follower = { round, .nodes_before = nodes_before };

	for (guint kind = 0; kind < IBDR_ENTRY_KINDS; kind++)
		follower.by_node[kind] = g_hash_table_new(g_str_hash, g_str_equal);
	IBDR_EACH(struct ibdr_watched, port, round->ports.all)
		if (port->seen_before == round->last_scan)
			g_hash_table_add(nodes_before, port->node);
	IBDR_EACH(struct ibdr_watched, port, round->ports.all) {
		struct ibdr_watched *peer = port->seen_peer;

		if (peer && peer != port->peer) {
			set_peer(port, NULL);
			set_peer(peer, port);
			port->peer = peer;
		}
	}
	IBDR_EACH(struct ibdr_watched, port, round->ports.all)
		if (ibdr_watched_leads(port))
			follow_cable(&follower, port);
	note_resets(round);
	for (guint kind = 0; kind < IBDR_ENTRY_KINDS; kind++)
		g_hash_table_unref(follower.by_node[kind]);
}
