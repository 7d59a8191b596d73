/* Records to and from JSON, by their field tables. */
#include <math.h>
#include <string.h>

#include "base/error.h"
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

static guint64 get_unsigned(const void *member, size_t size)
{
	if (size == 1)
		return *(const guint8 *)member;
	if (size == 2)
		return *(const guint16 *)member;
	return size == 4 ? *(const guint32 *)member : *(const guint64 *)member;
}

static void set_unsigned(void *member, size_t size, guint64 value)
{
	if (size == 1)
		*(guint8 *)member = (guint8)value;
	else if (size == 2)
		*(guint16 *)member = (guint16)value;
	else if (size == 4)
		*(guint32 *)member = (guint32)value;
	else
		*(guint64 *)member = value;
}

static json_t *number_to_json(const struct ibdr_field *field, const void *member)
{
	guint64 value = get_unsigned(member, field->size);

	if (!value)
		return NULL;
	if (field->type == IBDR_FIELD_SIGNED)
		return json_integer(field->size == sizeof(int) ? *(const int *)member : *(const gint64 *)member);
	if (field->type == IBDR_FIELD_GUID)
		return json_sprintf(IBDR_GUID_FORMAT, value);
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

static bool number_from_json(const struct ibdr_field *field, void *member, const json_t *json)
{
	guint64 most = field->most ? field->most : G_MAXUINT64 >> (64 - 8 * field->size);
	json_int_t number = json_integer_value(json);
	guint64 value = (guint64)number;
	bool valid = json_is_integer(json) && number >= 0 && value <= most;

	if (field->type == IBDR_FIELD_SIGNED)
		valid = json_is_integer(json) && (field->size == sizeof(gint64) || number == (int)number);
	else if (json_is_string(json) && field->type == IBDR_FIELD_GUID)
		valid = (value = ibdr_text_to_guid(json_string_value(json))) != 0;
	else if (json_is_string(json))
		valid = g_ascii_string_to_unsigned(json_string_value(json), 10, 0, most, &value, NULL);
	if (valid)
		set_unsigned(member, field->size, value);
	return valid;
}

static bool facts_from_json(ibdr_facts *facts, const json_t *json)
{
	const char *key;
	json_t *entry;

	json_object_foreach((json_t *)json, key, entry) {
		const char *value = json_string_value(json_is_array(entry) ? json_array_get(entry, 0) : entry);
		struct ibdr_origin origin = { g_intern_string(json_string_value(json_array_get(entry, 1))),
					      (guint64)MAX(0, json_integer_value(json_array_get(entry, 2))) };

		if (!value)
			return false;
		ibdr_facts_set(facts, key, value, origin);
	}
	return json_is_object(json);
}

static bool list_from_json(const struct ibdr_field *field, GPtrArray *list, const json_t *json, GError **err)
{
	size_t index;
	json_t *item;

	json_array_foreach(json, index, item) {
		if (field->record) {
			if (!ibdr_record_from_json(field->record, ibdr_record_add(list, field->record), item, err))
				return false;
		} else if (json_is_string(item)) {
			g_ptr_array_add(list, g_strdup(json_string_value(item)));
		} else {
			return false;
		}
	}
	return json_is_array(json);
}

static bool field_from_json(const struct ibdr_field *field, void *member, const json_t *json, GError **err)
{
	const char *text = json_string_value(json);
	void **pointer = member;
	gsize length = 0;

	switch (field->type) {
	case IBDR_FIELD_BOOL:
		*(bool *)member = json_is_true(json);
		return json_is_boolean(json);
	case IBDR_FIELD_SIGNED:
	case IBDR_FIELD_UNSIGNED:
	case IBDR_FIELD_GUID:
		return number_from_json(field, member, json);
	case IBDR_FIELD_DOUBLE:
		*(double *)member = json_number_value(json);
		return json_is_number(json);
	case IBDR_FIELD_STRING:
		ibdr_text_set(member, text);
		return text != NULL;
	case IBDR_FIELD_NAME:
		*(const char **)member = g_intern_string(text);
		return text != NULL;
	case IBDR_FIELD_BYTES:
		if (text) {
			guint8 *bytes = g_base64_decode(text, &length);

			*pointer = g_byte_array_new_take(bytes, length);
		}
		return text != NULL;
	case IBDR_FIELD_FACTS:
		return facts_from_json(*pointer, json);
	case IBDR_FIELD_POINTER:
		*pointer = ibdr_record_new(field->record);
		return ibdr_record_from_json(field->record, *pointer, json, err);
	case IBDR_FIELD_INLINE:
		return ibdr_record_from_json(field->record, member, json, err);
	case IBDR_FIELD_STRINGS:
	case IBDR_FIELD_LIST:
		break;
	}
	return list_from_json(field, *pointer, json, err);
}

bool ibdr_record_from_json(const struct ibdr_record_type *type, void *record, const json_t *json, GError **err)
{
	if (!json_is_object(json))
		return ibdr_fail(err, "not an object");
	for (const struct ibdr_field *field = type->fields; field->name; field++) {
		const json_t *value = json_object_get(json, field->name);
		g_autoptr(GError) inner = NULL;

		if (value && !field_from_json(field, (char *)record + field->offset, value, &inner))
			return ibdr_fail(err, "%s: %s", field->name, inner ? inner->message : "wrong type or range");
	}
	return !type->loaded || type->loaded(record, err);
}
