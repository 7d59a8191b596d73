#include <locale.h>
#include <paths.h>
#include <signal.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "base/spelling.h"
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

static const struct command *find_command(const char *name)
{
	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		if (ibdr_text_equal(name, commands[i].name))
			return &commands[i];
	return NULL;
}

static int reject(const char *name)
{
	g_autoptr(GError) error = NULL;
	struct ibdr_guess guess = { name };

	for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
		ibdr_guess_offer(&guess, commands[i].name);
	ibdr_classic_offer_names(&guess);
	if (g_file_test(name, G_FILE_TEST_EXISTS))
		ibdr_fail(&error, "there is no command \"%s\"; to read that file, run: ibdoctor explain %s", name,
			  name);
	else if (guess.best)
		ibdr_fail(&error, "there is no command \"%s\"; did you mean %s?", name, guess.best);
	else
		ibdr_fail(&error, "there is no command \"%s\"; `ibdoctor --help` lists them", name);
	return ibdr_usage_fail(error);
}

/* `ibdoctor --json fabric` means `ibdoctor fabric --json`. After an option not named here, the word may be its value.
 */
static void move_command_first(char **argv)
{
	char **at = argv + 1;

	for (;;)
		if (ibdr_text_is_one_of(*at, "--json|--verbose|-v"))
			at++;
		else if (ibdr_text_is_one_of(*at, "-C|-P|--device|--port") && at[1])
			at += 2;
		else
			break;
	if (!find_command(*at))
		return;

	char *name = *at;

	memmove(argv + 2, argv + 1, (size_t)(at - argv - 1) * sizeof(*argv));
	argv[1] = name;
}

static int run_classic(ibdr_classic_command *classic, char **argv)
{
	/* As the stock tools do, these end quietly when the reader of their output has gone. */
	signal(SIGPIPE, SIG_DFL);
	return classic(argv);
}

/* argv[0] is the command's name. */
static int run_named(char **argv)
{
	const struct command *command = find_command(argv[0]);
	ibdr_classic_command *classic = ibdr_classic_lookup(argv[0]);

	return command ? command->run(argv) : classic ? run_classic(classic, argv) : reject(argv[0]);
}

static int run_command(int argc, char **argv)
{
	ibdr_classic_command *linked = argc ? ibdr_classic_lookup(basename(argv[0])) : NULL;

	if (linked)
		return run_classic(linked, argv);
	if (argc < 2)
		return ibdr_command_node(argv);
	if (ibdr_text_is_one_of(argv[1], "--help|-h|help"))
		return argc > 2 && argv[2][0] != '-' ? run_named((char *[]){ argv[2], "--help", NULL }) : print_help();
	if (!strcmp(argv[1], "-V") || ibdr_text_is_one_of(argv[1], "--version|version"))
		return puts("ibdoctor " IBDR_VERSION) < 0;
	move_command_first(argv);
	return argv[1][0] == '-' ? ibdr_command_node(argv) : run_named(argv + 1);
}

/* A relative entry would have us, a library or a launcher run a program from the current folder; so would no PATH. */
static void make_path_absolute(void)
{
	g_auto(GStrv) folders = g_strsplit(g_getenv("PATH") ? g_getenv("PATH") : "", ":", -1);
	g_autoptr(GString) path = g_string_new(NULL);

	for (char **folder = folders; *folder; folder++)
		if (g_path_is_absolute(*folder))
			g_string_append_printf(path, "%s%s", path->len ? ":" : "", *folder);
	g_setenv("PATH", path->len ? path->str : _PATH_DEFPATH, true);
}

int ibdr_dispatch(int argc, char **argv)
{
	g_autoptr(GError) error = NULL;

	setlocale(LC_CTYPE, "");
	make_path_absolute();
	/* A closed pipe and a file-size limit are then errors like any other, with a message and a status. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);

	int status = run_command(argc, argv);

	return ibdr_file_flush(stdout, "standard output", &error) ? status : ibdr_usage_fail(error);
}
