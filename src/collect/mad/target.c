/* Getting to one node, by directed route, LID or GUID, without discovering the rest. */
#include "base/error.h"
#include "base/text.h"
#include "collect/mad/scanner.h"

/* Nodes on the way get no more than their identity read, whatever the last request was. */
static struct ibdr_site *start_at_home(ibdr_scanner *scanner, GError **err)
{
	ibdr_scanner_begin(scanner, &(struct ibdr_scan_request){ 0 });
	if (!scanner->survey.home)
		ibdr_fail(err, "%s port %d %s", scanner->local.gsi.device, scanner->local.gsi.number,
			  scanner->stopped ? "was not scanned to the end" : ibdr_access_phrase(scanner->access));
	return scanner->survey.home;
}

static struct ibdr_site *cross(struct ibdr_site *site, guint8 exit_port, GError **err)
{
	struct ibdr_site *next = ibdr_discover_step(site, exit_port);
	const struct ibdr_port *port = ibdr_node_find_port(site->port->node, exit_port);

	if (!next)
		ibdr_fail(err, "\"%s\" port %u %s", ibdr_node_name(site->port->node), exit_port,
			  !port || !port->info              ? "cannot be used"
			  : port->phys != IBDR_PHYS_LINK_UP ? "has no link"
							    : "leads to no node that answers");
	return next;
}

static guint8 read_exit(struct ibdr_site *site, guint16 lid)
{
	const struct ibdr_node *node = site->port->node;

	ibdr_discover_switch_info(site);
	ibdr_scanner_run(site->scanner);
	ibdr_tables_read_route(site, lid);
	ibdr_scanner_run(site->scanner);
	return node->lft && lid < node->lft->len ? node->lft->data[lid] : IBDR_NO_ROUTE;
}

/* Takes the way that a packet to `lid` would, which yields a directed route. */
static struct ibdr_site *follow_routes(struct ibdr_site *site, guint16 lid, GError **err)
{
	g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);

	for (bool first = true; site && !ibdr_site_owns(site, lid); first = false) {
		const char *name = ibdr_node_name(site->port->node);
		guint8 exit_port = ibdr_site_is_switch(site) ? read_exit(site, lid) : site->port->number;

		if (!g_hash_table_add(passed, site))
			ibdr_fail(err, "the route to LID %u loops at \"%s\"", lid, name);
		else if (!first && !ibdr_site_is_switch(site))
			ibdr_fail(err, "the route to LID %u ends at \"%s\", which has another LID", lid, name);
		else if (exit_port == IBDR_NO_ROUTE)
			ibdr_fail(err, "\"%s\" has no route to LID %u", name, lid);
		else if ((site = cross(site, exit_port, err)))
			continue;
		return NULL;
	}
	return site;
}

static struct ibdr_site *reach_lid(ibdr_scanner *scanner, guint16 lid, bool directed, GError **err)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;
	struct ibdr_site *site = ibdr_survey_find_lid(&scanner->survey, lid);

	if (site && (site->directed || !directed))
		return site;
	if (local->state < IBDR_STATE_ACTIVE) {
		ibdr_fail(err, "%s port %d is %s, so it cannot reach a LID", local->device, local->number,
			  ibdr_state_name(local->state));
		return NULL;
	}
	if (!directed) {
		ibdr_discover_lid(scanner, lid);
		ibdr_scanner_run(scanner);
		if ((site = ibdr_survey_find_lid(&scanner->survey, lid)))
			return site;
	}
	/* After silence, this finds the place where the packet is lost. */
	return follow_routes(scanner->survey.home, lid, err);
}

struct ibdr_site *ibdr_target_reach(ibdr_scanner *scanner, const struct ibdr_scan_target *target, bool directed,
				    GError **err)
{
	struct ibdr_site *site = start_at_home(scanner, err);
	guint16 lid = target->lid;

	if (!site || (!lid && !target->guid && !target->path))
		return site;
	ibdr_discover_visit(site, 0, true);
	ibdr_scanner_run(scanner);
	for (guint hop = 0; target->path && site && hop < target->path->len; hop++)
		site = cross(site, target->path->data[hop], err);
	if (target->path)
		return site;
	if (target->guid && !(lid = ibdr_manager_find_guid(scanner, target->guid))) {
		ibdr_fail(err, "no subnet administrator knows a port with GUID " IBDR_GUID_FORMAT, target->guid);
		return NULL;
	}
	return reach_lid(scanner, lid, directed, err);
}

void ibdr_scanner_identify(ibdr_scanner *scanner, const guint16 *lids, guint count)
{
	g_autofree struct ibdr_port **known = ibdr_fabric_index_lids(scanner->survey.fabric);

	if (!start_at_home(scanner, NULL))
		return;
	for (guint i = 0; i < count; i++)
		if (ibdr_lid_is_unicast(lids[i]) && !known[lids[i]])
			ibdr_discover_lid(scanner, lids[i]);
	ibdr_scanner_run(scanner);
}

bool ibdr_scanner_trace(ibdr_scanner *scanner, const struct ibdr_scan_target *from, guint16 to, GError **err)
{
	struct ibdr_site *site = ibdr_target_reach(scanner, from, true, err);

	if (!site)
		return false;
	ibdr_discover_visit(site, 0, true);
	ibdr_scanner_run(scanner);
	return follow_routes(site, to, err) != NULL;
}
