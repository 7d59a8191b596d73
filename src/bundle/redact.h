#pragma once
#include "bundle/aliases.h"
#include "knowledge/knowledge.h"
#include "model/evidence.h"
#include "model/report.h"

/*
 * A copy of the evidence with other names and addresses, which leads to the same causes. docs/bundle.md has the rules.
 */
struct ibdr_evidence *ibdr_redact(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge,
				  ibdr_aliases *aliases, GError **err);

/* Says so in `report`, that of the redacted evidence, if its causes are not the original's. */
void ibdr_redact_check_causes(const struct ibdr_report *original, struct ibdr_report *report,
			      const struct ibdr_knowledge *built_in);
