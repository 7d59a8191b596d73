#pragma once
#include <stdio.h>

#include "model/fabric.h"

void ibdr_sminfo_print(FILE *out, const struct ibdr_sm *sm);
json_t *ibdr_sminfo_json(const struct ibdr_sm *sm);
