#include "collect/cluster/mesh.h"

#include "base/intern.h"
#include "base/list.h"
#include "base/nodeset.h"
#include "base/text.h"
#include "collect/cluster/errands.h"
#include "collect/cluster/poll.h"
#include "collect/cluster/schedule.h"
#include "collect/probe/probe.h"
#include "model/hardware.h"
#include "model/pkey.h"

/* In base64, this still fits the 128 KiB that the kernel allows one argument. */
#define MOST_ERRAND_BYTES 80000
#define NARROWING_PASSES 2
/* Slow is under this share of the link's rate, or of what like pairs reach. */
#define SLOW_PERCENT_OF_RATE 40
#define SLOW_PERCENT_OF_MEDIAN 70
#define FEWEST_FOR_MEDIAN 5

struct mesh {
	struct ibdr_evidence *evidence;
	const struct ibdr_cluster_request *request;
	struct ibdr_schedule *schedule;
	GHashTable *by_name, *by_own_name; /* struct ibdr_member */
	GHashTable *silent;                /* members that have missed a round, and would delay every later one */
	guint rounds, done, planned;
};

/* The pairs of one run of the launcher. */
struct batch {
	struct mesh *mesh;
	GString *errands;
	GPtrArray *names;
	GHashTable *listening; /* for each member that has yet to answer, on how many TCP ports */
	GHashTable *calls;     /* struct ibdr_mesh_pair by "ADDRESS PORT" */
};

static const struct ibdr_probe_step *first_trouble(const struct ibdr_probe *probe)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_probe_step_is_trouble(step))
			return step;
	return NULL;
}

/* Packets went missing, and none of the probe's own experiments tells why. */
static bool lost_on_the_way(const struct ibdr_probe *probe, const struct ibdr_probe_step *step)
{
	const struct ibdr_probe_end *own = ibdr_probe_end_of(probe, "verbs", false);
	const struct ibdr_probe_end *far = ibdr_probe_end_of(probe, "verbs", true);
	const struct ibdr_probe_end *other = ibdr_probe_end_of(probe, "other-gid", false);
	bool kept_apart = own && far && own->pkey && far->pkey && !ibdr_pkeys_can_talk(own->pkey, far->pkey);

	return own && far && !kept_apart && ibdr_probe_step_got_no_answer(step) &&
	       ibdr_text_equal(step->stage, "verbs") && ibdr_text_equal(step->call, "poll_cq") &&
	       !ibdr_probe_stopped_at(probe, NULL, "control") && !ibdr_probe_stopped_at(probe, "why", "pkey-counter") &&
	       !ibdr_probe_stopped_at(probe, "why", "ip-path") &&
	       !ibdr_probe_passed(probe, NULL, 0, "smaller-mtu", "sweep") &&
	       !(other && other->address && ibdr_probe_passed(probe, NULL, 0, "other-gid", "send"));
}

/* Returns whether the probe has more to tell than the pair now holds. */
static bool record_call(struct ibdr_mesh_pair *pair, struct ibdr_probe *probe)
{
	const struct ibdr_probe_step *trouble = first_trouble(probe);
	const struct ibdr_probe_end *own = ibdr_probe_end_of(probe, "verbs", false);
	const struct ibdr_probe_end *far = ibdr_probe_end_of(probe, "verbs", true);

	if (trouble && lost_on_the_way(probe, trouble)) {
		pair->result = IBDR_PAIR_LOST;
		return false;
	}
	if (own && far && ibdr_probe_passed(probe, NULL, 0, "verbs", "send") &&
	    (!trouble || ibdr_text_equal(trouble->stage, "cm"))) {
		pair->result = IBDR_PAIR_WORKED;
		pair->mbps = MAX(pair->mbps, probe->mbps);
		pair->rate_mbps = own->software || far->software ? 0 : MIN(own->rate_mbps, far->rate_mbps);
	}
	/* Speed is judged here, where the other pairs are known. */
	probe->mbps = 0;
	return trouble || pair->result == IBDR_PAIR_UNTRIED;
}

/* The caller tells the same story, unless the listener never came to listen. */
static bool listener_has_news(const struct ibdr_probe *probe)
{
	return !probe->peer_host && !ibdr_probe_stopped_at(probe, NULL, "wait");
}

