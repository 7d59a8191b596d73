#include "model/probe.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "model/vocabulary.h"

static bool end_loaded(void *record, GError **err)
{
	const struct ibdr_probe_end *end = record;

	return (end->use && end->device && end->transport && end->pkeys && end->state <= IBDR_STATE_ACTIVE &&
		end->phys_state <= IBDR_PHYS_TEST) ||
	       ibdr_fail(err, "a port of the probe is incomplete");
}

static const struct ibdr_field ibdr_probe_end_fields[] = {
	IBDR_FIELD(ibdr_probe_end, use),
	IBDR_FIELD(ibdr_probe_end, on_peer),
	IBDR_FIELD(ibdr_probe_end, device),
	IBDR_FIELD(ibdr_probe_end, netdev),
	IBDR_FIELD(ibdr_probe_end, port),
	IBDR_FIELD(ibdr_probe_end, transport),
	IBDR_FIELD(ibdr_probe_end, state),
	IBDR_FIELD(ibdr_probe_end, phys_state),
	IBDR_FIELD(ibdr_probe_end, lid),
	IBDR_FIELD(ibdr_probe_end, sm_lid),
	IBDR_FIELD(ibdr_probe_end, gid),
	IBDR_FIELD(ibdr_probe_end, address),
	IBDR_FIELD(ibdr_probe_end, gid_index),
	IBDR_FIELD(ibdr_probe_end, wanted),
	IBDR_FIELD(ibdr_probe_end, mtu),
	IBDR_FIELD(ibdr_probe_end, rate_mbps),
	IBDR_FIELD(ibdr_probe_end, software),
	IBDR_FIELD(ibdr_probe_end, pkeys),
	IBDR_FIELD(ibdr_probe_end, pkey),
	IBDR_FIELD(ibdr_probe_end, pkey_index),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_probe_end, .loaded = end_loaded);

static bool step_loaded(void *record, GError **err)
{
	const struct ibdr_probe_step *step = record;

	return (step->stage && step->name && step->result) || ibdr_fail(err, "a step of the probe is incomplete");
}

static const struct ibdr_field ibdr_probe_step_fields[] = {
	IBDR_FIELD(ibdr_probe_step, device), IBDR_FIELD(ibdr_probe_step, port),   IBDR_FIELD(ibdr_probe_step, on_peer),
	IBDR_FIELD(ibdr_probe_step, stage),  IBDR_FIELD(ibdr_probe_step, name),   IBDR_FIELD(ibdr_probe_step, result),
	IBDR_FIELD(ibdr_probe_step, call),   IBDR_FIELD(ibdr_probe_step, state),  IBDR_FIELD(ibdr_probe_step, note),
	IBDR_FIELD(ibdr_probe_step, error),  IBDR_FIELD(ibdr_probe_step, status), IBDR_FIELD(ibdr_probe_step, cm_event),
	IBDR_FIELD(ibdr_probe_step, code),   IBDR_FIELD(ibdr_probe_step, size),   { 0 },
};
IBDR_DEFINE_RECORD(ibdr_probe_step, .loaded = step_loaded);

static const struct ibdr_field ibdr_probe_fields[] = {
	IBDR_ENUM(ibdr_probe, mode, IBDR_PROBE_LISTENER),
	IBDR_FIELD(ibdr_probe, routine),
	IBDR_FIELD(ibdr_probe, host),
	IBDR_FIELD(ibdr_probe, peer_host),
	IBDR_FIELD(ibdr_probe, peer),
	IBDR_FIELD(ibdr_probe, tcp_port),
	IBDR_FIELD(ibdr_probe, wait),
	IBDR_LIST(ibdr_probe, ends, ibdr_probe_end),
	IBDR_LIST(ibdr_probe, steps, ibdr_probe_step),
	IBDR_FIELD(ibdr_probe, messages),
	IBDR_FIELD(ibdr_probe, not_started),
	IBDR_FIELD(ibdr_probe, round_trip_ns),
	IBDR_FIELD(ibdr_probe, mbps),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_probe);

const struct ibdr_probe_end *ibdr_probe_end_of(const struct ibdr_probe *probe, const char *stage, bool on_peer)
{
	IBDR_EACH(const struct ibdr_probe_end, end, probe->ends)
		if (end->on_peer == on_peer && ibdr_text_equal(end->use, stage))
			return end;
	return NULL;
}

