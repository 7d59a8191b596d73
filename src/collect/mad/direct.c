#include "collect/mad/direct.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "collect/mad/decode.h"
#include "collect/mad/scanner.h"

enum { STATUS_CODE_MASK = 0x1c };

static bool fail_inactive(const struct ibdr_mad_port *local, GError **err)
{
	if (local->state < IBDR_STATE_INIT)
		return ibdr_fail(err, "%s port %d has no link (it is %s); `ibdoctor` says why", local->device,
				 local->number, ibdr_phys_name(MIN(local->physical_state, IBDR_PHYS_TEST)));
	return ibdr_fail(err,
			 "%s port %d has a link, but no subnet manager has set it up (it is %s); `ibdoctor fabric` "
			 "says whether one runs",
			 local->device, local->number, ibdr_state_name(MIN(local->state, IBDR_STATE_ACTIVE)));
}

guint16 ibdr_direct_find_lid(ibdr_scanner *scanner, const struct ibdr_scan_target *target, GError **err)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;
	guint16 lid = target->lid ? target->lid : local->lid;

	if (local->state < IBDR_STATE_ARMED || !local->lid) {
		fail_inactive(local, err);
		return 0;
	}
	if (!target->guid)
		return lid;
	if ((lid = ibdr_manager_find_guid(scanner, target->guid)))
		return lid;
	if (ibdr_manager_answers(scanner))
		ibdr_fail(err, "the subnet administrator knows no port with GUID " IBDR_GUID_FORMAT, target->guid);
	else
		ibdr_fail(err,
			  "the subnet administrator at LID %u does not answer, so no GUID can be looked up; give a LID",
			  local->sm_lid);
	return 0;
}

struct answer {
	struct ibdr_mad_reply reply;
	guint8 *data;
};

static void keep_answer(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct answer *answer = query->context;

	answer->reply = *reply;
	answer->reply.data = NULL;
	if (reply->data)
		memcpy(answer->data, reply->data, MIN(reply->size, IBDR_DIRECT_DATA_SIZE));
}

struct ibdr_mad_reply ibdr_direct_ask(ibdr_scanner *scanner, const struct ibdr_scan_target *target,
				      struct ibdr_mad_query query, guint8 data[IBDR_DIRECT_DATA_SIZE])
{
	guint hops = target->path ? target->path->len : 0;
	/* Nothing is in flight when the engine returns, so the agents need not outlive this call. */
	g_autofree struct ibdr_mad_agent *agents = g_new0(struct ibdr_mad_agent, hops + 1);
	struct answer answer = { { .outcome = IBDR_MAD_NOT_SENT }, memset(data, 0, IBDR_DIRECT_DATA_SIZE) };

	for (guint hop = 0; hop < hops; hop++)
		agents[hop + 1] = (struct ibdr_mad_agent){ .via = &agents[hop], .exit_port = target->path->data[hop] };
	if (query.mgmt_class != IB_SMI_CLASS)
		agents->address =
			ibdr_port_gsi_address(&(struct ibdr_port){ .guid = target->guid, .lid = target->lid });
	else if (!target->path)
		agents->address.lid = target->lid;
	query.done = keep_answer;
	query.context = &answer;
	ibdr_engine_ask(scanner->engine, &agents[hops], &query);
	if (!ibdr_scanner_run(scanner) && answer.reply.outcome == IBDR_MAD_NOT_SENT)
		answer.reply.code = scanner->stopped;
	return answer.reply;
}

static bool explain_silence(ibdr_scanner *scanner, const struct ibdr_scan_target *target, const char *agent,
			    GError **err)
{
	const struct ibdr_scan_request request = { .target = { .lid = target->lid, .path = target->path } };
	g_autofree char *place =
		target->path ? g_strdup("the end of that route") : g_strdup_printf("LID %u", target->lid);
	g_autoptr(GError) cause = NULL;
	const struct ibdr_port *port = ibdr_scanner_fetch(scanner, &request, &cause);

	if (!port)
		return ibdr_fail(err, "no answer from %s: %s", place, cause->message);
	if (scanner->survey.fabric->from_sa)
		return ibdr_fail(err, "no %s answers at %s, which the subnet administrator lists as \"%s\"", agent,
				 place, ibdr_node_name(port->node));
	if (port->state != IBDR_STATE_ACTIVE && port->node->kind != IBDR_SWITCH && !target->path)
		return ibdr_fail(err, "no answer from %s: the port of \"%s\" is %s", place, ibdr_node_name(port->node),
				 ibdr_state_name(port->state));
	return ibdr_fail(err, "\"%s\", at %s, can be reached, but no %s answers there", ibdr_node_name(port->node),
			 place, agent);
}

