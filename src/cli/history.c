#include "store/history.h"

#include <errno.h>
#include <unistd.h>

#include "base/error.h"
#include "base/times.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "render/history.h"
#include "render/json.h"

static const struct ibdr_usage usage = {
	.synopsis = "history [OPTION]... [NODE [PORT]]",
	.about = "Show what `ibdoctor watch` has recorded: open faults, changes and error rates. A NODE is a name, a "
		 "host name or a node GUID.\nA TIME is such as 2h, yesterday, 14:30 or \"2026-03-02 14:30\".",
	.examples = "  ibdoctor history --since yesterday\n"
		    "  ibdoctor history leaf1 5\n"
		    "  ibdoctor history node117 --since 7d --json",
	.most_arguments = 2,
};

static bool parse_question(struct ibdr_question *question, char **arguments, const char *since, const char *until,
			   GError **err)
{
	gint64 now = g_get_real_time();
	guint64 port = 0;

	*question = (struct ibdr_question){ 0, G_MAXINT64, arguments[0], IBDR_NO_PORT };
	if ((since && !ibdr_time_parse(since, now, &question->since, err)) ||
	    (until && !ibdr_time_parse(until, now, &question->until, err)))
		return false;
	if (question->since > question->until)
		return ibdr_fail(err, "--since is later than --until");
	if (!arguments[0] || !arguments[1])
		return true;
	if (!g_ascii_string_to_unsigned(arguments[1], 10, 1, G_MAXUINT8, &port, NULL))
		return ibdr_fail(err, "\"%s\" is not a port number; put a name that has spaces in quotes",
				 arguments[1]);
	question->port = (int)port;
	return true;
}

static bool ask(const char *path, const struct ibdr_question *question, struct ibdr_account *account, GError **err)
{
	if (!path && access(IBDR_HISTORY_FILE, F_OK) != 0 && errno == ENOENT) {
		if (question->node && g_file_test(question->node, G_FILE_TEST_IS_REGULAR))
			return ibdr_fail(err, "to read that file, run: ibdoctor history --history %s", question->node);
		return ibdr_fail(err, "there is no history in " IBDR_HISTORY_FILE
				      " yet; `ibdoctor watch` records one, and --history names another file");
	}

	g_autoptr(ibdr_history) history = ibdr_history_open(path ? path : IBDR_HISTORY_FILE, err);

	return history && ibdr_history_account(history, question, account, err);
}

int ibdr_command_history(char **argv)
{
	g_autofree char *path = NULL, *since = NULL, *until = NULL;
	g_auto(GStrv) arguments = NULL;
	g_auto(ibdr_account) account = { 0 };
	g_autoptr(GError) error = NULL;
	gboolean json = FALSE, verbose = FALSE;
	struct ibdr_question question;
	const GOptionEntry entries[] = {
		{ "history", 0, 0, G_OPTION_ARG_FILENAME, &path, "Read this file (" IBDR_HISTORY_FILE ")", "FILE" },
		{ "since", 0, 0, G_OPTION_ARG_FILENAME, &since, "Leave out what is older", "TIME" },
		{ "until", 0, 0, G_OPTION_ARG_FILENAME, &until, "Leave out what is newer", "TIME" },
		{ "json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the answer as JSON", NULL },
		{ "verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose, "Show every change, with its evidence", NULL },
		{ 0 },
	};

	if (!ibdr_usage_parse(&usage, (const GOptionEntry *const[]){ entries, NULL }, argv, &arguments, &error) ||
	    !parse_question(&question, arguments, since, until, &error) || !ask(path, &question, &account, &error))
		return ibdr_usage_fail(error);
	if (json) {
		g_autoptr(json_t) answer = ibdr_json_account(&account);

		ibdr_json_print(stdout, answer);
	} else {
		ibdr_text_account(stdout, &account, verbose);
	}
	return 0;
}
