/* Decides whose devices a listing showed: a paste may hold the output of several hosts and name none. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/tools/paste.h"
#include "model/hardware.h"

/* People compare a few hosts; a longer run of output does not return to an early one. */
#define HOSTS_RECALLED 8

enum likeness { OTHER_HOST = -1, NO_SIGN, SAME_HOST };

static enum likeness compare_guids(guint64 a, guint64 b)
{
	return !a || !b ? NO_SIGN : a == b ? SAME_HOST : OTHER_HOST;
}

static guint64 first_gid(const struct ibdr_host_port *port)
{
	const struct ibdr_gid *gid = port->gids->len ? port->gids->pdata[0] : NULL;

	return gid && !gid->index ? ibdr_gid_interface_id(gid->address) : 0;
}

static enum likeness compare_devices(const struct ibdr_device *staged, const struct ibdr_device *known)
{
	enum likeness likeness = compare_guids(staged->guid, known->guid);

	IBDR_EACH(const struct ibdr_host_port, port, staged->ports) {
		const struct ibdr_host_port *twin = ibdr_device_find_port(known, port->number);

		if (!likeness && twin)
			likeness = compare_guids(port->guid, twin->guid);
		if (!likeness && twin)
			likeness = compare_guids(first_gid(port), first_gid(twin));
	}
	return likeness;
}

static enum likeness compare_interfaces(const struct ibdr_netdev *staged, const struct ibdr_host *host)
{
	const struct ibdr_netdev *twin = ibdr_host_find_netdev(host, staged->name);
	guint64 guid = ibdr_netdev_port_guid(staged);
	enum likeness likeness = compare_guids(guid, twin ? ibdr_netdev_port_guid(twin) : 0);

	IBDR_EACH(const struct ibdr_device, device, guid ? host->devices : NULL)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			if (port->guid == guid)
				return SAME_HOST;
	/* Loopback and bridge addresses are the same everywhere, so only a difference is a sign. */
	if (!likeness && twin && twin->addresses->len && staged->addresses->len &&
	    strcmp(twin->addresses->pdata[0], staged->addresses->pdata[0]) != 0)
		return OTHER_HOST;
	return likeness;
}

static enum likeness compare_hosts(const struct ibdr_host *stage, const struct ibdr_host *host)
{
	enum likeness likeness = NO_SIGN;

	IBDR_EACH(const struct ibdr_device, device, stage->devices) {
		const struct ibdr_device *twin = ibdr_host_find_device(host, device->name);

		if (!likeness && twin)
			likeness = compare_devices(device, twin);
	}
	IBDR_EACH(const struct ibdr_netdev, netdev, (host->name ? NULL : stage->netdevs))
		if (!likeness)
			likeness = compare_interfaces(netdev, host);
	return likeness;
}

/* With no GUID to go by, it takes a caption such as "Client:", or a second whole list with other devices. */
static bool starts_another_host(const struct ibdr_open_listing *listing, const struct ibdr_host *host)
{
	const struct ibdr_host *stage = listing->stage;

	if (host->name)
		return false;
	if (listing->captioned)
		return stage->devices->len ? host->devices->len : host->netdevs->len;
	IBDR_EACH(const struct ibdr_device, device, stage->devices)
		if (ibdr_host_find_device(host, device->name))
			return false;
	return stage->devices->len && host->devices->len && listing->commanded &&
	       ibdr_facts_get(host->facts, "listed.devices");
}

static struct ibdr_host *choose_host(struct ibdr_paste *paste, const struct ibdr_open_listing *listing)
{
	struct ibdr_host *host = ibdr_paste_host(paste);
	const GPtrArray *hosts = paste->evidence->hosts;
	enum likeness likeness = compare_hosts(listing->stage, host);

	for (guint i = hosts->len - MIN(hosts->len, HOSTS_RECALLED); likeness != SAME_HOST && i < hosts->len; i++) {
		struct ibdr_host *earlier = hosts->pdata[i];

		if (earlier != host && earlier->name == host->name &&
		    compare_hosts(listing->stage, earlier) == SAME_HOST)
			return paste->cursor->host = earlier;
	}
	if (likeness == SAME_HOST || (likeness == NO_SIGN && !starts_another_host(listing, host)))
		return host;
	paste->cursor->host = NULL;
	return ibdr_evidence_add_host(paste->evidence, host->name);
}

/* Swaps in each plain member that `from` knows, so that freeing `from` frees what was replaced. */
static void take_members(const struct ibdr_record_type *type, void *to, void *from)
{
	static const char unknown[sizeof(guint64)];

	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		char *old = (char *)to + field->offset, *new = (char *)from + field->offset;
		char spare[sizeof(unknown)];

		if (field->type > IBDR_FIELD_NAME || memcmp(new, unknown, field->size) == 0)
			continue;
		memcpy(spare, old, field->size);
		memcpy(old, new, field->size);
		memcpy(new, spare, field->size);
	}
}

