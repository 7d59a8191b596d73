/* What is comparable in a host's devices, ports and interfaces. GUIDs, LIDs and addresses are not. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "check/compare/kinds.h"
#include "model/hardware.h"

#define PREFIX_LENGTH (sizeof("fe80:0000:0000:0000") - 1)
#define DEEPEST_PCI 16

struct listing {
	const struct ibdr_host *host;
	ibdr_trait_reader *read;
	void *data;
	GString *key;
	const char *subject;
	struct ibdr_origin origin;
};

char *ibdr_words_join(GPtrArray *words)
{
	GString *text = g_string_new(NULL);

	ibdr_texts_sort(words);
	for (guint i = 0; i < words->len; i++)
		if (!i || !ibdr_text_equal(words->pdata[i], words->pdata[i - 1]))
			g_string_append(g_string_append(text, i ? ", " : ""), words->pdata[i]);
	return g_string_free(text, FALSE);
}

bool ibdr_host_port_is_managed(const struct ibdr_host_port *port)
{
	return (!port->state || port->state == IBDR_STATE_ACTIVE) &&
	       (port->layer ? port->layer == IBDR_LAYER_INFINIBAND : port->sm_lid != 0);
}

/* Bridges and tunnels have private networks that repeat from host to host, and addresses of their own making. */
static bool could_carry_rdma(const struct ibdr_netdev *netdev, bool has_ipoib)
{
	return netdev->up != IBDR_NO &&
	       (has_ipoib ? netdev->layer == IBDR_LAYER_INFINIBAND : ibdr_netdev_port_guid(netdev) != 0);
}

GPtrArray *ibdr_host_rdma_interfaces(const struct ibdr_host *host)
{
	GPtrArray *netdevs = g_ptr_array_new();
	bool tied = host->surveyed, has_ipoib = false;

	IBDR_EACH(const struct ibdr_device, device, host->devices)
		IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
			struct ibdr_netdev *netdev = port->netdev ? ibdr_host_find_netdev(host, port->netdev) : NULL;

			tied |= netdev != NULL;
			if (netdev && (port->state ? port->state == IBDR_STATE_ACTIVE : netdev->carrier != IBDR_NO))
				g_ptr_array_add(netdevs, netdev);
		}
	IBDR_EACH(const struct ibdr_netdev, netdev, host->netdevs)
		has_ipoib |= netdev->layer == IBDR_LAYER_INFINIBAND;
	IBDR_EACH(struct ibdr_netdev, netdev, tied ? NULL : host->netdevs)
		if (could_carry_rdma(netdev, has_ipoib))
			g_ptr_array_add(netdevs, netdev);
	return netdevs;
}

char *ibdr_host_port_prefix(const struct ibdr_host_port *port)
{
	const struct ibdr_gid *first = port->gids->len ? port->gids->pdata[0] : NULL;
	const char *gid = first ? first->address : port->default_gid;

	if (!ibdr_gid_interface_id(gid))
		gid = port->subnet_prefix;
	return port->layer != IBDR_LAYER_ETHERNET && gid ? g_ascii_strdown(gid, PREFIX_LENGTH) : NULL;
}

static void put(const struct listing *listing, const char *name, const char *value)
{
	if (!value || !*value)
		return;
	g_string_append(g_string_assign(listing->key, name), listing->subject);
	listing->read(listing->key->str, value, listing->origin, listing->data);
}

static void put_owned(const struct listing *listing, const char *name, char *value)
{
	put(listing, name, value);
	g_free(value);
}

static void put_number(const struct listing *listing, const char *name, double value, const char *unit)
{
	char text[G_ASCII_DTOSTR_BUF_SIZE];

	g_snprintf(text, sizeof(text), "%.10g%s", value, unit);
	put(listing, name, value > 0 ? text : NULL);
}

static void put_answer(const struct listing *listing, const char *name, enum ibdr_answer answer, const char *no,
		       const char *yes)
{
	put(listing, name, (const char *[]){ NULL, no, yes }[answer]);
}

/* Programs are told a GID by its index, so what each slot holds matters, and the address itself does not. */
static char *describe_gids(const struct ibdr_host_port *port)
{
	GString *text = g_string_new(NULL);

	IBDR_EACH(const struct ibdr_gid, gid, port->gids)
		g_string_append_printf(text, "%s%u: %s %s", text->len ? ", " : "", gid->index,
				       ibdr_text_equal(gid->type, "RoCE v2") ? "v2" : "v1",
				       g_str_has_prefix(gid->address, "fe80")                            ? "link-local"
				       : g_str_has_prefix(gid->address, "0000:0000:0000:0000:0000:ffff") ? "IPv4"
													 : "IPv6");
	return g_string_free(text, FALSE);
}

/* Programs use the first P_Key unless told otherwise; the order of the rest is the SM's whim. */
static char *describe_pkeys(const struct ibdr_host_port *port)
{
	g_autoptr(GPtrArray) rest = g_ptr_array_new();

	for (guint i = 1; i < port->pkeys->len; i++)
		g_ptr_array_add(rest, port->pkeys->pdata[i]);

	g_autofree char *others = ibdr_words_join(rest);

	return port->pkeys->len ? g_strconcat(port->pkeys->pdata[0], *others ? ", " : "", others, NULL) : NULL;
}

