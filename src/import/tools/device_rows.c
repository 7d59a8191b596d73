/* Tools that print a device or a port a line: ibv_devices, ibdev2netdev, show_gids, rdma and sminfo. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "import/tools/paste.h"

static struct ibdr_open_listing *continue_listing(struct ibdr_paste *paste)
{
	return ibdr_listing_continue(paste, IBDR_LISTING_DEVICES);
}

static struct ibdr_device *stage_device(struct ibdr_paste *paste, const char *name)
{
	struct ibdr_open_listing *listing = continue_listing(paste);

	return listing->device = ibdr_paste_device(paste, listing->stage, name);
}

static struct ibdr_host_port *stage_port(struct ibdr_paste *paste, const char *name, const char *number)
{
	return ibdr_paste_port(paste, stage_device(paste, name), ibdr_paste_number(number, G_MAXUINT8));
}

static bool start_headed_listing(struct ibdr_paste *paste)
{
	ibdr_listing_close(paste);
	continue_listing(paste)->headed = true;
	return true;
}

static bool read_device_list(struct ibdr_paste *paste)
{
	struct ibdr_open_listing *listing = &paste->cursor->listing;
	bool headed = listing->kind == IBDR_LISTING_DEVICES && listing->headed && !listing->gap;

	if (IBDR_MATCH(paste, "^device node GUID$")) {
		start_headed_listing(paste);
		listing->whole = !paste->command.grep;
		listing->of_verbs = true;
		return true;
	}
	if (IBDR_MATCH(paste, "^[1-9]\\d* HCAs? found:?$|^DEV PORT INDEX GID\\b"))
		return start_headed_listing(paste);
	if (headed && IBDR_MATCH(paste, "^-+(?: -+)+$"))
		return true;
	if (IBDR_MATCH(paste, "^(" IBDR_DEVICE_NAME ") ([0-9a-f]{16})$") &&
	    (headed || g_str_has_prefix(GROUP(1), "mlx"))) {
		if (!(stage_device(paste, GROUP(1))->guid = ibdr_text_to_guid(GROUP(2))) &&
		    g_str_has_prefix(GROUP(1), "mlx"))
			ibdr_facts_set(listing->stage->facts, "sriov.unset", GROUP(1), paste->line->origin);
		return true;
	}
	/* A row whose GUID was blanked out, or a name from `ibstat -l`. */
	if ((headed || IBDR_ANSWERS(paste, "\\bibstat -l")) && IBDR_MATCH(paste, "^([a-z][\\w.-]*\\d\\w*)(?: \\S+)?$"))
		return stage_device(paste, GROUP(1));
	return false;
}

static bool read_ibdev2netdev(struct ibdr_paste *paste)
{
	if (!strstr(paste->text, "==>") || !IBDR_MATCH(paste, "^(?:(" IBDR_PCI_ADDRESS ") )?(" IBDR_DEVICE_NAME
							      ") (?:\\((\\w+) .*fw (\\S+) )?port (\\d+) "
							      "(?:\\((\\w+) ?\\) )?==> (\\S+) \\((Up|Down)\\)$"))
		return false;

	struct ibdr_host_port *port = stage_port(paste, GROUP(2), GROUP(5));
	struct ibdr_open_listing *listing = &paste->cursor->listing;
	struct ibdr_netdev *netdev = ibdr_paste_netdev(paste, listing->stage, GROUP(7));

	if (*GROUP(1))
		ibdr_text_set(&listing->device->pci_address, GROUP(1));
	if (*GROUP(3)) {
		ibdr_text_set(&listing->device->model, GROUP(3));
		ibdr_text_set(&listing->device->firmware, GROUP(4));
	}
	port->state = ibdr_state_parse(GROUP(6));
	/* Child interfaces follow their parent. */
	if (!port->netdev)
		port->netdev = g_strdup(GROUP(7));
	/* The word is the interface's carrier, which an interface that is switched off also lacks. */
	netdev->carrier = ibdr_text_is_one_of(GROUP(8), "up") ? IBDR_YES : IBDR_NO;
	if (netdev->carrier == IBDR_YES)
		netdev->up = IBDR_YES;
	if (netdev->carrier == IBDR_YES ||
	    (!ibdr_paste_is_filtered(paste) && !ibdr_facts_get(listing->stage->facts, "ibdev2netdev")))
		ibdr_facts_set(listing->stage->facts, "ibdev2netdev", netdev->carrier == IBDR_YES ? "up" : "down",
			       paste->line->origin);
	return true;
}

/* The count in the last line tells whether any row was left out. */
static bool read_gid_count(struct ibdr_paste *paste)
{
	const struct ibdr_open_listing *listing = &paste->cursor->listing;

	if (listing->kind != IBDR_LISTING_DEVICES || !IBDR_MATCH(paste, "^n_gids_found=([1-9]\\d*)$"))
		return false;
	IBDR_EACH(struct ibdr_device, device, listing->stage->devices)
		IBDR_EACH(struct ibdr_host_port, port, device->ports)
			port->gids_known = listing->records == ibdr_paste_number(GROUP(1), G_MAXUINT32);
	return true;
}

