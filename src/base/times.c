#include "base/times.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

#define LONGEST_SPAN (G_TIME_SPAN_DAY * 366 * 100)

bool ibdr_span_parse(const char *text, gint64 *span, GError **err)
{
	static const struct {
		const char *names;
		gint64 length;
	} units[] = {
		{ "s|sec|second|seconds", G_TIME_SPAN_SECOND }, { "m|min|minute|minutes", G_TIME_SPAN_MINUTE },
		{ "h|hour|hours", G_TIME_SPAN_HOUR },           { "d|day|days", G_TIME_SPAN_DAY },
		{ "w|week|weeks", 7 * G_TIME_SPAN_DAY },
	};
	char *unit;
	double count = g_ascii_strtod(text, &unit);
	bool is_number = unit > text && count >= 0;

	unit += strspn(unit, " ");
	for (gsize i = 0; is_number && i < G_N_ELEMENTS(units); i++) {
		if (!ibdr_text_is_one_of(*unit ? unit : "s", units[i].names))
			continue;
		if (count * (double)units[i].length > (double)LONGEST_SPAN)
			return ibdr_fail(err, "\"%s\" is more than a hundred years", text);
		*span = (gint64)(count * (double)units[i].length);
		return true;
	}
	return ibdr_fail(err, "\"%s\" is not a length of time, such as 30s, 5m, 2h or 7d", text);
}

static char *format_time(gint64 time, bool local, const char *format)
{
	g_autoptr(GDateTime) moment =
		(local ? g_date_time_new_from_unix_local : g_date_time_new_from_unix_utc)(time / G_USEC_PER_SEC);

	return moment ? g_date_time_format(moment, format) : g_strdup("?");
}

/* Fills in the day, the hour and the seconds where they were left out. */
static char *complete_time(const char *text, gint64 now)
{
	bool yesterday = ibdr_text_is_one_of(text, "yesterday");
	g_autofree char *day = format_time(now - yesterday * G_TIME_SPAN_DAY, true, "%F");
	const char *colon = strchr(text, ':');

	if (yesterday || ibdr_text_is_one_of(text, "today"))
		return g_strconcat(day, " 00:00:00", NULL);
	if (!colon)
		return g_strconcat(text, " 00:00:00", NULL);

	GString *whole = g_string_new(text);

	if (strlen(colon) >= 3 && colon[3] != ':')
		g_string_insert(whole, colon + 3 - text, ":00");
	if (colon - text <= 2)
		g_string_prepend(g_string_prepend(whole, colon - text == 1 ? " 0" : " "), day);
	return g_string_free(whole, FALSE);
}

bool ibdr_time_parse(const char *text, gint64 now, gint64 *time, GError **err)
{
	g_autofree char *length = g_strndup(text, strlen(text) - (g_str_has_suffix(text, " ago") ? strlen(" ago") : 0));
	g_autofree char *whole = complete_time(text, now);
	g_autoptr(GTimeZone) local = g_time_zone_new_local();
	g_autoptr(GDateTime) moment = g_date_time_new_from_iso8601(whole, local);
	gint64 ago = 0;

	if (moment)
		*time = g_date_time_to_unix(moment) * G_USEC_PER_SEC;
	else if (ibdr_text_is_one_of(text, "now") || ibdr_span_parse(length + (*length == '-'), &ago, NULL))
		*time = now - ago;
	else
		return ibdr_fail(err, "\"%s\" is not a time, such as 2h, yesterday, 14:30 or \"2026-03-02 14:30\"",
				 text);
	return true;
}

char *ibdr_span_format(gint64 span)
{
	double seconds = (double)span / G_USEC_PER_SEC;

	if (span >= 2 * G_TIME_SPAN_DAY)
		return g_strdup_printf("%.0f days", seconds / 86400);
	if (span >= 2 * G_TIME_SPAN_HOUR)
		return g_strdup_printf("%.0f h", seconds / 3600);
	if (span >= 2 * G_TIME_SPAN_MINUTE)
		return g_strdup_printf("%.0f min", seconds / 60);
	return g_strdup_printf("%.*f s", seconds < 10, seconds);
}

char *ibdr_time_format(gint64 time)
{
	return format_time(time, true, "%F %T");
}

char *ibdr_time_format_iso(gint64 time)
{
	return format_time(time, false, "%FT%TZ");
}
