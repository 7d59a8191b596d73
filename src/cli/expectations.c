#include "cli/expectations.h"

#include "base/error.h"
#include "base/list.h"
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
	if (given->width && !(checks->expected_lanes = ibdr_width_parse(given->width)))
		return ibdr_fail(err, "--expect-width takes " IBDR_WIDTH_NAMES ", not \"%s\"", given->width);
	/* A number would be read per lane, and 100 is as often said of a 4x EDR link. */
	if (given->speed &&
	    (!g_ascii_isalpha(*given->speed) || !(checks->expected_speed = ibdr_speed_parse(given->speed))))
		return ibdr_fail(err,
				 "--expect-speed takes SDR, DDR, QDR, FDR10, FDR, EDR, HDR, NDR or XDR, not \"%s\"",
				 given->speed);
	return !given->skip || parse_skip(given->skip, checks, err);
}

void ibdr_expectations_name_nodes(const struct ibdr_expectations *given, struct ibdr_evidence *evidence)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(GHashTable) names =
		given->node_name_map ? ibdr_node_name_map_read(given->node_name_map, &error) : NULL;

	if (error)
		ibdr_gaps_add(evidence->gaps, "node names", "%s", error->message);
	IBDR_EACH(const struct ibdr_fabric, fabric, evidence->fabrics)
		ibdr_node_name_map_apply(names, fabric);
}

void ibdr_expectations_clear(struct ibdr_expectations *given)
{
	g_free(given->width);
	g_free(given->speed);
	g_free(given->node_name_map);
	g_strfreev(given->skip);
}
