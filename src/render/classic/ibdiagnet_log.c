/* The report, arranged in ibdiagnet's stages. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "render/classic/ibdiagnet.h"
#include "render/json.h"

#define RULE "---------------------------------------------\n"

static const struct {
	const char *name, *causes;
} stages[IBDR_STAGE_COUNT] = {
	[IBDR_STAGE_DISCOVERY] = { "Discovery", "duplicate-address" },
	[IBDR_STAGE_LIDS] = { "Lids Check", "" },
	[IBDR_STAGE_LINKS] = { "Links Check", "" },
	[IBDR_STAGE_SM] = { "Subnet Manager", "sm-missing|sm-conflict|sm-config" },
	[IBDR_STAGE_COUNTERS] = { "Port Counters", "link-errors|congestion" },
	[IBDR_STAGE_NODES] = { "Nodes Information", "firmware-fault" },
	[IBDR_STAGE_RATES] = { "Speed / Width checks", "link-degraded" },
	[IBDR_STAGE_PARTITIONS] = { "Partition Keys", "pkey" },
	[IBDR_STAGE_ROUTING] = { "Routing", "routing|credit-loop" },
};

struct tally {
	guint warnings, errors;
};

enum ibdr_stage ibdr_finding_stage(const struct ibdr_finding *finding)
{
	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_COUNT; stage++)
		if (ibdr_text_is_one_of(finding->cause, stages[stage].causes))
			return stage == IBDR_STAGE_DISCOVERY && !strstr(finding->title, "GUID") ? IBDR_STAGE_LIDS
												: stage;
	return IBDR_STAGE_LINKS;
}

G_GNUC_PRINTF(2, 3) static void say(FILE *out, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);

	g_autofree char *line = g_strdup_vprintf(format, arguments);
	g_autofree char *text = ibdr_text_printable(line);

	va_end(arguments);
	fprintf(out, "%s\n", text);
}

/* A line for each counter that has reached its threshold. */
static GPtrArray *excesses(const struct ibdr_diagnet *run)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

	IBDR_EACH(const struct ibdr_node, node, run->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			for (enum ibdr_counter counter = 0; port->counters && counter < IBDR_COUNTER_COUNT; counter++)
				if (run->thresholds[counter] &&
				    port->counters->value[counter] >= run->thresholds[counter])
					g_ptr_array_add(
						lines,
						g_strdup_printf(
							"lid=0x%04x dev=%u %s/P%u %s : %" G_GUINT64_FORMAT
							" (threshold=%" G_GUINT64_FORMAT ")",
							ibdr_port_lid(port), node->device_id, ibdr_node_name(node),
							port->number, ibdr_diagnet_counter_name(counter),
							port->counters->value[counter], run->thresholds[counter]));
	return lines;
}

static struct tally count_stage(const struct ibdr_diagnet *run, enum ibdr_stage stage, const GPtrArray *excess)
{
	struct tally tally = { .errors = stage == IBDR_STAGE_COUNTERS ? excess->len : 0 };

	IBDR_EACH(const struct ibdr_finding, finding, run->report->findings)
		if (ibdr_finding_stage(finding) == stage) {
			tally.warnings += finding->severity == IBDR_WARNING;
			tally.errors += finding->severity == IBDR_ERROR;
		}
	return ibdr_diagnet_ran(run, stage) ? tally : (struct tally){ 0 };
}

static bool has_evidence(const struct ibdr_fabric *fabric, enum ibdr_stage stage)
{
	bool has[IBDR_STAGE_COUNT] = {
		[IBDR_STAGE_DISCOVERY] = true, [IBDR_STAGE_SM] = fabric->sms_known || fabric->sms->len
	};

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes) {
		has[IBDR_STAGE_NODES] |= node->firmware != NULL;
		has[IBDR_STAGE_ROUTING] |= node->lft != NULL;
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			has[IBDR_STAGE_LIDS] |= port->lid != 0;
			has[IBDR_STAGE_LINKS] |= port->peer || port->state;
			has[IBDR_STAGE_COUNTERS] |= port->counters != NULL;
			has[IBDR_STAGE_RATES] |= port->lanes != 0;
			has[IBDR_STAGE_PARTITIONS] |= port->pkeys != NULL;
		}
	}
	return has[stage];
}

