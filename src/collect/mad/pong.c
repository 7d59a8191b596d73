#include "collect/mad/pong.h"

#include <errno.h>
#include <infiniband/mad.h>
#include <infiniband/umad.h>
#include <string.h>
#include <sys/utsname.h>

#include "base/error.h"
#include "collect/mad/local.h"
#include "model/link.h"

static struct ibdr_mad_port choose_port(const GArray *ports)
{
	for (guint i = 0; i < ports->len; i++)
		if (g_array_index(ports, struct ibdr_local_port, i).gsi.state >= IBDR_STATE_ACTIVE)
			return g_array_index(ports, struct ibdr_local_port, i).gsi;
	return g_array_index(ports, struct ibdr_local_port, 0).gsi;
}

/* The request's header already holds the way back: its sender's LID, QP, SL and partition. */
static void answer(int fd, int agent, void *packet, const struct utsname *names)
{
	guint8 *mad = umad_get_mad(packet);
	char *text = memset(mad + IB_VENDOR_RANGE2_DATA_OFFS, 0, IB_VENDOR_RANGE2_DATA_SIZE);

	g_snprintf(text, IB_VENDOR_RANGE2_DATA_SIZE, "%s%s%s", names->nodename, *names->domainname ? "." : "",
		   names->domainname);
	mad_set_field(mad, 0, IB_MAD_RESPONSE_F, 1);
	mad_set_field(mad, 0, IB_MAD_STATUS_F, 0);
	umad_get_mad_addr(packet)->qkey = GUINT32_TO_BE(IB_DEFAULT_QP1_QKEY);
	umad_send(fd, agent, packet, IB_MAD_SIZE, 0, 0);
}

static bool is_ping(void *packet)
{
	void *mad = umad_get_mad(packet);

	return !umad_status(packet) && mad_get_field(mad, 0, IB_MAD_MGMTCLASS_F) == IB_VENDOR_OPENIB_PING_CLASS &&
	       mad_get_field(mad, 0, IB_MAD_METHOD_F) == IB_MAD_METHOD_GET && !mad_get_field(mad, 0, IB_MAD_RESPONSE_F);
}

/* Returns the errno with which the device failed. */
static int answer_all(int fd, int agent)
{
	g_autofree void *packet = g_malloc0(umad_size() + IB_MAD_SIZE);
	struct utsname names = { 0 };

	uname(&names);
	for (;;) {
		int size = IB_MAD_SIZE, result = umad_recv(fd, packet, &size, -1);

		if (result >= 0 && is_ping(packet))
			answer(fd, agent, packet, &names);
		else if (result < 0 && errno != EINTR && result != -EAGAIN)
			return -result;
	}
}

bool ibdr_pong_serve(const char *device, int number, guint32 oui, ibdr_pong_ready *ready, void *data, GError **err)
{
	g_autoptr(GArray) ports = ibdr_local_ports(device, number, err);
	long methods[16 / sizeof(long)] = { 1L << IB_MAD_METHOD_GET };

	if (!ports)
		return false;

	const struct ibdr_mad_port port = choose_port(ports);
	int fd = ibdr_umad_open_device(&port, err);

	if (fd >= 0) {
		int agent = umad_register_oui(fd, IB_VENDOR_OPENIB_PING_CLASS, 0,
					      (guint8[]){ oui >> 16, oui >> 8, oui }, methods);

		if (agent < 0) {
			ibdr_fail_errno(err, errno, "cannot take pings, as when another ibping server runs");
		} else {
			ready(&port, data);
			ibdr_fail_errno(err, answer_all(fd, agent), "the device failed");
		}
		umad_close_port(fd);
	}
	g_prefix_error(err, "%s port %d: ", port.device, port.number);
	return false;
}
