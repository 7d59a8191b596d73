/* Each target gives one input to the program, and aborts if the program breaks a promise. */
#pragma once
#include <glib.h>
#include <stdbool.h>

#define FUZZ_SNAPSHOT_START "{\"schema\""

/* A number below the limit, drawn from the GRand `lots`. */
#define PICK(limit) ((size_t)g_rand_int_range(lots, 0, (gint32)(limit)))

/* Declares the stand-in for a function that meson.build has the linker wrap, and the original. */
#define WRAPPED(function) __typeof__(function) __wrap_##function, __real_##function

typedef void fuzz_target(const guint8 *data, size_t size);
fuzz_target fuzz_input, fuzz_settings, fuzz_mad, fuzz_wire, fuzz_probe, fuzz_cluster, fuzz_history;

/* Runs the target that $FUZZ_TARGET names. Either libFuzzer calls it, or mutator.c. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* Saves data under a name in the folder $FUZZ_SCRATCH. The caller frees the path. */
char *fuzz_save(const char *name, const void *data, size_t size);

/* Runs a command line of ibdoctor. */
G_GNUC_PRINTF(1, 2) void fuzz_run(const char *format, ...);

/* Changes a snapshot or a history in the input, and keeps its form. False if there is none, and now and then. */
bool fuzz_reshape(GString *input, GRand *lots);
bool fuzz_reshape_history(GString *input, GRand *lots);

/* The same number for the same bytes. */
guint32 fuzz_hash(const guint8 *data, size_t size);