static void take_answer(const char *name, struct ibdr_evidence *answer, void *data)
{
	struct batch *batch = data;
	struct mesh *mesh = batch->mesh;
	const struct ibdr_member *member = g_hash_table_lookup(mesh->by_name, name);

	g_hash_table_remove(batch->listening, member);
	for (guint i = answer->probes->len; i-- > 0;) {
		struct ibdr_probe *probe = answer->probes->pdata[i];
		g_autofree char *call = g_strdup_printf("%s %u", probe->peer ? probe->peer : "", probe->tcp_port);
		struct ibdr_mesh_pair *pair = g_hash_table_lookup(batch->calls, call);
		const struct ibdr_member *peer = g_hash_table_lookup(mesh->by_own_name, probe->peer_host);

		mesh->done += pair != NULL;
		if (peer)
			ibdr_cluster_rename(answer, peer->own_name, peer->host->name);
		if (pair && pair->caller->member == member ? !record_call(pair, probe) : !listener_has_news(probe))
			g_ptr_array_remove_index(answer->probes, i);
	}
	ibdr_cluster_rename(answer, member->own_name, member->host->name);
	IBDR_EACH(struct ibdr_gap, gap, answer->gaps)
		gap->host = member->host->name;
	/* The hosts were surveyed before, and a failed call is the caller's to tell. */
	g_ptr_array_set_size(answer->hosts, 0);
	if (!answer->probes->len && !answer->pairs->len)
		g_ptr_array_set_size(answer->events, 0);
	ibdr_evidence_merge(mesh->evidence, answer);
	mesh->request->progress("pairs are probed", mesh->done, mesh->planned);
}

static struct ibdr_errand_end enlist(struct batch *batch, const struct ibdr_mesh_port *port)
{
	if (!g_hash_table_contains(batch->listening, port->member)) {
		g_hash_table_insert(batch->listening, (void *)port->member, NULL);
		g_ptr_array_add(batch->names, (char *)port->member->name);
	}
	return (struct ibdr_errand_end){ port->member->own_name, port->device->name, port->port->number };
}

static void add_pair(struct batch *batch, struct ibdr_mesh_pair *pair)
{
	struct ibdr_errand_end caller = enlist(batch, pair->caller), listener = enlist(batch, pair->listener);
	const struct ibdr_member *member = pair->listener->member;
	guint taken = GPOINTER_TO_UINT(g_hash_table_lookup(batch->listening, member));
	/* Slurm's name for a node need not be one that resolves. */
	const char *address = batch->mesh->request->launcher->kind == IBDR_SRUN ? member->own_name : member->name;

	g_hash_table_insert(batch->listening, (void *)member, GUINT_TO_POINTER(taken + 1));
	ibdr_errands_add(batch->errands, caller, listener, address, IBDR_PROBE_TCP_PORT + taken);
	g_hash_table_insert(batch->calls, g_strdup_printf("%s %u", address, IBDR_PROBE_TCP_PORT + taken), pair);
}

/* A caller whose listener never answered the poll has found nothing that the gap does not say. */
static void forget_silent(struct batch *batch, guint first_probe)
{
	GPtrArray *probes = batch->mesh->evidence->probes;
	g_autoptr(GList) members = g_hash_table_get_keys(batch->listening);

	for (const GList *member = members; member; member = member->next)
		g_hash_table_add(batch->mesh->silent, member->data);
	for (guint i = probes->len; i-- > first_probe;) {
		const struct ibdr_probe *probe = probes->pdata[i];
		g_autofree char *call = g_strdup_printf("%s %u", probe->peer ? probe->peer : "", probe->tcp_port);
		const struct ibdr_mesh_pair *pair = g_hash_table_lookup(batch->calls, call);

		if (pair && g_hash_table_contains(batch->listening, pair->listener->member))
			g_ptr_array_remove_index(probes, i);
	}
}

/* Runs as many of a round's pairs as one command can take, from `next` on, and returns where it stopped. */
static guint run_batch(struct mesh *mesh, const GPtrArray *round, guint next)
{
	g_autoptr(GString) errands = ibdr_errands_new();
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	g_autoptr(GHashTable) listening = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) calls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GPtrArray) arguments = ibdr_cluster_arguments(mesh->request);
	struct batch batch = { mesh, errands, names, listening, calls };
	guint first_probe = mesh->evidence->probes->len;

	for (; next < round->len && errands->len < MOST_ERRAND_BYTES &&
	       names->len < ibdr_launcher_width(mesh->request->launcher) - 1;
	     next++) {
		struct ibdr_mesh_pair *pair = round->pdata[next];

		if (!g_hash_table_contains(mesh->silent, pair->caller->member) &&
		    !g_hash_table_contains(mesh->silent, pair->listener->member))
			add_pair(&batch, pair);
	}
	g_ptr_array_add(arguments, ibdr_errands_option(errands));
	ibdr_poll_run(&(struct ibdr_poll){ .launcher = mesh->request->launcher,
					   .names = names,
					   .arguments = arguments,
					   .all_at_once = true,
					   .answered = take_answer,
					   .data = &batch,
					   .interrupted = mesh->request->interrupted,
					   .about = "the mesh on ",
					   .gaps = mesh->evidence->gaps });
	forget_silent(&batch, first_probe);
	return next;
}

