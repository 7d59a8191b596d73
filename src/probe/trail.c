#include "probe/trail.h"

#include <arpa/inet.h>
#include <errno.h>
#include <glib.h>
#include <infiniband/verbs.h>
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "probe/pairing.h"

enum { STEP_SECONDS = 15, LAST_PHYS_STATE = 7 };

#define RUNG_WORDS(constant, name, call, state) { name, call, state },
static const struct {
	const char *name, *call, *state;
} rungs[] = { IBDR_EVERY_RUNG(RUNG_WORDS) };

static const char *const stages[IBDR_STAGES] = { "verbs", "cm", "why", "other-gid", "smaller-mtu" };

/* One write a record keeps those of several processes apart. */
static void emit(const char *kind, json_t *record)
{
	int saved = errno;
	char line[2048];
	size_t length;

	json_object_set_new(record, "record", json_string(kind));
	length = json_dumpb(record, line, sizeof(line) - 1, JSON_COMPACT);
	json_decref(record);
	if (length > 0 && length < sizeof(line)) {
		line[length++] = '\n';
		if (write(STDOUT_FILENO, line, length) < 0)
			_exit(EXIT_FAILURE);
	}
	errno = saved;
}

static void emit_step(const struct ibdr_trail *trail, const struct ibdr_outcome *step, const char *result,
		      const char *note)
{
	emit("step",
	     json_pack("{s:s*, s:i, s:s, s:s, s:s, s:s*, s:s*, s:s*, s:b, s:i, s:i, s:i, s:I, s:I}", "device",
		       trail->device, "port", trail->port, "name", rungs[step->rung].name, "stage", stages[step->stage],
		       "result", result, "call", rungs[step->rung].call, "state", rungs[step->rung].state, "note", note,
		       "on_peer", step->on_peer, "error", step->error, "status", step->status, "cm_event",
		       step->cm_event, "code", (json_int_t)step->code, "size", (json_int_t)step->size));
}

void ibdr_trail_allow(unsigned int seconds)
{
	alarm(STEP_SECONDS + seconds);
}

void ibdr_trail_begin(struct ibdr_trail *trail, enum ibdr_rung rung, uint32_t size)
{
	trail->step = (struct ibdr_outcome){ .rung = rung, .stage = trail->stage, .size = size };
	emit_step(trail, &trail->step, "begun", NULL);
	ibdr_trail_allow(0);
	errno = 0;
}

void ibdr_trail_add(struct ibdr_trail *trail, const struct ibdr_outcome *outcome)
{
	emit_step(trail, outcome, outcome->failed ? "failed" : "passed", NULL);
	if (outcome->failed)
		trail->failure = *outcome;
	if (trail->count < IBDR_MAX_OUTCOMES)
		trail->outcomes[trail->count++] = *outcome;
}

bool ibdr_trail_pass(struct ibdr_trail *trail)
{
	ibdr_trail_add(trail, &trail->step);
	return true;
}

bool ibdr_trail_fail(struct ibdr_trail *trail, int error)
{
	trail->step.failed = true;
	/* Kernel-internal codes such as ENOTSUPP (524) leak out of some drivers. */
	trail->step.error = abs(error) <= UINT8_MAX ? abs(error) : EOPNOTSUPP;
	ibdr_trail_add(trail, &trail->step);
	return false;
}

bool ibdr_trail_created(struct ibdr_trail *trail, const void *object)
{
	return object ? ibdr_trail_pass(trail) : ibdr_trail_fail(trail, errno);
}

bool ibdr_trail_returned(struct ibdr_trail *trail, int result)
{
	return result == 0 ? ibdr_trail_pass(trail) : ibdr_trail_fail(trail, result == -1 ? errno : result);
}

void ibdr_trail_skip(const struct ibdr_trail *trail, enum ibdr_rung rung, const char *why)
{
	emit_step(trail, &(struct ibdr_outcome){ .rung = rung, .stage = trail->stage }, "skipped", why);
}

