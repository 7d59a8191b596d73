/* What ibdiagnet prints, and the files that it leaves. */
#pragma once
#include "base/file.h"
#include "model/report.h"
#include "render/classic/nodes.h"

enum ibdr_stage {
	IBDR_STAGE_DISCOVERY,
	IBDR_STAGE_LIDS,
	IBDR_STAGE_LINKS,
	IBDR_STAGE_SM,
	IBDR_STAGE_COUNTERS,
	IBDR_STAGE_NODES,
	IBDR_STAGE_RATES,
	IBDR_STAGE_PARTITIONS,
	IBDR_STAGE_ROUTING,
	IBDR_STAGE_COUNT
};

struct ibdr_diagnet {
	const struct ibdr_fabric *fabric;
	const struct ibdr_report *report;
	guint skipped;                          /* IBDR_BIT() of each enum ibdr_stage */
	guint64 thresholds[IBDR_COUNTER_COUNT]; /* a counter that has reached its own is an error; 0 for none */
	const char *folder;
};

struct ibdr_diagnet_file {
	const char *name, *title;
	enum ibdr_stage stage;   /* without which it is not written; IBDR_STAGE_COUNT for none */
	ibdr_file_writer *write; /* takes a struct ibdr_diagnet */
};
extern const struct ibdr_diagnet_file ibdr_diagnet_files[]; /* the log first; ends with an empty one */

static inline bool ibdr_diagnet_ran(const struct ibdr_diagnet *run, enum ibdr_stage stage)
{
	return !(run->skipped & IBDR_BIT(stage));
}

/* ibdiagnet_log.c */
enum ibdr_stage ibdr_finding_stage(const struct ibdr_finding *finding);
/* Each stage shows at most `most` errors and warnings. */
void ibdr_diagnet_print(FILE *out, const struct ibdr_diagnet *run, guint most);
json_t *ibdr_diagnet_json(const struct ibdr_diagnet *run);

/* ibdiagnet_files.c */
#define IBDR_DIAGNET_VERSION "\"ibdoctor " IBDR_VERSION "\""
char *ibdr_diagnet_time(const struct ibdr_diagnet *run);
/* What the readers of the files need to know of the options. The real command line may hold a key. */
char *ibdr_diagnet_arguments(const struct ibdr_diagnet *run);
/* As the files give a speed: "25", or "FDR10". */
const char *ibdr_diagnet_speed(enum ibdr_speed speed, char text[G_ASCII_DTOSTR_BUF_SIZE]);

/* ibdiagnet_csv.c */
ibdr_file_writer ibdr_diagnet_write_csv;

/* ibdiagnet_counters.c */
const char *ibdr_diagnet_counter_name(enum ibdr_counter counter);
void ibdr_diagnet_print_counter_blocks(FILE *out, const struct ibdr_fabric *fabric);
void ibdr_diagnet_print_counter_rows(FILE *out, const struct ibdr_fabric *fabric, bool growth);
