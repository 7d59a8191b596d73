/* The command line and ibdiag.conf. GLib's parser would refuse -P1 and shortened names, which scripts use. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "base/textfile.h"
#include "cli/classic/parts.h"

#define DEFAULT_CONFIG "/etc/infiniband-diags/ibdiag.conf"

enum { FIRST_INDEX = 256, LAST_PORT = 254, LONGEST_TIMEOUT_MS = 3600 * 1000 };

/* These have no `arg_data`: apply_shared() handles them. N stands for no letter. */
static const GOptionEntry shared_options[] = {
	{ "Ca", 'C', 0, G_OPTION_ARG_FILENAME, NULL, "Use this local device", "DEVICE" },
	{ "Port", 'P', 0, G_OPTION_ARG_FILENAME, NULL, "Use this local port", "PORT" },
	{ "Direct", 'D', 0, G_OPTION_ARG_NONE, NULL, "Addresses are directed routes, such as 0,1,5" },
	{ "Lid", 'L', 0, G_OPTION_ARG_NONE, NULL, "Addresses are LIDs (the default)" },
	{ "Guid", 'G', 0, G_OPTION_ARG_NONE, NULL, "Addresses are port GUIDs" },
	{ "timeout", 't', 0, G_OPTION_ARG_FILENAME, NULL, "Wait this long for each answer", "MS" },
	{ "sm_port", 's', 0, G_OPTION_ARG_FILENAME, NULL, "Ask the subnet administrator at this LID", "LID" },
	{ "m_key", 'y', 0, G_OPTION_ARG_FILENAME, NULL, "Use this M_Key; anything but a number asks for it", "KEY" },
	{ "outstanding_smps", 'o', 0, G_OPTION_ARG_FILENAME, NULL, "Keep at most so many SMPs in flight", "COUNT" },
	{ "config", 'z', 0, G_OPTION_ARG_FILENAME, NULL, "Read defaults from this ibdiag.conf", "FILE" },
	{ "node-name-map", 'N', 0, G_OPTION_ARG_FILENAME, NULL, "Name nodes from lines of GUID \"name\"", "FILE" },
	{ "verbose", 'v', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE },
	{ "errors", 'e', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE },
	{ "debug", 'd', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE },
	{ "version", 'V', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE },
	{ "help", 'h', G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE },
};

struct parser {
	struct ibdr_classic *run;
	GArray *entries; /* GOptionEntry; a refused option has its reason in `description` */
	guint first_own; /* the refused ones come before this */
};

static bool read_int(struct ibdr_classic *run, const char *text, const char *what, int least, int most, int *value,
		     GError **err)
{
	guint64 number = 0;

	if (!ibdr_classic_number(run, text, what, least, most, &number, err))
		return false;
	*value = (int)number;
	return true;
}

/* No message quotes a key. */
static bool read_key(struct ibdr_classic *run, const char *text)
{
	bool good = text && ibdr_classic_number(run, text, "", 0, G_MAXUINT64, &run->scanning.options.keys.m_key, NULL);

	run->misused = false;
	return good;
}

static bool apply_setting(struct ibdr_classic *run, char letter, const char *value, GError **err)
{
	struct ibdr_scan_options *options = &run->scanning.options;

	switch (letter) {
	case 'C':
		ibdr_text_set(&run->device, value);
		return true;
	case 'P':
		return read_int(run, value, "a port number", 0, LAST_PORT, &options->port, err);
	case 't':
		return read_int(run, value, "a time in milliseconds", 1, LONGEST_TIMEOUT_MS, &options->timeout_ms, err);
	default:
		return read_key(run, value) || ibdr_fail(err, "the M_Key is not a number");
	}
}

static bool read_config(struct ibdr_classic *run, const char *path, GError **err)
{
	static const struct {
		const char *name;
		char letter;
	} settings[] = { { "CA", 'C' }, { "Port", 'P' }, { "timeout", 't' }, { "m_key", 'y' } };
	g_autofree char *text = ibdr_textfile_read(path, err);
	char *rest = text;

	for (char *line; (line = strsep(&rest, "\n"));) {
		line[strcspn(line, "#")] = '\0';

		char *name = strsep(&line, "=");

		for (size_t i = 0; line && i < G_N_ELEMENTS(settings); i++)
			if (!strcmp(g_strstrip(name), settings[i].name) &&
			    strchr(run->usage->shared, settings[i].letter) &&
			    !apply_setting(run, settings[i].letter, g_strstrip(line), err)) {
				g_prefix_error(err, "%s: ", path);
				return false;
			}
	}
	return text != NULL;
}

