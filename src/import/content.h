#pragma once
#include <sys/types.h>

#include "import/reader.h"

/* The bytes of one file, wherever they come from. */
struct ibdr_content {
	const char *source;
	const char *host, *command; /* see ibdr_reader_begin() */
	bool is_log;                /* as a program wrote it, so no line of it needs the study that a paste gets */
	bool named;                 /* the user gave this very file, and is told if it is of no use */

	/* Returns the number of bytes read, 0 at the end, or -1 with *err set. */
	ssize_t (*read)(void *data, void *buffer, size_t size, GError **err);
	void *data;
};

/* Reads a snapshot or text. After an error, what was read of a text before it still counts. */
bool ibdr_content_read(const struct ibdr_content *content, ibdr_reader *reader, struct ibdr_evidence *evidence,
		       GError **err);
