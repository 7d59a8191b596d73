#pragma once
#include "knowledge/knowledge.h"
#include "model/evidence.h"

/* Reads whatever was saved: logs, pastes, tool output, dumps, snapshots, and folders and archives of them. */
typedef struct ibdr_input ibdr_input;

ibdr_input *ibdr_input_new(const struct ibdr_knowledge *knowledge, struct ibdr_evidence *evidence);
void ibdr_input_free(ibdr_input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ibdr_input, ibdr_input_free)

/* "-" is standard input. What cannot be read becomes a gap in the evidence, and the result is then false. */
bool ibdr_input_read_path(ibdr_input *input, const char *path);

/* That gap, for the last path; NULL if it was read whole. */
const struct ibdr_gap *ibdr_input_problem(const ibdr_input *input);

/* A log as its program wrote it. `host`, which may be NULL, is the host of lines that name none. */
void ibdr_input_read_text(ibdr_input *input, const char *source, const char *host, const char *text, size_t length);

/* A sosreport or a captured tree, as process `pid` saw it if that is not 0. */
bool ibdr_input_read_capture(ibdr_input *input, const char *folder, int pid, GError **err);
