#include "probe/survey.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "probe/address.h"
#include "probe/pairing.h"
#include "probe/wire.h"

enum {
	VENDOR_RXE = 0xffffff,
	VENDOR_SIW = 0x626d74,
	MAX_GID_ENTRIES = UINT16_MAX / sizeof(struct ibv_gid_entry), /* all that one ioctl can carry */
};

/* An open device, and what its ports share. */
struct opened {
	struct ibv_context *context;
	struct ibv_device_attr attributes;
	struct ibv_gid_entry *gids;
	size_t gid_count;
	struct ifaddrs *interfaces;
	bool all_pkeys;
};

static int by_name(const void *a, const void *b)
{
	return strverscmp((*(struct ibv_device *const *)a)->name, (*(struct ibv_device *const *)b)->name);
}

static void close_context(void *context)
{
	ibv_close_device(context);
}

bool ibdr_survey_list(struct ibdr_survey *survey, struct ibdr_trail *trail, const struct ibdr_probe_options *options)
{
	struct rlimit memlock = { RLIM_INFINITY, RLIM_INFINITY };
	int count = 0;

	getrlimit(RLIMIT_MEMLOCK, &memlock);
	survey->offer.memlock = memlock.rlim_cur == RLIM_INFINITY ? UINT64_MAX : memlock.rlim_cur;
	ibdr_wire_set_name(survey->offer.host, g_get_host_name());
	survey->offer.host[strcspn(survey->offer.host, ".")] = '\0';
	ibdr_trail_host(&survey->offer, false);
	survey->devices = g_ptr_array_new();
	survey->contexts = g_ptr_array_new_with_free_func(close_context);

	ibdr_trail_begin(trail, IBDR_RUNG_LIST, 0);
	survey->list = ibv_get_device_list(&count);
	if (!survey->list || count == 0)
		return ibdr_trail_fail(trail, survey->list ? ENODEV : errno);
	ibdr_trail_pass(trail);

	for (int i = 0; i < count; i++) {
		if (!options->device || strcmp(options->device, survey->list[i]->name) == 0)
			g_ptr_array_add(survey->devices, survey->list[i]);
	}
	g_ptr_array_sort(survey->devices, by_name);
	if (survey->devices->len > 0)
		return true;
	trail->device = options->device;
	ibdr_trail_begin(trail, IBDR_RUNG_FIND, 0);
	return ibdr_trail_fail(trail, ENODEV);
}

bool ibdr_survey_fail_node(struct ibdr_trail *trail, const char *node)
{
	int error = errno;
	g_autofree char *path = g_build_filename("/dev/infiniband", node, NULL);
	int fd = open(path, O_RDWR | O_CLOEXEC);

	if (fd < 0)
		return ibdr_trail_fail(trail, errno);
	close(fd);
	return ibdr_trail_fail(trail, error);
}

uint32_t ibdr_survey_speed(const struct ibv_port_attr *port)
{
#ifdef IBDR_HAS_ACTIVE_SPEED_EX
	if (port->active_speed_ex)
		return port->active_speed_ex;
#endif
	return port->active_speed;
}

static uint32_t rate_mbps(const struct ibv_port_attr *port)
{
	static const uint32_t lanes[] = { 1, 4, 8, 12, 2 };
	static const uint32_t lane_mbps[] = { 2500, 5000, 10000, 10000, 14000, 25000, 50000, 100000, 200000 };
	int width = g_bit_nth_lsf(port->active_width, -1), speed = g_bit_nth_lsf(ibdr_survey_speed(port), -1);

	if (width < 0 || width >= (int)G_N_ELEMENTS(lanes) || speed < 0 || speed >= (int)G_N_ELEMENTS(lane_mbps))
		return 0;
	return lanes[width] * lane_mbps[speed];
}

