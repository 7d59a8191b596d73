#include "collect/mad/transport.h"

#include <errno.h>
#include <infiniband/mad.h>
#include <infiniband/umad.h>
#include <poll.h>
#include <string.h>

#include "base/error.h"
#include "collect/host/root.h"
#include "model/hardware.h"
#include "model/pkey.h"

enum { SMI, GSI, SIDES };
enum { VPD_ENOUGH = 1024 };
enum { LINK_LOCAL_HOP_LIMIT = 1, NO_AGENT = -1 };

struct ibdr_umad {
	int fd[SIDES];
	int agent_by_class[256];
	struct ibdr_mad_port gsi;
	bool needs_grh;
	void *outgoing, *incoming;
	int incoming_capacity;
};

static guint16 default_pkey_index(const umad_port_t *port)
{
	guint16 limited = 0;

	for (unsigned i = 0; i < port->pkeys_size; i++) {
		if (port->pkeys[i] == IBDR_FULL_DEFAULT_PKEY)
			return i;
		if (port->pkeys[i] == IBDR_LIMITED_DEFAULT_PKEY)
			limited = i;
	}
	return limited;
}

/* Product data is slow to read, so only a port that could be one is looked at: a ConnectX-7 at 100 Gb/s. */
static bool manages_nvlink(const umad_ca_t *device, const umad_port_t *port)
{
	static const char mark[] = "SW_MNG";

	if (strcmp(device->ca_type, "MT4129") != 0 || port->rate != 100)
		return false;

	g_autofree char *folder = g_build_filename(SYS_INFINIBAND, device->ca_name, "device", NULL);
	g_autoptr(ibdr_root) root = ibdr_root_open(folder, NULL);
	g_autoptr(GBytes) bytes = root ? ibdr_root_read_part(root, "", "vpd", 0, VPD_ENOUGH) : NULL;
	gsize size = 0;
	const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;

	return data && memmem(data, size, mark, strlen(mark));
}

static void list_device(GArray *ports, const char *name)
{
	umad_ca_t device = { 0 };

	if (ibdr_name_is_omni_path(name) || umad_get_ca(name, &device) < 0)
		return;
	for (int i = 0; i < UMAD_CA_MAX_PORTS; i++) {
		const umad_port_t *from = device.ports[i];

		/* "IB" is libibumad's word for a kernel that does not say. */
		if (!from || (strcmp(from->link_layer, "InfiniBand") && strcmp(from->link_layer, "IB")))
			continue;

		struct ibdr_mad_port port = {
			.number = from->portnum,
			.guid = GUINT64_FROM_BE(from->port_guid),
			.system_guid = GUINT64_FROM_BE(device.system_guid),
			.manages_nvlink = manages_nvlink(&device, from),
			.gid_prefix = GUINT64_FROM_BE(from->gid_prefix),
			.capabilities = GUINT32_FROM_BE(from->capmask),
			.lid = from->base_lid,
			.sm_lid = from->sm_lid,
			.pkey_index = default_pkey_index(from),
			.sm_sl = from->sm_sl,
			.state = from->state,
			.physical_state = from->phys_state,
		};

		port.limited = from->pkeys_size && from->pkeys[port.pkey_index] == IBDR_LIMITED_DEFAULT_PKEY;
		g_strlcpy(port.device, name, sizeof(port.device));
		g_array_append_val(ports, port);
	}
	umad_release_ca(&device);
}

static int compare_ports(gconstpointer left, gconstpointer right)
{
	const struct ibdr_mad_port *a = left, *b = right;
	int order = strverscmp(a->device, b->device);

	return order ? order : a->number - b->number;
}

GArray *ibdr_umad_list_ports(void)
{
	GArray *ports = g_array_new(false, false, sizeof(struct ibdr_mad_port));
	struct umad_device_node *devices = umad_get_ca_device_list();

	for (const struct umad_device_node *device = devices; device; device = device->next)
		list_device(ports, device->ca_name);
	umad_free_ca_device_list(devices);
	g_array_sort(ports, compare_ports);
	return ports;
}

