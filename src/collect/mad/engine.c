#include "collect/mad/engine.h"

#include <errno.h>
#include <infiniband/mad.h>
#include <string.h>

#include "collect/mad/packet.h"

enum {
	SLOTS = IBDR_MAD_MAX_SMPS + IBDR_MAD_MAX_OTHERS,
	SLOT_BITS = 8, /* the low bits of a transaction id name its slot */
	MIN_WINDOW = 2,
	ANSWERS_TO_WIDEN = 32,
	MAX_FAILURES_IN_A_ROW = 2, /* then an agent counts as dead, and its other queries fail unsent */
	MAX_TRIES = 12,
	TRIES_IF_TIMEOUT_GIVEN = 3,
	MAX_BUSY = 7,
	MAX_MALFORMED = 2,
	MAX_REDIRECTS = 3,
	FIRST_REST_MS = 8,
	TICK_MS = 100,
	/* The kernel reports a timeout itself, but says nothing of a packet that failed after it was accepted. */
	KERNEL_GRACE_MS = 100,
	US_PER_MS = 1000,
};

/* The first two tries wait `first_ms`, later ones `later_ms`, until the total is spent. */
static const struct patience {
	int first_ms, later_ms, total_ms, total_if_known_ms, tries;
} patience_table[] = {
	[IBDR_MAD_USUAL] = { 200, 500, 1400, 2900, MAX_TRIES },
	[IBDR_MAD_BRIEF] = { 200, 200, 400, 400, 2 },
	[IBDR_MAD_SLOW] = { 1000, 1000, 2000, 2000, MAX_TRIES },
	[IBDR_MAD_LONG] = { 5000, 5000, 10000, 10000, 2 },
};

struct ibdr_mad_job {
	struct ibdr_mad_query query;
	struct ibdr_mad_agent *agent;
	struct ibdr_mad_job *next;
	guint16 waited_ms;
	guint8 lost, busy, malformed, redirects;
};

struct slot {
	struct ibdr_mad_job *job;
	guint32 transaction;
	int timeout_ms;
	gint64 sent;
};

/* SMPs and the other MADs each have a window, which their agents take turns to fill. */
struct lane {
	struct ibdr_mad_agent *first, *last;
	guint limit, window, in_flight, answers;
	gint64 narrowed;
};

struct ibdr_engine {
	ibdr_umad *transport;
	struct ibdr_mad_keys keys;
	struct patience patience[G_N_ELEMENTS(patience_table)];
	struct lane smps, others;
	struct slot slots[SLOTS];
	guint8 free_slots[SLOTS];
	guint free_count;
	GPtrArray *resting; /* agents that said "busy" */
	guint32 serial;
	gsize jobs;
	gint64 now, next_tick, next_timer;
	int stopped;
	ibdr_engine_tick tick;
	void *tick_data;
	struct ibdr_mad_totals totals;
};

ibdr_engine *ibdr_engine_new(ibdr_umad *transport, const struct ibdr_mad_keys *keys, ibdr_engine_tick tick,
			     void *tick_data)
{
	ibdr_engine *engine = g_new0(ibdr_engine, 1);

	engine->transport = transport;
	engine->keys = *keys;
	memcpy(engine->patience, patience_table, sizeof(patience_table));
	engine->smps.limit = engine->smps.window = IBDR_MAD_MAX_SMPS;
	engine->others.limit = engine->others.window = IBDR_MAD_MAX_OTHERS;
	for (; engine->free_count < SLOTS; engine->free_count++)
		engine->free_slots[engine->free_count] = engine->free_count;
	engine->resting = g_ptr_array_new();
	engine->next_timer = G_MAXINT64;
	engine->tick = tick;
	engine->tick_data = tick_data;
	return engine;
}

void ibdr_engine_limit(ibdr_engine *engine, int timeout_ms, int most_smps)
{
	for (gsize i = 0; timeout_ms && i < G_N_ELEMENTS(patience_table); i++)
		engine->patience[i] = (struct patience){ timeout_ms, timeout_ms, G_MAXINT, G_MAXINT,
							 MIN(patience_table[i].tries, TRIES_IF_TIMEOUT_GIVEN) };
	if (most_smps)
		engine->smps.limit = engine->smps.window = MIN(most_smps, IBDR_MAD_MAX_SMPS);
}

const struct ibdr_mad_totals *ibdr_engine_totals(const ibdr_engine *engine)
{
	return &engine->totals;
}

