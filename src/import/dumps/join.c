/* Decides which dumps are of the same subnet. */
#include "base/grouping.h"
#include "base/list.h"
#include "import/dumps/dumps.h"
#include "import/dumps/subnet.h"

#define MOST_SUBNETS 256

/* Nodes that belong together: all of one dump, or a connected part of a whole one. */
struct part {
	struct ibdr_fabric *piece;
	GPtrArray *nodes;
	guint links, order;
	bool done;
};

struct join {
	struct ibdr_evidence *evidence;
	GPtrArray *parts, *subnets;
	struct ibdr_subnet *strays; /* nodes of dumps without links that fit no subnet */
};

static void free_part(void *data)
{
	g_ptr_array_unref(((struct part *)data)->nodes);
	g_free(data);
}

static struct part *add_part(struct join *join, struct ibdr_fabric *piece)
{
	struct part *part = g_new(struct part, 1);

	*part = (struct part){ .piece = piece, .nodes = g_ptr_array_new(), .order = join->parts->len };
	g_ptr_array_add(join->parts, part);
	return part;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
/* A whole topology is connected, so a file with several holds the dumps of several subnets. */
static void split(struct join *join, struct ibdr_fabric *piece)
{
	g_autofree struct part **part_of = g_new0(struct part *, piece->nodes->len);
	g_autoptr(GPtrArray) reached = g_ptr_array_new();
	struct part *part = NULL;

	IBDR_EACH(struct ibdr_node, start, piece->nodes) {
		if (!part_of[start->index]) {
			if (!part || (!piece->partial && part->links))
				part = add_part(join, piece);
			part_of[start->index] = part;
			g_ptr_array_add(reached, start);
		}
		while (reached->len) {
			const struct ibdr_node *node = g_ptr_array_remove_index(reached, reached->len - 1);

			IBDR_EACH(const struct ibdr_port, port, node->ports) {
				part_of[node->index]->links += ibdr_port_leads_link(port);
				if (port->peer && !part_of[port->peer->node->index]) {
					part_of[port->peer->node->index] = part;
					g_ptr_array_add(reached, port->peer->node);
				}
			}
		}
		g_ptr_array_add(part_of[start->index]->nodes, start);
	}
}
// NOLINTEND(clang-analyzer-unix.Malloc)

static bool knows_node_guids(const struct part *part)
{
	return ((const struct ibdr_node *)part->nodes->pdata[0])->system_guid != 0;
}

/* The part that comes first decides what is connected: a whole one, the newest, the richest. */
static int compare_parts(const void *first, const void *second)
{
	const struct part *a = *(struct part *const *)first, *b = *(struct part *const *)second;
	const int keys[] = {
		IBDR_COMPARE(a->piece->partial, b->piece->partial),
		IBDR_COMPARE(b->links > 0, a->links > 0),
		IBDR_COMPARE(b->piece->time, a->piece->time),
		IBDR_COMPARE(knows_node_guids(b), knows_node_guids(a)),
		IBDR_COMPARE(b->piece->sms_known, a->piece->sms_known),
		IBDR_COMPARE(b->links, a->links),
		IBDR_COMPARE(b->nodes->len, a->nodes->len),
		g_strcmp0(a->piece->source, b->piece->source),
	};

	for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
		if (keys[i])
			return keys[i];
	return IBDR_COMPARE(b->order, a->order);
}

static bool overlaps(const struct ibdr_subnet *subnet, const struct part *part)
{
	IBDR_EACH(const struct ibdr_node, node, part->nodes)
		if ((node->guid || node->description) && ibdr_subnet_match(subnet, node))
			return true;
	return false;
}

static void absorb(struct join *join, struct ibdr_subnet *subnet, struct part *part)
{
	bool agree = ibdr_subnet_absorb(subnet, part->piece, part->nodes, join->evidence->gaps);

	part->done = true;
	if (!agree || (!part->piece->partial && part->links != ibdr_fabric_measure(subnet->fabric).links))
		ibdr_gaps_add(join->evidence->gaps, "changes",
			      "%s and %s show different links, and the check used %s; `ibdoctor diff` compares two",
			      part->piece->source, subnet->fabric->source, subnet->fabric->source);
}

/* Excerpts may be tied together by one that comes later. */
static void gather(struct join *join, struct ibdr_subnet *subnet)
{
	guint size;

	do {
		size = subnet->fabric->nodes->len;
		IBDR_EACH(struct part, part, join->parts)
			if (!part->done && (part->links || !part->piece->partial) && overlaps(subnet, part))
				absorb(join, subnet, part);
	} while (subnet->fabric->nodes->len > size);
}

static struct ibdr_subnet *add_subnet(struct join *join, const struct ibdr_fabric *piece)
{
	if (join->subnets->len >= MOST_SUBNETS) {
		ibdr_gaps_add(join->evidence->gaps, "dumps",
			      "they show more than %d separate subnets; the rest were left out", MOST_SUBNETS);
		return NULL;
	}

