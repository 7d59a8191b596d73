#include "import/code.h"

#include <string.h>

#include "import/tools/pattern.h"

#define CONDITION "(?:\\} ?)?(?:else )?(?:if|while|switch) ?\\(.*(?:[;{)]|&&|\\|\\|)$"
#define LABEL "case \\w+:"
#define CALL "[\\w:.>-]+ ?\\((?:.*\\);$|(?:\\w+, ?)?\".*(?<!\\))[\",]$)"
#define ASSIGNMENT "[\\w*.>\\[\\] -]+ = [^=]*;$"
#define STREAM "[\\w:()]+ << \""
#define FORMAT "\".*%[-\\d.lz]*[sdmux].*\".*[,;]$"
#define OTHER_LANGUAGE "(?:raise [\\w.]+|print|log(?:ger|ging)\\.\\w+)\\(f?[\"']"

bool ibdr_line_is_code(const char *line)
{
	if (!*line || !strchr(";{):,\"&|", line[strlen(line) - 1]))
		return false;

	struct ibdr_groups groups = { 0 };
	bool is_code = IBDR_FIND(&groups, line, 0,
				 "(?-i)^(?:" CONDITION "|" LABEL "|" CALL "|" ASSIGNMENT "|" STREAM "|" FORMAT
				 "|" OTHER_LANGUAGE ")");

	ibdr_groups_clear(&groups);
	return is_code;
}
