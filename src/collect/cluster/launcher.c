#include "collect/cluster/launcher.h"

#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/file.h"
#include "base/list.h"
#include "base/nodeset.h"

#define CONNECT_SECONDS 15
#define SLURM_START_SECONDS 30
#define GRACE_SECONDS 10
/* pdsh's default, and half of ClusterShell's. */
#define USUAL_FANOUT 32
/* Each ssh takes three descriptors, of the usual 1024. */
#define WIDEST_FANOUT 256
/* The kernel takes at most 128 KiB in one argument. */
#define LONGEST_LIST 60000

/* $0 is the program. Where anyone may make files, one of that name could be a stranger's. */
#define SCRIPT "exec 2>&1; echo \"" IBDR_GREETING "$SLURMD_NODENAME\"; "
#define RUN_NAMED SCRIPT "exec \"$0\" \"$@\""
#define RUN_IF(test) SCRIPT test " && exec \"$0\" \"$@\"; exec ibdoctor \"$@\""

static const char *const kinds[] = { [IBDR_CLUSH] = "clush", [IBDR_PDSH] = "pdsh", [IBDR_SRUN] = "srun", NULL };

const char *ibdr_launcher_allocation(void)
{
	return g_getenv("SLURM_JOB_ID") ? g_getenv("SLURM_JOB_NODELIST") : NULL;
}

bool ibdr_launcher_choose(struct ibdr_launcher *launcher, const char *name, GError **err)
{
	if (name && !g_strv_contains(kinds, name))
		return ibdr_fail(err, "--engine takes clush, pdsh or srun, not \"%s\"", name);
	if (!name && ibdr_launcher_allocation())
		name = kinds[IBDR_SRUN];
	for (launcher->kind = IBDR_CLUSH; launcher->kind <= IBDR_SRUN; launcher->kind++)
		if ((!name || !strcmp(name, kinds[launcher->kind])) &&
		    (launcher->path = g_find_program_in_path(kinds[launcher->kind])))
			return true;
	return ibdr_fail(err,
			 "the PATH has no %s. Without one, run `ibdoctor --save FILE` on each node, and give the files "
			 "to `ibdoctor explain`",
			 name ? name : "clush, pdsh or srun");
}

const char *ibdr_launcher_name(const struct ibdr_launcher *launcher)
{
	return kinds[launcher->kind];
}

guint ibdr_launcher_width(const struct ibdr_launcher *launcher)
{
	return launcher->kind == IBDR_SRUN ? G_MAXUINT : WIDEST_FANOUT;
}

static void add(GPtrArray *argv, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void add(GPtrArray *argv, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_ptr_array_add(argv, g_strdup_vprintf(format, args));
	va_end(args);
}

static bool is_below_open_folder(const char *path)
{
	g_autofree char *folder = g_strdup(path);
	struct stat status;

	for (char *slash; (slash = strrchr(folder, '/')) && slash > folder;) {
		*slash = '\0';
		if (stat(folder, &status) != 0 || status.st_mode & S_IWOTH)
			return true;
	}
	return false;
}

static GPtrArray *remote_words(const struct ibdr_launcher *launcher, const GPtrArray *arguments)
{
	GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
	g_autofree char *self = ibdr_file_program(NULL);

	add(words, "/bin/sh");
	add(words, "-c");
	add(words, "%s",
	    launcher->program || !self   ? RUN_NAMED
	    : is_below_open_folder(self) ? RUN_IF("test -O \"$0\" && test ! -L \"$0\"")
					 : RUN_IF("test -x \"$0\""));
	add(words, "%s", launcher->program ? launcher->program : self ? self : "ibdoctor");
	IBDR_EACH(const char, argument, arguments)
		add(words, "%s", argument);
	return words;
}

/* ssh hands one line to the user's shell, and pdsh first replaces its percent signs. */
static char *shell_line(const struct ibdr_launcher *launcher, const GPtrArray *words)
{
	g_autoptr(GString) line = g_string_new("exec");

	IBDR_EACH(const char, word, words) {
		g_autofree char *quoted = g_shell_quote(word);

		g_string_append_printf(line, " %s", quoted);
	}

	g_auto(GStrv) parts = g_strsplit(line->str, "%", -1);

	return g_strjoinv(launcher->kind == IBDR_PDSH ? "%%" : "%", parts);
}

static void add_lists(GPtrArray *argv, const GPtrArray *names)
{
	g_autoptr(GString) list = g_string_new(NULL);

	for (guint i = 0; i < names->len; i++) {
		g_string_append_printf(list, "%s%s", list->len ? "," : "", (const char *)names->pdata[i]);
		if (list->len > LONGEST_LIST || i + 1 == names->len) {
			add(argv, "-w");
			add(argv, "%s", list->str);
			g_string_truncate(list, 0);
		}
	}
}

static void add_srun_options(GPtrArray *argv, const GPtrArray *names)
{
	static const char *const fixed[] = {
		"--ntasks-per-node=1",  "--label",  "--input=none",        "--mpi=none",          "--no-kill",
		"--kill-on-bad-exit=0", "--wait=0", "--quit-on-interrupt", "--job-name=ibdoctor",
	};
	g_autofree char *list = ibdr_nodeset_fold(names, G_MAXUINT);

	add(argv, "--nodelist=%s", list);
	add(argv, "--nodes=%u", names->len);
	add(argv, "--ntasks=%u", names->len);
	add(argv, "--immediate=%d", SLURM_START_SECONDS);
	for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
		add(argv, "%s", fixed[i]);
}

GStrv ibdr_launcher_command(const struct ibdr_launcher *launcher, const GPtrArray *names, const GPtrArray *arguments,
			    bool all_at_once, guint *seconds)
{
	GPtrArray *argv = g_ptr_array_new();
	g_autoptr(GPtrArray) words = remote_words(launcher, arguments);
	int connect = MIN(launcher->timeout, CONNECT_SECONDS);
	guint waves = all_at_once ? 1 : (names->len + USUAL_FANOUT - 1) / USUAL_FANOUT;

	add(argv, "%s", launcher->path);
	if (launcher->kind == IBDR_SRUN) {
		add_srun_options(argv, names);
		*seconds = launcher->timeout + MIN(launcher->timeout, SLURM_START_SECONDS);
	} else {
		if (launcher->kind == IBDR_CLUSH) {
			add(argv, "--nostdin");
			add(argv, "--color=never");
		}
		add(argv, "-t%d", connect);
		add(argv, "-u%d", launcher->timeout);
		if (all_at_once)
			add(argv, "-f%u", names->len);
		add_lists(argv, names);
		*seconds = MIN(waves * (guint)(connect + launcher->timeout) + GRACE_SECONDS, G_MAXINT / 2000);
	}
	for (char **option = launcher->options; option && *option; option++)
		add(argv, "%s", *option);
	if (launcher->kind == IBDR_SRUN)
		IBDR_EACH(const char, word, words)
			add(argv, "%s", word);
	else
		g_ptr_array_add(argv, shell_line(launcher, words));
	g_ptr_array_add(argv, NULL);
	return (GStrv)g_ptr_array_free(argv, FALSE);
}

void ibdr_launcher_clear(struct ibdr_launcher *launcher)
{
	g_free(launcher->path);
	g_strfreev(launcher->options);
	g_free(launcher->program);
}
