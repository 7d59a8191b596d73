#include "render/classic/devinfo.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "render/classic/adapters.h"

#define FLAG_INDENT "\t\t\t\t\t"

enum form {
	DECIMAL,
	SIGNED,
	HEX, /* 0x, and at least `digits` */
	UPPER_HEX,
	GUID,
	TEXT,
	NAMED, /* its name, and the number in brackets */
	FLAGS, /* a line for each bit */
	NAME_ONLY,
};

/* A value or a bit, and its name. A list ends with the name for whatever else there is, under OTHER. */
struct name {
	guint64 value;
	const char *text;
};
#define OTHER G_MAXUINT64
#define BIT(n) (G_GUINT64_CONSTANT(1) << (n))
#define UNKNOWN_FLAGS                                                                                                  \
	{                                                                                                              \
		OTHER, "Unknown flags"                                                                                 \
	}

/* One piece of output, which appears if its attribute is known. */
struct row {
	const char *key, *label;
	enum form form;
	int digits;
	const struct name *names;
	const char *unit;
	const char *needs;     /* an attribute that must not be 0 */
	const char *otherwise; /* the line that appears if it is */
	guint64 ignored;       /* bits */
};

// clang-format off
static const struct name transports[] = {
	{ 0, "InfiniBand" }, { 1, "iWARP" }, { 2, "usNIC" }, { 3, "usNIC UDP" }, { 4, "unspecified" },
	{ OTHER, "invalid transport" },
};
static const struct name atomics[] = {
	{ 0, "ATOMIC_NONE" }, { 1, "ATOMIC_HCA" }, { 2, "ATOMIC_GLOB" }, { OTHER, "invalid atomic capability" },
};
static const struct name states[] = {
	{ 1, "PORT_DOWN" }, { 2, "PORT_INIT" }, { 3, "PORT_ARMED" }, { 4, "PORT_ACTIVE" }, { OTHER, "invalid state" },
};
static const struct name physical_states[] = {
	{ 1, "SLEEP" }, { 2, "POLLING" }, { 3, "DISABLED" }, { 4, "PORT_CONFIGURATION TRAINNING" }, { 5, "LINK_UP" },
	{ 6, "LINK_ERROR_RECOVERY" }, { 7, "PHY TEST" }, { OTHER, "invalid physical state" },
};
static const struct name mtus[] = {
	{ 1, "256" }, { 2, "512" }, { 3, "1024" }, { 4, "2048" }, { 5, "4096" }, { OTHER, "invalid MTU" },
};
static const struct name layers[] = {
	{ 0, "Unspecified" }, { 1, "InfiniBand" }, { 2, "Ethernet" }, { OTHER, "Unknown" },
};
static const struct name lane_counts[] = {
	{ 1, "1" }, { 2, "2" }, { 3, "4" }, { 4, "8" }, { 5, "15" }, { OTHER, "invalid value" },
};
static const struct name widths[] = {
	{ 1, "1X" }, { 2, "4X" }, { 4, "8X" }, { 8, "12X" }, { 16, "2X" }, { OTHER, "invalid widthX" },
};
static const struct name speeds[] = {
	{ 1, "2.5 Gbps" }, { 2, "5.0 Gbps" }, { 4, "10.0 Gbps" }, { 8, "10.0 Gbps" }, { 16, "14.0 Gbps" },
	{ 32, "25.0 Gbps" }, { 64, "50.0 Gbps" }, { 128, "100.0 Gbps" }, { 256, "200.0 Gbps" },
	{ OTHER, "invalid speed" },
};
static const struct name device_flags[] = {
	{ BIT(0), "RESIZE_MAX_WR" }, { BIT(1), "BAD_PKEY_CNTR" }, { BIT(2), "BAD_QKEY_CNTR" }, { BIT(3), "RAW_MULTI" },
	{ BIT(4), "AUTO_PATH_MIG" }, { BIT(5), "CHANGE_PHY_PORT" }, { BIT(6), "UD_AV_PORT_ENFORCE" },
	{ BIT(7), "CURR_QP_STATE_MOD" }, { BIT(8), "SHUTDOWN_PORT" }, { BIT(9), "INIT_TYPE" },
	{ BIT(10), "PORT_ACTIVE_EVENT" }, { BIT(11), "SYS_IMAGE_GUID" }, { BIT(12), "RC_RNR_NAK_GEN" },
	{ BIT(13), "SRQ_RESIZE" }, { BIT(14), "N_NOTIFY_CQ" }, { BIT(17), "MEM_WINDOW" }, { BIT(18), "UD_IP_CSUM" },
	{ BIT(20), "XRC" }, { BIT(21), "MEM_MGT_EXTENSIONS" }, { BIT(23), "MEM_WINDOW_TYPE_2A" },
	{ BIT(24), "MEM_WINDOW_TYPE_2B" }, { BIT(25), "RC_IP_CSUM" }, { BIT(26), "RAW_IP_CSUM" },
	{ BIT(29), "MANAGED_FLOW_STEERING" }, UNKNOWN_FLAGS,
};
static const struct name extended_flags[] = {
	{ BIT(34), "RAW_SCATTER_FCS" }, { BIT(36), "PCI_WRITE_END_PADDING" }, UNKNOWN_FLAGS,
};
static const struct name paging[] = { { BIT(0), "ODP_SUPPORT" }, { BIT(1), "ODP_SUPPORT_IMPLICIT" }, UNKNOWN_FLAGS };
static const struct name paged_operations[] = {
	{ 0, "NO SUPPORT" }, { BIT(0), "SUPPORT_SEND" }, { BIT(1), "SUPPORT_RECV" }, { BIT(2), "SUPPORT_WRITE" },
	{ BIT(3), "SUPPORT_READ" }, { BIT(4), "SUPPORT_ATOMIC" }, { BIT(5), "SUPPORT_SRQ" }, UNKNOWN_FLAGS,
};
static const struct name queue_pairs[] = { { BIT(8), "SUPPORT_RAW_PACKET" }, { BIT(4), "SUPPORT_UD" }, UNKNOWN_FLAGS };
static const struct name raw_offloads[] = {
	{ BIT(0), "C-VLAN stripping offload" }, { BIT(1), "Scatter FCS offload" }, { BIT(2), "IP csum offload" },
	{ BIT(3), "Delay drop" }, { OTHER, NULL },
};
static const struct name tag_matching[] = { { BIT(0), "IBV_TM_CAP_RC" }, { OTHER, NULL } };

