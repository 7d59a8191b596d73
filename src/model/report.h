#pragma once
#include "model/evidence.h"

enum ibdr_severity { IBDR_INFO, IBDR_WARNING, IBDR_ERROR };
enum ibdr_confidence { IBDR_POSSIBLE, IBDR_LIKELY, IBDR_CONFIRMED };

/* The values are the exit statuses. */
enum ibdr_verdict { IBDR_VERDICT_OK, IBDR_VERDICT_WARNING, IBDR_VERDICT_FAULT, IBDR_VERDICT_UNKNOWN };

#define IBDR_NO_PORT (-1)

/* A part to act on. */
struct ibdr_place {
	char *node, *device;
	guint64 guid;
	int port;
};
IBDR_DECLARE_RECORD(ibdr_place)

/* One line of a finding's evidence. */
struct ibdr_proof {
	struct ibdr_origin origin;
	char *text;
	guint64 count;
};
IBDR_DECLARE_RECORD(ibdr_proof)

struct ibdr_finding {
	const char *cause; /* an id from knowledge/causes; static or interned */
	enum ibdr_severity severity;
	enum ibdr_confidence confidence;
	char *title;
	char *why, *ruled_out; /* optional */
	char *fix;             /* the cause's page supplies this, and `next`, where a check does not */
	GPtrArray *where;      /* struct ibdr_place */
	GPtrArray *evidence;   /* struct ibdr_proof */
	GPtrArray *next;       /* commands; text after two spaces and # says what to look for */
	double impact;         /* ranks findings of equal severity and confidence: about how many ports it hurts */
	bool traced;           /* its place was inferred from symptoms, so they cannot make it surer */
	bool rival;            /* another explanation of the symptom of the finding before it */
};
IBDR_DECLARE_RECORD(ibdr_finding)

/* Shown above the findings in the text form. */
struct ibdr_table {
	char *name;
	GPtrArray *columns; /* headings */
	GPtrArray *cells;   /* row by row */
};
IBDR_DECLARE_RECORD(ibdr_table)

struct ibdr_report {
	bool checked;           /* something was checked, so that no finding means "ok" */
	GPtrArray *findings;    /* struct ibdr_finding */
	GPtrArray *unchecked;   /* struct ibdr_gap */
	GPtrArray *unexplained; /* struct ibdr_proof: lines that look like RDMA errors and that nothing explains */
	GPtrArray *notes;       /* one-line remarks on what was done: which port was used, how large the fabric is */
	GPtrArray *tables;      /* struct ibdr_table */
	struct ibdr_fabric_size fabric;
};
IBDR_DECLARE_RECORD(ibdr_report)

struct ibdr_finding *ibdr_report_add(struct ibdr_report *report, const char *cause, enum ibdr_severity severity,
				     enum ibdr_confidence confidence, const char *title_format, ...) G_GNUC_PRINTF(5, 6)
	__attribute__((returns_nonnull));

/* Another explanation of `leader`'s symptom. `leader`, or its last rival, must be the report's last finding. */
struct ibdr_finding *ibdr_report_add_rival(struct ibdr_report *report, const struct ibdr_finding *leader,
					   const char *cause, const char *title);

void ibdr_report_note(struct ibdr_report *report, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds a fabric to the sizes shown. */
void ibdr_report_count(struct ibdr_report *report, const struct ibdr_fabric *fabric);

/* `columns` ends with NULL. Fill it with ibdr_table_cell(). */
struct ibdr_table *ibdr_report_add_table(struct ibdr_report *report, const char *name, const char *const *columns);
void ibdr_table_cell(struct ibdr_table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

enum ibdr_verdict ibdr_report_verdict(const struct ibdr_report *report);

struct ibdr_proof *ibdr_finding_saw(struct ibdr_finding *finding, struct ibdr_origin origin, const char *format, ...)
	G_GNUC_PRINTF(3, 4) __attribute__((returns_nonnull));
void ibdr_finding_next(struct ibdr_finding *finding, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Any part may be unknown: NULL, 0 or IBDR_NO_PORT. */
void ibdr_finding_at(struct ibdr_finding *finding, const char *node, guint64 guid, const char *device, int port);
void ibdr_finding_at_node(struct ibdr_finding *finding, const struct ibdr_node *node);
void ibdr_finding_at_port(struct ibdr_finding *finding, const struct ibdr_port *port);
void ibdr_finding_at_cable(struct ibdr_finding *finding, const struct ibdr_port *either_end);

/* Whether `where` has this port. Port 0 stands for the whole node. */
bool ibdr_finding_names(const struct ibdr_finding *finding, const struct ibdr_port *port);

/* "leaf1 port 5", "node7 mlx5_0 port 1" */
char *ibdr_place_describe(const struct ibdr_place *place);

const char *ibdr_severity_name(enum ibdr_severity severity);
const char *ibdr_confidence_name(enum ibdr_confidence confidence);
const char *ibdr_verdict_name(enum ibdr_verdict verdict);
