/* Explains each text of a JSON array in one process, and prints its report with the rules that took part. */
#include <jansson.h>
#include <sys/mman.h>
#include <unistd.h>

#include "diagnose/diagnose.h"
#include "import/input.h"
#include "render/json.h"

static json_t *explain(struct ibdr_knowledge *knowledge, const json_t *text)
{
	g_autoptr(ibdr_evidence) evidence = ibdr_evidence_new();
	ibdr_input *input = ibdr_input_new(knowledge, evidence);
	json_t *rules = json_array();
	int fd = memfd_create("example", 0);
	g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", fd);

	g_hash_table_remove_all(knowledge->used);
	if (write(fd, json_string_value(text), json_string_length(text)) < 0 || !ibdr_input_read_path(input, path))
		g_error("an example could not be read");
	close(fd);
	ibdr_input_free(input);

	g_autoptr(ibdr_report) report = ibdr_diagnose(evidence, knowledge, &(struct ibdr_check_options){ 0 });
	json_t *result = ibdr_json_report(report);
	g_auto(GStrv) used = ibdr_knowledge_list_used(knowledge);

	for (char **rule = used; *rule; rule++)
		json_array_append_new(rules, json_string(*rule));
	json_object_set_new(result, "rules", rules);
	return result;
}

int main(void)
{
	g_autoptr(GError) error = NULL;
	g_autoptr(ibdr_knowledge) knowledge = ibdr_knowledge_load(NULL, &error);
	g_autoptr(json_t) texts = json_loadf(stdin, 0, NULL), results = json_array();

	if (!knowledge || !ibdr_knowledge_validate(knowledge, true, &error)) {
		g_printerr("%s\n", error->message);
		return 1;
	}
	knowledge->used = g_hash_table_new(NULL, NULL);
	for (size_t i = 0; i < json_array_size(texts); i++)
		json_array_append_new(results, explain(knowledge, json_array_get(texts, i)));
	return json_dumpf(results, stdout, 0) != 0;
}
