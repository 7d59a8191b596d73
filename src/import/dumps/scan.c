#include "import/dumps/scan.h"

#include <string.h>

static const char *read_number(const char *text, guint base, guint64 *number)
{
	guint64 value = 0;

	if (base == 16 && text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
		text += 2;

	const char *start = text;

	for (; base == 16 ? g_ascii_isxdigit(*text) : g_ascii_isdigit(*text); text++)
		if (__builtin_mul_overflow(value, base, &value) ||
		    __builtin_add_overflow(value, *text <= '9' ? *text - '0' : (*text | 0x20) - 'a' + 10, &value))
			return NULL;
	if (text == start)
		return NULL;
	if (number)
		*number = value;
	return text;
}

static char fold(char c)
{
	return g_ascii_isupper(c) ? (char)(c | 0x20) : c;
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
			text = read_number(text, *++pattern == 'x' ? 16 : 10, va_arg(args, guint64 *));
		else
			text = fold(*text) == fold(*pattern) ? text + 1 : NULL;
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
