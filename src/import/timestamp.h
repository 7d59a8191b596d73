#pragma once
#include <glib.h>

/* What a time stamp may leave out. */
struct ibdr_clock {
	gint64 now;     /* seconds since 1970 */
	int year;       /* now */
	int utc_offset; /* seconds */
};

struct ibdr_clock ibdr_clock_now(void);

/* Reads a time stamp in any of the usual log forms into microseconds since 1970. Returns its end, or NULL. */
const char *ibdr_timestamp_parse(const char *at, const struct ibdr_clock *clock, gint64 *time);
