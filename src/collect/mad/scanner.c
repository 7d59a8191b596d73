/* One local port's scan, from request to finished fabric. */
#include "collect/mad/scanner.h"

#include <errno.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "model/cycle.h"

/* The first finds the GUIDs that may be duplicated, the second those that hid behind them. */
enum { MOST_PASSES = 3 };

static bool tick(void *data)
{
	const ibdr_scanner *scanner = data;
	const struct ibdr_mad_totals *totals = ibdr_engine_totals(scanner->engine);
	const struct ibdr_scan_progress progress = { scanner->survey.fabric->nodes->len,
						     totals->smps + totals->others };

	return !scanner->options->progress || scanner->options->progress(&progress, scanner->options->progress_data);
}

bool ibdr_scanner_run(ibdr_scanner *scanner)
{
	scanner->stopped = ibdr_engine_run(scanner->engine, 0);
	return !scanner->stopped;
}

ibdr_scanner *ibdr_scanner_open_port(const struct ibdr_scan_options *options, const struct ibdr_local_port *local,
				     GError **err)
{
	ibdr_umad *transport = ibdr_umad_open(&local->smi, &local->gsi, err);

	if (!transport) {
		g_prefix_error(err, "%s port %d: ", local->gsi.device, local->gsi.number);
		return NULL;
	}

	ibdr_scanner *scanner = g_new0(ibdr_scanner, 1);

	scanner->options = options;
	scanner->local = *local;
	scanner->transport = transport;
	scanner->engine = ibdr_engine_new(transport, &options->keys, tick, scanner);
	ibdr_engine_limit(scanner->engine, options->timeout_ms, options->most_smps);
	if (options->sm_lid)
		scanner->local.gsi.sm_lid = options->sm_lid;
	scanner->suspects = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	scanner->epoch = g_get_real_time() - g_get_monotonic_time();
	ibdr_survey_init(&scanner->survey, local);
	if (!options->without_smps)
		ibdr_discover_home(scanner);
	return scanner;
}

void ibdr_scanner_free(ibdr_scanner *scanner)
{
	ibdr_engine_free(scanner->engine);
	ibdr_umad_close(scanner->transport);
	ibdr_survey_clear(&scanner->survey);
	g_hash_table_unref(scanner->suspects);
	g_free(scanner);
}

const struct ibdr_fabric *ibdr_scanner_fabric(const ibdr_scanner *scanner)
{
	return scanner->survey.fabric;
}

const struct ibdr_mad_port *ibdr_scanner_local_port(const ibdr_scanner *scanner)
{
	return &scanner->local.gsi;
}

const struct ibdr_mad_totals *ibdr_scanner_totals(const ibdr_scanner *scanner)
{
	return ibdr_engine_totals(scanner->engine);
}

void ibdr_scanner_begin(ibdr_scanner *scanner, const struct ibdr_scan_request *request)
{
	scanner->request = *request;
	scanner->requests++;
}

static void start_afresh(ibdr_scanner *scanner)
{
	ibdr_survey_clear(&scanner->survey);
	ibdr_survey_init(&scanner->survey, &scanner->local);
}

static struct ibdr_site *read_by_smp(ibdr_scanner *scanner, const struct ibdr_scan_request *request, GError **err)
{
	for (int pass = 1;; pass++) {
		struct ibdr_site *site = ibdr_target_reach(scanner, &request->target, request->radius > 0, err);

		if (!site)
			return NULL;
		ibdr_scanner_begin(scanner, request);
		ibdr_discover_walk(site, request->radius);
		if (!scanner->survey.new_suspects || !request->radius || scanner->stopped || pass == MOST_PASSES) {
			scanner->survey.incomplete |= scanner->survey.new_suspects;
			return site;
		}
		start_afresh(scanner);
		ibdr_discover_home(scanner);
	}
}

static struct ibdr_site *read_from_sa(ibdr_scanner *scanner, const struct ibdr_scan_request *request, GError **err)
{
	const struct ibdr_scan_target *target = &request->target;
	guint16 lid = target->guid ? ibdr_manager_find_guid(scanner, target->guid)
				   : (target->lid ? target->lid : scanner->local.gsi.lid);
	struct ibdr_site *site = NULL;

	ibdr_scanner_begin(scanner, request);
	if (lid && !target->path && ibdr_records_read(scanner, request->radius ? 0 : lid)) {
		site = ibdr_survey_find_lid(&scanner->survey, lid);
		/* A virtual function's LID is in no record. */
		if (!site && request->radius && !target->lid && !target->guid)
			site = scanner->survey.sites->pdata[0];
	}
	if (!site)
		ibdr_fail(err, "%s port %d %s, and the subnet administrator gave no answer in their place",
			  scanner->local.gsi.device, scanner->local.gsi.number, ibdr_access_phrase(scanner->access));
	return site;
}

