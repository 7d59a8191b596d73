/* The main sections of db_csv, with ibdiagnet's columns in its order. */
#include <infiniband/mad.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "model/pkey.h"
#include "render/classic/ibdiagnet.h"

/* The space keeps a spreadsheet from taking the text for a formula. */
static void print_text(FILE *out, const char *text)
{
	g_autofree char *plain = g_strdelimit(ibdr_text_printable(text), "\"\n", '\'');

	fprintf(out, "\"%s%s\"", *plain && strchr("=+-@", *plain) ? " " : "", plain);
}

static void print_raw(FILE *out, const GByteArray *attribute, const enum MAD_FIELDS *fields)
{
	for (; *fields; fields++)
		if (attribute)
			fprintf(out, ",%u", mad_get_field(attribute->data, 0, *fields));
		else
			fputs(",N/A", out);
}
#define PRINT_RAW(out, attribute, ...) print_raw(out, attribute, (const enum MAD_FIELDS[]){ __VA_ARGS__, IB_NO_FIELD })

static void print_run(FILE *out, const struct ibdr_diagnet *run)
{
	g_autofree char *time = ibdr_diagnet_time(run);
	g_autofree char *arguments = ibdr_diagnet_arguments(run);

	fprintf(out,
		"IBDIAGNET_Version,IBDIAG_Version,IBDM_Version,IBIS_Version,Date,Args\n" IBDR_DIAGNET_VERSION
		",\"\",\"\",\"\",\"%s\",\"%s\"\n",
		time, arguments);
}

static const struct ibdr_port *first_end_port(const struct ibdr_node *node)
{
	static const struct ibdr_port none;

	IBDR_EACH(const struct ibdr_port, port, node->ports)
		if (port->guid)
			return port;
	return &none;
}

static void print_nodes(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeDesc,NumPorts,NodeType,ClassVersion,BaseVersion,SystemImageGUID,NodeGUID,PortGUID,DeviceID,"
	      "PartitionCap,revision,VendorID,LocalPortNum\n",
	      out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes) {
		const struct ibdr_port *port = first_end_port(node);

		print_text(out, node->description ? node->description : "");
		fprintf(out,
			",%u,%d,1,1," IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT ",%u,N/A,%u,%u,%u\n",
			MAX(node->ports->len, 1) - 1, node->kind, node->system_guid, node->guid, port->guid,
			node->device_id, node->revision, node->vendor_id, port->number);
	}
}

static void print_port(FILE *out, const struct ibdr_port *port)
{
	const struct ibdr_port *end = ibdr_port_endpoint(port);
	const GByteArray *info = port->info;

	fprintf(out, IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT ",%u,0x0000000000000000," IBDR_GUID_FORMAT ",%u,%u,%u",
		port->node->guid, end->guid, port->number, port->subnet_prefix, port->sm_lid, ibdr_port_lid(port),
		port->cap_mask);
	PRINT_RAW(out, info, IB_PORT_MKEY_LEASE_F, IB_PORT_DIAG_F);
	fprintf(out, ",%u,%u,%u", ibdr_widths_to_code(IBDR_BIT(port->lanes)),
		ibdr_widths_to_code(port->lanes_supported), ibdr_widths_to_code(port->lanes_enabled));
	PRINT_RAW(out, info, IB_PORT_LOCAL_PORT_F);
	fprintf(out, ",%u,%u,%u", ibdr_speeds_to_code(port->speeds_enabled), ibdr_speeds_to_code(IBDR_BIT(port->speed)),
		end->lmc);
	PRINT_RAW(out, info, IB_PORT_MKEY_PROT_BITS_F, IB_PORT_LINK_DOWN_DEF_F);
	fprintf(out, ",%d,%d,%u", port->phys, port->state, ibdr_speeds_to_code(port->speeds_supported));
	PRINT_RAW(out, info, IB_PORT_VL_ARBITRATION_HIGH_CAP_F, IB_PORT_VL_HIGH_LIMIT_F, IB_PORT_INIT_TYPE_F);
	fprintf(out, ",%u", ibdr_vls_to_code(port->vl_cap));
	PRINT_RAW(out, info, IB_PORT_SMSL_F);
	fprintf(out, ",%u", ibdr_mtu_to_code(port->mtu));
	PRINT_RAW(out, info, IB_PORT_FILTER_RAW_OUTB_F, IB_PORT_FILTER_RAW_INB_F, IB_PORT_PART_EN_OUTB_F,
		  IB_PORT_PART_EN_INB_F);
	fprintf(out, ",%u", ibdr_vls_to_code(port->vls));
	PRINT_RAW(out, info, IB_PORT_HOQ_LIFE_F, IB_PORT_VL_STALL_COUNT_F);
	fprintf(out, ",%u", ibdr_mtu_to_code(port->mtu_cap));
	PRINT_RAW(out, info, IB_PORT_INIT_TYPE_REPLY_F, IB_PORT_VL_ARBITRATION_LOW_CAP_F, IB_PORT_PKEY_VIOL_F,
		  IB_PORT_MKEY_VIOL_F, IB_PORT_SUBN_TIMEOUT_F, IB_PORT_MCAST_PKEY_SUPR_ENAB_F, IB_PORT_CLIENT_REREG_F,
		  IB_PORT_GUID_CAP_F, IB_PORT_QKEY_VIOL_F, IB_PORT_MAX_CREDIT_HINT_F, IB_PORT_OVERRUN_ERR_F,
		  IB_PORT_LOCAL_PHYS_ERR_F, IB_PORT_RESP_TIME_VAL_F, IB_PORT_LINK_ROUND_TRIP_F);
	fprintf(out, ",N/A,%u,N/A,N/A\n", port->cap_mask2);
}

