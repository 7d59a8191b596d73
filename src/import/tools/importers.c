/* The readers of command output about a host. */
#include "import/importer.h"

const struct ibdr_importer *const ibdr_tool_importers[] = {
	NULL,
};