#define ROW(key, tabs, ...) { key, "\t" key ":" tabs, __VA_ARGS__ }
#define PORT_ROW(key, tabs, ...) { key, "\t\t\t" key ":" tabs, __VA_ARGS__ }

static const struct row identity_rows[] = {
	{ "transport_type", "\ttransport:\t\t\t", NAMED, .names = transports },
	ROW("fw_ver", "\t\t\t\t", TEXT),
	ROW("node_guid", "\t\t\t", GUID),
	ROW("sys_image_guid", "\t\t\t", GUID),
	ROW("vendor_id", "\t\t\t", HEX, 4),
	ROW("vendor_part_id", "\t\t\t", SIGNED),
	ROW("hw_ver", "\t\t\t\t", UPPER_HEX),
	ROW("board_id", "\t\t\t", TEXT),
	ROW("phys_port_cnt", "\t\t\t", DECIMAL),
	{ 0 },
};

static const struct row limit_rows[] = {
	ROW("max_mr_size", "\t\t\t", HEX),
	ROW("page_size_cap", "\t\t\t", HEX),
	ROW("max_qp", "\t\t\t\t", SIGNED),
	ROW("max_qp_wr", "\t\t\t", SIGNED),
	ROW("device_cap_flags", "\t\t", HEX, 8),
	{ "device_cap_flags", "", FLAGS, .names = device_flags },
	ROW("max_sge", "\t\t\t", SIGNED),
	ROW("max_sge_rd", "\t\t\t", SIGNED),
	ROW("max_cq", "\t\t\t\t", SIGNED),
	ROW("max_cqe", "\t\t\t", SIGNED),
	ROW("max_mr", "\t\t\t\t", SIGNED),
	ROW("max_pd", "\t\t\t\t", SIGNED),
	ROW("max_qp_rd_atom", "\t\t\t", SIGNED),
	ROW("max_ee_rd_atom", "\t\t\t", SIGNED),
	ROW("max_res_rd_atom", "\t\t", SIGNED),
	ROW("max_qp_init_rd_atom", "\t\t", SIGNED),
	ROW("max_ee_init_rd_atom", "\t\t", SIGNED),
	ROW("atomic_cap", "\t\t\t", NAMED, .names = atomics),
	ROW("max_ee", "\t\t\t\t", SIGNED),
	ROW("max_rdd", "\t\t\t", SIGNED),
	ROW("max_mw", "\t\t\t\t", SIGNED),
	ROW("max_raw_ipv6_qp", "\t\t", SIGNED),
	ROW("max_raw_ethy_qp", "\t\t", SIGNED),
	ROW("max_mcast_grp", "\t\t\t", SIGNED),
	ROW("max_mcast_qp_attach", "\t\t", SIGNED),
	ROW("max_total_mcast_qp_attach", "\t", SIGNED),
	ROW("max_ah", "\t\t\t\t", SIGNED),
	ROW("max_fmr", "\t\t\t", SIGNED),
	ROW("max_map_per_fmr", "\t\t", SIGNED, .needs = "max_fmr"),
	ROW("max_srq", "\t\t\t", SIGNED),
	ROW("max_srq_wr", "\t\t\t", SIGNED, .needs = "max_srq"),
	ROW("max_srq_sge", "\t\t\t", SIGNED, .needs = "max_srq"),
	ROW("max_pkeys", "\t\t\t", DECIMAL),
	ROW("local_ca_ack_delay", "\t\t", DECIMAL),
	ROW("general_odp_caps", "\n", FLAGS, .names = paging),
	ROW("rc_odp_caps", "\n", FLAGS, .names = paged_operations),
	ROW("uc_odp_caps", "\n", FLAGS, .names = paged_operations),
	ROW("ud_odp_caps", "\n", FLAGS, .names = paged_operations),
	ROW("xrc_odp_caps", "\n", FLAGS, .names = paged_operations),
	{ "completion_timestamp_mask", "\tcompletion timestamp_mask:\t\t\t", HEX, 16,
	  .needs = "completion_timestamp_mask", .otherwise = "\tcompletion_timestamp_mask not supported\n" },
	ROW("hca_core_clock", "\t\t\t", DECIMAL, .unit = "kHZ", .needs = "hca_core_clock",
	    .otherwise = "\tcore clock not supported\n"),
	{ "raw_packet_caps", "\traw packet caps:\n", FLAGS, .names = raw_offloads, .needs = "raw_packet_caps" },
	ROW("device_cap_flags_ex", "\t\t", UPPER_HEX),
	{ "device_cap_flags_ex", "", FLAGS, .names = extended_flags, .ignored = G_MAXUINT32 },
	{ "tso_caps.max_tso", "\ttso_caps:\n\t\tmax_tso:\t\t\t", SIGNED },
	{ "tso_caps.supported_qpts", "\t\tsupported_qp:\n", FLAGS, .names = queue_pairs, .needs = "tso_caps.max_tso" },
	{ "rss_caps.max_rwq_indirection_tables", "\trss_caps:\n\t\tmax_rwq_indirection_tables:\t\t\t", DECIMAL },
	{ "rss_caps.max_rwq_indirection_table_size", "\t\tmax_rwq_indirection_table_size:\t\t\t", DECIMAL },
	{ "rss_caps.rx_hash_function", "\t\trx_hash_function:\t\t\t\t", HEX },
	{ "rss_caps.rx_hash_fields_mask", "\t\trx_hash_fields_mask:\t\t\t\t", UPPER_HEX },
	{ "rss_caps.supported_qpts", "\t\tsupported_qp:\n", FLAGS, .names = queue_pairs,
	  .needs = "rss_caps.supported_qpts" },
	ROW("max_wq_type_rq", "\t\t\t", DECIMAL),
	{ "packet_pacing_caps.qp_rate_limit_min", "\tpacket_pacing_caps:\n\t\tqp_rate_limit_min:\t", DECIMAL,
	  .unit = "kbps" },
	{ "packet_pacing_caps.qp_rate_limit_max", "\t\tqp_rate_limit_max:\t", DECIMAL, .unit = "kbps" },
	{ "packet_pacing_caps.supported_qpts", "\t\tsupported_qp:\n", FLAGS, .names = queue_pairs,
	  .needs = "packet_pacing_caps.qp_rate_limit_max" },
	{ "tm_caps.max_rndv_hdr_size", "\tmax_rndv_hdr_size:\t\t", DECIMAL, .needs = "tm_caps.max_num_tags",
	  .otherwise = "\ttag matching not supported\n" },
	{ "tm_caps.max_num_tags", "\tmax_num_tags:\t\t\t", DECIMAL, .needs = "tm_caps.max_num_tags" },
	{ "tm_caps.max_ops", "\tmax_ops:\t\t\t", DECIMAL, .needs = "tm_caps.max_num_tags" },
	{ "tm_caps.max_sge", "\tmax_sge:\t\t\t", DECIMAL, .needs = "tm_caps.max_num_tags" },
	{ "tm_caps.flags", "\tflags:\n", FLAGS, .names = tag_matching, .needs = "tm_caps.max_num_tags" },
	{ "cq_mod_caps.max_cq_count", "\n\tcq moderation caps:\n\t\tmax_cq_count:\t", DECIMAL,
	  .needs = "cq_mod_caps.max_cq_count" },
	{ "cq_mod_caps.max_cq_period", "\t\tmax_cq_period:\t", DECIMAL, .unit = " us\n",
	  .needs = "cq_mod_caps.max_cq_count" },
	{ "max_dm_size", "\tmaximum available device memory:\t", DECIMAL, .unit = "Bytes\n", .needs = "max_dm_size" },
	ROW("num_comp_vectors", "\t\t", SIGNED),
	{ 0 },
};

