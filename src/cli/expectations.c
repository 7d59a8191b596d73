#include "cli/expectations.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/text.h"
#include "import/dumps/dumps.h"

static bool parse_skip(char **lists, struct ibdr_check_options *checks, GError **err)
{
	g_autofree char *joined = g_strjoinv(",", lists);
	g_autofree char *names = g_ascii_strdown(joined, -1);
	g_autofree char *choices = g_strdelimit(g_strdup(IBDR_FABRIC_CHECKS), "|", ' ');

	checks->skip = g_strsplit(names, ",", -1);
	for (char **name = checks->skip; *name; name++)
		if (!ibdr_text_is_one_of(g_strstrip(*name), IBDR_FABRIC_CHECKS))
			return ibdr_fail(err, "--skip: there is no check \"%s\"; the checks are: %s", *name, choices);
	return true;
}

bool ibdr_expectations_parse(const struct ibdr_expectations *given, struct ibdr_check_options *checks, GError **err)
{
	if (given->width && !ibdr_text_is_one_of(given->width, "1x|2x|4x|8x|12x|1|2|4|8|12"))
		return ibdr_fail(err, "--expect-width takes 1x, 2x, 4x, 8x or 12x, not \"%s\"", given->width);
	if (given->width)
		checks->expected_lanes = atoi(given->width);
	if (given->speed && !(checks->expected_speed = ibdr_speed_parse(given->speed)))
		return ibdr_fail(err,
				 "--expect-speed takes SDR, DDR, QDR, FDR10, FDR, EDR, HDR, NDR or XDR, not \"%s\"",
				 given->speed);
	return !given->skip || parse_skip(given->skip, checks, err);
}

void ibdr_expectations_name_nodes(const struct ibdr_expectations *given, struct ibdr_evidence *evidence)
{
	g_autoptr(GError) error = NULL;

	if (given->node_name_map && !ibdr_node_name_map_apply(evidence, given->node_name_map, &error))
		ibdr_gaps_add(evidence->gaps, "node names", "%s", error->message);
}

void ibdr_expectations_clear(struct ibdr_expectations *given)
{
	g_free(given->width);
	g_free(given->speed);
	g_free(given->node_name_map);
	g_strfreev(given->skip);
}
