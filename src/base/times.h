/* Times and spans as people type and read them. All are in microseconds; times count from 1970. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Of a time from a file. It is past the year 9999, and leaves room to add and subtract times. */
#define IBDR_LATEST_TIME (G_GINT64_CONSTANT(1) << 58)

/* "90", "0.5s", "5m", "2 hours", "7d", "4w". A bare number is seconds. */
bool ibdr_span_parse(const char *text, gint64 *span, GError **err);

/* "now", "2h" or "2 hours ago"; "14:30"; or "2026-03-02[ 14:30[:05]][ZONE]", whose date may be "today" or "yesterday".
 */
bool ibdr_time_parse(const char *text, gint64 now, gint64 *time, GError **err);

char *ibdr_span_format(gint64 span);     /* "45 s", "12 min", "3 h", "9 days" */
char *ibdr_time_format(gint64 time);     /* local: "2026-03-02 14:30:05" */
char *ibdr_time_format_iso(gint64 time); /* "2026-03-02T13:30:05Z" */
