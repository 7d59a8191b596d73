#include "check/trace/traffic.h"

#include <math.h>
#include <string.h>

#include "check/trace/mixture.h"

/* The prior chances of the patterns. */
#define EVERYONE 0.4
#define ONE_JOB 0.25
#define FEW_LOGS 0.15
#define FEW_SERVERS 0.05
#define FAILURES_PER_FEW_LOGS 4
/* Each part's share is spread thin where routes are not known, and following a pair is slow. */
#define MOST_SPREAD_PASSES 4000

/* How readily a new host, or a new switch, is drawn instead of one seen before. */
static const double novelties[] = { 0.3, 1, 3, 10, 30, 100, 300, 3000, 1e9 };
#define NOVELTIES G_N_ELEMENTS(novelties)

struct draw {
	const struct ibdr_plug *plugs[IBDR_MOST_END_PORTS];
	guint ports;
	guint host, leaf;           /* parts */
	guint host_seen, leaf_seen; /* earlier draws of this host, and earlier hosts on its switch */
};

/* A Polya urn of hosts over one of their switches: what was drawn before is likelier to be drawn again. */
typedef struct {
	struct ibdr_atlas *atlas;
	GArray *draws;
	guint *seen, *leaf_size; /* by part */
	guint distinct;
	double host_novelty, leaf_novelty; /* that fit best */
	double gain;                       /* the log of how much likelier the draws are than from all hosts alike */
} urn;

static guint leaf_of(const struct ibdr_atlas *atlas, const struct ibdr_port *host)
{
	guint leaf = ibdr_atlas_part_at(atlas, host->peer->node->ports->pdata[0]);

	return leaf == IBDR_NO_PART ? atlas->parts->len : leaf;
}

static urn new_urn(struct ibdr_atlas *atlas)
{
	urn made = { atlas, g_array_new(FALSE, FALSE, sizeof(struct draw)), g_new0(guint, atlas->parts->len + 1),
		     g_new0(guint, atlas->parts->len + 1) };

	IBDR_EACH(const struct ibdr_port, host, atlas->hosts)
		made.leaf_size[leaf_of(atlas, host)]++;
	return made;
}

