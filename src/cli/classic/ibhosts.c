#include "cli/classic/commands.h"
#include "cli/classic/listing.h"

static const struct ibdr_classic_usage usage = {
	.help = { .synopsis = "ibhosts [OPTION]... [TOPOLOGY-FILE]",
		  .about = "List the channel adapters of the fabric, or of a saved topology.",
		  .examples = "  ibdoctor ibhosts\n"
			      "  ibdoctor ibhosts last-week.topo",
		  .most_arguments = 1 },
	.shared = "CPtyzNV",
	.misused = IBDR_CLASSIC_FAILED,
};

int ibdr_classic_ibhosts(char **argv)
{
	return ibdr_listing_of_kind(&usage, IBDR_ADAPTER, argv);
}
