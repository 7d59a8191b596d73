#pragma once
#include <stdio.h>

#include "model/report.h"

json_t *ibdr_json_finding(const struct ibdr_finding *finding);
json_t *ibdr_json_report(const struct ibdr_report *report);

/* Prints one indented object and a line end. */
void ibdr_json_print(FILE *out, const json_t *json);