static const struct row port_rows[] = {
	PORT_ROW("state", "\t\t\t", NAMED, .names = states),
	PORT_ROW("max_mtu", "\t\t", NAMED, .names = mtus),
	PORT_ROW("active_mtu", "\t\t", NAMED, .names = mtus),
	PORT_ROW("sm_lid", "\t\t\t", DECIMAL),
	{ "lid", "\t\t\tport_lid:\t\t", DECIMAL },
	{ "lmc", "\t\t\tport_lmc:\t\t", HEX, 2 },
	PORT_ROW("link_layer", "\t\t", NAME_ONLY, .names = layers),
	PORT_ROW("max_msg_sz", "\t\t", HEX),
	PORT_ROW("port_cap_flags", "\t\t", HEX, 8),
	PORT_ROW("port_cap_flags2", "\t", HEX, 4),
	PORT_ROW("max_vl_num", "\t\t", NAMED, .names = lane_counts),
	PORT_ROW("bad_pkey_cntr", "\t\t", HEX),
	PORT_ROW("qkey_viol_cntr", "\t\t", HEX),
	PORT_ROW("sm_sl", "\t\t\t", DECIMAL),
	PORT_ROW("pkey_tbl_len", "\t\t", DECIMAL),
	PORT_ROW("gid_tbl_len", "\t\t", SIGNED),
	PORT_ROW("subnet_timeout", "\t\t", DECIMAL),
	PORT_ROW("init_type_reply", "\t", DECIMAL),
	PORT_ROW("active_width", "\t\t", NAMED, .names = widths),
	PORT_ROW("active_speed", "\t\t", NAMED, .names = speeds),
	PORT_ROW("phys_state", "\t\t", NAMED, .names = physical_states),
	{ 0 },
};
// clang-format on

