#include "check/fabric/siblings.h"

#define LEAST_SHARED 2
#define LEAST_WITNESSES 2

/* A switch's cables to one other switch. */
struct bundle {
	guint to, cables;
};

struct wiring {
	const struct ibdr_node *node;
	GArray *bundles;
	GPtrArray *siblings; /* struct wiring */
	guint degree, hosts;
	guint scratch;
};

static bool leads_to_another_switch(const struct ibdr_port *port)
{
	return ibdr_port_joins_switches(port) && port->peer->node != port->node;
}

static struct bundle *find_bundle(const struct wiring *wiring, guint to)
{
	IBDR_EACH_ELEMENT(struct bundle, bundle, wiring->bundles)
		if (bundle->to == to)
			return bundle;
	return NULL;
}

static guint cables_between(const struct wiring *a, const struct wiring *b)
{
	const struct bundle *bundle = find_bundle(a, b->node->index);

	return bundle ? bundle->cables : 0;
}

static void read_wiring(struct wiring *wiring, const struct ibdr_node *node)
{
	*wiring = (struct wiring){ node, g_array_new(FALSE, FALSE, sizeof(struct bundle)), g_ptr_array_new() };
	wiring->hosts = ibdr_node_count_hosts(node);
	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!leads_to_another_switch(port))
			continue;

		struct bundle *bundle = find_bundle(wiring, port->peer->node->index);

		if (bundle)
			bundle->cables++;
		else
			g_array_append_vals(wiring->bundles, &(struct bundle){ port->peer->node->index, 1 }, 1);
		wiring->degree++;
	}
}

/* Adds to the scratch count of a switch, and lists it on first sight. */
static void tally(struct wiring *wiring, guint amount, GPtrArray *seen)
{
	if (!wiring->scratch)
		g_ptr_array_add(seen, wiring);
	wiring->scratch += amount;
}

static bool nearly_all(guint shared, guint degree)
{
	return shared * 4 >= degree * 3;
}

/* Named in one series, as leaf1 and leaf2 are, and with as many hosts to serve. */
static bool are_namesakes(const struct wiring *wiring, const struct wiring *other)
{
	if (!other->hosts || wiring->hosts < other->hosts || wiring->node->device_id != other->node->device_id ||
	    ibdr_text_equal(wiring->node->description, other->node->description))
		return false;

	g_autoptr(GString) own = g_string_new(NULL), theirs = g_string_new(NULL);

	ibdr_node_append_family(own, wiring->node);
	ibdr_node_append_family(theirs, other->node);
	return g_string_equal(own, theirs);
}

static bool is_sibling(const struct wiring *wiring, const struct wiring *other, guint shared)
{
	if (other == wiring || other->node->incomplete || !nearly_all(shared, wiring->degree))
		return false;
	if (shared >= LEAST_SHARED && (nearly_all(shared, other->degree) || shared + 1 == other->degree))
		return true;
	return shared == wiring->degree && shared * 2 >= other->degree && are_namesakes(wiring, other);
}

static void find_siblings(struct wiring *all, struct wiring *wiring)
{
	g_autoptr(GPtrArray) seen = g_ptr_array_new();

	IBDR_EACH_ELEMENT(const struct bundle, own, wiring->bundles)
		// NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a bundle leads to a switch, which has bundles
		IBDR_EACH_ELEMENT(const struct bundle, other, all[own->to].bundles)
			tally(&all[other->to], MIN(own->cables, other->cables), seen);
	IBDR_EACH(struct wiring, other, seen) {
		guint shared = other->scratch;

		other->scratch = 0;
		if (is_sibling(wiring, other, shared))
			g_ptr_array_add(wiring->siblings, other);
	}
}

struct poll {
	guint voters, more, fewer;
	guint most_below;
	guint8 most;                /* cables that any sibling has */
	guint with[G_MAXUINT8 + 1]; /* siblings, by their number of cables */
};

/* Asks the siblings of `a` how many cables they have to `b`. */
static void ask(const struct wiring *a, const struct wiring *b, guint has, struct poll *poll)
{
	IBDR_EACH(const struct wiring, sibling, a->siblings) {
		if (sibling == b)
			continue;

		guint cables = cables_between(sibling, b);

		poll->voters++;
		poll->with[cables]++;
		poll->most = MAX(poll->most, cables);
		poll->more += cables > has;
		if (cables < has)
			poll->most_below = poll->fewer++ ? MAX(poll->most_below, cables) : cables;
	}
}

