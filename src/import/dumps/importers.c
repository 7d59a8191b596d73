/* The readers of dumps of a fabric. */
#include "import/dumps/readers.h"

/* Those with the longest files come first. */
const struct ibdr_importer *const ibdr_dump_importers[] = {
	&ibdr_routes_importer,      &ibdr_db_csv_importer,
	&ibdr_netdiscover_importer, &ibdr_linkinfo_importer,
	&ibdr_port_list_importer,   &ibdr_lst_importer,
	&ibdr_sm_report_importer,   &ibdr_pm_importer,
	&ibdr_net_dump_importer,    &ibdr_query_errors_importer,
	&ibdr_port_query_importer,  &ibdr_node_list_importer,
	&ibdr_twin_importer,        NULL,
};