static const char *name_of(const struct name *names, guint64 value)
{
	while (names->value != OTHER && names->value != value)
		names++;
	return names->text;
}

static char *format_value(const struct row *row, const ibdr_facts *attributes)
{
	guint64 value = ibdr_facts_number(attributes, row->key);

	switch (row->form) {
	case DECIMAL:
		return g_strdup_printf("%" G_GUINT64_FORMAT, value);
	case SIGNED:
		return g_strdup_printf("%d", (int)value);
	case UPPER_HEX:
		return g_strdup_printf("0x%" G_GINT64_MODIFIER "X", value);
	case GUID:
		return g_strdup_printf("%04x:%04x:%04x:%04x", (guint16)(value >> 48), (guint16)(value >> 32),
				       (guint16)(value >> 16), (guint16)value);
	case TEXT:
		return g_strdup(ibdr_facts_get(attributes, row->key));
	case NAMED:
		return g_strdup_printf("%s (%d)", name_of(row->names, value), (int)value);
	case NAME_ONLY:
		return g_strdup(name_of(row->names, value));
	default:
		return g_strdup_printf("0x%0*" G_GINT64_MODIFIER "x", row->digits, value);
	}
}

static void print_flags(FILE *out, const struct row *row, guint64 value)
{
	const struct name *flag = row->names;
	guint64 rest = value & ~row->ignored;

	fputs(row->label, out);
	for (; flag->value != OTHER; flag++) {
		if (flag->value ? value & flag->value : !value)
			fprintf(out, FLAG_INDENT "%s\n", flag->text);
		rest &= ~flag->value;
	}
	if (rest && flag->text)
		fprintf(out, FLAG_INDENT "%s: 0x%" G_GINT64_MODIFIER "X\n", flag->text, rest);
}