static struct lane *lane_of(ibdr_engine *engine, const struct ibdr_mad_agent *agent)
{
	return agent->address.qp ? &engine->others : &engine->smps;
}

static bool can_send(const struct ibdr_mad_agent *agent)
{
	guint limit = agent->one_at_a_time || agent->strained ? 1 : IBDR_MAD_MAX_PER_AGENT;

	return agent->first && !agent->rest_until && agent->in_flight < limit;
}

static void line_up(ibdr_engine *engine, struct ibdr_mad_agent *agent)
{
	struct lane *lane = lane_of(engine, agent);

	if (agent->listed || !can_send(agent))
		return;
	agent->listed = true;
	agent->next = NULL;
	*(lane->first ? &lane->last->next : &lane->first) = agent;
	lane->last = agent;
}

static void enqueue(ibdr_engine *engine, struct ibdr_mad_job *job)
{
	struct ibdr_mad_agent *agent = job->agent;

	job->next = NULL;
	*(agent->first ? &agent->last->next : &agent->first) = job;
	agent->last = job;
	line_up(engine, agent);
}

void ibdr_engine_ask(ibdr_engine *engine, struct ibdr_mad_agent *agent, const struct ibdr_mad_query *query)
{
	if (engine->stopped)
		return;

	struct ibdr_mad_job *job = g_new(struct ibdr_mad_job, 1);

	*job = (struct ibdr_mad_job){ .query = *query, .agent = agent };
	engine->jobs++;
	enqueue(engine, job);
}

static void finish(ibdr_engine *engine, struct ibdr_mad_job *job, struct ibdr_mad_reply *reply)
{
	if (reply) {
		reply->lost = job->lost;
		reply->time = engine->now;
		job->query.done(&job->query, reply);
	}
	engine->jobs--;
	g_free(job);
}

static gint64 deadline(const struct slot *slot)
{
	return slot->sent + (slot->timeout_ms + KERNEL_GRACE_MS) * (gint64)US_PER_MS;
}

static int transmit(ibdr_engine *engine, struct ibdr_mad_job *job)
{
	const struct patience *patience = &engine->patience[job->query.patience];
	guint index = engine->free_slots[engine->free_count - 1];
	/* Each try has a new id: the kernel refuses one that it still waits for. */
	struct slot slot = { job, ++engine->serial << SLOT_BITS | index,
			     job->lost < 2 ? patience->first_ms : patience->later_ms, engine->now };
	struct ibdr_mad_address to = job->agent->address;
	guint8 mad[IB_MAD_SIZE];

	if (!ibdr_packet_encode(mad, job->agent, &job->query, &engine->keys, slot.transaction))
		return EHOSTUNREACH;
	if (!to.lid)
		to.lid = IBDR_MAD_PERMISSIVE_LID;

	int error = ibdr_umad_send(engine->transport, &to, mad, slot.timeout_ms);

	if (error)
		return error;
	engine->slots[index] = slot;
	engine->free_count--;
	engine->next_timer = MIN(engine->next_timer, deadline(&slot));
	++*(to.qp ? &engine->totals.others : &engine->totals.smps);
	lane_of(engine, job->agent)->in_flight++;
	job->agent->in_flight++;
	return 0;
}

static void start(ibdr_engine *engine, struct ibdr_mad_job *job)
{
	int error;

	if (job->query.prepare && !job->query.prepare(&job->query, job->lost))
		finish(engine, job, NULL);
	else if (job->agent->failures_in_a_row >= MAX_FAILURES_IN_A_ROW && !job->query.beyond)
		finish(engine, job, &(struct ibdr_mad_reply){ .outcome = IBDR_MAD_SILENT });
	else if ((error = transmit(engine, job)))
		finish(engine, job, &(struct ibdr_mad_reply){ .outcome = IBDR_MAD_NOT_SENT, .code = error });
}

static void fill_window(ibdr_engine *engine, struct lane *lane)
{
	while (lane->first && lane->in_flight < lane->window) {
		struct ibdr_mad_agent *agent = lane->first;
		struct ibdr_mad_job *job = agent->first;

		lane->first = agent->next;
		agent->listed = false;
		if (!can_send(agent))
			continue;
		agent->first = job->next;
		start(engine, job);
		line_up(engine, agent);
	}
}

