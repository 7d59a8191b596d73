#include "cli/classic/ibdiagnet_options.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/classic/listing.h"
#include "import/dumps/readers.h"
#include "render/classic/ibqueryerrors.h"

#define DEFAULT_FOLDER "/var/tmp/ibdiagnet2"
#define ONE_DASH_WORDS "-pc|-pm|-lw|-ls|-skip|-vlr|-wt|-load_db"

enum { DEFAULT_SHOWN = 5 };

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibdiagnet [OPTION]...",
		  .about = "Check the fabric as `ibdoctor fabric` does, print the result stage by stage, and write "
			   "ibdiagnet's files.",
		  .examples = "  ibdoctor ibdiagnet -r -o today\n"
			      "  ibdoctor ibdiagnet --lw 4x --ls 50 -P all=1 --pm_pause_time 60",
		  .most_arguments = -1 },
	.shared = "yvV",
	.refused =
		(const struct ibdr_classic_refusal[]){
			{ "pc", 0, IBDR_CLASSIC_WOULD("reset counters") },
			{ "scr", 0, IBDR_CLASSIC_WOULD("reset counters") },
			{ "pm_clear_all", 0, IBDR_CLASSIC_WOULD("reset counters") },
			{ "reset_phy_info", 0, IBDR_CLASSIC_WOULD("reset counters") },
			{ "load_db", 0, "is not supported: --from reads the .lst, .pm and .fdbs files" },
			{ 0 } },
	.failed = IBDR_DIAGNET_FAILED,
};

static const struct {
	const char *words; /* of --skip */
	const char *checks;
} stages[IBDR_STAGE_COUNT] = {
	[IBDR_STAGE_DISCOVERY] = { "dup_guids", NULL },
	[IBDR_STAGE_LIDS] = { "lids", NULL },
	[IBDR_STAGE_LINKS] = { "links|logical_state", NULL },
	[IBDR_STAGE_SM] = { "sm", "sm" },
	[IBDR_STAGE_COUNTERS] = { "pm", "counters" },
	[IBDR_STAGE_NODES] = { "nodes_info", "firmware" },
	[IBDR_STAGE_RATES] = { "speed_width_check", "rates" },
	[IBDR_STAGE_PARTITIONS] = { "pkey|part", "pkeys" },
	[IBDR_STAGE_ROUTING] = { "", "routes,credit-loops,multicast" },
};
#define CHECKS_NOT_MADE "zero_guids|ipoib|dup_node_desc|aguid|vs_cap_smp|vs_cap_gmp|temp_sensing|virt"

typedef struct given {
	char *width, *speed, *port_guid, *plan, **skip, **thresholds;
	gboolean routing, unused;
	gboolean vendor_data; /* asked for by a flag, */
	char *vendor_setting; /* or by an option with a value */
	int unused_count;
} given;