static bool is_known(const struct row *row, const ibdr_facts *attributes)
{
	const char *text = ibdr_facts_get(attributes, row->key);

	return text && *text;
}

static void print_rows(FILE *out, const struct row *rows, const ibdr_facts *attributes)
{
	for (const struct row *row = rows; row->key; row++) {
		if (!is_known(row, attributes))
			continue;

		g_autofree char *value = format_value(row, attributes);

		if (row->needs && !ibdr_facts_number(attributes, row->needs)) {
			fputs(row->otherwise ? row->otherwise : "", out);
		} else if (row->form == FLAGS) {
			print_flags(out, row, ibdr_facts_number(attributes, row->key));
		} else {
			ibdr_classic_print_text(out, row->label, value, row->unit ? row->unit : "");
			fputc('\n', out);
		}
	}
}

static bool is_version_2(const struct ibdr_gid *gid)
{
	return ibdr_text_equal(gid->type, "RoCE v2");
}

static void print_gid(FILE *out, const struct ibdr_host_port *port, const struct ibdr_gid *gid)
{
	bool ethernet = ibdr_facts_number(port->attributes, "link_layer") == IBDR_LAYER_ETHERNET;
	char shortened[INET6_ADDRSTRLEN];
	struct in6_addr address;
	bool as_ip = is_version_2(gid) && inet_pton(AF_INET6, gid->address, &address) == 1 &&
		     inet_ntop(AF_INET6, &address, shortened, sizeof(shortened));

	fprintf(out, "\t\t\tGID[%3u]:\t\t", gid->index);
	ibdr_classic_print_text(out, "", as_ip ? shortened : gid->address,
				!ethernet           ? "\n"
				: is_version_2(gid) ? ", RoCE v2\n"
						    : ", RoCE v1\n");
}

void ibdr_devinfo_print(FILE *out, const struct ibdr_device *device, guint only, bool verbose)
{
	ibdr_classic_print_text(out, "hca_id:\t", device->name, "\n");
	print_rows(out, identity_rows, device->attributes);
	print_rows(out, limit_rows, device->attributes);
	IBDR_EACH(const struct ibdr_host_port, port, device->ports) {
		if (only && port->number != only)
			continue;
		fprintf(out, "\t\tport:\t%u\n", port->number);
		print_rows(out, port_rows, port->attributes);
		IBDR_EACH(const struct ibdr_gid, gid, (verbose ? port->gids : NULL))
			print_gid(out, port, gid);
		fputc('\n', out);
	}
}

void ibdr_devinfo_print_names(FILE *out, const struct ibdr_host *host)
{
	fprintf(out, "%u HCA%s found:\n", host->devices->len, ibdr_text_plural(host->devices->len));
	IBDR_EACH(const struct ibdr_device, device, host->devices)
		ibdr_classic_print_text(out, "\t", device->name, "\n");
	fputc('\n', out);
}

