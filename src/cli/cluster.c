#include "collect/cluster/cluster.h"

#include <unistd.h>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/node.h"
#include "cli/progress.h"
#include "collect/cluster/errands.h"
#include "collect/cluster/mesh.h"
#include "collect/cluster/names.h"
#include "collect/cluster/parcel.h"

#define DEFAULT_TIMEOUT 90
#define LONGEST_TIMEOUT 3600
#define DEFAULT_PARTNERS 3

static const struct ibdr_usage usage = {
	.synopsis = "cluster [OPTION]... [-w NODES] [FILE]...",
	.about =
		"Diagnose many nodes through ClusterShell, pdsh or Slurm, fold what they find, and name the odd ones. "
		"Inside a Slurm allocation, its nodes are the default. FILEs, such as logs or a fabric's snapshot, add "
		"to the evidence.",
	.examples = "  ibdoctor cluster -w 'node[001-512]'\n"
		    "  ibdoctor cluster -w 'gpu[01-64]' --engine pdsh --mesh --save today.json\n"
		    "  salloc -N 16 ibdoctor cluster --mesh",
	.most_arguments = -1,
};

typedef struct cluster_options {
	char **nodes, **excluded;
	char *engine, *errands;
	gboolean mesh, answer;
	int partners;
	struct ibdr_launcher launcher;
} cluster_options;

static void clear_options(cluster_options *options)
{
	g_strfreev(options->nodes);
	g_strfreev(options->excluded);
	g_free(options->engine);
	g_free(options->errands);
	ibdr_launcher_clear(&options->launcher);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cluster_options, clear_options)

/* Ctrl-C reaches the engine too, and ends it. Blocking the signal here would block it there. */
static volatile sig_atomic_t interrupt_came;

static void on_interrupt(G_GNUC_UNUSED int signal)
{
	interrupt_came = 1;
}

static bool interrupted(void)
{
	return interrupt_came;
}

static void show_progress(const char *stage, guint done, guint all)
{
	ibdr_progress_show("%u of %u %s", done, all, stage);
}

/* What runs on each node. */
static int answer(struct ibdr_run *run, struct ibdr_scanning *scanning, const cluster_options *options)
{
	g_autoptr(GError) error = NULL;
	int seconds = options->launcher.timeout;

	/* ssh leaves a command running when it gives up, and srun never gives up. */
	alarm((unsigned)seconds + 1);
	if ((options->errands ? ibdr_errands_run(run->evidence, options->errands, seconds, &error)
			      : ibdr_node_examine(run, scanning, &error)) &&
	    ibdr_parcel_send(stdout, run->evidence, &error))
		return 0;
	return ibdr_usage_fail(error);
}

static GPtrArray *prepare(cluster_options *options, GError **err)
{
	const char *allocation = ibdr_launcher_allocation();
	g_autoptr(GPtrArray) names = NULL;

	if (!options->nodes && !allocation)
		ibdr_fail(
			err,
			"name the nodes with -w, or run this inside a Slurm allocation; see `ibdoctor cluster --help`");
	else if (options->partners < 1)
		ibdr_fail(err, "--partners must be at least 1");
	else if (options->launcher.program && (!*options->launcher.program || *options->launcher.program == '-'))
		ibdr_fail(err, "--program takes the path of ibdoctor on the nodes");
	else
		names = ibdr_names_expand(options->nodes ? options->nodes : (char *[]){ (char *)allocation, NULL },
					  options->excluded, err);
	return names && ibdr_launcher_choose(&options->launcher, options->engine, err) ? g_steal_pointer(&names) : NULL;
}

static void read_routes(struct ibdr_run *run, struct ibdr_scanning *scanning)
{
	const struct ibdr_scan_request request = { .want = ibdr_scanning_wants(&run->checks) | IBDR_SCAN_ROUTES,
						   .radius = IBDR_SCAN_WHOLE_FABRIC };
	g_autoptr(GError) error = NULL;

	if (!ibdr_scanning_fabrics(scanning, NULL, 0, &request, run->evidence, &error))
		ibdr_gaps_add(run->evidence->gaps, "which links the mesh crosses",
			      "%s. For the routes, add a file from `ibdoctor fabric --save`", error->message);
	interrupt_came |= scanning->interrupted;
}