static void take_list(GPtrArray **to, GPtrArray **from)
{
	GPtrArray *old = *to;

	if ((*from)->len) {
		*to = *from;
		*from = old;
	}
}

static void merge_port(struct ibdr_host_port *port, struct ibdr_host_port *staged)
{
	if (staged->state || !port->origin.source)
		port->origin = staged->origin;
	/* A later reading replaces an earlier one, its zeros included. */
	if (staged->state && staged->state != port->state && port->state) {
		port->phys = IBDR_PHYS_UNKNOWN;
		port->speed = IBDR_SPEED_UNKNOWN;
		port->rate = port->lanes = 0;
		port->lids_known = false;
	}
	if (staged->lids_known)
		port->lid = port->sm_lid = 0;
	take_members(&ibdr_host_port_type, port, staged);
	take_list(&port->gids, &staged->gids);
}

static void merge_device(struct ibdr_host *host, struct ibdr_device *staged)
{
	struct ibdr_device *device = ibdr_host_device(host, staged->name);

	if (!device->origin.source)
		device->origin = staged->origin;
	take_members(&ibdr_device_type, device, staged);
	IBDR_EACH(struct ibdr_host_port, port, staged->ports)
		merge_port(ibdr_device_port(device, port->number), port);
}

static bool is_unnamed(const struct ibdr_device *device)
{
	return g_str_has_prefix(device->name, IBDR_UNNAMED_DEVICE);
}

/* Many programs print "State: Active". With no heading above it, it takes a second field to make it a port. */
static bool is_believable(const struct ibdr_device *device)
{
	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		if (port->state && (port->phys || port->layer || port->lids_known || port->mtu || port->rate > 0))
			return true;
	return !is_unnamed(device);
}

/* Ports pasted without their heading are most likely ones that the paste also shows under their names. */
static void drop_unnamed_twins(struct ibdr_host *host)
{
	bool has_named = false;

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports)
			has_named |= port->state && !is_unnamed(device);
	for (guint i = host->devices->len; has_named && i-- > 0;)
		if (is_unnamed(host->devices->pdata[i]))
			g_ptr_array_remove_index(host->devices, i);
}

/* As with lspci: only a guest has virtual functions and no physical one. */
static void note_functions(struct ibdr_host *host, const struct ibdr_host *stage)
{
	IBDR_EACH(const struct ibdr_device, device, stage->devices)
		if (device->model && !ibdr_text_equal(ibdr_facts_get(host->facts, "vf"), "no"))
			ibdr_facts_set(host->facts, "vf", ibdr_device_is_virtual(device) ? "yes" : "no",
				       device->origin);
}

void ibdr_stage_commit(struct ibdr_paste *paste, const struct ibdr_open_listing *listing)
{
	struct ibdr_host *stage = listing->stage;

	for (guint i = stage->devices->len; !listing->is_surely_rdma && i-- > 0;)
		if (!is_believable(stage->devices->pdata[i]))
			g_ptr_array_remove_index(stage->devices, i);
	if (!stage->devices->len && !stage->netdevs->len)
		return;

	struct ibdr_host *host = choose_host(paste, listing);

	note_functions(host, stage);

	IBDR_EACH(struct ibdr_device, device, stage->devices)
		if (host->devices->len < IBDR_MOST_ITEMS)
			merge_device(host, device);
	drop_unnamed_twins(host);
	for (guint i = 0; i < ibdr_facts_count(stage->facts); i++) {
		const struct ibdr_fact *fact = ibdr_facts_at(stage->facts, i);

		ibdr_facts_set(host->facts, fact->key, fact->value, fact->origin);
	}
	IBDR_EACH(struct ibdr_netdev, staged, stage->netdevs) {
		if (host->netdevs->len >= IBDR_MOST_ITEMS)
			break;

		struct ibdr_netdev *netdev = ibdr_host_netdev(host, staged->name);

		if (staged->up || !netdev->origin.source)
			netdev->origin = staged->origin;
		take_members(&ibdr_netdev_type, netdev, staged);
		take_list(&netdev->addresses, &staged->addresses);
	}
	ibdr_host_tie_interfaces(host);
	if (MAX(host->devices->len, host->netdevs->len) >= IBDR_MOST_ITEMS)
		ibdr_gaps_add(paste->evidence->gaps, "a host's listing",
			      "only its first %d devices and interfaces were read", IBDR_MOST_ITEMS);
}
