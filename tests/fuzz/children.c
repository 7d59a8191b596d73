/*
 * Commands that read what another program prints: the probe's helper, and the engines of `cluster`. The linker puts
 * this file in the place of ibdr_helper_run(), so nothing is started.
 *
 * The input's first byte, a digit, picks the command. Each line after it is one that the program printed, except:
 *
 *	!TEXT                   is printed on standard error
 *	LABEL: {"schema"...}    is sent as a node's parcel
 *	=STATUS                 ends the program with that wait status, or with "hang" at its deadline; another may
 *follow
 */
#include <stdlib.h>
#include <string.h>

#include "collect/probe/helper.h"
#include "targets.h"

static const char *const probe_commands[] = {
	"probe -v",       "probe -v far",          "probe --json --listen", "probe --json --html /dev/null far",
	"ibv_devinfo -v", "ibv_devinfo -v --json",
};

static const char *const cluster_options[] = { "--engine clush", "--engine pdsh --json", "--engine srun" };

static char **next_line;

WRAPPED(ibdr_helper_find);
WRAPPED(ibdr_helper_run);
WRAPPED(g_find_program_in_path);

char *__wrap_ibdr_helper_find(GError **err G_GNUC_UNUSED)
{
	return g_strdup("ibdoctor-probe");
}

char *__wrap_g_find_program_in_path(const char *program)
{
	return g_strdup(program);
}

static void print_parcel(const char *line, const char *snapshot, ibdr_helper_reader *reader, void *data)
{
	int label_length = (int)(snapshot - line);
	g_autofree char *encoded = g_base64_encode((const guchar *)snapshot, strlen(snapshot));
	g_autofree char *part = g_strdup_printf("%.*sibdoctor-part %s", label_length, line, encoded);
	g_autofree char *end = g_strdup_printf("%.*sibdoctor-end %zu", label_length, line, strlen(snapshot));

	reader(part, false, data);
	reader(end, false, data);
}

bool __wrap_ibdr_helper_run(char **argv G_GNUC_UNUSED, char **environment G_GNUC_UNUSED, guint seconds G_GNUC_UNUSED,
			    ibdr_helper_reader *reader, void *data, struct ibdr_helper_ending *ending,
			    GError **err G_GNUC_UNUSED)
{
	*ending = (struct ibdr_helper_ending){ 0 };
	while (*next_line) {
		const char *line = *next_line++, *snapshot = strstr(line, FUZZ_SNAPSHOT_START);

		if (*line == '=') {
			*ending = (struct ibdr_helper_ending){ g_str_equal(line, "=hang"), atoi(line + 1) };
			break;
		}
		if (snapshot)
			print_parcel(line, snapshot, reader, data);
		else
			reader(line + (*line == '!'), *line == '!', data);
	}
	return true;
}

static void play(const char *command, const guint8 *data, size_t size)
{
	g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
	g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

	next_line = lines;
	fuzz_run("ibdoctor %s", command);
}

void fuzz_probe(const guint8 *data, size_t size)
{
	if (size)
		play(probe_commands[(*data ^ '0') % G_N_ELEMENTS(probe_commands)], data, size);
}

void fuzz_cluster(const guint8 *data, size_t size)
{
	if (!size)
		return;

	g_autofree char *command = g_strconcat("cluster -v --mesh -w node[0-3] ",
					       cluster_options[(*data ^ '0') % G_N_ELEMENTS(cluster_options)], NULL);

	play(command, data, size);
}
