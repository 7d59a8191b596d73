#pragma once
#include "render/classic/changes.h"

struct ibdr_links_style {
	bool lines; /* no headings: each line names both ends */
	bool only_down;
	bool timeouts;                     /* each port's head-of-queue lifetime and stall count */
	const struct ibdr_fabric *earlier; /* optional: ports that were down there, and still are, are left out */
	bool blank_peers;                  /* one that does not answer looks like none */
};

/* `style` is a struct ibdr_links_style. */
bool ibdr_links_shows(const struct ibdr_port *port, const void *style);
bool ibdr_links_shows_any(const struct ibdr_node *node, const struct ibdr_links_style *style);

void ibdr_links_print(FILE *out, const GPtrArray *nodes, const struct ibdr_links_style *style);
void ibdr_links_print_changes(FILE *out, const GArray *changes, const struct ibdr_links_style *style);

/* From "[  ] ==(" to the end of the line. */
void ibdr_link_print(FILE *out, const struct ibdr_port *port, const struct ibdr_links_style *style);
