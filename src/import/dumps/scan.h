#pragma once
#include <glib.h>
#include <stdbool.h>

/* A stretch of a line. */
struct ibdr_span {
	const char *text;
	size_t length;
};

/*
 * Matches `pattern` at *at, and only then moves past it. A space matches any blanks or none, letters match in either
 * case, %u reads a decimal and %x a hexadecimal number with or without 0x. Each takes a guint64 *, or NULL.
 */
bool ibdr_scan(const char **at, const char *pattern, ...);

/* The same for the start of `text`. */
#define IBDR_SCANS(text, ...) ibdr_scan(&(const char *){ (text) }, __VA_ARGS__)

/* Of a character that is a hexadecimal digit. GLib's is a call, and dumps hold millions. */
static inline guint ibdr_digit_value(char digit)
{
	return (digit & 0xfU) + 9U * (digit > '9');
}

/* Decimal, or hexadecimal with 0x. */
bool ibdr_span_number(struct ibdr_span span, guint64 *number);

/* Moves past the next `mark`, if there is one. */
bool ibdr_scan_past(const char **at, const char *mark);

/* Text from `open` to the line's last `close`: descriptions may hold quotes of their own. */
bool ibdr_scan_quoted(const char **at, char open, char close, struct ibdr_span *span);

struct ibdr_span ibdr_span_trim(const char *start, const char *end);