void ibdr_trail_host(const struct ibdr_offer *offer, bool on_peer)
{
	g_autofree char *kib = g_strdup_printf("%" G_GUINT64_FORMAT, offer->memlock / 1024);

	emit("host", json_pack("{s:b, s:s, s:s}", "on_peer", on_peer, "name", offer->host, "memlock",
			       offer->memlock == UINT64_MAX ? "unlimited" : kib));
}

static const char *address_text(const uint8_t address[IBDR_ADDRESS_SIZE], char text[INET6_ADDRSTRLEN])
{
	if (!ibdr_address_is_set(address))
		return NULL;
	if (ibdr_address_is_ipv4(address))
		return inet_ntop(AF_INET, address + 12, text, INET6_ADDRSTRLEN);
	return inet_ntop(AF_INET6, address, text, INET6_ADDRSTRLEN);
}

static const char *transport_name(const struct ibdr_end *end)
{
	static const char *const names[IBDR_TRANSPORTS] = { "InfiniBand", "RoCE v1", "iWARP", "datagram" };

	return end->transport == IBDR_ROCE && end->gid_type == IBV_GID_TYPE_ROCE_V2 ? "RoCE v2" : names[end->transport];
}

void ibdr_trail_end(const struct ibdr_end *end, bool on_peer, const char *use, unsigned int pkey_index)
{
	char gid[INET6_ADDRSTRLEN], address[INET6_ADDRSTRLEN];
	g_autoptr(GString) pkeys = g_string_new(NULL);

	for (size_t i = 0; i < IBDR_MAX_PKEYS; i++) {
		if (end->pkeys[i] & 0x7fff)
			g_string_append_printf(pkeys, "%s0x%04x", pkeys->len ? " " : "", end->pkeys[i]);
	}
	emit("end",
	     json_pack("{s:s, s:b, s:s, s:i, s:s*, s:s, s:i, s:i, s:i, s:i, s:s*, s:i, s:s*, s:i, s:I, s:b, s:b, s:s, "
		       "s:i,"
		       " s:i}",
		       "use", use, "on_peer", on_peer, "device", end->device, "port", end->port, "netdev",
		       end->netdev[0] ? end->netdev : NULL, "transport", transport_name(end), "state",
		       ibdr_end_is_active(end) ? IBV_PORT_ACTIVE : MIN(end->state, IBV_PORT_ARMED), "phys_state",
		       MIN(end->phys_state, LAST_PHYS_STATE), "lid", end->lid, "sm_lid", end->sm_lid, "gid",
		       ibdr_address_is_set(end->gid) ? inet_ntop(AF_INET6, end->gid, gid, sizeof(gid)) : NULL,
		       "gid_index", end->gid_index, "address", address_text(end->address, address), "mtu",
		       128 << end->mtu, "rate_mbps", (json_int_t)end->rate_mbps, "software", end->software, "wanted",
		       end->wanted, "pkeys", pkeys->str, "pkey_index", pkey_index, "pkey", end->pkeys[pkey_index]));
}

void ibdr_trail_path(const struct ibdr_plan *plan, const struct ibdr_offer *client, const struct ibdr_offer *listener,
		     bool as_client)
{
	ibdr_trail_end(&client->ends[plan->client], !as_client, stages[plan->stage], plan->client_pkey);
	ibdr_trail_end(&listener->ends[plan->listener], as_client, stages[plan->stage], plan->listener_pkey);
}

void ibdr_trail_speed(const struct ibdr_speed *speed)
{
	emit("speed", json_pack("{s:I, s:I}", "round_trip_ns", (json_int_t)speed->round_trip_ns, "mbps",
				(json_int_t)speed->mbps));
}

void ibdr_trail_listening(unsigned int tcp_port)
{
	emit("listening", json_pack("{s:i}", "tcp_port", tcp_port));
}

void ibdr_trail_death(const char *device, int wait_status)
{
	emit("death", json_pack("{s:s, s:i}", "device", device, "wait_status", wait_status));
}
