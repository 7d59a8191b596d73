/* `lnetctl net show`. */
#include <string.h>

#include "import/tools/paste.h"

bool ibdr_read_lnet(struct ibdr_paste *paste)
{
	g_autofree char *nid = g_steal_pointer(&paste->cursor->nid);

	if (strchr(paste->text, '@') && IBDR_MATCH(paste, "^- nid: (\\S+@o2ib\\d*)$")) {
		paste->cursor->nid = g_strdup(GROUP(1));
		return true;
	}
	if (!nid || !IBDR_MATCH(paste, "^status: (?:up|(down))$"))
		return false;
	paste->evidence->rdma_lines++;
	/* A later reading replaces an earlier one. */
	if (*GROUP(1))
		ibdr_paste_fact(paste, nid, "lnet.down");
	else if (!g_strcmp0(ibdr_paste_known(paste, "lnet.down"), nid))
		ibdr_paste_fact(paste, NULL, "lnet.down");
	return true;
}
