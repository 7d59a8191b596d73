/* The commands of infiniband-diags and its relatives. meson.build lists them. */
#pragma once
#include "base/spelling.h"
#include "cli/classic/list.h"

typedef int ibdr_classic_command(char **argv);

#define IBDR_CLASSIC_DECLARE(name) ibdr_classic_command ibdr_classic_##name;
IBDR_CLASSIC_COMMANDS(IBDR_CLASSIC_DECLARE)

/* NULL if `name` is not one of them. */
ibdr_classic_command *ibdr_classic_lookup(const char *name);

/* Their part of `ibdoctor --help`. */
void ibdr_classic_print_names(void);

void ibdr_classic_offer_names(struct ibdr_guess *guess);
