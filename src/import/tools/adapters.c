/* ibstat, ibstatus and ibv_devinfo: a heading for each device and port, then a field a line. */
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"

#define LONGEST_KEY 20
#define MELLANOX_OUI 0x02c9
#define HEADING "(?:CA|RNIC|Switch|Router|iWARP RNIC):? ?['\"`]"

static const char *const port_keys[] = {
	[IBDR_PORT_STATE] = "state",
	[IBDR_PORT_PHYS] = "physical state|phys state|phys_state",
	[IBDR_PORT_LAYER] = "link layer|link_layer",
	[IBDR_PORT_RATE] = "rate",
	[IBDR_PORT_WIDTH] = "active_width",
	[IBDR_PORT_SPEED] = "active_speed",
	[IBDR_PORT_LID] = "base lid|port_lid",
	[IBDR_PORT_SM_LID] = "sm lid|sm_lid",
	[IBDR_PORT_LMC] = "lmc|port_lmc",
	[IBDR_PORT_CAPS] = "capability mask|port_cap_flags",
	[IBDR_PORT_GUID] = "port guid",
	[IBDR_PORT_MTU] = "active_mtu",
	[IBDR_PORT_DEFAULT_GID] = "default gid",
};

static struct ibdr_open_listing *continue_listing(struct ibdr_paste *paste)
{
	return ibdr_listing_continue(paste, IBDR_LISTING_ADAPTERS);
}

static void start_port(struct ibdr_paste *paste, struct ibdr_open_listing *listing, guint64 number)
{
	listing->port = ibdr_paste_port(paste, listing->device, number);
	listing->fields = 0;
	listing->unfinished = true;
}

/* `port` is 0 unless the heading names one, as ibstatus does for each port of a device. */
static bool start_device(struct ibdr_paste *paste, const char *name, guint64 port)
{
	struct ibdr_open_listing *listing = continue_listing(paste);
	const struct ibdr_device *twin = ibdr_host_find_device(listing->stage, name);

	if (twin && (!port || ibdr_device_find_port(twin, (guint)port))) {
		ibdr_listing_close(paste);
		listing = continue_listing(paste);
	}
	listing->device = ibdr_paste_device(paste, listing->stage, name);
	listing->port = NULL;
	listing->headed = listing->unfinished = true;
	if (port)
		start_port(paste, listing, port);
	return true;
}

/* For fields whose heading was cut off or filtered out. */
static void start_unnamed_device(struct ibdr_paste *paste, struct ibdr_open_listing *listing)
{
	guint count = listing->stage->devices->len;
	g_autofree char *name =
		count ? g_strdup_printf(IBDR_UNNAMED_DEVICE "%u", count + 1) : g_strdup(IBDR_UNNAMED_DEVICE);
	bool typed = !count && IBDR_ANSWERS(paste, "\\b(?:ibstat(?:us)? |ibv_devinfo .*-d ?)(" IBDR_DEVICE_NAME ")");

	listing->device = ibdr_paste_device(paste, listing->stage, typed ? GROUP(1) : name);
	listing->port = NULL;
	listing->cut = true;
}

static bool read_port_heading(struct ibdr_paste *paste, guint64 number)
{
	struct ibdr_open_listing *listing = continue_listing(paste);

	if (!listing->device || ibdr_device_find_port(listing->device, (guint)number))
		start_unnamed_device(paste, listing);
	start_port(paste, listing, number);
	return listing->headed;
}

static bool read_port_field(struct ibdr_paste *paste, enum ibdr_port_field field, const char *value)
{
	struct ibdr_host_port trial = { 0 };

	if (!ibdr_port_read_field(&trial, field, value))
		return false;

	struct ibdr_open_listing *listing = continue_listing(paste);

	/* A field that comes again belongs to the next port, whose heading is gone. */
	bool again = listing->port && listing->fields & IBDR_BIT(field);

	if (!listing->device ||
	    (again && (!listing->headed || listing->device->ports->len > 1 || !paste->command.text)))
		start_unnamed_device(paste, listing);
	if (!listing->port || again)
		start_port(paste, listing, listing->port ? listing->port->number + 1U : 1);

	struct ibdr_host_port *port = listing->port;
	guint both_lids = IBDR_BIT(IBDR_PORT_LID) | IBDR_BIT(IBDR_PORT_SM_LID);

	ibdr_port_read_field(port, field, value);
	listing->fields |= IBDR_BIT(field);
	port->lids_known = (listing->fields & both_lids) == both_lids;
	if (field == IBDR_PORT_DEFAULT_GID && strchr(value, ':'))
		ibdr_text_set(&port->default_gid, value);
	if (field == IBDR_PORT_STATE) {
		port->origin = paste->line->origin;
		listing->is_surely_rdma |= IBDR_IN(paste, value, "^(?-i:PORT_[A-Z]+ \\(\\d\\)|\\d: [A-Z]+)$");
	}
	listing->is_surely_rdma |=
		field == IBDR_PORT_MTU || IBDR_ANSWERS(paste, "\\b(?:ibstat|ibstatus|ibv_devinfo)\\b");
	/* On Ethernet the GID is made from an address, not from the port's GUID. */
	if (port->layer == IBDR_LAYER_ETHERNET && listing->fields & IBDR_BIT(IBDR_PORT_DEFAULT_GID))
		port->guid = 0;
	/* Each tool ends a port with the link layer or, in versions before RoCE, with one of the others. */
	if (field == IBDR_PORT_LAYER || field == IBDR_PORT_GUID || (field == IBDR_PORT_LMC && port->mtu) ||
	    (field == IBDR_PORT_RATE && port->lids_known))
		listing->unfinished = false;
	return listing->headed;
}