static bool looks_locked(const ibdr_scanner *scanner)
{
	const struct ibdr_survey *survey = &scanner->survey;

	return scanner->local.gsi.state >= IBDR_STATE_ACTIVE && !scanner->stopped &&
	       (survey->gave_up || (survey->sites->len == 1 && survey->home->port->phys == IBDR_PHYS_LINK_UP) ||
		(!survey->adapters_found && survey->silent_probes > 1));
}

/* The SA remembers nodes that have died. Its view is taken only if one that ignored our SMPs gives its counters. */
static bool proves_lock(const struct ibdr_survey *by_smp, const struct ibdr_survey *from_sa)
{
	/* A virtual function's SMPs may be dropped without a word. */
	if (!ibdr_fabric_find_node(from_sa->fabric, by_smp->home->port->node->guid))
		return from_sa->answering_pmas && ibdr_fabric_measure(from_sa->fabric).links;
	IBDR_EACH(const struct ibdr_node, node, from_sa->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports) {
			const struct ibdr_node *seen =
				port->peer ? ibdr_fabric_find_node(by_smp->fabric, port->peer->node->guid) : NULL;

			if (port->counters && seen && !ibdr_fabric_find_node(by_smp->fabric, node->guid))
				return true;
		}
	return false;
}

static struct ibdr_site *try_sa_instead(ibdr_scanner *scanner, const struct ibdr_scan_request *request)
{
	struct ibdr_survey by_smp = scanner->survey;
	struct ibdr_scan_request with_counters = *request;

	with_counters.want |= IBDR_SCAN_COUNTERS;
	ibdr_survey_init(&scanner->survey, &scanner->local);

	struct ibdr_site *site = read_from_sa(scanner, &with_counters, NULL);

	if (site && proves_lock(&by_smp, &scanner->survey)) {
		scanner->access = IBDR_ACCESS_UNANSWERED;
		ibdr_survey_clear(&by_smp);
		return site;
	}
	ibdr_survey_clear(&scanner->survey);
	scanner->survey = by_smp;
	return NULL;
}

static void read_lanes(ibdr_scanner *scanner)
{
	g_autoptr(GArray) flows = ibdr_cycle_wanted_paths(scanner->survey.fabric);

	if (flows->len && !scanner->survey.fabric->from_sa)
		ibdr_tables_read_lanes(scanner, flows);
	ibdr_manager_read_paths(scanner, flows);
	ibdr_scanner_run(scanner);
}

/* A link that dropped some of our packets has counted them, perhaps after its counters were read. */
static bool lost_at_random(const struct ibdr_survey *survey)
{
	IBDR_EACH(const struct ibdr_site, site, survey->sites)
		if ((site->sma.lost && site->sma.lost < site->sma.asked) ||
		    (site->gsa.lost && site->gsa.lost < site->gsa.asked))
			return true;
	return false;
}

/* What depends on the whole topology. */
static void read_the_rest(ibdr_scanner *scanner)
{
	const struct ibdr_scan_request *request = &scanner->request;
	struct ibdr_survey *survey = &scanner->survey;

	if (ibdr_scanner_wants(scanner, IBDR_SCAN_COUNTERS | IBDR_SCAN_FIRMWARE))
		ibdr_counters_drop_ambiguous(scanner);
	if (request->radius && ibdr_scanner_wants(scanner, IBDR_SCAN_MANAGERS))
		ibdr_manager_confirm_silence(scanner);
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_GROUPS))
		ibdr_manager_read_groups(scanner);
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_LAST_PEERS))
		ibdr_manager_read_last_peers(scanner);
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_PARTITIONS))
		ibdr_partitions_read_rest(scanner);
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_FIRMWARE))
		ibdr_firmware_read(scanner);
	if (ibdr_scanner_run(scanner) && ibdr_scanner_wants(scanner, IBDR_SCAN_LANES))
		read_lanes(scanner);
	if (survey->last_sample && (request->pause > 0 || lost_at_random(survey))) {
		ibdr_engine_run(scanner->engine, survey->last_sample + (gint64)(request->pause * G_USEC_PER_SEC));
		ibdr_counters_sample_again(scanner);
	}
}

static void record_losses(const struct ibdr_survey *survey)
{
	IBDR_EACH(struct ibdr_site, site, survey->sites) {
		site->port->node->asked += site->sma.asked;
		site->port->node->lost += site->sma.lost;
		site->sma.asked = site->sma.lost = 0;
	}
}

static void mark_unfinished_switches(const struct ibdr_survey *survey)
{
	IBDR_EACH(struct ibdr_node, node, survey->fabric->nodes)
		IBDR_EACH(const struct ibdr_port, port, node->ports)
			if (node->kind == IBDR_SWITCH && port->number && !port->peer && !port->peer_silent)
				node->incomplete |= port->state != IBDR_STATE_DOWN;
}

