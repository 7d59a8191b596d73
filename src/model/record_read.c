/* Records from JSON, by their field tables. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/intern.h"
#include "base/text.h"
#include "base/times.h"
#include "model/facts.h"
#include "model/record.h"

/* "{}," makes a whole record, so the size of the text does not bound the memory. */
#define MOST_RECORD_GIB 2
#define ITEM_OVERHEAD 128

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

static bool parse_digits(const char *text, guint64 most, guint64 *value)
{
	*value = 0;
	if (!text || !*text)
		return false;
	for (; g_ascii_isdigit(*text); text++)
		if (!g_uint64_checked_mul(value, *value, 10) || !g_uint64_checked_add(value, *value, *text - '0'))
			return false;
	return !*text && *value <= most;
}

static bool read_number(const struct ibdr_field *field, void *member, ibdr_json_stream *stream)
{
	guint64 most = field->most ? field->most : G_MAXUINT64 >> (64 - 8 * field->size), value = 0;
	const char *quoted = field->type == IBDR_FIELD_SIGNED ? NULL : ibdr_json_string(stream);
	const char *text = quoted ? quoted : ibdr_json_word(stream);
	bool valid;

	if (field->type == IBDR_FIELD_SIGNED) {
		bool negative = text && *text == '-';

		/* The wide signed fields are times. */
		valid = text &&
			parse_digits(text + negative, MIN(most / 2 + negative, (guint64)IBDR_LATEST_TIME), &value);
		value = negative ? 0 - value : value;
	} else if (quoted && field->type == IBDR_FIELD_GUID) {
		valid = (value = ibdr_text_to_guid(text)) != 0;
	} else {
		valid = parse_digits(text, most, &value);
	}
	if (valid)
		set_unsigned(member, field->size, value);
	return valid;
}

static bool read_double(double *member, ibdr_json_stream *stream)
{
	const char *word = ibdr_json_word(stream);
	char *end = NULL;

	*member = word ? g_ascii_strtod(word, &end) : 0;
	return end && !*end && isfinite(*member);
}

/* [value, source, line]. `origin` comes with the last fact's, whose source is nearly always the same. */
static char *read_placed_value(ibdr_json_stream *stream, struct ibdr_origin *origin)
{
	g_autofree char *value = ibdr_json_item(stream, 0) ? g_strdup(ibdr_json_string(stream)) : NULL;
	const char *source = value && ibdr_json_item(stream, 1) ? ibdr_json_string(stream) : NULL;

	if (!ibdr_text_equal(source, origin->source))
		origin->source = ibdr_intern(source);
	if (!source || !ibdr_json_item(stream, 2) || !parse_digits(ibdr_json_word(stream), G_MAXINT64, &origin->line) ||
	    ibdr_json_item(stream, 3))
		return NULL;
	return g_steal_pointer(&value);
}

static bool read_facts(ibdr_facts *facts, ibdr_json_stream *stream)
{
	struct ibdr_origin origin = IBDR_NOWHERE;
	const char *key;

	if (ibdr_json_peek(stream) != '{')
		return false;
	for (size_t count = 0; (key = ibdr_json_key(stream, count)); count++) {
		key = ibdr_intern(key);

		bool placed = ibdr_json_peek(stream) == '[';
		char *value = placed ? read_placed_value(stream, &origin) : g_strdup(ibdr_json_string(stream));

		if (!value)
			return false;
		ibdr_facts_take(facts, key, value, placed ? origin : IBDR_NOWHERE);
	}
	return true;
}

static bool read_list(const struct ibdr_field *field, GPtrArray *list, ibdr_json_stream *stream, GError **err)
{
	if (ibdr_json_peek(stream) != '[')
		return false;
	for (size_t count = 0; ibdr_json_item(stream, count); count++) {
		stream->spent += ITEM_OVERHEAD + (field->record ? field->record->size : 0);
		if (stream->spent >> 30 >= MOST_RECORD_GIB)
			return ibdr_fail(err, "more than %d GiB of records in one file", MOST_RECORD_GIB);
		if (field->record) {
			if (!ibdr_record_read(field->record, ibdr_record_add(list, field->record), stream, NULL, err))
				return false;
		} else if (ibdr_json_string(stream)) {
			g_ptr_array_add(list, g_strdup(stream->text->str));
		} else {
			return false;
		}
	}
	return true;
}

