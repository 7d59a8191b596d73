#include "check/trace/atlas.h"

#include <string.h>

#include "base/array.h"

/* Without the tables of more than one switch in so many, the others are not used either. */
#define MOST_UNREAD 10
/* Programs mostly pair a device with the peer's device of the same name. */
#define SAME_RAIL_WEIGHT 30

struct place {
	guint link, machine; /* parts */
	guint far_switch;
	double sending; /* a host's weight among the senders */
};

struct hop {
	const GByteArray *table;
	struct place *ports;
	guint port_count;
	double load, arriving;
};

struct load {
	guint at;
	double weight;
};

struct ibdr_atlas_work {
	struct place *places;
	guint *first_place; /* by node */
	struct hop *switches;
	guint **distances; /* to each switch from every other, once needed */
	struct load *sources, *wave;
	guint *next_wave;
	GArray *these, *those;
};

static struct place *place_of(const struct ibdr_atlas *atlas, const struct ibdr_port *port)
{
	return &atlas->work->places[atlas->work->first_place[port->node->index] + port->number];
}

guint ibdr_atlas_part_at(const struct ibdr_atlas *atlas, const struct ibdr_port *port)
{
	return port ? place_of(atlas, port)->link : IBDR_NO_PART;
}

static guint add_part(struct ibdr_atlas *atlas, enum ibdr_part_kind kind, const struct ibdr_port *port)
{
	g_array_append_val(atlas->parts, ((struct ibdr_part){ kind, port }));
	atlas->counts[kind]++;
	return atlas->parts->len - 1;
}

static void add_switches(struct ibdr_atlas *atlas)
{
	guint unread = 0;

	IBDR_EACH(const struct ibdr_node, node, atlas->audit.fabric->nodes) {
		if (node->kind != IBDR_SWITCH)
			continue;

		struct place *whole = place_of(atlas, node->ports->pdata[0]);

		whole->link = add_part(atlas, IBDR_PART_SWITCH, node->ports->pdata[0]);
		atlas->work->switches[whole->link] = (struct hop){ node->lft, whole, node->ports->len };
		unread += !node->lft;
		if (node->adaptive_routing)
			atlas->doubt = IBDR_ROUTES_ADAPTIVE;
	}
	if (!atlas->doubt && unread * MOST_UNREAD > atlas->counts[IBDR_PART_SWITCH])
		atlas->doubt = IBDR_ROUTES_NOT_READ;
}

static void add_cables(struct ibdr_atlas *atlas)
{
	IBDR_EACH(const struct ibdr_port, port, atlas->audit.cables) {
		const struct ibdr_port *near = ibdr_port_is_host(port->peer) ? port->peer : port, *far = near->peer;
		guint part = add_part(atlas, ibdr_port_is_host(near) ? IBDR_PART_HOST_LINK : IBDR_PART_CABLE, near);

		place_of(atlas, near)->link = place_of(atlas, far)->link = part;
		place_of(atlas, near)->far_switch = ibdr_atlas_part_at(atlas, far->node->ports->pdata[0]);
		place_of(atlas, far)->far_switch = ibdr_atlas_part_at(atlas, near->node->ports->pdata[0]);
	}
}

static void add_hosts(struct ibdr_atlas *atlas, const ibdr_directory *directory)
{
	IBDR_EACH(struct ibdr_port, port, atlas->audit.ports) {
		const struct ibdr_plug *plug = ibdr_directory_plug(directory, port), *plugs[IBDR_MOST_END_PORTS];
		guint count = plug ? ibdr_end_plugs(&(struct ibdr_end){ plug->machine }, plug->fabric, plugs) : 0;

		if (plug)
			g_ptr_array_add(atlas->hosts, port);
		if (count < 2 || plugs[0] != plug)
			continue;

		guint part = add_part(atlas, IBDR_PART_HOST, port);

		while (count--)
			place_of(atlas, plugs[count]->port)->machine = part;
	}
}

struct ibdr_atlas *ibdr_atlas_new(const struct ibdr_fabric *fabric, const ibdr_directory *directory)
{
	struct ibdr_atlas *atlas = g_new0(struct ibdr_atlas, 1);
	struct ibdr_atlas_work *work = atlas->work = g_new(struct ibdr_atlas_work, 1);
	guint switches = ibdr_fabric_measure(fabric).switches, count = 0;

