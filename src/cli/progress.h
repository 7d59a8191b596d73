/* One line on standard error, if that is a terminal, for work that Ctrl-C cuts short. */
#pragma once
#include <glib.h>

void ibdr_progress_show(const char *format, ...) G_GNUC_PRINTF(1, 2);
void ibdr_progress_erase(void);
