#include "import/timestamp.h"

#include <stdbool.h>
#include <string.h>
#include <time.h>

#define DAY (24 * 3600L)

struct stamp {
	int year, month, day, hour, minute, second, microsecond;
	bool zoned;
	int utc_offset;
};

struct ibdr_clock ibdr_clock_now(void)
{
	time_t now = time(NULL);
	struct tm local = { 0 };

	localtime_r(&now, &local);
	return (struct ibdr_clock){ now, local.tm_year + 1900, (int)local.tm_gmtoff };
}

/* Each of these takes a place or NULL, and returns the place after what it read, or NULL. */

static const char *number(const char *at, int least, int most, int *value)
{
	int digits = 0;

	for (*value = 0; at && digits < most && g_ascii_isdigit(*at); digits++)
		*value = *value * 10 + *at++ - '0';
	return digits >= least ? at : NULL;
}

static const char *one_of(const char *at, const char *marks)
{
	for (; at && *marks; marks++)
		if (*at == *marks)
			return at + 1;
	return NULL;
}

static const char *spaces(const char *at)
{
	return at && (*at == ' ' || *at == '\t') ? at + strspn(at, " \t") : NULL;
}

static const char *name(const char *at, const char *names, int *index)
{
	if (!at || !at[0] || !at[1] || !at[2] || (at[3] != ' ' && at[3] != '\t'))
		return NULL;
	for (*index = 1; *names; names += 3, ++*index)
		if ((*at | 0x20) == *names && g_ascii_strncasecmp(at, names, 3) == 0)
			return spaces(at + 3);
	return NULL;
}

static const char *fraction(const char *at, int *microsecond)
{
	if (!at || (*at != '.' && *at != ',') || !g_ascii_isdigit(at[1]))
		return at;
	at++;
	for (int unit = 100000; g_ascii_isdigit(*at); unit /= 10)
		*microsecond += (*at++ - '0') * unit;
	return at;
}

static const char *time_of_day(const char *at, struct stamp *stamp)
{
	at = one_of(number(at, 1, 2, &stamp->hour), ":");
	at = one_of(number(at, 2, 2, &stamp->minute), ":");
	return fraction(number(at, 2, 2, &stamp->second), &stamp->microsecond);
}

static const char *zone(const char *at, struct stamp *stamp)
{
	int hours, minutes = 0;
	const char *end = number(one_of(at, "+-"), 2, 2, &hours);

	if (at && (*at == 'Z' || *at == 'z')) {
		stamp->zoned = true;
		return at + 1;
	}
	end = end ? number(end + (*end == ':'), 2, 2, &minutes) : NULL;
	if (!at || !end)
		return at;
	stamp->zoned = true;
	stamp->utc_offset = (*at == '-' ? -60 : 60) * (hours * 60 + minutes);
	return end;
}

/* 2021-07-09_13:11:40.600+0200 */
static const char *numeric_form(const char *at, struct stamp *stamp)
{
	at = one_of(number(at, 4, 4, &stamp->year), "-/");
	at = one_of(number(at, 2, 2, &stamp->month), "-/");
	at = one_of(number(at, 2, 2, &stamp->day), "Tt_ -");
	return zone(time_of_day(at, stamp), stamp);
}

/* Jun 25 22:23:36, or Mon Jun 25 22:23:36.298 2018 */
static const char *named_form(const char *at, struct stamp *stamp)
{
	int weekday, year;
	const char *after_weekday = name(at, "montuewedthufrisatsun", &weekday);

	at = name(after_weekday ? after_weekday : at, "janfebmaraprmayjunjulaugsepoctnovdec", &stamp->month);
	at = time_of_day(spaces(number(at, 1, 2, &stamp->day)), stamp);

	const char *after_year = after_weekday ? number(spaces(at), 4, 4, &year) : NULL;

	if (!after_year)
		return at;
	stamp->year = year;
	return after_year;
}

/* E0625 22:23:36.298000 */
static const char *glog_form(const char *at, struct stamp *stamp)
{
	at = number(number(one_of(at, "IWEF"), 2, 2, &stamp->month), 2, 2, &stamp->day);
	return time_of_day(spaces(at), stamp);
}

/* 1625829100.600000, or dmesg's seconds since boot; only inside brackets. */
static const char *seconds_form(const char *at, gint64 *time)
{
	gint64 seconds = 0;
	int digits = 0, microsecond = 0;

	for (; digits < 11 && g_ascii_isdigit(*at); digits++)
		seconds = seconds * 10 + *at++ - '0';

	const char *end = fraction(at, &microsecond);

	if (!digits || *at != '.' || end - at < 4 || *end != ']')
		return NULL;
	*time = seconds * G_USEC_PER_SEC + microsecond;
	return end;
}

static gint64 to_seconds(const struct stamp *stamp, int year, int utc_offset)
{
	/* Years are counted from March, which puts the leap day last. */
	gint64 years = year - (stamp->month <= 2), months = (stamp->month + 9) % 12;
	gint64 days =
		years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + stamp->day - 719469;

	return days * DAY + stamp->hour * 3600L + stamp->minute * 60L + stamp->second - utc_offset;
}

const char *ibdr_timestamp_parse(const char *at, const struct ibdr_clock *clock, gint64 *time)
{
	struct stamp stamp = { 0 };
	const char *end;

	if (g_ascii_isdigit(*at))
		end = numeric_form(at, &stamp);
	else
		end = *at && g_ascii_isdigit(at[1]) ? glog_form(at, &stamp) : named_form(at, &stamp);
	if (!end || stamp.month < 1 || stamp.month > 12)
		return seconds_form(at, time);

	int utc_offset = stamp.zoned ? stamp.utc_offset : clock->utc_offset;
	gint64 seconds = to_seconds(&stamp, stamp.year ? stamp.year : clock->year, utc_offset);

	if (!stamp.year && seconds > clock->now + DAY)
		seconds = to_seconds(&stamp, clock->year - 1, utc_offset);
	*time = MAX(seconds, 0) * G_USEC_PER_SEC + stamp.microsecond;
	return end;
}