static void clear_urn(urn *from)
{
	g_array_unref(from->draws);
	g_free(from->seen);
	g_free(from->leaf_size);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(urn, clear_urn)

static struct draw locate(const struct ibdr_atlas *atlas, const struct ibdr_end *end)
{
	struct draw draw = { 0 };

	draw.ports = ibdr_end_plugs(end, atlas->audit.fabric, draw.plugs);
	draw.host = ibdr_atlas_part_at(atlas, draw.plugs[0]->port);
	draw.leaf = leaf_of(atlas, draw.plugs[0]->port);
	return draw;
}

static void put(urn *into, struct draw draw)
{
	draw.host_seen = into->seen[draw.host]++;
	draw.leaf_seen = into->seen[draw.leaf];
	into->seen[draw.leaf] += !draw.host_seen;
	into->distinct += !draw.host_seen;
	g_array_append_val(into->draws, draw);
}

static double gain_with(const urn *from, double host_novelty, double leaf_novelty)
{
	double hosts = from->atlas->hosts->len, gain = 0;
	guint distinct = 0;

	for (guint i = 0; i < from->draws->len; i++) {
		const struct draw *draw = &g_array_index(from->draws, struct draw, i);
		double by_leaf = (draw->leaf_seen * hosts / draw->ports / from->leaf_size[draw->leaf] + leaf_novelty) /
				 (distinct + leaf_novelty);

		gain += log((draw->host_seen * hosts / draw->ports + host_novelty * by_leaf) / (i + host_novelty));
		distinct += !draw->host_seen;
	}
	return gain;
}

static void fit_urn(urn *to)
{
	double best = -INFINITY, total = -INFINITY;

	for (guint i = 0; i < NOVELTIES * NOVELTIES; i++) {
		double host_novelty = novelties[i / NOVELTIES], leaf_novelty = novelties[i % NOVELTIES];
		double gain = gain_with(to, host_novelty, leaf_novelty);

		total = ibdr_log_add(total, gain);
		if (gain > best) {
			best = gain;
			to->host_novelty = host_novelty;
			to->leaf_novelty = leaf_novelty;
		}
	}
	to->gain = total - 2 * log(NOVELTIES);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow g_autofree
/* Every host with its chance of being drawn next. With no urn, all alike. */
static GArray *list_talkers(const struct ibdr_atlas *atlas, const urn *from)
{
	GArray *talkers = g_array_new(FALSE, FALSE, sizeof(struct ibdr_talker));
	g_autofree double *extra = g_new0(double, atlas->parts->len + 1);
	g_autofree double *hosts_seen = g_new0(double, atlas->parts->len + 1);

	for (guint i = 0; from && i < from->draws->len; i++) {
		const struct draw *draw = &g_array_index(from->draws, struct draw, i);

		for (guint j = 0; j < draw->ports; j++) {
			extra[ibdr_atlas_part_at(atlas, draw->plugs[j]->port)] += 1.0 / draw->ports;
			hosts_seen[leaf_of(atlas, draw->plugs[j]->port)] += draw->host_seen ? 0 : 1.0 / draw->ports;
		}
	}
	IBDR_EACH(const struct ibdr_port, host, atlas->hosts) {
		struct ibdr_talker talker = { host, 1 };
		guint leaf = leaf_of(atlas, host);

		if (from)
			talker.weight = extra[ibdr_atlas_part_at(atlas, host)] +
					from->host_novelty *
						(hosts_seen[leaf] / from->leaf_size[leaf] +
						 from->leaf_novelty / atlas->hosts->len) /
						(from->distinct + from->leaf_novelty);
		g_array_append_val(talkers, talker);
	}
	return talkers;
}
// NOLINTEND(clang-analyzer-unix.Malloc)

static double *copy_shares(const struct ibdr_atlas *atlas, const double *shares)
{
	return memcpy(g_new(double, atlas->parts->len + 1), shares, atlas->parts->len * sizeof(double));
}

static double *shares_between(struct ibdr_atlas *atlas, const urn *these, const urn *those)
{
	g_autoptr(GArray) first = list_talkers(atlas, these), second = list_talkers(atlas, those);

	ibdr_atlas_send(atlas, first, these == those ? first : second);
	return copy_shares(atlas, atlas->crossing);
}

double *ibdr_traffic_of_everyone(struct ibdr_atlas *atlas)
{
	return shares_between(atlas, NULL, NULL);
}

static void free_traffic(void *data)
{
	g_free(((struct ibdr_traffic *)data)->shares);
	g_free(data);
}

static void add_pattern(GPtrArray *patterns, double *shares, double log_weight)
{
	struct ibdr_traffic *traffic = g_new(struct ibdr_traffic, 1);

	traffic->shares = shares;
	traffic->log_weight = log_weight;
	g_ptr_array_add(patterns, traffic);
}

static void consider(GPtrArray *patterns, const urn *these, const urn *those, double chance, double gain)
{
	if (gain > 0)
		add_pattern(patterns, shares_between(these->atlas, these, those), log(chance) + gain);
}

/* Of each pair, the end that occurs more often, or whose switch does, is taken for the server. */
static void consider_servers(GPtrArray *patterns, const urn *job)
{
	g_auto(urn) servers = new_urn(job->atlas), clients = new_urn(job->atlas);
	const struct draw *draws = (void *)job->draws->data;

	for (guint i = 0; i < job->draws->len; i += 2) {
		bool second = job->seen[draws[i + 1].host] + job->seen[draws[i + 1].leaf] >
			      job->seen[draws[i].host] + job->seen[draws[i].leaf];

		put(&servers, draws[i + second]);
		put(&clients, draws[i + !second]);
	}
	fit_urn(&servers);
	fit_urn(&clients);

	/* Either of the two could have told of each failure. */
	double gain = servers.gain - servers.draws->len * G_LN2;

	consider(patterns, &servers, NULL, FEW_SERVERS / 2, gain);
	consider(patterns, &servers, &clients, FEW_SERVERS / 2, gain + clients.gain);
}

GPtrArray *ibdr_traffic_guess(struct ibdr_atlas *atlas, const GPtrArray *failures, const double *everyone)
{
	GPtrArray *patterns = g_ptr_array_new_with_free_func(free_traffic);
	g_auto(urn) job = new_urn(atlas), tellers = new_urn(atlas), peers = new_urn(atlas);
	guint mutual = 0;

	IBDR_EACH(const struct ibdr_contact, failure, failures) {
		put(&job, locate(atlas, &failure->from));
		put(&job, locate(atlas, &failure->to));
		put(&tellers, locate(atlas, &failure->from));
		put(&peers, locate(atlas, &failure->to));
		mutual += failure->mutual;
	}
	fit_urn(&job);
	fit_urn(&peers);
	add_pattern(patterns, copy_shares(atlas, everyone), log(EVERYONE));
	consider(patterns, &job, &job, ONE_JOB, job.gain);
	consider_servers(patterns, &job);
	/* Clients tell of servers. That is no hint, since others tell of a dead host too. */
	consider(patterns, &peers, NULL, FEW_SERVERS / 2, peers.gain - failures->len * G_LN2);
	if (tellers.distinct + mutual <= MAX(2, failures->len / FAILURES_PER_FEW_LOGS)) {
		fit_urn(&tellers);
		consider(patterns, &tellers, NULL, FEW_LOGS / 2, tellers.gain);
		consider(patterns, &tellers, &peers, FEW_LOGS / 2, tellers.gain + peers.gain);
	}
	return patterns;
}

static void count_crossings(struct ibdr_atlas *atlas, const GPtrArray *contacts, guint stride, double *counts)
{
	for (guint i = 0; i < contacts->len; i += stride) {
		if (!ibdr_atlas_follow(atlas, contacts->pdata[i]))
			continue;
		counts[atlas->parts->len] += stride;
		for (guint j = 0; j < atlas->crossed->len; j++)
			counts[g_array_index(atlas->crossed, guint, j)] +=
				stride * atlas->crossing[g_array_index(atlas->crossed, guint, j)];
	}
}

double *ibdr_traffic_passes(struct ibdr_atlas *atlas, const GPtrArray *worked)
{
	double *passes = g_new0(double, atlas->parts->len + 1);

	count_crossings(atlas, worked, atlas->doubt ? worked->len / MOST_SPREAD_PASSES + 1 : 1, passes);
	return passes;
}

GPtrArray *ibdr_traffic_of_tests(struct ibdr_atlas *atlas, const GPtrArray *failures, const double *passes)
{
	GPtrArray *patterns = g_ptr_array_new_with_free_func(free_traffic);
	double *shares = copy_shares(atlas, passes);

	shares[atlas->parts->len] = passes[atlas->parts->len];
	count_crossings(atlas, failures, 1, shares);
	for (guint i = 0; i < atlas->parts->len; i++)
		shares[i] /= shares[atlas->parts->len];
	add_pattern(patterns, shares, 0);
	return patterns;
}
