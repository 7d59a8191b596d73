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

static char *local_day(gint64 now, int days_ago)
{
	g_autoptr(GDateTime) today = g_date_time_new_from_unix_local(now / G_USEC_PER_SEC);
	/* Not 24 hours, which is more or less than a day when the clocks change. */
	g_autoptr(GDateTime) day = g_date_time_add_days(today, -days_ago);

	return g_date_time_format(day, "%F");
}

/* Turns "today" or "yesterday" at the start into a date, which a lone time of day gets too. */
static GString *with_date(const char *text, gint64 now)
{
	bool yesterday = ibdr_text_starts_with(text, "yesterday");
	size_t word = yesterday ? strlen("yesterday") : ibdr_text_starts_with(text, "today") ? strlen("today") : 0;
	size_t digits = strspn(text, G_CSET_DIGITS);
	bool is_time_of_day = digits <= 2 && text[digits] == ':';
	g_autofree char *day = word || is_time_of_day ? local_day(now, yesterday) : NULL;
	GString *whole = g_string_new(day);

	return g_string_append(g_string_append(whole, is_time_of_day ? " " : ""), text + word);
}

/* Fills in the day, the hour and the seconds where they were left out. */
static char *complete_time(const char *text, gint64 now)
{
	GString *whole = with_date(text, now);
	size_t colon = strcspn(whole->str, ":");

	if (colon == whole->len)
		return g_string_free(g_string_append(whole, " 00:00:00"), FALSE);
	if (whole->len >= colon + strlen(":MM") && whole->str[colon + strlen(":MM")] != ':')
		g_string_insert(whole, (gssize)(colon + strlen(":MM")), ":00");
	if (colon >= 2 && whole->str[colon - 2] == ' ')
		g_string_insert_c(whole, (gssize)colon - 1, '0');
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