static void print_finding(FILE *out, const struct ibdr_finding *finding, guint most)
{
	static const char letters[] = { [IBDR_INFO] = 'I', [IBDR_WARNING] = 'W', [IBDR_ERROR] = 'E' };
	guint count = 0;

	say(out, "-%c- %s (%s: %s)", letters[finding->severity], finding->title,
	    ibdr_confidence_name(finding->confidence), finding->cause);
	IBDR_EACH(const struct ibdr_proof, proof, finding->evidence)
		if (count++ < most)
			say(out, "    Seen: %s", proof->text);
	if (count > most)
		fprintf(out, "    and %u more in %s\n", count - most, ibdr_diagnet_files[0].name);
	if (finding->fix && *finding->fix)
		say(out, "    Fix:  %s", finding->fix);
}

static void print_stage(FILE *out, const struct ibdr_diagnet *run, enum ibdr_stage stage, const GPtrArray *excess,
			guint most)
{
	const struct tally tally = count_stage(run, stage, excess);
	guint count = 0;

	fprintf(out, RULE "%s\n", stages[stage].name);
	IBDR_EACH(const struct ibdr_finding, finding, run->report->findings)
		if (ibdr_finding_stage(finding) == stage && count++ < most)
			print_finding(out, finding, most);
	IBDR_EACH(const char, line, excess)
		if (stage == IBDR_STAGE_COUNTERS && count++ < most)
			say(out, "-E- %s", line);
	if (count > most)
		fprintf(out, "-I- %u more can be found in %s\n", count - most, ibdr_diagnet_files[0].name);
	if (!count && !has_evidence(run->fabric, stage))
		fprintf(out, "-I- %s had nothing to check\n\n", stages[stage].name);
	else
		fprintf(out, "-%c- %s finished %s\n\n",
			tally.errors     ? 'E'
			: tally.warnings ? 'W'
					 : 'I',
			stages[stage].name,
			tally.errors     ? "with errors"
			: tally.warnings ? "with warnings"
					 : "successfully");
}

static void print_links(FILE *out, const struct ibdr_fabric *fabric)
{
	guint links[IBDR_MOST_LANES + 1][IBDR_XDR + 1] = { 0 };
	char text[G_ASCII_DTOSTR_BUF_SIZE];

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (ibdr_port_leads_link(port) && port->lanes <= IBDR_MOST_LANES && port->speed <= IBDR_XDR)
				links[port->lanes][port->speed]++;
	for (guint lanes = 1; lanes <= IBDR_MOST_LANES; lanes++)
		for (enum ibdr_speed speed = IBDR_SDR; speed <= IBDR_XDR; speed++) {
			g_autofree char *rate = g_strdup_printf("%ux%s", lanes, ibdr_diagnet_speed(speed, text));

			if (links[lanes][speed])
				fprintf(out, "Links at %-15s: %u\n", rate, links[lanes][speed]);
		}
}

static void print_managers(FILE *out, const struct ibdr_fabric *fabric, enum ibdr_sm_state state, const char *role)
{
	bool found = false;

	IBDR_EACH(const struct ibdr_sm, sm, fabric->sms) {
		const struct ibdr_port *port = sm->state == state ? ibdr_fabric_find_port(fabric, sm->guid) : NULL;

		if (port)
			say(out,
			    "%s SM: Port=%u LID=%u GUID=" IBDR_GUID_FORMAT
			    " devid=%u Priority:%u Node_Type=%s Node_Description=%s",
			    role, port->number, sm->lid, sm->guid, port->node->device_id, sm->priority,
			    ibdr_kind_words(port->node)->code, ibdr_node_name(port->node));
		found |= port != NULL;
	}
	if (!found && fabric->sms_known)
		fprintf(out, "%s SM : No %s SM\n", role, role);
}

