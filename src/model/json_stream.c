#include "model/json_stream.h"

#include <string.h>

#define DEEPEST 64
#define LONGEST_WORD 400

static bool fail(ibdr_json_stream *stream, const char *problem)
{
	if (!stream->problem)
		stream->problem = stream->at == stream->end ? "it is cut off" : problem;
	stream->at = stream->end;
	return false;
}

static bool refill(ibdr_json_stream *stream)
{
	size_t length = stream->feed && !stream->problem ? stream->feed(&stream->at, stream->data) : 0;

	if (length)
		stream->end = stream->at + length;
	else
		stream->at = stream->end;
	return length > 0;
}

static inline bool has_more(ibdr_json_stream *stream)
{
	return G_LIKELY(stream->at < stream->end) || refill(stream);
}

char ibdr_json_peek(ibdr_json_stream *stream)
{
	for (; has_more(stream); stream->at++) {
		char next = *stream->at;

		if (G_LIKELY(next > ' ') || (next != ' ' && next != '\n' && next != '\t' && next != '\r'))
			return next ? next : '?';
		stream->lines += next == '\n';
	}
	return 0;
}

static inline bool take(ibdr_json_stream *stream, char wanted)
{
	if ((stream->at == stream->end || *stream->at != wanted) && ibdr_json_peek(stream) != wanted)
		return false;
	stream->at++;
	return true;
}

static inline GString *fresh_text(ibdr_json_stream *stream)
{
	if (G_UNLIKELY(!stream->text))
		stream->text = g_string_new(NULL);
	stream->text->len = 0;
	return stream->text;
}

/* Moves the characters up to `stop` into the text. */
static inline void keep(ibdr_json_stream *stream, const char *stop)
{
	GString *text = stream->text;
	size_t had = text->len, length = (size_t)(stop - stream->at);

	if (G_UNLIKELY(had + length >= text->allocated_len))
		g_string_set_size(text, had + length);
	*(char *)mempcpy(text->str + had, stream->at, length) = '\0';
	text->len = had + length;
	stream->at = stop;
}

static char next_char(ibdr_json_stream *stream)
{
	return has_more(stream) ? *stream->at++ : '\0';
}

/* 0 if the digits are bad. */
static gunichar read_code(ibdr_json_stream *stream)
{
	gunichar code = 0;

	for (int i = 0; i < 4; i++) {
		int digit = g_ascii_xdigit_value(next_char(stream));

		if (digit < 0)
			return 0;
		code = code << 4 | (gunichar)digit;
	}
	return code;
}

static bool read_escape(ibdr_json_stream *stream)
{
	static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
	char letter = next_char(stream);
	const char *known = letter ? strchr(letters, letter) : NULL;
	gunichar code = known ? (gunichar)meanings[known - letters] : letter == 'u' ? read_code(stream) : 0;

	if (code >> 10 == 0xd800 >> 10) {
		bool escaped = next_char(stream) == '\\';
		gunichar low = escaped && next_char(stream) == 'u' ? read_code(stream) : 0;

		code = low >> 10 == 0xdc00 >> 10 ? 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff)) : 0;
	}
	if (!code || !g_unichar_validate(code))
		return fail(stream, "a string has a bad escape");
	g_string_append_unichar(stream->text, code);
	return true;
}

const char *ibdr_json_string(ibdr_json_stream *stream)
{
	if (!take(stream, '"'))
		return NULL;

	GString *text = fresh_text(stream);
	guchar bits = 0;

	while (has_more(stream)) {
		const char *stop = stream->at;

		while (stop < stream->end && *stop != '"' && *stop != '\\' && (guchar)*stop >= ' ')
			bits |= (guchar)*stop++;
		keep(stream, stop);
		if (stop == stream->end)
			continue;
		if ((guchar)*stop < ' ')
			break;
		if (*stop == '"' && bits & 0x80 && !g_utf8_validate(text->str, (gssize)text->len, NULL)) {
			fail(stream, "a string is not UTF-8");
			return NULL;
		}
		if (*stream->at++ == '"')
			return text->str;
		if (!read_escape(stream))
			return NULL;
	}
	fail(stream, "a string is broken across lines");
	return NULL;
}

static inline bool is_in_word(char character)
{
	return g_ascii_isalnum(character) || character == '-' || character == '+' || character == '.';
}

const char *ibdr_json_word(ibdr_json_stream *stream)
{
	if (!is_in_word(ibdr_json_peek(stream)))
		return NULL;

	GString *text = fresh_text(stream);

	while (text->len < LONGEST_WORD && has_more(stream) && is_in_word(*stream->at)) {
		const char *stop = stream->at;

		while (stop < stream->end && is_in_word(*stop))
			stop++;
		keep(stream, stop);
	}
	return text->str;
}

static inline bool step(ibdr_json_stream *stream, size_t count, char open, char close)
{
	if (count && take(stream, ','))
		return true;
	if (!count && !take(stream, open))
		return fail(stream, "a bracket is missing");
	if (take(stream, close))
		return false;
	return !count || fail(stream, "a comma or a bracket is missing");
}

bool ibdr_json_item(ibdr_json_stream *stream, size_t count)
{
	return step(stream, count, '[', ']');
}

const char *ibdr_json_key(ibdr_json_stream *stream, size_t count)
{
	if (!step(stream, count, '{', '}'))
		return NULL;

	const char *key = ibdr_json_string(stream);

	return (key && take(stream, ':')) || fail(stream, "a key is missing") ? key : NULL;
}

static bool skip(ibdr_json_stream *stream, int depth)
{
	char next = ibdr_json_peek(stream);

	if (depth == DEEPEST)
		return fail(stream, "it is nested too deeply");
	if (next != '{' && next != '[')
		return ibdr_json_string(stream) || ibdr_json_word(stream) || fail(stream, "a value is missing");
	for (size_t count = 0; next == '{' ? ibdr_json_key(stream, count) != NULL : ibdr_json_item(stream, count);
	     count++)
		skip(stream, depth + 1);
	return !stream->problem;
}

bool ibdr_json_skip(ibdr_json_stream *stream)
{
	return skip(stream, 0);
}

void ibdr_json_stream_clear(ibdr_json_stream *stream)
{
	if (stream->text)
		g_string_free(stream->text, TRUE);
}
