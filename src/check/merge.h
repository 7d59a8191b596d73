#pragma once

#include "model/report.h"

/* Folds each finding, with its rivals, into an earlier one that reads the same. That one gets its places. */
void ibdr_findings_merge(GPtrArray *findings);
