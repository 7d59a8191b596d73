/* Scans from the host's point of view: which ports to use, and how many fabrics there are. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/list.h"
#include "collect/mad/scanner.h"

bool ibdr_scan_read_key(const char *path, guint64 *key, GError **err)
{
	char text[128] = "";
	FILE *file = fopen(path, "re");

	if (!file)
		return ibdr_fail_errno(err, errno, "%s", path);

	size_t size = fread(text, 1, sizeof(text) - 1, file);
	bool whole = feof(file) && strlen(text) == size;
	const char *digits = g_strstrip(text + (g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0));

	fclose(file);
	/* Without the 0x, a key of decimal digits could be read two ways, and a wrong key raises traps. */
	if (!whole || g_ascii_strncasecmp(digits, "0x", 2) ||
	    !g_ascii_string_to_unsigned(digits + 2, 16, 0, G_MAXUINT64, key, NULL))
		return ibdr_fail(err, "%s must be plain text that holds only the key: 0x and up to 16 hex digits",
				 path);
	return true;
}

static void keep_first_error(GError **first, GError *next)
{
	if (*first)
		g_error_free(next);
	else
		*first = next;
}

/* The first port that can send SMPs, else the first that opens; one with a link goes before one without. */
ibdr_scanner *ibdr_scanner_open(const struct ibdr_scan_options *options, GError **err)
{
	g_autoptr(GArray) ports = ibdr_local_ports(options->device, options->port, err);
	g_autoptr(ibdr_scanner) fallback = NULL;
	g_autoptr(GError) failure = NULL;

	if (!ports)
		return NULL;
	IBDR_EACH_ELEMENT(const struct ibdr_local_port, port, ports) {
		GError *error = NULL;

		if (fallback && !ibdr_local_has_link(port))
			break;

		g_autoptr(ibdr_scanner) scanner = ibdr_scanner_open_port(options, port, &error);

		if (!scanner)
			keep_first_error(&failure, error);
		else if (options->without_smps ? port->gsi.state >= IBDR_STATE_ACTIVE
					       : scanner->access == IBDR_ACCESS_SMP)
			return g_steal_pointer(&scanner);
		else if (!fallback)
			fallback = g_steal_pointer(&scanner);
	}
	if (!fallback)
		g_propagate_error(err, g_steal_pointer(&failure));
	return g_steal_pointer(&fallback);
}

/* The state of ibdr_scan_fabrics(). */
struct tour {
	struct ibdr_evidence *evidence;
	const struct ibdr_scan_options *options;
	const struct ibdr_scan_request *request;
	GPtrArray *fabrics; /* those scanned so far */
	GArray *origins;    /* and the port that each was scanned from */
	GPtrArray *failures;
	bool interrupted;
};

static bool is_in_scanned_fabric(const struct tour *tour, const struct ibdr_mad_port *local)
{
	IBDR_EACH(const struct ibdr_fabric, fabric, tour->fabrics)
		if (ibdr_fabric_find_port(fabric, local->guid))
			return true;
	return false;
}

/* A virtual function shows in no fabric, so only its view of the SM tells where it is. */
static bool shares_a_manager(const struct tour *tour, const struct ibdr_mad_port *local)
{
	IBDR_EACH_ELEMENT(const struct ibdr_local_port, origin, tour->origins)
		if (origin->gsi.sm_lid == local->sm_lid && origin->gsi.gid_prefix == local->gid_prefix)
			return true;
	return false;
}

static void note_choice(const struct tour *tour, const ibdr_scanner *scanner)
{
	const struct ibdr_local_port *local = &scanner->local;
	const struct ibdr_mad_totals *totals = ibdr_engine_totals(scanner->engine);
	const char *why = "the first active port that can send SMPs";

	if (!tour->options->notes)
		return;
	if (tour->options->device)
		why = "as asked";
	else if (scanner->access != IBDR_ACCESS_SMP)
		why = "through the subnet administrator";
	else if (tour->fabrics->len)
		why = "which is on another fabric";
	else if (local->gsi.state < IBDR_STATE_ACTIVE)
		why = "as no port that can send SMPs is active";

	g_autofree char *smi = local->planes
				       ? g_strdup_printf(", SMPs by %s port %d", local->smi.device, local->smi.number)
				       : g_strdup("");

	g_ptr_array_add(tour->options->notes,
			g_strdup_printf("Scanned from %s port %d (%s%s): %" G_GUINT64_FORMAT " packets in %.1f s",
					local->gsi.device, local->gsi.number, why, smi, totals->smps + totals->others,
					(double)(g_get_real_time() - scanner->survey.fabric->time) / G_USEC_PER_SEC));
}

static void record_access(struct ibdr_host *host, const ibdr_scanner *scanner)
{
	const struct ibdr_mad_port *local = &scanner->local.gsi;

	if (scanner->access != IBDR_ACCESS_UNANSWERED && !scanner->stopped)
		ibdr_device_port(ibdr_host_device(host, local->device), local->number)->sends_smps =
			scanner->access == IBDR_ACCESS_SMP ? IBDR_YES : IBDR_NO;
}

