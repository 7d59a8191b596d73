/* The readers of dumps of a fabric. */
#include "import/importer.h"

const struct ibdr_importer *const ibdr_dump_importers[] = {
	NULL,
};