static void run_rounds(struct mesh *mesh, GPtrArray *taken)
{
	g_autoptr(GPtrArray) rounds = taken;

	IBDR_EACH(const GPtrArray, round, rounds)
		mesh->planned += round->len;
	mesh->request->progress("pairs are probed", mesh->done, mesh->planned);
	IBDR_EACH(const GPtrArray, round, rounds) {
		mesh->rounds += round->len && !mesh->request->interrupted();
		for (guint next = 0; next < round->len && !mesh->request->interrupted();)
			next = run_batch(mesh, round, next);
	}
}

static int compare_speeds(const void *first, const void *second)
{
	const struct ibdr_mesh_pair *a = *(void *const *)first, *b = *(void *const *)second;

	return a->rate_mbps == b->rate_mbps ? IBDR_COMPARE(a->mbps, b->mbps) : IBDR_COMPARE(a->rate_mbps, b->rate_mbps);
}

/* Judges the pairs from index `from` on, and those that were slow so far. */
static void mark_slow(const GPtrArray *pairs, guint from)
{
	g_autoptr(GPtrArray) measured = g_ptr_array_new();

	for (guint i = 0; i < pairs->len; i++) {
		struct ibdr_mesh_pair *pair = pairs->pdata[i];
		bool is_measured = pair->result == IBDR_PAIR_WORKED && pair->mbps && pair->rate_mbps;

		pair->slow = is_measured && (pair->slow || i >= from);
		if (is_measured)
			g_ptr_array_add(measured, pair);
	}
	g_ptr_array_sort(measured, compare_speeds);

	struct ibdr_mesh_pair **sorted = (struct ibdr_mesh_pair **)measured->pdata;

	for (guint first = 0, end = 0; first < measured->len; first = end) {
		while (end < measured->len && sorted[end]->rate_mbps == sorted[first]->rate_mbps)
			end++;

		guint64 median = end - first >= FEWEST_FOR_MEDIAN ? sorted[(first + end) / 2]->mbps : 0;
		guint64 least =
			MAX(median * SLOW_PERCENT_OF_MEDIAN, (guint64)sorted[first]->rate_mbps * SLOW_PERCENT_OF_RATE);

		for (guint i = first; i < end; i++)
			sorted[i]->slow &= (guint64)sorted[i]->mbps * 100 < least;
	}
}

/* The mesh's own pairs share links and PCIe slots, so a slow one counts only if it stays slow with those to itself. */
static void confirm_slow(struct mesh *mesh, guint first)
{
	const GPtrArray *pairs = mesh->schedule->pairs;
	g_autoptr(GPtrArray) slow = g_ptr_array_new();

	mark_slow(pairs, first);
	for (guint i = first; i < pairs->len; i++) {
		struct ibdr_mesh_pair *pair = pairs->pdata[i];

		if (pair->slow) {
			g_ptr_array_add(slow, pair);
			pair->result = IBDR_PAIR_UNTRIED;
		}
	}
	run_rounds(mesh, ibdr_schedule_quiet(slow));
	mark_slow(pairs, pairs->len);
}

static void add_trial(struct ibdr_evidence *evidence, const struct ibdr_mesh_pair *pair)
{
	const struct ibdr_mesh_port *own = pair->caller, *far = pair->listener;

	*IBDR_ADD(evidence->trials, ibdr_trial) = (struct ibdr_trial){
		.host = own->member->host->name,
		.device = ibdr_intern(own->device->name),
		.port = own->port->number,
		.lid = own->port->lid,
		.peer_host = far->member->host->name,
		.peer_device = ibdr_intern(far->device->name),
		.peer_port = far->port->number,
		.peer_lid = far->port->lid,
		.outcome = pair->result == IBDR_PAIR_LOST ? IBDR_TRIAL_FAILED
			   : pair->slow                   ? IBDR_TRIAL_SLOW
							  : IBDR_TRIAL_WORKED,
		.mbps = pair->mbps,
	};
}

static void add_gap(struct mesh *mesh, const GPtrArray *names, const char *why)
{
	g_autofree char *set = ibdr_nodeset_fold(names, G_MAXUINT);
	g_autofree char *what = g_strconcat("the mesh on ", set, NULL);

	if (names->len)
		ibdr_gaps_add(mesh->evidence->gaps, what, "%s", why);
}

