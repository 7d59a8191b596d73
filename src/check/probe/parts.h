/* What the files of the probe's check share. */
#pragma once
#include "model/report.h"

#define IBDR_PROBE_ORIGIN ((struct ibdr_origin){ "probe" })

/* helper.c: the helper did not start, hung or crashed. */
void ibdr_probe_check_start(const struct ibdr_probe *probe, struct ibdr_report *report);
void ibdr_probe_check_death(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			    struct ibdr_report *report);
/* ports.c: there was no port or GID to try. */
void ibdr_probe_check_ports(const struct ibdr_probe *probe, struct ibdr_report *report);
void ibdr_probe_check_pairing(const struct ibdr_probe *probe, struct ibdr_report *report);
/* control.c: the two helpers could not talk. Returns whether the step is one of that talk. */
bool ibdr_probe_check_control(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			      struct ibdr_report *report);
/* path.c: packets went unanswered between two hosts; or they did not, and the path is still not as it should be. */
void ibdr_probe_check_silence(const struct ibdr_probe *probe, const struct ibdr_probe_step *step,
			      struct ibdr_report *report);
void ibdr_probe_check_path(const struct ibdr_probe *probe, struct ibdr_report *report);
/* summary.c: the tables and notes. */
void ibdr_probe_summarize(const struct ibdr_probe *probe, struct ibdr_report *report);

/* "RoCE v2, GID 3 (10.0.0.1), MTU 1024" */
char *ibdr_probe_describe_end(const struct ibdr_probe_end *end);
/* Never NULL. */
const char *ibdr_probe_name(const struct ibdr_probe *probe, bool on_peer);
void ibdr_probe_saw_step(struct ibdr_finding *finding, const struct ibdr_probe *probe,
			 const struct ibdr_probe_step *step);
void ibdr_probe_at_step(struct ibdr_finding *finding, const struct ibdr_probe *probe,
			const struct ibdr_probe_step *step);
void ibdr_probe_at_end(struct ibdr_finding *finding, const struct ibdr_probe *probe, const struct ibdr_probe_end *end);
/* Follows the latest finding with another explanation of the same symptom. */
struct ibdr_finding *ibdr_probe_add_rival(struct ibdr_report *report, const char *cause, const char *title);
/* The finding of that cause and title that is in the report already, or a new one: like ports make one finding. */
struct ibdr_finding *ibdr_probe_finding(struct ibdr_report *report, const char *cause, enum ibdr_severity severity,
					enum ibdr_confidence confidence, const char *title, bool *is_new);
/* A finding about this host with one of these bar-separated causes, as the host's checks may have made; or NULL. */
struct ibdr_finding *ibdr_probe_known_alarm(const struct ibdr_probe *probe, const struct ibdr_report *report,
					    const char *causes);