static void print_help(const struct parser *parser)
{
	const GOptionEntry *const lists[] = { &g_array_index(parser->entries, GOptionEntry, parser->first_own), NULL };

	ibdr_usage_print_help(&parser->run->usage->help, lists);
	exit(fflush(stdout) ? IBDR_CLASSIC_FAILED : EXIT_SUCCESS);
}

static bool apply_shared(const struct parser *parser, char letter, const char *value, GError **err)
{
	struct ibdr_classic *run = parser->run;
	struct ibdr_scan_options *options = &run->scanning.options;

	switch (letter) {
	case 'C':
	case 'P':
	case 't':
		return apply_setting(run, letter, value, err);
	case 'y':
		return read_key(run, value) || apply_setting(run, letter, getpass("M_Key: "), err);
	case 'D':
	case 'G':
	case 'L':
		run->addressing = letter == 'D' ? IBDR_BY_PATH : letter == 'G' ? IBDR_BY_GUID : IBDR_BY_LID;
		return true;
	case 's':
		return read_int(run, value, "a LID", 1, IBDR_LAST_UNICAST_LID, &options->sm_lid, err);
	case 'o':
		return read_int(run, value, "a count", 0, G_MAXINT, &options->most_smps, err);
	case 'z':
		return read_config(run, value, err);
	case 'N':
		ibdr_text_set(&run->node_name_map, value);
		return true;
	case 'V':
		fprintf(stderr, "%s BUILD VERSION: ibdoctor " IBDR_VERSION "\n", run->name);
		exit(EXIT_SUCCESS);
	case 'h':
		print_help(parser);
		return true;
	default: /* causes are always shown, so -e and -d add nothing */
		run->verbose += letter == 'v';
		return true;
	}
}

static void append_word(char ***words, const char *word)
{
	guint count = *words ? g_strv_length(*words) : 0;

	*words = g_renew(char *, *words, count + 2);
	(*words)[count] = g_strdup(word);
	(*words)[count + 1] = NULL;
}

static bool apply_own(struct ibdr_classic *run, const GOptionEntry *entry, const char *value, GError **err)
{
	char *end = NULL;

	switch (entry->arg) {
	case G_OPTION_ARG_NONE:
		*(gboolean *)entry->arg_data = true;
		return true;
	case G_OPTION_ARG_INT:
		return read_int(run, value, "a number", 0, G_MAXINT, entry->arg_data, err);
	case G_OPTION_ARG_DOUBLE:
		*(double *)entry->arg_data = g_ascii_strtod(value, &end);
		return (end != value && !*end) || ibdr_fail(err, "\"%s\" is not a number", value);
	case G_OPTION_ARG_FILENAME_ARRAY:
		append_word(entry->arg_data, value);
		return true;
	default:
		ibdr_text_set(entry->arg_data, value);
		return true;
	}
}

static int find_letter(const struct parser *parser, int letter)
{
	for (guint i = 0; letter && i < parser->entries->len; i++)
		if (g_array_index(parser->entries, GOptionEntry, i).short_name == letter)
			return (int)i;
	return -1;
}

