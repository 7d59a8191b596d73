/* perftest: its version, and from its table of results the message sizes that worked and the best bandwidth. */
#include <string.h>

#include "import/tools/paste.h"

/* RoCE's MTU is 1024 on a plain Ethernet, and at most 4096. */
#define SMALL_MESSAGE 1024
#define LARGEST_MTU 4096
/* From this size on, one queue pair fills a link. */
#define FILLING_MESSAGE 65536
/* perftest's MB is 2^20 bytes. */
#define GBITS_IN_MEBIBYTE 0.008388608

static bool read_version(struct ibdr_paste *paste)
{
	if (!IBDR_ANSWERS(paste, "\\bib_[a-z]+_(?:bw|lat) .*(?:-V|--version)\\b") ||
	    !IBDR_MATCH(paste, "^Version: (\\d+\\.\\d+)$"))
		return false;
	if (!paste->perftest_version)
		paste->perftest_version = g_strdup(GROUP(1));
	else if (strcmp(paste->perftest_version, GROUP(1)) != 0)
		ibdr_paste_fact(paste, paste->perftest_version, "test.other_version");
	return ibdr_paste_fact(paste, GROUP(1), "version.perftest");
}

static void note_bandwidth(struct ibdr_paste *paste, double gbps)
{
	const char *best = ibdr_paste_known(paste, "test.gbps");
	char text[G_ASCII_DTOSTR_BUF_SIZE];

	if (gbps > (best ? g_ascii_strtod(best, NULL) : 0) && gbps < IBDR_MOST_GBPS)
		ibdr_paste_fact(paste, g_ascii_formatd(text, sizeof(text), "%.1f", gbps), "test.gbps");
}

bool ibdr_read_perftest(struct ibdr_paste *paste)
{
	struct ibdr_cursor *cursor = paste->cursor;

	if (IBDR_MATCH(paste, "^#bytes #iterations (?:.*BW average\\[(?:(Gb)|(Mi?B))/sec)?")) {
		cursor->in_results = true;
		cursor->unit = *GROUP(1) ? 1 : *GROUP(2) ? GBITS_IN_MEBIBYTE : 0;
		return cursor->unit <= 0; /* a signature stands for a table of bandwidths in the report */
	}
	if (!cursor->in_results || !IBDR_MATCH(paste, "^(\\d+) [1-9]\\d* \\d+\\.\\d+ (\\d+\\.\\d+)"))
		return read_version(paste);

	guint64 size = ibdr_paste_number(GROUP(1), G_MAXUINT64);

	paste->evidence->rdma_lines++;
	if (size <= SMALL_MESSAGE)
		ibdr_paste_fact(paste, "yes", "test.passed.small");
	if (size > LARGEST_MTU)
		ibdr_paste_fact(paste, "yes", "test.passed.large");
	if (size >= FILLING_MESSAGE)
		note_bandwidth(paste, cursor->unit * g_ascii_strtod(GROUP(2), NULL));
	return true;
}
