#pragma once
#include <stdbool.h>
#include <string.h>

#include "import/timestamp.h"

#define IBDR_LONGEST_HOST 80

/* What stands before a message: mail quoting, a shell prompt, or the labels of pdsh, Slurm, syslog and the like. */
struct ibdr_prefix {
	const char *unquoted; /* the line without mail quoting */
	const char *message;
	const char *host; /* in the line; NULL if it names none */
	size_t host_length;
	gint64 time; /* 0 if it gives none */
	guint rank;  /* plus 1; 0 if it gives none */
	bool is_prompt;
	char prompt_sign; /* # for root, $ for other users; shells differ on the rest */
};

/* The line is clean and ends with a NUL. */
struct ibdr_prefix ibdr_prefix_parse(const char *line, const struct ibdr_clock *clock);

/* Gives `name`, which is empty if the line names no host. */
static inline char *ibdr_prefix_copy_host(const struct ibdr_prefix *prefix, char name[static IBDR_LONGEST_HOST + 1])
{
	*(char *)mempcpy(name, prefix->host ? prefix->host : "", prefix->host_length) = '\0';
	return name;
}
