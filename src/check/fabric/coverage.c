/* Says what saved files leave out, so that a check that found nothing to look at does not count as passed. */
#include "check/fabric/audit.h"

/* A scan gives its own reasons. */
static bool is_saved(const struct ibdr_audit *audit)
{
	return !ibdr_text_equal(audit->fabric->source, "scan");
}

void ibdr_check_link_coverage(struct ibdr_audit *audit)
{
	if (is_saved(audit) && audit->fabric->partial && audit->cables->len)
		ibdr_gaps_add(audit->report->unchecked, "the rest of the fabric",
			      "the input shows only a part, or is cut off; give all the output of `ibnetdiscover`");
}

static bool has_rate(const struct ibdr_port *port)
{
	return port->lanes && port->speed;
}

void ibdr_check_rate_coverage(struct ibdr_audit *audit)
{
	guint unknown = 0;

	if (!is_saved(audit))
		return;
	IBDR_EACH(const struct ibdr_port, port, audit->cables)
		unknown += !has_rate(port) && !has_rate(port->peer);
	if (unknown)
		ibdr_gaps_add(audit->report->unchecked, "rates", "the input lacks the width or speed of %u of %u links",
			      unknown, audit->cables->len);
}