static bool read_text(const struct ibdr_field *field, void *member, ibdr_json_stream *stream)
{
	const char *text = ibdr_json_string(stream);
	gsize length = 0;

	if (!text)
		return false;
	if (field->type == IBDR_FIELD_STRING) {
		ibdr_text_set(member, text);
	} else if (field->type == IBDR_FIELD_NAME) {
		*(const char **)member = ibdr_intern(text);
	} else {
		guint8 *bytes = g_base64_decode(text, &length);

		*(GByteArray **)member = g_byte_array_new_take(bytes, length);
	}
	return true;
}

static bool read_field(const struct ibdr_field *field, void *member, ibdr_json_stream *stream, GError **err)
{
	void **pointer = member;
	const char *word;

	switch (field->type) {
	case IBDR_FIELD_BOOL:
		word = ibdr_json_word(stream);
		*(bool *)member = ibdr_text_equal(word, "true");
		return *(bool *)member || ibdr_text_equal(word, "false");
	case IBDR_FIELD_SIGNED:
	case IBDR_FIELD_UNSIGNED:
	case IBDR_FIELD_GUID:
		return read_number(field, member, stream);
	case IBDR_FIELD_DOUBLE:
		return read_double(member, stream);
	case IBDR_FIELD_STRING:
	case IBDR_FIELD_NAME:
	case IBDR_FIELD_BYTES:
		return read_text(field, member, stream);
	case IBDR_FIELD_FACTS:
		return read_facts(*pointer, stream);
	case IBDR_FIELD_POINTER:
		*pointer = ibdr_record_new(field->record);
		return ibdr_record_read(field->record, *pointer, stream, NULL, err);
	case IBDR_FIELD_INLINE:
		return ibdr_record_read(field->record, member, stream, NULL, err);
	case IBDR_FIELD_STRINGS:
	case IBDR_FIELD_LIST:
		break;
	}
	return read_list(field, *pointer, stream, err);
}

/* Keys are written in the table's order, so the search starts after the last one found. */
static const struct ibdr_field *find_field(const struct ibdr_field *fields, const struct ibdr_field *start,
					   const char *key)
{
	for (const struct ibdr_field *field = start; field->name; field++)
		if (*field->name == *key && strcmp(field->name, key) == 0)
			return field;
	return start == fields ? NULL : find_field(fields, fields, key);
}

bool ibdr_record_read(const struct ibdr_record_type *type, void *record, ibdr_json_stream *stream,
		      const struct ibdr_other_keys *others, GError **err)
{
	const struct ibdr_field *next = type->fields;
	GError *inner = NULL;
	guint64 seen[2] = { 0 };
	const char *key;

	if (ibdr_json_peek(stream) != '{')
		return ibdr_fail(err, "not an object");
	for (size_t count = 0; (key = ibdr_json_key(stream, count)); count++) {
		const struct ibdr_field *field = find_field(type->fields, next, key);

		if (!field) {
			if (!(others ? others->read(stream, key, others->data) : ibdr_json_skip(stream)))
				return ibdr_fail(err, "a value cannot be read");
			continue;
		}

		size_t index = (size_t)(field - type->fields);

		g_assert(index < 64 * G_N_ELEMENTS(seen));
		if (seen[index / 64] >> index % 64 & 1)
			return ibdr_fail(err, "%s: given twice", field->name);
		seen[index / 64] |= G_GUINT64_CONSTANT(1) << index % 64;
		next = field + 1;
		if (!read_field(field, (char *)record + field->offset, stream, &inner)) {
			ibdr_fail(err, "%s: %s", field->name, inner ? inner->message : "wrong type or range");
			g_clear_error(&inner);
			return false;
		}
	}
	if (stream->problem)
		return ibdr_fail(err, "%s", stream->problem);
	return !type->loaded || type->loaded(record, err);
}

bool ibdr_record_from_json(const struct ibdr_record_type *type, void *record, const json_t *json, GError **err)
{
	char *text = json_dumps(json, JSON_COMPACT);
	g_auto(ibdr_json_stream) stream = { .at = text, .end = text ? text + strlen(text) : NULL };
	bool read = ibdr_record_read(type, record, &stream, NULL, err);

	free(text);
	return read;
}