	ibdr_audit_start(&atlas->audit, fabric, NULL, NULL);
	atlas->parts = g_array_new(FALSE, FALSE, sizeof(struct ibdr_part));
	atlas->crossed = g_array_new(FALSE, FALSE, sizeof(guint));
	atlas->hosts = g_ptr_array_new();
	*work = (struct ibdr_atlas_work){
		.places = g_new(struct place, atlas->audit.ports->len),
		.first_place = g_new(guint, fabric->nodes->len),
		.switches = g_new0(struct hop, switches),
		.distances = g_new0(guint *, switches),
		.sources = g_new(struct load, switches),
		.wave = g_new(struct load, switches),
		.next_wave = g_new(guint, switches),
		.these = g_array_new(FALSE, FALSE, sizeof(struct ibdr_talker)),
		.those = g_array_new(FALSE, FALSE, sizeof(struct ibdr_talker)),
	};
	IBDR_EACH(const struct ibdr_port, port, atlas->audit.ports) {
		if (!port->number)
			work->first_place[port->node->index] = count;
		work->places[count++] = (struct place){ IBDR_NO_PART, IBDR_NO_PART, IBDR_NO_PART, 0 };
	}
	add_switches(atlas);
	add_cables(atlas);
	add_hosts(atlas, directory);
	atlas->crossing = g_new0(double, atlas->parts->len);
	return atlas;
}

void ibdr_atlas_free(void *data)
{
	struct ibdr_atlas *atlas = data;
	struct ibdr_atlas_work *work = atlas->work;
	void *const blocks[] = { work->places, work->first_place, work->switches, work->distances, work->sources,
				 work->wave,   work->next_wave,   work,           atlas->crossing, atlas };

	for (guint i = 0; i < atlas->counts[IBDR_PART_SWITCH]; i++)
		g_free(work->distances[i]);
	g_array_unref(work->these);
	g_array_unref(work->those);
	g_array_unref(atlas->parts);
	g_array_unref(atlas->crossed);
	g_ptr_array_unref(atlas->hosts);
	ibdr_audit_clear(&atlas->audit);
	for (gsize i = 0; i < G_N_ELEMENTS(blocks); i++)
		g_free(blocks[i]);
}

static inline void cross(struct ibdr_atlas *atlas, guint part, double weight)
{
	if (part == IBDR_NO_PART || weight <= 0)
		return;
	if (atlas->crossing[part] == 0)
		g_array_append_val(atlas->crossed, part);
	atlas->crossing[part] += weight;
}

/* Counted from 1 at the target, so that 0 is out of reach. */
static const guint *distances_to(const struct ibdr_atlas *atlas, guint target)
{
	struct ibdr_atlas_work *work = atlas->work;

	if (work->distances[target])
		return work->distances[target];

	guint *distances = work->distances[target] = g_new0(guint, atlas->counts[IBDR_PART_SWITCH]);
	guint *queue = work->next_wave, count = 1;

	queue[0] = target;
	distances[target] = 1;
	for (guint i = 0; i < count; i++)
		for (guint number = 1; number < work->switches[queue[i]].port_count; number++) {
			guint far = work->switches[queue[i]].ports[number].far_switch;

			if (far != IBDR_NO_PART && !distances[far]) {
				distances[far] = distances[queue[i]] + 1;
				queue[count++] = far;
			}
		}
	return distances;
}

/* The ports by which a switch may send towards a LID on another switch. */
static guint find_exits(const struct ibdr_atlas *atlas, guint at, guint lid, const guint *distances,
			const struct place **exits)
{
	const struct hop *hop = &atlas->work->switches[at];
	guint count = 0;

	if (!distances) {
		guint number = hop->table && lid < hop->table->len ? hop->table->data[lid] : IBDR_NO_ROUTE;

		if (number < hop->port_count && hop->ports[number].far_switch != IBDR_NO_PART)
			exits[count++] = &hop->ports[number];
		return count;
	}
	for (guint number = 1; number < hop->port_count; number++)
		if (hop->ports[number].far_switch != IBDR_NO_PART &&
		    distances[hop->ports[number].far_switch] + 1 == distances[at])
			exits[count++] = &hop->ports[number];
	return count;
}

/* Moves the loads of all sources a hop at a time, so that those that meet go on as one. */
static void flow(struct ibdr_atlas *atlas, guint count, guint target, guint lid, double scale)
{
	struct ibdr_atlas_work *work = atlas->work;
	const guint *distances = atlas->doubt ? distances_to(atlas, target) : NULL;
	const struct load *wave = work->sources;
	const struct place *exits[G_MAXUINT8 + 1];

	for (guint step = 0; count && step < IBDR_MOST_HOPS; step++, wave = work->wave) {
		guint next = 0;

		for (guint i = 0; i < count; i++) {
			if (wave[i].at == target)
				continue;

			guint ways = find_exits(atlas, wave[i].at, lid, distances, exits);

			cross(atlas, wave[i].at, wave[i].weight * scale);
			for (guint way = 0; way < ways; way++) {
				struct hop *far = &work->switches[exits[way]->far_switch];

				cross(atlas, exits[way]->link, wave[i].weight * scale / ways);
				if (far->arriving == 0)
					work->next_wave[next++] = exits[way]->far_switch;
				far->arriving += MAX(wave[i].weight / ways, G_MINDOUBLE);
			}
		}
		for (count = 0; count < next; count++) {
			struct hop *hop = &work->switches[work->next_wave[count]];

			work->wave[count] = (struct load){ work->next_wave[count], hop->arriving };
			hop->arriving = 0;
		}
	}
}

