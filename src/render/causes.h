#pragma once
#include <jansson.h>
#include <stdio.h>

#include "knowledge/knowledge.h"

void ibdr_causes_list(FILE *out, const struct ibdr_knowledge *knowledge);
void ibdr_causes_page(FILE *out, const struct ibdr_cause *cause);
json_t *ibdr_causes_json(const struct ibdr_cause *cause);
json_t *ibdr_causes_list_json(const struct ibdr_knowledge *knowledge);
