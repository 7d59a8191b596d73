#include "collect/host/host.h"
#include "base/error.h"
#include "cli/commands.h"
#include "cli/run.h"
#include "import/input.h"

static const struct ibdr_usage usage = {
	.synopsis = "host [OPTION]...",
	.about = "Check a host's adapters, ports, drivers, libraries, limits and middleware settings. It only reads "
		 "files, and sends nothing.",
	.examples = "  ibdoctor host\n"
		    "  ibdoctor host --pid $(pgrep -ox mmfsd)\n"
		    "  ibdoctor host --root sosreport-node7-2026-03-02",
	.opens_no_port = true,
};

static bool collect(struct ibdr_run *run, char *folder, int pid, GError **err)
{
	if (pid < 0)
		return ibdr_fail(err, "there is no process %d", pid);
	if (!folder)
		return ibdr_host_collect_live(run->evidence, pid, err) != NULL;
	if (!pid && g_file_test(folder, G_FILE_TEST_IS_REGULAR)) {
		ibdr_run_read(run, (char *[]){ folder, NULL });
		return true;
	}

	g_autoptr(ibdr_input) input = ibdr_input_new(run->knowledge, run->evidence);

	return ibdr_input_read_capture(input, folder, pid, err);
}

int ibdr_command_host(char **argv)
{
	g_auto(ibdr_run) run = { 0 };
	g_autoptr(GError) error = NULL;
	g_autofree char *folder = NULL;
	int pid = 0;
	const GOptionEntry entries[] = {
		{ "root", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Check a captured tree or a sosreport", "DIR" },
		{ "pid", 0, 0, G_OPTION_ARG_INT, &pid, "Check the host as this process sees it", "PID" },
		{ 0 },
	};

	if (!ibdr_run_start(&run, &usage, entries, argv, &error) || !collect(&run, folder, pid, &error))
		return ibdr_run_fail(&run, error);
	return ibdr_run_finish(&run);
}
