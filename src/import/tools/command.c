/* What a typed command promises of the lines after it. */
#include <string.h>

#include "base/list.h"
#include "import/tools/paste.h"

/* What may come before a tool's name and still leave its output under the right host. */
#define RUNNER "^(?:sudo )?(?:(?:pdsh|clush) .*? ['\"]?)?(?:sudo )?(?:\\S*/)?"
#define END "['\"]?$"
#define ALWAYS_PRINTS                                                                                                  \
	"(?:ibv_dev[^|>]*|(?:lsmod|lspci|uname|sminfo|ofed_info|getenforce|ulimit|ibstatus)(?: -[a-z]+)*)$"

static enum ibdr_listing full_listing(struct ibdr_paste *paste, const char *tool)
{
	if (IBDR_IN(paste, tool,
		    RUNNER "(?:(?:ibstat|ibstatus|ibv_devinfo|ibv_devices)(?: -[vl])?|rdma (?:link|dev)(?: show)?|"
			   "(?:ls|ll)(?: -\\w+)* /sys/class/infiniband/?)" END))
		return IBDR_LISTING_DEVICES;
	if (IBDR_IN(paste, tool, RUNNER "(?:lsmod|cat /proc/modules)" END))
		return IBDR_LISTING_MODULES;
	if (IBDR_IN(paste, tool, RUNNER "lspci(?: -(?-i:[vnkD]+)| -d ?15b3:)*" END))
		return IBDR_LISTING_PCI;
	if (IBDR_IN(paste, tool, RUNNER "(?:ls|ll)(?: -\\w+)* /dev/infiniband(?:/\\*?)?(?: -\\w+)*" END))
		return IBDR_LISTING_DEVNODES;
	return IBDR_LISTING_NONE;
}

/* The expression of a filter that is one grep and keeps whole lines; else NULL. */
static GRegex *parse_grep(const char *filter)
{
	g_auto(GStrv) words = NULL;
	g_autoptr(GString) expression = g_string_new(NULL);
	GRegexCompileFlags flags = G_REGEX_RAW;

	if (!g_shell_parse_argv(filter, NULL, &words, NULL) || !g_str_has_suffix(words[0], "grep"))
		return NULL;

	bool extended = strcmp(words[0], "egrep") == 0;

	for (char **word = words + 1; *word; word++) {
		if (**word != '-') {
			if (expression->len && strcmp(word[-1], "-e") != 0)
				return NULL;
			g_string_append_printf(expression, "%s%s", expression->len ? "\n" : "", *word);
		} else if (strspn(*word + 1, "iEPe") == strlen(*word + 1)) {
			flags |= strchr(*word, 'i') ? G_REGEX_CASELESS : 0;
			extended |= strpbrk(*word, "EP") != NULL;
		} else if (!g_str_has_prefix(*word, "--color")) {
			return NULL;
		}
	}

	g_auto(GStrv) choices = g_strsplit(expression->str, extended ? "|" : "\\|", -1);
	g_autofree char *lines = g_strjoinv("\n", choices);

	/* In a basic expression these are plain characters, and the user's grep did not do what they meant. */
	if (!expression->len || (!extended && strpbrk(lines, "|()+?")))
		return NULL;
	return g_regex_new(g_strdelimit(lines, "\n", '|'), flags, 0, NULL);
}

static void command_free(void *data)
{
	ibdr_typed_command_clear(data);
	g_free(data);
}

static void take_as_empty(struct ibdr_paste *paste)
{
	ibdr_paste_turn_to(paste, paste->command.host);
	ibdr_listing_continue(paste, paste->command.lists)->origin = paste->command.origin;
	ibdr_listing_close(paste);
}

static void believe_silences(struct ibdr_paste *paste)
{
	struct ibdr_typed_command current = paste->command;
	const char *host = paste->cursor ? paste->cursor->name : NULL;
	g_autoptr(GPtrArray) silent = g_steal_pointer(&paste->silent_commands);

	paste->shows_output = IBDR_YES;
	IBDR_EACH(const struct ibdr_typed_command, command, silent) {
		paste->command = *command;
		take_as_empty(paste);
	}
	paste->command = current;
	if (silent)
		ibdr_paste_turn_to(paste, host);
}

void ibdr_paste_note_answer(struct ibdr_paste *paste)
{
	const struct ibdr_typed_command *command = &paste->command;

	/* A guide has sentences, fences and blank lines after its commands. */
	if (command->prompted && !command->answered && paste->shows_output != IBDR_YES && !paste->line->is_prose &&
	    paste->line->origin.line <= command->origin.line + 1 && !g_str_has_suffix(command->text, "\\") &&
	    !IBDR_MATCH(paste, "^(?:```|~~~|[a-z]+,? [^:]*[.:]$)"))
		believe_silences(paste);
	paste->command.answered = true;
}

