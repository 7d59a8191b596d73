#pragma once
#include "import/stream.h"

/* Reads the file of the stock `ibnetdiscover --cache`: all of it or, with the stream's error set, none. */
void ibdr_cache_read(struct ibdr_stream *stream, struct ibdr_evidence *evidence);
