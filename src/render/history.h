#pragma once
#include <stdio.h>

#include "model/entry.h"

/* The change's finding, with `change`, `time` and the like among its keys. */
json_t *ibdr_json_entry(const struct ibdr_entry *entry);
json_t *ibdr_json_account(const struct ibdr_account *account);

/* One line, as a log has. A start or a worsening is followed by its evidence and remedy. */
void ibdr_text_entry(FILE *out, const struct ibdr_entry *entry, bool verbose);
void ibdr_text_account(FILE *out, const struct ibdr_account *account, bool verbose);
