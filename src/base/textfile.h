#pragma once
#include <glib.h>

/* All of a small text file that an option names, such as a list of hosts; NULL on failure. */
char *ibdr_textfile_read(const char *path, GError **err);
