/* Records to JSON, by their field tables. */
#include <math.h>
#include <string.h>

#include "base/list.h"
#include "base/text.h"
#include "model/facts.h"
#include "model/record.h"

/* Larger numbers are written as strings, because many JSON readers would round them. */
#define EXACT_IN_JSON (G_GUINT64_CONSTANT(1) << 53)

json_t *ibdr_json_text(const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);

	return json_string_nocheck(valid);
}

json_t *ibdr_json_guid(guint64 guid)
{
	return json_sprintf(IBDR_GUID_FORMAT, guid);
}

static guint64 get_unsigned(const void *member, size_t size)
{
	if (size == 1)
		return *(const guint8 *)member;
	if (size == 2)
		return *(const guint16 *)member;
	return size == 4 ? *(const guint32 *)member : *(const guint64 *)member;
}

static json_t *number_to_json(const struct ibdr_field *field, const void *member)
{
	guint64 value = get_unsigned(member, field->size);

	if (!value)
		return NULL;
	if (field->type == IBDR_FIELD_SIGNED)
		return json_integer(field->size == sizeof(int) ? *(const int *)member : *(const gint64 *)member);
	if (field->type == IBDR_FIELD_GUID)
		return ibdr_json_guid(value);
	return value < EXACT_IN_JSON ? json_integer((json_int_t)value) : json_sprintf("%" G_GUINT64_FORMAT, value);
}

static json_t *bytes_to_json(const GByteArray *bytes)
{
	g_autofree char *text = bytes ? g_base64_encode(bytes->data, bytes->len) : NULL;

	return text ? json_string_nocheck(text) : NULL;
}

static json_t *list_to_json(const struct ibdr_field *field, const GPtrArray *list)
{
	json_t *array = list->len ? json_array() : NULL;

	IBDR_EACH(const char, item, list)
		json_array_append_new(array,
				      field->record ? ibdr_record_to_json(field->record, item) : ibdr_json_text(item));
	return array;
}

static json_t *facts_to_json(const ibdr_facts *facts)
{
	json_t *object = ibdr_facts_count(facts) ? json_object() : NULL;

	for (guint i = 0; i < ibdr_facts_count(facts); i++) {
		const struct ibdr_fact *fact = ibdr_facts_at(facts, i);
		g_autofree char *key = g_utf8_make_valid(fact->key, -1);
		json_t *value = ibdr_json_text(fact->value);

		if (fact->origin.source)
			value = json_pack("[ooI]", value, ibdr_json_text(fact->origin.source),
					  (json_int_t)fact->origin.line);
		json_object_set_new_nocheck(object, key, value);
	}
	return object;
}

/* NULL when the field is not known. */
static json_t *field_to_json(const struct ibdr_field *field, const void *member)
{
	void *const *pointer = member;

	switch (field->type) {
	case IBDR_FIELD_BOOL:
		return *(const bool *)member ? json_true() : NULL;
	case IBDR_FIELD_SIGNED:
	case IBDR_FIELD_UNSIGNED:
	case IBDR_FIELD_GUID:
		return number_to_json(field, member);
	case IBDR_FIELD_DOUBLE:
		return isnormal(*(const double *)member) ? json_real(*(const double *)member) : NULL;
	case IBDR_FIELD_STRING:
	case IBDR_FIELD_NAME:
		return *pointer ? ibdr_json_text(*pointer) : NULL;
	case IBDR_FIELD_BYTES:
		return bytes_to_json(*pointer);
	case IBDR_FIELD_FACTS:
		return facts_to_json(*pointer);
	case IBDR_FIELD_POINTER:
		return *pointer ? ibdr_record_to_json(field->record, *pointer) : NULL;
	case IBDR_FIELD_STRINGS:
	case IBDR_FIELD_LIST:
		return list_to_json(field, *pointer);
	case IBDR_FIELD_INLINE:
		break;
	}

	g_autoptr(json_t) object = ibdr_record_to_json(field->record, member);

	return json_object_size(object) ? g_steal_pointer(&object) : NULL;
}

json_t *ibdr_record_to_json(const struct ibdr_record_type *type, const void *record)
{
	json_t *object = json_object();

	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		json_t *value = field_to_json(field, (const char *)record + field->offset);

		if (value)
			json_object_set_new_nocheck(object, field->name, value);
	}
	return object;
}

static bool write_json(FILE *out, json_t *taken)
{
	g_autoptr(json_t) json = taken;

	return json_dumpf(json, out, JSON_COMPACT | JSON_ENCODE_ANY) == 0;
}

bool ibdr_record_write_fields(const struct ibdr_record_type *type, const void *record, FILE *out)
{
	bool written = true;

	for (const struct ibdr_field *field = type->fields; written && field->name; field++) {
		const void *member = (const char *)record + field->offset;
		const GPtrArray *list = field->type == IBDR_FIELD_LIST ? *(GPtrArray *const *)member : NULL;
		json_t *value = list ? NULL : field_to_json(field, member);

		if (value || (list && list->len))
			fprintf(out, ",\"%s\":", field->name);
		if (value)
			written = write_json(out, value);
		for (guint i = 0; written && list && i < list->len; i++)
			written = fputc(i ? ',' : '[', out) != EOF &&
				  write_json(out, ibdr_record_to_json(field->record, list->pdata[i])) &&
				  (i + 1 < list->len || fputc(']', out) != EOF);
	}
	return written;
}
