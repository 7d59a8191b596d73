#include "import/code.h"

#include <string.h>

#include "import/tools/pattern.h"

/* A longer line is several that were joined, and may hold output. */
#define LONGEST_CODE 200

#define CONDITION "(?:\\} ?)?(?:else )?(?:if|while|switch) ?\\(.*(?:[;{)]|&&|\\|\\|)$"
#define LABEL "case \\w+:"
#define ARGUMENTS "(\\((?:[^()\"]++|\"(?:[^\"\\\\]|\\\\.)*+\"|(?-1))*+\\))"
#define CALL "[\\w:.>-]+ ?(?:" ARGUMENTS ";$|\\((?:\\w+, ?)?\".*(?<!\\))[\",]$)"
#define ASSIGNMENT "[\\w*.>\\[\\] -]+ = [^=]*;$"
#define STREAM "[\\w:()]+ << \""
#define FORMAT "\".*%[-\\d.lz]*[sdmux].*\".*[,;]$"
#define OTHER_LANGUAGE "(?:raise [\\w.]+|print|log(?:ger|ging)\\.\\w+)\\(f?[\"']"
#define CONSTANT "[A-Z_]+(?: = [\\w <]+)?,$"
#define SHELL "(?:.*(?:\\|\\||&&|; then) )?echo [\"'].*[\"']$"
#define SEARCH ".*grep(?: -\\S+)* (?:'[^']*'|\"[^\"]*\"|\\S+)(?: \\S+)?(?: \\|.*)?$"
#define CONFIGURE "checking (?:whether|for|if) .*\\.\\.\\. yes$"
#define MANUAL "\\w+\\(\\)(?: +and +\\w+\\(\\))? +returns? .*\\b(?:on +success|a +pointer +to|NULL +if)\\b"

/* Outside a script, # may be root's prompt. */
static bool is_comment(const char *line, bool *in_script)
{
	*in_script |= g_str_has_prefix(line, "#!/");
	return g_str_has_prefix(line, *in_script ? "# " : "# HELP ");
}

/* Most lines fail this, and so cost no search. */
static bool may_be_code(const char *line)
{
	size_t length = strlen(line);

	return length && length <= LONGEST_CODE &&
	       (strchr(";{):,\"'&|", line[length - 1]) || g_str_has_prefix(line, "checking ") ||
		strstr(line, "grep ") || strstr(line, "() "));
}

bool ibdr_line_is_code(const char *line, bool *in_script)
{
	if (*line == '#' && is_comment(line, in_script))
		return true;
	if (!may_be_code(line))
		return false;

	struct ibdr_groups groups = { 0 };
	bool is_code = IBDR_FIND(&groups, line, 0,
				 "(?-i)^(?:" CONDITION "|" LABEL "|" CALL "|" ASSIGNMENT "|" STREAM "|" FORMAT
				 "|" OTHER_LANGUAGE "|" CONSTANT "|" SHELL "|" MANUAL "|" CONFIGURE "|" SEARCH ")");

	ibdr_groups_clear(&groups);
	return is_code;
}