static void print_ports(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGuid,PortGuid,PortNum,MKey,GIDPrfx,MSMLID,LID,CapMsk,M_KeyLeasePeriod,DiagCode,LinkWidthActv,"
	      "LinkWidthSup,LinkWidthEn,LocalPortNum,LinkSpeedEn,LinkSpeedActv,LMC,MKeyProtBits,LinkDownDefState,"
	      "PortPhyState,PortState,LinkSpeedSup,VLArbHighCap,VLHighLimit,InitType,VLCap,MSMSL,NMTU,FilterRawOutb,"
	      "FilterRawInb,PartEnfOutb,PartEnfInb,OpVLs,HoQLife,VLStallCnt,MTUCap,InitTypeReply,VLArbLowCap,"
	      "PKeyViolations,MKeyViolations,SubnTmo,MulticastPKeyTrapSuppressionEnabled,ClientReregister,GUIDCap,"
	      "QKeyViolations,MaxCreditHint,OverrunErrs,LocalPhyError,RespTimeValue,LinkRoundTripLatency,OOOSLMask,"
	      "CapMsk2,FECActv,RetransActv\n",
	      out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (port->state || port->peer || port->guid)
				print_port(out, port);
}

static void print_switches(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGUID,LinearFDBCap,RandomFDBCap,MCastFDBCap,LinearFDBTop,DefPort,DefMCastPriPort,DefMCastNotPriPort,"
	      "LifeTimeValue,PortStateChange,OptimizedSLVLMapping,LidsPerPort,PartEnfCap,InbEnfCap,OutbEnfCap,"
	      "FilterRawInbCap,FilterRawOutbCap,ENP0,MCastFDBTop\n",
	      out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes) {
		if (!node->switch_info)
			continue;
		fprintf(out, IBDR_GUID_FORMAT, node->guid);
		PRINT_RAW(out, node->switch_info, IB_SW_LINEAR_FDB_CAP_F, IB_SW_RANDOM_FDB_CAP_F, IB_SW_MCAST_FDB_CAP_F,
			  IB_SW_LINEAR_FDB_TOP_F, IB_SW_DEF_PORT_F, IB_SW_DEF_MCAST_PRIM_F, IB_SW_DEF_MCAST_NOT_PRIM_F,
			  IB_SW_LIFE_TIME_F, IB_SW_STATE_CHANGE_F, IB_SW_OPT_SLTOVL_MAPPING_F, IB_SW_LIDS_PER_PORT_F,
			  IB_SW_PARTITION_ENFORCE_CAP_F, IB_SW_PARTITION_ENF_INB_F, IB_SW_PARTITION_ENF_OUTB_F,
			  IB_SW_FILTER_RAW_INB_F, IB_SW_FILTER_RAW_OUTB_F, IB_SW_ENHANCED_PORT0_F,
			  IB_SW_MCAST_FDB_TOP_F);
		fputc('\n', out);
	}
}

static void print_links(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGuid1,PortNum1,NodeGuid2,PortNum2\n", out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (ibdr_port_leads_link(port))
				fprintf(out, IBDR_GUID_FORMAT ",%u," IBDR_GUID_FORMAT ",%u\n", node->guid, port->number,
					port->peer->node->guid, port->peer->number);
}

static void print_managers(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGUID,PortGUID,PortNumber,GUID,Sm_Key,ActCount,SmState,Priority\n", out);
	IBDR_EACH(const struct ibdr_sm, sm, run->fabric->sms) {
		const struct ibdr_port *port = ibdr_fabric_find_port(run->fabric, sm->guid);

		if (port && sm->state != IBDR_SM_SILENT)
			fprintf(out,
				IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT ",%u," IBDR_GUID_FORMAT
						 ",0x0000000000000000,%u,%d,%u\n",
				port->node->guid, sm->guid, port->number, sm->guid, sm->activity, (int)sm->state - 1,
				sm->priority);
	}
}

