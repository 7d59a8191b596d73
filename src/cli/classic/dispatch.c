#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "cli/classic/commands.h"

enum { NAMES_PER_LINE = 8 };

#define ENTRY(name) { #name, ibdr_classic_##name },
static const struct {
	const char *name;
	ibdr_classic_command *run;
} commands[] = { IBDR_CLASSIC_COMMANDS(ENTRY) };

ibdr_classic_command *ibdr_classic_lookup(const char *name)
{
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		if (!strcmp(name, commands[i].name))
			return commands[i].run;
	return NULL;
}

void ibdr_classic_print_names(void)
{
	fputs("\nThe classic commands, with their usual options, --json and --from FILE:", stdout);
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		printf("%s%s", i % NAMES_PER_LINE ? " " : "\n  ", commands[i].name);
	putchar('\n');
}

void ibdr_classic_offer_names(struct ibdr_guess *guess)
{
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		ibdr_guess_offer(guess, commands[i].name);
}