static int diagnose(struct ibdr_run *run, struct ibdr_scanning *scanning, const cluster_options *options,
		    const GPtrArray *names)
{
	const struct ibdr_cluster_request request = { &options->launcher, run->device, run->port, show_progress,
						      interrupted };
	g_autofree char *mesh = NULL;

	ibdr_run_read(run, run->arguments);
	sigaction(SIGINT, &(struct sigaction){ .sa_handler = on_interrupt, .sa_flags = SA_RESETHAND }, NULL);

	g_autoptr(GPtrArray) members = ibdr_cluster_collect(run->evidence, names, &request);

	ibdr_progress_erase();
	if (options->mesh && !interrupted() && ibdr_mesh_lacks_routes(run->evidence))
		read_routes(run, scanning);
	if (options->mesh && !interrupted() && members->len)
		mesh = ibdr_mesh_run(run->evidence, members, (guint)options->partners, &request);
	ibdr_progress_erase();
	signal(SIGINT, SIG_DFL);

	g_autoptr(ibdr_report) report = ibdr_diagnose(run->evidence, run->knowledge, &run->checks);

	ibdr_report_note(report, "%u of %u node%s answered through %s", members->len, names->len,
			 ibdr_text_plural(names->len), ibdr_launcher_name(&options->launcher));
	if (mesh)
		ibdr_report_note(report, "%s", mesh);
	/* Half a run can show a fault, but not that there is none. */
	report->checked &= !interrupted();
	return ibdr_run_publish(run, report);
}

int ibdr_command_cluster(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_auto(ibdr_scanning) scanning = { 0 };
	g_auto(cluster_options) options = { .partners = DEFAULT_PARTNERS, .launcher.timeout = DEFAULT_TIMEOUT };
	g_autoptr(GError) error = NULL;
	const GOptionEntry entries[] = {
		{ "nodes", 'w', 0, G_OPTION_ARG_FILENAME_ARRAY, &options.nodes, "Run on these, such as 'node[001-512]'",
		  "NODES" },
		{ "exclude", 'x', 0, G_OPTION_ARG_FILENAME_ARRAY, &options.excluded, "But not on these", "NODES" },
		{ "engine", 0, 0, G_OPTION_ARG_FILENAME, &options.engine, "Reach the nodes through this",
		  "clush|pdsh|srun" },
		{ "engine-option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.launcher.options,
		  "Pass an option to the engine, such as -lroot", "OPTION" },
		{ "program", 0, 0, G_OPTION_ARG_FILENAME, &options.launcher.program, "Where ibdoctor is on the nodes",
		  "PATH" },
		{ "timeout", 0, 0, G_OPTION_ARG_INT, &options.launcher.timeout,
		  "How long a node may take (" G_STRINGIFY(DEFAULT_TIMEOUT) ")", "SECONDS" },
		{ "mesh", 0, 0, G_OPTION_ARG_NONE, &options.mesh, "Also move data between pairs of nodes", NULL },
		{ "partners", 0, 0, G_OPTION_ARG_INT, &options.partners,
		  "How many others each port meets in the mesh (" G_STRINGIFY(DEFAULT_PARTNERS) ")", "N" },
		IBDR_SCANNING_OPTIONS(&scanning),
		{ "answer", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options.answer },
		{ "errands", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &options.errands },
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error))
		return ibdr_run_fail(&run, error);
	if (options.launcher.timeout < 1 || options.launcher.timeout > LONGEST_TIMEOUT) {
		ibdr_fail(&error, "--timeout must be from 1 to %d", LONGEST_TIMEOUT);
		return ibdr_run_fail(&run, error);
	}
	if (options.answer)
		return answer(&run, &scanning, &options);

	g_autoptr(GPtrArray) names = prepare(&options, &error);

	return names ? diagnose(&run, &scanning, &options, names) : ibdr_run_fail(&run, error);
}
