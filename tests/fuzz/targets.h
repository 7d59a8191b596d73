/* Each target gives one input to the program, and aborts if the program breaks a promise. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef void fuzz_target(const guint8 *data, size_t size);
fuzz_target fuzz_input, fuzz_settings, fuzz_mad, fuzz_wire;

/* Runs the target that $FUZZ_TARGET names. Either libFuzzer calls it, or mutator.c. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* Saves data under a name in the folder $FUZZ_SCRATCH. The caller frees the path. */
char *fuzz_save(const char *name, const void *data, size_t size);

/* Runs a command line of ibdoctor. */
G_GNUC_PRINTF(1, 2) void fuzz_run(const char *format, ...);

/* Changes a snapshot and keeps its form. False for any other input, and now and then for a snapshot. */
bool fuzz_reshape(GString *input, GRand *lots);

/* The same number for the same bytes. */
guint32 fuzz_hash(const guint8 *data, size_t size);