/* A command with a prompt straight after it printed nothing, unless this is a guide or a list of what was tried. */
static void judge_silence(struct ibdr_paste *paste)
{
	struct ibdr_typed_command *command = &paste->command;

	if (IBDR_IN(paste, command->text, "\\b(?:pdsh|clush) "))
		return;
	if (IBDR_IN(paste, command->text, RUNNER ALWAYS_PRINTS)) {
		paste->shows_output = IBDR_NO;
		g_clear_pointer(&paste->silent_commands, g_ptr_array_unref);
	} else if (!command->lists || paste->shows_output == IBDR_NO) {
		return;
	} else if (paste->shows_output == IBDR_YES || command->host) {
		take_as_empty(paste);
	} else if (!paste->silent_commands || paste->silent_commands->len < IBDR_MOST_ITEMS) {
		struct ibdr_typed_command *kept = g_new(struct ibdr_typed_command, 1);

		*kept = *command;
		command->text = NULL;
		command->grep = NULL;
		if (!paste->silent_commands)
			paste->silent_commands = g_ptr_array_new_with_free_func(command_free);
		g_ptr_array_add(paste->silent_commands, kept);
	}
}

/* `prompt` is the text at the prompt that follows, or NULL. */
static void finish_command(struct ibdr_paste *paste, const char *prompt)
{
	if (prompt && paste->command.prompted && !paste->command.answered)
		judge_silence(paste);
	/* Only a terminal shows a prompt with nothing typed. */
	if (prompt && !prompt[*prompt == '#'] && paste->shows_output != IBDR_NO)
		believe_silences(paste);
	IBDR_EACH(struct ibdr_cursor, cursor, paste->open_cursors) {
		paste->cursor = cursor;
		ibdr_listing_close(paste);
		cursor->is_open = false;
	}
	g_clear_pointer(&paste->open_cursors, g_ptr_array_unref);
}

void ibdr_paste_start_command(struct ibdr_paste *paste, const char *text, bool prompted)
{
	struct ibdr_typed_command *command = &paste->command;

	finish_command(paste, prompted ? text : NULL);
	ibdr_typed_command_clear(command);
	*command = (struct ibdr_typed_command){ .text = g_strdup(text),
						.serial = command->serial + 1,
						.prompted = prompted };
	if (!text)
		return;
	command->origin = paste->line->origin;
	command->host = paste->line->host;

	const char *pipe = strchrnul(text, '|');
	g_autofree char *tool = g_strchomp(g_strndup(text, (size_t)(pipe - text)));

	command->lists = full_listing(paste, tool);
	if (command->lists && *pipe) {
		command->grep = parse_grep(pipe + 1);
		if (!command->grep)
			command->lists = IBDR_LISTING_NONE;
	}
}

void ibdr_read_prompt(struct ibdr_paste *paste)
{
	const struct ibdr_line *line = paste->line;

	/* Docker names a container's host by the start of its id. */
	if (line->is_command && line->host && IBDR_IN(paste, line->host, "^[0-9a-f]{12}$"))
		ibdr_paste_fact(paste, "yes", "container");
	if (!IBDR_MATCH(paste, "^(sudo )?(?:\\S*/)?(?:ib(?:netdiscover|linkinfo|hosts|switches|nodes|ping|diagnet|addr|"
			       "queryerrors|portstate|tracert|route)|sminfo|(?:perf|smp|sa)query|opensm)(?: |$)"))
		return;
	if (*GROUP(1) || line->prompt_sign == '#')
		ibdr_paste_fact(paste, "root", "prompt");
	else if (line->prompt_sign == '$')
		ibdr_paste_fact(paste, "user", "prompt");
}

bool ibdr_paste_is_bare_command(struct ibdr_paste *paste)
{
	return IBDR_MATCH(
		paste,
		"^(?:sudo )?(?:(?:ibstat|ibstatus|ibv_devinfo|ibv_devices|lsmod|lspci|getenforce|ofed_info|uname|"
		"ulimit|rdma link(?: show)?)(?: -\\w+)*|(?:ls|ll|cat)(?: -\\w+)* /(?:sys|dev|proc)/[^ :]+)(?: "
		"?\\|.*)?$");
}

bool ibdr_paste_says_no_output(struct ibdr_paste *paste)
{
	if (!paste->command.lists || paste->command.answered ||
	    !IBDR_MATCH(paste, "^\\W*(?:(?:returns|shows|prints|gives) )?(?:no "
			       "(?:output|results?)|nothing|empty|blank)(?: output| at all)?\\W*$"))
		return false;
	ibdr_listing_continue(paste, paste->command.lists)->origin = paste->command.origin;
	paste->command.answered = true;
	return true;
}

bool ibdr_paste_is_filtered(const struct ibdr_paste *paste)
{
	return paste->command.text && strchr(paste->command.text, '|');
}

bool ibdr_paste_would_show(const struct ibdr_paste *paste, const char *row)
{
	return !paste->command.grep || g_regex_match(paste->command.grep, row, 0, NULL);
}
