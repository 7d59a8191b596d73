#pragma once
#include "cli/run.h"
#include "cli/scanning.h"

/* Adds to the run's evidence all that bare ibdoctor looks at. */
bool ibdr_node_examine(struct ibdr_run *run, struct ibdr_scanning *scanning, GError **err);
