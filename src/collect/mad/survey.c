/* The scanner's record of where it has been, and of what it could not read there. */
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "collect/mad/scanner.h"
#include "model/route.h"

enum { LONGEST_DETOUR = 2 };

struct miss {
	const char *what;
	enum ibdr_mad_outcome outcome;
	const struct ibdr_node *first;
	bool neighbour;
	GHashTable *nodes;
};

static void site_free(void *data)
{
	struct ibdr_site *site = data;

	g_clear_pointer(&site->lft, g_byte_array_unref);
	g_free(site);
}

static void miss_clear(void *data)
{
	g_hash_table_unref(((struct miss *)data)->nodes);
}

void ibdr_survey_init(struct ibdr_survey *survey, const struct ibdr_local_port *local)
{
	*survey = (struct ibdr_survey){
		.fabric = ibdr_fabric_new(),
		.sites = g_ptr_array_new_with_free_func(site_free),
		.site_by_port = g_hash_table_new(NULL, NULL),
		.scratch = g_ptr_array_new_with_free_func(g_free),
		.misses = g_array_new(false, false, sizeof(struct miss)),
	};
	g_array_set_clear_func(survey->misses, miss_clear);
	survey->fabric->source = "scan";
	survey->fabric->time = g_get_real_time();
	survey->fabric->local_device = g_strdup(local->gsi.device);
	survey->fabric->local_port = local->gsi.number;
	survey->fabric->local_guid = local->gsi.guid;
	survey->fabric->partial = true;
}

void ibdr_survey_clear(struct ibdr_survey *survey)
{
	g_clear_pointer(&survey->fabric, ibdr_fabric_free);
	g_clear_pointer(&survey->sites, g_ptr_array_unref);
	g_clear_pointer(&survey->site_by_port, g_hash_table_unref);
	g_clear_pointer(&survey->scratch, g_ptr_array_unref);
	g_clear_pointer(&survey->misses, g_array_unref);
}

void *ibdr_survey_alloc(struct ibdr_survey *survey, gsize size)
{
	void *block = g_malloc0(size);

	g_ptr_array_add(survey->scratch, block);
	return block;
}

struct ibdr_site *ibdr_survey_find_site(const struct ibdr_survey *survey, const struct ibdr_port *any_port)
{
	return g_hash_table_lookup(survey->site_by_port, ibdr_port_endpoint(any_port));
}

bool ibdr_site_owns(const struct ibdr_site *site, guint16 lid)
{
	return ibdr_port_has_lid(site->port) && ibdr_port_owns_lid(site->port, lid);
}

struct ibdr_site *ibdr_survey_find_lid(const struct ibdr_survey *survey, guint16 lid)
{
	IBDR_EACH(struct ibdr_site, site, survey->sites)
		if (ibdr_site_owns(site, lid))
			return site;
	return NULL;
}

struct ibdr_site *ibdr_site_get(ibdr_scanner *scanner, struct ibdr_port *any_port)
{
	struct ibdr_site *site = ibdr_survey_find_site(&scanner->survey, any_port);

	if (site)
		return site;
	site = g_new0(struct ibdr_site, 1);
	site->scanner = scanner;
	site->port = ibdr_port_endpoint(any_port);
	/* The two ports of an adapter are two sites with one processor. */
	site->sma.one_at_a_time = site->gsa.one_at_a_time = !ibdr_site_is_switch(site);
	g_ptr_array_add(scanner->survey.sites, site);
	g_hash_table_insert(scanner->survey.site_by_port, site->port, site);
	return site;
}

bool ibdr_site_claim(struct ibdr_site *site, enum ibdr_scan_want want)
{
	if (!ibdr_scanner_wants(site->scanner, want) || site->asked & want)
		return false;
	site->asked |= want;
	return true;
}

bool ibdr_site_address(struct ibdr_site *site)
{
	const struct ibdr_port *port = site->port;

	if (site->scanner->local.gsi.state < IBDR_STATE_ACTIVE || !ibdr_port_has_lid(port) || site->shares_lid ||
	    site->full_member == IBDR_NO || (!ibdr_site_is_switch(site) && port->state != IBDR_STATE_ACTIVE))
		return false;
	if (!site->gsa.address.qp)
		site->gsa.address = ibdr_port_gsi_address(port);
	return true;
}

