#include "cli/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static bool shown;

void ibdr_progress_show(const char *format, ...)
{
	va_list args;

	if (!isatty(STDERR_FILENO))
		return;
	va_start(args, format);
	g_autofree char *text = g_strdup_vprintf(format, args);
	va_end(args);
	fprintf(stderr, ERASE_LINE "%s. Ctrl-C reports what is known.", text);
	shown = true;
}

void ibdr_progress_erase(void)
{
	if (shown)
		fputs(ERASE_LINE, stderr);
	shown = false;
}