/* Sums talkers by their switch. Returns how many switches there are. */
static guint gather(const struct ibdr_atlas *atlas, const GArray *talkers, struct load *loads)
{
	struct hop *switches = atlas->work->switches;
	guint count = 0;

	IBDR_EACH_ELEMENT(const struct ibdr_talker, talker, talkers) {
		guint leaf = place_of(atlas, talker->port)->far_switch;

		if (leaf == IBDR_NO_PART || talker->weight <= 0)
			continue;
		if (switches[leaf].load == 0)
			loads[count++].at = leaf;
		switches[leaf].load += talker->weight;
	}
	for (guint i = 0; i < count; i++) {
		loads[i].weight = switches[loads[i].at].load;
		switches[loads[i].at].load = 0;
	}
	return count;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
static void send_one_way(struct ibdr_atlas *atlas, const GArray *from, const GArray *to, double scale)
{
	guint sources = gather(atlas, from, atlas->work->sources);

	if (!atlas->doubt) {
		IBDR_EACH_ELEMENT(const struct ibdr_talker, talker, to)
			if (place_of(atlas, talker->port)->far_switch != IBDR_NO_PART)
				flow(atlas, sources, place_of(atlas, talker->port)->far_switch, talker->port->lid,
				     scale * talker->weight);
		return;
	}

	g_autofree struct load *targets = g_new(struct load, to->len);

	for (guint i = gather(atlas, to, targets); i-- > 0;)
		flow(atlas, sources, targets[i].at, 0, scale * targets[i].weight);
}
// NOLINTEND(clang-analyzer-unix.Malloc)

/*
 * Adds what flow() leaves out at the end `to`: its hosts' links, and its switches. Returns the traffic that there is.
 */
static double arrive(struct ibdr_atlas *atlas, const GArray *from, const GArray *to, double scale)
{
	double senders = 0, total = 0;

	IBDR_EACH_ELEMENT(const struct ibdr_talker, talker, from) {
		place_of(atlas, talker->port)->sending += talker->weight;
		senders += talker->weight;
	}
	IBDR_EACH_ELEMENT(const struct ibdr_talker, talker, to) {
		const struct place *place = place_of(atlas, talker->port);
		double traffic = scale * talker->weight * (senders - place->sending); /* no port talks to itself */

		cross(atlas, place->link, traffic);
		cross(atlas, place->machine, traffic);
		cross(atlas, place->far_switch, traffic / 2);
		total += traffic;
	}
	IBDR_EACH_ELEMENT(const struct ibdr_talker, talker, from)
		place_of(atlas, talker->port)->sending = 0;
	return total;
}

static double send(struct ibdr_atlas *atlas, const GArray *these, const GArray *those, double scale)
{
	send_one_way(atlas, these, those, these == those ? scale : scale / 2);
	if (these != those)
		send_one_way(atlas, those, these, scale / 2);
	arrive(atlas, those, these, scale);
	return arrive(atlas, these, those, scale);
}

static void forget(struct ibdr_atlas *atlas)
{
	for (guint i = 0; i < atlas->crossed->len; i++)
		atlas->crossing[g_array_index(atlas->crossed, guint, i)] = 0;
	g_array_set_size(atlas->crossed, 0);
}

static void normalize(struct ibdr_atlas *atlas, double total)
{
	for (guint i = 0; total > 0 && i < atlas->crossed->len; i++)
		atlas->crossing[g_array_index(atlas->crossed, guint, i)] /= total;
}

void ibdr_atlas_send(struct ibdr_atlas *atlas, const GArray *these, const GArray *those)
{
	forget(atlas);
	normalize(atlas, send(atlas, these, those, 1));
}

bool ibdr_atlas_follow(struct ibdr_atlas *atlas, const struct ibdr_contact *contact)
{
	const struct ibdr_plug *near[IBDR_MOST_END_PORTS], *far[IBDR_MOST_END_PORTS];
	guint nears = ibdr_end_plugs(&contact->from, atlas->audit.fabric, near);
	guint fars = ibdr_end_plugs(&contact->to, atlas->audit.fabric, far);
	GArray *these = g_array_set_size(atlas->work->these, 1), *those = g_array_set_size(atlas->work->those, fars);
	double total = 0;

	forget(atlas);
	for (guint i = 0; fars && i < nears; i++) {
		const char *device = contact->from.device ? contact->from.device : near[i]->device;

		g_array_index(these, struct ibdr_talker, 0) = (struct ibdr_talker){ near[i]->port, 1 };
		for (guint j = 0; j < fars; j++)
			g_array_index(those, struct ibdr_talker, j) = (struct ibdr_talker){
				far[j]->port, device && ibdr_text_equal(device, far[j]->device) ? SAME_RAIL_WEIGHT : 1
			};
		total += send(atlas, these, those, 1);
	}
	normalize(atlas, total);
	return total > 0;
}