/* Packets that were already on their way when the window last narrowed do not narrow it again. */
static void narrow_window(ibdr_engine *engine, const struct slot *slot)
{
	struct lane *lane = lane_of(engine, slot->job->agent);

	if (slot->sent < lane->narrowed)
		return;
	lane->window = MAX(lane->window / 2, MIN(lane->limit, MIN_WINDOW));
	lane->answers = 0;
	lane->narrowed = engine->now + 1;
}

static void note_answer(ibdr_engine *engine, const struct slot *slot)
{
	const struct ibdr_mad_job *job = slot->job;
	struct ibdr_mad_agent *agent = job->agent;
	struct lane *lane = lane_of(engine, agent);

	if (!job->query.beyond) {
		agent->has_answered = true;
		agent->failures_in_a_row = 0;
	}
	if (job->lost)
		narrow_window(engine, slot);
	else if (lane->window < lane->limit && ++lane->answers % ANSWERS_TO_WIDEN == 0)
		lane->window++;
}

/* A node that never answers is dead, not overloaded: only the silence of one that has answered narrows the window. */
static bool retry_after_silence(ibdr_engine *engine, const struct slot *slot)
{
	struct ibdr_mad_job *job = slot->job;
	struct ibdr_mad_agent *agent = job->agent;
	const struct patience *patience = &engine->patience[job->query.patience];
	bool telling = !job->query.beyond && job->query.patience != IBDR_MAD_BRIEF;
	bool known = telling && agent->has_answered && job->query.patience == IBDR_MAD_USUAL;

	agent->strained |= telling;
	if (known)
		narrow_window(engine, slot);
	/* Rounded up, since the kernel's clock is coarser than ours. */
	job->waited_ms += MIN(slot->timeout_ms, (engine->now - slot->sent) / US_PER_MS * 5 / 4);
	if (++job->lost < patience->tries &&
	    job->waited_ms < (known ? patience->total_if_known_ms : patience->total_ms))
		return true;
	agent->failures_in_a_row += telling;
	return false;
}

static bool retry_after_busy(ibdr_engine *engine, const struct slot *slot)
{
	struct ibdr_mad_job *job = slot->job;
	struct ibdr_mad_agent *agent = job->agent;

	agent->strained = true;
	narrow_window(engine, slot);
	if (job->busy == MAX_BUSY) {
		agent->failures_in_a_row += !job->query.beyond;
		return false;
	}
	if (!agent->rest_until)
		g_ptr_array_add(engine->resting, agent);
	agent->rest_until = engine->now + (FIRST_REST_MS << job->busy++) * (gint64)US_PER_MS;
	engine->next_timer = MIN(engine->next_timer, agent->rest_until);
	return true;
}

/* A repeat goes first, so that a dead agent is found out after a few packets, however long its queue. */
static void repeat(ibdr_engine *engine, struct ibdr_mad_job *job)
{
	struct ibdr_mad_agent *agent = job->agent;
	struct lane *lane = lane_of(engine, agent);

	job->next = agent->first;
	if (!agent->first)
		agent->last = job;
	agent->first = job;
	if (!job->query.scout || agent->listed || !can_send(agent))
		return;
	agent->listed = true;
	agent->next = lane->first;
	if (!lane->first)
		lane->last = agent;
	lane->first = agent;
}

/* `packet` is NULL if our own deadline passed. */
static void settle(ibdr_engine *engine, guint index, const struct ibdr_mad_packet *packet)
{
	const struct slot slot = engine->slots[index];
	struct ibdr_mad_job *job = slot.job;
	struct ibdr_mad_agent *agent = job->agent;
	struct ibdr_mad_reply reply = { .outcome = IBDR_MAD_SILENT };
	bool again = false;

	engine->slots[index].job = NULL;
	engine->free_slots[engine->free_count++] = index;
	lane_of(engine, agent)->in_flight--;
	agent->in_flight--;
	if (packet)
		ibdr_packet_decode(packet, &job->query, &reply);

	if (!job->query.beyond && job->query.patience == IBDR_MAD_USUAL) {
		agent->asked++;
		agent->lost += reply.outcome == IBDR_MAD_SILENT;
	}

	if (reply.outcome == IBDR_MAD_SILENT)
		again = retry_after_silence(engine, &slot);
	else if (reply.outcome == IBDR_MAD_BUSY)
		again = retry_after_busy(engine, &slot);
	else if (reply.outcome == IBDR_MAD_MALFORMED)
		again = job->malformed++ < MAX_MALFORMED;
	else if (reply.outcome == IBDR_MAD_REJECTED && job->redirects++ < MAX_REDIRECTS)
		again = ibdr_packet_redirect(packet, &job->query, &agent->address);

	if (again) {
		repeat(engine, job);
	} else {
		if (reply.outcome == IBDR_MAD_ANSWERED || reply.outcome == IBDR_MAD_REJECTED)
			note_answer(engine, &slot);
		finish(engine, job, &reply);
	}
	line_up(engine, agent);
}

