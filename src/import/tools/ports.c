/* The values that describe a port, in the spellings of sysfs and of every tool. */
#include <arpa/inet.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/tools/paste.h"

#define GID_BYTES 16

struct ibdr_device *ibdr_paste_device(const struct ibdr_paste *paste, struct ibdr_host *host, const char *name)
{
	struct ibdr_device *device = host->devices->len < IBDR_MOST_ITEMS ? ibdr_host_device(host, name)
									  : host->devices->pdata[IBDR_MOST_ITEMS - 1];

	if (!device->origin.source)
		device->origin = paste->line->origin;
	return device;
}

struct ibdr_host_port *ibdr_paste_port(const struct ibdr_paste *paste, struct ibdr_device *device, guint64 number)
{
	struct ibdr_host_port *port = ibdr_device_port(device, (guint8)MIN(number, G_MAXUINT8));

	if (!port->origin.source)
		port->origin = paste->line->origin;
	return port;
}

struct ibdr_netdev *ibdr_paste_netdev(const struct ibdr_paste *paste, struct ibdr_host *host, const char *name)
{
	struct ibdr_netdev *netdev = host->netdevs->len < IBDR_MOST_ITEMS ? ibdr_host_netdev(host, name)
									  : host->netdevs->pdata[IBDR_MOST_ITEMS - 1];

	if (!netdev->origin.source)
		netdev->origin = paste->line->origin;
	return netdev;
}

static bool read_gid_bytes(const char *text, guint8 bytes[GID_BYTES])
{
	g_autofree char *address = g_strndup(text, strcspn(text, ", "));

	return inet_pton(AF_INET6, address, bytes) == 1;
}

static guint64 gid_interface_id(const guint8 bytes[GID_BYTES])
{
	guint64 id;

	memcpy(&id, bytes + GID_BYTES / 2, sizeof(id));
	return GUINT64_FROM_BE(id);
}

static bool read_number(struct ibdr_host_port *port, enum ibdr_port_field field, const char *value)
{
	char *after = NULL;
	guint64 number = g_ascii_strtoull(value, &after, ibdr_text_starts_with(value, "0x") ? 16 : 10);

	/* People blank out LIDs, as in 0xXX, and that is not LID 0. */
	if (!g_ascii_isdigit(*value) || (*after && *after != ' ') || number > G_MAXUINT32)
		return false;
	if (field == IBDR_PORT_CAPS) {
		port->cap_mask = (guint32)number;
	} else if (number > G_MAXUINT16) {
		return false;
	} else if (field == IBDR_PORT_LID) {
		port->lid = (guint16)number;
	} else if (field == IBDR_PORT_SM_LID) {
		port->sm_lid = (guint16)number;
	} else if (field == IBDR_PORT_MTU) {
		port->mtu = (guint16)number;
	} else {
		port->lmc = number & 7;
	}
	return true;
}

static bool derive_rate(struct ibdr_host_port *port)
{
	if (port->lanes && port->speed)
		port->rate = port->lanes * ibdr_speed_nominal(port->speed);
	return true;
}

bool ibdr_port_read_field(struct ibdr_host_port *port, enum ibdr_port_field field, const char *value)
{
	guint8 gid[GID_BYTES];

	switch (field) {
	case IBDR_PORT_STATE:
		return (port->state = ibdr_state_parse(value));
	case IBDR_PORT_PHYS:
		port->phys = ibdr_text_starts_with(value, "PORT_CONFIG") ? IBDR_PHYS_TRAINING : ibdr_phys_parse(value);
		return port->phys;
	case IBDR_PORT_LAYER:
		if (ibdr_text_starts_with(value, "Ethernet"))
			port->layer = IBDR_LAYER_ETHERNET;
		else if (ibdr_text_starts_with(value, "InfiniBand") || ibdr_text_starts_with(value, "IB"))
			port->layer = IBDR_LAYER_INFINIBAND;
		return port->layer || ibdr_text_starts_with(value, "Un");
	case IBDR_PORT_RATE:
		return ibdr_host_port_parse_rate(port, value);
	case IBDR_PORT_WIDTH:
		port->lanes = (guint8)ibdr_paste_number(value, IBDR_MOST_LANES);
		return derive_rate(port);
	case IBDR_PORT_SPEED:
		/* ibv_devinfo calls both QDR and FDR10 "10.0 Gbps"; the code after it tells them apart. */
		port->speed = strstr(value, "(8)") ? IBDR_FDR10 : ibdr_speed_parse(value);
		return derive_rate(port);
	case IBDR_PORT_GUID:
		port->guid = ibdr_text_to_guid(value);
		return true;
	case IBDR_PORT_DEFAULT_GID:
		if (read_gid_bytes(value, gid))
			port->guid = gid_interface_id(gid);
		return true;
	default:
		return read_number(port, field, value);
	}
}

struct ibdr_gid *ibdr_port_read_gid(struct ibdr_host_port *port, const char *index, const char *address,
				    const char *version)
{
	guint8 bytes[GID_BYTES];
	guint32 slot = (guint32)ibdr_paste_number(index, G_MAXUINT16);
	struct ibdr_gid *gid = NULL;

	if (!read_gid_bytes(address, bytes) || !gid_interface_id(bytes) || port->gids->len >= IBDR_MOST_ITEMS)
		return NULL;
	IBDR_EACH(struct ibdr_gid, known, port->gids)
		if (known->index == slot)
			gid = known;
	if (!gid)
		gid = IBDR_ADD(port->gids, ibdr_gid);

	GString *text = g_string_new(NULL);

	for (int i = 0; i < GID_BYTES; i += 2)
		g_string_append_printf(text, "%s%02x%02x", i ? ":" : "", bytes[i], bytes[i + 1]);
	g_free(gid->address);
	gid->address = g_string_free(text, FALSE);
	gid->index = slot;
	if (*version)
		ibdr_text_set(&gid->type, *version == '2' ? "RoCE v2" : "IB/RoCE v1");
	return gid;
}
