/* driver MODE [ARGUMENT]...: runs one of the scanner's narrow requests and prints the evidence as a snapshot. */
#include <stdlib.h>
#include <string.h>

#include "collect/mad/scan.h"
#include "model/snapshot.h"

/* "12" is a LID, "0x..." a GUID, and "0,1,5" a directed route. */
static struct ibdr_scan_target parse_target(const char *text, GByteArray *path)
{
	g_auto(GStrv) hops = g_strsplit(text, ",", -1);

	if (g_str_has_prefix(text, "0x"))
		return (struct ibdr_scan_target){ .guid = strtoull(text, NULL, 16) };
	for (char **hop = hops + 1; *hop; hop++)
		g_byte_array_append(path, &(guint8){ atoi(*hop) }, 1);
	return (struct ibdr_scan_target){ .lid = atoi(text), .path = path->len ? path : NULL };
}

static bool run(ibdr_scanner *scanner, char **words, GError **err)
{
	g_autoptr(GByteArray) path = g_byte_array_new();
	struct ibdr_scan_request request = { .target = parse_target(words[1], path) };
	guint16 number = atoi(words[2]);

	if (strcmp(words[0], "trace") == 0)
		return ibdr_scanner_trace(scanner, &request.target, number, err);
	if (strcmp(words[0], "around") == 0) {
		request.radius = number;
	} else if (strcmp(words[0], "counters") == 0) {
		request.want = IBDR_SCAN_COUNTERS;
		request.one_port = true;
		request.port = number;
	} else {
		request.want = IBDR_SCAN_ROUTES | IBDR_SCAN_MULTICAST;
	}
	if (!ibdr_scanner_fetch(scanner, &request, err))
		return false;
	if (request.want & IBDR_SCAN_ROUTES)
		ibdr_scanner_identify(scanner, &number, 1);
	return true;
}

int main(int argc, char **argv)
{
	const struct ibdr_scan_options options = { 0 };
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_scanner) scanner = argc == 4 ? ibdr_scanner_open(&options, &error) : NULL;

	if (argc == 1)
		ibdr_scan_own_links(evidence, ibdr_evidence_host(evidence, NULL), &options);
	if (scanner) {
		run(scanner, argv + 1, &error);
		ibdr_scanner_finish(scanner, evidence);
	}
	if (error)
		fputs(error->message, stderr);
	return !ibdr_snapshot_write(stdout, evidence, NULL) || error;
}