static void given_clear(struct given *words)
{
	g_free(words->width);
	g_free(words->speed);
	g_free(words->plan);
	g_free(words->vendor_setting);
	g_free(words->port_guid);
	g_strfreev(words->skip);
	g_strfreev(words->thresholds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(given, given_clear)

static bool skip_stage(struct ibdr_diagnet *view, const char *word, GError **err)
{
	guint found = 0;

	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_ROUTING; stage++)
		if (ibdr_text_is_one_of(word, stages[stage].words) || ibdr_text_equal(word, "all"))
			found |= IBDR_BIT(stage);
	view->skipped |= found;
	return found || ibdr_text_is_one_of(word, CHECKS_NOT_MADE) ||
	       ibdr_fail(err,
			 "--skip takes dup_guids, lids, links, sm, pm, nodes_info, speed_width_check, pkey or all, not "
			 "\"%s\"",
			 word);
}

/* `all` stands for the counters of errors, and not for those of traffic or of waiting. */
static bool set_threshold(struct ibdr_diagnet *view, const char *word, GError **err)
{
	const char *equals = strchr(word, '=');
	struct ibdr_span name = { word, equals ? (size_t)(equals - word) : 0 };
	bool wide = false, all = g_str_has_prefix(word, "all=");
	int named = all || !name.length ? -1 : ibdr_dump_find_counter(name, &wide);
	guint64 value = 0;

	if ((!all && named < 0) || !g_ascii_string_to_unsigned(equals + 1, 10, 0, G_MAXUINT64, &value, NULL))
		return ibdr_fail(err, "-P takes all=N or COUNTER=N, such as symbol_error_counter=1, not \"%s\"", word);
	for (int counter = 0; counter < IBDR_COUNTER_COUNT; counter++)
		if (counter == named || (all && !view->thresholds[counter] && ibdr_counter_is_error(counter)))
			view->thresholds[counter] = MAX(value, 1);
	return true;
}

static bool read_lists(struct ibdr_diagnet *view, char **lists,
		       bool (*take)(struct ibdr_diagnet *view, const char *word, GError **err), GError **err)
{
	for (; lists && *lists; lists++)
		for (char *rest = *lists, *word; (word = strsep(&rest, ", "));)
			if (*word && !take(view, word, err))
				return false;
	return true;
}

static bool read_checks(struct ibdr_classic *run, struct ibdr_diagnet_options *options, struct given *words,
			GError **err)
{
	struct ibdr_diagnet *view = &options->view;
	g_autoptr(GString) skip = g_string_new(NULL);

	/* Version 1 takes several words after -skip. */
	if (run->arguments[0] && !words->skip)
		return ibdr_fail(err, "\"%s\" is not an option; see `ibdoctor ibdiagnet --help`", run->arguments[0]);
	if (!ibdr_scanning_check_pause("--pm_pause_time", options->pause, err))
		return false;
	if (words->width && !(options->checks.expected_lanes = ibdr_width_parse(words->width)))
		return ibdr_fail(err, "--lw takes " IBDR_WIDTH_NAMES ", not \"%s\"", words->width);
	if (words->speed && !(options->checks.expected_speed = ibdr_speed_parse(words->speed)))
		return ibdr_fail(err,
				 "--ls takes a lane's speed: 2.5, 5, 10, FDR10, 14, 25, 50, 100 or 200, not \"%s\"",
				 words->speed);
	view->skipped = words->routing ? 0 : IBDR_BIT(IBDR_STAGE_ROUTING);
	if (!read_lists(view, words->skip, skip_stage, err) || !read_lists(view, run->arguments, skip_stage, err) ||
	    !read_lists(view, words->thresholds, set_threshold, err))
		return false;
	for (enum ibdr_stage stage = 0; stage < IBDR_STAGE_COUNT; stage++)
		if (!ibdr_diagnet_ran(view, stage) && stages[stage].checks)
			g_string_append_printf(skip, "%s%s", skip->len ? "," : "", stages[stage].checks);
	options->checks.skip = g_strsplit(skip->str, ",", -1);
	return true;
}

/* NVIDIA's files hold more than ours, and by default they are in the same folder. */
static bool spares_inputs(const struct ibdr_classic *run, const struct ibdr_diagnet_options *options, GError **err)
{
	for (char **input = run->from; input && *input; input++) {
		if (ibdr_file_replaces(options->topology_file, *input))
			return ibdr_fail(err, "%s is an input, and would be overwritten", *input);
		for (const struct ibdr_diagnet_file *file = ibdr_diagnet_files; file->name; file++) {
			g_autofree char *output = g_build_filename(options->folder, file->name, NULL);
			g_autofree char *within = g_build_filename(*input, file->name, NULL);

			if (ibdr_file_replaces(output, *input) || ibdr_file_replaces(output, within))
				return ibdr_fail(
					err, "%s is an input, and would be overwritten; name another folder with -o",
					*input);
		}
	}
	return true;
}

static bool read_plan(struct ibdr_diagnet_options *options, char *path, GError **err)
{
	g_autoptr(GError) error = NULL;

	if (!ibdr_listing_load(path, &options->plan, &error))
		return ibdr_fail(err,
				 "%s; -t takes a file from our -w, a snapshot or a dump, but not a .topo of NVIDIA's",
				 error->message);
	options->checks.baseline = options->plan;
	return true;
}

/* Version 1 counts the devices from 1, and version 2 names a device or a port's GUID. */
static bool choose_port(struct ibdr_classic *run, const char *port_guid, GError **err)
{
	guint64 index = 0, guid = port_guid ? ibdr_text_to_guid(port_guid) : 0;

	if (!port_guid && !(run->device && g_ascii_string_to_unsigned(run->device, 10, 1, G_MAXUINT, &index, NULL)))
		return true;

	g_autoptr(GArray) ports = ibdr_umad_list_ports();
	guint64 devices = 0;

	for (guint i = 0; i < ports->len; i++) {
		const struct ibdr_mad_port *port = &g_array_index(ports, struct ibdr_mad_port, i);

		devices += i == 0 || strcmp(port->device, port[-1].device) != 0;
		if (port_guid ? port->guid != guid : devices != index)
			continue;
		ibdr_text_set(&run->device, port->device);
		if (port_guid)
			run->scanning.options.port = port->number;
		return true;
	}
	run->host_at_fault = true;
	return ibdr_fail(err, "this host has no InfiniBand %s %s", port_guid ? "port with GUID" : "device number",
			 port_guid ? port_guid : run->device);
}

static char **with_two_dashes(char **argv)
{
	char **words = g_strdupv(argv);

	for (char **word = words; *word; word++)
		if (ibdr_text_is_one_of(*word, ONE_DASH_WORDS)) {
			g_autofree char *old = *word;

			*word = g_strconcat("-", old, NULL);
		}
	return words;
}

bool ibdr_diagnet_start(struct ibdr_classic *run, struct ibdr_diagnet_options *options, char **argv, GError **err)
{
	g_auto(given) words = { 0 };
	g_auto(GStrv) line = with_two_dashes(argv);
	struct ibdr_scan_options *scan = &run->scanning.options;
	const GOptionEntry entries[] = {
		{ "device", 'i', 0, G_OPTION_ARG_FILENAME, &run->device,
		  "Use this local device, by name or counted from 1", "DEVICE" },
		{ "port", 'p', 0, G_OPTION_ARG_INT, &scan->port, "Use this local port", "PORT" },
		{ "guid", 'g', 0, G_OPTION_ARG_FILENAME, &words.port_guid, "Use the local port that has this GUID",
		  "GUID" },
		{ "output_path", 'o', 0, G_OPTION_ARG_FILENAME, &options->folder,
		  "Write the files here (" DEFAULT_FOLDER ")", "DIR" },
		{ "routing", 'r', 0, G_OPTION_ARG_NONE, &words.routing,
		  "Check the routes too, and write the forwarding tables" },
		{ "lw", 0, 0, G_OPTION_ARG_FILENAME, &words.width, "Report links narrower than this, such as 4x",
		  "WIDTH" },
		{ "ls", 0, 0, G_OPTION_ARG_FILENAME, &words.speed, "Report lanes slower than this, such as 25 or FDR10",
		  "SPEED" },
		{ "counter", 'P', 0, G_OPTION_ARG_FILENAME_ARRAY, &words.thresholds,
		  "Report counters that have reached N; NAME may be all", "NAME=N,..." },
		{ "skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words.skip,
		  "Leave out these stages, such as pm,nodes_info", "STAGES" },
		{ "pm_pause_time", 0, 0, G_OPTION_ARG_DOUBLE, &options->pause,
		  "Time between two readings of the counters (1; 0 takes one)", "SECONDS" },
		{ "screen_num_errs", 0, 0, G_OPTION_ARG_INT, &options->most_shown,
		  "Show so many findings of each stage (5); the log has all", "COUNT" },
		{ "map", 'm', 0, G_OPTION_ARG_FILENAME, &run->node_name_map, "Name nodes from lines of GUID \"name\"",
		  "FILE" },
		{ "load_from_file", 'f', 0, G_OPTION_ARG_FILENAME_ARRAY, &run->from, "The same as --from", "FILE" },
		{ "write_topo_file", 'w', 0, G_OPTION_ARG_FILENAME, &options->topology_file,
		  "Also write the topology, as ibnetdiscover does", "FILE" },
		{ "topo_file", 't', 0, G_OPTION_ARG_FILENAME, &words.plan,
		  "Compare with such a file, a snapshot or a dump", "FILE" },
		{ "smp_window", 0, 0, G_OPTION_ARG_INT, &scan->most_smps, "Keep at most so many SMPs in flight",
		  "COUNT" },
		{ "wt", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &options->topology_file },
		{ "get_phy_info", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "get_cable_info", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "cable_info_disconnected", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "get_p_info", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "pm_per_lane", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "pm_get_all", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "sc", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "ber_test", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.vendor_data },
		{ "ber_thresh", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &words.vendor_setting },
		{ "extended_speeds", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &words.vendor_setting },
		{ "pm", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.unused },
		{ "vlr", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &words.unused },
		{ "", 'c', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_INT, &words.unused_count },
		{ 0 },
	};

	*options = (struct ibdr_diagnet_options){ .folder = g_strdup(DEFAULT_FOLDER),
						  .pause = IBDR_DEFAULT_PAUSE_S,
						  .most_shown = DEFAULT_SHOWN };
	if (!ibdr_classic_start(run, &usage, entries, line, err))
		return false;
	run->misused = !read_checks(run, options, &words, err) || !spares_inputs(run, options, err);
	if (run->misused || !read_plan(options, words.plan, err))
		return false;
	if (!run->from && (words.vendor_data || words.vendor_setting))
		ibdr_classic_warn(run,
				  "cable, PHY, bit error rate and per-lane data are not read; the other checks go on");
	return run->from || choose_port(run, words.port_guid, err);
}

void ibdr_diagnet_options_clear(struct ibdr_diagnet_options *options)
{
	g_strfreev(options->checks.skip);
	g_free(options->folder);
	g_free(options->topology_file);
	ibdr_evidence_free(options->plan);
}