static enum ibdr_transport parse_transport(const struct ibdr_device *device, const char *word)
{
	if (ibdr_text_is_one_of(word, "infiniband"))
		return IBDR_TRANSPORT_IB;
	/* The Xeon Phi's virtual adapter only calls itself iWARP. */
	if (ibdr_text_is_one_of(word, "iwarp") && !g_str_has_prefix(device->name, "scif"))
		return IBDR_TRANSPORT_IWARP;
	return IBDR_TRANSPORT_OTHER;
}

static bool read_device_field(struct ibdr_device *device, const char *key, const char *value)
{
	g_autofree char *word = g_strndup(value, strcspn(value, " "));

	if (ibdr_text_is_one_of(key, "node guid|node_guid"))
		device->guid = ibdr_text_to_guid(word);
	else if (ibdr_text_is_one_of(key, "system image guid|sys_image_guid"))
		device->system_guid = ibdr_text_to_guid(word);
	else if (ibdr_text_is_one_of(key, "firmware version|fw_ver"))
		ibdr_text_set(&device->firmware, *word ? word : NULL);
	else if (ibdr_text_is_one_of(key, "board_id"))
		ibdr_text_set(&device->board, *word ? word : NULL);
	else if (ibdr_text_is_one_of(key, "ca type|rnic type"))
		ibdr_text_set(&device->model, *word ? word : NULL);
	else if (ibdr_text_is_one_of(key, "hardware version"))
		ibdr_text_set(&device->revision, *word ? word : NULL);
	else if (ibdr_text_is_one_of(key, "transport"))
		device->transport = parse_transport(device, word);
	else
		return ibdr_text_is_one_of(key, "number of ports|hw_ver|phys_port_cnt");
	return true;
}

/* Mellanox's drivers make the type that ibstat shows from the part number that ibv_devinfo shows. */
static bool read_part(struct ibdr_open_listing *listing, const char *value)
{
	if ((listing->is_mellanox || g_str_has_prefix(listing->device->name, "mlx")) && !listing->device->model)
		listing->device->model = g_strdup_printf("MT%u", (guint)ibdr_paste_number(value, G_MAXUINT16));
	return true;
}

static bool read_field(struct ibdr_paste *paste, const char *key, const char *value)
{
	struct ibdr_open_listing *listing = &paste->cursor->listing;

	for (enum ibdr_port_field field = 0; field < G_N_ELEMENTS(port_keys); field++)
		if (ibdr_text_is_one_of(key, port_keys[field]))
			return read_port_field(paste, field, value);
	if (listing->kind != IBDR_LISTING_ADAPTERS || !listing->device)
		return false;
	if (ibdr_text_is_one_of(key, "vendor_id")) {
		listing->is_mellanox = ibdr_paste_number(value, G_MAXUINT32) == MELLANOX_OUI;
		return true;
	}
	if (ibdr_text_is_one_of(key, "vendor_part_id"))
		return read_part(listing, value);
	/* A signature knows what a version of all ones means. */
	return !listing->port && !g_str_has_prefix(value, "65535.") && read_device_field(listing->device, key, value);
}