static enum ibdr_transport transport_of(const struct ibv_device *device, const struct ibv_port_attr *port)
{
	if (device->transport_type == IBV_TRANSPORT_IWARP)
		return IBDR_IWARP;
	if (device->transport_type != IBV_TRANSPORT_IB)
		return IBDR_DATAGRAM_ONLY;
	return port->link_layer == IBV_LINK_LAYER_ETHERNET ? IBDR_ROCE : IBDR_INFINIBAND;
}

/* Each read can be a firmware command, and a port talking to itself needs just one full membership. */
static void read_pkeys(const struct opened *device, struct ibdr_end *end, int table_length)
{
	for (int i = 0; i < MIN(table_length, IBDR_MAX_PKEYS); i++) {
		__be16 pkey = 0;

		if (ibv_query_pkey(device->context, end->port, i, &pkey) != 0)
			return;
		end->pkeys[i] = be16toh(pkey);
		if (!device->all_pkeys && end->pkeys[i] > 0x8000)
			return;
	}
}

static int preference(const struct ibdr_end *end)
{
	return 16 * ibdr_end_is_active(end) + 8 * end->wanted + ibdr_end_gid_rank(end);
}

static void offer_end(struct ibdr_offer *offer, const struct ibdr_end *end)
{
	size_t place = 0;

	while (place < offer->count && preference(&offer->ends[place]) >= preference(end))
		place++;
	if (place == IBDR_MAX_ENDS)
		return;
	offer->count = MIN(offer->count + 1, IBDR_MAX_ENDS);
	memmove(offer->ends + place + 1, offer->ends + place, (offer->count - 1 - place) * sizeof(*end));
	offer->ends[place] = *end;
}

/* Only RoCE gives a choice of GIDs. Returns whether the wanted one exists. */
static bool offer_gids(struct ibdr_offer *offer, const struct opened *device, const struct ibdr_end *port, int wanted)
{
	bool any = false, found = wanted < 0;

	for (size_t i = 0; i < device->gid_count; i++) {
		const struct ibv_gid_entry *entry = &device->gids[i];
		struct ibdr_end end = *port;

		if (entry->port_num != port->port || entry->gid_index > UINT8_MAX ||
		    (port->transport != IBDR_ROCE && (int)entry->gid_index != MAX(wanted, 0)))
			continue;
		end.gid_index = entry->gid_index;
		end.gid_type = MIN(entry->gid_type, IBV_GID_TYPE_ROCE_V2);
		end.wanted = wanted < 0 || wanted == end.gid_index;
		memcpy(end.gid, entry->gid.raw, sizeof(end.gid));
		ibdr_address_find(&end, device->interfaces);
		offer_end(offer, &end);
		any = true;
		found |= end.wanted;
	}
	if (found ? !any : !ibdr_end_is_active(port))
		offer_end(offer, port);
	return found;
}