/* The empty port of `a` that most of its siblings use for `b`. */
static guint8 usual_port(const struct wiring *a, const struct wiring *b)
{
	guint uses[G_MAXUINT8 + 1] = { 0 };
	guint8 best = 0;

	IBDR_EACH(const struct ibdr_port, port, b->node->ports) {
		const struct ibdr_port *own = port->peer ? ibdr_node_find_port(a->node, port->peer->number) : NULL;

		if (!own || own->peer)
			continue;
		IBDR_EACH(const struct wiring, sibling, a->siblings)
			if (sibling->node == port->peer->node && ++uses[own->number] > uses[best])
				best = own->number;
	}
	return uses[best] * 2 > a->siblings->len ? best : 0;
}

static bool is_agreed(guint votes, guint voters)
{
	return votes >= LEAST_WITNESSES + (votes < voters) && votes * 3 >= voters * 2;
}

static void compare(const struct wiring *a, const struct wiring *b, GArray *departures)
{
	struct ibdr_departure departure = { a->node, b->node, cables_between(a, b) };
	struct poll poll = { 0 };

	ask(a, b, departure.has, &poll);
	ask(b, a, departure.has, &poll);
	if (is_agreed(poll.more, poll.voters)) {
		/* The most cables that enough siblings have: a few of them may lack one too. */
		for (departure.usual = poll.most;
		     !is_agreed(departure.witnesses += poll.with[departure.usual], poll.voters);)
			departure.usual--;
		departure.usual_port = usual_port(a, b);
		departure.usual_neighbour_port = usual_port(b, a);
	} else if (is_agreed(poll.fewer, poll.voters) && a->siblings->len && b->siblings->len) {
		departure.usual = poll.most_below;
		departure.witnesses = poll.fewer;
	} else {
		return;
	}
	g_array_append_val(departures, departure);
}

/* Lists the switches to which `wiring` has more or fewer cables than a sibling. */
static void find_suspects(struct wiring *all, const struct wiring *wiring, GPtrArray *suspects)
{
	g_autoptr(GPtrArray) seen = g_ptr_array_new();

	IBDR_EACH(const struct wiring, sibling, wiring->siblings)
		IBDR_EACH_ELEMENT(const struct bundle, bundle, sibling->bundles)
			tally(&all[bundle->to], bundle->cables, seen);
	IBDR_EACH_ELEMENT(const struct bundle, bundle, wiring->bundles)
		if (wiring->siblings->len && !all[bundle->to].scratch)
			g_ptr_array_add(suspects, &all[bundle->to]);
	IBDR_EACH(struct wiring, other, seen) {
		if (other != wiring && other->scratch != cables_between(wiring, other) * wiring->siblings->len)
			g_ptr_array_add(suspects, other);
		other->scratch = 0;
	}
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
GArray *ibdr_siblings_compare(const struct ibdr_fabric *fabric)
{
	g_autofree struct wiring *all = g_new0(struct wiring, fabric->nodes->len + 1);
	g_autoptr(GPtrArray) switches = g_ptr_array_new();
	g_autoptr(GHashTable) compared = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	GArray *departures = g_array_new(FALSE, FALSE, sizeof(struct ibdr_departure));

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		if (node->kind == IBDR_SWITCH) {
			read_wiring(&all[node->index], node);
			g_ptr_array_add(switches, &all[node->index]);
		}
	IBDR_EACH(struct wiring, wiring, switches)
		find_siblings(all, wiring);
	IBDR_EACH(const struct wiring, wiring, switches) {
		g_autoptr(GPtrArray) suspects = g_ptr_array_new();

		find_suspects(all, wiring, suspects);
		IBDR_EACH(const struct wiring, other, suspects) {
			gint64 *pair = g_new(gint64, 1);

			*pair = (gint64)MIN(wiring->node->index, other->node->index) * IBDR_MOST_NODES +
				MAX(wiring->node->index, other->node->index);
			if (g_hash_table_add(compared, pair) && !wiring->node->incomplete && !other->node->incomplete)
				compare(wiring, other, departures);
		}
	}
	IBDR_EACH(struct wiring, wiring, switches) {
		g_array_unref(wiring->bundles);
		g_ptr_array_unref(wiring->siblings);
	}
	return departures;
}
// NOLINTEND(clang-analyzer-unix.Malloc)
