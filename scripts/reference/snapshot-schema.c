/* Prints the JSON Schema of a snapshot, from the tables by which snapshots are written and read. */
#include "model/snapshot.h"
#include "render/json.h"

static json_t *reference(const char *name)
{
	return json_pack("{so}", "$ref", json_sprintf("#/$defs/%s", name));
}

static json_t *array_of(json_t *item)
{
	return json_pack("{ssso}", "type", "array", "items", item);
}

static json_t *describe_record(const struct ibdr_record_type *type);

/* Those that occur in many places are described once. */
static json_t *describe_inner(const struct ibdr_record_type *type)
{
	if (type == &ibdr_origin_type || type == &ibdr_counters_type)
		return reference(type == &ibdr_origin_type ? "origin" : "counters");
	return describe_record(type);
}

static json_t *describe_field(const struct ibdr_field *field)
{
	switch (field->type) {
	case IBDR_FIELD_BOOL:
		return json_pack("{ss}", "type", "boolean");
	case IBDR_FIELD_SIGNED:
		return json_pack("{ss}", "type", "integer");
	case IBDR_FIELD_UNSIGNED:
		if (!field->most && field->size == sizeof(guint64))
			return reference("uint64");
		return json_pack("{sssisI}", "type", "integer", "minimum", 0, "maximum",
				 (json_int_t)(field->most ? field->most : G_MAXUINT64 >> (64 - 8 * field->size)));
	case IBDR_FIELD_GUID:
		return reference("guid");
	case IBDR_FIELD_DOUBLE:
		return json_pack("{ss}", "type", "number");
	case IBDR_FIELD_STRING:
	case IBDR_FIELD_NAME:
		return json_pack("{ss}", "type", "string");
	case IBDR_FIELD_STRINGS:
		return array_of(json_pack("{ss}", "type", "string"));
	case IBDR_FIELD_BYTES:
		return reference("bytes");
	case IBDR_FIELD_FACTS:
		return reference("facts");
	case IBDR_FIELD_LIST:
		return array_of(describe_inner(field->record));
	case IBDR_FIELD_INLINE:
	case IBDR_FIELD_POINTER:
		break;
	}
	return describe_inner(field->record);
}

static json_t *describe_record(const struct ibdr_record_type *type)
{
	json_t *properties = json_object();

	for (const struct ibdr_field *field = type->fields; field->name; field++)
		json_object_set_new(properties, field->name, describe_field(field));
	return json_pack("{ssso}", "type", "object", "properties", properties);
}

static json_t *definitions(void)
{
	json_t *fact = json_pack("{s[ss]s[{ss}{ss}{ss}]}", "type", "string", "array", "prefixItems", "type", "string",
				 "type", "string", "type", "integer");

	return json_pack("{s{ssss} s{s[ss]siss} s{ssss} s{ssso} so so}", "guid", "type", "string", "pattern",
			 "^0x[0-9a-f]{16}$", "uint64", "type", "integer", "string", "minimum", 0, "pattern", "^[0-9]+$",
			 "bytes", "type", "string", "contentEncoding", "base64", "facts", "type", "object",
			 "additionalProperties", fact, "origin", describe_record(&ibdr_origin_type), "counters",
			 describe_record(&ibdr_counters_type));
}

int main(void)
{
	g_autoptr(json_t) evidence = describe_record(&ibdr_evidence_type);
	json_t *properties =
		json_pack("{s{ss}s{ss}}", "schema", "const", IBDR_SNAPSHOT_SCHEMA G_STRINGIFY(IBDR_SNAPSHOT_VERSION),
			  "written_by", "type", "string");

	json_object_update(properties, json_object_get(evidence, "properties"));

	g_autoptr(json_t) schema =
		json_pack("{sssssss[s]soso}", "$schema", "https://json-schema.org/draft/2020-12/schema", "title",
			  "ibdoctor snapshot", "type", "object", "required", "schema", "properties", properties,
			  "$defs", definitions());

	ibdr_json_print(stdout, schema);
	return fflush(stdout) != 0;
}
