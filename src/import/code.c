#include "import/code.h"

#include <stdlib.h>
#include <string.h>

#include "import/tools/pattern.h"

/* A longer line is several that were joined, and may hold output. */
#define LONGEST_CODE 200

#define CONDITION "(?:\\} ?)?(?:else )?(?:if|while|switch) ?\\(.*(?:[;{)]|&&|\\|\\|)$"
#define LABEL "case \\w+:"
#define RETURN "return [^;]*;$"
#define ARGUMENTS "(\\((?:[^()\"]++|\"(?:[^\"\\\\]|\\\\.)*+\"|(?-1))*+\\))"
#define CALL "[\\w:.>-]+ ?(?:" ARGUMENTS ";$|\\((?:\\w+, ?)?\".*(?<!\\))[\",]$)"
#define ASSIGNMENT "[\\w*.>\\[\\] -]+ = [^=]*;$"
#define OPEN_ASSIGNMENT "[\\w*.>\\[\\] -]+ = (?:\\w+\\([^=]*,|[\\w.>-]+ \\? \\w+ :)$"
#define STREAM "[\\w:()]+ << \""
#define FORMAT "\".*%[-\\d.lz]*[sdmux].*\".*[,;]$"
#define TEXT_LINE "\"[^\"]*\\\\n\"\\)?[,;]$"
#define OTHER_LANGUAGE "(?:raise [\\w.]+|print|log(?:ger|ging)\\.\\w+)\\(f?[\"']"
#define CONSTANT "[A-Z_]+(?:(?: = [\\w <]+)?,|\\);)$"
#define TABLE_ROW "(?:\\[[A-Z_]+\\]\\s*= .*|\\{ ?[A-Z_]+,[\\w\\s,]*\\}?),$"
#define SHELL "(?:.*(?:\\|\\||&&|; then) )?echo [\"'].*[\"']$"
#define SEARCH ".*grep(?: -\\S+)* (?:'[^']*'|\"[^\"]*\"|\\S+)(?: \\S+)?(?: \\|.*)?$"
#define CONFIGURE "checking (?:whether|for|if) .*\\.\\.\\. yes$"
#define MANUAL "\\w+\\(\\)(?: +and +\\w+\\(\\))? +returns? .*\\b(?:on +success|a +pointer +to|NULL +if)\\b"
#define SOURCE_FILE "\\.(?:[ch](?:pp|xx)?|cc|cuh?|inl|p(?:yx?|xd)|go|rs|java|sh|md|rst)(?:\\s|$)"

/* Outside a script, # may be root's prompt. */
static bool is_comment(const char *line, bool *in_script)
{
	*in_script |= g_str_has_prefix(line, "#!/");
	return g_str_has_prefix(line, *in_script ? "# " : "# HELP ") || g_str_has_prefix(line, "/* ");
}

/* A diff of two logs is evidence, so a patch is told by its file's name. */
static bool starts_hunk(struct ibdr_code *code, const char *line)
{
	struct ibdr_groups groups = { 0 };

	if (g_str_has_prefix(line, "+++ "))
		code->in_patch = IBDR_FIND(&groups, line, 0, "(?-i)" SOURCE_FILE);

	bool starts = code->in_patch && *line == '@' &&
		      IBDR_FIND(&groups, line, 0, "^@@ -\\d+,(\\d{1,5}) \\+\\d+,(\\d{1,5}) @@");

	if (starts)
		code->hunk_left = strtol(groups.at[1], NULL, 10) + strtol(groups.at[2], NULL, 10);
	ibdr_groups_clear(&groups);
	return starts;
}

/* A hunk may have been cut short, so a line that has no mark or indentation is judged by itself. */
static bool is_in_hunk(struct ibdr_code *code, const char *line, bool indented)
{
	if (starts_hunk(code, line))
		return true;
	if (code->hunk_left <= 0)
		return false;

	bool changed = *line == '+' || *line == '-';

	code->hunk_left -= changed ? 1 : 2;
	return changed || indented;
}

/* Most lines fail this, and so cost no search. */
static bool may_be_code(const char *line)
{
	size_t length = strlen(line);

	return length && length <= LONGEST_CODE &&
	       (strchr(";{):,\"'&|", line[length - 1]) || g_str_has_prefix(line, "checking ") ||
		strstr(line, "grep ") || strstr(line, "() "));
}

bool ibdr_line_is_code(struct ibdr_code *code, const char *line, bool indented)
{
	if (is_in_hunk(code, line, indented) || ((*line == '#' || *line == '/') && is_comment(line, &code->in_script)))
		return true;
	if (!may_be_code(line))
		return false;

	struct ibdr_groups groups = { 0 };
	bool is_code = IBDR_FIND(&groups, line, 0,
				 "(?-i)^(?:[+-]\\s+)?(?:" CONDITION "|" LABEL "|" RETURN "|" CALL "|" ASSIGNMENT
				 "|" OPEN_ASSIGNMENT "|" STREAM "|" FORMAT "|" TEXT_LINE "|" TABLE_ROW
				 "|" OTHER_LANGUAGE "|" CONSTANT "|" SHELL "|" MANUAL "|" CONFIGURE "|" SEARCH ")");

	ibdr_groups_clear(&groups);
	return is_code;
}