static bool read_show_gids(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^(" IBDR_DEVICE_NAME ") (\\d+) (\\d+) ((?:[0-9a-f]{4}:){7}[0-9a-f]{4})(?: [\\d.]+)?"
			       "(?: v([12]))?(?: (\\S+))?$"))
		return false;

	struct ibdr_host_port *port = stage_port(paste, GROUP(1), GROUP(2));
	struct ibdr_gid *gid = ibdr_port_read_gid(port, GROUP(3), GROUP(4), GROUP(5));

	paste->cursor->listing.records++;
	if (gid && *GROUP(6))
		ibdr_text_set(&gid->netdev, GROUP(6));
	if (*GROUP(5) == '2')
		port->layer = IBDR_LAYER_ETHERNET;
	return true;
}

/* The value after `key` in "key value key value", or "". */
static const char *value_of(char *const *words, const char *key)
{
	for (; words[0] && words[1]; words++)
		if (ibdr_text_is_one_of(words[0], key))
			return words[1];
	return "";
}

static bool read_rdma_link(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^(?:link|\\d+/\\d+:) (" IBDR_DEVICE_NAME ")/(\\d+):? ((?:subnet_prefix|lid|state) .*)"))
		return false;

	struct ibdr_host_port *port = stage_port(paste, GROUP(1), GROUP(2));
	g_auto(GStrv) words = g_strsplit(GROUP(3), " ", -1);

	ibdr_port_read_field(port, IBDR_PORT_STATE, value_of(words, "state"));
	ibdr_port_read_field(port, IBDR_PORT_PHYS, value_of(words, "physical_state"));
	ibdr_port_read_field(port, IBDR_PORT_LMC, value_of(words, "lmc"));
	port->lids_known = ibdr_port_read_field(port, IBDR_PORT_LID, value_of(words, "lid")) &&
			   ibdr_port_read_field(port, IBDR_PORT_SM_LID, value_of(words, "sm_lid"));
	if (*value_of(words, "netdev"))
		ibdr_text_set(&port->netdev, value_of(words, "netdev"));
	if (IBDR_MATCH(paste, " subnet_prefix ((?!0000)(?:[0-9a-f]{4}:){3}[0-9a-f]{4}) "))
		ibdr_text_set(&port->subnet_prefix, GROUP(1));
	/* The kernel gives LIDs for InfiniBand ports alone. */
	if (*value_of(words, "lid"))
		port->layer = IBDR_LAYER_INFINIBAND;
	else if (port->netdev)
		port->layer = IBDR_LAYER_ETHERNET;
	return true;
}

static bool read_rdma_dev(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste, "^\\d+: (" IBDR_DEVICE_NAME "): (node_type .*)"))
		return false;

	struct ibdr_device *device = stage_device(paste, GROUP(1));
	g_auto(GStrv) words = g_strsplit(GROUP(2), " ", -1);

	device->guid = ibdr_text_to_guid(value_of(words, "node_guid"));
	device->system_guid = ibdr_text_to_guid(value_of(words, "sys_image_guid"));
	if (*value_of(words, "fw"))
		ibdr_text_set(&device->firmware, value_of(words, "fw"));
	return true;
}

/* Separate subnets have a master each: those are asked through different ports, and often share LID 1. */
static void note_master(struct ibdr_paste *paste, guint64 lid, guint64 guid)
{
	if (!guid || IBDR_ANSWERS(paste, " (?-i:-[CP]|--Ca|--Port)"))
		return;
	if (!paste->master_guid) {
		paste->master_guid = guid;
		paste->master_lid = lid;
	} else if (guid != paste->master_guid && lid != paste->master_lid) {
		g_autofree char *other = g_strdup_printf("%" G_GUINT64_FORMAT, paste->master_lid);

		ibdr_paste_fact(paste, other, "sm.other_master");
	}
}

static bool read_sminfo(struct ibdr_paste *paste)
{
	static const char *const states[] = { "notactive", "discovering", "standby", "master" };

	if (!IBDR_MATCH(
		    paste,
		    "^(?:sminfo: )?sm lid (\\d+) sm guid (\\w+), activity count \\d+ priority (\\d+) state ([0-3])\\b"))
		return false;
	ibdr_paste_fact(paste, GROUP(1), "sm.lid");
	ibdr_paste_fact(paste, GROUP(2), "sm.guid");
	ibdr_paste_fact(paste, GROUP(3), "sm.priority");
	paste->evidence->rdma_lines++;
	ibdr_paste_fact(paste, states[*GROUP(4) - '0'], "sm.state");
	if (*GROUP(4) == '3')
		note_master(paste, ibdr_paste_number(GROUP(1), G_MAXUINT16), ibdr_text_to_guid(GROUP(2)));
	return false; /* a signature stands for the line in the report */
}

bool ibdr_read_device_rows(struct ibdr_paste *paste)
{
	return read_device_list(paste) || read_ibdev2netdev(paste) || read_show_gids(paste) || read_gid_count(paste) ||
	       read_rdma_link(paste) || read_rdma_dev(paste) || read_sminfo(paste);
}
