/* Preloaded, this stands in for two adapters whose every attribute is drawn from $FAKE_VERBS_SEED. */
#include <errno.h>
#include <infiniband/verbs.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICES = 2, GIDS = 6, SYSFS_ROCE_V2 = 1 };

static struct ibv_device devices[DEVICES] = {
	{ .name = "mlx5_1", .transport_type = IBV_TRANSPORT_IB },
	{ .name = "cxgb4_0", .transport_type = IBV_TRANSPORT_IWARP },
};

static void seed(const struct ibv_context *context, int salt)
{
	srandom(atoi(getenv("FAKE_VERBS_SEED")) * 1000 + (int)(context->device - devices) * 100 + salt);
}

/* Half of the words are 0, which many lines depend on. */
static void fill(void *data, size_t size)
{
	for (size_t i = 0; i < size / sizeof(uint32_t); i++)
		((uint32_t *)data)[i] = random() % 2 ? (uint32_t)random() * 3 : 0;
}

static int query_device(struct ibv_context *context, const struct ibv_query_device_ex_input *input,
			struct ibv_device_attr_ex *device, size_t size)
{
	seed(context, 0);
	fill(device, size);
	strcpy(device->orig_attr.fw_ver, random() % 2 ? "20.39.1002" : "");
	device->orig_attr.phys_port_cnt = 1 + random() % 2;
	device->orig_attr.atomic_cap = random() % 4;
	device->cq_mod_caps =
		random() % 2 ? (struct ibv_cq_moderation_caps){ 65535, 4095 } : (struct ibv_cq_moderation_caps){ 0 };
	return 0;
}

static int link_layer(uint32_t port)
{
	return port == 1 ? IBV_LINK_LAYER_INFINIBAND : IBV_LINK_LAYER_ETHERNET;
}

static int query_port(struct ibv_context *context, uint8_t number, struct ibv_port_attr *port, size_t size)
{
	seed(context, number);
	fill(port, size);
	port->state = random() % 6, port->phys_state = random() % 9, port->max_vl_num = random() % 7;
	port->max_mtu = random() % 7, port->active_mtu = random() % 7;
	port->active_width = 1 << random() % 6, port->active_speed = 1 << random() % 8;
	port->link_layer = link_layer(number);
	port->gid_tbl_len = GIDS;
	return 0;
}

struct ibv_device **ibv_get_device_list(int *count)
{
	static struct ibv_device *list[] = { &devices[0], &devices[1], NULL };

	if (count)
		*count = DEVICES;
	return list;
}

void ibv_free_device_list(struct ibv_device **list)
{
}

/* With a negative seed, the first device may not be opened. */
struct ibv_context *ibv_open_device(struct ibv_device *device)
{
	static struct verbs_context opened = { .sz = sizeof(opened),
					       .query_port = query_port,
					       .query_device_ex = query_device };

	opened.context =
		(struct ibv_context){ .device = device, .num_comp_vectors = 63, .abi_compat = __VERBS_ABI_IS_EXTENDED };
	errno = EACCES;
	return atoi(getenv("FAKE_VERBS_SEED")) < 0 && device == devices ? NULL : &opened.context;
}

int ibv_close_device(struct ibv_context *context)
{
	return 0;
}

int _ibv_query_gid_ex(struct ibv_context *context, uint32_t port, uint32_t index, struct ibv_gid_entry *entry,
		      uint32_t flags, size_t size)
{
	seed(context, 10 * port + index);
	fill(&entry->gid, sizeof(entry->gid));
	entry->gid_type =
		link_layer(port) == IBV_LINK_LAYER_ETHERNET ? IBV_GID_TYPE_ROCE_V1 + index % 2 : IBV_GID_TYPE_IB;
	return 0;
}

int ibv_query_gid(struct ibv_context *context, uint8_t port, int index, union ibv_gid *gid)
{
	struct ibv_gid_entry entry;

	_ibv_query_gid_ex(context, port, index, &entry, 0, sizeof(entry));
	*gid = entry.gid;
	return 0;
}

int ibv_query_gid_type(struct ibv_context *context, uint8_t port, unsigned int index, int *type)
{
	*type = link_layer(port) == IBV_LINK_LAYER_ETHERNET && index % 2 ? SYSFS_ROCE_V2 : 0;
	return 0;
}
