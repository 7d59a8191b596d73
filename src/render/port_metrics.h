#pragma once
#include <stdio.h>

#include "model/evidence.h"

/* The infiniband_switch_* and infiniband_hca_* metrics, with the names and labels of infiniband_exporter. */
void ibdr_port_metrics_write(FILE *out, const struct ibdr_evidence *evidence);
