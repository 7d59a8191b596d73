/* A file for `explain`, taken on through the diagnosis and every form of output. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "bundle/redact.h"
#include "diagnose/differences.h"
#include "import/input.h"
#include "model/snapshot.h"
#include "render/json.h"
#include "render/outcome.h"
#include "render/text.h"
#include "targets.h"

static const char *const host_commands[] = {
	"ibstat", "ibstat -p", "ibstatus", "ibv_devinfo", "ibv_devinfo -v", "ibdev2netdev -v",
};

static const char *const fabric_commands[] = {
	"ibnetdiscover",
	"ibnetdiscover -g -f -m -s",
	"ibnetdiscover -p",
	"ibnetdiscover -l",
	"ibhosts",
	"ibswitches",
	"iblinkinfo",
	"iblinkinfo -l -p",
	"iblinkinfo -n 1 -D 0,1",
	"ibqueryerrors -r --data --details",
	"ibqueryerrors --counters",
	"ibroute -a 1",
	"ibroute -M 1",
	"ibtracert 2 5",
	"ibtracert -m 0xc000 2 3",
	"perfquery 1 1",
	"perfquery -x -a 1",
	"sminfo",
	"ibdiagnet -r -o",
};

static char *render(ibdr_file_writer *write, const void *data)
{
	char *text = NULL;
	size_t size;
	FILE *out = open_memstream(&text, &size);

	g_assert(write(out, data, NULL) && fclose(out) == 0);
	g_assert(g_utf8_validate(text, (gssize)size, NULL));
	g_assert(!strpbrk(text, "\033\a\b\r"));
	return text;
}

static bool write_reports(FILE *out, const void *report, GError **err G_GNUC_UNUSED)
{
	g_autoptr(json_t) json = ibdr_json_report(report);

	g_assert(json);
	ibdr_json_print(out, json);
	ibdr_text_report(out, report, false);
	ibdr_text_report(out, report, true);
	return true;
}

/* Whatever was saved can be read. */
static struct ibdr_evidence *save_and_read(const struct ibdr_evidence *evidence)
{
	g_autofree char *text = render(ibdr_snapshot_write, evidence);
	g_auto(ibdr_json_stream) stream = { .at = text, .end = text + strlen(text) };
	struct ibdr_evidence *copy = ibdr_evidence_new();
	g_autoptr(GError) error = NULL;

	ibdr_snapshot_read(copy, &stream, &error);
	g_assert_no_error(error);
	return copy;
}

static void compare(const struct ibdr_evidence *good, const struct ibdr_evidence *bad,
		    const struct ibdr_knowledge *knowledge)
{
	g_autoptr(ibdr_report) report =
		ibdr_diagnose_differences(good, bad, knowledge, &(struct ibdr_check_options){ 0 });

	free(render(write_reports, report));
}

/* The redacted copy is a near twin, and so makes a baseline too. */
static void redact(const struct ibdr_evidence *evidence, const struct ibdr_knowledge *knowledge)
{
	ibdr_aliases *aliases = ibdr_aliases_new();
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_evidence) redacted = ibdr_redact(evidence, knowledge, aliases, &error);

	g_assert_no_error(error);
	compare(redacted, evidence, knowledge);
	ibdr_aliases_free(aliases);
}

static void run_classic(const char *command, const char *path, bool json)
{
	g_autofree char *folder = g_str_has_suffix(command, " -o") ? g_shell_quote(g_getenv("FUZZ_SCRATCH")) : NULL;
	g_autofree char *file = g_shell_quote(path);

	fuzz_run("ibdoctor %s %s --from %s %s", command, folder ? folder : "", file, json ? "--json" : "");
}

/* The later stages are slow, so each input picks one. */
static void go_on(const struct ibdr_outcome *outcome, const struct ibdr_knowledge *knowledge, const char *path,
		  guint32 lot)
{
	const struct ibdr_evidence *evidence = outcome->evidence;
	guint32 stage = lot % 7, choice = lot / 14;
	bool json = lot / 7 % 2;

	if (stage == 0 && json) {
		redact(evidence, knowledge);
	} else if (stage == 1) {
		free(render(ibdr_html_write, outcome));
	} else if (stage == 2) {
		g_autoptr(ibdr_evidence) copy = save_and_read(evidence);

		compare(copy, evidence, knowledge);
	} else if (evidence->fabrics->len && (stage > 3 || !evidence->hosts->len)) {
		run_classic(fabric_commands[choice % G_N_ELEMENTS(fabric_commands)], path, json);
	} else if (evidence->hosts->len && stage == 3) {
		run_classic(host_commands[choice % G_N_ELEMENTS(host_commands)], path, json);
	}
}

void fuzz_input(const guint8 *data, size_t size)
{
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(NULL, NULL);
	g_autofree char *path = fuzz_save("input", data, size);
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	ibdr_input *input = ibdr_input_new(knowledge, evidence);
	guint32 lot = fuzz_hash(data, size);

	ibdr_input_read_path(input, path);
	/* As if it stood deep in a long file. */
	if (lot % 11 == 0)
		ibdr_input_read_text(input, "log", "node1", (const char *)data, size);
	ibdr_input_free(input);

	g_autoptr(ibdr_report) report = ibdr_diagnose(evidence, knowledge, &(struct ibdr_check_options){ 0 });
	const struct ibdr_outcome outcome = { evidence, report, NULL };

	free(render(write_reports, report));
	free(render(ibdr_metrics_write, &outcome));
	free(render(ibdr_dot_write, &outcome));
	go_on(&outcome, knowledge, path, lot);
}