static void accept_packet(ibdr_engine *engine, const struct ibdr_mad_packet *packet)
{
	guint32 transaction = ibdr_packet_transaction(packet);
	guint index = transaction & ((1 << SLOT_BITS) - 1);

	if (index < SLOTS && engine->slots[index].job && engine->slots[index].transaction == transaction)
		settle(engine, index, packet);
}

static void run_timers(ibdr_engine *engine)
{
	engine->next_timer = G_MAXINT64;
	for (guint i = 0; i < SLOTS; i++) {
		if (engine->slots[i].job && deadline(&engine->slots[i]) <= engine->now)
			settle(engine, i, NULL);
		else if (engine->slots[i].job)
			engine->next_timer = MIN(engine->next_timer, deadline(&engine->slots[i]));
	}
	for (guint i = engine->resting->len; i-- > 0;) {
		struct ibdr_mad_agent *agent = engine->resting->pdata[i];

		if (agent->rest_until > engine->now) {
			engine->next_timer = MIN(engine->next_timer, agent->rest_until);
			continue;
		}
		agent->rest_until = 0;
		g_ptr_array_remove_index_fast(engine->resting, i);
		line_up(engine, agent);
	}
}

static void drop_queue(struct ibdr_mad_agent *agent)
{
	while (agent->first) {
		struct ibdr_mad_job *job = agent->first;

		agent->first = job->next;
		g_free(job);
	}
}

/* An agent with queued work is lined up, resting, or has a packet in flight. */
static void stop(ibdr_engine *engine, int reason)
{
	engine->stopped = reason;
	for (; engine->smps.first; engine->smps.first = engine->smps.first->next)
		drop_queue(engine->smps.first);
	for (; engine->others.first; engine->others.first = engine->others.first->next)
		drop_queue(engine->others.first);
	while (engine->resting->len)
		drop_queue(g_ptr_array_remove_index_fast(engine->resting, 0));
	for (guint i = 0; i < SLOTS; i++) {
		if (engine->slots[i].job)
			drop_queue(engine->slots[i].job->agent);
		g_clear_pointer(&engine->slots[i].job, g_free);
	}
}

void ibdr_engine_free(ibdr_engine *engine)
{
	stop(engine, ECANCELED);
	g_ptr_array_unref(engine->resting);
	g_free(engine);
}

/* Timers run only when nothing waits to be read, so that a pause of this process is not blamed on the fabric. */
static void take_packet(ibdr_engine *engine, gint64 until)
{
	struct ibdr_mad_packet packet;
	gint64 asked = engine->now;
	int error = ibdr_umad_receive(engine->transport, (MAX(until - asked, 0) + US_PER_MS - 1) / US_PER_MS, &packet);

	engine->now = g_get_monotonic_time();
	if (!error)
		accept_packet(engine, &packet);
	else if (error != EAGAIN)
		stop(engine, error);
	else if (asked >= engine->next_timer)
		run_timers(engine);
}

int ibdr_engine_run(ibdr_engine *engine, gint64 not_before)
{
	engine->now = g_get_monotonic_time();
	while (!engine->stopped) {
		if (engine->now >= engine->next_tick) {
			engine->next_tick = engine->now + TICK_MS * US_PER_MS;
			if (engine->tick && !engine->tick(engine->tick_data)) {
				stop(engine, ECANCELED);
				break;
			}
		}
		/* A query that fails unsent can queue another in either lane. */
		do {
			fill_window(engine, &engine->smps);
			fill_window(engine, &engine->others);
		} while (engine->smps.first && engine->smps.in_flight < engine->smps.window);
		if (!engine->jobs && engine->now >= not_before)
			break;
		take_packet(engine, MIN(engine->next_tick, engine->jobs ? engine->next_timer : not_before));
	}
	return engine->stopped;
}
