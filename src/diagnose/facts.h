#pragma once
#include "diagnose/scope.h"
#include "model/report.h"

/* Adds the findings of the knowledge's `checks`, which need no event. */
void ibdr_check_facts(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge, ibdr_world *world,
		      struct ibdr_report *report);
