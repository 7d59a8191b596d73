/* A file's bytes, block by block. */
#pragma once
#include "import/content.h"

/* Small enough to stay in the processor's cache. */
#define IBDR_BLOCK_SIZE (256 * 1024UL)

struct ibdr_stream {
	const struct ibdr_content *content;
	char *buffer;
	size_t start, end; /* of what has not been used yet */
	size_t total;
	bool finished;
	GError *error;
};

/* Moves what is left to the front, and reads until `size` bytes are there or the file ends. */
void ibdr_stream_fill(struct ibdr_stream *stream, size_t size);

/* Uses up the whole lines that are there, and returns their length. */
size_t ibdr_stream_take_lines(struct ibdr_stream *stream);

/* Has the reader skim all that is left, on several threads. The stream then has no buffer. */
void ibdr_stream_skim_rest(struct ibdr_stream *stream, ibdr_reader *reader);