static json_t *value_json(const struct row *row, const ibdr_facts *attributes)
{
	guint64 value = ibdr_facts_number(attributes, row->key);
	g_autofree char *text = format_value(row, attributes);

	if (row->form == DECIMAL || row->form == SIGNED)
		return json_integer((json_int_t)value);
	if (row->form == GUID)
		return ibdr_json_guid(value);
	return ibdr_json_text(row->form == NAMED ? name_of(row->names, value) : text);
}

static void add_rows(json_t *json, const struct row *rows, const ibdr_facts *attributes)
{
	for (const struct row *row = rows; row->key; row++)
		if (is_known(row, attributes) && !json_object_get(json, row->key))
			json_object_set_new(json, row->key, value_json(row, attributes));
}

static json_t *port_json(const struct ibdr_host_port *port, bool verbose)
{
	json_t *json = json_pack("{si}", "port", port->number);
	g_autoptr(json_t) gids = json_array();

	add_rows(json, port_rows, port->attributes);
	IBDR_EACH(const struct ibdr_gid, gid, port->gids)
		json_array_append_new(gids, json_pack("{sIsoso*}", "index", (json_int_t)gid->index, "address",
						      ibdr_json_text(gid->address), "type",
						      gid->type ? ibdr_json_text(gid->type) : NULL));
	if (verbose)
		json_object_set(json, "gids", gids);
	return json;
}

json_t *ibdr_devinfo_json(const struct ibdr_device *device, guint only, bool verbose)
{
	json_t *json = json_pack("{so}", "name", ibdr_json_text(device->name));
	g_autoptr(json_t) ports = json_array();

	add_rows(json, identity_rows, device->attributes);
	add_rows(json, limit_rows, device->attributes);
	IBDR_EACH(const struct ibdr_host_port, port, device->ports)
		if (!only || port->number == only)
			json_array_append_new(ports, port_json(port, verbose));
	if (json_array_size(ports))
		json_object_set(json, "ports", ports);
	return json;
}

static void derive(ibdr_facts *attributes, const char *key, bool known, guint64 value)
{
	g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, value);

	if (known)
		ibdr_facts_set(attributes, key, text, IBDR_NOWHERE);
}

static guint64 code_of(const struct name *names, const char *suffix, guint number)
{
	g_autofree char *text = g_strdup_printf("%u%s", number, suffix);

	while (names->value != OTHER && strcmp(names->text, text) != 0)
		names++;
	return names->value;
}

static void derive_port(struct ibdr_host_port *port, bool verbose)
{
	ibdr_facts *attributes = port->attributes;
	bool lids = port->lids_known || port->layer == IBDR_LAYER_ETHERNET;

	derive(attributes, "state", port->state, port->state);
	derive(attributes, "active_mtu", port->mtu, code_of(mtus, "", port->mtu));
	derive(attributes, "sm_lid", lids, port->sm_lid);
	derive(attributes, "lid", lids, port->lid);
	derive(attributes, "lmc", lids, port->lmc);
	derive(attributes, "link_layer", port->layer, port->layer);
	if (!verbose)
		return;
	derive(attributes, "port_cap_flags", port->cap_mask, port->cap_mask);
	derive(attributes, "active_width", port->lanes, code_of(widths, "X", port->lanes));
	derive(attributes, "active_speed", port->speed, IBDR_BIT(port->speed) >> 1);
	derive(attributes, "phys_state", port->phys, port->phys);
}

void ibdr_devinfo_derive(struct ibdr_device *device, bool verbose)
{
	ibdr_facts *attributes = device->attributes;
	bool iwarp = device->transport == IBDR_TRANSPORT_IWARP;

	derive(attributes, "transport_type", iwarp || device->transport == IBDR_TRANSPORT_IB, iwarp);
	ibdr_facts_set(attributes, "fw_ver", device->firmware, IBDR_NOWHERE);
	ibdr_facts_set(attributes, "board_id", device->board, IBDR_NOWHERE);
	derive(attributes, "node_guid", device->guid, device->guid);
	derive(attributes, "sys_image_guid", device->system_guid, device->system_guid);
	derive(attributes, "phys_port_cnt", device->ports->len, device->ports->len);
	IBDR_EACH(struct ibdr_host_port, port, device->ports)
		derive_port(port, verbose);
}
