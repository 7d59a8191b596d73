/* The .lst, .sm, .pm, .fdbs and .mcfdbs files. */
#include "base/list.h"
#include "base/text.h"
#include "render/classic/ibdiagnet.h"

char *ibdr_diagnet_time(const struct ibdr_diagnet *run)
{
	g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(run->fabric->time / G_USEC_PER_SEC);

	return time ? g_date_time_format(time, "%Y-%m-%d %H:%M:%S UTC +0000") : g_strdup("");
}

static gint64 pause_seconds(const struct ibdr_fabric *fabric)
{
	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->counters && port->earlier_counters)
				return MAX(1, (port->counters->time - port->earlier_counters->time) / G_USEC_PER_SEC);
	return 0;
}

char *ibdr_diagnet_arguments(const struct ibdr_diagnet *run)
{
	return g_strdup_printf("%s--pm_pause_time %" G_GINT64_FORMAT,
			       ibdr_diagnet_ran(run, IBDR_STAGE_ROUTING) ? "-r " : "", pause_seconds(run->fabric));
}

const char *ibdr_diagnet_speed(enum ibdr_speed speed, char text[G_ASCII_DTOSTR_BUF_SIZE])
{
	if (speed == IBDR_FDR10 || !speed)
		return speed ? ibdr_speed_name(speed) : "UNKNOWN";
	return g_ascii_dtostr(text, G_ASCII_DTOSTR_BUF_SIZE, ibdr_speed_nominal(speed));
}

static void open_file(FILE *out, const struct ibdr_diagnet *run)
{
	g_autofree char *time = ibdr_diagnet_time(run);
	g_autofree char *arguments = ibdr_diagnet_arguments(run);

	fprintf(out,
		"# Running version   : " IBDR_DIAGNET_VERSION
		"\n# Running command   : ibdiagnet %s\n# Running timestamp : %s\n\n",
		arguments, time);
}

/* The last line tells readers that nothing was cut off. */
static bool close_file(FILE *out, const struct ibdr_diagnet *run)
{
	g_autofree char *time = ibdr_diagnet_time(run);

	fprintf(out, "\n# File closed at : %s\n", time);
	return true;
}

static void print_link_end(FILE *out, const struct ibdr_port *port)
{
	const struct ibdr_node *node = port->node;
	g_autofree char *label = g_strdelimit(ibdr_node_label(node), "{}", '_');

	fprintf(out,
		"{ %s Ports:%02x SystemGUID:" IBDR_BARE_GUID_FORMAT " NodeGUID:" IBDR_BARE_GUID_FORMAT
		" PortGUID:" IBDR_BARE_GUID_FORMAT " VenID:%08x DevID:%04x Rev:%08x {%s} LID:%04x PN:%02x } ",
		ibdr_kind_words(node)->code, node->ports->len - 1, node->system_guid ? node->system_guid : node->guid,
		node->guid, ibdr_port_endpoint(port)->guid, node->vendor_id, node->device_id, node->revision, label,
		ibdr_port_lid(port), port->number);
}

static bool write_links(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	static const char *const states[] = { "ACT", "DWN", "INI", "ARM", "ACT" };
	const struct ibdr_diagnet *run = data;
	char speed[G_ASCII_DTOSTR_BUF_SIZE];

	open_file(out, run);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			if (!ibdr_port_leads_link(port))
				continue;
			print_link_end(out, port);
			print_link_end(out, port->peer);
			fprintf(out, "PHY=%ux LOG=%s SPD=%s\n", port->lanes,
				states[MIN(MIN(port->state, port->peer->state), IBDR_STATE_ACTIVE)],
				ibdr_diagnet_speed(port->speed, speed));
		}
	return close_file(out, run);
}