static bool passes_through(const struct ibdr_mad_agent *route, const struct ibdr_mad_agent *agent)
{
	while (route && route != agent)
		route = route->via;
	return route != NULL;
}

/* A bad cable on the way to a switch would hide all that lies behind it, so each repeat comes in by another link. */
static bool try_another_way(const struct ibdr_mad_query *query, guint lost)
{
	struct ibdr_site *site = query->context;
	const GPtrArray *ports = site->port->node->ports;
	guint current = 0;

	if (!lost || !site->sma.via || !ibdr_site_is_switch(site))
		return true;
	IBDR_EACH(const struct ibdr_port, port, ports)
		if (port->peer && port->peer->number == site->sma.exit_port &&
		    &ibdr_survey_find_site(&site->scanner->survey, port->peer)->sma == site->sma.via)
			current = port->number;
	for (guint i = 1; i < ports->len; i++) {
		const struct ibdr_port *peer = ((struct ibdr_port *)ports->pdata[(current + i) % ports->len])->peer;
		struct ibdr_site *via = peer ? ibdr_survey_find_site(&site->scanner->survey, peer) : NULL;

		if (via && via->directed && ibdr_site_is_switch(via) && !passes_through(&via->sma, &site->sma) &&
		    ibdr_mad_agent_route(&via->sma, NULL) < MIN(site->first_hops + LONGEST_DETOUR, IBDR_MAD_MAX_HOPS)) {
			site->sma.via = &via->sma;
			site->sma.exit_port = peer->number;
			break;
		}
	}
	return true;
}

void ibdr_site_ask_smp(struct ibdr_site *site, guint16 attribute, guint32 modifier, ibdr_site_done *done)
{
	const struct ibdr_mad_query query = { .mgmt_class = IB_SMI_CLASS,
					      .attribute = attribute,
					      .modifier = modifier,
					      .done = done,
					      .prepare = try_another_way,
					      .context = site };

	ibdr_engine_ask(site->scanner->engine, &site->sma, &query);
}

void ibdr_survey_miss(struct ibdr_survey *survey, const char *what, const struct ibdr_node *node,
		      enum ibdr_mad_outcome outcome, bool neighbour)
{
	for (guint i = 0; i < survey->misses->len; i++) {
		struct miss *miss = &g_array_index(survey->misses, struct miss, i);

		if (miss->outcome == outcome && strcmp(miss->what, what) == 0) {
			g_hash_table_add(miss->nodes, (void *)node);
			return;
		}
	}

	struct miss miss = { what, outcome, node, neighbour, g_hash_table_new(NULL, NULL) };

	g_hash_table_add(miss.nodes, (void *)node);
	g_array_append_val(survey->misses, miss);
}

bool ibdr_site_answered(struct ibdr_site *site, const char *what, const struct ibdr_mad_reply *reply)
{
	if (reply->data)
		return true;
	ibdr_survey_miss(&site->scanner->survey, what, site->port->node, reply->outcome, false);
	return false;
}

static const char *outcome_phrase(enum ibdr_mad_outcome outcome)
{
	static const char *const phrases[] = {
		[IBDR_MAD_ANSWERED] = "answered",
		[IBDR_MAD_SILENT] = "did not answer",
		[IBDR_MAD_BUSY] = "stayed busy",
		[IBDR_MAD_REJECTED] = "rejected the query",
		[IBDR_MAD_MALFORMED] = "sent a malformed reply",
		[IBDR_MAD_NOT_SENT] = "could not be asked from this port",
	};

	return phrases[outcome];
}

void ibdr_survey_report_misses(const struct ibdr_survey *survey, GPtrArray *gaps)
{
	for (guint i = 0; i < survey->misses->len; i++) {
		const struct miss *miss = &g_array_index(survey->misses, struct miss, i);
		guint others = g_hash_table_size(miss->nodes) - 1;
		g_autoptr(GString) who =
			g_string_new(miss->first ? ibdr_node_name(miss->first) : "the subnet administrator");

		if (miss->first && !who->len)
			g_string_printf(who, IBDR_GUID_FORMAT, miss->first->guid);
		if (others)
			g_string_append_printf(who, " and %u other node%s", others, ibdr_text_plural(others));
		ibdr_gaps_add(gaps, miss->what, "%s%s %s", miss->neighbour ? "a neighbour of " : "", who->str,
			      outcome_phrase(miss->outcome));
	}
}