static void print_totals(FILE *out, const struct ibdr_diagnet *run)
{
	ibdr_diagnet_print_counter_rows(out, run->fabric, false);
}

static void print_growth(FILE *out, const struct ibdr_diagnet *run)
{
	ibdr_diagnet_print_counter_rows(out, run->fabric, true);
}

static void print_firmware(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGUID,HWInfo_DeviceID,FWInfo_PSID,FWInfo_Extended_Major,FWInfo_Extended_Minor,FWInfo_Extended_"
	      "SubMinor\n",
	      out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes) {
		g_auto(GStrv) parts = g_strsplit(node->firmware ? node->firmware : "", ".", 3);
		g_autofree char *board = g_strdup(node->board ? node->board : "UNKNOWN");

		if (g_strv_length(parts) != 3)
			continue;
		fprintf(out, IBDR_GUID_FORMAT ",0x%04x,%s", node->guid, node->device_id,
			g_strcanon(board, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_'));
		for (char **part = parts; *part; part++)
			fprintf(out, ",0x%08x", (guint)g_ascii_strtoull(*part, NULL, 10));
		fputc('\n', out);
	}
}

static void print_partitions(FILE *out, const struct ibdr_diagnet *run)
{
	fputs("NodeGUID,PortGUID,LocalPortNum,BlockNum,Index,PKey,Membership\n", out);
	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			for (guint at = 0; at < ibdr_port_pkey_count(port); at++) {
				guint key = ibdr_port_pkey_at(port, at);

				if (key & IBDR_PKEY_PARTITION)
					fprintf(out, IBDR_GUID_FORMAT "," IBDR_GUID_FORMAT ",%u,%u,%u,0x%04x,%u\n",
						node->guid, ibdr_port_endpoint(port)->guid, port->number,
						at / IBDR_PKEYS_PER_BLOCK, at % IBDR_PKEYS_PER_BLOCK,
						key & IBDR_PKEY_PARTITION, key / IBDR_PKEY_FULL);
			}
}

static void print_findings(FILE *out, const struct ibdr_diagnet *run, enum ibdr_severity severity)
{
	fputs("Scope,NodeGUID,PortGUID,PortNumber,EventName,Summary\n", out);
	IBDR_EACH(const struct ibdr_finding, finding, run->report->findings) {
		const struct ibdr_place *place =
			finding->where->len ? finding->where->pdata[0] : &(struct ibdr_place){ .port = IBDR_NO_PORT };

		if (finding->severity != severity || !ibdr_diagnet_ran(run, ibdr_finding_stage(finding)))
			continue;
		fprintf(out, "%s," IBDR_GUID_FORMAT ",0x00,%d,%s,",
			!place->guid      ? "CLUSTER"
			: place->port < 0 ? "NODE"
					  : "PORT",
			place->guid, MAX(place->port, 0), finding->cause);
		print_text(out, finding->title);
		fputc('\n', out);
	}
}

static void print_errors(FILE *out, const struct ibdr_diagnet *run)
{
	print_findings(out, run, IBDR_ERROR);
}

static void print_warnings(FILE *out, const struct ibdr_diagnet *run)
{
	print_findings(out, run, IBDR_WARNING);
}

bool ibdr_diagnet_write_csv(FILE *out, const void *data, G_GNUC_UNUSED GError **err)
{
	static const struct {
		const char *name;
		enum ibdr_stage stage;
		void (*print)(FILE *out, const struct ibdr_diagnet *run);
	} sections[] = {
		{ "RUN_INFO", IBDR_STAGE_COUNT, print_run },
		{ "NODES", IBDR_STAGE_COUNT, print_nodes },
		{ "PORTS", IBDR_STAGE_COUNT, print_ports },
		{ "SWITCHES", IBDR_STAGE_COUNT, print_switches },
		{ "LINKS", IBDR_STAGE_COUNT, print_links },
		{ "SM_INFO", IBDR_STAGE_SM, print_managers },
		{ "PM_INFO", IBDR_STAGE_COUNTERS, print_totals },
		{ "PM_DELTA", IBDR_STAGE_COUNTERS, print_growth },
		{ "NODES_INFO", IBDR_STAGE_NODES, print_firmware },
		{ "PKEY", IBDR_STAGE_PARTITIONS, print_partitions },
		{ "ERRORS_FABRIC", IBDR_STAGE_COUNT, print_errors },
		{ "WARNINGS_FABRIC", IBDR_STAGE_COUNT, print_warnings },
	};
	const struct ibdr_diagnet *run = data;

	for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
		if (!ibdr_diagnet_ran(run, sections[i].stage) ||
		    (sections[i].stage == IBDR_STAGE_SM && !run->fabric->sms_known))
			continue;
		fprintf(out, "START_%s\n", sections[i].name);
		sections[i].print(out, run);
		fprintf(out, "END_%s\n\n", sections[i].name);
	}
	return true;
}
