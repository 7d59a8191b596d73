#pragma once
#include "check/options.h"
#include "knowledge/knowledge.h"
#include "model/report.h"

/* Runs every check that the evidence allows, explains its events, and ranks the findings with the root cause first. */
struct ibdr_report *ibdr_diagnose(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				  const struct ibdr_check_options *options);

/* Sorts findings, and gives those that lack a next step or a fix the ones from their cause's page. */
void ibdr_report_rank(struct ibdr_report *report, const struct ibdr_knowledge *knowledge);