static void list_interface(const struct listing *listing, const struct ibdr_netdev *netdev)
{
	bool addressed = false;

	IBDR_EACH(const char, address, netdev->addresses)
		addressed |= !g_str_has_prefix(address, "fe80");
	put_number(listing, "netdev_mtu.", netdev->mtu, "");
	put(listing, "ipoib_mode.", netdev->mode);
	if (netdev->up == IBDR_NO)
		put(listing, "addressed.", "down");
	else if (netdev->addresses_known)
		put(listing, "addressed.", addressed ? "up with an address" : "up without an address");
}

static void list_port(const struct listing *listing, const struct ibdr_host_port *port)
{
	const struct ibdr_netdev *netdev = ibdr_host_find_netdev(listing->host, port->netdev);

	put(listing, "layer.", (const char *[]){ NULL, "InfiniBand", "Ethernet" }[port->layer]);
	put(listing, "state.", port->state ? ibdr_state_name(port->state) : NULL);
	/* The rest only echoes a port that is not active. */
	if (port->state && port->state != IBDR_STATE_ACTIVE)
		return;
	put_number(listing, "rate.", port->rate, " Gb/s");
	put_number(listing, "mtu.", port->mtu, "");
	if (port->layer == IBDR_LAYER_ETHERNET) {
		put_owned(listing, "gids.", describe_gids(port));
	} else {
		put_number(listing, "sm_lid.", port->sm_lid, "");
		put_owned(listing, "prefix.", ibdr_host_port_prefix(port));
		put_owned(listing, "pkeys.", describe_pkeys(port));
	}
	if (netdev)
		list_interface(listing, netdev);
}

static void list_pci(const struct listing *listing, const struct ibdr_pci *pci)
{
	enum ibdr_answer redirects = IBDR_UNKNOWN;
	const struct ibdr_pci *bridge = pci;

	if (pci->lanes && pci->speed > 0)
		put_owned(listing, "pcie.", g_strdup_printf("x%u at %g GT/s", pci->lanes, pci->speed));
	put_answer(listing, "translated.", pci->translated, "off", "on");
	for (int depth = 0; depth < DEEPEST_PCI && (bridge = ibdr_host_find_pci(listing->host, bridge->parent));
	     depth++)
		redirects = MAX(redirects, bridge->acs_redirects);
	put_answer(listing, "acs.", redirects, "off", "on");
}

static void list_device(struct listing *listing, const struct ibdr_device *device, const char *name)
{
	const struct ibdr_pci *pci = ibdr_host_find_pci(listing->host, device->pci_address);

	listing->subject = name;
	listing->origin = device->origin;
	put(listing, "model.", device->model);
	put(listing, "board.", device->board);
	put_answer(listing, "virtual.", device->virtual_function, "a physical function", "a virtual function");
	if (pci)
		list_pci(listing, pci);
	/* Each model counts its firmware releases for itself. */
	if (device->firmware) {
		g_autofree char *subject = device->model ? g_strconcat(name, " (", device->model, ")", NULL) : NULL;

		listing->subject = subject ? subject : name;
		put(listing, "firmware.", device->firmware);
	}
	IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
		g_autofree char *subject = g_strdup_printf("%s port %u", name, port->number);

		listing->subject = subject;
		listing->origin = port->origin;
		list_port(listing, port);
	}
	listing->subject = "";
}

/* The numbers of device nodes follow the order of probing, so they are taken together. */
static void list_nodes(struct listing *listing, const char *facts, const char *trait, const char *subject)
{
	g_autoptr(GPtrArray) values = g_ptr_array_new();
	size_t length = strlen(facts);

	for (guint i = 0; i < ibdr_facts_count(listing->host->facts); i++) {
		const struct ibdr_fact *fact = ibdr_facts_at(listing->host->facts, i);

		if (*fact->key == *facts && strncmp(fact->key, facts, length) == 0 &&
		    !ibdr_text_equal(fact->value, "present")) {
			g_ptr_array_add(values, (char *)fact->value);
			listing->origin = fact->origin;
		}
	}
	listing->subject = subject;
	put_owned(listing, trait, ibdr_words_join(values));
}

static const char *name_on_model(const struct ibdr_host *host, const struct ibdr_device *device,
				 const struct ibdr_host *model, guint *next)
{
	/* When an adapter is lost, those after it are renumbered. */
	if (host->devices->len != model->devices->len && device->pci_address)
		IBDR_EACH(const struct ibdr_device, other, model->devices)
			if (ibdr_text_equal(other->pci_address, device->pci_address))
				return other->name;
	while (!ibdr_host_find_device(model, device->name) && *next < model->devices->len) {
		const struct ibdr_device *other = model->devices->pdata[(*next)++];

		if (!ibdr_host_find_device(host, other->name))
			return other->name;
	}
	return device->name;
}

void ibdr_host_traits(const struct ibdr_host *host, const struct ibdr_host *model, ibdr_trait_reader *read, void *data)
{
	g_autoptr(GString) key = g_string_new(NULL);
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	struct listing listing = { host, read, data, key, "" };
	guint next = 0;

	IBDR_EACH(const struct ibdr_device, device, host->devices) {
		list_device(&listing, device, name_on_model(host, device, model, &next));
		g_ptr_array_add(names, device->name);
	}
	if (ibdr_facts_get(host->facts, "listed.devices")) {
		put_owned(&listing, "devices", g_strdup_printf("%u", names->len));
		if (names->len == model->devices->len)
			put_owned(&listing, "names", ibdr_words_join(names));
	}
	list_nodes(&listing, "devnode.uverbs", "mode.", "uverbs*");
	list_nodes(&listing, "devnode.rdma_cm", "mode.", "rdma_cm");
	list_nodes(&listing, "access.uverbs", "may_open.", "uverbs*");
}
