#pragma once

/* Each takes its arguments from argv[1] to a NULL, and returns the exit status. */
#define IBDR_COMMAND(name, arguments, summary) int ibdr_command_##name(char **argv);
#include "cli/commands.def"
#undef IBDR_COMMAND

/* The whole program. */
int ibdr_dispatch(int argc, char **argv);
