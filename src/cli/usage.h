#pragma once
#include <glib.h>
#include <stdbool.h>

struct ibdr_usage {
	const char *synopsis; /* "explain [OPTION]... [FILE|DIR|-]..." */
	const char *about;
	const char *examples; /* lines, each indented by two spaces */
	int least_arguments;
	int most_arguments; /* -1 for any number */
	bool opens_no_port; /* of a diagnosing command: -C and -P mean nothing to it */
};

/*
 * Parses the options of `lists`, which ends with NULL, and leaves the other arguments in *arguments.
 * With --help it prints the help and exits. Use G_OPTION_ARG_FILENAME for texts: it takes any bytes in any locale.
 */
bool ibdr_usage_parse(const struct ibdr_usage *usage, const GOptionEntry *const *lists, char **argv, GStrv *arguments,
		      GError **err);

/* The parts of that, for commands with a parser of their own. */
void ibdr_usage_print_help(const struct ibdr_usage *usage, const GOptionEntry *const *lists);
bool ibdr_usage_check_count(const struct ibdr_usage *usage, char **arguments, GError **err);

/* Prints a message on standard error. */
void ibdr_usage_warn(const char *message);

/* Prints the error, and returns the exit status for "unknown". */
int ibdr_usage_fail(const GError *error);
