#include "collect/sift.h"

#include "base/list.h"
#include "base/text.h"
#include "knowledge/knowledge.h"
#include "model/hardware.h"

/* An Active port disproves these. */
#define KEEP_A_PORT_DOWN "link-down|driver-not-loaded|link-layer-mode|vf-config"
/* A port may be Active in spite of these. While it is not, even an old message may say why. */
#define MAY_KEEP_A_PORT_DOWN "firmware-fault|stack-mismatch|pcie-degraded|kernel-regression|sm-missing|sm-config"

static bool has_driverless_adapter(const struct ibdr_host *host)
{
	IBDR_EACH(const struct ibdr_pci, pci, host->pci)
		if (ibdr_pci_is_adapter(pci) && pci->driver_known && !pci->driver && pci->virtual_function != IBDR_YES)
			return true;
	return false;
}

/* The port that the event names. If it names none, any will do: the host's own checks judge the rest. */
static bool port_is_active(const struct ibdr_host *host, const struct ibdr_event *event)
{
	const char *name = ibdr_event_get(event, "device"), *number = ibdr_event_get(event, "port");

	if (!name && has_driverless_adapter(host))
		return false;
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->state == IBDR_STATE_ACTIVE &&
			    (!name || (ibdr_text_equal(name, device->name) &&
				       (!number || g_ascii_strtoull(number, NULL, 10) == port->number))))
				return true;
	return false;
}

static bool is_stale(const struct ibdr_host *host, const struct ibdr_event *event, gint64 recent)
{
	const char *cause = ibdr_rule_leading_cause(event->signature);
	bool old = event->last_time >= IBDR_EARLIEST_DATE && event->last_time < recent;

	if (event->host && !ibdr_text_equal(event->host, host->name))
		return old;
	if (ibdr_text_is_one_of(cause, KEEP_A_PORT_DOWN))
		return port_is_active(host, event);
	return old && (!ibdr_text_is_one_of(cause, MAY_KEEP_A_PORT_DOWN) || port_is_active(host, event));
}

static void drop_event(struct ibdr_evidence *evidence, guint index)
{
	IBDR_EACH(const struct ibdr_pair, pair, evidence->pairs)
		if (pair->event == index)
			return;
	IBDR_EACH(struct ibdr_pair, pair, evidence->pairs)
		pair->event -= pair->event > index;
	g_ptr_array_remove_index(evidence->events, index);
}

void ibdr_events_sift(struct ibdr_evidence *evidence, guint first, const struct ibdr_host *host, gint64 recent)
{
	for (guint i = evidence->events->len; i-- > first;) {
		struct ibdr_event *event = evidence->events->pdata[i];

		event->stale = is_stale(host, event, recent);
		if (ibdr_text_equal(ibdr_rule_leading_cause(event->signature), "not-rdma"))
			drop_event(evidence, i);
	}
}
