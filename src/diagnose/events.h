#pragma once
#include "knowledge/knowledge.h"
#include "model/report.h"

/* Adds the findings of the knowledge's checks, which need only facts, and explains the evidence's events. */
void ibdr_explain_events(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
			 struct ibdr_report *report);