const struct ibdr_probe_step *ibdr_probe_stopped_at(const struct ibdr_probe *probe, const char *stage, const char *name)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (!ibdr_probe_step_is(step, "passed") && ibdr_text_equal(step->name, name) &&
		    (!stage || ibdr_text_equal(step->stage, stage)))
			return step;
	return NULL;
}

bool ibdr_probe_passed(const struct ibdr_probe *probe, const char *device, guint port, const char *stage,
		       const char *name)
{
	IBDR_EACH(const struct ibdr_probe_step, step, probe->steps)
		if (ibdr_probe_step_is(step, "passed") && ibdr_text_equal(step->stage, stage) &&
		    (!device || (ibdr_text_equal(step->device, device) && step->port == port)) &&
		    ibdr_text_is_one_of(name, step->name))
			return true;
	return false;
}

const char *ibdr_probe_host(const struct ibdr_probe *probe, bool on_peer)
{
	if (!on_peer)
		return probe->host;
	return probe->peer_host ? probe->peer_host : probe->peer;
}

bool ibdr_probe_step_is(const struct ibdr_probe_step *step, const char *result)
{
	return ibdr_text_is_one_of(step->result, result);
}

bool ibdr_probe_step_is_trouble(const struct ibdr_probe_step *step)
{
	return ibdr_probe_step_is(step, "hung|crashed") ||
	       (ibdr_probe_step_is(step, "failed") && ibdr_text_is_one_of(step->stage, "verbs|cm"));
}

bool ibdr_probe_step_got_no_answer(const struct ibdr_probe_step *step)
{
	bool silent = step->error == ETIMEDOUT || step->error == ENETUNREACH || step->error == EHOSTUNREACH;

	if (ibdr_text_equal(step->call, "poll_cq"))
		return silent || ibdr_text_equal(ibdr_term_name(&ibdr_statuses, step->status), "RETRY_EXC_ERR");
	return silent && ibdr_text_is_one_of(step->name, "rtr|ah|cm-address|cm-connect");
}

bool ibdr_probe_step_is_event(const struct ibdr_probe_step *step)
{
	bool empty_gid_slot = ibdr_text_equal(step->name, "gid") && step->port;

	return ibdr_probe_step_is_trouble(step) && ibdr_probe_step_is(step, "failed") && step->call &&
	       !empty_gid_slot && !ibdr_probe_step_got_no_answer(step);
}

static void describe_size(GString *text, guint32 size)
{
	g_autofree char *amount = g_format_size_full(size, G_FORMAT_SIZE_IEC_UNITS);

	if (size > 8192)
		g_string_append_printf(text, " of %s", amount);
	else if (size)
		g_string_append_printf(text, " of %u bytes", size);
}

static void describe_reason(GString *text, const struct ibdr_probe_step *step)
{
	const char *status = ibdr_term_name(&ibdr_statuses, step->status),
		   *cm = ibdr_term_name(&ibdr_cm_events, step->cm_event);

	if (ibdr_probe_step_is(step, "crashed"))
		g_string_append_printf(text, ": %s", step->code ? g_strsignal((int)step->code) : "it exited");
	if (step->status)
		g_string_append_printf(text, ": IBV_WC_%s (%u), vendor error 0x%x", status ? status : "?", step->status,
				       step->code);
	if (step->cm_event)
		g_string_append_printf(text, ": RDMA_CM_EVENT_%s", cm ? cm : "?");
	if (step->cm_event && step->code)
		g_string_append_printf(text, ", reason %u", step->code);
	if (step->error == ETIMEDOUT && ibdr_text_equal(step->call, "poll_cq"))
		g_string_append(text, ": no completion came");
	else if (step->error == ENODEV && ibdr_text_equal(step->name, "list"))
		g_string_append(text, ": the list is empty");
	else if (step->error)
		g_string_append_printf(text, ": %s (errno %u)", g_strerror(step->error), step->error);
}

char *ibdr_probe_step_describe(const struct ibdr_probe_step *step)
{
	bool moves_data = ibdr_text_equal(step->call, "poll_cq");
	GString *text = g_string_new(step->call && !moves_data ? step->call : step->name);

	if (ibdr_text_equal(step->name, "sweep"))
		g_string_assign(text, "a message");
	if (step->state)
		g_string_append_printf(text, " to %s", step->state);
	describe_size(text, step->size);
	g_string_append_printf(text, " %s", step->result);
	if (step->device)
		g_string_append_printf(text, " on %s", step->device);
	if (step->device && step->port)
		g_string_append_printf(text, " port %u", step->port);
	describe_reason(text, step);
	return g_string_free(text, FALSE);
}
