/* Reads JSON piece by piece. A tree of a large snapshot would take ten times its size, and as long to build. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* Gives the next block, which lasts until the next call, and its length; 0 at the end. */
typedef size_t ibdr_json_feed(const char **block, void *data);

/* Set `feed` and `data`, or `at` and `end` for a text that is all there. */
typedef struct ibdr_json_stream {
	ibdr_json_feed *feed;
	void *data;
	const char *at, *end;
	guint64 lines;       /* passed so far */
	guint64 spent;       /* bytes of the records that were made of it */
	const char *problem; /* the first fault of syntax; every later call fails */
	GString *text;       /* the last key, string or bare word */
} ibdr_json_stream;

void ibdr_json_stream_clear(ibdr_json_stream *stream);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ibdr_json_stream, ibdr_json_stream_clear)

/* The next character that is not white space, or 0 at the end. */
char ibdr_json_peek(ibdr_json_stream *stream);

/* These give NULL if something else comes next. A word is a number, true, false or null. */
const char *ibdr_json_string(ibdr_json_stream *stream);
const char *ibdr_json_word(ibdr_json_stream *stream);

/*
 * Steps to the next item of an array, or past the next key of an object; `count` is how many came before, and 0 also
 * passes the opening bracket. They give false or NULL after the closing one, and when `problem` is set.
 */
bool ibdr_json_item(ibdr_json_stream *stream, size_t count);
const char *ibdr_json_key(ibdr_json_stream *stream, size_t count);

/* Passes over any value. */
bool ibdr_json_skip(ibdr_json_stream *stream);