static void survey_port(struct ibdr_offer *offer, struct ibdr_trail *trail, const struct opened *device, int gid_index)
{
	struct ibv_port_attr port = { 0 };
	uint32_t vendor = device->attributes.vendor_id;
	struct ibdr_end end = { .port = trail->port, .wanted = true };

	ibdr_trail_begin(trail, IBDR_RUNG_QUERY_PORT, 0);
	if (!ibdr_trail_returned(trail, ibv_query_port(device->context, end.port, &port)))
		return;
	ibdr_wire_set_name(end.device, device->context->device->name);
	end.transport = transport_of(device->context->device, &port);
	end.state = port.state;
	end.phys_state = port.phys_state;
	end.mtu = CLAMP(port.active_mtu, IBV_MTU_256, IBV_MTU_4096);
	end.lid = port.lid;
	end.sm_lid = port.sm_lid;
	end.rate_mbps = rate_mbps(&port);
	end.software = vendor == 0 || vendor == VENDOR_RXE || vendor == VENDOR_SIW;
	end.needs_grh = end.transport != IBDR_INFINIBAND || (port.flags & IBV_QPF_GRH_REQUIRED);
	if (end.transport == IBDR_INFINIBAND)
		read_pkeys(device, &end, port.pkey_tbl_len);
	else
		end.pkeys[0] = 0xffff;

	if (!offer_gids(offer, device, &end, gid_index) && ibdr_end_is_active(&end)) {
		ibdr_trail_begin(trail, IBDR_RUNG_QUERY_GID, 0);
		trail->step.code = gid_index;
		ibdr_trail_fail(trail, gid_index < port.gid_tbl_len ? ENODATA : EINVAL);
	}
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
bool ibdr_survey_open(struct ibdr_survey *survey, struct ibdr_trail *trail, struct ibv_device *device,
		      const struct ibdr_probe_options *options, bool all_pkeys)
{
	g_autofree struct ibv_gid_entry *gids = g_new0(struct ibv_gid_entry, MAX_GID_ENTRIES);
	struct opened opened = { .gids = gids, .all_pkeys = all_pkeys };
	ssize_t gid_count;

	trail->device = device->name;
	trail->port = 0;
	ibdr_trail_begin(trail, IBDR_RUNG_OPEN, 0);
	opened.context = ibv_open_device(device);
	if (!opened.context)
		return ibdr_survey_fail_node(trail, device->dev_name);
	ibdr_trail_pass(trail);
	g_ptr_array_add(survey->contexts, opened.context);

	ibdr_trail_begin(trail, IBDR_RUNG_QUERY_DEVICE, 0);
	if (!ibdr_trail_returned(trail, ibv_query_device(opened.context, &opened.attributes)))
		return false;
	if (options->port > opened.attributes.phys_port_cnt) {
		trail->port = options->port;
		if (!options->device)
			return false;
		ibdr_trail_begin(trail, IBDR_RUNG_FIND, 0);
		return ibdr_trail_fail(trail, ENODEV);
	}
	ibdr_trail_begin(trail, IBDR_RUNG_QUERY_GID, 0);
	gid_count = ibv_query_gid_table(opened.context, gids, MAX_GID_ENTRIES, 0);
	if (gid_count < 0)
		return ibdr_trail_fail(trail, (int)gid_count);
	ibdr_trail_pass(trail);
	opened.gid_count = gid_count;

	if (getifaddrs(&opened.interfaces) != 0)
		opened.interfaces = NULL;
	for (int port = 1; port <= opened.attributes.phys_port_cnt; port++) {
		trail->port = port;
		if (!options->port || options->port == port)
			survey_port(&survey->offer, trail, &opened, options->gid_index);
	}
	freeifaddrs(opened.interfaces);
	return true;
}
// NOLINTEND(clang-analyzer-unix.Malloc)

bool ibdr_survey_all(struct ibdr_survey *survey, struct ibdr_trail *trail, const struct ibdr_probe_options *options)
{
	const struct ibdr_end *ends = survey->offer.ends;

	if (!ibdr_survey_list(survey, trail, options))
		return false;
	for (guint i = 0; i < survey->devices->len; i++)
		ibdr_survey_open(survey, trail, survey->devices->pdata[i], options, true);
	for (size_t i = 0; i < survey->offer.count; i++)
		ibdr_trail_end(&ends[i], false, "offered", 0);
	/* From here on the trail is shared with the peer. */
	*trail = (struct ibdr_trail){ 0 };
	return survey->offer.count > 0 && ibdr_end_is_active(&ends[0]) && ends[0].wanted;
}

struct ibv_context *ibdr_survey_context(const struct ibdr_survey *survey, const struct ibdr_end *end)
{
	for (guint i = 0; i < survey->contexts->len; i++) {
		struct ibv_context *context = survey->contexts->pdata[i];
		char name[IBDR_NAME_SIZE];

		ibdr_wire_set_name(name, context->device->name);
		if (strcmp(name, end->device) == 0)
			return context;
	}
	g_assert_not_reached();
}

void ibdr_survey_clear(struct ibdr_survey *survey)
{
	g_clear_pointer(&survey->contexts, g_ptr_array_unref);
	g_clear_pointer(&survey->devices, g_ptr_array_unref);
	g_clear_pointer(&survey->list, ibv_free_device_list);
}
