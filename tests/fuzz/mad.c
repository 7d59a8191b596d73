/*
 * Commands that scan, on a fabric whose every reply comes from the input. This file takes the place of
 * collect/mad/transport.c and of the clock, so nothing is sent and no timeout is waited for.
 *
 * The input is a struct setting, and then replies: each a struct reply and the MAD after its common header, without
 * the zeros at its end. seeds.py records them.
 */
#include <errno.h>
#include <infiniband/mad.h>
#include <string.h>

#include "base/error.h"
#include "collect/mad/transport.h"
#include "targets.h"

enum { HEADER_SIZE = 24, TRANSACTION_END = 16, MOST_PACKETS = 3000 };
enum manner { ANSWERS = 0, TIMES_OUT, VANISHES, IS_REFUSED, IS_SHORT, COMES_TWICE, IS_MISADDRESSED };

struct __attribute__((packed)) setting {
	guint8 command, state, has_smi;
	guint16 lid, sm_lid;
	guint64 guid;
};

struct __attribute__((packed)) reply {
	guint32 request; /* see request_key() */
	guint8 manner;
	guint8 status[2];
	guint16 size;
};

static const char *const commands[] = {
	"fabric --save - --metrics /dev/null --html /dev/null",
	"fabric --json",
	"ibnetdiscover -g -f",
	"iblinkinfo -n 1 -D 0,1",
	"ibqueryerrors -r --data --details",
	"ibroute 1",
	"ibroute -M 1",
	"ibtracert 2 5",
	"perfquery -x -a 1",
	"sminfo",
};

static struct setting setting;
static GHashTable *replies;
static gint64 now;

struct ibdr_umad {
	GQueue arrivals; /* GByteArray */
	GByteArray *current;
	guint sent;
};

WRAPPED(g_get_monotonic_time);
gint64 __wrap_g_get_monotonic_time(void)
{
	return now += 10;
}

GArray *ibdr_umad_list_ports(void)
{
	const struct ibdr_mad_port port = {
		"mlx5_0", 1, setting.guid, .lid = setting.lid, .sm_lid = setting.sm_lid, .state = setting.state
	};

	/* The other targets have no adapter. */
	return g_array_append_vals(g_array_new(false, false, sizeof(port)), &port, replies ? 1 : 0);
}

int ibdr_umad_open_device(const struct ibdr_mad_port *port G_GNUC_UNUSED, GError **err)
{
	ibdr_fail(err, "there is no device");
	return -1;
}

ibdr_umad *ibdr_umad_open(const struct ibdr_mad_port *smi G_GNUC_UNUSED, const struct ibdr_mad_port *gsi G_GNUC_UNUSED,
			  GError **err G_GNUC_UNUSED)
{
	return g_new0(ibdr_umad, 1);
}

void ibdr_umad_close(ibdr_umad *transport)
{
	do
		g_clear_pointer(&transport->current, g_byte_array_unref);
	while ((transport->current = g_queue_pop_head(&transport->arrivals)));
	g_free(transport);
}

/* A request's destination, class and all after its transaction id. */
static guint32 request_key(guint16 lid, const guint8 *mad)
{
	guint32 key = lid << 8 | mad[1];

	for (int i = TRANSACTION_END; i < IB_MAD_SIZE; i++)
		key = key * 33 + mad[i];
	return key;
}

static void arrive(ibdr_umad *transport, const guint8 *request, const struct reply *reply)
{
	GByteArray *mad = g_byte_array_append(g_byte_array_new(), request, HEADER_SIZE);

	g_queue_push_tail(&transport->arrivals, mad);
	if (!reply || reply->manner == TIMES_OUT)
		return;
	mad->data[3] |= IB_MAD_RESPONSE;
	mad->data[HEADER_SIZE - 1] ^= reply->manner == IS_MISADDRESSED;
	memcpy(mad->data + 4, reply->status, sizeof(reply->status));
	g_byte_array_append(mad, (const guint8 *)(reply + 1), reply->size);
	/* Only the SA's tables are of another size. */
	if (reply->manner != IS_SHORT && request[3] != IB_MAD_METHOD_GET_TABLE) {
		g_byte_array_append(mad, (guint8[IB_MAD_SIZE]){ 0 }, IB_MAD_SIZE);
		g_byte_array_set_size(mad, IB_MAD_SIZE);
	}
}

int ibdr_umad_send(ibdr_umad *transport, const struct ibdr_mad_address *to, const guint8 *mad,
		   int timeout_ms G_GNUC_UNUSED)
{
	const struct reply *reply = g_hash_table_lookup(replies, GUINT_TO_POINTER(request_key(to->lid, mad)));
	guint manner = reply ? reply->manner : TIMES_OUT;

	/* No reply may provoke anything but a Get. */
	g_assert(mad[3] == IB_MAD_METHOD_GET || (mad[3] == IB_MAD_METHOD_GET_TABLE && mad[1] == IB_SA_CLASS));
	transport->sent++;
	if (manner == IS_REFUSED || (!to->qp && !setting.has_smi))
		return EPERM;
	for (int times = manner == COMES_TWICE ? 2 : manner != VANISHES; times > 0; times--)
		arrive(transport, mad, reply);
	return 0;
}

int ibdr_umad_receive(ibdr_umad *transport, int wait_ms, struct ibdr_mad_packet *packet)
{
	if (transport->sent > MOST_PACKETS)
		return ENODEV;
	g_clear_pointer(&transport->current, g_byte_array_unref);

	GByteArray *mad = transport->current = g_queue_pop_head(&transport->arrivals);

	if (!mad) {
		now += wait_ms * G_TIME_SPAN_MILLISECOND;
		return EAGAIN;
	}

	guint size = mad->len;

	if (size < IB_MAD_SIZE)
		g_byte_array_append(mad, (guint8[IB_MAD_SIZE]){ 0 }, IB_MAD_SIZE - size);
	*packet = (struct ibdr_mad_packet){ mad->data, size, !(mad->data[3] & IB_MAD_RESPONSE) };
	return 0;
}

void fuzz_mad(const guint8 *data, size_t size)
{
	if (size < sizeof(setting))
		return;
	memcpy(&setting, data, sizeof(setting));
	replies = g_hash_table_new(NULL, NULL);
	for (size_t at = sizeof(setting); at + sizeof(struct reply) <= size;) {
		const struct reply *reply = (const void *)(data + at);

		if ((at += sizeof(*reply) + reply->size) <= size)
			g_hash_table_insert(replies, GUINT_TO_POINTER(reply->request), (void *)reply);
	}
	now = G_USEC_PER_SEC;
	fuzz_run("ibdoctor %s", commands[setting.command % G_N_ELEMENTS(commands)]);
	g_clear_pointer(&replies, g_hash_table_unref);
}
