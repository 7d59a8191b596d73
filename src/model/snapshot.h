#pragma once
#include <stdio.h>

#include "model/evidence.h"

/* A snapshot is the evidence as one JSON object, whose first key is "schema". */
#define IBDR_SNAPSHOT_SCHEMA "ibdoctor.snapshot/"
#define IBDR_SNAPSHOT_VERSION 1

/* An ibdr_file_writer; `evidence` is a struct ibdr_evidence. */
bool ibdr_snapshot_write(FILE *out, const void *evidence, GError **err);

/* Adds a snapshot's content to `evidence`: all of it or, on failure, none. */
bool ibdr_snapshot_merge(struct ibdr_evidence *evidence, const json_t *snapshot, GError **err);
