#include "cli/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "model/report.h"
#include "render/terminal.h"

static void print_option(const GOptionEntry *entry)
{
	g_autoptr(GString) form = g_string_new("    ");

	if (entry->short_name)
		g_string_printf(form, "-%c, ", entry->short_name);
	if (*entry->long_name)
		g_string_append_printf(form, "--%s", entry->long_name);
	else
		g_string_truncate(form, 2);
	g_string_append_printf(form, " %s", entry->arg_description ? entry->arg_description : "");
	if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
		printf("  %-28s  %s\n", form->str, entry->description);
}

void ibdr_usage_print_help(const struct ibdr_usage *usage, const GOptionEntry *const *lists)
{
	struct ibdr_terminal terminal = ibdr_terminal_open(stdout);
	g_auto(GStrv) paragraphs = g_strsplit(usage->about, "\n", -1);

	printf("Usage: ibdoctor %s\n\n", usage->synopsis);
	for (char **paragraph = paragraphs; *paragraph; paragraph++)
		ibdr_terminal_print(&terminal, (struct ibdr_paragraph){ 0 }, *paragraph);
	puts("\nOptions:");
	for (; *lists; lists++)
		for (const GOptionEntry *entry = *lists; entry->long_name; entry++)
			print_option(entry);
	printf("\nExamples:\n%s\n", usage->examples);
}

bool ibdr_usage_check_count(const struct ibdr_usage *usage, char **arguments, GError **err)
{
	int count = (int)g_strv_length(arguments);

	if (count < usage->least_arguments)
		return ibdr_fail(err, "an argument is missing");
	if (usage->most_arguments >= 0 && count > usage->most_arguments)
		return ibdr_fail(err, "\"%s\" is not expected here", arguments[usage->most_arguments]);
	return true;
}

/* The long option that was probably meant by one that no list has. */
static const char *guess_option(const GOptionEntry *const *lists, char **argv)
{
	for (; *argv && strcmp(*argv, "--") != 0; argv++) {
		if (!g_str_has_prefix(*argv, "--"))
			continue;

		g_autofree char *typed = g_strndup(*argv + 2, strcspn(*argv + 2, "="));
		struct ibdr_guess guess = { typed };

		for (const GOptionEntry *const *list = lists; *list; list++)
			for (const GOptionEntry *entry = *list; entry->long_name; entry++)
				if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
					ibdr_guess_offer(&guess, entry->long_name);
		if (!ibdr_text_equal(guess.best, typed))
			return guess.best;
	}
	return NULL;
}

bool ibdr_usage_parse(const struct ibdr_usage *usage, const GOptionEntry *const *lists, char **argv, GStrv *arguments,
		      GError **err)
{
	g_autoptr(GOptionContext) context = g_option_context_new(NULL);
	g_auto(GStrv) words = g_strdupv(argv);
	g_autoptr(GError) error = NULL;
	gboolean help = FALSE;
	const GOptionEntry own[] = {
		{ "help", 'h', 0, G_OPTION_ARG_NONE, &help },
		{ G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, arguments },
		{ 0 },
	};

	g_option_context_set_help_enabled(context, FALSE);
	for (const GOptionEntry *const *list = lists; *list; list++)
		g_option_context_add_main_entries(context, *list, NULL);
	g_option_context_add_main_entries(context, own, NULL);

	bool parsed = g_option_context_parse_strv(context, &words, &error);

	if (!*arguments)
		*arguments = g_new0(char *, 1);
	if (help) {
		ibdr_usage_print_help(usage, lists);
		exit(fflush(stdout) ? IBDR_VERDICT_UNKNOWN : EXIT_SUCCESS);
	}
	if (parsed && ibdr_usage_check_count(usage, *arguments, &error))
		return true;

	bool unknown = g_error_matches(error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION);
	const char *meant = unknown ? guess_option(lists, argv) : NULL;

	/* GLib quotes the whole word, and what follows "=" may be a key. */
	if (unknown)
		error->message[strcspn(error->message, "=")] = '\0';
	if (meant)
		return ibdr_fail(err, "%s; did you mean --%s?", error->message, meant);
	return ibdr_fail(err, "%s; see `ibdoctor %.*s --help`", error->message, (int)strcspn(usage->synopsis, " "),
			 usage->synopsis);
}

void ibdr_usage_warn(const char *message)
{
	g_autofree char *text = ibdr_text_printable(message);

	fprintf(stderr, "ibdoctor: %s\n", text);
}

int ibdr_usage_fail(const GError *error)
{
	ibdr_usage_warn(error->message);
	return IBDR_VERDICT_UNKNOWN;
}
