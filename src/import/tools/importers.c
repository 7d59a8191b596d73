/* The readers of command output about a host. They share one importer, because they share each host's progress. */
#include <string.h>

#include "base/text.h"
#include "import/tools/paste.h"

/* Even output joined into one line is shorter. */
#define LONGEST_LINE 16384

static const char *const openers[] = {
	"CA type: ",
	"CA 'mlx",
	"hca_id:",
	"Infiniband device '",
	"node GUID",
	"port 1 ==> ",
	"physical_state ",
	"sminfo: sm lid",
	"<BROADCAST,MULTICAST",
	"BROADCAST,RUNNING",
	"Link encap:",
	"max locked memory",
	"ulimit -l",
	"Linux version ",
	"MLNX_OFED_LINUX-",
	"Size  Used by",
	"controller: Mellanox",
	"verbsPorts ",
	"local NI(s):",
	"#iterations",
	"export NCCL_",
	"export UCX_",
	"export OMPI_",
	"export I_MPI_",
	"export FI_",
	NULL,
};

static bool (*const readers[])(struct ibdr_paste *paste) = {
	ibdr_read_adapters, ibdr_read_device_rows, ibdr_read_netdevs,  ibdr_read_modules,
	ibdr_read_pci,      ibdr_read_files,       ibdr_read_limits,   ibdr_read_gpfs,
	ibdr_read_lnet,     ibdr_read_settings,    ibdr_read_perftest, ibdr_read_system,
};

static void take_text(struct ibdr_paste *paste, const struct ibdr_line *line)
{
	if (!paste->buffer)
		paste->buffer = g_string_new(NULL);
	g_string_set_size(paste->buffer, line->length);

	char *start = paste->buffer->str, *end = start;

	for (size_t i = 0; i < line->length; i++) {
		if (line->text[i] && !g_ascii_isspace(line->text[i]))
			*end++ = line->text[i];
		else if (end > start && end[-1] != ' ')
			*end++ = ' ';
	}
	end[end > start && end[-1] == ' ' ? -1 : 0] = '\0';
	paste->text = start;
	paste->line = line;
}

/* True if the line is itself a command. */
static bool follow_commands(struct ibdr_paste *paste, const struct ibdr_line *line)
{
	bool told_anew = !ibdr_text_equal(line->command, paste->told_command);
	/* A lone # is a comment, except straight after a command. */
	bool is_prompt = line->is_command ||
			 (ibdr_text_equal(paste->text, "#") && paste->command.lists && !paste->command.answered);
	/* `set -x` puts a plus before each command. */
	if (!is_prompt && g_str_has_prefix(paste->text, "+ ")) {
		paste->text += 2;
		paste->text -= ibdr_paste_is_bare_command(paste) ? 0 : 2;
	}

	bool is_command = is_prompt || (!line->is_prose && ibdr_paste_is_bare_command(paste));

	if (told_anew)
		ibdr_text_set(&paste->told_command, line->command);
	if (is_command || told_anew)
		ibdr_paste_start_command(paste, is_command ? paste->text : line->command, is_prompt);
	if (is_prompt)
		paste->captions.host = NULL;
	ibdr_paste_turn_to(paste, paste->captions.host ? paste->captions.host : line->host);
	return is_command;
}

static bool read_line(void *state, const struct ibdr_line *line, struct ibdr_evidence *evidence)
{
	struct ibdr_paste *paste = state;

	if (line->length > LONGEST_LINE)
		return false;
	paste->evidence = evidence;
	take_text(paste, line);
	if (follow_commands(paste, line)) {
		ibdr_read_prompt(paste);
		ibdr_read_mentions(paste);
		ibdr_read_limits(paste);
		ibdr_read_settings(paste);
		return false;
	}
	if (!*paste->text)
		return false;
	if (ibdr_paste_says_no_output(paste))
		return false;
	ibdr_paste_note_answer(paste);
	if (ibdr_read_joined_adapters(paste))
		return false;
	for (size_t i = 0; !line->is_prose && i < G_N_ELEMENTS(readers); i++)
		if (readers[i](paste))
			return true;
	ibdr_read_captions(paste);
	if (line->is_prose)
		ibdr_read_mentions(paste);
	/* What follows a sentence is no longer the command's answer. */
	paste->cursor->strays = MIN(paste->cursor->strays + (line->is_prose ? IBDR_MOST_ITEMS : 1), IBDR_MOST_ITEMS);
	ibdr_listing_note_stray(paste);
	return false;
}

static void end_file(void *state, struct ibdr_evidence *evidence)
{
	struct ibdr_paste *paste = state;

	paste->evidence = evidence;
	ibdr_paste_start_command(paste, NULL, false);
	ibdr_paste_clear(paste);
}

static const struct ibdr_importer tools = { openers, sizeof(struct ibdr_paste), read_line, end_file };

const struct ibdr_importer *const ibdr_tool_importers[] = { &tools, NULL };