static bool write_managers(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	static const char *const states[] = { [IBDR_SM_NOT_ACTIVE] = "not-active",
					      [IBDR_SM_DISCOVERING] = "discovering",
					      [IBDR_SM_STANDBY] = "standby",
					      [IBDR_SM_MASTER] = "master" };
	const struct ibdr_diagnet *run = data;

	open_file(out, run);
	fputs("ibdiagnet fabric SM report\n", out);
	for (enum ibdr_sm_state state = IBDR_SM_MASTER; state > IBDR_SM_SILENT; state--) {
		bool headed = false;

		IBDR_EACH(const struct ibdr_sm, sm, run->fabric->sms) {
			const struct ibdr_port *port =
				sm->state == state ? ibdr_fabric_find_port(run->fabric, sm->guid) : NULL;

			if (!port)
				continue;
			if (!headed)
				fprintf(out, "\n  SM - %s\n", states[state]);
			headed = true;
			fprintf(out, "    Port=%u lid=0x%04x guid=" IBDR_GUID_FORMAT " dev=%u priority:%u\n",
				port->number, sm->lid, sm->guid, port->node->device_id, sm->priority);
		}
	}
	/* A closed file with no SM in it would say that there is none. */
	return !run->fabric->sms_known || close_file(out, run);
}

static bool write_counters(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	open_file(out, data);
	ibdr_diagnet_print_counter_blocks(out, ((const struct ibdr_diagnet *)data)->fabric);
	return close_file(out, data);
}

/* There may be tens of millions of lines, so each is filled in rather than formatted. */
static void print_route(FILE *out, guint lid, guint port)
{
	char line[] = "0x0000 : 000  : 00   : yes\n";

	if (port == IBDR_NO_ROUTE) {
		fprintf(out, "0x%04X : UNREACHABLE\n", lid);
		return;
	}
	for (char *digit = line + 5; lid; lid /= 16)
		*digit-- = "0123456789ABCDEF"[lid % 16];
	for (char *digit = line + 11; port; port /= 10)
		*digit-- = (char)('0' + port % 10);
	fwrite_unlocked(line, 1, sizeof(line) - 1, out);
}

static bool write_routes(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	const struct ibdr_diagnet *run = data;

	open_file(out, run);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes) {
		if (!node->lft)
			continue;
		fprintf(out,
			"osm_ucast_mgr_dump_ucast_routes: Switch " IBDR_GUID_FORMAT
			"\nLID    : Port : Hops : Optimal\n",
			node->guid);
		for (guint lid = 1; lid < MIN(node->lft->len, IBDR_FIRST_MULTICAST_LID); lid++)
			print_route(out, lid, node->lft->data[lid]);
		fputc('\n', out);
	}
	return close_file(out, run);
}

static void print_group(FILE *out, const struct ibdr_node *node, guint mlid)
{
	bool started = false;

	IBDR_EACH(const struct ibdr_port, port, node->ports) {
		if (!ibdr_port_forwards(port, mlid))
			continue;
		if (!started)
			fprintf(out, "0x%04X :", mlid);
		started = true;
		fprintf(out, " 0x%03X ", port->number);
	}
	if (started)
		fputc('\n', out);
}

static bool write_multicast(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	const struct ibdr_diagnet *run = data;

	open_file(out, run);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes) {
		if (!node->mft_known)
			continue;
		fprintf(out, "Switch " IBDR_GUID_FORMAT "\nLID    : Out Port(s)\n", node->guid);
		for (guint mlid = IBDR_FIRST_MULTICAST_LID, last = ibdr_node_last_mlid(node); mlid <= last; mlid++)
			print_group(out, node, mlid);
		fputc('\n', out);
	}
	return close_file(out, run);
}

static bool write_log(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	ibdr_diagnet_print(out, data, G_MAXUINT);
	return true;
}

const struct ibdr_diagnet_file ibdr_diagnet_files[] = {
	{ "ibdiagnet2.log", "Log", IBDR_STAGE_COUNT, write_log },
	{ "ibdiagnet2.db_csv", "Database", IBDR_STAGE_COUNT, ibdr_diagnet_write_csv },
	{ "ibdiagnet2.lst", "LST", IBDR_STAGE_COUNT, write_links },
	{ "ibdiagnet2.sm", "Subnet Manager", IBDR_STAGE_SM, write_managers },
	{ "ibdiagnet2.pm", "Ports Counters", IBDR_STAGE_COUNTERS, write_counters },
	{ "ibdiagnet2.fdbs", "Unicast FDBS", IBDR_STAGE_ROUTING, write_routes },
	{ "ibdiagnet2.mcfdbs", "Multicast FDBS", IBDR_STAGE_ROUTING, write_multicast },
	{ 0 },
};