static void list_entries(struct parser *parser, const GOptionEntry *own)
{
	struct ibdr_classic *run = parser->run;
	const struct ibdr_classic_usage *usage = run->usage;
	const GOptionEntry keys[] = { IBDR_SCANNING_OPTIONS(&run->scanning) };
	const GOptionEntry ours[] = {
		{ "json", 0, 0, G_OPTION_ARG_NONE, &run->json, "Print JSON" },
		{ "from", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &run->from,
		  "Answer from a snapshot or saved output; may be repeated", "FILE" },
	};

	for (const struct ibdr_classic_refusal *no = usage->refused; no && no->long_name; no++)
		g_array_append_vals(parser->entries,
				    &(GOptionEntry){ no->long_name, no->short_name, .description = no->why }, 1);
	parser->first_own = parser->entries->len;
	for (; own && own->long_name; own++)
		g_array_append_vals(parser->entries, own, 1);
	for (size_t i = 0; i < G_N_ELEMENTS(shared_options); i++) {
		GOptionEntry entry = shared_options[i];

		if (entry.short_name != 'h' && !strchr(usage->shared, entry.short_name))
			continue;
		if (entry.short_name == 'N')
			entry.short_name = 0;
		if (find_letter(parser, entry.short_name) < 0)
			g_array_append_val(parser->entries, entry);
	}
	g_array_append_vals(parser->entries, keys, strchr(usage->shared, 'y') ? G_N_ELEMENTS(keys) : 0);
	g_array_append_vals(parser->entries, ours, G_N_ELEMENTS(ours) - usage->live_only);
}

static bool apply(const struct parser *parser, guint index, const char *value, GError **err)
{
	const GOptionEntry *entry = &g_array_index(parser->entries, GOptionEntry, index);

	if (index < parser->first_own && entry->short_name)
		return ibdr_fail(err, "-%c %s", entry->short_name, entry->description);
	if (index < parser->first_own)
		return ibdr_fail(err, "--%s %s", entry->long_name, entry->description);
	if (entry->arg_data)
		return apply_own(parser->run, entry, value, err);
	return apply_shared(parser, entry->short_name ? entry->short_name : 'N', value, err);
}

/* What follows "=" may be a key. */
static bool reject(const struct ibdr_classic *run, const char *word, bool lacks_value, GError **err)
{
	g_autofree char *option =
		optopt && optopt < FIRST_INDEX ? g_strdup_printf("-%c", optopt) : g_strndup(word, strcspn(word, "="));

	return ibdr_fail(err, "%s %s; see `ibdoctor %s --help`", option,
			 lacks_value ? "needs a value" : "is not an option, or is short for several", run->name);
}

static bool read_words(const struct parser *parser, char **argv, GError **err)
{
	g_autoptr(GArray) names = g_array_new(true, true, sizeof(struct option));
	g_autoptr(GString) letters = g_string_new(":");
	int argc = (int)g_strv_length(argv);

	for (guint i = 0; i < parser->entries->len; i++) {
		const GOptionEntry *entry = &g_array_index(parser->entries, GOptionEntry, i);
		bool has_value = entry->arg != G_OPTION_ARG_NONE;
		int kind = i < parser->first_own ? optional_argument : has_value;

		if (*entry->long_name)
			g_array_append_vals(names,
					    &(struct option){ entry->long_name, kind, NULL, FIRST_INDEX + (int)i }, 1);
		if (entry->short_name)
			g_string_append_printf(letters, "%c%s", entry->short_name, has_value ? ":" : "");
	}
	optind = 0;
	for (int found; (found = getopt_long(argc, argv, letters->str, (void *)names->data, NULL)) != -1;) {
		if (found == '?' || found == ':')
			return reject(parser->run, argv[optind - 1], found == ':', err);
		if (!apply(parser, found >= FIRST_INDEX ? found - FIRST_INDEX : find_letter(parser, found), optarg,
			   err))
			return false;
	}
	parser->run->arguments = g_strdupv(argv + optind);
	return true;
}

bool ibdr_classic_parse(struct ibdr_classic *run, const GOptionEntry *entries, char **argv, GError **err)
{
	g_autoptr(GArray) all = g_array_new(true, true, sizeof(GOptionEntry));
	g_autoptr(GError) miscount = NULL;
	struct parser parser = { run, all };

	list_entries(&parser, entries);
	if (strchr(run->usage->shared, 'z') && access(DEFAULT_CONFIG, R_OK) == 0 &&
	    !read_config(run, DEFAULT_CONFIG, err))
		return false;
	if (!read_words(&parser, argv, err))
		return false;
	return ibdr_usage_check_count(&run->usage->help, run->arguments, &miscount) ||
	       ibdr_fail(err, "%s; see `ibdoctor %s --help`", miscount->message, run->name);
}
