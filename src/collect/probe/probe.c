#include "collect/probe/probe.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/intern.h"
#include "base/list.h"
#include "base/text.h"
#include "collect/host/host.h"
#include "collect/probe/helper.h"
#include "model/hardware.h"
#include "model/vocabulary.h"

#define LOCAL_SECONDS 40
#define REMOTE_SECONDS 90
#define MOST_MESSAGES 40
#define ORIGIN ((struct ibdr_origin){ "probe" })

struct reading {
	const struct ibdr_probe_request *request;
	struct ibdr_evidence *evidence;
	struct ibdr_probe *probe;
	GPtrArray *under_way; /* struct ibdr_probe_step: at most one a device */
	gint64 last_heard;
	const char *memlock[2]; /* ours and the peer's */
};

static const char *text_of(const json_t *record, const char *key)
{
	return json_string_value(json_object_get(record, key));
}

static struct ibdr_probe_step *take_under_way(struct reading *reading, const char *device)
{
	for (guint i = 0; i < reading->under_way->len; i++)
		if (ibdr_text_equal(((struct ibdr_probe_step *)reading->under_way->pdata[i])->device, device))
			return g_ptr_array_remove_index(reading->under_way, i);
	return NULL;
}

static void add_passed(struct ibdr_probe *probe, const struct ibdr_probe_step *step)
{
	IBDR_EACH(struct ibdr_probe_step, known, probe->steps) {
		if (ibdr_probe_step_is(known, "passed") && known->device == step->device && known->port == step->port &&
		    known->stage == step->stage) {
			g_autofree char *names = g_strconcat(known->name, "|", step->name, NULL);

			if (!ibdr_text_is_one_of(step->name, known->name))
				known->name = ibdr_intern(names);
			return;
		}
	}
	*IBDR_ADD(probe->steps, ibdr_probe_step) = (struct ibdr_probe_step){ .device = step->device,
									     .port = step->port,
									     .stage = step->stage,
									     .name = step->name,
									     .result = step->result };
}

static void read_step(struct reading *reading, const json_t *record)
{
	g_autoptr(ibdr_probe_step) step = ibdr_probe_step_new();
	const struct ibdr_probe_end *far_end = ibdr_probe_end_of(reading->probe, "verbs", true);

	if (!ibdr_record_from_json(&ibdr_probe_step_type, step, record, NULL))
		return;
	ibdr_probe_step_free(take_under_way(reading, step->device));
	if (ibdr_probe_step_is(step, "passed")) {
		add_passed(reading->probe, step);
		return;
	}
	if (step->on_peer && far_end) {
		step->device = far_end->device;
		step->port = far_end->port;
	}

	GPtrArray *list = ibdr_probe_step_is(step, "begun") ? reading->under_way : reading->probe->steps;

	g_ptr_array_add(list, g_steal_pointer(&step));
}

static void read_end(struct reading *reading, const json_t *record)
{
	g_autoptr(ibdr_probe_end) end = ibdr_probe_end_new();

	if (ibdr_record_from_json(&ibdr_probe_end_type, end, record, NULL))
		g_ptr_array_add(reading->probe->ends, g_steal_pointer(&end));
}

static void read_host(struct reading *reading, const json_t *record)
{
	bool on_peer = json_is_true(json_object_get(record, "on_peer"));

	if (on_peer)
		reading->probe->peer_host = ibdr_intern(text_of(record, "name"));
	else if (!reading->request->host)
		reading->probe->host = ibdr_intern(text_of(record, "name"));
	reading->memlock[on_peer] = ibdr_intern(text_of(record, "memlock"));
}

/* Takes `step`, which was under way when its process ended. */
static void add_death(struct reading *reading, struct ibdr_probe_step *step, int wait_status)
{
	int signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0;

	step->result = ibdr_intern(signal == SIGALRM ? "hung" : "crashed");
	step->code = signal == SIGALRM ? 0 : signal;
	g_ptr_array_add(reading->probe->steps, step);
}

static struct ibdr_probe_step *between_steps(const char *device)
{
	struct ibdr_probe_step *step = ibdr_probe_step_new();

	*step = (struct ibdr_probe_step){ .device = ibdr_intern(device), .stage = "verbs", .name = "the helper" };
	return step;
}