static void print_fabric(FILE *out, const struct ibdr_fabric *fabric)
{
	const struct ibdr_fabric_size size = ibdr_fabric_measure(fabric);
	guint aggregators = 0;

	IBDR_EACH(const struct ibdr_node, node, fabric->nodes)
		aggregators += ibdr_node_is_aggregator(node);
	fprintf(out,
		RULE "Fabric Summary\n\nTotal Nodes             : %u\nIB Switches             : %u\n"
		     "IB Channel Adapters     : %u\nIB Aggregation Nodes    : %u\nIB Routers              : %u\n\n"
		     "Total number of links   : %u\n",
		fabric->nodes->len, size.switches, size.adapters - aggregators, aggregators, size.routers, size.links);
	print_links(out, fabric);
	fputc('\n', out);
	print_managers(out, fabric, IBDR_SM_MASTER, "Master");
	print_managers(out, fabric, IBDR_SM_STANDBY, "Standby");
	fputc('\n', out);
}

static void print_summary(FILE *out, const struct ibdr_diagnet *run, const GPtrArray *excess)
{
	fprintf(out, RULE "Summary\n-I- %-36s%-11s%-11s%-10s\n", "Stage", "Warnings", "Errors", "Comment");
	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_COUNT; stage++) {
		const struct tally tally = count_stage(run, stage, excess);

		if (ibdr_diagnet_ran(run, stage))
			fprintf(out, "-I- %-36s%-11u%-10u%s\n", stages[stage].name, tally.warnings, tally.errors,
				tally.warnings || tally.errors || has_evidence(run->fabric, stage) ? "" : " No data");
		else if (stage != IBDR_STAGE_ROUTING)
			fprintf(out, "-I- %-58s%s\n", stages[stage].name, "Skipped");
	}
	fputc('\n', out);
	IBDR_EACH(const struct ibdr_gap, gap, run->report->unchecked)
		say(out, "-W- Not checked: %s: %s", gap->what, gap->why);
	say(out, "-I- You can find detailed errors/warnings in: %s/%s", run->folder, ibdr_diagnet_files[0].name);
	fputc('\n', out);
	for (const struct ibdr_diagnet_file *file = ibdr_diagnet_files + 1; file->name; file++)
		if (ibdr_diagnet_ran(run, file->stage))
			say(out, "-I- %-36s: %s/%s", file->title, run->folder, file->name);
}

void ibdr_diagnet_print(FILE *out, const struct ibdr_diagnet *run, guint most)
{
	g_autofree char *time = ibdr_diagnet_time(run);
	g_autoptr(GPtrArray) excess = excesses(run);

	fprintf(out, "Running version:   " IBDR_DIAGNET_VERSION "\nRunning timestamp: %s\n\n", time);
	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_COUNT; stage++)
		if (ibdr_diagnet_ran(run, stage))
			print_stage(out, run, stage, excess, most);
	print_fabric(out, run->fabric);
	print_summary(out, run, excess);
}

json_t *ibdr_diagnet_json(const struct ibdr_diagnet *run)
{
	g_autoptr(GPtrArray) excess = excesses(run);
	json_t *summary = json_array(), *files = json_array(), *counters = json_array();

	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_COUNT; stage++) {
		const struct tally tally = count_stage(run, stage, excess);

		json_array_append_new(summary,
				      json_pack("{sssisisb}", "stage", stages[stage].name, "warnings", tally.warnings,
						"errors", tally.errors, "skipped", !ibdr_diagnet_ran(run, stage)));
	}
	IBDR_EACH(const char, line, excess)
		json_array_append_new(counters, ibdr_json_text(line));
	for (const struct ibdr_diagnet_file *file = ibdr_diagnet_files; file->name; file++)
		if (ibdr_diagnet_ran(run, file->stage))
			json_array_append_new(files, json_string(file->name));
	return json_pack("{sososososo}", "stages", summary, "over_threshold", counters, "folder",
			 ibdr_json_text(run->folder), "files", files, "report", ibdr_json_report(run->report));
}
