/*
 * Firmware versions, from Mellanox's GeneralInfo attribute. A fabric may lock that class with a key and raise a trap
 * for each query, so a few nodes of each model are asked first, and the rest only if one of them answers.
 */
#include <string.h>

#include "base/list.h"
#include "collect/mad/decode.h"
#include "collect/mad/packet.h"
#include "collect/mad/scanner.h"

enum { GENERAL_INFO = 0x17, SCOUTS = 3 };
enum { SHORT_VERSION_OFFSET = 41, BOARD_OFFSET = 56, BOARD_SIZE = 16, LONG_VERSION_OFFSET = 76 };

static void on_general_info(const struct ibdr_mad_query *query, const struct ibdr_mad_reply *reply)
{
	struct ibdr_site *site = query->context;
	struct ibdr_node *node = site->port->node;
	guint32 version[3];

	if (!reply->data)
		return;
	memcpy(version, reply->data + LONG_VERSION_OFFSET, sizeof(version));

	/* Old devices have one byte for each part, and something else where newer ones have the long form. */
	bool is_long = version[0] && GUINT32_FROM_BE(version[0]) <= G_MAXUINT8;

	for (gsize i = 0; i < G_N_ELEMENTS(version); i++)
		version[i] = is_long ? GUINT32_FROM_BE(version[i]) : reply->data[SHORT_VERSION_OFFSET + i];
	if (node->firmware || !(version[0] | version[1] | version[2]))
		return;
	node->firmware = g_strdup_printf("%u.%u.%04u", version[0], version[1], version[2]);
	if (reply->data[BOARD_OFFSET])
		node->board = g_strndup((const char *)reply->data + BOARD_OFFSET, BOARD_SIZE);
}

static bool can_ask(struct ibdr_site *site)
{
	const struct ibdr_node *node = site->port->node;

	return (node->vendor_id == IBDR_VENDOR_MELLANOX || node->vendor_id == IBDR_VENDOR_BULL) && !node->firmware &&
	       !ibdr_node_is_aggregator(node) && !site->port->counters_silent && ibdr_site_address(site);
}

static void ask(struct ibdr_site *site)
{
	/* An agent of its own, since a redirect holds for one class only. */
	struct ibdr_mad_agent *agent = ibdr_survey_alloc(&site->scanner->survey, sizeof(*agent));
	const struct ibdr_mad_query query = { .mgmt_class = IBDR_MLNX_VENDOR_CLASS,
					      .attribute = GENERAL_INFO,
					      .patience = IBDR_MAD_BRIEF,
					      .done = on_general_info,
					      .context = site };

	agent->address = ibdr_port_gsi_address(site->port);
	if (ibdr_site_claim(site, IBDR_SCAN_FIRMWARE))
		ibdr_engine_ask(site->scanner->engine, agent, &query);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
void ibdr_firmware_read(ibdr_scanner *scanner)
{
	g_autofree guint8 *scouts_by_model = g_new0(guint8, G_MAXUINT16 + 1);
	g_autofree bool *model_answers = g_new0(bool, G_MAXUINT16 + 1);
	const GPtrArray *sites = scanner->survey.sites;

	/* A query that may be unwelcome is not tried out on an SM's port. */
	IBDR_EACH(struct ibdr_site, site, sites) {
		guint8 *scouts = &scouts_by_model[site->port->node->device_id];

		if (*scouts < SCOUTS && !(site->port->cap_mask & IBDR_CAP_IS_SM) && can_ask(site)) {
			++*scouts;
			ask(site);
		}
	}
	ibdr_scanner_run(scanner);
	IBDR_EACH(const struct ibdr_site, site, sites)
		model_answers[site->port->node->device_id] |= site->port->node->firmware != NULL;
	IBDR_EACH(struct ibdr_site, site, sites)
		if (model_answers[site->port->node->device_id] && can_ask(site))
			ask(site);
	if (!ibdr_scanner_run(scanner))
		return;
	IBDR_EACH(struct ibdr_site, site, sites)
		scanner->survey.unknown_firmware += can_ask(site);
}
// NOLINTEND(clang-analyzer-unix.Malloc)
