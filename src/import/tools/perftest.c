/* perftest's table of results: the message sizes that worked before a failure. */
#include "import/tools/paste.h"

/* RoCE's MTU is 1024 on a plain Ethernet, and at most 4096. */
#define SMALL_MESSAGE 1024
#define LARGEST_MTU 4096

bool ibdr_read_perftest(struct ibdr_paste *paste)
{
	if (IBDR_MATCH(paste, "^#bytes #iterations ")) {
		paste->cursor->in_results = true;
		return true;
	}
	if (!paste->cursor->in_results || !IBDR_MATCH(paste, "^(\\d+) [1-9]\\d* \\d+\\.\\d+ \\d+\\.\\d+"))
		return false;

	guint64 size = ibdr_paste_number(GROUP(1), G_MAXUINT64);

	paste->evidence->rdma_lines++;
	if (size <= SMALL_MESSAGE)
		ibdr_paste_fact(paste, "yes", "test.passed.small");
	if (size > LARGEST_MTU)
		ibdr_paste_fact(paste, "yes", "test.passed.large");
	return true;
}
