#pragma once
#include <stdio.h>

#include "model/evidence.h"

/* A snapshot is the evidence as one JSON object, whose first key is "schema". */
#define IBDR_SNAPSHOT_SCHEMA "ibdoctor.snapshot/"
#define IBDR_SNAPSHOT_VERSION 1

/* An ibdr_file_writer; `evidence` is a struct ibdr_evidence. */
bool ibdr_snapshot_write(FILE *out, const void *evidence, GError **err);

/* Adds the content of the snapshot that comes next to `evidence`: all of it or, on failure, none. */
bool ibdr_snapshot_read(struct ibdr_evidence *evidence, ibdr_json_stream *stream, GError **err);
