#include "targets.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"

static const struct {
	const char *name;
	fuzz_target *run;
} targets[] = {
	/* These four differ in their seeds. */
	{ "logs", fuzz_input },      { "tools", fuzz_input },       { "dumps", fuzz_input },
	{ "snapshots", fuzz_input }, { "settings", fuzz_settings }, { "mad", fuzz_mad },
	{ "wire", fuzz_wire },       { "probe", fuzz_probe },       { "cluster", fuzz_cluster },
	{ "history", fuzz_history },
};

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
	g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
	for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
		if (!g_strcmp0(g_getenv("FUZZ_TARGET"), targets[i].name)) {
			targets[i].run(data, size);
			return 0;
		}
	g_error("FUZZ_TARGET names no target");
}

char *fuzz_save(const char *name, const void *data, size_t size)
{
	char *path = g_build_filename(g_getenv("FUZZ_SCRATCH"), name, NULL);
	FILE *file = fopen(path, "w");

	g_assert(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
	return path;
}

void fuzz_run(const char *format, ...)
{
	g_auto(GStrv) argv = NULL;
	va_list arguments;
	int argc;

	va_start(arguments, format);

	g_autofree char *line = g_strdup_vprintf(format, arguments);

	va_end(arguments);
	g_assert(g_shell_parse_argv(line, &argc, &argv, NULL));
	ibdr_dispatch(argc, argv);
}

guint32 fuzz_hash(const guint8 *data, size_t size)
{
	g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);

	return g_bytes_hash(bytes);
}
