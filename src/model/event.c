#include "model/event.h"

#include "base/error.h"
#include "base/secret.h"

static bool event_loaded(void *record, GError **err)
{
	return ((struct ibdr_event *)record)->text || ibdr_fail(err, "an event has no text");
}

static const struct ibdr_field ibdr_event_fields[] = {
	IBDR_FIELD(ibdr_event, program),
	IBDR_FIELD(ibdr_event, host),
	IBDR_FIELD(ibdr_event, fields),
	IBDR_FIELD(ibdr_event, text),
	IBDR_INLINE(ibdr_event, origin, ibdr_origin),
	IBDR_FIELD(ibdr_event, count),
	IBDR_FIELD(ibdr_event, time),
	IBDR_FIELD(ibdr_event, last_time),
	IBDR_FIELD(ibdr_event, age),
	IBDR_FIELD(ibdr_event, stale),
	IBDR_FIELD(ibdr_event, unasked),
	IBDR_FIELD(ibdr_event, quoted),
	{ 0 },
};
IBDR_DEFINE_RECORD(ibdr_event, .loaded = event_loaded);

static const struct ibdr_field ibdr_pair_fields[] = {
	IBDR_FIELD(ibdr_pair, source),    IBDR_FIELD(ibdr_pair, host),
	IBDR_FIELD(ibdr_pair, device),    IBDR_FIELD(ibdr_pair, peer),
	IBDR_FIELD(ibdr_pair, peer_name), IBDR_FIELD(ibdr_pair, peer_gid),
	IBDR_FIELD(ibdr_pair, time),      IBDR_FIELD(ibdr_pair, last_time),
	IBDR_FIELD(ibdr_pair, line),      IBDR_FIELD(ibdr_pair, count),
	IBDR_FIELD(ibdr_pair, event),     IBDR_FIELD(ibdr_pair, peer_lid),
	IBDR_FIELD(ibdr_pair, port),      { 0 },
};
IBDR_DEFINE_RECORD(ibdr_pair);

const char *ibdr_event_get(const struct ibdr_event *event, const char *field)
{
	return ibdr_facts_get(event->fields, field);
}

void ibdr_event_set(struct ibdr_event *event, const char *field, const char *value)
{
	g_autofree char *harmless = ibdr_secret_hide(value);

	ibdr_facts_set(event->fields, field, harmless, IBDR_NOWHERE);
}
