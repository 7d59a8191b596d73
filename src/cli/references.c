#include "cli/references.h"

#include "base/error.h"
#include "import/aliases.h"
#include "import/input.h"

struct ibdr_evidence *ibdr_reference_read(const struct ibdr_run *run, const char *path, GError **err)
{
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	ibdr_input *input = ibdr_input_new(run->knowledge, evidence);
	const struct ibdr_gap *problem = ibdr_input_read_path(input, path) ? NULL : ibdr_input_problem(input);

	ibdr_input_free(input);
	if (!evidence->fabrics->len && !evidence->hosts->len) {
		ibdr_fail(err, "%s: %s", path,
			  problem ? problem->why
				  : "this shows no host and no fabric; give a snapshot from --save, or a dump");
		return NULL;
	}
	if (problem)
		ibdr_gaps_add(run->evidence->gaps, problem->what, "%s", problem->why);
	return g_steal_pointer(&evidence);
}

bool ibdr_references_load(struct ibdr_references *references, const struct ibdr_expectations *expectations,
			  struct ibdr_run *run, GError **err)
{
	if (references->hosts_file && !ibdr_aliases_read(run->evidence, references->hosts_file, err))
		return false;
	if (!references->baseline_file)
		return true;
	references->baseline = ibdr_reference_read(run, references->baseline_file, err);
	if (!references->baseline)
		return false;
	if (!references->baseline->fabrics->len)
		return ibdr_fail(err, "%s shows no fabric; `ibdoctor diff` compares hosts", references->baseline_file);
	ibdr_expectations_name_nodes(expectations, references->baseline);
	run->checks.baseline = references->baseline;
	return true;
}

void ibdr_references_clear(struct ibdr_references *references)
{
	g_free(references->baseline_file);
	g_free(references->hosts_file);
	ibdr_evidence_free(references->baseline);
}