bool ibdr_direct_explain(ibdr_scanner *scanner, const struct ibdr_scan_target *target,
			 const struct ibdr_mad_reply *reply, const char *agent, GError **err)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;

	switch (reply->outcome) {
	case IBDR_MAD_SILENT:
		return explain_silence(scanner, target, agent, err);
	case IBDR_MAD_NOT_SENT:
		if (reply->code == EINVAL && target->path)
			return ibdr_fail(err, "a route from %s port %d must start with 0,%d", local->device,
					 local->number, scanner->local.smi.number);
		return ibdr_fail_errno(err, reply->code, "%s port %d would not send the packet", local->device,
				       local->number);
	case IBDR_MAD_BUSY:
		return ibdr_fail(err, "the %s stays busy", agent);
	case IBDR_MAD_REJECTED:
		return ibdr_fail(err, "the %s %s (status 0x%x)", agent,
				 (reply->code & STATUS_CODE_MASK) == IB_MAD_STS_INV_ATTR_VALUE
					 ? "refuses a value in the request, such as the port's number"
					 : "does not support that request",
				 reply->code);
	default:
		return ibdr_fail(err, "the %s answers with a malformed packet", agent);
	}
}

/* For a port that may not send SMPs. */
static bool ask_administrator(ibdr_scanner *scanner, const struct ibdr_scan_target *target, struct ibdr_sm *sm,
			      GError **err)
{
	const struct ibdr_scan_request request = { .want = IBDR_SCAN_MANAGERS, .target = *target };
	const struct ibdr_port *port = ibdr_scanner_fetch(scanner, &request, err);

	if (!port)
		return false;
	IBDR_EACH(const struct ibdr_sm, known, scanner->survey.fabric->sms)
		if (known->lid == port->lid && known->state != IBDR_SM_SILENT) {
			*sm = *known;
			return true;
		}
	return ibdr_fail(err, "the subnet administrator lists no subnet manager on \"%s\"", ibdr_node_name(port->node));
}

bool ibdr_direct_read_manager(ibdr_scanner *scanner, const struct ibdr_scan_target *target, struct ibdr_sm *sm,
			      GError **err)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;
	const struct ibdr_mad_query query = { .mgmt_class = IB_SMI_CLASS,
					      .attribute = IB_ATTR_SMINFO,
					      .patience = IBDR_MAD_SLOW };
	struct ibdr_scan_target place = { .lid = target->lid ? target->lid : local->sm_lid, .path = target->path };
	guint8 data[IBDR_DIRECT_DATA_SIZE];

	if (target->guid && !(place.lid = ibdr_direct_find_lid(scanner, target, err)))
		return false;
	if (place.path)
		place.lid = 0;
	else if (local->state < IBDR_STATE_INIT || !place.lid || !local->lid || local->lid > IBDR_LAST_UNICAST_LID)
		return fail_inactive(local, err);
	if (scanner->access != IBDR_ACCESS_SMP)
		return ask_administrator(scanner, &place, sm, err);

	struct ibdr_mad_reply reply = ibdr_direct_ask(scanner, &place, query, data);

	if (reply.outcome == IBDR_MAD_NOT_SENT && reply.code == EPERM) {
		scanner->access = IBDR_ACCESS_REFUSED;
		return ask_administrator(scanner, &place, sm, err);
	}
	if (reply.outcome != IBDR_MAD_ANSWERED)
		return ibdr_direct_explain(scanner, &place, &reply, "subnet manager", err);
	*sm = (struct ibdr_sm){ .lid = place.lid, .guid = ibdr_decode_be64(data) };
	ibdr_decode_sm_info(sm, data);
	return true;
}
