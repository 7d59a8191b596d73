#include "import/dumps/scan.h"

#include <string.h>

/* These return the end of the number, or NULL if there is none or it is too large. */

static const char *read_decimal(const char *start, guint64 *number)
{
	const char *at = start;
	guint64 value = 0;

	for (; g_ascii_isdigit(*at); at++)
		if (__builtin_mul_overflow(value, 10, &value) || __builtin_add_overflow(value, *at - '0', &value))
			return NULL;
	if (at > start && number)
		*number = value;
	return at > start ? at : NULL;
}

static bool has_hex_mark(const char *text)
{
	return text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
}

static const char *read_hex(const char *text, guint64 *number)
{
	const char *start = has_hex_mark(text) ? text + 2 : text, *at = start;
	guint64 value = 0;

	for (; g_ascii_isxdigit(*at); at++) {
		if (value > G_MAXUINT64 / 16)
			return NULL;
		value = value * 16 + ibdr_digit_value(*at);
	}
	if (at > start && number)
		*number = value;
	return at > start ? at : NULL;
}

bool ibdr_span_number(struct ibdr_span span, guint64 *number)
{
	return span.length && (has_hex_mark(span.text) ? read_hex : read_decimal)(span.text, number);
}

static bool is_same_letter(char a, char b)
{
	return a == b || (g_ascii_isalpha(a) && (a ^ b) == ('a' ^ 'A'));
}

bool ibdr_scan(const char **at, const char *pattern, ...)
{
	const char *text = *at;
	va_list args;

	va_start(args, pattern);
	for (; text && *pattern; pattern++) {
		if (*pattern == ' ')
			while (*text == ' ' || *text == '\t')
				text++;
		else if (*pattern == '%')
			text = (*++pattern == 'x' ? read_hex : read_decimal)(text, va_arg(args, guint64 *));
		else
			text = is_same_letter(*text, *pattern) ? text + 1 : NULL;
	}
	va_end(args);
	if (text)
		*at = text;
	return text != NULL;
}

bool ibdr_scan_past(const char **at, const char *mark)
{
	const char *found = strstr(*at, mark);

	if (found)
		*at = found + strlen(mark);
	return found != NULL;
}

struct ibdr_span ibdr_span_trim(const char *start, const char *end)
{
	while (start < end && g_ascii_isspace(*start))
		start++;
	while (start < end && g_ascii_isspace(end[-1]))
		end--;
	return (struct ibdr_span){ start, (size_t)(end - start) };
}

bool ibdr_scan_quoted(const char **at, char open, char close, struct ibdr_span *span)
{
	const char *start = *at + strspn(*at, " \t");
	const char *end = *start == open ? strrchr(start + 1, close) : NULL;

	if (!end)
		return false;
	*span = ibdr_span_trim(start + 1, end);
	*at = end + 1;
	return true;
}