static void read_death(struct reading *reading, const json_t *record)
{
	const char *device = text_of(record, "device");
	struct ibdr_probe_step *step = take_under_way(reading, device);

	add_death(reading, step ? step : between_steps(device),
		  (int)json_integer_value(json_object_get(record, "wait_status")));
}

static void read_line(const char *line, bool is_stderr, void *data)
{
	struct reading *reading = data;
	struct ibdr_probe *probe = reading->probe;
	g_autoptr(json_t) record = is_stderr ? NULL : json_loads(line, 0, NULL);
	const char *kind = text_of(record, "record");

	/* Some providers print on standard output. */
	if (!kind) {
		if (*line && probe->messages->len < MOST_MESSAGES)
			g_ptr_array_add(probe->messages, g_strdup(line));
		return;
	}
	probe->not_started = false;
	reading->last_heard = g_get_monotonic_time();
	if (!strcmp(kind, "step")) {
		read_step(reading, record);
	} else if (!strcmp(kind, "end")) {
		read_end(reading, record);
	} else if (!strcmp(kind, "host")) {
		read_host(reading, record);
	} else if (!strcmp(kind, "death")) {
		read_death(reading, record);
	} else if (!strcmp(kind, "speed")) {
		probe->round_trip_ns = json_integer_value(json_object_get(record, "round_trip_ns"));
		probe->mbps = json_integer_value(json_object_get(record, "mbps"));
	} else if (!strcmp(kind, "listening") && reading->request->listening) {
		reading->request->listening(probe->tcp_port, reading->request->wait);
	}
}

/* A step that waits for the other side, or that the deadline merely interrupted, has not hung. */
static void add_timeout(struct reading *reading, guint seconds)
{
	bool long_silent = g_get_monotonic_time() - reading->last_heard > seconds * G_TIME_SPAN_SECOND / 2;
	bool explained = false;

	while (reading->under_way->len) {
		g_autoptr(ibdr_probe_step) step = g_ptr_array_remove_index(reading->under_way, 0);

		if (long_silent &&
		    !(step->call && ibdr_text_is_one_of(step->call, "poll_cq|resolve_addr|resolve_route|connect"))) {
			add_death(reading, g_steal_pointer(&step), W_EXITCODE(0, SIGALRM));
			explained = true;
		}
	}
	if (!explained)
		ibdr_gaps_add(reading->evidence->gaps, "the rest of the probe",
			      "it was not done after %u s; allow more with `ibdoctor probe --timeout SECONDS`",
			      seconds);
}

static void add_ending(struct reading *reading, const struct ibdr_helper_ending *ending, guint seconds)
{
	if (ending->timed_out) {
		add_timeout(reading, seconds);
	} else if (ending->wait_status && !(reading->probe->not_started && WIFEXITED(ending->wait_status))) {
		add_death(reading,
			  reading->under_way->len ? g_ptr_array_remove_index(reading->under_way, 0)
						  : between_steps(NULL),
			  ending->wait_status);
	}
	IBDR_EACH(struct ibdr_probe_step, step, reading->under_way)
		ibdr_probe_step_free(step);
}

static void set_number(struct ibdr_event *event, const char *field, const char *format, guint value)
{
	g_autofree char *text = g_strdup_printf(format, value);

	if (value)
		ibdr_event_set(event, field, text);
}

static void add_event(struct ibdr_evidence *evidence, const struct ibdr_probe *probe,
		      const struct ibdr_probe_step *step)
{
	g_autofree char *text = ibdr_probe_step_describe(step);
	struct ibdr_event *event = ibdr_evidence_add_event(evidence, "probe", text, ORIGIN);

	event->host = ibdr_probe_host(probe, step->on_peer);
	event->time = event->last_time = g_get_real_time();
	ibdr_event_set(event, "step", step->name);
	ibdr_event_set(event, "stage", step->stage);
	ibdr_event_set(event, "call", step->status ? NULL : step->call);
	ibdr_event_set(event, "state", step->state);
	ibdr_event_set(event, "device", step->device);
	set_number(event, "port", "%u", step->port);
	set_number(event, "size", "%u", step->size);
	if (step->error)
		ibdr_event_set(event, "errno", ibdr_term_name(&ibdr_errnos, step->error));
	if (step->status)
		ibdr_event_set(event, "status", ibdr_term_name(&ibdr_statuses, step->status));
	if (step->cm_event)
		ibdr_event_set(event, "cm", ibdr_term_name(&ibdr_cm_events, step->cm_event));
	set_number(event, step->status ? "vendor" : "reject", step->status ? "0x%x" : "%u", step->code);
}