	struct ibdr_fabric *fabric = IBDR_ADD(join->evidence->fabrics, ibdr_fabric);
	struct ibdr_subnet *subnet = ibdr_subnet_new(fabric);

	fabric->source = piece->source;
	fabric->time = piece->time;
	fabric->partial = true;
	g_ptr_array_add(join->subnets, subnet);
	return subnet;
}

/* A LID alone names a node only if one subnet has it. */
static struct ibdr_subnet *find_home(const struct join *join, const struct ibdr_node *node)
{
	struct ibdr_subnet *home = NULL;

	IBDR_EACH(struct ibdr_subnet, subnet, join->subnets) {
		if (!ibdr_subnet_match(subnet, node))
			continue;
		if (node->guid)
			return subnet;
		if (home)
			return NULL;
		home = subnet;
	}
	return home;
}

/* Tables and counters have no links to hold them together, and one file may cover several subnets. */
static void scatter(struct join *join, const struct part *part)
{
	g_autoptr(GHashTable) shares = ibdr_grouping_new(NULL, NULL);
	bool clash = !join->strays;

	IBDR_EACH(struct ibdr_node, node, part->nodes) {
		struct ibdr_subnet *home = find_home(join, node);

		ibdr_grouping_add(shares, home, node);
		clash = clash || (!home && ibdr_subnet_clashes(join->strays, node));
	}

	const GPtrArray *homeless = g_hash_table_lookup(shares, NULL);
	struct ibdr_subnet *sole = NULL;

	IBDR_EACH(struct ibdr_subnet, subnet, join->subnets)
		if (g_hash_table_contains(shares, subnet)) {
			ibdr_subnet_absorb(subnet, part->piece, g_hash_table_lookup(shares, subnet),
					   join->evidence->gaps);
			sole = subnet->fabric->partial && g_hash_table_size(shares) == 2 ? subnet : NULL;
		}
	if (homeless && !sole)
		sole = join->strays = clash ? add_subnet(join, part->piece) : join->strays;
	if (homeless && sole)
		ibdr_subnet_absorb(sole, part->piece, homeless, join->evidence->gaps);
}

static void name_by_lid(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (!node->guid && !node->description && port->lid && port->lid != IBDR_NO_LID)
				node->description = g_strdup_printf("LID %u", port->lid);
}

static void join_parts(struct join *join)
{
	g_ptr_array_sort(join->parts, compare_parts);
	IBDR_EACH(struct ibdr_fabric, fabric, join->evidence->fabrics)
		if (!fabric->partial && join->subnets->len < MOST_SUBNETS) {
			g_ptr_array_add(join->subnets, ibdr_subnet_new(fabric));
			gather(join, join->subnets->pdata[join->subnets->len - 1]);
		}
	IBDR_EACH(struct part, part, join->parts) {
		if (part->done)
			continue;
		if (!part->links && part->piece->partial) {
			scatter(join, part);
			continue;
		}

		struct ibdr_subnet *subnet = add_subnet(join, part->piece);

		if (!subnet)
			continue;
		if (part->nodes->len == part->piece->nodes->len)
			ibdr_subnet_adopt(subnet, part->piece);
		else
			absorb(join, subnet, part);
		part->done = true;
		subnet->fabric->partial = part->piece->partial;
		gather(join, subnet);
	}
	IBDR_EACH(const struct ibdr_subnet, subnet, join->subnets)
		name_by_lid(subnet->fabric);
}

void ibdr_dumps_join(struct ibdr_evidence *evidence)
{
	g_autoptr(GPtrArray) pieces = g_ptr_array_new_with_free_func(ibdr_fabric_free);
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(free_part);
	g_autoptr(GPtrArray) subnets = g_ptr_array_new_with_free_func(ibdr_subnet_free);
	struct join join = { evidence, parts, subnets, NULL };
	GPtrArray *fabrics = evidence->fabrics;
	guint kept = 0;

	for (guint i = 0; i < fabrics->len; i++) {
		struct ibdr_fabric *fabric = g_steal_pointer(&fabrics->pdata[i]);

		if (fabric->unjoined) {
			g_ptr_array_add(pieces, fabric);
			split(&join, fabric);
		} else {
			fabrics->pdata[kept++] = fabric;
		}
	}
	g_ptr_array_set_size(fabrics, (gint)kept);
	if (parts->len)
		join_parts(&join);
}