static void note_left_out(struct mesh *mesh, const GPtrArray *members)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL); /* ports that were tried, and members with a port */
	g_autoptr(GPtrArray) untried = g_ptr_array_new();
	g_autoptr(GPtrArray) portless = g_ptr_array_new();

	IBDR_EACH(const struct ibdr_mesh_pair, pair, mesh->schedule->pairs) {
		if (pair->result != IBDR_PAIR_UNTRIED) {
			g_hash_table_add(seen, (void *)pair->caller);
			g_hash_table_add(seen, (void *)pair->listener);
		}
	}
	IBDR_EACH(const struct ibdr_mesh_port, port, mesh->schedule->ports) {
		g_hash_table_add(seen, (void *)port->member);
		if (!g_hash_table_contains(seen, port) && !g_hash_table_contains(mesh->silent, port->member))
			g_ptr_array_add(untried, (char *)port->member->host->name);
	}
	IBDR_EACH(const struct ibdr_member, member, members)
		if (!g_hash_table_contains(seen, member))
			g_ptr_array_add(portless, (char *)member->host->name);
	add_gap(mesh, portless, "no RDMA port is active there");
	add_gap(mesh, untried, "a port there had no partner on its network, or no probe with it came to send");
}

static char *conclude(struct mesh *mesh)
{
	const struct ibdr_schedule *schedule = mesh->schedule;
	guint tried = 0, lost = 0, slow = 0;
	GString *text = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_mesh_pair, pair, schedule->pairs) {
		if (pair->result == IBDR_PAIR_UNTRIED)
			continue;
		add_trial(mesh->evidence, pair);
		tried++;
		lost += pair->result == IBDR_PAIR_LOST;
		slow += pair->result == IBDR_PAIR_WORKED && pair->slow;
	}
	g_string_printf(text, "Mesh: %u pair%s in %u round%s; %u worked, %u slow, %u lost packets",
			schedule->pairs->len, ibdr_text_plural(schedule->pairs->len), mesh->rounds,
			ibdr_text_plural(mesh->rounds), tried - lost - slow, slow, lost);
	if (tried < schedule->pairs->len)
		g_string_append_printf(text, ", %u did not finish", schedule->pairs->len - tried);
	if (schedule->links->len)
		g_string_append_printf(text, ". They crossed %u of the %u links between switches",
				       ibdr_schedule_count_crossed(schedule), schedule->links->len);
	return g_string_free(text, FALSE);
}

/* Nodes find their pairs by their own names, so those must differ. */
static GPtrArray *admit(struct mesh *mesh, const GPtrArray *members)
{
	GPtrArray *admitted = g_ptr_array_new();
	g_autoptr(GPtrArray) namesakes = g_ptr_array_new();

	IBDR_EACH(struct ibdr_member, member, members) {
		if (g_hash_table_contains(mesh->by_own_name, member->own_name)) {
			g_ptr_array_add(namesakes, (char *)member->host->name);
			continue;
		}
		g_hash_table_insert(mesh->by_own_name, (char *)member->own_name, member);
		g_hash_table_insert(mesh->by_name, (char *)member->name, member);
		g_ptr_array_add(admitted, member);
	}
	add_gap(mesh, namesakes, "another node has the same host name; give each its own");
	return admitted;
}

char *ibdr_mesh_run(struct ibdr_evidence *evidence, const GPtrArray *members, guint partners,
		    const struct ibdr_cluster_request *request)
{
	g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GHashTable) by_own_name = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) silent = g_hash_table_new(NULL, NULL);
	g_auto(ibdr_schedule) schedule = { 0 };
	struct mesh mesh = { evidence, request, &schedule, by_name, by_own_name, silent };
	g_autoptr(GPtrArray) admitted = admit(&mesh, members);

	ibdr_schedule_start(&schedule, admitted, evidence->fabrics, request->device, request->port);
	for (int pass = 0; pass <= NARROWING_PASSES; pass++) {
		guint first = schedule.pairs->len;

		run_rounds(&mesh, pass ? ibdr_schedule_narrow(&schedule) : ibdr_schedule_first(&schedule, partners));
		confirm_slow(&mesh, first);
	}
	note_left_out(&mesh, admitted);
	return conclude(&mesh);
}

bool ibdr_mesh_lacks_routes(const struct ibdr_evidence *evidence)
{
	bool on_infiniband = false;

	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		if (ibdr_schedule_knows_routes(fabric))
			return false;
	IBDR_EACH(const struct ibdr_host, host, evidence->hosts)
		on_infiniband |= ibdr_host_has_infiniband(host);
	return on_infiniband;
}