int ibdr_umad_open_device(const struct ibdr_mad_port *port, GError **err)
{
	int fd = umad_open_port(port->device, port->number);
	int cause = errno; /* the result is -EIO however open() failed */

	if (fd >= 0)
		return fd;
	if (fd != -EIO)
		ibdr_fail(err, "it has no management device: load the ib_umad module");
	else if (cause == EACCES || cause == EPERM)
		ibdr_fail(err, "this user may not open /dev/infiniband/umad*: run as root");
	else if (cause == ENOENT)
		ibdr_fail(err, "its /dev/infiniband/umad* node is missing: in a container, pass the device in");
	else
		ibdr_fail(err, "cannot open its management device: %s", g_strerror(cause));
	return -1;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
ibdr_umad *ibdr_umad_open(const struct ibdr_mad_port *smi, const struct ibdr_mad_port *gsi, GError **err)
{
	g_autoptr(ibdr_umad) transport = g_new0(ibdr_umad, 1);

	transport->gsi = *gsi;
	transport->fd[SMI] = transport->fd[GSI] = ibdr_umad_open_device(gsi, err);
	if (transport->fd[GSI] >= 0 && compare_ports(smi, gsi))
		transport->fd[SMI] = ibdr_umad_open_device(smi, err);
	if (transport->fd[SMI] < 0)
		return NULL;
	for (gsize i = 0; i < G_N_ELEMENTS(transport->agent_by_class); i++)
		transport->agent_by_class[i] = NO_AGENT;
	/* umad_size() is right only once a port is open. */
	transport->outgoing = g_malloc0(umad_size() + IB_MAD_SIZE);
	transport->incoming = g_malloc0(umad_size() + IB_MAD_SIZE);
	transport->incoming_capacity = IB_MAD_SIZE;
	return g_steal_pointer(&transport);
}
// NOLINTEND(clang-analyzer-unix.Malloc)

void ibdr_umad_close(ibdr_umad *transport)
{
	if (transport->fd[SMI] >= 0 && transport->fd[SMI] != transport->fd[GSI])
		umad_close_port(transport->fd[SMI]);
	if (transport->fd[GSI] >= 0)
		umad_close_port(transport->fd[GSI]);
	g_free(transport->outgoing);
	g_free(transport->incoming);
	g_free(transport);
}

/* With no method mask, an agent gets the replies to its own requests and takes nothing away from a running SM. */
static int register_agent(int fd, void *mad)
{
	int mgmt_class = mad_get_field(mad, 0, IB_MAD_MGMTCLASS_F);

	if (mad_is_vendor_range2(mgmt_class)) {
		guint32 oui = mad_get_field(mad, 0, IB_VEND2_OUI_F);

		return umad_register_oui(fd, mgmt_class, 0, (guint8[]){ oui >> 16, oui >> 8, oui }, NULL);
	}
	/* The SA's tables span many packets, which the kernel joins for an agent with RMPP version 1. */
	return umad_register(fd, mgmt_class, mad_get_field(mad, 0, IB_MAD_CLASSVER_F), mgmt_class == IB_SA_CLASS, NULL);
}

static void set_address(ibdr_umad *transport, const struct ibdr_mad_address *to)
{
	ib_mad_addr_t route = { .hop_limit = LINK_LOCAL_HOP_LIMIT };

	route.ib_gid.global.subnet_prefix = GUINT64_TO_BE(transport->gsi.gid_prefix);
	route.ib_gid.global.interface_id = GUINT64_TO_BE(to->guid);
	umad_set_addr(transport->outgoing, to->lid, to->qp, to->sl, to->qkey);
	umad_set_grh(transport->outgoing, to->qp && transport->needs_grh ? &route : NULL);
	umad_set_pkey(transport->outgoing, to->qp ? transport->gsi.pkey_index : 0);
}

int ibdr_umad_send(ibdr_umad *transport, const struct ibdr_mad_address *to, const guint8 *mad, int timeout_ms)
{
	void *copy = memcpy(umad_get_mad(transport->outgoing), mad, IB_MAD_SIZE);
	int *agent = &transport->agent_by_class[mad_get_field(copy, 0, IB_MAD_MGMTCLASS_F)];
	int fd = transport->fd[to->qp ? GSI : SMI];

	/* libibumad returns one fixed code for every failure of these calls; the kernel's reason is in errno. */
	if (*agent < 0 && (*agent = register_agent(fd, copy)) < 0)
		return errno ? errno : EIO;
	set_address(transport, to);
	if (umad_send(fd, *agent, transport->outgoing, IB_MAD_SIZE, timeout_ms, 0) == 0)
		return 0;
	/* Nothing in sysfs tells that a port demands a global route header: the kernel just refuses the address. */
	if (errno == EINVAL && to->qp && !transport->needs_grh) {
		transport->needs_grh = true;

		int error = ibdr_umad_send(transport, to, mad, timeout_ms);

		transport->needs_grh = !error;
		return error;
	}
	return errno;
}

static int read_packet(ibdr_umad *transport, int fd, struct ibdr_mad_packet *packet)
{
	int size = transport->incoming_capacity;
	int result = umad_recv(fd, transport->incoming, &size, 0);

	if (result == -ENOSPC && size > transport->incoming_capacity) {
		transport->incoming = g_realloc(transport->incoming, umad_size() + size);
		transport->incoming_capacity = size;
		result = umad_recv(fd, transport->incoming, &size, 0);
	}
	if (result < 0)
		return result == -EINTR ? EAGAIN : -result;

	guint8 *mad = umad_get_mad(transport->incoming);

	if (size < IB_MAD_SIZE)
		memset(mad + size, 0, IB_MAD_SIZE - size);
	*packet = (struct ibdr_mad_packet){ mad, size, umad_status(transport->incoming) != 0 };
	return 0;
}

int ibdr_umad_receive(ibdr_umad *transport, int wait_ms, struct ibdr_mad_packet *packet)
{
	struct pollfd fds[SIDES] = { { transport->fd[SMI], POLLIN, 0 }, { transport->fd[GSI], POLLIN, 0 } };
	int count = fds[SMI].fd == fds[GSI].fd ? 1 : SIDES;

	/* Reading first saves a system call for most packets of a busy scan. */
	for (bool polled = false;; polled = true) {
		for (int i = count - 1; i >= 0; i--) {
			int result = read_packet(transport, fds[i].fd, packet);

			if (result != EAGAIN)
				return result;
			if (fds[i].revents & (POLLERR | POLLHUP))
				return ENODEV;
		}
		if (polled || poll(fds, count, wait_ms) <= 0)
			return EAGAIN;
	}
}