struct ibdr_port *ibdr_scanner_fetch(ibdr_scanner *scanner, const struct ibdr_scan_request *request, GError **err)
{
	if (scanner->options->without_smps && !scanner->requests)
		ibdr_discover_home(scanner);

	struct ibdr_survey *survey = &scanner->survey;
	bool by_smp = scanner->access == IBDR_ACCESS_SMP, whole = request->radius == IBDR_SCAN_WHOLE_FABRIC;
	struct ibdr_site *site = by_smp ? read_by_smp(scanner, request, err) : read_from_sa(scanner, request, err);

	/* Some drivers answer for their own port, and refuse only what would leave the host. */
	if (site && by_smp && whole && scanner->access == IBDR_ACCESS_REFUSED) {
		start_afresh(scanner);
		site = read_from_sa(scanner, request, err);
	}
	if (!site)
		return NULL;
	if (!survey->fabric->from_sa && whole && looks_locked(scanner)) {
		struct ibdr_site *from_sa = try_sa_instead(scanner, request);

		site = from_sa ? from_sa : site;
	}
	if (whole) {
		if (scanner->stopped || survey->gave_up)
			mark_unfinished_switches(survey);
		survey->fabric->partial = survey->incomplete || scanner->stopped;
		survey->fabric->sms_known = ibdr_scanner_wants(scanner, IBDR_SCAN_MANAGERS) && !scanner->stopped &&
					    (survey->fabric->sms->len || !survey->incomplete);
	}
	read_the_rest(scanner);
	record_losses(survey);
	return site->port;
}

const char *ibdr_access_phrase(enum ibdr_scan_access access)
{
	return access == IBDR_ACCESS_REFUSED ? "may not send subnet-management packets (virtual functions may not)"
					     : "gets no answer to subnet-management packets (a fabric with an M_Key "
					       "needs --m-key-file)";
}

static void report_gaps(const ibdr_scanner *scanner, GPtrArray *gaps)
{
	const struct ibdr_survey *survey = &scanner->survey;
	const struct ibdr_mad_port *local = &scanner->local.gsi;

	ibdr_survey_report_misses(survey, gaps);
	if (scanner->stopped == ECANCELED)
		ibdr_gaps_add(gaps, "the rest of the scan", "it was interrupted");
	else if (scanner->stopped)
		ibdr_gaps_add(gaps, "the rest of the scan", "%s failed: %s", local->device,
			      g_strerror(scanner->stopped));
	if (survey->fabric->from_sa)
		ibdr_gaps_add(gaps, "changes since the SM's last sweep, and partitions",
			      "%s port %d %s, so the topology is the subnet administrator's", local->device,
			      local->number, ibdr_access_phrase(scanner->access));
	else if (survey->gave_up)
		ibdr_gaps_add(gaps, "topology",
			      "the scan stopped early, since no adapter answers; if the fabric has an "
			      "M_Key, give it with --m-key-file");
	if (survey->new_suspects)
		ibdr_gaps_add(gaps, "topology", "links kept changing during the scan; run it again");
	if (ibdr_scanner_wants(scanner, IBDR_SCAN_COUNTERS) && local->state < IBDR_STATE_ACTIVE)
		ibdr_gaps_add(gaps, "counters", "they can be read only through an active port, and %s port %d is %s",
			      local->device, local->number, ibdr_state_name(local->state));
	if (ibdr_counters_seem_locked(survey))
		ibdr_gaps_add(gaps, "counters",
			      "no node gives them, so the rest were not asked; if they are locked by a key, give it "
			      "with --pm-key-file");
	if (survey->fellow_limited_members)
		ibdr_gaps_add(gaps, "counters",
			      "%s port %d is a limited member of the default partition and cannot reach %u port%s like "
			      "it; scan from a full member, such as the SM's host",
			      local->device, local->number, survey->fellow_limited_members,
			      ibdr_text_plural(survey->fellow_limited_members));
	if (survey->unknown_firmware)
		ibdr_gaps_add(gaps, "firmware", "%u node%s gave no version; the vendor's query may be locked by a key",
			      survey->unknown_firmware, ibdr_text_plural(survey->unknown_firmware));
	if (scanner->local.planes > 1 && scanner->request.radius == IBDR_SCAN_WHOLE_FABRIC && !survey->fabric->from_sa)
		ibdr_gaps_add(gaps, "the other planes", "this is plane %d of %u; -C %s -P N scans another",
			      scanner->local.smi.number, scanner->local.planes, scanner->local.smi.device);
}

struct ibdr_fabric *ibdr_scanner_finish(ibdr_scanner *scanner, struct ibdr_evidence *evidence)
{
	struct ibdr_fabric *fabric = scanner->survey.fabric;

	report_gaps(scanner, evidence->gaps);
	fabric->cut_short = scanner->stopped;
	g_ptr_array_add(evidence->fabrics, g_steal_pointer(&scanner->survey.fabric));
	evidence->time = MAX(evidence->time, fabric->time);
	return fabric;
}