/* Returns false if the port is better tried again once all that can send SMPs have been. */
static bool scan_from(struct tour *tour, const struct ibdr_local_port *port, bool may_use_sa)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_scanner) scanner = ibdr_scanner_open_port(tour->options, port, &error);

	if (scanner && scanner->access == IBDR_ACCESS_REFUSED && !may_use_sa)
		return false;
	if (scanner && ibdr_scanner_fetch(scanner, tour->request, &error)) {
		note_choice(tour, scanner);
		g_ptr_array_add(tour->fabrics, ibdr_scanner_finish(scanner, tour->evidence));
		g_array_append_val(tour->origins, *port);
	} else {
		if (scanner && scanner->access == IBDR_ACCESS_REFUSED)
			record_access(ibdr_evidence_host(tour->evidence, g_get_host_name()), scanner);
		g_ptr_array_add(tour->failures, g_strdup(error->message));
	}
	tour->interrupted = scanner && scanner->stopped == ECANCELED;
	return true;
}

bool ibdr_scan_fabrics(struct ibdr_evidence *evidence, const struct ibdr_scan_options *options,
		       const struct ibdr_scan_request *request, GError **err)
{
	g_autoptr(GArray) ports = ibdr_local_ports(options->device, options->port, err);
	g_autoptr(GArray) refused = g_array_new(false, false, sizeof(struct ibdr_local_port));
	g_autoptr(GArray) origins = g_array_new(false, false, sizeof(struct ibdr_local_port));
	g_autoptr(GPtrArray) fabrics = g_ptr_array_new();
	g_autoptr(GPtrArray) failures = g_ptr_array_new_with_free_func(g_free);
	struct tour tour = { evidence, options, request, fabrics, origins, failures };

	if (!ports)
		return false;
	/* A port without a link is unused, unless it is the best that there is. */
	IBDR_EACH_ELEMENT(const struct ibdr_local_port, port, ports)
		if (!tour.interrupted && (ibdr_local_has_link(port) || (const void *)port == ports->data) &&
		    !is_in_scanned_fabric(&tour, &port->gsi) && !scan_from(&tour, port, false))
			g_array_append_val(refused, *port);
	IBDR_EACH_ELEMENT(const struct ibdr_local_port, port, refused)
		if (!tour.interrupted && !shares_a_manager(&tour, &port->gsi)) {
			guint before = origins->len;

			scan_from(&tour, port, true);
			if (origins->len == before) /* its siblings would wait for the same silent SA */
				g_array_append_val(origins, *port);
		}
	if (!fabrics->len)
		return ibdr_fail(err, "%s", failures->len ? (char *)failures->pdata[0] : "the scan was interrupted");
	IBDR_EACH(const char, failure, failures)
		ibdr_gaps_add(evidence->gaps, "another port's fabric", "%s", failure);
	return true;
}

/* A port that does not answer at the SM's LID is recorded as a silent SM, and one that runs none as no SM. */
static void find_own_manager(ibdr_scanner *scanner)
{
	struct ibdr_survey *survey = &scanner->survey;
	guint16 lid = survey->home->port->sm_lid;

	if (!ibdr_survey_find_lid(survey, lid)) {
		ibdr_scanner_begin(scanner, &(struct ibdr_scan_request){ .want = IBDR_SCAN_MANAGERS });
		ibdr_discover_lid(scanner, lid);
		if (ibdr_scanner_run(scanner) && !ibdr_survey_find_lid(survey, lid))
			IBDR_ADD(survey->fabric->sms, ibdr_sm)->lid = lid;
		ibdr_manager_confirm_silence(scanner);
	}
	survey->fabric->sms_known = !scanner->stopped;
}

static void scan_own_link(ibdr_scanner *scanner, struct ibdr_evidence *evidence)
{
	const struct ibdr_scan_request request = {
		.want = IBDR_SCAN_COUNTERS | IBDR_SCAN_UNSATURATE | IBDR_SCAN_MANAGERS, .radius = 1
	};
	const struct ibdr_port *home = ibdr_scanner_fetch(scanner, &request, NULL);

	if (!home || scanner->access != IBDR_ACCESS_SMP)
		return;
	if (home->sm_lid && home->state == IBDR_STATE_ACTIVE) {
		/* A switch that carries our packets to the SA is alive, and only ignores our SMPs. */
		if (home->peer_silent && home->sm_lid != home->lid && ibdr_manager_answers(scanner)) {
			scanner->access = IBDR_ACCESS_UNANSWERED;
			return;
		}
		if (!home->peer_silent)
			find_own_manager(scanner);
	}
	ibdr_scanner_finish(scanner, evidence);
}

void ibdr_scan_own_links(struct ibdr_evidence *evidence, struct ibdr_host *host,
			 const struct ibdr_scan_options *options)
{
	static const char what[] = "the far end of the link, and the SM";
	g_autoptr(GArray) ports = ibdr_local_ports(options->device, options->port, NULL);

	if (!ports)
		return;
	IBDR_EACH_ELEMENT(const struct ibdr_local_port, port, ports) {
		g_autoptr(GError) error = NULL;
		g_autoptr(ibdr_scanner) scanner =
			ibdr_local_has_link(port) ? ibdr_scanner_open_port(options, port, &error) : NULL;

		if (error)
			ibdr_gaps_add(evidence->gaps, what, "%s", error->message);
		if (!scanner)
			continue;
		if (scanner->access == IBDR_ACCESS_SMP)
			scan_own_link(scanner, evidence);
		record_access(host, scanner);
		if (scanner->access == IBDR_ACCESS_UNANSWERED)
			ibdr_gaps_add(evidence->gaps, what, "%s port %d %s", port->gsi.device, port->gsi.number,
				      ibdr_access_phrase(scanner->access));
	}
}
