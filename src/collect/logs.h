/* This host's own logs: the kernel's, GPFS's and OpenSM's. */
#pragma once
#include <glib.h>

typedef void ibdr_log_reader(const char *source, const GString *text, void *data);

/* Hands over the end of each log that exists, with a date on every kernel line. One that is closed to us is a gap. */
void ibdr_logs_collect(ibdr_log_reader *reader, void *data, GPtrArray *gaps);
