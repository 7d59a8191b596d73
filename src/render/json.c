#include "render/json.h"

#include "base/list.h"

static void set_text(json_t *object, const char *key, const char *text)
{
	if (text)
		json_object_set_new(object, key, ibdr_json_text(text));
}

static json_t *places_json(const GPtrArray *places)
{
	json_t *array = json_array();

	IBDR_EACH(const struct ibdr_place, place, places) {
		json_t *object = json_object();

		set_text(object, "node", place->node);
		if (place->guid)
			json_object_set_new(object, "guid", ibdr_json_guid(place->guid));
		set_text(object, "device", place->device);
		if (place->port != IBDR_NO_PORT)
			json_object_set_new(object, "port", json_integer(place->port));
		json_array_append_new(array, object);
	}
	return array;
}

static json_t *proofs_json(const GPtrArray *proofs)
{
	json_t *array = json_array();

	IBDR_EACH(const struct ibdr_proof, proof, proofs) {
		json_t *object = json_object();

		set_text(object, "source", proof->origin.source ? proof->origin.source : "ibdoctor");
		if (proof->origin.line)
			json_object_set_new(object, "line", json_integer((json_int_t)proof->origin.line));
		set_text(object, "text", proof->text);
		json_object_set_new(object, "count", json_integer((json_int_t)proof->count));
		json_array_append_new(array, object);
	}
	return array;
}

static json_t *texts_json(const GPtrArray *texts)
{
	json_t *array = json_array();

	IBDR_EACH(const char, text, texts)
		json_array_append_new(array, ibdr_json_text(text));
	return array;
}

json_t *ibdr_json_finding(const struct ibdr_finding *finding)
{
	json_t *object = json_object();

	set_text(object, "cause", finding->cause);
	set_text(object, "severity", ibdr_severity_name(finding->severity));
	set_text(object, "confidence", ibdr_confidence_name(finding->confidence));
	set_text(object, "title", finding->title);
	json_object_set_new(object, "where", places_json(finding->where));
	json_object_set_new(object, "evidence", proofs_json(finding->evidence));
	set_text(object, "why", finding->why);
	set_text(object, "not", finding->ruled_out);
	json_object_set_new(object, "next", texts_json(finding->next));
	set_text(object, "fix", finding->fix ? finding->fix : "");
	if (finding->rival)
		json_object_set_new(object, "rival", json_true());
	return object;
}

static json_t *table_json(const struct ibdr_table *table)
{
	json_t *rows = json_array(), *row = NULL;

	for (guint i = 0; i < table->cells->len; i++) {
		if (i % table->columns->len == 0)
			json_array_append_new(rows, row = json_array());
		json_array_append_new(row, ibdr_json_text(table->cells->pdata[i]));
	}
	return json_pack("{sososo}", "name", ibdr_json_text(table->name), "columns", texts_json(table->columns), "rows",
			 rows);
}

json_t *ibdr_json_report(const struct ibdr_report *report)
{
	json_t *findings = json_array(), *unchecked = json_array(), *tables = json_array();
	const struct ibdr_fabric_size *size = &report->fabric;

	IBDR_EACH(const struct ibdr_finding, finding, report->findings)
		json_array_append_new(findings, ibdr_json_finding(finding));
	IBDR_EACH(const struct ibdr_gap, gap, report->unchecked)
		json_array_append_new(unchecked, ibdr_record_to_json(&ibdr_gap_type, gap));
	IBDR_EACH(const struct ibdr_table, table, report->tables)
		json_array_append_new(tables, table_json(table));

	json_t *object = json_pack("{sssssososososo}", "schema", "ibdoctor.report/1", "verdict",
				   ibdr_verdict_name(ibdr_report_verdict(report)), "findings", findings, "unchecked",
				   unchecked, "unexplained", proofs_json(report->unexplained), "notes",
				   texts_json(report->notes), "tables", tables);

	if (size->switches || size->adapters)
		json_object_set_new(object, "fabric",
				    json_pack("{sisisisi}", "switches", size->switches, "adapters", size->adapters,
					      "routers", size->routers, "links", size->links));
	return object;
}

void ibdr_json_print(FILE *out, const json_t *json)
{
	/* ASCII only, so that no control character of a log reaches a terminal. */
	json_dumpf(json, out, JSON_INDENT(2) | JSON_ENSURE_ASCII);
	fputc('\n', out);
}