static void add_memlock(struct ibdr_evidence *evidence, const char *name, const char *limit)
{
	struct ibdr_host *host = ibdr_evidence_host(evidence, name);

	if (!host->surveyed)
		ibdr_facts_set(host->facts, "limit.memlock", limit, ORIGIN);
}

/* An empty list or a failed call has several causes, and the host's files tell which. */
static bool points_at_this_host(const struct ibdr_probe *probe)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (!step->on_peer && ibdr_probe_step_is_event(step))
			return true;
	return false;
}

static void add_option(GPtrArray *argv, const char *name, const char *value)
{
	if (value)
		g_ptr_array_add(argv, g_strdup_printf("--%s=%s", name, value));
}

static GStrv command_line(const char *helper, const struct ibdr_probe_request *request, int tcp_port)
{
	GPtrArray *argv = g_ptr_array_new();

	g_ptr_array_add(argv, g_strdup(helper));
	g_ptr_array_add(argv, g_strdup_printf("--port=%d", request->port));
	g_ptr_array_add(argv, g_strdup_printf("--tcp-port=%d", tcp_port));
	g_ptr_array_add(argv, g_strdup_printf("--wait=%d", request->wait));
	add_option(argv, "device", request->device);
	add_option(argv, "gid-index", request->gid_index);
	add_option(argv, "method", request->method);
	add_option(argv, "peer", request->peer);
	add_option(argv, "bind", request->bind);
	if (request->mode == IBDR_PROBE_LISTENER)
		g_ptr_array_add(argv, g_strdup("--listen"));
	g_ptr_array_add(argv, NULL);
	return (GStrv)g_ptr_array_free(argv, FALSE);
}

static bool run_helper(struct reading *reading, GError **err)
{
	const struct ibdr_probe_request *request = reading->request;
	guint usual = request->mode == IBDR_PROBE_LOCAL ? LOCAL_SECONDS : REMOTE_SECONDS;
	guint seconds = request->wait + (request->timeout ? (guint)request->timeout : usual);
	g_autofree char *helper = ibdr_helper_find(err);
	struct ibdr_helper_ending ending;

	if (!helper)
		return false;

	g_auto(GStrv) argv = command_line(helper, request, reading->probe->tcp_port);
	g_auto(GStrv) environment = g_get_environ();

	/* Not as an argument, which every user could read. */
	if (request->token)
		environment = g_environ_setenv(environment, IBDR_PROBE_TOKEN_VARIABLE, request->token, TRUE);
	if (!ibdr_helper_run(argv, environment, seconds, read_line, reading, &ending, err))
		return false;
	add_ending(reading, &ending, seconds);
	return true;
}

struct ibdr_probe *ibdr_probe_collect(struct ibdr_evidence *evidence, const struct ibdr_probe_request *request)
{
	g_autoptr(ibdr_probe) probe = ibdr_probe_new();
	g_autoptr(GPtrArray) under_way = g_ptr_array_new();
	g_autoptr(GError) error = NULL;
	struct reading reading = { request, evidence, probe, under_way, g_get_monotonic_time() };

	probe->mode = request->mode;
	probe->routine = request->routine;
	probe->host = ibdr_intern(request->host);
	probe->peer = g_strdup(request->peer);
	probe->tcp_port = request->tcp_port ? request->tcp_port : IBDR_PROBE_TCP_PORT;
	probe->wait = request->wait;
	probe->not_started = true;
	if (!run_helper(&reading, &error)) {
		ibdr_gaps_add(evidence->gaps, "verbs", "%s", error->message);
		return NULL;
	}

	bool has_hardware = true;

	if (!request->host && points_at_this_host(probe)) {
		const struct ibdr_host *host = ibdr_host_collect_live(evidence, 0, NULL);

		probe->host = host ? host->name : probe->host;
		has_hardware = !host || ibdr_host_has_rdma(host);
	}
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps) {
		/* Verbs that fail where there is no adapter are no fault. */
		if (ibdr_probe_step_is_event(step) && (has_hardware || step->on_peer)) {
			add_event(evidence, probe, step);
			add_memlock(evidence, ibdr_probe_host(probe, step->on_peer), reading.memlock[step->on_peer]);
		}
	}
	g_ptr_array_add(evidence->probes, probe);
	return g_steal_pointer(&probe);
}
