#include <locale.h>
#include <signal.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/classic/commands.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "model/report.h"

static const struct command {
	const char *name, *arguments, *summary;
	int (*run)(char **argv);
} commands[] = {
#define IBDR_COMMAND(name, arguments, summary) { #name, arguments, summary, ibdr_command_##name },
#include "cli/commands.def"
#undef IBDR_COMMAND
};

static int print_help(void)
{
	puts("ibdoctor finds out why InfiniBand or RDMA is broken. It only reads: it never changes a host or a "
	     "fabric.\n\n"
	     "Usage: ibdoctor [COMMAND] [OPTION]...\n\n"
	     "Commands (with none, it runs `node`):");
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
		g_autofree char *form = g_strconcat(commands[i].name, " ", commands[i].arguments, NULL);

		printf("  %-34s  %s\n", form, commands[i].summary);
	}
	ibdr_classic_print_names();
	puts("\nExamples:\n"
	     "  ibdoctor                         Why is RDMA broken on this node?\n"
	     "  ibdoctor explain job.log         Why did this job fail?\n"
	     "  ibdoctor fabric                  Is anything wrong with the fabric?\n\n"
	     "`ibdoctor COMMAND --help` lists a command's options. Exit status: 0 ok, 1 warning, 2 fault, 3 unknown.");
	return 0;
}

static int run_command(int argc, char **argv)
{
	bool named = argc > 1 && argv[1][0] != '-';
	const char *name = named ? argv[1] : "node";
	g_autoptr(GError) error = NULL;
	ibdr_classic_command *linked = argc ? ibdr_classic_lookup(basename(argv[0])) : NULL;
	ibdr_classic_command *classic = linked ? linked : ibdr_classic_lookup(name);

	if (classic) {
		/* As the stock tools do, these end quietly when the reader of their output has gone. */
		signal(SIGPIPE, SIG_DFL);
		return classic(argv + !linked);
	}
	if (argc > 1 && ibdr_text_is_one_of(argv[1], "--help|-h|help"))
		return print_help();
	if (argc > 1 && (!strcmp(argv[1], "--version") || !strcmp(argv[1], "-V")))
		return puts("ibdoctor " IBDR_VERSION) < 0;
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		if (!strcmp(name, commands[i].name))
			return commands[i].run(argv + named);
	if (g_file_test(name, G_FILE_TEST_EXISTS))
		ibdr_fail(&error, "there is no command \"%s\"; to read that file, run: ibdoctor explain %s", name,
			  name);
	else
		ibdr_fail(&error, "there is no command \"%s\"; `ibdoctor --help` lists them", name);
	return ibdr_usage_fail(error);
}

int ibdr_dispatch(int argc, char **argv)
{
	g_autoptr(GError) error = NULL;

	setlocale(LC_CTYPE, "");
	/* A closed pipe and a file-size limit are then errors like any other, with a message and a status. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);

	int status = run_command(argc, argv);

	return ibdr_file_flush(stdout, "standard output", &error) ? status : ibdr_usage_fail(error);
}