/* The rest of `ibv_devinfo -v`, where words such as "invalid" and "BAD_PKEY" are routine. */
static bool read_verbose_line(struct ibdr_paste *paste, const char *text)
{
	struct ibdr_host_port *port = paste->cursor->listing.port;

	if (port && IBDR_IN(paste, text, "^GID\\[ ?(\\d+)\\]: ?([0-9a-f:.]+)(?:, RoCE v([12]))?")) {
		ibdr_port_read_gid(port, GROUP(1), GROUP(2), GROUP(3));
		port->gids_known = !ibdr_paste_is_filtered(paste);
		return true;
	}
	/* A signature knows what a count of bad P_Keys means. */
	if (IBDR_IN(paste, text, "^bad_pkey_cntr: 0x[1-9a-f]\\w{2}"))
		return false;
	return IBDR_IN(
		paste, text,
		"^(?:max_\\w+|\\w+_(?:caps?|cntr|len|flags\\w*|mask|qp|sl|timeout|reply|delay|clock|vectors|function|"
		"min|max|speed)|Unknown flags|[a-z ]+ caps|completion timestamp_mask|maximum available device memory|"
		"Effective speed|flags):(?: \\S+){0,3}$|^(?!IBV_|RDMA_CM)(?-i:[A-Z]+(?:_[A-Z0-9]+)+|XRC|NO SUPPORT)$|"
		"^(?:tag matching|core clock|completion_timestamp_mask) not supported$|^[\\w -]+ offload$|^Delay "
		"drop$");
}

static bool read_text(struct ibdr_paste *paste, const char *text)
{
	if (IBDR_IN(paste, text, "^(?|" HEADING "(" IBDR_DEVICE_NAME ")['\"]|hca_id ?: ?(" IBDR_DEVICE_NAME "))$"))
		return start_device(paste, GROUP(1), 0);
	if (IBDR_IN(paste, text, "^Infiniband device ['\"`]?(" IBDR_DEVICE_NAME ")['\"]? port (\\d+) status"))
		return start_device(paste, GROUP(1), ibdr_paste_number(GROUP(2), G_MAXUINT8));
	if (IBDR_IN(paste, text, "^port(?| (\\d{1,2}) ?:|: ?(\\d{1,2}))$"))
		return read_port_heading(paste, ibdr_paste_number(GROUP(1), G_MAXUINT8));

	/* vstat, on Windows */
	if (IBDR_IN(paste, text, "^port_(phys_)?state="))
		return read_port_field(paste, *GROUP(1) ? IBDR_PORT_PHYS : IBDR_PORT_STATE, strchr(text, '=') + 1);
	/* sysfs's spelling. Where cat names its files, files.c knows the port. */
	if (IBDR_IN(paste, text, "^(?-i:1: DOWN|2: INIT|3: ARMED|4: ACTIVE)$") &&
	    !IBDR_ANSWERS(paste, "\\bcat [^*?]+$"))
		return read_port_field(paste, IBDR_PORT_STATE, text);

	const char *colon = strchr(text, ':');

	if (!colon || colon - text > LONGEST_KEY)
		return false;

	g_autofree char *key = g_strchomp(g_strndup(text, (size_t)(colon - text)));

	return read_field(paste, key, colon + 1 + (colon[1] == ' '));
}

bool ibdr_read_adapters(struct ibdr_paste *paste)
{
	const struct ibdr_open_listing *listing = &paste->cursor->listing;

	if (read_text(paste, paste->text) ||
	    (listing->kind == IBDR_LISTING_ADAPTERS && listing->headed && read_verbose_line(paste, paste->text)))
		return continue_listing(paste);
	return false;
}

static bool find_key(struct ibdr_paste *paste, size_t from)
{
	return IBDR_FIND(
		&paste->groups, paste->text, from,
		"(?-i:CA) '|Infiniband device '|\\b(?:Port \\d+|hca_id|port|CA type|Number of ports|(?:Firm|Hard)ware "
		"version|(?:Node|Port|System image) GUID|(?:Physical |phys )?state|Rate|(?:Base|SM) lid|LMC|"
		"Capability mask|Link layer|default gid|transport|[a-z]+(?:_[a-z]+)+):");
}

/* Mail and web forms join lines. */
bool ibdr_read_joined_adapters(struct ibdr_paste *paste)
{
	if (!IBDR_MATCH(paste,
			"(?-i:CA) '\\w+' CA type:|hca_id: \\w+ transport:|status: default gid:|State: \\w+ Physical "
			"state:|^Link layer: \\w+ ?CA '"))
		return false;

	bool found = find_key(paste, 0);

	while (found) {
		size_t start = paste->groups.start;

		found = find_key(paste, paste->groups.end);

		size_t end = found ? paste->groups.start : strlen(paste->text);
		g_autofree char *piece = g_strchomp(g_strndup(paste->text + start, end - start));

		read_text(paste, piece);
		found = found && find_key(paste, end);
	}
	return true;
}
